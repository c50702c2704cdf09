"""Markdown for a terminal, in which nothing that was written can be hidden."""

from typing import TextIO

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, TableElement
from rich.segment import Segment, SegmentLines
from rich.table import Table
from rich.theme import Theme

from forge_agent.cli.terminal.console import safe

# Rich drops HTML, link definitions and images' addresses, and an entity can spell a control character.
_PARSER = MarkdownIt("js-default").disable(["entity", "image", "reference"])
_THEME = Theme({"markdown.code": "cyan", "markdown.code_block": "none"})  # legible on any background


class _WholeTable(TableElement):
    """Rich would cut a long word in a cell short, and with it a link's address."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            for column in table.columns if isinstance(table, Table) else ():
                column.overflow = "fold"
            yield table


class _Markdown(Markdown):
    elements = Markdown.elements | {"table_open": _WholeTable}


def rich_console(stream: TextIO) -> Console:
    return Console(file=stream, theme=_THEME, markup=False, emoji=False, highlight=False)


def render(text: str, screen: Console) -> list[list[Segment]]:
    """Render as lines, with a blank one between blocks. A link is shown with its address beside it."""
    blocks = SyntaxTreeNode(_PARSER.parse(safe(text))).children
    return [line for block in blocks for line in ([], *_render_block(block, screen))][1:]


def _render_block(block: SyntaxTreeNode, screen: Console) -> list[list[Segment]]:
    markdown = _Markdown("", code_theme="ansi_dark", hyperlinks=False)
    markdown.parsed = block.to_tokens()
    lines = screen.render_lines(markdown, pad=False)
    filled = [index for index, line in enumerate(lines) if any(piece.text.strip() for piece in line)]
    return lines[filled[0] : filled[-1] + 1] if filled else []


def print_markdown(text: str, stream: TextIO) -> None:
    screen = rich_console(stream)
    screen.print(SegmentLines(render(text, screen), new_lines=True))


def split_finished(text: str) -> tuple[str, str]:
    """Split streamed text into the blocks that are complete and the last one, which may still grow."""
    starts = [token.map[0] for token in _PARSER.parse(text) if token.level == 0 and token.map]
    lines, last = text.split("\n"), max(starts, default=0)
    return "\n".join(lines[:last]), "\n".join(lines[last:])
