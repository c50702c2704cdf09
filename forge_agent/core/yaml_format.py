"""Reading and writing YAML without its surprises, such as `no` turning into false."""

import gc
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from forge_agent.core.findings import Invalid

# YAML 1.1 would read `no`, `1.10`, `010`, `12:30` and `2027-01-02` as something other than that text.
_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"0|-?[1-9][0-9]{0,17}",
    "float": r"-?(?:0|[1-9][0-9]*)\.(?:0|[0-9]*[1-9])",
}
_HINTS = {  # by a part of the parser's complaint
    "cannot start any token": "Indent with spaces, and quote any text that starts with a symbol.",
    "tab character": "Indent with spaces.",
    "escape": "Put text that holds a backslash in single quotes.",
    "another document": "Remove the line of `---`.",
    "comment": "Quote the text, or put a space after the #.",
    "set twice": "Keep one.",
    "": "Quote any text that holds a colon.",
}
# Where a value ends (\0) in mid-sentence: "Post to #releases", "Fix #12", but not "read, grep #why".
_CUT_SENTENCE = re.compile(r"[^,] [a-z]+\x00 #\w|(?:^|[^,] )[A-Za-z]+(?<!true)(?<!false)\x00 #\d")
_MAX_NESTING = 51  # an older libyaml's recursion is not guarded


class _Loader(yaml.CSafeLoader):
    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{form})$")) for tag, form in _SCALARS.items()]
    }

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key.value, str) and key.value in seen:
                raise _fault(f"'{key.value}' is set twice", key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def load_yaml(text: str, path: Path) -> Any:
    collecting = gc.isenabled()
    gc.disable()  # scanning the growing tree for garbage would take two thirds of a large file's time
    try:
        _check_events(text)
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or error
        if "nesting depth" in str(problem):  # a newer libyaml, looking ahead, gets there first
            raise RecursionError from None
        hint = next(hint for clue, hint in _HINTS.items() if clue in str(problem))
        message = f"Not valid YAML: {problem}. {hint}".strip()
        raise Invalid.at(path, mark.line + 1 if mark else 1, message) from error
    finally:
        if collecting:
            gc.enable()


def _check_events(text: str) -> None:
    depth, lines = 0, text.split("\n")
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_NESTING:
            raise RecursionError
        if isinstance(event, yaml.ScalarEvent) and not event.style and (end := event.end_mark):
            rest = "".join(lines[end.line : end.line + 1])[end.column : end.column + 3]
            if _CUT_SENTENCE.search(f"{event.value[-40:]}\0{rest}"):
                raise _fault("the text from # on would be a comment", end)
        if (tag := getattr(event, "tag", None)) not in (None, "!"):  # it could make what JSON cannot hold
            raise _fault(f"the tag {tag} is not supported", event.start_mark)


def _fault(problem: str, mark: Any) -> yaml.YAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def dump_yaml(data: object, style: Callable[[str], str | None] | None = None) -> str:
    """Write YAML for people: in order, unwrapped, with no aliases. `style` chooses a text's quotes."""

    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data: object) -> bool:
            return True

    def represent(dumper: Dumper, text: str) -> yaml.Node:
        return dumper.represent_scalar("tag:yaml.org,2002:str", text, (style or _readable_style)(text))

    Dumper.add_representer(str, represent)
    return yaml.dump(data, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=1_000_000)


def _readable_style(text: str) -> str | None:
    return '"' if "\x85" in text else "|" if "\n" in text else None  # unescaped, \x85 is a line break
