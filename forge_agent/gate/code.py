"""The gate's checks on an agent's Python: it parses, it imports, and a passing test calls each tool."""

import json
import re
import sys
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from forge_agent.core.errors import SmithyError, suggestion
from forge_agent.core.findings import Finding, Invalid, line_of
from forge_agent.core.redaction import redact
from forge_agent.core.text import clip, read_text
from forge_agent.core.turns import Json
from forge_agent.gate.source import PythonFile, python_files, source_findings, summary
from forge_agent.safety.process.programs import project_python
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.libraries import Libraries
from forge_agent.tools.python.scripts import prepare_script, without_grants
from forge_agent.tools.python.signature import ToolFile

TEST_SECONDS = 20  # for one test or import
TOTAL_SECONDS = 180

_PROBE = Path(__file__).with_name("_probe.py")
_PYTEST_MODULES = ("pytest", "_pytest", "py", "pluggy", "iniconfig", "packaging", "pygments")
_PYTEST_ENVIRONMENT = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": ""}
_DECLARE = 'declare the package at the top of the tool: `# /// script`, `# dependencies = ["NAME"]`, `# ///`.'
_WORDING = {
    "no_module": "{text}. Fix the name, use the standard library or what the project has, or " + _DECLARE,
    "smithys_package": "'{text}' is only in Smithy's own environment, so this would break elsewhere. "
    "Use the standard library, give the project a virtualenv that has it, or " + _DECLARE,
    "no_name": "{text}. {suggestion}",
    "no_load": "Fails when imported: {text}\nDo work, and read variables and files, inside a function.",
    "no_pytest": "Smithy's pytest does not run on the project's Python ({text}). Install pytest there.",
    "stopped": "The process ended, or ran out of time, while {text}. Remove what exits, crashes or hangs.",
    "broke": "The checks could not run: {text}",
    "failed": "{test} failed: {text}\nFix the tool or the test.",
    "empty": "{test} asserts nothing that could fail. Call the tool and assert on its result.",
    "xfailed": "{test} is expected to fail, so it proves nothing. Make it pass, and drop the xfail.",
    "skipped": "{test} was skipped, so it proves nothing. Fake what it lacks.",
    "no_tests": "No test was found. Put `def test_...():` functions in tests/test_*.py.",
}
_WEAK = ("empty", "xfailed", "no_tests")  # advice, unless the builder wrote the file


@dataclass(frozen=True)
class CodeReport:
    findings: tuple[Finding, ...] = ()
    tests_passed: int = 0
    lacks_sandbox: bool = False


async def check_code(
    roots: Sequence[Path],
    files: Sequence[ToolFile],
    sandbox: Sandbox,
    *,
    libraries: Libraries | None = None,
    written: Collection[Path] = (),
    timeout: float = TEST_SECONDS,
) -> CodeReport:
    """Check an agent's Python, and report every finding. `roots` are its folder, then those it extends.

    In the files that the builder has `written`, a missing or empty test is a fault; elsewhere it is advice.
    """
    paths = python_files(roots)
    if not paths:
        return CodeReport()
    sources: list[PythonFile] = []
    findings: list[Finding] = []
    for name, path in paths.items():
        try:
            sources.append(PythonFile.read(name, path))
            findings += source_findings(sources[-1])
        except Invalid as error:
            findings += error.findings
    if sandbox.needs_approval:
        message = "There is no sandbox here, so no code was run. If you trust it, pass --no-sandbox."
        return CodeReport((*findings, Finding(next(iter(paths.values())), 1, message)), lacks_sandbox=True)
    try:
        events = await _probe(roots, paths, sources, sandbox, libraries, timeout)
    except SmithyError as error:
        declaring = next((source for source in sources if "# /// script" in source.text), None)
        place = (declaring.path, line_of(declaring.text, "# /// script")) if declaring else (roots[0], 1)
        return CodeReport((*findings, Finding(*place, str(error))))

    # One fault is often seen several ways; its first report is the most exact.
    reported = {replace(finding, message="") for finding in findings}
    for event in (event for event in events if event["event"] in _WORDING):
        finding = _finding(event, paths.get(Path(event["file"]), roots[0] / "tests"), written)
        if (place_only := replace(finding, message="")) not in reported:
            reported.add(place_only)
            findings.append(finding)
    passed = [event for event in events if event["event"] == "passed"]
    if not any(event["event"] in ("no_pytest", "broke") for event in events):
        findings += _untested(files, sources, passed, findings, written)
    return CodeReport(tuple(sorted(findings, key=lambda found: (found.path, found.line))), len(passed))


