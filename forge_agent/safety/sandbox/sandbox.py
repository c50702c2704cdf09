"""Where commands and an agent's own code run: what they may see, and which backend enforces it."""

import asyncio
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Protocol

from forge_agent.core.errors import SmithyError, StopRun, ToolError, suggestion
from forge_agent.core.paths import CACHES, smithy_home, user_path
from forge_agent.core.text import MAX_OUTPUT_CHARS
from forge_agent.safety.process.interception import Handler
from forge_agent.safety.process.process import Argv, Finished, Process, require_runnable, starting
from forge_agent.safety.process.programs import added_to_path, program_paths
from forge_agent.safety.process.watch import Watch
from forge_agent.safety.sandbox import bubblewrap, environment, git_view, landlock, seatbelt
from forge_agent.safety.sandbox.caps import caps
from forge_agent.safety.sandbox.git_history import History
from forge_agent.safety.sandbox.hosts import Network, endpoints
from forge_agent.safety.sandbox.layout import Guard, Layout, parents
from forge_agent.safety.sandbox.project_files import (
    git_controls,
    outer_repository,
    secret_files,
    secrets_beside,
    withheld_paths,
)
from forge_agent.safety.sensitive import GUARDED, ReadRules, is_guarded


class Backend(Protocol):
    def available(self) -> bool: ...

    def handlers(self, layout: Layout) -> list[Handler]:
        """What the supervisor is to do about the command's system calls."""

    def limits_hosts(self) -> bool:
        """Whether it can hold a command to a list of hosts."""

    def can_mount(self) -> bool:
        """Whether it can show one folder in place of another."""

    def needs_watch(self) -> bool:
        """Whether determined code could change a protected path that is a link, or does not exist yet."""

    def wrap(self, layout: Layout, cwd: Path, scratch: Path) -> list[str]:
        """Return the arguments to put before a command, so that it runs confined."""

    def describe(self) -> list[str]: ...


_GUARDED_NOTE = (
    "\n[In this sandbox .git, CI workflows, editor settings, .venv and other guarded paths are read-only. "
    "A `git` command may change the repository. For the rest, use the edit tool, which asks, or have the "
    "user add the path to sandbox.write.]"
)
_SHARED_NOTE = (
    "\n[Other people share this project, so commands and tools cannot change it. Write in "
    "$SMITHY_USER_FOLDER, or have the operator add the path to sandbox.write, which shares it.]"
)
_EDIT_RULES_NOTE = "\n[Paths that the edit rules deny or ask for are read-only to commands and tools too.]"
_NO_HOSTS = "Not enforced: a list of hosts (needs Linux 6.7). An agent with one asks for the whole network."

BACKENDS: dict[str, Backend] = {"bubblewrap": bubblewrap, "landlock": landlock, "sandbox-exec": seatbelt}


def find_backend() -> str | None:
    chosen = os.environ.get("SMITHY_SANDBOX", "").strip().lower()
    if not chosen:
        return next((name for name, backend in BACKENDS.items() if backend.available()), None)
    if chosen not in BACKENDS:
        raise SmithyError(f"SMITHY_SANDBOX names no sandbox: '{chosen}'. {suggestion(chosen, BACKENDS)}")
    if not BACKENDS[chosen].available():
        raise SmithyError(f"SMITHY_SANDBOX asks for {chosen}, which does not work here. Unset it.")
    return chosen


def can_limit_hosts() -> bool:
    name = find_backend()
    return name is not None and BACKENDS[name].limits_hosts()


def describe_sandbox() -> list[str]:
    """What this machine enforces, and what it does not."""
    if name := find_backend():
        return [f"Sandbox: {name}.", *BACKENDS[name].describe(), *([] if can_limit_hosts() else [_NO_HOSTS])]
    return ["No sandbox works here, so each execution needs approval, or --no-sandbox. Install bubblewrap."]


