"""How to start one of Smithy's scripts on the project's Python, so that all of them see the same imports."""

import compileall
import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from forge_agent.safety.process.programs import project_python
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.libraries import Libraries
from forge_agent.tools.python.dependencies import install

_ENTRY = Path(__file__).with_name("_bootstrap.py")


@dataclass(frozen=True)
class Script:
    argv: list[str]
    sandbox: Sandbox  # shows what the script needs


async def prepare_script(
    script: Path,
    sandbox: Sandbox,
    roots: Sequence[Path] = (),
    libraries: Libraries | None = None,
    *,
    isolated: bool = False,
) -> Script:
    """Install any libraries, and return the command and the sandbox that run `script`.

    An `isolated` script runs nothing from the project, where another tool could have planted code. It gets
    Smithy's interpreter, the standard library, the agent's own files and `libraries`.
    """
    _compile(script.parent)
    project, roots = sandbox.project, [root.resolve() for root in roots]
    interpreter = Path(sys.executable) if isolated else project_python(project)
    installed = (
        [await install(libraries, sandbox, interpreter)] if libraries and libraries.requirements else []
    )
    layout = {"roots": roots, "paths": installed if isolated else [*installed, project, project / "src"]}
    python = [str(interpreter), "-I", *(["-S"] if isolated else []), "-B", "-u", "-X", "utf8"]
    visible = (*sandbox.read, _ENTRY.parent, script.parent, *roots, *installed)
    return Script(
        [*python, str(_ENTRY), str(script), json.dumps(layout, default=str)],
        replace(sandbox, read=tuple(dict.fromkeys(visible))),
    )


@cache
def _compile(folder: Path) -> None:
    """Store the bytecode of the scripts in `folder`. The sandbox cannot, and would compile at each start."""
    for script in folder.glob("_*.py"):
        compileall.compile_file(script, quiet=2, optimize=0)


def without_grants(sandbox: Sandbox) -> Sandbox:
    """Make a sandbox with no grants: the project is read-only, and the read rules still hide files."""
    return Sandbox(sandbox.project, disabled=sandbox.disabled, read_rules=sandbox.read_rules)
