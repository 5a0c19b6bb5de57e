"""Registrar records that are easy to misread. All are synthetic, and worked out by hand."""

import random
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from sqltree import InputError
from sqltree.cohort.checks import CohortSize, with_collapses
from sqltree.cohort.spec import OutcomeSection
from tests.support.client import create, insert, run

CASES = Path(__file__).parent / "cases"


def load_case(db, name, *changes):
    """Loads a case's tables, and writes its spec with these replacements as spec.toml."""
    for file in (CASES / name).glob("*.csv"):
        db.load(file, file.stem)
    write_spec(name, *changes)


def write_spec(name, *changes):
    text = (CASES / name / "spec.toml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("spec.toml").write_text(text, encoding="utf-8")


def values(url, column):
    return [value for (value,) in run(url, f"SELECT {column} FROM cohort ORDER BY id")]


def test_a_word_among_numeric_grades(db, url):
    load_case(db, "number-grades")
    result = db.cohort("spec.toml")
    assert values(url, "grade_math") == [4, 1, 3]
    assert result.to_dict()["unreadable_grades"] == {"W": 1}
    assert "1 grade that could not be read: W (1)." in str(result)


GRADES = [
    (["3.25", " b+ ", "2,5"], "", [3.25, 3.3, 2.5], {}),
    (["85", "F", "100"], "", [85, 0, 100], {}),
    (["1.2.3", "3 4", "."], "", [None] * 3, {"1.2.3": 1, "3 4": 1, ".": 1}),
    (["w", "W", " "], "", [None] * 3, {"W": 2}),
    (["85", "A", "P"], "points = { A = 95 }", [85, 95, None], {"P": 1}),
    (["1", "9", "Très bien"], 'points = { 1 = 4, "Très bien" = 3 }', [4, None, 3], {"9": 1}),
]


def test_grades_in_letters_numbers_and_both(db, url):
    load_case(db, "number-grades")

    def build(grades, points):
        run(url, "DELETE FROM course")
        insert(url, "course", [(i, 201910, "MATH", grade) for i, grade in enumerate(grades, 1)])
        write_spec("number-grades", ("[cohort]", f"{points}\n[cohort]"))
        return db.cohort("spec.toml")

    for grades, points, expected, unreadable in GRADES:
        assert build(grades, points).unreadable_grades == unreadable
        assert values(url, "grade_math") == pytest.approx(expected)
    with pytest.raises(InputError, match="not on the four-point scale"):
        build(["85", "A", "70"], "")


def test_a_degree_from_before_entry_is_no_outcome(db, url):
    load_case(db, "degree-before-entry")
    result = db.cohort("spec.toml")
    assert values(url, "graduated") == [1, 0, 0]
    assert values(url, "how_ended") == ["graduated", "left", None]
    assert result.to_dict()["degrees_before_entry"] == 1
    assert "from before the student's entry: 1 degree." in str(result)

    write_spec("degree-before-entry", ("years = 2", 'kind = "retention"'))
    db.cohort("spec.toml")
    assert values(url, "retained") == [1, 0, 1]


def test_an_earlier_degree_does_not_hide_a_later_one(db, url):
    by_date = 'table = "degree"\nterm = "term"', 'table = "awards"\ndate = "day"'
    load_case(db, "degree-before-entry", by_date)
    days = [(1, date(2019, 8, 15)), (1, date(2021, 5, 20)), (2, date(2019, 12, 20))]
    days += [(3, date(2017, 5, 20)), (3, date(2018, 5, 20)), (9, date(2000, 5, 20))]
    create(url, "awards", {"id": "INTEGER", "day": "DATE"}, days)
    assert db.cohort("spec.toml").degrees_before_entry == 3
    assert values(url, "graduated") == [1, 1, 0]
    assert values(url, "terms_observed") == [4, 1, 5]


def test_terms_in_words(db):
    load_case(db, "terms-in-words")
    (cohort,) = db.cohort("spec.toml").to_dict()["cohorts"]
    assert (cohort["year"], cohort["students"], cohort["rate"]) == (2019, 3, pytest.approx(1 / 3))


# Each has the fall of 2019, the spring after it, and the spring of 2021.
SCHEMES = [
    (
        'pattern = "YYYY T", fall = "Fall", spring = ["Spring I", "Spring II"]',
        ("2019 FALL", "2020 Spring I ", "2021 spring ii"),
    ),
    (
        'pattern = "T \'YY", year_base = 1950, fall = "Otoño", spring = "Primavera"',
        ("Otoño '19", "PRIMAVERA '20", "Primavera '21"),
    ),
    ('pattern = "TYYYY", fall = 10, spring = 2', (102019, 22020, 22021)),
    ('pattern = "TT-YYYY", fall = "F", spring = "SP"', ("F-2019", "SP-2020", "SP-2021")),
]


@pytest.mark.parametrize(("scheme", "codes"), SCHEMES, ids=range(len(SCHEMES)))
def test_seasons_whose_codes_differ_in_length(db, url, scheme, codes):
    fall, spring, later = codes
    columns = {"id": "INTEGER", "code": "INTEGER" if isinstance(fall, int) else "VARCHAR(20)"}
    create(url, "s", {"id": "INTEGER"}, [(1,), (2,), (3,)])
    create(url, "t", columns, [(1, fall), (1, spring), (1, later), (2, fall), (3, spring)])
    create(url, "d", columns, [(1, later)])
    Path("spec.toml").write_text(
        f'terms = {{ year_of = "calendar", {scheme} }}\noutcome = {{ years = 2 }}\n'
        'student = { table = "s", key = "id" }\n'
        'term = { table = "t", term = "code" }\ndegree = { table = "d", term = "code" }',
        encoding="utf-8",
    )
    db.cohort("spec.toml")
    found = run(url, "SELECT id, cohort_year, graduated, terms_observed FROM cohort ORDER BY id")
    assert found == [(1, 2019, 1, 4), (2, 2019, 0, 1)]
    insert(url, "t", [(2, 72020 if isinstance(fall, int) else "Winter 2020")])
    with pytest.raises(InputError, match="does not fit"):
        db.cohort("spec.toml")


def collapses(*cohorts):
    """For cohorts given as (students, graduates), in the order of their years."""
    sizes = [CohortSize(None, 2000 + i, n, k / n, 0) for i, (n, k) in enumerate(cohorts)]
    return [size.collapse for size in with_collapses(sizes, {None: Counter()}, OutcomeSection())]


def test_a_few_students_show_no_collapse():
    assert collapses((1, 1), (1, 1), (1, 0), (2, 0)) == [""] * 4
    assert collapses((9, 8), (8, 8), (1, 0)) == [""] * 3
    # Nor is one graduate a usual rate of 100%.
    assert collapses((1, 1), (200, 80))[1] == ""
    assert collapses((200, 160), (200, 20))[1] == "rate collapses, from about 80%"
    assert collapses((200, 160), (20, 16))[1] == "size collapses, from about 200"


@pytest.mark.parametrize("students", [1, 3, 10, 30])
@pytest.mark.parametrize("rate", [0.2, 0.5, 0.85])
def test_chance_is_seldom_called_a_collapse(students, rate):
    chance, found = random.Random(1), []
    for _ in range(200):
        graduates = (sum(chance.random() < rate for _ in range(students)) for _ in range(10))
        found += collapses(*((students, k) for k in graduates))
    assert sum(map(bool, found)) < 0.01 * len(found)
