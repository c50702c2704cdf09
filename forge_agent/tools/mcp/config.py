"""One entry of `mcpServers`, as in `.mcp.json`."""

import hashlib
import os
import re
import shlex
from collections.abc import Callable
from functools import partial
from typing import Literal, Self

from pydantic import Field, model_validator

from forge_agent.core.documents import Strict
from forge_agent.core.errors import SmithyError
from forge_agent.gateway.providers import model_key_variables

VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)(?::-([^}]*))?\}")
_KEYS_OF = {"command": ("args", "env"), "url": ("headers",)}
_NOT_SECRET = ("HOME", "PATH", "PWD", "TMPDIR", "USER")  # masking these would garble every path


class McpServer(Strict):
    """A program to start (`command`) or an address to connect to (`url`)."""

    type: Literal["stdio", "http", "sse"] | None = None
    command: str | None = Field(None, min_length=1)
    args: tuple[str, ...] = ()
    env: dict[str, str] = Field(default_factory=dict)
    url: str | None = Field(None, min_length=1)
    headers: dict[str, str] = Field(default_factory=dict)
    tools: tuple[str, ...] | None = None  # the only ones that the agent gets, by the server's names for them
    timeout: int | None = Field(None, ge=1000)  # milliseconds, for starting and for each call
    # Folders that it is told to work in. None by default, as some servers let roots replace their own limits.
    roots: tuple[str, ...] = Field((), exclude_if=lambda roots: not roots)  # stored approvals lack the key

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either `command`, to start a server, or `url`, to connect to one")
        mine, other = ("command", "url") if self.command else ("url", "command")
        if (self.transport == "stdio") != (mine == "command"):
            raise ValueError(f"type '{self.type}' needs `{other}`, not `{mine}`")
        if misplaced := [key for key in _KEYS_OF[other] if getattr(self, key)]:
            raise ValueError(f"`{misplaced[0]}` goes with `{other}`, not with `{mine}`")
        if self.url and not self.url.lower().startswith(("http://", "https://", "${")):
            raise ValueError("`url` must start with https:// or http://")
        return self

    @property
    def transport(self) -> str:
        return self.type or ("stdio" if self.command else "http")

    @property
    def command_line(self) -> str:
        return shlex.join([self.command or "", *self.args])

    @property
    def variables(self) -> tuple[str, ...]:
        """List the environment variables that it reads."""
        texts = (self.command or self.url or "", *self.args, *self.env.values(), *self.headers.values())
        return tuple(dict.fromkeys(found[1] for text in texts for found in VARIABLE.finditer(text)))

    def describe(self) -> str:
        """Say in a line what approving it allows. Variables appear by name only."""
        if self.command:
            settings = [f"{name}={shlex.quote(value)}" for name, value in self.env.items()]
            line = " ".join([*settings, self.command_line])
            action = f"runs `{line}` outside the sandbox"
        else:
            action = f"connects to {self.url}"
        given = f", and gives it the value of {', '.join(self.variables)}" if self.variables else ""
        offered = f", and offers it the folders {', '.join(self.roots)}" if self.roots else ""
        return (action + given + offered).replace("\n", "\\n")

    def expanded(self, keep_secret: Callable[[str], None]) -> Self:
        fill = partial(expand, keep_secret=keep_secret)
        return self.model_copy(
            update={
                "command": self.command and fill(self.command),
                "args": tuple(map(fill, self.args)),
                "env": {name: fill(text) for name, text in self.env.items()},
                "url": self.url and fill(self.url),
                "headers": {name: fill(text).strip() for name, text in self.headers.items()},
            }
        )


def expand(text: str, keep_secret: Callable[[str], None]) -> str:
    """Fill in each `${NAME}` and `${NAME:-default}`. `keep_secret` is given each value read."""

    def value(found: re.Match[str]) -> str:
        name, default = found.groups()
        if name in model_key_variables():
            raise SmithyError(f"{name} goes only to its provider. Give the server a variable of its own.")
        if chosen := os.environ.get(name):
            if name not in _NOT_SECRET:
                keep_secret(chosen)
            return chosen
        if default is None:
            raise SmithyError(f"{name} is not set. Set it, or give a default: ${{{name}:-default}}.")
        return default

    return VARIABLE.sub(value, text)


def tool_prefix(server: str) -> str:
    """Return the start of a server's tool names, which is also the rule that covers them all."""
    # No double underscore inside, or one server's rule would cover another's tools.
    plain = re.sub(r"[^A-Za-z0-9-]+", "_", server).strip("_")
    return f"mcp__{plain if 0 < len(plain) <= 40 else tagged(plain, server, 40)}"


def tagged(name: str, origin: str, limit: int) -> str:
    """Cut `name` to fit in `limit` characters together with a hash of `origin`."""
    return f"{name[: limit - 9]}-{hashlib.sha256(ascii(origin).encode()).hexdigest()[:8]}"
