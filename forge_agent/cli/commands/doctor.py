"""`smithy doctor`: what is set up on this machine, and what to do about the rest."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import aclosing
from dataclasses import asdict, dataclass, replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, get_args

from forge_agent.agents.extensions import load_extensions
from forge_agent.agents.host import check_config
from forge_agent.agents.models import HARNESSES
from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.core.config import Config, Tier, load_config
from forge_agent.core.errors import SmithyError
from forge_agent.core.extras import install_command
from forge_agent.core.paths import find_project, smithy_home
from forge_agent.gateway.catalog import describe_access, resolve, suggest_model
from forge_agent.safety.sandbox.sandbox import Sandbox, describe_sandbox

_PROGRAMS = (
    ("git", "finds the project's root", "Install it with your package manager."),
    ("rg", "makes grep faster", "Install ripgrep with your package manager."),
    ("claude", "runs the claude-code harness", "Run: npm install -g @anthropic-ai/claude-code"),
    ("codex", "runs the codex harness", "Run: npm install -g @openai/codex"),
    ("llama-server", "runs local models", "Install llama.cpp."),
)
_EXTRAS = (
    ("openai", "openai", "OpenAI-compatible providers"),
    ("otel", "opentelemetry.sdk", "tracing"),
    ("work", "dbos", "batches and crews"),
)
_MARKS = {"ok": console.green("✓ "), "absent": console.yellow("- "), "wrong": console.red("✗ ")}


@dataclass(frozen=True)
class Diagnosis:
    name: str
    status: Literal["ok", "absent", "wrong"]  # Smithy works without what is absent
    detail: str
    remedy: str | None = None


async def main(flags: Flags) -> Outcome:
    profile = flags.value("config-profile")
    steps: dict[str, Callable[[], Iterator[Diagnosis]]] = {
        "project": _project,
        "state": _state,
        "config": partial(_config, profile),
        "sandbox": _sandbox,
        "helpers": _helpers,
    }
    checks = [check for name, step in steps.items() for check in _attempt(name, step())]
    if flags.switch("online") and not any(c.name == "config" and c.status == "wrong" for c in checks):
        checks = await _try_models(checks, load_config(_find_project(), profile)[0])
    ok = all(check.status != "wrong" for check in checks)
    return Outcome(ok, {"checks": [asdict(check) for check in checks]}, partial(_show, checks))


def _attempt(name: str, checks: Iterator[Diagnosis]) -> Iterator[Diagnosis]:
    try:
        yield from checks
    except SmithyError as error:
        yield Diagnosis(name, "wrong", str(error))


def _project() -> Iterator[Diagnosis]:
    try:
        yield Diagnosis("project", "ok", str(find_project()))
    except SmithyError as error:
        yield Diagnosis("project", "absent", str(error))


def _state() -> Iterator[Diagnosis]:
    home = smithy_home()
    nearest = next(folder for folder in (home, *home.parents) if folder.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        yield Diagnosis("state", "ok", str(home))
    else:
        yield Diagnosis(
            "state", "wrong", f"{home} cannot be written.", "Set SMITHY_HOME to a folder of yours."
        )


def _find_project() -> Path | None:
    try:
        return find_project()
    except SmithyError:
        return None


def _config(profile: str | None) -> Iterator[Diagnosis]:
    project = _find_project()
    config, theirs = load_config(project, profile)
    check_config(config, theirs)
    load_extensions(config.extensions)
    files = (smithy_home() / "config.toml", *([project / ".smithy" / "config.toml"] if project else []))
    yield Diagnosis("config", "ok", "\n".join(str(file) for file in files if file.exists()) or "the defaults")
    if theirs.ignored:
        ignored = f"A project may not set {', '.join(theirs.ignored)}."
        yield Diagnosis("config", "absent", ignored, f"Move them to {files[0]}.")
    for name, model in _models(config).items():
        yield from _attempt(name, _model(name, model, config))


def _models(config: Config) -> dict[str, str]:
    return {tier: tier for tier in get_args(Tier)} | ({"builder": config.builder} if config.builder else {})


def _model(name: str, model: str, config: Config) -> Iterator[Diagnosis]:
    if model in HARNESSES:
        yield Diagnosis(name, "ok", f"the {model} harness")
        return
    access = describe_access(model, config)
    credential = f"credential from {access.credential}" if access.credential else "no credential"
    detail = f"{resolve(model, config).id} at {access.endpoint}, {credential}"
    other = access.remedy and name == "balanced" and suggest_model(config, "smithy chat --builder")
    remedy = f"{access.remedy}\n{other}" if other else access.remedy
    yield Diagnosis(name, "absent" if remedy else "ok", detail, remedy)


async def _try_models(checks: list[Diagnosis], config: Config) -> list[Diagnosis]:
    """Call each model that is set up, once however many tiers name it, and add the outcome to its check."""
    from forge_agent.agents.harness.model import open_model
    from forge_agent.gateway.probe import probe

    models = _models(config)
    ready = {
        check.name: models[check.name] for check in checks if check.name in models and check.status == "ok"
    }
    if not ready:
        return [*checks, Diagnosis("online", "wrong", "No model is set up, so none was called.")]
    async with aclosing(open_model(config)) as model:
        served = {name: model.served_by(each) or each for name, each in ready.items()}
        failures = {}
        for each in dict.fromkeys(served.values()):
            try:
                await probe(model, each)
            except SmithyError as error:
                failures[each] = str(error)

    def with_outcome(check: Diagnosis) -> Diagnosis:
        failure = failures.get(served[check.name])
        detail = f"{check.detail}\n{failure or 'It answered, and called a tool.'}"
        return replace(check, status="wrong" if failure else "ok", detail=detail)

    return [with_outcome(check) if check.name in ready else check for check in checks]


def _sandbox() -> Iterator[Diagnosis]:
    detail = "\n".join(describe_sandbox()).removeprefix("Sandbox: ")
    yield Diagnosis("sandbox", "ok" if Sandbox(smithy_home()).backend else "absent", detail)


def _helpers() -> Iterator[Diagnosis]:
    for program, use, remedy in _PROGRAMS:
        path = shutil.which(program)
        yield (
            Diagnosis(program, "ok", path)
            if path
            else Diagnosis(program, "absent", f"Optional: {use}.", remedy)
        )
    for extra, module, use in _EXTRAS:
        if find_spec(module.partition(".")[0]) and find_spec(module):
            yield Diagnosis(f"[{extra}]", "ok", use)
        else:
            yield Diagnosis(f"[{extra}]", "absent", f"Optional: {use}.", f"Run: {install_command(extra)}")


def _show(checks: list[Diagnosis]) -> None:
    width = max(len(check.name) for check in checks) + 2
    margin = "\n" + " " * (width + 2)
    for check in checks:
        remedy = console.cyan(margin + check.remedy.replace("\n", margin)) if check.remedy else ""
        console.out(
            _MARKS[check.status], check.name.ljust(width), console.wrap(check.detail, width + 2), remedy
        )
