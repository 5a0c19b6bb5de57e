"""The method itself, against the naive builder and figures worked out by hand."""

import functools
import random

import pytest
from scipy import stats

import sqltree
from tests.conftest import ENGINES
from tests.support import naive
from tests.support.client import check_rules, cli, create, leaves_by_clause, run
from tests.support.samples import (
    LOOSE,
    ORDERED,
    create_mixed,
    create_xy,
    mixed_rows,
    partition,
    scored_leaves,
)

on_duckdb = pytest.mark.engines("duckdb")


@functools.cache
def case(seed):
    rows = mixed_rows(seed, classes=("no", "yes") if seed % 2 else ("a", "b", "c"))
    min_leaf, error = (15, 0.12) if seed % 3 else (30, 1)
    leaves = naive.grow(rows, ORDERED, ["major"], min_leaf, alpha=0.02, error=error)
    return rows, {"min_leaf": min_leaf, "significance": 0.98, "sampling_error": error}, set(leaves)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.in_turns
def test_the_tree_is_the_naive_builders(db, url, seed):
    rows, settings, expected = case(seed)
    create_mixed(url, random.Random(url).sample(rows, len(rows)))
    db.train("m", "t", "y", **settings)
    assert len(expected) > 3
    assert partition(leaves_by_clause(url, "t")) == expected
    assert partition(scored_leaves(db)) == expected
    check_rules(url, "t")


@on_duckdb
@pytest.mark.parametrize("seed", range(4, 16))
def test_more_trees_are_the_naive_builders(db, url, seed, monkeypatch):
    # So small a budget makes the grower count a level in several parts.
    monkeypatch.setattr("sqltree.learn.grow.CELLS_AT_ONCE", 200 if seed % 2 else 10**6)
    rows, settings, expected = case(seed)
    create_mixed(url, rows)
    db.train("m", "t", "y", **settings)
    assert partition(scored_leaves(db)) == expected


