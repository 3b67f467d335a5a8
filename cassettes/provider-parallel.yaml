# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"objective":"Panama Canal","search_queries":["Panama Canal"],"mode":"fast","advanced_settings":{"max_results":3,"excerpt_settings":{"max_chars_per_result":1500}}}'
    headers:
      Accept-Encoding:
      - gzip
      Content-Length:
      - '163'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
    method: POST
    uri: http://127.0.0.1:41679/parallel/v1/search
  response:
    body:
      string: '{"results": [{"title": "Panama Canal: part 3 | Blog", "url": "https://blog.example/panama-canal/3",
        "excerpts": ["Panama Canal (3). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"], "publish_date": "2026-12-03"}, {"title":
        "Panama Canal: part 6 | Review", "url": "https://review.example/panama-canal/6",
        "excerpts": ["Panama Canal (6). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"], "publish_date": "2026-12-03"}, {"title":
        "Panama Canal: part 2 | News", "url": "https://news.example/panama-canal/2",
        "excerpts": ["Panama Canal (2). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"], "publish_date": "2026-12-03"}]}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
