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
    uri: http://127.0.0.1:41679/serpapi/search.json?engine=google&q=Panama+Canal
  response:
    body:
      string: '{"search_metadata": {"status": "Success"}, "organic_results": [{"title":
        "Panama Canal: part 2 | News", "link": "https://news.example/panama-canal/2",
        "snippet": "Panama Canal (2). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 1}, {"title": "Panama Canal: part 3 | Blog", "link": "https://blog.example/panama-canal/3",
        "snippet": "Panama Canal (3). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 2}, {"title": "Panama Canal: part 4 | Forum", "link": "https://forum.example/panama-canal/4",
        "snippet": "Panama Canal (4). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 3}, {"title": "Panama Canal: part 1 | Docs", "link": "https://docs.example/panama-canal/1",
        "snippet": "Panama Canal (1). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 4}, {"title": "Panama Canal: part 8 | Wiki", "link": "https://wiki.example/panama-canal/8",
        "snippet": "Panama Canal (8). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 5}, {"title": "Panama Canal: part 6 | Review", "link": "https://review.example/panama-canal/6",
        "snippet": "Panama Canal (6). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 6}, {"title": "Panama Canal: part 0 | Wiki", "link": "https://wiki.example/panama-canal/0",
        "snippet": "Panama Canal (0). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 7}, {"title": "Panama Canal: part 5 | Journal", "link": "https://journal.example/panama-canal/5",
        "snippet": "Panama Canal (5). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 8}, {"title": "Panama Canal: part 9 | Docs", "link": "https://docs.example/panama-canal/9",
        "snippet": "Panama Canal (9). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 9}, {"title": "Panama Canal: part 11 | Blog", "link": "https://blog.example/panama-canal/11",
        "snippet": "Panama Canal (11). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested", "date": "Dec 3, 2026",
        "position": 10}]}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
