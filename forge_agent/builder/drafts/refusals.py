"""The parts of a definition that never reached the draft, such as a file with a bad path.

A bad setting is not among them: it is written to the draft's agent.json, where the gate reports it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from forge_agent.agents.folder.load import SETTINGS
from forge_agent.agents.folder.settings import Settings
from forge_agent.core.combining import Role, keys_marked
from forge_agent.core.findings import Finding
from forge_agent.core.turns import Json

# Losing one of these would leave the agent with more access than was meant.
_LIMITS = ("deny", "ask", *keys_marked(Settings, Role.LIMIT))


@dataclass(frozen=True)
class Refusal:
    text: str
    place: Path = Path()  # the folder of the agent or subagent, relative to the draft
    key: str = ""  # the setting or file that was meant; giving it again clears the refusal
    earlier: bool = False  # from before the latest definition

    def finding(self, draft: Path) -> Finding:
        """Report it as a fault. An earlier refusal is only advice, unless a limit was lost."""
        if not self.earlier:
            return Finding(Path(SETTINGS), 1, self.text.removeprefix(f"{SETTINGS}: "))
        blocks = self.key in _LIMITS and (draft / self.place).is_dir()
        remedy = f" Give {self.key} to settle it." if blocks else ""
        message = f"Refused earlier, and not given since: {self.text}{remedy}"
        return Finding(Path(SETTINGS), 1, message, advice=not blocks)


def carried_over(refusals: Iterable[Refusal], spec: Json) -> tuple[Refusal, ...]:
    """Return the refusals that still matter after the next definition, `spec`."""
    left = still_missing(refusals, {Path(): spec})
    return tuple(dict.fromkeys(replace(refusal, earlier=True) for refusal in left if refusal.key))


def still_missing(refusals: Iterable[Refusal], specs: Mapping[Path, Json]) -> tuple[Refusal, ...]:
    """Drop each refusal whose setting or file is given by the spec for its folder."""
    given = {part for place, spec in specs.items() for part in _given(spec, place)}
    return tuple(refusal for refusal in refusals if (refusal.place, refusal.key) not in given)


def lost_limits(spec: Json, place: Path) -> list[Refusal]:
    """Make a refusal for each limit in a `spec` that could not be applied."""
    limits = ((where, key) for where, key in _given(spec, place) if key in _LIMITS)
    return [Refusal(f"{where / SETTINGS}: {key} was not applied.", where, key) for where, key in limits]


def _given(spec: Json, place: Path) -> Iterator[tuple[Path, str]]:
    """Yield each setting, list of rules and file that `spec` names. It may not fit the schema."""
    yield from ((place, key) for key in spec)
    if isinstance(rules := spec.get("permissions"), dict):
        yield from ((place, key) for key in rules)
    yield from ((place, str(file.get("path"))) for file in _objects(spec.get("files")))
    for subagent in _objects(spec.get("subagents")):
        yield from _given(subagent, place / "subagents" / str(subagent.get("name")))


def _objects(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
