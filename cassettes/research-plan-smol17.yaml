# Recorded from a real Ollama server running SmolLM2-1.7B-Instruct (q8_0, examples/Modelfile).
interactions:
- request:
    body: '{"model":"smol17","stream":false,"options":{"temperature":0.0,"num_ctx":4096,"num_predict":70},"messages":[{"role":"system","content":"You
      plan web research. Today is 2027-01-02. Write 2 short web search queries, each
      on a different aspect of the topic and in the topic''s language. Reply with
      only a JSON array of 2 strings."},{"role":"user","content":"Topic: \"Panama
      Canal tolls\""}],"tools":[]}'
    headers:
      accept:
      - application/json
      accept-encoding:
      - gzip, deflate, zstd
      connection:
      - keep-alive
      content-length:
      - '397'
      content-type:
      - application/json
      host:
      - 127.0.0.1:11434
      user-agent:
      - ollama-python/0.6.5 (x86_64 linux) Python/3.11.7
    method: POST
    uri: http://127.0.0.1:11434/api/chat
  response:
    body:
      string: '{"model":"smol17","created_at":"2027-01-02T15:48:14.901609469Z","message":{"role":"assistant","content":"[{\"query\":
        \"canal panama tolls\", \"language\": \"en\"}, {\"query\": \"panama canal
        toll prices\", \"language\": \"es\"}]"},"done":true,"done_reason":"stop","total_duration":107895532593,"load_duration":227089613,"prompt_eval_count":80,"prompt_eval_duration":19834946096,"eval_count":36,"eval_duration":14880113944}'
    headers:
      content-length:
      - '423'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 15:48:14 GMT
    status:
      code: 200
      message: OK
version: 1
