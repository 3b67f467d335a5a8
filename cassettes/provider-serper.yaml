# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"q":"Panama Canal","num":3}'
    headers:
      Accept-Encoding:
      - gzip
      Content-Length:
      - '28'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
    method: POST
    uri: http://127.0.0.1:41679/serper/search
  response:
    body:
      string: '{"searchParameters": {"q": "Panama Canal"}, "organic": [{"title": "Panama
        Canal: part 6 | Review", "link": "https://review.example/panama-canal/6",
        "snippet": "Panama Canal (6). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 1}, {"title": "Panama Canal: part 4 | Forum", "link": "https://forum.example/panama-canal/4",
        "snippet": "Panama Canal (4). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 2}, {"title": "Panama Canal: part 0 | Wiki", "link": "https://wiki.example/panama-canal/0",
        "snippet": "Panama Canal (0). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 3}], "credits": 1}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
