import json
from dataclasses import dataclass

import pytest
from langchain_core.utils.function_calling import convert_to_openai_tool

from langchain_websearch import WebSearchTool, WebSearchToolkit
from llamaindex_websearch import WebSearchToolSpec, web_search_tool


@dataclass
class Output:
    text: str
    artifact: object
    failed: bool

    @property
    def json(self):
        return json.loads(self.text)


class LangChain:
    tool = WebSearchTool

    def tools(self, *args, **options):
        return {tool.name: tool for tool in WebSearchToolkit(*args, **options).get_tools()}

    def schema(self, tool):
        return convert_to_openai_tool(tool)["function"]

    def call(self, tool, arguments):
        return self._output(tool.invoke(self._request(tool, arguments)))

    async def acall(self, tool, arguments):
        return self._output(await tool.ainvoke(self._request(tool, arguments)))

    def _request(self, tool, arguments):
        return {"type": "tool_call", "id": "1", "name": tool.name, "args": arguments}

    def _output(self, message):
        return Output(message.content, message.artifact, message.status == "error")


class LlamaIndex:
    tool = staticmethod(web_search_tool)

    def tools(self, *args, **options):
        return {tool.metadata.name: tool for tool in WebSearchToolSpec(*args, **options).to_tool_list()}

    def schema(self, tool):
        return tool.metadata.to_openai_tool()["function"]

    def call(self, tool, arguments):
        return self._output(tool(**arguments))

    async def acall(self, tool, arguments):
        return self._output(await tool.acall(**arguments))

    def _output(self, output):
        return Output(output.content, output.raw_output, output.is_error)


@pytest.fixture(params=[LangChain, LlamaIndex], ids=["langchain", "llamaindex"])
def adapter(request):
    """One way to build and call a tool, whichever the framework."""
    return request.param()
