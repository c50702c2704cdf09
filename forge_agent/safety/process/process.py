"""The one way to start a process. Each runs under `_supervisor.py`, so none outlives Smithy."""

import asyncio
import codecs
import marshal
import os
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from forge_agent.core.errors import ToolError
from forge_agent.core.text import MAX_OUTPUT_CHARS, left_out
from forge_agent.safety.process import interception
from forge_agent.safety.process.watch import Watch

MAX_LINE_BYTES = 32_000_000
FLOOD_CHARS = 32_000_000
MAX_NOTES = 10

Argv = Sequence[str | Path]


@dataclass(frozen=True)
class Finished:
    code: int  # 128 + N after signal N, as in a shell
    stdout: str
    stderr: str
    timed_out: bool = False
    cut: bool = False  # part of stdout was left out, so it must not be parsed
    notes: str = ""  # what the sandbox refused or stopped, as lines to add to the output


class _Pipes(asyncio.subprocess.SubprocessStreamProtocol):
    def __init__(self) -> None:
        super().__init__(MAX_LINE_BYTES, asyncio.get_running_loop())
        self.exited = asyncio.Event()
        self.drained = asyncio.Event()

    def process_exited(self) -> None:
        super().process_exited()
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.drained.set()


class Process:
    """A running command. When it ends or is stopped, so does everything that it started."""

    def __init__(
        self, transport: asyncio.SubprocessTransport, pipes: _Pipes, lifeline: socket.socket
    ) -> None:
        assert pipes.stdin and pipes.stdout
        self.stdin, self.stdout = pipes.stdin, pipes.stdout
        self.stderr = pipes.stderr or asyncio.StreamReader()
        if not pipes.stderr:
            self.stderr.feed_eof()
        self._transport, self._pipes, self._lifeline, self._watch = transport, pipes, lifeline, Watch(())
        self.on_note: Callable[[str], None] = lambda note: None
        self.refresh: Callable[[], object] | None = None  # updates the copies that its sandbox shows it
        self._notes = b""
        self._keeper = asyncio.create_task(self._keep())

    @property
    def returncode(self) -> int | None:
        return self._transport.get_returncode()

    async def begin(
        self,
        argv: Argv,
        env: Mapping[str, str],
        scratch: Path | None = None,
        watch: Watch | None = None,
        handlers: Sequence[interception.Handler] = (),
        caps: Mapping[str, tuple[int, str]] | None = None,
    ) -> None:
        """Tell the supervisor what to run. `scratch` is removed at the command's end."""
        self._watch = watch or self._watch
        orders = ([str(word) for word in argv], dict(env), str(scratch or ""), interception.orders(handlers))
        await asyncio.get_running_loop().sock_sendall(
            self._lifeline, marshal.dumps((*orders, dict(caps or {})))
        )

    async def wait(self) -> int:
        await asyncio.wait([self._keeper])
        assert self.returncode is not None
        return self.returncode

    async def stop(self) -> None:
        self._cut_lifeline()
        await self.wait()

    def take_notes(self) -> str:
        """Return what the sandbox has refused or stopped since the last call, as lines to add to a result."""
        self._read_notes()
        notes = list(dict.fromkeys(self._notes.decode(errors="replace").splitlines()))[-MAX_NOTES:]
        self._notes = b""
        for note in notes:
            self.on_note(note)
        return "".join(f"\n[{note}]" for note in notes)

    def _read_notes(self) -> None:
        with suppress(OSError):  # there are no more
            while chunk := self._lifeline.recv(1 << 16):
                self._notes += chunk

    def _cut_lifeline(self) -> None:
        self._read_notes()
        self._lifeline.close()

    async def catch_up(self) -> None:
        """Let a long-lived process see what has changed since it started. Call it before giving it work."""
        if self.refresh:
            await asyncio.to_thread(self.refresh)

    def verify(self) -> None:
        """Put back any protected file that has changed since it was last verified, and raise StopRun."""
        self._watch.verify()

    def verify_idle(self) -> None:
        """Raise StopRun if a protected file changed while the process was idle. The change is kept."""
        self._watch.verify_idle()

    async def finish(self, stdin: str, timeout: float | None, limit: int) -> Finished:
        """Send `stdin`, and gather the output until the command ends or its time is up."""
        readers = [asyncio.create_task(self._gather(stream, limit)) for stream in (self.stdout, self.stderr)]
        try:
            self.stdin.write(stdin.encode(errors="replace"))
            self.stdin.close()
            _, running = await asyncio.wait([self._keeper], timeout=timeout)
        finally:
            await self.stop()
        (stdout, cut), (stderr, _) = await asyncio.gather(*readers)
        return Finished(await self.wait(), stdout, stderr, bool(running), cut, self.take_notes())

    async def _gather(self, stream: asyncio.StreamReader, limit: int) -> tuple[str, bool]:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        half, flood = (limit + 1) // 2, max(FLOOD_CHARS, limit)
        parts, held, total = [], 0, 0
        while not stream.at_eof():
            parts.append(decoder.decode(await stream.read(1 << 20), final=stream.at_eof()))
            held, total = held + len(parts[-1]), total + len(parts[-1])
            if held > 4 * half:
                text = "".join(parts)
                parts, held = [text[:half], text[-half:]], 2 * half
            if total > flood:
                self._cut_lifeline()
        text, missing = "".join(parts), total - 2 * half
        if missing <= 0:
            return text, False
        ending = f"\n[Stopped: it printed more than {flood:,} characters.]" if total > flood else ""
        return f"{text[:half]}\n{left_out(missing)}\n{text[-half:]}{ending}", True

    async def _keep(self) -> None:
        """Wait for the command to end, then clean up. Cancelling this task, as shutdown does, stops it."""
        try:
            await self._pipes.exited.wait()
        finally:
            self._cut_lifeline()
            await self._pipes.exited.wait()
            # The pipes stay open if nobody reads them, or if they were passed to an unrelated process.
            deadline = asyncio.get_running_loop().call_later(1, self._pipes.drained.set)
            await self._pipes.drained.wait()
            deadline.cancel()
            self._transport.close()


