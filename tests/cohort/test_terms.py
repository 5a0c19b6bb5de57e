"""Tables with a row per student and term, against a computation in pandas."""

import random
from pathlib import Path

import pandas as pd
import pytest

from sqltree import InputError
from sqltree.cohort.spec import read_spec
from tests.support.client import cli, create, run
from tests.support.samples import LOOSE

SPEC = """
terms = { pattern = "YYYYT", year_of = "fall", fall = 1, spring = 3, summer = [4, 5] }
student = { table = "s", key = "id", institution = "campus", columns = ["sat"] }
degree = { table = "d", term = "code" }
course = { table = "c", term = "code", grade = "mark", grades = { any = "1 = 1" } }
scholarship = { table = "c", term = "code", amount = "mark" }
[term]
table = "t"
term = "code"
gpa = "gpa"
credits = "earned"
attempted = "tried"
columns = ["major"]
[cohort]
table = "rows_by_term"
checkpoint = "every term"
[outcome]
"""
COLUMNS = {
    "s": {"id": "INTEGER", "campus": "VARCHAR(9)", "sat": "INTEGER"},
    "t": {
        **{"id": "INTEGER", "code": "INTEGER", "gpa": "DOUBLE"},
        **{"earned": "INTEGER", "tried": "INTEGER", "major": "VARCHAR(9)"},
    },
    "d": {"id": "INTEGER", "code": "INTEGER"},
    "c": {"id": "INTEGER", "code": "INTEGER", "mark": "INTEGER"},
}
CODES = [10 * year + season for year in range(2000, 2006) for season in (1, 3, 4, 5)]
REGULAR = [10 * year + season for year in range(2000, 2009) for season in (1, 3)]
NOT_FEATURES = ["is_latest", "reached_checkpoint", "persisted"]


def records(seed, students=100):
    """Random careers. The south's records lack spring 2003, and end a year before the north's."""
    chance, tables = random.Random(seed), {name: [] for name in COLUMNS}
    for student in range(students):
        campus = chance.choice(["north", "south"])
        tables["s"].append((student, campus, chance.choice([None, 400, 600])))
        start = chance.randrange(len(CODES))
        for code in CODES[start : start + chance.randrange(1, 18)]:
            is_lost = campus == "south" and (code == 20023 or code > 20045)
            if is_lost or chance.random() > (0.8 if code in REGULAR else 0.3):
                continue
            tried = chance.choice([0, 6, 12, 15])
            gpa = chance.choice([None, *[chance.randrange(401) / 100] * 8])
            row = student, code, gpa, chance.randint(0, tried), tried, chance.choice("ab")
            tables["t"] += [row] * chance.choice([1, 1, 1, 2])
            tables["c"] += [(student, code, chance.randrange(5))] * chance.randrange(2)
        if chance.random() < 0.5:
            tables["d"].append((student, chance.choice(CODES[max(0, start - 2) :])))
    return tables


def build(db, url, tables, outcome):
    for name, rows in tables.items():
        run(url, f"DROP TABLE IF EXISTS {name}")
        create(url, name, COLUMNS[name], rows)
    Path("spec.toml").write_text(SPEC + outcome, encoding="utf-8")
    names = db.cohort("spec.toml").columns
    rows = run(url, f"SELECT {', '.join(names)} FROM rows_by_term ORDER BY id, term")
    return pd.DataFrame(map(tuple, rows), columns=names)


def mean_gpa(terms):
    graded = terms.dropna(subset="gpa")
    weight = graded.tried.sum()
    mean = (graded.gpa * graded.tried).sum() / weight if weight else graded.gpa.mean()
    return round(mean + 1e-9, 3)


