import asyncio
import json
import os
import socket
from contextlib import suppress
from pathlib import Path

import pytest

from forge_agent.core.errors import Denied, StopRun, ToolError
from forge_agent.core.tool import Call
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox import landlock
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.python.runner import own_tools
from forge_agent.tools.workspace import Workspace
from tests.support.own_code import each_backend, make_virtualenv, tool_files  # noqa: F401
from tests.support.processes import until
from tests.support.sandboxes import without_supervised_calls
from tests.support.shortcuts import write

RUN = '''
    import asyncio, os, subprocess, sys, time
    def run(code: str):
        """Run some Python."""
        scope = dict(globals())
        exec(code, scope)
        return scope.get("result")
'''


@pytest.fixture
async def agent(project):
    """`agent(files)` writes an agent and returns `call(tool, **arguments)`."""
    boxes = []

    def make(files=None, *, parents=(), workspace=None, **options):
        root = write(project / ".smithy/agents/a", files or {"tools/run.py": RUN})
        sandbox = Sandbox(project, writable=True, protected=(root,))
        place = Workspace(project, sandbox, Permissions(project), **workspace or {})
        boxes.append(own_tools(tool_files(root, *parents), [root, *parents], place, **options))
        tools = {tool.name: tool for tool in boxes[-1]}

        async def call(name, /, **arguments):
            return await tools[name].run(Call(await tools[name].admit(arguments)))

        call.workspace, call.box = place, boxes[-1]
        return call

    yield make
    for box in boxes:
        await box.aclose()


async def test_a_tool_gets_what_its_annotations_promise(agent):
    source = '''
        from pathlib import Path
        from typing import Literal, Optional, TypedDict
        class Job(TypedDict):
            at: Path
        def show(n: int, x: float, pair: tuple[int, Path], tags: Optional[set[str]], jobs: dict[str, Job],
                 where: "Literal['all'] | Path", size: "int | float"):
            """Show."""
            return repr([n, x, pair, tags, jobs, where, size])
    '''
    call = agent({"tools/show.py": source})
    shown = await call(
        "show", n=2.0, x=1, pair=[1, "a"], tags=["t"], jobs={"j": {"at": "b"}}, where="c", size=2.5
    )
    assert shown == repr([2, 1.0, (1, Path("a")), {"t"}, {"j": {"at": Path("b")}}, Path("c"), 2.5])


async def test_a_parameter_may_be_a_class_of_the_projects(agent, project):
    order = """
        from pydantic import BaseModel, Field
        from ..states import State
        MOST = 9
        class Order(BaseModel):
            count: int = Field(le=MOST)
            state: State = State.OPEN
    """
    write(
        project / "src/shop",
        {
            "__init__.py": "from .models.order import *",
            "models/order.py": order,
            "states.py": "import enum\nclass State(enum.Enum):\n    OPEN = 'open'\n    PAID = 'paid'",
            "settings.py": "PASSWORD = 'hunter2'",
        },
    )
    source = '''
        import shop.states
        from shop import Order, settings, states
        from shop.settings import PASSWORD
        def place(
            order: Order, was: shop.states.State, now: states.State = states.State.PAID,
            password: str = PASSWORD, again: str = settings.PASSWORD,
        ):
            """Place an order."""
            return repr([order, was.name, now.name])
    '''
    call = agent({"tools/place.py": source})
    placed = await call("place", order={"count": 2}, was="open")
    assert placed == "[Order(count=2, state=<State.OPEN: 'open'>), 'OPEN', 'PAID']"
    schema = json.dumps(next(iter(call.box)).parameters)
    assert '"maximum": 9' in schema and '"default": "paid"' in schema and "hunter2" not in schema


async def test_bytes_that_are_no_text_or_picture_are_not_sent_as_garbage(agent):
    shown = await agent()("run", code="import gzip; result = [gzip.compress(b'a' * 99, 0), b'caf\\xc3\\xa9']")
    assert shown == '["[122 bytes that are neither text nor a picture]","café"]'


