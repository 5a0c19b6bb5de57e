"""Trino as the source, on a real cluster. The last test takes its worker away."""

import logging
import subprocess

import pytest

import sqltree
from sqltree import InputError, SqltreeError
from sqltree.db.engines import DIALECTS
from tests.conftest import unavailable
from tests.support.client import cli, cli_json, run
from tests.support.samples import LOOSE, create_mixed, mixed_rows, scored_leaves
from tests.support.servers import ServerNotInstalled
from tests.support.trino import TrinoNode

pytestmark = [pytest.mark.xdist_group("trino"), pytest.mark.slow]

TYPES = "INTEGER", "SMALLINT", "DATE", "DECIMAL(8, 2)", "REAL", "VARCHAR", "BOOLEAN", "CHAR(5)"


@pytest.fixture(scope="module")
def worker():
    try:
        with TrinoNode() as coordinator, TrinoNode(coordinator) as node:
            yield node
    except ServerNotInstalled as error:
        unavailable(str(error))


@pytest.fixture
def trino(worker, request):
    return worker.create_database(f"s{abs(hash(request.node.name))}")


def fill(url, columns, rows):
    def cell(value, kind):
        text = "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"
        return f"CAST({text} AS {kind})"

    values = ", ".join(f"({', '.join(map(cell, row, columns.values()))})" for row in rows)
    run(url, f"CREATE TABLE t AS SELECT * FROM (VALUES {values}) v({', '.join(columns)})")


def test_the_same_tree_tests_folds_and_scores_as_on_duckdb(trino):
    rows = mixed_rows(4, 250)
    fill(trino, dict(zip(rows[0], TYPES, strict=True)), [row.values() for row in rows])
    create_mixed("duckdb:///same.duckdb", rows)
    options = LOOSE | {"max_depth": 3, "exclude": "id"}
    there, here = sqltree.connect(trino, store="trees.sqlite"), sqltree.connect("same.duckdb")
    found = []
    for db in (there, here):
        rules = db.train("m", "t", "y", **options).rules
        validated = db.validate("t", "y", folds=2, **options | {"max_depth": 2}).average
        tested = db.test("m", "t", where="id > 50", audit="major").to_dict()
        listed = db.score("m", "t", "id", lowest=4, per="major", tie_break="gpa").scores
        calls = listed[["id", "rank", "reason"]].values.tolist()
        found.append(
            (list(rules.rule_text), list(rules.n), validated, tested, calls, scored_leaves(db))
        )
    for on_trino, on_duckdb in zip(*found, strict=True):
        assert on_trino == on_duckdb
    for rule in there.show("m").leaves.itertuples():
        assert run(trino, f"SELECT COUNT(*) FROM t WHERE {rule.where_sql}") == [(rule.n,)]
    for place in ("into", "into", "view"):
        there.score("m", "t", "id", **{place: place[0]})
        assert dict(run(trino, f"SELECT id, node_id FROM {place[0]}")) == found[1][-1]
    assert {row[0]: row[1] for row in run(trino, there.export("m", key="id"))} == found[1][-1]


def test_numbers_weights_and_cards_are_as_on_duckdb(trino):
    rows = [row | {"id": 1 + row["id"] % 5} for row in mixed_rows(4, 250)]
    for url in (trino, other := "duckdb:///same.duckdb"):
        fill(url, dict(zip(rows[0], TYPES, strict=True)), [row.values() for row in rows])
    there, here = sqltree.connect(trino, store="trees.sqlite"), sqltree.connect(other)
    for target, options in (
        ("fees", {"algorithm": "cart", "prune": False, "max_depth": 2}),
        ("y", {"algorithm": "best-first", "max_leaves": 4, "row_weight": "id"}),
        ("y", {"algorithm": "scorecard", "max_rules": 3, "exclude": "id"}),
    ):
        found, expected = (db.train("m", "t", target, **options).rules for db in (there, here))
        assert list(found.rule_text) == list(expected.rule_text)
        assert list(found.n) == list(expected.n)
        assert len(found) > 2


