"""Every row lands in one leaf: missing values, unseen categories, and values on a threshold."""

import math
import random
from collections import Counter
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest

from tests.support.client import check_rules, create, insert, leaves_by_clause, run
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows, scored_leaves

INF = math.inf


def predictions(db, url, x_type, values):
    """What the model predicts for each value, by its clauses and its scores alike."""
    create_xy(url, x_type, [(value, None, 1) for value in values], "probe")
    scores = db.score("m", "probe", "id").scores.sort_values("id")
    assert leaves_by_clause(url, "probe") == dict(zip(scores.id, scores.node_id, strict=True))
    return [int(prediction) for prediction in scores.prediction]


def test_clause_view_table_and_file_agree_on_rows_never_seen(db, url, tmp_path):
    create_mixed(url, mixed_rows(2))
    db.train("m", "t", "y", min_leaf=10, significance=0.95, sampling_error=1)
    odd = [row | {"major": "new"} if row["id"] % 5 == 0 else row for row in mixed_rows(4, n=300)]
    create_mixed(url, [*odd, dict.fromkeys(odd[0]) | {"id": 999}], "other")
    expected = leaves_by_clause(url, "other")
    for place in ({"into": "s"}, {"view": "v"}, {"output": "s.csv"}):
        assert db.score("m", "other", "id", **place).n == 301
    in_file = [
        line.split(",")
        for line in (tmp_path / "s.csv").read_text(encoding="utf-8").splitlines()[1:]
    ]
    assert {int(key): int(leaf) for key, leaf, *_ in in_file} == expected
    for name in ("s", "v"):
        assert dict(run(url, f"SELECT id, node_id FROM {name}")) == expected
        same = "s.prediction = r.prediction AND ABS(s.probability - r.probability) < 1e-12"
        joined = f"{name} s JOIN sqltree_rules r ON s.node_id = r.node_id AND s.version = r.version"
        assert run(url, f"SELECT COUNT(*) FROM {joined} WHERE {same}") == [(301,)]


@pytest.mark.parametrize("side", [0, 1])
def test_a_split_learns_which_side_missing_values_take(db, url, side):
    create_xy(url, "INTEGER", [(1, 0, 160), (2, 1, 100), (None, side, 20), (999, side, 5)])
    model = db.train("m", "t", "y", missing={"x": [999, -1]}, **LOOSE)
    assert len(model.leaves) == 2
    assert predictions(db, url, "INTEGER", [1, 2, None, 999, -1]) == [0, 1, side, side, side]
    assert db.score("m", "probe", "id").detours == ()


@pytest.mark.parametrize(("x_type", "values"), [("INTEGER", (1, 2)), ("VARCHAR(5)", "ab")])
def test_a_split_can_be_on_missingness_alone(db, url, x_type, values):
    create_xy(url, x_type, [(values[0], 1, 30), (values[1], 1, 30), (None, 0, 30)])
    model = db.train("m", "t", "y", **LOOSE)
    assert set(model.leaves.rule_text) == {"x is missing", "x is not missing"}
    check_rules(url, "t")


@pytest.mark.parametrize("larger", [0, 1])
def test_what_training_never_saw_follows_the_largest_child_and_is_counted(db, url, larger):
    create_xy(url, "VARCHAR(5)", [("a", 0, 60 - 30 * larger), ("b", 1, 30 + 30 * larger)])
    db.train("m", "t", "y", **LOOSE)
    assert predictions(db, url, "VARCHAR(5)", ["a", "b", "c", None, " "]) == [0, 1, *[larger] * 3]
    run(url, "UPDATE probe SET y = 1")
    expected = [
        {"column": "x", "was_missing": False, "rows": 1},
        {"column": "x", "was_missing": True, "rows": 2},
    ]
    assert db.test("m", "probe").to_dict()["defaulted"] == expected
    assert [vars(d) for d in db.score("m", "probe", "id", into="s").detours] == expected


