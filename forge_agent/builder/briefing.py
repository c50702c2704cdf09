"""The builder's first message: the user's words, and all that Smithy can find out without a model."""

import json
from collections.abc import Iterator

from forge_agent.agents.folder.load import read_agent
from forge_agent.builder.job import Job
from forge_agent.builder.project_facts import project_facts
from forge_agent.core.redaction import redact, redact_if_certain
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip

MAX_SHOWN_BYTES = 24_000  # of an agent under revision; `read_draft` has the rest


def first_message(brief: str, job: Job) -> str:
    parts = [
        prompt(
            "building/brief", brief=redact(brief.strip()), facts=project_facts(job.host.project).describe()
        )
    ]
    parts.append(decisions(job))
    if job.options.revise:
        parts.append(prompt("building/revision", files="\n".join(_files(job))))
        parts.append(_inherited(job))
    return "\n\n".join(filter(None, parts))


def decisions(job: Job) -> str:
    decided = "\n".join(f"- {line}" for line in _decisions(job))
    return decided and prompt("building/decided", decided=decided)


def _decisions(job: Job) -> Iterator[str]:
    flags, options = job.draft.flags, job.options
    named = {
        "name": flags.name,
        "description": flags.description,
        "profile": options.profile,
        "toolCollection": flags.tool_collection,
        "model": flags.model,
        "tools that it must have": ", ".join(options.tools),
    }
    yield from (f"{key}: {value}" for key, value in named.items() if value)
    if options.as_blueprint:
        yield prompt("building/blueprint")


def without_secrets(data: bytes) -> str:
    """A file as text. Only one that the gate would refuse is masked, as the model may write it back."""
    text = data.decode("utf-8-sig", errors="replace")
    return redact_if_certain(text)


def _files(job: Job) -> Iterator[str]:
    room = MAX_SHOWN_BYTES
    files = {name: data for name, data in job.draft.files().items() if not job.draft.is_sealed(name)}
    for name in sorted(files, key=lambda name: (name.count("/"), not name.startswith("tools/"), name))[:300]:
        if len(files[name]) > room or b"\0" in files[name] or "recordings/" in name:
            yield f'<file path="{name}" not-shown/>'
            continue
        room -= len(files[name])
        yield f'<file path="{name}">\n{without_secrets(files[name]).strip()}\n</file>'


def _inherited(job: Job) -> str:
    """A key that the builder gives replaces the inherited one whole, so it must know what that holds."""
    agent = read_agent(job.target(""))[0]
    if not agent.settings.extends:
        return ""
    whole = json.dumps({**agent.settings.to_json(), "systemPrompt": agent.instructions}, ensure_ascii=False)
    return prompt("building/inherited", settings=clip(redact_if_certain(whole)))