def test_awkward_values_go_where_they_were_counted(trino):
    columns = {
        "d": "DOUBLE",
        "at": "TIMESTAMP(6) WITH TIME ZONE",
        "skip": "VARCHAR",
        "y": "INTEGER",
    }
    moments = "2020-01-01 01:00:00 +02:00", "2019-12-31 23:30:00 UTC"
    groups = [
        ("NaN", 0, " ÉTÉ's\\", 1),
        (None, 0, "été's\\", 1),
        (3.2, 1, "ete", 0),
        ("Infinity", 1, "", 0),
    ]
    quoted = {f'"{name}"': kind for name, kind in columns.items()}
    fill(trino, quoted, [(d, moments[m], text, y) for d, m, text, y in groups] * 5)
    db = sqltree.connect(trino, store="trees.sqlite")
    for feature in ("d", "at", "skip"):
        leaves = db.train("m", "t", "y", features=feature, algorithm="cart", prune=False).leaves
        assert sorted(leaves.probability) == [0, 1]
        for leaf in leaves.itertuples():
            assert run(trino, f"SELECT COUNT(*) FROM t WHERE {leaf.where_sql}") == [(10,)]


def test_ten_times_the_rows_take_no_more_queries(trino, caplog, monkeypatch):
    # A shortlist makes two narrow scans of a wide one, and only the larger table would make one.
    monkeypatch.setattr("sqltree.count.shortlist.FEWEST_ROWS", 10**6)
    caplog.set_level(logging.DEBUG, "sqltree.sql")
    db, found = sqltree.connect(trino, store="trees.sqlite"), []
    for copies in (1, 10):
        orders = f"tpch.tiny.orders, UNNEST(sequence(1, {copies})) AS copies(copy)"
        # Copies of one price would make a column of few values, which is counted another way.
        columns = "orderdate, orderpriority, totalprice + copy AS totalprice, orderstatus"
        run(trino, f"CREATE TABLE t{copies} AS SELECT {columns} FROM {orders}")
        caplog.clear()
        rules = db.train("m", f"t{copies}", "orderstatus", max_depth=2).rules
        found.append((len(rules), sum(f'"t{copies}"' in line for line in caplog.messages)))
    assert found[0] == found[1]
    assert found[0][0] > 3


def test_a_text_is_hashed_as_on_other_engines(trino):
    # SHA-256 of "abc" starts ba7816b, in FIPS 180.
    assert run(trino, "SELECT " + DIALECTS["trino"].text_hash("'abc'")) == [(0xBA7816B,)]


def test_every_word_that_the_server_reserves_is_quoted(worker):
    listing = worker.program, "-cp", f"{worker.installed}/lib/*", "io.trino.sql.ReservedIdentifiers"
    words = subprocess.check_output(listing, text=True).lower().split()
    assert "select" in words
    # Later releases reserve AUTO as well.
    assert [word for word in [*words, "auto"] if DIALECTS["trino"].quote(word) == word] == []


def test_scans_stay_under_the_longest_statement(caplog, monkeypatch):
    """On DuckDB, which plans its scans as Trino does, with a limit that a small tree reaches."""
    create_mixed("duckdb:///same.duckdb", mixed_rows(4))
    db = sqltree.connect("same.duckdb")
    caplog.set_level(logging.DEBUG, "sqltree.sql")

    def train():
        caplog.clear()
        rules = db.train("m", "t", "y", max_bins=6, max_depth=5, **LOOSE).rules
        scans = (sql for sql in caplog.messages if sql.startswith("SELECT"))
        return rules.to_json(), max(map(len, scans))

    whole, longest = train()
    monkeypatch.setattr(DIALECTS["duckdb"], "longest_statement", 1200)
    in_parts, longest_part = train()
    assert in_parts == whole
    assert longest_part <= 1200 < longest


def test_what_trino_cannot_do_is_refused(worker, tmp_path):
    train = (
        "train",
        "m",
        "--db",
        worker.url("tpch/tiny"),
        "--table",
        "orders",
        "--target",
        "orderstatus",
    )
    assert "--store" in cli(*train).stderr
    assert "--where" in cli(*train, "--store", "s.sqlite", "--where", "nonsense = 1").stderr
    slow = "orderkey < (SELECT SUM(quantity) FROM tpch.sf1000.lineitem)"
    assert "--timeout" in cli(*train, "--store", "s.sqlite", "--where", slow, "--timeout", 3).stderr
    (tmp_path / "a.csv").write_text("a,b\n1,2\n", encoding="utf-8")
    with pytest.raises(InputError, match="Trino"):
        sqltree.connect(worker.url()).load("a.csv", "a")


def test_a_lost_worker_is_a_clear_failure_and_stores_nothing(worker):
    def lose_it(stage, *_):
        if stage == "Counting depth 1":
            worker.stop(crash=True)

    db = sqltree.connect(worker.url("tpch/tiny"), store="trees.sqlite")
    with pytest.raises(SqltreeError, match=r"(?i)worker|nodes"):
        db.train("m", "orders", "orderstatus", features="orderdate,orderpriority", progress=lose_it)
    assert cli_json("list", "--db", "trees.sqlite") == []
