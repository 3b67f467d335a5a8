"""Recording searches to vcrpy cassettes with no secret in them."""

import gzip
import os
from contextlib import contextmanager
from pathlib import Path

import vcr

from websearch_core.keys import scrub

CASSETTES = Path(__file__).resolve().parents[2] / "cassettes"
RECORD = bool(os.environ.get("WEBSEARCH_RECORD"))
KEY_HEADERS = ["authorization", "x-api-key", "x-subscription-token"]
KEPT_HEADERS = ("content-type", "retry-after", "x-ratelimit-")


@contextmanager
def recording(path, source, secrets):
    """Secrets are blanked before vcrpy folds or escapes them, and replies keep only the headers we read."""

    def blank(body):
        return scrub(body.decode(errors="replace"), secrets).encode()

    def clean_request(request):
        request.uri = scrub(request.uri, secrets)
        return request

    def clean_response(response):
        body = response["body"]["string"]
        body = blank(gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body)
        headers = {name: v for name, v in response["headers"].items() if name.lower().startswith(KEPT_HEADERS)}
        return response | {"headers": headers, "body": {"string": body}}

    path.unlink(missing_ok=True)
    try:
        with vcr.use_cassette(
            str(path),
            record_mode="all",
            filter_headers=[*KEY_HEADERS, "host"],
            filter_query_parameters=["api_key"],
            before_record_request=clean_request,
            before_record_response=clean_response,
        ):
            yield
    finally:
        if path.exists():
            path.write_text(f"# Recorded from {source}.\n{path.read_text()}")


def replaying(path):
    """A request must equal the recorded one in all but its host, headers and key."""
    return vcr.use_cassette(
        str(path),
        record_mode="none",
        match_on=["method", "path", "query", "body"],
        filter_query_parameters=["api_key"],
    )
