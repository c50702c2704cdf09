"""Tokens and dollars, as every command words them."""

from forge_agent.core.text import count
from forge_agent.core.usage import Usage


def format_cost(usage: Usage) -> str:
    if usage.cost is None:
        return "cost unknown"
    return f"${usage.cost:.4f}" if 0 < usage.cost < 0.1 else f"${usage.cost:.2f}"


def format_usage(usage: Usage) -> str:
    """Word it as `3 model calls · 9,120 tokens in (84% cached), 310 out · $0.0124`."""
    cached = (
        f" ({usage.cache_read_tokens / usage.prompt_tokens:.0%} cached)" if usage.cache_read_tokens else ""
    )
    tokens = f"{count(usage.prompt_tokens, 'token')} in{cached}, {usage.output_tokens:,} out"
    return f"{count(usage.calls, 'model call')} · {tokens} · {format_cost(usage)}"
