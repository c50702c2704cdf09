import sqlite3
from contextlib import closing

import pytest

from forge_agent.builder.inspect.target import inspect_target
from forge_agent.core.errors import ToolError
from forge_agent.safety.sandbox.sandbox import Sandbox
from tests.support.own_code import each_backend  # noqa: F401
from tests.support.shortcuts import write

SHOP = {
    "src/shop/__init__.py": "",
    "src/shop/types.py": """
        from dataclasses import dataclass
        @dataclass
        class Item:
            sku: str
            count: int = 0
    """,
    "src/shop/stock.py": '''
        from pathlib import Path
        from shop.types import Item
        print("noise")
        class Stock:
            """What is on the shelves."""
            def __init__(self, path: Path, marker=object()): ...
            def find(self, sku: str, *, exact: bool = True) -> list[Item]:
                """Items by SKU."""
            @classmethod
            async def connect(cls, url: str = "db"): ...
            def _load(self): ...
    ''',
}
PETS = """
    openapi: 3.0.0
    info: {title: Pets, version: "1"}
    servers: [{url: /v1}]
    security: [{key: []}]
    paths:
      /pets/{id}:
        parameters: [{$ref: "#/components/parameters/Id"}]
        get:
          operationId: getPet
          summary: One pet
          responses:
            200: {content: {application/json: {schema: {$ref: "#/components/schemas/Pet"}}}}
            404: {description: No such pet}
    components:
      securitySchemes: {key: {type: apiKey, in: header, name: X-Key}}
      parameters: {Id: {name: id, in: path, required: true, schema: {type: integer}}}
      schemas:
        Pet:
          required: [name]
          properties:
            name: {type: string}
            kind: {enum: [cat, dog]}
            young: {type: array, items: {$ref: "#/components/schemas/Pet"}}
"""


@pytest.fixture
def inspect(project):
    return lambda target: inspect_target(target, Sandbox(project, writable=True))


async def test_a_program_is_left_to_bash(inspect):
    with pytest.raises(ToolError, match="Use bash: git log --help"):
        await inspect("git log")


@pytest.mark.parametrize("target", ["shop.stock:Stock", "shop.stock.Stock", "src/shop/stock.py:Stock"])
async def test_a_class_shows_its_methods_and_the_records_that_they_return(inspect, project, target):
    write(project, SHOP)
    assert (await inspect(target)).splitlines() == [
        "class Stock:",
        '  """What is on the shelves."""',
        "  def __init__(self, path: Path, marker=...)",
        "  def find(self, sku: str, *, exact: bool = True) -> list[Item]:",
        '    """Items by SKU."""',
        "  @classmethod",
        "  async def connect(cls, url: str = 'db')",
        "@dataclass",
        "class Item:",
        "  sku: str",
        "  count: int = 0",
    ]


async def test_a_package_and_a_misspelt_name_lead_on(inspect, project):
    write(project, SHOP)
    assert await inspect("shop") == "# module shop\n# submodules: stock, types"
    with pytest.raises(ToolError, match=r"no 'Stok'\. It has: Stock"):
        await inspect("shop.stock:Stok")


async def test_a_module_is_imported_with_the_project_read_only(inspect, project, backend):
    write(project, {"eager.py": "import os\nopen(os.path.abspath('made.txt'), 'w')"})
    with pytest.raises(ToolError, match=r"Errno.*: 'made\.txt'"):
        await inspect("eager")
    assert not (project / "made.txt").exists()


async def test_a_script_is_shown_bounded_and_a_secret_never(inspect, project, home):
    write(project, {"deploy.sh": "echo go\n" * 5_000, ".env": "A=b"})
    (project / "notes.sh").symlink_to(".env")
    text = await inspect("deploy.sh")
    assert text.startswith("echo go") and len(text) < 8_100
    for target in (".env", "notes.sh", str(home / ".gitconfig")):
        with pytest.raises(ToolError, match=r"secrets|outside the project"):
            await inspect(target)


async def test_an_api_shows_its_operations_with_references_resolved(inspect, project):
    write(project, {"pets.yaml": PETS})
    assert (await inspect("pets.yaml")).splitlines() == [
        "Pets 1",
        "servers: /v1",
        "auth key - apiKey header X-Key",
        "every operation needs: key",
        "GET /pets/{id} (getPet)  # One pet",
        "  path id: integer",
        '  200: Pet {name: string, kind?: "cat"|"dog", young?: [Pet]}',
        "  404: No such pet",
    ]


