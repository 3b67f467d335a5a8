"""One scripted reply in each vendor's format, for vendors.py. Each function gives the body and the stream."""

import json


def _halves(text):
    return [part for part in (text[: len(text) // 2], text[len(text) // 2 :]) if part]


def openai_responses(say, model, new_id, page):
    text, notes = say.lead_in + say.text, []
    if say.cites:
        link = f"([source]({say.cites['url']}?utm_source=openai))"
        span = {"start_index": len(text) + 1, "end_index": len(text) + 1 + len(link)}
        text, notes = f"{text} {link}", [{"type": "url_citation", **say.cites, **span}]
    done = {"status": "completed"}
    sources = [{"type": "url", "url": page["url"]}]
    items = [
        {"type": "web_search_call", "id": new_id("ws_"), **done}
        | {"action": {"type": "search", "query": query, "sources": sources}}
        for query in say.searched
    ]
    if text:
        part = {"type": "output_text", "text": text, "annotations": notes}
        items.append({"type": "message", "id": new_id("msg_"), "role": "assistant", "content": [part], **done})
    for name, arguments in say.calls:
        ids = {"id": new_id("fc_"), "call_id": new_id("call_")}
        items.append({"type": "function_call", "name": name, "arguments": json.dumps(arguments), **ids, **done})
    usage = {"input_tokens": 10, "output_tokens": 5, "total_tokens": 15}
    usage |= {"input_tokens_details": {"cached_tokens": 0}, "output_tokens_details": {"reasoning_tokens": 0}}
    head = {"id": new_id("resp_"), "object": "response", "created_at": 1, "model": model}
    whole = {**head, **done, "output": items, "usage": usage}
    events = [{"type": "response.created", "response": {**head, "status": "in_progress", "output": []}}]
    for index, item in enumerate(items):
        at = {"output_index": index, "item_id": item["id"], "content_index": 0}
        empty = {key: type(item[key])() for key in ("content", "arguments") if key in item}
        events.append({"type": "response.output_item.added", "item": item | empty, **at})
        if item["type"] == "message":
            events += [{"type": "response.output_text.delta", "delta": part, **at} for part in _halves(text)]
            events += [{"type": "response.output_text.annotation.added", "annotation": n, **at} for n in notes]
            events.append({"type": "response.output_text.done", "text": text, **at})
        elif item["type"] == "function_call":
            events.append({"type": "response.function_call_arguments.delta", "delta": item["arguments"], **at})
            events.append({"type": "response.function_call_arguments.done", "arguments": item["arguments"], **at})
        events.append({"type": "response.output_item.done", "item": item, **at})
    return whole, [*events, {"type": "response.completed", "response": whole}]


def chat_completions(say, model, new_id, page):
    text, rest = say.lead_in + say.text, {}
    for index, (name, arguments) in enumerate(say.calls):
        function = {"name": name, "arguments": json.dumps(arguments)}
        call = {"index": index, "id": new_id("call_"), "type": "function", "function": function}
        rest.setdefault("tool_calls", []).append(call)
    for index, query in enumerate(say.searched):  # Groq
        ran = {"index": index, "type": "search", "arguments": json.dumps({"query": query}), "output": ""}
        rest.setdefault("executed_tools", []).append(ran | {"search_results": {"results": [page]}})
    head = {"id": new_id("chatcmpl-"), "created": 1, "model": model}
    end = {"index": 0, "finish_reason": "tool_calls" if say.calls else "stop"}
    usage = {"usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}}
    message = {"role": "assistant", "content": text, **rest}
    deltas = [{"role": "assistant", **rest}, *({"content": part} for part in _halves(text))]
    choices = [*({"index": 0, "delta": delta} for delta in deltas), {"delta": {}, **end}]
    events = [{**head, "object": "chat.completion.chunk", "choices": [choice]} for choice in choices]
    events[-1] |= usage
    return {**head, "object": "chat.completion", "choices": [{"message": message, **end}], **usage}, events


def anthropic(say, model, new_id, page):
    blocks = []
    for query in say.searched:
        call = {"type": "server_tool_use", "id": new_id("srvtoolu_"), "name": "web_search", "input": {"query": query}}
        hit = {"type": "web_search_result", "encrypted_content": "sealed", **page}
        blocks += [call, {"type": "web_search_tool_result", "tool_use_id": call["id"], "content": [hit]}]
    if say.paused:
        blocks.pop()
    blocks += [{"type": "text", "text": text} for text in (say.lead_in, say.text) if text]
    if say.cites:
        where = {"type": "web_search_result_location", "url": say.cites["url"], "encrypted_index": "sealed"}
        if not say.searched:
            where = {"type": "search_result_location", "source": say.cites["url"], "search_result_index": 0}
            where |= {"start_block_index": 0, "end_block_index": 1}
        blocks[-1]["citations"] = [{**where, "title": say.cites["title"], "cited_text": "Tolls rose 12%."}]
    blocks += [{"type": "tool_use", "id": new_id("toolu_"), "name": n, "input": given} for n, given in say.calls]
    stop = {"stop_reason": "pause_turn" if say.paused else "tool_use" if say.calls else "end_turn"}
    usage = {"usage": {"input_tokens": 10, "output_tokens": 5}}
    head = {"id": new_id("msg_"), "type": "message", "role": "assistant", "model": model, **usage}
    events = [{"type": "message_start", "message": {**head, "content": []}}]
    for index, block in enumerate(blocks):
        start, deltas = block, []
        if "input" in block:
            start = block | {"input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": p} for p in _halves(json.dumps(block["input"]))]
        elif "text" in block:
            start = {"type": "text", "text": ""}
            deltas = [{"type": "citations_delta", "citation": note} for note in block.get("citations", ())]
            deltas += [{"type": "text_delta", "text": part} for part in _halves(block["text"])]
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
        events.append({"type": "content_block_stop", "index": index})
    events += [{"type": "message_delta", "delta": stop, **usage}, {"type": "message_stop"}]
    return {**head, "content": blocks, **stop}, events


def gemini(say, model, new_id, page):
    text, end = say.lead_in + say.text, {"finishReason": "STOP"}
    calls = [{"functionCall": {"name": name, "args": arguments}} for name, arguments in say.calls]
    if say.searched:
        segment = {"startIndex": len(say.lead_in.encode()), "endIndex": len(text.encode()), "text": say.text}
        end["groundingMetadata"] = {
            "webSearchQueries": say.searched,
            "groundingChunks": [{"web": {"uri": page["url"], "title": page["title"]}}],
            "groundingSupports": [{"segment": segment, "groundingChunkIndices": [0]}] if say.cites else [],
        }

    def reply(parts, **ending):
        usage = {"promptTokenCount": 10, "candidatesTokenCount": 5, "totalTokenCount": 15}
        candidate = {"content": {"role": "model", "parts": parts}, **ending}
        return {"candidates": [candidate], "modelVersion": model, "usageMetadata": usage}

    *first, last = [*({"text": part} for part in _halves(text)), *calls] or [{"text": ""}]
    return reply([{"text": text}] * bool(text) + calls, **end), [*(reply([p]) for p in first), reply([last], **end)]


def ollama(say, model, new_id, page):
    text = say.lead_in + say.text
    calls = {"tool_calls": [{"function": {"name": n, "arguments": given}} for n, given in say.calls]}
    end = {"done": True, "done_reason": "stop", "prompt_eval_count": 10, "eval_count": 5}

    def reply(content, **rest):
        return {"model": model, "done": False, "message": {"role": "assistant", "content": content, **rest}}

    return reply(text, **calls) | end, [*map(reply, _halves(text)), reply("", **calls) | end]
