"""What an agent asks for beyond the defaults, and which of it the user has approved."""

import hashlib
import json
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.settings import SandboxGrants
from forge_agent.agents.hooks.scripts import fingerprint
from forge_agent.agents.host import Grant, Host
from forge_agent.agents.models import HARNESSES
from forge_agent.agents.narrowing import granted_path, limits_of
from forge_agent.core.errors import SmithyError, UsageError
from forge_agent.core.paths import smithy_home, user_path
from forge_agent.core.text import write_file
from forge_agent.safety.sandbox.hosts import Network, checked_entry, covers, describe_entry
from forge_agent.tools.mcp.config import tool_prefix
from forge_agent.tools.python.listed import is_listed


class GrantsPending(SmithyError):
    def __init__(self, agent: str, grants: Sequence[Grant]) -> None:
        self.grants = tuple(grants)
        wishes = "".join(f"\n  - {grant.words}" for grant in grants)
        super().__init__(f"{agent} needs your approval to:{wishes}\nTo approve, add: {grant_flags(grants)}")


def grant_flags(grants: Iterable[Grant]) -> str:
    return " ".join(dict.fromkeys(f"--grant {shlex.quote(grant.flag)}" for grant in grants))


def list_grants(agent: AgentFolder, host: Host) -> tuple[Grant, ...]:
    """List all that the agent needs approved. A subagent's sandbox and rules only narrow, so add nothing."""
    programs = (grant for member in agent.walk() for grant in _programs(member, host))
    grants = dict.fromkeys((*_access(agent, host), *programs, *_triggers(agent)))
    among = repr(sorted(grant.flag for grant in grants))
    # Listed packages need no approval but are in `among`, so adding one asks for the other grants again.
    return tuple(replace(grant, among=among) for grant in grants if not _is_listed_package(grant, host))


def _is_listed_package(grant: Grant, host: Host) -> bool:
    return grant.kind == "dependency" and not host.config.approve_libraries and is_listed(grant.subject)


def pending_grants(agent: AgentFolder, host: Host) -> tuple[Grant, ...]:
    """List the grants that still need approval, after storing those that `--grant` approves."""
    approved = _approved(agent.path)
    new = [grant for grant in list_grants(agent, host) if _key(grant) not in approved]
    flagged = [grant for grant in new if any(_flag_approves(flag, grant, host) for flag in host.grants)]
    remember(agent.path, flagged)
    return tuple(grant for grant in new if grant not in flagged)


def unflagged_grants(wanted: SandboxGrants, host: Host) -> list[Grant]:
    """List the grants that `wanted` needs, except those that `--grant` approves."""
    grants = _sandbox_grants(wanted, host)
    return [grant for grant in grants if not any(_flag_approves(flag, grant, host) for flag in host.grants)]


async def ask_for_grants(agent: AgentFolder, host: Host, grants: Sequence[Grant]) -> bool:
    """Ask the user to approve `grants`, and store the approvals. Return whether they were given."""
    if grants and not (host.approve_grants and await host.approve_grants(agent.name, grants)):
        return False
    remember(agent.path, grants)
    return True


def without_triggers(grants: Iterable[Grant]) -> tuple[Grant, ...]:
    """Leave out the grants to start by itself, which only a server that fires the triggers uses."""
    return tuple(grant for grant in grants if grant.kind != "trigger")


async def require_grants(agent: AgentFolder, host: Host, *, triggers: bool = False) -> None:
    """Ask for what the agent needs to run, and with `triggers` to start by itself too."""
    if host.grants_checked:
        return
    pending = pending_grants(agent, host)
    pending = pending if triggers else without_triggers(pending)
    if not await ask_for_grants(agent, host, pending):
        raise GrantsPending(agent.name, pending)


def remember(path: Path, grants: Iterable[Grant]) -> None:
    """Store each approval in a file of its own, so that parallel runs cannot overwrite each other's."""
    for grant in grants:
        record = json.dumps({"agent": str(path), "grant": grant.flag})
        write_file(_store(path) / _key(grant), record, private=True)


def move_approvals(source: Path, target: Path, *, keep: bool = False) -> None:
    """Move an agent's approvals to its new path, or with `keep` copy them, replacing any at `target`."""
    forget(target)
    for key in _approved(source):
        write_file(_store(target) / key, (_store(source) / key).read_bytes(), private=True)
    if not keep:
        forget(source)


def forget(path: Path) -> None:
    for key in _approved(path):
        (_store(path) / key).unlink(missing_ok=True)
    if _store(path).exists():
        _store(path).rmdir()


def _access(agent: AgentFolder, host: Host) -> Iterator[Grant]:
    """Yield a grant for each entry of `sandbox`, and for each allow rule."""
    sandbox = agent.settings.sandbox
    for tool, wanted in ((None, sandbox), *sandbox.tools.items()):
        for grant in _sandbox_grants(wanted, host):
            if tool:
                grant = replace(
                    grant, words=f"let {tool} alone {grant.words}", detail=f"{grant.detail} for {tool}"
                )
            if grant.kind == "network":
                words = grant.words if tool else f"{grant.words} from its commands and tools"
                grant = _with_read_only(replace(grant, words=words), _read_only_code(agent, tool))
            yield grant
    # A subagent's list of hosts only narrows its parent's. Where lists are not enforced, it gets far more.
    for member in (member for subagent in agent.subagents for member in subagent.walk()):
        listed = limits_of(member, host.project).whole_reach.network
        online = isinstance(listed, tuple) and limits_of(agent, host.project).whole_reach.network
        if online and not holds_to_hosts(host):
            for grant in _network_grants(listed, host):
                yield replace(grant, words=f"let {member.name} {grant.words}", detail=f"for {member.name}")
    for rule in agent.settings.permissions.allow:
        yield Grant(f"allow:{rule}", f"use {rule} without asking")


