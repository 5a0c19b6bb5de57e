"""Backtests learn only from the outcomes that were known when each value would be predicted."""

import random
from pathlib import Path

import pytest

from sqltree import InputError
from tests.support.client import cli, cli_json, create, run

SPEC = """
terms = { pattern = "T YYYY", year_of = "calendar", fall = "Fall", spring = "Spring" }
student = { table = "s", key = "id", columns = ["sat"] }
term = { table = "t", term = "code", gpa = "gpa" }
degree = { table = "d", term = "code" }
"""
YEARS = range(2000, 2008)
TERMS = [name for year in YEARS for name in (f"Fall {year}", f"Spring {year + 1}")]
BY_TERM = 'checkpoint = "every term"'


@pytest.fixture
def registrar(url):
    """Thirty students a year, of whom those who stay for four terms graduate."""
    chance, students, terms, degrees = random.Random(1), [], [], []
    for student in range(30 * len(YEARS)):
        start, length = 2 * (student // 30), chance.choice([1, 2, 3, 4, 4, 4])
        own = TERMS[start : start + length]
        students.append((student, chance.randrange(3) + length))
        terms += [(student, code, chance.randrange(3) + length / 2) for code in own]
        degrees += [(student, own[-1])] if len(own) == 4 else []
    create(url, "s", {"id": "INTEGER", "sat": "INTEGER"}, students)
    create(url, "t", {"id": "INTEGER", "code": "VARCHAR(20)", "gpa": "DOUBLE"}, terms)
    create(url, "d", {"id": "INTEGER", "code": "VARCHAR(20)"}, degrees)


def build(db, cohort, outcome):
    Path("spec.toml").write_text(f"{SPEC}[cohort]\n{cohort}\n[outcome]\n{outcome}", "utf-8")
    return db.cohort("spec.toml").outcome


def count(url, target, where):
    return run(url, f"SELECT COUNT({target}) FROM cohort WHERE {where}")[0][0]


def up_to(term):
    return "term IN ({})".format(", ".join(map(repr, TERMS[: TERMS.index(term) + 1])))


@pytest.mark.usefixtures("registrar")
@pytest.mark.parametrize(
    ("cohort", "outcome", "column", "value", "known"),
    [
        ("checkpoint = 1", "years = 3", "cohort_year", 2005, "cohort_year <= 2002"),
        # A degree in the summer after the third spring would still count.
        ("checkpoint = 2", "years = 3", "cohort_year", 2005, "cohort_year <= 2002"),
        ("checkpoint = 3", "years = 3", "cohort_year", 2005, "cohort_year <= 2003"),
        ("", 'kind = "retention"', "cohort_year", 2005, "cohort_year <= 2004"),
        (BY_TERM, 'kind = "persistence"', "term", "Fall 2004", up_to("Spring 2004")),
        (BY_TERM, 'kind = "persistence"\nterms = 2', "term", "Fall 2004", up_to("Fall 2003")),
        (BY_TERM, 'kind = "persistence"\nterms = 2', "cohort_year", 2004, up_to("Fall 2003")),
        (BY_TERM, "years = 3", "term", "Spring 2005", "cohort_year <= 2001"),
        (BY_TERM, "years = 3", "term", "Fall 2005", "cohort_year <= 2002"),
        (BY_TERM, 'kind = "retention"', "term", "Spring 2005", "cohort_year <= 2003"),
    ],
    ids=range(10),
)
@pytest.mark.in_turns
def test_a_cohort_table_knows_its_lag(db, url, cohort, outcome, column, value, known):
    target = build(db, cohort, outcome)
    (made,) = db.validate("cohort", target, backtest=column, test_values=[value]).to_dict()["runs"]
    enrolled = "1 = 1" if cohort == BY_TERM else "enrolled_at_checkpoint = 1"
    known, tested = f"{known} AND {enrolled}", f"{column} = {value!r} AND {enrolled}"
    assert (made["train_n"], made["n"]) == (count(url, target, known), count(url, target, tested))
    db.train("m", "cohort", target, where=known)
    assert made["auc"] == pytest.approx(db.test("m", "cohort", where=tested).to_dict()["auc"])


@pytest.mark.usefixtures("registrar")
def test_terms_are_in_the_order_of_time_whichever_are_selected(db, url):
    build(db, BY_TERM, 'kind = "persistence"\nterms = 2')
    falls = db.validate("cohort", "persisted", backtest="term", where="season = 'fall'")
    assert list(falls.runs.test) == [f"Fall {year}" for year in range(2001, 2007)]
    assert list(falls.runs.train)[::2] == [
        "Fall 2000",
        "Fall 2000 to Fall 2002",
        "Fall 2000 to Fall 2004",
    ]
    assert "Too early to test, with no outcome to learn from: 1 of" in str(falls.notices)
    too_short = db.validate("cohort", "persisted", backtest="term", lag=1, test_values="fall 2001")
    assert list(too_short.runs.train) == ["Fall 2000, Spring 2001"]
    assert "outcomes that were not yet known" in str(too_short.notices)


@pytest.mark.usefixtures("registrar")
def test_compare_and_the_page(db, url):
    build(db, BY_TERM, "years = 3")
    options = "--backtest", "term", "--test-values", "Fall 2004,Fall 2005", "--db", url
    options += "--algorithms", "chi2,scorecard", "--baselines", "logistic", "-o", "page.html"
    made = cli_json("compare", "--table", "cohort", "--target", "graduated", *options)
    assert [each["train"] for each in made["runs"][:2]] == [
        "cohort_year 2000, 2001",
        "cohort_year 2000 to 2002",
    ]
    tested = count(url, "graduated", "term IN ('Fall 2004', 'Fall 2005')")
    assert [learner["tested"] for learner in made["learners"]] == [tested] * 3
    assert "on the outcomes known by then" in Path("page.html").read_text("utf-8")


def test_another_table_needs_a_lag(db, url):
    seasons = {1: "spring", 2: "summer", 5: "fall", 9: "winter"}
    rows = [(i % 2, i % 3, n, name) for n, name in seasons.items() for i in range(10 * n)]
    create(url, "t", {"y": "INTEGER", "x": "INTEGER", "n": "INTEGER", "name": "TEXT"}, rows)
    refused = cli("validate", "--table", "t", "--target", "y", "--backtest", "n", "--db", url)
    assert refused.exit_code == 2
    assert "needs --lag N" in refused.stderr
    runs = db.validate("t", "y", backtest="n", lag=2).runs
    assert list(zip(runs.test, runs.train_n, runs.n, strict=True)) == [("5", 10, 50), ("9", 30, 90)]
    assert "alphabetical" in str(db.validate("t", "y", backtest="name", lag=1).notices)
    order = {"name": list(seasons.values())}
    assert list(db.validate("t", "y", backtest="name", lag=2, order=order).runs.train_n) == [10, 30]
    for options, message in [
        ({"backtest": "n", "lag": 4}, "No n to be tested comes late enough"),
        ({"backtest": "n", "lag": 1, "test_values": "3"}, "no row with an outcome has n 3"),
        ({"among": "n", "lag": 1}, "go with --backtest"),
        ({"backtest": "n", "lag": 1, "forward": True}, "--forward goes with"),
    ]:
        with pytest.raises(InputError, match=message):
            db.validate("t", "y", **options)
