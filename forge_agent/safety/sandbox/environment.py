"""The variables and the private home folder that a sandboxed command starts with."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from forge_agent.safety.process.programs import project_python, search_path
from forge_agent.safety.sandbox.hosts import Network
from forge_agent.safety.sandbox.layout import Layout, parents

HARMLESS = (
    *("LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "JAVA_HOME", "GOROOT"),
    *("PYENV_ROOT", "PYENV_VERSION", "RBENV_ROOT", "ASDF_DATA_DIR", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN"),
    "UV_PYTHON_INSTALL_DIR",
)
CERTIFICATES = (
    *("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "NODE_EXTRA_CA_CERTS"),
    *("GIT_SSL_CAINFO", "PIP_CERT", "AWS_CA_BUNDLE"),
)
PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY")


def variables(project: Path, granted: Iterable[str], network: Network) -> dict[str, str]:
    names = [*HARMLESS, *granted, *(CERTIFICATES if network else ())]
    if network is True:  # with a list of hosts, only the supervisor talks to the proxy
        names += [*PROXIES, *map(str.lower, PROXIES)]
    values = {"TERM": "dumb", "PYTHONDONTWRITEBYTECODE": "1", "HOME": str(Path.home())}
    if network and network is not True:
        values["LOCALDOMAIN"] = "."  # the supervisor tries the search domains, so a refusal names one host
        values["GRPC_DNS_RESOLVER"] = "native"  # its own resolver drops the supervisor's answers
    if (venv := project_python(project).parents[1]).is_relative_to(project):
        values["VIRTUAL_ENV"] = str(venv)
        if venv.is_symlink() and (sources := os.pathsep.join(_editable_sources(venv.resolve(), project))):
            values["PYTHONPATH"] = sources
    values |= {name: os.environ[name] for name in names if name in os.environ}
    return values | {"PATH": os.pathsep.join(map(str, search_path(project)))}


def _editable_sources(venv: Path, copy: Path) -> Iterator[str]:
    """List the folders in a project's copy that match its editable installs, which name the original."""
    for file in sorted(venv.glob("lib/*/site-packages/*.pth")):
        for line in os.fsdecode(file.read_bytes()).splitlines() if file.is_file() else ():
            if Path(line).is_relative_to(venv.parent):
                yield str(copy / Path(line).relative_to(venv.parent))
            elif line.startswith("import __editable__"):  # setuptools, for packages at the project's top
                yield str(copy)


def network_paths() -> list[Path]:
    """List the files that DNS and TLS read. `resolv.conf` is often a link into /run."""
    chosen = [Path(part) for name in CERTIFICATES for part in os.environ.get(name, "").split(os.pathsep)]
    return [Path("/etc/resolv.conf"), Path("/etc/hosts"), *(path for path in chosen if path.is_absolute())]


def make_home(private: Path, layout: Layout, files: Mapping[str, str]) -> None:
    """Link what is visible of the real home folder into `private`, where programs will look for it."""
    home = Path.home()
    names = {*layout.names, *layout.aliases} | (
        {*home.iterdir()} if layout.access(home.resolve()) != "hidden" else set()
    )
    linked: set[Path] = set()
    for root in dict.fromkeys((home, home.resolve())):
        for path in sorted(name for name in names if root in parents(name)):
            link = private / path.relative_to(root)
            if linked.isdisjoint((link, *link.parents)) and not link.exists():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(layout.aliases.get(path) or path.resolve())
                linked.add(link)
    for name, text in files.items():
        if private / name not in linked:
            (private / name).write_bytes(os.fsencode(text))
