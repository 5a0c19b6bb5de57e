"""Rows that stand for several, and sampling weights. The tables are synthetic."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy import stats
from sklearn.metrics import roc_auc_score
from sklearn.tree import DecisionTreeClassifier
from statsmodels.stats.proportion import proportion_confint

from sqltree.count import counter
from sqltree.errors import InputError
from tests.support.client import run
from tests.support.naive_interval import leaf_interval, rates_above
from tests.support.samples import create_frame


def survey(seed, n=3000):
    chance = np.random.default_rng(seed)
    frame = pd.DataFrame({"a": chance.integers(0, 6, n), "b": chance.integers(0, 9, n)})
    frame["g"] = chance.choice(["x", "y", "z", "rare"], n, p=[0.5, 0.3, 0.198, 0.002])
    frame["year"] = chance.integers(2001, 2004, n)
    lean = frame.a / 2 + (frame.b > 4) + (frame.g == "z") + chance.normal(0, 1.2, n)
    frame.loc[chance.random(n) < 0.1, "b"] = None
    return frame.assign(y=(lean > 2).astype(int), w=chance.lognormal(0, 0.7, n))


def effective(y, weights):
    """The size of a plain sample with the linearised variance of this weighted rate."""
    rate = np.average(y, weights=weights)
    if rate in (0, 1):
        return weights.sum() ** 2 / (weights**2).sum()
    return rate * (1 - rate) * weights.sum() ** 2 / (weights**2 * (y - rate) ** 2).sum()


@pytest.mark.parametrize("options", [{}, {"algorithm": "scorecard"}, {"numeric": True}])
@pytest.mark.in_turns
def test_head_counts_give_the_model_and_test_of_the_repeated_rows(db, url, monkeypatch, options):
    monkeypatch.setattr(counter, "MOST_BYTES", 10**8 * bool(options))
    people = survey(0).drop(columns="w")
    create_frame(url, people, "people")
    heads = people.groupby(list(people), dropna=False).size().reset_index(name="heads")
    create_frame(url, pd.concat([heads, heads.head(1).assign(a=99, heads=0)], ignore_index=True))
    repeated = db.train("p", "people", "y", **options)
    counted = db.train("m", "t", "y", row_count="heads", **options)
    assert counted.model.tree == repeated.model.tree
    assert len(counted.leaves) > 3
    theirs, ours = db.test("p", "people", audit="g"), db.test("m", "t", audit="g")
    assert ours.figures() == pytest.approx(theirs.figures())
    assert (ours.n, ours.rows_trained_on, list(ours.audit.n)) == (3000, 3000, list(theirs.audit.n))


@pytest.mark.engines("sqlite")
def test_head_counts_validate_by_cohorts_and_refuse_folds(db, url):
    people = create_frame(url, survey(1).drop(columns="w"), "people")
    create_frame(url, people.groupby(list(people), dropna=False).size().reset_index(name="heads"))
    ours = db.validate("t", "y", row_count="heads", among="year").runs
    assert ours.equals(db.validate("people", "y", among="year").runs)
    for scheme in ({"folds": 3}, {"holdout": 0.3}):
        with pytest.raises(InputError, match="cannot be dealt into folds"):
            db.validate("t", "y", row_count="heads", **scheme)


def test_weighted_rates_and_intervals_are_numpys_and_statsmodels(db, url):
    frame, later = create_frame(url, survey(2)), create_frame(url, survey(3), "later")
    model = db.train("m", "t", "y", row_weight="w")
    assert "w" not in model.model.inputs
    frame["leaf"] = db.score("m", "t").scores.sort_values("id").node_id.to_numpy()
    rate, n = np.average(frame.y, weights=frame.w), effective(frame.y, frame.w)
    root = proportion_confint(rate * n, n, method="wilson")
    for leaf in model.leaves.itertuples():
        rows = frame[frame.leaf == leaf.node_id]
        rate, n = np.average(rows.y, weights=rows.w), effective(rows.y, rows.w)
        assert (leaf.n, leaf.probability) == (len(rows), pytest.approx(rate, abs=1e-9))
        plain = proportion_confint(rate * n, n, method="wilson")
        expected = leaf_interval(rate, plain, rates_above(model.rules, leaf.node_id), root)
        assert (leaf.ci_low, leaf.ci_high) == pytest.approx(expected)

    p = db.score("m", "later").scores.sort_values("id").probability.to_numpy()
    tested = db.test("m", "later", row_weight="w", audit="g")
    assert tested.n == 3000
    assert tested.auc == pytest.approx(roc_auc_score(later.y, p, sample_weight=later.w))
    expected = [np.average(x, weights=later.w) for x in (later.y, p, (p >= 0.5) == later.y)]
    assert [tested.actual_rate, tested.predicted_rate, tested.accuracy] == pytest.approx(expected)
    rows, audit = later[later.g == "z"], tested.audit.set_index("group").loc["z"]
    hits = np.average(rows.y, weights=rows.w) * effective(rows.y, rows.w)
    interval = proportion_confint(hits, effective(rows.y, rows.w), method="wilson")
    assert (audit.actual_rate_low, audit.actual_rate_high) == pytest.approx(interval)
    assert db.tests("m")[-1].figures() == pytest.approx(tested.figures())
    assert "All rates are weighted" in db.report("m", "m.html").read_text(encoding="utf-8")
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").rules.equals(model.rules)


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize("algorithm", ["chi2", "cart", "best-first", "scorecard"])
def test_the_scale_of_the_weights_changes_nothing(db, url, algorithm):
    frame = create_frame(url, survey(4, 1500))
    create_frame(url, frame.assign(w=frame.w * 12345.678), "scaled")
    small, large = (
        db.train(t, t, "y", row_weight="w", algorithm=algorithm).rules for t in ("t", "scaled")
    )
    assert (list(small.where_sql), list(small.n)) == (list(large.where_sql), list(large.n))
    assert list(small.ci_low) == pytest.approx(list(large.ci_low))
    tests = [db.test(t, t, where="a < 5").leaves.p_value.dropna() for t in ("t", "scaled")]
    assert list(tests[0]) == pytest.approx(list(tests[1]))


def test_weighted_cart_predicts_as_scikit_learn(db, url):
    frame = create_frame(url, survey(5, 600).fillna(0))
    options = {"algorithm": "cart", "prune": False, "max_depth": 3, "min_leaf": 25}
    db.train("m", "t", "y", features="a,b", row_weight="w", **options)
    theirs = DecisionTreeClassifier(max_depth=3, min_samples_leaf=25)
    expected = theirs.fit(frame[["a", "b"]], frame.y, frame.w).predict_proba(frame[["a", "b"]])
    assert list(db.score("m", "t").scores.sort_values("id").probability) == pytest.approx(
        expected[:, 1]
    )


def test_a_bad_weight_is_an_error_that_gives_the_count(db, url, engine_name):
    create_frame(url, survey(6, 200))
    run(url, "UPDATE t SET w = -1 WHERE id < 3", "UPDATE t SET w = NULL WHERE id IN (3, 4)")
    infinity = {"mysql": "-2", "sqlite": "9e999"}.get(engine_name, "'Infinity'")
    run(url, f"UPDATE t SET w = {infinity} WHERE id = 5")
    with pytest.raises(InputError, match="'w' is NULL or out of range in 6 of 200 rows"):
        db.train("m", "t", "y", row_weight="w")
    with pytest.raises(InputError, match=r"in 200 of 200 rows\. It must be a whole number"):
        db.train("m", "t", "y", row_count="w")
    db.train("m", "t", "y", row_weight="w", where="id > 5")
    with pytest.raises(InputError, match="in 6 of 200 rows"):
        db.test("m", "t")
    with pytest.raises(InputError, match="weighs the rows, so it is neither a feature"):
        db.train("m", "t", "y", row_weight="w", features="a,w")
    for algorithm in ("chi2", "weighted"):
        with pytest.raises(InputError, match="To weigh rows, use --row-weight or --row-count"):
            db.train("m", "t", "y", weights="w", algorithm=algorithm)


@pytest.mark.engines("duckdb", "mysql")
def test_a_timeline_is_weighted_and_counts_real_rows(db, url):
    chance, n = np.random.default_rng(2), 400
    frame = pd.DataFrame({"t": chance.integers(1, 5, n), "e": chance.choice(["a", "b"], n)})
    frame = frame.assign(w=chance.lognormal(0, 1, n), x=np.arange(n) % 2, y=np.arange(n) % 3 // 2)
    create_frame(url, frame)
    db.train("m", "t", "y", features="x", row_weight="w")
    curve = db.timeline("m", "t", time="t", event="e").curves.query("event == 'a'")
    assert list(curve.at_risk) == [(frame.t >= t).sum() for t in curve.time]
    # With none censored, the estimate is a plain rate, and its variance a weighted mean's.
    for point in curve.itertuples():
        had = ((frame.e == "a") & (frame.t <= point.time)).astype(float)
        mean = sm.WLS(had, np.ones(n), frame.w).fit(cov_type="HC0")
        p = mean.params.iloc[0]
        width = 1.959964 * mean.bse.iloc[0] / abs(p * np.log(p))
        assert (point.share, point.ci_low) == pytest.approx((p, p ** np.exp(width)), rel=1e-5)


@pytest.mark.parametrize("numeric", [False, True])
def test_weights_that_go_with_the_outcome_give_linearised_errors(db, url, numeric):
    frame = survey(7)
    frame["y"] = frame.y + frame.a / 8 if numeric else frame.y
    frame["w"] *= 1 + 3 * (frame.y < 0.5)
    frame = create_frame(url, frame)

    def error(rows):
        return sm.WLS(rows.y, np.ones(len(rows)), rows.w).fit(cov_type="HC0").bse.iloc[0]

    def found(moments):
        return moments.spread / moments.effective**0.5

    db.train("m", "t", "y", row_weight="w")
    db.test("m", "t")
    model, tested = db.show("m").model, db.tests("m")[-1].stored.observed
    frame["leaf"] = db.score("m", "t").scores.sort_values("id").node_id.to_numpy()
    for leaf in model.tree.leaves:
        expected = pytest.approx(error(frame[frame.leaf == leaf.id]), rel=1e-6, abs=1e-9)
        assert found(model.outcome.values(leaf, leaf.moments)) == expected
        assert found(model.outcome.values(leaf, tested.moments[leaf.id])) == expected
    change = db.change("m", "t", before="year = 2001", after="year = 2003").found

    def period_error(rows):
        if numeric:
            return error(rows)
        # Agresti and Coull's two more rows of each class, on the effective size.
        rate = np.average(rows.y, weights=rows.w)
        size = rate * (1 - rate) / error(rows) ** 2
        adjusted = (rate * size + 2) / (size + 4)
        return max(error(rows), np.sqrt(adjusted * (1 - adjusted) / size))

    periods = (period_error(frame[frame.year == year]) for year in (2001, 2003))
    assert change.parts["change"].error == pytest.approx(np.hypot(*periods), rel=1e-6)


@pytest.mark.engines("sqlite")
def test_weights_that_depend_only_on_the_class_leave_a_splits_test_as_it_was(db, url):
    frame = survey(8)
    create_frame(url, frame.assign(w=0.01 * (1 + 3 * frame.y)))
    options = {"features": "a", "first": "a<3", "max_depth": 1, "row_weight": "w"}
    table = pd.crosstab(frame.a < 3, frame.y)
    expected = min(
        stats.chi2_contingency(table, correction=False, lambda_=kind).statistic
        for kind in ("pearson", "log-likelihood")
    )
    asked = db.train("m", "t", "y", **options).model.tree.root.candidates[0]
    assert asked.chi2 == pytest.approx(expected)
