"""An OpenAPI or Swagger document as a few lines for each operation."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from posixpath import dirname, join, normpath
from typing import Any, NamedTuple
from urllib.parse import unquote

from forge_agent.core.errors import SmithyError, ToolError, suggestion
from forge_agent.core.turns import Json

_METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace")
_FLAGS = ("readOnly", "writeOnly", "nullable", "deprecated", "uniqueItems")
_BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "pattern")
_MAX_SHAPES = 50_000  # YAML's aliases can multiply without end
_MAX_DETAILED = 30  # operations
_NARROW = "Add #/a/path, #tag, #operationId, #Schema or #words to search for."

Load = Callable[[str], Any]  # given a path relative to the document's folder


class _Detail(NamedTuple):
    depth: int  # how many named schemas, one inside another, are spelt out
    note: int  # characters of a description


_DETAILS = (_Detail(3, 200), _Detail(2, 120), _Detail(1, 80))  # tried in turn, until the text fits
_FULL = _Detail(1, 100_000)


def is_api(document: object) -> bool:
    return isinstance(document, dict) and "paths" in document and bool({"openapi", "swagger"} & {*document})


def describe_api(document: Json, part: str, room: int, load: Load, *, full: bool = False) -> str:
    """Describe the API, or the `part` of it that matches a path, tag, operation id, schema or words."""
    try:
        return _Api(document, load).describe(part, room, full)
    except (AttributeError, KeyError, TypeError, RecursionError):
        raise ToolError("The file does not follow the OpenAPI format. Read it as text instead.") from None


class _Api:
    def __init__(self, document: Json, load: Load) -> None:
        self._document, self._load = document, load
        self._files: dict[str, Any] = {"": document}
        self._unread: dict[str, str] = {}  # each reference that leads nowhere, and why
        self._named: set[str] = set()  # references to the schemas that the text names
        self._spelt: set[str] = set()  # those that it has spelt out
        self._shapes, self._detail = 0, _FULL

    def describe(self, part: str, room: int, full: bool) -> str:
        every = list(self._operations())
        operations = [operation for operation in every if _matches(operation, part)]
        schema = None if operations or not part else self._schema_called(part)
        if part and not operations and not schema:
            words = part.lower().split()
            operations = [o for o in every if all(word in _title(o, 500).lower() for word in words)]
        if part and not operations and not schema:
            near = suggestion(part, self._document["paths"])[:300]
            raise ToolError(f"No path, tag, operation or schema matches '{part}'. {near}")
        head = [] if schema else list(self._head())
        details = (_FULL,) if full else _DETAILS
        for detail in details if len(operations) <= _MAX_DETAILED else ():
            self._detail, self._shapes, self._named, self._spelt = detail, 0, set(), set()
            lines = [line for operation in operations for line in self._details(operation)]
            lines += [self._shape(schema, self._detail.depth)] if schema else []
            text = "\n".join([*head, *lines, *self._left_out(lines)])
            if len(text) <= room or full or (len(operations) < 2 and self._detail is _DETAILS[-1]):
                return text
        head += [f"{len(operations)} operations. {_NARROW}", *self._left_out([])[: len(self._unread)]]
        titles = "\n".join([*head, *(_title(operation, 80) for operation in operations)])
        if part or len(titles) <= room:
            return titles
        groups = Counter((o.get("tags") or ["/".join(o["path"].split("/")[:3])])[0] for o in operations)
        return "\n".join([*head, ", ".join(f"{name} ({size})" for name, size in groups.items())])

    def _left_out(self, lines: list[str]) -> list[str]:
        notes = [f"[Cannot follow {reference}: {why}]" for reference, why in self._unread.items()]
        if only_named := sorted(self._named - self._spelt):
            others = "".join(f" or #{reference}" for reference in only_named if not reference.startswith("#"))
            notes.append(f"[For a schema that is only named here, add #Name{others} to the file.]")
        if any("…" in line for line in lines):
            notes.append("[For whole descriptions, end the target with the word full.]")
        return notes

    def _schema_called(self, name: str) -> Json | None:
        references = [f"#/components/schemas/{name}", f"#/definitions/{name}", f"#{name}"]
        references += [name] if re.search(r"\.(json|ya?ml)(#|$)", name) else []
        found = next((each for each in references if self._resolve({"$ref": each})), None)
        for reference in references:
            self._unread.pop(reference, None)
        return {"$ref": found} if found else None

    def _operations(self) -> Iterator[Json]:
        for path, entry in self._document["paths"].items():
            item = self._resolve(entry) if str(path).startswith("/") else {}
            for method in (method for method in _METHODS if method in item):
                operation = {"servers": item.get("servers"), **self._resolve(item[method])}
                parameters = [*item.get("parameters", ()), *operation.get("parameters", ())]
                yield {**operation, "method": method, "path": path, "parameters": parameters}

    def _head(self) -> Iterator[str]:
        document, info = self._document, self._document.get("info", {})
        yield f"{info.get('title', 'API')} {info.get('version', '')}".strip()
        if address := _servers(document) or document.get("host", "") + document.get("basePath", ""):
            yield f"servers: {address}"
        schemes = document.get("components", {}).get("securitySchemes")
        for name, entry in self._resolve(schemes or document.get("securityDefinitions", {})).items():
            facts = map(self._resolve(entry).get, ("type", "scheme", "in", "name"))
            yield f"auth {name} - {' '.join(filter(None, facts))}"
        if "security" in document:
            yield f"every operation needs: {_needs(document['security'])}"

    def _details(self, operation: Json) -> Iterator[str]:
        depth, limit = self._detail
        yield _title(operation, limit)
        if operation.get("summary") and (about := _words(operation.get("description"), 3 * limit)):
            yield f"  # {about}"
        if address := _servers(operation):
            yield f"  server: {address}"
        if "security" in operation:
            yield f"  needs: {_needs(operation['security'])}"
        parameters = {
            (p.get("in"), p.get("name")): p for p in map(self._resolve, operation["parameters"]) if p
        }
        for (place, name), parameter in parameters.items():
            if "content" in parameter:
                shape = self._content(parameter, depth)
            else:
                shape = self._shape(parameter.get("schema", parameter), depth)
            how = _facts(parameter, ("style", "explode", "collectionFormat")).replace(" style=form", "")
            mark = "" if parameter.get("required") else "?"
            how = how.replace(" style=simple", "")
            yield f"  {place} {name}{mark}: {shape}{how}{_note(parameter, limit)}"
        if "requestBody" in operation:
            yield f"  body: {self._content(operation['requestBody'], depth)}"
        for status, response in operation.get("responses", {}).items():
            headers = ", ".join(self._resolve(response).get("headers", ()))
            shape = self._content(response, depth if str(status).startswith("2") else depth // 3)
            yield f"  {status}: {shape}{f' with headers {headers}' if headers else ''}"

    def _content(self, entry: Json, depth: int) -> str:
        message = self._resolve(entry)
        if content := message.get("content"):
            kind = next((kind for kind in content if "json" in kind), next(iter(content)))
            shape = self._shape((content[kind] or {}).get("schema"), depth)
            others = "".join(f" (or {other})" for other in content if other != kind)
            return f"{kind} {shape}{others}".removeprefix("application/json ")
        if "schema" in message:
            return self._shape(message["schema"], depth)
        return _words(message.get("description"), self._detail.note)

    def _resolve(self, entry: Any) -> Any:
        """Follow a reference, in this file or to one beside it. One that leads nowhere is noted."""
        if not isinstance(entry, dict) or not isinstance(reference := entry.get("$ref"), str):
            return entry
        file, _, pointer = reference.partition("#")
        try:
            if file not in self._files:
                self._files[file] = self._load(unquote(file))
                _anchor(self._files[file], file, set())
            found = self._files[file]
            for step in pointer.split("/")[bool(re.match("/|$", pointer)) :]:
                key = unquote(step).replace("~1", "/").replace("~0", "~")
                found = found[key if key in found or not key.isdecimal() else int(key)]
        except (SmithyError, LookupError, ValueError, TypeError) as error:
            self._unread[reference] = str(error) if isinstance(error, SmithyError) else "nothing is there."
            return {}
        beside = {key: value for key, value in entry.items() if key != "$ref"}
        return self._resolve(found) | beside if isinstance(found, dict) else {}

    def _shape(self, entry: Any, depth: int) -> str:
        self._shapes += 1
        if self._shapes > _MAX_SHAPES:
            raise ToolError("Its schemas are too large to show together. Ask for one operation or schema.")
        if not isinstance(entry, dict):
            return "any"
        reference, schema = str(entry.get("$ref", "")), self._resolve(entry)
        name = re.sub(r"\.(json|ya?ml)$", "", reference.rpartition("/")[2])
        if not name or (schema and not {"properties", "items", "allOf", "oneOf", "anyOf"} & {*schema}):
            return self._spell(schema, depth)
        if not depth or not schema or reference in self._spelt:
            self._named.add(reference)
            return name
        self._spelt.add(reference)
        return f"{name} {self._spell(schema, depth - 1)}"

    def _spell(self, schema: Json, depth: int) -> str:
        required, parts = schema.get("required"), []
        required = required if isinstance(required, list) else []
        fields = [
            f"{key}{'' if key in required else '?'}: {self._shape(inner, depth)}{self._remark(inner)}"
            for key, inner in (schema.get("properties") or {}).items()
        ]
        if isinstance(extra := schema.get("additionalProperties"), dict):
            fields.append(f"*: {self._shape(extra, depth)}")
        if fields:
            parts.append(f"{{{', '.join(fields)}}}")
        if elsewhere := [key for key in required if key not in (schema.get("properties") or ())]:
            parts.append(f"requires {'+'.join(elsewhere)}")
        if "items" in schema:
            parts.append(f"[{self._shape(schema['items'], depth)}]")
        parts += [self._shape(inner, depth) for inner in schema.get("allOf", ())]
        for key in ("oneOf", "anyOf"):
            if key in schema:
                choices = " | ".join(dict.fromkeys(self._shape(inner, depth) for inner in schema[key]))
                parts.append(f"({choices})" if parts else choices)
        flags = "".join(f" {flag}" for flag in _FLAGS if schema.get(flag))
        return (" & ".join(parts) or _scalar(schema)) + flags + _facts(schema, _BOUNDS)

    def _remark(self, entry: Any) -> str:
        about = self._resolve(entry).get("description") if isinstance(entry, dict) else ""
        return f" /* {words} */" if (words := _words(about, self._detail.note)) else ""


def _anchor(node: Any, file: str, seen: set[int]) -> None:
    """Make the references in a file beside the document relative to the document."""
    if not isinstance(node, dict | list) or id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, dict) and isinstance(node.get("$ref"), str) and "://" not in node["$ref"]:
        path, mark, pointer = node["$ref"].partition("#")
        node["$ref"] = (normpath(join(dirname(file), path)) if path else file) + mark + pointer
    for inner in node.values() if isinstance(node, dict) else node:
        _anchor(inner, file, seen)


def _scalar(schema: Json) -> str:
    kind = schema.get("type", "any")
    values = schema.get("enum", [schema["const"]] if "const" in schema else ())
    text = "|".join(map(_json, values) if values else [kind] if isinstance(kind, str) else kind)
    text += f"({schema['format']})" if "format" in schema else ""
    return text + (f" = {_json(schema['default'])}" if "default" in schema else "")


def _json(value: object) -> str:
    return json.dumps(value, default=str, ensure_ascii=False)


def _facts(entry: Json, keys: tuple[str, ...]) -> str:
    return "".join(f" {key}={_json(entry[key]).strip(chr(34))}" for key in keys if key in entry)


def _servers(entry: Json) -> str:
    return ", ".join(server["url"] for server in entry.get("servers") or ())


def _matches(operation: Json, part: str) -> bool:
    method, _, exact = part.partition(" ")
    if method.lower() in _METHODS and exact.startswith("/"):
        return (method.lower(), exact) == (operation["method"], operation["path"])
    path = part.removeprefix("/paths/").replace("~1", "/").rstrip("/")
    named = part.lstrip("/") in (operation.get("operationId"), *operation.get("tags", ()))
    return named or f"{operation['path']}/".startswith(f"{path}/")


def _title(operation: Json, limit: int) -> str:
    name = f" ({operation['operationId']})" if "operationId" in operation else ""
    old = " deprecated" if operation.get("deprecated") else ""
    return f"{operation['method'].upper()} {operation['path']}{name}{old}{_note(operation, limit)}"


def _note(entry: Json, limit: int) -> str:
    return f"  # {text}" if (text := _words(entry.get("summary") or entry.get("description"), limit)) else ""


def _words(description: object, limit: int) -> str:
    """Drop the links and markup of a description, and shorten it."""
    text = re.sub(r"</?(?:p|code|a|br)\b[^>]*>|\[([^\]]*)\]\([^)]*\)", r"\1", str(description or ""))
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[:limit].rsplit(' ', 1)[0]}…"


def _needs(security: list[Json]) -> str:
    return " or ".join(" and ".join(option) or "nothing" for option in security) or "nothing"
