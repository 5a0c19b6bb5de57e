"""Each fast source of counts gives the naive builder's tree. The tables are synthetic."""

import logging
import random
import re
from bisect import bisect_left
from datetime import date
from decimal import Decimal
from functools import partial
from itertools import accumulate

import duckdb
import numpy as np
import pandas as pd
import pytest
import sqlglot
from sqlglot import exp

import sqltree
from sqltree.count import coded_rows, counter, folded, shortlist, shuffling
from sqltree.count.axes import numbered
from sqltree.count.digit_sums import CarryError, DigitSums, per_bin
from sqltree.count.lockstep import in_lockstep
from sqltree.count.overlay import overlay
from sqltree.count.scans import MOST_GROUPED
from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.kinds.scorecard import learner as scorecard
from sqltree.learn.counts import Bins
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Range
from sqltree.model.values import Kind
from tests.support import naive
from tests.support.client import create, run
from tests.support.samples import (
    LOOSE,
    ORDERED,
    create_mixed,
    create_xy,
    mixed_rows,
    partition,
    scored_leaves,
)

NOISE = [f"n{i}" for i in range(8)]


def hidden_rows(seed):
    """Sorted by outcome. `deep` matters only two levels down, and not at all at the root."""
    chance, rows = random.Random(seed), []
    for number in range(3000):
        row = {"id": number} | {name: chance.randrange(4) for name in ("a", "b", "deep", *NOISE)}
        lean = (row["a"] > 1) * 0.3 + (row["b"] > 1) * 0.2
        lean += 0.2 * (row["a"] > 1) * (1 if (row["deep"] > 1) == (row["b"] > 1) else -1)
        rows.append(row | {"y": int(chance.random() < 0.25 + lean)})
    return sorted(rows, key=lambda row: row["y"])


def statements(caplog):
    return [record.getMessage() for record in caplog.records if record.name == "sqltree.sql"]


def spy_on_trials(monkeypatch):
    trials, used = [], shortlist.TrialTree.counter
    monkeypatch.setattr(shortlist.TrialTree, "counter", lambda *a: trials.append(a[0]) or used(*a))
    monkeypatch.setattr(shortlist, "FEWEST_ROWS", 0)
    return trials


@pytest.mark.engines("sqlite")
def test_a_trial_that_is_cut_short_gives_the_same_tree(db, url, monkeypatch):
    trials, rows = spy_on_trials(monkeypatch), hidden_rows(1)
    monkeypatch.setattr(shortlist, "_MOST_NODES", 8)
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    create(url, "t", dict.fromkeys(rows[0], "INTEGER"), [tuple(row.values()) for row in rows])
    db.train("m", "t", "y", **LOOSE | {"min_leaf": 100, "significance": 0.98})
    expected = naive.grow(rows, ["a", "b", "deep", *NOISE], [], 100, 0.02, 1)
    assert partition(scored_leaves(db)) == set(expected)
    assert 1 < len(trials[0].last) <= 4


def test_digit_sums_give_the_counts_or_say_that_they_may_not():
    chance, outcomes = random.Random(0), set()
    for _ in range(2000):
        bins, bits = chance.randrange(2, 14), chance.choice([5, 10, 13])
        sums = DigitSums.of(numbered(None, bins), 2**bits - 1)
        base = 2**sums.bits
        counts = [
            chance.choice([0, 0, 1, 2, 3, 2**bits + chance.randrange(-2, 2)]) for _ in range(bins)
        ]
        parts = (counts[:-1][start:][: sums.per_sum] for start in range(0, bins - 1, sums.per_sum))
        fetched = [[float(sum(n * base**digit for digit, n in enumerate(part)))] for part in parts]
        try:
            found = per_bin([sums], np.array(fetched), np.array([[sum(counts)]]))
        except CarryError:
            assert max(counts) >= base - 1
            outcomes.add("refused")
        else:
            assert found.ravel().tolist() == counts
            outcomes.add("large group" if sum(counts) >= base else "small group")
    assert len(outcomes) == 3


