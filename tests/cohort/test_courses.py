"""First grades, and counts of poor and repeated courses, by hand and against pandas."""

from pathlib import Path

import pandas as pd
import pytest

from sqltree import InputError
from tests.activity.test_activity import read
from tests.support.client import create, run

SPEC = """
terms = {{ pattern = "YYYYT", year_of = "fall", fall = 1, winter = 2, spring = 3, summer = [4, 5, 6] }}
student = {{ table = "c", key = "mcid" }}
term = {{ table = "c", term = "term_course" }}
degree = {{ table = "c", term = "term_course", where = "1 = 0" }}
cohort = {{ checkpoint = {checkpoint} }}
[course]
table = "c"
term = "term_course"
{course}
"""  # noqa: E501
COURSE = """
grade = "grade"
course = ["abbrev", "number"]
grades = { math = "abbrev = 'MATH'" }
"""
POINTS = {"A+": 4, "A": 4, "A-": 3.7, "B+": 3.3, "B": 3, "B-": 2.7, "C+": 2.3, "C": 2, "C-": 1.7}
POINTS |= {"D+": 1.3, "D": 1, "D-": 0.7, "F": 0}


def build(db, checkpoint, course=COURSE):
    Path("spec.toml").write_text(SPEC.format(checkpoint=checkpoint, course=course), "utf-8")
    return db.cohort("spec.toml")


def courses(url, rows):
    columns = {"mcid": "INTEGER", "term_course": "INTEGER", "abbrev": "VARCHAR(9)"}
    run(url, "DROP TABLE IF EXISTS c")
    create(url, "c", columns | {"number": "INTEGER", "grade": "VARCHAR(9)"}, rows)


def test_three_fails_and_a_pass_are_not_just_a_pass(db, url):
    attempts = {20001: "F", 20003: "F", 20011: "F", 20013: "A"}
    rows = [(1, term, "MATH", 101, grade) for term, grade in attempts.items()]
    rows += [(2, 20001, "MATH", 101, "w"), (2, 20001, "Art", 1, "D+"), (2, 20001, "X", None, "P")]
    rows += [(2, 20003, "MATH", 101, "B"), (2, 20003, "MATH", 102, "C-")]
    rows += [(2, 20003, "ART ", 1, "A"), (2, 20003, "X", None, "P")]
    courses(url, rows)
    build(db, 4)
    names = "grade_math, first_grade_math, dfw_term_1, dfw_term_4, dfw, repeats_term_2, repeats"
    assert run(url, f"SELECT {names} FROM cohort ORDER BY mcid") == [
        (4, 0, 1, 0, 3, 1, 3),
        (3, 1.7, 2, None, 2, 2, 2),
    ]
    build(db, '"every term"')
    names = "grade_math, first_grade_math, dfw_term, dfw, repeats_term, repeats"
    assert run(url, f"SELECT {names} FROM cohort WHERE mcid = 1 ORDER BY term") == [
        (0, 0, 1, 1, 0, 0),
        (0, 0, 1, 2, 1, 1),
        (0, 0, 1, 3, 1, 2),
        (4, 0, 0, 3, 1, 3),
    ]


@pytest.mark.engines("sqlite")
def test_marks_on_another_scale_are_counted_only_by_the_specs_condition(db, url):
    courses(url, [(1, 20001, "MATH", n, grade) for n, grade in enumerate(["85", "40", "1"])])
    assert "dfw_term_1" not in build(db, 1).columns
    with pytest.raises(InputError, match=r"with 'course\.dfw'"):
        build(db, 1, 'grade = "grade"')
    build(db, 1, 'dfw = "grade + 0 < 60"')
    assert run(url, "SELECT dfw_term_1 FROM cohort") == [(2,)]
    courses(url, [(1, 20001, "MATH", n, grade) for n, grade in enumerate(["1.7", "1,3", "W"])])
    build(db, 1, 'grade = "grade"')
    assert run(url, "SELECT dfw_term_1 FROM cohort") == [(2,)]
    assert "dfw_term_1" not in build(db, 1, COURSE + "points = { HD = 7, D = 6 }").columns


def test_midfields_courses_equal_pandas(db, url, shared_data):
    file = shared_data / "midfield" / "course-sample.csv.gz"
    db.load(file, "c")
    taken = pd.read_csv(file, dtype={"number": str})
    # A summer's sessions are one term.
    taken["term"] = taken.term_course.where(
        taken.term_course % 10 < 4, taken.term_course // 10 * 10 + 4
    )
    taken["dfw"] = taken.grade.isin(["D+", "D", "D-", "F", "W", "WF", "WP"])
    taken["repeats"] = taken.term > taken.groupby(["mcid", "abbrev", "number"]).term.transform(
        "min"
    )
    taken["points"] = taken.grade.map(POINTS).where(taken.abbrev == "MATH")
    by_student = dict(list(taken.groupby("mcid")))

    def so_far(student, term):
        own = by_student[student]
        own, now = own[own.term <= term], own[own.term == term]
        maths = own.dropna(subset="points")
        return {
            "grade_math": maths.points.max(),
            "first_grade_math": maths.points[maths.term == maths.term.min()].min(),
            **{name: own[name].sum() for name in ("dfw", "repeats")},
            **{f"{name}_term": now[name].sum() for name in ("dfw", "repeats")},
        }

    build(db, '"every term"')
    found = read(url, "cohort")
    expected = pd.DataFrame(map(so_far, found.mcid, found.term))
    pd.testing.assert_frame_equal(found[list(expected)].astype(float), expected.astype(float))
    assert (expected.first_grade_math < expected.grade_math).any()
    assert expected.repeats.any()

    build(db, 2)
    found = read(url, "cohort")
    expected = pd.DataFrame(map(so_far, found.mcid, found.cohort_year * 10 + 3))
    to_date = ["grade_math", "first_grade_math", "dfw", "repeats"]
    pd.testing.assert_frame_equal(found[to_date].astype(float), expected[to_date].astype(float))