@dataclass(frozen=True)
class Sandbox:
    project: Path
    writable: bool = False
    network: Network = False
    env: Sequence[str] = ()  # names of Smithy's variables to pass on
    read: Sequence[Path] = ()
    write: Sequence[Path] = ()
    files: Sequence[Path] = ()  # real paths to show. Unlike in `read`, no link is followed
    protected: Sequence[Path] = ()  # visible, never writable
    disabled: bool = False
    aliases: Mapping[Path, Path] = field(default_factory=dict)  # real paths, and the copies to show there
    read_rules: ReadRules | None = None
    edit_rules: str = ""  # a regex of the paths that `edit` rules close
    shows_secrets: bool = False  # only for Smithy's own commands, whose output it filters
    user_folder: Path | None = None  # is what `writable` opens, in place of the project
    hides_processes: bool = False  # see `Layout`
    notify: Callable[[str], None] = field(default=lambda note: None, compare=False)  # tells the user

    @cached_property
    def backend(self) -> str | None:
        return None if self.disabled else find_backend()

    @property
    def needs_approval(self) -> bool:
        return self.backend is None and not self.disabled

    def explain(self, failure: str) -> str:
        """Return a note to add to a failure that the sandbox may have caused, or ""."""
        if self.user_folder and re.search(
            "(?i)read-only file system|readonly database|permission denied", failure
        ):
            return _SHARED_NOTE + (
                landlock.explain_refusal(self._layout()) if self.backend == "landlock" else ""
            )
        if self.writable and "read-only file system" in failure.lower():
            return _GUARDED_NOTE + (_EDIT_RULES_NOTE if self.edit_rules else "")
        if "Permission denied" not in failure or self.backend != "landlock":
            return ""
        return landlock.explain_refusal(self._layout())

    async def run(
        self,
        argv: Argv,
        *,
        cwd: str | Path | None = None,
        env: Mapping[str, str] | None = None,
        stdin: str = "",
        timeout: float | None = 120,
        limit: int = MAX_OUTPUT_CHARS,
        merge: bool = False,
    ) -> Finished:
        process = await self.start(argv, cwd=cwd, env=env, merge=merge)
        try:
            finished = await process.finish(stdin, timeout, limit)
        except asyncio.CancelledError:
            with suppress(StopRun):  # the run is ending anyway, but a change must still be put back
                process.verify()
            raise
        process.verify()
        return finished

    async def start(
        self,
        argv: Argv,
        *,
        cwd: str | Path | None = None,
        env: Mapping[str, str] | None = None,
        merge: bool = False,
    ) -> Process:
        folder = (self._root / (cwd or ".")).resolve()
        values = environment.variables(self._root, self.env, self.network)
        extra = dict(env or {})
        require_runnable(argv, folder, values | extra)
        async with starting(folder, merge=merge) as process:
            process.on_note = self.notify
            if self.backend is None:
                await process.begin(argv, values | extra)
            else:
                await self._confine(BACKENDS[self.backend], process, argv, folder, values, extra)
        return process

    async def _confine(
        self,
        backend: Backend,
        process: Process,
        argv: Argv,
        folder: Path,
        values: dict[str, str],
        extra: dict[str, str],
    ) -> None:
        try:
            layout = await asyncio.to_thread(self._layout, git_view.git_may_change(argv))
        except PermissionError as error:
            raise ToolError(f"The sandbox cannot look at {error.filename}. Check its permissions.") from None
        if layout.hosts is not None and not backend.limits_hosts():
            raise ToolError("This machine cannot hold a command to a list of hosts, so it was not run.")
        if layout.access(folder) == "hidden":
            raise ToolError(
                f"Cannot run a command in {folder}: it is hidden, or outside the project and its grants."
            )
        scratch = Path(tempfile.mkdtemp(prefix="smithy-")).resolve()
        try:
            values |= await asyncio.to_thread(self._private_folders, scratch, layout) | extra
            if backend.can_mount() and (history := self._history(layout, argv)):
                process.refresh = await asyncio.to_thread(_show_copy, history, layout)
            handlers = backend.handlers(layout)
            watched = layout.guard.unmountable if layout.guard and backend.needs_watch() else ()
            watch = Watch(watched, supervised=bool(handlers))
            # The loader's variables would act on the backend's own program, before anything is confined.
            loader = [
                f"{name}={values.pop(name)}" for name in list(values) if name.startswith(("LD_", "DYLD_"))
            ]
            words = [*backend.wrap(layout, folder, scratch), *(["env", *loader] if loader else []), *argv]
            await process.begin(words, values, scratch, watch, handlers, caps())
        except BaseException:
            shutil.rmtree(scratch, ignore_errors=True)
            raise

    def _history(self, layout: Layout, argv: Argv) -> History | None:
        """Find the history to keep hidden files out of.

        A command that may write gets the real one, or an archive, clone or backup would hold placeholders.
        """
        if (self._writes_project or self.write) and not git_view.only_prints(argv):
            return None
        objects = ((outer_repository(self._root) or self._root / ".git") / "objects").resolve()
        names = git_view.hidden_names(self._root, layout)
        if not names or not objects.is_dir() or layout.access(objects) == "hidden":
            return None
        return History(self._root, objects, names)

    @property
    def _writes_project(self) -> bool:
        return self.writable and not self.user_folder

    @cached_property
    def _root(self) -> Path:
        return Path(self.project).resolve()

    @cached_property
    def _git_settings(self) -> git_view.Settings:
        return git_view.user_settings(self._root)

    def _private_folders(self, scratch: Path, layout: Layout) -> dict[str, str]:
        home, temporary = scratch / "home", scratch / "tmp"
        home.mkdir()
        temporary.mkdir()
        git_files = git_view.prepare_git(self._root, layout, self._git_settings, scratch)
        environment.make_home(home, layout, git_files)
        layout.layers |= {home: "write", temporary: "write"}
        return {"HOME": str(home), "TMPDIR": str(temporary)}

    def _layout(self, git_may_change: Sequence[str] = ()) -> Layout:
        project, repository = self._root, outer_repository(self._root)
        layout = Layout(self.network is True, hides_processes=self.hides_processes)
        if self.network and self.network is not True:
            layout.hosts = [endpoint for entry in self.network for endpoint in endpoints(entry)]
        if repository:
            layout.add(repository, "read")
        for path in environment.network_paths() if self.network else ():
            layout.add(path, "read")
        programs = program_paths(project)
        layout.names.update(programs)
        shown = (*layout.layers, *programs.values())
        layout.layers = {path: "read" for path in shown if project not in (path, *parents(path))}
        for path in (Path.home(), Path("/tmp"), Path("/run")):
            layout.add(path, "hidden")
        layout.add(Path(self.project).absolute(), "write" if self._writes_project else "read")
        self._add_grants(layout)
        layout.layers |= dict.fromkeys(self.files, "read")
        if self.user_folder:
            layout.add(self.user_folder, "write" if self.writable else "read")
        guarded = [project / ".smithy", *git_controls(project / ".git"), *map(self._locate, self.protected)]
        watched = _protect(layout, [*guarded, *(git_controls(repository) if repository else ())])
        if "write" in layout.layers.values():
            self._guard(layout, git_may_change, watched)
        for path in map(self._locate, self.protected):
            layout.add(path, "read")
        granted = {self._locate(path).resolve() for path in (*self.read, *self.write)}
        if _installation() not in (project, *granted) and layout.access(_installation()) == "write":
            layout.add(_installation(), "read")
        beside = [path for folder in added_to_path(project) for path in secrets_beside(folder)]
        for path in (*(() if self.shows_secrets else secret_files(project)), *beside):
            if path not in granted:
                layout.add(path, "hidden")
        if self.read_rules and not self.shows_secrets:
            self._withhold(layout, self.read_rules, granted)
        layout.pin()
        layout.aliases = {
            real: copy for real, copy in self.aliases.items() if layout.access(copy) != "hidden"
        }
        return layout

    def _guard(self, layout: Layout, git_may_change: Sequence[str], unmountable: list[Path]) -> None:
        """Make the guarded paths at the project's top read-only. The backend refuses deeper ones by name."""
        project = self._root
        inside = [path for path in map(self._locate, self.write) if project in path.parents]
        opened = [path.resolve() for path in inside if is_guarded(path.relative_to(project))]
        for name in GUARDED:
            if name not in git_may_change and os.path.lexists(path := project / name):
                real = Path(os.path.realpath(path))
                if layout.access(real) == "write" and not any(map(real.is_relative_to, opened)):
                    layout.add(real, "read")
        layout.guard = Guard(project, opened, git_may_change, unmountable, self._uneditable())

    def _uneditable(self) -> str:
        """Narrow the edit rules. They spare git's files, caches, and a closed path that `write` names."""
        if not self.edit_rules:
            return ""
        grants = [self._locate(path).resolve() for path in self.write]
        named = [p for p in grants if re.match(self.edit_rules, str(p / "\x01" if p.is_dir() else p))]
        opened = [path for path in named if not self._root.is_relative_to(path)]
        bound = [self._root, *(path for path in grants if path not in named)]
        spared = "|".join((*map(re.escape, (".git", *CACHES)), "pytest-cache-files-[^/]*"))
        unless = "".join(f"(?!{re.escape(str(path))}(?:/|$))" for path in opened)
        within = "|".join(f"{re.escape(str(path))}/(?!(?:.*/)?(?:{spared})/)" for path in bound)
        return f"(?={within}){unless}(?:{self.edit_rules})"

    def _withhold(self, layout: Layout, rules: ReadRules, granted: set[Path]) -> None:
        """Hide what the read rules deny, even inside a granted folder. The agent's own code stays visible."""
        own = [self._locate(path).resolve() for path in self.protected]
        for path in withheld_paths(self._root, {*granted, *own}, rules):
            real = Path(os.path.realpath(path))
            is_code = any(real.is_relative_to(top) and not real.is_relative_to(top / "evals") for top in own)
            if layout.access(real) != "hidden" and not is_code:
                if real.is_dir():
                    for inner in [inner for inner in layout.layers if real in inner.parents]:
                        if inner not in own:
                            del layout.layers[inner]
                layout.add(real, "hidden")

    def _add_grants(self, layout: Layout) -> None:
        writes, reads = [*map(self._granted, self.write)], [*map(self._granted, self.read)]
        for path in writes:
            with suppress(OSError):  # only what exists can be made writable
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(exist_ok=False) if path.suffix else path.mkdir()
            layout.add(path, "write")
        state = smithy_home().resolve()
        if layout.access(state) == "write":
            state.mkdir(parents=True, exist_ok=True, mode=0o700)  # or a command could make its own
        layout.add(state, "hidden")
        for path in reads:
            if path.resolve() != state and layout.access(path.resolve()) != "write":
                layout.add(path, "read")
        for path, access in list(layout.layers.items()):
            if access == "read" and next(layout.above(path), None) == "write" and path != self._root:
                del layout.layers[path]  # a program's folder, inside a folder that may be written

    def _locate(self, path: Path) -> Path:
        return Path(os.path.normpath(self._root / user_path(path)))

    def _granted(self, grant: Path) -> Path:
        path = self._locate(grant)
        if path.is_relative_to(self._root) and not path.resolve().is_relative_to(self._root):
            raise SmithyError(
                f"The grant {grant} is a link out of the project, which a command could point anywhere. "
                f"Grant {path.resolve()} itself."
            )
        return path


def _show_copy(history: History, layout: Layout) -> Callable[[], object] | None:
    """Put the copy in place of git's objects if they hold a hidden file, and return what updates it."""
    if not history.update():
        return None
    layout.layers[history.objects], layout.stand_ins[history.objects] = "hidden", history.copy
    return history.update


def _installation() -> Path:
    """Return Smithy's virtualenv. Its code runs outside the sandbox, so commands must not change it."""
    return Path(sys.prefix).resolve()


def _protect(layout: Layout, paths: list[Path]) -> list[Path]:
    """Make `paths` read-only wherever they would be writable, and return those that must be watched."""
    watched = []
    for path in paths:
        if path.name in (".smithy", "hooks") and layout.access(path) == "write":
            with suppress(OSError):  # as a mount point, it leaves the user free to fill it during a command
                path.mkdir()
        real = Path(os.path.realpath(path))
        watched += [
            step for step in (path, *path.parents) if step.is_symlink() and layout.access(step) == "write"
        ]
        if layout.access(real) == "write":
            layout.add(real, "read")
            watched += [] if real.exists() else [real]
    return watched
