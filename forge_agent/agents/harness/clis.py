"""How to start each coding CLI with its own tools and config turned off, and how to read its output."""

import json
from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path

from forge_agent.agents.mcp_server import McpEndpoint
from forge_agent.agents.models import HARNESSES
from forge_agent.core.config import Config
from forge_agent.core.errors import ModelError
from forge_agent.core.events import Event, Notice, TextStreamed
from forge_agent.core.turns import Json
from forge_agent.core.usage import Usage
from forge_agent.gateway.anthropic import MessagesExchange, usage_from
from forge_agent.gateway.catalog import ModelCard, resolve
from forge_agent.gateway.model import Request
from forge_agent.gateway.prices import priced
from forge_agent.gateway.providers import PROVIDERS
from forge_agent.runtime.calls import MAX_RESULT_CHARS

TOOL_SECONDS = 14 * 24 * 3600  # for a tool call, approval included; in milliseconds it fits 31 bits


class Cli(ABC):
    """One process's command, and what it has said so far."""

    package: str
    login: str
    provider: str  # whose models it runs

    def __init__(self, request: Request, config: Config) -> None:
        self.request = request
        self.model = self._model_for_cli(config)
        self.usage = Usage()  # of the whole process
        self.text = ""  # since the last tool call
        self.stop: str | None = None
        self.mid_reply = False

    @abstractmethod
    def command(self, system: Path, tools: McpEndpoint) -> tuple[list[str], dict[str, str]]:
        """Return the arguments, and what to add to the environment."""

    @abstractmethod
    def read(self, line: Json) -> Event | None:
        """Take in a line of output, and return what the user should see. A failure raises `ModelError`."""

    def _model_for_cli(self, config: Config) -> str | None:
        """Choose the id to pass as --model. None leaves the choice to the CLI."""
        harness, model = self.request.options.harness, self.request.options.harness_model
        try:
            card = resolve(model, config)
        except ModelError:  # beside `harness`, a name that Smithy does not know is meant for the CLI
            chosen_for_cli = harness == self.request.model and model not in HARNESSES
            return model if chosen_for_cli else None
        return card.id if card.provider == self.provider else None


class ClaudeCode(Cli):
    package, login, provider = "@anthropic-ai/claude-code", "claude auth login", "anthropic"
    _exchange: MessagesExchange

    def command(self, system: Path, tools: McpEndpoint) -> tuple[list[str], dict[str, str]]:
        server = {"type": "http", "url": tools.url, "headers": {"Authorization": "Bearer ${SMITHY_TOKEN}"}}
        argv = [
            *("claude", "-p", "--verbose", "--output-format", "stream-json", "--include-partial-messages"),
            *("--setting-sources", "", "--disable-slash-commands", "--no-session-persistence"),
            *("--mcp-config", json.dumps({"mcpServers": {"smithy": server}}), "--strict-mcp-config"),
            *("--tools", "", "--allowedTools", "mcp__smithy", "--permission-mode", "dontAsk"),
            *("--system-prompt-file", str(system)),
            *(("--effort", effort) if (effort := self.request.options.effort) else ()),
        ]
        return argv, {
            "CLAUDE_CODE_DISABLE_ATTACHMENTS": "1",  # or `@path` in a message reads that file, past our rules
            "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
            "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1",
            "CLAUDE_CODE_DISABLE_CLAUDE_MDS": "1",
            "CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT": str(TOOL_SECONDS * 1000),
            "MCP_TOOL_TIMEOUT": str(TOOL_SECONDS * 1000),
            "MAX_MCP_OUTPUT_TOKENS": str(MAX_RESULT_CHARS),
            "ENABLE_TOOL_SEARCH": "false",
        }

    def read(self, line: Json) -> Event | None:
        match line:
            case {"type": "stream_event", "event": event}:
                return self._stream(event)
            case {"subtype": "init", "mcp_servers": [{"status": status}]} if status != "connected":
                raise ModelError(f"It did not connect to the agent's tools ({status}).")
            case {"subtype": "api_retry"}:
                return Notice(f"claude-code's request failed ({line.get('error')}). Trying again.")
            case {"type": "result"}:
                self.usage = usage_from(line.get("usage", {}), self.usage.calls, line.get("total_cost_usd"))
                if line.get("is_error") and line.get("stop_reason") != "refusal":
                    raise ModelError(line.get("result") or " ".join(line.get("errors", ())))
                self.text, self.stop = line.get("result", ""), line.get("stop_reason") or "end_turn"
        return None

    def _stream(self, event: Json) -> Event | None:
        """Read a streamed event, pricing each reply so that budgets hold.

        The CLI gives a cost only at exit.
        """
        if event["type"] == "message_start":
            card = ModelCard(self.provider, event["message"]["model"], 0, 0)
            self._exchange = MessagesExchange(self.request, card, PROVIDERS[self.provider])
        self.mid_reply = event["type"] != "message_stop"
        if not self.mid_reply:
            used = priced(self._exchange)
            self.usage += replace(used, cost=used.cost or 0)
        self.text += (text := self._exchange.take(event))
        return TextStreamed(text) if text else None


