"""What the user has decided about a build. It outranks whatever the model proposes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from forge_agent.backbone.flags import SmithyConfig

MAX_BRIEF_CHARS = 100_000


@dataclass(frozen=True)
class BuildOptions:
    out: str | Path | None = None  # a folder, or a `.json` file; by default .smithy/agents/<name>
    revise: str | Path | None = None  # an agent to change, in place of making one
    name: str | None = None
    profile: str | None = None
    model: str | None = None  # the new agent's
    answers: Mapping[str, str] = field(default_factory=dict)  # name, purpose, tools, model
    tools: tuple[str, ...] = ()  # that the agent must have
    builder: str | None = None  # the model that builds
    offline: bool = False
    max_steps: int | None = None  # the builder's model calls
    force: bool = False
    no_proof: bool = False  # save it without running its cases
    examples: str | Path | None = None  # a file of tasks, each with its expected answer
    hidden_folders: tuple[str, ...] = ()  # such as "evals", which the builder cannot see or change

    @property
    def as_blueprint(self) -> bool:
        return Path(self.revise or self.out or "").suffix.lower() == ".json"

    @property
    def given(self) -> SmithyConfig:
        """The answers to the four questions that these options hold."""
        answers = {**self.answers, **({"name": self.name} if self.name else {})}
        return SmithyConfig(self.profile, model=self.model, answers=answers)

    def updated(self, later: "BuildOptions") -> "BuildOptions":
        """Return these options, overridden by those that `later` sets."""
        changed: dict[str, Any] = {key: value for key, value in vars(later).items() if value}
        # `-a name=x` and `--name x` set the same thing, so the later of the two must win.
        answered = {key: later.answers[key] for key in ("name", "model") if key in later.answers}
        changed["answers"] = {**self.answers, **later.answers}
        return replace(self, **{**answered, **changed})


@dataclass(frozen=True)
class Query:
    """A question for the user."""

    question: str
    options: Sequence[str] = ()
    default: str | None = None
