"""Tools and skills as people write them, through a whole run."""

import json
import re

import pytest

from tests.support.agents import run
from tests.support.shortcuts import results, write
from tests.support.strict_api import call, say

MODELS = """
    from dataclasses import dataclass, field
    from datetime import date
    from enum import Enum, auto
    from pydantic import BaseModel, Field
    class Speed(Enum):
        SLOW = auto()
        FAST = auto()
    @dataclass
    class Stop:
        on: date
        notes: list[str] = field(default_factory=list)
    class Order(BaseModel):
        count: int = Field(gt=0, alias="n")
        stops: list[Stop] = []
"""
SHIP = '''
    from datetime import datetime
    from decimal import Decimal
    from pydantic import Field
    from tools._models import Order, Speed
    def ship(order: Order, amount: Decimal, at: datetime | None = None, speed: Speed = Speed.SLOW,
             post: str = Field("air"), to: list[str] = Field(default_factory=list)):
        """Ship."""
        return f"{order.count} {[stop.on.year for stop in order.stops]} {amount!r} {at} {speed} {post} {to}"
'''


def agent(project, files, **settings):
    return write(project / "a", {"instructions.md": "Work.", "agent.json": json.dumps(settings), **files})


async def test_a_tool_gets_its_own_types_and_the_rules_see_the_same_values(project, api):
    rules = {"deny": ["ship(amount>50)", "ship(order.n>5)"]}
    folder = agent(project, {"tools/_models.py": MODELS, "tools/ship.py": SHIP}, permissions=rules)
    order = {"n": 2, "stops": [{"on": "2024-03-31", "notes": None}]}
    server = api(
        call("ship", order=order, amount="12.50", post=None),
        call("ship", order='{"n": 1}', amount=0.1, at="2024-03-31T14:30Z", speed="FAST", to='["a"]'),
        call("ship", order='{"n": 9}', amount=1),
        call("ship", order=order, amount="50.000000000000000001"),
        call("ship", order={"n": 1, "stops": [{"on": "3/4/24"}]}, amount=1),
        call("ship", order={"n": 0}, amount=1),
        say("Done."),
    )
    await run(folder)
    plain, as_text, many, dear, undated, none = (result["content"] for result in results(server))
    assert plain == "2 [2024] Decimal('12.50') None Speed.SLOW air []"
    assert as_text == "1 [] Decimal('0.1') 2024-03-31 14:30:00+00:00 Speed.FAST air ['a']"
    assert "ship(order.n>5)" in many
    assert "ship(amount>50)" in dear
    assert "order.stops.on: '3/4/24' is not a date" in undated
    assert "minimum of 0" in none


async def test_twin_columns_and_pictures_come_back(project, api):
    source = '''
        import io, sqlite3
        from PIL import Image
        def look():
            """Look."""
            db, file = sqlite3.connect(":memory:"), io.BytesIO()
            db.row_factory = sqlite3.Row
            Image.new("RGB", (9, 9)).save(file, "PNG")
            row = db.execute("select 1 id, 2 id, 3 id_2").fetchone()
            return [row, file.getvalue(), Image.new("L", (9, 9))]
    '''
    server = api(call("look"), say("Done."))
    await run(agent(project, {"tools/look.py": source}))
    text, *pictures = results(server)[0]["content"]
    assert json.loads(text["text"]) == [{"id": 1, "id_3": 2, "id_2": 3}, "[Picture 1]", "[Picture 2]"]
    assert [picture["type"] for picture in pictures] == ["image", "image"]


async def test_python_gets_only_the_variables_that_are_granted_to_it(project, api, monkeypatch):
    monkeypatch.setenv("SHARED", "for the other tools")
    monkeypatch.setenv("OWN", "for python alone")
    hooks = [{"event": "shell_env", "command": "echo HOOKED=from-a-hook"}]
    sandbox = {"env": ["SHARED"], "tools": {"python": {"env": ["OWN"]}}}
    folder = agent(project, {}, builtinTools=["python"], sandbox=sandbox, hooks=hooks)
    server = api(
        call("python", code="import os; os.environ.keys() & {'SHARED', 'OWN', 'HOOKED'}"), say("Done.")
    )
    await run(folder, grants=("all",))
    assert results(server)[0]["content"] == "{'OWN'}"


@pytest.mark.parametrize("place", ["a/skills", ".claude/skills", "~/smithy/skills"])
async def test_a_skills_scripts_run_wherever_it_is_kept(project, home, api, place):
    text = 'Run `scripts/t.sh`, `bash "${CLAUDE_SKILL_DIR}/scripts/t.sh"` and `cat $CLAUDE_SKILL_DIR/.env`.'
    parent = home / place[2:] if place[0] == "~" else project / place
    skill = write(
        parent / "my tidy", {"SKILL.md": text, "scripts/t.sh": "#!/bin/sh\necho ran", ".env": "A=hidden"}
    )
    (skill / "scripts/t.sh").chmod(0o755)

    def reply(body):
        if (step := len(body["messages"]) // 2) == 0:
            return call("load_skill", name="my tidy")
        commands = re.findall("`(.*?)`", body["messages"][2]["content"][0]["content"])
        return call("bash", command="; ".join(commands)) if step == 1 else say("Done.")

    server = api(reply)
    await run(agent(project, {}, toolCollection="coding", permissions={"allow": ["bash"]}), grants=("all",))
    assert "ran\nran\n" in (printed := results(server)[1]["content"])
    assert "hidden" not in printed
