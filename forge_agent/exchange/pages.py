"""Text that passes between tools: front matter that any parser reads alike, and no secrets."""

import re

import yaml

from forge_agent.agents.folder.files import Files
from forge_agent.core.redaction import find_secrets, redact, redact_if_certain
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


def without_secrets(files: Files, notes: list[str]) -> Files:
    """Mask the lines that the gate would refuse, and leave placeholders in examples as they are."""
    masked = {}
    for name, content in files.items():
        text = content.decode(errors="surrogateescape")
        if found := dict(find_secrets(text)):
            lines = enumerate(text.split("\n"), 1)
            text = "\n".join(redact(line) if number in found else line for number, line in lines)
            text = redact_if_certain(text)  # a key that spans lines
            notes += [f"{name}:{line} held a secret ({kind}), now masked." for line, kind in found.items()]
        masked[name] = text.encode(errors="surrogateescape")
    return masked
