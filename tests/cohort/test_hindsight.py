"""Nothing that is known only later reaches a model, a list or a timeline. All data is synthetic."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import sqltree
from sqltree import InputError
from sqltree.cohort.checks import CohortSize, CreditGroup, with_collapses, with_degree_shares
from sqltree.cohort.spec import OutcomeSection
from sqltree.errors import GateError
from tests.support.client import run

SPEC = """
terms = { pattern = "YYYYT", year_of = "fall", fall = 1, spring = 2, summer = 3 }
student = { table = "student", key = "id", columns = ["sat"] }
term = { table = "term", term = "term", gpa = "gpa", credits = "credits" }
degree = { table = "degree", term = "term" }
[cohort]
checkpoint = 3
derived = { low = "CASE WHEN gpa_term_3 < 2 THEN 1 ELSE 0 END", hundreds = "sat / 100.0" }
"""
ENGINES = pytest.mark.engines("duckdb", "sqlite", "mysql", "postgresql")
LAST_YEAR = 2003
TRAINED, TESTED = "cohort_year < 1994", "cohort_year >= 1994"


@pytest.fixture(scope="module")
def students():
    """Cohorts of 100, who stay for `stay` terms in a row, and graduate after eight."""
    chance = np.random.default_rng(1)
    year = np.repeat([1990, 1991, 1992, 1993, 1994, 1995, 2000, 2001, 2002, LAST_YEAR], 100)
    able = chance.random(len(year)) < 0.5
    persists = chance.random(len(year)) < np.where(able, 0.8, 0.3)
    return pd.DataFrame(
        {
            "id": range(len(year)),
            "year": year,
            "sat": np.where(able, 1300, 900),
            "stay": np.where(persists, 8, chance.integers(1, 6, len(year))),
            # The records end with the last fall.
            "followed": 2 * (LAST_YEAR - year) + 1,
        }
    )


def build(db, students, lost=()):
    """The registrar's tables and the cohort. The students in `lost` have no record of a degree."""
    terms = students.loc[students.index.repeat(students[["stay", "followed"]].min(axis=1))].copy()
    number = terms.groupby("id").cumcount()
    terms["term"] = (terms.year + number // 2) * 10 + 1 + number % 2
    noise = np.random.default_rng(2).normal(0, 0.5, len(terms))
    terms["gpa"], terms["credits"] = (terms.sat / 450 + noise).round(2), 15
    degrees = terms[(number == 7) & ~terms.id.isin(lost)]
    db.load(students[["id", "sat"]], "student")
    db.load(terms[["id", "term", "gpa", "credits"]], "term")
    db.load(degrees[["id", "term"]], "degree")
    spec = Path("spec.toml")
    spec.write_text(SPEC, encoding="utf-8")
    return db.cohort(spec)


@pytest.fixture(scope="module")
def registrar(students, tmp_path_factory):
    folder = tmp_path_factory.mktemp("hindsight")
    with pytest.MonkeyPatch.context() as patch, sqltree.connect(folder / "r.sqlite") as db:
        patch.chdir(folder)
        build(db, students)
        db.train("m", "cohort", "graduated", features="sat", where=TRAINED)
    return folder / "r.sqlite"


@pytest.fixture
def copy(registrar, tmp_path):
    """The URL of a database with the cohort and the model `m`."""
    return f"sqlite:///{shutil.copy(registrar, tmp_path)}"


def said(result):
    return "\n".join(map(str, result.notices))


def at_checkpoint(students):
    return students.query("stay >= 3 and followed >= 3")


@ENGINES
def test_only_students_enrolled_at_the_checkpoint_are_used(db, url, students):
    built = build(db, students).cohorts.set_index("year")
    assert built.rate[1990] == (students.query("year == 1990").stay == 8).mean()

    early, late = students.query("year < 1994"), students.query("year >= 1994")
    model = db.train("m", "cohort", "graduated", features="sat", where=TRAINED)
    trained = at_checkpoint(early)
    assert model.to_dict()["n"] == len(trained)
    assert f"left out {len(early) - len(trained)} rows not enrolled" in said(model)

    test = db.test("m", "cohort", where=TESTED)
    known, gone = at_checkpoint(late).query("year < 2000"), late.query("stay < 3 and followed >= 3")
    assert (test.n, test.auc) == (
        len(known),
        pytest.approx(roc_auc_score(known.stay == 8, known.sat)),
    )
    assert f"left out {len(gone)} rows not enrolled" in said(test)
    assert "left out 100 rows not at the checkpoint yet" in said(test)

    scored = db.score("m", "cohort", where=TESTED, view="scores")
    assert (scored.not_at_checkpoint, scored.not_enrolled) == (100, len(gone))
    assert {key for (key,) in run(url, "SELECT id FROM scores")} == set(at_checkpoint(late).id)
    db.export("m", format="sql", key="id", output="m.sql")
    exported = run(url, Path("m.sql").read_text(encoding="utf-8"))
    assert {key for key, *_ in exported} == set(at_checkpoint(students).id)


def test_the_page_and_a_copy_of_the_model_say_who_was_left_out(copy):
    db = sqltree.connect(copy)
    db.train("m", "cohort", "graduated", features="sat", where=TRAINED)
    # The stored filter alone would find more rows than the model was trained on.
    assert (
        db.test("m", "cohort", where=TRAINED).stored.rows_trained_on == db.show("m").to_dict()["n"]
    )
    page = db.report("m", "m.html").read_text(encoding="utf-8")
    assert page.count("students not enrolled at the checkpoint") == 2
    assert "enrolled_at_checkpoint &lt;&gt; 0" in page.replace("&#34;", "").replace("&quot;", "")
    db.export("m", format="json", output="m.json")
    other = sqltree.connect("other.sqlite")
    other.import_model("m.json")
    assert other.show("m").to_dict()["not_enrolled"] == db.show("m").to_dict()["not_enrolled"] > 0


def test_validations_and_changes_use_the_same_students(copy, students):
    db, enrolled = sqltree.connect(copy), at_checkpoint(students)
    validated = db.validate(
        "cohort", "graduated", features="sat", where=TRAINED, among="cohort_year"
    )
    assert validated.runs.n.sum() == len(enrolled.query("year < 1994"))
    changed = db.change("m", "cohort", before="cohort_year = 1990", after="cohort_year = 1995")
    rates = (enrolled.stay == 8).groupby(enrolled.year).mean()
    assert changed.mix + changed.rate == pytest.approx(rates[1995] - rates[1990])
    assert all("not enrolled at the checkpoint" in said(each) for each in (validated, changed))


def test_a_selection_with_nobody_at_the_checkpoint_is_explained(copy):
    db, newest = sqltree.connect(copy), f"cohort_year = {LAST_YEAR}"
    with pytest.raises(InputError, match="100 have not reached it, and 0 were not enrolled"):
        db.train("n", "cohort", "graduated", where=newest)
    with pytest.raises(GateError):
        db.test("m", "cohort", where=newest, min_rows=1)


def test_a_table_of_the_released_version_still_works_and_is_warned_of(copy, students):
    for name in ("enrolled_at_checkpoint", "terms_followed"):
        run(copy, f"ALTER TABLE cohort DROP COLUMN {name}")
    db = sqltree.connect(copy)
    model = db.train("old", "cohort", "graduated", features="sat", where=TRAINED)
    assert model.to_dict()["n"] == len(students.query("year < 1994"))
    timeline = db.timeline("old", "cohort", time="terms_observed", event="how_ended")
    for result in (model, db.test("old", "cohort"), db.score("old", "cohort"), timeline):
        assert "does not say who was enrolled at the checkpoint" in said(result)
    assert "as if they could still graduate" in said(timeline)


@ENGINES
def test_a_timeline_keeps_leavers_until_the_records_end(db, students):
    build(db, students)
    db.train("m", "cohort", "graduated", features="sat", where=TRAINED)
    curves = db.timeline("m", "cohort", time="terms_observed", event="how_ended").curves
    share = curves.query("node_id == 1").set_index(["event", "time"]).share
    enrolled = at_checkpoint(students)
    assert share["graduated", 8] == pytest.approx(
        (enrolled.query("followed >= 8").stay == 8).mean()
    )
    # Leaving after term 3 is known two terms later.
    assert share["left", 3] == pytest.approx((enrolled.query("followed >= 5").stay == 3).mean())


def test_the_curve_of_leaving_ends_where_it_cannot_be_known(copy):
    db, asked = sqltree.connect(copy), {"time": "terms_observed", "event": "how_ended"}
    curves = db.timeline("m", "cohort", where="cohort_year = 2000", **asked).curves
    assert curves.time.max() == 7 - 2
    both = db.timeline("m", "cohort", where="cohort_year = 1995", output="t.html", **asked).curves
    assert both.groupby("event").time.max().to_dict() == {"graduated": 17, "left": 15}
    page = Path("t.html").read_text(encoding="utf-8")
    assert "Everyone counts for as long as" in page
    assert "Among those still enrolled at the checkpoint" in page
    assert "graduated within four years" in page
    with pytest.raises(InputError, match="in terms, 2 to a year"):
        db.timeline("m", "cohort", where="cohort_year = 1995", terms_per_year=3, **asked)


@ENGINES
def test_a_cohort_with_missing_degrees_collapses(db, students):
    finishers = students.query("year == 1992 and stay == 8")
    lost = finishers.id[: len(finishers) // 3]
    cohorts = build(db, students, lost).cohorts.set_index("year")
    assert cohorts.finished[1992] == len(finishers)
    assert cohorts.degree_share[1992] == pytest.approx(1 - len(lost) / len(finishers))
    assert list(cohorts.index[cohorts.collapse != ""]) == [1992]
    db.train("m", "cohort", "graduated", features="sat", where="cohort_year <> 1992")
    for command, asked in (
        (db.change, {"before": "cohort_year = 1991", "after": "cohort_year = 1992"}),
        (db.timeline, {"time": "terms_observed", "event": "how_ended"}),
    ):
        with pytest.raises(InputError, match=r"collapse.*1992.*--include-collapsed"):
            command("m", "cohort", **asked)
        command("m", "cohort", include_collapsed=True, output="p.html", replace=True, **asked)
        assert "records collapse: 1992" in Path("p.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("outcome", "collapsed"),
    [
        (OutcomeSection(), [0, 1, 2]),
        (OutcomeSection(kind="persistence"), [0, 1, 2]),
        (OutcomeSection(kind="retention"), []),
    ],
)
def test_degrees_can_be_missing_for_most_cohorts_and_matter_to_some_outcomes(outcome, collapsed):
    with_degree = [50, 50, 50, 95, 95]
    sizes = [CohortSize(None, year, 200, 0.5, 0) for year in range(5)]
    ended = [CreditGroup(None, year, "graduated", 120, n) for year, n in enumerate(with_degree)]
    ended += [CreditGroup(None, year, "left", 118, 100 - n) for year, n in enumerate(with_degree)]
    ended += [CreditGroup(None, year, "left", 30, 100) for year in range(5)]
    found = list(with_collapses(with_degree_shares(sizes, ended), {}, outcome))
    assert [size.degree_share for size in found] == [n / 100 for n in with_degree]
    assert [size.year for size in found if size.collapse] == collapsed


def test_recent_cohorts_whose_leavers_are_not_known_yet_set_no_standard():
    sizes = [CohortSize(None, year, 200, 0.5, 0) for year in range(6)]
    groups = [CreditGroup(None, year, "graduated", 120, 70) for year in range(6)]
    groups += [CreditGroup(None, year, "left" if year < 3 else None, 120, 30) for year in range(6)]
    found = with_collapses(with_degree_shares(sizes, groups), {}, OutcomeSection("persistence"))
    assert not any(size.collapse for size in found)


def offered(model):
    """The columns that were not left out for when they were measured."""
    columns = model.columns
    return set(columns.column[~columns.note.str.contains("target's term")])


def test_features_of_the_targets_term_or_later_are_left_out(copy):
    db = sqltree.connect(copy)
    earlier = {"sat", "hundreds", "gpa_term_1", "credits_term_1"}
    same = {"credits_term_2", "gpa_term_3", "gpa", "credits", "terms_enrolled", "low", "graduated"}
    model = db.train("n", "cohort", "gpa_term_2")
    assert (earlier - offered(model), same & offered(model)) == (set(), set())
    assert "The column gpa_term_3 was left out" in said(model)
    assert "gpa_term_3" in offered(db.train("n", "cohort", "gpa_term_2", include="gpa_term_3"))
    assert "gpa_term_2" in offered(db.train("n", "cohort", "gpa"))
    assert same - {"graduated"} <= offered(db.train("n", "cohort", "graduated", where=TRAINED))


def test_a_term_table_has_the_same_rule(copy):
    db = sqltree.connect(copy)
    spec = SPEC.partition("checkpoint")[0] + 'table = "terms"\ncheckpoint = "every term"'
    Path("terms.toml").write_text(spec, encoding="utf-8")
    db.cohort("terms.toml")
    found = offered(db.train("n", "terms", "gpa_term"))
    assert {"sat", "term_number"} <= found
    assert not {"gpa", "gpa_term_change", "credits_term", "graduated", "persisted"} & found


def test_the_names_alone_tell_in_another_table(copy):
    run(copy, "CREATE TABLE t AS SELECT sat, gpa_term_1, gpa_term_2, gpa FROM cohort")
    assert offered(sqltree.connect(copy).train("n", "t", "gpa_term_1")) == {"sat", "gpa_term_1"}
    run(copy, "ALTER TABLE t DROP COLUMN sat")
    with pytest.raises(InputError, match=r"No column.*target's term.*--include"):
        sqltree.connect(copy).train("n", "t", "gpa_term_1")
