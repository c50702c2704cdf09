"""A web search, which a model makes with its provider's server tool."""

from collections.abc import Iterator
from dataclasses import replace

from forge_agent.core.errors import ModelError, ToolError
from forge_agent.core.events import Event, Listener, Notice, Spent
from forge_agent.core.resources import prompt
from forge_agent.core.turns import AssistantTurn, Block, Json, UserTurn
from forge_agent.gateway.model import Model, Request

MAX_PAUSES = 4
MAX_SOURCES = 10

_TOOL = {"type": "web_search_20260318", "name": "web_search", "max_uses": 5, "allowed_callers": ["direct"]}


async def search_web(model: Model, name: str, query: str, report: Listener) -> str:
    """Ask the model called `name` what the web says about `query`, and list the sources' URLs."""
    if not query.strip():
        raise ToolError("The query is empty.")
    try:
        provider = model.served_by(name).partition("/")[0]
        if provider not in ("anthropic", ""):
            raise ToolError(
                f"Web search needs a model on Anthropic's own API, and this one is on {provider}."
            )
        # A harness has no provider, and its own search is switched off.
        return await _search(model, name if provider else "balanced", query, report)
    except ModelError as error:
        raise ToolError(f"The search failed. {error}") from error


async def _search(model: Model, name: str, query: str, report: Listener) -> str:
    def report_aside(event: Event) -> None:
        if isinstance(event, Spent | Notice):  # its text is not part of the conversation
            report(event)

    request = Request(name, prompt("gateway/search"), (_TOOL,), (UserTurn.of(query),), max_tokens=8_000)
    blocks: tuple[Block, ...] = ()
    for _ in range(MAX_PAUSES + 1):
        reply = await model(request, report_aside)
        report(Spent(reply.usage))
        blocks += reply.turn.blocks
        if reply.stop != "pause_turn":
            break
        request = replace(request, turns=(request.turns[0], AssistantTurn(blocks)))
    if reply.stop != "end_turn":
        raise ToolError(f"The search did not finish ({reply.stop}). Try a narrower query.")
    return _findings(AssistantTurn(blocks))


def _findings(turn: AssistantTurn) -> str:
    content = turn.message["content"]
    results = [block["content"] for block in content if block["type"] == "web_search_tool_result"]
    if results and not any(isinstance(result, list) for result in results):
        raise ToolError(f"The search failed: {results[-1].get('error_code')}.")
    titles = {source["url"]: source.get("title") or source["url"] for source in _sources(content)}
    lines = [f"- {title}: {url}" for url, title in titles.items()][:MAX_SOURCES]
    return "\n".join([turn.text.strip(), "", "Sources:", *lines]) if lines else turn.text.strip()


def _sources(content: list[Json]) -> Iterator[Json]:
    """Yield the pages that were cited, then all that were found."""
    for field in ("citations", "content"):
        for block in content:
            if isinstance(block.get(field), list):
                yield from (source for source in block[field] if "url" in source)
