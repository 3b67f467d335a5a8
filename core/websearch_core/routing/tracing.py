"""OpenTelemetry spans, in programs that use it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

Annotate = Callable[..., None]
_UNTRACED: AbstractContextManager[Annotate] = nullcontext(lambda **attributes: None)


def span(name: str, **attributes: object) -> AbstractContextManager[Annotate]:
    """A current span, and a function that adds attributes to it. The query's text is never one."""
    # A program that traces has imported the API; the rest should not pay for that import.
    trace = sys.modules.get("opentelemetry.trace")
    if not (trace and hasattr(trace, "get_tracer")) or isinstance(
        trace.get_tracer_provider(), trace.ProxyTracerProvider
    ):
        return _UNTRACED  # some library imported it, and nothing is set up to receive spans
    return _span(trace, name, attributes)


@contextmanager
def _span(trace: Any, name: str, first: dict[str, object]) -> Iterator[Annotate]:
    with trace.get_tracer("websearch_core").start_as_current_span(name, record_exception=False) as current:

        def annotate(error: Exception | None = None, **attributes: object) -> None:
            current.set_attributes({f"websearch.{key}": value for key, value in attributes.items()})
            if error:
                current.set_attribute("error.type", type(error).__name__)
                current.set_status(trace.StatusCode.ERROR, str(error))

        annotate(None, **first)  # no stack trace is recorded: a backend's own error can quote its key
        yield annotate
