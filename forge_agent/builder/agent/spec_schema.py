"""The schema of define_agent's arguments.

Some servers, llama.cpp among them, let a model write only the arguments that a tool declares, so every
setting is declared. Some refuse a recursive schema, and Gemini takes an `enum` only beside `type: string`.
"""

from functools import cache

from forge_agent.agents.folder.settings import Settings
from forge_agent.backbone.profiles import PROFILE_NAMES
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.schema import ANY_OBJECT, TEXT, TEXTS, follow, object_schema
from forge_agent.core.turns import Json

_FILE = object_schema({"path": TEXT, "content": {"type": ["string", "null"]}}) | ANY_OBJECT
_NAME = {"type": "string", "description": "kebab-case"}

# What a call must fit. The other settings are checked one by one later, so a bad one does not cost the call.
CHECKED = ANY_OBJECT | {
    "properties": {
        "name": _NAME,
        "profile": {"anyOf": [TEXT | {"enum": list(PROFILE_NAMES)}, {"type": "null"}]},
        "description": TEXT,
        "systemPrompt": TEXT,
        "toolCollection": TEXT | {"enum": list(COLLECTIONS)},
        "model": TEXT,
        "files": {"type": "array", "items": _FILE},
        "subagents": {"type": "array", "items": object_schema({"name": _NAME}) | ANY_OBJECT},
        "assumptions": TEXTS,
        "closing": TEXT,
    }
}


@cache
def declared() -> Json:
    """Return the schema that the model is shown: `CHECKED`, and the bare type of every other setting."""
    full = Settings.model_json_schema()
    properties: Json = CHECKED["properties"]
    others = {
        key: _outline(part, full, nullable=True)  # null removes a setting
        for key, part in full["properties"].items()
        if key not in properties and key != "$schema"
    }
    return CHECKED | {"properties": properties | others}


def _outline(schema: Json, root: Json, *, nullable: bool = False) -> Json:
    """Keep only a value's type. The guides describe what goes inside, and requests stay small."""
    choices = [
        follow(each["$ref"], root) if "$ref" in each else each for each in schema.get("anyOf", [schema])
    ]
    kinds = [kind for kind in dict.fromkeys(each.get("type", "object") for each in choices) if kind != "null"]
    kinds += ["null"] * nullable
    outline: Json = {"type": kinds if len(kinds) > 1 else kinds[0]}
    if "array" in kinds:
        outline["items"] = _outline(next(each["items"] for each in choices if "items" in each), root)
    return outline