async def test_a_big_api_is_listed_and_can_be_narrowed(inspect, project):
    parameters = [{"name": f"filter{n}", "in": "query", "type": "string"} for n in range(9)]
    paths = {f"/things{n}": {"get": {"parameters": parameters}} for n in range(200)}
    write(project, {"api.json": {"swagger": "2.0", "paths": paths}})
    listed, narrowed = await inspect("api.json"), await inspect("api.json#/things7")
    assert "GET /things199" in listed and "filter" not in listed
    assert narrowed.count("GET") == 1 and "query filter8?: string" in narrowed
    with pytest.raises(ToolError, match="Did you mean '/things7'"):
        await inspect("api.json#/thing7")


async def test_a_table_shows_its_columns_and_their_values(project):
    rows = "".join(f"{number};{'paid' if number % 10 else ''}\r\n" for number in range(1, 31))
    write(project, {"a.csv": f"\ufeffOrders\r\nid;status\r\n{rows}".encode()})
    lines = (await inspect_target("a.csv", Sandbox(project))).splitlines()
    assert lines[0].startswith("30 rows; separated by ';'; starts at line 2, below 'Orders'")
    assert lines[-2:] == ["id: integer; 30 values, 1 to 30", "status: text; 'paid' x27, NULL x3"]


async def test_a_database_shows_its_tables_and_a_few_rows(project):
    with closing(sqlite3.connect("a.db")) as database:
        database.executescript("CREATE TABLE book (title TEXT); INSERT INTO book VALUES ('Emma');")
    text = await inspect_target("a.db", Sandbox(project))
    assert text.endswith("up to 3 of its rows.\nCREATE TABLE book (title TEXT)\n  ('Emma')")


async def test_a_tables_separator_is_the_one_in_its_header_and_its_passwords_stay_out(project):
    write(project, {"a.tsv": "id\ttags\tPassword\n1\ta,b,c,d\thunter\n2\te,f,g,h\t\n"})
    text = await inspect_target("a.tsv", Sandbox(project))
    assert "tags: text; 'a,b,c,d' x1" in text
    assert "hunter" not in text


async def test_a_database_that_is_in_use_shows_its_latest_tables_but_no_token(project):
    with closing(sqlite3.connect(project / "app.db")) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE u AS SELECT 'ann' name, 'z' api_token")
        assert "('ann', '[redacted]')" in await inspect_target("app.db", Sandbox(project))


async def test_every_page_of_a_long_file_can_be_reached(inspect, project):
    lines = [f"echo {number}" for number in range(1_500)]
    write(project, {"long.sh": "\n".join(lines)})
    *first, note = (await inspect("long.sh")).splitlines()
    assert note == "[Page 1 of 2. For more, end the target with page=2]"
    assert first + (await inspect("long.sh page=2")).splitlines() == lines


async def test_an_api_in_several_files_shows_what_a_caller_must_know(inspect, project):
    fields = {"id": {"type": "string", "readOnly": True}, "sum": {"$ref": "money.json"}}
    body = {"properties": fields, "oneOf": [{"required": ["id"]}, {"$ref": "gone.json"}]}
    post = {
        "servers": [{"url": "https://pay.example"}],
        "parameters": [{"in": "query", "name": "tag", "explode": False, "schema": {"type": "string"}}],
        "requestBody": {"content": {"application/json": {"schema": body}}},
    }
    files = {
        "api.json": {"openapi": "3.0.0", "paths": {"/pay": {"$ref": "parts/pay.json"}}},
        "parts/pay.json": {"post": post},
        "parts/money.json": {"type": "integer", "description": "In cents"},
    }
    write(project, files)
    lines = (await inspect("api.json")).splitlines()
    assert lines[2:5] == [
        "  server: https://pay.example",
        "  query tag?: string explode=false",
        "  body: {id?: string readOnly, sum?: integer /* In cents */} & (requires id | gone)",
    ]
    assert lines[5].startswith("[Cannot follow parts/gone.json")


async def test_unpacked_parameters_show_their_fields(inspect, project):
    client = """
        from typing import TYPE_CHECKING, Unpack
        if TYPE_CHECKING:
            from params import Charge
        def create(**params: Unpack["Charge"]): ...
    """
    params = "from typing import TypedDict\nclass Charge(TypedDict):\n    amount: int"
    write(project, {"client.py": client, "params.py": params})
    assert "amount: int" in await inspect("client:create")
