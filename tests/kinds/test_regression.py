"""Outcomes that are numbers. The tables are synthetic, but for MIDFIELD."""

from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics
from sklearn.tree import DecisionTreeRegressor

import sqltree
from sqltree.count import counter
from sqltree.errors import GateError, InputError
from tests.support import rpart
from tests.support.browser import opened
from tests.support.client import check_rules, cli, create, run
from tests.support.naive_interval import leaf_interval, rates_above
from tests.support.samples import create_frame

FEATURES = ["a", "b"]
GROWN = {"algorithm": "cart", "prune": False, "features": FEATURES}


def amounts(seed, n=600):
    chance = np.random.default_rng(seed)
    frame = pd.DataFrame({"a": chance.integers(0, 6, n), "b": chance.integers(0, 40, n) / 4})
    frame["g"], frame["w"] = chance.choice(["x", "y", "z"], n), chance.lognormal(0, 1, n)
    return frame.assign(y=frame.a + 2 * (frame.b > 4) + (frame.g == "z") + chance.normal(0, 1, n))


def predictions(db, table="t", model="m"):
    return db.score(model, table, "id").scores.sort_values("id").prediction.to_numpy()


@pytest.mark.parametrize("room", [0, 10**6])
@pytest.mark.parametrize("weight", [None, "w"])
@pytest.mark.in_turns
def test_cart_predicts_as_scikit_learn(db, url, monkeypatch, weight, room):
    monkeypatch.setattr(counter, "MOST_BYTES", room)
    frame = create_frame(url, amounts(0, 250))
    db.train("m", "t", "y", row_weight=weight, **GROWN)
    weights = frame.w if weight else None
    theirs = DecisionTreeRegressor().fit(frame[FEATURES], frame.y, weights)
    assert predictions(db) == pytest.approx(theirs.predict(frame[FEATURES]), abs=1e-8)
    db.train("m", "t", "y", row_weight=weight, max_depth=3, min_leaf=15, **GROWN)
    theirs = DecisionTreeRegressor(max_depth=3, min_samples_leaf=15)
    expected = theirs.fit(frame[FEATURES], frame.y, weights).predict(frame[FEATURES])
    assert predictions(db) == pytest.approx(expected, abs=1e-9)

    tested = db.test("m", "t")
    scores = metrics.root_mean_squared_error, metrics.mean_absolute_error, metrics.r2_score
    wanted = [score(frame.y, expected, sample_weight=weights) for score in scores]
    assert [tested.rmse, tested.mae, tested.r2] == pytest.approx(wanted)
    assert db.tests("m")[-1].figures() == pytest.approx(tested.figures())
    db.score("m", "t", into="s")
    db.score("m", "t", view="v")
    for source in ("s", "v", f"({db.export('m', key='id')}) exported"):
        found = [x for (x,) in run(url, f"SELECT prediction FROM {source} ORDER BY id")]
        assert found == pytest.approx(expected)
    check_rules(url, "t")


def test_the_model_is_the_same_on_every_engine_and_in_any_order(db, url):
    frame = amounts(1, 3000)
    create_frame(url, frame.sort_values("y"))
    with sqltree.connect("other.sqlite") as other:
        create_frame("sqlite:///other.sqlite", frame)
        trees = [each.train("m", "t", "y", row_weight="w").model.tree for each in (db, other)]
    assert len(trees[0].leaves) > 4
    assert [(n.condition, n.n, n.sums) for n in trees[0].nodes] == [
        (n.condition, n.n, n.sums) for n in trees[1].nodes
    ]


@pytest.mark.parametrize(
    ("native", "start", "step"),
    [
        ("BIGINT", 4 * 10**18, 1),
        ("DECIMAL(15, 3)", 10**11, Decimal("0.001")),
        ("DOUBLE", 1e100, 1e90),
    ],
)
def test_large_values_that_are_close_together_keep_their_differences(db, url, native, start, step):
    chance = np.random.default_rng(2)
    a = chance.integers(0, 2, 1000)
    small = 100 * a + chance.integers(0, 150, 1000)
    rows = [
        (i, int(x), start + step * int(y)) for i, (x, y) in enumerate(zip(a, small, strict=True))
    ]
    create(url, "t", {"id": "INTEGER PRIMARY KEY", "a": "INTEGER", "y": native}, rows)
    leaves = db.train("m", "t", "y").leaves
    spreads = [small[a == side].std(ddof=1) * float(step) for side in (0, 1)]
    assert list(leaves.spread) == pytest.approx(spreads, rel=1e-3)
    assert "▲" in db.report("m", "m.html").read_text(encoding="utf-8") or native == "BIGINT"


