import re

from hypothesis import given
from hypothesis import strategies as st

from forge_agent.core.schema import schema_faults, schema_problem
from forge_agent.tools.mcp.config import tool_prefix
from forge_agent.tools.mcp.shapes import api_names, api_schema

WORDS = st.text("a_. é", max_size=4) | st.text("ab", min_size=50, max_size=80)


@given(st.lists(st.tuples(WORDS, WORDS), unique=True, max_size=8))
def test_names_are_acceptable_distinct_and_the_same_in_any_order(tools):
    names = api_names(tools)

    assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name) for name in names)
    assert all(name.startswith(f"{tool_prefix(tool[0])}__") for name, tool in zip(names, tools, strict=True))
    assert len(set(names)) == len(tools)
    assert api_names(tools[::-1]) == names[::-1]


def test_a_name_that_needs_no_change_keeps_it_when_another_comes_to_look_the_same():
    dotted, plain, other = api_names([("fs", "a.b"), ("fs", "a_b"), ("my fs", "c.d")])
    assert (plain, other) == ("mcp__fs__a_b", "mcp__my_fs__c_d")
    assert dotted.startswith("mcp__fs__a_b-")


def test_alternatives_become_one_object_that_accepts_each():
    by_id = {"properties": {"kind": {"const": "id"}, "id": {"type": "integer"}}, "required": ["kind", "id"]}
    by_name = {"properties": {"kind": {"const": "name"}, "name": {"type": "string"}}, "required": ["kind"]}

    schema, _ = api_schema({"oneOf": [{"$ref": "#/$defs/id"}, by_name], "$defs": {"id": by_id}})

    assert (schema["type"], schema["required"], "oneOf" in schema) == ("object", ["kind"], False)
    assert schema_faults(schema, {"kind": "id", "id": 3}) == schema_faults(schema, {"kind": "name"}) == []
    assert schema_faults(schema, {"kind": "id", "id": "x"}) == ["id: 'x' is not of type 'integer'"]


def test_only_the_unusable_parts_of_a_schema_are_dropped():
    properties = {
        "remote": {"$ref": "http://localhost/thing.json", "description": "A thing"},
        "lost": {"$ref": "#/$defs/nowhere"},
        "local": {"$ref": "#/definitions/size"},
        "old": {"type": "string", "required": True, "pattern": r"\p{L}"},
        "pair": {"type": "array", "items": [{"type": "string"}]},
    }
    draft7 = {"$schema": "http://json-schema.org/draft-07/schema#", "definitions": {"size": {"minimum": 1}}}

    schema, _ = api_schema({**draft7, "properties": properties})

    assert schema["properties"] == {
        "remote": {"description": "A thing"},
        "lost": {},
        "local": {"$ref": "#/definitions/size"},
        "old": {"type": "string"},
        "pair": {"type": "array"},
    }


KEYS = st.sampled_from(["type", "properties", "required", "anyOf", "allOf", "$ref", "$defs", "$id", "a"])
LEAVES = st.sampled_from(["object", "a", "#", "#/$defs/a", "#/anyOf/0", "#/required/a", "#a", 1, True, None])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner))


@given(st.dictionaries(KEYS, VALUES))
def test_whatever_a_server_sends_becomes_a_schema_that_can_check_arguments(sent):
    schema, _ = api_schema(sent)

    assert schema["type"] == "object"
    assert schema_problem(schema) is None
    assert schema_faults(schema, [])
