"""Call lists: their order, reasons, files and tests. All data is synthetic."""

import csv
import re
from pathlib import Path, PureWindowsPath

import numpy as np
import openpyxl
import pandas as pd
import pytest

from sqltree.errors import InputError
from sqltree.score.file_names import group_path
from tests.support.client import cli, create, run
from tests.support.samples import LOOSE

ALL = pytest.mark.engines("duckdb", "sqlite", "mysql", "mariadb", "postgresql")
ONE = pytest.mark.engines("sqlite")


def students(n=1500):
    chance = np.random.default_rng(2)
    frame = pd.DataFrame(
        {
            "id": chance.permutation(n),
            "gpa": chance.integers(0, 401, n) / 100,
            "credits": chance.integers(3, 19, n),
            "campus": chance.choice(["North", "South", "West"], n),
            "aid": chance.choice(["no", "yes"], n, p=[0.8, 0.2]),
            "adviser": chance.choice(["Ann", "Bo", "Cy"], n),
            "sex": chance.choice(["F", "M"], n),
        }
    )
    odds = -3.5 + frame.gpa + 0.15 * frame.credits + (frame.aid == "yes") * 1.5
    odds -= (frame.campus == "West") * 1.5
    return frame.assign(y=(chance.random(n) < 1 / (1 + np.exp(-odds))).astype(int))


def train_card(db, url, frame):
    """The frame with each student's points, from the card's stored clauses."""
    db.load(frame, "t")
    card = db.train("m", "t", "y", features="gpa,credits,campus,aid", algorithm="scorecard")
    points = pd.Series(0, frame.id)
    for rule in card.card.itertuples():
        points[[i for (i,) in run(url, f"SELECT id FROM t WHERE {rule.where_sql}")]] += rule.points
    bands = card.to_dict()["bands"]
    ends = [-np.inf, *(band["max_points"] for band in bands[:-1]), np.inf]
    rates = np.array([band["probability"] for band in bands])
    return frame.assign(points=points.values, p=rates[pd.cut(points, ends, labels=False)])


@ALL
def test_a_cards_list_ranks_by_points_and_says_how_many_it_expects(db, url):
    frame = train_card(db, url, students())
    assert frame.points.nunique() > frame.p.nunique()
    for end, destination in (("lowest", {}), ("highest", {"into": "s"})):
        ordered = frame.sort_values(["points", "credits", "id"], ascending=[end == "lowest", 0, 1])
        ranks = ordered.set_index("id").groupby("adviser").cumcount() + 1
        options = {end: 60, "per": "adviser", "tie_break": "credits:desc", **destination}
        result = db.score("m", "t", "id", **options)
        found = run(url, "SELECT s.id, s.rank FROM s") if destination else result.scores
        found = dict(found if destination else found[["id", "rank"]].values)
        assert found == ranks[ranks <= 60].to_dict()
        assert result.expected == pytest.approx(frame.p.sum())
        expected = frame.groupby("adviser").p.sum().to_dict()
        assert dict(result.groups[["group", "expected"]].values) == pytest.approx(expected)
    for destination in ({}, {"into": "a"}, {"view": "v"}, {"output": "a.csv"}):
        result = db.score("m", "t", "id", **destination)
        assert result.to_dict()["expected"] == pytest.approx(frame.p.sum())
    assert f"expected to be 1 for {frame.p.sum():.0f}" in str(result)


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize("algorithm", ["scorecard", "chi2"])
def test_a_reason_tells_a_student_from_their_peers(db, algorithm):
    db.load(students(4000), "t")
    model = db.train("m", "t", "y", features="gpa,credits,campus,aid", algorithm=algorithm)
    assert {"campus", "aid"} <= set(model.to_dict()["importance"])

    def named(**options):
        reasons = db.score("m", "t", "id", lowest=500, **options).scores.reason
        return set(re.findall(r'\w+: "\w+"', " ".join(reasons)))

    assert 'campus: "West"' in named()
    assert 'aid: "no"' not in named()
    assert 'aid: "no"' in named(where="aid = 'yes' OR id < 500")
    assert not any("campus" in answer for answer in named(per="campus"))
    assert 'campus: "West"' not in named(where="campus = 'West'")


