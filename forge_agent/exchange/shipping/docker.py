"""A Docker build context that serves an agent over HTTP."""

import json
import os
import re
import shlex

from forge_agent.core.errors import SmithyError
from forge_agent.exchange.request import Export, ExportRequest
from forge_agent.exchange.shipping.bundle import PYTHON, copy_agent, make_bundle

PORT = 8765
# The Debian packages of common programs, where the names differ. The image already has Python.
_PACKAGES = {
    **dict.fromkeys(("python", "python3", "pip", "sh", "bash"), ""),
    "node": "nodejs",
    "npx": "npm",
    "psql": "postgresql-client",
    "mysql": "default-mysql-client",
    "rg": "ripgrep",
    "ssh": "openssh-client",
    "pdftotext": "poppler-utils",
}
_HEALTH = f"from http.client import HTTPConnection as C; c = C('127.0.0.1', {PORT}); " + (
    "c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"
)
_DOCKERFILE = """\
# Written by `smithy export --to docker`. Export again to refresh it.
FROM python:{python}-slim

# The Debian packages of the programs that the agent runs.
ARG PACKAGES="{packages}"
RUN apt-get update && apt-get install -y --no-install-recommends $PACKAGES && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home smithy && install -d -o smithy -m 700 /var/lib/smithy /work

COPY smithy /opt/bundle
RUN python -m venv /opt/smithy \\
 && /opt/smithy/bin/pip install --no-cache-dir --constraint /opt/bundle/constraints.txt \\
    {requirement}
COPY agent /opt/agent
# The agent and its config belong to root, so nothing that it runs can change them.
RUN chmod -R a+rX /opt/agent /opt/bundle && ln -s /opt/bundle/config.toml /var/lib/smithy/config.toml

# A container has no user namespaces, so the sandbox is Landlock. It needs no added privilege.
ENV PATH=/opt/smithy/bin:$PATH SMITHY_HOME=/var/lib/smithy
USER 10001
# The agent's project: mount the files that it works on here.
WORKDIR /work
{libraries}
# Conversations, notes, tokens and run logs.
VOLUME /var/lib/smithy
EXPOSE {port}
HEALTHCHECK --start-period=30s CMD {health}
ENTRYPOINT {command}
"""
_LIBRARIES = "# Install the agent's libraries now, so that the container needs no package index.\nRUN {}\n"


def docker(request: ExportRequest) -> Export:
    agent, folder = request.agent, f"deploy/{request.agent.name}"
    if any((request.root / folder).is_relative_to(source) for source in agent.roots):
        raise SmithyError(f"{folder} would lie inside the agent. Choose another place with --out.")
    triggers = request.triggers("task")
    bundle = make_bundle(agent, request.host, ("work",) if triggers else ())
    files, path = copy_agent(agent, "agent", bundle.notes)
    files |= {f"smithy/{name}": content for name, content in bundle.files.items()}
    grants = [word for flag in bundle.grants for word in ("--grant", flag)]
    serve = ["smithy", "serve", f"/opt/{path}", "--http", "--host", "0.0.0.0", "--port", str(PORT), *grants]
    install = ["python", "-m", "forge_agent.exchange.shipping.libraries", f"/opt/{path}"]
    has_libraries = any(member.dependencies for member in agent.walk())
    named = (_PACKAGES.get(program, program) for program in ("git", *bundle.programs))
    packages = dict.fromkeys(name for name in named if re.fullmatch(r"[a-z0-9][a-z0-9+.-]+", name))
    files["Dockerfile"] = _DOCKERFILE.format(
        python=PYTHON,
        packages=" ".join(packages),
        requirement=shlex.quote(f"/opt/bundle/{bundle.requirement}"),
        libraries=_LIBRARIES.format(json.dumps(install)) if has_libraries else "",
        port=PORT,
        health=json.dumps(["python", "-I", "-c", _HEALTH]),
        command=json.dumps(serve),
    ).encode()
    secrets = [each["secretEnv"] for each in triggers if each.get("secretEnv")]
    variables = dict.fromkeys(["SMITHY_SERVE_TOKEN", *bundle.variables, *secrets])
    build = shlex.join(["docker", "build", "-t", agent.name, os.path.relpath(request.root / folder)])
    run = f"docker run --init -p 127.0.0.1:{PORT}:{PORT} -v {agent.name}:/var/lib/smithy"
    notes = [*bundle.notes, "The image holds none of the project's files. Mount those it needs at /work."]
    if guessed := [name for name in bundle.programs if name not in _PACKAGES and name != "git"]:
        notes.append(
            f"It installs the Debian packages {', '.join(guessed)}. "
            "If a program is in another package, build with --build-arg PACKAGES=…"
        )
    return Export(
        f"{build} && {run} {' '.join(f'-e {name}' for name in variables)} {agent.name}",
        {f"{folder}/{name}": content for name, content in files.items()},
        notes=notes,
    )
