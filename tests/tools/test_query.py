import sqlite3
from contextlib import closing

import duckdb
import openpyxl
import pytest

from forge_agent.core.config import Rules
from forge_agent.core.errors import Denied, ToolError
from forge_agent.core.tool import Call
from forge_agent.safety.permissions.decide import Permissions
from forge_agent.safety.sandbox.sandbox import Sandbox
from forge_agent.tools.registry import builtin_tools
from forge_agent.tools.tables import formats, querying, table, worker
from forge_agent.tools.workspace import Workspace
from tests.support.shortcuts import write


@pytest.fixture
def query(project):
    permissions = Permissions(project, agent=Rules(deny=["read(hr/**)"]))
    (tool,) = builtin_tools(["query"], Workspace(project, Sandbox(project), permissions))

    async def call(sql):
        return await tool.run(Call(await tool.admit({"sql": sql})))

    return call


@pytest.fixture
def ask(project, tmp_path, monkeypatch):
    """Answer in this process, which is quicker than the sandbox."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def call(content, select, name="a.csv", rest=""):
        path = project / name.partition("?")[0].partition("#")[0]
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        sql = f"select {select} from '{name}' {rest}"
        return querying.answer({"sql": sql, "tables": {name: {path.name: str(path)}}})

    return call


async def test_files_of_different_kinds_are_joined_and_each_reading_is_shown(query, project):
    write(
        project, {"sales/1.csv": 'shop,amount\n1,"1,200.50"\n', "sales/2.csv": "amount;shop\n0,5;1\nN/A;1\n"}
    )
    with closing(sqlite3.connect(project / "shops.db")) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE shop AS SELECT 1 id, 'Mill' name")
        text = await query(
            "select name, sum(amount) t from 'sales/*.csv', 'shops.db#shop' where shop = id group by 1"
        )
    assert text.startswith("name,t\nMill,1201.00\n")
    assert "amount: number (decimal comma, 'N/A' is NULL)" in text


async def test_it_only_reads_and_only_what_the_rules_allow(query, project):
    write(project, {"hr/pay.csv": "pay\n9\n", "a.csv": "n\n1\n"})
    (project / "link.csv").symlink_to("hr/pay.csv")
    for name in ("hr/pay.csv", "link.csv", "*/*.csv"):
        with pytest.raises(Denied):
            await query(f"select * from '{name}'")
    with pytest.raises(ToolError, match="may not"):
        await query(f"select * from read_text('{project}/hr/pay.csv')")
    with pytest.raises(ToolError, match="only reads"):
        await query("copy (from 'a.csv') to 'a.csv'")
    with pytest.raises(ToolError, match=r"Did you mean 'a\.csv'"):
        await query("from 'aa.csv'")


@pytest.mark.parametrize(
    ("content", "select", "expected"),
    [
        ("year,n\n2023,1\n2024,2\n", "sum(n) filter (year = '2023')", "1"),
        ('n\n"1,200.50"\n900\n"2,000"\n', "sum(n)", "4100.50"),
        ("k;n\na;1.200,50\nb;2,5\n", "sum(n)", "1203.00"),
        ("n\n1,5\n2,25\n", "sum(n)", "3.75"),
        ("k,n\na,10\nb,N/A\nc,30\n", "avg(n)", "20"),
        ("k,n\na,$5.00\nb,($2.00)\nc,-$1\n", "sum(n)", "2.00"),
        ("\ufeffSales,,\r\n,,\r\nk,n,m\r\na,1,2\r\n,,\r\nb,2,3\r\n\r\nSource: us\r\n", "count(*)", "2"),
        ("version,n\n1.10,1\n1.1,1\n", "count(distinct version)", "2"),
        ("zip,n\n01234,1\n1234,1\n", "min(zip)", "01234"),
        ("country,n\nNA,1\nDE,1\n", "count(country)", "2"),
        ("d,n\n01/02/2024,1\n13/02/2024,1\n", "min(d)", "2024-02-01"),
        ('d,n\n"March 3, 2024",1\n2 Mar 2024,1\n04.03.2024,1\n', "max(d)", "2024-03-04"),
        ("d,n\n2024-01-01,1\n2024-01-02,2\nTotal,3\n", "sum(n) || ' ' || year(max(d))", "3 2024"),
        ("name,town\nAnn,Ely\nBob,Rye\nTotal: 2 people,\n", "count(*)", "2"),
        ("firm,town\nShell,London\nTotal,Paris\n", "count(*)", "2"),
        ("firm,n\nShell,1\nBP,2\nTotal,7\n", "sum(n)", "10"),
        ('k,n\n"a\nb",1\nc,2\n', "sum(n)", "3"),
        ("k,n\n\na,N/A\nb,1\nc,2\n", "count(k)", "3"),
        ("name\nSmith, John\nDoe, Jane\nCher\n", "count(name)", "3"),
        ("Report,2024\n\nname,city\nAnn,Rome\nBo,Oslo\n", "count(city)", "2"),
        ("country,2020\nDE,1\nFR,3\n", 'sum("2020")', "4"),
        ("a,1\nb,2\n", "sum(column2)", "3"),
    ],
)
def test_a_file_as_people_save_it_gives_the_right_figure(ask, content, select, expected):
    assert ask(content, select).splitlines()[1] == expected


@pytest.mark.parametrize(
    ("content", "select", "message", "option", "expected"),
    [
        ("d,n\n01/02/2024,1\n", "min(d)", "'01/02/2024' can be read in two ways", "dates=mdy", "2024-01-02"),
        ("k;n\na;1.234\n", "sum(n)", "'1.234' can be read in two ways", "decimal=comma", "1234"),
        ("k,n\na,9\nb,10\nc,tbc\n", "max(n)", "such as 'tbc'", "missing=tbc", "10"),
        ("k,n\né,1\n".encode("cp1252"), "k", r"'a.csv\?encoding=cp1252'", "encoding=cp1252", "é"),
        ("k\tn\né\t1\n".encode("utf-16"), "k", r"'a.csv\?encoding=utf-16'", "encoding=utf-16", "é"),
        ("k,n\n1.1,1\n1.10,1\n", "count(distinct k)", "both 1.1 and 1.10", "text=k", "2"),
        ("k,n\n1.1,1\n1.10,1\n", "distinct k", "both 1.1 and 1.10", "decimal=point", "1.10"),
    ],
)
def test_an_unclear_file_is_refused_until_an_option_settles_it(
    ask, content, select, message, option, expected
):
    with pytest.raises(ToolError, match=message):
        ask(content, select)
    assert ask(content, select, f"a.csv?{option}").splitlines()[1] == expected


def test_a_misspelt_column_and_a_row_that_is_too_wide_are_errors(ask):
    with pytest.raises(ToolError, match=r"(?s)amuont.*amount: integer"):
        ask("amount\n1\n", 'sum("amuont")')
    with pytest.raises(ToolError, match="Line 4: This row has more cells"):
        ask("k,n\na,1\nb,2\nc,1,200\nd,3\n", "sum(n)")


@pytest.mark.parametrize(
    ("last", "select", "expected"),
    [
        ("x,0.25,2024-01-01", "sum(n)", "400.25"),
        ('x,"1,000",2024-01-01', "sum(n)", "1400"),
        ("x,007,2024-01-01", "min(n)", "007"),
        ("x,1,31/12/2024", "max(d)", "2024-12-31"),
        (",,", "count(*)", "400"),
        ("Total,400,", "sum(n)", "400"),
    ],
)
def test_an_odd_row_deep_in_a_large_file_is_noticed(ask, monkeypatch, last, select, expected):
    monkeypatch.setattr(formats, "LARGE_BYTES", 100)
    monkeypatch.setattr(table, "SAMPLE_ROWS", 10)
    assert ask("k,n,d\n" + "a,1,2024-01-01\n" * 400 + last, select).splitlines()[1] == expected


@pytest.mark.parametrize(
    ("last", "expected"),
    [
        ("2024,Total,400", "400 400"),
        ("2024,SUMME,400", "400 400"),
        ("2024 gesamt,a,400", "400 400"),
        ("2024,Total Energies,7", "401 407"),
        (",,\n,b,2\nyear,k,n\n-,-,-", "401 402"),
        ("2024,b\n,Sum,400\n\nMade by us", "401 400"),
        ("Source: us,,", "400 400"),
    ],
)
def test_a_large_file_gives_the_same_figures_as_a_small_one(ask, monkeypatch, last, expected):
    content, select = "year,k,n\n" + "2024,a,1\n" * 400 + last, "count(*) || ' ' || sum(n)"
    assert ask(content, select).splitlines()[1] == expected
    monkeypatch.setattr(formats, "LARGE_BYTES", 100)
    monkeypatch.setattr(table, "SAMPLE_ROWS", 10)
    monkeypatch.delattr(formats, "_tidied")  # the slow way
    assert ask(content, select).splitlines()[1] == expected


@pytest.mark.parametrize(
    ("middle", "note"),
    [("", "1 row (line 1 from the end 'Total')"), ("Subtotal,10000,\n", "2 rows (line 10002")],
)
async def test_totals_are_found_in_a_file_that_several_processes_scan(query, project, middle, note):
    half = f"a,1,{'x' * (worker.AHEAD_BYTES // 20_000)}\n" * 10_000
    (project / "a.csv").write_text(f"k,n,text\n{half}{middle}{half}Total,20000,\n")
    text = await query("select sum(n) from 'a.csv'")
    (project / "a.csv").unlink()
    assert text.splitlines()[1] == "20000"
    assert f"left out {note}" in text


@pytest.mark.parametrize(
    ("middle", "rows"), [(" a ,1,x\n", 20_001), (",,\n", 20_000), ("k,n,text\n", 20_000)]
)
async def test_a_file_with_tidy_ends_is_not_taken_to_be_tidy(query, project, middle, rows):
    half = f"a,1,{'x' * (worker.AHEAD_BYTES // 20_000)}\n" * 10_000
    (project / "a.csv").write_text(f"k,n,text\n{half}{middle}{half}")
    text = await query("select k, count(*) from 'a.csv' group by 1")
    (project / "a.csv").unlink()
    assert text.splitlines()[1:-1] == [f"a,{rows}"]


def test_codes_that_look_like_one_number_are_noticed_deep_in_a_large_file(ask, monkeypatch):
    monkeypatch.setattr(formats, "LARGE_BYTES", 100)
    monkeypatch.setattr(table, "SAMPLE_ROWS", 10)
    with pytest.raises(ToolError, match=r"both 1\.1 and 1\.10"):
        ask("k,n\n" + "1.1,1\n" * 400 + "1.10,1", "k, sum(n)", rest="group by 1")
    assert ask(None, "sum(k)").splitlines()[1] == "441.1"


def test_groups_come_in_the_same_order_each_time(ask):
    text = ask("k,n\nc,1\na,1\nd,1\nb,1\n", "k, sum(n)", rest="group by 1")
    assert text.splitlines()[1:5] == ["a,1", "b,1", "c,1", "d,1"]


def test_a_workbook_with_merged_cells_and_subtotals(ask, project):
    book = openpyxl.Workbook()
    rows = [["Sales"], ["Region", "Shop", "Q1"], [None, None, "Units", "Revenue"], ["North", "a", 1, 10.5]]
    rows += [
        [None, "b", 2, 20],
        ["North total", None, 3, 30.5],
        ["South", "c", 4, 5],
        ["Total", None, 7, 35.5],
    ]
    for row in rows:
        book.active.append(row)
    for cells in ("A1:D1", "A2:A3", "B2:B3", "C2:D2", "A4:A5"):
        book.active.merge_cells(cells)
    book.create_sheet("Notes").append(["Draft"])
    book.save(project / "a.xlsx")
    text = ask(None, 'region, sum("Q1 Revenue")', "a.xlsx#sheet", "group by 1 order by 1")
    assert text.splitlines()[1:3] == ["North,30.5", "South,5.0"]
    assert "left out 2 rows (line 6 'North total', line 8 'Total')" in text
    with pytest.raises(ToolError, match="It has: Sheet, Notes"):
        ask(None, "*", "a.xlsx")


def test_json_and_parquet(ask, project):
    assert ask('{"n": 1}\n{"n": "N/A"}\n{"n": "1,000.5"}', "sum(n)", "a.jsonl").splitlines()[1] == "1001.5"
    assert ask('\ufeff{"data": [{"n": 1}, {"n": 2}]}', "sum(n)", "a.json").splitlines()[1] == "3"
    duckdb.sql("select '007' code").write_parquet(str(project / "a [1].parquet"))
    assert ask(None, "code", "a [1].parquet").splitlines()[1] == "007"


def test_a_small_file_gives_the_same_order_every_time(ask):
    content = "month,region\n" + "".join(f"{n % 3},region {n % 7}\n" for n in range(40))
    assert len({ask(content, "month, list(distinct region)", rest="group by 1") for _ in range(10)}) == 1


def test_a_wide_table_is_read_up_to_the_limit(ask):
    def wide(columns):
        return "\n".join(",".join(f"{start}{n}" for n in range(columns)) for start in ("c", "1", "2"))

    assert ask(wide(200), "sum(c199) as total").startswith("total\n3398\n")
    with pytest.raises(ToolError, match="limit of 2,000 columns"):
        ask(wide(2001), "sum(c7)")


@pytest.mark.parametrize(
    ("select", "rest", "expected"),
    [("to_json(t)", "t", '""b"":1250'), ("sum(v)", "unpivot (v for k in (a, b))", "1251")],
)
def test_columns_that_a_query_uses_without_naming_them_have_their_types(ask, select, rest, expected):
    assert expected in ask('a,b\n1,"$1,250"\n', select, rest=rest)
