"""ID3, C4.5, CART and the gain-ratio tree, against Weka and scikit-learn."""

import random
import re

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.tree import DecisionTreeClassifier

import sqltree
from sqltree import InputError
from sqltree.kinds.learners import all_learners
from sqltree.learn.growing_node import GrowingNode
from sqltree.learn.learners.cart import weakest_links
from sqltree.model.conditions import OneOf
from sqltree.model.rates import entropy
from sqltree.outcomes.classification.confusion import Confusion
from tests.support.client import check_rules, cli, cli_json, create, insert, leaves_by_clause, run
from tests.support.samples import create_mixed, create_xy, mixed_rows, partition, scored_leaves
from tests.support.weka import as_arff, example, run_weka

only_duckdb = pytest.mark.engines("duckdb")


def loaded(db, rows):
    rows.rename_axis("id").to_csv("rows.csv")
    db.load("rows.csv", "t")


def assert_same_predictions(db, expected):
    """Weka shortens names. Where a leaf is tied, it and sqltree each have their own rule."""
    scores = db.score("m", "t", "id").scores.sort_values("id")
    leaves = db.show("m").leaves.set_index("node_id")
    assert len(scores) == len(expected)
    for (_, score), (label, chance) in zip(scores.iterrows(), expected, strict=True):
        *_, second, first = sorted(leaves.counts[score.node_id].values())
        assert first / leaves.n[score.node_id] == pytest.approx(chance, abs=1e-3)
        assert first == second or score.prediction.startswith(label)


J48_LEAVES = {
    **{"weather.nominal": 5, "weather.numeric": 5, "contact-lenses": 4},
    **{"iris": 5, "diabetes": 20, "credit-g": 103, "ionosphere": 18},
}


@only_duckdb
@pytest.mark.parametrize("name", J48_LEAVES)
def test_c45_grows_j48s_tree(db, name):
    path, rows = example(name)
    tree, predictions = run_weka("J48", path)
    assert re.search(rf"Number of Leaves\s*:\s*{J48_LEAVES[name]}\b", tree)
    sizes = [int(n) for n in re.findall(r"\((\d+)\.0[/)]", tree) if n != "0"]
    loaded(db, rows)
    model = db.train("m", "t", "y", algorithm="c45", exclude="id")
    assert sorted(model.leaves.n) == sorted(sizes)
    assert_same_predictions(db, predictions)


@only_duckdb
@pytest.mark.parametrize("name", ["weather.nominal", "contact-lenses", "car"])
def test_id3_grows_wekas_tree(db, name, shared_data, tmp_path):
    if name == "car":
        rows = pd.read_csv(shared_data / "uci/car.data", names=[*"abcdef", "y"], dtype=str)
        path = as_arff(rows, tmp_path / "car.arff")
    else:
        path, rows = example(name)
    tree, predictions = run_weka("Id3", path)
    loaded(db, rows)
    model = db.train("m", "t", "y", algorithm="id3", exclude="id")
    depths = [
        line.count("|") + 1 for line in tree.splitlines() if re.search(r" = .*: (?!null)", line)
    ]
    assert sorted(model.leaves.depth) == sorted(depths)
    assert_same_predictions(db, predictions)


