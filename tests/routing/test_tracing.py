import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from tests.support.backends import KEY, tavily
from websearch_core import SearchResult, WebSearch


@pytest.fixture
def spans(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)  # the real setter works once a process
    return exporter.get_finished_spans


class Annotating:
    name = "internal"

    def search(self, query):
        trace.get_current_span().set_attribute("shard", 7)
        return [SearchResult("A", "https://a.example/")]


def test_spans_nest_and_are_current_inside_a_backend(spans, standin):
    standin.set(tavily={"status": 401, "echo_key": True})
    web = WebSearch([tavily(standin), Annotating()])
    with trace.get_tracer("app").start_as_current_span("request"):
        web.search("secret plans")

    failed, answered, search, request = spans()
    assert failed.parent.span_id == answered.parent.span_id == search.context.span_id
    assert search.parent.span_id == request.context.span_id
    assert (failed.attributes["error.type"], failed.status.is_ok) == ("Misconfigured", False)
    assert (answered.attributes["shard"], answered.attributes["websearch.outcome"]) == (7, "answered")
    assert search.attributes["websearch.requests"] == 2
    exported = "".join(span.to_json() for span in spans())
    assert KEY not in exported
    assert "secret plans" not in exported
    assert [(t["failed"], t["answered"]) for t in web.stats().values()] == [(1, 0), (0, 1)]
