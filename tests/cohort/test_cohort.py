"""Cohort tables, on a registrar that is small enough to work out by hand."""

import re
from datetime import date
from pathlib import Path

import pytest

from sqltree import InputError
from tests.support.client import cli, cli_json, connected, create, insert, run, script
from tests.support.samples import LOOSE
from tests.support.servers import CHECKOUT

SPEC = (CHECKOUT / "sql" / "registrar.toml").read_text(encoding="utf-8")

ROWS = {
    "student": [
        *((i, "Freshman", "Arts", 3.5, 1000, 500) for i in (1, 2, 3, 4, 5, 6, 7, 9, 10)),
        (8, "Transfer", "Arts", 3.0, 900, 450),
    ],
    "semester": [
        (1, 19951, 3.0, 12, 12),
        (1, 19952, 4.0, 18, 18),
        (1, 19961, 1.0, 15, 3),
        (2, 19951, 2.0, 15, 12),
        (3, 19951, 2.5, 12, 12),
        (3, 19961, 2.5, 12, 12),
        (4, 19952, 3.0, 15, 15),  # entered in spring
        (5, 19951, 3.0, 9, 9),  # part-time
        (6, 19971, 3.9, 15, 15),  # too recent, though graduated
        (7, 20011, 3.1, 15, 15),  # the last term on record
        (8, 19951, 3.0, 15, 15),
        (10, 19943, 4.0, 3, 3),  # began the summer before
        (10, 19951, 2.0, 12, 12),
    ],
    "degree": [
        (1, 19982, "BA"),
        (1, 20011, "BS"),
        (2, 20011, "BA"),  # the seventh fall
        (3, 20003, "BA"),  # the sixth summer
        (6, 20002, "BA"),
    ],
    "course": [
        (1, 19951, "MATH", 1503, "B"),
        (1, 19952, "MATH", 1823, "A"),
        (1, 19951, "ENGL", 1113, "b+"),
        (2, 19951, "ENGL", 1113, "W"),
        (3, 19961, "MATH", 1503, "A"),
        (3, 19961, "ENGL", 1113, "A"),
    ],
    "scholarship": [(1, 19951, "Merit", 500), (1, 19951, "Band", 250.5), (2, 19961, "Merit", 900)],
    "survey": [
        (1, 1, 2, 3, 4, 5, None),
        (1, 1, 5, 3, 4, 5, None),
        (77, *[1] * 6),
        (None, *[1] * 6),
    ],
}


@pytest.fixture
def registrar(url):
    run(url, *script((CHECKOUT / "sql" / "registrar.sql").read_text(encoding="utf-8")))
    for table, rows in ROWS.items():
        insert(url, table, rows)


def spec(*changes, extra=""):
    text = SPEC + extra
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    Path("spec.toml").write_text(text, encoding="utf-8")
    return "spec.toml"


def column(url, name, table="cohort"):
    found = run(url, f"SELECT student_id, {name} FROM {table}")
    assert len(found) == len(dict(found))
    return {key: None if value is None else float(value) for key, value in found}


@pytest.mark.usefixtures("registrar")
def test_outcomes_features_and_the_account_of_who_was_left_out(db, url):
    result = db.cohort(spec())
    expected = {
        "cohort_year": [1995, 1995, 1995, 1997, 2001],
        "graduated": [1, 0, 1, None, None],
        "gpa_term_1": [3.0, 2.0, 2.5, 3.9, 3.1],
        "credits_term_1": [12, 12, 12, 15, 15],
        "first_math_level": [1503, None, None, None, None],
        "grade_english": [3.3, None, None, None, None],
        "scholarships": [2, 0, 0, 0, 0],
        "scholarship_amount": [750.5, 0, 0, 0, 0],
        "survey_completed": [1, 0, 0, 0, 0],
        "has_first_year_funds": [1, None, None, None, None],
        "needs_to_work": [None] * 5,
    }
    for name, values in expected.items():
        assert column(url, name) == dict(zip((1, 2, 3, 6, 7), values, strict=True)), name
    assert list(result.removed.values()) == [1, 1, 2, 1]
    survey = result.tables.set_index("table").loc["survey"]
    assert (survey.duplicates, survey.unmatched, survey.without_key) == (1, 1, 1)
    assert result.cohorts.rate[0] == pytest.approx(2 / 3)
    printed = cli("cohort", "spec.toml", "--sql", "--db", url).stdout
    assert sorted(row[0] for row in run(url, printed)) == [1, 2, 3, 6, 7]


