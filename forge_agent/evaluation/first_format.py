"""Telling what has changed since a recording that has no fingerprint, as those of Smithy 0.1 do not.

Such a recording holds only digests of whole prompts. So the prompts of that version are built again here
from the agent as it is now. Never edit this wording: the stored digests were taken of it.
"""

import json
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from forge_agent.agents.folder.cases import Case
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.agents.prompt import project_instructions, prompt_layers, with_shared_pages
from forge_agent.cases.run import CaseRun
from forge_agent.core.errors import SmithyError
from forge_agent.core.text import read_text
from forge_agent.core.tool import Tool, ToolBox
from forge_agent.evaluation.fingerprint import skill_files
from forge_agent.evaluation.recording import Places, RecordedConversation, Recording, Sent, digest, normalize

_BUILTINS = {
    *("read", "ls", "grep", "find", "webfetch", "websearch"),
    *("write", "edit", "bash", "process", "todo_set", "todo_read"),
}
_JUDGE = "decce743c6"  # the digest of the judge's system prompt
_TASK_SCHEMA = {
    "type": "object",
    "properties": {"task": {"type": "string", "minLength": 1}},
    "additionalProperties": False,
    "required": ["task"],
}
_SKILLS = "# Skills\n\nWhen a task matches one of these, call load_skill with its name before you start.\n\n"
_SHELL = (
    "# Shell commands\n\nAllowed without asking, with any further arguments: {}. Any other command needs the "
    "user's approval, and is refused if nobody is there to give it. So run allowed commands as they stand, "
    "with no `cd`, pipe or variable round them, and use the file tools to read and search. The project's "
    "virtualenv is already on PATH. If a call is refused, do not look for a way round: do what you can "
    "without it, and say what is left."
)
_OUTPUT = (
    "# Your final answer\n\nA program reads it, so give one JSON value alone, with no code fence or other "
    "text. It must fit this JSON Schema:\n\n"
)


def agent_changes(recording: Recording, agent: AgentFolder, host: Host, places: Places) -> Iterator[str]:
    """Name each part of the agent that differs from the one that was recorded."""
    members = [with_shared_pages(member, host) for member in agent.walk()]
    prompts = [digest(normalize(_system_prompt(member, host), places)) for member in members]
    first, *others = recording.conversations
    if first.model != (host.model or agent.settings.runs_on):
        yield "the choice of model"
    if first.system != prompts[0]:
        yield "the system prompt"
    yield from _tool_changes(first, members[0], _BUILTINS, places)
    for conversation in others:
        if conversation.system in prompts:
            member = members[prompts.index(conversation.system)]
            yield from _tool_changes(conversation, member, set(agent.builtin_tools) & _BUILTINS, places)
            if not {conversation.model} & {member.settings.runs_on, *member.settings.fallbacks}:
                yield f"the model of {member.name}"
        elif conversation.tools or _opening(conversation).digest in _delegated(recording, places):
            yield "the system prompt of a subagent"
    texts = {digest(normalize(text, places)) for member in members for text in _skill_texts(member)}
    loaded = (s for c in recording.conversations for step in c.steps for s in step.sent if not s.error)
    if any(sent.kind == "load_skill" and sent.digest not in texts for sent in loaded):
        yield "a skill"


def case_changes(recording: Recording, case: Case, run: CaseRun, places: Places) -> Iterator[str]:
    """Name each part of the case that the recorded replies do not answer."""
    opening = _opening(recording.conversations[0])
    if opening.digest and not opening.matches(Sent.of(opening.kind, case.messages[0].task, places)):
        yield "the task"
    judged = [_opening(c) for c in recording.conversations if c.system == _JUDGE]
    for evidence in run.evidence if judged else ():
        for rubric in (check.judge for check in evidence.checks if check.judge):
            message = f"<run>\n{evidence.for_judge()}\n</run>\n\n<rubric>\n{rubric}\n</rubric>"
            if not any(was.matches(Sent.of(was.kind, message, places)) for was in judged):
                yield "a rubric"


def tools_as_recorded(agent: AgentFolder, box: ToolBox) -> ToolBox:
    """Judge calls as that version did: it respelt no argument, and let `write` replace what was unread."""

    def as_recorded(tool: Tool) -> Tool:
        if tool.name == "write":
            return replace(tool, run=lambda call: tool.run(replace(call, seen=dict, began=math.inf)))
        return replace(tool, tidy=dict)

    return box.map(as_recorded)


def _opening(conversation: RecordedConversation) -> Sent:
    return next(iter(conversation.steps[0].sent), Sent(kind="", digest="", text=""))


def _delegated(recording: Recording, places: Places) -> set[str]:
    """Digest the tasks that were given to subagents. Any other conversation is a judge's or a summary."""
    blocks = (block for c in recording.conversations for step in c.steps for block in step.reply)
    return {digest(normalize(str(block.get("input", {}).get("task")), places)) for block in blocks}


def _system_prompt(agent: AgentFolder, host: Host) -> str:
    layers, appended = prompt_layers(agent, host)
    skills = (f"- {skill.name}: {skill.description[:1024]}".removesuffix(": ") for skill in agent.skills)
    allowed = [
        r for r in (*agent.settings.permissions.allow, *host.rules.allow) if r.lower().startswith("bash")
    ]
    schema = agent.settings.output_schema
    parts = (
        agent.instructions,
        layers.tone and f"Tone of your replies: {layers.tone}",
        *(
            f"# The project's instructions ({n})\n\n{t}"
            for t, n in project_instructions(layers, host).items()
        ),
        _SKILLS + "\n".join(skills) if agent.skills else "",
        _SHELL.format(", ".join(dict.fromkeys(allowed)) or "none") if "bash" in agent.builtin_tools else "",
        "" if schema is None else _OUTPUT + json.dumps(schema),
        *appended,
    )
    return layers.override or "\n\n".join(filter(None, parts))


def _tool_changes(
    was: RecordedConversation, agent: AgentFolder, builtins: set[str], places: Places
) -> Iterator[str]:
    own = [(tool.name, tool.description, tool.parameters) for tool in agent.tools]
    own += [(subagent.name, subagent.description, _TASK_SCHEMA) for subagent in agent.subagents]
    keys = ("name", "description", "input_schema")
    now = {tool[0]: digest(normalize(json.dumps(dict(zip(keys, tool, strict=True))), places)) for tool in own}
    now |= {name: was.tools.get(name, "new") for name in agent.builtin_tools if name in builtins}
    for name in {**was.tools, **now}:
        if was.tools.get(name) != now.get(name) and name != "load_skill" and not name.startswith("mcp__"):
            yield f"the tool {name}"


def _skill_texts(agent: AgentFolder) -> Iterator[str]:
    for skill in agent.skills:
        names = [path.relative_to(skill.path.parent).as_posix() for path in skill_files(skill)]
        yield f"{skill.body}\n\nIts other files: {', '.join(names)}" if names else skill.body
        for path in skill_files(skill):
            with suppress(SmithyError):
                yield read_text(path)
