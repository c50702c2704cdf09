"""The build with no model: the closest profile, the project's facts, and the tools the brief may need."""

import re
from collections.abc import Collection
from dataclasses import replace

from forge_agent.backbone.merge import prompt_for, starting_point
from forge_agent.builder.no_model.keywords import Guess, guess
from forge_agent.builder.project_facts import PYTEST, ProjectFacts
from forge_agent.core.builtins import BUILTINS, COLLECTIONS, of_kind
from forge_agent.core.redaction import without_secrets
from forge_agent.core.resources import prompt
from forge_agent.core.turns import Json

MAX_DESCRIPTION_CHARS = 200

_CLOSEST = "The closest profile is {}. Choose another with --profile."
_ONLY_READS = "It only reads. To let it edit and run commands, build with --profile coder."
_ASKS = (
    "It may need {}, so it has them and asks before each use. "
    "To stop the questions, remove them from `permissions.ask` in agent.json."
)
_EDITS_ANYTHING = "It may edit any file in the project. Narrow that under `permissions` in agent.json."
_NO_TRIGGERS = (
    "It does not start by itself. For a schedule, a watched folder or a webhook, add `triggers` to "
    "agent.json, or build with a model."
)


def offline_spec(
    brief: str,
    facts: ProjectFacts,
    profile: str | None = None,
    collection: str | None = None,
    required: Collection[str] = (),
) -> Json:
    """Make the arguments of define_agent from a brief.

    `profile`, `collection` and `required` are the user's choices, and outrank the brief.
    A tool for editing or the web that only the brief's wording calls for asks before each use.
    """
    typed, brief = brief, without_secrets(brief)
    needs = _with_choices(guess(brief), profile, collection)
    builtin = [name for name in BUILTINS if name in (*_builtin_tools(needs), *required)]
    acts = not set(builtin).isdisjoint(set(COLLECTIONS["coding"]) - set(COLLECTIONS["read-only"]))
    guessed = of_kind("web") if profile or collection else of_kind("web", "write")
    asks = [name for name in builtin if name in guessed and name not in required]
    rules = {"allow": [f"bash({command})" for command in _test_commands(facts) if needs.runs], "ask": asks}
    spec = {
        "name": needs.name,
        "profile": needs.profile,
        "description": _description(brief),
        "systemPrompt": _system_prompt(brief, needs, facts),
        "toolCollection": "coding" if acts else "read-only",
        "builtinTools": builtin,
        "permissions": {kind: listed for kind, listed in rules.items() if listed},
    }
    notes = (
        (needs.profile and not profile, _CLOSEST.format(needs.profile)),
        (not needs.profile, "The wording matches no profile. Choose one with --profile."),
        (not (acts or needs.bans_edits), _ONLY_READS),
        (needs.bans_edits, "The brief rules out changes, so it has no tools that edit files."),
        (asks, _ASKS.format(", ".join(asks))),
        (needs.edits and "edit" not in asks, _EDITS_ANYTHING),
        (needs.runs and not rules["allow"], "No test command was found, so every command will ask first."),
        (of_kind("web").isdisjoint(builtin), "It has no web tools. To add one, build with --tool webfetch."),
        (needs.triggers, _NO_TRIGGERS),
        (brief != typed, "The brief held a credential, which was left out."),
    )
    assumptions = [note for applies, note in notes if applies]
    return {key: value for key, value in spec.items() if value} | {"assumptions": assumptions}


def _with_choices(needs: Guess, profile: str | None, collection: str | None) -> Guess:
    """Apply the user's choices to the guess. A ban in the brief outranks a profile, but not a collection."""
    edits, runs, banned = needs.edits, needs.runs, needs.bans_edits
    if profile is not None:
        edits = starting_point(profile).tool_collection != "read-only"
        runs = runs and edits
    if collection is not None:
        edits = runs = collection != "read-only"
        banned = banned and not edits
    edits, role = edits and not banned, profile or needs.profile
    checks_its_work = edits and role in ("coder", "tester", None)
    return replace(
        needs,
        profile=role,
        edits=edits,
        runs=(runs or checks_its_work) and not needs.bans_shell and (not banned or role == "tester"),
        bans_edits=banned,
        changes=needs.changes or profile == "reviewer",
        tables=needs.tables or profile == "analyst",
    )


def _builtin_tools(needs: Guess) -> list[str]:
    groups = {
        ("read", "ls", "grep", "find"): True,
        ("webfetch", "websearch"): needs.web,
        ("write", "edit"): needs.edits,
        ("bash",): needs.runs,
        ("query",): needs.tables,
        ("git_changes",): needs.changes,
    }
    return [name for names, wanted in groups.items() if wanted for name in names]


def _test_commands(facts: ProjectFacts) -> list[str]:
    """List the commands that need not ask. The linter is not one, as `--fix` would be an unasked edit."""
    if facts.test_command == PYTEST:
        return [PYTEST, "pytest"]
    return [facts.test_command] if facts.test_command else []


def _description(brief: str) -> str:
    opening = brief.strip()[: 5 * MAX_DESCRIPTION_CHARS]
    sentence = re.split(r"(?<=[a-z]{2}[.!?])\s|\n\n", opening, maxsplit=1)[0]
    line = " ".join(sentence.split()).lstrip("#-* ")
    return line if len(line) <= MAX_DESCRIPTION_CHARS else f"{line[: MAX_DESCRIPTION_CHARS - 1]}…"


def _system_prompt(brief: str, needs: Guess, facts: ProjectFacts) -> str:
    # The listing would soon be stale, and the rest matters only to an agent that runs commands.
    lasting = replace(facts, listing=()) if needs.runs else ProjectFacts(facts.languages, facts.test_command)
    sections = [prompt_for(brief, needs.profile)]
    if not needs.edits:
        sections.append(prompt("profiles/no-edits"))
    if described := lasting.describe():
        sections.append(prompt("profiles/project", facts=described))
    return "\n\n".join(sections)
