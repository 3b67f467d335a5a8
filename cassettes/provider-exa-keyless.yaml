# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"web_search_exa","arguments":{"query":"Panama
      Canal","numResults":3}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Accept-Encoding:
      - gzip
      Content-Length:
      - '133'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
    method: POST
    uri: http://127.0.0.1:41679/exa/mcp
  response:
    body:
      string: 'event: message

        data: {"jsonrpc": "2.0", "id": 1, "result": {"content": [{"type": "text",
        "text": "Title: Panama Canal: part 3 | Blog\nURL: https://blog.example/panama-canal/3\nPublished:
        2026-12-03T00:00:00.000Z\nAuthor: N/A\nHighlights:\nPanama Canal (3). This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers s\n\n---\n\nTitle: Panama Canal: part 1 | Docs\nURL: https://docs.example/panama-canal/1\nPublished:
        2026-12-03T00:00:00.000Z\nAuthor: N/A\nHighlights:\nPanama Canal (1). This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers s\n\n---\n\nTitle: Panama Canal: part 0 | Wiki\nURL: https://wiki.example/panama-canal/0\nPublished:
        2026-12-03T00:00:00.000Z\nAuthor: N/A\nHighlights:\nPanama Canal (0). This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \u2014 more than earlier surveys suggested. The guide covers setup,
        common mistakes and answers to frequently asked questions. This overview explains
        the background, compares the main approaches and lists their costs. Researchers
        reported a 14% change in 2026 \u2014 more than earlier surveys suggested.
        The guide covers s"}]}}


        '
    headers:
      Content-Type:
      - text/event-stream; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
