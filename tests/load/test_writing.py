"""What reaches each engine, and what a failed load leaves."""

import csv
import json
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

import pandas as pd
import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from sqltree.cli import main
from sqltree.db.database import Database
from sqltree.db.engines.mysql.bulk import BULK_PATH
from sqltree.errors import InputError, SqltreeError
from sqltree.load.loading import LoadResult
from tests.support.client import load_into
from tests.support.servers import Server

NAMES = ["select", 'it\'s "100%" :a `b` \\', "学年", "%s ?"]
TEXTS = ["a\\b\\", "\\n \\N", 'say "hi", it\'s', "100% :x %s", "a\tb\nc", "Тест 学 🎓", "\\.", "ß"]


@pytest.fixture
def database(url: str) -> Iterator[Database]:
    with closing(Database(url)) as opened:
        yield opened


@pytest.fixture(params=[True, False], ids=["load-data", "inserts"])
def local_infile(
    request: pytest.FixtureRequest, engine_name: str, server_for: Callable[[str], Server]
) -> Iterator[bool]:
    server = server_for(engine_name)
    ((usual,),) = server.execute("SELECT @@local_infile")
    server.execute(f"SET GLOBAL local_infile = {request.param}")
    yield request.param
    server.execute(f"SET GLOBAL local_infile = {usual}")


def put(database: Database, content: str, **options: Any) -> LoadResult:
    Path("file.csv").write_text(content, encoding="utf-8")
    return load_into(database, "file.csv", "t", **options)


def run(database: Database, *statements: str) -> None:
    with database.engine.begin() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def fetch(database: Database, table: str = "t") -> tuple[list[str], list[tuple[Any, ...]]]:
    with database.engine.connect() as connection:
        result = connection.exec_driver_sql(f"SELECT * FROM {table}")
        return list(result.keys()), [tuple(row) for row in result]


def rows(database: Database, table: str = "t") -> list[tuple[Any, ...]]:
    return fetch(database, table)[1]


