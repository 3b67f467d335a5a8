"""Arguments in, exit statuses out."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from websearch_core import InvalidQuery, SearchError, WebSearch, providers
from websearch_core.cli import show
from websearch_core.text import clean

if TYPE_CHECKING:
    from websearch_core.research import Progress

FAILED, BAD_INPUT, NOTHING_FOUND, PARTLY_WORKING = 1, 2, 3, 4
Command = Callable[..., Any]


class _SearchByDefault(click.Group):
    """`websearch "query"` is `websearch search "query"`, and options may come before a command's name."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] in ctx.help_option_names or args == ["--version"]:
            return super().parse_args(ctx, args)
        options = [p for c in self.commands.values() for p in c.params if isinstance(p, click.Option)]
        valued = {name for option in options if not option.is_flag for name in option.opts}
        words = (i for i, arg in enumerate(args) if arg[:1] != "-" and (i == 0 or args[i - 1] not in valued))
        first = next(words, None)
        if first is not None and args[first] in ("factcheck", "fact_check"):
            args[first] = "fact-check"
        named = first is not None and args[first] in self.commands and "--" not in args[:first]
        return super().parse_args(ctx, [args.pop(first or 0) if named else "search", *args])


@click.group(cls=_SearchByDefault, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="websearch-core")
def main() -> None:
    """Search the web, or a folder.

    \b
      websearch "canal tolls"                 providers from the environment, else keyless ones
      websearch --folder docs "rate limits"   local files, with no network
      websearch search --help                 --json, --provider, --multi and the filters

    Providers come from variables such as TAVILY_API_KEY, SERPER_API_KEY and SEARXNG_URL.
    WEBSEARCH_PROVIDERS=searxng,brave names the exact chain.

    Exit status: 0 results, 1 failed, 2 bad input, 3 nothing found, 4 (doctor) only some providers work.
    """
    logging.getLogger("websearch").addHandler(logging.NullHandler())  # the output itself names each failure


