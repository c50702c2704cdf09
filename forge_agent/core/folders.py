"""The folders of a project that hold nobody's work."""

from pathlib import Path

VIRTUALENVS = (".venv", "venv", "env")
CACHES = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".tox")


def is_installation(folder: Path) -> bool:
    """Whether it holds installed packages. These are large and only read, so a copy links to them."""
    if folder.name in VIRTUALENVS:
        return (folder / "pyvenv.cfg").is_file()
    return folder.name == "node_modules" and folder.is_dir()