@pytest.mark.usefixtures("registrar")
def test_a_later_checkpoint_and_students_who_have_not_reached_it(db, url):
    db.cohort(spec())
    db.train("m", "cohort", "graduated", features="gpa_term_1", **LOOSE)
    db.cohort(spec(("checkpoint = 1", "checkpoint = 2")))
    assert column(url, "gpa") == {1: 3.6, 2: 2.0, 3: 2.5, 6: 3.9, 7: 3.1}
    assert column(url, "gpa_term_2") == {1: 4.0, 2: None, 3: None, 6: None, 7: None}
    assert column(url, "reached_checkpoint") == {1: 1, 2: 1, 3: 1, 6: 1, 7: 0}
    assert column(url, "enrolled_at_checkpoint") == {1: 1, 2: 0, 3: 0, 6: 0, 7: None}
    assert column(url, "terms_followed") == {1: 13, 2: 13, 3: 13, 6: 9, 7: 1}
    score = "score", "m", "--table", "cohort", "--key", "student_id", "--db", url
    for place in ("--into", "--view"):
        scored = cli_json(*score, place, "s", "--replace")
        assert (scored["n"], scored["not_at_checkpoint"], scored["not_enrolled"]) == (1, 1, 3)
        assert set(column(url, "node_id", "s")) == {1}


@pytest.mark.usefixtures("registrar")
def test_at_entry_nothing_from_college_is_known(db, url):
    made = db.cohort(spec(("checkpoint = 1", 'checkpoint = "entry"'))).to_dict()["columns"]
    assert not [name for name in made if re.match("gpa|credits|grade|first_math", name)]
    assert column(url, "scholarships")[1] == 2


@pytest.mark.usefixtures("registrar")
def test_retention_summer_starters_exclusions_and_a_given_end(db, url):
    db.cohort(spec(extra='summer_starters = true\n[outcome]\nkind = "retention"'))
    assert column(url, "retained") == {1: 1, 2: 0, 3: 1, 6: 0, 7: None, 10: 0}
    assert column(url, "gpa_term_1")[10] == 2.0
    db.cohort(spec(extra="exclude = [{ first_year = 2000 }]\n[outcome]\ndata_end = 20023"))
    assert column(url, "graduated") == {1: 1, 2: 0, 3: 1, 6: 1}
    db.cohort(spec(extra="[outcome]\nyears = 4"))
    assert column(url, "graduated") == {1: 1, 2: 0, 3: 0, 6: 1, 7: None}


DUAL = """
student = {{ table = "s", key = "student_id"{student} }}
term = {{ table = "t", term = "code"{term} }}
degree = {{ table = "d", term = "code", level = "award", levels = ["ba", "BS"] }}
terms = {{ pattern = "YYYYT", year_of = "fall", fall = 1, spring = 2, summer = 3 }}
outcome = {{ data_end = 20103 }}
"""


@pytest.mark.parametrize(
    ("student", "term"),
    [
        (', first_term = "admitted"', ""),
        (', high_school_end = "left_school"', ""),
        ("", ', level = "status", levels = ["UG"]'),
    ],
)
def test_terms_in_high_school_and_lesser_degrees_do_not_count(db, url, student, term):
    columns = {"student_id": "INTEGER", "admitted": "INTEGER", "left_school": "DATE"}
    create(url, "s", columns, [(i, 19951, date(1995, 5, 30)) for i in (1, 2, 3)])
    terms = [(1, 19942, "HS"), (2, 19941, "HS"), *((i, 19951, "UG") for i in (1, 2, 3))]
    create(url, "t", {"student_id": "INTEGER", "code": "INTEGER", "status": "CHAR(2)"}, terms)
    degrees = [(1, 19992, "BA"), (2, 19962, "AA"), (3, 19942, "AA"), (9, 19992, "BS")]
    create(url, "d", {"student_id": "INTEGER", "code": "INTEGER", "award": "CHAR(2)"}, degrees)
    Path("spec.toml").write_text(DUAL.format(student=student, term=term), encoding="utf-8")
    db.cohort("spec.toml")
    assert column(url, "cohort_year") == {1: 1995, 2: 1995, 3: 1995}
    assert column(url, "graduated") == {1: 1, 2: 0, 3: 0}


@pytest.mark.usefixtures("registrar")
def test_audits_and_labels_follow_each_build(db, url):
    audited = '"sat_math"]', '"sat_math"]\naudit = ["admitted_as"]'
    for label in ("Première GPA", "It's \\\\ 経済"):
        db.cohort(spec(audited, extra=f'[labels]\ngpa_term_1 = "{label}"'))
        model = db.train("m", "cohort", "graduated", **LOOSE)
        assert model.model.column_named["gpa_term_1"].label == label.replace("\\\\", "\\")
    assert set(db.test("m", "cohort").audit.column) == {"admitted_as"}


