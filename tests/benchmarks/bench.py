"""The place where measurements are made: an environment for each contender, and scratch projects."""

import json
import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

from platformdirs import user_cache_path

from tests.support.shortcuts import write
from tests.support.strict_api import StrictApi, call, say

ROOT = Path(__file__).parents[2]
CACHE = user_cache_path("smithy") / "benchmarks"
PEERS = {
    "anthropic": ("anthropic",),
    "google-adk": ("google-adk[db]", "anthropic"),
    "looplet": ("looplet", "anthropic<1", "pytest"),  # it sends `temperature`, which the SDK has dropped
    "markitdown": ("markitdown[pdf,docx,pptx,xlsx]",),
    "pydantic-ai-slim": ("pydantic-ai-slim[anthropic]",),
}
SMITHY = "forge-agent"
SOURCES = ("pyproject.toml", "README.md", "evals", "forge_agent", "knowledge", "prompts")


@cache
def programs(package):
    """The bin folder of the package's own environment. Smithy's wheel is built afresh for each run."""
    folder = CACHE / package
    if not folder.exists():
        subprocess.run(["uv", "venv", "-q", "--python", sys.executable, folder], check=True)
    wanted = PEERS.get(package) or ("--reinstall-package", SMITHY, _copy_of_sources())
    subprocess.run(["uv", "pip", "install", "-q", "--compile-bytecode", "-p", folder, *wanted], check=True)
    return folder / "bin"


def _copy_of_sources():
    """setuptools leaves a build folder behind, whose stale files would reach the next wheel."""
    copy = Path(mkdtemp())
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    return copy


class Project:
    """A git repository with a home folder of its own, and no credentials unless it is given an API."""

    def __init__(self, files=None, api=None):
        root = Path(mkdtemp())
        self.path, self.home = write(root / "project", files or {}), root / "home"
        self.home.mkdir()
        subprocess.run(["git", "init", "-q", self.path], check=True)
        self.env = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8"}
        if api:
            self.using(api)

    def using(self, api):
        self.env |= {"ANTHROPIC_BASE_URL": api.url, "ANTHROPIC_API_KEY": "scripted"}
        return self

    def run(self, *command):
        """What the command printed. A command that fails has measured nothing."""
        words = [str(word) for word in command]
        done = subprocess.run(words, cwd=self.path, env=self.env, input="", capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{' '.join(words)} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def client(self, name, *arguments, package=SMITHY):
        """The result of a function of clients.py, in a new process in the package's environment."""
        script = Path(__file__).with_name("clients.py")
        shell = ("sh", "-c", '"$@" || exit', "sh")  # a direct child would inherit this process's peak memory
        return json.loads(self.run(*shell, programs(package) / "python", "-P", script, name, *arguments))

    def smithy(self, *arguments):
        """The `seconds` and peak `bytes` of a command."""
        return self.client("command", programs(SMITHY) / "smithy", *arguments)


def medians(rounds, *measures):
    """Each measure's median. They take turns, so that a busy moment slows all alike."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [_median(column) for column in zip(*samples, strict=True)]


def _median(samples):
    if isinstance(samples[0], dict):
        return {key: median(sample[key] for sample in samples) for key in samples[0]}
    return median(samples)


def reading_api():
    """Given the task "Take N steps", it asks for notes.txt N times. Otherwise it just answers."""

    def reply(body):
        wanted = re.search(r"Take (\d+) steps", json.dumps(body["messages"][0]))
        more = wanted and len(body["messages"]) // 2 < int(wanted[1])
        return call("read", path="notes.txt") if more else say("Done.")

    return StrictApi(reply, lenient=True)


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.02 else 1}f} ms"
