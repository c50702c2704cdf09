import json
import resource
import shlex
import signal
import subprocess
import threading
import time

import pytest

from tests.support.processes import alive, family
from tests.support.shortcuts import results, smithy, started, warm_smithy, write
from tests.support.strict_api import call, say


@pytest.fixture(autouse=True)
def helper(project):
    files = {
        "instructions.md": "You help.",
        "agent.json": {"toolCollection": "coding"},
        "commands/greet.md": "Say hello to $ARGUMENTS.",
    }
    return write(project / ".smithy/agents/helper", files)


def last_message(server):
    return server.requests[-1]["body"]["messages"][-1]["content"][0]["text"]


def how_to_resume(result):
    return shlex.split(result.stderr.splitlines()[-1].partition(": smithy ")[2])


def test_the_answer_goes_to_stdout_and_the_rest_to_stderr(project, api):
    write(project, {"a.txt": "one two"})
    api(call("read", path="a.txt"), say("**Two** words."))
    result = smithy("run", "helper", "Count the words")
    assert (result.returncode, result.stdout) == (0, "**Two** words.\n")
    assert result.stderr.startswith("✓ read a.txt\n2 model calls · ")


def test_a_task_from_stdin_may_name_a_command(api):
    server = api(say("Hello."))
    result = smithy("run", "helper", "-", "--quiet", stdin="\ufeff/greet Ann\r\n")
    assert (result.stdout, result.stderr) == ("Hello.\n", "")
    assert last_message(server) == "Say hello to Ann."


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["/gret Ann"], 1, "Did you mean '/greet'?"),
        ([" "], 1, "The task is empty."),
        ([], 2, "There is no task."),
        (["--json"], 2, "There is no task."),
        (["Go", "-m", "balancd"], 1, "Did you mean 'balanced'?"),
        (["--resume", "last"], 1, "There is no earlier run"),
    ],
)
def test_no_model_is_called_without_a_task(api, arguments, status, message):
    server = api()
    result = smithy("run", "helper", *arguments)
    assert (result.returncode, server.requests) == (status, [])
    assert message in result.stderr and "To finish" not in result.stderr


def test_a_refusal_names_the_flag_only_where_one_would_help(project, api):
    api(call("bash", command="touch made"), call("read", path="/etc/hostname"), say("I could not."))
    result = smithy("run", "helper", "Go", "--json")
    report = json.loads(result.stdout)
    assert (report["ok"], report["output"], report["usage"]["calls"]) == (True, "I could not.", 3)
    assert report["denied"] == ["bash(touch made)", "read"]

    api(call("bash", command="touch made"), call("read", path="/etc/hostname"), say("I could not."))
    assert "add: --allow 'bash(touch made)'\n" in smithy("run", "helper", "Go").stderr
    assert not (project / "made").exists()


def test_the_flags_named_are_all_that_the_call_needs(project, helper, api):
    write(helper, {"agent.json": {"toolCollection": "coding", "permissions": {"deny": ["bash(touch)"]}}})
    api(*[call("bash", command="touch 'a b' && mkdir c"), say("Tried.")] * 2)
    flags = smithy("run", "helper", "Go").stderr.partition("To permit them, add: ")[2].splitlines()[0]
    smithy("run", "helper", "Go", *shlex.split(flags))
    assert (project / "a b").exists() and (project / "c").exists()


def test_an_answer_loses_only_its_credentials_and_the_user_is_told(api):
    answer = json.dumps({"password": "Too short", "secret": 12345, "fix": "Basic JavaScript/TypeScript"})
    api(say(answer), say(f"{answer} DB_PASSWORD=q7Zr2LmX9vB4nT8kW3sD6yH1"))
    assert json.loads(smithy("run", "helper", "Go", "--json").stdout)["output"] == answer
    result = smithy("run", "helper", "Go")
    assert result.stdout == f"{answer} DB_PASSWORD=[redacted]\n"
    assert "A secret is masked" in result.stderr


def test_a_failed_command_ends_a_piped_conversation(api):
    server = api()
    result = smithy("run", "helper", "-m", "fast", stdin="/show\n/gret Ann\nGo\n")
    assert (result.returncode, server.requests) == (1, [])
    assert "fast (at most 64 calls a task)" in result.stdout


def test_a_pending_grant_stops_the_run_before_any_model_call(helper, api):
    write(helper, {"agent.json": {"sandbox": {"network": True}}})
    server = api(say("Online."))
    result = smithy("run", "helper", stdin="yes\n")
    assert (result.returncode, server.requests) == (1, [])
    assert "--grant network" in result.stderr
    assert smithy("run", "helper", "Go", "--grant", "network").stdout == "Online.\n"


