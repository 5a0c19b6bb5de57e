"""Cohorts of other kinds than the tutorial's, and their collapses, in MIDFIELD's records."""

import pandas as pd
import pytest

import sqltree
from tests.support.client import cli, run
from tests.support.servers import CHECKOUT

AT_B = "institution = 'Institution B'"
SIZES = (
    "SELECT cohort_year, COUNT(*), SUM(graduated) FROM {} "
    "WHERE cohort_year IN (1995, 1996, 1997, 2016) GROUP BY 1 ORDER BY 1"
)


def test_institution_js_collapse_is_named_and_can_be_excluded(midfield, tmp_path):
    db, spec = sqltree.connect(midfield), CHECKOUT / "examples" / "midfield.toml"
    cohorts = db.cohort(spec).cohorts
    collapsed = cohorts[cohorts.collapse.str.contains("rate")]
    assert set(collapsed.institution) == {"Institution J"}
    assert collapsed.year.min() == 2000
    (tmp_path / "spec.toml").write_text(
        spec.read_text(encoding="utf-8").replace("# exclude", "exclude"), encoding="utf-8"
    )
    assert db.cohort("spec.toml").cohorts.query("institution == 'Institution J'").year.max() == 1999


def test_institution_cs_missing_degrees_collapse(midfield, records):
    student, term, degree = records
    cohorts = sqltree.connect(midfield).cohort(CHECKOUT / "examples" / "midfield.toml").cohorts
    missing = cohorts[cohorts.collapse.str.contains("degrees are missing")]
    assert set(missing.institution) == {"Institution C"}
    assert list(missing.year) == [1990, *range(1992, 1999)]

    entry, credits = term.groupby("mcid").term.min(), term.groupby("mcid").hours_term.sum()
    at_c = student.query("transfer == 'First-Time in College' and institution == 'Institution C'")
    cohort = pd.DataFrame({"entry": entry, "credits": credits}).loc[at_c.mcid]
    cohort = cohort[cohort.entry % 10 == 1]
    # A degree counts from entry to the end of the institution's terms, in the summer of 2016.
    counted = degree[degree.term_degree.between(degree.mcid.map(entry), 20156)]
    cohort["has_degree"] = cohort.index.isin(counted.mcid)
    needed = 0.95 * cohort.credits[cohort.has_degree].median()
    expected = cohort[(cohort.entry == 19951) & (cohort.credits >= needed)].has_degree.mean()
    assert missing.set_index("year").degree_share[1995] == pytest.approx(expected)


