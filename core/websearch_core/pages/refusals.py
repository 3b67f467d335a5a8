"""Telling a page from what stands in for one: an error, a bot challenge, an empty shell, another format."""

import re

import httpx

from websearch_core.documents import Unreadable

LONGEST_NOTICE = 1200
"""A longer text that speaks of errors or CAPTCHAs is an article about them."""

CHALLENGE = "the site answered with a bot challenge"
FORMATS = "only HTML, PDF and text can be read"

_ERROR_PAGE = "the site answered with an error page"
_OTHER_FORMAT = re.compile(r"(?:image|audio|video|font)/[\w.+-]{1,40}|application/(?:zip|gzip|wasm|msword)\b")
_TITLE_PARTS = re.compile(r"\s[-–—]\s|[|·•:]")
_CHALLENGE_TITLE = re.compile(
    r"just a moment|one moment,? please|attention required|are you (?:a )?(?:robot|human)|robot check|captcha"
    r"|(?:human|bot|security) (?:verification|check(?:point)?)|client challenge|ddos-guard"
    r"|pardon our interruption|making sure you.re not a bot|access to this page has been denied"
)
_CHALLENGE_TEXT = re.compile(
    r"(?:verif(?:y|ying)|confirm|prove|make sure|making sure) (?:that )?you(?: are|.re) "
    r"(?:a )?(?:human|not a (?:ro)?bot)"
    r"|checking (?:your browser|if the site connection is secure)|enable javascript and cookies to continue"
    r"|unusual traffic from your|(?:complete|solve) the (?:captcha|security check|following challenge)"
    r"|incapsula incident|you have been blocked|enable js and disable any ad blocker"
)
# What the common vendors' challenges load, in whatever language they are shown.
_CHALLENGE_CODE = re.compile(r"_cf_chl_opt|captcha-delivery\.com|px-captcha|anubis_challenge|gokuProps")
_ERROR = (
    r"(?:(?:this |the )?(?:page|file) )?(?:not found|(?:cannot|could not|can.t) be found|does not exist)"
    r"|forbidden|access denied|unauthori[sz]ed|too many requests|request (?:rejected|blocked)"
    r"|bad gateway|(?:internal )?server error|service (?:temporarily )?unavailable|gateway time-?out"
    r"|something went wrong|rate limit exceeded|we (?:couldn.t|could not|can.t|cannot) find (?:that|this|the) page"
)
_ERROR_TITLE = re.compile(
    rf"(?:(?:oops|sorry)\W+)?(?:(?:http |error )*[45]\d\d(?: error)?\W+)?(?:{_ERROR})"
    r"|404|error [45]\d\d|[45]\d\d error"
)
_NEEDS_SCRIPT = re.compile(
    r"(?:enable|turn on|requires?) javascript|javascript (?:is |must be )?(?:required|disabled|enabled)"
)


def check_headers(reply: httpx.Response) -> None:
    """Refuse what is not worth downloading."""
    if "cf-mitigated" in reply.headers or "x-amzn-waf-action" in reply.headers:
        raise Unreadable(f"{CHALLENGE} (HTTP {reply.status_code})")
    if reply.status_code not in (200, 203):
        phrase = httpx.codes.get_reason_phrase(reply.status_code)
        raise Unreadable(f"the site answered HTTP {reply.status_code} {phrase}".rstrip())
    if other := _OTHER_FORMAT.match(reply.headers.get("content-type", "").lower()):
        raise Unreadable(f"it is {other[0]}; {FORMATS}")


def check_text(text: str) -> None:
    """Refuse plain text that is nothing but an error's name."""
    if len(text) < 60 and not text.isdigit() and _ERROR_TITLE.fullmatch(text.lower().strip(".!")):
        raise Unreadable(_ERROR_PAGE)


def check_html(html: str, title: str, text: str) -> None:
    """Refuse a notice that came with status 200."""
    if len(text) > LONGEST_NOTICE:
        return
    lower = " ".join(text.lower().split())
    headings = [part.strip(" .…!?") for part in _TITLE_PARTS.split(title.lower())]
    openings = [line.strip(" .!") for line in (lower, text.partition("\n")[0].lower())]
    if any(map(_CHALLENGE_TITLE.fullmatch, headings)) or _CHALLENGE_TEXT.search(lower) or _CHALLENGE_CODE.search(html):
        raise Unreadable(CHALLENGE)
    if any(map(_ERROR_TITLE.fullmatch, [*headings, *openings])):
        raise Unreadable(_ERROR_PAGE)
    if "<script" in html and (
        (len(lower) < 200 and _NEEDS_SCRIPT.search(lower)) or lower.strip(".…") in ("", "loading")
    ):
        raise Unreadable("it shows no text without JavaScript")
