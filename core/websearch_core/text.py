"""Text from users, models and pages, made safe to pass on."""

import json
import re

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

_ESCAPE_CODES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]{0,2048}(?:\x07|\x1b\\))")
_ODD_BREAKS = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Controls, lone surrogates, and characters that a reader cannot see but a model can.
_HIDDEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufe00-\ufe0d\ufeff\uffa0\ufff9-\ufffb"
    r"\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]+"
)
# Persian, Indic scripts and emoji need one joiner or selector at a time; more, or after ASCII, hide data.
_STRAY_JOINERS = re.compile(r"(?<![^\x00-\x7f])[\u200c\u200d]+|[\u200c\u200d]{2,}|[\u200c\u200d\ufe0e\ufe0f]{3,}")
_PLAIN = bytes(range(32, 127)) + b"\t\n"
# Everything suspect is outside these ranges, so that ordinary text costs one scan.
_SUSPECT = re.compile(r"[^\xa0-\xac\xae-\u034e\u0370-\u061b\u2010-\u2027\u2030-\u205f\u3000-\u30ff\u4e00-\ud7ff]")


def clean(text: str) -> str:
    """Remove escape codes and invisible characters. Line breaks and tabs stay."""
    unusual = text.encode(errors="surrogatepass").translate(None, _PLAIN)
    if unusual and _SUSPECT.search(unusual.decode(errors="surrogatepass")):
        text = _ODD_BREAKS.sub("\n", _ESCAPE_CODES.sub("", text))
        text = _STRAY_JOINERS.sub("", _HIDDEN.sub("", text))
    return text.strip()


def one_line(text: str) -> str:
    """Clean text with every run of white space as one space."""
    return " ".join(clean(text).split())


def shorten(text: str, limit: int) -> str:
    """At most `limit` characters, cut at a word break where there is one in the second half."""
    if len(text) <= limit:
        return text
    space = text.rfind(" ", limit // 2, limit + 1)
    return text[: space if space > 0 else limit].rstrip()


def setting(value: str) -> str:
    """A setting as a shell or a .env file leaves it: without white space and quotes around it."""
    return clean(value).strip("\"'“”‘’").strip()
