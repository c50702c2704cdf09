"""`smithy token`: the tokens of the people who use served agents."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from forge_agent.backbone.flags import Flags
from forge_agent.cli.specs.command import Outcome
from forge_agent.cli.terminal import console
from forge_agent.core.errors import UsageError
from forge_agent.core.paths import find_project
from forge_agent.serving.database import open_database
from forge_agent.serving.page.sign_in import LINK_DAYS, new_link
from forge_agent.serving.users import Tokens


async def add(flags: Flags) -> Outcome:
    (name,) = flags.positionals
    url = flags.value("url")
    if url and not re.fullmatch(r"https?://[^\s#?]+", url, re.IGNORECASE):
        raise UsageError("--url takes the server's address, such as https://helpdesk.example.com.")
    with open_database(flags.value("db"), find_project()) as database:
        token = await Tokens(database).add(name)
        link = await new_link(database, token, url) if url else None

    def show() -> None:
        console.err(f"Give {name} this token. It is not shown again.")
        print(token)  # the console would mask it
        if link:
            console.err(f"This link signs one browser in to the page, within {LINK_DAYS} days.")
            print(link)

    return Outcome(data={"name": name, "token": token, "link": link}, show=show, reveals=True)


async def list_users(flags: Flags) -> Outcome:
    with _tokens(flags) as tokens:
        users = await tokens.users()
    made = {name: datetime.fromtimestamp(int(at), UTC).isoformat() for name, at in users.items()}
    lines = console.columns((name, f"since {at[:10]}") for name, at in made.items())
    return Outcome(
        data={"tokens": [{"name": name, "created": at} for name, at in made.items()]},
        show=lambda: console.out("\n".join(lines) or "Nobody has a token. Make one with `smithy token add`."),
    )


async def revoke(flags: Flags) -> Outcome:
    (name,) = flags.positionals
    with _tokens(flags) as tokens:
        await tokens.revoke(name)
    return Outcome(data={"name": name}, show=lambda: console.out(f"Revoked the token of {name}."))


@contextmanager
def _tokens(flags: Flags) -> Iterator[Tokens]:
    with open_database(flags.value("db"), find_project()) as database:
        yield Tokens(database)
