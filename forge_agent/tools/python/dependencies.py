"""An agent's libraries: locked in its folder, and installed once for all the agents that have that lock."""

import asyncio
import fcntl
import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.core.errors import ToolError
from forge_agent.core.findings import Invalid
from forge_agent.core.paths import smithy_home
from forge_agent.core.text import clip, write_file
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.libraries import Libraries
from forge_agent.tools.python.installer import InstallFailed, uv_pip
from forge_agent.tools.python.lock import LOCK, Lock, Version, read_lock, read_pins
from forge_agent.tools.python.signature import requirement_fault

_IDENTIFY = "import sys, sysconfig; print('%d.%d' % sys.version_info[:2], sysconfig.get_config_var('SOABI'))"


async def install(libraries: Libraries, sandbox: Sandbox, python: Path) -> Path:
    """Return the folder that holds `libraries`, built for `python`."""
    version, abi = await _interpreter(sandbox, python)
    with _explaining(libraries, version):
        lock = await _current_lock(libraries, version)
        key = _digest(abi, version, sorted(lock.pinned(libraries.requirements)), lock.pins)
        folder = smithy_home() / "dependencies" / key
        if not folder.is_dir():
            async with _one_at_a_time(folder, libraries):
                if not folder.is_dir():
                    await _install(libraries, lock, version, folder)
    return folder


async def write_lock(libraries: Libraries, sandbox: Sandbox, python: Path) -> None:
    """Bring the lock up to date, and install nothing."""
    version, _ = await _interpreter(sandbox, python)
    with _explaining(libraries, version):
        await _current_lock(libraries, version)


def chosen_locks() -> list[Lock]:
    """Read the last lock that was made for each set of requirements."""
    return [read_lock(path) for path in (smithy_home() / "dependencies").glob("*.lock")]


@contextmanager
def _explaining(libraries: Libraries, python: Version) -> Iterator[None]:
    try:
        yield
    except Invalid as error:
        raise ToolError(str(error)) from None
    except InstallFailed as error:
        if error.lacks_index:
            cause = "the package index is out of reach. Nothing is lost: try again once it can be reached."
            libraries.notify(f"Could not install {libraries.names}: {cause}")
        elif "hash" in str(error).lower():
            cause = f"{LOCK} does not match the packages. If you trust the index, delete it to lock afresh."
        else:
            cause = f"each must be on the package index, with a wheel for Python {_dotted(python)}."
        raise ToolError(f"Could not install {libraries.names}: {cause}\n{error}") from None


async def _current_lock(libraries: Libraries, python: Version) -> Lock:
    """Read the agent's lock, or make one that keeps as many of its versions as it can."""
    if fault := next(filter(None, map(requirement_fault, libraries.requirements)), None):
        raise ToolError(fault)
    paths = (path for path in (libraries.lock, *libraries.inherited_locks) if path and os.path.lexists(path))
    old = next(map(read_lock, paths), Lock())
    if old.suits(libraries.requirements, python):
        return old
    # The last lock made for these requirements serves where the agent cannot keep one, or no index answers.
    last = smithy_home() / "dependencies" / f"{_digest(libraries.requirements, python)}.lock"
    if last.exists() and not libraries.lock:
        return read_lock(last)
    libraries.notify(f"Choosing versions of {libraries.names}…")
    try:
        lock = await _resolve(libraries.requirements, python, old)
        write_file(last, str(lock))
    except InstallFailed as error:
        if old.pins or not (error.lacks_index and last.exists()):
            raise
        lock = read_lock(last)
    if libraries.lock:
        try:
            write_file(libraries.lock, str(lock))
        except OSError as error:
            libraries.notify(
                f"The versions are not locked, as {libraries.lock} cannot be written: {error.strerror}."
            )
    return lock


async def _resolve(requirements: tuple[str, ...], python: Version, old: Lock) -> Lock:
    """Choose versions for every platform, and for this Python and later ones."""
    with TemporaryDirectory() as scratch:
        wanted, pins = Path(scratch, "wanted.in"), Path(scratch, LOCK)
        wanted.write_text("\n".join(requirements))
        pins.write_text(str(old))
        options = ["--universal", "--generate-hashes", "--python-version", _dotted(python)]
        await uv_pip("compile", [*options, "--output-file", str(pins), str(wanted)])
        chosen = "\n".join(line for line in pins.read_text().splitlines() if not line.startswith("-"))
        return Lock(requirements, python, read_pins(chosen, pins))  # without any index that uv has named


async def _install(libraries: Libraries, lock: Lock, python: Version, folder: Path) -> None:
    """Install beside `folder`, then rename, so that it is never seen half full.

    The lock only constrains. A package that was added to it is not installed, since nothing requires it.
    """
    libraries.notify(f"Installing {libraries.names}. This happens once…")
    began = time.monotonic()
    for abandoned in folder.parent.glob(f"{folder.name}.partial-*"):  # by a run that was killed
        shutil.rmtree(abandoned, ignore_errors=True)
    with TemporaryDirectory(
        prefix=f"{folder.name}.partial-", dir=folder.parent, ignore_cleanup_errors=True
    ) as scratch:
        target, pins = Path(scratch, "packages"), Path(scratch, LOCK)
        target.mkdir()
        pins.write_text(str(lock))
        options = ["--require-hashes", "--constraints", pins.as_uri(), "--python-version", _dotted(python)]
        if (
            python == sys.version_info[:2]
        ):  # the sandbox cannot write bytecode, and would compile at each start
            options.append("--compile-bytecode")
        options += ["--target", str(target), "--", *lock.pinned(libraries.requirements)]
        try:
            await uv_pip("install", ["--offline", *options])  # uv's cache may hold them all
        except InstallFailed:
            await uv_pip("install", options)
        target.rename(folder)
    libraries.notify(f"Installed {libraries.names} in {time.monotonic() - began:.0f} s.")


@asynccontextmanager
async def _one_at_a_time(folder: Path, libraries: Libraries) -> AsyncIterator[None]:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".busy").open("w") as file:
        if not _take(file.fileno()):
            libraries.notify(f"Waiting for another install of {libraries.names}…")
            while not _take(file.fileno()):
                await asyncio.sleep(0.1)
        yield


def _take(descriptor: int) -> bool:
    with suppress(BlockingIOError):
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return True
    return False


async def _interpreter(sandbox: Sandbox, python: Path) -> tuple[Version, str]:
    """Ask the project's Python for its version and ABI. Use the sandbox: the agent could have altered it."""
    done = await sandbox.run([str(python), "-I", "-S", "-B", "-c", _IDENTIFY])
    if not (found := re.fullmatch(r"(\d+)\.(\d+) (\S+)\n", done.stdout)):
        raise ToolError(f"{python} does not start. Recreate the virtualenv. {clip(done.stderr, 400)}")
    return (int(found[1]), int(found[2])), found[3]


def _dotted(python: Version) -> str:
    return f"{python[0]}.{python[1]}"


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
