import pytest

from forge_agent.core.config import load_config
from forge_agent.core.findings import Invalid
from tests.support.shortcuts import write

BASE = """\
permissions.deny = ["bash"]
providers.lab = {base_url = "http://localhost:1", dialect = "anthropic", api_key_env = "LAB"}
[profiles.work]
permissions.deny = ["write"]
"""


def test_a_profile_changes_only_what_it_names_and_loses_no_denial(home):
    write(home, {"smithy/config.toml": f"{BASE}providers.lab.context_window = 9000"})
    config, _ = load_config(profile="work")
    lab = config.providers["lab"]
    assert (lab.dialect, lab.api_key_env, lab.context_window) == ("anthropic", "LAB", 9000)
    assert config.permissions.deny == ("bash", "write")


def test_a_fault_in_a_profile_is_found_on_its_line_before_the_profile_is_used(home):
    write(home, {"smithy/config.toml": f"{BASE}providers.lab.dialect = 'other'"})
    with pytest.raises(Invalid, match=r"config\.toml:5: providers\.lab\.dialect"):
        load_config()


def test_a_key_does_not_follow_its_provider_to_another_address(home):
    write(home, {"smithy/config.toml": f"{BASE}providers.lab.base_url = 'http://localhost:2'"})
    lab = load_config(profile="work")[0].providers["lab"]
    assert (lab.dialect, lab.api_key_env) == ("anthropic", None)
