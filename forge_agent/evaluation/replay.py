"""Models that record what another model answers, and that answer from such a recording."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from forge_agent.agents.harness.model import open_model
from forge_agent.core.config import Config
from forge_agent.core.errors import ModelError
from forge_agent.core.events import Listener, Replied
from forge_agent.core.text import count
from forge_agent.core.turns import Turn
from forge_agent.core.usage import Usage
from forge_agent.evaluation.recording import (
    MESSAGE,
    Conversation,
    Places,
    Recording,
    Sent,
    Step,
    describe_setup,
    implied_stop,
    newly_sent,
    restored_reply,
    stored_reply,
    write_recording,
)
from forge_agent.evaluation.results import Source
from forge_agent.gateway.model import InvokeModel, Request, WrapperModel

if TYPE_CHECKING:
    from forge_agent.evaluation.replay_http import Wire


class Tape(WrapperModel):
    """Passes each request on to `model`, by default the real ones, and remembers what came back."""

    def __init__(self, config: Config, model: InvokeModel | None = None) -> None:
        super().__init__(open_model(config, model))
        self.places: Places = {}
        self.exact = True  # whether a changed message or result fails a replay, or only makes it stale
        self.usage = Usage()
        self.stale: list[str] = []
        self.unfit = ""  # why a replay could not give the verdict that this run did

        # Keyed by the opening turn's identity, since subagents side by side may open with the same words.
        self._heard: dict[int, tuple[Turn, Conversation]] = {}
        self._unanswered: dict[int, Turn] = {}

    async def __call__(self, request: Request, report: Listener) -> Replied:
        opening = request.turns[0]
        self._unanswered[id(opening)] = opening
        reply = await self._answer(request, report)
        self._unanswered.pop(id(opening), None)
        self.usage += reply.usage
        blocks = tuple(stored_reply(reply.turn, self.places))
        stop = None if reply.stop == implied_stop(blocks) else reply.stop
        step = Step(sent=newly_sent(request, self.places), reply=blocks, stop=stop, usage=reply.usage)
        if id(opening) in self._heard:
            self._heard[id(opening)][1].steps.append(step)
        else:
            self._heard[id(opening)] = (
                opening,
                Conversation(**describe_setup(request, self.places), steps=[step]),
            )
        return reply

    async def _answer(self, request: Request, report: Listener) -> Replied:
        return await self.wrapped(request, report)

    def faults(self) -> list[str]:
        """Once the run is over, the ways in which it left its script."""
        return []

    def save(self, path: Path, source: Source) -> list[str]:
        """Write the recording, or say why not."""
        if not self._heard or self._unanswered or self.unfit:
            return [f"Nothing was recorded, as {self.unfit or 'a model did not answer to the end'}."]
        write_recording(path, Recording(source=source, conversations=[c for _, c in self._heard.values()]))
        return []


@dataclass
class _Track:
    number: int
    conversation: Conversation
    opening: Turn | None = None
    played: int = 0

    @property
    def position(self) -> str:
        return f"conversation {self.number}, reply {self.played + 1}"


class Player(Tape):
    """Answers from a recording, and notes how the requests differ from those that were recorded."""

    def __init__(self, config: Config, recording: Recording, wire: "Wire") -> None:
        super().__init__(config)
        self._wire = wire
        self._tracks = [_Track(number, c) for number, c in enumerate(recording.conversations, 1)]
        self._mismatches: list[str] = []
        self._divergence: str | None = None

    def faults(self) -> list[str]:
        if self._divergence:
            return [*self._mismatches, self._divergence]
        return self._mismatches + [
            f"The replay left its script at {track.position}: it ended with {count(left, 'step')} unused."
            for track in self._tracks
            if (left := len(track.conversation.steps) - track.played)
        ]

    async def _answer(self, request: Request, report: Listener) -> Replied:
        if self._divergence:
            raise ModelError(self._divergence)
        sent = newly_sent(request, self.places)
        track = next((t for t in self._tracks if t.opening is request.turns[0]), None)
        track = track or self._open(request, sent)
        if track.played == len(track.conversation.steps):
            self._diverge(track.position, f"it asks for more replies than were recorded, after {_last(sent)}")
        step = track.conversation.steps[track.played]
        self._compare(track, step.sent, sent)
        track.played += 1
        content, stop = restored_reply(step, self.places), step.stop or implied_stop(step.reply)
        return await self._wire.play(request, content, stop, step.usage, report)

    def _open(self, request: Request, sent: tuple[Sent, ...]) -> _Track:
        """The unplayed conversation that is most like this one: those side by side come in any order."""
        now = describe_setup(request, self.places)

        def likeness(track: _Track) -> tuple[bool, bool, bool]:
            was = track.conversation
            return (
                was.steps[0].sent == sent,
                was.system == now["system"],
                was.tools.keys() == now["tools"].keys(),
            )

        track = max((track for track in self._tracks if not track.opening), key=likeness, default=None)
        if track is None:
            self._diverge(f"conversation {len(self._tracks) + 1}", f"none was recorded for {_last(sent)}")
        track.opening = request.turns[0]
        changes = _setup_changes(track.conversation, track.conversation.model_copy(update=now))
        self.stale += [f"In conversation {track.number}, {change}." for change in changes]
        return track

    def _compare(self, track: _Track, recorded: tuple[Sent, ...], sent: tuple[Sent, ...]) -> None:
        if not recorded:  # a script, before `--record` has filled it in
            return self.stale.append(f"What was sent before {track.position} is not on record.")
        for was, now in zip_longest(recorded, sent):
            if was is None or now is None or was.kind != now.kind:
                self._diverge(track.position, f"it sends {_last(sent)}, not {_last(recorded)}")
            if was.error != now.error:
                turned = "fails" if now.error else "succeeds, where it failed"
                self._diverge(track.position, f"{now.kind} now {turned}: {now.text[:300]!r}")
            if not was.matches(now):
                change = f"Before {track.position}, {_named(now)} changed: {_difference(was.text, now.text)}."
                if self.exact:
                    self._mismatches.append(
                        f"{change} The recorded answer may no longer be true: record again."
                    )
                else:
                    self.stale.append(change)
        return None

    def _diverge(self, where: str, how: str) -> NoReturn:
        self._divergence = f"The replay left its script at {where}: {how}."
        raise ModelError(self._divergence)


def _setup_changes(was: Conversation, now: Conversation) -> Iterator[str]:
    if was.model != now.model:
        yield f"the model is {now.model}, and was {was.model or 'not on record'}"
    if was.system != now.system:
        yield "the system prompt changed"
    tools = {**was.tools, **now.tools}
    if changed := [name for name in tools if was.tools.get(name) != now.tools.get(name)]:
        yield f"these tools were added, removed or redefined: {', '.join(changed)}"


def _named(sent: Sent) -> str:
    return "the message" if sent.kind == MESSAGE else f"the result of {sent.kind}"


def _last(sent: tuple[Sent, ...]) -> str:
    return f"{_named(sent[-1])} {sent[-1].text[:300]!r}" if sent else "nothing new"


def _difference(was: str, now: str) -> str:
    at = next((index for index, (old, new) in enumerate(zip_longest(was, now)) if old != new), None)
    if at is None:
        return "past the excerpt that is on record"
    window = slice(max(at - 30, 0), at + 70)
    return f"was {was[window]!r}, now {now[window]!r}"
