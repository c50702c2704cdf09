"""Python packages that add to every run, through the entry point group `smithy.extensions`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from forge_agent.core.errors import SmithyError, suggestion

if TYPE_CHECKING:
    from forge_agent.core.events import Listener
    from forge_agent.core.tool import Tool


@dataclass(frozen=True)
class Extension:
    """What an entry point names. It runs in Smithy's process, so only the user's config can turn it on."""

    tools: "tuple[Tool, ...]" = ()
    wrap: "Callable[[Tool], Tool]" = lambda tool: tool  # applied to each of an agent's tools
    listen: "Listener" = lambda event: None


def load_extensions(names: Sequence[str]) -> tuple[Extension, ...]:
    return tuple(map(_load, names))


def _load(name: str) -> Extension:
    from importlib.metadata import entry_points

    installed = entry_points(group="smithy.extensions")
    if name not in installed.names:
        raise SmithyError(
            f"The extension '{name}' is not installed. {suggestion(name, sorted(installed.names))}"
        )
    try:
        extension = installed[name].load()
    except Exception as error:
        raise SmithyError(f"The extension '{name}' failed to load: {error!r}") from error
    if not isinstance(extension, Extension):
        raise SmithyError(f"The entry point '{name}' must name a forge_agent.Extension.")
    return extension
