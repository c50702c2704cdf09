"""The versions of the libraries that a brief was recorded with, so that a replay installs the same ones."""

import asyncio
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.core.text import write_file
from forge_agent.tools.python.dependencies import chosen_locks
from forge_agent.tools.python.installer import InstallFailed, uv_pip

LIBRARIES = "libraries.txt"
MAX_INDEX_SECONDS = 60


def save_versions(file: Path) -> None:
    """Write the versions that this run chose. A package that it used in two versions is left free."""
    pins = {replace(pin, hashes=()) for lock in chosen_locks() for pin in lock.pins}
    versions = Counter((pin.name, pin.marker) for pin in pins)
    if lines := sorted(f"{pin}\n" for pin in pins if versions[pin.name, pin.marker] == 1):
        write_file(file, "".join(lines))
    else:
        file.unlink(missing_ok=True)


async def lacks_index(file: Path) -> bool:
    """Say whether the index that has these versions is out of reach. The replay reports any other fault."""
    with TemporaryDirectory() as target:
        options = ["--dry-run", "--no-deps", "--target", target, "--requirements", file.as_uri()]
        try:
            await asyncio.wait_for(uv_pip("install", options), MAX_INDEX_SECONDS)
        except TimeoutError:
            return True
        except InstallFailed as error:
            return error.lacks_index
    return False
