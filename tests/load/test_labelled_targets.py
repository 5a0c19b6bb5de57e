"""Which class is positive when a target's codes have labels. All the data is synthetic."""

from pathlib import Path

import pandas as pd
import pyreadstat
import pytest

from sqltree.errors import InputError
from sqltree.outcomes.classification.shown import outcome_words
from tests.support.client import cli_json, run

CASES = Path(__file__).parent / "cases"

pytestmark = pytest.mark.engines("sqlite")


def load_labelled(db, labels):
    """The last code goes with the highest marks."""
    codes = [float(code) for code in labels for _ in range(20)]
    frame = pd.DataFrame({"mark": [n + 0.5 for n in range(len(codes))], "y": codes})
    given = {code: label for code, label in labels.items() if label}
    pyreadstat.write_sav(frame, "s.sav", variable_value_labels={"y": given} if given else None)
    db.load("s.sav", "t")


@pytest.mark.parametrize("options", [{}, {"positive": "Yes"}, {"algorithm": "scorecard"}])
def test_the_lowest_scores_are_those_least_likely_to_say_yes(db, url, options):
    db.load(CASES / "one-means-no.sav", "t")
    model = db.train("m", "t", "graduated", **options).model
    assert model.outcome.positive == "2"
    assert model.trees[0].root.counts == (228, 272)
    listing = "--table", "t", "--key", "id", "--lowest", "50", "--into", "calls"
    cli_json("score", "m", "--db", url, *listing)
    ((gpa,),) = run(url, "SELECT AVG(gpa) FROM t WHERE id IN (SELECT id FROM calls)")
    assert gpa < run(url, "SELECT AVG(gpa) FROM t")[0][0]


@pytest.mark.parametrize(
    ("labels", "positive", "expected"),
    [
        ({0: "YES", 1: "no"}, None, "0"),
        ({1: "Yes", 2: "No"}, None, "1"),
        ({1: "1. No", 2: "2. Yes"}, None, "2"),
        ({1: "No, left", 2: "Yes - graduated"}, None, "2"),
        ({1: "No", 2: ""}, None, None),
        ({1: "Dropped out", 2: "Graduated"}, None, None),
        ({0: "Attended", 1: "No-show"}, None, "1"),
        ({1: "No", 2: "Yes"}, True, "2"),
        ({1: "No", 2: "Yes"}, "no", "1"),
        ({1: "No", 2: "Yes"}, 1, "1"),
        ({1: "0", 2: "1"}, 1, "2"),
        ({1: "Left", 2: "Enrolled", 3: "Graduated"}, "graduated", "3"),
        ({0: "", 1: ""}, "true", "1"),
    ],
)
def test_labels_decide_before_codes(db, labels, positive, expected):
    load_labelled(db, labels)
    assert db.train("m", "t", "y", positive=positive).model.outcome.positive == expected


@pytest.mark.parametrize(
    ("labels", "positive", "message"),
    [
        ({1: "Left", 2: "Graduated"}, "yes", "never occurs"),
        ({1: "", 2: ""}, "yes", "never occurs"),
        ({1: "Left", 2: "Graduated"}, "Graduate", "Did you mean 'Graduated'"),
        ({1: "Left", 2: "Left", 3: "Stayed"}, "Left", "several codes of 'y': 1, 2"),
    ],
)
def test_a_word_that_names_no_one_class_is_refused(db, labels, positive, message):
    load_labelled(db, labels)
    with pytest.raises(InputError, match=message):
        db.train("m", "t", "y", positive=positive)


@pytest.mark.parametrize("labels", [{1: "No", 2: "Yes"}, {1: "Fail", 2: "Pass"}])
def test_a_plane_reads_the_labels_too(db, labels):
    load_labelled(db, labels)
    plane = db.plane("p", "t", "y", features=["mark"])
    assert plane.model.outcome.positive == "2"


def test_a_page_names_the_rest_by_the_positive_label(db):
    load_labelled(db, {1: "Left", 2: "Enrolled", 3: "Graduated"})
    model = db.train("m", "t", "y", positive="Left").model
    assert [outcome_words(model, label) for label in model.outcome.labels] == ["not Left", "Left"]
