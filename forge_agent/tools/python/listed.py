"""The packages in knowledge/libraries.json, which an agent may use without approval."""

import json
from functools import cache

from forge_agent.core.resources import data_folder
from forge_agent.tools.python.signature import requirement_fault


@cache
def listed_libraries() -> dict[str, dict[str, str]]:
    """Map each need to its packages, and each package to a line on when to use it."""
    needs: dict[str, dict[str, str]] = json.loads((data_folder("knowledge") / "libraries.json").read_bytes())
    return needs


def is_listed(requirement: str) -> bool:
    """Say whether a requirement is on the list, in any version. Any extra that it names must be too."""
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name as canonical

    if requirement_fault(requirement):
        return False
    wanted = Requirement(requirement)
    listed = (Requirement(name) for packages in listed_libraries().values() for name in packages)
    return any(canonical(it.name) == canonical(wanted.name) and wanted.extras <= it.extras for it in listed)
