"""Describing a module, data file, OpenAPI file, database or server, a few kilobytes at a time."""

import asyncio
import json
import os
import re
import shutil
from pathlib import Path
from typing import Any

from forge_agent.builder.inspect.live import LIVE, Require, describe_live
from forge_agent.builder.inspect.openapi import describe_api, is_api
from forge_agent.core.errors import Denied, Paused, SmithyError, ToolError
from forge_agent.core.paths import private_folders
from forge_agent.core.redaction import without_secrets
from forge_agent.core.text import clip, printable, read_text
from forge_agent.core.yaml_format import load_yaml
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.safety.sensitive import is_secret_file
from forge_agent.tools.documents.converter import Converter, content
from forge_agent.tools.files import holds_document
from forge_agent.tools.isolated import call_isolated
from forge_agent.tools.python.scripts import prepare_script, without_grants
from forge_agent.tools.tables.names import SQLITE, WORKBOOKS
from forge_agent.tools.tables.tool import MAX_SECONDS, with_journals

ROOM = 8_000  # characters in a page
IMPORT_SECONDS = 30
MAX_SPEC_CHARS = 100_000_000
MAX_TEXT_CHARS = 5_000_000

_TARGET = re.compile(r"(.*?)( +full)?(?: +page=(\d+))?", re.DOTALL)
_MODULE = re.compile(r"(?!\d)\w+(\.\w+)*(:[\w.]*)?")
_API = re.compile(r"""(^|[{,]\s*)["']?(openapi|swagger)["']?\s*:\s*["']?\d""", re.MULTILINE)
_DATA = re.compile(r"(?i).*\.(csv|tsv|psv|jsonl|ndjson|parquet|pq)(\.gz)?")
_MODULE_SCRIPT = Path(__file__).with_name("_module.py")
_NO_MODULE = 3  # the exit status of _module.py
_FORMS = 'Name a module ("pkg.mod:Class"), a file in the project, a URL or "$DATABASE_URL".'


async def inspect_target(
    target: str, sandbox: Sandbox, permissions: Permissions | None = None, require: Require | None = None
) -> str:
    """Describe `target`. Project files obey the `read` rules, and `require` approves any network use."""
    sandbox, parts = without_grants(sandbox), _TARGET.fullmatch(target.strip())
    assert parts
    target, full = parts[1].strip("\"'"), bool(parts[2])
    try:
        if live := LIVE.fullmatch(target):
            _require_sandbox(sandbox)
            text = await describe_live(live, sandbox, require, ROOM, full=full)
        else:
            text = await _describe(target, sandbox, permissions or Permissions(sandbox.project), full)
    except (Denied, Paused):
        raise
    except (SmithyError, OSError, ValueError) as error:
        raise ToolError(clip(_tidy(str(error), sandbox.project), ROOM)) from None
    return _page(_tidy(text, sandbox.project), int(parts[3] or 1))


async def _describe(target: str, sandbox: Sandbox, permissions: Permissions, full: bool) -> str:
    project = sandbox.project
    if (file := project / re.split(r"[#?]", target)[0]).is_file():
        _require_showable(file, project)
        return await _describe_file(
            await permissions.require_path("read", file), target, sandbox, permissions, full
        )
    target = _as_module(target)
    if _MODULE.fullmatch(target):
        _require_sandbox(sandbox)
        if source := _source_of(target.partition(":")[0], project):
            await permissions.require_path("read", source)
        if text := await _describe_module(target, sandbox):
            return text
    if shutil.which(target.partition(" ")[0]):
        raise ToolError(f"That is a program. Use bash: {target.removesuffix(' --help')} --help")
    raise ToolError(f"There is no file or module '{target}'. {_FORMS}")


def _require_sandbox(sandbox: Sandbox) -> None:
    if sandbox.needs_approval:
        raise ToolError("There is no sandbox here, so only files can be inspected. --no-sandbox lifts this.")


def _as_module(target: str) -> str:
    """Turn `src/shop/stock.py:Stock` into `shop.stock:Stock`."""
    found = re.fullmatch(r"(?:\./)?(?:src/)?([\w/]+)\.py(:[\w.]*)", target)
    return found[1].replace("/", ".") + found[2] if found else target


