# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"query":"Panama Canal","max_results":3,"search_depth":"basic","include_published_date":true}'
    headers:
      Accept-Encoding:
      - gzip
      Content-Length:
      - '93'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
      X-Client-Name:
      - websearch-core
      X-Tavily-Access-Mode:
      - keyless
    method: POST
    uri: http://127.0.0.1:41679/tavily/search
  response:
    body:
      string: '{"query": "Panama Canal", "answer": null, "images": [], "results":
        [{"title": "Panama Canal: part 4 | Forum", "url": "https://forum.example/panama-canal/4",
        "content": "Panama Canal (4). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s", "score": 0.9375, "raw_content": null},
        {"title": "Panama Canal: part 3 | Blog", "url": "https://blog.example/panama-canal/3",
        "content": "Panama Canal (3). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s", "score": 0.875, "raw_content": null},
        {"title": "Panama Canal: part 1 | Docs", "url": "https://docs.example/panama-canal/1",
        "content": "Panama Canal (1). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s", "score": 0.8125, "raw_content": null}]}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
