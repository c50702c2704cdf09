"""Runs the gate's checks in the sandbox, and writes what it sees as lines of JSON.

A fork loads the tools exactly as the worker would. Meanwhile this process borrows pytest and runs the tests.
"""

from __future__ import annotations

import gc
import importlib.machinery
import json
import os
import runpy
import shutil
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

_OPTIONS = ["-c", os.devnull, "--import-mode=importlib", "--continue-on-collection-errors", "--capture=sys"]
_UNUSED_PLUGINS = """
    cacheprovider stepwise doctest junitxml pastebin faulthandler unraisableexception setuponly setupplan
    terminalprogress
"""


class TimeLimit(BaseException):
    """Not an Exception, so that a retry loop does not swallow it."""


class PytestFinder:
    """Finds pytest and what it needs in Smithy's installation, when the project has none."""

    def __init__(self, folders: dict[str, str]) -> None:
        self.folders = folders

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        folder = self.folders.get(name)
        return importlib.machinery.PathFinder.find_spec(name, [folder]) if folder else None


class Checker:
    def __init__(self, job: dict[str, Any], roots: list[str], log: str) -> None:
        self.job, self.roots = job, roots
        self.agent = Path(job["scratch"], "agent")
        self.log = Path(job["scratch"], log)
        # Where each of the agent's files is to be found while it runs.
        self.names = {
            str(Path(root, name)): name for root in [*roots, str(self.agent)] for name in job["files"]
        }

    def record(self, event: str, **details: Any) -> None:
        with self.log.open("a", encoding="utf-8") as file:
            file.write(json.dumps({"event": event, **details}) + "\n")

    def places(self, error: BaseException) -> list[tuple[str, int]]:
        """List the lines of the agent's files that `error` passed through, outermost first."""
        frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno))
        return [(self.names[file], line or 1) for file, line in frames if file in self.names]

    def describe(self, error: BaseException) -> str:
        text = f"{type(error).__name__}: {error}".removesuffix(": ")
        stderr = getattr(error, "stderr", None)
        return f"{text}\n{stderr}" if stderr else text

    def record_failure(self, error: BaseException, file: str, line: int) -> None:
        file, line = [(file, line), *self.places(error)][-1]
        if isinstance(error, ModuleNotFoundError):
            self.record("no_module", file=file, line=line, text=str(error))
        elif isinstance(error, ImportError) and error.name in sys.modules:
            names = [name for name in dir(sys.modules[error.name]) if not name.startswith("_")]
            self.record("no_name", file=file, line=line, text=str(error).split(" (")[0], names=names)
        else:
            self.record("no_load", file=file, line=line, text=self.describe(error))

    @contextmanager
    def time_limit(self) -> Iterator[None]:
        def expire(*_: object) -> None:
            raise TimeLimit(f"it ran past the time limit of {self.job['seconds']:g} s")

        signal.signal(signal.SIGALRM, expire)
        signal.setitimer(signal.ITIMER_REAL, self.job["seconds"])
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    def attempt(self, code: str, file: str, line: int) -> bool:
        self.record("started", file=file, line=line, text="loading this")
        try:
            with self.time_limit():
                exec(code, {"__package__": ".".join(Path(file).parent.parts)})
        except BaseException as error:
            self.record_failure(error, file, line)
            return False
        return True

    def check_loading(self, own_folders: list[str]) -> None:
        """Import each tool. `own_folders` hold the agent, its declared packages and the project."""
        for file, facts in self.job["files"].items():
            if file.startswith("tests/"):
                continue
            imports = [self.attempt(code, file, line) for line, code in facts["imports"]]
            if facts["entry"] and all(imports):
                module = file.removesuffix(".py").replace("/", ".")
                self.attempt(f"import importlib; importlib.import_module({module!r})", file, 1)
            for line, name in facts["packages"] if self.job["on_smithys_python"] else ():
                if _comes_from_elsewhere(name, own_folders):
                    self.record("smithys_package", file=file, line=line, text=name)
        self.record("finished")

    def copy_tests(self) -> None:
        """Copy the tests of every root into one folder, with links to the rest of the agent beside it."""
        for root in map(Path, reversed(self.roots)):
            if (root / "tests").is_dir():
                shutil.copytree(root / "tests", self.agent / "tests", dirs_exist_ok=True, copy_function=_copy)
        for entry in (entry for root in self.roots for entry in Path(root).iterdir()):
            if entry.suffix != ".py" and not os.path.lexists(self.agent / entry.name):
                (self.agent / entry.name).symlink_to(entry)

    def run_tests(self) -> None:
        self.copy_tests()
        tests = self.agent / "tests"
        package = sys.modules["tests"] = type(sys)("tests")
        package.__path__ = [str(tests)]
        sys.path.append(str(tests))
        sys.meta_path.append(PytestFinder(self.job["pytest_modules"]))
        try:
            import pytest
        except (ImportError, SyntaxError) as error:
            self.record("no_pytest", file="tests", line=1, text=self.describe(error))
            return
        observer = runpy.run_path(str(Path(__file__).with_name("_plugin.py")))["Observer"](self)
        options = [
            *_OPTIONS,
            *(f"-pno:{name}" for name in _UNUSED_PLUGINS.split()),
            "-qq",
            "--tb=no",
            "-overbosity_assertions=2",
        ]
        folders = [f"--rootdir={self.agent}", f"--confcutdir={tests}", f"--basetemp={self.agent.parent}/tmp"]
        status = pytest.main([*options, *folders, str(tests)], plugins=[observer])
        if status not in (
            pytest.ExitCode.OK,
            pytest.ExitCode.TESTS_FAILED,
            pytest.ExitCode.NO_TESTS_COLLECTED,
        ):
            self.record("broke", file="tests", line=1)
        for file, facts in self.job["files"].items():
            for line, code in facts["imports"] if file.startswith("tests/") else ():
                if (file, line) not in observer.lines_run:
                    self.attempt(code, file, line)


def _comes_from_elsewhere(name: str, folders: list[str]) -> bool:
    """Say whether an imported package lies outside both the standard library and `folders`."""
    if name in sys.stdlib_module_names or name not in sys.modules:
        return False
    module = vars(sys.modules[name])
    places = [Path(place).resolve() for place in module.get("__path__") or [module.get("__file__") or "/"]]
    return not any(place.is_relative_to(Path(folder).resolve()) for place in places for folder in folders)


def _copy(source: str, target: str) -> None:
    Path(target).unlink(missing_ok=True)
    shutil.copy(source, target)


def main(layout: dict[str, Any], requests: BinaryIO, replies: BinaryIO) -> None:
    gc.set_threshold(100_000)  # pytest starts much faster
    job = json.load(requests)
    if not (fork := os.fork()):
        Checker(job, layout["roots"], "loading.jsonl").check_loading([*layout["roots"], *layout["paths"]])
        return
    checker = Checker(job, layout["roots"], "testing.jsonl")
    if job["pytest_modules"]:
        checker.run_tests()
    checker.record("finished")
    os.waitpid(fork, 0)
