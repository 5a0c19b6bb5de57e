"""The drop-deadline plane, against SciPy's constrained minimiser."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy import optimize
from sklearn import metrics

import sqltree
from sqltree import InputError
from sqltree.db.session import Session
from tests.support.client import cli, cli_json, create, run

MARKS = ["Assignment", "Tutorial", "Midterm", "TakeHome"]


def optimum(x, passed):
    sign, k = np.where(passed, 1, -1), x.shape[1]

    def loss(point):
        return (np.maximum(0.1 - sign * (x @ point[:-1] - point[-1]), 0) ** 2).sum()

    adds_to_one = {"type": "eq", "fun": lambda point: point[:-1].sum() - 1}
    start = [*[1 / k] * k, 0.7]
    return optimize.minimize(loss, start, method="SLSQP", constraints=adds_to_one, tol=1e-15).x


@pytest.fixture
def gradebook(url):
    """Synthetic: homework out of 20 with blanks, an exam in [0, 1], and a final grade."""
    chance = np.random.default_rng(1)
    skill = chance.uniform(0.3, 1, 150)
    rows = pd.DataFrame({"id": range(150)})
    for name, full, noise in (
        ("hw1", 20, 0.2),
        ("hw2", 20, 0.2),
        ("quiz", 10, 0.15),
        ("exam", 1, 0.1),
    ):
        rows[name] = (full * np.clip(chance.normal(skill, noise), 0, 1)).round(
            2 if full == 1 else 0
        )
    rows["final"] = (100 * chance.normal(skill, 0.1)).round(1)
    rows.loc[::13, "hw2"] = rows.loc[149, "final"] = np.nan
    types = {
        "id": "INTEGER",
        "hw1": "SMALLINT",
        "hw2": "DOUBLE",
        "quiz": "INTEGER",
        "exam": "DECIMAL(3, 2)",
        "final": "FLOAT",
    }
    create(url, "g", types, rows.astype(object).where(rows.notna(), None).to_numpy().tolist())
    return rows


OPTIONS = {
    "features": "quiz,exam",
    "groups": {"homework": "hw*"},
    "full_marks": {"homework": 20},
    "pass_mark": 60,
}


def test_the_optimum_its_rule_scores_test_and_export(db, url, gradebook):
    rows = gradebook.dropna(subset="final")
    x = np.column_stack(
        [rows[["hw1", "hw2"]].fillna(0).mean(axis=1) / 20, rows.quiz / 10, rows.exam]
    )
    *weights, offset = optimum(x, rows.final >= 60)
    fitted = db.plane("p", "g", "final", **OPTIONS)
    assert db.show("p").to_dict() == fitted.to_dict()
    assert fitted.weights == pytest.approx(
        dict(zip(("homework", "quiz", "exam"), weights, strict=True)), abs=1e-4
    )
    assert fitted.offset == pytest.approx(offset, abs=1e-4)
    assert (fitted.to_dict()["most_telling"], fitted.to_dict()["rows_skipped"]) == ("exam", 1)

    distance = (x @ weights - offset) / np.linalg.norm(weights)
    expected = sorted(run(url, f"SELECT id FROM g WHERE final IS NOT NULL AND {fitted.where_sql}"))
    assert expected == [(key,) for key in rows.id[distance >= 0]]
    tested = db.test("p", "g", min_auc=0.8)
    assert (
        tested.accuracy
        == fitted.accuracy
        == metrics.accuracy_score(rows.final >= 60, distance >= 0)
    )
    assert tested.auc == pytest.approx(metrics.roc_auc_score(rows.final >= 60, distance), abs=1e-3)
    assert db.tests("p")[0].to_dict() == tested.to_dict() | {"gates": []}

    db.score("p", "g", "id", into="s")
    db.score("p", "g", "id", view="v")
    sources = "s", "v", f"({db.export('p')}) exported"
    found = [run(url, f"SELECT id, prediction, distance FROM {source}") for source in sources]
    found.append(
        db.score("p", "g", "id").scores[["id", "prediction", "distance"]].to_numpy().tolist()
    )
    for scores in found:
        _, predictions, distances = zip(*sorted(scores)[:149], strict=True)
        assert np.array(distances, dtype=float) == pytest.approx(distance, abs=1e-4)
        assert list(predictions) == ["pass" if d >= 0 else "fail" for d in distance]
    db.export("p", "json", "p.json")
    assert db.import_model("p.json").model.details == fitted.plane
    run(url, "DROP VIEW v")
    assert db.drop("p") == ["p@1", "p@2"]


@pytest.mark.engines("mysql")
@pytest.mark.usefixtures("gradebook")
def test_only_sums_are_fetched(db, monkeypatch):
    rows, fetched = Session.rows, []

    def watched(session, statement):
        found = rows(session, statement)
        if not isinstance(statement, str):
            fetched.append(len(found))
        return found

    monkeypatch.setattr(Session, "rows", watched)
    db.plane("p", "g", "final", **OPTIONS)
    assert len(fetched) < 40
    assert sorted(fetched)[-2] <= 4


@pytest.mark.engines("duckdb")
def test_the_page_answers_from_a_test_on_others_and_warns_if_that_disagrees(db, url, gradebook):
    rows = gradebook.dropna(subset="final")
    fitted = db.plane("p", "g", "final", where="id < 90", **OPTIONS)
    expected = rows.id.isin([i for (i,) in run(url, f"SELECT id FROM g WHERE {fitted.where_sql}")])

    def page():
        return db.report("p", "p.html", min_cell=0).read_text(encoding="utf-8")

    def rates(chosen, passed):
        return [f"{passed[chosen & side].mean():.0%}" for side in (expected, ~expected)]

    assert "{} of them did, against {} of".format(*rates(rows.id < 90, rows.final >= 60)) in page()
    assert "It has not been tested" in page()
    db.test("p", "g", where="id >= 90")
    answer = "{} of them did in the check, against {} of"
    assert answer.format(*rates(rows.id >= 90, rows.final >= 60)) in page()
    assert "disagreed" not in page()
    book = pd.read_excel(db.report("p", "p.xlsx", min_cell=0), sheet_name=None, engine="openpyxl")
    points = book["Points"].set_index("Mark")
    totals = (rows[points.index].fillna(0) / points["Full marks"]) @ points.Points
    assert list(totals >= 100 * fitted.offset) == list(expected)
    in_test = [f"{rate:.0%}" for rate in book["Pass rates"].Passed[:1:-1]]
    assert in_test == rates(rows.id >= 90, rows.final >= 60)
    run(url, "UPDATE g SET final = final - 30 WHERE id >= 90")
    db.test("p", "g", where="id >= 90")
    assert answer.format(*rates(rows.id >= 90, rows.final >= 90)) in page()
    assert "The check disagreed" in page()


def test_the_class_grades(shared_data):
    cli_json("load", shared_data / "class-grades.csv", "--table", "g")
    plane = "plane", "p", "--table", "g", "--target", "Final", "--features", ",".join(MARKS)
    found = cli_json(*plane, "--pass-mark", 60, "--full-marks", 100)
    rows = pd.read_csv(shared_data / "class-grades.csv", na_values="-").dropna(subset="Final")
    *weights, offset = optimum(rows[MARKS].fillna(0).to_numpy() / 100, rows.Final >= 60)
    assert [*found["weights"].values(), found["offset"]] == pytest.approx(
        [*weights, offset], abs=1e-4
    )
    assert "dropped the course" in sqltree.connect().report("p", "p.html").read_text(
        encoding="utf-8"
    )
    assert "--pass-mark" in cli(*plane).stderr


@pytest.mark.engines("sqlite")
def test_separable_and_repeated_columns_and_a_worded_target(db, url):
    rows = [(mark, mark, "Pass" if mark > 0.5 else "fail") for mark in (0.1, 0.2, 0.3, 0.7, 0.9)]
    create(url, "g", {"a": "DOUBLE", "b": "DOUBLE", "y": "TEXT"}, rows)
    fitted = db.plane("p", "g", "y", features="a,b")
    assert (fitted.accuracy, fitted.weights) == (1, {"a": 0.5, "b": 0.5})
    assert 0.4 - 1e-6 <= fitted.offset <= 0.6 + 1e-6
    assert cli("diff", "p", "p", "--db", url).exit_code == 2


@pytest.mark.engines("sqlite")
@pytest.mark.usefixtures("gradebook")
def test_bad_requests(db):
    for change, message in [
        ({"features": "quizz"}, "Did you mean 'quiz'"),
        ({"features": "hw1"}, "used twice"),
        ({"features": "final"}, "used twice"),
        ({"features": (), "groups": {}}, "Give 1 to"),
        ({"pass_mark": 500}, "no one does"),
        ({"positive": 1}, "takes the place"),
        ({"full_marks": {"quiz": 0}}, "above 0"),
        ({"full_marks": {"id": 5}}, "needs a feature"),
        ({"where": "id < 0"}, "No selected row"),
    ]:
        with pytest.raises(InputError, match=re.escape(message)):
            db.plane("p", "g", "final", **OPTIONS | change)
    assert db.list().empty
