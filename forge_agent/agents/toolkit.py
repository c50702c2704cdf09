"""An agent's tools from every source, each wrapped in the same policies."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from forge_agent.agents.access import Access
from forge_agent.agents.extensions import load_extensions
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.hooks.overrides import override
from forge_agent.agents.hooks.scripts import anchored_servers
from forge_agent.agents.host import Host
from forge_agent.agents.skill_tool import load_skill_tool, python_skills, user_skill_paths
from forge_agent.agents.tool_names import check_mcp_limits
from forge_agent.core.builtins import of_kind
from forge_agent.core.errors import SmithyError
from forge_agent.core.events import Notice
from forge_agent.core.redaction import Secrets
from forge_agent.core.text import repeated
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.gateway.model import as_model
from forge_agent.gateway.search import search_web
from forge_agent.tools.python.runner import own_tools
from forge_agent.tools.registry import builtin_tools


async def gather_tools(folder: AgentFolder, host: Host, access: Access, extra: ToolBox) -> ToolBox:
    """Collect all of an agent's tools, and wrap each in its overrides, limits, hooks and masking.

    `extra` are tools that run in this process. They are put under the permission rules here.
    """
    workspace, extensions = access.workspace, load_extensions(host.config.extensions)
    model = host.model or folder.settings.model
    search = partial(search_web, as_model(host.invoke), model) if host.invoke else None
    extra += ToolBox(tuple(tool for extension in extensions for tool in extension.tools))
    if folder.skills:
        extra += ToolBox((load_skill_tool(folder.skills, host.cwd),))

    def make_builtin(names: list[str]) -> ToolBox:
        place = access.workspace_for(names[0])
        if of_kind("shell", "code").intersection(names):
            shown = (*place.sandbox.read, *user_skill_paths(folder.skills))
            sandbox = replace(place.sandbox, read=shown)
            place = replace(place, sandbox=sandbox, python_skills=python_skills(folder.skills))
        return builtin_tools(names, replace(place, search=search))

    def process_key(name: str) -> Hashable:
        """Own tools share a process only if they are given the same grants and variables."""
        return access.limits.grantee(name), access.hooks.suppliers(name)

    def make_own(names: list[str]) -> ToolBox:
        files = [tool for tool in folder.tools if tool.name in names]
        isolated = access.limits.grantee(names[0]) is not None
        return own_tools(files, folder.roots, access.workspace_for(names[0]), isolated=isolated)

    box = (
        _in_groups(access.builtin_tools, access.limits.grantee, make_builtin)
        + _in_groups([tool.name for tool in folder.tools], process_key, make_own)
        + extra.map(workspace.under_rules)
    )
    if names := repeated(box.names):
        raise SmithyError(f"{folder.name} has two tools called {names[0]}. Rename one.")
    box += await _mcp_tools(folder, host, access)

    try:
        check_mcp_limits(folder, host, box)
    except SmithyError:
        await box.aclose()
        raise

    def wrap(tool: Tool) -> Tool:
        if program := folder.settings.tool_overrides.get(tool.name):
            tool = override(tool, program, folder.roots, access.workspace_for(tool.name))
        for extension in extensions:
            tool = extension.wrap(tool)
        return _masked(workspace.secrets, access.hooks.around(access.calls.around(tool)))

    box = box.map(wrap)
    for wrapper in host.wrap_tools:
        box = wrapper(folder, box)
    return box


def _in_groups(
    names: Sequence[str], key: Callable[[str], Hashable], make: Callable[[list[str]], ToolBox]
) -> ToolBox:
    """Make together the tools that have the same `key`, and return them all in the order of `names`."""
    groups: dict[Hashable, list[str]] = {}
    for name in names:
        groups.setdefault(key(name), []).append(name)
    box = sum(map(make, groups.values()), ToolBox())
    return replace(box, tools=tuple(sorted(box, key=lambda tool: names.index(tool.name))))


async def _mcp_tools(folder: AgentFolder, host: Host, access: Access) -> ToolBox:
    if not folder.settings.mcp_servers:
        return ToolBox()
    from forge_agent.tools.mcp.client import mcp_tools

    return await mcp_tools(anchored_servers(folder), access.workspace, host.notify, host.user)


def _masked(secrets: Secrets, tool: Tool) -> Tool:
    """Keep the values of granted variables out of a tool's results and errors."""

    async def run(call: Call) -> str:
        try:
            result = await tool.run(call)
        except SmithyError as error:
            error.args = (secrets.mask(str(error)),)
            raise
        if (masked := secrets.mask(result)) != result:
            call.report(Notice(f"A granted variable's value is masked in the result of {tool.name}."))
        return masked

    return replace(tool, run=run)