def test_a_column_of_many_values_is_cut_at_round_numbers(db, url):
    chance = random.Random(0)
    rows = [{"id": x, "y": int(chance.random() < 0.1 + x // 737 / 5)} for x in range(1, 3201)]
    create_xy(url, "INTEGER", [(row["id"], row["y"], 1) for row in rows])

    def sizes(width):
        binned = [row | {"x": (row["id"] - 1) // width} for row in rows]
        return [len(leaf) for leaf in naive.grow(binned, ["x"], [], max_depth=2)]

    # A 32nd of the rows is 100 values.
    assert list(db.train("m", "t", "y", features="x", max_depth=2).leaves.n) == sizes(100)
    assert any(db.train("m", "t", "y", features="x", max_depth=2, max_bins=3200).leaves.n % 100)


@pytest.mark.usefixtures("by_queries")
def test_packed_counts_give_the_naive_tree(db, url):
    """With this many rows, several columns share each query."""
    chance, names = random.Random(1), list("abcdef")
    rows = [{"id": i} | {n: chance.choice([-1, 0, 2, None]) for n in names} for i in range(4000)]
    for row in rows:
        row["y"] = int(sum(row[n] or 0.5 for n in names[:4]) + chance.gauss(0, 1) > 2)
    create(url, "t", dict.fromkeys(rows[0], "SMALLINT"), [tuple(row.values()) for row in rows])
    db.train("m", "t", "y", max_depth=3)
    assert partition(scored_leaves(db)) == set(naive.grow(rows, names, [], max_depth=3))


@pytest.mark.engines("sqlite", "mysql", "postgresql")
@pytest.mark.usefixtures("by_queries")
def test_digit_sums_that_overflow_are_counted_again(db, url, monkeypatch):
    """Columns that are nearly copies of each other crowd into far fewer groups than foreseen."""
    monkeypatch.setattr("sqltree.count.scans._ROWS_PER_CELL", 2)
    chance, names, rows = random.Random(2), list("abcdefgh"), []
    for i in range(4000):
        common = chance.randrange(7)
        row = {n: common if chance.random() < 0.9 else chance.randrange(7) for n in names}
        rows.append({"id": i, **row, "y": int(row["g"] + row["h"] + chance.gauss(0, 2) > 6)})
    create(url, "t", dict.fromkeys(rows[0], "SMALLINT"), [tuple(row.values()) for row in rows])
    stages = []
    db.train(
        "m", "t", "y", max_depth=2, progress=lambda stage, done, _: done or stages.append(stage)
    )
    # PostgreSQL counts these by grouping sets, which cannot overflow.
    assert stages.count("Counting depth 1") == (1 if url.startswith("postgresql") else 2)
    assert partition(scored_leaves(db)) == set(naive.grow(rows, names, [], max_depth=2))


def test_every_engine_and_row_order_gives_one_tree(new_database):
    chance, trees = random.Random(5), []
    rows = [row | {"fees": chance.randrange(10**6) / 100} for row in mixed_rows(3, n=1500)]
    for row in rows:
        row["y"] = "yes" if row["fees"] > 7777 else row["y"]
    for engine in ENGINES:
        url = new_database(engine)
        create_mixed(url, [row | {"id": i} for i, row in enumerate(chance.sample(rows, len(rows)))])
        with sqltree.connect(url) as db:
            rules = db.train("m", "t", "y", max_bins=64, significance=0.99).rules
        trees.append(rules.drop(columns="where_sql").to_json())
    assert "fees" in trees[0]
    assert len(set(trees)) == 1


def test_dropout_gives_one_tree_on_every_engine(new_database, shared_data, tmp_path):
    header, *lines = (shared_data / "uci/dropout.csv").read_text("utf-8-sig").splitlines()
    numbered = [f"position;{header}", *(f"{i};{line}" for i, line in enumerate(lines))]
    (tmp_path / "dropout.csv").write_text("\n".join(numbered), encoding="utf-8")
    trees = set()
    for engine in ENGINES:
        url = new_database(engine)
        with sqltree.connect(url) as db:
            db.load("dropout.csv", "t")
            model = db.train("m", "t", "Target", positive="Graduate", where="position % 10 < 7")
            result = db.test("m", "t", where="position % 10 >= 7")
        check_rules(url, "t", where="position % 10 < 7")
        assert len(model.leaves) == 13
        # From a separate in-memory trial of the method, on the same rows.
        assert result.auc == pytest.approx(0.8895, abs=0.002)
        trees.add(model.rules.drop(columns="where_sql").to_json())
    assert len(trees) == 1


@on_duckdb
@pytest.mark.slow
def test_shuffled_outcomes_give_a_single_node(db, url):
    single = 0
    for seed in range(10):
        chance, rows = random.Random(seed), mixed_rows(seed, n=5000)
        outcomes = chance.sample([row["y"] for row in rows], len(rows))
        # Skewed, so that many of the 1,000 codes are common enough to stand alone.
        codes = [*range(1000), *(int(1000 * chance.random() ** 4) for _ in range(4000))]
        shuffled = zip(rows, codes, outcomes, strict=True)
        create_mixed(
            url, [r | {"major": f"z{code}", "y": y} for r, code, y in shuffled], f"t{seed}"
        )
        model = db.train("m", f"t{seed}", "y")
        assert model.columns.set_index("column").role["major"] == "categorical"
        single += len(model.rules) == 1
    assert single >= 9


@on_duckdb
def test_a_set_of_categories_is_tested_on_more_degrees_of_freedom(db, url):
    # Six categories, three at 40% and three at 52%: significant on one degree, but not on five.
    rates = dict(zip("abcdef", [80, 80, 80, 104, 104, 104], strict=True))
    create_xy(url, "TEXT", [(x, y, k if y else 200 - k) for x, k in rates.items() for y in (0, 1)])
    statistic = stats.chi2_contingency([[240, 360], [312, 288]], correction=False).statistic
    assert stats.chi2.sf(statistic, 1) < 1e-4
    model = db.train("m", "t", "y")
    assert list(model.rules.stop_reason) == ["not_significant"]
    assert model.candidates.p_value[0] == pytest.approx(stats.chi2.sf(statistic, 5))


@on_duckdb
def test_the_sampling_error_holds_at_the_node_or_at_its_children(db, url):
    create_xy(url, "INTEGER", [(1, 1, 150), (1, 0, 50), (2, 1, 50), (2, 0, 150)])
    at_node = db.train("m", "t", "y")
    assert list(at_node.leaves.stop_reason) == ["sampling_error"] * 2
    low, high = stats.binomtest(150, 200).proportion_ci(method="wilson")
    expected = 0.75 - 2.1 * (0.75 - low), high
    assert tuple(at_node.leaves.loc[0, ["ci_low", "ci_high"]]) == pytest.approx(expected)
    assert len(db.train("m", "t", "y", error_at="children").rules) == 1
    assert len(db.train("m", "t", "y", error_at="children", sampling_error=0.06).rules) == 3


@on_duckdb
@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ([], "--sampling-error"),
        (["--sampling-error", 1], "--significance"),
        (["--sampling-error", 1, "--min-leaf", 45], "--min-leaf"),
        (["--min-split", 500], "--min-split"),
    ],
)
def test_a_single_node_says_which_setting_to_change(url, options, advice):
    create_xy(url, "INTEGER", [(1, 1, 25), (1, 0, 15), (2, 1, 25), (2, 0, 35)])
    result = cli("train", "m", "--db", url, "--table", "t", "--target", "y", *options)
    assert advice in result.stdout.partition("single node")[2]


def test_ties_go_to_the_first_name_then_the_lowest_threshold(db, url):
    rows = [(x, x, y) for x, y in [(1, 0), (2, 1), (3, 0)] for _ in range(30)]
    create(url, "t", dict.fromkeys(["b", "a", "y"], "INTEGER"), rows)
    model = db.train("m", "t", "y", max_depth=1, **LOOSE)
    assert model.rules.rule_text[1] == "a <= 1"


def test_fixed_widths_give_the_papers_thresholds(db, url):
    create_xy(url, "INTEGER", [(sat, int(sat > 1130), 5) for sat in range(800, 1500, 10)])
    model = db.train("m", "t", "y", bins={"x": 100}, max_depth=1, **LOOSE)
    assert list(model.leaves.n) == [31 * 5, 39 * 5]
    assert model.leaves.rule_text[0] == "x <= 1100"


def test_complete_cases_drops_rows_with_any_missing_feature(db, url):
    rows = mixed_rows(1)
    create_mixed(url, rows)
    complete = [
        row for row in rows if all(str(v).strip() not in ("None", "") for v in row.values())
    ]
    document = db.train("m", "t", "y", complete_cases=True, **LOOSE, max_depth=2).to_dict()
    assert (document["n"], document["rows_incomplete"]) == (len(complete), 600 - len(complete))


def test_a_deep_tree_trains_and_scores(db, url):
    # Alternating classes, each rarer than the one before, make the tree peel one value a level.
    create_xy(url, "INTEGER", [(x, x % 2, 70 - x) for x in range(60)])
    model = db.train("m", "t", "y", min_leaf=1, significance=0.5, sampling_error=1, max_bins=60)
    assert model.rules.depth.max() > 50
    assert db.test("m", "t").accuracy == 1
    db.score("m", "t", "id", view="v")
    check_rules(url, "t")


@pytest.mark.engines("mysql", "postgresql")
def test_ranges_guessed_from_the_first_rows_give_the_same_tree(db, url, monkeypatch):
    chance, rows = random.Random(0), []
    for i in range(900):
        late = i >= 100
        scale, beyond = chance.randrange(1, 4), chance.randrange(1, 6 if late else 4)
        blank = None if late and i % 7 == 0 else chance.randrange(3)
        wide = chance.randrange(300) + 5000 * (i % 50 == 49 and late)
        empty = chance.randrange(2) if late else None
        lean = scale + beyond + (blank or 0) + min(wide, 400) / 100 + (empty or 0)
        rows.append(
            (
                scale,
                beyond,
                blank,
                wide,
                empty,
                chance.randrange(40),
                int(lean + chance.gauss(0, 1) > 8),
            )
        )
    create(url, "t", dict.fromkeys("abcdefy", "INTEGER"), rows)
    exact = db.train("m", "t", "y", significance=0.99, sampling_error=1).model
    monkeypatch.setattr("sqltree.count.tallies.PROBE_ROWS", 100)
    guessed = db.train("m", "t", "y", significance=0.99, sampling_error=1).model
    assert (guessed.trees, guessed.columns) == (exact.trees, exact.columns)
    assert set(exact.tree.columns) >= set("abcd")


@pytest.mark.engines("sqlite")
@pytest.mark.usefixtures("by_queries")
def test_independent_columns_are_counted_at_the_first_try(db, url):
    """The share of a class narrows a group once, however many columns make up its key."""
    chance, names = random.Random(3), list("abcdefghijkl")
    rows = [[int(chance.random() < 0.1) for _ in names] for _ in range(6000)]
    rows = [(*row, int(chance.random() < 0.5 + 0.4 * row[0])) for row in rows]
    create(url, "t", dict.fromkeys([*names, "y"], "SMALLINT"), rows)
    stages = []
    db.validate(
        table="t",
        target="y",
        folds=2,
        max_depth=1,
        progress=lambda stage, done, _: done or stages.append(stage),
    )
    assert stages.count("Counting depth 0") == 1


@on_duckdb
def test_a_leafs_interval_and_test_allow_for_its_having_been_chosen(db, url):
    create_xy(url, "INTEGER", [(0, 1, 150), (0, 0, 350), (1, 1, 350), (1, 0, 150)])
    model = db.train("m", "t", "y")
    root, low, high = model.rules[["ci_low", "ci_high"]].to_numpy().tolist()
    plain = stats.binomtest(150, 500).proportion_ci(method="wilson")
    assert root == pytest.approx(stats.binomtest(500, 1000).proportion_ci(method="wilson"))
    assert low == pytest.approx([plain.low, 0.3 + 2.1 * (plain.high - 0.3)])
    assert high == pytest.approx([1 - low[1], 1 - low[0]])
    assert "26.1% to 38.7%" in str(model)
    assert run(url, "SELECT ci_high FROM sqltree_leaves WHERE node_id = 2") == [(low[1],)]
    assert "interval of the rate is 25% to 40%" in db.report("m", "m.html").read_text(
        encoding="utf-8"
    )

    # Both leaves fall by 7 points, which takes only the second back towards the root.
    create_xy(url, "INTEGER", [(0, 1, 115), (0, 0, 385), (1, 1, 315), (1, 0, 185)], "later")
    tables = [[150, 350], [115, 385]], [[350 / 2.1**2, 150 / 2.1**2], [315, 185]]
    expected = [stats.chi2_contingency(table, correction=False).pvalue for table in tables]
    assert list(db.test("m", "later").leaves.p_value) == pytest.approx(expected)


@on_duckdb
def test_a_means_interval_stretches_no_further_than_the_roots(db, url):
    create_xy(url, "INTEGER", [(0, 0, 60), (0, 10, 40), (1, 0, 40), (1, 10, 60)])
    model = db.train("m", "t", "y", numeric=True, algorithm="best-first")
    whole, own = (stats.ttest_1samp([0] * a + [10] * b, 0) for a, b in ((100, 100), (60, 40)))
    expected = own.confidence_interval().low, whole.confidence_interval().high
    assert tuple(model.leaves.loc[0, ["ci_low", "ci_high"]]) == pytest.approx(expected)
