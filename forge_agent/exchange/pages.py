"""Text that passes between tools: front matter that any parser reads alike, and no secrets."""

import re

import yaml

from forge_agent.agents.folder.files import Files
from forge_agent.core.redaction import without_secrets
from forge_agent.core.turns import Json

# Starts a comment that holds an agent's limits in Smithy's terms, which an import can only narrow by.
LIMITS = "# smithy-limits: "
GUARD = "Smithy rule"  # marks a hook that an export wrote to enforce a rule


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        simple = re.fullmatch(r"[A-Za-z][\w ,.()-]*", text, re.ASCII) and "---" not in text
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if simple else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def page(fields: Json, body: str, comment: str = "") -> str:
    given = {key: value for key, value in fields.items() if value is not None}
    header = yaml.dump(given, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1_000_000) + comment
    # Some parsers end the front matter at any three hyphens, even inside quotes.
    return "---\n" + header.replace("---", r"-\u002d-") + f"---\n\n{body}\n"


def mask_files(files: Files, notes: list[str]) -> Files:
    """Take the secrets out of each file, with a note for each line that held one."""
    texts = {name: content.decode(errors="surrogateescape") for name, content in files.items()}
    return {
        name: without_secrets(text, name, notes.append).encode(errors="surrogateescape")
        for name, text in texts.items()
    }
