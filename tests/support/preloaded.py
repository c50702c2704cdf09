"""Does once, in the process that `warm.py` forks, the slow work that each command and worker would repeat."""

import gc
from importlib import import_module

from forge_agent.cli.specs.table import COMMANDS
from forge_agent.core.tls import tls_context

# What the commands import only when they need it.
MODULES = """
    anthropic anyio._backends._asyncio genai_prices.data h11 httpcore2 jsonschema psycopg pyflakes.checker
    pytest regex rich.live rich.markdown sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite dbos
    tree_sitter_bash wcmatch.glob yaml prompt_toolkit
    forge_agent.cli.main forge_agent.gateway.gateway forge_agent.serving.app forge_agent.agents.mcp_server
    forge_agent.serving.triggers.polling
"""


def build_validators(model):
    for child in model.__subclasses__():
        if child.__module__.startswith("forge_agent."):
            child.model_rebuild()
            build_validators(child)


gc.disable()
for module in (*MODULES.split(), *(command.module.partition(":")[0] for command in COMMANDS)):
    import_module(module)
build_validators(import_module("pydantic").BaseModel)
tls_context(trust_env=False)
gc.freeze()
gc.enable()
