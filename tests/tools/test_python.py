"""The `python` tool, as an agent uses it."""

import pytest

from forge_agent.core.errors import ToolError
from forge_agent.core.tool import Call
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace
from tests.support.own_code import each_backend  # noqa: F401


@pytest.fixture
async def python(project):
    sandbox = Sandbox(project, writable=True, write=(project / "out",))
    box = builtin_tools(["python"], Workspace(project, sandbox, Permissions(project)))

    async def run(code, **options):
        tool = box.tools[0]
        return await tool.run(Call(await tool.admit({"code": code, **options}), show=run.pictures.append))

    run.pictures = []
    yield run
    await box.aclose()


async def test_variables_last_and_all_that_is_printed_comes_back(python):
    assert await python("import os, sys\ntotal = 20") == "[It printed nothing.]"
    code = "print('a'); print('b', file=sys.stderr); os.system('echo c')\ntotal + 1"
    assert await python(code) == "a\nb\nc\n21"
    with pytest.raises(ToolError, match=r"(?s)^before\n.*line 2.*total / 0.*ZeroDivisionError"):
        await python("print('before')\ntotal / 0")
    with pytest.raises(ToolError, match="SyntaxError"):
        await python("total +")
    assert await python("import asyncio\nawait asyncio.sleep(0, total)") == "20"
    assert await python("print(total); sys.exit()") == "20"


async def test_it_writes_only_to_granted_paths_and_its_scratch_folder(backend, python, project):
    (project / "notes.txt").write_text("mine")
    await python("import tempfile\nfor folder in ('out', tempfile.gettempdir()): open(folder + '/a', 'w')")
    with pytest.raises(ToolError, match="only in its scratch folder"):
        await python("open('notes.txt', 'w')")
    assert await python("open('notes.txt').read()") == "mine"
    assert (project / "out/a").exists()


@pytest.mark.parametrize(
    ("code", "cause"), [("import time; time.sleep(60)", "time limit"), ("import os; os._exit(9)", "crashed")]
)
async def test_a_timeout_or_crash_says_that_the_variables_are_gone(python, code, cause):
    await python("total = 1")
    with pytest.raises(ToolError, match=f"^so far\n.*{cause}.*variables and scratch files are gone"):
        await python(f"print('so far'); {code}", timeout=0.5)
    with pytest.raises(ToolError, match=r"(?s)NameError.*started afresh"):
        await python("total")


async def test_images_come_back_as_pictures(python):
    assert await python("from PIL import Image\nImage.new('RGB', (9, 9))") == "[Picture 1]"
    assert "damaged" in await python(r"display(b'\x89PNG\r\n and no more')")
    assert [picture.media_type for picture in python.pictures] == ["image/png"]
