import os

import pytest

from forge_agent.core.errors import Denied, ToolError
from forge_agent.core.tool import Call
from tests.support.asking import Tools, User
from tests.support.shortcuts import write


async def test_lines_are_numbered_however_the_file_was_saved(project):
    write(project, {"a.txt": b"\xef\xbb\xbfone\r\ntw\xffo\nthree", "empty": ""})
    tools = Tools(project)
    assert (await tools.read(path="a.txt")).startswith(
        "1\tone\n2\ttw\ufffdo\n3\tthree\n[The file is not UTF-8"
    )
    assert await tools.read(path="a.txt", offset=3) == "3\tthree"
    assert await tools.read(path="a.txt", offset=9) == "The file has only 3 lines."
    assert await tools.read(path="empty") == "The file is empty."


async def test_a_long_file_comes_in_pages(project):
    write(project, {"a": "".join(f"line {number}\n" for number in range(1, 300_001))})
    tools = Tools(project)
    page = await tools.read(path="a", offset=250_000, limit=2)
    assert page == "250000\tline 250000\n250001\tline 250001\n[There is more. Continue with offset=250002.]"
    assert len(await tools.read(path="a")) < 30_000


async def test_a_gigabyte_on_one_line_is_not_read_to_its_end(project):
    write(project, {"big": "x" * 10_000})
    os.truncate(project / "big", 1 << 30)
    assert (await Tools(project).read(path="big")).startswith(f"1\t{'x' * 2000} [… line cut]\n[That line")


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("image", "binary"),
        ("pipe", "not a regular file"),
        ("src", "Use ls"),
        ("src/mian.py", "Did you mean 'main.py'"),
        ("loop", "loop of links"),
        ("a\0b", "NUL"),
        ("/dev/zero", "outside the project"),
    ],
)
async def test_what_cannot_be_read_says_why(project, path, message):
    write(project, {"image": b"\x7fELF\0", "src/main.py": ""})
    os.mkfifo(project / "pipe")
    (project / "loop").symlink_to("loop")
    with pytest.raises(ToolError, match=message):
        await Tools(project).read(path=path)


async def test_a_secret_is_read_after_one_approval(project):
    write(project, {".env": "A=1"})
    with pytest.raises(Denied, match=r"--allow 'read\(.env\)'"):
        await Tools(project).read(path=".env")
    user = User("once")
    assert await Tools(project, user).read(path=".env") == "1\tA=1"
    assert len(user.questions) == 1


@pytest.mark.parametrize("target", [".env", "../outside"])
async def test_a_link_that_changes_after_admission_is_checked_again(project, target):
    write(project, {target: "secret"})
    read = Tools(project).tool("read")
    arguments = await read.admit({"path": "notes"})
    (project / "notes").symlink_to(target)
    with pytest.raises(Denied):
        await read.run(Call(arguments))


async def test_ls_marks_folders_and_links_and_leaves_out_what_is_denied(project):
    write(project, {"b.txt": "", "a/x": "", "private/x": ""})
    (project / "link").symlink_to("a")
    assert await Tools(project, deny=["read(private)"]).ls() == ".git/\na/\nb.txt\nlink@"
