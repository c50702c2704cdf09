"""Markdown as a tree of elements, which the page builds without parsing any HTML.

A node is a string, or `[tag, attributes, *children]`. No node makes a browser fetch anything.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from forge_agent.core.turns import Json

MAX_CHARS = 200_000  # longer text is shown as it is
MAX_DEPTH = 40  # deeper elements give their text to their parent

_PARSER = MarkdownIt("js-default")  # with tables, and with HTML left as text
_JSON = re.compile(r'\s*(\[\s*)?\{\s*"')  # the answer of an agent with an output schema
_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)


def markdown_tree(text: str) -> list[Any]:
    if len(text) > MAX_CHARS or _JSON.match(text):
        return [["pre", {}, text]]
    open_nodes: list[list[Any]] = [[]]
    for token in _flattened(_PARSER.parse(text)):
        parent = open_nodes[-1]
        if token.nesting < 0:
            open_nodes.pop()
        elif token.nesting == 0:
            parent.append(_leaf(token))
        elif token.hidden or len(open_nodes) > MAX_DEPTH:
            open_nodes.append(parent)
        else:
            parent.append(node := _element(token))
            open_nodes.append(node)
    return open_nodes[0]


def _flattened(tokens: Iterable[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from token.children or () if token.type == "inline" else (token,)


def _element(token: Token) -> list[Any]:
    if token.tag == "a":
        return _link(str(token.attrs["href"]))
    attributes: Json = {}
    if style := token.attrs.get("style"):
        attributes["class"] = str(style).removeprefix("text-align:")
    if "start" in token.attrs:
        attributes["start"] = token.attrs["start"]
    return [token.tag, attributes]


def _leaf(token: Token) -> str | list[Any]:
    match token.type:
        case "fence" | "code_block":
            return ["pre", {}, token.content.removesuffix("\n")]
        case "code_inline":
            return ["code", {}, token.content]
        case "softbreak" | "hardbreak" | "hr":
            return [token.tag, {}]
        case "image":
            return [*_link(str(token.attrs["src"])), f"[Picture: {token.content or 'not loaded'}]"]
    return token.content


def _link(address: str) -> list[Any]:
    return ["a", {"href": address}] if _LINK.match(address) else ["span", {}]