async def _probe(
    roots: Sequence[Path],
    names: Iterable[Path],
    sources: list[PythonFile],
    sandbox: Sandbox,
    libraries: Libraries | None,
    timeout: float,
) -> list[Json]:
    """Load the tools and run the tests in one sandboxed process, and return the events that it logged."""
    unparsed: Json = {"entry": None, "imports": [], "packages": [], "assertions": []}
    files = dict.fromkeys(map(str, names), unparsed) | {
        str(source.name): summary(source) for source in sources
    }
    has_tests = any(name.startswith("tests/") for name in files)
    borrowed = _pytest_modules() if has_tests else {}
    script = await prepare_script(_PROBE, without_grants(sandbox), roots, libraries)
    with TemporaryDirectory(prefix="smithy-gate-", ignore_cleanup_errors=True) as folder:
        scratch = Path(folder).resolve()
        (scratch / "work").mkdir()
        folders = {name: str(path.parent) for name, path in borrowed.items()}
        job = {"scratch": str(scratch), "files": files, "pytest_modules": folders, "seconds": timeout}
        job["on_smithys_python"] = project_python(sandbox.project) == Path(sys.executable)
        visible = (*script.sandbox.read, *{path.parent for path in borrowed.values()})
        done = await replace(script.sandbox, read=visible, write=(scratch,)).run(
            script.argv,
            cwd=scratch / "work",
            env=_PYTEST_ENVIRONMENT,
            stdin=json.dumps(job),
            timeout=TOTAL_SECONDS,
        )
        events = [event for log in ("loading", "testing") for event in _read_log(scratch, log)]
    for event in events:
        if event["event"] == "broke":
            event["text"] = done.stderr.replace(f"{scratch}/agent/", "")[-800:].strip()
    if has_tests and not any(event["event"] in (*_WORDING, "passed") for event in events):
        events.append({"event": "no_tests", "file": "tests", "line": 1})
    return events


def _pytest_modules() -> dict[str, Path]:
    specs = {name: spec for name in _PYTEST_MODULES if (spec := find_spec(name))}
    if not Path(specs["pytest"].cached or "").is_file():
        import_module("pytest")  # caches its bytecode, which the sandbox cannot do, so that it starts faster
    return {
        name: Path(next(iter(s.submodule_search_locations or [str(s.origin)]))) for name, s in specs.items()
    }


def _read_log(scratch: Path, name: str) -> list[Json]:
    path, events = scratch / f"{name}.jsonl", []
    if path.is_file() and not path.is_symlink():
        with suppress(ValueError):  # a line cut short is where the process ended
            for line in read_text(path, limit=50_000_000).replace(str(scratch), "<temp>").splitlines():
                events.append(json.loads(line))
    if events and events[-1]["event"] == "finished":
        return events
    started = [event for event in events if event["event"] == "started"]
    ending = started[-1] | {"event": "stopped"} if started else {"event": "broke", "file": "tests", "line": 1}
    return [*events, ending]


def _finding(event: Json, path: Path, written: Collection[Path]) -> Finding:
    kind, details = event["event"], event | {"text": clip(redact(event.get("text", "")), 1_200)}
    if kind == "no_name":
        missing = re.findall(r"'(.*?)'", event["text"]) or [""]
        details["suggestion"] = clip(suggestion(missing[0], event["names"]), 400)
    advice = kind == "skipped" or (kind in _WEAK and path not in written)
    return Finding(path, event["line"], _WORDING[kind].format_map(details), advice)


def _untested(
    files: Sequence[ToolFile],
    sources: list[PythonFile],
    passed: list[Json],
    findings: list[Finding],
    written: Collection[Path],
) -> list[Finding]:
    # A tool whose test already has a finding does not need a second finding.
    faulty = {finding.path for finding in findings if not finding.advice}
    mentioned = "\n".join(s.text for s in sources if s.folder == "tests" and s.path in faulty)
    covered = {name for test in passed for name in test["called"]} | set(re.findall(r"\w+", mentioned))
    return [
        Finding(
            file.path,
            file.line,
            f"No passing test calls {file.name}() and asserts something. In tests/test_{file.name}.py, "
            f"`from tools.{file.name} import {file.name}`, call it, and assert on the result. "
            "Fake what it uses, never the tool itself.",
            advice=file.path not in written,
        )
        for file in files
        if file.name not in covered
    ]
