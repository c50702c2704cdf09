"""Why a server turns a request down. Each message is for the caller, and `status` is its HTTP status."""

from forge_agent.core.errors import SmithyError


class Refused(SmithyError):
    status = 400


class Unauthenticated(Refused):
    status = 401


class Forbidden(Refused):
    status = 403


class NotFound(Refused):
    """It does not exist, or it is another user's. The caller cannot tell which."""

    status = 404


class WrongState(Refused):
    """The task has moved on, so it cannot be answered or cancelled."""

    status = 409


class TooLarge(Refused):
    status = 413


class OverLimit(Refused):
    status = 429


class Unavailable(Refused):
    status = 503
