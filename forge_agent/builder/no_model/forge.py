"""The four-question build: answers in, a blueprint out, and no model involved."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from forge_agent.backbone.blueprint import AgentBlueprint, BlueprintError, slug
from forge_agent.backbone.flags import SmithyConfig
from forge_agent.backbone.ledger import ToolEvent, ToolLedger
from forge_agent.backbone.merge import AgentSpec, define_agent, prompt_for, starting_point
from forge_agent.backbone.transcript import RenderTranscript, TranscriptModel
from forge_agent.backbone.view import ConsoleForgeView, ForgeView
from forge_agent.core.errors import suggestion
from forge_agent.core.redaction import redact
from forge_agent.core.turns import AssistantTurn, Turn, UserTurn

if TYPE_CHECKING:
    from forge_agent.runtime.agent import Agent

InterviewKey = Literal["name", "purpose", "tools", "model"]
InterviewAnswers = dict[InterviewKey, str | None]  # None leaves it to the profile

MAX_ATTEMPTS = 3
_COLLECTIONS = {
    "readonly": "read-only",
    "read": "read-only",
    "coding": "coding",
    "code": "coding",
    "all": "all",
}


def _read_name(answer: str) -> str:
    if not (name := slug(answer)):
        raise BlueprintError(
            ["name: the agent needs a name with Latin letters or digits, such as 'doc-finder'."]
        )
    return name


def _read_tools(answer: str) -> str | None:
    if not answer:
        return None
    if (word := re.sub(r"[\s_.'\"-]", "", answer.lower())) not in _COLLECTIONS:
        raise BlueprintError(
            [f"tools: '{answer}' is not a tool collection. Choose read-only, coding or all."]
        )
    return _COLLECTIONS[word]


def _read_text(answer: str) -> str | None:
    return answer or None


@dataclass(frozen=True)
class _FormQuestion:
    question: str  # may quote fields of the profile
    read: Callable[[str], str | None]


_STEPS: dict[InterviewKey, _FormQuestion] = {
    "name": _FormQuestion("What is the agent's name?", _read_name),
    "purpose": _FormQuestion("What should it do? [{0.description}]", _read_text),
    "tools": _FormQuestion("Which tools: read-only, coding or all? [{0.tool_collection}]", _read_tools),
    "model": _FormQuestion("Which model: fast, balanced, strong or an id? [{0.model}]", _read_text),
}


def read_answers(config: SmithyConfig) -> InterviewAnswers:
    """Check the answers that the flags give, and normalise them. `--model` outranks an answer."""
    given = {key.lower(): answer for key, answer in config.answers.items()}
    if unknown := [key for key in given if key not in _STEPS]:
        raise BlueprintError(
            f"{key}: there is no such question. {suggestion(key, _STEPS)}" for key in unknown
        )
    if config.model:
        given["model"] = config.model
    return {key: step.read((given[key] or "").strip()) for key, step in _STEPS.items() if key in given}


@dataclass(frozen=True)
class ForgeOptions:
    """How to reach the user: a `view`, or just an `ask` function. The default is the console."""

    view: ForgeView | None = None
    ask: Callable[[str], Awaitable[str]] | None = None


class Forge:
    """Asks the four questions and makes a blueprint. `ledger` and `transcript` record the latest build."""

    def __init__(self, options: ForgeOptions | None = None) -> None:
        options = options or ForgeOptions()
        view = options.view or ConsoleForgeView()
        self._ask = options.ask or view.ask
        self._show = view.show if options.view or not options.ask else lambda line: None
        self.turns: list[Turn] = []
        self.ledger = ToolLedger()

    @property
    def transcript(self) -> RenderTranscript:
        return TranscriptModel().accept(self.turns)

    async def build_interactive(
        self, seed_profile: str | None = None, config: SmithyConfig | None = None
    ) -> AgentBlueprint:
        """Ask whichever of the four questions `config` leaves open."""
        self._reset()
        config = config or SmithyConfig()
        profile = seed_profile or config.profile
        defaults, answers = starting_point(profile), read_answers(config)
        if len(answers) < len(_STEPS):
            self._show("Describe the new agent. An empty answer keeps what is in brackets.")
        for key, step in _STEPS.items():
            if key not in answers:
                answers[key] = await self._obtain(step.question.format(defaults), step)
        return self._assemble(answers, profile)

    def build_from_config(self, config: SmithyConfig) -> AgentBlueprint:
        self._reset()
        return self._assemble(read_answers(config), config.profile)

    def instantiate(self, blueprint: AgentBlueprint, cwd: Path | str | None = None) -> "Agent":
        from forge_agent.agents.launch import to_agent_config
        from forge_agent.runtime.agent import create_agent

        return create_agent(to_agent_config(blueprint, cwd))

    def _reset(self) -> None:
        self.ledger.reset()
        self.turns.clear()

    async def _obtain(self, question: str, step: _FormQuestion) -> str | None:
        for _ in range(MAX_ATTEMPTS - 1):
            try:
                return await self._ask_once(question, step)
            except BlueprintError as error:
                self._show(redact(error.issues[0]))
        return await self._ask_once(question, step)

    async def _ask_once(self, question: str, step: _FormQuestion) -> str | None:
        answer = (await self._ask(question)).strip()
        self.turns += [AssistantTurn.of(question), UserTurn.of(answer)]
        with self._recorded("interview.ask", question, redact(answer)):
            return step.read(answer)

    def _assemble(self, answers: InterviewAnswers, profile: str | None) -> AgentBlueprint:
        name, purpose = answers.get("name"), answers.get("purpose")
        with self._recorded("blueprint.define", profile, name):
            if not name:
                raise BlueprintError(["name: the agent needs a name. Give one with --answer name=NAME."])
            system_prompt = prompt_for(purpose, profile) if purpose else None
            spec = AgentSpec(name, purpose, system_prompt, answers.get("tools"), answers.get("model"))
            return define_agent(spec, profile)

    @contextmanager
    def _recorded(self, tool: str, given: str | None, outcome: str | None) -> Iterator[None]:
        ok = False
        try:
            yield
            ok = True
        finally:
            self.ledger.record(ToolEvent(tool, ok, input=given, output=outcome))


def create_forge(options: ForgeOptions | None = None) -> Forge:
    return Forge(options)
