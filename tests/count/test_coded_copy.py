"""A server's coded copy gives the same models, and keeps its promises. The rows are synthetic."""

import logging
import math
import random
import subprocess
import sys
import time
from decimal import Decimal

import pytest
import sqlalchemy as sa

import sqltree
from sqltree.count import choice, coded_copy, profile, shuffling
from sqltree.db import temporary
from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.db.temporary import TemporaryCopy
from sqltree.model.columns import Column
from sqltree.model.values import Kind
from tests.support import naive
from tests.support.client import cli, create, run
from tests.support.samples import (
    LOOSE,
    ORDERED,
    create_mixed,
    mixed_rows,
    partition,
    scored_leaves,
)

pytestmark = pytest.mark.engines("mysql", "mariadb", "postgresql")

SETTINGS = LOOSE | {"min_leaf": 15, "significance": 0.98}
# Trains from a copy, says so, and then waits to be killed.
STALLED = """
import sys, time
import sqltree
from sqltree.count import choice
choice.FEWEST_COPIED, copied = 0, choice.coded_copy
choice.coded_copy = lambda *a: copied(*a) and print("copied", flush=True) or time.sleep(60)
sqltree.connect(sys.argv[1], store="killed.sqlite").train("m", "t", "y")
"""


@pytest.fixture(autouse=True)
def copies(monkeypatch, caplog):
    """Has a small table copied as a large one is. It lists the copies that were then used."""
    used, copied = [], choice.coded_copy
    monkeypatch.setattr(choice, "FEWEST_COPIED", 0)
    monkeypatch.setattr(choice, "coded_copy", lambda *a: used.append(copied(*a)) or used[-1])
    caplog.set_level(logging.INFO, "sqltree")
    return used


def is_naive(db, rows):
    return partition(scored_leaves(db)) == set(naive.grow(rows, ORDERED, ["major"], 15, 0.02, 1))


