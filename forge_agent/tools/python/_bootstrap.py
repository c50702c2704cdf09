"""The entry point of every script that Smithy runs in the sandbox: `_bootstrap.py SCRIPT LAYOUT`.

It sets up imports, then calls the script's `main(layout, requests, replies)` with streams that no other
code can disturb. These scripts run on the project's Python, 3.9 or later, with the standard library alone.
A server starts one for each conversation, so this file and the worker import slow modules only on need.
"""
# ruff: noqa: PTH110, PTH112

from __future__ import annotations

import importlib.util
import json
import os
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Take stdin and stdout for the protocol. The agent's code then reads nothing, and prints to stderr."""
    requests, replies, nothing = os.dup(0), os.dup(1), os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    os.register_at_fork(after_in_child=lambda: os.dup2(nothing, replies))
    return os.fdopen(requests, "rb"), os.fdopen(replies, "wb")


def add_package(name: str, folders: list[str]) -> None:
    """Make `folders` importable as `name`, in front of whatever the project has under that name."""
    theirs = importlib.util.find_spec(name)
    their_folders = list(theirs.submodule_search_locations or ()) if theirs else []
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = folders + their_folders
    package = sys.modules[name] = importlib.util.module_from_spec(spec)

    def run_their_code() -> None:
        del package.__getattr__
        if theirs and theirs.loader and theirs.origin:
            package.__file__ = theirs.origin
            theirs.loader.exec_module(package)

    def their_attribute(attribute: str) -> Any:
        if attribute.startswith("__") or any(os.path.exists(f"{path}/{attribute}.py") for path in folders):
            raise AttributeError(attribute)
        run_their_code()
        return getattr(package, attribute)

    # A lone tools.py may be a script, so it runs only when something is asked of it.
    vars(package)["__getattr__"] = their_attribute
    if their_folders:
        with suppress(Exception):  # the project's broken package must not take the agent's tools with it
            run_their_code()


def main() -> None:
    streams = take_streams()
    folder, file = os.path.split(sys.argv[1])
    add_package("_smithy", [folder])  # so that a script can import those beside it
    script, layout = importlib.import_module(f"_smithy.{file.removesuffix('.py')}"), json.loads(sys.argv[2])
    del sys.argv[1:]
    # After the standard library, so that a project's `types.py` breaks nothing.
    installed = next((at for at, entry in enumerate(sys.path) if entry.endswith("-packages")), len(sys.path))
    sys.path[installed:installed] = layout["paths"]
    for name in ("tools", "resources"):
        if folders := [f"{root}/{name}" for root in layout["roots"] if os.path.isdir(f"{root}/{name}")]:
            add_package(name, folders)
    script.main(layout, *streams)
    os._exit(0)  # without waiting for threads that the agent's code left running


if __name__ == "__main__":
    main()
