"""What a call cost, by the price list that ships with genai-prices."""

from dataclasses import replace

from forge_agent.core.usage import Usage
from forge_agent.gateway.dialect import Exchange
from forge_agent.gateway.providers import Endpoint


def priced(exchange: Exchange, endpoint: Endpoint) -> Usage:
    """The exchange's usage with its cost, which stays None where the price or the counts are unknown."""
    usage = exchange.usage or Usage(calls=1, cost=None)
    if endpoint.free:
        return replace(usage, cost=0.0)
    if exchange.usage is None or usage.cost is not None or endpoint.prices is None:
        return usage
    import genai_prices

    counts = genai_prices.Usage(
        input_tokens=usage.prompt_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
        web_searches=exchange.searches,
    )
    try:
        price = genai_prices.calc_price(counts, exchange.card.id, provider_id=endpoint.prices)
    except LookupError:
        return usage
    return replace(usage, cost=float(price.total_price))