@pytest.mark.parametrize("cut", [2000, 2006, 2010])
def test_a_timeline_of_records_cut_in_a_fall_is_near_the_later_truth(midfield, records, cut):
    student, term, degree = records
    entry = term.groupby("mcid").term.min()
    first_degree = degree[degree.term_degree >= degree.mcid.map(entry)].groupby("mcid").term_degree
    cohort = student.query("transfer == 'First-Time in College'").set_index("mcid")
    cohort = cohort.assign(entry=entry, cohort_year=entry // 10, degree=first_degree.min())
    cohort = cohort[(cohort.entry % 10 == 1) & (cohort.cohort_year <= cut)]

    db = sqltree.connect(midfield)
    db.train("m", "cohort", "graduated", where=f"{AT_B} AND cohort_year = 1995")
    run(midfield, f"DELETE FROM term WHERE term > {cut}1")
    run(midfield, f"DELETE FROM degree WHERE term_degree > {cut}1")
    db.cohort(CHECKOUT / "examples" / "midfield.toml")
    # Each institution's cohorts with sound degree records, once the first has had six years.
    for name, first, last in (("B", 1988, 2010), ("C", 2000, 2010), ("J", 1988, 1999)):
        if first + 6 > cut:
            continue
        where = f"institution = 'Institution {name}' AND cohort_year BETWEEN {first} AND {last}"
        found = db.timeline("m", "cohort", time="terms_observed", event="how_ended", where=where)
        same = cohort[
            cohort.institution.str.endswith(name) & cohort.cohort_year.between(first, last)
        ]
        truth = (same.degree // 10 <= same.cohort_year + 5).mean()
        (share,) = found.curves.query("node_id == 1 and event == 'graduated' and time == 12").share
        assert (found.n, share) == (len(same), pytest.approx(truth, abs=0.025))


def test_what_the_spec_knows_reaches_the_model_and_its_page(midfield):
    db, asked = sqltree.connect(midfield), ("cohort", "graduated")
    model = db.train("m", *asked, where=f"{AT_B} AND cohort_year IN (1995, 1996)")
    left_out = model.columns.query("role == 'left out'").column
    assert {"mcid", "cohort_year", "sex", "race"} <= set(left_out)
    assert set(db.test("m", "cohort", where="cohort_year = 1997").audit.column) == {"sex", "race"}
    page = db.report("m", "m.html").read_text(encoding="utf-8")
    for said in (
        "1,627 first-time students who began in a fall term, from the cohorts of 1995 and 1996",
        "graduated within six years",
        "GPA in term 1",
    ):
        assert said in page
    assert db.score("m", "cohort", where="cohort_year = 1997").scores.mcid.nunique() == 2373
    included = db.train("m", *asked, where=f"{AT_B} AND cohort_year = 1995", include="sex").columns
    assert list(included.set_index("column").role[["sex", "race"]]) == ["categorical", "left out"]


def test_training_on_a_collapsed_cohort_stops_unless_it_is_asked_for(midfield):
    run(midfield, "CREATE VIEW recent AS SELECT * FROM cohort WHERE cohort_year > 1998")
    for table in ("cohort", "recent"):
        options = "--db", midfield, "--table", table, "--target", "graduated", "--max-depth", 1
        for command in (["train", "m"], ["validate", "--folds", 2]):
            stopped = cli(*command, *options, "--where", "cohort_year = 2000")
            assert (stopped.exit_code, "Institution J 2000" in stopped.stderr) == (2, True)
        others = "cohort_year = 2000 AND institution <> 'Institution J'"
        assert cli("train", "m", *options, "--where", others).exit_code == 0
    db = sqltree.connect(midfield)
    db.train("m", "cohort", "graduated", where="cohort_year = 2000", include_collapsed=True)
    assert "may be incomplete (Institution J 2000)" in db.report("m", "m.html").read_text(
        encoding="utf-8"
    )


@pytest.fixture(scope="module")
def records(shared_data):
    return [
        pd.read_csv(shared_data / "midfield" / f"{name}.csv.gz", low_memory=False)
        for name in ("student", "term", "degree")
    ]


@pytest.mark.parametrize("years", [1, 2, 3])
def test_retention_equals_one_worked_out_in_pandas(midfield, records, tmp_path, years):
    student, term, degree = records
    first = term.groupby("mcid").term.min()
    first = first[student.query("transfer == 'First-Time in College'").mcid]
    fall = first[(first % 10 == 1) & first.between(19950, 19999)] + 10 * years
    returned = pd.MultiIndex.from_arrays([fall.index, fall]).isin(
        list(zip(term.mcid, term.term, strict=True))
    )
    since_entry = degree[degree.term_degree >= degree.mcid.map(first)]
    graduated = since_entry.groupby("mcid").term_degree.min().reindex(fall.index) <= fall
    spec = (CHECKOUT / "examples" / "midfield.toml").read_text(encoding="utf-8")
    spec = spec.replace('"graduation"', '"retention"').replace("years = 6", f"years = {years}")
    (tmp_path / "spec.toml").write_text(spec, encoding="utf-8")
    sqltree.connect(midfield).cohort("spec.toml")
    found = run(
        midfield, "SELECT mcid, retained FROM cohort WHERE cohort_year BETWEEN 1995 AND 1999"
    )
    assert dict(found) == (graduated | returned).astype(int).to_dict()


def test_the_ipeds_cohort_equals_one_worked_out_in_pandas(midfield, records):
    student, term, degree = records
    first = term.groupby("mcid").term.min()
    began = first.index[first.isin([19944, 19945, 19946, 19951])]
    full_time = term.query("term == 19951 and hours_term_attempt >= 12").mcid
    first_time = student.query("transfer == 'First-Time in College'").mcid
    cohort = set(began) & set(full_time) & set(first_time)
    graduates = cohort & set(degree.query("19951 <= term_degree <= 20006").mcid)
    sqltree.connect(midfield).cohort(CHECKOUT / "examples" / "midfield-ipeds.toml")
    assert run(midfield, SIZES.format("ipeds_cohort"))[0] == (1995, len(cohort), len(graduates))
