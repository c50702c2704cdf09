"""The builder's first message: the user's words, and all that Smithy can find out without a model."""

import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from forge_agent.agents.folder.load import read_agent
from forge_agent.builder.examples import describe_examples
from forge_agent.builder.job import Build
from forge_agent.builder.project_facts import project_facts
from forge_agent.core.redaction import without_secrets
from forge_agent.core.resources import prompt
from forge_agent.core.text import clip
from forge_agent.safety.process.programs import search_path
from forge_agent.tools.python.listed import listed_libraries

MAX_SHOWN_BYTES = 24_000  # of an agent under revision; `read_draft` has the rest

# Programs that an agent might use. Any Unix has the basic ones, and the builder can look for others.
_PROGRAMS = """
    git gh glab jq yq rg curl sqlite3 psql mysql redis-cli mongosh docker kubectl helm terraform aws gcloud az
    node npm cargo go java make pandoc pdftotext tesseract libreoffice ffmpeg convert Rscript
"""


def first_message(brief: str, build: Build) -> str:
    parts = [
        prompt(
            "building/brief",
            brief=without_secrets(brief.strip(), "brief", build.host.notify),
            facts=project_facts(build.host.project).describe(),
            machine=_describe_machine(build.host.project),
        )
    ]
    parts += decisions(build), without_secrets(describe_examples(build.state.examples))
    if build.options.revise:
        parts.append(prompt("building/revision", files="\n".join(_files(build))))
        parts.append(_inherited(build))
    return "\n\n".join(filter(None, parts))


def decisions(build: Build) -> str:
    decided = "\n".join(f"- {line}" for line in _decisions(build))
    return decided and prompt("building/decided", decided=decided)


def _decisions(build: Build) -> Iterator[str]:
    flags, options = build.draft.flags, build.options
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


def file_text(data: bytes) -> str:
    return without_secrets(data.decode("utf-8-sig", errors="replace"))


def _files(build: Build) -> Iterator[str]:
    room = MAX_SHOWN_BYTES
    files = {name: data for name, data in build.draft.files().items() if not build.draft.is_hidden(name)}
    for name in sorted(files, key=lambda name: (name.count("/"), not name.startswith("tools/"), name))[:300]:
        if len(files[name]) > room or b"\0" in files[name] or "recordings/" in name:
            yield f'<file path="{name}" not-shown/>'
            continue
        room -= len(files[name])
        yield f'<file path="{name}">\n{file_text(files[name]).strip()}\n</file>'


def _inherited(build: Build) -> str:
    """Show the builder the inherited settings, since a key that it gives may replace one of them."""
    agent = read_agent(build.target(""))[0]
    if not agent.settings.extends:
        return ""
    whole = json.dumps({**agent.settings.to_json(), "systemPrompt": agent.instructions}, ensure_ascii=False)
    return prompt("building/inherited", settings=clip(without_secrets(whole)))


def _describe_machine(project: Path) -> str:
    """List the programs that are installed here, and the listed libraries."""
    path = os.pathsep.join(map(str, search_path(project)))
    found = [name for name in _PROGRAMS.split() if shutil.which(name, path=path)]
    libraries = ", ".join(name for packages in listed_libraries().values() for name in packages)
    return f"- Programs on PATH: {', '.join([*found, 'and perhaps others'])}\n- Listed libraries: {libraries}"
