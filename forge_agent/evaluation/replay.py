"""Models that record what another model answers, and that answer from such a recording."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.harness.model import open_model
from forge_agent.core.builtins import BUILTINS
from forge_agent.core.config import Config
from forge_agent.core.errors import ModelError
from forge_agent.core.events import Event, Listener, Replied, ToolStarted, innermost
from forge_agent.core.text import count
from forge_agent.core.turns import Turn
from forge_agent.core.usage import Usage
from forge_agent.evaluation.comparing import same_data
from forge_agent.evaluation.recording import (
    MESSAGE,
    CaseRecord,
    Places,
    RecordedConversation,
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
    from forge_agent.evaluation.replay_http import ReplayServer

RECORD_AGAIN = "The recorded answer may no longer be true: record again."

_CLOCK = re.compile(r"(?i)current_(date|timestamp)|\b(now|today)\(|['\"]now['\"]|\bdate [-+]")


class Recorder(WrapperModel):
    """Passes each request on to `model`, by default the real ones, and remembers what came back."""

    def __init__(self, config: Config, model: InvokeModel | None = None) -> None:
        super().__init__(open_model(config, model))
        self.places: Places = {}
        self.cases: list[CaseRecord] = []  # one for each case that has been run
        self.usage = Usage()
        self.stale: list[str] = []
        self.unfit = ""  # why this run must not be recorded: a replay could not reach its verdict

        # Keyed by the opening turn's identity, since subagents side by side may open with the same words.
        self._conversations: dict[int, tuple[Turn, RecordedConversation]] = {}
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
        if id(opening) in self._conversations:
            self._conversations[id(opening)][1].steps.append(step)
        else:
            self._conversations[id(opening)] = (
                opening,
                RecordedConversation(**describe_setup(request, self.places), steps=[step]),
            )
        return reply

    async def _answer(self, request: Request, report: Listener) -> Replied:
        return await self.wrapped(request, report)

    def faults(self) -> list[str]:
        """List the ways in which a finished replay differed from its recording."""
        return []

    def save(self, path: Path, source: Source) -> list[str]:
        """Write the recording, or say why not."""
        if not self._conversations or self._unanswered or self.unfit:
            return [f"Nothing was recorded, as {self.unfit or 'a model did not answer to the end'}."]
        conversations = [conversation for _, conversation in self._conversations.values()]
        write_recording(path, Recording(source=source, cases=self.cases, conversations=conversations))
        return []


@dataclass
class _Track:
    """A recorded conversation, and how far the replay has got in it."""

    number: int
    conversation: RecordedConversation
    opening: Turn | None = None
    played: int = 0

    @property
    def position(self) -> str:
        return f"conversation {self.number}, reply {self.played + 1}"


class Replayer(Recorder):
    """Answers from a recording, and notes how the requests differ from those that were recorded.

    In a build, any difference makes the recording stale, except in numbers if the model's code reads the
    clock. In a case, which is while `agent` is set, only the data in tools' results is compared: all else is
    Smithy's wording, or is in the case's fingerprint.
    """

    def __init__(self, config: Config, recording: Recording, server: "ReplayServer") -> None:
        super().__init__(config)
        self._server = server
        self._tracks = [_Track(number, c) for number, c in enumerate(recording.conversations, 1)]
        self.recording = recording
        self.agent: AgentFolder | None = None
        self.mismatches: list[str] = []  # results whose data has changed
        self._started: set[str] = set()  # the ids of the calls that got past their schema and the rules
        self._divergence: str | None = None
        replies = (step.reply for conversation in recording.conversations for step in conversation.steps)
        self._reads_clock = any(_CLOCK.search(str(reply)) for reply in replies)

    def listen(self, event: Event) -> None:
        if isinstance(event := innermost(event), ToolStarted):
            self._started.add(event.call.id)

    def faults(self) -> list[str]:
        if self._divergence:
            return [*self.mismatches, self._divergence]
        return self.mismatches + [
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
        return await self._server.play(request, content, stop, step.usage, report)

    def _open(self, request: Request, sent: tuple[Sent, ...]) -> _Track:
        """Choose the unplayed conversation most like this one, as subagents may start in any order."""
        now = describe_setup(request, self.places)

        def likeness(track: _Track) -> tuple[float, ...]:
            was = track.conversation
            own_tools = (was.tools.keys() ^ now["tools"].keys()) - BUILTINS.keys()
            opening = SequenceMatcher(None, _opening(was.steps[0].sent), _opening(sent)).ratio()
            return opening == 1, was.system == now["system"], not own_tools, opening

        unplayed = [track for track in self._tracks if not track.opening]
        if not unplayed:
            self._diverge(f"conversation {len(self._tracks) + 1}", f"none was recorded for {_last(sent)}")
        track = unplayed[0] if unplayed[0].number == 1 else max(unplayed, key=likeness)
        track.opening = request.turns[0]
        if not self.agent:
            changes = _setup_changes(track.conversation, track.conversation.model_copy(update=now))
            self.stale += [f"In conversation {track.number}, {change}." for change in changes]
        return track

    def _compare(self, track: _Track, recorded: tuple[Sent, ...], sent: tuple[Sent, ...]) -> None:
        if not recorded:  # a script, before `--record` has filled it in
            self.stale.append(f"What was sent before {track.position} is not on record.")
            return
        if self.agent:
            recorded, sent = (tuple(s for s in each if s.kind != MESSAGE) for each in (recorded, sent))
        for was, now in zip_longest(recorded, sent):
            if was is None or now is None or was.kind != now.kind:
                self._diverge(track.position, f"it sends {_last(sent)}, not {_last(recorded)}")
            if was.error != now.error:
                turned = "fails" if now.error else "succeeds, where it failed"
                self._diverge(track.position, f"{now.kind} now {turned}: {now.text[:300]!r}")
            if was.matches(now):
                continue
            change = f"Before {track.position}, {_named(now)} changed: {_difference(was, now)}."
            if not self.agent:
                if not (self._reads_clock and _without_numbers(was.text) == _without_numbers(now.text)):
                    self.stale.append(change)
            elif self._data_changed(self.agent, was, now):
                self.mismatches.append(f"{change} {RECORD_AGAIN}")

    def _data_changed(self, agent: AgentFolder, was: Sent, now: Sent) -> bool:
        """Say whether a result's data differs. Refusals, subagents and skills are checked elsewhere."""
        own = any(tool.name == now.kind for member in agent.walk() for tool in member.tools)
        replaced = any(now.kind in member.settings.tool_overrides for member in agent.walk())
        if now.call_id not in self._started or not (own or replaced or now.kind in BUILTINS):
            return False
        return not same_data(was, now, built_in=not (own or replaced))

    def _diverge(self, where: str, how: str) -> NoReturn:
        self._divergence = f"The replay left its script at {where}: {how}. If that is meant, record again."
        raise ModelError(self._divergence)


