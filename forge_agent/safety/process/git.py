"""Running git outside the sandbox, safely: hooks are off, and a `git` inside the project is never used."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.safety.process.process import Finished, probe, run_process
from forge_agent.safety.process.programs import trusted_path, trusted_program

MAX_OUTPUT_CHARS = 100_000_000  # the names of about two million files

_INERT = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "false",
    "core.quotePath": "false",
    "commit.gpgSign": "false",
    "submodule.recurse": "false",
    "gc.auto": "0",
}
# The user's variables stay out, but for those that reach a remote, hold config or make commits repeatable.
_STEERS_GIT = re.compile(r"GIT_(?!SSH|SSL_|ASKPASS|PROXY_|AUTHOR_DATE|COMMITTER_DATE|CONFIG_(?!PARAM))")


@dataclass(frozen=True)
class Git:
    folder: Path
    project: Path
    settings: Mapping[str, str] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)

    async def __call__(self, *words: str | Path, env: Mapping[str, str] | None = None) -> str:
        finished = await self.attempt(*words, env=env)
        if finished.code or finished.timed_out:
            raise SmithyError(f"git failed: {finished.stderr.strip() or 'it took too long.'}")
        return finished.stdout.strip()

    async def attempt(self, *words: str | Path, env: Mapping[str, str] | None = None) -> Finished:
        if not trusted_program("git", self.project):
            return Finished(127, "", "git is not installed.")
        finished = await run_process(
            ["git", *words], cwd=self.folder, env=self._environment(env), timeout=600, limit=MAX_OUTPUT_CHARS
        )
        if finished.cut:
            raise SmithyError(
                f"git {words[0]} printed more than {MAX_OUTPUT_CHARS:,} characters, which is the limit. "
                "Have git ignore generated files."
            )
        return finished

    def fields(self, *words: str | Path) -> list[str]:
        """Run a quick git query, and split its output at NULs. Return [] if it fails."""
        return list(filter(None, (self.output(*words, timeout=10) or "").split("\0")))

    def output(self, *words: str | Path, stdin: str = "", timeout: float = 600) -> str | None:
        """Wait for a command that starts no other program, and return what it prints. None if it fails."""
        if not (git := trusted_program("git", self.project)):
            return None
        argv = (git, "-C", self.folder, "--literal-pathspecs", *words)
        return probe(*argv, env=self._environment(), stdin=stdin, timeout=timeout)

    def _environment(self, env: Mapping[str, str] | None = None) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if not _STEERS_GIT.match(name)}
        settings = {**_INERT, **self.settings}
        ours = {"PATH": trusted_path(self.project), "GIT_OPTIONAL_LOCKS": "0", "GIT_TERMINAL_PROMPT": "0"}
        theirs = int(inherited.get("GIT_CONFIG_COUNT") or 0)
        ours["GIT_CONFIG_COUNT"] = str(theirs + len(settings))
        for number, (key, value) in enumerate(settings.items(), theirs):
            ours |= {f"GIT_CONFIG_KEY_{number}": key, f"GIT_CONFIG_VALUE_{number}": value}
        return {**inherited, **ours, **self.variables, **(env or {})}
