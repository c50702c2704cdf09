import os
import sys
import time
from types import ModuleType

from forge_agent.tools.python._worker import Sources
from tests.support.shortcuts import write


def test_a_module_has_changed_when_it_is_replaced_whatever_its_date(tmp_path, monkeypatch):
    file = write(tmp_path, {"m.py": "a = 2", "m.bak": "a = 1"}) / "m.py"
    os.utime(file, (0, time.time() + 3600))
    os.utime(tmp_path / "m.bak", (0, 0))
    monkeypatch.setitem(sys.modules, "m", module := ModuleType("m"))
    module.__file__ = str(file)
    sources = Sources([str(tmp_path)])
    assert not sources.have_changed()
    file.chmod(0o600)
    assert not sources.have_changed()
    (tmp_path / "m.bak").replace(file)
    assert sources.have_changed()
