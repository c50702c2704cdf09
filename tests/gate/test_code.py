import socket

import pytest

from forge_agent.gate.code import CodeReport, check_code
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.own_code import each_backend, make_virtualenv, tool_files  # noqa: F401
from tests.support.shortcuts import write

DOUBLE = {"tools/double.py": 'def double(n: int):\n    """Double."""\n    return n * 2\n'}
IMPORTS = "import os, pytest\nfrom tools.double import double\n"
TESTED = {**DOUBLE, "tests/test_double.py": f"{IMPORTS}def test_it():\n    assert double(2) == 4\n"}


@pytest.fixture
def check(project, home):
    """`check(files)` gives the findings as text, and how many tests passed."""

    async def run(files, *, sandbox=None, parents=(), by_hand=False, **options):
        roots = [write(home / "smithy/drafts/a", files), *parents]
        written = () if by_hand else [roots[0] / name for name in (*files, "tests")]
        report = await check_code(
            roots, tool_files(*roots), sandbox or Sandbox(project), written=written, **options
        )
        return [str(finding.relative_to(roots[0])) for finding in report.findings], report.tests_passed

    return run


def assert_findings(findings, *beginnings):
    assert len(findings) == len(beginnings), "\n".join(findings)
    assert [found[: len(start)] for found, start in zip(findings, beginnings, strict=True)] == list(
        beginnings
    )


async def test_ordinary_tests_pass_in_a_virtualenv_without_pytest(check, project, backend):
    make_virtualenv(project)
    write(project, {"conftest.py": "raise SystemExit", "pytest.ini": "[pytest]\naddopts = --nonsense"})
    tests = """
        import os, subprocess, unittest
        import pytest
        from tests.helpers import TWO
        from tools.double import double
        from tools.later import later

        @pytest.fixture
        async def five():
            yield await later(5)

        @pytest.mark.asyncio
        async def test_async(five):
            assert await later(five) == 5

        def test_raises():
            with pytest.raises(TypeError):
                double(None)

        def test_programs(tmp_path, monkeypatch, capfd):
            subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
            (tmp_path / "gh").write_text("#!/bin/sh\\nprintf fake")
            (tmp_path / "gh").chmod(0o755)
            monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
            assert double(subprocess.check_output(["gh"], text=True)) == "fakefake"

        class Classic(unittest.TestCase):
            def test_it(self):
                self.assertEqual(double(TWO), 4)
    """
    later = 'async def later(n: int):\n    """Later."""\n    return n\n'
    files = {"tools/later.py": later, "tests/test_all.py": tests, "tests/helpers.py": "TWO = 2"}
    assert await check({**DOUBLE, **files}) == ([], 4)


async def test_a_test_may_serve_itself_on_loopback(check, project):
    if Sandbox(project).backend != "bubblewrap":
        pytest.skip("only bubblewrap has a private loopback")
    tests = """
        import http.server, threading, urllib.request
        def test_server():
            server = http.server.HTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler)
            threading.Thread(target=server.serve_forever).start()
            assert urllib.request.urlopen(f"http://127.0.0.1:{server.server_port}").status == 200
    """
    assert await check({"tests/test_server.py": tests}) == ([], 1)


async def test_every_fault_in_the_code_is_reported_at_once(check, project):
    make_virtualenv(project)
    findings, _ = await check(
        {
            "resources/client.py": "def make():\n    return 1",
            "tools/_broken.py": "x = 1\ndef (",
            "tools/a.py": """
                def a():
                    "A."
                    import no_such_package
                    from json import lods
                    import pygments
                    import forge_agent
                    return undefined
            """,
            "tools/b.py": 'import os\nKEY = os.environ["B_KEY"]\ndef b():\n    "B."\n    return KEY',
            "tools/c.py": 'from tools._broken import x\ndef c():\n    "C."\n    return x',
            "tests/test_a.py": "def unused():\n    import nowhere\nfrom tools.a import z\nabc = 'a b c'",
        }
    )
    assert_findings(
        findings,
        "resources/client.py:1: A resource needs a top-level `def build()`",
        "tests/test_a.py:2: No module named 'nowhere'",
        "tests/test_a.py:3: cannot import name 'z' from 'tools.a'",
        "tools/_broken.py:2: Not valid Python",
        "tools/a.py:3: No module named 'no_such_package'",
        "tools/a.py:4: cannot import name 'lods' from 'json'. Did you mean 'loads'?",
        "tools/a.py:5: No module named 'pygments'",
        "tools/a.py:6: Smithy is not importable",
        "tools/a.py:7: Undefined name 'undefined'",
        "tools/b.py:2: Fails when imported: KeyError: 'B_KEY'",
    )


async def test_optional_imports_are_fine_but_a_catch_all_hides_nothing(check):
    helper = """
        from typing import TYPE_CHECKING
        if TYPE_CHECKING:
            import only_for_types
        try:
            import faster
        except ImportError:
            faster = None
        def fetch():
            try:
                import needed
            except Exception as error:
                return str(error)
    """
    findings, _ = await check({**TESTED, "tools/_helper.py": helper})
    assert_findings(findings, "tools/_helper.py:10: No module named 'needed'")


