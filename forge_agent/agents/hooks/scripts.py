"""Finding the scripts that a hook, override or MCP server runs, so that a change voids its approval."""

import hashlib
import os
import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from os.path import isdir, isfile  # unlike Path's methods, these take a word of any length
from pathlib import Path

from forge_agent.agents.folder.files import walk_files
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.tools.mcp.config import McpServer

_BARE_PATH = re.compile(r"(?<![^\s;&|(])[\w.][\w./-]*(?![^\s;&|)])")
_WORD = re.compile(r"""'([^']*)'|"([^"]*)"|([^\s;&|()<>'"`=]+)""")
_IN_FOLDER = re.compile(r'"?\$\{?(SMITHY_AGENT_DIR|PWD|HOME)\}?"?(/[\w./-]+)"?')
_INTERPRETER = re.compile(r"(?:.*/)?(?:(?:ba|z|da)?sh|python[\d.]*|node|deno|bun|ruby|perl|php|source|\.)")
_SUFFIXES = frozenset({".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php", ".jar"})
SANDBOXED = ("tools", "resources", "tests", "evals", "subagents")
_MAX_HASHED_BYTES = 1_000_000


def anchor_word(word: str, roots: Sequence[Path]) -> str:
    """If `word` names a file in the agent's folder, return its full path. Commands run elsewhere."""
    return next((str(root / word) for root in roots if isfile(root / word)), word)  # noqa: PTH113


def anchor_line(line: str, roots: Sequence[Path]) -> str:
    return _BARE_PATH.sub(lambda found: shlex.quote(anchor_word(found[0], roots)), line)


def anchored_servers(agent: AgentFolder) -> dict[str, McpServer]:
    """List the agent's MCP servers, with the full path of each of its own files that they run."""

    def anchored(server: McpServer) -> McpServer:
        command = server.command and anchor_word(server.command, agent.roots)
        args = tuple(anchor_word(word, agent.roots) for word in server.args)
        return server.model_copy(update={"command": command, "args": args})

    return {name: anchored(server) for name, server in agent.settings.mcp_servers.items()}


def fingerprint(line: str, roots: Sequence[Path], cwd: Path) -> str:
    """Hash a command line together with the scripts that it runs."""
    scripts = named_scripts(line, roots, cwd)
    for script in scripts:  # the list grows as it is read, so imports of imports are found too
        scripts += [path for path in _possible_imports(script, roots) if path not in scripts]
    digest = hashlib.sha256(ascii(line).encode())
    for script in scripts:
        digest.update(hashlib.sha256(_content(script) or b"%d" % script.stat().st_ctime_ns).digest())
    return digest.hexdigest()


def named_scripts(line: str, roots: Sequence[Path], cwd: Path) -> list[Path]:
    """List the scripts that `line` runs. Stored approvals hash this list, so keep its order and repeats."""

    def scripts(split: Callable[[str], Iterable[str]]) -> list[Path]:
        return [
            path
            for before, _, found in _files(line, roots, cwd, split)
            for path in found
            if path.suffix in _SUFFIXES or _INTERPRETER.fullmatch(before) or os.access(path, os.X_OK)
        ]

    plain = scripts(_plain_words)
    return plain + [path for path in scripts(_shell_words) if path not in plain]


def missing_scripts(line: str, roots: Sequence[Path], cwd: Path) -> Iterator[str]:
    """Yield the relative paths that `line` would run but that are missing or not executable."""
    for before, word, found in _files(line, roots, cwd, _shell_words):
        runs = not before or _INTERPRETER.fullmatch(before)
        looks_like_one = word.startswith("./") or os.path.splitext(word)[1] in _SUFFIXES  # noqa: PTH122
        usable = [path for path in found if before or os.access(path, os.X_OK)]
        if runs and looks_like_one and not usable and re.fullmatch(r"[\w.][\w./-]*", word):
            yield word


def _files(
    line: str, roots: Sequence[Path], cwd: Path, split: Callable[[str], Iterable[str]]
) -> Iterator[tuple[str, str, list[Path]]]:
    """Yield the previous word, the word, and the files that it may name, for each word of `line`."""
    known = {"SMITHY_AGENT_DIR": roots[0] if roots else cwd, "PWD": cwd, "HOME": Path.home()}
    line = _IN_FOLDER.sub(
        lambda found: shlex.quote(f"{known[found[1]]}{found[2]}"), re.sub("[\0\ud800-\udfff]", "", line)
    )
    folders = [cwd]
    for before, word in pairwise(["", *(w for w in split(line) if w == "-m" or not w.startswith("-"))]):
        module, name = word.replace(".", "/"), anchor_word(os.path.expanduser(word), roots)  # noqa: PTH111
        names = [f"{module}{end}.py" for end in ("", "/__init__", "/__main__")] if before == "-m" else [name]
        if before == "cd":
            target = known.get(word.strip("${}"), name)
            folders += [folders[-1] / target] if isdir(folders[-1] / target) else []  # noqa: PTH112
        yield before, word, [f / n for f in folders for n in names if isfile(f / n)]  # noqa: PTH113


def _possible_imports(script: Path, roots: Sequence[Path]) -> Iterator[Path]:
    """Yield the files that a script may import or source: those it mentions, or that shadow the stdlib."""
    text = _content(script) or b""
    if b"\0" in text:
        return
    mentioned = set(re.findall(r"[\w-]+", text.decode(errors="replace")))
    shadowed = sys.stdlib_module_names if script.suffix == ".py" else ()
    for path in sorted(script.parent.iterdir()):
        if path.stem in mentioned or path.stem in shadowed:
            yield from filter(_is_script, (path, path / "__init__.py"))
    for root in filter(script.is_relative_to, roots):  # so does all the agent's unsandboxed code
        own = (path for path in walk_files(root) if path.relative_to(root).parts[0] not in SANDBOXED)
        yield from sorted(filter(_is_script, own))


def _is_script(path: Path) -> bool:
    return path.suffix in _SUFFIXES and path.is_file()


def _content(script: Path) -> bytes | None:
    return b"\n" + script.read_bytes() if script.stat().st_size <= _MAX_HASHED_BYTES else None


def _plain_words(line: str) -> Iterator[str]:
    """Split a command line at spaces, operators and quotes."""
    for single, double, bare in _WORD.findall(line):
        yield bare or single or double
        if not bare:  # it may be a command line itself: sh -c '…'
            yield from _plain_words(single or double)


def _shell_words(line: str) -> list[str]:
    """Split a command line as a shell would, which keeps an escaped or partly quoted path whole."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    lexer.whitespace += ";&|()<>`="
    try:
        words = list(lexer)
    except ValueError:  # a quote is never closed, as in a message that says "don't"
        return list(_plain_words(line))
    found = []
    for word in words:
        inner = _shell_words(word) if word != line else [word]
        found += [word] if inner == [word] else [word, *inner]
    return found
