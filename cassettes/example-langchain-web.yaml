# Recorded from a real Ollama server running SmolLM2-1.7B-Instruct (q8_0, examples/Modelfile).
interactions:
- request:
    body: '{"model":"smol17","stream":true,"options":{"num_predict":120,"temperature":0.0},"messages":[{"role":"system","content":"Call
      web_search first, then answer from its results."},{"role":"user","content":"What
      change in canal tolls did researchers report in 2026?"}],"tools":[{"type":"function","function":{"name":"web_search","description":"Search
      the web for current or unfamiliar facts. Returns today''s date and results with
      id, title, url, date and snippets.","parameters":{"type":"object","required":["query"],"properties":{"query":{"type":"string"}}}}}]}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:16:12.748926344Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_a5mbnbvc","function":{"index":0,"name":"web_search","arguments":{"query":"researchers
        report change in canal tolls 2026"}}}]},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:16:15.600869952Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":23383799463,"load_duration":158043496,"prompt_eval_count":171,"prompt_eval_duration":5881485218,"eval_count":43,"eval_duration":17279650064}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:16:12 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smol17\",\"stream\":true,\"options\":{\"num_predict\":120,\"temperature\":0.0},\"messages\":[{\"role\":\"system\",\"content\":\"Call
      web_search first, then answer from its results.\"},{\"role\":\"user\",\"content\":\"What
      change in canal tolls did researchers report in 2026?\"},{\"role\":\"assistant\",\"tool_calls\":[{\"function\":{\"name\":\"web_search\",\"arguments\":{\"query\":\"researchers
      report change in canal tolls 2026\"}}}]},{\"role\":\"tool\",\"content\":\"{\\\"query\\\":\\\"researchers
      report change in canal tolls 2026\\\",\\\"today\\\":\\\"2027-01-02\\\",\\\"results\\\":[{\\\"id\\\":\\\"mg461wy\\\",\\\"title\\\":\\\"researchers
      report change in canal tolls 2026: part 1 | Docs\\\",\\\"url\\\":\\\"https://docs.example/researchers-report-change-in-canal-tolls-2026/1\\\",\\\"snippets\\\":[\\\"researchers
      report change in canal tolls 2026 (1). This overview explains the background,
      compares the main approaches and lists their costs. Researchers reported a 14%
      change in 2026 \u2014 more than earlier surveys suggested\\\"]},{\\\"id\\\":\\\"qe752ne\\\",\\\"title\\\":\\\"researchers
      report change in canal tolls 2026: part 9 | Docs\\\",\\\"url\\\":\\\"https://docs.example/researchers-report-change-in-canal-tolls-2026/9\\\",\\\"snippets\\\":[\\\"researchers
      report change in canal tolls 2026 (9). This overview explains the background,
      compares the main approaches and lists their costs. Researchers reported a 14%
      change in 2026 \u2014 more than earlier surveys suggested\\\"]},{\\\"id\\\":\\\"qp214vd\\\",\\\"title\\\":\\\"researchers
      report change in canal tolls 2026: part 3 | Blog\\\",\\\"url\\\":\\\"https://blog.example/researchers-report-change-in-canal-tolls-2026/3\\\",\\\"snippets\\\":[\\\"researchers
      report change in canal tolls 2026 (3). This overview explains the background,
      compares the main approaches and lists their costs. Researchers reported a 14%
      change in 2026 \u2014 more than earlier surveys suggested\\\"]}]}\"}],\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"web_search\",\"description\":\"Search
      the web for current or unfamiliar facts. Returns today's date and results with
      id, title, url, date and snippets.\",\"parameters\":{\"type\":\"object\",\"required\":[\"query\"],\"properties\":{\"query\":{\"type\":\"string\"}}}}}]}"
    headers: {}
    method: POST
    uri: http://127.0.0.1:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:18:47.812863413Z","message":{"role":"assistant","content":"Researchers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:48.517415389Z","message":{"role":"assistant","content":"
        reported"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:49.141529974Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:49.761669127Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:50.401443588Z","message":{"role":"assistant","content":"1"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:51.008978831Z","message":{"role":"assistant","content":"4"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:51.593654455Z","message":{"role":"assistant","content":"%"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:52.16638127Z","message":{"role":"assistant","content":"
        increase"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:52.777666773Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:53.26411384Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:53.913431936Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:54.465060196Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:55.024227637Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:55.601958826Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:56.209010141Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:56.782150071Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:57.42277611Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:58.087112747Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:58.688940767Z","message":{"role":"assistant","content":","},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:59.322066568Z","message":{"role":"assistant","content":"
        according"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:18:59.907018831Z","message":{"role":"assistant","content":"
        to"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:00.533865013Z","message":{"role":"assistant","content":"
        three"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:01.129961035Z","message":{"role":"assistant","content":"
        different"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:01.780927885Z","message":{"role":"assistant","content":"
        sources"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:02.44165199Z","message":{"role":"assistant","content":":"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:03.057682981Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:03.725737317Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:04.32491369Z","message":{"role":"assistant","content":"
        titled"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:04.917676955Z","message":{"role":"assistant","content":"
        \""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:05.549934566Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:06.230696364Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:06.922159981Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:07.488934673Z","message":{"role":"assistant","content":"
        change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:08.198531348Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:08.748850661Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:09.3889546Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:10.014334941Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:10.660185046Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:11.305113041Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:11.992913251Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:12.615469692Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:13.286816527Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:13.988983095Z","message":{"role":"assistant","content":"\""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:14.728879626Z","message":{"role":"assistant","content":"
        from"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:15.400969016Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:16.086112119Z","message":{"role":"assistant","content":"
        document"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:16.71282443Z","message":{"role":"assistant","content":"
        at"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:17.192918702Z","message":{"role":"assistant","content":"
        https"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:17.644815795Z","message":{"role":"assistant","content":"://"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:18.149595726Z","message":{"role":"assistant","content":"docs"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:18.664917494Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:19.174177264Z","message":{"role":"assistant","content":"example"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:19.692903573Z","message":{"role":"assistant","content":"/"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:20.19365964Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:20.733652719Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:21.252919944Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:21.757650882Z","message":{"role":"assistant","content":"report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:22.28491081Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:22.789644634Z","message":{"role":"assistant","content":"change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:23.309664852Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:23.836907818Z","message":{"role":"assistant","content":"in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:24.334777487Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:24.857105016Z","message":{"role":"assistant","content":"can"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:25.365655464Z","message":{"role":"assistant","content":"al"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:25.884911828Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:26.408926163Z","message":{"role":"assistant","content":"t"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:26.917949409Z","message":{"role":"assistant","content":"olls"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:27.440806392Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:27.953672611Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:28.480900399Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:28.973126183Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:29.49058352Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:30.012938712Z","message":{"role":"assistant","content":"/,"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:30.528908386Z","message":{"role":"assistant","content":"
        another"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:31.049649838Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:31.590782757Z","message":{"role":"assistant","content":"
        titled"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:32.116925077Z","message":{"role":"assistant","content":"
        \""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:32.653695998Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:33.180940808Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:33.690318709Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:34.212938096Z","message":{"role":"assistant","content":"
        change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:34.733203153Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:35.236924326Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:35.727749812Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:36.24490387Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:36.7818498Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:37.316922914Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:37.847246893Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:38.440947568Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:39.14952517Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:39.816939955Z","message":{"role":"assistant","content":":"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:40.471770097Z","message":{"role":"assistant","content":"
        part"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:41.124351848Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:41.78490362Z","message":{"role":"assistant","content":"1"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:42.500936066Z","message":{"role":"assistant","content":"\""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:43.180915035Z","message":{"role":"assistant","content":"
        from"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:43.872904699Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:44.548305014Z","message":{"role":"assistant","content":"
        blog"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:45.154629104Z","message":{"role":"assistant","content":"
        at"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:45.786548229Z","message":{"role":"assistant","content":"
        https"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:46.444988859Z","message":{"role":"assistant","content":"://"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:47.108806952Z","message":{"role":"assistant","content":"blog"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:47.760292536Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:48.42081376Z","message":{"role":"assistant","content":"example"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:49.000190758Z","message":{"role":"assistant","content":"/"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:49.628951524Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:50.320191582Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:50.984880259Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:51.732892946Z","message":{"role":"assistant","content":"report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:52.368885848Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:53.069476688Z","message":{"role":"assistant","content":"change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:53.608896701Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:54.148900631Z","message":{"role":"assistant","content":"in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:54.680941483Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:55.212913977Z","message":{"role":"assistant","content":"can"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:55.741626432Z","message":{"role":"assistant","content":"al"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:56.280904759Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:56.805616053Z","message":{"role":"assistant","content":"t"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:57.388897059Z","message":{"role":"assistant","content":"olls"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:57.909570333Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:19:57.909935839Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"length","total_duration":222289056157,"load_duration":164002372,"prompt_eval_count":643,"prompt_eval_duration":152007198488,"eval_count":120,"eval_duration":69923034584}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:18:47 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