@ALL
def test_every_engine_spells_a_value_alike(db, url):
    rows = [(i, 50.0 if i < 200 else 1.0, int(20 < i < 220)) for i in range(400)]
    create(url, "t", {"id": "INTEGER", "x": "DOUBLE", "y": "INTEGER"}, rows)
    db.train("m", "t", "y", features="x", **LOOSE)
    values = {0.0625: "0.063", 1 / 3: "0.333", -0.5: "-0.5", -100.0: "-100", -1e-9: "0", 0.9: "0.9"}
    create(url, "s", {"id": "INTEGER", "x": "DOUBLE"}, [*enumerate([*values, -1e300])])
    *reasons, huge = db.score("m", "s", "id", lowest=9).scores.reason
    assert [reason.split()[1] for reason in reasons] == list(values.values())
    assert float(huge.split()[1]) == -1e300


AWKWARD = [
    *("Ann Lee", "O'Neil, Jo", "José", "Jose\u0301", "a/b", "a\\b", "a_b", "a:b", "../up", ".."),
    *("CON", "nul.txt", "end.", "end", "=1+1", "straße", "strasse", "(none)", "{per}", "*", "a\nb"),
    *("x" * 300, "x" * 301, "\u0131", "i", "C:\\x", "李"),
]


def test_file_names_are_safe_and_distinct():
    import unicodedata

    paths = [group_path(Path("out/{per}.csv"), value) for value in [*AWKWARD, None]]
    assert {path.parent for path in paths} == {Path("out")}
    names = [path.name for path in paths]
    assert names[:3] == ["Ann Lee.csv", "O'Neil, Jo.csv", "José.csv"]
    assert len({unicodedata.normalize("NFD", name.upper()) for name in names}) == len(names)
    for name in names:
        assert not re.search(r'[<>:"/\\|?*\x00-\x1f]', name)
        assert PureWindowsPath(name).stem.split(".")[0].upper() not in ("CON", "NUL")
        assert len(name.encode()) < 200


def csv_ids(path):
    with path.open(encoding="utf-8", newline="") as file:
        return frozenset(int(row["id"]) for row in csv.DictReader(file))


@ALL
def test_each_file_holds_one_advisers_students(db, url):
    db.load(students(300), "t")
    db.train("m", "t", "y", features="gpa")
    advisers = [*AWKWARD, None, " ann LEE ", ""]
    rows = [(i, advisers[i % len(advisers)], 1.0) for i in range(2 * len(advisers))]
    create(url, "s", {"id": "INTEGER", "adviser": "VARCHAR(400)", "gpa": "DOUBLE"}, rows)
    frame = pd.DataFrame(rows, columns=["id", "adviser", "gpa"])
    groups = frame.id.groupby(frame.adviser.fillna("").str.strip().str.lower())
    options = {"lowest": 9, "per": "adviser", "output": "out/{per}.csv"}
    result = db.score("m", "s", "id", **options)
    assert sorted(result.files) == sorted(Path("out").iterdir())
    assert set(map(csv_ids, result.files)) == {frozenset(ids) for _, ids in groups}
    db.score("m", "s", "id", where="id = 0", **options)
    assert [path.name for path in Path("out").iterdir()] == ["Ann Lee.csv"]