@pytest.mark.engines("sqlite", "mysql")
@pytest.mark.parametrize("seed", range(2))
def test_a_shortlist_that_misses_a_column_gives_the_same_tree(db, url, monkeypatch, seed):
    trials = spy_on_trials(monkeypatch)
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    rows = hidden_rows(seed)
    create(url, "t", dict.fromkeys(rows[0], "INTEGER"), [tuple(row.values()) for row in rows])
    model = db.train("m", "t", "y").model
    assert ([t.strong for t in trials], "deep" in model.tree.columns) == ([["a", "b"]], True)
    assert partition(scored_leaves(db)) == set(naive.grow(rows, ["a", "b", "deep", *NOISE], []))
    fast = db.validate("t", "y", folds=3).runs
    monkeypatch.setattr(shortlist, "FEWEST_ROWS", 10**6)
    assert fast.equals(db.validate("t", "y", folds=3).runs)
    assert len(trials) == 4


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize("seed", range(4))
def test_memory_and_queries_give_the_same_trees(db, url, monkeypatch, seed):
    rows = mixed_rows(seed, 300, ("a", "b", "c")[: 2 + seed % 2])
    create_mixed(url, rows)

    def trees():
        return [
            db.train(
                "m", "t", "y", algorithm=a, max_depth=4, **(LOOSE if a == "chi2" else {})
            ).model.tree
            for a in ("c45", "cart", "chi2")
        ]

    db.train("m", "t", "y", **LOOSE | {"min_leaf": 15, "significance": 0.98})
    assert partition(scored_leaves(db)) == set(naive.grow(rows, ORDERED, ["major"], 15, 0.02, 1))
    fast = trees()
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    assert fast == trees()


