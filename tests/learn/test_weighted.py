"""The weighted gain ratio, its weights and associations, and its pruning."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from sqltree import InputError
from sqltree.count.covariance import covariance
from sqltree.db.snapshot import with_snapshot
from sqltree.learn.learners.weighted import by_components
from tests.support.client import create, trainer_of
from tests.support.samples import create_xy
from tests.support.servers import CHECKOUT

WEIGHTED = {"algorithm": "weighted", "max_depth": 1, "prune": False}


@pytest.fixture
def rows(url):
    chance = np.random.default_rng(3)
    rows = pd.DataFrame(
        {name: chance.integers(0, k, 600) for name, k in zip("abc", (2, 5, 3), strict=True)}
    )
    rows["y"] = (1.2 * rows.a + 0.55 * rows.b + 0.3 * rows.c + chance.normal(size=600) > 2).astype(
        int
    )
    create(url, "t", dict.fromkeys(rows, "INTEGER"), rows.to_numpy().tolist())
    return rows


def definition_7(rows, t, weights, associated=()):
    def bits(column):
        return stats.entropy(column.value_counts(), base=2)

    def ratio(name):
        gain = bits(rows.y) - sum(len(g) * bits(g.y) for _, g in rows.groupby(name)) / len(rows)
        partners = [bits(rows[o]) for o in "abc" if o != name and {o, name} not in associated]
        return weights.get(name, 1) * gain / (bits(rows[name]) + t * np.mean(partners or 0))

    return sorted("abc", key=ratio, reverse=True)


@pytest.mark.engines("sqlite")
def test_columns_rank_by_definition_7(db, url, rows):
    def ranking(**options):
        return list(db.train("m", "t", "y", **WEIGHTED, **options).candidates.column)

    plain, heavy = definition_7(rows, 0, {}), definition_7(rows, 0, {"c": 30})
    assert (ranking(t=0), heavy[0]) == (plain, "c")
    Path("w.csv").write_text(
        "column;note;primary;secondary;tertiary\nC;text;2,5;4;3\nb;text;1;;\n", encoding="utf-8"
    )
    assert ranking(t=0, weights="w.csv") == heavy
    Path("w.csv").write_text(
        "tertiary,secondary,primary,note,column\n3,4,2.5,x,c\n,,1,x,b\n", encoding="utf-8"
    )
    assert ranking(t=0, weights="w.csv") == heavy
    create(url, "w", {"name": "TEXT", "weight": "DOUBLE"}, [("c", 30.0)])
    assert ranking(t=0, weights="w") == heavy
    create(url, "pairs", {"one": "TEXT", "other": "TEXT"}, [("a", "b"), ("c", "a")])
    apart, paired = definition_7(rows, 1, {}), definition_7(rows, 1, {}, [{"a", "b"}, {"a", "c"}])
    assert plain != apart != paired
    assert (ranking(t=1), ranking(t=1, associations="pairs")) == (apart, paired)


@pytest.mark.engines("sqlite")
@pytest.mark.usefixtures("rows")
def test_bad_weights(db):
    for text, message in [
        ("name,weight\na,-1\n", "not negative"),
        ("name,weight\na,heavy\n", "not negative"),
        ("name,weight\nzz,1\n", "no column 'zz'"),
        ("name,weight\na,1\nA,2\n", "twice"),
        ("name,weight\na,\nb,1\n", "no weight"),
        ("name,primary,secondary\na,0.2,0.5\nb,,0.5\n", "'b' a blank level above"),
        ("name,size\na,1\n", "needs the columns' names"),
    ]:
        Path("w.csv").write_text(text, encoding="utf-8")
        with pytest.raises(InputError, match=message):
            db.train("m", "t", "y", algorithm="weighted", weights="w.csv")


def test_associations_from_a_covariance_that_the_database_computes(db, url):
    chance = np.random.default_rng(0)
    common = chance.normal(size=(400, 3))
    data = (
        100 * (common[:, [0, 0, 1, 1, 2]] + 0.4 * chance.normal(size=(400, 5))) + 30_000
    ).round()
    table = [[*map(int, row), i % 2] for i, row in enumerate(data)]
    table[0][0], data[0, 0] = None, data[1:, 0].mean()
    create(url, "t", dict.fromkeys("abcdey", "SMALLINT"), table)
    trainer = trainer_of(db, "t", "y")
    matrix = with_snapshot(
        db.database, lambda s: covariance(s, trainer.rows, trainer.plan.features)
    )
    assert matrix == pytest.approx(np.cov(data.T, bias=True))
    assert by_components("abcde", matrix) == {frozenset("ab"), frozenset("cd")}


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("ones", [6, 7, 8, 9])
def test_pruning_follows_the_dirichlet_evidence(db, url, ones):
    create_xy(url, "INTEGER", [(1, 1, ones), (1, 0, 10 - ones), (2, 1, 4), (2, 0, 6)])

    def evidence(k, n):
        return stats.betabinom.pmf(k, n, 1, 1) / stats.binom.pmf(k, n, 0.5) / 2**n

    is_kept = evidence(ones, 10) * evidence(4, 10) > evidence(ones + 4, 20)
    assert is_kept == (ones >= 7)
    assert len(db.train("m", "t", "y", algorithm="weighted").leaves) == 1 + is_kept


@pytest.mark.slow
def test_the_worked_example():
    path = {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    printed = subprocess.check_output(
        [CHECKOUT / "examples/disciplines/run.sh"], env=path, text=True
    )
    assert re.search(r"t was tuned to [01]\.\d, with an accuracy of [678]\d", printed)
    assert "confidence from" in printed
    assert len(re.findall(r"\n +D\d{3} ", printed)) > 10