async def test_a_dataframe_is_returned_whole_and_a_figure_as_a_picture(agent):
    code = (
        "import pandas as pd, matplotlib.pyplot as plt\n"
        "frame = pd.DataFrame({'n': [1.5, None]}); plt.plot([1, 2])\n"
        "result = [pd.concat([frame, frame]), pd.NaT, plt]"
    )
    table, missing, figure = json.loads(await agent()("run", code=code))
    assert table == {"columns": ["index", "n"], "rows": [[0, 1.5], [1, None], [0, 1.5], [1, None]]}
    assert (missing, figure) == (None, "[Picture 1]")


async def test_results_are_text_or_compact_json(agent):
    call = agent()
    code = (
        "import dataclasses, datetime, decimal, pathlib\n"
        "Row = dataclasses.make_dataclass('Row', ['day', 'sum'])\n"
        "row = Row(datetime.date(2027, 1, 2), decimal.Decimal('1.10'))\n"
        "result = {1: row, 'é': [{10, 9}, pathlib.Path('a')]}"
    )
    assert await call("run", code=code) == '{"1":{"day":"2027-01-02","sum":"1.10"},"é":[[9,10],"a"]}'
    assert await call("run", code="result = 'a \"b\"\\n'") == 'a "b"\n'


async def test_a_long_result_is_cut_without_exposing_part_of_a_secret(agent):
    call = agent()
    call.workspace.secrets.add("zzzzzzzzzzzzzzzzzzzq")
    text = await call("run", code="result = 'start' + 'zzzzzzzzzzzzzzzzzzzq' * 600_000 + 'end'")
    assert len(text) <= 5_000_000 and text.startswith("start") and text.endswith("end")
    assert "characters left out" in text and "zz" not in text and "zq" not in text


async def test_a_failure_names_the_exception_the_line_and_what_a_command_said(agent):
    code = "subprocess.run(['sh', '-c', 'echo no ticket >&2; exit 4'], check=True, capture_output=True)"
    with pytest.raises(ToolError) as caught:
        await agent()("run", code=code)
    first, *rest = str(caught.value).splitlines()
    assert first.startswith("CalledProcessError: ") and first.endswith("exit status 4.")
    assert rest == ["no ticket", "at tools/run.py:5: exec(code, scope)"]


async def test_a_tool_that_leaks_open_files_is_told_so(agent):
    leak = "import resource\nresource.setrlimit(resource.RLIMIT_NOFILE, (30, 30))\nwhile True: os.dup(0)"
    with pytest.raises(ToolError, match="Too many open files"):
        await agent(timeout=10)("run", code=leak)


async def test_printing_reading_and_exiting_leave_the_worker_in_order(agent):
    call = agent()
    await call("run", code="sys.mark = 'same worker'")
    noisy = "print('{' * 500000); os.write(1, b'x'); subprocess.run(['cat']); result = sys.stdin.read() + '.'"
    assert await call("run", code=noisy) == "."
    with pytest.raises(ToolError, match="SystemExit: 3"):
        await call("run", code="sys.exit(3)")
    with pytest.raises(ToolError, match="SystemExit: 4"):
        await call("run", code="async def leave(): sys.exit(4)\nresult = leave()")
    assert await call("run", code="result = asyncio.sleep(0, sys.mark)") == "same worker"


async def test_the_worker_restarts_after_a_crash_or_a_hang(agent, backend):
    call = agent(timeout=2)
    with pytest.raises(ToolError, match=r"(?s)process ended.*last words"):
        await call("run", code="print('last words', flush=True); os._exit(1)")
    with pytest.raises(ToolError, match="time limit of 2 s"):
        await call("run", code="time.sleep(600)")
    assert await call("run", code="result = 1 + 1") == "2"


