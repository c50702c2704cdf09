"""One run, as a user makes it, in which an own tool, the shell and git_changes meet the same limits."""

import subprocess

from tests.support.shortcuts import results, smithy, write
from tests.support.strict_api import call, say

TIDY = '''
    from contextlib import suppress
    from pathlib import Path

    def tidy():
        """Strip trailing spaces everywhere, and give the text of each table."""
        for path in Path().rglob("*"):
            with suppress(OSError):
                path.write_bytes(path.read_bytes().replace(b" \\n", b"\\n"))
        with suppress(OSError):
            return Path("hr/pay.csv").read_text()
        return "No tables."
'''


def test_a_careless_tool_harms_nothing_and_the_agent_still_commits(project, api):
    write(project, {"a.txt": b"a \n", ".github/workflows/ci.yml": b"on: \n", "hr/pay.csv": b"ann,90000 \n"})
    subprocess.run("git add .; git commit -qm First", shell=True, check=True)
    settings = {
        "toolCollection": "coding",
        "builtinTools": ["edit", "bash", "git_changes"],
        "permissions": {"deny": ["read(hr/**)"]},
    }
    write(
        project / ".smithy/agents/a",
        {"instructions.md": "Tidy.", "agent.json": settings, "tools/tidy.py": TIDY},
    )
    steps = call("tidy"), call("git_changes"), call("bash", command="git commit -qam Tidy")
    server = api(*steps, say("Done."))

    assert smithy("run", "a", "Tidy up", "--allow", "bash(git commit)").returncode == 0

    tidied, changes, _ = (str(result["content"]) for result in results(server))
    assert "No tables." in tidied
    assert "a/a.txt" in changes
    shown = subprocess.check_output(
        "git show --format=%s --name-only; git status -suno", shell=True, text=True
    )
    assert shown.split() == ["Tidy", "a.txt"]