def script_command(script: Path) -> list[str]:
    """Make the command that calls `main()` in one of Smithy's scripts, with the standard library alone.

    The script is imported, because Python would compile it afresh each time if it were run by its path.
    """
    program = f"import sys; sys.path.append(sys.argv.pop(1)); import {script.stem}; {script.stem}.main()"
    return [sys.executable, "-I", "-S", "-c", program, str(script.parent)]


def require_runnable(argv: Argv, cwd: Path, env: Mapping[str, str]) -> None:
    if not argv:
        raise ToolError("The command is empty. Name a program to run.")
    if any("\0" in str(word) for word in (*argv, *env, *env.values())):
        raise ToolError("A command and its variables cannot hold a NUL character. Remove it.")
    if not cwd.is_dir():
        raise ToolError(f"Cannot run {argv[0]} in {cwd}: there is no such folder.")
    program = str(cwd / argv[0] if os.sep in str(argv[0]) else argv[0])
    if not shutil.which(program, path=os.pathsep.join(str(cwd / entry) for entry in os.get_exec_path(env))):
        raise ToolError(
            f"Cannot run {argv[0]}: it was not found, or is not executable. Install it, or check PATH."
        )


@asynccontextmanager
async def starting(cwd: str | Path, *, merge: bool) -> AsyncIterator[Process]:
    """Start a supervisor. Call `begin` within the block; the supervisor starts up in the meantime."""
    lifeline, far_end = socket.socketpair()
    lifeline.setblocking(False)
    try:
        with far_end:
            transport, pipes = await asyncio.get_running_loop().subprocess_exec(
                _Pipes,
                *script_command(Path(__file__).with_name("_supervisor.py")),
                str(far_end.fileno()),
                stderr=subprocess.STDOUT if merge else subprocess.PIPE,
                cwd=cwd,
                pass_fds=[far_end.fileno()],
                start_new_session=True,
            )
        process = Process(transport, pipes, lifeline)
        await asyncio.sleep(0)  # the keeper must have begun before anything can cancel it
        yield process
    except BaseException:
        lifeline.close()
        raise


async def start_process(
    argv: Argv,
    *,
    cwd: str | Path,
    env: Mapping[str, str] | None = None,
    merge: bool = False,
    scratch: Path | None = None,
) -> Process:
    """Start `argv`, with Smithy's environment unless `env` replaces it."""
    env = os.environ if env is None else env
    require_runnable(argv, Path(cwd).absolute(), env)
    async with starting(cwd, merge=merge) as process:
        await process.begin(argv, env, scratch)
    return process


async def run_process(
    argv: Argv,
    *,
    cwd: str | Path,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
    timeout: float | None = 120,
    limit: int = MAX_OUTPUT_CHARS,
    merge: bool = False,
) -> Finished:
    """Run `argv` to its end. Of each stream, the first and last `limit / 2` characters are kept."""
    process = await start_process(argv, cwd=cwd, env=env, merge=merge)
    return await process.finish(stdin, timeout, limit)


def probe(
    *argv: str | Path, env: Mapping[str, str] | None = None, stdin: str = "", timeout: float = 10
) -> str | None:
    """Run a short, trusted command and return its output, or None if it fails."""
    try:
        answer = subprocess.run(
            argv, input=stdin.encode(), capture_output=True, timeout=timeout, check=True, env=env
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return os.fsdecode(answer.stdout)