_CODEX_FEATURES_OFF = (
    *("shell_tool", "unified_exec", "shell_snapshot", "view_image", "image_generation", "browser_use"),
    *("computer_use", "apps", "plugins", "tool_suggest", "hooks", "memories", "multi_agent", "goals"),
    *("sleep_tool", "skill_mcp_dependency_install", "unbounded_connection_retries"),
)


class Codex(Cli):
    package, login, provider = "@openai/codex", "codex login", "openai"

    def command(self, system: Path, tools: McpEndpoint) -> tuple[list[str], dict[str, str]]:
        server = {
            "url": tools.url,
            "bearer_token_env_var": "SMITHY_TOKEN",
            "required": True,
            "default_tools_approval_mode": "approve",
            "tool_timeout_sec": TOOL_SECONDS,
            "omit_tools_from": ["deferred", "code_mode"],  # so that the model sees them, and waits for each
        }
        settings = {
            "model_instructions_file": str(system),
            # Its patch tool has no switch. With these it writes nothing, and sees none of the user's files.
            "approval_policy": "never",
            "default_permissions": "smithy",
            "permissions.smithy.filesystem.:minimal": "read",
            "web_search": "disabled",
            **({"model_reasoning_effort": effort} if (effort := self.request.options.effort) else {}),
            "agents.enabled": False,
            "skills.include_instructions": False,
            "include_environment_context": False,
            "include_permissions_instructions": False,
            "project_doc_max_bytes": 0,
            **{f"features.{name}": False for name in _CODEX_FEATURES_OFF},
            **{f"mcp_servers.smithy.{key}": value for key, value in server.items()},
        }
        return [
            *("codex", "exec", "--json", "--ephemeral", "--skip-git-repo-check"),
            *("--ignore-user-config", "--ignore-rules"),
            *(f"--config={key}={json.dumps(value, ensure_ascii=False)}" for key, value in settings.items()),
        ], {}

    def read(self, line: Json) -> Event | None:
        match line:
            case {"type": "turn.started"}:
                self.usage = Usage(calls=1, cost=None)  # it counts no requests, and gives no price
            case {"type": "item.completed", "item": {"type": "agent_message", "text": text}}:
                self.text = text
            case {"type": "error", "message": message}:
                return Notice(f"codex: {message}")
            case {"type": "turn.failed", "error": {"message": message}}:
                raise ModelError(message)
            case {"type": "turn.completed", "usage": used}:
                read, written = used.get("cached_input_tokens", 0), used.get("cache_write_input_tokens", 0)
                fresh = used["input_tokens"] - read - written
                self.usage = Usage(1, fresh, read, written, used["output_tokens"], None)
                self.stop = "end_turn"
        return None


CLIS: dict[str, type[Cli]] = {"claude-code": ClaudeCode, "codex": Codex}
