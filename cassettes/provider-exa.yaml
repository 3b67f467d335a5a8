# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"query":"Panama Canal","numResults":3,"contents":{"highlights":{"maxCharacters":1500}}}'
    headers:
      Accept-Encoding:
      - gzip
      Content-Length:
      - '88'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
    method: POST
    uri: http://127.0.0.1:41679/exa/search
  response:
    body:
      string: '{"results": [{"title": "Panama Canal: part 4 | Forum", "url": "https://forum.example/panama-canal/4",
        "highlights": ["Panama Canal (4). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"], "publishedDate": "2026-12-03T00:00:00.000Z"},
        {"title": "Panama Canal: part 1 | Docs", "url": "https://docs.example/panama-canal/1",
        "highlights": ["Panama Canal (1). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"], "publishedDate": "2026-12-03T00:00:00.000Z"},
        {"title": "Panama Canal: part 0 | Wiki", "url": "https://wiki.example/panama-canal/0",
        "highlights": ["Panama Canal (0). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"], "publishedDate": "2026-12-03T00:00:00.000Z"}]}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