async def test_calls_run_side_by_side_and_outlive_a_cancelled_one(agent, project):
    call = agent()
    waits = "open('{0}', 'w').close()\nwhile not os.path.exists('{1}'): time.sleep(0.01)\nresult = '{0}'"
    stuck, patient = (asyncio.create_task(call("run", code=waits.format(*p))) for p in ("ax", "bc"))
    assert await asyncio.gather(*(call("run", code=waits.format(*p)) for p in ("da", "eb"))) == ["d", "e"]
    stuck.cancel()
    with suppress(asyncio.CancelledError):
        await stuck
    (project / "c").touch()
    assert await patient == "b"


async def test_resources_are_built_once_when_first_needed(agent):
    call = agent(
        {
            "resources/db.py": """
                import sqlite3
                def build():
                    db = sqlite3.connect(":memory:")
                    db.execute("create table t (n)")
                    return db
            """,
            "resources/queue.py": "import asyncio\nasync def build():\n    return asyncio.Queue()",
            "resources/unused.py": "def build():\n    raise RuntimeError",
            "tools/add.py": """
                def add(db):
                    "Add."
                    return db.execute("insert into t values (1)").lastrowid
            """,
            "tools/put.py": """
                async def put(queue):
                    "Put."
                    await queue.put(1)
                    return queue.qsize()
            """,
        }
    )
    assert sorted(await asyncio.gather(call("add"), call("add"), call("add"))) == ["1", "2", "3"]
    assert [await call("put"), await call("put")] == ["1", "2"]


async def test_the_agent_its_parent_and_the_project_are_all_importable(agent, project, tmp_path):
    write(make_virtualenv(project), {"installed.py": "E = 'e'"})
    write(project, {"tools/__init__.py": "from .lint import A", "tools/lint.py": "A = 'a'"})
    write(project, {"resources.py": "B = 'b'", "src/shop.py": "C = 'c'", "json.py": "raise SystemExit"})
    parent = write(tmp_path / "parent", {"tools/_base.py": "F = 'f'", "tools/_helper.py": "D = 'hidden'"})
    call = agent(
        {"tools/run.py": RUN, "tools/_helper.py": "D = 'd'", "resources/_r.py": "G = 'g'"}, parents=[parent]
    )
    code = (
        "from tools import A; from resources import B; from shop import C; from tools._helper import D\n"
        "from installed import E; from tools._base import F; from resources._r import G\n"
        "result = A + B + C + D + E + F + G"
    )
    assert await call("run", code=code) == "abcdefg"
    assert [*project.rglob("*.pyc"), *parent.rglob("*.pyc")] == []


async def test_a_tool_may_put_a_project_with_standard_names_first_on_the_path(agent, project):
    write(project, {"token.py": "raise SystemExit", "shop.py": "RATE = 2"})
    source = '''
        import os, sys
        sys.path.insert(0, os.getcwd())
        from shop import RATE
        async def price(amount: float):
            """Work out a price."""
            return amount * RATE
    '''
    assert await agent({"tools/price.py": source})("price", amount=1.5) == "3.0"


async def test_each_call_gets_the_current_variables(agent):
    variables = [{"STAGE": "one"}, {"STAGE": "two"}, {}]

    async def environment():
        return variables.pop(0)

    call = agent(workspace={"environment": environment})
    seen = [await call("run", code="result = os.getenv('STAGE')") for _ in range(3)]
    assert seen == ["one", "two", "null"]


async def test_with_no_sandbox_a_call_needs_approval(agent, monkeypatch):
    monkeypatch.setattr(Sandbox, "backend", None)
    with pytest.raises(Denied):
        await agent()("run", code="result = 1")


async def test_a_tool_is_confined(agent, backend, project, home, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "key-that-must-stay-outside")
    write(home, {"diary.txt": "private"})
    call = agent()
    assert "key-that-must-stay-outside" not in await call("run", code="result = dict(os.environ)")
    with socket.create_server(("127.0.0.1", 0)) as server:
        for code in (
            f"open('/proc/{os.getpid()}/environ').read()",
            f"open('{home}/diary.txt').read()",
            f"import socket; socket.create_connection({server.getsockname()}, 5)",
        ):
            with pytest.raises(ToolError, match=r"Errno"):
                await call("run", code=code)
    for path in (tmp_path / "out.txt", home / "out.txt"):
        with suppress(ToolError):
            await call("run", code=f"open('{path}', 'w').close()")
        assert not path.exists()
    await call("run", code="open('in.txt', 'w').close()")
    assert (project / "in.txt").exists()
    with pytest.raises((ToolError, StopRun), match=r"run\.py"):
        await call("run", code="open('.smithy/agents/a/tools/run.py', 'w').close()")


