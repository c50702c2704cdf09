"""The data that ships in the package: prompts, knowledge and recorded briefs."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Literal


@cache
def data_folder(name: Literal["prompts", "knowledge", "evals"]) -> Path:
    spec = find_spec(f"forge_agent.{name}")
    assert spec and spec.origin, f"the installation lacks forge_agent.{name}"
    return Path(spec.origin).parent


def prompt(path: str, /, **values: object) -> str:
    """Read `prompts/<path>.md`, and fill in each `$name`."""
    return _template(path).safe_substitute(values)


@cache
def _template(path: str) -> Template:
    return Template((data_folder("prompts") / f"{path}.md").read_text(encoding="utf-8").strip())
