"""Text that passes between tools: front matter that any parser reads alike, and no secrets."""

import json
import re

from forge_agent.agents.folder.files import Files
from forge_agent.core.redaction import redact, without_secrets
from forge_agent.core.turns import Json
from forge_agent.core.yaml_format import dump_yaml

# Starts a comment that holds an exported agent's limits. An import uses it only to narrow the agent.
LIMITS = "# smithy-limits: "
GUARD = "Smithy rule"  # marks a hook that an export wrote to enforce a rule


def _quotes(text: str) -> str | None:
    """Quote all but the plainest text, as other programs' parsers of front matter differ."""
    return None if re.fullmatch(r"[A-Za-z][\w ,.()-]*", text, re.ASCII) and "---" not in text else '"'


def page(fields: Json, body: str, comment: str = "") -> str:
    given = {key: value for key, value in fields.items() if value is not None}
    header = dump_yaml(given, _quotes) + comment
    # Some parsers end the front matter at any three hyphens, even inside quotes.
    return "---\n" + header.replace("---", r"-\u002d-") + f"---\n\n{body}\n"


def mask_servers(settings: Json, notes: list[str]) -> Json:
    """Take the secrets out of an agent's `mcpServers`, where a variable's name is enough to tell one."""
    servers = settings.get("mcpServers")
    if (masked := json.loads(redact(json.dumps(servers)))) == servers:
        return settings
    notes.append("A secret in mcpServers is masked. Write ${VARIABLE} in its place.")
    return settings | {"mcpServers": masked}


def mask_files(files: Files, notes: list[str]) -> Files:
    """Take the secrets out of each text file, with a note for each line that held one."""
    texts = {name: data.decode(errors="surrogateescape") for name, data in files.items() if b"\0" not in data}
    return files | {
        name: without_secrets(text, name, notes.append).encode(errors="surrogateescape")
        for name, text in texts.items()
    }