def leftovers(url):
    """How many connections but this one the database has, or on PostgreSQL, their locks."""
    if url.startswith("mysql"):
        sql = "SELECT COUNT(*) - 1 FROM information_schema.processlist WHERE db = DATABASE()"
    else:
        sql = """SELECT COUNT(*) FROM pg_locks WHERE pid <> pg_backend_pid() AND granted
            AND mode = 'AccessExclusiveLock'
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""
    return run(url, sql)[0][0]


def kill_while_copied(url, direct):
    with subprocess.Popen([sys.executable, "-c", STALLED, url], stdout=subprocess.PIPE) as client:
        try:
            assert client.stdout.readline().strip() == b"copied"
            assert leftovers(direct)
        finally:
            client.kill()
    for _ in range(600):
        if not leftovers(direct):
            return
        time.sleep(0.05)
    pytest.fail("The copy outlived its client.")


@pytest.mark.parametrize("seed", range(3))
def test_the_copy_and_the_table_both_give_the_naive_tree(db, url, copies, seed):
    rows = mixed_rows(seed, 600, ("a", "b", "c")[: 2 + seed % 2])
    create_mixed(url, rows)
    for temp_tables in (True, False):
        db.train("m", "t", "y", temp_tables=temp_tables, jobs=1 + seed, **SETTINGS)
        assert is_naive(db, rows)
        assert [len(each.whole.snapshot.sessions) for each in copies] == [1 + seed]


def varied_rows():
    """Each way to find a bin: by search, by a scaled value, by a list of texts and of codes."""
    chance, rows = random.Random(0), []
    choices = {
        "town": [None, "", *(f"{start}'{i}é" for i in range(15) for start in ("o", "O"))],
        "code": [None, -7, 5, 10**6, 10**12],
        "third": [None, *(i / 3 for i in range(-20, 40))],
        "cents": [None, *(Decimal(i) / 100 for i in range(-9, 60, 3))],
        "wide": [None, 999, *range(-30, 400, 7)],
    }
    for number in range(900):
        row = {name: chance.choice(values) for name, values in choices.items()}
        lean = sum(2 * values.index(row[name]) // len(values) for name, values in choices.items())
        row |= {"w": chance.randrange(1, 5), "wave": number % 3, "amount": lean + chance.random()}
        rows.append({"id": number, **row, "y": int(chance.random() < lean / 5)})
    types = {"town": "VARCHAR(9)", "third": "DOUBLE", "cents": "DECIMAL(4, 2)", "amount": "DOUBLE"}
    return dict.fromkeys(rows[0], "BIGINT") | types, [tuple(row.values()) for row in rows]


def test_every_kind_of_model_and_validation_is_that_of_memory(db, url, copies, monkeypatch):
    memory = sqltree.connect(other := "duckdb:///other.duckdb")
    for each in (url, other):
        create(each, "t", *varied_rows())
    shared = {"categorical": "code", "missing": {"wide": 999}, "max_bins": 8, "exclude": "amount"}
    trees = shared | {"max_depth": 3}
    for target, options in (
        ("y", shared | {"algorithm": "scorecard", "max_rules": 5}),
        ("y", trees | {"algorithm": "c45", "cuts": {"third": [2, 5]}}),
        ("y", trees | {"algorithm": "cart", "prune_folds": 2}),
        ("y", trees | LOOSE | {"row_weight": "w"}),
        ("y", trees | LOOSE | {"row_count": "w"}),
        ("amount", trees | LOOSE | {"exclude": "y"}),
    ):
        found, expected = (each.train("m", "t", target, **options).model for each in (db, memory))
        assert len(found.tree.nodes) > 2
        assert (found.tree.nodes, found.totals) == (expected.tree.nodes, expected.totals)
    assert len(copies) == 6
    for stratum, scheme in (
        (5000, {"folds": 3}),
        (1, {"folds": 3}),
        (5000, {"among": "wave", "forward": True}),
    ):
        monkeypatch.setattr(shuffling, "LARGE_STRATUM", stratum)
        options = trees | LOOSE | scheme
        found, expected = (each.validate("t", "y", **options).runs for each in (db, memory))
        assert found.to_dict() == expected.to_dict()
    assert len(copies) == 10


@pytest.mark.parametrize("native", ["DOUBLE", "BIGINT"])
def test_a_search_puts_values_on_and_beside_a_cut_in_their_bins(url, engine_name, native):
    kind = Kind.FLOAT if native == "DOUBLE" else Kind.INTEGER
    cuts = [*map(Decimal, ["-1e14", "-3", "-0.1", "0", "0.3", "1.52", "2", "7", "999999999999999"])]
    if kind is Kind.FLOAT:
        limits = [*map(float, cuts)]
        values = [math.nextafter(at, to) for at in limits if at for to in (-1e300, at, 1e300)] + [0]
    else:
        limits = cuts
        values = [int(cut) + step for cut in cuts for step in (-1, 0, 1)] + [-(2**63), 2**63 - 1]
    create(url, "t", {"id": "INTEGER", "x": native}, list(enumerate(values)))
    column = Column("x", kind, native.lower())
    number = Compiler.of(DIALECTS[engine_name], column).bin_number(column, cuts)
    assert "CASE" not in str(number)
    found = run(url, f"SELECT {number} FROM t ORDER BY id")
    assert found == [(1 + sum(limit < value for limit in limits),) for value in values]


@pytest.mark.engines("mysql", "duckdb")
@pytest.mark.parametrize("options", [{}, {"algorithm": "scorecard"}, {"bins": {"x": 0.25}}])
def test_fetching_a_large_tables_numbers_changes_no_cut(db, url, monkeypatch, options):
    chance = random.Random(0)
    values = [round(chance.gauss(2, 1), 3) for _ in range(1900)]
    rows = [(i, x if i % 9 else None, int(x + chance.random() > 3)) for i, x in enumerate(values)]
    create(url, "t", {"id": "INTEGER", "x": "DOUBLE", "y": "INTEGER"}, rows)
    expected = db.train("m", "t", "y", **options).model
    monkeypatch.setattr(profile, "_ROWS_PER_NUMBER", 1)
    monkeypatch.setattr(profile, "histogram", None)
    found = db.train("m", "t", "y", **options).model
    assert len(found.tree.nodes) > 4
    assert (found.tree.nodes, found.columns) == (expected.tree.nodes, expected.columns)


def counts_directly(url, rows, copies, caplog, reason):
    """Check that training and its dry run both do without a copy, for that reason."""
    with sqltree.connect(url, store="store.sqlite") as db:
        db.train("m", "t", "y", **SETTINGS)
        assert is_naive(db, rows)
        planned = db.plan("t", "y")
    assert not copies
    assert reason in caplog.text
    assert reason in planned.text()
    assert planned.document()["temporary_copy"] is False


def test_an_account_with_select_alone_counts_directly(url, reader_url, copies, caplog):
    create_mixed(url, rows := mixed_rows(0))
    counts_directly(reader_url(url), rows, copies, caplog, "denied")


def test_the_one_documented_privilege_is_enough(url, reader_url, copies):
    create_mixed(url, rows := mixed_rows(0))
    reader = sa.make_url(reader_url(url))
    if url.startswith("mysql"):
        account = f"{reader.username}@'{reader.host}'"
        run(url, f"GRANT CREATE TEMPORARY TABLES ON {reader.database}.* TO {account}")
    else:
        run(url, f"GRANT TEMPORARY ON DATABASE {reader.database} TO {reader.username}")
    with sqltree.connect(reader.render_as_string(hide_password=False), store="s.sqlite") as db:
        db.train("m", "t", "y", **SETTINGS)
        assert is_naive(db, rows)
    assert len(copies) == 1


def test_a_read_only_server_counts_directly(url, copies, caplog):
    create_mixed(url, rows := mixed_rows(0))
    if url.startswith("postgresql"):
        name = sa.make_url(url).database
        run(url, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        counts_directly(url, rows, copies, caplog, "read-only")
        return
    run(url, "SET GLOBAL read_only = ON")
    try:
        counts_directly(url, rows, copies, caplog, "read-only")
    finally:
        run(url, "SET GLOBAL read_only = OFF")


def test_a_table_over_the_cap_is_counted_directly(url, copies, caplog, monkeypatch):
    create_mixed(url, rows := mixed_rows(0))
    monkeypatch.setattr(temporary, "MOST_BYTES", 20_000)
    counts_directly(url, rows, copies, caplog, "the cap is")


@pytest.mark.engines("mysql", "mariadb")
def test_the_server_enforces_the_cap_too(db, url, copies, caplog, monkeypatch):
    create_mixed(url, mixed_rows(0, 6000))
    monkeypatch.setattr(temporary, "MOST_BYTES", 16_384)
    monkeypatch.setattr(coded_copy, "_check_size", lambda *_: None)
    assert db.train("m", "t", "y", max_depth=1).model.tree.root.n == 6000
    assert not copies
    assert "is full" in caplog.text


def test_a_dry_run_says_which_way_it_would_count(url):
    create_mixed(url, mixed_rows(0))
    words = "train", "m", "--db", url, "--table", "t", "--target", "y", "--dry-run"
    assert "counts from a temporary copy" in cli(*words).output
    assert "--no-temp-tables forbids it" in cli(*words, "--no-temp-tables").output


@pytest.mark.engines("postgresql")
def test_a_copy_whose_bins_are_wrong_is_not_used(db, url, copies, caplog, monkeypatch):
    create_mixed(url, rows := mixed_rows(0))
    monkeypatch.setattr(type(DIALECTS["postgresql"]), "element", lambda *_: "0")
    db.train("m", "t", "y", **SETTINGS)
    assert is_naive(db, rows)
    assert not copies
    assert "bins differ" in caplog.text


@pytest.mark.parametrize("table", ["t", "other"])
def test_a_write_before_the_copy_does_not_reach_the_model(db, url, copies, monkeypatch, table):
    """Two rows trade a value, which leaves the root's counts as they were."""
    rows = mixed_rows(0)
    for name in ("t", "other"):
        create_mixed(url, rows, name)
    expected = db.train("m", "t", "y", temp_tables=False, **SETTINGS).model.tree.nodes
    low, high = (next(r["id"] for r in rows if (r["answer"], r["y"]) == (a, "no")) for a in (-2, 2))
    fill = TemporaryCopy._fill

    def after_a_write(*arguments):
        run(url, f"UPDATE {table} SET answer = -answer WHERE id IN ({low}, {high})")
        fill(*arguments)

    monkeypatch.setattr(TemporaryCopy, "_fill", after_a_write)
    assert db.train("m", "t", "y", **SETTINGS).model.tree.nodes == expected
    # PostgreSQL copies the snapshot itself.
    assert len(copies) == (table == "other" or url.startswith("postgresql"))


