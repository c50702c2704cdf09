"""Sending a run's spans to an OpenTelemetry collector. The library loads only once one is configured."""

import logging
import os
from collections.abc import Callable
from threading import Thread

from forge_agent.core.config import Config
from forge_agent.runtime.agent import Agent

ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", "OTEL_EXPORTER_OTLP_ENDPOINT")
FLUSH_SECONDS = 1.0  # the longest that a slow collector can delay the exit
_SILENCE = logging.NullHandler()


def trace(agent: Agent, name: str, config: Config) -> Callable[[], None]:
    """Trace `agent` until the returned function is called."""
    configured = config.otel_endpoint or any(map(os.environ.get, ENDPOINT_VARIABLES))
    if not configured or os.environ.get("OTEL_TRACES_EXPORTER") == "none":
        return lambda: None
    try:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.resources import Resource
        from opentelemetry.sdk.trace import TracerProvider
        from opentelemetry.sdk.trace.export import BatchSpanProcessor

        from forge_agent.runtime.spans import Spans
    except ImportError:
        logging.getLogger(__name__).warning("Tracing is off: install Smithy with its `otel` extra.")
        return lambda: None

    # Without a handler, each failed export would be printed in the middle of the run.
    logging.getLogger("opentelemetry").addHandler(_SILENCE)
    resource = Resource.create({"service.name": os.environ.get("OTEL_SERVICE_NAME", "smithy")})
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(_traces_url(config.otel_endpoint))))
    run_id = agent.log.id if agent.log else None
    spans = Spans(provider.get_tracer("forge_agent"), name, run_id, agent.snapshot().setup)
    unsubscribe = agent.subscribe(spans.take)

    def stop() -> None:
        unsubscribe()
        spans.close("aborted")
        flushing = Thread(target=provider.shutdown, daemon=True)
        flushing.start()
        flushing.join(FLUSH_SECONDS)

    return stop


def _traces_url(endpoint: str | None) -> str | None:
    """Make the collector's URL for traces. Given None, the exporter reads the OTEL_* variables instead."""
    return endpoint and endpoint.rstrip("/").removesuffix("/v1/traces") + "/v1/traces"
