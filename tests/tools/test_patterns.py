from contextlib import suppress
from io import BytesIO

from hypothesis import given, settings
from hypothesis import strategies as st

from forge_agent.core.errors import ToolError
from forge_agent.tools.files import line_text
from forge_agent.tools.patterns import block_matcher, matcher

PIECES = [*"ab .^$|*+?", r"\b", r"\B", r"\s", r"\Z", r"\A", "[^a]", "(?:a|b)", "(?!a)", r"(?<!\s)", r"\W"]


@given(st.lists(st.sampled_from(PIECES), max_size=5).map("".join), st.text("ab \r\n\ufeff", max_size=8))
@settings(max_examples=1000)
def test_no_match_is_lost_by_trying_many_lines_at_once(pattern, text):
    with suppress(ToolError):
        matches = matcher(pattern)
        if any(matches(line_text(line)) for line in BytesIO(text.encode())):
            assert block_matcher(pattern)(text.encode())
