"""Loads that run again and again: repeats, refreshes, kills and bad records."""

import csv
import gzip
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest

from sqltree import Workspace
from sqltree.db.database import Database
from sqltree.errors import InputError, SqltreeError
from tests.load.test_writing import fetch, put, rows, run
from tests.support.client import load_into

MONDAY, TUESDAY = "a,b\n1,x\n", "a,b\n2,y\n"

KILLED_LOAD = """
import logging, os, signal, sys
import sqltree

url, statement, mode = sys.argv[1:]

class Killer(logging.Handler):
    armed = False

    def emit(self, record):
        if self.armed:
            os.kill(os.getpid(), signal.SIGKILL)
        self.armed = record.getMessage().startswith(statement)

logging.getLogger("sqltree.sql").addHandler(Killer())
logging.getLogger("sqltree.sql").setLevel(logging.DEBUG)
sqltree.connect(url).load("killed.csv", "t", **{mode: True})
"""


@pytest.fixture
def database(db: Workspace) -> Database:
    return db.database


@pytest.fixture
def local() -> Database:
    return Database("local.duckdb")


def test_a_file_is_appended_once(database: Database) -> None:
    put(database, MONDAY)
    assert put(database, MONDAY, append=True).rows == 0
    assert put(database, TUESDAY, append=True).rows == 1
    Path("copy.gz").write_bytes(gzip.compress(Path("file.csv").read_bytes()))
    assert load_into(database, "copy.gz", "t", append=True).tables[0].loaded_before
    assert load_into(database, "copy.gz", "other", append=True).rows == 1
    assert sorted(rows(database)) == [(1, "x"), (2, "y")]
    assert put(database, MONDAY, append=True, again=True).rows == 1


@pytest.mark.engines("sqlite", "mariadb", "postgresql")
def test_a_file_loads_again_once_its_rows_are_gone(database: Database) -> None:
    put(database, MONDAY)
    put(database, TUESDAY, replace=True)
    assert put(database, MONDAY, append=True).rows == 1
    run(database, "DROP TABLE t")
    put(database, TUESDAY, append=True)
    assert put(database, MONDAY, append=True).rows == 1
    run(database, "DELETE FROM t")
    put(database, TUESDAY, append=True)
    assert put(database, MONDAY, append=True).rows == 1
    run(database, "DELETE FROM t WHERE a = 1")
    put(database, "a,b\n3,z\n", append=True)
    with pytest.raises(InputError, match=r"deleted .* --again"):
        put(database, MONDAY, append=True)
    assert sorted(rows(database)) == [(2, "y"), (3, "z")]


@pytest.mark.engines("sqlite", "mysql", "postgresql")
def test_two_jobs_at_once_append_a_file_once(database: Database) -> None:
    run(database, "CREATE TABLE t (a INTEGER, b TEXT)")
    Path("file.csv").write_text(MONDAY, encoding="utf-8")
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(load_into, database, "file.csv", "t", append=True) for _ in range(2)]
    assert sorted(job.result().rows for job in jobs) == [0, 1]
    assert rows(database) == [(1, "x")]


def load_until(url: str, statement: str, mode: str, content: str) -> None:
    """Kill a load just after it has run the first statement that starts so."""
    Path("killed.csv").write_text(content, encoding="utf-8")
    done = subprocess.run([sys.executable, "-c", KILLED_LOAD, url, statement, mode])
    assert done.returncode == -signal.SIGKILL


@pytest.mark.posix("SIGKILL")
def test_an_append_killed_before_its_commit_adds_once(url: str, database: Database) -> None:
    put(database, MONDAY)
    load_until(url, "INSERT INTO sqltree_loads", "append", TUESDAY)
    assert rows(database) == [(1, "x")]
    assert [put(database, TUESDAY, append=True).rows for _ in range(2)] == [1, 0]


@pytest.mark.engines("mysql")
@pytest.mark.parametrize(("statement", "held"), [("COMMIT", MONDAY), ("RENAME", "a,b\n2.5,y\n")])
@pytest.mark.posix("SIGKILL")
def test_a_kill_around_the_swap_leaves_a_true_record(
    url: str, database: Database, statement: str, held: str
) -> None:
    put(database, MONDAY)
    load_until(url, statement, "replace", "a,b\n2.5,y\n")
    assert rows(database) == [(1, "x") if held == MONDAY else (2.5, "y")]
    assert put(database, held, append=True).rows == 0
    assert put(database, MONDAY, append=True).rows == (held != MONDAY)
    with database.session() as session:
        assert sorted(session.rows("SHOW TABLES")) == [("sqltree_loads",), ("t",)]