@pytest.mark.engines("sqlite")
def test_a_far_outlier_leaves_the_other_means_exact(db, url):
    frame = amounts(3)
    frame.loc[0, ["a", "y"]] = 9, 1e9
    create_frame(url, frame)
    db.train("m", "t", "y", algorithm="cart", prune=False, features="a")
    assert predictions(db) == pytest.approx(frame.groupby("a").y.transform("mean"), abs=1e-9)


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("noise", ["normal", "lognormal", "cauchy", "spikes"])
def test_noise_gives_one_node(db, url, noise):
    sizes = []
    for seed in range(10):
        chance, n = np.random.default_rng(seed), 2000
        y = {
            "normal": chance.normal(size=n),
            "lognormal": chance.lognormal(0, 2, n),
            "cauchy": chance.standard_cauchy(n),
            "spikes": chance.normal(size=n) + 1000 * (chance.random(n) < 0.003),
        }[noise]
        frame = amounts(seed, n).assign(y=y, code=chance.integers(0, 60, n).astype(str))
        create_frame(url, frame, f"t{seed}")
        sizes.append(len(db.train("m", f"t{seed}", "y").rules))
    assert sum(size > 1 for size in sizes) <= 1


@pytest.mark.engines("sqlite")
def test_the_values_decide_between_classes_and_a_number(db, url):
    def trained(values, **options):
        run(url, "DROP TABLE IF EXISTS t")
        create_frame(url, pd.DataFrame({"x": np.arange(2400) % 2, "y": np.resize(values, 2400)}))
        return db.train("m", "t", "y", **options).to_dict()["kind"]

    assert trained(range(20)) == trained(range(21), categorical="y") == "tree"
    assert trained(range(150), positive=3) == trained([0.5, 1], positive=1) == "tree"
    assert trained(range(101)) == trained([0.5, 1]) == trained(range(2400)) == "regression"
    assert trained(range(5), numeric=True) == "regression"
    with pytest.raises(InputError, match=r'21 whole numbers.*--numeric.*--categorical "y"'):
        trained(range(21))
    with pytest.raises(InputError, match="is a number, and c45 predicts classes"):
        trained(range(101), algorithm="c45")
    with pytest.raises(InputError, match="no mean can take in"):
        trained([0.5, np.inf])
    with pytest.raises(InputError, match="--numeric needs"):
        trained(range(5), numeric=True, positive=1)


@pytest.mark.engines("duckdb", "mysql")
def test_leaves_tests_audits_lists_and_change_are_in_the_outcomes_units(db, url):
    frame, later = create_frame(url, amounts(4, 2000)), amounts(5, 1000)
    later = create_frame(url, later.assign(y=later.y + (later.g == "x")), "later")
    model = db.train("m", "t", "y", features=FEATURES, max_leaves=4)
    frame["leaf"], later["leaf"] = (
        db.score("m", t).scores.sort_values("id").node_id.to_numpy() for t in ("t", "later")
    )
    later["p"] = predictions(db, "later")
    tested = db.test("m", "later", audit="g", lowest=100)
    for leaf, retest in zip(model.leaves.itertuples(), tested.leaves.itertuples(), strict=True):
        before, after = (rows.y[rows.leaf == leaf.node_id] for rows in (frame, later))
        assert (leaf.mean, leaf.spread) == pytest.approx((before.mean(), before.std()))
        above = rates_above(model.rules, leaf.node_id)
        plain, root = (stats.ttest_1samp(y, 0).confidence_interval() for y in (before, frame.y))
        expected = leaf_interval(before.mean(), plain, above, root)
        assert (leaf.ci_low, leaf.ci_high) == pytest.approx(expected)
        fell_back = (after.mean() < before.mean()) == (np.mean(above) < before.mean())
        size = len(before) / 2.1**2 if fell_back else len(before)
        deviation = before.std(ddof=0) * np.sqrt(size / (size - 1))
        welch = stats.ttest_ind_from_stats(
            before.mean(), deviation, size, after.mean(), after.std(), len(after), equal_var=False
        )
        assert retest.p_value == pytest.approx(welch.pvalue)
    audit = tested.audit.set_index("group")
    assert list(audit.calibration) == pytest.approx(
        list((later.y - later.p).groupby(later.g).mean())
    )
    assert "calibration" in audit.beyond_chance["x"]
    listed = later.sort_values("p", kind="stable")[:100]
    assert tested.list.actual_mean == pytest.approx(listed.y.mean())
    assert list(db.score("m", "later", highest=3).scores.id) == list(
        later.index[later.p == later.p.max()][:3]
    )

    assert db.test("m", "later", max_rmse=2, max_mae=2, min_r2=0.3).gates
    with pytest.raises(GateError, match=r"--max-mean-gap 0\.1 FAILED"):
        db.test("m", "later", max_mean_gap=0.1)
    with pytest.raises(InputError, match="--min-auc has no use"):
        db.test("m", "later", min_auc=0.5)
    change = db.change("m", "later", before="g = 'y'", after="g = 'x'")
    means = later.groupby("g").y.mean()
    assert change.mix + change.rate == pytest.approx(means.x - means.y)
    assert change.to_dict()["rate_low"] < 1 < change.to_dict()["rate_high"]
    assert run(url, "SELECT COUNT(*) FROM sqltree_test_results") == [(0,)]
    assert run(url, "SELECT rmse FROM sqltree_mean_tests WHERE test_id = 1") == [
        (pytest.approx(tested.rmse),)
    ]
    assert run(url, "SELECT mean FROM sqltree_means WHERE node_id = 1") == [
        (pytest.approx(frame.y.mean()),)
    ]