def first_default(tree, row):
    """By walking down the tree: the column, and whether its value is missing."""
    node = tree.root
    while children := tree.children(node):
        value = row[column := tree.split_column(node)]
        steps = {child.id: child.condition for child in children}
        meets = (i for i, s in steps.items() if (s.missing if value is None else s.admits(value)))
        step = steps[(node := tree.node(next(meets))).id]
        if value is None and not any(child.saw_missing for child in children):
            return column, True
        is_default = getattr(step, "negated", False) and step.values
        if is_default and value not in (None, *step.seen):
            return column, False
    return None


@pytest.mark.engines("duckdb", "sqlite")
def test_default_routes_deep_in_a_tree_equal_a_walk(db, url):
    chance = random.Random(3)
    columns = {"id": "INTEGER PRIMARY KEY", "x": "INTEGER", "a": "TEXT", "b": "TEXT", "y": "TEXT"}
    for table, letters, gaps in (("t", "abcdefgh", 0.02), ("u", "abcdefghi", 0.1)):
        drawn = [(chance.randrange(9), *chance.choices(letters, k=2)) for _ in range(700)]
        rows = [[None if chance.random() < gaps else value for value in row] for row in drawn]
        create(url, table, columns, [(i, *row, chance.choice("pq")) for i, row in enumerate(rows)])
    tree = db.train("m", "t", "y", algorithm="cart", prune=False, min_leaf=1).model.tree
    assert tree.depth > 8
    causes = [first_default(tree, dict(zip("xab", row, strict=True))) for row in rows]
    result = db.score("m", "u")
    assert result.scores.sort_values("id").defaulted.tolist() == [int(bool(c)) for c in causes]
    assert {(d.column, d.was_missing): d.rows for d in result.detours} == Counter(
        filter(None, causes)
    )
    assert len(result.detours) == 5


def test_a_missing_target_is_skipped_and_counted(db, url):
    rows = [(1, "Yes")] * 30 + [(2, " no")] * 30 + [(1, None), (2, ""), (2, "  "), (1, "?")]
    create(url, "t", {"x": "INTEGER", "y": "VARCHAR(5)"}, rows)
    model = db.train("m", "t", "y", missing={"y": "?"}, **LOOSE).to_dict()
    assert (model["n"], model["rows_skipped"], model["positive"]) == (60, 4, "Yes")
    assert db.test("m", "t").to_dict()["rows_skipped"] == 4


NEIGHBOURS = [
    ("FLOAT", 3.2, 3.3, "3.2"),
    ("FLOAT", 1234567.0, 1234568.0, "1234567"),
    ("FLOAT", 0.1, 0.10000001, "0.1"),
    ("DOUBLE", 0.3, 0.1 + 0.2, "0.3"),
    ("DOUBLE", 0.1 + 0.2, 0.3000000000000001, "0.30000000000000004"),
    ("DOUBLE", 41 / 3, 14.0, "13.67"),
    ("DOUBLE", -1e300, 1e-300, "-1e+300"),
    ("DECIMAL(12, 4)", Decimal("3.2000"), Decimal("3.2001"), "3.2"),
    ("BIGINT", 2**53, 2**53 + 1, "9007199254740992"),
    ("BIGINT", -(2**63) + 1, 2**63 - 1, "-9223372036854775807"),
    ("DATE", date(1999, 12, 31), date(2000, 1, 1), "1999-12-31"),
    ("DATETIME", datetime(2000, 1, 1), datetime(2000, 1, 1, 0, 0, 0, 5000), "2000-01-01 00:00:00"),
]


def test_a_value_on_a_threshold_goes_where_it_was_counted(db, url):
    for number, (x_type, low, high, spelt) in enumerate(NEIGHBOURS):
        create_xy(url, x_type, [(low, 0, 20), (high, 1, 30)], f"t{number}")
        model = db.train("m", f"t{number}", "y", **LOOSE)
        assert list(model.leaves.n) == [20, 30]
        assert model.leaves.rule_text[0] == f"x <= {spelt}"
        check_rules(url, f"t{number}")
        assert db.test("m", f"t{number}").accuracy == 1


