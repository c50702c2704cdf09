import gc
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forge_agent.core.documents import parse, split_front_matter
from forge_agent.core.findings import Invalid
from forge_agent.core.yaml_format import load_yaml
from forge_agent.exchange.pages import page

PAGE, YAML = Path("a.md"), Path("a.yaml")
TEXT = st.text(st.characters(exclude_categories=["Cs"]))
PIECES = [
    "---\n",
    "\n",
    ": ",
    "- ",
    "a",
    "b",
    "[",
    "]",
    "{",
    "}",
    "'",
    '"',
    "&a ",
    "*a",
    "!!",
    "? ",
    "|",
    "#",
    "\t",
]
PIECES += [
    "=",
    ",",
    "1",
    "<<",
    "!!int ",
    "!!bool ",
    "!!timestamp ",
    "!!set ",
    "!!binary ",
    "\\",
    "  ",
    "1e999",
]


@given(st.dictionaries(st.from_regex(r"[a-z]{1,8}", fullmatch=True), TEXT | st.lists(TEXT), min_size=1), TEXT)
def test_front_matter_holds_any_text(fields, body):
    assert split_front_matter(page(fields, body), PAGE) == (fields, body.strip())


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_no_text_crashes_a_parser(text):
    for name in ("a.yaml", "a.json", "a.toml"):
        with suppress(Invalid):
            assert parse(text, Path(name)) is not None
    with suppress(Invalid):
        assert split_front_matter(f"---\n{text}\n---\nBody", PAGE)[1].endswith("Body")


@pytest.mark.parametrize(
    "text", ["a: !!bool x", "a: !!timestamp x", "a: !!int ''", "a: !!python/name:os.system"]
)
def test_a_bad_tag_is_a_finding(text):
    with pytest.raises(Invalid, match="Not valid YAML"):
        parse(text, YAML)


def test_an_unquoted_colon_spoils_only_its_own_field():
    fields, body = split_front_matter("---\ndescription: Use when: stuck\ntools: [read]\n---\nHi", PAGE)
    assert (fields, body) == ({"description": "Use when: stuck", "tools": ["read"]}, "Hi")


def test_what_a_person_types_in_yaml_is_what_they_get():
    typed = ["no", "1.10", "010", "12:30", "2027-01-02"]
    assert parse(f"[{', '.join(typed)}, true, 3, 0.5]", YAML) == [*typed, True, 3, 0.5]


def test_aliases_are_counted_as_if_they_were_expanded():
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
    with pytest.raises(Invalid, match="limit of 200,000 values"):
        parse(bomb, YAML)
    with pytest.raises(Invalid, match="limit of 50 levels"):
        parse("&a [*a]", YAML)


@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.toml"])
@pytest.mark.parametrize("depth", [60, 200_000])
def test_deep_nesting_is_refused(name, depth):
    text = "[" * depth + "]" * depth
    with pytest.raises(Invalid, match="limit of 50 levels"):
        parse(f"a = {text}" if name == "a.toml" else text, Path(name))


def test_a_key_that_is_set_twice_is_refused():
    for text, path in (("a: 1\na: 2", YAML), (json.dumps({"a": 1})[:-1] + ',\n"a": 2}', Path("a.json"))):
        with pytest.raises(Invalid, match=r":2: .*'a' is set twice"):
            parse(text, path)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("a: 1\ntask: Fix #12", ":2: .* Quote the text"),
        ("task: Post é to the #releases channel", "Quote the text"),
        ('matches: "\\d+"', "single quotes"),
        ("a:\n\tb: 1", "Indent with spaces"),
        ("a: 1\n---\n", "Remove the line"),
    ],
)
def test_yaml_that_would_not_say_what_was_meant_gets_advice_that_fits(text, advice):
    with pytest.raises(Invalid, match=advice):
        parse(text, YAML)


def test_comments_are_still_comments():
    assert parse("a: two words # why\nb: true #why\nc: 'issue #12' #13", YAML) == {
        "a": "two words",
        "b": True,
        "c": "issue #12",
    }


def test_no_text_of_a_page_is_lost_to_front_matter():
    assert split_front_matter("---\ndescription: Post to #releases.\n---\nGo.", PAGE)[0] == {
        "description": "Post to #releases."
    }
    ruled = "---\nCheck these.\nSecurity: all\n---\nThen answer."
    assert split_front_matter(ruled, PAGE) == ({}, ruled)
    with pytest.raises(Invalid, match="not closed"):
        split_front_matter("---\ndescription: Go.\nText.", PAGE)


@pytest.mark.parametrize(
    ("header", "fields"),
    [
        ("tools: Read, grep #read only", {"tools": "Read, grep"}),
        ("tools:\n  - Bash(git diff) #diffs", {"tools": ["Bash(git diff)"]}),
        ("maxTurns: 5 #5 is enough", {"maxTurns": 5}),
        ("$schema: x", {"$schema": "x"}),
        ("display name: x", {"display name": "x"}),
    ],
)
def test_valid_front_matter_is_read_as_yaml_reads_it(header, fields):
    assert split_front_matter(f"---\n{header}\n---\nGo.", PAGE) == (fields, "Go.")


def test_garbage_is_collected_again_after_reading_faulty_yaml():
    with pytest.raises(Invalid):
        load_yaml("a: [", Path("a.yaml"))
    assert gc.isenabled()
