"""What one user may send and spend. The counts are in the database, so they hold across replicas."""

from dataclasses import dataclass

from forge_agent.runtime.budget import cost_problem
from forge_agent.serving.database import Transaction
from forge_agent.serving.errors import OverLimit
from forge_agent.serving.users import OPERATOR, TRIGGER

MAX_REQUEST_BYTES = 30_000_000  # room for 20 MB of files, as base64
MAX_JSON_VALUES = 50_000  # in an A2A request. The SDK converts them slowly, and meanwhile nothing else runs
MAX_TEXT_CHARS = 400_000
MAX_FILES = 20
DEFAULT_RATE = 120
DEFAULT_DAILY_COST = 25.0

_TODAY, _THIS_MINUTE = "CAST({now} AS BIGINT) / 86400", "CAST({now} AS BIGINT) / 60"
_SPENT_TODAY = f"CASE WHEN smithy_usage.day = {_TODAY} THEN smithy_usage.cost ELSE 0 END"


@dataclass(frozen=True)
class UserLimits:
    """Limits on each user of one agent. The operator's own conversations have none."""

    agent: str
    rate: int = DEFAULT_RATE  # messages a minute
    daily_cost: float | None = None  # dollars. None is the default, which counts only known prices.

    def admit(self, sql: Transaction, user: str) -> None:
        """Count a message, or raise `OverLimit`."""
        if user == OPERATOR:
            return
        (row,) = sql(
            f"""INSERT INTO smithy_usage (agent, owner, minute, messages)
            VALUES (:agent, :user, {_THIS_MINUTE}, 1)
            ON CONFLICT (agent, owner) DO UPDATE SET minute = excluded.minute, messages =
                CASE WHEN smithy_usage.minute = excluded.minute THEN smithy_usage.messages + 1 ELSE 1 END
            RETURNING messages, {_SPENT_TODAY} AS spent""",
            agent=self.agent,
            user=user,
        )
        if row.messages > self.rate and user != TRIGGER:  # a sender of webhooks may never try again
            raise OverLimit(f"That is past the limit of {self.rate} messages a minute. Try again shortly.")
        self._check(row.spent)

    def check_cost(self, sql: Transaction, user: str) -> None:
        """Raise `OverLimit` if the user may spend no more today."""
        if user != OPERATOR:
            where = "WHERE agent = :agent AND owner = :user"
            for (spent,) in sql(
                f"SELECT {_SPENT_TODAY} FROM smithy_usage {where}", agent=self.agent, user=user
            ):
                self._check(spent)

    def charge(self, sql: Transaction, user: str, cost: float | None) -> None:
        """Add to what the user has spent today. `cost` is None if a price was unknown."""
        if cost == 0 or (cost is None and self.daily_cost is None):
            return
        sql(
            f"""INSERT INTO smithy_usage (agent, owner, day, cost) VALUES (:agent, :user, {_TODAY}, :cost)
            ON CONFLICT (agent, owner) DO UPDATE
            SET day = excluded.day, cost = excluded.cost + {_SPENT_TODAY}""",
            agent=self.agent,
            user=user,
            cost=cost,
        )

    def _check(self, spent: float | None) -> None:
        if problem := cost_problem(spent, self.daily_cost or DEFAULT_DAILY_COST, "limit for one day"):
            raise OverLimit(f"{problem} It starts again at midnight UTC.")
