# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: null
    headers:
      Accept:
      - application/json
      Accept-Encoding:
      - gzip
      User-Agent:
      - websearch-core/0.1.0
    method: GET
    uri: http://127.0.0.1:41679/brave/res/v1/web/search?count=3&extra_snippets=true&q=Panama+Canal&result_filter=web&text_decorations=false
  response:
    body:
      string: '{"type": "search", "query": {"original": "Panama Canal"}, "web": {"results":
        [{"title": "Panama Canal: part 0 | Wiki", "url": "https://wiki.example/panama-canal/0",
        "description": "Panama Canal (0). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "page_age": "2026-12-03T08:00:00",
        "type": "search_result", "extra_snippets": ["esearchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This "]}, {"title":
        "Panama Canal: part 1 | Docs", "url": "https://docs.example/panama-canal/1",
        "description": "Panama Canal (1). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "page_age": "2026-12-03T08:00:00",
        "type": "search_result", "extra_snippets": ["esearchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This "]}, {"title":
        "Panama Canal: part 5 | Journal", "url": "https://journal.example/panama-canal/5",
        "description": "Panama Canal (5). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "page_age": "2026-12-03T08:00:00",
        "type": "search_result", "extra_snippets": ["esearchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This "]}]}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