@ONE
def test_last_nights_files(db, url):
    db.load(students(300), "t")
    db.train("m", "t", "y", features="gpa")
    db.train("other", "t", "y", features="gpa")
    options = {"lowest": 3, "per": "adviser", "output": "out/{per}.xlsx"}
    db.score("m", "t", "id", **options)
    db.score("m", "t", "id", **options | {"output": "out/everyone.xlsx"})
    Path("out/notes.xlsx").write_text("mine")
    openpyxl.load_workbook("out/Cy.xlsx").save("out/Cy.xlsx")
    run(url, "UPDATE t SET adviser = CASE adviser WHEN 'Ann' THEN 'Ann' ELSE 'Di' END")
    db.score("other", "t", "id", where="adviser = 'Di'", **options)
    assert len(list(Path("out").iterdir())) == 6
    removed, kept = db.score("m", "t", "id", replace=True, **options).notices
    assert ("Bo.xlsx" in removed.text, "Cy.xlsx" in kept.text, kept.is_warning) == (True,) * 3
    left = {path.stem for path in Path("out").iterdir()}
    assert left == {"Ann", "Cy", "Di", "everyone", "notes"}

    openpyxl.load_workbook("out/Ann.xlsx").save("out/Ann.xlsx")
    with pytest.raises(InputError, match=r"(?s)Wrote 1 of 2 lists.*Ann.xlsx.*--replace"):
        db.score("m", "t", "id", **options | {"lowest": 5})
    rows = [openpyxl.load_workbook(f"out/{name}.xlsx").active.max_row for name in ("Ann", "Di")]
    assert rows == [4, 6]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--lowest 3 -o {per}.csv", "needs --per"),
        ("--lowest 3 --per adviser -o {per}/a.csv", "the file's own name"),
    ],
)
def test_a_name_with_per_is_checked(arguments, message):
    assert message in cli("score", "m", "--table", "t", *arguments.split()).stderr


@pytest.mark.engines("mysql", "postgresql")
@pytest.mark.parametrize("destination", [{}, {"into": "s"}])
def test_a_list_is_of_one_state_of_a_changing_table(db, url, monkeypatch, destination):
    from sqltree.score import written_list

    frame = train_card(db, url, students())
    summarise = written_list.summarise

    def then_the_weakest_leave(*arguments):
        summaries = summarise(*arguments)
        run(url, "DELETE FROM t WHERE gpa < 2")
        return summaries

    monkeypatch.setattr(written_list, "summarise", then_the_weakest_leave)
    scores = db.score("m", "t", "id", lowest=40, **destination).scores
    ids = [i for (i,) in run(url, "SELECT id FROM s ORDER BY s.rank")] if destination else scores.id
    state = frame[frame.gpa >= 2] if destination else frame
    assert list(ids) == state.sort_values(["points", "id"]).id[:40].tolist()


def flag_rates(frame, sought, weights=None):
    """By sex: flagged, missed and wrongly flagged, among the rows with an outcome."""
    known = frame[frame.y.notna()].assign(w=frame[weights] if weights else 1)
    parts = {"flagged": known, "missed": known[known.y == sought]}
    parts["wrongly_flagged"] = known[known.y != sought]
    rates = {
        name: (rows.listed * rows.w).groupby(rows.sex).sum() / rows.w.groupby(rows.sex).sum()
        for name, rows in parts.items()
    }
    return pd.DataFrame(rates | {"missed": 1 - rates["missed"]})


@ALL
def test_a_test_judges_the_list_that_score_writes(db, url):
    from sklearn.metrics import roc_auc_score

    frame = train_card(db, url, students())
    frame["y"] = frame.y.astype("Int64").where(frame.id % 5 > 0)
    frame["w"] = frame.id % 4
    db.load(frame.drop(columns=["p", "points"]), "later")
    for end, sought, weights in (("lowest", 0, None), ("highest", 1, "w")):
        ordered = frame.sort_values(["points", "credits", "id"], ascending=[end == "lowest", 0, 1])
        frame["listed"] = ordered.groupby("adviser").cumcount() < 90
        options = {end: 90, "per": "adviser", "tie_break": "credits:desc", "key": "id"}
        result = db.test("m", "later", audit="sex", row_weight=weights, **options)
        judged = frame[frame.y.notna() & (frame.w > 0 if weights else True)]
        caught = (judged.y[judged.listed] == sought).sum()
        assert (result.list.n, result.list.caught) == (270, caught)
        assert result.list.no_outcome == 270 - judged.listed.sum() > 0
        assert result.list.precision == pytest.approx(caught / judged.listed.sum())
        audit, expected = result.audit.set_index("group"), flag_rates(frame, sought, weights)
        assert audit[list(expected)].values == pytest.approx(expected.values.astype(float))
        assert audit.fpr.equals(audit.missed if end == "lowest" else audit.wrongly_flagged)
        women = judged[judged.sex == "F"]
        auc = roc_auc_score(women.y.astype(int), women.p, sample_weight=women.get(weights))
        assert audit.auc["F"] == pytest.approx(auc)
        stored = db.tests("m")[-1]
        assert (stored.list, stored.findings()) == (result.list, result.findings())
    assert re.search("flagged +missed +wrongly flagged", str(result))
    page = db.report("m", "m.html").read_text(encoding="utf-8")
    assert all(f">{name}<" in page for name in ("Flagged", "Missed", "Wrongly flagged", "AUC"))
    assert "Flagged are the 90 in each adviser" in page


