"""An agent's choice of model, which may be a harness: a CLI that runs the agent on its own login."""

from forge_agent.core.config import Config
from forge_agent.gateway.catalog import has_credentials, resolve

HARNESSES = ("claude-code", "codex")


def check_model(model: str, config: Config) -> None:
    if model not in HARNESSES:
        resolve(model, config)


def is_set_up(model: str, config: Config) -> bool:
    return model in HARNESSES or has_credentials(model, config)
