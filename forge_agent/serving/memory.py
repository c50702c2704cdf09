"""The `memory` tool's notes, in the database, where every replica finds them."""

from dataclasses import dataclass

from forge_agent.core.memory import MemoryOwner
from forge_agent.serving.database import Database
from forge_agent.serving.users import OPERATOR

_OWNED = "agent = :agent AND owner = :user"


@dataclass(frozen=True)
class DatabaseMemory:
    """Names and notes are stored as bytes, since PostgreSQL's text cannot hold every character."""

    database: Database
    agent: str  # its name, since its path may differ between replicas

    async def read(self, owner: MemoryOwner) -> dict[str, str]:
        rows = await self.database.sql(
            f"SELECT name, note FROM smithy_memory WHERE {_OWNED} ORDER BY name", **self._key(owner)
        )
        return {row.name.decode(): row.note.decode() for row in rows}

    async def save(self, owner: MemoryOwner, name: str, text: str) -> None:
        await self.database.sql(
            """INSERT INTO smithy_memory VALUES (:agent, :user, :name, :note)
            ON CONFLICT (agent, owner, name) DO UPDATE SET note = excluded.note""",
            name=name.encode(),
            note=text.encode(),
            **self._key(owner),
        )

    async def delete(self, owner: MemoryOwner, name: str) -> None:
        await self.database.sql(
            f"DELETE FROM smithy_memory WHERE {_OWNED} AND name = :name",
            name=name.encode(),
            **self._key(owner),
        )

    def _key(self, owner: MemoryOwner) -> dict[str, str]:
        return {"agent": self.agent, "user": owner.user or OPERATOR}