@pytest.mark.parametrize(("trained", "scored"), [("DOUBLE", "FLOAT"), ("FLOAT", "DECIMAL(3, 1)")])
def test_a_threshold_holds_where_the_number_is_stored_differently(db, url, trained, scored):
    create_xy(url, trained, [(3.2, 0, 20), (3.3, 1, 30)])
    db.train("m", "t", "y", **LOOSE)
    create_xy(url, scored, [(3.2, 0, 1), (3.3, 1, 1)], "other")
    assert db.test("m", "other").accuracy == 1


@pytest.mark.engines("duckdb", "postgresql", "sqlite")
@pytest.mark.parametrize("x_type", ["FLOAT", "DOUBLE"])
@pytest.mark.parametrize("side", [0, 1])
def test_nan_is_missing_and_infinities_are_ordered(db, url, x_type, side):
    groups = [(-INF, 0, 20), (1.5, 1, 20), (2.5, 1, 20), (INF, 0, 25), (math.nan, side, 9)]
    create_xy(url, x_type, groups)
    db.train("m", "t", "y", **LOOSE)
    values = [-INF, 1.5, 2.5, INF, math.nan, None]
    assert predictions(db, url, x_type, values) == [0, 1, 1, 0, side, side]
    check_rules(url, "t")


@pytest.mark.engines("mysql", "mariadb")
def test_a_zero_date_is_missing(db, url):
    create_xy(url, "DATE", [(date(1990, 1, 1), 0, 40), (date(2000, 1, 1), 1, 20), (None, 1, 5)])
    zeros = "INSERT INTO t VALUES (100, '0000-00-00', 1), (101, '0000-00-00', 1)"
    run(url, "SET sql_mode = ''", zeros)
    assert list(db.train("m", "t", "y", **LOOSE).leaves.n) == [40, 20, 7]
    assert db.score("m", "t", "id", into="s").n == 67
    check_rules(url, "t")


@pytest.mark.engines("sqlite")
def test_sqlites_empty_cells_are_missing_and_its_dates_sort_in_any_spelling(db, url):
    create_xy(url, "REAL", [(1, 0, 20), (2, 1, 40), ("", 0, 9)])
    assert list(db.train("m", "t", "y", **LOOSE).leaves.n) == [20, 40, 9]
    spellings = [("2001-02-03T04:00", 0, 10), ("2001-02-03 04:00:00", 0, 10)]
    create_xy(url, "DATETIME", [*spellings, ("2001-02-03 05:00", 1, 30)], "times")
    run(url, "CREATE TABLE untyped AS SELECT * FROM times")
    assert list(db.train("m", "untyped", "y", **LOOSE).leaves.n) == [20, 30]


@pytest.mark.engines("duckdb", "postgresql")
def test_infinite_dates_and_time_zones(db, url):
    groups = [("2001-01-01 23:00:00+00", 0, 20), ("2001-01-02 03:00:00+03", 1, 20)]
    create_xy(url, "TIMESTAMPTZ", [*groups, ("infinity", 1, 9)])
    model = db.train("m", "t", "y", **LOOSE)
    assert model.leaves.rule_text[0] == "x <= 2001-01-01 23:00:00"
    assert list(model.leaves.n) == [20, 29]


