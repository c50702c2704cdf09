"""An OpenAPI or Swagger document as a few lines for each operation."""

import json
from collections.abc import Iterator
from typing import Any

from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.schema import follow
from forge_agent.core.turns import Json

_METHODS = ("get", "post", "put", "patch", "delete", "head", "options")
_DEPTHS = (4, 2, 1)  # of nested objects: tried in turn, until the description fits
_MAX_SHAPES = 20_000  # schemas that refer to each other multiply


def describe_api(document: Json, part: str, room: int) -> str:
    """`part` narrows it to a path and those under it, a tag or an operation's id."""
    try:
        return _Api(document).describe(part, room)
    except (AttributeError, KeyError, TypeError, RecursionError):
        raise ToolError("The file does not follow the OpenAPI format. Read it as text instead.") from None


class _Api:
    def __init__(self, document: Json) -> None:
        self._document = document
        self._shapes = 0

    def describe(self, part: str, room: int) -> str:
        operations = [operation for operation in self._operations() if _matches(operation, part)]
        if part and not operations:
            near = suggestion(part, self._document["paths"])
            raise ToolError(f"No path, tag or operation matches '{part}'. {near}")
        head = list(self._head())
        for depth in _DEPTHS:
            self._shapes = 0
            text = "\n".join([*head, *(line for found in operations for line in self._details(found, depth))])
            if len(text) <= room or (len(operations) == 1 and depth == _DEPTHS[-1]):
                return text
        head.append(
            f"{len(operations)} operations. For details, add #/a/path, #tag or #operationId to the file."
        )
        titles = "\n".join([*head, *map(_title, operations)])
        return (
            titles
            if len(titles) <= room
            else "\n".join([*head, *dict.fromkeys(o["path"] for o in operations)])
        )

    def _operations(self) -> Iterator[Json]:
        for path, entry in self._document["paths"].items():
            item = self._resolve(entry) if str(path).startswith("/") else {}
            for method in (method for method in _METHODS if method in item):
                parameters = [*item.get("parameters", ()), *item[method].get("parameters", ())]
                yield {**item[method], "method": method, "path": path, "parameters": parameters}

    def _head(self) -> Iterator[str]:
        document, info = self._document, self._document.get("info", {})
        yield f"{info.get('title', 'API')} {info.get('version', '')}".strip()
        servers = [server["url"] for server in document.get("servers", ())]
        if address := ", ".join(servers) or document.get("host", "") + document.get("basePath", ""):
            yield f"servers: {address}"
        schemes = document.get("components", {}).get("securitySchemes")
        for name, entry in (schemes or document.get("securityDefinitions", {})).items():
            facts = map(self._resolve(entry).get, ("type", "scheme", "in", "name"))
            yield f"auth {name} - {' '.join(filter(None, facts))}"
        if "security" in document:
            yield f"every operation needs: {_needs(document['security'])}"

    def _details(self, operation: Json, depth: int) -> Iterator[str]:
        yield _title(operation)
        if "security" in operation:
            yield f"  needs: {_needs(operation['security'])}"
        parameters = {(p.get("in"), p.get("name")): p for p in map(self._resolve, operation["parameters"])}
        for (place, name), parameter in parameters.items():
            shape = self._shape(parameter.get("schema", parameter), depth)
            yield f"  {place} {name}{'' if parameter.get('required') else '?'}: {shape}{_note(parameter)}"
        if "requestBody" in operation:
            yield f"  body: {self._content(operation['requestBody'], depth)}"
        for status, response in operation.get("responses", {}).items():
            yield f"  {status}: {self._content(response, depth if str(status).startswith('2') else 1)}"

    def _content(self, entry: Json, depth: int) -> str:
        message = self._resolve(entry)
        if content := message.get("content"):
            kind = next((kind for kind in content if "json" in kind), next(iter(content)))
            shape = self._shape((content[kind] or {}).get("schema"), depth)
            return f"{kind} {shape}".removeprefix("application/json ")
        return self._shape(message["schema"], depth) if "schema" in message else _note(message).lstrip(" #")

    def _resolve(self, entry: Any) -> Any:
        """Only references within the file are followed."""
        if not isinstance(entry, dict) or not str(entry.get("$ref")).startswith("#/"):
            return entry
        found = follow(entry["$ref"], self._document)
        return entry if found is None else self._resolve(found)

    def _shape(self, entry: Any, depth: int, within: tuple[str, ...] = ()) -> str:
        self._shapes += 1
        if not isinstance(entry, dict):
            return "any"
        name, schema = str(entry.get("$ref", "")).rpartition("/")[2], self._resolve(entry)
        if name in within or "$ref" in schema or self._shapes > _MAX_SHAPES:
            return name or "…"
        within += (name,) if name else ()
        for key, joint in (("allOf", " & "), ("oneOf", " | "), ("anyOf", " | ")):
            if key in schema:
                return joint.join(self._shape(inner, depth, within) for inner in schema[key])
        if "items" in schema:
            return f"[{self._shape(schema['items'], depth, within)}]"
        if "properties" not in schema:
            return _scalar(schema)
        if not depth:
            return name or "object"
        required = schema.get("required", ())
        fields = (
            f"{key}{'' if key in required else '?'}: {self._shape(inner, depth - 1, within)}"
            for key, inner in schema["properties"].items()
        )
        return f"{{{', '.join(fields)}}}"


def _scalar(schema: Json) -> str:
    kind = schema.get("type", "any")
    text = "|".join(
        map(json.dumps, schema["enum"]) if "enum" in schema else [kind] if isinstance(kind, str) else kind
    )
    text += f"({schema['format']})" if "format" in schema else ""
    return text + (f" = {json.dumps(schema['default'])}" if "default" in schema else "")


def _matches(operation: Json, part: str) -> bool:
    path = part.removeprefix("/paths/").replace("~1", "/").rstrip("/")
    named = part.lstrip("/") in (operation.get("operationId"), *operation.get("tags", ()))
    return named or f"{operation['path']}/".startswith(f"{path}/")


def _title(operation: Json) -> str:
    name = f" ({operation['operationId']})" if "operationId" in operation else ""
    return f"{operation['method'].upper()} {operation['path']}{name}{_note(operation)}"


def _note(entry: Json) -> str:
    text = " ".join(str(entry.get("summary") or entry.get("description") or "").split())
    return f"  # {text[:120]}" if text else ""


def _needs(security: list[Json]) -> str:
    return " or ".join(" and ".join(option) or "nothing" for option in security) or "nothing"
