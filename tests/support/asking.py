"""A user who answers questions, and an agent's built-in tools, called as the runtime calls them."""

from forge_agent.core.approval import Answer
from forge_agent.core.builtins import COLLECTIONS
from forge_agent.core.config import Rules
from forge_agent.core.tool import Call, admit
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.workspace import Workspace


class User:
    def __init__(self, choice, reason=""):
        self.answer, self.questions = Answer(choice, reason), []

    async def __call__(self, question):
        self.questions.append(question)
        return self.answer


class Tools:
    """`await tools.read(path="a.txt")`. The keywords are the agent's rules."""

    def __init__(self, project, approver=None, workspace=None, search=None, **rules):
        permissions = Permissions(project, agent=Rules(**rules), approver=approver)
        parts = {"cwd": project, "sandbox": Sandbox(project, writable=True), "permissions": permissions}
        self.box = builtin_tools(COLLECTIONS["all"], Workspace(**parts | (workspace or {}), search=search))
        self.events, self.pictures = [], []

    def tool(self, name):
        return next(tool for tool in self.box if tool.name == name)

    def __getattr__(self, name):
        async def use(**arguments):
            tool = self.tool(name)
            return await tool.run(
                Call(await admit(tool, arguments), self.events.append, show=self.pictures.append)
            )

        return use
