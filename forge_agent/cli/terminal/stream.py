"""Redacting text that arrives in pieces, where any piece may end in the middle of a secret."""

from forge_agent.cli.terminal.console import masked
from forge_agent.core.redaction import OPEN_KEY, redact


class RedactedStream:
    """Holds text back until a line ends, or a private key does, so that secrets are masked whole."""

    def __init__(self) -> None:
        self._held = ""

    def feed(self, chunk: str) -> str:
        """Add a chunk, and return the whole lines that can now be shown."""
        self._held += chunk
        if "\n" not in chunk:
            return ""
        lines, _, rest = self._held.rpartition("\n")
        if OPEN_KEY.search(lines):
            return ""
        self._held = rest
        return masked(f"{lines}\n")

    def preview(self) -> str:
        """Return the complete words that are held back, for a display that will be redrawn."""
        return redact(OPEN_KEY.split(self._held.rpartition(" ")[0])[0])

    def finish(self) -> str:
        held, self._held = self._held, ""
        return masked(held)
