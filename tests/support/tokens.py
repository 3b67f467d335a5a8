"""Token counts by cl100k_base, from the copy that LlamaIndex ships."""

from llama_index.core.utils import get_tokenizer


def count_tokens(text):
    return len(get_tokenizer()(text))
