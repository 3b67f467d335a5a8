# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: '{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"web_search","arguments":{"objective":"Panama
      Canal","search_queries":["Panama Canal"]}}}'
    headers:
      Accept:
      - application/json, text/event-stream
      Accept-Encoding:
      - gzip
      Content-Length:
      - '152'
      Content-Type:
      - application/json
      User-Agent:
      - websearch-core/0.1.0
    method: POST
    uri: http://127.0.0.1:41679/parallel/mcp
  response:
    body:
      string: '{"jsonrpc": "2.0", "id": 1, "result": {"content": [{"type": "text",
        "text": "{\"results\": [{\"title\": \"Panama Canal: part 5 | Journal\", \"url\":
        \"https://journal.example/panama-canal/5\", \"excerpts\": [\"Panama Canal
        (5). This overview explains the background, compares the main approaches and
        lists their costs. Researchers reported a 14% change in 2026 \\u2014 more
        than earlier surveys suggested. The guide covers setup, common mistakes and
        answers to frequently asked questions. This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers s\"], \"publish_date\": \"2026-12-03\"},
        {\"title\": \"Panama Canal: part 2 | News\", \"url\": \"https://news.example/panama-canal/2\",
        \"excerpts\": [\"Panama Canal (2). This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \\u2014 more than earlier surveys suggested. The guide covers s\"],
        \"publish_date\": \"2026-12-03\"}, {\"title\": \"Panama Canal: part 9 | Docs\",
        \"url\": \"https://docs.example/panama-canal/9\", \"excerpts\": [\"Panama
        Canal (9). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \\u2014 more
        than earlier surveys suggested. The guide covers setup, common mistakes and
        answers to frequently asked questions. This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers s\"], \"publish_date\": \"2026-12-03\"},
        {\"title\": \"Panama Canal: part 8 | Wiki\", \"url\": \"https://wiki.example/panama-canal/8\",
        \"excerpts\": [\"Panama Canal (8). This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \\u2014 more than earlier surveys suggested. The guide covers s\"],
        \"publish_date\": \"2026-12-03\"}, {\"title\": \"Panama Canal: part 6 | Review\",
        \"url\": \"https://review.example/panama-canal/6\", \"excerpts\": [\"Panama
        Canal (6). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \\u2014 more
        than earlier surveys suggested. The guide covers setup, common mistakes and
        answers to frequently asked questions. This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers s\"], \"publish_date\": \"2026-12-03\"},
        {\"title\": \"Panama Canal: part 12 | Forum\", \"url\": \"https://forum.example/panama-canal/12\",
        \"excerpts\": [\"Panama Canal (12). This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \\u2014 more than earlier surveys suggested. The guide covers s\"],
        \"publish_date\": \"2026-12-03\"}, {\"title\": \"Panama Canal: part 7 | Guide\",
        \"url\": \"https://guide.example/panama-canal/7\", \"excerpts\": [\"Panama
        Canal (7). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \\u2014 more
        than earlier surveys suggested. The guide covers setup, common mistakes and
        answers to frequently asked questions. This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers s\"], \"publish_date\": \"2026-12-03\"},
        {\"title\": \"Panama Canal: part 1 | Docs\", \"url\": \"https://docs.example/panama-canal/1\",
        \"excerpts\": [\"Panama Canal (1). This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \\u2014 more than earlier surveys suggested. The guide covers s\"],
        \"publish_date\": \"2026-12-03\"}, {\"title\": \"Panama Canal: part 3 | Blog\",
        \"url\": \"https://blog.example/panama-canal/3\", \"excerpts\": [\"Panama
        Canal (3). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \\u2014 more
        than earlier surveys suggested. The guide covers setup, common mistakes and
        answers to frequently asked questions. This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers s\"], \"publish_date\": \"2026-12-03\"},
        {\"title\": \"Panama Canal: part 0 | Wiki\", \"url\": \"https://wiki.example/panama-canal/0\",
        \"excerpts\": [\"Panama Canal (0). This overview explains the background,
        compares the main approaches and lists their costs. Researchers reported a
        14% change in 2026 \\u2014 more than earlier surveys suggested. The guide
        covers setup, common mistakes and answers to frequently asked questions. This
        overview explains the background, compares the main approaches and lists their
        costs. Researchers reported a 14% change in 2026 \\u2014 more than earlier
        surveys suggested. The guide covers setup, common mistakes and answers to
        frequently asked questions. This overview explains the background, compares
        the main approaches and lists their costs. Researchers reported a 14% change
        in 2026 \\u2014 more than earlier surveys suggested. The guide covers s\"],
        \"publish_date\": \"2026-12-03\"}]}"}]}}'
    headers:
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