@pytest.mark.parametrize("classes", [2, 3])
@only_duckdb
@pytest.mark.slow
def test_unpruned_cart_makes_scikit_learns_partition(db, url, classes):
    chance = np.random.default_rng(classes)
    x = chance.normal(size=(900, 4)).round(3)
    y = np.digitize(
        x[:, 0] * x[:, 1] + x[:, 2] + chance.normal(size=900), [-0.5, 0.7][: classes - 1]
    )
    loaded(db, pd.DataFrame(x, columns=[*"abcd"]).assign(y=y))
    db.train("m", "t", "y", algorithm="cart", prune=False, max_depth=3)
    reference = DecisionTreeClassifier(max_depth=3, random_state=0).fit(x, y)
    assert partition(scored_leaves(db)) == partition(dict(enumerate(reference.apply(x))))
    # Further down there are ties, so each split need only be as good as scikit-learn's there.
    rules = db.train("m", "t", "y", algorithm="cart", prune=False, min_leaf=5).rules
    lists = run(
        url, f"SELECT {', '.join(f'list(id) FILTER ({w})' for w in rules.where_sql)} FROM t"
    )
    for node, ids in zip(rules.itertuples(), lists[0], strict=True):
        best = DecisionTreeClassifier(max_depth=1, min_samples_leaf=5).fit(x[ids], y[ids]).tree_
        sides = [np.array([*c.values()]) for c in rules[rules.parent_id == node.node_id].counts]
        ours = sum(side.sum() - side @ side / side.sum() for side in sides)
        assert len(sides) == best.node_count - 1
        assert ours == pytest.approx(best.impurity[1:] @ best.n_node_samples[1:])


def test_weakest_links_give_the_cheapest_subtree_at_every_cost():
    chance = random.Random(0)

    def grown(depth):
        if not depth or chance.random() < 0.2:
            counts = chance.randrange(20), chance.randrange(20)
            return GrowingNode(OneOf("x"), counts, sum(counts))
        a, b = grown(depth - 1), grown(depth - 1)
        return GrowingNode(
            OneOf("x"), tuple(np.add(a.counts, b.counts)), a.n + b.n, children=[a, b]
        )

    def cost(node, price, keeps):
        as_leaf = node.errors + price
        below = sum(cost(child, price, keeps) for child in node.children)
        return below if node.children and keeps(node, below < as_leaf) else as_leaf

    for _ in range(30):
        root = grown(5)
        limits = weakest_links(root, lambda node: node.errors)
        for price in (0.1, 0.7, 1.3, 2.9, 6.1):
            by_limits = cost(root, price, lambda s, _, known=limits, price=price: known[s] > price)
            assert by_limits == pytest.approx(cost(root, price, lambda _, cheaper: cheaper))


@only_duckdb
def test_cart_prunes_back_to_the_true_tree(db, url):
    chance = random.Random(0)
    rows = [[chance.randrange(8) for _ in range(4)] for _ in range(700)]
    rows = [(*row, int((row[0] > 3 and row[1] > 2) != (chance.random() < 0.1))) for row in rows]
    create(url, "t", dict.fromkeys("abcdy", "INTEGER"), rows)
    leaves = db.train("m", "t", "y", algorithm="cart").leaves
    assert len(leaves) == 3
    assert leaves.rule_text[2].replace(" (or missing)", "") == "a > 3 AND b > 2"


@only_duckdb
def test_gain_ratio_and_the_measures_that_show_prints(db, url):
    rows = [
        (a, int(a >= 9), int(i < (2, 3, 3, 4, 5, 6, 6, 7, 7, 10)[a]))
        for a in range(10)
        for i in range(10)
    ]
    create(url, "t", {"a": "INTEGER", "b": "INTEGER", "y": "INTEGER"}, rows)

    def measures(cut):
        sides = [[y for a, _, y in rows if (a <= cut) == low] for low in (True, False)]
        bits = [stats.entropy(np.bincount(ys), base=2) for ys in (*sides, [*sides[0], *sides[1]])]
        gini = [2 * np.mean(ys) * (1 - np.mean(ys)) for ys in (*sides, [*sides[0], *sides[1]])]
        shares = [len(ys) / 100 for ys in sides]
        gain, information = bits[2] - np.dot(shares, bits[:2]), stats.entropy(shares, base=2)
        return gain / information, gain, information, gini[2] - np.dot(shares, gini[:2])

    best = max(range(9), key=measures)
    assert best != max(range(9), key=lambda cut: measures(cut)[1])
    model = db.train("m", "t", "y", algorithm="gain-ratio")
    first = model.candidates.iloc[0]
    assert first.question.startswith(f"a <= {best}")
    assert tuple(first[["gain_ratio", "gain", "split_information", "gini_gain"]]) == pytest.approx(
        measures(best)
    )
    assert model.rules.query("not is_leaf").n.min() >= 10
    assert f"{measures(best)[0]:.4f}" in cli("show", "m", "--node", 1, "--db", url).stdout


