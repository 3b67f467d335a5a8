"""Calling a backend of the user's own, which may return or raise anything."""

import re
from itertools import islice

from websearch_core.bridge import call, in_thread
from websearch_core.errors import ProviderError, Unavailable
from websearch_core.providers.base import Backend
from websearch_core.query import Query
from websearch_core.results import Found, SearchResult
from websearch_core.text import one_line, shorten

MAX_ROWS = 1000
# We cannot know a backend's key, but these are the parts of a quoted URL or header that hold one.
_MAY_BE_SECRET = re.compile(r"(?<=://)[^/\s]+(?=@)|(?<=\S\?)[^\s'\"]*=[^\s'\"]*|(?<=Bearer )\S+")


async def rows_from(backend: Backend, query: Query) -> Found:
    """Its results, or a `ProviderError`."""
    try:
        returned = await call(backend.search, query)
        if isinstance(returned, list):
            rows = returned[:MAX_ROWS]
        else:  # a generator may fetch as it goes, so it is read off the loop and no further than filters may need
            rows = await in_thread(lambda: list(islice(returned, query.max_results * 4)))
        if strays := [row for row in rows if not isinstance(row, SearchResult)]:
            raise TypeError(f"search() must return SearchResult objects, not {type(strays[0]).__name__}")
    except ProviderError:
        raise
    except Exception as error:
        cause = _MAY_BE_SECRET.sub("***", one_line(f"{type(error).__name__}: {error}"[:2000]))
        raise Unavailable(backend.name, shorten(cause, 300)) from error
    return Found(rows, notes=map(one_line, returned.notes) if isinstance(returned, Found) else ())


def is_timeout(error: BaseException | None) -> bool:
    """Whether a timeout is behind this error. Each client library has its own class, all named alike."""
    for _ in range(10):
        if error is None:
            break
        if any(re.search("Time(d)?[Oo]ut|Deadline", kind.__name__) for kind in type(error).__mro__):
            return True
        error = error.__cause__ or error.__context__
    return False
