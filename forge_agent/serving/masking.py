"""Keeping secrets out of what a served agent tells its users, as the terminal does for a run."""

import re
from dataclasses import replace

from forge_agent.core.events import Event, ModelCalled, Replied, TextStreamed
from forge_agent.core.redaction import OPEN_KEY, without_secrets
from forge_agent.runtime.calls import encodable
from forge_agent.runtime.reducer import WaitingCall
from forge_agent.serving.tasks import Task

CONTEXT_CHARS = 100  # enough to hold the name that marks a value as secret, as in `api_key = …`

_WHOLE_WORDS = re.compile(r".*(?:\s|[^\x00-\x7f])", re.DOTALL)  # some languages are written with no spaces


def masked(text: str) -> str:
    return without_secrets(encodable(text))


def masked_call(call: WaitingCall) -> WaitingCall:
    def mask(value: object) -> object:
        match value:
            case dict():
                return {masked(key): mask(item) for key, item in value.items()}
            case list():
                return list(map(mask, value))
        return masked(value) if isinstance(value, str) else value

    arguments = {key: mask(value) for key, value in call.input.items()}
    return replace(call, input=arguments, subject=masked(call.subject), diff=masked(call.diff))


class MaskedText:
    """Lets streamed text through a word at a time, since a piece may end in the middle of a secret."""

    def __init__(self) -> None:
        self._context = self._held = ""

    def filter(self, update: Task | Event) -> list[Task | Event]:
        match update:
            case ModelCalled():
                self._context = self._held = ""
            case TextStreamed(text):
                self._held += text
                words = _WHOLE_WORDS.match(self._held)
                return self._release(words[0]) if words else []
            case Replied():
                return [*self._release(self._held), update]
        return [update]

    def _release(self, text: str) -> list[Task | Event]:
        if not text or OPEN_KEY.search(self._context + text) or re.search("-----BEGIN[A-Z ]*$", text):
            return []
        context, whole = masked(self._context), masked(self._context + text)
        self._context, self._held = (self._context + text)[-CONTEXT_CHARS:], self._held[len(text) :]
        return [TextStreamed(whole[len(context) :] if whole.startswith(context) else masked(text))]
