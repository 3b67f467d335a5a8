# Recorded from a real Ollama server running SmolLM2-1.7B-Instruct (q8_0, examples/Modelfile).
interactions:
- request:
    body: '{"model":"smol17","stream":true,"options":{"num_predict":120,"temperature":0.0},"messages":[{"role":"system","content":"Call
      web_search first, then answer from its results."},{"role":"user","content":"What
      toll does a narrowboat pay on the Marlow Cut?"}],"tools":[{"type":"function","function":{"name":"web_search","description":"Search
      the web for current or unfamiliar facts. Returns today''s date and results with
      id, title, url, date and snippets.","parameters":{"type":"object","required":["query"],"properties":{"query":{"type":"string"}}}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:14:55.26899Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_l5t3c9et","function":{"index":0,"name":"web_search","arguments":{"query":"Marlow
        Cut toll"}}}]},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:14:58.285740279Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":57899336987,"load_duration":7762725643,"prompt_eval_count":168,"prompt_eval_duration":35642543904,"eval_count":34,"eval_duration":14437439770}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:14:55 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"smol17","stream":true,"options":{"num_predict":120,"temperature":0.0},"messages":[{"role":"system","content":"Call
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
    uri: http://127.0.0.1:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:15:40.529180638Z","message":{"role":"assistant","content":"A"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:40.977725248Z","message":{"role":"assistant","content":"
        narrow"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:41.43767678Z","message":{"role":"assistant","content":"boat"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:41.903927176Z","message":{"role":"assistant","content":"
        passing"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:42.359130175Z","message":{"role":"assistant","content":"
        through"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:42.828921367Z","message":{"role":"assistant","content":"
        the"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:43.293741037Z","message":{"role":"assistant","content":"
        Mar"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:43.764920185Z","message":{"role":"assistant","content":"low"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:44.22490523Z","message":{"role":"assistant","content":"
        Cut"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:44.600895617Z","message":{"role":"assistant","content":"
        must"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:45.064907842Z","message":{"role":"assistant","content":"
        pay"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:45.492972118Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:45.964924708Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:46.406743322Z","message":{"role":"assistant","content":"
        of"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:46.848921402Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:47.316910832Z","message":{"role":"assistant","content":"3"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:47.766422407Z","message":{"role":"assistant","content":"7"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:48.236811772Z","message":{"role":"assistant","content":"
        crowns"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:48.704967725Z","message":{"role":"assistant","content":","},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:49.154820521Z","message":{"role":"assistant","content":"
        according"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:49.624926975Z","message":{"role":"assistant","content":"
        to"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:50.096665703Z","message":{"role":"assistant","content":"
        the"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:50.568903818Z","message":{"role":"assistant","content":"
        information"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:51.029704825Z","message":{"role":"assistant","content":"
        provided"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:51.512906931Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:15:51.981021717Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":53632605218,"load_duration":144108859,"prompt_eval_count":326,"prompt_eval_duration":42011990912,"eval_count":26,"eval_duration":11415788172}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:15:40 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