@pytest.mark.engines("sqlite")
def test_the_other_commands_take_a_tree_of_means(db, url, browser):
    frame = create_frame(url, amounts(6, 1500))
    model = db.train("m", "t", "y", algorithm="best-first", exclude="w")
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").rules.equals(model.rules)
    assert "the same rules" in str(db.diff("m@1", "m@2"))
    assert cli("show", "m", "--all", "--db", url).exit_code == 0
    db.score("m", "t", output="s.parquet")
    assert run("duckdb://", "SELECT AVG(prediction) FROM 's.parquet'") == [
        (pytest.approx(frame.y.mean()),)
    ]
    for name in ("m.svg", "m.xlsx"):
        db.report("m", name)
    validated = db.validate("t", "y", exclude="w", among="g", output="v.html")
    db.train("m", "t", "y", exclude="w,g", where="g <> 'x'")
    assert validated.runs.rmse[0] == pytest.approx(db.test("m", "t", where="g = 'x'").rmse)
    compared = db.compare("t", "y", exclude="w", folds=3, output="c.html")
    assert list(compared.table.learner) == ["chi2", "cart", "best-first"]
    assert f"Use {compared.recommended}: it has an RMSE" in str(compared)
    db.change("m", "t", before="g = 'y'", after="g = 'z'", output="why.html")
    for name in ("v.html", "c.html", "why.html"):
        with opened(browser, Path(name).absolute(), 375) as page:
            assert " rate " not in page.inner_text("main").partition("No group of fewer")[0]
    Path("job.toml").write_text(
        'model = "j"\n[train]\ntable = "t"\ntarget = "y"\n[test]\ntable = "t"\nmax_rmse = 2\n',
        encoding="utf-8",
    )
    assert "RMSE" in str(db.run("job.toml"))


def test_first_year_gpa_on_midfield_is_as_accurate_as_rpart(midfield, browser):
    features = "institution, sat_math, sat_verbal, act_comp, credits_term_1"
    years = "cohort_year BETWEEN 1992 AND 1996", "cohort_year = 1997"
    query = f"SELECT {features}, gpa_term_1 FROM cohort WHERE gpa_term_1 IS NOT NULL AND "
    names = [*features.split(", "), "y"]
    theirs = rpart.rmse(*(pd.DataFrame(run(midfield, query + y), columns=names) for y in years))
    with sqltree.connect(midfield) as db:
        for algorithm in ("cart", "chi2"):
            db.train(
                "m", "cohort", "gpa_term_1", features=features, where=years[0], algorithm=algorithm
            )
            assert db.test("m", "cohort", where=years[1]).rmse <= 1.01 * theirs
        with opened(browser, db.report("m", "m.html"), 375) as page:
            assert "average “GPA in term 1”" in page.inner_text(".answer")


@pytest.mark.engines("duckdb")
def test_pruned_cart_has_rparts_error(db, url):
    train, test = (create_frame(url, amounts(i, 4000).drop(columns="w"), f"t{i}") for i in (7, 8))
    db.train("m", "t7", "y", algorithm="cart")
    assert db.test("m", "t8").rmse == pytest.approx(rpart.rmse(train, test), rel=0.01)


@pytest.mark.engines("sqlite")
def test_a_number_has_advice_a_sweep_chart_and_no_stored_accuracy(db, url):
    chance = np.random.default_rng(5)
    x = chance.integers(0, 4, 2000)
    create_frame(url, pd.DataFrame({"x": x, "y": x + chance.normal(0, 1, 2000)}))
    compared = db.compare("t", "y", algorithms="chi2,best-first", folds=3, output="c.html")
    least = compared.table["rmse"].min()
    assert least == pytest.approx(1, abs=0.05)
    advice = f"it has an RMSE of {least:.2f}"
    assert advice in compared.to_dict()["advice"]
    assert advice in Path("c.html").read_text(encoding="utf-8")
    db.validate("t", "y", folds=3, sweep={"max_depth": [0, 2]}, output="s.html")
    assert "Typical error against max_depth" in Path("s.html").read_text(encoding="utf-8")
    db.train("m", "t", "y")
    assert db.test("m", "t").accuracy is None
    stored = run(url, "SELECT accuracy, auc, predicted_rate, actual_rate FROM sqltree_tests")
    assert stored == [(None, None, None, None)]
