"""Tokens and dollars, as every command words them."""

from forge_agent.core.text import count
from forge_agent.core.usage import Usage


def format_dollars(cost: float) -> str:
    return f"${cost:.4f}" if 0 < cost < 0.1 else f"${cost:.2f}"


def format_cost(usage: Usage) -> str:
    return "cost unknown" if usage.cost is None else format_dollars(usage.cost)


def format_usage(usage: Usage) -> str:
    """Word it as `3 model calls · 9,120 tokens in (84% cached), 310 out · $0.0124`."""
    cached = (
        f" ({usage.cache_read_tokens / usage.prompt_tokens:.0%} cached)" if usage.cache_read_tokens else ""
    )
    tokens = f"{count(usage.prompt_tokens, 'token')} in{cached}, {usage.output_tokens:,} out"
    return f"{count(usage.calls, 'model call')} · {tokens} · {format_cost(usage)}"
