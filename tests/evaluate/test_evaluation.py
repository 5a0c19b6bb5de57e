"""`test` against scikit-learn and SciPy on the scored rows."""

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from sqltree import InputError
from sqltree.model import chi_squared
from sqltree.model.leaf_test import compare_rates
from tests.support.client import cli_json, create, run
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows

SETTINGS = {"min_leaf": 10, "significance": 0.99, "sampling_error": 1}


def trained_and_scored(db, url, classes):
    rows = mixed_rows(1, n=900, classes=classes)
    create_mixed(url, rows)
    model = db.train("m", "t", "y", where="id < 600", **SETTINGS)
    scores = db.score("m", "t", "id", where="id >= 600").scores.sort_values("id")
    return model, scores, np.array([row["y"] for row in rows[600:]])


def test_binary_figures_are_scikit_learns(db, url):
    _, scores, actual = trained_and_scored(db, url, ("no", "yes"))
    found = cli_json("test", "m", "--db", url, "--table", "t", "--where", "id >= 600")
    positive = actual == "yes"
    assert found["n"] == 300
    assert found["accuracy"] == pytest.approx(metrics.accuracy_score(actual, scores.prediction))
    assert found["auc"] == pytest.approx(metrics.roc_auc_score(positive, scores.probability))
    assert found["predicted_rate"] == pytest.approx(scores.probability.mean())
    assert found["actual_rate"] == pytest.approx(positive.mean())
    fpr, tpr, _ = metrics.roc_curve(positive, scores.probability, drop_intermediate=False)
    assert [point["fpr"] for point in found["roc"]] == pytest.approx(fpr)
    assert [point["tpr"] for point in found["roc"]] == pytest.approx(tpr)
    assert [row["threshold"] for row in found["thresholds"]] == [0.25, 0.5, 0.75]
    for row in found["thresholds"]:
        called = scores.probability >= row["threshold"]
        tn, fp, fn, tp = metrics.confusion_matrix(positive, called).ravel()
        expected = (fp + fn) / 300, fp / (fp + tn), fn / (fn + tp)
        assert (row["misclassification"], row["fpr"], row["fnr"]) == pytest.approx(expected)
    stored = run(url, "SELECT n, auc FROM sqltree_tests")
    assert stored == [(300, pytest.approx(found["auc"]))]
    assert db.tests("m")[0].to_dict()["leaves"] == found["leaves"]


@pytest.mark.engines("duckdb")
def test_multi_class_figures_are_scikit_learns(db, url):
    model, scores, actual = trained_and_scored(db, url, ("a", "b", "c"))
    result = db.test("m", "t", where="id >= 600")
    counts = np.array(
        [list(c.values()) for c in model.rules.set_index("node_id").counts[scores.node_id]]
    )
    shares = counts / counts.sum(axis=1, keepdims=True)
    assert list(scores.probability) == pytest.approx(shares.max(axis=1))
    assert result.auc == pytest.approx(metrics.roc_auc_score(actual, shares, multi_class="ovr"))
    assert (result.confusion == metrics.confusion_matrix(actual, scores.prediction)).all(axis=None)
    recall = metrics.recall_score(actual, scores.prediction, average=None)
    assert list(result.classes.tp_rate) == pytest.approx(recall)


@pytest.mark.parametrize("counts", [(30, 100, 45, 100), (500, 900, 20, 30), (5, 10, 5, 10)])
def test_the_leaf_test_is_pearsons(counts):
    a, n, b, m = counts
    expected = stats.chi2_contingency([[a, n - a], [b, m - b]], correction=False)
    assert compare_rates(*counts) == ("chi2", pytest.approx(expected.pvalue))


@pytest.mark.parametrize("counts", [(2, 40, 3, 6), (20, 20, 9, 9), (50, 100, 0, 9)])
def test_the_leaf_test_is_fishers_where_counts_are_small(counts):
    a, n, b, m = counts
    expected = stats.fisher_exact([[a, n - a], [b, m - b]])
    assert compare_rates(*counts) == ("fisher", pytest.approx(expected.pvalue))


@pytest.mark.engines("duckdb")
def test_leaves_that_no_row_reaches_are_listed_and_not_counted(db, url):
    create_xy(url, "INTEGER", [(1, 0, 50), (2, 1, 50), (3, 0, 50)])
    db.train("m", "t", "y", **LOOSE)
    create_xy(url, "INTEGER", [(1, 0, 30), (2, 0, 30)], "other")
    result = db.test("m", "other")
    assert [leaf["rejected"] for leaf in result.to_dict()["leaves"]] == [False, True, None]
    assert (result.rejected_fraction, result.auc) == (0.5, None)


@pytest.mark.engines("duckdb")
def test_a_class_that_training_never_saw(db, url):
    rows = [(1, "yes", "p")] * 20 + [(2, "no", "q")] * 20 + [(2, "Y", "r")] * 10
    create(url, "t", {"x": "INTEGER", "y": "TEXT", "z": "TEXT"}, rows)
    options = {"features": "x", "where": "z <> 'r'", **LOOSE}
    db.train("inferred", "t", "y", **options)
    with pytest.raises(InputError, match="holds Y here"):
        db.test("inferred", "t")
    db.train("declared", "t", "y", positive="yes", **options)
    assert db.test("declared", "t").accuracy == 1
    db.train("multi", "t", "z", **options)
    assert db.test("multi", "t").confusion.loc["r"].to_dict() == {"p": 0, "q": 10, "r": 0}
    assert db.tests("multi")[0].accuracy == 0.8


def test_the_chi_squared_distribution_is_scipys():
    for freedom in (1, 2, 3, 8, 41, 200, 201):
        for statistic in (0, 1e-9, 0.7, 15.1, 230, 1200):
            expected = stats.chi2.sf(statistic, freedom)
            assert chi_squared.tail(freedom, statistic) == pytest.approx(expected, rel=1e-10, abs=0)
        for alpha in (0.5, 1e-4, 1e-200):
            expected = stats.chi2.isf(alpha, freedom)
            assert chi_squared.critical_value(freedom, alpha) == pytest.approx(expected, rel=1e-10)


def test_fishers_test_is_scipys():
    from scipy.stats import fisher_exact

    from sqltree.model.leaf_test import compare_rates

    tables = [
        (0, 5, 5, 5),
        (2, 4, 2, 4),
        (0, 9, 0, 3),
        (1, 8, 7, 9),
        (3, 10**6, 2, 40),
        (70, 99, 0, 4),
    ]
    for a, m, b, n in tables:
        expected = fisher_exact([[a, m - a], [b, n - b]]).pvalue
        assert compare_rates(a, m, b, n) == ("fisher", pytest.approx(expected, rel=1e-6))
