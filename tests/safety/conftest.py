import pytest

from forge_agent.safety.sandbox import landlock
from forge_agent.safety.sandbox.sandbox import BACKENDS
from tests.support.sandboxes import BARE


@pytest.fixture(params=["bubblewrap", "landlock", BARE])
def backend(request, monkeypatch):
    name = request.param.split()[0]
    if not BACKENDS[name].available() or (request.param == "landlock" and not landlock.has_namespaces()):
        pytest.skip(f"this machine lacks {request.param}")
    monkeypatch.setenv("SMITHY_SANDBOX", name)
    if request.param == BARE:
        monkeypatch.setattr(landlock, "has_namespaces", lambda: False)
    return request.param