@pytest.fixture
def without_namespaces(monkeypatch):
    if not landlock.available():
        pytest.skip("this machine lacks landlock")
    monkeypatch.setenv("SMITHY_SANDBOX", "landlock")
    monkeypatch.setattr(landlock, "has_namespaces", lambda: False)


@pytest.mark.parametrize("last_call", [False, True])
async def test_a_protected_file_that_changes_between_calls_is_reported(
    agent, project, monkeypatch, last_call
):
    without_supervised_calls(monkeypatch)
    (project / ".git").rename(project / "old")
    call, planted = agent(), project / ".git"
    later = f"until [ -e go ]; do sleep 0.01; done; touch {planted}"
    await call("run", code=f"subprocess.Popen({later!r}, shell=True)")
    (project / "go").touch()
    await until(planted.exists)
    with pytest.raises(StopRun, match=r"between calls.*\.git"):
        await (call.box.aclose() if last_call else call("run", code="pass"))
    assert planted.exists()  # it may be the user's


async def test_a_new_file_beside_a_secret_is_read_at_the_second_try(agent, project, without_namespaces):
    write(project, {".env": "secret"})
    call = agent()
    await call("run", code="with open('out', 'w') as file: file.write('made')")
    with pytest.raises(ToolError, match="from the next call on"):
        await call("run", code="open('out')")
    assert await call("run", code="result = open('out').read()") == "made"
    with pytest.raises(ToolError, match="Permission denied"):
        await call("run", code="open('.env')")


async def test_a_tool_sees_the_project_as_it_is_now(agent, project):
    call, code = agent(), "import shop; result = (shop.PRICE, os.getpid())"
    write(project, {"shop.py": "PRICE = 1"})
    await call("run", code="pass")
    first = json.loads(await call("run", code=code))
    assert (json.loads(await call("run", code=code)), first[0]) == (first, 1)
    write(project, {"shop.py": "PRICE = 2"})
    assert json.loads(await call("run", code=code))[0] == 2


async def test_a_call_is_not_moved_out_of_its_folder_by_another(agent, project):
    call = agent()
    write(project, {"pkg/a": ""})
    wait = f"while not os.path.exists('{project}/go'): time.sleep(0.01)"
    code = f"os.chdir('pkg'); open('in', 'w')\n{wait}\nopen('out', 'w')"
    moving = asyncio.create_task(call("run", code=code))
    await until((project / "pkg/in").exists)
    await call("run", code=f"open('{project}/go', 'w')")
    await asyncio.wait_for(moving, 10)
    assert (project / "pkg/out").exists()
    assert await call("run", code="result = os.getcwd()") == str(project)


async def test_a_long_series_ends_where_it_ends_or_says_that_it_was_cut(agent):
    call = agent()
    assert (await call("run", code="result = list(range(150000))")).endswith(",149999]")
    assert "the rest are left out" in await call("run", code="import itertools; result = itertools.count()")
    assert await call("run", code="async def some():\n yield 1\n yield 2\nresult = some()") == "[1,2]"


async def test_an_error_is_explained_though_the_tool_lets_the_project_hide_a_standard_module(agent, project):
    write(project, {"token.py": "KEY = 1"})
    call = agent({"tools/fail.py": 'import sys\nsys.path.insert(0, "")\ndef fail():\n "Fail."\n 1 / 0\n'})
    with pytest.raises(ToolError, match=r"ZeroDivisionError.*\nat tools/fail\.py:5: 1 / 0"):
        await asyncio.wait_for(call("fail"), 10)
