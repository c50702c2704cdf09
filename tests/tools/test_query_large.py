"""A large file is read by quicker means than a small one, and must give the same answers."""

import random
import re
import sqlite3
from contextlib import closing

import pytest

from forge_agent.core.errors import ToolError
from forge_agent.tools.tables import formats, querying, scan, table

ROWS = 120
HEADER = ["id", "day", "shop", "amount", "remark"]
# A separator, and how the file spells a date and an amount.
STYLES = [
    (",", "2024-03-{:02}", "{}.25"),
    (",", "3/{}/2024", "$1,{:03}.50"),
    ("\t", "{} Mar 2024", "{}"),
    (";", "{}.03.2024", "1.{:03},5"),
    (";", "2024-03-{:02}T10:00:00Z", "{}"),
    ("|", "{}-03-24 10:30", "-{}.5%"),
]
ODD_CELLS = {
    "day": [
        "2024/04/01",
        "1.4.24",
        "4/1/24",
        "30.02.2024",
        "2024 04 01",
        "epoch",
        "2024-04-01 10:00+02",
        "-",
    ],
    "shop": [
        " Mill",
        "Mill ",
        "Mill\t",
        "\u00a0Mill",
        "Total Energies",
        "Sum",
        "two\nlines",
        "a\nTotal\nb",
        "",
    ],
    "amount": [
        "1.5",
        "0.125",
        "9.995",
        "01.25",
        "1.2_5",
        "1.000",
        "1,000",
        "007",
        "1_000",
        "1e3",
        "0x10",
        "(5)",
        "€5",
        "N/A",
        "9" * 20,
    ],
    "remark": ["the sum of it", "a, total, b", "Grand Total:", "ZWISCHENSUMME", 'a "b"', "Consumer"],
}
ODD_ROWS = [
    HEADER,
    ["\ufeffid", *HEADER[1:]],
    [""] * 5,
    ["---"] * 5,
    [" "],
    [],
    ["7", "", "Mill"],
    ["7", "", "Mill", "1", "a", "b"],
    ["Source: us"],
    ["Source: us", "", "", "", ""],
    ["Total", "", "", "5", ""],
    ["Total", "", "", "5"],
    ["", "", " sub-total ", "5", ""],
    ["\u00a0Total\t", "", "", "5", ""],
    ["", "", "Mill total", "5", "net"],
    [str(sum(range(ROWS))), "", "All", "", "SUM"],
]
QUERIES = [
    "count(*)",
    "shop, count(*), sum(amount)::double",
    "max(day), count(day)",
    "max(amount)::double, count(amount)",
]


def untidy_file(chance):
    separator, day, amount = chance.choice(STYLES)
    rows = [[str(n), day.format(13 + n % 9), "Mill", amount.format(n), "fine"] for n in range(ROWS)]
    for _ in range(chance.randint(1, 2)):
        place = chance.choice([len(rows), chance.randrange(70, ROWS)])
        if chance.random() < 0.5:
            rows.insert(place, chance.choice(ODD_ROWS))
        else:
            row, column = rows[69] if place > 90 else rows[68], chance.choice(list(ODD_CELLS))
            row[HEADER.index(column)] = chance.choice(ODD_CELLS[column])
    needs_quotes = chance.choice([f'[{separator}"\n]', ""])

    def written(cell):
        return '"' + cell.replace('"', '""') + '"' if re.search(needs_quotes, cell) else cell

    newline = chance.choice(["\n", "\r\n"])
    lines = [separator.join(map(written, row)) for row in [HEADER, *rows]]
    lines = [line.replace('"\ufeff', '\ufeff"') for line in lines]
    return newline.join(lines) + chance.choice([newline, ""])


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))


def answer(path, select):
    sql = f"select {select} from 'a.csv' group by all"
    return querying.answer({"sql": sql, "tables": {"a.csv": {"a.csv": str(path)}}})


def outcome(path, select):
    """The rows, and whether they come with a warning."""
    try:
        text = answer(path, select)
    except ToolError:
        return "refused"
    return text.partition("\n[")[0], "WARNING" in text


@pytest.fixture
def both_ways(tmp_path, monkeypatch):
    """Answer from a file as a small one, and then as a large one."""

    def call(content, select, block_bytes):
        path = tmp_path / "a.csv"
        path.write_bytes(content.encode())
        small = outcome(path, select)
        monkeypatch.setattr(formats, "LARGE_BYTES", 100)
        monkeypatch.setattr(table, "SAMPLE_ROWS", 10)
        monkeypatch.setattr(scan, "BLOCK_BYTES", block_bytes)
        return small, outcome(path, select)

    return call


