"""Redacting text that arrives in pieces, where any piece may end in the middle of a secret."""

from forge_agent.cli.terminal.console import masked
from forge_agent.core.redaction import OPEN_KEY, redact


class RedactedStream:
    """No secret spans lines but a private key, so text is let through a line, or a key, at a time."""

    def __init__(self) -> None:
        self._held = ""

    def feed(self, chunk: str) -> str:
        """The whole lines that can now be shown."""
        self._held += chunk
        if "\n" not in chunk:
            return ""
        lines, _, rest = self._held.rpartition("\n")
        if OPEN_KEY.search(lines):
            return ""
        self._held = rest
        return masked(f"{lines}\n")

    def preview(self) -> str:
        """The whole words of what is held, for a display that will be redrawn."""
        return redact(OPEN_KEY.split(self._held.rpartition(" ")[0])[0])

    def finish(self) -> str:
        held, self._held = self._held, ""
        return masked(held)
