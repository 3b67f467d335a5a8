# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: null
    headers:
      Accept-Encoding:
      - gzip
      User-Agent:
      - websearch-core/0.1.0
    method: GET
    uri: http://127.0.0.1:41679/wikipedia/w/rest.php/v1/search/page?limit=3&q=Panama+Canal
  response:
    body:
      string: '{"pages": [{"title": "Panama Canal: part 1 | Docs", "key": "panama-canal_1",
        "excerpt": "<span class=\"searchmatch\">Panama</span> Canal (1). This overview
        explains the background, compares the main approaches and lists their costs.
        Researchers reported a 14% change in 2026 \u2014 more than earlier surveys
        suggested", "description": null}, {"title": "Panama Canal: part 7 | Guide",
        "key": "panama-canal_7", "excerpt": "<span class=\"searchmatch\">Panama</span>
        Canal (7). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested", "description": null}, {"title": "Panama Canal:
        part 0 | Wiki", "key": "panama-canal_0", "excerpt": "<span class=\"searchmatch\">Panama</span>
        Canal (0). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested", "description": null}]}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
