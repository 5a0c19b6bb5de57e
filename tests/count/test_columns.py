"""Which columns become features, and what the user is told about them."""

import random

import pytest

from tests.support.client import cli, create, run
from tests.support.samples import LOOSE, create_xy


@pytest.fixture
def table(url):
    chance = random.Random(3)
    columns = {
        "id": "VARCHAR(9) PRIMARY KEY",
        "number": "DECIMAL(9, 0)",
        "name": "VARCHAR(20)",
        "gpa": "DOUBLE",
        "campus": "VARCHAR(9)",
        "nothing": "INTEGER",
        "entered": "INTEGER",
        "course": "INTEGER",
        "degree": "VARCHAR(9)",
        "lunch": "TIME",
        "y": "BOOLEAN",
    }
    rows = []
    for i in range(400):
        y = chance.random() < 0.5
        course = chance.choice([33, 171, 9003, 9070, 9085, 9991])
        features = chance.random(), "Main", None, 1995 + i % 3, course, "BA" if y and i else None
        rows.append((f"k{i}", 7 * i, f"name {i % 390}", *features, "12:00:00", y))
    create(url, "t", columns, rows)


@pytest.mark.usefixtures("table")
def test_roles_and_warnings_are_named(db):
    found = db.train("m", "t", "y", max_depth=1).columns.set_index("column")
    expected = {
        "id": ("left out", "primary key"),
        "number": ("left out", "different integer in every row"),
        "name": ("left out", "different text in nearly every row"),
        "campus": ("left out", "the same in every row"),
        "nothing": ("left out", "missing in every row"),
        "lunch": ("left out", "no rule can use"),
        "entered": ("left out", "a year or term"),
        "course": ("ordered", "looks like codes"),
        "degree": ("categorical", "likely leak"),
    }
    for column, (role, note) in expected.items():
        assert found.role[column] == role
        assert note in found.note[column]
    assert (found.role["gpa"], found.note["gpa"]) == ("ordered", "")


@pytest.mark.usefixtures("table")
def test_features_can_ask_for_an_identifier_and_categorical_for_a_code(url):
    options = "--features", "id, NUMBER,course", "--categorical", "course"
    printed = cli("train", "m", "--db", url, "--table", "t", "--target", "y", *options).stdout
    assert "categorical: course" in printed
    assert "left out (every category has under 10 rows): id" in printed
    assert "ordered: number" in printed


@pytest.mark.usefixtures("table")
def test_include_adds_columns_to_the_usual_ones(db, url):
    found = db.train("m", "t", "y", include="ID,number", max_depth=1, algorithm="c45").columns
    found = found.set_index("column")
    assert list(found.role[["id", "number", "name", "gpa"]]) == [
        "categorical",
        "ordered",
        "left out",
        "ordered",
    ]
    options = "--table", "t", "--target", "y", "--include", "number", "--exclude", "number"
    for command in (["train", "m"], ["validate", "--folds", 2], ["compare"]):
        assert "in both --include and --exclude" in cli(*command, "--db", url, *options).stderr


def test_integer_codes_split_as_sets(db, url):
    create_xy(url, "INTEGER", [(1, 1, 20), (2, 0, 50), (3, 1, 20), (0, 1, 5)])
    model = db.train("m", "t", "y", categorical="x", missing={"x": 0}, **LOOSE)
    assert model.leaves.rule_text[0] == "x is one of 1, 3 (or missing)"
    assert db.test("m", "t").accuracy == 1


def test_a_view_in_a_named_schema_is_a_table(db, url, engine_name):
    create_xy(url, "INTEGER", [(1, 1, 20), (2, 0, 30)])
    run(url, "CREATE VIEW v AS SELECT id, x + 1 AS z, y FROM t")
    schema = {"postgresql": "public", "duckdb": "main", "sqlite": "main"}.get(engine_name)
    name = f"{schema or url.rpartition('/')[2]}.v"
    assert db.train("m", name, "y", **LOOSE).leaves.rule_text[0] == "z <= 2"
    assert db.score("m", name, "id", into=f"{name}_scores").n == 50


@pytest.mark.engines("duckdb", "mysql")
def test_first_rows_that_mislead_change_nothing(db, url, monkeypatch):
    monkeypatch.setattr("sqltree.count.identifiers.PROBE_ROWS", 50)
    # The first 50 rows make `a`, `b` and `c` look constant, and `d` look like an identifier.
    rows = [(0, 0, 0, i, 0) for i in range(50)]
    rows += [(i % 40, i % 37, i % 1500, i % 60, int(i % 40 > 9)) for i in range(2000)]
    create(url, "t", dict.fromkeys("abcdy", "INTEGER"), rows)
    model = db.train("m", "t", "y", max_bins=60)
    assert list(model.columns.role) == ["ordered"] * 4 + ["target"]
    assert list(model.leaves.n) == [550, 1500]


def students(chance, count, terms):
    """A row per student and term. Every column but `term` is the student's own."""
    for i in range(count):
        y, entered = int(chance.random() < 0.5), 1995 + i % 4
        own = {
            "ref": 5001 + i,
            "saved": 5001.0 + i,
            "login": f"u{i * 7919 % 10007}x",
            "badge": chance.randrange(10**8, 10**9),
            "StudentNo": chance.randrange(10**5),
            "entered": entered,
            "entered_float": float(entered),
            "session": f"{entered}-{entered % 100 + 1}",
            "admit_term": entered * 100 + 10,
            "income": round(chance.lognormvariate(11, 0.5)),
            "aid": chance.randrange(3000),
            "aid_float": float(chance.randrange(200, 1600)),
            "distance": chance.expovariate(0.01),
            "calories": chance.randrange(1900, 2300),
            "school": f"school {chance.randrange(30)}",
        }
        yield from ({**own, "term": term, "y": y} for term in range(terms))


@pytest.mark.parametrize(("count", "terms"), [(300, 1), (250, 4)])
def test_identifiers_and_years_are_left_out_and_measurements_stay(db, url, count, terms):
    chance = random.Random(count)
    rows = list(students(chance, count, terms))
    types = {int: "INTEGER", float: "DOUBLE", str: "VARCHAR(20)"}
    columns = {name: types[type(value)] for name, value in rows[0].items()}
    create(url, "t", columns, [tuple(row.values()) for row in chance.sample(rows, len(rows))])
    found = db.train("m", "t", "y", exclude="term", max_depth=0).columns.set_index("column")
    assert list(found.index[found.note.str.startswith("identifier")]) == list(columns)[:5]
    assert list(found.index[found.note.str.startswith("a year")]) == list(columns)[5:9]
    assert "left out" not in set(found.role[list(columns)[9:15]])
    found = db.train("m", "t", "y", include="ref,entered", max_depth=0).columns.set_index("column")
    assert list(found.role[["ref", "saved", "entered"]]) == ["ordered", "left out", "ordered"]


@pytest.mark.engines("duckdb")
def test_a_column_that_gives_away_one_class_of_several_is_a_leak(db, url):
    chance = random.Random(1)
    outcomes = chance.choices(["graduated", "left", "moved", "stayed"], [4, 3, 1, 3], k=900)
    rows = [("yes" if y == "moved" else None, chance.randrange(5), y) for y in outcomes]
    create(url, "t", {"transcript_sent": "TEXT", "answer": "INTEGER", "y": "TEXT"}, rows)
    notes = db.train("m", "t", "y").columns.set_index("column").note
    assert "likely leak: it nearly gives away the class moved" in notes["transcript_sent"]
    assert not notes["answer"]