def test_rows_that_fit_refill_a_table_of_any_types(database: Database) -> None:
    columns = "id BIGINT PRIMARY KEY, zip VARCHAR(5), fee DECIMAL(8,2), note VARCHAR(9)"
    run(database, f"CREATE TABLE t ({columns}, CHECK (fee >= 0))")
    put(database, "ZIP,id,fee,note\n10001,1,2,\n", replace=True)
    with pytest.raises(SqltreeError, match="Nothing was loaded"):
        put(database, "zip,id,fee,note\n10001,1,-2,\n", replace=True)
    assert fetch(database) == (["id", "zip", "fee", "note"], [(1, "10001", Decimal(2), None)])


def test_new_columns_keep_indexes_and_views(database: Database) -> None:
    put(database, "a,b,n,gone\n1,x,1,1\n")
    run(
        database,
        "CREATE UNIQUE INDEX one_a ON t (a)",
        "CREATE VIEW v AS SELECT b FROM t",
    )
    with pytest.raises(SqltreeError):
        put(database, "a,b,n,c\n2,y,1,1\n2,z,1,1\n", replace=True)
    assert rows(database) == [(1, "x", 1, 1)]
    put(database, "a,b,n,c\n2,y,3000000000,0.5\n", replace=True)
    assert rows(database) == [(2, "y", 3_000_000_000, 0.5)]
    assert rows(database, "v") == [("y",)]
    with pytest.raises(SqltreeError, match=r"(?i)unique|duplicate"):
        put(database, "a,b,n,c\n2,z,1,1\n", append=True)


def test_new_columns_keep_keys(database: Database) -> None:
    run(database, "CREATE TABLE t (a INTEGER PRIMARY KEY, b INTEGER UNIQUE)")
    put(database, "a,b,c\n1,1,x\n", replace=True)
    for row in ("1,2,y", "2,1,y"):
        with pytest.raises(SqltreeError, match=r"(?i)unique|duplicate"):
            put(database, f"a,b,c\n{row}\n", append=True)


@pytest.mark.engines("postgresql", "mysql")
def test_a_refresh_keeps_grants(
    url: str, database: Database, reader_url: Callable[[str], str]
) -> None:
    put(database, MONDAY)
    reader = Database(reader_url(url))
    for content, expected in ((TUESDAY, (2, "y")), ("a,b,c\n0.5,z,1\n", (0.5, "z", 1))):
        put(database, content, replace=True)
        assert rows(reader) == [expected]
    reader.close()


def test_a_refresh_never_cascades(database: Database, engine_name: str) -> None:
    action = "" if engine_name == "duckdb" else "ON DELETE CASCADE"
    run(
        database,
        "CREATE TABLE t (a INTEGER PRIMARY KEY, b VARCHAR(9))",
        f"CREATE TABLE child (a INTEGER, FOREIGN KEY (a) REFERENCES t (a) {action})",
    )
    put(database, MONDAY, replace=True)
    run(database, "INSERT INTO child VALUES (1)")
    for content in (TUESDAY, "a\n2\n"):
        with pytest.raises(InputError, match="child' refers to "):
            put(database, content, replace=True)
    assert (rows(database), rows(database, "child")) == ([(1, "x")], [(1,)])


def test_a_refresh_types_corrected_columns_and_leaves_codes(local: Database) -> None:
    put(local, "zip,sat\n02134,1200\n10001,absent\n")
    put(local, "zip,sat\n10001,n.k.\n", replace=True)
    assert rows(local) == [("10001", "n.k.")]
    put(local, "zip,sat\n02134,1200\n10001,absent\n", replace=True, missing=["absent"])
    assert rows(local) == [("02134", 1200), ("10001", None)]
    with pytest.raises(InputError, match="'oops' on line 4"):
        put(local, "zip,sat\n1,1\n2,2\n3,oops\n", replace=True)
    put(local, "zip,sat\n20240131,1\n", replace=True, yyyymmdd=["zip"])
    assert rows(local) == [(date(2024, 1, 31), 1)]


