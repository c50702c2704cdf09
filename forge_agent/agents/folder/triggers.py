"""`triggers`: what starts a served agent when no person does."""

from datetime import UTC, datetime, tzinfo
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from forge_agent.core.documents import Strict
from forge_agent.core.errors import suggestion

Kind = Literal["cron", "watch", "webhook"]
KINDS: tuple[Kind, ...] = ("cron", "watch", "webhook")
MAX_TRIGGERS = 100
MAX_GLOBS = 100  # that the braces of one `watch` stand for

_NICKNAMES = {
    "@hourly": "0 * * * *",
    "@daily": "0 0 * * *",
    "@weekly": "0 0 * * 0",
    "@monthly": "0 0 1 * *",
    "@yearly": "0 0 1 1 *",
}


def _cron(text: str) -> str:
    from cronsim import CronSim, CronSimError

    expression = _NICKNAMES.get(text.strip().lower(), " ".join(text.split()))
    example = "Write minute, hour, day of month, month and day of week, as in '0 8 * * mon-fri'"
    if len(expression.split()) != 5:
        raise ValueError(f"'{text}' is not five fields. {example}")
    try:
        next(CronSim(expression, datetime.now(UTC)))
    except CronSimError as error:
        raise ValueError(f"{error} in '{text}'. {example}") from None
    except StopIteration:
        raise ValueError(f"'{text}' names a day that never comes") from None
    return expression


def _timezone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        zones = available_timezones()
        if same := [zone for zone in zones if zone.lower() == name.lower()]:
            return same[0]
        remedy = suggestion(name, zones, "") or "Write one such as Europe/London"
        raise ValueError(f"'{name}' is not a time zone. {remedy}") from None
    return name


def _glob(pattern: str) -> str:
    if not pattern.strip() or not pattern.isprintable():
        raise ValueError("must be a glob, such as inbox/*.pdf")
    if ".." in pattern.split("/"):
        raise ValueError("must not hold '..'. For a folder outside the project, write its full path")
    if "{" in pattern:
        from bracex import ExpansionLimitException, expand

        try:
            expand(pattern, limit=MAX_GLOBS)
        except ExpansionLimitException:
            raise ValueError(f"its braces make more than the limit of {MAX_GLOBS} globs") from None
    return pattern


class Trigger(Strict):
    """A task, and one of `cron`, `watch` and `webhook` to say when `smithy serve --http` starts it."""

    model_config = ConfigDict(alias_generator=to_camel)

    task: str = Field(max_length=20_000, description="What the agent is told to do each time.")
    cron: Annotated[str, AfterValidator(_cron)] | None = Field(
        None, description="A schedule in five fields: 0 8 * * mon-fri."
    )
    timezone: Annotated[str, AfterValidator(_timezone)] | None = Field(
        None, description="The zone of `cron`, such as Europe/London. By default, UTC."
    )
    watch: Annotated[str, AfterValidator(_glob)] | None = Field(
        None, description="A glob, from the project's root. Each new or changed file starts a run."
    )
    webhook: str | None = Field(
        None, pattern=r"^[A-Za-z0-9_-]{1,64}$", description="A name. Requests go to /webhooks/NAME."
    )
    secret_env: str | None = Field(None, description="The variable that holds the webhook's secret.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not self.task.strip():
            raise ValueError("task must say what the agent should do")
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError("must have exactly one of cron, watch and webhook")
        if self.timezone and not self.cron:
            raise ValueError("timezone goes with cron")
        if self.secret_env is not None and not self.webhook:
            raise ValueError("secretEnv goes with webhook")
        if self.webhook and not (self.secret_env or "").isidentifier():
            raise ValueError(
                "a webhook needs secretEnv: a variable's name, such as HOOK_SECRET, never its value"
            )
        return self

    @property
    def kind(self) -> Kind:
        return next(kind for kind in KINDS if getattr(self, kind))

    @property
    def zone(self) -> tzinfo:
        return ZoneInfo(self.timezone) if self.timezone else UTC

    @property
    def when(self) -> str:
        """When it fires, in plain words: "at 08:00 on Monday through Friday (Europe/London)"."""
        if self.cron:
            from cronsim import CronSim

            words = CronSim(self.cron, datetime.now(UTC)).explain()
            return f"{words[0].lower()}{words[1:]} ({self.zone})"
        if self.watch:
            return f"when a file arrives at {self.watch}"
        return f"on a request to /webhooks/{self.webhook} signed with ${self.secret_env}"

    @property
    def words(self) -> str:
        return f"{self.when}: {' '.join(self.task.split())}"


def distinct_triggers(triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    if len(triggers) > MAX_TRIGGERS:
        raise ValueError(f"there are more than the limit of {MAX_TRIGGERS}")
    for index, trigger in enumerate(triggers):
        if trigger in triggers[:index]:
            raise ValueError(f"the trigger {trigger.when} is listed twice. Keep one")
        if trigger.webhook and any(other.webhook == trigger.webhook for other in triggers[:index]):
            raise ValueError(f"two webhooks are called '{trigger.webhook}'. Rename one")
    return triggers
