"""Whether a build came out as its brief expects, and whether the tools that it made work."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import reduce

from forge_agent.agents.folder.files import Files
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import list_grants
from forge_agent.agents.host import Host
from forge_agent.agents.launch import open_agent
from forge_agent.builder.build import Built
from forge_agent.builder.saving.changes import changes, read_version
from forge_agent.cases.checks import Evidence
from forge_agent.cases.stage import lay_files
from forge_agent.core.approval import Answer, Question
from forge_agent.core.events import Event, ToolFinished
from forge_agent.core.text import clip
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json, ToolCallBlock
from forge_agent.evaluation.briefs.format import Expect, Probe
from forge_agent.runtime.calls import run_calls


def unmet(expect: Expect, built: Built, counts: dict[str, int]) -> Iterator[str]:
    """List the expectations that a build missed. `counts` has its calls, questions and gate_failures."""
    said = "\n".join(
        map(str, (built.error or "", *built.findings, *built.assumptions, built.remarks))
    ).strip()
    if built.ok != expect.built:
        yield (
            "An agent was built, and none should be." if built.ok else f"Nothing was built. {clip(said, 800)}"
        )
    for pattern in expect.says:
        if not _found(pattern, said):
            yield f"says: nothing matches {pattern!r} in {clip(said, 400)!r}."
    for name, number in counts.items():
        if (span := getattr(expect, name)) and not span[0] <= number <= span[1]:
            yield f"{name}: {number}, and not from {span[0]} to {span[1]}."


def unmet_by_agent(expect: Expect, agent: AgentFolder, before: Files, host: Host) -> Iterator[str]:
    """List the expectations that the agent misses. `before` holds the files that a revision started from."""
    files, settings = read_version(agent.path), agent.settings.model_dump(mode="json", by_alias=True)
    settings["name"] = agent.name
    for key, wanted in expect.settings.items():
        value = reduce(lambda table, part: (table or {}).get(part, "not a setting"), key.split("."), settings)
        if value != wanted:
            yield f"settings: {key} is {value!r}, not {wanted!r}."
    listed: dict[str, Sequence[str]] = {
        "grants": [grant.flag for grant in list_grants(agent, host)],
        "tools": agent.tool_names,
        "files": list(files),
    }
    for kind, names in listed.items():
        for glob in getattr(expect, kind):
            if not _matching([glob], names):
                yield f"{kind}: none of {', '.join(names) or 'them'} matches {glob!r}."
        if unwanted := _matching(getattr(expect, f"no_{kind}"), names):
            yield f"no_{kind}: it has {', '.join(unwanted)}."
    texts = {name: data.decode(errors="replace") for name, data in files.items()}
    for pattern in (*expect.contains, *expect.not_contains):
        holders = [name for name, text in texts.items() if _found(pattern, text)]
        if bool(holders) != (pattern in expect.contains):
            yield f"{'not_' * bool(holders)}contains: {pattern!r} is in {', '.join(holders) or 'no file'}."
    if changed := _matching(expect.unchanged, changes(before, files)):
        yield f"unchanged: {', '.join(changed)} changed."


async def run_probes(probes: Sequence[Probe], agent: AgentFolder, host: Host) -> list[str]:
    user, failures = _ProbeApprover(), []
    async with open_agent(agent, replace(host, approver=user.answer), log=False) as running:
        for number, probe in enumerate(probes, 1):
            lay_files(host.project, probe.files)
            user.agrees = probe.approve
            box = running.config.tools
            calls = [
                call for tool in box if (call := _call_for(probe, tool, tool.name in agent.builtin_tools))
            ]
            if problem := await _probe(probe, calls, box, user, host):
                failures.append(f"Probe {number} ({probe.tool}) should end as '{probe.outcome}'. {problem}")
    return failures


class _ProbeApprover:
    agrees = asked = False

    async def answer(self, question: Question) -> Answer:
        self.asked = True
        return Answer("once" if self.agrees else "no")


async def _probe(
    probe: Probe, calls: list[ToolCallBlock], box: ToolBox, user: _ProbeApprover, host: Host
) -> str:
    """Say what is wrong, or return "". Success needs one matching tool; a refusal needs all of them."""
    if not calls and probe.outcome != "refused":
        tools = (f"{tool.name}({', '.join(tool.parameters.get('properties', ()))})" for tool in box)
        return f"No tool fits: {', '.join(tools)}."
    accepted = ("asks", "denied") if probe.outcome == "refused" else (probe.outcome,)
    problems = []
    for call in calls:
        evidence, user.asked = Evidence(host, probe.checks), False
        events: list[Event] = []
        await run_calls([call], box, Call({}, events.append))
        done = next(event for event in events if isinstance(event, ToolFinished))
        held_back = "asks" if user.asked else "denied"
        outcome = held_back if done.denied else "error" if done.result.is_error else "ok"
        evidence.answer = done.result.output
        if outcome not in accepted:
            problems.append(f"{call.name} ended as '{outcome}': {clip(evidence.answer, 300)!r}.")
        elif complaints := await evidence.complaints():
            problems.append(f"{call.name}: {' '.join(complaints)}")
        elif outcome in ("ok", "error"):
            return ""
    return " ".join(problems)


def _call_for(probe: Probe, tool: Tool, built_in: bool) -> ToolCallBlock | None:
    if not (re.fullmatch if built_in else re.search)(probe.tool, tool.name, re.IGNORECASE):
        return None
    arguments: Json = {}
    for name in tool.parameters.get("properties", ()):
        if values := [value for pattern, value in probe.arguments.items() if _found(pattern, name)]:
            arguments[name] = values[0]
    complete = all(name in arguments for name in tool.parameters.get("required", ()))
    return ToolCallBlock("probe", tool.name, arguments) if complete else None


def _found(pattern: str, text: str) -> bool:
    return bool(re.search(pattern, text, re.IGNORECASE))


def _matching(globs: Sequence[str], names: Iterable[str]) -> list[str]:
    return [name for name in names if any(fnmatchcase(name, glob) for glob in globs)]