@pytest.mark.parametrize("seed", range(12))
def test_late_oddities_give_the_same_answer_as_in_a_small_file(both_ways, seed):
    chance = random.Random(seed)
    small, large = both_ways(untidy_file(chance), chance.choice(QUERIES), chance.randrange(100, 1000))
    assert large == small


@pytest.mark.parametrize(
    "line",
    ["k,n", ",", "-,-", " ", "Sum,70", "Zwischensumme,70", "a gesamt,70", "TOTAL:,70", "a ,1", "a\t,1"],
)
def test_an_odd_line_in_the_middle_is_noticed_though_no_value_is_a_misfit(both_ways, line):
    rows = "a,1\n" * 70
    small, large = both_ways(f"k,n\n{rows}{line}\n{rows}", "k, count(*)", 100)
    assert large == small


@pytest.mark.parametrize(
    ("usual", "cell"),
    [
        ("1.25", cell)
        for cell in ("1.255", "9.995", "01.25", "1.2_5", "1_0.25", "1_2.5", "012.5", "01.e1", "1e3", "1e3.")
    ]
    + [
        (usual, cell)
        for usual in ("12", "1234")
        for cell in ("9.5", "007", "0xFFFFF", "1_000", "1e3", "01E9")
    ],
)
def test_a_late_number_that_duckdb_would_accept_is_read_as_in_a_small_file(both_ways, usual, cell):
    small, large = both_ways("k,n\n" + f"a,{usual}\n" * 70 + f"a,{cell}\n", "sum(n)::double", 100)
    assert large == small


@pytest.mark.parametrize(
    ("first", "later", "expected"),
    [
        ("01/02/2024", "01/{}/2024", "2024-01-31"),
        ("01/02/2024", "{}/01/2024", "2024-02-01"),
        ("", "{}", "31"),
        ("1", "{}.5", "31.5"),
    ],
)
def test_a_column_whose_first_rows_mislead_is_judged_by_the_rest(both_ways, first, later, expected):
    cells = [first] * 70 + [later.format(day) for day in range(13, 32)]
    small, large = both_ways("k,v\n" + "".join(f"a,{cell}\n" for cell in cells), "max(v) v", 100)
    assert large == small == (f"v\n{expected}", False)


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        (["1"] * 9_000, [f"see {n}" for n in range(4_000)]),
        (range(9_000), [f"see {n}" for n in range(2_000)] * 2),
    ],
)
def test_odd_values_are_weighed_by_how_often_they_occur(tmp_path, monkeypatch, usual, odd):
    monkeypatch.setattr(formats, "LARGE_BYTES", 100)
    (path := tmp_path / "a.csv").write_text("k,n\n" + "".join(f"a,{cell}\n" for cell in (*usual, *odd)))
    with pytest.raises(ToolError, match="4,000 of 13,000 values are not like the rest, such as 'see"):
        answer(path, "max(n)")


def test_a_misfit_has_only_its_own_column_judged_again(both_ways, monkeypatch):
    judged, judge = [], table.Judge
    monkeypatch.setattr(table, "Judge", lambda *given: judged.append(given[2]) or judge(*given))
    small, large = both_ways("a,b,c\n" + "1,1,1\n" * 70 + "1.5,1.5,1.5\n", "sum(a + b + c) n", 100)
    assert small == large == ("n\n214.5", False)
    assert judged.count("a") == 3  # in the small file, by the first rows, and by the rest


def test_a_huge_row_is_refused_by_its_limit(tmp_path):
    (path := tmp_path / "a.csv").write_text("k,n\na,1\n" + "é" * 1_000_000 + ",1\n", encoding="utf-8")
    with pytest.raises(ToolError, match=r"^Cannot read a\.csv\. It has a row over the limit of 2 MB\.$"):
        answer(path, "sum(n)")