@pytest.mark.engines("duckdb", "sqlite")
def test_rows_fetched_as_shared_codes_give_the_naive_tree(db, url, monkeypatch, caplog):
    """As a large table's are: in batches, and with the engine looking up text and wide numbers."""
    monkeypatch.setattr(counter, "_WORTH_ARRAYS", 0)
    monkeypatch.setattr(coded_rows, "_ROWS_PER_CODE", 1)
    monkeypatch.setattr(coded_rows, "_CELLS_AT_ONCE", 1)
    monkeypatch.setattr("sqltree.db.session._STREAM_ROWS", 700)
    chance, rows = random.Random(0), []
    choices = {
        "town": [None, "", *(f"{start}'{i}" for i in range(15) for start in ("o", "O"))],
        "code": [None, -7, 5, 10**6, 10**12],
        "third": [None, 1 / 3, 2 / 3, 4 / 3],
        "born": [None, *(date(1999, month, 1) for month in range(1, 5))],
        "a": [0, 1, 2],
        "b": [None, 3, 4],
    }
    for number in range(3000):
        row = {name: chance.choice(values) for name, values in choices.items()}
        lean = sum(values.index(row[name]) // 2 % 2 for name, values in choices.items())
        rows.append({"id": number, **row, "y": int(chance.random() < lean / 6)})
    types = dict.fromkeys(rows[0], "BIGINT") | {"town": "TEXT", "third": "DOUBLE", "born": "DATE"}
    create(url, "t", types, [tuple(row.values()) for row in rows])
    settings = LOOSE | {"min_leaf": 15, "significance": 0.98}
    with caplog.at_level(logging.DEBUG, "sqltree.sql"):
        assert set(db.train("m", "t", "y", **settings).model.tree.columns) == set(choices)
    assert any("ENUM(" in sql for sql in statements(caplog)) == url.startswith("duckdb")
    expected = naive.grow(rows, [*choices][1:], ["town"], 15, 0.02, 1)
    assert partition(scored_leaves(db)) == set(expected)

    def others():
        ways = {"categorical": "code"}, {"categorical": "third"}, {"row_weight": "id"}
        models = (db.train("m", "t", "y", max_depth=3, **way).model for way in ways)
        return [model.tree.nodes for model in models]

    fetched = others()
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    assert fetched == others()


def grouped_flags(sql, url):
    """For each GROUP BY, how many flags its keys hold, beside those that route rows to nodes."""
    if "GROUP BY" not in sql:
        return
    parsed = sqlglot.parse_one(sql, "mysql" if url.startswith("mysql") else "postgres")
    keyed = {
        each.alias: each
        for inner in parsed.find_all(exp.Subquery)
        if inner.alias == "keyed"
        for each in inner.this.expressions
    }
    sets = [each for sets in parsed.find_all(exp.GroupingSets) for each in sets.expressions]
    for group in sets or parsed.find_all(exp.Group):
        keys = [
            group.parent.expressions[int(key.name) - 1] if key.is_int else keyed[key.name]
            for key in group.expressions
        ]
        parts = (
            part
            for key in keys
            for part in key.walk(prune=lambda e: e.key == "case" and not e.this)
        )
        yield len({part.name for part in parts if part.key == "column"} - {"y"})


@pytest.mark.engines("mysql", "postgresql")
def test_a_server_groups_by_few_features_and_audits_in_two_scans(db, url, caplog):
    chance, flags = random.Random(0), [f"flag_{i}" for i in range(16)]
    rows = [[i, *(chance.choice("ab") for _ in flags)] for i in range(6000)]
    types = {"id": "INTEGER PRIMARY KEY"} | dict.fromkeys([*flags, "y"], "CHAR(1)")
    create(url, "t", types, [(*row, max(row[1:3])) for row in rows])
    with caplog.at_level(logging.DEBUG, "sqltree.sql"):
        db.train("m", "t", "y")
        widths = [width for sql in statements(caplog) for width in grouped_flags(sql, url)]
        caplog.clear()
        assert len(db.test("m", "t", audit=flags[3:6]).audit) == 6
    assert 1 < max(widths) <= MOST_GROUPED == 6
    assert sum("GROUP BY" in sql for sql in statements(caplog)) == 2


@pytest.mark.engines("mysql", "postgresql")
def test_a_large_tables_ways_give_the_models_that_memory_gives(db, url, monkeypatch):
    """Those are digits for bins, and rules counted ahead."""
    chance, rows = random.Random(0), hidden_rows(0)
    for row in rows:
        row |= {"wide": chance.choice([None, *range(40)]), "w": chance.randrange(1, 9)}
        row["amount"] = 50 * row["y"] + 3 * (row["wide"] or 0) + chance.randrange(40)
        row["y"] |= (row["wide"] or 0) > 33
    memory = sqltree.connect(other := "duckdb:///other.duckdb")
    for each in (url, other):
        create(each, "t", dict.fromkeys(rows[0], "INTEGER"), [tuple(r.values()) for r in rows])
    monkeypatch.setattr(scorecard, "_LARGE", 0)
    for target, options in (
        ("y", {"algorithm": "scorecard", "exclude": "amount"}),
        ("y", {"row_weight": "w", "exclude": "amount"}),
        ("amount", {"max_depth": 3}),
    ):
        found = db.train("m", "t", target, **options).model
        with monkeypatch.context() as plainly:
            plainly.setattr(scorecard._Flagged, "serves", lambda *_: False)
            expected = memory.train("m", "t", target, **options).model
        assert len(found.tree.nodes) > 4
        assert (found.tree.nodes, found.totals) == (expected.tree.nodes, expected.totals)


@pytest.mark.parametrize("type_name", ["DOUBLE", "FLOAT", "DECIMAL(30, 20)"])
def test_fractions_that_are_counted_as_integers_stay_apart(db, url, monkeypatch, type_name):
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    chance = random.Random(0)
    choices = {
        "halves": [-1.5, -0.5, 0.5, 1.5, 2.5, None],
        "close": [0.3, 0.3001, 0.31, 2.675],
        "far": [99999.5, 99999.75, 100000.25],
    }
    rows = []
    for number in range(900):
        row = {name: chance.choice(values) for name, values in choices.items()}
        lean = sum(values.index(row[name]) % 2 for name, values in choices.items())
        rows.append({"id": number, **row, "y": int(chance.random() < 0.05 + 0.3 * lean)})
    types = {"id": "INTEGER"} | dict.fromkeys(choices, type_name) | {"y": "INTEGER"}
    create(url, "t", types, [tuple(row.values()) for row in rows])
    model = db.train("m", "t", "y", **LOOSE | {"min_leaf": 15, "significance": 0.98}).model
    assert set(model.tree.columns) == set(choices)
    assert partition(scored_leaves(db)) == set(naive.grow(rows, [*choices], [], 15, 0.02, 1))


@pytest.mark.engines("mysql", "mariadb", "postgresql")
def test_values_that_the_first_rows_lack_are_counted(db, url, monkeypatch, caplog):
    monkeypatch.setattr("sqltree.count.tallies.PROBE_ROWS", 100)
    monkeypatch.setattr("sqltree.count.identifiers.PROBE_ROWS", 100)
    # For each column, the values of the first rows, and those that only come later.
    texts = {
        "steady": (["a", "A ", "é", "it's", "", None], []),
        "padded": (["a", "b", None], ["a "]),
        "grown": (["a", "b", None], ["c"]),
        "emptied": (["a", "b"], [None]),
    }
    numbers = {"gappy": ([1, 2, None], []), "beyond": ([1, 2, None], [3]), "lost": ([1, 2], [None])}
    chance, rows = random.Random(0), []
    for number in range(1500):
        row, lean = {"id": number}, 0
        for name, (early, late) in (texts | numbers).items():
            row[name] = chance.choice(early + late * (number > 300))
            lean += (early + late).index(row[name]) % 2
        rows.append(row | {"y": int(chance.random() < lean / 6)})
    types = dict.fromkeys(rows[0], "INTEGER") | dict.fromkeys(texts, "VARCHAR(9)")
    create(url, "t", types, [tuple(row.values()) for row in rows])
    with caplog.at_level(logging.DEBUG, "sqltree.sql"):
        model = db.train("m", "t", "y", **LOOSE | {"min_leaf": 15, "significance": 0.98}).model
    for name in texts | numbers:
        assert model.column_named[name].rows_missing == sum(not row[name] for row in rows)
    expected = naive.grow(rows, [*numbers], [*texts], 15, 0.02, 1)
    assert partition(scored_leaves(db)) == set(expected)
    again = " ".join(
        sql for sql in statements(caplog) if re.search(r"GROUP BY 1, 2.*\s+LIMIT", sql)
    )
    assert [name for name in numbers if name in again] == ["beyond"]


@pytest.mark.engines("sqlite", "mysql", "postgresql")
@pytest.mark.parametrize(
    ("stratum", "cells", "rows"), [(5000, 10**6, 10**6), (5000, 500, 0), (1, 5000, 0)]
)
@pytest.mark.in_turns
def test_folds_grown_side_by_side_give_the_trees_of_memory(
    db, url, monkeypatch, stratum, cells, rows
):
    """With sorted folds and hashed ones, and with room for only some of the trees at a time."""
    monkeypatch.setattr(folded, "_FEWEST_ROWS", rows)
    monkeypatch.setattr(shuffling, "LARGE_STRATUM", stratum)
    monkeypatch.setattr(folded, "CELLS_AT_ONCE", cells)
    monkeypatch.setattr(folded, "_TREES_AT_ONCE", 3)
    rows = hidden_rows(0)[::5]
    memory = sqltree.connect(other := "duckdb:///other.duckdb")
    for each in (url, other):
        create(each, "t", dict.fromkeys(rows[0], "INTEGER"), [tuple(r.values()) for r in rows])

    def results(db):
        return (
            db.validate("t", "y", folds=4, algorithm="gain-ratio", max_depth=4).runs.to_dict(),
            db.train("m", "t", "y", algorithm="cart", max_depth=4).model.tree.nodes,
            db.train("m", "t", "y", algorithm="weighted", tune_t=True, max_depth=2).model.settings,
        )

    expected = results(memory)
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    assert len(expected[1]) > 1
    assert results(db) == expected


@pytest.mark.engines("sqlite", "postgresql")
@pytest.mark.parametrize(
    "options", [{"algorithm": "id3"}, {"row_weight": "id"}, {"algorithm": "c45"}]
)
def test_folds_counted_by_piece_give_the_trees_of_memory(db, url, monkeypatch, options):
    """With every kind of column and of question, and with missing values."""
    memory = sqltree.connect(other := "duckdb:///other.duckdb")
    for each in (url, other):
        create_mixed(each, mixed_rows(len(str(options)))[1:])
    options = options | {"folds": 4, "max_depth": 3} | (LOOSE if "row_weight" in options else {})
    expected = memory.validate("t", "y", **options).runs
    found, pieces = [], folded.FoldedCounts._pieces
    monkeypatch.setattr(
        folded.FoldedCounts, "_pieces", lambda *a: found.append(pieces(*a)) or found[-1]
    )
    monkeypatch.setattr(folded, "_FEWEST_ROWS", 0)
    monkeypatch.setattr(counter, "MOST_BYTES", 0)
    # Engines add weights in different orders, which moves the last digit.
    pd.testing.assert_frame_equal(db.validate("t", "y", **options).runs, expected, rtol=1e-12)
    assert any(len({len(holders) for _, holders in each}) > 1 for each in found)


@pytest.mark.engines("sqlite", "postgresql")
def test_pieces_hold_the_rows_of_nodes_that_send_missing_values_either_way(url):
    create_xy(url, "BOOLEAN", [(False, 0, 2), (True, 0, 3), (None, 0, 5)])
    column, zero = Column("x", Kind.BOOLEAN, "boolean", role=Role.ORDERED), Decimal(0)
    nodes = [(Range("x", None, zero, True),), (Range("x", zero, None, True),)]
    found = overlay(nodes, [Bins(column, (zero,))], [np.array([[5], [2], [3]])])
    compiler = Compiler.of(DIALECTS[url.split(":")[0].split("+")[0]], column)
    sizes = {
        tuple(holders): run(url, f"SELECT COUNT(*) FROM t WHERE {compiler.where_sql(path)}")[0][0]
        for path, holders in found
    }
    assert sizes == {(0,): 2, (1,): 3, (0, 1): 5}


@pytest.mark.parametrize("native", ["DOUBLE", "FLOAT", "DECIMAL(38, 20)", "BIGINT"])
def test_duckdb_finds_each_values_bin_by_arithmetic(native):
    chance, connection, slotted = random.Random(0), duckdb.connect(), 0
    kind = {"DECIMAL(38, 20)": Kind.DECIMAL, "BIGINT": Kind.INTEGER}.get(native, Kind.FLOAT)
    column, width = (
        Column("x", kind, native),
        {"DOUBLE": np.float64, "FLOAT": np.float32}.get(native),
    )
    for _ in range(12):
        unit = Decimal(10) ** (0 if kind is Kind.INTEGER else chance.randrange(-9, 3))
        gaps = (
            chance.randint(1, chance.choice([1, 3, 3, 9])) for _ in range(chance.choice([20, 90]))
        )
        cuts = [at * unit for at in accumulate(gaps, initial=chance.choice([-40, 0, 400_000]))]
        if width:
            limits = [width(str(cut)) for cut in cuts]
            values = [np.nextafter(at, width(to)) for at in limits for to in ("-inf", at, "inf")]
            values += [width(far) for far in ("-inf", "-3e38", "3e38", "inf")]
        else:
            limits, step = cuts, Decimal("1e-20" if kind is Kind.DECIMAL else 1)
            values = [cut + way * step for cut in cuts for way in (-1, 0, 1)] + [10**17, -(10**17)]
        number = Compiler.of(DIALECTS["duckdb"], column).bin_number(column, cuts)
        rows = f"SELECT CAST(unnest({[*map(str, values)]}) AS {native}) AS x"
        found = connection.sql(f"SELECT {number} FROM ({rows})").fetchall()
        assert found == [(1 + bisect_left(limits, value),) for value in values]
        slotted += "GREATEST" in str(number)
    assert slotted > 5


def test_tasks_in_lockstep_share_answers_and_end_with_a_failure():
    rounds, ended = [], []

    def task(steps, ask):
        try:
            return [ask(step) for step in steps]
        finally:
            ended.append(steps)

    def answer(requests):
        rounds.append(requests)
        return [1 / request for request in requests[:2]]

    tasks = [partial(task, steps) for steps in ([1, 2], [], [4], [5])]
    assert in_lockstep(tasks, answer) == [[1, 0.5], [], [0.25], [0.2]]
    assert rounds == [[1, 4, 5], [2, 5]]
    ended.clear()
    with pytest.raises(ZeroDivisionError):
        in_lockstep([partial(task, [1, 0]), partial(task, [1, 1])], answer)
    assert ended == [[1, 0], [1, 1]]
