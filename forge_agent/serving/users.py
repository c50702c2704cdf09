"""Who is calling: the operator, or a user with a token. Only a token's hash is stored."""

import hmac
import re
import secrets
from dataclasses import dataclass
from hashlib import sha256

from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.serving.database import Database
from forge_agent.serving.errors import Forbidden, Refused, Unauthenticated

OPERATOR = "operator"  # the user who owns the operator's own conversations
TRIGGER = "trigger"  # the user who owns the runs that triggers start


@dataclass(frozen=True)
class Caller:
    user: str = OPERATOR
    is_operator: bool = False  # holds the operator's token, perhaps to act for a user

    @property
    def sees_everything(self) -> bool:
        return self.is_operator and self.user == OPERATOR


def user_name(text: str) -> str:
    """Check a user's name. It goes into a header and a variable, so it has few kinds of character."""
    if not re.fullmatch(r"\w[\w.@+:|-]{0,127}", text, re.ASCII):
        raise Refused("A user's name has at most 128 ASCII letters, digits and marks from _.@+:|-.")
    if text.lower() == OPERATOR:
        raise Refused(f"The name '{OPERATOR}' is taken by whoever holds SMITHY_SERVE_TOKEN.")
    if text.lower() == TRIGGER:
        raise Refused(f"The name '{TRIGGER}' is taken by the runs that triggers start.")
    return text


class Tokens:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, user: str) -> str:
        token = secrets.token_hex(32)
        if not await self._database.sql(
            "INSERT INTO smithy_tokens VALUES (:digest, :user, {now}) ON CONFLICT DO NOTHING RETURNING 1",
            digest=digest(token),
            user=user_name(user),
        ):
            raise SmithyError(f"{user} has a token. To replace it, first run: smithy token revoke {user}")
        return token

    async def users(self) -> dict[str, float]:
        """Return when each user's token was made, in seconds since the epoch."""
        rows = await self._database.sql("SELECT owner, created FROM smithy_tokens ORDER BY owner")
        return {row.owner: row.created for row in rows}

    async def revoke(self, user: str) -> None:
        if not await self._database.sql(
            "DELETE FROM smithy_tokens WHERE owner = :user RETURNING 1", user=user
        ):
            raise SmithyError(f"{user} has no token. {suggestion(user, await self.users())}")

    async def identify(self, token: str, operator_token: str, acting_for: str | None = None) -> Caller:
        """Find whose token this is. Only the operator may act for someone else."""
        if hmac.compare_digest(digest(token), digest(operator_token)):
            return Caller(OPERATOR if acting_for is None else user_name(acting_for), is_operator=True)
        rows = await self._database.sql(
            "SELECT owner FROM smithy_tokens WHERE digest = :digest", digest=digest(token)
        )
        if not rows:
            raise Unauthenticated("Send `Authorization: Bearer <token>`, with a token that is still valid.")
        if acting_for not in (None, rows[0].owner):
            raise Forbidden("Only the operator may act for another user.")
        return Caller(rows[0].owner)


def digest(token: str) -> str:
    """Hash a token. It is 256 random bits, so a fast hash with no salt is enough."""
    return sha256(token.encode()).hexdigest()
