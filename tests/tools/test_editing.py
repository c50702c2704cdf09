import asyncio
import fcntl
import os
from hashlib import sha256

import pytest

from forge_agent.core.errors import Denied, ToolError
from forge_agent.core.events import FileChanged, FileSeen
from forge_agent.core.tool import Call
from tests.support.asking import Tools, User
from tests.support.shortcuts import write


@pytest.mark.parametrize(
    ("before", "old", "new", "after"),
    [
        (b"a\nb\n", "b", "c", b"a\nc\n"),
        (b"\xef\xbb\xbfa\r\nb\r\n", "a\nb", "x\ny\nz", b"\xef\xbb\xbfx\r\ny\r\nz\r\n"),
        (b"a\r\nb", "b", "b\nc", b"a\r\nb\r\nc"),
        (b"a\r\nb\nc\r\nd\n", "a\nb\nc\n", "a\nB\nc\n", b"a\r\nB\nc\r\nd\n"),
        (b"a\r\nb\nc\r\n", "a\nb\nc", "a\nnew\nb\nc", b"a\r\nnew\r\nb\nc\r\n"),
        (b"a\r\nb\r\n", "\nb", "", b"a\r\n"),
        (b"caf\xe9 = 1\n\xff", "1", r"\1 e", b"caf\xe9 = \\1 e\n\xff"),
    ],
)
async def test_an_edit_changes_only_what_it_names(project, before, old, new, after):
    file = write(project, {"a": before}) / "a"
    file.chmod(0o751)
    assert await Tools(project).edit(path="a", old=old, new=new) == "Made 1 replacement in a."
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (after, 0o751)


async def test_an_edit_needs_one_match_unless_it_asks_for_all(project):
    tools = Tools(write(project, {"a": "x\ny\nx\n"}))
    with pytest.raises(ToolError, match=r"several places \(lines 1, 3\)"):
        await tools.edit(path="a", old="x", new="z")
    assert await tools.edit(path="a", old="x", new="z", all=True) == "Made 2 replacements in a."
    assert (project / "a").read_text() == "z\ny\nz\n"


async def test_a_near_miss_shows_the_real_text(project):
    tools = Tools(write(project, {"a": b"import os\ndef f():\n\treturn total + 1\n"}))
    with pytest.raises(ToolError, match=r"from line 2, is:\ndef f\(\):\n\treturn total \+ 1$"):
        await tools.edit(path="a", old="def f():\n    return total+1", new="")


async def test_a_failed_edit_does_not_quote_a_secret_before_approval(project):
    write(project, {".env": "TOKEN=hunter2"})
    for approver in (None, User("no")):
        with pytest.raises(Denied) as refusal:
            await Tools(project, approver).edit(path=".env", old="TOKEN=hunter", new="TOKEN=hunter")
        assert "hunter2" not in str(refusal.value)


async def test_a_change_is_reported_before_it_is_made(project):
    file, seen = project / "new/a.txt", []
    call = Call({"path": "new/a.txt", "content": "one\n"}, lambda event: seen.append((event, file.exists())))
    assert await Tools(project).tool("write").run(call) == "Wrote 1 line to new/a.txt."
    digest = sha256(b"one\n").hexdigest()
    assert seen == [(FileChanged(str(file), None, digest), False), (FileSeen(str(file), digest), True)]
    assert file.read_text() == "one\n"


async def test_the_question_carries_a_diff(project):
    user = User("no")
    tools = Tools(write(project, {"a": "".join(f"{n}\n" for n in range(1, 9001))}), user, ask=["edit"])
    with pytest.raises(Denied):
        await tools.edit(path="a", old="\n9000\n", new="\nend\n")
    assert user.questions[0].diff == "--- a\n+++ a\n@@ -8997,4 +8997,4 @@\n 8997\n 8998\n 8999\n-9000\n+end"
    assert tools.events == []


async def test_a_link_is_written_through_and_stays_a_link(project):
    write(project, {"real": "old"})
    (project / "link").symlink_to("real")
    await Tools(project).write(path="link", content="new")
    assert (project / "link").is_symlink()
    assert (project / "real").read_text() == "new"


