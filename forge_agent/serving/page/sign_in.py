"""Signing a browser in, with a token or with a link. The browser then holds a key, never the token.

A browser keeps the addresses that it opens in its history, so a link holds a code that works only once.
Codes and keys are stored as hashes, and stop working when the token that they stand for does.
"""

import secrets

from forge_agent.serving.database import Database
from forge_agent.serving.errors import Unauthenticated
from forge_agent.serving.users import Caller, digest

LINK_DAYS = 7
KEY_DAYS = 30

_VALID = "digest = :digest AND kind = :kind AND expires > {now}"


async def new_link(database: Database, token: str, url: str) -> str:
    """Make a link that signs one browser in as the token's holder. A browser sends nothing after the #."""
    return f"{url.rstrip('/')}/#link={await _issue(database, 'link', digest(token), LINK_DAYS)}"


class SignIns:
    def __init__(self, database: Database, operator_token: str) -> None:
        self._database, self._operator = database, digest(operator_token)

    async def with_token(self, token: str) -> str:
        """Return a new key."""
        return await self._new_key(digest(token.strip()), "That token is not valid here.")

    async def with_link(self, code: str) -> str:
        """Use up a link's code, and return a new key."""
        query = f"DELETE FROM smithy_sign_ins WHERE {_VALID} RETURNING token"
        rows = await self._database.sql(query, digest=digest(code), kind="link")
        problem = "This link has been used, or has expired. Sign in with your token."
        return await self._new_key(rows[0].token if rows else "", problem)

    async def identify(self, key: str) -> Caller:
        query = f"SELECT token FROM smithy_sign_ins WHERE {_VALID}"
        rows = await self._database.sql(query, digest=digest(key), kind="key")
        return await self._holder(rows[0].token if rows else "", "You have been signed out.")

    async def sign_out(self, key: str) -> None:
        await self._database.sql("DELETE FROM smithy_sign_ins WHERE digest = :digest", digest=digest(key))

    async def _new_key(self, token_digest: str, problem: str) -> str:
        await self._holder(token_digest, problem)
        return await _issue(self._database, "key", token_digest, KEY_DAYS)

    async def _holder(self, token_digest: str, problem: str) -> Caller:
        if secrets.compare_digest(token_digest, self._operator):
            return Caller(is_operator=True)
        query = "SELECT owner FROM smithy_tokens WHERE digest = :digest"
        if rows := await self._database.sql(query, digest=token_digest):
            return Caller(rows[0].owner)
        raise Unauthenticated(problem)


async def _issue(database: Database, kind: str, token_digest: str, days: int) -> str:
    secret = secrets.token_urlsafe(32)
    await database.sql("DELETE FROM smithy_sign_ins WHERE expires < {now}")
    await database.sql(
        "INSERT INTO smithy_sign_ins VALUES (:digest, :kind, :token, {now} + :seconds)",
        digest=digest(secret),
        kind=kind,
        token=token_digest,
        seconds=days * 86400,
    )
    return secret
