"""The examples in the manual work as they are printed."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from forge_agent.agents.folder.settings import Settings
from forge_agent.core.config import load_config
from tests.support.shortcuts import warm_smithy, write
from tests.support.strict_api import call, say

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def examples(page, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.MULTILINE | re.DOTALL)
    assert found
    return found


def play(body):
    """Defines an agent when it is the builder, and otherwise just answers."""
    building = "define_agent" in str(body.get("tools")) and len(body["messages"]) == 1
    return call("define_agent", name="helper", profile="reviewer") if building else say("half doubles.")


def test_the_tutorial(project, api):
    api(play)
    steps = "".join(examples("docs/tutorial.md", "sh"))
    script = f'smithy() {{ {shlex.join(warm_smithy())} "$@"; }}\n{steps}'
    done = subprocess.run(["bash", "-e", "-c", script], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "passed, with 1 test" in done.stdout
    assert re.search(r"never-edits +pass +replayed \(api\)", done.stdout)
    assert (project / ".claude/agents/reviewer.md").exists()


@pytest.mark.parametrize(
    "page", ["docs/agents.md", "docs/hooks.md", "docs/triggers.md", "knowledge/guides/hooks-and-servers.md"]
)
def test_settings_in_the_manual_are_valid(page):
    for text in examples(page, "json"):
        assert Settings.model_validate_json(text).to_json().keys() == json.loads(text).keys()


def test_the_config_in_the_manual_is_valid():
    write(Path(os.environ["SMITHY_HOME"]), {"config.toml": examples("docs/config.md", "toml")[0]})
    assert load_config(profile="work")[0].models == {"fast": "ollama/qwen3", "balanced": "gateway/big"}


def test_ci_calls_the_readmes_test_command():
    [command] = [line for line in "".join(examples("README.md", "sh")).splitlines() if "pytest" in line]
    assert command in (ROOT / ".ci/run").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_the_architecture_page_names_real_files_and_every_package():
    page, package = (ROOT / "docs/architecture.md").read_text(), ROOT / "forge_agent"
    files = re.findall(r"`(\w+/[\w/]+\.py)`", page)
    assert [file for file in files if not ((package / file).exists() or (ROOT / file).exists())] == []
    assert set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE)) == {
        file.parent.name for file in package.glob("*/__init__.py")
    }
