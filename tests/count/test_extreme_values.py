"""No value of an integer or decimal type overflows or wraps while it is counted. All synthetic."""

import random
from collections import Counter
from decimal import Decimal

import pytest

from tests.support.client import check_rules, create

ALL = pytest.mark.engines("duckdb", "sqlite", "mysql", "mariadb", "postgresql")
FIRST_ROWS = 100

# Each is a small number again if it is cut to 32 or 64 bits, or else an end of its type.
SIGNED = {
    "SMALLINT": [2**15 - 1, -(2**15)],
    "INTEGER": [2**31 - 1, -(2**31)],
    "BIGINT": [2**32 + 1, 1 - 2**32, 9999999999, 2**63 - 1, -(2**63)],
}
DECIMALS = {
    "DECIMAL(38, 0)": [2**32 + 1, 2**64 + 1, 10**38 - 1, 1 - 10**38],
    "DECIMAL(38, 2)": [2**32 + 1, Decimal("9" * 36 + ".99"), Decimal("-" + "9" * 36 + ".99")],
}
UNSIGNED = [2**32 - 1], [2**32 + 1, 2**63 + 1, 2**64 - 1]
MYSQL = SIGNED | DECIMALS | dict(zip(("INT UNSIGNED", "BIGINT UNSIGNED"), UNSIGNED, strict=True))
EXTREMES = {
    "duckdb": SIGNED | DECIMALS | dict(zip(("UINTEGER", "UBIGINT"), UNSIGNED, strict=True)),
    "sqlite": SIGNED,
    "mysql": MYSQL,
    "mariadb": MYSQL,
    "postgresql": SIGNED | DECIMALS,
}


def create_late_extremes(url, usual):
    """A column for each extreme of each type, which holds it from row 300 on, where y is 1.

    Returns each column's values, and y's.
    """
    chance, engine = random.Random(0), url.partition(":")[0].partition("+")[0]
    outcomes = [int(i >= 300 and i % 3 == 0) for i in range(900)]
    types, values = {}, {}
    for native, extremes in EXTREMES[engine].items():
        for extreme in extremes:
            types[name := f"c{len(types)}"] = native
            values[name] = [extreme if y else chance.randrange(usual) for y in outcomes]
    create(url, "t", types | {"y": "INTEGER"}, zip(*values.values(), outcomes, strict=True))
    return values, outcomes


@pytest.fixture(autouse=True)
def few_first_rows(monkeypatch):
    monkeypatch.setattr("sqltree.count.tallies.PROBE_ROWS", FIRST_ROWS)
    monkeypatch.setattr("sqltree.count.identifiers.PROBE_ROWS", FIRST_ROWS)


@ALL
@pytest.mark.parametrize("usual", [3, 20], ids=["scale", "measurement"])
def test_a_late_extreme_is_counted_as_itself(db, url, usual):
    values, _ = create_late_extremes(url, usual)
    for name in values:
        leaves = db.train("m", "t", "y", features=name, max_depth=1).model.tree.leaves
        assert sorted(leaf.counts for leaf in leaves) == [(0, 200), (700, 0)], name
    model = db.train("m", "t", "y", categorical=list(values), max_depth=1).model
    (asked,) = model.tree.columns
    assert dict(model.column_named[asked].value_counts) == Counter(values[asked])


@ALL
@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "cart", "max_bins": 8},
        {"algorithm": "weighted", "associations": "pca"},
        {"algorithm": "scorecard"},
    ],
    ids=str,
)
def test_extremes_among_many_values_are_binned_hashed_and_summed(db, url, options, monkeypatch):
    monkeypatch.setattr("sqltree.count.shuffling.LARGE_STRATUM", 100)
    values, _ = create_late_extremes(url, 30_000)
    db.train("m", "t", "y", features=list(values), **options)
    check_rules(url, "t")
    leaves = db.show("m").model.tree.leaves
    # A scorecard's few round cuts may fall just short of an extreme.
    most_errors = 45 if options["algorithm"] == "scorecard" else 0
    assert sum(min(leaf.counts) for leaf in leaves) <= most_errors


@ALL
def test_the_mean_of_extremes(db, url):
    values, outcomes = create_late_extremes(url, 3)
    for name, own in values.items():
        model = db.train("m", "t", name, features="y", numeric=True)
        extreme = float(own[outcomes.index(1)])
        assert max(model.leaves["mean"], key=abs) == pytest.approx(extreme), name


@pytest.mark.engines("postgresql")
@pytest.mark.parametrize("first", [0, 300], ids=["early", "late"])
def test_nan_in_a_column_of_whole_numbers_is_missing(db, url, first, monkeypatch):
    monkeypatch.setattr("sqltree.count.shuffling.LARGE_STRATUM", 100)
    is_nan = [i >= first and i % 3 == 0 for i in range(900)]
    rows = [(Decimal("NaN") if y else i % 5, i * 7919 % 1009, int(y)) for i, y in enumerate(is_nan)]
    create(url, "t", {"a": "NUMERIC(9, 0)", "b": "INTEGER", "y": "INTEGER"}, rows)
    model = db.train("m", "t", "y", features="a,b", algorithm="cart").model
    assert model.column_named["a"].rows_missing == sum(is_nan)