@pytest.mark.parametrize(
    ("path", "message"),
    [("pipe", "not a regular"), ("a", "a folder"), ("a/b/c", "Cannot write"), ("big", "limit")],
)
async def test_what_cannot_be_written_says_why(project, path, message):
    write(project, {"a/b": "", "big": ""})
    os.truncate(project / "big", 1 << 30)
    os.mkfifo(project / "pipe")
    with pytest.raises(ToolError, match=message):
        await Tools(project).write(path=path, content="x")


async def test_a_path_that_cannot_be_a_file_is_refused(project):
    (project / "loop").symlink_to("loop")
    for path, message in [("new/", "names a folder"), ("loop", "loop of links"), ("loop/a", "loop of links")]:
        with pytest.raises(ToolError, match=message):
            await Tools(project).write(path=path, content="x")
    assert not (project / "new").exists()


async def test_a_rewritten_file_keeps_its_line_endings_bom_and_owner(project):
    file = write(project, {"a": b"\xef\xbb\xbfa\r\nb\r\n"}) / "a"
    owner = (1234, 1234) if os.getuid() == 0 else (os.getuid(), os.getgid())
    os.chown(file, *owner)
    await Tools(project).write(path="a", content="x\ny\n")
    assert (file.read_bytes(), file.stat().st_uid, file.stat().st_gid) == (b"\xef\xbb\xbfx\r\ny\r\n", *owner)


async def test_agents_side_by_side_lose_none_of_each_others_edits(project):
    file = write(project, {"a": "".join(f"old {n};\n" for n in range(20))}) / "a"
    await asyncio.gather(
        *(Tools(project).edit(path="a", old=f"old {n};", new=f"new {n};") for n in range(20))
    )
    assert "old" not in file.read_text()


@pytest.mark.parametrize(
    ("before", "after"), [(b"a\r\nb\r\n", "a\nb\n"), (b"\xef\xbb\xbfa\r\n", "#!/bin/sh\n")]
)
async def test_line_endings_can_be_mended_and_a_script_never_gets_crlf(project, before, after):
    await Tools(write(project, {"a": before})).write(path="a", content=after)
    assert (project / "a").read_bytes() == after.encode()


@pytest.mark.parametrize(
    ("content", "tool", "arguments"),
    [
        ("Café\n".encode("cp1252"), "write", {"content": "Caf\ufffd\nTea\n"}),
        ("Café\n".encode("cp1252"), "edit", {"old": "Caf", "new": "Müsli, Caf"}),
        ("Café\n".encode("cp1252"), "edit", {"old": "Caf\ufffd", "new": "Tea"}),
        ("Tea\n".encode("utf-16-le"), "write", {"content": "Tea\n"}),
        ("表\n".encode("shift_jis"), "edit", {"old": "\\", "new": "/"}),
    ],
)
async def test_a_file_in_another_encoding_is_not_garbled(project, content, tool, arguments):
    with pytest.raises(ToolError, match="not UTF-8"):
        await getattr(Tools(write(project, {"a": content})), tool)(path="a", **arguments)
    assert (project / "a").read_bytes() == content


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("write", {"path": "a/new", "content": "new"}),
        ("edit", {"path": "a/kept", "old": "secret", "new": "x"}),
    ],
)
async def test_a_folder_that_becomes_a_link_during_a_call_is_not_followed(project, home, tool, arguments):
    write(project, {"a/kept": ""})
    outside = write(home / "outside", {"kept": "secret"})
    lock = os.open(project / "a", os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)  # the call passes its checks, and then waits for this
    calling = asyncio.create_task(getattr(Tools(project), tool)(**arguments))
    await asyncio.sleep(0.1)
    (project / "a").rename(project / "b")
    (project / "a").symlink_to(outside)
    os.close(lock)

    await asyncio.gather(calling, return_exceptions=True)

    assert {path.name: path.read_text() for path in outside.iterdir()} == {"kept": "secret"}


async def test_the_result_says_when_a_hard_link_is_split(project):
    os.link(write(project, {"a": "old"}) / "a", project / "b")
    assert "other names still hold the old" in await Tools(project).edit(path="a", old="old", new="new")
    assert [(project / name).read_text() for name in "ab"] == ["new", "old"]
