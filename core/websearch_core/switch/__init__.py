"""The switch: a model's own web search where it has one, ours where it has not, and one report from both.

vendors, routes     which route a model call takes
toolkit             our own tools, when an agent is given them beside the switch
turn, prompts       what has been searched since the user last spoke, and what the model is told
exchange            the model call itself, written once for both frameworks
replies, evidence   what each vendor says that it searched and cited, in one shape
mentions, report    the answer's labels, links and numbers, checked against that evidence
"""

from websearch_core.switch.evidence import Citation, Search, Source
from websearch_core.switch.report import SearchReport
from websearch_core.switch.routes import Route

__all__ = ["Citation", "Route", "Search", "SearchReport", "Source"]
