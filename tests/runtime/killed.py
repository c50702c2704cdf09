"""Kill a run at each of many seeded points, resume it, and print a line about each. Run as a program.

Each run is forked from this one process, so that none pays for its imports.
"""

import asyncio
import gc
import inspect
import json
import os
import random
import signal
import sys
from pathlib import Path

from forge_agent.runtime.log import RunLog
from forge_agent.runtime.store import stored_runs
from tests.runtime.scripts import agent_on, results_in, tool

moments = 0


async def run(folder, kill_at=None):
    """Every call and return in the runtime, and in the tool, is a moment at which to be killed."""

    def tick(frame, *_):
        global moments
        code = frame.f_code
        # How often a coroutine wakes while it waits for the model depends on timing, so those do not count.
        waits = code.co_flags & inspect.CO_COROUTINE and code.co_name != "mark"
        if "/runtime/" in code.co_filename and not waits:
            moments += 1
            if moments == kill_at:
                os.kill(os.getpid(), signal.SIGKILL)

    async def mark(call):
        await asyncio.sleep(0)
        with (folder / "marks").open("a") as marks:
            marks.write(call.arguments["text"])
        await asyncio.sleep(0)
        return "marked"

    os.environ["SMITHY_HOME"] = str(folder)
    log = RunLog.open("last") if any(stored_runs()) else None
    async with agent_on(None, tool("mark", mark), log=log) as agent:
        sys.setprofile(tick)
        done = await (agent.submit(folder.name) if log is None else agent.resume())
        sys.setprofile(None)
    return done


def in_child(work):
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    try:
        work()
    finally:
        os._exit(0)


def kill_and_resume(folder, kill_at):
    def resume():
        done = asyncio.run(run(folder))
        results = [result.output for result in results_in(done.turns)]
        marks = (folder / "marks").read_text() if (folder / "marks").exists() else ""
        line = {"status": status, "ok": done.ok, "output": done.output, "results": results, "marks": marks}
        print(json.dumps(line), flush=True)

    folder.mkdir()
    status = in_child(lambda: asyncio.run(run(folder, kill_at)))
    in_child(resume)


if __name__ == "__main__":
    root = Path(sys.argv[1])
    for name in ("cold", "warm"):
        moments = 0
        asyncio.run(run(root / name))
    total, moments = moments, 0
    gc.freeze()  # or each fork would copy the pages that its collector visits
    for point in random.Random(5).sample(range(1, total), 100):
        kill_and_resume(root / str(point), point)
