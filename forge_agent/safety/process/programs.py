"""Which paths the sandbox must show for the programs on PATH to work, without credentials kept nearby."""

import os
import re
import shutil
import site
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from os.path import realpath
from pathlib import Path

from forge_agent.core.errors import SmithyError
from forge_agent.core.paths import VIRTUALENVS, is_installation
from forge_agent.core.text import read_text
from forge_agent.safety.sensitive import is_secret_file

SYSTEM = (
    *("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/sys", "/snap"),
    *("/nix/store", "/gnu/store", "/var/lib/dpkg", "/var/lib/ca-certificates", "/var/cache/fontconfig"),
    *("/System", "/Library", "/Applications", "/var/db/timezone", "/var/select"),
)
PROGRAM_FOLDERS = ("bin", "sbin", "shims")
# What is shown of the folder above a program folder. The rest of it may be anything.
INSTALLATION = {
    *("bin", "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg", "conda-meta", "ssl"),
    *("versions", "version", "installs", "plugins", "shims", "registry", "Cellar", "opt"),
    *("package.json", "dist", "node_modules"),
}
# Programs that keep toolchains elsewhere: the variable that says where, its default, and the parts.
MANAGERS = {
    "rustup": ("RUSTUP_HOME", ".rustup", ("toolchains", "settings.toml")),
    "uv": ("UV_PYTHON_INSTALL_DIR", ".local/share/uv/python", ("",)),
}


def project_python(project: Path) -> Path:
    """The Python of the project's virtualenv, else Smithy's own."""
    for name in VIRTUALENVS:
        python = project / name / "bin" / "python"
        if _is_program(python) and is_installation(project / name):
            return python
    return Path(sys.executable)


def search_path(project: Path) -> list[Path]:
    entries = [project_python(project).parent, *map(Path, os.get_exec_path())]
    return [entry for entry in dict.fromkeys(entries) if entry.is_absolute()]


def added_to_path(project: Path) -> list[Path]:
    """List the folders on PATH, except /usr/bin and /usr/sbin, which are large and hold only programs."""
    return [folder for folder in search_path(project) if realpath(folder) not in ("/usr/bin", "/usr/sbin")]


def trusted_program(name: str, project: Path) -> str | None:
    """Find a program to run outside the sandbox. Skip the project, where a command could plant one."""
    for folder in map(Path, os.get_exec_path()):
        program = shutil.which(name, path=folder) if folder.is_absolute() else None
        if program and not _is_within(folder, project):
            return program
    return None


def trusted_path(project: Path) -> str:
    folders = (folder for folder in map(Path, os.get_exec_path()) if folder.is_absolute())
    return os.pathsep.join(str(folder) for folder in folders if not _is_within(folder, project))


def program_paths(project: Path) -> dict[Path, Path]:
    """Map each path that programs need to its real path. Those that do not exist are left out."""
    folders = tuple(search_path(project))
    changed = [folder.stat().st_ctime_ns for folder in folders if os.access(folder, os.F_OK)]
    found = _recent_paths(project, folders, Path.home(), int(time.monotonic()), *changed)
    return {path: real for path, real in found.items() if os.access(real, os.F_OK)}


@lru_cache(maxsize=16)
def _recent_paths(project: Path, *_version: object) -> dict[Path, Path]:
    """Look at most once a second, unless a folder on PATH changes. A server starts many commands."""
    return {path: Path(realpath(path)) for path in (*map(Path, SYSTEM), *_installed(project))}


def _installed(project: Path) -> set[Path]:
    """List the programs' paths. Commands can plant links in the project, so only its Python is followed."""
    found = {Path(__file__).parents[2], *map(Path, site.getsitepackages())}
    if site.ENABLE_USER_SITE:
        found.add(Path(site.getusersitepackages()))
    pythons = set(filter(_is_python, (Path(sys.executable), project_python(project))))
    for python in pythons:
        found.update(_installation(python.parent.resolve()), _program(python))
    for folder in added_to_path(project):
        with suppress(OSError):  # PATH often names folders that are gone, or another user's
            if not _is_within(folder, project):
                found.update(_path_entry(folder))
    parents = {path.parent for path in found}
    outside = {folder for folder in parents if not Path(realpath(folder)).is_relative_to(project)}
    return pythons | {path for path in found if path.parent in outside}


def _path_entry(folder: Path) -> Iterator[Path]:
    personal = _is_personal(folder) or _is_personal(folder.parent)
    if not personal:
        yield from _installation(folder)
    for entry in list(os.scandir(folder)):
        if (personal or entry.is_symlink()) and _is_program(Path(entry)):
            yield from _program(Path(entry))
        if entry.name in MANAGERS:
            variable, default, parts = MANAGERS[entry.name]
            yield from (Path(os.environ.get(variable) or Path.home() / default) / part for part in parts)


def _program(path: Path) -> Iterator[Path]:
    yield path
    real = Path(realpath(path))
    # The outermost, since a package's dependencies may lie beside it or further up.
    if packages := next((folder for folder in reversed(real.parents) if folder.name == "node_modules"), None):
        yield packages
    elif real.parent.name in PROGRAM_FOLDERS and real.parent != path.parent:
        yield from _installation(real.parent)


def _installation(folder: Path) -> Iterator[Path]:
    prefix = folder.parent
    if _is_personal(folder) or _is_personal(prefix):
        return
    yield folder
    if prefix.name == "node_modules":
        yield prefix
    if folder.name not in PROGRAM_FOLDERS:
        return
    if prefix.name == ".local":
        yield prefix / "lib"
    elif (prefix / "go.env").exists():
        yield prefix
    else:
        with suppress(OSError):
            yield from (prefix / part for part in INSTALLATION.intersection(os.listdir(prefix)))  # noqa: PTH208
    if (prefix / "pyvenv.cfg").is_file() and (base := _base_python(prefix)):
        yield from (
            base,
            folder / "python",
            *(base.resolve().parents[1] / part for part in ("lib", "lib64", "include")),
        )


def _base_python(venv: Path) -> Path | None:
    with suppress(SmithyError):
        if home := re.search(r"^home *= *(/.*)$", read_text(venv / "pyvenv.cfg"), re.MULTILINE):
            return next(filter(_is_python, (Path(home[1]) / name for name in ("python3", "python"))), None)
    return None


def _is_python(path: Path) -> bool:
    return _is_program(path) and path.resolve().name.startswith(("python", "pypy"))


def _is_within(folder: Path, project: Path) -> bool:
    inside = f"{project}/".replace("//", "/")
    return f"{folder}/".startswith(inside) or f"{realpath(folder)}/".startswith(inside)


def _is_personal(folder: Path) -> bool:
    """Say whether this is /tmp, or home or a folder above it. Only the programs in those are shown."""
    real = Path(realpath(folder))
    return Path.home().resolve().is_relative_to(real) or real == Path(realpath("/tmp"))


def _is_program(path: Path) -> bool:
    return os.access(path, os.X_OK) and path.is_file() and not is_secret_file(path)
