"""The builder's tools. They run in this process, and can write only to the draft."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from forge_agent.agents.delegation import forward
from forge_agent.agents.folder.load import read_agent
from forge_agent.agents.grants import ask_for_grants, grant_flags, list_grants, pending_grants
from forge_agent.agents.hooks.scripts import anchored_servers
from forge_agent.agents.host import Host
from forge_agent.backbone.knowledge import KnowledgePack
from forge_agent.builder.agent.briefing import file_text
from forge_agent.builder.agent.spec_schema import CHECKED, declared
from forge_agent.builder.inspect.live import Approvals
from forge_agent.builder.inspect.target import inspect_target
from forge_agent.builder.job import Build
from forge_agent.builder.options import Query
from forge_agent.builder.trials.trial import call_draft_tool, try_draft
from forge_agent.cases.run import describe_run
from forge_agent.core.errors import ToolError, suggestion
from forge_agent.core.events import Event, FileChanged
from forge_agent.core.redaction import redact
from forge_agent.core.resources import prompt
from forge_agent.core.schema import ANY_OBJECT, TASK_SCHEMA, TEXT, TEXTS, object_schema, schema_faults
from forge_agent.core.text import clip, count
from forge_agent.core.tool import Call, Tool, ToolBox
from forge_agent.core.turns import Json
from forge_agent.gate.gate import Verdict
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox

MAX_FINDINGS_CHARS = 12_000


Ask = Callable[[Sequence[Query]], Awaitable[str]]  # returns the answers, as text for the model


_QUERY = object_schema({"question": TEXT}, {"options": TEXTS, "default": TEXT})
_QUERIES = object_schema({"questions": {"type": "array", "items": _QUERY, "minItems": 1, "maxItems": 3}})


def builder_tools(build: Build, guides: KnowledgePack, ask: Ask | None) -> ToolBox:
    tools = _Tools(build, guides, ask, Approvals(build.host, lambda: _approved_flags(build)))

    def tool(run: Callable[[Call], Awaitable[str]], schema: Json, *, sequential: bool = True) -> Tool:
        return Tool(run.__name__, prompt(f"building/{run.__name__}"), schema, run, sequential=sequential)

    return ToolBox(
        (
            tool(tools.read_guide, object_schema({"id": TEXT}), sequential=False),
            tool(tools.inspect, object_schema({"target": TEXT}), sequential=False),
            replace(tool(tools.define_agent, declared()), checked_against=CHECKED, admit=_admit_subagents),
            tool(tools.validate_blueprint, object_schema({})),
            tool(tools.call_tool, object_schema({"name": TEXT}, {"arguments": ANY_OBJECT})),
            tool(tools.try_agent, TASK_SCHEMA),
            *([tool(tools.read_draft, object_schema({"path": TEXT}))] if build.options.revise else []),
            *([tool(tools.ask_user, _QUERIES)] if ask else []),
        )
    )


def list_findings(verdict: Verdict) -> str:
    return clip(redact("\n".join(f"- {finding}" for finding in verdict.findings)), MAX_FINDINGS_CHARS)


def _approved_flags(build: Build) -> list[str]:
    """List the draft's grants that the user has approved."""
    if not build.draft.exists:
        return []
    agent = read_agent(build.folder)[0]
    pending = pending_grants(agent, build.host)
    return [grant.flag for grant in list_grants(agent, build.host) if grant not in pending]


async def _admit_subagents(spec: Json) -> Json:
    for subagent in spec.get("subagents", ()):
        if faults := schema_faults(CHECKED, subagent):
            raise ToolError(f"Bad arguments for the subagent {subagent['name']}: {'; '.join(faults)}")
        await _admit_subagents(subagent)
    return spec


def _passed(verdict: Verdict, host: Host) -> str:
    """Tell the builder what was merged, since the user's flags may have overruled its definition."""
    agent, settings = verdict.agent, verdict.agent.settings
    return prompt(
        "building/passed",
        tests=f", and {count(verdict.tests_passed, 'test')} passed" if verdict.tests_passed else "",
        asks=", ".join(settings.permissions.ask) or "nothing extra",
        agent=f"{agent.name}: model {settings.model}, collection {settings.tool_collection}",
        tools=", ".join(agent.tool_names) or "none",
        grants=", ".join(grant.flag for grant in list_grants(agent, host)) or "none",
    )


@dataclass(frozen=True)
class _Tools:
    build: Build
    guides: KnowledgePack
    ask: Ask | None
    approvals: Approvals

    async def read_guide(self, call: Call) -> str:
        wanted = call.arguments["id"]
        if guide := self.guides.guide(wanted):
            return guide.body
        known = (guide.id for guide in self.guides.guides)
        raise ToolError(f"There is no guide '{wanted}'. {suggestion(wanted, known)}")

    async def inspect(self, call: Call) -> str:
        target, host = call.arguments["target"], self.build.host
        if target.startswith("mcp:"):
            return await self._inspect_server(target.removeprefix("mcp:"))
        if self.build.draft.is_hidden(target):
            raise ToolError("That folder is not yours to see.")
        rules = host.project_config.permissions
        permissions = Permissions(host.project, agent=rules, user=host.rules, approver=host.approver)
        sandbox = Sandbox(host.project, disabled=host.no_sandbox, read_rules=permissions.read_rules())
        return await inspect_target(target, sandbox, permissions, self.approvals.require)

    async def define_agent(self, call: Call) -> str:
        self.build.define(call.arguments)
        return await self.validate_blueprint(call)

    async def validate_blueprint(self, call: Call) -> str:
        if not self.build.draft.exists:
            raise ToolError("\n".join(self.build.refused) or "There is no draft yet. Call define_agent.")
        verdict = await self.build.check()
        if not verdict.ok:
            raise ToolError(prompt("building/failed", findings=list_findings(verdict)))
        return f"{_passed(verdict, self.build.host)}\n{list_findings(verdict)}".strip()

    async def call_tool(self, call: Call) -> str:
        inner = replace(call, arguments=call.arguments.get("arguments", {}))
        return await call_draft_tool(self.build, call.arguments["name"], inner)

    async def try_agent(self, call: Call) -> str:
        def pass_on(event: Event) -> None:
            if not isinstance(event, FileChanged):  # there is nothing to rewind in a copy
                forward("draft", call.report, event)

        return describe_run(await try_draft(self.build, call.arguments["task"], pass_on, call.funds()))

    async def read_draft(self, call: Call) -> str:
        draft, path = self.build.draft, call.arguments["path"]
        files = {name: data for name, data in draft.files().items() if not draft.is_hidden(name)}
        if path not in files:
            raise ToolError(f"The agent has no file '{path}'. {clip(suggestion(path, files), 2000)}")
        return clip(file_text(files[path]), 90_000)

    async def ask_user(self, call: Call) -> str:
        assert self.ask is not None
        return await self.ask([Query(**query) for query in call.arguments["questions"]])

    async def _inspect_server(self, name: str) -> str:
        """Describe an MCP server. It must be in the draft, and the user must approve starting it."""
        from forge_agent.tools.mcp.client import describe_server

        agent, host = read_agent(self.build.folder)[0], self.build.host
        if name not in agent.settings.mcp_servers:
            raise ToolError(
                f"The draft has no server '{name}'. Put it in mcpServers with define_agent first."
            )
        pending = [grant for grant in pending_grants(agent, host) if grant.flag == f"mcp:{name}"]
        if not await ask_for_grants(agent, host, pending):
            raise ToolError(f"It was not started: the user has not approved it ({grant_flags(pending)}).")
        return await describe_server(name, anchored_servers(agent)[name], host.cwd)
