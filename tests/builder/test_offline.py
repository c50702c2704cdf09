import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge_agent import AgentSpec, define_agent
from forge_agent.builder.offline import offline_spec
from forge_agent.builder.project_facts import ProjectFacts
from tests.support.shortcuts import write

FACTS = ProjectFacts(("Rust",), "cargo test", "cargo clippy")
READING = {"read", "ls", "grep", "find"}
EDITING = "write edit"
CODING = "write edit bash"


@pytest.mark.parametrize(
    ("brief", "profile", "more_tools"),
    [
        ("Run the tests and report failures, never edit files", "tester", "bash"),
        ("Review my git diff and suggest fixes. Never edit anything.", "reviewer", ""),
        ("Find and fix bugs without changing anything", "reviewer", ""),
        ("Improve the code by pointing at bugs. Do not modify the source code.", "reviewer", ""),
        ("Find functions that modify global state", "researcher", ""),
        ("Explain how to fix and refactor the build", "researcher", ""),
        ("Summarize the updates in our notes; no internet access", "researcher", ""),
        ("Research a topic on the web", "researcher", "webfetch websearch"),
        ("Answer questions about sales.csv", "analyst", ""),
        ("Write commit messages from the staged changes", "writer", ""),
        ("Add docstrings, but don't change the code", "writer", EDITING),
        ("Fix the failing tests without changing them", "tester", CODING),
        ("Run the tests and tell me what failed", "tester", "bash"),
        ("I need a bot that fixes lint errors", "coder", CODING),
        ("Update los tests del proyecto sin cambiar nada", None, ""),
        ("banana", None, ""),
        ("Review the code. You must never\nedit files or fix the bugs.", "reviewer", ""),
        ("Review my changes.\n\nDo not:\n- edit any files\n- use the web", "reviewer", ""),
        ("Explain the parser.\n\n## Out of scope\n\n- Fix the code", "researcher", ""),
        ("Review and fix errors, but do **not** edit any files.", "reviewer", ""),
        ("# Goal\nFix lint errors\n\nNever:\n- use the shell", "coder", EDITING),
        ("Read the issue\nFix the bug\nRun the linter", "coder", CODING),
        ("Fix lint errors\r\nDo not add comments\r\nUse the shell", "coder", CODING),
        ("Do not touch the docs\nFix the bugs in src", "coder", CODING),
        ("When the build doesn't work:\n- read the log\n- fix the bugs", "coder", CODING),
        ("# No-nonsense helper\n- Fix bugs in src", "coder", CODING),
        ("Explain the parser. If unsure, never:\n- fix the code", "researcher", ""),
        ("Explain the parser. If unsure do not:\n- fix the code", "researcher", ""),
        ("Each day:\n1. Read the log\n2. Fix the bugs", "coder", CODING),
        ("A developer onboarding assistant that answers questions about the repo", "researcher", ""),
        ("A coding assistant that explains the code", "researcher", ""),
        ("Review migrations for statements such as DROP, DELETE or UPDATE in files", "reviewer", ""),
        ("Summarise yesterday's commits. Format the output as a table.", "researcher", ""),
        ("Answer questions about the code. Keep answers short and cite files.", "researcher", ""),
        ("Read the logs and extract the error messages.", "analyst", ""),
        ("Review the code. I will review and fix it myself.", "reviewer", ""),
        ("Find and fix dead code. Do not modify the repository in any way.", "researcher", ""),
        ("Review and fix the changes. Leave all files untouched.", "reviewer", ""),
        ("Find unused imports and remove them", "coder", CODING),
        ("Fix the failing tests. Do not run any commands.", "tester", EDITING),
        ("Refactor the payment module, but never use the shell or the internet.", "coder", EDITING),
        ("List the URLs in our routes file. Stay offline.", "researcher", ""),
    ],
)
def test_a_brief_gets_the_closest_profile_and_the_least_grant(brief, profile, more_tools):
    spec = offline_spec(brief, FACTS).spec
    assert (spec.get("profile"), set(spec["builtinTools"])) == (profile, READING | set(more_tools.split()))
    assert spec["toolCollection"] == ("coding" if more_tools.endswith(("edit", "bash")) else "read-only")


def test_a_test_fixer_knows_its_job_and_may_run_the_tests():
    spec = offline_spec("Fix the failing tests. Keep $changes small.", FACTS).spec
    assert (spec["name"], spec["description"]) == ("failing-test-fixer", "Fix the failing tests.")
    assert spec["permissions"] == {"allow": ["bash(cargo test)"]}
    assert "Keep $changes small." in spec["systemPrompt"]
    assert "`cargo test`" in spec["systemPrompt"]


def test_a_chosen_profile_settles_the_grant_unless_the_brief_forbids_changes():
    def grant(brief, profile):
        return offline_spec(brief, FACTS, profile).spec["toolCollection"]

    assert grant("Fix bugs", "reviewer") == grant("Look round. Never edit.", "coder") == "read-only"
    assert grant("Look after the parser", "coder") == "coding"


def test_a_key_in_the_brief_is_left_out():
    plan = offline_spec("Answer questions with sk-ant-" + "a1B2" * 10, FACTS)
    assert "a1b2" not in str(plan).lower()
    assert "The brief held a credential, which was left out." in plan.assumptions


def test_the_ready_made_tools_pass_their_own_tests(tmp_path):
    files = offline_spec("Review commits to our CSV files", FACTS).spec["files"]
    write(tmp_path, {file["path"]: file["content"] for file in files})
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "5 passed" in done.stdout


@given(st.sampled_from(["", "Fix ", "A reviewer ", "- ", "call it "]), st.text().filter(str.strip))
def test_any_brief_gives_a_valid_blueprint(start, rest):
    spec = offline_spec(start + rest, FACTS).spec
    blueprint = define_agent(AgentSpec(spec["name"], spec.get("description"), spec["systemPrompt"]))
    assert rest.strip() in blueprint.system_prompt
