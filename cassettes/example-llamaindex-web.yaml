# Recorded from a real Ollama server running SmolLM2-1.7B-Instruct (q8_0, examples/Modelfile).
interactions:
- request:
    body: '{"model":"smol17","stream":true,"options":{"temperature":0.0,"num_ctx":4096},"messages":[{"role":"system","content":"Call
      web_search first, then answer from its results."},{"role":"user","content":"What
      change in canal tolls did researchers report in 2026?"}],"tools":[{"type":"function","function":{"name":"web_search","description":"Search
      the web for current or unfamiliar facts. Returns today''s date and results with
      id, title, url, date and snippets.","parameters":{"type":"object","required":["query"],"properties":{"query":{"type":"string"}}}}}]}'
    headers: {}
    method: POST
    uri: http://localhost:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:21:21.398883903Z","message":{"role":"assistant","content":"","tool_calls":[{"id":"call_u24h0lik","function":{"index":0,"name":"web_search","arguments":{"query":"researchers
        report change in canal tolls 2026"}}}]},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:21:23.324851847Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":15878190769,"load_duration":150339886,"prompt_eval_count":171,"prompt_eval_duration":4071660317,"eval_count":43,"eval_duration":11609989302}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:21:21 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
- request:
    body: "{\"model\":\"smol17\",\"stream\":true,\"options\":{\"temperature\":0.0,\"num_ctx\":4096},\"messages\":[{\"role\":\"system\",\"content\":\"Call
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
    uri: http://localhost:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:23:28.729063765Z","message":{"role":"assistant","content":"Researchers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:29.209702259Z","message":{"role":"assistant","content":"
        reported"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:29.684987474Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:30.18569521Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:30.680924824Z","message":{"role":"assistant","content":"1"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:31.265839987Z","message":{"role":"assistant","content":"4"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:31.808922355Z","message":{"role":"assistant","content":"%"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:32.344939331Z","message":{"role":"assistant","content":"
        increase"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:32.872253531Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:33.380922371Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:33.888818721Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:34.377698595Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:34.884971545Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:35.393612693Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:35.903923987Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:36.368824949Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:36.884956558Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:37.405575901Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:37.917682504Z","message":{"role":"assistant","content":","},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:38.460911708Z","message":{"role":"assistant","content":"
        according"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:38.984907799Z","message":{"role":"assistant","content":"
        to"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:39.492264016Z","message":{"role":"assistant","content":"
        three"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:39.994176724Z","message":{"role":"assistant","content":"
        different"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:40.452931129Z","message":{"role":"assistant","content":"
        sources"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:40.952907282Z","message":{"role":"assistant","content":":"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:41.472893336Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:41.964934133Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:42.424956087Z","message":{"role":"assistant","content":"
        titled"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:42.878217982Z","message":{"role":"assistant","content":"
        \""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:43.383213157Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:43.864811482Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:44.418989018Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:44.939120675Z","message":{"role":"assistant","content":"
        change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:45.388813019Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:45.908946921Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:46.450959832Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:46.960974999Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:47.356993892Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:47.791101793Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:48.255466089Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:48.672957668Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:49.213701477Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:49.795511181Z","message":{"role":"assistant","content":"\""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:50.221006114Z","message":{"role":"assistant","content":"
        from"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:50.624964791Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:51.132923929Z","message":{"role":"assistant","content":"
        document"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:51.655136994Z","message":{"role":"assistant","content":"
        at"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:52.28891588Z","message":{"role":"assistant","content":"
        https"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:52.84494444Z","message":{"role":"assistant","content":"://"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:53.376912946Z","message":{"role":"assistant","content":"docs"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:53.912987871Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:54.405870729Z","message":{"role":"assistant","content":"example"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:54.768990557Z","message":{"role":"assistant","content":"/"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:55.069763112Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:55.368941294Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:55.709623704Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:56.00494703Z","message":{"role":"assistant","content":"report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:56.368832715Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:56.728671003Z","message":{"role":"assistant","content":"change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:57.043135439Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:57.348941873Z","message":{"role":"assistant","content":"in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:57.697832892Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:58.066798163Z","message":{"role":"assistant","content":"can"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:58.380214221Z","message":{"role":"assistant","content":"al"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:58.705706257Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:59.065597835Z","message":{"role":"assistant","content":"t"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:59.368968106Z","message":{"role":"assistant","content":"olls"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:59.700311586Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:23:59.989438932Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:00.330440771Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:00.672925795Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:00.980018314Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:01.314931915Z","message":{"role":"assistant","content":"/,"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:01.643726671Z","message":{"role":"assistant","content":"
        another"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:01.992943141Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:02.355635235Z","message":{"role":"assistant","content":"
        titled"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:02.744956236Z","message":{"role":"assistant","content":"
        \""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:03.08500645Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:03.452837551Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:03.76441629Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:04.153216353Z","message":{"role":"assistant","content":"
        change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:04.45693068Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:04.827581675Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:05.145664262Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:05.540953596Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:05.857686701Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:06.196893201Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:06.564908668Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:06.988513533Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:07.363712956Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:07.676982409Z","message":{"role":"assistant","content":":"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:08.064478414Z","message":{"role":"assistant","content":"
        part"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:08.397987399Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:08.809129069Z","message":{"role":"assistant","content":"1"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:09.181793243Z","message":{"role":"assistant","content":"\""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:09.548839151Z","message":{"role":"assistant","content":"
        from"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:09.840949966Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:10.21695418Z","message":{"role":"assistant","content":"
        blog"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:10.528960231Z","message":{"role":"assistant","content":"
        at"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:10.952927066Z","message":{"role":"assistant","content":"
        https"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:11.284830848Z","message":{"role":"assistant","content":"://"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:11.637248677Z","message":{"role":"assistant","content":"blog"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:12.040933389Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:12.35017435Z","message":{"role":"assistant","content":"example"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:12.712923993Z","message":{"role":"assistant","content":"/"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:13.044841952Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:13.388936567Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:13.809934699Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:14.160931651Z","message":{"role":"assistant","content":"report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:14.543250668Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:14.926649292Z","message":{"role":"assistant","content":"change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:15.252916603Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:15.652923172Z","message":{"role":"assistant","content":"in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:16.024940461Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:16.333809404Z","message":{"role":"assistant","content":"can"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:16.652959606Z","message":{"role":"assistant","content":"al"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:17.020792591Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:17.349431464Z","message":{"role":"assistant","content":"t"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:17.729093483Z","message":{"role":"assistant","content":"olls"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:18.04170412Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:18.386005243Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:18.816936761Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:19.142560795Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:19.492939406Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:19.847256209Z","message":{"role":"assistant","content":"/,"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:20.168932233Z","message":{"role":"assistant","content":"
        and"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:20.544921448Z","message":{"role":"assistant","content":"
        a"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:20.886578898Z","message":{"role":"assistant","content":"
        third"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:21.225699397Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:21.62094588Z","message":{"role":"assistant","content":"
        titled"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:22.003160391Z","message":{"role":"assistant","content":"
        \""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:22.459555948Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:22.796904941Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:23.160924638Z","message":{"role":"assistant","content":"
        report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:23.559929276Z","message":{"role":"assistant","content":"
        change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:23.889392857Z","message":{"role":"assistant","content":"
        in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:24.253677131Z","message":{"role":"assistant","content":"
        canal"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:24.623137571Z","message":{"role":"assistant","content":"
        toll"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:24.960914938Z","message":{"role":"assistant","content":"s"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:25.281624877Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:25.607365791Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:25.928919414Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:26.289581559Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:26.632959509Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:26.977654461Z","message":{"role":"assistant","content":":"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:27.321174257Z","message":{"role":"assistant","content":"
        part"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:27.697731348Z","message":{"role":"assistant","content":"
        "},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:28.03692796Z","message":{"role":"assistant","content":"9"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:28.456835635Z","message":{"role":"assistant","content":"\""},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:28.853686209Z","message":{"role":"assistant","content":"
        from"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:29.184923209Z","message":{"role":"assistant","content":"
        another"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:29.587526953Z","message":{"role":"assistant","content":"
        document"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:29.924935428Z","message":{"role":"assistant","content":"
        at"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:30.257634182Z","message":{"role":"assistant","content":"
        https"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:30.630555899Z","message":{"role":"assistant","content":"://"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:31.020838284Z","message":{"role":"assistant","content":"docs"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:31.353717978Z","message":{"role":"assistant","content":"."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:31.726829181Z","message":{"role":"assistant","content":"example"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:32.076953605Z","message":{"role":"assistant","content":"/"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:32.424882177Z","message":{"role":"assistant","content":"researc"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:32.828911637Z","message":{"role":"assistant","content":"hers"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:33.136951964Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:33.519671763Z","message":{"role":"assistant","content":"report"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:33.948475157Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:34.328823044Z","message":{"role":"assistant","content":"change"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:34.659011606Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:35.010628031Z","message":{"role":"assistant","content":"in"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:35.376904274Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:35.768817079Z","message":{"role":"assistant","content":"can"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:36.083533107Z","message":{"role":"assistant","content":"al"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:36.452938574Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:36.894248985Z","message":{"role":"assistant","content":"t"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:37.276991557Z","message":{"role":"assistant","content":"olls"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:37.648555255Z","message":{"role":"assistant","content":"-"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:37.959940461Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:38.36490686Z","message":{"role":"assistant","content":"0"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:38.768899521Z","message":{"role":"assistant","content":"2"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:39.23299411Z","message":{"role":"assistant","content":"6"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:39.656962087Z","message":{"role":"assistant","content":"/"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:40.008287305Z","message":{"role":"assistant","content":"9"},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:40.416910047Z","message":{"role":"assistant","content":"/."},"done":false}

        {"model":"smol17","created_at":"2027-01-02T15:24:40.798868106Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":197442307498,"load_duration":168498541,"prompt_eval_count":643,"prompt_eval_duration":125179905930,"eval_count":182,"eval_duration":71860507056}

        '
    headers:
      content-type:
      - application/x-ndjson
      date:
      - Sat, 02 Jan 2027 15:23:28 GMT
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
