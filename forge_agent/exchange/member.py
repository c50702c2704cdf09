"""An agent and each of its subagents, as an export sees them: with every limit that they inherit."""

import json
import os
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder, agents_home
from forge_agent.agents.grants import grant_flags, pending_grants, without_triggers
from forge_agent.agents.hooks.scripts import anchored_servers
from forge_agent.agents.narrowing import Limits, limits_of, narrow
from forge_agent.backbone.blueprint import slug
from forge_agent.core.builtins import COLLECTIONS, SERVED_BUILTINS
from forge_agent.core.config import Rules
from forge_agent.core.redaction import redact
from forge_agent.exchange.pages import LIMITS
from forge_agent.exchange.request import ExportRequest
from forge_agent.exchange.vocabulary import TOOL_NAMES
from forge_agent.safety.permissions.rules import Rule, parse_rule
from forge_agent.tools.mcp.config import McpServer, tool_prefix


@dataclass(frozen=True)
class Member:
    agent: AgentFolder
    name: str
    tools: tuple[str, ...]  # the built-in tools that other programs have too
    served: tuple[str, ...]  # its own tools and the other built-in ones, which `smithy serve` runs
    permissions: Rules  # an allow rule is here only once the user has approved it
    servers: dict[str, McpServer]  # with `smithy serve`, for its own tools
    pending: frozenset[str]  # the flags of the grants that the user has not approved
    is_subagent: bool
    notes: list[str]
    limits: Limits

    def note(self, text: str) -> None:
        self.notes.append(f"{self.name}: {text}" if self.is_subagent else text)

    def rules(self, action: str) -> list[Rule]:
        return [parse_rule(text) for text in getattr(self.permissions, action)]

    def portable_rules(self, action: str) -> list[Rule]:
        """List the rules for export. Those that no other tool can express, such as `edit(!x)`, always ask."""
        rules = [rule for rule in self.rules(action) if not (rule.excepts or rule.conditions)]
        if action != "ask":
            return rules
        every = [rule for kind in ("allow", "ask", "deny") for rule in self.rules(kind)]
        every += map(parse_rule, self.agent.settings.permissions.allow)  # a limit even if it is not approved
        for rule in every:
            if rule.excepts or (rule.conditions and rule.tool not in self.served):  # Smithy enforces those
                tool = "edit" if rule.excepts else rule.tool
                self.note(f"{rule} cannot be said there, so every {'edit' if rule.excepts else 'call'} asks.")
                rules.insert(0, Rule(tool))
        return list(dict.fromkeys(rules))

    def denies(self, tool: str) -> bool:
        return any(rule.covers(tool) and rule.pattern is None for rule in self.rules("deny"))

    def unapproved(self, server: str) -> str | None:
        """Return the flag that would approve a server, or None if it is approved."""
        flags = (
            f"mcp:{name}" for name in self.agent.settings.mcp_servers if tool_prefix(name) == f"mcp__{server}"
        )
        return next((flag for flag in flags if flag in self.pending), None)

    @property
    def subagents(self) -> list[str]:
        return [slug(sub.name) for sub in self.agent.subagents if not self.denies(sub.name)]

    @property
    def limits_comment(self) -> str:
        budgets = {k: v for k, v in self.agent.settings.to_json().items() if k in ("maxTurns", "maxCost")}
        rules = {
            action: [str(rule) for rule in self.rules(action) if rule.tool in COLLECTIONS["all"]]
            for action in ("ask", "deny")
        }
        return f"{LIMITS}{json.dumps({'builtinTools': self.tools, 'permissions': rules, **budgets})}\n"


