"""Validation schemes, and the folds and holdouts that they cut."""

import random
from collections import Counter

import numpy as np
import pytest
import sqlalchemy as sa
from sklearn import metrics

import sqltree
from sqltree import InputError
from sqltree.count import shuffling
from sqltree.db.snapshot import with_snapshot
from sqltree.evaluate.roc import auc_error
from sqltree.evaluate.schemes import Scheme
from sqltree.model.moments import unweighted
from sqltree.validate.division import divide
from tests.support import naive
from tests.support.client import cli, cli_json, create, run, table_names, trainer_of
from tests.support.samples import LOOSE, MIXED_COLUMNS, ORDERED, create_mixed, mixed_rows

SMALL = {"significance": 0.99, "sampling_error": 1}


@pytest.fixture
def cohorts(url):
    rows = [(*row.values(), 2001 + row["id"] % 3) for row in mixed_rows(3)]
    rows += [(700 + i, *rows[i][1:-2], None, 2004) for i in range(5)]  # too recent for an outcome
    create(url, "t", MIXED_COLUMNS | {"yr": "INTEGER"}, rows)


def parts(db, *columns, table="t", seed=1, **scheme):
    """Each row's part, followed by the columns."""
    trainer = trainer_of(db, table, "y", seed=seed)

    def fetch(snapshot):
        division = divide(trainer, Scheme(**scheme), snapshot)
        return snapshot.rows(division.target.rows.select(division.part, *map(sa.column, columns)))

    return with_snapshot(db.database, fetch)


@pytest.mark.usefixtures("cohorts")
def test_between_cohorts_equals_train_then_test_and_scikit_learn(db, url):
    result = db.validate("t", "y", between="yr", **SMALL)
    assert table_names(url) == {"t"}
    runs = result.runs.set_index(["train", "test"])
    years = ("2001", "2002", "2003")
    assert list(runs.index) == [(a, b) for a in years for b in years if a != b]
    db.train("m", "t", "y", where="yr = 2003", exclude="yr", **SMALL)
    scores = db.score("m", "t", "id,y", where="yr = 2001").scores
    actual, found = scores.y == "yes", runs.loc["2003", "2001"]
    assert found.auc == pytest.approx(metrics.roc_auc_score(actual, scores.probability))
    assert found.brier == pytest.approx(metrics.brier_score_loss(actual, scores.probability))
    assert found.test_error == pytest.approx((scores.y != scores.prediction).mean())
    trained = db.score("m", "t", "id,y", where="yr = 2003").scores
    assert found.train_error == pytest.approx((trained.y != trained.prediction).mean())
    assert result.average["auc"] == pytest.approx(runs.auc.mean())


@pytest.mark.engines("duckdb", "mysql")
@pytest.mark.usefixtures("cohorts")
def test_among_forward_and_within(db):
    def runs(**scheme):
        found = db.validate("t", "y", **scheme).runs
        return list(zip(found.train, found.test, found.train_n, found.n, strict=True))

    assert runs(among="yr")[1] == ("2001, 2003", "2002", 400, 200)
    assert runs(among="yr", forward=True) == [
        ("2001", "2002", 200, 200),
        ("2001, 2002", "2003", 400, 200),
    ]
    assert [run[:2] for run in runs(between="yr", forward=True)] == [
        ("2001", "2002"),
        ("2001", "2003"),
        ("2002", "2003"),
    ]
    assert runs(holdout=0.3, within="yr")[2] == ("70% of 2003", "30% of 2003", 140, 60)
    assert runs(holdout=0.25) == [("75%", "25%", 450, 150)]


@pytest.mark.engines("sqlite")
def test_the_cohort_column_is_never_a_feature(db, url):
    create(
        url,
        "t",
        {"yr": "TEXT", "x": "INTEGER", "y": "INTEGER"},
        [("abc"[i % 3], i % 2, i % 3 == 0) for i in range(90)],
    )
    assert db.validate("t", "y", among="yr", features="yr,x", **LOOSE).splits.empty