def in_pandas(tables, ahead, years):
    """Each row worked out on its own, from the student's records up to its term."""
    students, terms, degrees, courses = (
        pd.DataFrame(tables[name], columns=list(COLUMNS[name])) for name in "stdc"
    )
    terms = terms.drop_duplicates().merge(students).sort_values(["id", "code"])
    rows = []
    for student, own in terms.groupby("id"):
        entry, previous = own.code.min(), None
        on_record = set(terms.code[terms.campus == own.campus.iloc[0]])
        calendar = sorted(on_record.intersection(REGULAR))
        # A summer's two sessions are one term.
        since = entry - 1 if entry % 10 == 5 else entry
        degree = degrees.code[(degrees.id == student) & (degrees.code >= since)].min()
        regular = own[own.code.isin(REGULAR) & ~(own.code > degree)]
        for number, now in enumerate(regular.itertuples(), 1):
            so_far = own[own.code <= now.code]
            marks = courses.mark[(courses.id == student) & (courses.code <= now.code)]
            seasons = courses.code[marks.index].map(lambda code: code - (code % 10 == 5))
            marks_now = marks[courses.code == now.code]
            away = [c for c in calendar if regular.code.min() < c < now.code]
            away = [c for c in away if c not in set(own.code)]
            target = REGULAR[REGULAR.index(now.code) + ahead]
            last_summer = 10 * (entry // 10 + years - 1) + 5
            row = {
                "id": student,
                "term": now.code,
                "cohort_year": entry // 10,
                "campus": now.campus,
                "sat": now.sat,
                "term_number": number,
                "season": "fall" if now.code % 10 == 1 else "spring",
                "terms_away": len(away),
                "terms_just_away": sum(c > previous["term"] for c in away) if previous else 0,
                "gpa_term": now.gpa,
                "gpa": mean_gpa(so_far),
                "credits_term": now.earned,
                "credits": so_far.earned.sum(),
                "attempted_term": now.tried,
                "attempted": so_far.tried.sum(),
                "grade_points_term": now.gpa * now.tried,
                "grade_points": (so_far.gpa * so_far.tried).sum(min_count=1),
                "credits_lost_term": now.tried - now.earned,
                "credits_lost": so_far.tried.sum() - so_far.earned.sum(),
                "major": now.major,
                "grade_any": marks.max(),
                "first_grade_any": marks[seasons == seasons.min()].min(),
                "dfw_term": (marks_now < 2).sum() if len(marks_now) else None,
                "dfw": (marks < 2).sum() if len(marks) else None,
                "scholarships": len(marks),
                "scholarship_amount": marks.sum(),
                "is_latest": now.code == calendar[-1],
                "reached_checkpoint": 1,
                "persisted": None,
                "graduated": None,
            }
            for name in ("gpa_term", "gpa", "credits_term", "attempted_term"):
                row[f"{name}_change"] = row[name] - previous[name] if previous else None
            if target in on_record:
                row["persisted"] = target in set(own.code) or degree <= target
            if now.code <= last_summer <= max(on_record) + 1:
                row["graduated"] = degree <= last_summer
            rows.append(previous := row)
    return pd.DataFrame(rows)


def assert_same(made, expected):
    numbers = {name: float for name in made if name not in ("campus", "season", "major")}
    made, expected = (rows.reset_index(drop=True).astype(numbers) for rows in (made, expected))
    pd.testing.assert_frame_equal(made, expected, check_like=True, check_dtype=False, rtol=1e-9)


@pytest.mark.parametrize(
    ("outcome", "ahead", "other"),
    [
        ('kind = "persistence"', 1, "graduated"),
        ('kind = "persistence"\nterms = 2', 2, "graduated"),
        ("years = 3", 1, "persisted"),
    ],
)
def test_the_table_equals_a_computation_in_pandas(db, url, outcome, ahead, other):
    tables = records(seed=ahead)
    expected = in_pandas(tables, ahead, years=3).drop(columns=other)
    assert_same(build(db, url, tables, outcome), expected)
    printed = cli("cohort", "spec.toml", "--sql", "--db", url).stdout
    assert len(run(url, printed)) == len(expected) > 150


def test_cutting_the_records_after_a_term_changes_none_of_its_features(db, url, engine_name):
    tables = records(seed=7, students=40)
    whole = build(db, url, tables, 'kind = "persistence"').drop(columns=NOT_FEATURES)
    cuts = [code for code in CODES if code in REGULAR]
    for cut in cuts if engine_name == "sqlite" else random.Random(engine_name).sample(cuts, 2):
        known = {name: [row for row in tables[name] if row[1] <= cut] for name in "tdc"}
        made = build(db, url, tables | known, 'kind = "persistence"')
        assert made.persisted[made.term == cut].isna().all()
        assert made.is_latest[made.term == cut].all()
        assert_same(made.drop(columns=NOT_FEATURES), whole[whole.term <= cut])


def test_a_term_with_only_a_few_stray_rows_is_no_outcome(db, url):
    enrolled = {20001: 200, 20003: 150, 20011: 4, 20013: 120, 20021: 100}
    terms = [(i, code, 3.0, 12, 12, "a") for code, n in enrolled.items() for i in range(n)]
    tables = {"s": [(i, "north", 500) for i in range(200)], "t": terms}
    tables |= {"d": [(0, 20021)], "c": [(0, 20001, 4)]}
    made = build(db, url, tables, 'kind = "persistence"\ndata_end = 20013')
    rates = made.astype({"persisted": float}).groupby("term").persisted.mean().dropna()
    assert rates.to_dict() == {20001: 0.75, 20011: 1}
    assert set(made.term[made.is_latest == 1]) == {20013}
    assert set(made.term[made.reached_checkpoint == 0]) == {20021}
    printed = cli("cohort", "spec.toml", "--db", url)
    assert "missing from the records: north 20003." in printed.stderr
    assert "574 rows of 200 students" in printed.stdout
    assert "is_latest is 1: north 20013 (120 students)" in printed.stdout


def test_the_key_needs_no_naming_and_is_no_feature(db, url):
    made = build(db, url, records(seed=3), 'kind = "persistence"')
    run(url, "CREATE VIEW copied AS SELECT * FROM rows_by_term")
    for table in ("copied", "rows_by_term"):
        db.train("m", table, "persisted", **LOOSE)
        listed = run(
            url, "SELECT name FROM sqltree_columns WHERE role IN ('ordered', 'categorical')"
        )
        features = {name for (name,) in listed}
        assert "gpa_term" in features
        assert not features & {"id", "term", "cohort_year", *NOT_FEATURES}
        with pytest.raises(InputError, match="'is_latest' says which term"):
            db.train("m", table, "persisted", include="is_latest")
    db.score("m", "rows_by_term", where="is_latest = 1", into="scores")
    latest = made[made.is_latest == 1]
    scored = run(url, "SELECT id, term FROM scores ORDER BY id")
    assert list(map(tuple, scored)) == list(zip(latest.id, latest.term, strict=True))


@pytest.mark.parametrize(
    ("checkpoint", "outcome", "message"),
    [
        ("1", 'kind = "persistence"', "Persistence needs checkpoint"),
        ('"every term"', 'kind = "persistence"\nyears = 1', "not 'outcome.years'"),
        ('"every term"', 'kind = "persistence"\nterms = 0', "from 1 to 20"),
        ('"every term"', "terms = 2", "'outcome.terms' is for"),
        ('"every term"', "left_after = 3", "one row per student"),
        ('"each term"', "", "every term"),
    ],
)
def test_a_key_that_would_have_no_effect_is_refused(tmp_path, checkpoint, outcome, message):
    spec = tmp_path / "spec.toml"
    spec.write_text(SPEC.replace('"every term"', checkpoint) + outcome, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        read_spec(spec)
