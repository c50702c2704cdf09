"""The parts of a definition that were not applied. Each is held against the draft until it is given again."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from forge_agent.agents.folder.load import SETTINGS
from forge_agent.core.findings import Finding
from forge_agent.core.turns import Json

# Losing one of these would leave the agent with more access than was meant.
LIMITS = ("deny", "ask", "permissions", "toolCollection", "builtinTools", "hooks", "maxCost")


@dataclass(frozen=True)
class Refusal:
    text: str
    place: Path = Path()  # the folder of the agent, or of a subagent
    key: str = ""  # the setting, list of rules or file that was meant; without one, nothing is owed


@dataclass(frozen=True)
class Refusals:
    latest: tuple[Refusal, ...] = ()  # of the last definition
    earlier: tuple[Refusal, ...] = ()  # from before that, and never given again

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(refusal.text for refusal in self.latest)

    def after(self, spec: Json, refused: Iterable[Refusal]) -> "Refusals":
        """Once `spec` has been applied, but for what was `refused`."""
        left = self.after_edits({Path(): spec})
        owed = (old for old in (*left.earlier, *left.latest) if old.key)
        return Refusals(tuple(refused), tuple(dict.fromkeys(owed)))

    def after_edits(self, edits: Mapping[Path, Json]) -> "Refusals":
        """Less those whose keys have been set, in the agent or its subagents."""
        given = {part for place, spec in edits.items() for part in _parts(spec, place)}
        left = (
            tuple(r for r in some if (r.place, r.key) not in given) for some in (self.latest, self.earlier)
        )
        return Refusals(*left)

    def after_rejecting(self, spec: Json, reason: str) -> "Refusals":
        """Once the whole of `spec` has failed to reach the draft."""
        return self.after({}, (Refusal(reason), *lost_limits(spec, Path())))

    def findings(self, draft: Path) -> Iterator[Finding]:
        for refusal in self.latest:
            yield Finding(Path(SETTINGS), 1, refusal.text.removeprefix(f"{SETTINGS}: "))
        for refusal in self.earlier:
            binds = refusal.key in LIMITS and (draft / refusal.place).is_dir()
            remedy = f" Give {refusal.key} to settle it." if binds else ""
            message = f"Refused earlier, and not given since: {refusal.text}{remedy}"
            yield Finding(Path(SETTINGS), 1, message, advice=not binds)


def lost_limits(spec: Json, place: Path) -> list[Refusal]:
    """What is owed for a `spec` of which nothing was applied."""
    limits = ((where, key) for where, key in _parts(spec, place) if key in LIMITS)
    return [Refusal(f"{where / SETTINGS}: {key} was not applied.", where, key) for where, key in limits]


def _parts(spec: Json, place: Path) -> Iterator[tuple[Path, str]]:
    """All that `spec` gives. It may be one that does not fit the schema."""
    yield from ((place, key) for key in spec)
    if isinstance(rules := spec.get("permissions"), dict):
        yield from ((place, key) for key in rules)
    yield from ((place, str(file.get("path"))) for file in _tables(spec.get("files")))
    for subagent in _tables(spec.get("subagents")):
        yield from _parts(subagent, place / "subagents" / str(subagent.get("name")))


def _tables(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []
