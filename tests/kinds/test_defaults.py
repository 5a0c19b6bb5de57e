"""Planes and networks count and mark missing and unseen values. The rows are synthetic."""

import csv
from pathlib import Path

import pytest

from sqltree.errors import GateError
from tests.support.client import create, run

COLUMNS = {
    "id": "INTEGER",
    "gpa": "DOUBLE",
    "quiz": "INTEGER",
    "dorm": "VARCHAR(9)",
    "y": "INTEGER",
}
ROWS = [
    (i, 1 + i % 4, i % 5, "ab"[i // 20 % 2], int(2 * (i % 4) + i % 5 + i // 20 % 2 > 5))
    for i in range(200)
]
THEORY = """
[constructs]
grades = ["gpa"]
home = ["dorm"]
[arrows]
grades = ["y"]
home = ["y"]
"""
NO_GPA, NEW_DORM = set(range(80)), set(range(80, 87))


@pytest.fixture(params=["plane", "network"])
def expected(request, db, url):
    """Fits the model, and gives the rows of `later` that it must mark, by column and cause."""
    create(url, "t", COLUMNS, ROWS)
    later = [
        (i, None if i in NO_GPA else gpa, quiz, "new" if i in NEW_DORM else dorm, y)
        for i, gpa, quiz, dorm, y in ROWS
    ]
    create(url, "later", COLUMNS, later)
    if request.param == "plane":
        db.plane("m", "t", "y", features="gpa,quiz")
        return {("gpa", True): NO_GPA}
    Path("theory.toml").write_text(THEORY, encoding="utf-8")
    db.network("m", "t", "y", theory=["theory.toml"])
    return {("dorm", False): NEW_DORM, ("gpa", True): NO_GPA}


@pytest.mark.in_turns
def test_scores_views_exports_and_tests_agree_on_the_defaulted_rows(db, url, expected):
    marks = {i: int(any(i in ids for ids in expected.values())) for i in range(200)}
    results = [
        db.score("m", "later", "id", **place)
        for place in ({}, {"into": "s"}, {"view": "v"}, {"output": "s.csv"})
    ]
    assert dict(results[0].scores[["id", "defaulted"]].to_numpy().tolist()) == marks
    export = db.export("m", table="later", key="id")
    for source in ("s", "v", f"({export}) e"):
        assert dict(run(url, f"SELECT id, defaulted FROM {source}")) == marks
    with Path("s.csv").open(encoding="utf-8") as file:
        assert {int(row["id"]): int(row["defaulted"]) for row in csv.DictReader(file)} == marks
    for result in (*results, db.test("m", "later")):
        counted = {
            (d["column"], d["was_missing"]): d["rows"] for d in result.to_dict()["defaulted"]
        }
        assert counted == {cause: len(ids) for cause, ids in expected.items()}
        assert "80 rows had a missing value of gpa" in str(result)
    assert db.test("m", "t").to_dict()["rows_defaulted"] == 0


@pytest.mark.usefixtures("expected")
@pytest.mark.in_turns
def test_the_gates_see_blanks_with_or_without_outcomes(db, url):
    run(url, "CREATE TABLE fresh AS SELECT id, gpa, quiz, dorm FROM later")
    assert len(db.test("m", "t", max_shift=0, max_missing_jump=0).gates) == 2
    for table in ("later", "fresh"):
        with pytest.raises(GateError) as failure:
            db.test("m", table, max_shift=0.05, max_missing_jump=0.1)
        shift, jump = failure.value.result.gates
        assert not shift.passed
        assert jump.value == pytest.approx(80 / 200)


def test_a_planes_blanks_in_training_are_marked_but_are_no_jump(db, url):
    create(url, "t", COLUMNS, [(i, None if i < 20 else gpa, *rest) for i, gpa, *rest in ROWS])
    db.plane("m", "t", "y", features="gpa,quiz")
    assert db.test("m", "t", max_missing_jump=0).to_dict()["rows_defaulted"] == 20
    db.report("m", "m.html")
    assert "about 20 students had a missing value of" in Path("m.html").read_text(encoding="utf-8")


@pytest.mark.usefixtures("expected")
def test_a_score_file_without_the_column_is_refreshed(db):
    db.score("m", "t", "id", output="s.csv")
    lines = Path("s.csv").read_text(encoding="utf-8").splitlines()
    Path("s.csv").write_text("\n".join(x.rpartition(",")[0] for x in lines), encoding="utf-8")
    db.score("m", "t", "id", output="s.csv")
    assert Path("s.csv").read_text(encoding="utf-8").splitlines() == lines