def holds_to_hosts(host: Host) -> bool:
    """Whether a list of hosts is enforced in this run."""
    from forge_agent.safety.sandbox.sandbox import can_limit_hosts  # slow to import, and `show` seldom asks

    return not host.no_sandbox and can_limit_hosts()


def _network_grants(network: Network, host: Host) -> Iterator[Grant]:
    if network is True:
        yield Grant("network", "use the network")
    elif network and not holds_to_hosts(host):
        hosts, why = ", ".join(network), "--no-sandbox" if host.no_sandbox else "this machine"
        yield Grant("network", f"use the whole network (as {why} cannot hold it to {hosts})")
    else:
        for entry in network or ():
            # A variable that comes to name another host makes this another grant.
            yield Grant(f"network:{entry}", f"connect to {describe_entry(entry)}", describe_entry(entry))


def _sandbox_grants(wanted: SandboxGrants, host: Host) -> Iterator[Grant]:
    yield from _network_grants(wanted.network, host)
    for name in wanted.env:
        yield Grant(f"env:{name}", f"use the environment variable {name}")
    for kind, verb, paths in (("read", "read", wanted.read), ("write", "change", wanted.write)):
        for path in paths:
            # A link that is pointed elsewhere after the approval makes this another grant.
            target = granted_path(path, host.project)
            where = target.relative_to(host.project) if target.is_relative_to(host.project) else target
            plain = str(where) == str(user_path(path))
            yield Grant(f"{kind}:{path}", f"{verb} {path}" + ("" if plain else f" ({where})"), str(where))


def _read_only_code(agent: AgentFolder, grantee: str | None) -> list[str]:
    """List the own tools that are declared read-only, of those that a grant to `grantee` reaches."""
    members = (m for sub in agent.subagents if grantee in (None, sub.name) for m in sub.walk())
    names = [name for name in agent.settings.read_only if grantee in (None, name)]
    names += [name for member in members for name in member.settings.read_only]
    return [name for name in names if not name.startswith("mcp__")]


def _with_read_only(grant: Grant, tools: list[str]) -> Grant:
    """Make the `readOnly` list part of what the user approves, as it says what is safe to try for real."""
    if not (names := ", ".join(sorted(set(tools)))):
        return grant
    words = f"{grant.words} (declared read-only, so safe to run while it is built: {names})"
    return replace(grant, words=words, detail=f"{grant.detail} readOnly {names}")


def _programs(agent: AgentFolder, host: Host) -> Iterator[Grant]:
    """Yield a grant for each hook, server, override, package and harness that the agent would run."""
    settings = agent.settings
    for hook in settings.hooks:
        words = f"run `{hook.command}` outside the sandbox, on {hook.event}"
        yield Grant("hooks", words, hook.event + fingerprint(hook.command, agent.roots, host.cwd))
    for name, server in settings.mcp_servers.items():
        scripts = fingerprint(server.command_line, agent.roots, host.cwd)
        words = f"use the MCP server {name}, which {server.describe()}"
        read_only = [tool for tool in settings.read_only if f"{tool}__".startswith(f"{tool_prefix(name)}__")]
        yield _with_read_only(Grant(f"mcp:{name}", words, server.model_dump_json() + scripts), read_only)
    for tool, override in settings.tool_overrides.items():
        line = override.command_line
        yield Grant(
            f"override:{tool}", f"run `{line}` in place of {tool}", fingerprint(line, agent.roots, host.cwd)
        )
    for requirement in agent.dependencies:
        yield Grant(f"dependency:{requirement}", f"install the Python package {requirement}")
    for model in filter(None, (settings.harness, settings.model, *settings.fallbacks)):
        if model in HARNESSES:
            yield Grant(f"harness:{model}", f"run on your {model} CLI, with its login")
        elif model.startswith("local/"):
            yield Grant(f"model:{model}", f"fetch the model {model}, and load it outside the sandbox")


def _triggers(agent: AgentFolder) -> Iterator[Grant]:
    for trigger in agent.settings.triggers:
        detail = trigger.model_dump_json(exclude_none=True)
        yield Grant(f"trigger:{trigger.kind}", f"start by itself {trigger.words}", detail)


def _flag_approves(flag: str, grant: Grant, host: Host) -> bool:
    kind, _, subject = flag.partition(":")
    if kind == grant.kind and kind in ("read", "write") and subject:
        return granted_path(subject, host.project) == granted_path(grant.subject, host.project)
    if kind == grant.kind == "network" and subject and grant.subject:
        try:
            return covers((checked_entry(subject),), grant.subject)
        except ValueError as error:
            raise UsageError(f"--grant network: {error}. Put a $VARIABLE in single quotes.") from None
    return flag in ("all", grant.kind, grant.flag)


def _key(grant: Grant) -> str:
    return hashlib.sha256(repr((grant.flag, grant.detail, grant.among)).encode()).hexdigest()[:32]


def _store(path: Path) -> Path:
    return smithy_home() / "approvals" / hashlib.sha256(bytes(path.resolve())).hexdigest()[:32]


def _approved(path: Path) -> set[str]:
    return {file.name for file in _store(path).glob("[!.]*")}
