"""The parts of a request that a model may lack. One that it refuses is left out from then on.

No list could say which of the world's models take pictures or an effort, so the provider's error decides.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from forge_agent.core.errors import ModelError
from forge_agent.gateway.model import Request
from forge_agent.gateway.pictures import without_pictures
from forge_agent.gateway.providers import ProviderSpec

SMALL_OUTPUT = 8_192  # tokens that any server allows a reply


@dataclass(frozen=True)
class Feature:
    refusal: str  # a pattern for the providers' errors
    remove: Callable[[Request], Request]
    notice: str  # follows the model's name
    applies: Callable[[ProviderSpec], bool] = lambda provider: True


def _lower_effort(request: Request) -> Request:
    if request.options.effort not in ("xhigh", "max"):
        return request
    return replace(request, options=replace(request.options, effort="high"))


_EFFORT = r"effort|thinking[ _]level|support thinking"
FEATURES = (
    Feature(
        r"(image|vision|multimodal).{0,60}(not|only) (supported|enabled)"
        r"|(support|accept)s? (image|vision|multimodal)"
        r"|unknown variant .image_url|required for image input|not a multimodal",
        without_pictures,
        "cannot see pictures, so it is told that they were left out.",
    ),
    Feature(_EFFORT, _lower_effort, "does not take this `effort`, so it is asked for `high`."),
    Feature(
        _EFFORT,
        lambda request: replace(request, options=replace(request.options, effort=None)),
        "does not take this `effort`, so it runs without one.",
    ),
    Feature(
        r"response_format|output_config\.format|text\.format|json_schema|structured output"
        r"|(?<!_)schema is too|grammar",
        lambda request: replace(request, options=replace(request.options, output_schema=None)),
        "cannot enforce this `outputSchema`. Smithy still checks the answer.",
    ),
    Feature(
        r"max_tokens",
        lambda request: replace(request, max_tokens=min(request.max_tokens or SMALL_OUTPUT, SMALL_OUTPUT)),
        f"is limited to replies of {SMALL_OUTPUT:,} tokens. Set its provider's `max_output` to change that.",
        lambda provider: provider.dialect == "anthropic" and not provider.hosts_claude,
    ),
)


def refused_feature(error: ModelError, sent: Request, provider: ProviderSpec) -> Feature | None:
    """Find the feature that the request used and the error complains of."""
    for feature in FEATURES:
        named = re.search(feature.refusal, str(error), re.IGNORECASE)
        if named and feature.applies(provider) and feature.remove(sent) != sent:
            return feature
    return None


def without(refused: Collection[Feature], request: Request) -> Request:
    for feature in FEATURES:
        if feature in refused:
            request = feature.remove(request)
    return request