def _setup_changes(was: RecordedConversation, now: RecordedConversation) -> Iterator[str]:
    if was.model != now.model:
        yield f"the model is {now.model}, and was {was.model or 'not on record'}"
    if was.system != now.system:
        yield "the system prompt changed"
    tools = {**was.tools, **now.tools}
    if changed := [name for name in tools if was.tools.get(name) != now.tools.get(name)]:
        yield f"these tools were added, removed or redefined: {', '.join(changed)}"


def _without_numbers(text: str) -> str:
    return re.sub(r"\d+", "0", text)


def _opening(sent: tuple[Sent, ...]) -> str:
    return "\n".join(each.text for each in sent)


def _named(sent: Sent) -> str:
    return "the message" if sent.kind == MESSAGE else f"the result of {sent.kind}"


def _last(sent: tuple[Sent, ...]) -> str:
    return f"{_named(sent[-1])} {sent[-1].text[:300]!r}" if sent else "nothing new"


def _difference(was: Sent, now: Sent) -> str:
    at = next((index for index, (old, new) in enumerate(zip_longest(was.text, now.text)) if old != new), None)
    if at is None:
        return "a picture is different" if was.digest == now.digest else "past the excerpt that is on record"
    window = slice(max(at - 30, 0), at + 70)
    return f"was {was.text[window]!r}, now {now.text[window]!r}"