def test_the_comparison_papers_sound_figures():
    assert entropy([70, 19, 15, 16]) == pytest.approx(1.6372, abs=1e-4)
    table_ix = [[58, 3, 6, 3], [15, 2, 0, 2], [10, 1, 0, 4], [7, 2, 2, 5]]
    table_x = [[0.829, 0.64], [0.105, 0.059], [0, 0.076], [0.313, 0.087]]
    found = [[hits / n for hits, n in Confusion(table_ix, table_ix).positives(i)] for i in range(4)]
    assert np.array(found) == pytest.approx(np.array(table_x), abs=5.1e-4)


@pytest.mark.parametrize("algorithm", list(all_learners())[1:])
@pytest.mark.engines("duckdb", "sqlite", "mysql", "mariadb", "postgresql")
@pytest.mark.in_turns
def test_every_learner_makes_ordinary_rules_and_the_same_on_every_engine(db, url, algorithm):
    rows = mixed_rows(7, 240, ("a", "b", "c"))
    options = {"algorithm": algorithm, "min_leaf": 4} | (
        {"prune_folds": 3} if algorithm == "cart" else {}
    )
    options |= {"positive": "a"} if algorithm == "scorecard" else {}
    create_mixed(url, rows)
    create_mixed("sqlite:///reference.sqlite", rows[::-1])
    rules = db.train("m", "t", "y", **options).rules
    reference = sqltree.connect("reference.sqlite").train("m", "t", "y", **options).rules
    assert list(rules.rule_text) == list(reference.rule_text)
    assert len(rules) > 4
    assert algorithm == "c45" or rules.n.min() >= 4
    check_rules(url, "t")
    late = [row | {"id": 999 + i, [*row][1 + i % 6]: None} for i, row in enumerate(rows[:60])]
    late += [row | {"id": -1 - i, "major": "new", "answer": 9} for i, row in enumerate(rows[:30])]
    insert(url, "t", [tuple(row.values()) for row in late])
    assert leaves_by_clause(url, "t") == scored_leaves(db)
    assert db.test("m", "t").n == 330
    db.report("m", "m.html")
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").model.trees == db.show("m@1").model.trees


@only_duckdb
def test_id3_reports_the_rows_that_meet_no_branch(db, url):
    create_xy(url, "VARCHAR", [("a", 0, 4), ("b", 1, 3), ("c", 1, 2), ("d", 0, 1)])
    model = db.train("m", "t", "y", algorithm="id3", where="x <> 'd'")
    assert model.leaves.rule_text[0] == 'x is "a" (or unseen)'
    assert "Unclassified, for meeting no trained branch: 10.0%" in str(db.test("m", "t"))


