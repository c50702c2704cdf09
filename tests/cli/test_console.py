import io
import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from forge_agent.cli.terminal import console
from forge_agent.cli.terminal.costs import format_usage
from forge_agent.cli.terminal.markdown import print_markdown
from forge_agent.cli.terminal.progress import Progress
from forge_agent.cli.terminal.stream import RedactedStream
from forge_agent.core.events import Nested, Notice, ToolFinished
from forge_agent.core.turns import ToolCallBlock, ToolResultBlock
from forge_agent.core.usage import Usage

KEY = "sk-ant-api03-" + "Zq7" * 12
PEM = (
    "-----BEGIN RSA PRIVATE KEY-----\n"
    + "Zq7Zq7Zq7Zq7Zq7Zq7Zq7\n" * 2
    + "Zq7=\n-----END RSA PRIVATE KEY-----"
)


def test_text_stays_text(capsys):
    console.out(console.bold("[red]hi[/red]"), f" \x1b]0;title\x07 {KEY}")
    assert capsys.readouterr().out == "[red]hi[/red] \\x1b]0;title\\x07 [redacted]\n"


def test_json_is_redacted_and_still_json(capsys):
    console.out_json(
        {
            "input": {"password": "q7Zr2LmX9vB4nT8kW3sD6yH1"},
            "lines": [f'say "{KEY}"\n'],
            "path": Path("a"),
            "n": 1,
        }
    )
    expected = {"input": {"password": "[redacted]"}, "lines": ['say "[redacted]"\n'], "path": "a", "n": 1}
    assert json.loads(capsys.readouterr().out) == expected


@given(st.lists(st.integers(1, 30), min_size=1))
def test_no_way_of_cutting_a_stream_shows_a_secret(sizes):
    text = f'Use {KEY} now.\npassword = "Zq7 and Zq7"\n{PEM}\nBearer Zq7Zq7Zq7Zq7Zq7 ends it'
    stream, shown, at = RedactedStream(), "", 0
    for size in sizes * len(text):
        shown += stream.feed(text[at : (at := at + size)])
        assert "Zq" not in stream.preview()
        if at > len(text):
            break
    expected = 'Use [redacted] now.\npassword = "Zq7 and Zq7"\n[redacted]\nBearer [redacted] ends it'
    assert shown + stream.finish() == expected


def test_markdown_hides_nothing():
    page = io.StringIO()
    print_markdown(
        "[docs](https://a.example) ![](https://b.example)\n\n<!-- c -->\n\n[d]: e\n\n&#8238;", page
    )
    assert page.getvalue().split() == [
        *("docs", "(https://a.example)", "!", "(https://b.example)"),
        *("<!--", "c", "-->", "[d]:", "e", "&#8238;"),
    ]


def test_progress_is_one_line_a_call(capsys):
    def finished(name, arguments, error="", denied=None):
        return ToolFinished(
            ToolCallBlock("1", name, arguments), ToolResultBlock("1", error, bool(error)), denied
        )

    with Progress() as progress:
        progress(finished("bash", {"command": f"curl \\\n -H {KEY}"}))
        progress(Nested("scout", finished("login", {"user": "ann", "password": "hunter2"}, "No\nsuch user")))
        progress(finished("bash", {"command": "make"}, "Nobody to ask.", "bash(make)"))
        progress(Notice("Retrying."))
    assert capsys.readouterr().err.splitlines() == [
        "✓ bash curl \\ -H [redacted]",
        '  scout ▸ ✗ login user="ann" password="[redacted]" · No such user',
        "✗ bash make · denied: bash(make)",
        "! Retrying.",
    ]


def test_usage_in_one_line():
    usage = Usage(3, 100, 1800, 100, 310, 0.01239)
    assert format_usage(usage) == "3 model calls · 2,000 tokens in (90% cached), 310 out · $0.0124"
    assert format_usage(Usage(1, 1, cost=None)) == "1 model call · 1 token in, 0 out · cost unknown"


def test_a_table_does_not_cut_a_link_short():
    page, address = io.StringIO(), f"https://docs.example.{'a' * 200}.test"
    print_markdown(f"| Page |\n|---|\n| [docs]({address}) |", page)
    assert address in "".join(page.getvalue().split())
