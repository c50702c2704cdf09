import asyncio
import os
import resource
import subprocess
import sys
from contextlib import ExitStack

import pytest

from forge_agent.core.errors import ToolError
from forge_agent.safety.process.process import Finished, run_process, start_process
from tests.support.processes import alive, family, until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a process adopt orphans")


async def test_a_command_gets_its_input_folder_and_variables(tmp_path):
    script = 'cat; pwd -P; echo "$COLOUR" >&2; exit 3'
    finished = await run_process(["sh", "-c", script], cwd=tmp_path, env={"COLOUR": "grün"}, stdin="é\n")
    assert finished == Finished(3, f"é\n{tmp_path}\n", "grün\n", timed_out=False)


async def test_a_command_runs_when_over_a_thousand_files_are_open(tmp_path):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2_048), hard))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        for _ in range(1_100):
            stack.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        assert await run_process(["echo", "hi"], cwd=tmp_path) == Finished(0, "hi\n", "")


async def test_merged_streams_keep_their_order(tmp_path):
    finished = await run_process(["sh", "-c", r"echo a; echo b >&2; printf '\377'"], cwd=tmp_path, merge=True)
    assert (finished.stdout, finished.stderr) == ("a\nb\n\ufffd", "")


async def test_pipelines_end_quietly_and_unread_input_is_no_error(tmp_path):
    finished = await run_process(["sh", "-c", "yes | head -1"], cwd=tmp_path, stdin="x" * 1_000_000)
    assert finished == Finished(0, "y\n", "")


async def test_a_signal_is_reported_as_a_shell_would(tmp_path):
    assert (await run_process(["sh", "-c", "kill -9 $$"], cwd=tmp_path)).code == 137


@pytest.mark.parametrize(
    ("argv", "folder", "message"),
    [
        (["no-such-program"], ".", "Cannot run no-such-program: it was not found"),
        (["./plain.txt"], ".", "not executable"),
        (["true"], "gone", "no such folder"),
        (["echo", "a\0b"], ".", "NUL"),
        ([], ".", "empty"),
    ],
)
async def test_what_cannot_start_is_explained(tmp_path, argv, folder, message):
    (tmp_path / "plain.txt").touch()
    with pytest.raises(ToolError, match=message):
        await run_process(argv, cwd=tmp_path / folder)


async def test_long_output_keeps_its_start_and_end(tmp_path):
    finished = await run_process(["seq", "1000"], cwd=tmp_path, limit=18)
    assert finished.stdout == "1\n2\n3\n4\n5\n[… 3,875 characters left out …]\n999\n1000\n"


async def test_endless_output_is_stopped(tmp_path):
    finished = await run_process(["yes"], cwd=tmp_path, limit=100)
    assert finished.stdout.endswith("[Stopped: it printed more than 32,000,000 characters.]")
    assert len(finished.stdout) < 250
    assert (finished.code, finished.timed_out) == (143, False)


async def test_a_line_may_be_megabytes_long(tmp_path):
    process = await start_process(["cat"], cwd=tmp_path)
    line = b"x" * 8_000_000 + b"\n"
    process.stdin.write(line)
    assert await process.stdout.readline() == line
    assert process.returncode is None
    await process.stop()
    assert process.returncode == 143


@linux_only
async def test_a_timeout_ends_the_whole_tree(tmp_path):
    process = await start_process(family(), cwd=tmp_path)
    await until((tmp_path / "ready").exists)
    assert alive(tmp_path)
    assert (await process.finish("", timeout=0.05, limit=100)).timed_out
    assert not alive(tmp_path)


@pytest.mark.parametrize("delay", [0, 0.002, 0.02])
async def test_cancelling_at_the_start_leaves_no_task_behind(tmp_path, delay):
    task = asyncio.create_task(run_process(["sleep", "100"], cwd=tmp_path))
    await asyncio.sleep(delay)
    task.cancel()
    await until(lambda: len(asyncio.all_tasks()) == 1)
    assert task.cancelled()


@linux_only
def test_a_forgotten_process_ends_with_the_loop_and_without_warnings(tmp_path):
    program = f"""
import asyncio
from forge_agent.safety.process.process import start_process
async def main():
    asyncio.get_running_loop().slow_callback_duration = 1000  # a busy machine is not worth a warning
    process = await start_process({family()!r}, cwd=".")
    print(await process.stdout.readline())
asyncio.run(main())
"""
    done = subprocess.run(
        [sys.executable, "-Xdev", "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("b'started\\n'\n", "")
    assert not alive(tmp_path)