def _options(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


_folder = click.option(
    "--folder",
    metavar="DIR",
    type=click.Path(file_okay=False),
    multiple=True,
    help="Search these files and not the web.",
)
_max_tokens = click.option("--max-tokens", metavar="N", help="How much text to keep.")
_filters = _options(
    _folder,
    click.option("--multi", is_flag=True, default=None, help="Ask every provider and merge."),
    click.option("-n", "--max-results", metavar="N", help="From 1 to 100; 5 by default."),
    click.option("--freshness", help="day, week, month, year or YYYY-MM-DDtoYYYY-MM-DD."),
    click.option(
        "--include-domains",
        "--include-domain",
        "include_domains",
        metavar="DOMAINS",
        multiple=True,
        help="Only these, with commas between.",
    ),
    click.option(
        "--exclude-domains",
        "--exclude-domain",
        "exclude_domains",
        metavar="DOMAINS",
        multiple=True,
        help="None of these.",
    ),
    click.option("--country", metavar="CODE", help="Such as US or DE."),
    click.option("--language", metavar="CODE", help="Such as en or pt-BR."),
    click.option("--category", help="news, or a SearXNG category."),
    click.option("--safe-search", metavar="LEVEL", help="off, moderate or strict."),
    click.option("--read-pages/--no-read-pages", default=None, help="Take the text from the pages themselves."),
    _max_tokens,
)


def _command(name: str) -> Callable[[Command], click.Command]:
    """A command whose function takes the search, and returns JSON data, readable text and an exit status."""

    def register(function: Command) -> click.Command:
        @main.command(name)
        @click.option("--json", "as_json", is_flag=True, help="Print JSON, for failures too.")
        @click.option("--timeout", metavar="SECONDS", help="For each search or page; 20 by default.")
        @wraps(function)
        def run(as_json: bool, timeout: str | None, folder: tuple[str, ...] = (), **arguments: Any) -> None:
            private_urls = arguments.pop("allow_private_urls", False)
            try:
                sources = [providers.Folder(path) for path in folder] or None
                settings: dict[str, Any] = {"timeout": timeout, "allow_private_urls": private_urls}
                data, text, status = function(WebSearch(sources, **settings), **arguments)
            except (SearchError, ImportError) as error:
                said = str(error).replace("the developer can set allow_private_urls=True", "pass --allow-private-urls")
                click.echo(clean(f"error: {said}"), err=True)
                data, text = {"error": {"type": type(error).__name__, "message": str(error)}}, ""
                status = BAD_INPUT if isinstance(error, InvalidQuery) else FAILED
            if as_json or text:
                output = json.dumps(data, ensure_ascii=False, indent=2) if as_json else text
                click.echo(output.encode(errors="replace"))  # UTF-8, whatever the locale
            raise SystemExit(status)

        return run

    return register


def _progress(progress: Progress) -> None:
    click.echo(clean(progress.message), err=True)


@_command("search")
@click.argument("query", nargs=-1, required=True)
@click.option("--provider", metavar="NAME", help="Ask only this one.")
@_filters
def search(web: WebSearch, query: tuple[str, ...], **options: Any) -> tuple[object, str, int]:
    """Search the web or a folder (the default command)."""
    response = web.search(" ".join(query), **options)
    for attempt in response.attempts:
        if attempt.error and str(attempt.error) not in (response.note or ""):
            click.echo(clean(f"warning: {attempt.error}"), err=True)
    return response.to_dict(), show.response(response), 0 if response.results else NOTHING_FOUND


@_command("read")
@click.argument("url")
@click.option("--query", help="Only the passages that bear on this.")
@click.option("--part", type=int, help="One part of a long page, from 1.")
@_max_tokens
@click.option("--allow-private-urls", is_flag=True, help="Allow loopback and intranet addresses.")
def read(web: WebSearch, url: str, **options: Any) -> tuple[object, str, int]:
    """Print the main text of a page or PDF."""
    page = web.read(url, **options)
    return page.to_dict() | {"text": page.text}, show.page(page), 0


@_command("research")
@click.argument("topic", nargs=-1, required=True)
@click.option("--depth", default="moderate", help="quick, moderate or comprehensive.")
@click.option("--query", "queries", multiple=True, help="A query to run; repeat it for more.")
@_filters
def research(
    web: WebSearch, topic: tuple[str, ...], queries: tuple[str, ...], **options: Any
) -> tuple[object, str, int]:
    """Run several searches on a topic and print one brief."""
    brief = web.research(" ".join(topic), queries=queries or None, on_progress=_progress, **options)
    return brief.to_dict(), show.brief(brief), 0 if brief.results else NOTHING_FOUND


@_command("fact-check")
@click.argument("claim", nargs=-1, required=True)
@click.option("--judge", type=click.Choice(["local"]), help="Judge with a local model (the local extra).")
@_filters
def fact_check(web: WebSearch, claim: tuple[str, ...], judge: str | None, **options: Any) -> tuple[object, str, int]:
    """Find evidence on a claim and, with a judge, give a verdict."""
    from websearch_core.judges import LocalJudge

    check = web.fact_check(" ".join(claim), judge=LocalJudge() if judge else None, on_progress=_progress, **options)
    hint = "\nFor a verdict, pass --judge local." if check.evidence and not judge else ""
    return check.to_dict(), show.fact_check(check) + hint, 0 if check.evidence else NOTHING_FOUND


@_command("doctor")
@_folder
def doctor(web: WebSearch) -> tuple[object, str, int]:
    """Check each configured provider.

    Asks each once, and shows what works, how fast, and how to fix the rest.
    """
    attempts = web.check()
    working = [attempt.outcome == "answered" for attempt in attempts]
    status = 0 if all(working) else PARTLY_WORKING if any(working) else FAILED
    return {"providers": [attempt.to_dict() for attempt in attempts]}, show.doctor(attempts), status
