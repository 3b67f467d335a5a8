"""The table of which models can search by themselves. To add a vendor, add a row to VENDORS."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Target:
    """What an adapter knows about one model call."""

    vendor: str
    """A key of VENDORS when the client speaks that API. Otherwise any name for the client."""
    model: str
    hosts: tuple[str, ...] = ()
    """Where the SDK's clients send requests. Empty when that could not be read."""
    obstacle: str = ""
    """Why this client cannot carry the vendor's search, whatever its host."""
    vertex: bool = False
    calls_tools: bool = True
    other_tools: tuple[str, ...] = ()
    """The names of the caller's tools."""
    forced_tool: bool = False
    json_output: bool = False
    has_search: bool = False
    """Whether the caller has already switched a search on, in the model's settings or tools."""


@dataclass(frozen=True, slots=True)
class Limits:
    """What the developer asked of every search. Only `country` may be ignored."""

    include_domains: tuple[str, ...] = ()
    exclude_domains: tuple[str, ...] = ()
    max_searches: int | None = None
    country: str | None = None


@dataclass(frozen=True, slots=True)
class NativeSearch:
    """What to add to a request: a tool in the vendor's own format, and other request arguments."""

    tool: dict[str, Any] | None = None
    arguments: dict[str, Any] = field(default_factory=dict)


class Unenforceable(Exception):
    """The vendor's search cannot hold to the restriction that this names."""


@dataclass(frozen=True, slots=True)
class Vendor:
    name: str
    hosts: str
    families: str
    """Written as "this generation or later", so that a new model needs no change here."""
    search: Callable[[Target, Limits], NativeSearch]
    excluded: str = "(?!)"
    clash: Callable[[Target], str] = lambda target: ""
    """Why the vendor would refuse search beside the rest of this request."""

    def serves(self, host: str) -> bool:
        return bool(re.fullmatch(self.hosts, host))

    def searches_with(self, model: str) -> bool:
        return bool(re.match(self.families, _bare(model))) and not re.search(self.excluded, _bare(model))


def _bare(model: str) -> str:
    return model.strip().lower().rpartition("/")[2]


def _given(**values: Any) -> dict[str, Any]:
    return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items() if v}


def _location(limits: Limits) -> dict[str, str] | None:
    return {"type": "approximate", "country": limits.country} if limits.country else None


def _require(holds: object, restriction: str) -> None:
    if not holds:
        raise Unenforceable(restriction)


def _check(limits: Limits, *, most_domains: int, both_lists: bool = True, counts: bool = False) -> None:
    domains = limits.include_domains + limits.exclude_domains
    _require(counts or limits.max_searches is None, "max_searches")
    _require(len(domains) <= most_domains, f"over {most_domains} domains" if most_domains else "domain filters")
    _require(all("." in domain for domain in domains), "a filter on a whole top-level domain")
    _require(
        both_lists or not (limits.include_domains and limits.exclude_domains),
        "include_domains and exclude_domains together",
    )


def _openai(target: Target, limits: Limits) -> NativeSearch:
    _check(limits, most_domains=100)
    filters = _given(allowed_domains=limits.include_domains, blocked_domains=limits.exclude_domains)
    tool = _given(type="web_search", filters=filters, user_location=_location(limits))
    return NativeSearch(tool, {"include": ["web_search_call.action.sources"]})


def _anthropic(target: Target, limits: Limits) -> NativeSearch:
    _check(limits, most_domains=1000, both_lists=False, counts=True)
    tool = _given(
        type="web_search_20250305",  # later versions run through code execution, and Vertex refuses them
        name="web_search",
        allowed_domains=limits.include_domains,
        blocked_domains=limits.exclude_domains,
        max_uses=limits.max_searches,
        user_location=_location(limits),
    )
    return NativeSearch(None if limits.max_searches == 0 else tool)


def _gemini(target: Target, limits: Limits) -> NativeSearch:
    _require(not limits.include_domains, "include_domains")
    _check(limits, most_domains=2000 if target.vertex else 0)
    tool = {"google_search": _given(exclude_domains=limits.exclude_domains)}
    if target.other_tools and not target.vertex:
        return NativeSearch(tool, {"tool_config": {"include_server_side_tool_invocations": True}})
    return NativeSearch(tool)


def _gemini_clash(target: Target) -> str:
    if not re.match(r"gemini-([3-9]|\d\d)", _bare(target.model)):
        if target.other_tools or target.json_output:
            return "Only Gemini 3 and later can search beside function tools or structured output."
    elif target.other_tools and target.vertex:
        return "Vertex AI does not take the setting that lets Gemini search beside function tools."
    elif target.other_tools and target.forced_tool:
        return "Gemini cannot search in a request that forces a tool call."
    return ""


def _xai(target: Target, limits: Limits) -> NativeSearch:
    _check(limits, most_domains=5, both_lists=False)
    filters = _given(allowed_domains=limits.include_domains, excluded_domains=limits.exclude_domains)
    return NativeSearch(_given(type="web_search", filters=filters))


