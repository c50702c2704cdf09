"""Splitting a shell line into its commands, so that rules can judge each. Unusual syntax is not split."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Language, Node

MAX_UNDERSTOOD_CHARS = 10_000

_GROUPS = {"program", "list", "pipeline", "redirected_statement"}
_OPERATORS = {"&&", "||", "|", ";", "&"}
_WORDS = {"command_name", "word", "number", "string", "raw_string", "concatenation", "simple_expansion"}

# The grammar and bash disagree on corners, so each piece of the tree must also have a spelling known here.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
_VARIABLE = r"\$[A-Za-z][A-Za-z0-9_]*+"
_PIECE = re.compile(
    rf"""'(?P<single>[^']*+)'
      | "(?P<double>(?:[^"$`\\]|\\.|{_VARIABLE}|\$(?="))*+)"
      | \\(?P<escaped>.)
      | (?P<variable>{_VARIABLE})
      | (?P<bare>[^\s'"\\$`;&|<>()]++)""",
    re.VERBOSE,
)
_IN_DOUBLE_QUOTES = re.compile(rf'\\([$`"\\])|{_VARIABLE}')
_HARMLESS_REDIRECT = re.compile(rb"(?:[12&]?>>?|<) */dev/null|[12]?>&[12]")
# What is left of a line once each command is a C, each redirection an R and each comment a #.
_OUTLINE = re.compile(rb"(?:\s|#(?=\n|\Z)|C(?:[ \t]+R)*+(?:[ \t]+#)?[ \t]*(?:&&|\|\||[|;&\n]|\Z))*+")


@dataclass(frozen=True)
class Word:
    text: str  # without its quotes and variables
    globs: bool = False  # file names may take its place
    variables: tuple[str, ...] = ()


Command = tuple[Word, ...]


class _NotUnderstood(Exception):
    pass


@lru_cache(maxsize=1024)
def plain_commands(line: str) -> tuple[Command, ...] | None:
    """List the commands in `line`, or return None unless it is only words joined by && || | ; or &."""
    from tree_sitter import Parser

    if len(line) > MAX_UNDERSTOOD_CHARS or _CONTROL.search(line):
        return None
    source = line.encode()
    try:
        return _commands(Parser(_bash()).parse(source).root_node, source)
    except _NotUnderstood:
        return None


def loose_words(text: str) -> list[str]:
    """Split any text into words and operators, ignoring quotes. Deny rules search these."""
    unquoted = re.sub(r"""\\\n|\$?['"]|\\""", "", text)
    return re.findall(r"[;&|<>`]|[^\s;&|<>`(){},=$]+", unquoted)


@cache
def _bash() -> "Language":
    import tree_sitter_bash
    from tree_sitter import Language

    return Language(tree_sitter_bash.language())


def _expect(condition: object) -> None:
    if not condition:
        raise _NotUnderstood


def _commands(root: "Node", source: bytes) -> tuple[Command, ...]:
    _expect(not root.has_error)
    commands, outline, position, pending = [], b"", 0, [root]
    while pending:
        node = pending.pop()
        text = source[node.start_byte : node.end_byte]
        if node.type in _GROUPS:
            pending.extend(reversed(node.children))
            continue
        if node.type == "command":
            commands.append(_command(node, source))
            mark = b"C"
        elif node.type == "file_redirect" and _HARMLESS_REDIRECT.fullmatch(text):
            mark = b"R"
        elif node.type == "comment" and b"\n" not in text:
            mark = b"#"
        else:
            _expect(node.type in _OPERATORS)
            mark = text
        gap = source[position : node.start_byte]
        _expect(not gap.strip())
        outline, position = outline + gap + mark, node.end_byte
    _expect(not source[position:].strip() and _OUTLINE.fullmatch(outline))
    return tuple(commands)


def _command(node: "Node", source: bytes) -> Command:
    words: list[Word] = []
    position = node.start_byte
    for child in node.children:
        gap = source[position : child.start_byte]
        _expect(child.type in _WORDS and (not words or re.fullmatch(rb"[ \t]+", gap)))
        words.append(_word(source[child.start_byte : child.end_byte].decode()))
        position = child.end_byte
    _expect(words[0] == Word(words[0].text) and "=" not in words[0].text)
    return tuple(words)


def _word(source: str) -> Word:
    pieces = list(_PIECE.finditer(source))
    _expect(pieces and "".join(piece[0] for piece in pieces) == source and source[0] != "#")
    bare = "".join(piece["bare"] or "" for piece in pieces)
    braced = bare.partition("{")[2].rpartition("}")[0]
    _expect("," not in braced and ".." not in braced)
    text, variables = "", []
    for piece in pieces:
        text += piece["single"] or piece["escaped"] or piece["bare"] or ""
        text += _IN_DOUBLE_QUOTES.sub(r"\1", piece["double"] or "")
        expanded = _IN_DOUBLE_QUOTES.finditer(piece["double"] or piece["variable"] or "")
        variables += [found[0] for found in expanded if not found[1]]
    return Word(text, globs=bool(re.search(r"[*?[]", bare)), variables=tuple(variables))