def check_round_trip(database: Database) -> LoadResult:
    floats = [0.1, 13.666666666666666, -1e-200, 1.5e200]
    written = [
        (number - 2**53 - 1, text, floats[number % 4], "é" * 70_000 if number == 1 else None)
        for number, text in enumerate(TEXTS)
    ]
    with Path("file.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([NAMES, *written])
    result = load_into(database, "file.csv", "t")
    assert fetch(database) == (NAMES, written)
    return result


def test_names_and_values_arrive_unchanged(database: Database) -> None:
    assert check_round_trip(database).rows == len(TEXTS)


def test_dates_and_truth_values(database: Database, engine_name: str) -> None:
    put(database, "d,m,b\n31 Jan 1901,2044-03-10T02:30:00.000001,TRUE\n,,false\n")
    day, moment = date(1901, 1, 31), datetime(2044, 3, 10, 2, 30, 0, 1)
    first = (str(day), str(moment), True) if engine_name == "sqlite" else (day, moment, True)
    assert rows(database) == [first, (None, None, False)]


def as_numbers(cells: "pd.Series[str]") -> "pd.Series[Any]":
    is_numbers = cells.str.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?").all()
    return cells.map(float) if is_numbers else cells


@pytest.mark.parametrize(
    ("file", "how"),
    [
        ("uci/dropout.csv", {"sep": ";"}),
        ("uci/student-mat.csv", {"sep": ";"}),
        ("uci/car.data", {"names": [f"column_{n}" for n in range(1, 8)]}),
        ("class-grades.csv", {}),
        ("hunan-passing-scores.csv", {}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.engines("duckdb", "mariadb")
def test_real_files_match_pandas(
    database: Database, shared_data: Path, file: str, how: dict[str, Any]
) -> None:
    frame = pd.read_csv(shared_data / file, dtype=str, **how)
    columns = [as_numbers(frame[name].dropna()).reindex(frame.index) for name in frame]
    expected = [tuple(None if pd.isna(v) else v for v in row) for row in zip(*columns, strict=True)]
    load_into(database, shared_data / file, "t")
    assert fetch(database) == ([name.strip() for name in frame.columns], expected)


def test_only_a_good_file_and_replace_change_a_table(database: Database) -> None:
    put(database, "a,b\n1,x\n")
    with pytest.raises(InputError, match="--replace"):
        put(database, "a,b\n2,y\n")
    for bad in ("", "a,b\n", "a,b\n2,y\n3,y,z\n"):
        with pytest.raises(InputError):
            put(database, bad, replace=True)
    assert rows(database) == [(1, "x")]
    put(database, "c\n2.5\n", replace=True)
    assert fetch(database) == (["c"], [(2.5,)])


def test_a_refresh_keeps_views_and_indexes_and_is_undone_on_failure(database: Database) -> None:
    put(database, "a,b\n1,x\n")
    run(database, "CREATE UNIQUE INDEX one_a ON t (a)", "CREATE VIEW v AS SELECT b FROM t")
    put(database, "a,b\n2,longer\n", replace=True)
    with pytest.raises(SqltreeError):
        put(database, "a,b\n3,y\n3,z\n", replace=True)
    assert rows(database, "v") == [("longer",)]
    with pytest.raises(InputError, match="is a view"):
        load_into(database, "file.csv", "v", replace=True)


def test_append_follows_the_tables_names_and_types(database: Database) -> None:
    put(database, "zip,n,x,ok\n02134,1,1.5,true\n", append=True)
    put(database, "X,ok,zip,n\nNA,0,10001,2.0\n", append=True)
    assert put(database, "zip,n,x,ok\n", append=True).rows == 0
    assert rows(database) == [("02134", 1, 1.5, True), ("10001", 2, None, False)]


def test_append_rounds_nothing(database: Database) -> None:
    run(database, "CREATE TABLE t (n INTEGER, fee DECIMAL(8,2), d DATE)")
    for row, message in {
        "1.5,1,2024-01-31": "'1.5' on line 2",
        "007,1,2024-01-31": "'007' on line 2",
        "1,1.255,2024-01-31": "'1.255' on line 2",
        "1,1,2024-01-31 08:00": "08:00' on line 2",
        "1,1,45000": "'45000' on line 2",
    }.items():
        with pytest.raises(InputError, match=message):
            put(database, f"n,fee,d\n{row}\n", append=True)
    with pytest.raises(InputError, match="lacks the column 'd'"):
        put(database, "n,fee\n1,1\n", append=True)
    put(database, "n,fee,d\n1,1.25,2024-01-31 00:00\n", append=True)
    assert [(n, fee, str(d)) for n, fee, d in rows(database)] == [
        (1, Decimal("1.25"), "2024-01-31")
    ]


def test_a_wide_survey(database: Database) -> None:
    header = ",".join(f"q{number}" for number in range(450))
    answers = ["Très d’accord", "同意", "Strongly disagree"] * 150
    put(database, f"id,{header}\n1,{','.join(answers)}\n")
    assert rows(database) == [(1, *answers)]


@pytest.mark.engines("mysql", "mariadb")
def test_a_row_too_wide_for_innodb_is_refused(database: Database) -> None:
    header = ",".join(f"q{number}" for number in range(300))
    with pytest.raises(InputError, match="300 text columns need 12,300 bytes"):
        put(database, f"id,{header}\n1" + f",{'word ' * 20}" * 300)


def test_long_decimals_stay_exact(database: Database) -> None:
    put(database, "x\n1234567890123456789.25\n0.10\n")
    assert [Decimal(x) for (x,) in rows(database)] == [
        Decimal("1234567890123456789.25"),
        Decimal("0.1"),
    ]


@pytest.mark.engines("mysql", "postgresql")
def test_long_names_are_cut_only_on_request(database: Database) -> None:
    content = f"{'q' * 70}a,{'q' * 70}b\n1,2\n"
    with pytest.raises(InputError, match="--shorten-names"):
        put(database, content)
    put(database, content, shorten_names=True)
    assert fetch(database) == (["q" * 56, "q" * 56 + "_2"], [(1, 2)])


@pytest.mark.engines("mysql", "mariadb")
def test_both_mysql_paths_under_a_lax_sql_mode(url: str, local_infile: bool) -> None:
    mode = {"init_command": "SET sql_mode = 'NO_BACKSLASH_ESCAPES'"}
    database = Database(sa.create_engine(url, connect_args=mode))
    result = check_round_trip(database)
    assert result.method == ("LOAD DATA" if local_infile else "batched INSERTs")
    run(database, "DROP TABLE t", "CREATE TABLE t (a INTEGER PRIMARY KEY, b VARCHAR(3))")
    for content, message in (("1,x\n2,long\n", "'b'"), ("1,x\n1,y\n", "Duplicate")):
        with pytest.raises(InputError, match=message):
            put(database, f"a,b\n{content}", append=True)
    assert rows(database) == []
    database.engine.dispose()


@pytest.mark.engines("mariadb")
def test_the_loading_connection_sends_no_file_that_the_server_names(database: Database) -> None:
    assert put(database, "a\n1\n").method == "LOAD DATA"
    with (
        pytest.raises(RuntimeError, match="local_infile option is false"),
        BULK_PATH.session(database) as session,
    ):
        session.run("LOAD DATA LOCAL INFILE 'file.csv' INTO TABLE t")
    assert rows(database) == [(1,)]


def test_the_command_says_what_it_inferred() -> None:
    Path("file.csv").write_text("a,b\n1,2,3\n", encoding="utf-8")
    assert CliRunner().invoke(main.commands["load"], ["file.csv", "--table", "t"]).exit_code == 2
    assert not Path("sqltree.duckdb").exists()
    Path("file.csv").write_text("05;1,5\n07;NA\n", encoding="utf-8")
    arguments = ["file.csv", "--table", "t", "--columns", "code, gpa"]
    printed = CliRunner().invoke(main.commands["load"], arguments).stdout
    for fact in ("Loaded 2 rows", "semicolon", "no header", "'05' on line 1", "'NA' on line 2"):
        assert fact in printed
    assert CliRunner().invoke(main.commands["load"], arguments).exit_code == 2
    again = CliRunner().invoke(main.commands["load"], [*arguments, "--replace", "--json"])
    kinds = {column["name"]: column["kind"] for column in json.loads(again.stdout)["columns"]}
    assert kinds == {"code": "text", "gpa": "float"}