def _groq(target: Target, limits: Limits) -> NativeSearch:
    if not is_compound(target):
        _check(limits, most_domains=0)
        return NativeSearch({"type": "browser_search"})
    _check(limits, most_domains=1000)
    settings = _given(include_domains=limits.include_domains, exclude_domains=limits.exclude_domains)
    return NativeSearch(None, _given(search_settings=settings))


def _groq_clash(target: Target) -> str:
    if is_compound(target):
        return "Groq's compound models take no other tools." if target.other_tools else ""
    return "Groq cannot search beside structured output." if target.json_output else ""


_VERTEX = r"([a-z0-9-]+-)?aiplatform(\.[a-z]+\.rep)?\.googleapis\.com"

VENDORS = {
    "openai": Vendor(
        "OpenAI",
        hosts=r"([a-z]+\.)?api\.openai\.com",
        families=r"gpt-(4o|4\.1|[5-9]|[12]\d)|o[3-9]",
        excluded=r"^gpt-4\.1-nano|^o3-mini|-(chat|audio|realtime|transcribe|tts|search)",
        search=_openai,
    ),
    "anthropic": Vendor(
        "Anthropic",
        hosts=rf"api\.anthropic\.com|{_VERTEX}",
        families=r"claude-(?!instant|[123](?!\d))",
        search=_anthropic,
    ),
    "gemini": Vendor(
        "Gemini",
        hosts=rf"generativelanguage\.googleapis\.com|{_VERTEX}",
        families=r"gemini-(2\.5|[3-9]|\d\d|[a-z-]+-latest)",
        excluded=r"tts|embedding|^gemini-2\.5.*image",
        search=_gemini,
        clash=_gemini_clash,
    ),
    "xai": Vendor("xAI", hosts=r"([a-z0-9-]+\.)?api\.x\.ai", families=r"grok-([4-9]|\d\d)", search=_xai),
    "groq": Vendor(
        "Groq",
        hosts=r"api\.groq\.com",
        families=r"compound|gpt-oss",
        search=_groq,
        clash=_groq_clash,
    ),
}


def is_compound(target: Target) -> bool:
    """Groq's compound models call no function tools, and search unless told not to."""
    return target.vendor == "groq" and _bare(target.model).startswith("compound")


def without_search(target: Target) -> dict[str, Any]:
    """Request arguments that keep a model from searching by itself on the fallback route."""
    return {"compound_custom": {"tools": {"enabled_tools": ["code_interpreter"]}}} if is_compound(target) else {}


def cites_search_results(target: Target) -> bool:
    """Whether the model takes `search_result` blocks, and so gives real citations on the fallback route."""
    name = target.model[max(target.model.find("claude-"), 0) :]  # Bedrock puts a region and a vendor first
    return target.vendor == "anthropic" and VENDORS["anthropic"].searches_with(name)


_ALWAYS_SEARCHES = re.compile(r"^(sonar|compound)|-search-(preview|api)|:online$")


def always_searches(target: Target) -> bool:
    """Whether the model searches the web unasked, and we know no way to stop it."""
    by_name = _ALWAYS_SEARCHES.search(_bare(target.model)) and not is_compound(target)
    return bool(by_name) or "perplexity" in target.vendor.lower()


_SEARCH_TYPES = ("web_search", "browser_search", "x_search", "openrouter:web_search", "nova_grounding")
_SEARCH_KEYS = (
    "google_search",
    "googleSearch",
    "google_search_retrieval",
    "enterprise_web_search",
    "web_search_options",
    "enable_search",
)
_HOLDERS = ("tools", "plugins", "extra_body", "generation_config")


def asks_for_search(setting: object) -> bool:
    """Whether a tool, a request's arguments or a list of either switch some vendor's own search on."""
    if isinstance(setting, list | tuple):
        return any(map(asks_for_search, setting))
    if isinstance(setting, str):
        return setting.startswith(_SEARCH_TYPES)
    fields = setting if isinstance(setting, Mapping) else getattr(setting, "__dict__", {})  # Gemini's are objects
    return (
        str(fields.get("type")).startswith(_SEARCH_TYPES)
        or fields.get("id") == "web"  # OpenRouter's plugin
        or any(fields.get(key) not in (None, False) for key in _SEARCH_KEYS)
        or any(asks_for_search(fields[key]) for key in _HOLDERS if fields.get(key))
    )


_NO_TOOLS = re.compile(
    r"does not support (tools|tool|function)|(tool|function)[ _](calling|use).? is not (supported|enabled)"
    r"|enable-auto-tool-choice|requires --jinja|no endpoints found that support tool use",
    re.IGNORECASE,
)


def refuses_tools(error: Exception) -> bool:
    """Whether a server (Ollama, vLLM, llama.cpp, Groq and others) said that the model cannot call tools."""
    return bool(_NO_TOOLS.search(str(error)))
