"""What an agent needs on another machine: Smithy, its config, its grants and its variables."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import tomlkit

from forge_agent.agents.folder.files import Files, shareable_files
from forge_agent.agents.folder.load import SETTINGS, AgentFolder
from forge_agent.agents.grants import GrantsPending, list_grants, pending_grants
from forge_agent.agents.host import Host
from forge_agent.agents.models import HARNESSES
from forge_agent.core.documents import json_file, parse, read_source
from forge_agent.core.errors import SmithyError
from forge_agent.exchange.pages import mask_servers
from forge_agent.exchange.shipping.wheel import build_wheel, installed_versions
from forge_agent.gateway.catalog import resolve
from forge_agent.gateway.providers import ProviderSpec, find_provider
from forge_agent.tools.python.lock import LOCK

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"  # the pinned libraries are known to work on it
_SET_EVERYWHERE = ("HOME", "PATH", "PWD", "TMPDIR", "USER", "SMITHY_USER", "SMITHY_USER_FOLDER")


@dataclass(frozen=True)
class Bundle:
    files: Files  # Smithy's wheel, constraints.txt and config.toml
    requirement: str  # the wheel's name with the extras to install
    grants: list[str]
    variables: list[str]
    programs: list[str]
    notes: list[str]


def make_bundle(agent: AgentFolder, host: Host, extras: tuple[str, ...] = ()) -> Bundle:
    """Gather the bundle. The export will approve the agent's grants there, so they must be approved here."""
    if pending := pending_grants(agent, host):
        raise GrantsPending(agent.name, pending)
    providers = _providers(agent, host)
    wanted = {*extras, *(provider.extra[1] for provider in providers if provider.extra)}
    wanted |= {"work"} if agent.settings.crew else set()
    (name, wheel), versions = build_wheel(), installed_versions(wanted)
    pins = "".join(f"{library}=={version}\n" for library, version in versions.items() if version)
    notes = list(_differences(agent, host, providers))
    if missing := [library for library, version in versions.items() if not version]:
        notes.append(f"Not pinned, as they are not installed here: {', '.join(missing)}.")
    keys = [provider.credentials[0] for provider in providers if provider.credentials]
    variables = dict.fromkeys([*keys, *_variables(agent)])
    return Bundle(
        {name: wheel, "constraints.txt": pins.encode(), "config.toml": _config(host, providers).encode()},
        f"{name}[{','.join(sorted(wanted))}]" if wanted else name,
        list(dict.fromkeys(grant.flag for grant in list_grants(agent, host))),
        [name for name in variables if name not in _SET_EVERYWHERE],
        list(dict.fromkeys(_programs(agent))),
        notes,
    )


def copy_agent(agent: AgentFolder, folder: str, notes: list[str]) -> tuple[Files, str]:
    """Copy the agent and all that it extends into `folder`. Return the files, and the copy's path."""
    sources = _sources(agent)
    top = Path(os.path.commonpath([source.parent for source in sources]))
    files: Files = {}
    for source in sources:
        place = f"{folder}/{source.relative_to(top)}"
        if source.is_dir():  # recordings can hold real data, and a run needs none
            found = shareable_files(source).items()
            files |= {f"{place}/{name}": data for name, data in found if not name.startswith("evals/")}
        if (file := _settings_file(source)).is_file():
            settings = parse(read_source(file), file)
            files[f"{folder}/{file.relative_to(top)}"] = json_file(mask_servers(settings, notes))
    return files, f"{folder}/{agent.path.relative_to(top)}"


def is_inside(agent: AgentFolder, root: Path) -> bool:
    return all(source.is_relative_to(root) for source in _sources(agent))


def _sources(agent: AgentFolder) -> list[Path]:
    """List the folders and blueprint files that the agent is read from."""
    sources = list(dict.fromkeys(member.path for member in agent.walk()))
    for source in sources:  # the list grows
        file = _settings_file(source)
        if base := file.is_file() and parse(read_source(file), file).get("extends"):
            if base.startswith(("/", "~")):
                raise SmithyError(f"{file} extends {base}, which only this machine has. Use a relative path.")
            sources += {(file.parent / base).resolve()} - {*sources}
    return sources


def _settings_file(source: Path) -> Path:
    return source if source.is_file() else source / SETTINGS


def _providers(agent: AgentFolder, host: Host) -> list[ProviderSpec]:
    models = [m for member in agent.walk() for m in (member.settings.runs_on, *member.settings.fallbacks)]
    if harness := next((model for model in models if model in HARNESSES), None):
        raise SmithyError(f"{agent.name} runs on your {harness} login, which cannot ship. Give it a model.")
    names = dict.fromkeys(resolve(model, host.config).provider for model in models)
    return [find_provider(name, host.config) for name in names]


def _config(host: Host, providers: list[ProviderSpec]) -> str:
    """Write the parts of the config that choose the agent's model or limit it. None of them widens it."""
    mine = host.config.model_dump(mode="json", exclude_defaults=True)
    used = {p.name: entry for p in providers if (entry := mine.get("providers", {}).get(p.name))}
    rules = host.config.permissions + host.project_config.permissions
    guards = {action: list(listed) for action, listed in (("ask", rules.ask), ("deny", rules.deny)) if listed}
    config = {"models": mine.get("models"), "providers": used, "permissions": guards}
    return "# Smithy's config for this agent.\n" + tomlkit.dumps({k: v for k, v in config.items() if v})


def _variables(agent: AgentFolder) -> Iterator[str]:
    for settings in (member.settings for member in agent.walk()):
        yield from settings.requires.env
        for grants in settings.sandbox.all_grants:
            yield from grants.env
            hosts = grants.network if isinstance(grants.network, tuple) else ()
            yield from (host.strip("${}") for host in hosts if host.startswith("$"))
        for server in settings.mcp_servers.values():
            yield from server.variables


def _programs(agent: AgentFolder) -> Iterator[str]:
    for settings in (member.settings for member in agent.walk()):
        commands = (server.command for server in settings.mcp_servers.values() if server.command)
        yield from (name for name in (*settings.requires.programs, *commands) if "/" not in name)


def _differences(agent: AgentFolder, host: Host, providers: list[ProviderSpec]) -> Iterator[str]:
    for provider in providers:
        if provider.starter or any(name in provider.url for name in ("127.0.0.1", "localhost")):
            yield f"Its {provider.name} model runs on this machine. You must provide one there."
        elif any(blank in provider.url for blank in ("REGION", "RESOURCE")):
            yield f"Add the variables that tell {provider.name} your region, project or resource."
    for member in agent.walk():
        if member.dependencies and not any((root / LOCK).is_file() for root in member.roots):
            yield f"The libraries of {member.name} are not locked, so it will get their newest versions."
    mine = {"allow rules": host.config.permissions.allow, "hooks": host.config.hooks}
    if kept := [name for name, given in (mine | {"extensions": host.config.extensions}).items() if given]:
        yield f"These parts of your config.toml stay here: {', '.join(kept)}."
    paths = (grant.subject for grant in list_grants(agent, host) if grant.kind in ("read", "write"))
    if outside := [path for path in paths if path.startswith(("/", "~"))]:
        yield f"It is granted paths that the other machine may lack: {', '.join(outside)}."
