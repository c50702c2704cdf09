"""JSON, YAML and TOML as people write them, checked against a model, with each fault on its line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.text import read_text, repeated
from forge_agent.core.turns import Json

MAX_DEPTH = 50
MAX_VALUES = 200_000  # counted with YAML aliases expanded

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE)
_FIELD = re.compile(r"^([\w-]+):(?:[ \t]+|$)", re.MULTILINE)
# A line of an example conversation, which people paste into a description without indenting it.
_DIALOGUE = re.compile(
    r"^(?:user|human|assistant|claude|context|examples?|commentary):", re.MULTILINE | re.IGNORECASE
)


class Strict(BaseModel):
    """Settings in which an unknown key is an error, since it is most likely a misspelt one."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class _OverLimit(Invalid):
    """A document is too large or too deeply nested, however it is read."""


Model = TypeVar("Model", bound=BaseModel)


def read_source(path: Path) -> str:
    try:
        return read_text(path)
    except SmithyError as error:
        raise Invalid.at(path, 1, str(error)) from None


def json_file(value: Json) -> bytes:
    """Lay out a JSON file for people to read and edit."""
    return f"{json.dumps(value, indent=2, ensure_ascii=False)}\n".encode()


def read_document(path: Path, model: type[Model]) -> Model:
    """Read a JSON, TOML or YAML file as a `model`."""
    text = read_source(path)
    return validate(model, parse(text, path), path, text)


def parse(text: str, path: Path) -> Any:
    """Parse `text` in the format that the suffix of `path` names. An empty file gives an empty dict."""
    parser = {".json": _parse_json, ".toml": _parse_toml}.get(path.suffix.lower(), _parse_yaml)
    try:
        data = parser(text, path) if text.strip() else None
    except RecursionError:
        raise _OverLimit.at(path, 1, f"Nested deeper than the limit of {MAX_DEPTH} levels.") from None
    if problem := size_problem(data):
        raise _OverLimit.at(path, 1, problem)
    return {} if data is None else data


def split_front_matter(text: str, path: Path) -> tuple[Json, str]:
    """Split a Markdown file into its front matter's fields and its body."""
    found = _FRONT_MATTER.match(text)
    if not found:
        if re.match(r"\s*---[ \t]*\n[a-z][\w-]*:", text):
            raise Invalid.at(path, 1, "The front matter is not closed. End it with a line of `---`.")
        return {}, text.strip()
    # If it does not start like a field, it is prose between two horizontal rules.
    if not re.match(r"(?:\s|#.*)*+(?:[^\s:]+(?: [^\s:]+)?\s*:|\{|\Z)", found[1]):
        return {}, text.strip()
    try:
        fields = parse(found[1], path)
        # An example conversation in the description has been taken for fields, so read it more carefully.
        if isinstance(fields, dict) and {"description", "user", "assistant"} <= fields.keys():
            fields = dict(_loose_fields(found[1], path))
    except Invalid as error:
        if isinstance(error, _OverLimit) or not _FIELD.search(found[1]):
            raise
        fields = dict(_loose_fields(found[1], path))
    if not isinstance(fields, dict):
        raise Invalid.at(path, 2, "The front matter must be `key: value` lines.")
    return {str(key): value for key, value in fields.items()}, text[found.end() :].strip()


def validate(model: type[Model], data: Any, path: Path, text: str = "") -> Model:
    """Check `data` against `model`. `text` is its source, used to find the line of each error."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        # Pydantic also calls a list too short when its items are invalid. Report only the items.
        faults = [fault for fault in error.errors() if fault["type"] != "too_short" or not fault["input"]]
        raise Invalid(
            Finding(path, line_of(text, *_keys(fault, path)), _explain(fault, model)) for fault in faults
        ) from None


def _parse_json(text: str, path: Path) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> Json:
        table: Json = {}
        for key, value in pairs:
            if key in table:
                line = line_of(text, f'"{key}"', ":", f'"{key}"')
                raise Invalid.at(path, line, f"'{key}' is set twice. Keep one.")
            table[key] = value
        return table

    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except ValueError as error:
        hint = "JSON allows no comments, single quotes or trailing commas."
        raise Invalid.at(path, getattr(error, "lineno", 1), f"Not valid JSON: {error}. {hint}") from None


def _parse_toml(text: str, path: Path) -> Any:
    import tomllib

    try:
        return tomllib.loads(text)
    except ValueError as error:
        line = re.search(r"line (\d+)", str(error))
        raise Invalid.at(path, int(line[1]) if line else 1, f"Not valid TOML: {error}.") from None


def _parse_yaml(text: str, path: Path) -> Any:
    from forge_agent.core.yaml_format import load_yaml

    return load_yaml(text, path)


def _loose_fields(header: str, path: Path) -> Iterator[tuple[str, Any]]:
    """Parse each field separately. One that is not valid YAML, such as a stray colon, is read as text."""
    starts: list[re.Match[str]] = []
    for found in _FIELD.finditer(header):
        if not (starts and starts[-1][1].lower() == "description" and _DIALOGUE.match(found[0])):
            starts.append(found)
    keys = [found[1] for found in starts]
    ends = [*(found.start() for found in starts[1:]), len(header)]
    if twice := repeated(filter(str.islower, keys)):
        raise Invalid.at(path, line_of(header, f"{twice[0]}:") + 1, f"'{twice[0]}' is set twice. Keep one.")
    for found, end in zip(starts, ends, strict=False):
        key, value = found[1], header[found.end() : end]
        try:
            data = parse(f"{key}: {value}", path)
        except Invalid:
            data = {}
        yield key, next(iter(data.values())) if len(data) == 1 else value.strip()


def size_problem(data: Any, most_values: int = MAX_VALUES) -> str | None:
    """Say if parsed data holds too many values, or is nested too deeply."""
    level, total = [data], 0
    for _ in range(MAX_DEPTH):
        nested = [
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        ]
        total += sum(map(len, nested))
        if total > most_values:
            return f"Holds more than the limit of {most_values:,} values."
        if not (level := [value for values in nested for value in values]):
            return None
    return f"Nested deeper than the limit of {MAX_DEPTH} levels."


def _keys(fault: ErrorDetails, path: Path) -> list[str]:
    quote = '"' if path.suffix.lower() == ".json" else ""
    return [f"{quote}{key}{quote}" for key in fault["loc"] if isinstance(key, str)]


def _explain(fault: ErrorDetails, model: type[BaseModel]) -> str:
    where = ".".join(map(str, fault["loc"]))
    match fault["type"]:
        case "extra_forbidden":
            known = _fields(_model_at(model, fault["loc"][:-1]))
            return f"'{where}' is not a setting. {suggestion(str(fault['loc'][-1]), known)}"
        case "tuple_type" | "list_type":
            message = "must be a list"
        case "model_type" | "dict_type":
            message = "must be a table of keys and values"
        case _:
            message = fault["msg"].removeprefix("Value error, ").rstrip(".")
    message = f"{where or 'The file'}: {message}"
    return message if message.endswith("?") else f"{message}."


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field.annotation for name, field in model.model_fields.items()}


def _model_at(model: type[BaseModel], location: tuple[int | str, ...]) -> type[BaseModel]:
    for key in location:
        model = next(_models_in(_fields(model).get(str(key))), model)
    return model


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
