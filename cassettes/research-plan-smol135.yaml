# Recorded from a real Ollama server running SmolLM2-135M-Instruct.
interactions:
- request:
    body: '{"model":"smol135","stream":false,"options":{"temperature":0.0,"num_ctx":4096,"num_predict":70},"messages":[{"role":"system","content":"You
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
      - '398'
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
      string: '{"model":"smol135","created_at":"2027-01-02T15:48:30.362996549Z","message":{"role":"assistant","content":"```json\n{\n  \"query\":
        {\n    \"type\": \"post\",\n    \"text\": \"The Panama Canal is one of the
        most important and historic transportation routes in the world.\",\n    \"url\":
        \"https://www.panamacanalocation.com/en-US/Panama-Coatail-Tolls"},"done":true,"done_reason":"length","total_duration":15226012385,"load_duration":290188498,"prompt_eval_count":79,"prompt_eval_duration":3204660318,"eval_count":70,"eval_duration":11468009581}'
    headers:
      content-length:
      - '544'
      content-type:
      - application/json; charset=utf-8
      date:
      - Sat, 02 Jan 2027 15:48:30 GMT
    status:
      code: 200
      message: OK
version: 1
