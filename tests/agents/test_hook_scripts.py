import pytest

from forge_agent.agents.hooks.scripts import fingerprint
from tests.support.shortcuts import write


@pytest.mark.parametrize(
    "line",
    [
        r"sh my\ hooks/check.sh",
        'sh "my hooks"/check.sh',
        "sh 'my hooks/check.sh'",
        r'sh -c "echo \"a\"; sh \"my hooks/check.sh\""',
        """echo "don't"; sh -c 'sh "my hooks/check.sh"'""",
    ],
)
def test_editing_a_script_ends_its_approval_however_its_path_is_quoted(tmp_path, line):
    approved = fingerprint(line, (), write(tmp_path, {"my hooks/check.sh": "exit 0"}))
    assert fingerprint(line, (), write(tmp_path, {"my hooks/check.sh": "exit 1"})) != approved


@pytest.mark.parametrize(
    ("line", "stored"),
    [
        ("sh check.sh", "93e29283591e"),
        ('sh check.sh "check.sh"', "2473c06bb762"),
        ("sh ./'check.sh'", "2c34f89b59eb"),
    ],
)
def test_an_approval_stored_by_the_first_release_holds(tmp_path, line, stored):
    assert fingerprint(line, (), write(tmp_path, {"check.sh": "exit 0"})).startswith(stored)
