"""What a call cost, by the price list that ships with genai-prices."""

from dataclasses import replace

from forge_agent.core.usage import Usage
from forge_agent.gateway.dialect import Exchange


def priced(exchange: Exchange) -> Usage:
    """Return the exchange's usage with its cost, which is None if the price or the counts are unknown."""
    provider, usage = exchange.provider, exchange.usage or Usage(calls=1, cost=None)
    if provider.free:
        return replace(usage, cost=0.0)
    if exchange.usage is None or usage.cost is not None or provider.prices is None:
        return usage
    import genai_prices

    counts = genai_prices.Usage(
        input_tokens=usage.prompt_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        cache_write_1h_tokens=exchange.long_cache_tokens,
        output_tokens=usage.output_tokens,
        web_searches=exchange.searches,
    )
    try:
        price = genai_prices.calc_price(counts, exchange.card.id, provider_id=provider.prices)
    except LookupError:
        return usage
    return replace(usage, cost=float(price.total_price))
