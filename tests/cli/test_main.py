import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from forge_agent.cli.help import reference
from forge_agent.cli.specs.table import COMMANDS
from tests.support.shortcuts import SMITHY, smithy, write


def test_help_lists_the_commands_and_loads_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *SMITHY[1:], "--help"], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "Give an agent a task" in result.stdout
    assert "forge_agent.cli.main" in loaded
    assert not loaded & {"asyncio", "pydantic", "rich", "prompt_toolkit", "anthropic"}


@pytest.mark.parametrize("arguments", [("run", "--help"), ("help", "run"), ("run", "--nonsense", "-h")])
def test_a_command_explains_itself(arguments):
    result = smithy(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    assert "Usage: smithy run AGENT [TASK] [flags]" in result.stdout
    assert "-m, --model MODEL" in result.stdout


def test_version():
    assert smithy("--version").stdout.startswith("smithy 0.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["rnu"], "There is no command 'rnu'. Did you mean 'run'?"),
        (["run"], "Missing AGENT."),
        (["run", "helper", "fix", "it"], "Unexpected argument 'it'. Put quotes round text that has spaces."),
        (["run", "helper", "--alow", "x"], "There is no flag --alow. Did you mean '--allow'?"),
        (
            ["run", "helper", "hi", "--max-turns", "0"],
            "--max-turns takes a whole number above zero, not '0'.",
        ),
        (["completion", "bsh"], "There is no completion for 'bsh'. Did you mean 'bash'?"),
    ],
)
def test_wrong_usage_is_status_2(project, arguments, message):
    result = smithy(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith(f"error: {message}\n")


def test_json_keeps_its_shape_on_wrong_usage():
    result = smithy("run", "--json")
    expected = {
        "ok": False,
        "output": "",
        "run": None,
        "denied": [],
        "pending": [],
        "usage": None,
        "error": "Missing AGENT.",
    }
    assert (result.returncode, json.loads(result.stdout)) == (2, expected)


def test_a_broken_file_gives_findings_and_a_traceback_only_on_request(project):
    write(project, {"a/instructions.md": "Help.", "a/agent.json": '{\n"modle": "fast"}'})
    result = smithy("run", "a", "hi", "--json")
    assert result.returncode == 1
    assert [finding["line"] for finding in json.loads(result.stdout)["findings"]] == [2]
    assert "Traceback" not in result.stderr
    assert "Traceback" in smithy("run", "a", "hi", "--debug").stderr


def test_a_reader_that_has_gone_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*SMITHY, "--help"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.name)
def test_every_row_leads_to_a_function_and_has_no_flag_twice(command):
    module, _, function = command.module.partition(":")
    spellings = [spelling for flag in command.table for spelling in flag.spellings]
    assert callable(getattr(import_module(module), function or "main"))
    assert len(spellings) == len(set(spellings))


def test_the_reference_is_up_to_date():
    page = (Path(__file__).parents[2] / "docs" / "cli.md").read_text(encoding="utf-8")
    assert page == reference(COMMANDS) + "\n", "Run: python -m forge_agent.cli.help > docs/cli.md"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
@pytest.mark.parametrize(
    ("rest", "status"), [(">/dev/full", 1), ("--json >/dev/full", 1), (">&-", 0), ("<&- 2>&-", 0)]
)
def test_a_full_or_closed_stream_is_no_crash(project, rest, status):
    result = subprocess.run(["sh", "-c", f'"$@" runs {rest}', "sh", *SMITHY], capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (status, False)
    assert ("No space left" in result.stderr) == bool(status)
