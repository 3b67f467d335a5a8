"""Replays of recorded searches, and the recorder that the live tests use."""

import gzip
import json
from types import SimpleNamespace

import pytest

from tests.providers.catalogue import KEY, KEYED, NAMES, build, good_body
from tests.providers.recorder import CASSETTES, RECORD, recording, replaying
from tests.providers.test_live import CHECKS, check_a_bad_key, check_results
from tests.support.server import Reply
from websearch_core import Misconfigured


@pytest.mark.parametrize("name", NAMES)
async def test_a_recorded_search_replays(name, standin, serve):
    path = CASSETTES / f"provider-{name}.yaml"
    if RECORD:
        source = "this project's stand-in (tests/support/standin.py), not from the real service"
        with recording(path, source, [KEY]):
            await check_results(build(name, standin))
    unused = serve(Reply(status=500))

    with replaying(path) as cassette:
        await check_results(build(name, unused))

    assert (cassette.all_played, unused.requests) == (True, [])
    assert path.read_text().startswith("# Recorded from")


@pytest.mark.parametrize("name", KEYED)
async def test_a_recording_holds_no_key_even_when_the_server_quotes_it(name, standin, tmp_path):
    standin.set(**{name: {"mode": "bad_key", "echo_key": True}})
    provider, path = build(name, standin), tmp_path / "cassette.yaml"

    with recording(path, "a test", provider.secrets), pytest.raises(Misconfigured):
        await check_results(provider)

    assert "***" in path.read_text() and "K3y" not in path.read_text()


async def test_a_recording_holds_no_password_from_a_compressed_reply_or_a_cookie(serve, tmp_path):
    body = gzip.compress(json.dumps(good_body("searxng") | {"seen": "hunter2pass"}).encode())
    server = serve(Reply(body, headers={"Content-Encoding": "gzip", "Set-Cookie": "login=hunter2pass"}))
    provider = build("searxng", SimpleNamespace(url=server.url.replace("//", "//me:hunter2pass@")))

    with recording(path := tmp_path / "cassette.yaml", "a test", provider.secrets):
        await check_results(provider)

    assert "***" in path.read_text()
    assert not [secret for secret in provider.secrets if secret in path.read_text()]


async def test_the_live_checks_pass_against_the_stand_in(standin):
    for check in CHECKS:
        await check(build("searxng", standin))
    standin.set(brave={"mode": "bad_key"})
    await check_a_bad_key(build("brave", standin))

    assert (standin.count("searxng"), standin.count("brave")) == (4, 1)
