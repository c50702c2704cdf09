"""`query` on a large CSV file, beside DuckDB alone. CSV_MB=200 is a quick trial."""

import os

import duckdb

from tests.benchmarks.bench import Project, duration, medians

MEGABYTES = int(os.environ.get("CSV_MB", "1000"))
ROWS = f"""
    SELECT i AS id, DATE '2020-01-01' + (i % 1500)::INT AS day, 'region ' || i % 12 AS region,
        'product ' || i % 5000 AS product, i % 40 AS units,
        (i * 7919 % 100000 / 100)::DECIMAL(9, 2) AS amount, md5(i::VARCHAR) AS note
    FROM range({MEGABYTES * 12_000}) t(i)"""
SQL = "select region, round(sum(amount))::bigint, sum(units) from 'sales.csv' group by 1 order by 1"


def large_csv():
    project = Project()
    path = project.path / "sales.csv"
    duckdb.sql(ROWS).write_csv(str(path))
    os.sync()  # or the first rounds would share the machine with the writing
    ours, theirs = medians(
        9, lambda: project.client("query_once", SQL), lambda: project.client("duckdb_once", SQL)
    )
    size = f"{path.stat().st_size // 10**6:,} MB"
    path.unlink()
    assert ours["total"] == theirs["total"]
    ratio, peer = ours["seconds"] / theirs["seconds"], f"DuckDB: {duration(theirs['seconds'])}"
    yield (
        f"`query` on a CSV file of {size}",
        duration(ours["seconds"]),
        peer,
        f"{ratio:.2f}, at most 1.5",
        ratio <= 1.5,
    )
    yield "Its memory", f"{ours['bytes'] // 10**6:,.0f} MB", "", "under 1 GB", ours["bytes"] < 10**9
