import pytest

from forge_agent.core.findings import Invalid
from forge_agent.core.schema import schema_problem
from forge_agent.tools.python.signature import read_dependencies, read_tool
from tests.support.shortcuts import write

STRING, INTEGER = {"type": "string"}, {"type": "integer"}
DEFINITIONS = """
from pathlib import Path as P
LIMIT = 10
State = Literal["open", "closed"]
Tree = list["Tree"]
class Named(TypedDict):
    name: str
class Row(Named, total=False):
    size: int
class Colour(Enum):
    RED = 1
class Plain: ...
"""


def read(folder, source, resources=()):
    return read_tool(write(folder, {"find.py": source}) / "find.py", resources)


def taking(folder, parameter):
    return read(folder, f'{DEFINITIONS}def find({parameter}):\n    """Find."""\n    return 1\n')


@pytest.mark.parametrize(
    ("written", "schema"),
    [
        ("str", STRING),
        ("float = -1.5", {"type": "number", "default": -1.5}),
        ("int = LIMIT", {**INTEGER, "default": 10}),
        ("int = compute()", INTEGER),
        ("conint(gt=0)", {**INTEGER, "exclusiveMinimum": 0}),
        ("constr(max_length=3)", {**STRING, "maxLength": 3}),
        ("EmailStr", {**STRING, "format": "email"}),
        ("NewType('Id', int)", INTEGER),
        ("bool | None = None", {"type": ["boolean", "null"], "default": None}),
        ("typing.Optional['int | str']", {"type": ["integer", "string", "null"]}),
        ("P = P('a.txt')", {**STRING, "default": "a.txt"}),
        ("Colour = Colour.RED", {**INTEGER, "enum": [1], "description": "1: RED", "default": 1}),
        ("datetime.date", {**STRING, "format": "date"}),
        ("Annotated[int, Field(gt=0)]", {**INTEGER, "exclusiveMinimum": 0}),
        ("str = Field('air', max_length=9)", {**STRING, "maxLength": 9, "default": "air"}),
        ("State", {**STRING, "enum": ["open", "closed"]}),
        ("Annotated[int, 'How many']", {**INTEGER, "description": "How many"}),
        ("Sequence[P]", {"type": "array", "items": STRING}),
        ("set[int] | None", {"anyOf": [{"type": "array", "items": INTEGER}, {"type": "null"}]}),
        ("tuple[int, ...] = ()", {"type": "array", "items": INTEGER, "default": []}),
        (
            "tuple[str, int]",
            {"type": "array", "prefixItems": [STRING, INTEGER], "minItems": 2, "maxItems": 2},
        ),
        ("Mapping[str, int]", {"type": "object", "additionalProperties": INTEGER}),
        ("dict[str, Any]", {"type": "object"}),
        (
            "Row",
            {
                "type": "object",
                "properties": {"name": STRING, "size": INTEGER},
                "required": ["name"],
                "additionalProperties": False,
            },
        ),
    ],
)
def test_an_annotation_becomes_a_schema(tmp_path, written, schema):
    parameters = taking(tmp_path, f"x: {written}").parameters
    assert parameters["properties"] == {"x": schema}
    assert schema_problem(parameters) is None


@pytest.mark.parametrize(
    ("parameter", "remedy"),
    [
        ("x", "has no type"),
        ("x: complex", "cannot pass `complex`. Use str"),
        ("x: Plain", "dataclass"),
        ("x: int = Field(le=compute())", "must be written out"),
        ("x: Tree", "refers to itself"),
        ("x: dict[int, str]", "Use dict[str, T]"),
        ("x: 'the file to read'", "Annotated"),
        ("x: Annotated[int, Gt(0)]", "must be a description"),
        ("**options: str", "Name each parameter"),
        ("x: int, /", "Remove the `/`"),
    ],
)
def test_what_a_model_cannot_pass_is_refused_with_a_remedy(tmp_path, parameter, remedy):
    with pytest.raises(Invalid) as caught:
        taking(tmp_path, parameter)
    assert remedy in str(caught.value)


def test_a_tool_is_read_without_running_it_and_its_resource_is_hidden(tmp_path):
    source = (
        '\ufeffraise SystemExit\r\nasync def find(db, word: str, *, n: int = 1):\r\n    """Find it."""\r\n'
    )
    tool = read(tmp_path, source.encode(), {"db"})
    assert (tool.name, tool.description, tool.resources) == ("find", "Find it.", ("db",))
    assert tool.parameters == {
        "type": "object",
        "properties": {"word": STRING, "n": {**INTEGER, "default": 1}},
        "required": ["word"],
        "additionalProperties": False,
    }


def test_every_fault_is_reported_on_its_line(tmp_path):
    with pytest.raises(Invalid) as caught:
        read(tmp_path, "def find(\n    a,\n    b: bytes,\n):\n    return a\n")
    assert [finding.line for finding in caught.value.findings] == [1, 2, 3]


@pytest.mark.parametrize(("source", "fault"), [("def search(): ...", "no top-level"), ("def (", "Not valid")])
def test_a_file_that_defines_no_tool_says_so(tmp_path, source, fault):
    with pytest.raises(Invalid, match=fault):
        read(tmp_path, source)


def test_aliases_that_multiply_are_refused(tmp_path):
    aliases = "".join(f"T{n + 1} = tuple[T{n}, T{n}]\n" for n in range(40))
    with pytest.raises(Invalid, match="Simplify"):
        read(tmp_path, f'T0 = int\n{aliases}def find(x: T40):\n    "Find."\n')


def declaring(folder, *requirements):
    listed = "".join(f'#   "{requirement}",\n' for requirement in requirements)
    return write(folder, {"t.py": f"# /// script\n# dependencies = [\n{listed}# ]\n# ///\n"}) / "t.py"


def test_dependencies_come_from_the_script_block(tmp_path):
    wanted = ("httpx[http2]>=0.27, <1", "zope.interface", "tomli; python_version < '3.11'")
    assert read_dependencies(declaring(tmp_path, *wanted)) == wanted


@pytest.mark.parametrize(
    "requirement", ["-e .", "--pre", "a @ file:///a", "./a", ".", "a.tar.gz", "a-1.WHL[x]"]
)
def test_a_requirement_cannot_be_an_option_a_url_or_a_file(tmp_path, requirement):
    with pytest.raises(Invalid, match="not a plain requirement"):
        read_dependencies(declaring(tmp_path, requirement))


@pytest.mark.parametrize("block", ['# dependencies = ["a"]\nx = 1', "# dependencies = [a]\n# ///"])
def test_a_broken_script_block_is_not_ignored(tmp_path, block):
    with pytest.raises(Invalid, match=r"t\.py:[12]"):
        read_dependencies(write(tmp_path, {"t.py": f"# /// script\n{block}\n"}) / "t.py")