@ALL
def test_ties_share_the_last_places_without_a_key_and_in_counted_rows(db, url):
    cells = [(x, "F", y, n) for x, y, n in [(1, 0, 60), (1, 1, 20), (2, 0, 20), (2, 1, 60)]]
    cells += [(1, "M", 0, 15), (1, "M", None, 5)]
    types = {"x": "INTEGER", "sex": "CHAR(1)", "y": "INTEGER", "n": "INTEGER"}
    create(url, "counted", types, cells)
    create(url, "t", types, [cell for cell in cells for _ in range(cell[-1])])
    db.train("m", "t", "y", features="x", **LOOSE)
    for table, counts in (("t", None), ("counted", "n")):
        # Half of the 100 rows with x = 1.
        listed = db.test("m", table, lowest=50, row_count=counts).list
        assert (listed.caught, listed.no_outcome, listed.tied) == pytest.approx((37.5, 2.5, 100))
        # All of the men, and for the women all with x = 1 and a quarter of the others.
        result = db.test("m", table, lowest=100, per="sex", row_count=counts, audit="sex")
        assert (result.list.n, result.list.caught) == pytest.approx((120, 80))
        assert result.audit.flagged.tolist() == pytest.approx([100 / 160, 1])
    with pytest.raises(InputError, match="repeated"):
        db.test("m", "t", lowest=50, key="x")


@ONE
@pytest.mark.parametrize("rare", [0, 1])
def test_an_audit_of_a_rare_outcome_cuts_at_the_overall_rate(db, rare):
    frame = students(4000)
    is_rare = np.random.default_rng(0).random(4000) < np.where(frame.gpa <= 1, 0.2, 0.02)
    db.load(frame := frame.assign(y=np.where(is_rare, rare, 1 - rare)), "t")
    db.train("m", "t", "y", features="gpa")
    p = db.score("m", "t", "id").scores.set_index("id").probability[frame.id].to_numpy()
    assert set(p > 0.5) == {not rare}
    frame["listed"] = p > frame.y.mean() if rare else p < frame.y.mean()
    result, expected = db.test("m", "t", audit="sex"), flag_rates(frame, rare)
    assert result.audit[list(expected)].values == pytest.approx(expected.values)
    assert result.to_dict()["flagging"] == {"by": "overall rate", "label": str(rare)}
    assert f"above the overall rate in training, {is_rare.mean():.1%}" in str(result)


@ONE
def test_a_list_of_numbers_is_judged_too(db):
    db.load(frame := students().assign(gain=lambda f: f.gpa * 2 + f.credits / 7), "t")
    db.train("m", "t", "gain", features="gpa")
    options = {"lowest": 50, "per": "campus", "tie_break": "credits"}
    frame["listed"] = frame.id.isin(db.score("m", "t", "id", **options).scores.id)
    result = db.test("m", "t", key="id", audit="sex", **options)
    assert result.list.actual_mean == pytest.approx(frame.gain[frame.listed].mean())
    assert list(result.audit.flagged) == pytest.approx(list(frame.groupby("sex").listed.mean()))
    assert "in each campus" in db.report("m", "m.html").read_text(encoding="utf-8")
