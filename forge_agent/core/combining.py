"""What each setting means, and the one rule for laying settings over earlier ones.

A later value replaces an earlier one, unless the field's `Merge` says how the two add up. Guards add up, so
the only way to drop one is to name it under `lift`. A field is marked in its annotation:

    max_cost: Annotated[float | None, Role.LIMIT]
    hooks: Annotated[tuple[Hook, ...], Role.LIMIT, Role.GRANT, Merge(add_hooks)]
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum
from typing import Any

from pydantic import BaseModel

from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.turns import Json


class Role(Enum):
    LIMIT = "limit"  # without it, the agent could do more
    GRANT = "grant"  # it can ask for something that the user must approve
    PLAIN = "plain"


@dataclass(frozen=True)
class Merge:
    add: Callable[[Any, Any], Any]  # takes the earlier value and the later one, both lists or both tables


def keys_marked(model: type[BaseModel], *roles: Role) -> tuple[str, ...]:
    """List the keys of `model` that have any of `roles`, as files spell them."""
    fields = model.model_fields.items()
    return tuple(field.alias or name for name, field in fields if any(r in field.metadata for r in roles))


def combine(model: type[BaseModel], earlier: Json, later: Json) -> Json:
    """Lay `later` over `earlier`, two partial `model`s. `later` may `lift` limits that `earlier` sets."""
    combined = _lifted(model, earlier, later.get("lift", ()))
    merges = {
        field.alias or name: mark.add
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Merge)
    }
    for key, value in later.items():
        adds = key in merges and isinstance(value, dict | list) and type(combined.get(key)) is type(value)
        combined[key] = merges[key](combined[key], value) if adds else value
    return {key: value for key, value in combined.items() if key != "lift"}


def add_tables(earlier: Json, later: Json) -> Json:
    return earlier | later


def add_rules(earlier: Json, later: Json) -> Json:
    both = (key for key in later if isinstance(later[key], list) and key in earlier)
    return earlier | later | {key: _joined(earlier[key], later[key]) for key in both}


def add_hooks(earlier: list[Json], later: list[Json]) -> list[Json]:
    """Run the earlier hooks last, so that they see any rewritten call.

    A `shell_env` hook hands out credentials and guards nothing, so it is not carried over.
    """
    return _joined(later, [hook for hook in earlier if hook["event"] != "shell_env"])


def _joined(first: list[Any], second: list[Any]) -> list[Any]:
    return first + [item for item in second if item not in first]


def _lifted(model: type[BaseModel], settings: Json, names: Any) -> Json:
    """Copy `settings` without the named limits: a rule, a hook's command, a key, or `key.entry`."""
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise SmithyError("lift: Write a list of the rules, hook commands or keys to drop.")
    settings = deepcopy(settings)
    limits = [key for key in keys_marked(model, Role.LIMIT) if key in settings]
    rules, hooks = settings.get("permissions", {}), settings.get("hooks", [])
    # Each name, with the list that holds the limit and its item, or the table and its key.
    places: list[tuple[str, Any, Any]] = [
        *((rule, rules[kind], rule) for kind in ("ask", "deny") for rule in rules.get(kind, ())),
        *((hook["command"], hooks, hook) for hook in hooks),
        *((key, settings, key) for key in limits),
        *(
            (f"{key}.{entry}", settings[key], entry)
            for key in limits
            if isinstance(settings[key], dict)
            for entry in settings[key]
        ),
    ]
    known = [name for name, _, _ in places]
    for name in names:
        if name not in known:
            raise SmithyError(f"lift: No inherited limit is called '{name}'. {suggestion(name, known, '')}")
    for name, holder, item in places:
        if name in names:
            remove = holder.remove if isinstance(holder, list) else holder.pop
            remove(item)
    return settings
