# Recorded from a real Ollama server running SmolLM2-1.7B-Instruct (q8_0, examples/Modelfile).
interactions:
- request:
    body: '{"model":"smol17","stream":true,"options":{"temperature":0.0,"num_ctx":4096},"messages":[{"role":"system","content":"Call
      web_search first, then answer from its results."},{"role":"user","content":"What
      toll does a narrowboat pay on the Marlow Cut?"}],"tools":[{"type":"function","function":{"name":"web_search","description":"Search
      the web for current or unfamiliar facts. Returns today''s date and results with
      id, title, url, date and snippets.","parameters":{"type":"object","required":["query"],"properties":{"query":{"type":"string"}}}}}]}'
    headers: {}
    method: POST
    uri: http://localhost:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:20:18.469671659Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_v0a1ybfe","function":{"index":0,"name":"web_search","arguments":{"query":"Marlow
        Cut toll"}}}]},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:20:21.589983114Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":19645321128,"load_duration":164240378,"prompt_eval_count":168,"prompt_eval_duration":5101992089,"eval_count":34,"eval_duration":14315304583}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:20:18 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smol17","stream":true,"options":{"temperature":0.0,"num_ctx":4096},"messages":[{"role":"system","content":"Call
      web_search first, then answer from its results."},{"role":"user","content":"What
      toll does a narrowboat pay on the Marlow Cut?"},{"role":"assistant","tool_calls":[{"function":{"name":"web_search","arguments":{"query":"Marlow
      Cut toll"}}}]},{"role":"tool","content":"{\"query\":\"Marlow Cut toll\",\"today\":\"2027-01-02\",\"results\":[{\"id\":\"yt505fp\",\"title\":\"Canal
      tolls\",\"url\":\"file:///examples/handbook/tolls.md\",\"snippets\":[\"# Canal
      tolls\\n\\nA narrowboat pays a toll of 37 crowns on the Marlow Cut. Canoes and
      rowing boats pass free.\"]}]}"}],"tools":[{"type":"function","function":{"name":"web_search","description":"Search
      the web for current or unfamiliar facts. Returns today''s date and results with
      id, title, url, date and snippets.","parameters":{"type":"object","required":["query"],"properties":{"query":{"type":"string"}}}}}]}'
    headers: {}
    method: POST
    uri: http://localhost:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:20:59.346435448Z","message":{"role":"assistant","content":"A"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:20:59.693232296Z","message":{"role":"assistant","content":"
        narrow"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:00.020255707Z","message":{"role":"assistant","content":"boat"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:00.352017352Z","message":{"role":"assistant","content":"
        passing"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:00.703276045Z","message":{"role":"assistant","content":"
        through"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:01.032964188Z","message":{"role":"assistant","content":"
        the"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:01.327634428Z","message":{"role":"assistant","content":"
        Mar"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:01.632800219Z","message":{"role":"assistant","content":"low"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:01.935260552Z","message":{"role":"assistant","content":"
        Cut"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:02.252817023Z","message":{"role":"assistant","content":"
        must"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:02.573727258Z","message":{"role":"assistant","content":"
        pay"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:02.900528251Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:03.218664881Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:03.502576696Z","message":{"role":"assistant","content":"
        of"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:03.804898709Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:04.080893283Z","message":{"role":"assistant","content":"3"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:04.410979503Z","message":{"role":"assistant","content":"7"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:04.720814038Z","message":{"role":"assistant","content":"
        crowns"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:05.000824681Z","message":{"role":"assistant","content":","},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:05.334483877Z","message":{"role":"assistant","content":"
        according"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:05.624945948Z","message":{"role":"assistant","content":"
        to"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:05.964799362Z","message":{"role":"assistant","content":"
        the"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:06.25680991Z","message":{"role":"assistant","content":"
        information"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:06.553750341Z","message":{"role":"assistant","content":"
        provided"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:06.890632699Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:07.238079186Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":45614162855,"load_duration":159580962,"prompt_eval_count":326,"prompt_eval_duration":37547414065,"eval_count":26,"eval_duration":7864753674}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:20:59 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