@pytest.mark.slow
@pytest.mark.engines("sqlite", "mysql", "postgresql")
def test_shared_scans_grow_each_folds_own_tree(db, url):
    rows = mixed_rows(5)
    create_mixed(url, rows)
    # The naive tree tries every id as a threshold.
    settings = {"max_depth": 3, "max_bins": len(rows), **SMALL}
    trainer = trainer_of(db, "t", "y", features=["id", *ORDERED, "major"], **settings)

    def work(snapshot):
        division = divide(trainer, Scheme(folds=3), snapshot)
        folds = snapshot.rows(division.target.rows.select(sa.column("id"), division.part))
        return dict(folds), division.validate(trainer, min_cell=0).runs

    fold_of, runs = with_snapshot(db.database, work)
    for fold, found in enumerate(runs):
        others = [row for row in rows if fold_of[row["id"]] != fold]
        leaves = naive.grow(others, ["id", *ORDERED], ["major"], alpha=0.01, error=1, max_depth=3)
        assert len(leaves) > 2
        assert sorted(leaf.n for leaf in found.result.model.tree.leaves) == sorted(map(len, leaves))


@pytest.mark.parametrize("large", [10**6, 50], ids=["sorted", "hashed"])
def test_folds_are_the_same_on_every_engine_and_in_any_order(db, url, large, monkeypatch):
    monkeypatch.setitem(MIXED_COLUMNS, "id", "INTEGER")
    monkeypatch.setattr(shuffling, "LARGE_STRATUM", large)
    rows = [row | {"answer": 1000 * row["id"] % 30011} for row in mixed_rows(1, 300)]
    reference = "sqlite:///reference.sqlite"
    create_mixed(reference, rows)
    create_mixed(url, [row | {"id": -row["id"]} for row in rows[::-1]])
    found = sorted(parts(db, "answer", folds=5))
    assert found == sorted(parts(sqltree.connect(reference), "answer", folds=5))
    assert found != sorted(parts(db, "answer", folds=5, seed=2))


