"""Answer a question with citations: from your own files first, then from pages read on the web.

    python examples/retrieval_pipeline.py examples/handbook "What toll does a narrowboat pay?"

It needs the `llamaindex` and `pages` extras, llama-index-llms-openai and OPENAI_API_KEY. The web is always asked.
"""

import argparse

from llama_index.core.query_engine import CitationQueryEngine
from llama_index.core.retrievers import BaseRetriever
from llama_index.llms.openai import OpenAI

from llamaindex_websearch import WebSearchRetriever
from websearch_core import SearchError
from websearch_core.providers import Folder


class FolderThenWeb(BaseRetriever):
    """One search over both would stop at the folder, even if a file shares only one word with the question."""

    def __init__(self, folder):
        super().__init__()
        self.files = WebSearchRetriever(Folder(folder), similarity_top_k=2)
        self.web = WebSearchRetriever(similarity_top_k=3, read_pages=True, max_tokens=2000)

    def _retrieve(self, query_bundle):
        nodes = self.files.retrieve(query_bundle)
        try:
            return nodes + self.web.retrieve(query_bundle)
        except SearchError as error:
            if not nodes:
                raise
            print(f"Answering from the folder alone. {error}\n")
            return nodes


parser = argparse.ArgumentParser(description="A cited answer from a folder and the web.")
parser.add_argument("folder")
parser.add_argument("question")
args = parser.parse_args()

answer = CitationQueryEngine(FolderThenWeb(args.folder), llm=OpenAI(model="gpt-5-mini")).query(args.question)
print(f"{answer}\n\nSources:")
for number, node in enumerate(answer.source_nodes, 1):
    print(f"[{number}] {node.metadata['title']} <{node.metadata['url']}>")
for note in dict.fromkeys(node.metadata["note"] for node in answer.source_nodes if "note" in node.metadata):
    print(f"Note: {note}")
