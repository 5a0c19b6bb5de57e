"""A positive class that is made of several values."""

import pytest

from sqltree import InputError
from tests.support.client import create

RESULTS = ["Fail", "Withdrawn", "Pass", "Distinction"]
COLUMNS = {"id": "INTEGER PRIMARY KEY", "mark": "INTEGER", "result": "VARCHAR(20)"}
pytestmark = pytest.mark.engines("duckdb", "sqlite")


@pytest.mark.parametrize("kind", ["chi2", "scorecard", "plane"])
def test_each_of_the_values_is_a_success_in_training_and_in_tests(db, url, kind):
    create(url, "t", COLUMNS, [(i, 20 * (i % 4) + i % 7, RESULTS[i % 4]) for i in range(2000)])
    later = [(70, "DISTINCTION"), (45, "pass"), (45, "Deferred"), (5, "Fail"), (5, "Fail")]
    create(url, "later", COLUMNS, [(i, *later[i % 5]) for i in range(100)])
    options = {"features": "mark", "positive": "Pass, distinction"}
    if kind == "plane":
        db.plane("m", "t", "result", **options)
    else:
        db.train("m", "t", "result", algorithm=kind, **options)
    db.export("m", format="json", output="m.json")
    db.import_model("m.json", name="copy")
    assert db.test("copy", "t").accuracy == 1
    assert db.test("copy", "later").accuracy == pytest.approx(0.8)
    predicted = db.score("copy", "later").scores.prediction
    assert (predicted == "Pass or Distinction").sum() == 60


def test_a_value_with_a_comma_stays_one_and_some_value_must_be_left(db, url):
    results = ["a", "b", "a,b"]
    create(url, "t", COLUMNS, [(i, i % 3, results[i % 3]) for i in range(300)])
    db.train("m", "t", "result", positive="a,b")
    assert db.test("m", "t").actual_rate == pytest.approx(1 / 3)
    with pytest.raises(InputError, match="never occurs"):
        db.train("m", "t", "result", positive="a,c")
    with pytest.raises(InputError, match="names every value"):
        db.train("m", "t", "result", positive="b,a", where="mark < 2")