def test_the_copy_neither_waits_for_a_writer_nor_holds_one_up(url, copies, monkeypatch):
    create_mixed(url, rows := mixed_rows(0))
    routed, engine = coded_copy._has_the_roots_bins, sa.create_engine(url, poolclass=sa.NullPool)
    with engine.connect() as writer, sqltree.connect(url, store="s.sqlite", timeout=20) as db:

        def after_a_write(*arguments):
            writer.exec_driver_sql("UPDATE t SET answer = 7")
            return routed(*arguments)

        # Had the copy locked what it read, it would wait for this row.
        writer.exec_driver_sql("UPDATE t SET answer = 9 WHERE id = 300")
        monkeypatch.setattr(coded_copy, "_has_the_roots_bins", after_a_write)
        db.train("m", "t", "y", **SETTINGS)
        assert is_naive(db, rows)
    assert len(copies) == 1


def test_the_copy_ends_with_a_killed_client(url):
    create_mixed(url, mixed_rows(0))
    kill_while_copied(url, url)


def test_no_copy_stays_in_the_users_own_pool(url, copies):
    create_mixed(url, mixed_rows(0))
    engine = sa.create_engine(url)
    for _ in range(2):
        sqltree.connect(engine).train("m", "t", "y", **SETTINGS)
    assert len(copies) == 2
    for connection in [engine.connect() for _ in range(5)]:
        with connection, pytest.raises(sa.exc.DBAPIError, match="exist"):
            connection.exec_driver_sql("SELECT * FROM sqltree_copy")
    engine.dispose()