def members(
    agent: AgentFolder, request: ExportRequest, notes: list[str], parent: Member | None = None
) -> Iterator[Member]:
    host = request.host
    limits = limits_of(agent, host.project)
    limits = narrow(limits, parent.limits) if parent else limits
    pending = parent.pending if parent else frozenset(grant.flag for grant in pending_grants(agent, host))
    approved = tuple(rule for rule in limits.rules.allow if f"allow:{rule}" not in pending)
    rules = limits.rules.model_copy(update={"allow": approved})
    banned = [rule for rule in map(parse_rule, rules.deny) if rule.pattern is None]
    kept = [tool for tool in limits.builtin_tools if not any(rule.covers(tool) for rule in banned)]
    tools = tuple(tool for tool in kept if tool in TOOL_NAMES)
    served = (*(tool.name for tool in agent.tools), *(tool for tool in kept if tool in SERVED_BUILTINS))
    member = Member(agent, slug(agent.name), tools, served, rules, {}, pending, bool(parent), notes, limits)
    if lost := [tool for tool in kept if tool not in (*tools, *served)]:
        member.note(f"These built-in tools work only in a Smithy run, and are left out: {', '.join(lost)}.")
    member.servers.update(_servers(member, request))
    yield member
    for subagent in agent.subagents:
        if not member.denies(subagent.name):
            yield from members(subagent, request, notes, member)


def _servers(member: Member, request: ExportRequest) -> Iterator[tuple[str, McpServer]]:
    for name, server in anchored_servers(member.agent).items():
        words = (server.command or "", *server.args)
        command, *args = (_portable_path(word, member, request.root) for word in words)
        server = server.model_copy(update={"command": command or None, "args": tuple(args)})
        if (text := redact(server.model_dump_json())) != server.model_dump_json():
            member.note(f"A secret of the server {name} is masked. Write ${{VARIABLE}} in its place.")
        if not member.denies(prefix := tool_prefix(name)):
            yield prefix.removeprefix("mcp__"), McpServer.model_validate_json(text)
    if member.served:
        name = f"{member.name}-tools" if member.name in member.servers else member.name
        yield name, _smithy_server(member, request)


def _smithy_server(member: Member, request: ExportRequest) -> McpServer:
    """Describe the `smithy serve` that gives the other tool what only Smithy can run."""
    agent = member.agent
    if pending := without_triggers(pending_grants(agent, request.host)):
        member.note(
            f"Its own tools will not start until you export {agent.path} with {grant_flags(pending)}."
        )
    if asking := [rule.tool for rule in member.rules("ask") if rule.tool in member.served]:
        member.note(f"Smithy cannot ask from there, so it refuses {', '.join(asking)} without --allow.")
    if member.is_subagent:
        member.note("Its own tools run under its own sandbox settings, rules and hooks, not its parent's.")
    if capped := [name for name in member.served if name in agent.settings.max_calls]:
        member.note(f"Smithy still holds {', '.join(capped)} to maxCalls, but for a session, not a task.")
    if not shutil.which("smithy"):
        member.note("Its own tools start with the command `smithy`, which is not on your PATH. Add it.")
    variables = [name for grants in agent.settings.sandbox.all_grants for name in grants.env]
    variables += agent.settings.requires.env
    variables += ["SMITHY_HOME"] if "SMITHY_HOME" in os.environ else []  # it holds the approvals
    return McpServer(
        command="smithy",
        args=("serve", _reference(member, request.root), "--tools-only"),
        env={name: f"${{{name}:-}}" for name in variables},
        tools=tuple(name for name in member.served if not member.denies(name)),
    )


def _reference(member: Member, root: Path) -> str:
    """Name the agent so that Smithy finds it from any folder of any clone, if it can."""
    path = member.agent.path
    if path.is_relative_to(home := agents_home(root)) and not (root / path.relative_to(home)).exists():
        return str(path.relative_to(home))
    return _portable_path(str(path), member, root)


def _portable_path(word: str, member: Member, root: Path) -> str:
    """Write a path among the agent's files from the project's root. Any other word stays as it is."""
    if not any(map(Path(word).is_relative_to, (member.agent.path, *member.agent.roots))):
        return word
    if Path(word).is_relative_to(root):
        return f"./{Path(word).relative_to(root)}"
    member.note("The agent is outside the project, so the export holds its path on this machine.")
    return word
