# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"query":"Panama Canal","limit":3}'
    headers:
      Accept-Encoding:
      - gzip
      Content-Length:
      - '34'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
    method: POST
    uri: http://127.0.0.1:41679/firecrawl/v2/search
  response:
    body:
      string: '{"success": true, "data": {"web": [{"title": "Panama Canal: part 1
        | Docs", "url": "https://docs.example/panama-canal/1", "description": "Panama
        Canal (1). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested"}, {"title": "Panama Canal: part 3 | Blog",
        "url": "https://blog.example/panama-canal/3", "description": "Panama Canal
        (3). This overview explains the background, compares the main approaches and
        lists their costs. Researchers reported a 14% change in 2026 \u2014 more than
        earlier surveys suggested"}, {"title": "Panama Canal: part 2 | News", "url":
        "https://news.example/panama-canal/2", "description": "Panama Canal (2). This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested"}]}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