SCHEMES = [
    ('"YYYYTT"\nyear_of = "calendar"\nfall = 9\nspring = 1', ("199509", "199601", "200109")),
    ('"YYYYTT"\nyear_of = "spring"\nfall = 10\nspring = 20', ("199610", "199620", "200210")),
    (
        '"TTYY"\nyear_of = "calendar"\nyear_base = 1950\nfall = "FA"\nspring = "SP"',
        ("FA95", "sp96", "FA01"),
    ),
    (
        '"YYYT"\nyear_of = "calendar"\nyear_base = 1800\nfall = 8\nspring = 2',
        ("1958", "1962", "2018"),
    ),
]
MINIMAL = """
student = { table = "s", key = "student_id" }
term = { table = "t", key = "who", term = "code", gpa = "gpa" }
degree = { table = "d", date = "day" }
cohort = { checkpoint = 2 }
[terms]
pattern = """


@pytest.mark.parametrize(("scheme", "codes"), SCHEMES, ids=range(len(SCHEMES)))
def test_term_schemes_duplicate_rows_and_degree_dates(db, url, scheme, codes):
    fall, spring, seventh_fall = codes
    create(url, "s", {"student_id": "INTEGER"}, [(1,), (1,), (2,)])
    terms = [(1, fall, 2), (1, fall, 2), (1, spring, 3), (2, fall, 4), (2, seventh_fall, 1)]
    create(url, "t", {"who": "INTEGER", "code": "VARCHAR(8)", "gpa": "DOUBLE"}, terms)
    degrees = [(1, date(2001, 8, 10)), (2, date(2001, 12, 15))]
    create(url, "d", {"student_id": "INTEGER", "day": "DATE"}, degrees)
    Path("spec.toml").write_text(MINIMAL + scheme, encoding="utf-8")
    assert list(db.cohort("spec.toml").tables.duplicates) == [1, 1, 0]
    assert column(url, "cohort_year") == {1: 1995, 2: 1995}
    assert column(url, "gpa") == {1: 2.5, 2: 4}
    assert column(url, "graduated") == {1: 1, 2: 0}


BAD_SPECS = [
    (("[survey]", "[surveys]"), "Did you mean 'survey'?"),
    (('gpa = "gpa"', 'gpa = "gpaa"'), "Did you mean 'gpa'?"),
    (('table = "degree"', 'table = "degrees"'), "Did you mean 'degree'?"),
    (("summer = 3", ""), "19943"),
    (("checkpoint = 1", "checkpoint = 13"), "give it away"),
    (("min_credits = 12", 'min_credits = "12"'), "must be a number"),
    (("min_credits = 12", "min_credits = 99"), "No student is left"),
    (("admitted_as =", "admitted ="), "cannot run"),
    (('table = "cohort"', 'table = "student"'), "Choose another name"),
    (('table = "cohort"', 'table = "mine"'), "--replace"),
    (("[degree]", '[degree]\nlevel = "award"'), "both 'level' and 'levels'"),
    (("[degree]", '[degree]\nlevel = "award"\nlevels = ["PhD"]'), "No row of degree has 'PhD'"),
    (("[survey]", '[labels]\ncolege = "College"\n[survey]'), "Did you mean 'college'?"),
    (("[terms]", "[terms"), "not valid TOML"),
]


@pytest.mark.usefixtures("registrar")
def test_a_bad_spec_gets_a_message_and_leaves_the_old_table(db, url):
    db.cohort(spec())
    run(url, "CREATE TABLE mine (a INTEGER)")
    for change, message in BAD_SPECS:
        with pytest.raises(InputError, match=re.escape(message)):
            db.cohort(spec(change))
    assert len(column(url, "graduated")) == 5


@pytest.mark.engines("duckdb")
def test_the_demos_extract_fits_the_shipped_schema(db, url, registrar):
    db.demo()
    with connected(url) as connection:
        for table in ROWS:
            ours, demos = (
                list(connection.exec_driver_sql(f"SELECT * FROM {name}").keys())
                for name in (table, f"synthetic_{table}")
            )
            assert ours == demos
    Path("sqltree-demo/cohort.toml").write_text("# my notes", encoding="utf-8")
    with pytest.raises(InputError, match="not as the demo wrote it"):
        db.demo()
