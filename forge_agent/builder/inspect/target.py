"""The real surface of a program, module, script, data file or OpenAPI file, in a few kilobytes."""

import os
import re
import shlex
from pathlib import Path

from forge_agent.builder.inspect.data import describe_data
from forge_agent.builder.inspect.openapi import describe_api
from forge_agent.builder.inspect.program import describe_program, find_program, missing_program
from forge_agent.core.documents import parse
from forge_agent.core.errors import Denied, Paused, SmithyError, ToolError
from forge_agent.core.paths import private_folders
from forge_agent.core.redaction import without_secrets
from forge_agent.core.text import clip, printable, read_text
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.safety.sensitive import is_secret_file
from forge_agent.tools.python.scripts import prepare_script, without_grants

ROOM = 8_000  # characters
IMPORT_SECONDS = 30

_MODULE = re.compile(r"(?!\d)\w+(\.\w+)*(:[\w.]*)?")
_API = re.compile(r"""(^|[{,]\s*)["']?(openapi|swagger)["']?\s*:\s*["']?\d""", re.MULTILINE)
_SURFACE = Path(__file__).with_name("_module.py")
_NO_MODULE = 3  # the exit status of _module.py
_FORMS = 'Name a program ("gh pr list"), a module ("pkg.mod:Class"), or a file in the project.'


async def inspect_target(target: str, sandbox: Sandbox, permissions: Permissions | None = None) -> str:
    """The rules for `read` hold for whatever it shows of the project."""
    sandbox = without_grants(sandbox)
    try:
        text = await _describe(target.strip(), sandbox, permissions or Permissions(sandbox.project))
    except (Denied, Paused):
        raise
    except (SmithyError, OSError, ValueError) as error:
        raise ToolError(_tidy(str(error), sandbox.project)) from None
    return _tidy(text, sandbox.project)


async def _describe(target: str, sandbox: Sandbox, permissions: Permissions) -> str:
    project = sandbox.project
    file, _, part = target.partition("#")
    if (project / file).is_file():
        _require_showable(project / file, project)
        return _describe_file(await permissions.require_path("read", project / file), part)
    if sandbox.needs_approval:
        raise ToolError("There is no sandbox here, so only files can be inspected. --no-sandbox lifts this.")
    target = _as_module(target)
    words = [word for word in shlex.split(target) if word not in ("--help", "-h")]
    if not words:
        raise ToolError(_FORMS)
    program = find_program(words[0], project)
    if _MODULE.fullmatch(target) and (not program or _source_of(target, project)):
        if source := _source_of(target.partition(":")[0], project):
            await permissions.require_path("read", source)
        if text := await _describe_module(target, sandbox):
            return text
        if not target.isidentifier():
            raise ToolError(f"There is no file, module or program '{target}'. {_FORMS}")
    if not program:
        raise ToolError(missing_program(words[0], project))
    return await describe_program(program, words, sandbox, ROOM)


def _as_module(target: str) -> str:
    """`src/shop/stock.py:Stock` as `shop.stock:Stock`."""
    found = re.fullmatch(r"(?:\./)?(?:src/)?([\w/]+)\.py(:[\w.]*)", target)
    return found[1].replace("/", ".") + found[2] if found else target


def _source_of(module: str, project: Path) -> Path | None:
    """The project's file for a dotted name, which may go on to a class."""
    name = Path(module.replace(".", "/"))
    files = (f"{start}{end}" for start in (name, *name.parents[:-1]) for end in (".py", "/__init__.py"))
    paths = (folder / file for file in files for folder in (project, project / "src"))
    return next(filter(Path.is_file, paths), None)


def _require_showable(path: Path, project: Path) -> None:
    real, root = path.resolve(), project.resolve()
    if not real.is_relative_to(root):
        raise ToolError(f"{path} is outside the project. To see a program's help, add --help.")
    private = any(map(real.is_relative_to, private_folders(root)))
    if private or is_secret_file(path) or is_secret_file(real) or ".git" in real.relative_to(root).parts:
        raise ToolError(f"{path} may hold secrets, so it is not shown.")


def _describe_file(path: Path, part: str) -> str:
    if described := describe_data(path):
        return described
    text = read_text(path)
    if path.suffix.lower() in (".json", ".yaml", ".yml") and _API.search(text):
        document = parse(text, path)
        if isinstance(document, dict) and isinstance(document.get("paths"), dict):
            return describe_api(document, part, ROOM)
    return text or "The file is empty."


async def _describe_module(target: str, sandbox: Sandbox) -> str | None:
    script = await prepare_script(_SURFACE, sandbox)
    done = await script.sandbox.run(script.argv, stdin=f"{ROOM} {target}", timeout=IMPORT_SECONDS)
    if done.code == _NO_MODULE:
        return None
    if done.code or not done.stdout:
        reason = done.stdout or "importing it ended the process, or took too long"
        raise ToolError(f"Cannot inspect {target}: {reason}")
    return done.stdout


def _tidy(text: str, project: Path) -> str:
    """Safe to send, and the same on every machine and run."""
    text = text.replace(f"{project}{os.sep}", "").replace(str(project), ".")
    text = re.sub(r"(?<![\w.])/[^\s'\"]*/(?:site|dist)-packages/| at 0x[0-9a-f]+", "", text)
    text = text.replace(f"{Path.home()}{os.sep}", "~/")
    return clip(printable(without_secrets(text)).strip(), ROOM)