@pytest.mark.engines("postgresql")
def test_a_domain_stands_for_its_base_type(db, url):
    run(
        url,
        "CREATE TYPE level AS ENUM ('low', 'high')",
        "CREATE DOMAIN standing AS level",
        "CREATE DOMAIN first_standing AS standing",
        "CREATE DOMAIN points AS REAL",
        "CREATE DOMAIN gpa AS points",
        "CREATE DOMAIN flag AS BOOLEAN",
    )
    levels = ("low", "high")
    cases = {"standing": levels, "first_standing": levels, "gpa": (3.2, 3.3), "flag": (False, True)}
    for domain, (low, high) in cases.items():
        create_xy(url, domain, [(low, 0, 20), (high, 1, 30)], f"of_{domain}")
        assert list(db.train("m", f"of_{domain}", "y", **LOOSE).leaves.n) == [20, 30]
        check_rules(url, f"of_{domain}")


@pytest.mark.engines("mysql", "mariadb")
@pytest.mark.parametrize(
    ("x_type", "low", "high"),
    [
        ("BIT(1)", 0, 1),
        ("TINYINT(1)", 3, 4),
        ("TINYINT UNSIGNED", 254, 255),
        ("YEAR", 1999, 2000),
        ("TIMESTAMP(6)", "2020-01-01 00:00:00.000001", "2020-01-01 00:00:00.000002"),
        ("FLOAT(5, 2)", 3.2, 3.21),
        ("DOUBLE(5, 2)", 3.2, 3.21),
        ("ENUM('b', 'a')", "a", "b"),
        ("TEXT", "a", "b"),
    ],
)
def test_mysqls_own_types(db, url, x_type, low, high):
    create_xy(url, x_type, [(low, 0, 20), (high, 1, 30)])
    assert list(db.train("m", "t", "y", include="x", **LOOSE).leaves.n) == [20, 30]
    check_rules(url, "t")


MANY = {
    "DOUBLE": lambda u: math.exp(40 * u - 20),
    "FLOAT": lambda u: round(u * 100, 3),
    "BIGINT": lambda u: int(u**8 * 10**12),
    "DATE": lambda u: date(1970, 1, 1) + timedelta(days=int(u * 9000)),
    "DATETIME": lambda u: datetime(1970, 1, 1) + timedelta(seconds=int(u * 10**9)),
}


@pytest.mark.parametrize("x_type", MANY)
def test_many_values_are_cut_at_round_quantiles(db, url, x_type):
    chance = random.Random(7)
    draws = [chance.random() for _ in range(1500)]
    create_xy(url, x_type, [(MANY[x_type](u), int(u > 0.37), 1) for u in draws] + [(None, 0, 5)])
    model = db.train("m", "t", "y", features=["x"], max_bins=100, max_depth=1)
    # The nearest of 100 quantiles is at most about one hundredth of the rows away.
    assert model.leaves.n[0] == pytest.approx(sum(u <= 0.37 for u in draws) + 5, abs=25)
    threshold = model.leaves.rule_text[0].split()[2]
    assert len(threshold.replace(".", "").strip("0")) <= (10 if "DATE" in x_type else 4)
    check_rules(url, "t")


@pytest.mark.engines("duckdb", "postgresql", "sqlite")
def test_quantile_cuts_see_past_infinities(db, url):
    create_xy(url, "DOUBLE", [(i / 7, int(i >= 100), 1) for i in range(400)])
    insert(url, "t", [(500, INF, 1), (501, -INF, 0)])
    assert db.train("m", "t", "y", max_bins=40, max_depth=1).leaves.n[0] == pytest.approx(
        101, abs=10
    )
    assert db.train("m", "t", "y", max_bins=40, bins={"x": 7}, max_depth=1).leaves.n[0] == 100


def test_bounds_are_merged_and_plain(db, url):
    create_xy(url, "INTEGER", [(1, 0, 80), (2, 1, 40), (3, 0, 20), (4, 1, 10)])
    db.train("m", "t", "y", **LOOSE)
    clauses = [sql.replace(" AND TYPEOF(x) != 'text'", "") for sql in check_rules(url, "t")]
    assert clauses[0] == "1 = 1"
    assert "x > 2 AND x <= 3" in clauses
    assert len(set(scored_leaves(db).values())) == 4
