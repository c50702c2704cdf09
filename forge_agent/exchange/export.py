"""Exporting an agent. To add a target, write its function and give it a row in `EXPORTERS`."""

import os
import shlex
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.host import Host
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.documents import json_file
from forge_agent.core.errors import SmithyError, UsageError, suggestion
from forge_agent.core.paths import user_path
from forge_agent.exchange.pages import mask_files, mask_servers
from forge_agent.exchange.place import place
from forge_agent.exchange.request import Export, ExportRequest
from forge_agent.exchange.targets import TARGETS
from forge_agent.exchange.translate import translate
from forge_agent.safety.permissions.rules import parse_rule

WORKFLOW_EVENTS = ("pull-request", "schedule", "manual")


async def export_agent(
    agent: AgentFolder,
    to: str,
    root: str | Path | None = None,
    host: Host | None = None,
    *,
    on: tuple[str, ...] = (),
    task: str | None = None,
    cron: str | None = None,
) -> Export:
    """Export the agent to the target `to`, in the project at `root`: by default, the host's."""
    host = host or Host.at()
    if to in SHIPPERS:
        from forge_agent.agents.libraries import lock_libraries

        await lock_libraries(agent, host)
    return write_export(agent, to, user_path(root or host.project), host, on=on, task=task, cron=cron)


def write_export(
    agent: AgentFolder,
    to: str,
    root: Path,
    host: Host,
    *,
    on: tuple[str, ...] = (),
    task: str | None = None,
    cron: str | None = None,
) -> Export:
    """Write the export's files: all of them, or none."""
    if to not in EXPORTERS:
        raise UsageError(f"There is no target '{to}'. {suggestion(to, EXPORTERS)}")
    if (on or task or cron) and to != "github-action":
        raise UsageError("--on, --task and --cron go with --to github-action.")
    if unknown := [event for event in on if event not in WORKFLOW_EVENTS]:
        raise UsageError(f"--on takes {', '.join(WORKFLOW_EVENTS)}, not '{unknown[0]}'.")
    export = EXPORTERS[to](ExportRequest(agent, root := root.resolve(), host, on, task, cron))
    export.files = mask_files(export.files, export.notes)
    export.notes = list(dict.fromkeys(export.notes))
    try:
        export.written = place(root, f"{agent.name} to {to}", export.files, export.entries)
    except OSError as error:
        raise SmithyError(f"Nothing was written. {error.filename}: {error.strerror}.") from None
    return export


def _blueprint(request: ExportRequest) -> Export:
    agent, root = request.agent, request.root
    if agent.settings.crew:
        raise SmithyError(f"{agent.name} is a crew, which does not fit in one file. Copy its folder.")
    settings = {
        key: value for key, value in agent.settings.to_json().items() if key not in ("extends", "lift")
    }
    export = Export(shlex.join(["smithy", "run", os.path.relpath(root / f"{agent.name}.json")]))
    groups = (agent.tools, agent.subagents, agent.skills, agent.commands)
    parts = [part.name for group in groups for part in group]
    if parts:
        export.notes.append(f"A blueprint is one file, so it leaves out: {', '.join(parts)}.")
    gone = {name for member in agent.walk() for name in member.tool_names}
    gone -= {*COLLECTIONS["all"], *agent.builtin_tools}
    if rules := settings.get("permissions"):
        settings["permissions"] = {
            key: [rule for rule in rules[key] if parse_rule(rule).tool not in gone] for key in rules
        }
    for name in gone:
        settings.get("maxCalls", {}).pop(name, None)
        settings.get("sandbox", {}).get("tools", {}).pop(name, None)
    if "readOnly" in settings:
        settings["readOnly"] = [name for name in settings["readOnly"] if name not in gone]
    settings = mask_servers(settings, export.notes)
    blueprint = {"name": agent.name, "model": agent.settings.model, **settings}
    blueprint |= {"toolCollection": agent.settings.tool_collection, "systemPrompt": agent.instructions}
    export.files[f"{agent.name}.json"] = json_file(blueprint)
    return export


def _ship(module: str, request: ExportRequest) -> Export:
    """Call the function that a module of shipping/ is named for. They are slow to import."""
    export: Export = getattr(import_module(f"forge_agent.exchange.shipping.{module}"), module)(request)
    return export


# These run the agent on Smithy itself.
SHIPPERS = {"github-action": partial(_ship, "github_action"), "docker": partial(_ship, "docker")}
EXPORTERS: dict[str, Callable[[ExportRequest], Export]] = {
    **{name: partial(translate, target) for name, target in TARGETS.items()},
    "blueprint": _blueprint,
    **SHIPPERS,
}
