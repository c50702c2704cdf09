"""The build with no model: the closest profile, the project's facts, and the least that the brief needs."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from forge_agent.backbone.merge import prompt_for, starting_point
from forge_agent.builder.brief_reading import Reading, read_brief
from forge_agent.builder.project_facts import PYTEST, ProjectFacts
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.redaction import find_secrets, redact
from forge_agent.core.resources import data_folder, prompt
from forge_agent.core.turns import Json

MAX_DESCRIPTION_CHARS = 200


@dataclass(frozen=True)
class OfflinePlan:
    spec: Json  # the arguments of the builder's define_agent tool
    assumptions: tuple[str, ...]


def offline_spec(
    brief: str,
    facts: ProjectFacts,
    profile: str | None = None,
    collection: str | None = None,
    required: Collection[str] = (),
) -> OfflinePlan:
    """`profile`, `collection` and `required` tools are the user's choices, which outrank the wording."""
    has_secret = bool(find_secrets(brief))
    brief = redact(brief) if has_secret else brief
    needs = _needs(read_brief(brief), profile, collection)
    own_tools = [
        name
        for name, wanted in (("git_changes", needs.changes), ("query_csv", needs.tables))
        if wanted or name in required
    ]
    builtin = [name for name in COLLECTIONS["all"] if name in (*_builtin_tools(needs), *required)]
    acts = not set(builtin) <= set(COLLECTIONS["read-only"])
    commands = _commands(needs, facts)
    spec = {
        "name": needs.name or needs.profile or "assistant",
        "profile": needs.profile,
        "description": _description(brief),
        "systemPrompt": _system_prompt(brief, needs, facts),
        "toolCollection": "coding" if acts else "read-only",
        "builtinTools": builtin,
        "permissions": commands and {"allow": [f"bash({command})" for command in commands]},
        "files": [file for name in own_tools for file in _ready_made(name)],
    }
    notes = {
        f"The closest profile is {needs.profile}. Choose another with --profile.": needs.profile
        and not profile,
        "The wording matches no profile. Choose one with --profile.": not needs.profile,
        "It only reads. To let it edit and run commands, build with --profile coder.": not (
            acts or needs.forbids_writing
        ),
        "The brief rules out changes, so it has no tools that edit files.": needs.forbids_writing,
        "It may edit any file in the project. Narrow that under `permissions` in agent.json.": needs.writes,
        "No test command was found, so every command will ask first.": needs.runs and not commands,
        "The brief does not call for the web, so it has no web tools.": not {"webfetch", "websearch"}
        & set(builtin),
        "The brief held a credential, which was left out.": has_secret,
    }
    return OfflinePlan(
        {key: value for key, value in spec.items() if value},
        tuple(note for note, applies in notes.items() if applies),
    )


def _needs(reading: Reading, profile: str | None, collection: str | None) -> Reading:
    """The reading, once the profile has had its say. One that the user chose settles whether it may act."""
    if profile is not None:
        acts = starting_point(profile).tool_collection != "read-only" and not reading.forbids_writing
        reading = replace(reading, profile=profile, writes=acts, runs=acts and reading.runs)
    if collection is not None:
        acts = collection != "read-only"
        reading = replace(
            reading, writes=acts, runs=acts, forbids_writing=reading.forbids_writing and not acts
        )
    checks_its_work = reading.writes and reading.profile != "writer"
    may_run = not reading.forbids_running and (reading.runs_tests or not reading.forbids_writing)
    return replace(
        reading,
        runs=(reading.runs or checks_its_work) and may_run,
        changes=reading.changes or profile == "reviewer",
        tables=reading.tables or profile == "analyst",
    )


def _builtin_tools(needs: Reading) -> list[str]:
    groups = {
        ("read", "ls", "grep", "find"): True,
        ("webfetch", "websearch"): needs.web,
        ("write", "edit"): needs.writes,
        ("bash",): needs.runs,
    }
    return [name for names, wanted in groups.items() if wanted for name in names]


def _commands(needs: Reading, facts: ProjectFacts) -> list[str]:
    """Those that it may run unasked."""
    commands = [
        facts.test_command,
        facts.test_command == PYTEST and "pytest",
        needs.lints and facts.lint_command,
    ]
    return [command for command in commands if isinstance(command, str)] if needs.runs else []


def _description(brief: str) -> str:
    opening = brief.strip()[: 5 * MAX_DESCRIPTION_CHARS]
    sentence = re.split(r"(?<=[a-z]{2}[.!?])\s|\n\n", opening, maxsplit=1)[0]
    line = " ".join(sentence.split()).lstrip("#-* ")
    return line if len(line) <= MAX_DESCRIPTION_CHARS else f"{line[: MAX_DESCRIPTION_CHARS - 1]}…"


def _system_prompt(brief: str, needs: Reading, facts: ProjectFacts) -> str:
    # The listing would soon be stale, and the rest matters only to an agent that runs commands.
    lasting = replace(facts, listing=()) if needs.runs else ProjectFacts(facts.languages, facts.test_command)
    sections = [prompt_for(brief, needs.profile)]
    if not needs.writes:
        sections.append(prompt("profiles/no-edits"))
    if described := lasting.describe():
        sections.append(prompt("profiles/project", facts=described))
    return "\n\n".join(sections)


def _ready_made(tool: str) -> list[Json]:
    folder = data_folder("prompts") / "profiles" / "ready-made"
    paths = (f"tools/{tool}.py", f"tests/test_{tool}.py")
    return [{"path": path, "content": (folder / path).read_text(encoding="utf-8")} for path in paths]