async def test_stubs_are_found(check):
    bodies = ["", "pass", "...", "return", "return None", "raise NotImplementedError('soon')"]
    files = {f"tools/t{n}.py": f'def t{n}():\n    "Do."\n    {body}' for n, body in enumerate(bodies)}
    findings, _ = await check(files, by_hand=True)
    stubs = [finding for finding in findings if "advice" not in finding]
    assert_findings(stubs, *(f"tools/t{n}.py:1: t{n}() is a stub" for n in range(len(bodies))))


async def test_a_failure_shows_its_values(check):
    tests = f"{IMPORTS}def test_a():\n    assert double(2) == 5\ndef test_b():\n    assert double(None)\n"
    findings, passed = await check({**DOUBLE, "tests/test_double.py": tests + "def test_c(mocker): pass"})
    assert_findings(
        findings,
        "tests/test_double.py:4: test_a failed: AssertionError: assert 4 == 5",
        "tests/test_double.py:6: test_b failed: TypeError",
        "tests/test_double.py:7: test_c failed: there is no fixture 'mocker'",
    )
    assert "raised at tools/double.py:3" in findings[1] and passed == 0


@pytest.mark.parametrize(
    ("tests", "finding"),
    [
        ("def test_it(): pass", "asserts nothing"),
        ("def test_it():\n    double(1)\n    assert True\n    assert 1 == 1", "asserts nothing"),
        ("def test_it():\n    assert double(1) or True", "asserts nothing"),
        ("def test_it():\n    for n in range(double(0)):\n        assert n", "asserts nothing"),
        ("@pytest.mark.skip\ndef test_it():\n    assert double(1)", "No passing test calls double"),
        ("@pytest.mark.xfail\ndef test_it():\n    assert double(1)", "expected to fail"),
        ("def check_it():\n    assert double(1)", "No test was found"),
        (
            "def test_it():\n    assert double(1)\n    os._exit(0)",
            "ended, or ran out of time, while running test_it",
        ),
        ("os._exit(0)", "while loading this"),
        ("def test_it():\n    pytest.exit('done', 0)", "while running test_it"),
        ("def test_it():\n    while double(1): pass", "time limit of 2 s"),
    ],
)
async def test_a_test_that_proves_nothing_does_not_pass(check, tests, finding):
    findings, passed = await check({**DOUBLE, "tests/test_double.py": IMPORTS + tests}, timeout=2)
    assert any(finding in found and "advice" not in found for found in findings), findings
    assert passed == 0


async def test_a_mock_of_the_tool_is_no_test_of_it(check):
    tests = "def test_it(monkeypatch):\n    def double(n): return 4\n    assert double(2) == 4"
    findings, _ = await check({**DOUBLE, "tests/test_double.py": tests})
    assert_findings(findings, "tools/double.py:1: No passing test calls double()")


async def test_a_tool_that_exits_as_it_loads_is_found(check):
    findings, _ = await check({"tools/a.py": 'import os\nos._exit(0)\ndef a():\n    "A."\n    return 1'})
    assert findings[0].startswith("tools/a.py:1: The process ended")


async def test_for_a_folder_written_by_hand_a_missing_test_is_advice(check):
    findings, _ = await check(DOUBLE, by_hand=True)
    assert_findings(findings, "tools/double.py:1: advice: No passing test")


async def test_an_agent_inherits_its_parents_tools_and_tests(check, tmp_path, backend):
    parent = write(tmp_path / "parent", {**TESTED, "tests/test_more.py": "def test_it():\n    assert not id"})
    assert await check({"tests/test_more.py": TESTED["tests/test_double.py"]}, parents=[parent]) == ([], 2)
    assert list(parent.rglob("__pycache__")) == []


async def test_tests_get_none_of_the_agents_grants(check, project, home, backend, monkeypatch):
    monkeypatch.setenv("GRANTED_TOKEN", "granted-value")
    login = write(home / "login", {"token": "granted-value"})
    generous = Sandbox(project, writable=True, network=True, env=("GRANTED_TOKEN",), read=(login,))
    with socket.create_server(("127.0.0.1", 0)) as server:
        tests = f"""
            import os, pytest, socket
            def test_confined():
                assert "GRANTED_TOKEN" not in os.environ and os.listdir() == []
                for attempt in (
                    lambda: open("{login}/token"),
                    lambda: open("{project}/new.txt", "w"),
                    lambda: socket.create_connection({server.getsockname()}, 5),
                ):
                    with pytest.raises(OSError):
                        attempt()
        """
        assert await check({"tests/test_confined.py": tests}, sandbox=generous) == ([], 1)


async def test_without_a_sandbox_nothing_runs_unless_the_user_says_so(check, project, monkeypatch):
    monkeypatch.setattr(Sandbox, "backend", None)
    assert await check_code([project], [], Sandbox(project)) == CodeReport()
    (finding,), passed = await check(TESTED)
    assert "--no-sandbox" in finding and passed == 0
    assert await check(TESTED, sandbox=Sandbox(project, disabled=True)) == ([], 1)


async def test_a_package_that_only_smithy_has_is_a_finding(check, project):
    write(project, {"shop.py": "", "src/stock/__init__.py": ""})
    tool = '''
        import json, shop, stock
        from tools import _shared

        def double(n: int):
            """Double."""
            from pydantic.fields import Field
            return n * 2
    '''
    findings, _ = await check({**TESTED, "tools/double.py": tool, "tools/_shared.py": "import pluggy"})
    assert_findings(
        findings,
        "tools/_shared.py:1: 'pluggy' is only in Smithy's own environment",
        "tools/double.py:6: 'pydantic' is only in Smithy's own environment",
    )
