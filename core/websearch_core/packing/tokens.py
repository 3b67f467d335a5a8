"""Counting tokens without a tokenizer."""


def estimate_tokens(text: str) -> int:
    """About what cl100k_base would count."""
    return -(-(len(text) + 2 * (len(text.encode(errors="replace")) - len(text))) // 4)