def _source_of(module: str, project: Path) -> Path | None:
    """Find the project's file for a dotted name, which may end in a class or function."""
    name = Path(module.replace(".", "/"))
    files = (f"{start}{end}" for start in (name, *name.parents[:-1]) for end in (".py", "/__init__.py"))
    paths = (folder / file for file in files for folder in (project, project / "src"))
    return next(filter(Path.is_file, paths), None)


def _require_showable(path: Path, project: Path) -> None:
    real, root = path.resolve(), project.resolve()
    if not real.is_relative_to(root):
        raise ToolError(f"{path} is outside the project.")
    private = any(map(real.is_relative_to, private_folders(root)))
    if private or is_secret_file(path) or is_secret_file(real) or ".git" in real.relative_to(root).parts:
        raise ToolError(f"{path} may hold secrets, so it is not shown.")


async def _describe_file(
    path: Path, target: str, sandbox: Sandbox, permissions: Permissions, full: bool
) -> str:
    async def as_table() -> str:
        request, files = {"path": path, "name": target}, with_journals([path])
        return await call_isolated(
            "forge_agent.builder.inspect.data:describe", request, sandbox, files, MAX_SECONDS
        )

    def load_beside(name: str) -> Any:
        if "://" in name:
            raise ToolError("it is a URL.")
        _require_showable(other := path.parent / name, sandbox.project)
        if not permissions.may_read(other):
            raise ToolError("a rule closes that file.")
        return _parse(read_text(other, MAX_SPEC_CHARS), other)

    suffix = path.suffix.lower()
    with path.open("rb") as file:
        if _DATA.fullmatch(path.name) or suffix in WORKBOOKS or os.pread(file.fileno(), 16, 0) == SQLITE:
            return await as_table()
        if holds_document(path, file):
            async with Converter(no_sandbox=sandbox.disabled) as converter:
                lines = await converter.lines(content(file))
            return "\n".join(f"{line.place}: {line.text}".removeprefix(": ") for line in lines)
    if suffix in (".json", ".yaml", ".yml") and path.stat().st_size <= MAX_SPEC_CHARS:
        text = read_text(path, MAX_SPEC_CHARS)
        if _API.search(text) and is_api(document := await asyncio.to_thread(_parse, text, path)):
            part = target.partition("#")[2]
            return await asyncio.to_thread(describe_api, document, part, ROOM, load_beside, full=full)
    if suffix == ".json" and path.stat().st_size > ROOM and not full:
        return f"{await as_table()}\n[For the file's text, end the target with the word full.]"
    return read_text(path, MAX_TEXT_CHARS) or "The file is empty."


def _parse(text: str, path: Path) -> Any:
    """Parse a spec, which may be far larger than Smithy's own files are allowed to be."""
    return json.loads(text) if path.suffix.lower() == ".json" else load_yaml(text, path)


async def _describe_module(target: str, sandbox: Sandbox) -> str | None:
    script = await prepare_script(_MODULE_SCRIPT, sandbox)
    done = await script.sandbox.run(
        script.argv, stdin=f"{ROOM} {target}", timeout=IMPORT_SECONDS, limit=MAX_TEXT_CHARS
    )
    if done.code == _NO_MODULE:
        return None
    if done.code or not done.stdout:
        reason = done.stdout or "importing it ended the process, or took too long"
        raise ToolError(f"Cannot inspect {target}: {reason}")
    return done.stdout


def _tidy(text: str, project: Path) -> str:
    """Make text safe to send, and the same on every machine and run."""
    text = text.replace(f"{project}{os.sep}", "").replace(str(project), ".")
    text = re.sub(r"(?<![\w.])/[^\s'\"]*/(?:site|dist)-packages/| at 0x[0-9a-f]+", "", text)
    text = text.replace(f"{Path.home()}{os.sep}", "~/")
    return printable(without_secrets(text)).strip()


def _page(text: str, number: int) -> str:
    """Cut one page from `text`, at the end of a line or a word where there is one near."""
    pages, start = [], 0
    while len(text) - start > ROOM:
        ends = (text.rfind(gap, start + ROOM * 3 // 4, start + ROOM) + 1 for gap in "\n ")
        end = next(filter(None, ends), start + ROOM)
        pages.append(text[start:end].rstrip("\n"))
        start = end
    pages.append(text[start:])
    if not 1 <= number <= len(pages):
        raise ToolError(f"The last page is {len(pages)}.")
    more = f"\n[Page {number} of {len(pages)}. For more, end the target with page={number + 1}]"
    return pages[number - 1] + (more if number < len(pages) else "")
