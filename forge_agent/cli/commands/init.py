"""`smithy init`."""

import shlex

from forge_agent.agents.folder.files import read_files
from forge_agent.agents.folder.load import agents_home
from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.core.errors import SmithyError
from forge_agent.core.folders import STAGING_PREFIX, write_files
from forge_agent.core.paths import find_project, short_path, user_path
from forge_agent.core.resources import data_folder


def main(flags: Flags) -> Outcome:
    chosen = next(iter(flags.positionals), None)
    folder = user_path(chosen).resolve() if chosen else agents_home(find_project()) / "example"
    names = (path.name for path in folder.glob("*"))
    if folder.is_file() or any(name != ".git" and not name.startswith(STAGING_PREFIX) for name in names):
        raise SmithyError(f"{short_path(folder)} already holds something. Name a new or empty folder.")
    files = read_files(data_folder("prompts") / "example")
    try:
        write_files(folder, files)
    except OSError as error:
        raise SmithyError(f"Nothing was written. {error.filename}: {error.strerror}.") from None
    agent = shlex.quote(str(short_path(folder)))

    def show() -> None:
        console.out(console.green("✓ Wrote "), console.bold(agent), *(f"\n  {name}" for name in files))
        console.out(
            f'\nEdit it, then:\n  smithy validate {agent}\n  smithy run {agent} "How long is README.md?"'
        )

    return Outcome(True, {"path": folder}, show)
