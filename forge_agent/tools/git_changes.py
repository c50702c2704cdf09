"""`git_changes`: a repository's diffs and log, for an agent that may run no commands."""

import re
from dataclasses import replace

from forge_agent.core.errors import ToolError
from forge_agent.core.long_results import MAX_KEPT_CHARS
from forge_agent.core.schema import TEXT
from forge_agent.core.text import clip
from forge_agent.core.tool import Call, ToolBox
from forge_agent.core.turns import Json
from forge_agent.safety.process.git import MAX_OUTPUT_CHARS
from forge_agent.tools.parts import ROOM, define, first_lines, off_loop
from forge_agent.tools.workspace import Workspace

MAX_NAMES = 200
_GIT = ("git", "--no-optional-locks", "-c", "core.fsmonitor=false", "-c", "core.quotePath=false")
_DIFF = ("diff", "--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--submodule=short")
_VIEWS = {
    "diff": _DIFF,
    "files": (*_DIFF, "--stat=200"),
    "log": ("log", "--max-count=100", "--date=short", "--no-show-signature", "--format=%h %ad %an:%d %s"),
}
_AGENTS = ":(exclude,glob)**/.smithy*/**"  # an agent's own files are not the user's changes


def git_tools(workspace: Workspace) -> ToolBox:
    # Git must read a secret file to tell that it changed. Its lines are left out below.
    sandbox = replace(workspace.sandbox, writable=False, network=False, env=(), write=(), shows_secrets=True)

    async def git(*words: str, parsed: bool = True) -> str:
        limit = MAX_OUTPUT_CHARS if parsed else MAX_KEPT_CHARS
        done = await sandbox.run([*_GIT, *words], cwd=workspace.cwd, limit=limit, timeout=60)
        if done.timed_out or (done.cut and parsed):
            raise ToolError("There are too many changes to list. Ask for one folder at a time.")
        if done.code and not done.cut:
            raise ToolError(f"git failed: {done.stderr.strip()[:300]}")
        return done.stdout

    async def names(*words: str) -> list[str]:
        return list(filter(None, (await git(*words)).split("\0")))

    async def check(arguments: Json) -> None:
        revision = arguments.get("revision")
        if revision and not re.fullmatch(r"[\w@][\w./@{}~^!+-]*", revision):
            raise ToolError(f"{revision!r} is not a revision. Give one such as HEAD~1 or main...HEAD.")
        await workspace.permissions.require("git_changes", revision or "", unsandboxed=sandbox.needs_approval)

    async def git_changes(call: Call) -> str:
        revision, path = call.arguments.get("revision"), call.arguments.get("path")
        view = call.arguments.get("view") or "diff"
        paths = ["--", f":(literal){path}"] if path else ["--", ".", _AGENTS]
        uncommitted = not revision and view != "log"
        if uncommitted and not await git("rev-list", "--ignore-missing", "--max-count=1", "HEAD", "--"):
            revision = "staged"
        chosen = ["--cached" if revision == "staged" else revision or "HEAD", *paths]
        withheld, new = [], []
        if view != "log":
            changed = await names(*_DIFF, "--name-only", "--no-renames", "-z", *chosen)
            may_read, project = workspace.permissions.may_read, workspace.project
            withheld = await off_loop(lambda _: [name for name in changed if not may_read(project / name)])
        if uncommitted:
            new = await names("ls-files", "--others", "--exclude-standard", "-z", *paths)
        left_out = (f":(top,exclude,literal){name}" for name in withheld)
        output = await git(*_VIEWS[view], *chosen, *left_out, parsed=False)
        notes = _listed("Changed too, but secret or closed by a rule, so not shown:", withheld)
        notes += _listed("New files that git does not track yet (read them):", new)
        return (output.rstrip("\n") + notes).strip("\n") or "No changes."

    options = {"revision": TEXT, "path": TEXT, "view": {"enum": list(_VIEWS)}}
    return ToolBox((define("git_changes", git_changes, check, {}, options),))


def _listed(heading: str, names: list[str]) -> str:
    lines = first_lines(names, MAX_NAMES, "Ask for one folder at a time.")
    return f"\n\n{heading}\n{clip(lines, ROOM // 3)}" if names else ""
