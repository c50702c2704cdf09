"""Conditions on a call's arguments, as in `refund(amount<=50, currency=EUR|USD)`.

A condition holds (True), fails (False), or cannot be judged (None), as when its argument is missing or of
another type. An allow rule needs True. An ask or deny rule applies to anything but False.
"""

import json
import math
import operator
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any

from forge_agent.core.errors import suggestion
from forge_agent.core.schema import follow
from forge_agent.core.turns import Json

MAX_WILDCARD_CHARS = 500  # longer text is not matched against a star for an allow rule
MAX_EXACT_CHARS = 200  # of a rule that is offered to the user

_ORDERINGS: dict[str, Callable[[Any, Any], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
_VALUE = r"""(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^\s,|"'<>=()]+)"""
_CONDITION = re.compile(
    rf"\s*([\w.-]+)\s*(<=|>=|!=|==|<|>|=)\s*({_VALUE}(?:\s*\|\s*{_VALUE})*)\s*(?:,(?!\s*$)|$)"
)
_NUMBER = re.compile(r"-?\d+(\.\d+)?([eE][-+]?\d+)?", re.ASCII)
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]*")
_SEPARATORS = re.compile(r"""[\s,;<>#"'\[\]]+""")


@dataclass(frozen=True)
class Value:
    text: str
    quoted: bool  # quoted text is never a number, true or false, and a star in it is a star

    def __str__(self) -> str:
        return json.dumps(self.text, ensure_ascii=False) if self.quoted else self.text

    @property
    def meaning(self) -> bool | float | str:
        if not self.quoted and self.text.lower() in ("true", "false"):
            return self.text.lower() == "true"
        if not self.quoted and _NUMBER.fullmatch(self.text):
            return int(self.text) if self.text.lstrip("-").isdigit() else float(self.text)
        return self.text

    def equals(self, given: object) -> bool | None:
        meant = self.meaning
        if not isinstance(given, str):
            comparable = _json_type(given) == _json_type(meant)
            return given == meant if comparable else None
        if self._is_exactly(given):
            return True
        if not isinstance(meant, str):  # a tool may read "yes" as true, and "05" as 5
            both_plain = all(_WHOLE_NUMBER.fullmatch(text) for text in (given, self.text))
            return False if both_plain else None
        return None if self._resembles(given) else False

    def _is_exactly(self, given: str) -> bool:
        """Match text. A star is part of one word, so `*@acme.com` is one address; a final star spans `/`."""
        if self.quoted or "*" not in self.text:
            return given == self.text
        pattern = r"[\w.+-]*".join(map(re.escape, self.text.split("*")))
        pattern += r"[\w./+-]*" if self.text.endswith("*") else ""
        return len(given) <= MAX_WILDCARD_CHARS and ".." not in given and bool(re.fullmatch(pattern, given))

    def _resembles(self, given: str) -> bool:
        """Whether a tool might take `given` for this value: in another case, padded, or as one of several."""
        wanted, text = _folded(self.text), _folded(given)
        wanted = wanted.lstrip("#") or wanted
        pattern = re.sub(r"[\[?*]" if self.quoted else r"[\[?]", r"[\g<0>]", wanted)
        parts = (text, *_SEPARATORS.split(text))
        return any(fnmatchcase(form, pattern) for part in parts for form in (part, part.rstrip("./")))


@dataclass(frozen=True)
class Condition:
    argument: str  # with dots for a field of an object
    operator: str
    values: tuple[Value, ...]  # alternatives

    def __str__(self) -> str:
        return f"{self.argument}{self.operator}{'|'.join(map(str, self.values))}"

    def judge(self, arguments: Json) -> bool | None:
        """Judge a call. For a list, the items must all agree."""
        verdicts = {self._judge_one(given) for given in _lookup(arguments, self.argument.split("."))}
        return verdicts.pop() if len(verdicts) == 1 else None

    def problem(self, schema: Json) -> str | None:
        """Say why this could never be judged for a tool with these parameters, if so."""
        choices = [schema]
        for name in self.argument.split("."):
            known = [item for choice in choices for item in choice.get("properties", {}).items()]
            if (
                not known
                and choices != [schema]
                and any(c.get("type", "object") == "object" for c in choices)
            ):
                return None  # an object whose fields are not declared
            choices = [c for key, part in known if key == name for c in _alternatives(part, schema)]
            if not choices:
                names = [key for key, _ in known]
                hint = suggestion(name, names) if names else ""
                return f"it has no argument '{self.argument}'. {hint}".strip()
        return next(filter(None, (self._misfit(value, choices) for value in self.values)), None)

    def _misfit(self, value: Value, choices: list[Json]) -> str | None:
        types = {kind.replace("integer", "number") for choice in choices for kind in _types(choice)} - {
            "null"
        }
        # Text can equal anything that is written the same, but only numbers can be ordered.
        usable = {_json_type(value.meaning), "any", *(() if self.operator in _ORDERINGS else ("string",))}
        if not types & usable:
            return f"{self.argument} is of type {' or '.join(sorted(types))}, so {self} can never be judged."
        options = [option for choice in choices for option in choice.get("enum", ())]
        closed = all("enum" in choice or choice.get("type") == "null" for choice in choices)
        if closed and self.operator not in _ORDERINGS and not any(map(value.equals, options)):
            return f"{self.argument} is never {value}. {suggestion(value.text, map(str, options))}"
        return None

    def _judge_one(self, given: object) -> bool | None:
        if compare := _ORDERINGS.get(self.operator):
            return compare(given, self.values[0].meaning) if _is_number(given) else None
        verdicts = {value.equals(given) for value in self.values}
        equal = True if True in verdicts else None if None in verdicts else False
        return equal if equal is None or self.operator == "=" else not equal


@lru_cache(maxsize=1024)
def parse_conditions(pattern: str) -> tuple[Condition, ...]:
    """Read the text between a rule's brackets. Raises `ValueError` if it is not a list of conditions."""
    conditions: list[Condition] = []
    position = 0
    while position < len(pattern) or not conditions:
        if not (found := _CONDITION.match(pattern, position)):
            raise ValueError(pattern)
        values = tuple(map(_value, re.findall(_VALUE, found[3])))
        if found[2] in _ORDERINGS and (len(values) > 1 or not _is_number(values[0].meaning)):
            raise ValueError(pattern)
        conditions.append(Condition(found[1], found[2].replace("==", "="), values))
        position = found.end()
    return tuple(conditions)


def exact_pattern(names: Iterable[str], arguments: Json) -> str | None:
    """Write conditions that hold for just this call's values of `names`, if short ones can."""
    conditions = []
    for name in names:
        given = _lookup(arguments, name.split("."))
        if not given or not all(map(_json_type, given)):
            return None
        conditions.append(f"{name}={'|'.join(json.dumps(item, ensure_ascii=False) for item in given)}")
    pattern = ", ".join(conditions)
    return pattern if 0 < len(pattern) <= MAX_EXACT_CHARS else None


def with_defaults(arguments: Json, names: Iterable[str], schema: Json) -> Json:
    """Fill in the declared defaults of `names`, so that the tool runs with the values that were judged."""
    parts = ((name, schema.get("properties", {}).get(name)) for name in names if name not in arguments)
    defaults = {name: part.get("default") for name, part in parts if isinstance(part, dict)}
    return arguments | {name: value for name, value in defaults.items() if _json_type(value)}


def _value(text: str) -> Value:
    if text.startswith('"'):
        return Value(json.loads(text), True)
    return Value(text[1:-1], True) if text.startswith("'") else Value(text, False)


def _lookup(value: object, path: list[str]) -> list[object]:
    """Collect the values at `path`, through any lists. One that is missing is None."""
    if isinstance(value, list):
        return [found for item in value for found in _lookup(item, path)]
    if not path:
        return [value]
    # Some servers ignore the case of names, so `Amount` beside `amount` leaves the value in doubt.
    if not isinstance(value, dict) or [key for key in value if _bare(key) == _bare(path[0])] != path[:1]:
        return [None]
    return _lookup(value[path[0]], path[1:])


def _alternatives(part: object, root: Json, depth: int = 0) -> list[Json]:
    """List the schemas that a value may have, looking through references, unions and lists."""
    if not isinstance(part, dict) or depth > 10:
        return [{}]
    if "$ref" in part:
        inner = [follow(part["$ref"], root)]
    elif "array" in _types(part):
        inner = [part.get("items")]
    else:
        inner = [choice for key in ("anyOf", "oneOf", "allOf") for choice in part.get(key, ())]
    return [found for choice in inner for found in _alternatives(choice, root, depth + 1)] or [part]


def _types(schema: Json) -> list[str]:
    kinds = schema.get("type", "any")
    return [kinds] if isinstance(kinds, str) else kinds


def _json_type(value: object) -> str | None:
    """Name the type of a value that a condition can judge."""
    if isinstance(value, bool | str):
        return "boolean" if isinstance(value, bool) else "string"
    return "number" if isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)) else None


def _is_number(value: object) -> bool:
    return _json_type(value) == "number"


def _folded(text: str) -> str:
    visible = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", visible).casefold().strip()


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", _folded(name))