def test_a_machine_with_many_cores_does_not_spread_the_memory_too_thin(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    monkeypatch.setattr(table, "ONE_THREAD_BYTES", 0)
    assert table.connect([]).sql("SELECT current_setting('threads')").fetchall() == [(table.MAX_THREADS,)]


@pytest.mark.parametrize(
    ("odd", "expected"),
    [
        (b"a,1", ("n,t\n8101,8100", False)),
        (b"a,1,x\r", ("n,t\n8101,8101", False)),
        (b"a,1,x,y", "refused"),
        (b"a,1,\xe9", "refused"),
        pytest.param(b"a,1," + b"x" * 2_500_000, "refused", id="huge"),
    ],
)
def test_no_rows_are_lost_after_a_bad_one_where_duckdb_splits_the_file(tmp_path, monkeypatch, odd, expected):
    monkeypatch.setattr(table, "ONE_THREAD_BYTES", 0)
    row, path = b"a,1," + b"x" * 995 + b"\n", tmp_path / "a.csv"
    path.write_bytes(b"k,n,text\n" + row * 8_000 + odd + b"\n" + row * 100)
    found = outcome(path, "sum(n) n, count(text) t")
    path.unlink()
    assert found == expected


@pytest.mark.parametrize(
    ("top", "newline", "end"),
    [
        ('"Sales\nfor\nMarch",\nk,n\n', "\n", ""),
        ('"Acme" sales\nk,n\n', "\n", ""),
        ('"k\n(code)",n\r\n', "\r\n", ""),
        ("Sales\nk,n\r\n", "\r\n", ""),
        ("k,n\n", "\r\n", ""),
        ("k,n\r\n", "\n", ""),
        ("k,n\n", "\r", ""),
        ("k,n\n", "\n", '\n"Applied filters:\nYear is 2024\nShop is Mill"\n'),
        ("k,n\r\n", "\r\n", '\r\n"Applied filters:\r\nYear is 2024",\r\n'),
        ("k,n\n", "\n", "\u00a0,\u00a0\n"),
    ],
)
def test_the_lines_round_a_table_neither_add_rows_nor_take_any(both_ways, top, newline, end):
    small, large = both_ways(top + f"a,1{newline}" * 70 + end, "count(*) c, sum(n) n", 1_000)
    assert large == small == ("c,n\n70,70", False)


def test_a_cell_whose_lines_look_like_rows_may_lie_where_duckdb_splits_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "ONE_THREAD_BYTES", 0)
    cell, path = "\n".join(["a," + "x" * 30] * 12), tmp_path / "a.csv"
    path.write_text("text,n\n" + "a,0\n" * 445 + f'"{cell}",1\n' * 21_000)
    found = outcome(path, "sum(n) n")
    path.unlink()
    assert found == ("n\n21000", False)


def test_a_database_may_hold_such_cells_too(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "ONE_THREAD_BYTES", 0)
    cell, path = "\r\n".join(["a,b," + "x" * 30] * 12), tmp_path / "a.db"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE t (text, n)")
        database.executemany("INSERT INTO t VALUES (?, ?)", [("x", 0)] + [(cell, 1)] * 21_000)
    found = outcome(path, "sum(n) n")
    path.unlink()
    assert found == ("n\n21000", False)


@pytest.mark.parametrize("later", ["fine", 'a 12" single', '"Help!" live', '"two\nlines"'])
def test_a_quote_that_is_never_closed_in_a_tsv_file_is_only_text(both_ways, later):
    rows = "a\t1\n" * 70
    content = f'k\tn\n{rows}"Weird Al\t1\n{rows}{later}\t1\n{rows}'
    small, large = both_ways(content, "sum(n) n, count(*) FILTER (k = '\"Weird Al') k", 100)
    assert small == large == ("n,k\n212,1", False)


@pytest.mark.parametrize("cell", ["two\r\nlines", "two\rlines", " two\r\nlines\r\n"])
def test_a_line_break_in_a_cell_is_the_same_however_it_was_saved(both_ways, cell):
    content = "k,n\r\n" + "a,1\r\n" * 70 + f'"{cell}",1\r\n' + "a,1\r\n" * 70
    small, large = both_ways(content, "count(*) FILTER (k = 'two\nlines') n", 100)
    assert small == large == ("n\n1", False)


def test_a_markdown_fence_is_not_a_row(both_ways):
    small, large = both_ways("```csv\nk,n\n" + "a,1\n" * 70 + "```\n", "count(*) n", 100)
    assert small == large == ("n\n70", False)


@pytest.mark.parametrize("odd", ['"a,1', 'a,"1', 'a,"say ""hi""'])
@pytest.mark.parametrize("rows_after", [0, 70])
def test_a_quote_that_is_never_closed_in_a_csv_file_is_refused(both_ways, odd, rows_after):
    content = "k,n\n" + "a,1\n" * 70 + f"{odd}\n" + "a,1\n" * rows_after
    assert both_ways(content, "count(*)", 100) == ("refused", "refused")


def test_a_row_that_only_starts_like_a_fence_is_kept(both_ways):
    small, large = both_ways("k,n\n" + "a,1\n" * 70 + "~~~,1\n,\n" + "a,1\n" * 70, "sum(n) n", 100)
    assert small == large == ("n\n141", False)
