"""Installing an agent's libraries ahead of its first run. An exported Dockerfile runs this module."""

import asyncio
import sys
from pathlib import Path

from forge_agent.agents.folder.load import load_agent
from forge_agent.agents.host import Host
from forge_agent.agents.libraries import libraries_of
from forge_agent.agents.sandboxes import closed_sandbox
from forge_agent.core.errors import SmithyError
from forge_agent.tools.python.dependencies import install


async def main(path: str) -> None:
    host = Host.at(no_sandbox=True)  # an image builder may have no sandbox, and none of the agent's code runs
    for agent in load_agent(path).walk():
        if agent.dependencies:
            await install(libraries_of(agent, host), closed_sandbox(agent, host), Path(sys.executable))


if __name__ == "__main__":
    try:
        asyncio.run(main(sys.argv[1]))
    except SmithyError as error:
        sys.exit(str(error))
