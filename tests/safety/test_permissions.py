import asyncio
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied, SmithyError
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.permissions.rules import Rule, parse_rule
from forge_agent.safety.sensitive import is_guarded, is_secret_file
from tests.support.asking import User


async def outcome(project, tool, subject="", **options):
    user = User("once")
    try:
        await attempt(Permissions(project, approver=user, **options), tool, subject)
    except Denied:
        return "denied"
    return "asks" if user.questions else "allowed"


async def attempt(permissions, tool, subject):
    if tool in ("bash", "process"):
        await permissions.require_command(tool, subject)
    elif tool == "webfetch":
        await permissions.require_host(subject, 443, private=subject == "localhost")
    elif tool in ("read", "grep", "write", "edit"):
        await permissions.require_path(tool, permissions.project / subject)
    else:
        await permissions.require(tool, subject)


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Bash(git status *)", Rule("bash", "git status")),
        (" BASH(git status:*) ", Rule("bash", "git status")),
        ("bash(*)", Rule("bash")),
        ("Edit(docs/**)", Rule("edit", "docs/**")),
        ("WebFetch(domain:Example.COM)", Rule("webfetch", "example.com")),
        ("webfetch(http://localhost:8000/)", Rule("webfetch", "localhost:8000")),
        ("My_Tool", Rule("My_Tool")),
        ("mcp__github__*", Rule("mcp__github")),
    ],
)
def test_rules_are_read_as_people_write_them(text, rule):
    assert parse_rule(text) == rule


@pytest.mark.parametrize(
    "text", ["", "git status", "bash(ls", "bash()", "my_tool(x)", "webfetch(a.com/docs)"]
)
def test_a_rule_that_could_not_work_is_refused(text):
    with pytest.raises(SmithyError, match=r"[Ww]rite"):
        parse_rule(text)


def test_secret_and_guarded_files_are_known_in_any_case():
    assert all(map(is_secret_file, [".env", "a/.ENV.local", "tls/server.key", "id_rsa", ".aws/credentials"]))
    assert not any(map(is_secret_file, [".env.example", "id_rsa.pub", "env.py", "keys.py"]))
    assert all(map(is_guarded, [".git/config", "a/.GIT/hooks/x", ".mcp.json", ".github/workflows/ci.yml"]))
    assert not any(map(is_guarded, [".gitignore", "src/git/a.py", ".github/README.md"]))