def test_layouts_load_together_or_not_at_all(database: Database) -> None:
    Path("two.cpy").write_text(
        "       01 PERSON.\n          05 KIND PIC X.\n          05 ID PIC 9.\n"
        "       01 TERM.\n          05 KIND PIC X.\n          05 HOURS PIC 9.\n",
        encoding="utf-8",
    )
    rule = {"record_type": "KIND", "layout": ["PERSON=P", "TERM=T"], "records": "lines"}
    options = {"copybook": "two.cpy", "encoding": "ascii", "append": True, **rule}
    assert put(database, "P1\nT5\n", **options).rows == 2
    run(database, "CREATE UNIQUE INDEX one ON t_term (hours)")
    with pytest.raises(SqltreeError, match=r"(?i)unique|duplicate"):
        put(database, "P2\nT5\n", **options)
    assert put(database, "P1\nT5\n", **options).rows == 0
    assert (rows(database, "t_person"), rows(database, "t_term")) == ([("P", 1)], [("T", 5)])


def test_the_expected_count_includes_bad_records(local: Database) -> None:
    put(local, MONDAY, expect_records=1)
    with pytest.raises(InputError, match=r"has 1 records, but .* says 2"):
        put(local, TUESDAY, replace=True, expect_records=2)
    assert rows(local) == [(1, "x")]
    assert put(local, TUESDAY + "3,z,z\n", replace=True, expect_records=2, rejects="r").rows == 1


def set_aside() -> dict[int, str]:
    with Path("bad.csv").open(newline="", encoding="utf-8") as file:
        return {int(row["record"]): row["text"] for row in csv.DictReader(file)}


def test_bad_records_are_set_aside(database: Database) -> None:
    lines = [
        "id;gpa;born;note",
        "1;3.5;2004-01-15;a",
        "2;3.5;2004-01-15;b;c",
        "=3",
        '4;absent;2004-01-15;"x;y"',
        "5;2.5;2003-02-29;",
        "6;2.5;2004-01-15",
        "broken;z",
        '7;1.5;2004-01-16;"Bo" Jr',
        "7;1.5;2004-01-16;b",
    ]
    with pytest.raises(InputError, match=r"Line 3 has 5 cells.*'2;3.5;2004-01-15;b;c'.*--rejects"):
        put(database, "\n".join(lines[:3]))
    result = put(database, "\n".join(lines), rejects="bad.csv")
    assert (result.rows, result.rejected) == (2, 7)
    assert [row[:2] for row in rows(database)] == [(1, 3.5), (7, 1.5)]
    assert set_aside() == {n: lines[n - 1] for n in range(3, 10)} | {4: "'=3"}
    misfits = ["3000000000;1;;", "x;1;;", "8.5;1;;"]
    put(database, "\n".join([lines[0], *misfits, "9;1;;"]), append=True, rejects="bad.csv")
    assert {3: "x;1;;", 4: "8.5;1;;"}.items() <= set_aside().items()
    assert len(rows(database)) + len(set_aside()) == 6


def test_rejects_overwrite_nothing_and_never_empty_a_table(local: Database) -> None:
    Path("notes.txt").write_text("mine", encoding="utf-8")
    with pytest.raises(InputError, match="--replace"):
        put(local, MONDAY, rejects="notes.txt")
    with pytest.raises(InputError, match="another name"):
        put(local, MONDAY, rejects="file.csv", replace=True)
    put(local, MONDAY)
    with pytest.raises(InputError, match="Every record is bad"):
        put(local, "a,b\n1,x\n", yyyymmdd=["a"], rejects="notes.txt", replace=True)
    assert (rows(local), Path("notes.txt").read_text(encoding="utf-8")) == ([(1, "x")], "mine")


@pytest.mark.posix("/dev/fd")
def test_a_pipe_is_read_and_recognised(local: Database) -> None:
    reader, writer = os.pipe()
    os.write(writer, MONDAY.encode())
    os.close(writer)
    assert load_into(local, f"/dev/fd/{reader}", "t").rows == 1
    os.close(reader)
    assert put(local, MONDAY, append=True).rows == 0
