"""A rule protects what its writer meant, or nothing runs and the message says why."""

import pytest

from forge_agent.core.errors import Denied, SmithyError
from tests.support.agents import run
from tests.support.asking import Tools
from tests.support.shortcuts import write
from tests.support.strict_api import say


@pytest.mark.parametrize(
    ("pattern", "path"),
    [
        ("app/[id]/page.tsx", "app/[id]/page.tsx"),
        ("app/[[...slug]]/**", "app/[[...slug]]/page.tsx"),
        ("app/(admin)/[id]/*.[jt]s", "app/(admin)/[id]/a.ts"),
        ("{app/[id],lib}", "app/[id]/a.ts"),
        ("{{cookiecutter.name}}/x", "{{cookiecutter.name}}/x"),
        ("report[1].csv", "data/report[1].csv"),
        ("hr//pay.csv", "hr/pay.csv"),
        ("docs/../hr/./pay.csv", "hr/pay.csv"),
        ("../project/hr", "hr/pay.csv"),
        ("caf\u00e9.txt", "cafe\u0301.txt"),
        ("shortcut/*.csv", "hr/pay.csv"),
    ],
)
async def test_a_denied_path_is_denied_however_it_is_spelt(project, pattern, path):
    write(project, {path: "private", "other.md": "public"})
    (project / "shortcut").symlink_to("hr")
    tools = Tools(project, deny=[f"read({pattern})"])
    with pytest.raises(Denied):
        await tools.read(path=path)
    assert "public" in await tools.read(path="other.md")


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        *((rule, "one path") for rule in ("read(a,b)", "read(a|b)", "edit(a;b)", "read(a) read(b)")),
        *((rule, "not filled in") for rule in ("read($HOME/x)", "read(${HOME}/x)")),
        *((rule, "just a path") for rule in ("read(path=hr)", "read(hr:*)")),
        ("read(!docs)", "Only edit"),
        *((rule, "one command") for rule in ("bash(rm,curl)", "bash(git push, rm)", "bash(rm) bash(curl)")),
        ("webfetch(a.com,b.com)", "one host"),
        *((rule, "Did you mean 'read'") for rule in ("raed", "raed(hr/**)", "raed(path=hr)", "read_file")),
        *((rule, "Did you mean 'bash'") for rule in ("bsah", "shell")),
        ("web_fetch", "Did you mean 'webfetch'"),
    ],
)
@pytest.mark.parametrize("file", ["smithy/config.toml", ".smithy/config.toml"])
async def test_nothing_runs_under_a_rule_that_cannot_mean_what_it_seems_to(project, home, file, rule, why):
    write(project if file.startswith(".") else home, {file: f"permissions.deny = ['{rule}']"})
    with pytest.raises(SmithyError, match=why):
        await run(write(project / "a", {"instructions.md": "Help."}))


async def test_the_config_may_limit_a_tool_of_another_agent(project, home, api):
    api(say("Done."))
    write(home, {"smithy/config.toml": "permissions.deny = ['lead']", "smithy/agents/b/tools/lead.py": ""})
    assert (await run(write(project / "a", {"instructions.md": "Help."}))).ok