def test_a_large_table_is_dealt_by_its_key_alike_on_every_engine(db, url, monkeypatch, caplog):
    monkeypatch.setattr(shuffling, "LARGE_STRATUM", 50)
    # The features tell no rows apart.
    rows = [(f"Sé-{i}", 20201 + i % 2, "ab"[i % 2], i // 2 % 2) for i in range(1000)]
    types = {"code": "VARCHAR(9)", "wave": "INTEGER", "x": "CHAR(1)", "y": "INTEGER"}
    types["y"] += ", PRIMARY KEY (code, wave)"
    create(url, "t", types, rows)
    create(reference := "sqlite:///reference.sqlite", "t", types, rows[::-1])
    with caplog.at_level("DEBUG", "sqltree.sql"):
        found = sorted(parts(db, "code", folds=5))
    assert "sqltree_place" not in caplog.text
    assert found == sorted(parts(sqltree.connect(reference), "code", folds=5))
    assert all(160 < n < 240 for n in Counter(fold for fold, _ in found).values())
    with db.database.session() as session:
        # SHA-256 of "abc" starts ba7816b, in FIPS 180.
        assert session.value("SELECT " + session.dialect.text_hash("'abc'")) == 0xBA7816B


def test_folds_are_stratified_and_part_duplicates_in_a_table_with_no_key(db, url):
    rows = [(x, int(i < 10 + 10 * x)) for x in range(4) for i in range(200)]
    create(url, "t", {"x": "INTEGER", "y": "INTEGER"}, rows)
    found = parts(db, "y", "x", folds=10)
    assert set(Counter((fold, y) for fold, y, _ in found).items()) == {
        ((fold, y), 10 if y else 70) for fold in range(10) for y in (0, 1)
    }
    assert len({fold for fold, y, x in found if (y, x) == (0, 0)}) == 10
    # Dealing equal rows out in turn would make each fold a copy of the rest.
    assert len(set(Counter(row for row in found if row[1:] == (0, 0)).values())) > 2


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize("step", [1, 10, 1024, 2**31 - 2])
def test_patterned_ids_spread_as_chance_would(db, url, step):
    query = f"SELECT i * {step} AS id, i // 200 AS x, i % 2 AS y FROM range(20000) r(i)"
    run(url, f"CREATE TABLE t AS {query}")
    cells = np.zeros((100, 10))
    for fold, x in parts(db, "x", folds=10):
        cells[x, fold] += 1
    chi2 = ((cells - 20) ** 2 / 20).sum()
    assert 750 < chi2 < 1050  # 900 degrees of freedom


def test_the_auc_interval_is_delongs():
    chance = random.Random(0)
    positives, negatives = (np.array([chance.randrange(5) + k for _ in range(40)]) for k in (1, 0))
    wins = (positives[:, None] > negatives) + (positives[:, None] == negatives) / 2
    variance = wins.mean(axis=1).var(ddof=1) / 40 + wins.mean(axis=0).var(ddof=1) / 40
    groups = [(s, *unweighted([sum(positives == s), sum(negatives == s)])) for s in range(7)]
    assert auc_error(groups, prior_rows=0) == pytest.approx(variance**0.5)
    assert auc_error(groups) == pytest.approx(variance**0.5, rel=0.03)


@pytest.mark.engines("duckdb")
@pytest.mark.usefixtures("cohorts")
def test_the_command_sweeps_and_explains_a_single_node(url):
    validate = "validate", "--db", url, "--table", "t", "--target", "y", "--folds", 2
    assert "--sampling-error" in cli(*validate).stdout
    swept = cli_json(*validate, "--sampling-error", 1, "--sweep", "min-leaf=5,200")
    assert [(row["min-leaf"], row["leaves"] > 1) for row in swept["sweep"]] == [
        ("5", True),
        ("200", False),
    ]
    assert {"n", "accuracy", "auc", "predicted_rate", "actual_rate", "rejected_fraction"} < set(
        swept["runs"][0]
    )


@pytest.mark.engines("duckdb")
@pytest.mark.usefixtures("cohorts")
def test_bad_requests(db):
    for options, message in [
        ({}, "Give one of"),
        ({"folds": 3, "holdout": 0.3}, "Give one of"),
        ({"folds": 1}, "--folds"),
        ({"holdout": 30}, "share"),
        ({"folds": 3, "forward": True}, "--forward"),
        ({"between": "yrr"}, "Did you mean 'yr'"),
        ({"between": "y"}, "is the target"),
        ({"among": "yr", "where": "yr = 2001"}, "two values"),
        ({"among": "id"}, "over 200 values"),
        ({"folds": 3, "sweep": {"min_leef": [1]}}, "Did you mean 'min_leaf'"),
        ({"folds": 3, "sweep": {"min_leaf": ["x"]}}, "'min_leaf' must be a whole number"),
    ]:
        with pytest.raises(InputError, match=message):
            db.validate("t", "y", **options)


@pytest.mark.usefixtures("cohorts")
def test_an_audit_equals_the_scored_rows(db):
    db.train("m", "t", "y", exclude="yr,major", **SMALL)
    audit = db.test("m", "t", audit="yr,major,id").audit.set_index(["column", "group"])
    assert audit.equals(db.tests("m")[0].audit.set_index(["column", "group"]))
    scores = db.score("m", "t", "id,y", where="yr = 2002").scores
    (tn, fp), (fn, tp) = metrics.confusion_matrix(scores.y, scores.prediction)
    found = audit.loc["yr", "2002"]
    assert (found.n, found.fpr, found.fnr) == (200, fp / (fp + tn), fn / (fn + tp))
    assert found.calibration == pytest.approx((tp + fn) / 200 - scores.probability.mean())
    assert len(audit.loc["major"]) == 7
    assert audit.loc["major"].fnr.isna().any()
    assert (len(audit.loc["id"]), audit.loc["id"].n.sum()) == (5, 600)