@pytest.mark.parametrize(
    ("tool", "subject", "agent", "user", "expected"),
    [
        ("read", "a.py", {}, {}, "allowed"),
        ("edit", "a.py", {}, {}, "allowed"),
        ("my_tool", "", {}, {}, "allowed"),
        ("bash", "ls", {}, {}, "asks"),
        ("webfetch", "example.com", {}, {}, "asks"),
        ("read", "../other", {"allow": ["read"]}, {"allow": ["read"]}, "denied"),
        ("read", ".env", {"allow": ["read", "read(**)", "read(.*)"]}, {}, "asks"),
        ("read", ".env", {"allow": ["read(.env)"]}, {}, "allowed"),
        ("write", ".git/hooks/pre-commit", {"allow": ["edit", "edit(**)", "write"]}, {}, "asks"),
        ("write", ".github/workflows/a.yml", {"allow": ["edit(.github/workflows/**)"]}, {}, "allowed"),
        ("write", ".vscode/.env", {"allow": ["edit(.vscode/**)"]}, {}, "asks"),
        ("write", ".mcp.json", {}, {"allow": ["edit"]}, "allowed"),
        ("write", "Docs/a/b.md", {"deny": ["edit(docs/**)"]}, {}, "denied"),
        ("edit", "src/a.lock", {"deny": ["write(*.{lock,sum})"]}, {}, "denied"),
        ("edit", "private/a", {"deny": ["read(/private)"]}, {}, "denied"),
        ("grep", "private/a", {"deny": ["read(./private/)"]}, {}, "denied"),
        ("bash", "echo $(date) > f", {"allow": ["bash"]}, {}, "allowed"),
        ("process", "npm start", {"allow": ["bash(npm start)"]}, {}, "allowed"),
        ("process", "npm start", {"allow": ["process"], "deny": ["bash(npm)"]}, {}, "denied"),
        ("bash", "git push", {"allow": ["bash(git)"], "ask": ["bash(git push)"]}, {}, "asks"),
        ("bash", "git push", {"ask": ["bash(git push)"]}, {"allow": ["bash(git)"]}, "allowed"),
        ("bash", "git push", {"allow": ["bash(git push)"]}, {"ask": ["bash(git)"]}, "asks"),
        ("bash", "git push", {"deny": ["bash(git push)"]}, {"allow": ["bash", "bash(git)"]}, "denied"),
        ("bash", "git push", {"deny": ["bash(git push)"]}, {"allow": ["Bash(git push:*)"]}, "allowed"),
        ("bash", "git push", {}, {"allow": ["bash(git push)"], "deny": ["bash(git)"]}, "denied"),
        ("bash", "ls && git push", {"allow": ["bash(ls)"]}, {"allow": ["bash(git push)"]}, "allowed"),
        ("webfetch", "API.example.com.", {"allow": ["webfetch(*.example.com)"]}, {}, "allowed"),
        ("webfetch", "badexample.com", {"allow": ["webfetch(example.com)"]}, {}, "asks"),
        (
            "webfetch",
            "a.example.com",
            {"allow": ["webfetch"], "deny": ["webfetch(example.com)"]},
            {},
            "denied",
        ),
        ("webfetch", "localhost", {"allow": ["webfetch(local*)"]}, {"allow": ["webfetch"]}, "asks"),
        ("webfetch", "localhost", {"allow": ["webfetch(localhost:8000)"]}, {}, "asks"),
        ("mcp__github__merge", "", {"deny": ["mcp__github"]}, {}, "denied"),
        ("mcp__github2__merge", "", {"deny": ["mcp__github"]}, {}, "allowed"),
    ],
)
async def test_who_outranks_whom(tmp_path, tool, subject, agent, user, expected):
    assert await outcome(tmp_path, tool, subject, agent=Rules(**agent), user=Rules(**user)) == expected


async def test_symlinks_lead_nowhere_that_a_path_could_not(project, tmp_path):
    for name, target in {"out": tmp_path, "notes": ".env", "hooks": ".git/hooks", ".env.prod": "a"}.items():
        (project / name).symlink_to(target)
    assert await outcome(project, "write", "out/new") == "denied"
    assert await outcome(project, "read", "notes") == "asks"
    assert await outcome(project, "read", ".env.prod") == "asks"
    assert await outcome(project, "write", "hooks/pre-commit") == "asks"


async def test_grants_extend_the_project_and_the_agents_own_folder_is_guarded(project, tmp_path):
    grants = {"read": [tmp_path / "data"], "write": [tmp_path / "out"], "protected": [project / "bot"]}
    assert await outcome(project, "read", "../data/a", **grants) == "allowed"
    assert await outcome(project, "write", "../data/a", **grants) == "denied"
    assert await outcome(project, "write", "../out/a", **grants) == "allowed"
    assert await outcome(project, "write", "../out/.git/config", **grants) == "asks"
    assert await outcome(project, "write", "bot/agent.json", agent=Rules(allow=["edit"]), **grants) == "asks"
    assert await outcome(project, "write", "bottle.py", **grants) == "allowed"


async def test_always_is_remembered_but_does_not_lift_a_narrower_ask(tmp_path):
    user = User("always")
    permissions = Permissions(tmp_path, agent=Rules(ask=["bash(git tag -d)"]), approver=user)
    for line in ("git tag v1", "git tag v2", "git tag -d v1", "git tag -d v1"):
        await permissions.require_command("bash", line)
    assert [question.rule for question in user.questions] == ["bash(git tag)", "bash(git tag -d v1)"]


async def test_the_users_reason_for_refusing_reaches_the_model(tmp_path):
    permissions = Permissions(tmp_path, agent=Rules(ask=["deploy"]), approver=User("no", "Use staging."))
    with pytest.raises(Denied, match=r"refused deploy \(prod\)\. Use staging\."):
        await permissions.require("deploy", "prod")


