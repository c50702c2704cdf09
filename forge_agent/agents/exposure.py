"""What each of an agent's tools can reach, in plain words, and whether together they could leak data."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.narrowing import Limits, limits_of, narrow
from forge_agent.core.builtins import of_kind
from forge_agent.safety.permissions.rules import Rule, parse_rule
from forge_agent.safety.sandbox.hosts import describe_network
from forge_agent.tools.mcp.config import tool_prefix

_PROJECT_FILES = "the project's files"


@dataclass(frozen=True)
class ToolExposure:
    name: str  # a subagent's tool is written subagent/tool
    words: str  # what it can reach
    reads_strangers: bool = False
    private: tuple[str, ...] = ()  # the files and variables that it can read
    sends_anywhere: bool = False  # can send to any host, without asking


def tool_exposures(agent: AgentFolder, project: Path) -> list[ToolExposure]:
    """List the tools that read files, run code or leave the machine, those of subagents included."""
    return list(_exposures(agent, limits_of(agent, project), ""))


def leak_warning(agent: AgentFolder, tools: list[ToolExposure]) -> str | None:
    """Warn of an agent that a stranger's text could talk into sending private data away."""
    triggers = agent.settings.triggers
    readers = [
        *(f"the webhook {trigger.webhook}" for trigger in triggers if trigger.webhook),
        *(f"files at {trigger.watch}" for trigger in triggers if trigger.watch),
        *(tool.name for tool in tools if tool.reads_strangers),
    ]
    private = dict.fromkeys(item for tool in tools for item in tool.private)
    senders = [tool.name for tool in tools if tool.sends_anywhere]
    if not (readers and private and senders):
        return None
    return (
        f"It can read strangers' text ({', '.join(readers)}), holds private data ({', '.join(private)}) "
        f"and can send to anywhere ({', '.join(senders)}), so what it reads could talk it into a leak. "
        f"Remove the sending: take the open network from {', '.join(senders)} (list the hosts that are "
        "needed), or make every call ask."
    )


def _exposures(agent: AgentFolder, limits: Limits, prefix: str) -> Iterator[ToolExposure]:
    allow, ask, deny = (
        [*map(parse_rule, rules)] for rules in (limits.rules.allow, limits.rules.ask, limits.rules.deny)
    )
    programs = [
        name
        for name in limits.builtin_tools
        if name in of_kind("shell", "code") or name in agent.settings.tool_overrides
    ]
    programs = [name for name in programs if name != "process" or "bash" not in programs]
    for name in (*(tool.name for tool in agent.tools), *programs):
        if not _always(deny, name):
            reach = limits.reach_of(name)
            has_argument_limit = any(rule.conditions and rule.covers(name) for rule in allow)
            asks = _always(ask, name) and not has_argument_limit
            words = _describe(name, limits) + _caveats(agent, name, asks=asks)
            private = (
                _PROJECT_FILES,
                *reach.env,
                *(_shown(path, limits.project) for path in reach.read),
                *(() if limits.is_unasked_code(name) else _hook_variables(agent)),
            )
            anywhere = reach.network is True and not asks
            yield ToolExposure(prefix + name, words, bool(reach.network), private, anywhere)
    for name in limits.builtin_tools:
        if name in of_kind("web") and not _always(deny, name):
            anywhere = name == "webfetch" and _always(allow, name) and not _always(ask, name)
            pages = "any public web page" if anywhere else "web pages on approved hosts"
            words = pages if name == "webfetch" else "web search"
            yield ToolExposure(prefix + name, words, True, (), anywhere)
        elif name in of_kind("read") and not _always(deny, name):
            paths = [_shown(path, limits.project) for path in limits.reach.read]
            words = "reads the project" + (f" and {', '.join(paths)}" if paths else "")
            yield ToolExposure(prefix + name, words, private=(_PROJECT_FILES, *paths))
    for server_name, server in agent.settings.mcp_servers.items():
        if not _always(deny, name := tool_prefix(server_name)):
            words = server.describe() + _caveats(agent, name, asks=_always(ask, name))
            yield ToolExposure(prefix + name, words, True, server.variables)
    for subagent in agent.subagents:
        if not _always(deny, subagent.name):
            narrowed = narrow(limits_of(subagent, limits.project), limits)
            yield from _exposures(subagent, narrowed, f"{prefix}{subagent.name}/")


def _always(rules: list[Rule], tool: str) -> bool:
    """Say whether one of the rules covers every call of `tool`."""
    return any(rule.covers(tool) and rule.pattern is None for rule in rules)


def _hook_variables(agent: AgentFolder) -> tuple[str, ...]:
    hooked = any(hook.event == "shell_env" for hook in agent.settings.hooks)
    return ("the variables of its shell_env hook",) if hooked else ()


def _describe(tool: str, limits: Limits) -> str:
    reach = limits.reach_of(tool)
    read = [_shown(path, limits.project) for path in reach.read]
    write = [
        *(["the project"] if limits.writes and not limits.is_unasked_code(tool) else []),
        *(_shown(path, limits.project) for path in reach.write),
    ]
    parts = (
        f"reads {', '.join(['the project', *read])}",
        f"changes {', '.join(write) or 'no files'}",
        f"reaches {describe_network(reach.network)}" if reach.network else "has no network",
        f"gets {', '.join(reach.env)}" if reach.env else "",
    )
    return "; ".join(filter(None, parts))


def _caveats(agent: AgentFolder, tool: str, *, asks: bool = False) -> str:
    parts = (
        "declared read-only" if tool in agent.settings.read_only else "",
        "asks first" if asks else "",
    )
    return "".join(f"; {part}" for part in parts if part)


def _shown(path: Path, project: Path) -> str:
    return str(path.relative_to(project) if path.is_relative_to(project) else path)
