"""Each fast source of counts gives the naive builder's tree. The tables are synthetic."""

import logging
import random
import re

import pytest

import sqltree
from sqltree.counting import counter, scans, shortlist
from sqltree.counting.scans import MOST_GROUPED
from sqltree.learn import grow
from sqltree.learn.learners import scorecard
from tests.support import naive
from tests.support.client import create
from tests.support.samples import LOOSE, ORDERED, create_mixed, mixed_rows, partition, scored_leaves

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


@pytest.mark.engines("sqlite", "mysql")
@pytest.mark.parametrize("seed", range(2))
def test_a_shortlist_that_misses_a_column_gives_the_same_tree(db, url, monkeypatch, seed):
    trials, summed = [], shortlist._summed_upward
    monkeypatch.setattr(shortlist, "_summed_upward", lambda *a: trials.append(a[2]) or summed(*a))
    monkeypatch.setattr(shortlist, "FEWEST_ROWS", 0)
    monkeypatch.setattr(counter, "MOST_CELLS", 0)
    rows = hidden_rows(seed)
    create(url, "t", dict.fromkeys(rows[0], "INTEGER"), [tuple(row.values()) for row in rows])
    model = db.train("m", "t", "y").model
    assert (trials, "deep" in model.tree.columns) == ([[0, 1]], True)
    assert partition(scored_leaves(db)) == set(naive.grow(rows, ["a", "b", "deep", *NOISE], []))
    fast = db.validate("t", "y", folds=3).runs
    monkeypatch.setattr(shortlist, "FEWEST_ROWS", 10**6)
    assert fast.equals(db.validate("t", "y", folds=3).runs)
    assert len(trials) == 4


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize("seed", range(4))
def test_patterns_and_queries_give_the_same_trees(db, url, monkeypatch, seed):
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
    monkeypatch.setattr(counter, "MOST_CELLS", 0)
    assert fast == trees()


@pytest.mark.engines("duckdb", "sqlite")
@pytest.mark.parametrize("seed", range(2))
def test_subtrees_that_go_to_memory_in_parts_give_the_same_tree(db, url, monkeypatch, seed):
    parts, within = [], counter.SqlCounter.within
    monkeypatch.setattr(counter.SqlCounter, "within", lambda *a: parts.append(a[1]) or within(*a))
    monkeypatch.setattr(grow, "_FEW_LEAVES", 2)
    monkeypatch.setattr(counter, "MOST_CELLS", 6 * 200)
    rows = mixed_rows(seed)
    create_mixed(url, rows)
    loose = LOOSE | {"min_leaf": 15, "significance": 0.98}
    db.train("m", "t", "y", **loose)
    assert partition(scored_leaves(db)) == set(naive.grow(rows, ORDERED, ["major"], 15, 0.02, 1))
    assert len(parts) > 1
    fast = db.validate("t", "y", folds=2, **loose).runs
    monkeypatch.setattr(counter, "MOST_CELLS", 0)
    assert fast.equals(db.validate("t", "y", folds=2, **loose).runs)


@pytest.mark.engines("mysql", "postgresql")
def test_a_server_groups_by_few_features_and_audits_in_two_scans(db, url, caplog):
    chance, flags = random.Random(0), [f"flag_{i}" for i in range(16)]
    rows = [[i, *(chance.choice("ab") for _ in flags)] for i in range(6000)]
    types = {"id": "INTEGER PRIMARY KEY"} | dict.fromkeys([*flags, "y"], "CHAR(1)")
    create(url, "t", types, [(*row, max(row[1:3])) for row in rows])
    with caplog.at_level(logging.DEBUG, "sqltree.sql"):
        db.train("m", "t", "y")
        widths = [
            len(set(re.findall(r"flag_\d+", re.sub("CASE .*? END", "", sql.partition("FROM")[0]))))
            for sql in statements(caplog)
            if "GROUP BY" in sql
        ]
        caplog.clear()
        assert len(db.test("m", "t", audit=flags[3:6]).audit) == 6
    assert 1 < max(widths) <= MOST_GROUPED == 6
    assert sum("GROUP BY" in sql for sql in statements(caplog)) == 2


@pytest.mark.engines("mysql", "postgresql")
def test_a_large_tables_ways_give_the_models_that_memory_gives(db, url, monkeypatch, caplog):
    """Those are halved scans, digits for bins, rules counted ahead, and scans shared by sums."""
    chance, rows = random.Random(0), hidden_rows(0)
    for row in rows:
        row |= {"wide": chance.choice([None, *range(40)]), "w": chance.randrange(1, 9)}
        row["amount"] = 50 * row["y"] + 3 * (row["wide"] or 0) + chance.randrange(40)
        row["y"] |= (row["wide"] or 0) > 33
    memory = sqltree.connect(other := "duckdb:///other.duckdb")
    for each in (url, other):
        create(each, "t", dict.fromkeys(rows[0], "INTEGER"), [tuple(r.values()) for r in rows])
    monkeypatch.setattr(scorecard, "_LARGE", 0)
    monkeypatch.setattr(counter, "_WORTH_HALVING", 0)
    monkeypatch.setattr(scans, "_SMALL", 0)
    caplog.set_level(logging.DEBUG, "sqltree.sql")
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
    assert any("UNION ALL" in sql for sql in statements(caplog))
    assert any(re.search(r"WHERE .*ELSE 0 END\) = 1", sql) for sql in statements(caplog))
