"""The switch in LangChain's terms. The decisions are made in `websearch_core.switch`."""