def test_a_spent_budget_fails_and_the_printed_command_finishes_the_task(api):
    server = api(call("ls"), say("Empty."), say("Still empty."))
    first = smithy("run", "helper", "List", "--max-turns", "1", "--plan", "-m", "fast")
    assert (first.returncode, first.stdout) == (1, "")
    assert "error: The budget of 1 model call is spent." in first.stderr

    assert smithy(*how_to_resume(first)).stdout == "Empty.\n"
    sent = server.requests[-1]["body"]
    assert "haiku" in sent["model"] and "write" not in [tool["name"] for tool in sent["tools"]]

    assert smithy("run", "helper", "--resume", "last").stdout == "Empty.\n"
    assert smithy("run", "helper", "And now?", "--resume", "last").stdout == "Still empty.\n"
    assert len(server.requests[-1]["body"]["messages"]) == 5


def test_a_paused_run_is_approved_later(project, api):
    api(call("bash", command="touch made"), say("Made."))
    paused = smithy("run", "helper", "Go", "--pause")
    assert paused.returncode == 1
    assert "│ touch made" in paused.stderr and "--allow" not in paused.stderr
    assert not (project / "made").exists()

    assert smithy(*how_to_resume(paused)).stdout == "Made.\n"
    assert (project / "made").exists()


def test_piped_lines_are_a_conversation_and_never_an_approval(project, api):
    server = api(call("bash", command="touch made"), say("Refused."), say("Hello."))
    result = smithy("run", "helper", stdin="Go\n\n/greet Ann\n/cost\n/quit\nunheard\n")
    assert result.stdout.startswith("Refused.\nHello.\n3 model calls · ")
    assert "nobody to ask" in results(server)[0]["content"]
    assert (result.returncode, last_message(server)) == (0, "Say hello to Ann.")


def test_system_prints_exactly_what_is_sent(project, api):
    write(project, {"AGENTS.md": "Use tabs, and SORT_KEY=name."})
    server = api(say("Yes."))
    printed = smithy("run", "helper", stdin="Hi\n/system\n").stdout
    system = server.requests[0]["body"]["system"]
    assert printed == f"Yes.\n{system if isinstance(system, str) else system[0]['text']}\n"


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_leaves_a_run_that_can_be_resumed(api, number, status):
    asked = threading.Event()
    api(lambda body: asked.set() or {**say("Late."), "delay": 60})
    with started("run", "helper", "Go", "--json") as process:
        assert asked.wait(60)
        process.send_signal(number)
        process.wait(30)
        report = json.load(process.stdout)
    assert (process.returncode, report["ok"], report["phase"]) == (status, False, "aborted")

    api(say("Done."))
    assert smithy("run", "helper", "--resume", report["run"]).stdout == "Done.\n"


def test_sigterm_ends_the_agents_processes(project, api):
    api(call("bash", command=shlex.join(family())))
    rule = f"bash({shlex.quote(family()[0])})"
    with started("run", "helper", "Go", "--allow", rule) as process:
        while not (project / "ready").exists():
            assert process.poll() is None
            time.sleep(0.05)
        assert alive(project)
        process.terminate()
        process.wait(30)
    assert (process.returncode, alive(project)) == (143, False)


def test_slow_piped_input_goes_with_the_task(api):
    server = api(say("Fine."))
    with subprocess.Popen(["sh", "-c", "echo +one; sleep 1; echo +two"], stdout=subprocess.PIPE) as diff:
        subprocess.run(
            [*warm_smithy(), "run", "helper", "Review $this"], stdin=diff.stdout, check=True, timeout=60
        )
    assert last_message(server).startswith("Review $this\n") and "+one\n+two" in last_message(server)


def test_a_silent_pipe_is_an_error_and_nothing_runs(api):
    server = api()
    with started("run", "helper", "Go", "--stdin-wait", "0.1", has_input=True) as process:
        assert (process.wait(60), server.requests) == (1, [])
        assert "< /dev/null" in process.stderr.read()


@pytest.mark.parametrize(
    ("step", "kind", "status"),
    [
        (call("read", path="missing"), "tool-error", 1),
        (call("read", path="missing"), "denied", 0),
        (call("bash", command="make"), "tool-error,denied", 1),
    ],
)
def test_fail_on_turns_a_bad_call_into_a_failed_run(api, step, kind, status):
    api(step, say("I tried."))
    result = smithy("run", "helper", "Go", "--fail-on", kind)
    assert (result.returncode, result.stdout, "--fail-on, for" in result.stderr) == (
        status,
        "I tried.\n",
        status,
    )


def test_resuming_shows_where_the_conversation_stood(api):
    api(say("Paris."), say("Rome."))
    smithy("run", "helper", "Capital of France?")
    told = smithy("run", "helper", "And Italy?", "--resume", "last").stderr
    assert "The last task: Capital of France?\nIts answer: Paris.\n" in told


def test_a_low_limit_on_open_files_is_raised(api):
    server = api(call("bash", command="ulimit -n"), say("Done."))
    limits = (resource.RLIMIT_NOFILE, (256, 1_000))
    smithy("run", "helper", "Go", "--allow", "bash", preexec_fn=lambda: resource.setrlimit(*limits))
    assert results(server)[0]["content"].split()[0] == "1000"
