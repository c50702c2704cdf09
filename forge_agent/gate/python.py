"""Getting the approvals, the sandbox and the packages with which an agent's code is checked."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.grants import ask_for_grants, grant_flags, pending_grants
from forge_agent.agents.host import Host
from forge_agent.agents.libraries import libraries_of
from forge_agent.agents.sandboxes import closed_sandbox
from forge_agent.core.approval import Question
from forge_agent.core.errors import ToolError
from forge_agent.core.findings import Finding
from forge_agent.gate.code import CodeReport, check_code
from forge_agent.gate.source import python_files
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.process.programs import project_python
from forge_agent.tools.python.dependencies import install
from forge_agent.tools.python.scripts import without_grants


async def check_python(
    member: AgentFolder, agent: AgentFolder, host: Host, written: Collection[Path]
) -> CodeReport:
    """Check the code and packages of `member`, which is `agent` or one of its subagents."""
    flags = [f"dependency:{requirement}" for requirement in member.dependencies]
    pending = [grant for grant in pending_grants(agent, host) if grant.flag in flags]
    if not await ask_for_grants(agent, host, pending):
        message = (
            f"Its code cannot be checked until the user approves its packages with {grant_flags(pending)}."
        )
        place = member.path / "tools" if python_files(member.roots) else member.settings_file
        return CodeReport((Finding(place, 1, f"{message} Or use the standard library."),))
    unreadable = Permissions(host.project, user=host.rules).read_rules()  # a test's output is shown
    sandbox = replace(closed_sandbox(agent, host), read_rules=unreadable)
    if sandbox.needs_approval and host.approver:
        question = Question(
            "tests", f"the code of {member.name}", "This machine has no sandbox to run it in.", ""
        )
        sandbox = replace(sandbox, disabled=(await host.approver(question)).choice != "no")
    libraries = libraries_of(member, host)
    if not python_files(member.roots) and not sandbox.needs_approval:  # only `python` uses them
        try:
            await install(libraries, without_grants(sandbox), project_python(host.project))
        except ToolError as error:
            return CodeReport((member.finding(str(error), "libraries"),))
    return await check_code(member.roots, member.tools, sandbox, libraries=libraries, written=written)
