from datetime import date

import yaml
from hypothesis import given
from hypothesis import strategies as st

from forge_agent import Request, UserTurn
from forge_agent.core.turns import DateBlock, TextBlock
from forge_agent.core.yaml_format import dump_yaml
from forge_agent.evaluation.recording import newly_sent


def sent(text):
    return newly_sent(Request("fast", "", (), (UserTurn.of(text),)), {})[0]


def test_the_clock_does_not_spoil_a_recording_but_other_changes_do():
    morning = sent(f"At {date.today()}T08:00:01Z, 3 are due on 2020-01-01.")
    assert morning.matches(sent(f"At {date.today()}T19:30:45Z, 3 are due on 2020-01-01."))
    assert not morning.matches(sent(f"At {date.today()}T19:30:45Z, 4 are due on 2020-01-01."))
    assert not morning.matches(sent(f"At {date.today()}T19:30:45Z, 3 are due on 2020-01-02."))


def test_the_date_that_goes_with_a_task_is_not_recorded():
    task = UserTurn((TextBlock("Count."), DateBlock.today()))
    assert newly_sent(Request("fast", "", (), (task,)), {}) == (sent("Count."),)


@given(st.text(st.sampled_from("a \n\t\x85\u2028:#-'\"é")))
def test_a_recording_holds_any_text(text):
    assert yaml.safe_load(dump_yaml({"text": text})) == {"text": text}
