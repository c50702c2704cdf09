"""The failures that Smithy expects. Each message is written for the person or model who reads it."""

from collections.abc import Iterable
from typing import ClassVar, Literal

# Why a run faulted, where its caller may act on that.
Cause = Literal["outage", "stopped", "rejected", "gave_up"]


class SmithyError(Exception):
    """A failure with a known cause. The command line prints it without a traceback."""

    cause: ClassVar[Cause | None] = None


class UsageError(SmithyError):
    """The command line was wrong."""


class ToolError(SmithyError):
    """A tool could not do what it was asked. The message goes back to the model."""


class Denied(ToolError):
    """A call was refused.

    `rule` is an allow rule that would permit it. If nobody could be asked, `allow` lists every rule needed.
    """

    def __init__(self, message: str, rule: str | None = None, allow: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.rule, self.allow = rule, tuple(allow)


class SubagentUnavailable(ToolError):
    """A subagent could reach no model. Its parent stops too, rather than answer without it."""

    cause = "outage"


class GaveUp(ToolError):
    """The model said that it cannot do the task, which ends as failed."""

    cause = "gave_up"


class Paused(SmithyError):
    """A call awaits an approval that will come later. The run stops, and can be resumed."""


class StopRun(SmithyError):
    """Something happened in a tool after which the run must not go on."""

    cause = "stopped"


class Rejected(SmithyError):
    """The model's answer was still unacceptable after the last allowed correction."""

    cause = "rejected"


class ModelError(SmithyError):
    """A model call failed, and sending it again would not help."""


class ModelUnavailable(ModelError):
    """This model cannot be used now, though another might."""

    cause = "outage"


class ContextTooLong(ModelError):
    """The request does not fit the model's window."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the name in `known` that `word` is probably a typo for, or None."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    ending = [name for name in names if len(word) > 3 and name.endswith(word.lower())]  # tools, builtinTools
    close = get_close_matches(word.lower(), names, n=1, cutoff=0.8 if ending else 0.6)
    return next((names[name] for name in (*close, *ending)), None)


def suggestion(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """Write "Did you mean …?" for `word`. If nothing is close, return `otherwise`, or list the choices."""
    names = list(dict.fromkeys(known))
    if meant := nearest(word, names):
        return f"Did you mean '{meant}'?"
    if otherwise is not None:
        return otherwise
    return f"Choose from: {', '.join(names)}." if names else "There are none."
