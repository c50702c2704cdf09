import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge_agent import AgentSpec, BuildOptions, Host, build_agent, define_agent, open_agent
from forge_agent.builder.no_model.offline import offline_spec
from forge_agent.builder.project_facts import ProjectFacts
from tests.support.shortcuts import results
from tests.support.strict_api import call, say

FACTS = ProjectFacts(("Rust",), "cargo test", "cargo clippy")
READING = {"read", "ls", "grep", "find"}
EDITING = "write edit"
CODING = "write edit bash"
WEB = "webfetch websearch"
ASKING = {"write", "edit", "webfetch", "websearch"}


@pytest.mark.parametrize(
    ("brief", "profile", "more_tools"),
    [
        ("Run the tests and report failures, never edit files", "tester", "bash"),
        ("Run the tests and tell me what failed", "tester", CODING),
        ("Review my git diff and suggest fixes. Never edit anything.", "reviewer", "git_changes"),
        ("Find and fix bugs without changing anything", "researcher", ""),
        ("Review the code. You must never\nedit files.", "reviewer", ""),
        ("Review and fix bugs, but do **not** edit any files.", "reviewer", ""),
        ("A read-only bot that explains how to fix the code", "researcher", ""),
        ("Summarize our notes; no internet access", "researcher", ""),
        ("List the URLs in our routes file. Stay offline.", "researcher", ""),
        ("A developer onboarding assistant that answers questions about the repo", "researcher", ""),
        ("Answer questions about sales.csv", "analyst", "query"),
        ("Find me cheap flights to Lisbon", "researcher", WEB),
        ("Research a topic on the web", "researcher", WEB),
        ("Audit our dependencies. Upgrades break things, so warn me.", "reviewer", f"{EDITING} {WEB}"),
        ("Find unused code and remove them", "researcher", EDITING),
        ("Write commit messages from the staged changes", "writer", f"{EDITING} git_changes"),
        ("Update the docstrings, but don't change the code", "writer", EDITING),
        ("Fix the failing tests without changing them", "tester", CODING),
        ("Fix the failing tests. Do not run any commands.", "tester", EDITING),
        ("I need a bot that fixes lint errors", "coder", CODING),
        ("Fix lint errors\r\nDo not add comments\r\nUse the shell", "coder", CODING),
        ("Refactor the payment module, but never use the shell.", "coder", EDITING),
        ("Bump our packages to their latest versions", "coder", f"{CODING} {WEB}"),
        ("Get rid of dead code", None, CODING),
        ("Corrige los errores del proyecto", None, f"{CODING} {WEB}"),
    ],
)
def test_a_brief_gets_the_closest_profile_and_the_tools_it_may_need(brief, profile, more_tools):
    spec = offline_spec(brief, FACTS)
    assert (spec.get("profile"), set(spec["builtinTools"])) == (profile, READING | set(more_tools.split()))
    assert spec["toolCollection"] == ("coding" if {"edit", "bash"} & set(more_tools.split()) else "read-only")


@given(
    st.lists(
        st.sampled_from(
            [
                "fix",
                "lint",
                "tests",
                "never",
                "edit",
                "the",
                "web",
                "review",
                "run",
                "write",
                "docs",
                ".",
                ",",
            ]
        ),
        min_size=1,
    )
)
def test_no_wording_grants_an_unasked_edit_or_search(words):
    spec = offline_spec(" ".join(words), FACTS)
    rules = spec.get("permissions", {})
    assert set(rules.get("ask", ())) == ASKING & set(spec["builtinTools"])
    assert set(rules.get("allow", ())) <= {"bash(cargo test)"}


async def test_an_agent_that_was_built_on_a_guess_cannot_edit_with_nobody_to_ask(project, api):
    brief = "Audit our dependencies. Upgrades break things, so warn me."
    built = await build_agent(brief, BuildOptions(offline=True))
    server = api(call("write", path="a.txt", content="x"), say("Done."))
    async with open_agent(built.agent, Host.at()) as agent:
        await agent.submit("Go.")
    assert "needs approval" in results(server)[0]["content"]
    assert not (project / "a.txt").exists()


def test_what_the_user_chose_does_not_ask():
    for choice in ({"profile": "coder"}, {"collection": "coding"}, {"required": ["write", "edit"]}):
        assert "ask" not in offline_spec("Fix bugs", FACTS, **choice)["permissions"]


def test_a_test_fixer_knows_its_job_and_may_run_the_tests():
    spec = offline_spec("Fix the failing tests. Keep $changes small.", FACTS)
    assert (spec["name"], spec["description"]) == ("failing-test-fixer", "Fix the failing tests.")
    assert spec["permissions"] == {"allow": ["bash(cargo test)"], "ask": ["write", "edit"]}
    assert "Keep $changes small." in spec["systemPrompt"]
    assert "`cargo test`" in spec["systemPrompt"]


def test_a_chosen_profile_settles_the_grant_unless_the_brief_forbids_changes():
    def grant(brief, profile):
        return offline_spec(brief, FACTS, profile)["toolCollection"]

    assert grant("Fix bugs", "reviewer") == grant("Look round. Never edit.", "coder") == "read-only"
    assert grant("Look after the parser", "coder") == "coding"


def test_a_key_in_the_brief_is_left_out():
    plan = offline_spec("Answer questions with sk-ant-" + "a1B2" * 10, FACTS)
    assert "a1b2" not in str(plan).lower()
    assert "The brief held a credential, which was left out." in plan["assumptions"]


def test_a_brief_about_spreadsheets_gets_query():
    assert "query" in offline_spec("Answer questions about our CSV files", FACTS)["builtinTools"]


@given(st.sampled_from(["", "Fix ", "A reviewer ", "- ", "call it "]), st.text().filter(str.strip))
def test_any_brief_gives_a_valid_blueprint(start, rest):
    spec = offline_spec(start + rest, FACTS)
    blueprint = define_agent(AgentSpec(spec["name"], spec.get("description"), spec["systemPrompt"]))
    assert rest.strip() in blueprint.system_prompt


@pytest.mark.parametrize(
    ("brief", "told"),
    [
        ("Every weekday at 8, list the late orders", True),
        ("When a complaint arrives in inbox/, draft a reply", True),
        ("Review every file when I ask", False),
    ],
)
def test_a_brief_that_asks_for_a_trigger_is_told_that_it_got_none(brief, told):
    assert (
        any("does not start by itself" in note for note in offline_spec(brief, FACTS)["assumptions"]) == told
    )
