"""Reading a web page: check the address -> download -> extract the main text -> cut it to a budget."""

from websearch_core.pages.page import Page
from websearch_core.pages.reader import Reader

__all__ = ["Page", "Reader"]
