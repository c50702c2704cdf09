"""What the process that `forked.py` copies has imported: pytest, the SDK and every command."""

import gc
from importlib import import_module

from forge_agent.cli.specs.table import COMMANDS

LIBRARIES = ("pytest", "anthropic", "genai_prices", "jsonschema", "yaml", "tests.support.forked")

for module in (*LIBRARIES, "forge_agent.cli.main", "forge_agent.gateway.gateway"):
    import_module(module)
for command in COMMANDS:
    import_module(command.module.partition(":")[0])
gc.freeze()
