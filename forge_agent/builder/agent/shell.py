"""The builder's `bash`: any command, unasked, in a sandbox where the project is read-only."""

from pydantic import ValidationError

from forge_agent.agents.access import access_for
from forge_agent.agents.folder.load import AgentFolder
from forge_agent.agents.folder.settings import SandboxSettings
from forge_agent.agents.grants import list_grants
from forge_agent.agents.host import Host
from forge_agent.core.approval import Question
from forge_agent.core.errors import Denied, ToolError
from forge_agent.core.resources import prompt
from forge_agent.core.schema import TEXT, TEXTS, object_schema
from forge_agent.core.tool import Call, Tool
from forge_agent.core.turns import Json
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace

_GRANTS = object_schema({}, {"network": TEXTS, "env": TEXTS, "read": TEXTS})


def shell_tool(builder: AgentFolder, host: Host, *, interviewing: bool) -> Tool:
    """Make the tool. In an interview it also takes `grants`, which the user may approve for one command."""

    def with_grants(arguments: Json) -> AgentFolder:
        try:
            return builder.with_settings(sandbox=SandboxSettings.model_validate(arguments.get("grants", {})))
        except ValidationError as error:
            raise ToolError(f"Bad grants: {error.errors()[0]['msg']}") from None

    async def admit(arguments: Json) -> Json:
        command, agent = arguments["command"], with_grants(arguments)
        await _bash(access_for(builder, host).workspace).admit({"command": command})
        had = {grant.flag for grant in list_grants(builder, host)}
        if wishes := [grant.words for grant in list_grants(agent, host) if grant.flag not in had]:
            question = Question("bash", command, f"This one command would {'; '.join(wishes)}.", "")
            if not host.approver or (await host.approver(question)).choice == "no":
                raise Denied("The user did not let this command use those grants.")
        return arguments

    async def run(call: Call) -> str:
        workspace = access_for(with_grants(call.arguments), host).workspace
        try:
            return workspace.secrets.mask(await _bash(workspace).run(call))
        except ToolError as error:
            raise ToolError(workspace.secrets.mask(str(error))) from None

    description, optional = prompt("building/bash"), {}
    if interviewing and host.approver:
        description, optional = f"{description} {prompt('building/bash-grants')}", {"grants": _GRANTS}
    schema = object_schema({"command": TEXT}, optional)
    return access_for(builder, host).hooks.around(Tool("bash", description, schema, run, admit))


def _bash(workspace: Workspace) -> Tool:
    return builtin_tools(["bash"], workspace).tools[0]
