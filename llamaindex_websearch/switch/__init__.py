"""The switch in LlamaIndex's terms. The decisions are made in `websearch_core.switch`."""
