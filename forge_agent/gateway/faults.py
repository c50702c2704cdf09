"""What a provider's failure means for the run, whichever SDK raised it."""

import re
from collections.abc import Mapping
from contextlib import suppress

from forge_agent.core.errors import ContextTooLong, ModelError, ModelUnavailable
from forge_agent.core.redaction import Secrets, redact
from forge_agent.core.text import clip
from forge_agent.gateway.catalog import catalog


class Transient(ModelUnavailable):
    """The attempt failed in a way that the next may not."""

    retry_after: float | None = None  # seconds, if the provider said


class Busy(Transient):
    """The provider is overloaded, or the account is over its rate limit. Waiting will fix either."""


_TOO_LONG = re.compile(
    r"(prompt|input) is too long|context[ _](length|window|size|limit)|input token count.{0,40}exceeds", re.I
)
_SPEND_LIMIT = re.compile(
    r"specified (workspace )?API usage limits|enforced_spend_limit_reached|insufficient_quota"
)
_CREDENTIALS = (ModelUnavailable, "refused the credentials. `smithy doctor` says which were sent")
_NO_CREDIT = (ModelUnavailable, "needs more credit on the account")
_BY_STATUS: dict[int, tuple[type[ModelError], str]] = {
    401: _CREDENTIALS,
    402: _NO_CREDIT,
    403: _CREDENTIALS,
    404: (ModelUnavailable, "was not found. Check its id, and that this account may use it"),
    408: (ModelUnavailable, "timed out"),
    413: (ContextTooLong, "cannot take a request this large"),
}
# Some providers give these a status that means something else.
_BY_WORDS = {
    "credit balance": _NO_CREDIT,
    "API key": _CREDENTIALS,
    "/v1/responses": (ModelUnavailable, 'needs the Responses API. Give its provider dialect = "responses"'),
}


def is_spend_limit(text: str) -> bool:
    return bool(_SPEND_LIMIT.search(text))


def request_id(headers: Mapping[str, str]) -> str:
    """Find the id by which the provider's support knows a request."""
    return next(
        (headers[name] for name in ("request-id", "x-request-id", "x-amzn-requestid") if name in headers), ""
    )


def explain(error: Exception, model: str, secret: str, *, midway: bool, request: str = "") -> ModelError:
    """Turn an SDK's error into ours. `midway` says that the reply had begun, so the SDK has not retried."""
    headers = getattr(getattr(error, "response", None), "headers", {})
    kind, meaning = _classify(
        f"{error} {getattr(error, 'body', '')}", getattr(error, "status_code", None), midway
    )
    secrets = Secrets()
    secrets.add(secret)  # a server may quote the key that it refuses
    said = redact(secrets.mask(_message(error)))
    note = f" (request {known})" if (known := request or request_id(headers)) else ""
    explained = kind(f"{model} {meaning}: {clip(' '.join(said.split()), 600)}{note}")
    if isinstance(explained, Transient):
        explained.retry_after = _retry_after(headers)
    return explained


def _retry_after(headers: Mapping[str, str]) -> float | None:
    for name, seconds in (("retry-after-ms", 0.001), ("retry-after", 1)):
        with suppress(KeyError, ValueError):
            return int(headers[name]) * seconds
    return None


def _classify(text: str, status: int | None, midway: bool) -> tuple[type[ModelError], str]:
    if status != 429 and _TOO_LONG.search(text):
        return ContextTooLong, "has no room for this conversation"
    if is_spend_limit(text):
        return ModelUnavailable, "has reached the account's spending limit. Raise it, or add credit"
    if status == 529 or "overloaded" in text.lower():
        return Busy, "is overloaded"
    if midway:
        return Transient, "broke off its reply"
    if status is None:
        return ModelUnavailable, "cannot be reached"
    if status >= 500:
        return ModelUnavailable, f"is out of service (HTTP {status})"
    if "retention" in text.lower():
        return ModelUnavailable, (
            "needs 30-day data retention. Turn that on for your organisation, or set "
            f'strong = "{catalog()["strong_without_retention"]}" under [models] in config.toml'
        )
    if status == 429 and "credit balance" not in text:  # its words often name the API key that is limited
        return Busy, "is over its rate limit"
    by_status = _BY_STATUS.get(status, (ModelError, f"rejected the request (HTTP {status})"))
    return next((meaning for words, meaning in _BY_WORDS.items() if words in text), by_status)


def _message(error: Exception) -> str:
    match getattr(error, "body", None):
        case {"error": {"message": str(said)}} | {"message": str(said)} | [{"error": {"message": str(said)}}]:
            return said
    return str(error) or type(error).__name__
