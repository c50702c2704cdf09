"""Parting a definition's sound settings from the rest, so that one bad key does not cost the others."""

import json
from pathlib import Path

from forge_agent.agents.folder.load import SETTINGS
from forge_agent.agents.folder.settings import Settings
from forge_agent.builder.refusals import LIMITS, Refusal, lost_limits
from forge_agent.core.config import Rules
from forge_agent.core.documents import validate
from forge_agent.core.errors import nearest
from forge_agent.core.findings import Invalid
from forge_agent.core.turns import Json

_KEYS = tuple(str(field.alias) for field in Settings.model_fields.values())
_NOT_SETTINGS = ("files", "subagents", "assumptions", "delete")


def sift(spec: Json, place: Path) -> tuple[Json, list[Refusal]]:
    sound: Json = {}
    refusals: list[Refusal] = []
    for key, value in spec.items():
        if key == "permissions" and isinstance(value, dict):
            sound[key], refused = _sift_rules(value, place)
            refusals += refused
        elif key == "profile" or (value is None and key in _KEYS):
            sound[key] = value
        elif key in _NOT_SETTINGS:
            continue
        elif faults := _faults({key: value}, place):
            meant = nearest(key, (*_KEYS, *LIMITS)) or ("builtinTools" if "tool" in key.lower() else key)
            refusals += [Refusal(fault, place, meant) for fault in faults]
            if meant == "permissions":  # some later rules would not make up for the lists that these held
                refusals += [lost for lost in lost_limits({meant: value}, place) if lost.key != meant]
        else:
            sound[key] = value
    return sound, refusals


def _sift_rules(rules: Json, place: Path) -> tuple[Json, list[Refusal]]:
    """A list under a name like none of the three is taken for a denial."""
    faults = {name: _faults({"permissions": {name: listed}}, place) for name, listed in rules.items()}
    meant = {name: nearest(name, Rules.model_fields) or "deny" for name in rules}
    refusals = [Refusal(fault, place, meant[name]) for name in rules for fault in faults[name]]
    return {name: listed for name, listed in rules.items() if not faults[name]}, refusals


def _faults(setting: Json, place: Path) -> list[str]:
    try:
        json.dumps(setting, ensure_ascii=False, allow_nan=False).encode()
        validate(Settings, setting, place / SETTINGS)
    except Invalid as error:
        return [f"{finding.path}: {finding.message}" for finding in error.findings]
    except ValueError:
        return [f"{place / SETTINGS}: {next(iter(setting))} holds a value that JSON cannot."]
    return []