@pytest.mark.slow
def test_a_tree_of_thousands_of_leaves(db, url):
    chance = random.Random(0)
    rows = [(i, i % 16, i // 16 % 16, i // 256, chance.randrange(4)) for i in range(3300)]
    create(url, "t", {"id": "INTEGER PRIMARY KEY"} | dict.fromkeys("abcy", "INTEGER"), rows)
    assert len(db.train("m", "t", "y", algorithm="cart", prune=False).leaves) > 2000
    db.score("m", "t", "id", into="s")
    assert run(url, "SELECT id, prediction FROM s ORDER BY id") == [(r[0], str(r[4])) for r in rows]
    assert db.test("m", "t").accuracy == 1


def test_a_tree_of_over_fifty_levels(db, url):
    names = [f"f{i}" for i in range(70)]
    rows = [(i, *(int(i == k) for k in range(70)), int(i < 70)) for i in range(200)]
    create(url, "t", {"id": "INTEGER PRIMARY KEY"} | dict.fromkeys([*names, "y"], "INTEGER"), rows)
    assert db.train("m", "t", "y", algorithm="gain-ratio").rules.depth.max() == 70
    check_rules(url, "t")
    db.score("m", "t", "id", view="s")
    assert run(url, "SELECT COUNT(*), MAX(id) FROM s WHERE prediction = '1'") == [(70, 69)]
    assert db.test("m", "t").accuracy == 1


@only_duckdb
def test_limits_and_options_that_would_be_ignored(db, url, monkeypatch):
    create_mixed(url, mixed_rows(0))
    for options, message in [
        ({"algorithm": "id3", "significance": 0.9}, "id3 has no use for --significance"),
        ({"prune": False}, "--no-prune"),
        ({"algorithm": "c45", "prune": False, "confidence": 0.1}, "no effect"),
        ({"algorithm": "cart", "weights": "w"}, "It is for weighted"),
        ({"algorithm": "id3", "seed": 2}, "--seed"),
        ({"algorithm": "c4.5"}, "Did you mean 'c45'"),
        ({"permutations": 999}, "at least 10,000"),
    ]:
        with pytest.raises(InputError, match=message):
            db.train("m", "t", "y", **options)
    monkeypatch.setattr("sqltree.learn.grow.MOST_LEAVES", 20)
    with pytest.raises(InputError, match="limit of 20 leaves"):
        db.train("m", "t", "y", algorithm="gain-ratio")


@only_duckdb
def test_one_sided_gain_prefers_the_dramatic_split(db, url):
    create_xy(url, "INTEGER", [(1, 1, 25), (2, 1, 350), (2, 0, 150), (3, 1, 150), (3, 0, 350)])
    for one_sided, question in ((False, "x <= 2"), (True, "x <= 1")):
        model = db.train("m", "t", "y", max_depth=1, one_sided=one_sided)
        assert model.leaves.rule_text[0].startswith(question)


@only_duckdb
def test_the_permutation_test_is_seeded_and_nears_the_exact_one(db, url):
    create_xy(url, "INTEGER", [(1, 1, 7), (1, 0, 1), (2, 1, 2), (2, 0, 6)])
    options = {"min_leaf": 1, "sampling_error": 1, "permutations": 40_000}

    def root(significance, **more):
        return db.train(
            "m", "t", "y", significance=significance, **options, **more
        ).candidates.iloc[0]

    exact = stats.fisher_exact([[7, 1], [2, 6]]).pvalue
    assert root(0.95).p_value == pytest.approx(exact, rel=0.1)
    assert root(0.95).p_value == root(0.95).p_value != root(0.95, seed=2).p_value
    # Chi-squared gives 0.012 here, and would pass.
    assert (root(0.95).admissible, root(0.98).admissible) == (True, False)


@only_duckdb
def test_compare_uses_the_same_folds_and_fetches_records_only_when_asked(db, url):
    create_mixed(url, mixed_rows(3, 300))
    compare = "compare", "--db", url, "--table", "t", "--target", "y", "--folds", 3
    found = cli_json(*compare, "--algorithms", "chi2,c45", "--sampling-error", 1, "-o", "c.html")
    alone = db.validate("t", "y", folds=3, algorithm="c45").average
    assert (found["learners"][1]["accuracy"], found["records_fetched"]) == (alone["accuracy"], 0)
    with_baselines = db.compare(
        "t", "y", holdout=0.3, algorithms="id3", baselines="all", sample=250
    )
    assert "on 250 fetched records" in str(with_baselines)
    table = with_baselines.table.set_index("learner")
    assert (len(table), table.auc.min() > 0.6) == (11, True)
    assert "10 stratified folds" in cli(*compare[:-2], "--algorithms", "chi2").stdout
    assert cli(*compare, "--algorithms", "id3,c45", "--significance", 0.9).exit_code == 2
