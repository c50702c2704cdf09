"""Finding the user's project and Smithy's own folder, and recognising caches and installed packages."""

import os
from pathlib import Path

from forge_agent.core.errors import SmithyError

VIRTUALENVS = (".venv", "venv", "env")
CACHES = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".tox")


def smithy_home() -> Path:
    """The folder for the user's config, agents, approvals and run logs."""
    if chosen := os.environ.get("SMITHY_HOME"):
        return user_path(chosen).resolve()
    from platformdirs import user_data_path

    return user_data_path("smithy")


def find_project(start: str | Path | None = None) -> Path:
    """Return the git root above `start`, else `start` itself. Refuse the home folder and those above it."""
    here = Path(start or Path.cwd()).resolve()
    home = Path.home().resolve()
    if here == home or (here in home.parents and here.name in ("", "home", "Users")):
        raise SmithyError(
            f"{here} cannot be the project: an agent could read everything in your home folder. "
            "Change to a project's folder, or make one."
        )
    candidates = (folder for folder in (here, *here.parents) if not home.is_relative_to(folder))
    return next((folder for folder in candidates if (folder / ".git").exists()), here)


def private_folders(project: Path) -> tuple[Path, ...]:
    """List the home folder and Smithy's own, if they are inside the project. Agents may not read them."""
    return tuple(path for path in (Path.home().resolve(), smithy_home().resolve()) if project in path.parents)


def user_path(text: str | Path) -> Path:
    """Expand `~` in a typed path. As in a shell, `~name` is left alone if there is no such user."""
    if "\0" in str(text):
        raise SmithyError(f"{text!r} is not a path.")
    return Path(os.path.expanduser(text))  # noqa: PTH111


def short_path(path: Path) -> Path:
    """Spell a path for the user: relative to the working directory, if it is inside that."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def is_installation(folder: Path) -> bool:
    """Say whether `folder` is a virtualenv or node_modules. A copy of a project links to these."""
    if folder.name in VIRTUALENVS:
        return (folder / "pyvenv.cfg").is_file()
    return folder.name == "node_modules" and folder.is_dir()
