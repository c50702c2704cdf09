"""How a revised agent could do more than it did before."""

from collections.abc import Iterator
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.settings import Settings
from forge_agent.agents.narrowing import limits_of
from forge_agent.core.combining import Role, keys_marked
from forge_agent.core.config import Rules
from forge_agent.safety.permissions.rules import parse_rule

# Any change to a limit that is not listed here counts as loosening it.
_COMPARED = ("toolCollection", "builtinTools", "permissions", "hooks", "maxCost", "maxCalls", "maxTurns")


def loosenings(before: AgentFolder, after: AgentFolder, project: Path) -> Iterator[str]:
    """Yield each way in which `after` may do more, as words that complete "The revision would …".

    A new subagent is not checked, since it can do no more than its parent.
    """
    was, now = before.settings, after.settings
    yield from (f"add the tool {name}" for name in after.builtin_tools if name not in before.builtin_tools)
    if after.writes and not before.writes:
        yield "let a read-only agent write"
    yield from _looser_rules(was.permissions, now.permissions)
    yield from _wider_reach(before, after, project)
    if any(hook not in now.hooks for hook in was.hooks):
        yield "remove a hook"
    if was.max_cost and (now.max_cost is None or now.max_cost > was.max_cost):
        yield "raise maxCost"
    if now.max_turns > was.max_turns:
        yield "raise maxTurns"
    for tool, most in was.max_calls.items():
        if now.max_calls.get(tool, most + 1) > most:
            yield f"raise maxCalls for {tool}"
    old, new = (settings.model_dump(by_alias=True) for settings in (was, now))
    yield from (
        f"change {key}"
        for key in keys_marked(Settings, Role.LIMIT)
        if key not in _COMPARED and old[key] != new[key]
    )
    earlier = {subagent.name: subagent for subagent in before.subagents}
    for subagent in after.subagents:
        if subagent.name in earlier:
            yield from loosenings(earlier[subagent.name], subagent, project)


def _looser_rules(was: Rules, now: Rules) -> Iterator[str]:
    lost = [
        *(rule for rule in was.deny if rule not in now.deny),
        *(rule for rule in was.ask if rule not in (*now.ask, *now.deny)),
        # Without `refund(amount<=50)`, a refund of any amount would go ahead.
        *(rule for rule in was.allow if rule not in now.allow and parse_rule(rule).conditions),
    ]
    yield from (f"loosen the rule {rule}" for rule in lost)
    yield from (f"allow {rule}" for rule in now.allow if rule not in was.allow)


def _wider_reach(before: AgentFolder, after: AgentFolder, project: Path) -> Iterator[str]:
    was, now = limits_of(before, project), limits_of(after, project)
    yield from (f"give {after.name} {gain}" for gain in now.reach.beyond(was.reach))
    for tool, reach in now.tool_reach.items():
        yield from (f"give {tool} {gain}" for gain in reach.beyond(was.reach_of(tool)))