async def test_a_subagent_passes_its_parents_rules_too_and_the_user_is_asked_once(project, tmp_path):
    user = User("once")
    parent = Permissions(project, agent=Rules(deny=["bash(rm)"]), approver=user)
    child = Permissions(project, agent=Rules(allow=["bash(rm)", "bash(ls)"]), read=[tmp_path], parent=parent)
    await child.require_command("bash", "ls && date")
    assert [question.rule for question in user.questions] == ["bash(ls && date)"]
    with pytest.raises(Denied, match="denied by"):
        await child.require_command("bash", "rm x")
    with pytest.raises(Denied, match="outside the project"):
        await child.require_path("read", tmp_path / "a")


async def test_without_a_sandbox_every_execution_asks(tmp_path):
    user, everything = User("always"), Rules(allow=["bash"])
    permissions = Permissions(tmp_path, user=everything, approver=user)
    for _ in range(2):
        await permissions.require_command("bash", "ls", unsandboxed=True)
    assert len(user.questions) == 2
    with pytest.raises(Denied, match="--no-sandbox") as refusal:
        await Permissions(tmp_path, user=everything).require_command("bash", "ls", unsandboxed=True)
    assert refusal.value.rule is None


async def test_no_flag_is_offered_where_none_would_help(tmp_path):
    for rules in (Rules(ask=["bash(ls)"]), Rules(deny=["bash(ls)"])):
        with pytest.raises(Denied, match="config") as refusal:
            await Permissions(tmp_path, user=rules).require_command("bash", "ls")
        assert refusal.value.rule is None


SHELL = [
    "git",
    "push",
    "rm",
    "find",
    "-exec",
    "env",
    "*",
    ":*",
    "&&",
    "|",
    "> f",
    "'a b'",
    '"$X"',
    "$(x)",
    "\n",
    ")",
]
NAMES = [
    ".env",
    ".git/",
    "docs/",
    "a",
    "A",
    " ",
    "*",
    "[x]",
    "{a,b}",
    "~",
    "\\",
    "'",
    ")",
    "é",
    "!",
    "-",
    "\n",
]
RULES = [
    "bash",
    "bash(git)",
    "bash(git push)",
    "bash(rm)",
    "edit",
    "edit(docs/**)",
    "read(a*)",
    "webfetch",
    "deploy",
]
lines = st.lists(st.sampled_from(SHELL), min_size=1, max_size=5).map(" ".join).filter(str.strip)
paths = st.lists(st.sampled_from(NAMES), min_size=1, max_size=4).map("".join)
calls = (
    st.tuples(st.sampled_from(["bash", "process"]), lines)
    | st.tuples(st.sampled_from(["read", "grep", "write", "edit"]), paths)
    | st.sampled_from([("webfetch", "localhost"), ("webfetch", "::1"), ("webfetch", "a.org"), ("deploy", "")])
)
some = st.lists(st.sampled_from(RULES), max_size=3)


@given(calls, st.builds(Rules, allow=some, ask=some, deny=some))
def test_the_flags_that_a_refusal_names_permit_the_call(tmp_path_factory, call, agent):
    project = tmp_path_factory.getbasetemp()
    try:
        asyncio.run(attempt(Permissions(project, agent=agent), *call))
    except Denied as refusal:
        flags = shlex.split(str(refusal).rpartition("permit it with: ")[2])
        assert set(flags[::2]) == {"--allow"}
        assert refusal.rule == flags[1]
        asyncio.run(attempt(Permissions(project, agent=agent, user=Rules(allow=flags[1::2])), *call))


@pytest.mark.parametrize(
    ("tool", "path", "expected"),
    [
        ("write", "docs/new/a.md", "allowed"),
        ("edit", "README.md", "allowed"),
        ("edit", "src/a.py", "denied"),
        ("write", "docs/link/a.py", "denied"),
        ("read", "src/a.py", "allowed"),
    ],
)
async def test_a_denial_can_cover_every_edit_but_some(project, tool, path, expected):
    (project / "docs").mkdir()
    (project / "docs/link").symlink_to(project / "src")
    assert await outcome(project, tool, path, agent=Rules(deny=["edit(!{docs,README.md})"])) == expected


async def test_braces_round_one_name_mean_that_name(project):
    assert await outcome(project, "edit", "docs/a.md", agent=Rules(deny=["edit({docs})"])) == "denied"
    assert await outcome(project, "edit", "docs/a.md", agent=Rules(deny=["edit(!{docs})"])) == "allowed"
