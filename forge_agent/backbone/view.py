"""How the interview reaches a person, so that it can be driven without a terminal."""

import sys
from typing import Protocol, TextIO

from forge_agent.core.errors import SmithyError
from forge_agent.core.stdin import read_in_background
from forge_agent.core.text import printable


class ForgeView(Protocol):
    def show(self, line: str) -> None: ...

    async def ask(self, question: str) -> str: ...


class ConsoleForgeView:
    """Writes to `output`, by default standard output, and reads standard input."""

    def __init__(self, output: TextIO | None = None) -> None:
        self._output = output

    def show(self, line: str) -> None:
        print(printable(line), file=self._output, flush=True)

    async def ask(self, question: str) -> str:
        print(printable(question), end=" ", file=self._output, flush=True)
        if not (line := await read_in_background(sys.stdin.readline)):
            raise SmithyError("The input ended before the questions did. Pass -y to ask none.")
        return line.rstrip("\r\n")

    def close(self) -> None:
        """Nothing is held open."""
