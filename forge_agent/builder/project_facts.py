"""A project's languages, commands and layout. Nothing is run, and only build files are read."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import filter as matching
from itertools import islice
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import CACHES, VIRTUALENVS
from forge_agent.core.text import read_text

MAX_SCANNED = 2_000
MAX_LISTED = 20
MAX_SAMPLED = 4
MAX_NAME_CHARS = 30

_LANGUAGES = {
    "Python": "pyproject.toml setup.py requirements*.txt pytest.ini *.py",
    "TypeScript": "tsconfig.json *.ts",
    "JavaScript": "package.json *.js",
    "Rust": "Cargo.toml",
    "Go": "go.mod",
    "Java or Kotlin": "pom.xml build.gradle*",
    "Ruby": "Gemfile",
    "PHP": "composer.json",
    "C#": "*.csproj *.sln",
    "Elixir": "mix.exs",
    "Swift": "Package.swift",
    "C or C++": "CMakeLists.txt meson.build *.c *.cpp",
}
PYTEST = "python -m pytest"

# A command, the files that suggest it, and a pattern that one of them must hold. The first to fit wins.
_Row = tuple[str, str, str]
_TEST_COMMANDS: tuple[_Row, ...] = (
    ("python manage.py test", "manage.py", ""),
    (PYTEST, "pytest.ini conftest.py test_*.py *_test.py", ""),
    (PYTEST, "pyproject.toml setup.cfg tox.ini requirements*.txt", "pytest"),
    ("{node} test", "package.json", r'"test"\s*:\s*"(?!echo)'),
    ("cargo test", "Cargo.toml", ""),
    ("go test ./...", "go.mod", ""),
    ("mvn test", "pom.xml", ""),
    ("./gradlew test", "gradlew", ""),
    ("bundle exec rspec", "Gemfile", "rspec"),
    ("vendor/bin/phpunit", "phpunit.xml*", ""),
    ("dotnet test", "*.csproj *.sln", ""),
    ("mix test", "mix.exs", ""),
    ("swift test", "Package.swift", ""),
    ("make test", "Makefile", r"(?m)^test\s*:"),
    (PYTEST, "tests/test_*.py test/test_*.py tests/conftest.py tests/__init__.py", ""),
)
_LINT_COMMANDS: tuple[_Row, ...] = (
    ("ruff check", "ruff.toml .ruff.toml", ""),
    ("ruff check", "pyproject.toml", r"\[tool\.ruff"),
    ("flake8", ".flake8", ""),
    ("{node} run lint", "package.json", r'"lint"\s*:'),
    ("cargo clippy", "Cargo.toml", ""),
    ("go vet ./...", "go.mod", ""),
    ("bundle exec rubocop", ".rubocop.yml", ""),
    ("make lint", "Makefile", r"(?m)^lint\s*:"),
)
_NODE_RUNNERS = {"pnpm-lock.yaml": "pnpm", "yarn.lock": "yarn"}
_SOURCE_FOLDERS = ("src", "tests", "test")
_CLUTTER = {*CACHES, "node_modules", *VIRTUALENVS}


@dataclass(frozen=True)
class ProjectFacts:
    languages: tuple[str, ...] = ()
    test_command: str | None = None
    lint_command: str | None = None
    virtualenv: str | None = None
    git: bool = False
    listing: tuple[str, ...] = ()  # folders first

    def describe(self) -> str:
        """A line for each thing that is known. Empty for an empty project."""
        lines = {
            "Languages": ", ".join(self.languages),
            "Tests": self.test_command and f"`{self.test_command}`",
            "Lint": self.lint_command and f"`{self.lint_command}`",
            "Virtualenv": self.virtualenv and f"{self.virtualenv}, already first on PATH",
            "Version control": self.git and "git",
            "Top level": ", ".join(self.listing),
        }
        return "\n".join(f"- {label}: {value}" for label, value in lines.items() if value)


def project_facts(project: Path) -> ProjectFacts:
    top = _names(project)
    paths = top + [f"{folder}/{name}" for folder in _SOURCE_FOLDERS for name in _names(project / folder)]
    return ProjectFacts(
        languages=tuple(language for language, globs in _LANGUAGES.items() if _select(paths, globs)),
        test_command=_command(_TEST_COMMANDS, project, paths),
        lint_command=_command(_LINT_COMMANDS, project, paths),
        virtualenv=next((name for name in VIRTUALENVS if "pyvenv.cfg" in _names(project / name)), None),
        git=(project / ".git").exists(),
        listing=tuple(_with_sample(project, name) for name in _listing(top, MAX_LISTED)),
    )


def _names(folder: Path) -> list[str]:
    """List a folder's files and folders. Links are left out, since they may lead anywhere."""
    try:
        with os.scandir(folder) as entries:
            return sorted(
                entry.name + "/" * entry.is_dir()
                for entry in islice(entries, MAX_SCANNED)
                if not entry.is_symlink() and (entry.is_dir() or entry.is_file())
            )
    except OSError:
        return []


def _select(paths: Sequence[str], globs: str) -> list[str]:
    return [path for glob in globs.split() for path in matching(paths, glob)]


def _command(rows: Sequence[_Row], project: Path, paths: Sequence[str]) -> str | None:
    node = next((runner for lock, runner in _NODE_RUNNERS.items() if lock in paths), "npm")
    for command, globs, pattern in rows:
        if any(not pattern or _holds(project / path, pattern) for path in _select(paths, globs)):
            return command.format(node=node)
    return None


def _holds(path: Path, pattern: str) -> bool:
    try:
        return bool(re.search(pattern, read_text(path)))
    except SmithyError:
        return False


def _with_sample(project: Path, name: str) -> str:
    """Add a few of a folder's names, so that the builder can open a file without listing it first."""
    inside = _listing(_names(project / name), MAX_SAMPLED) if name.endswith("/") else ()
    return f"{name} ({' '.join(inside)})" if inside else name


def _listing(names: Sequence[str], limit: int) -> tuple[str, ...]:
    plain = (name for name in names if name.isprintable() and len(name) <= MAX_NAME_CHARS)
    shown = [name for name in plain if not name.startswith(".") and name.rstrip("/") not in _CLUTTER]
    shown.sort(key=lambda name: not name.endswith("/"))
    return (*shown[:limit], "…") if len(shown) > limit else tuple(shown)
