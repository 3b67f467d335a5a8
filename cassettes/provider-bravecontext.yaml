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
    uri: http://127.0.0.1:41679/brave/res/v1/llm/context?maximum_number_of_tokens=4096&maximum_number_of_urls=3&q=Panama+Canal
  response:
    body:
      string: '{"grounding": {"generic": [{"title": "Panama Canal: part 0 | Wiki",
        "url": "https://wiki.example/panama-canal/0", "snippets": ["Panama Canal (0).
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers s"]}, {"title": "Panama Canal: part 4 | Forum", "url": "https://forum.example/panama-canal/4",
        "snippets": ["Panama Canal (4). This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers setup, common mistakes and answers to frequently asked questions.
        This overview explains the background, compares the main approaches and lists
        their costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers s"]}, {"title": "Panama Canal: part 10
        | News", "url": "https://news.example/panama-canal/10", "snippets": ["Panama
        Canal (10). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested. The guide covers setup, common mistakes and
        answers to frequently asked questions. This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \u2014 more than earlier surveys suggested. The guide covers
        setup, common mistakes and answers to frequently asked questions. This overview
        explains the background, compares the main approaches and lists their costs.
        Researchers reported a 14% change in 2026 \u2014 more than earlier surveys
        suggested. The guide covers s"]}], "map": []}, "sources": {"https://wiki.example/panama-canal/0":
        {"age": ["Thursday, December 3, 2026", "2026-12-03"]}, "https://forum.example/panama-canal/4":
        {"age": ["Thursday, December 3, 2026", "2026-12-03"]}, "https://news.example/panama-canal/10":
        {"age": ["Thursday, December 3, 2026", "2026-12-03"]}}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
