# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: null
    headers:
      Accept:
      - application/json, text/html;q=0.9
      Accept-Encoding:
      - gzip
      Accept-Language:
      - '*'
      User-Agent:
      - websearch-core/0.1.0
    method: GET
    uri: http://127.0.0.1:41679/searxng/search?format=json&q=Panama+Canal
  response:
    body:
      string: '{"query": "Panama Canal", "results": [{"title": "Panama Canal: part
        10 | News", "url": "https://news.example/panama-canal/10", "content": "Panama
        Canal (10). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested", "engines": ["bing"], "category": "general"},
        {"title": "Panama Canal: part 1 | Docs", "url": "https://docs.example/panama-canal/1",
        "content": "Panama Canal (1). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}, {"title": "Panama Canal: part 8 | Wiki", "url": "https://wiki.example/panama-canal/8",
        "content": "Panama Canal (8). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}, {"title": "Panama Canal: part 3 | Blog", "url": "https://blog.example/panama-canal/3",
        "content": "Panama Canal (3). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}, {"title": "Panama Canal: part 5 | Journal", "url":
        "https://journal.example/panama-canal/5", "content": "Panama Canal (5). This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested", "engines": ["bing"], "category": "general"}, {"title":
        "Panama Canal: part 9 | Docs", "url": "https://docs.example/panama-canal/9",
        "content": "Panama Canal (9). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}, {"title": "Panama Canal: part 4 | Forum", "url": "https://forum.example/panama-canal/4",
        "content": "Panama Canal (4). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}, {"title": "Panama Canal: part 6 | Review", "url":
        "https://review.example/panama-canal/6", "content": "Panama Canal (6). This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested", "engines": ["bing"], "category": "general"}, {"title":
        "Panama Canal: part 13 | Journal", "url": "https://journal.example/panama-canal/13",
        "content": "Panama Canal (13). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}, {"title": "Panama Canal: part 2 | News", "url": "https://news.example/panama-canal/2",
        "content": "Panama Canal (2). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "engines": ["bing"],
        "category": "general"}], "answers": [], "unresponsive_engines": []}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
