"""Prints the README's picture: the real terminal, replaying a recorded interview."""

import asyncio
import os
from html import escape
from itertools import groupby

from forge_agent.core.resources import data_folder
from forge_agent.evaluation.briefs.fixture import brief_fixture
from forge_agent.evaluation.briefs.format import RECORDING, read_brief
from forge_agent.evaluation.recording import implied_stop, read_recording, restored_reply
from tests.support.screen import ENTER, Screen
from tests.support.strict_api import StrictApi

FOLDER = data_folder("evals") / "vague-interview"
COLUMNS, WIDTH, HEIGHT, MARGIN = 110, 8, 18, 16
COLOURS = {"green": "#7ee787", "cyan": "#79c0ff", "brown": "#e3b341", "red": "#ff7b72"}


async def interview():
    brief, (building, *cases) = read_brief(FOLDER), read_recording(FOLDER / RECORDING).conversations
    async with brief_fixture(FOLDER, brief, live=False) as places:

        def replay(body):
            task = body["messages"][0]["content"][0]["text"]
            conversation = next((each for each in cases if each.steps[0].sent[0].text == task), building)
            step = conversation.steps[len(body["messages"]) // 2]
            return {"content": restored_reply(step, places), "stop_reason": implied_stop(step.reply)}

        blocks = [block for step in building.steps for block in step.reply]
        asked = [block["input"]["questions"] for block in blocks if block.get("name") == "ask_user"]
        with StrictApi(replay) as api:
            os.environ.update(ANTHROPIC_BASE_URL=api.url, ANTHROPIC_API_KEY="stand-in")
            with Screen("chat", columns=COLUMNS, rows=120) as screen:
                screen.see("▸")
                screen.type(brief.brief, ENTER)
                answers = iter([brief.interview.answers[""]])
                for question in (question for batch in asked for question in batch):
                    screen.see(question["question"][:40])
                    screen.see("type your own answer")
                    screen.type(next(answers, "You decide."), ENTER)
                screen.see("3. Leave")
                return screen.cells


def svg(rows):
    width, height = COLUMNS * WIDTH + 2 * MARGIN, len(rows) * HEIGHT + 2 * MARGIN
    yield f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">'
    yield f'<rect width="{width}" height="{height}" rx="8" fill="#0d1117"/>'
    yield '<g font-family="Menlo, DejaVu Sans Mono, monospace" font-size="13.3" xml:space="preserve">'
    for number, row in enumerate(rows, 1):
        spans = (
            f'<tspan fill="{COLOURS.get(colour, "#e6edf3")}" font-weight="{700 if bold else 400}">'
            f"{escape(''.join(cell.data for cell in cells))}</tspan>"
            for (colour, bold), cells in groupby(row, lambda cell: (cell.fg, cell.bold))
        )
        yield f'<text x="{MARGIN}" y="{MARGIN + number * HEIGHT - 4}">{"".join(spans)}</text>'
    yield "</g></svg>"


if __name__ == "__main__":
    print(*svg(asyncio.run(interview())), sep="\n")
