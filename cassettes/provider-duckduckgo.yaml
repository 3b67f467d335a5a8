# Recorded from this project's stand-in (tests/support/standin.py), not from the real service.
interactions:
- request:
    body: null
    headers:
      Accept:
      - text/html
      Accept-Encoding:
      - gzip
      User-Agent:
      - websearch-core/0.1.0
    method: GET
    uri: http://127.0.0.1:41679/duckduckgo/html/?kl=wt-wt&q=Panama+Canal
  response:
    body:
      string: "<!doctype html><div id=\"links\"><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fforum.example%2Fpanama-canal%2F12&amp;rut=0\">Panama
        Canal: part 12 | Forum</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fforum.example%2Fpanama-canal%2F12&amp;rut=0\">Panama
        Canal (12). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Freview.example%2Fpanama-canal%2F6&amp;rut=0\">Panama
        Canal: part 6 | Review</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Freview.example%2Fpanama-canal%2F6&amp;rut=0\">Panama
        Canal (6). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fdocs.example%2Fpanama-canal%2F1&amp;rut=0\">Panama
        Canal: part 1 | Docs</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fdocs.example%2Fpanama-canal%2F1&amp;rut=0\">Panama
        Canal (1). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fforum.example%2Fpanama-canal%2F4&amp;rut=0\">Panama
        Canal: part 4 | Forum</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fforum.example%2Fpanama-canal%2F4&amp;rut=0\">Panama
        Canal (4). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fjournal.example%2Fpanama-canal%2F5&amp;rut=0\">Panama
        Canal: part 5 | Journal</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fjournal.example%2Fpanama-canal%2F5&amp;rut=0\">Panama
        Canal (5). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fnews.example%2Fpanama-canal%2F2&amp;rut=0\">Panama
        Canal: part 2 | News</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fnews.example%2Fpanama-canal%2F2&amp;rut=0\">Panama
        Canal (2). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fblog.example%2Fpanama-canal%2F11&amp;rut=0\">Panama
        Canal: part 11 | Blog</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fblog.example%2Fpanama-canal%2F11&amp;rut=0\">Panama
        Canal (11). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fwiki.example%2Fpanama-canal%2F0&amp;rut=0\">Panama
        Canal: part 0 | Wiki</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fwiki.example%2Fpanama-canal%2F0&amp;rut=0\">Panama
        Canal (0). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fnews.example%2Fpanama-canal%2F10&amp;rut=0\">Panama
        Canal: part 10 | News</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fnews.example%2Fpanama-canal%2F10&amp;rut=0\">Panama
        Canal (10). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div><div class=\"result web-result\"><a
        class=\"result__a\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fwiki.example%2Fpanama-canal%2F8&amp;rut=0\">Panama
        Canal: part 8 | Wiki</a><a class=\"result__snippet\" href=\"//duckduckgo.com/l/?uddg=https%3A%2F%2Fwiki.example%2Fpanama-canal%2F8&amp;rut=0\">Panama
        Canal (8). This overview explains the background, compares the main approaches
        and lists their costs. Researchers reported a 14% change in 2026 \u2014 more
        than earlier surveys suggested</a></div></div>"
    headers:
      Content-Type:
      - text/html; charset=utf-8
    status:
      code: 200
      message: OK
version: 1
