"""The page's routes for the operator: everyone's tasks, totals by day, and saving a run as a case."""

import asyncio
import time
from collections import Counter
from pathlib import Path
from typing import cast, get_args

from pydantic import BaseModel
from starlette.requests import Request

from forge_agent.agents.launch import describe_run
from forge_agent.core.errors import SmithyError
from forge_agent.core.text import clip
from forge_agent.core.turns import Json
from forge_agent.evaluation.save_run import save_as_case
from forge_agent.runtime.log import RunLog
from forge_agent.runtime.records import fact_from_json
from forge_agent.runtime.stats import failure_cause
from forge_agent.serving.conversations import Conversations
from forge_agent.serving.errors import Refused
from forge_agent.serving.page.markdown import markdown_tree
from forge_agent.serving.page.marks import marked_tasks
from forge_agent.serving.page.messages import PAGE_SIZE, read_body, read_offset
from forge_agent.serving.page.turns import summary
from forge_agent.serving.tasks import State, TaskFilter
from forge_agent.serving.users import Caller

DAYS = 30
DAY_SECONDS = 86400
ANSWER_CHARS = 4000  # of each marked answer in the list
BATCH = 2000  # tasks read at once, for the totals


class _CaseToSave(BaseModel):
    name: str = ""
    expect: str = ""


class OperatorApi:
    def __init__(self, conversations: Conversations) -> None:
        self._conversations = conversations

    async def counts(self, request: Request, caller: Caller) -> Json:
        _, waiting = await self._conversations.tasks(caller, TaskFilter(state="waiting"), limit=0)
        _, marked = await marked_tasks(self._conversations, caller, 0, 0)
        return {"approvals": waiting, "marked": marked}

    async def tasks(self, request: Request, caller: Caller) -> Json:
        state, offset = request.query_params.get("state") or None, read_offset(request)
        if state not in (None, *get_args(State)):
            raise Refused(f"A state is one of: {', '.join(get_args(State))}.")
        wanted = TaskFilter(state=cast(State | None, state))
        tasks, total = await self._conversations.tasks(caller, wanted, PAGE_SIZE, offset)
        return {"items": list(map(summary, tasks)), "more": offset + PAGE_SIZE < total}

    async def marked(self, request: Request, caller: Caller) -> Json:
        offset = read_offset(request)
        marked, total = await marked_tasks(self._conversations, caller, PAGE_SIZE, offset)
        items = [
            summary(task) | {"mark": note, "answer": markdown_tree(clip(task.details.output, ANSWER_CHARS))}
            for task, note in marked
        ]
        return {"items": items, "more": offset + PAGE_SIZE < total}

    async def totals(self, request: Request, caller: Caller) -> Json:
        """Total the tasks of each recent day, in UTC, by when they were sent."""
        first = int(time.time() // DAY_SECONDS) - DAYS + 1
        days = {day: Counter[str]() for day in range(first, first + DAYS)}
        costs = dict.fromkeys(days, 0.0)
        causes, seen, offset = Counter[str](), set[str](), 0
        recent = TaskFilter(since=first * DAY_SECONDS)
        while tasks := (await self._conversations.tasks(caller, recent, BATCH, offset))[0]:
            for task in tasks:
                day, details = int(task.created // DAY_SECONDS), task.details
                if day in days and task.id not in seen:  # a new task pushes others into the next batch
                    seen.add(task.id)
                    days[day].update(runs=1, failed=int(task.state == "failed"))
                    days[day].update(unpriced=int(details.usage.cost is None))
                    costs[day] += details.usage.cost or 0
                    if task.state == "failed":
                        causes[failure_cause(details.cause, details.error)] += 1
            offset += BATCH
            await asyncio.sleep(0)  # let conversations go on
        rows = [
            {"start": day * DAY_SECONDS, "cost": costs[day]}
            | {name: tally[name] for name in ("runs", "failed", "unpriced")}
            for day, tally in days.items()
        ]
        return {"days": rows, "causes": causes.most_common(10)}

    async def save_case(self, request: Request, caller: Caller) -> Json:
        """Save a conversation up to this task. Its log is read from the database, which every replica has."""
        case, served = await read_body(request, _CaseToSave), self._conversations.served
        task = await self._conversations.task(caller, request.path_params["task"])
        records = await self._conversations.records(caller, task.run)
        if task.id not in records or not task.at_rest:
            raise Refused("This message has no finished run to save.")
        if task.state != "completed" and not case.expect.strip():
            raise Refused("This run did not finish, so say what should have happened.")
        included = list(records)[: list(records).index(task.id) + 1]
        facts = [fact_from_json(record) for key in included for record in records[key]]
        log = RunLog(Path(task.run), describe_run(served.folder, served.host), facts)
        notices: list[str] = []
        try:
            path = await asyncio.to_thread(
                save_as_case,
                log,
                served.host.project,
                name=case.name.strip(),
                expect=case.expect.strip(),
                notify=notices.append,
            )
        except (SmithyError, OSError) as error:
            raise Refused(str(error)) from None
        return {"path": f"{path.parent.name}/{path.name}", "notices": notices}
