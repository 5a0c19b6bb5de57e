"""`impact`, and `change` on the same estimator. All tables but the job training are synthetic."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

import sqltree
from sqltree.errors import InputError
from tests.support.browser import opened
from tests.support.client import cli, cli_json
from tests.support.samples import create_frame

TOOK = {"treated": "took = 1", "features": "gpa,sat,campus"}


def students(n=4000, seed=1, effect=0.1):
    """Weaker students take part more often, which raises their chance by `effect`."""
    chance = np.random.default_rng(seed)
    gpa, sat = chance.uniform(1, 4, n).round(2), chance.integers(40, 80, n) * 10.0
    campus = chance.choice(["North", "South", "=East"], n)
    took = chance.random(n) < expit(2 - 1.2 * gpa + 0.6 * (campus == "South"))
    y = chance.random(n) < 0.2 * gpa - 0.1 + 0.05 * (campus == "North") + effect * took
    sat[chance.random(n) < 0.1] = np.nan
    columns = {"id": range(n), "gpa": gpa, "sat": sat, "campus": campus, "took": took.astype(int)}
    score = (10 * gpa + 3 * took + chance.normal(0, 3, n)).round(2)
    return pd.DataFrame(columns | {"y": y.astype(int), "score": score})


def loaded(frame):
    Path("t.sqlite").unlink(missing_ok=True)
    with closing(sqlite3.connect("t.sqlite")) as connection:
        frame.to_sql("t", connection, index=False)
    return sqltree.connect("t.sqlite")


def impact(frame, target="y", **options):
    with loaded(frame) as db:
        return db.impact("t", target, **TOOK | options)


def test_the_effect_is_that_of_comparing_within_each_kind_of_student():
    """Participants gain 10 points at x = 0, where 100 are, and 20 at x = 1, where 300 are."""
    cells = (0, 1, 80, 100), (0, 0, 630, 900), (1, 1, 120, 300), (1, 0, 40, 200), (2, 1, 0, 40)
    rows = [(x, took, int(i < hits)) for x, took, hits, n in cells for i in range(n)]
    found = impact(pd.DataFrame(rows, columns=["x", "took", "y"]), features="x").to_dict()
    assert (found["treated"], found["unmatched"]) == (440, 40)
    assert found["effect"] == pytest.approx((100 * 0.1 + 300 * 0.2) / 400)
    assert found["raw_difference"] == pytest.approx(200 / 440 - 670 / 1100)
    by_side = 0.8 * 0.2 / 100 + 0.7 * 0.3 / 900, 0.4 * 0.6 / 300 + 0.2 * 0.8 / 200
    error = np.sqrt(np.dot(by_side, [0.25**2, 0.75**2]))
    assert found["ci_high"] - found["ci_low"] == pytest.approx(2 * 1.96 * error, rel=0.03)
    assert found["sensitivity"]["to_explain"] == pytest.approx(0.175 / (3 / 4 - 1 / 4))
    (balance,) = found["balance"]
    assert (balance["mean_treated"], balance["after"]) == pytest.approx((380 / 440, 0))


def test_every_engine_gives_the_same_answer(db, url):
    frame = students(1500).assign(student=lambda t: t.id // 2, w=lambda t: 1 + t.id % 3)
    create_frame(url, frame.drop(columns="id").sample(frac=1, random_state=0))
    for target, truth, options in (
        ("y", 0.1, {"per": "campus"}),
        ("score", 3, {"student": "student", "row_weight": "w"}),
    ):
        ours, theirs = db.impact("t", target, **TOOK | options), impact(frame, target, **options)
        assert ours.ci_low < truth < ours.ci_high
        assert ours.raw_difference < 0
        assert (ours.effect, ours.ci_low) == pytest.approx((theirs.effect, theirs.ci_low), rel=1e-6)
    with loaded(frame) as other:
        mixes = []
        for each in (db, other):
            each.train("m", "t", "y", features="gpa,sat,campus")
            mixes.append(each.change("m", "t", before="took = 0", after="took = 1").mix)
    assert mixes[0] == pytest.approx(mixes[1], rel=1e-6)


def test_the_job_training_comes_near_the_experiment(shared_data):
    frame = pd.read_csv(shared_data / "job-training.csv.gz")
    found = impact(
        frame,
        "re78",
        treated="sample = 'treated'",
        where="sample <> 'experimental control'",
        features="age,educ,black,hisp,marr,nodegree,re74,re75",
    )
    assert round(found.raw_difference) == -8498
    assert abs(found.effect - 1794) < 700


@pytest.mark.slow
def test_weights_that_go_with_the_outcome_make_no_effect():
    """Taking part is random, so the raw difference is right. A plain regression is 5 points off."""
    found = []
    for chance in np.random.default_rng(2).spawn(40):
        columns = {f"x{i}": chance.normal(size=1500).round(1) for i in range(12)}
        frame = pd.DataFrame(columns).assign(
            took=chance.binomial(1, 0.3, 1500), y=chance.binomial(1, 0.5, 1500)
        )
        frame["w"] = np.where((frame.y == 1) & (frame.took == 0), 6, 1)
        sampled = frame[chance.random(1500) < 1 / frame.w]
        effect = impact(sampled, features=list(columns), row_weight="w")
        found.append(effect.effect - effect.raw_difference)
    assert abs(np.mean(found)) < 0.02


def test_a_choice_by_two_columns_together_is_no_effect():
    """Neither column alone tells who takes part, so a card that adds them up sees nothing."""
    frame, found = students(8000), []
    is_both = (frame.gpa > 2.5) == (frame.campus == "North")
    # New streams, since the table's own seed would make taking part a function of the GPA.
    for chance in np.random.default_rng(1).spawn(5):
        frame["took"] = chance.binomial(1, np.where(is_both, 0.6, 0.15))
        frame["y"] = chance.binomial(1, np.where(is_both, 0.7, 0.4))
        found.append(impact(frame))
    assert min(each.raw_difference for each in found) > 0.1
    assert abs(np.mean([each.effect for each in found])) < 0.015


@pytest.mark.parametrize("rule", ["gpa < 2", "gpa < 1.13", "campus == 'South'", "id < 5"])
def test_a_rule_that_decides_leaves_no_answer(rule):
    frame = students()
    found = impact(frame.assign(took=frame.eval(rule).astype(int)), output="p.html")
    assert (found.effect, found.ci_low, found.to_dict()["effect"]) == (None, None, None)
    for text in (str(found), Path("p.html").read_text(encoding="utf-8")):
        assert "The records cannot answer" in text
        assert not re.search("like for like", text, re.IGNORECASE)


def test_copies_of_a_row_are_no_more_students():
    frame = students(1500)
    copies = frame.loc[frame.index.repeat(4)]
    once, repeated = impact(frame), impact(copies.rename(columns={"id": "student_id"}))
    assert repeated.ci_high - repeated.effect == pytest.approx(once.ci_high - once.effect, rel=0.1)
    counted = impact(frame.assign(n=4), row_count="n")
    assert counted.treated == 4 * once.treated
    assert counted.ci_high - counted.effect < 0.7 * (once.ci_high - once.effect)


def test_groups_have_their_own_effects():
    frame = students()
    assert impact(frame, "score", per="campus").to_dict()["groups_differ"] is False
    frame["score"] += 2 * frame.took * (frame.campus == "North")
    found = impact(frame, "score", per="campus", features="gpa").to_dict()
    effects = {group["group"]: group["effect"] for group in found["groups"]}
    assert effects == pytest.approx({"North": 5, "South": 3, "=East": 3}, abs=0.5)
    assert found["groups_differ"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"features": "gpa,took"}, "--treated names 'took'"),
        ({"treated": '"GPA" < 2'}, "--treated names 'gpa'"),
        ({"per": "took"}, "--treated names 'took'"),
        ({"treated": "y = 1"}, "names the target"),
        ({"features": "gpa,degree"}, "'degree' nearly gives the outcome away"),
        ({"treated": "took = 7"}, "No row that has an outcome meets --treated"),
        ({"treated": "took = "}, "cannot run --treated"),
        ({"target": "campus", "features": "gpa"}, "3 classes.*--positive"),
        ({"programme": "tutoring"}, "is for the page"),
    ],
)
def test_wrong_input_is_refused(options, message):
    frame = students(300)
    with pytest.raises(InputError, match=message):
        impact(frame.assign(degree=np.where(frame.y, "BSc", None)), **options)


def test_blanks_in_the_outcome_and_in_taking_part_are_accounted_for():
    frame = students(1000).astype({"y": float, "took": float})
    frame.loc[(frame.took == 1) & (frame.id < 300), "y"] = np.nan
    frame.loc[(frame.took == 0) & (frame.id < 50), "took"] = np.nan
    left_out, blank = impact(frame).notices
    assert (left_out.rows, left_out.is_warning) == (frame.y.isna().sum(), True)
    assert blank.rows == frame.took.isna().sum()


def test_the_command_line_and_a_job_give_the_same():
    expected = impact(students(600)).effect
    words = "impact", "--db", "t.sqlite", "--table", "t", "--target", "y", "--treated", "took = 1"
    assert cli(*words).exit_code == 2
    assert cli_json(*words, "--features", TOOK["features"])["effect"] == expected
    job = 'db = "t.sqlite"\nmodel = "m"\n[impact]\ntable = "t"\ntarget = "y"\ntreated = "took = 1"'
    Path("j.toml").write_text(f'{job}\nfeatures = "gpa"\noutput = "i.html"', encoding="utf-8")
    assert [step["step"] for step in cli_json("run", "j.toml")["steps"]] == ["impact"]
    assert Path("i.html").exists()


def test_the_page_and_the_workbook_give_the_answer_and_name_no_small_group(browser):
    frame = students()
    frame.loc[:7, "campus"] = "Annex"
    found = impact(frame, per="campus", programme="<b>tutoring", output="p.html")
    with opened(browser, Path("p.html").absolute(), 375) as page:
        points = round(100 * found.effect)
        assert f"was {points:g} percentage points higher" in page.inner_text(".answer")
        assert "<b>tutoring" in page.inner_text("h1")
        assert "motivation" in page.inner_text(".cautions")
        assert "Annex" not in page.content()
    impact(frame, per="campus", output="p.xlsx")
    sheets = pd.read_excel("p.xlsx", sheet_name=None)
    raw = frame.y[frame.took == 1].mean() - frame.y[frame.took == 0].mean()
    assert list(sheets["Effect"].Difference) == pytest.approx([100 * raw, points], abs=0.5)
    assert set(sheets["Groups"].Group) == {"North", "South", "=East"}


def test_an_effect_within_chance_is_not_called_none():
    found = impact(students(500, effect=0.05), output="p.html")
    assert found.ci_low < 0 < 0.05 < found.ci_high
    page = " ".join(Path("p.html").read_text(encoding="utf-8").split())
    assert re.search("no clear effect of the programme: .* which chance could explain", page)
    assert re.search(r"would have to (raise|lower) the rate by \d+ percentage points", page)


def two_years(n=12_000):
    """The later year's intake is stronger, and like students fare just the same."""
    frame = students(n, effect=0)
    return frame.assign(year=2002 - frame.took, id=frame.id // 2).drop(columns=["took", "score"])


def changed(frame, **options):
    with loaded(frame.rename(columns={"gpa": "gpa_term_1"})) as db:
        db.train("m", "t", "y", max_depth=1)
        return db.change("m", "t", before="year = 2001", after="year = 2002", **options)


def test_a_shift_of_intake_within_the_leaves_is_mix():
    found = changed(two_years(), output="c.html")
    document = found.to_dict()
    assert abs(found.rate) < document["change"] / 5
    assert document["rate_low"] < 0 < document["rate_high"]
    assert found.leaves[["mix", "rate"]].sum().tolist() == pytest.approx([found.mix, found.rate])
    assert set(document["mix_columns"]) == {"gpa_term_1", "sat", "campus"}
    assert document["after_entry"] == ["gpa_term_1"]
    assert "“gpa_term_1”, known only after entry" in Path("c.html").read_text(encoding="utf-8")


def test_a_column_that_only_one_period_has_hides_no_change():
    frame = two_years(4000)
    frame.loc[frame.year == 2001, "sat"] = np.nan
    frame.loc[(frame.year == 2002) & (frame.id % 4 == 0), "y"] = 1
    found = changed(frame)
    assert "sat" not in found.mix_columns
    assert found.to_dict()["rate_low"] > 0.05
    assert any("not compared on “sat”" in notice.text for notice in found.notices)


def test_a_rise_at_one_campus_is_named_under_an_overall_chance():
    hits = {"North": (500, 600), "South": (500, 480), "=East": (500, 480)}
    rows = [
        (campus, 2001 + later, int(i < own[later]), i % 7)
        for campus, own in hits.items()
        for later in (0, 1)
        for i in range(1000)
    ]
    frame = pd.DataFrame(rows, columns=["campus", "year", "y", "gpa"])
    (group,) = changed(frame, output="c.html").to_dict()["changed_groups"]
    assert (group["value"], group["change"]) == ("North", pytest.approx(0.1))
    page = Path("c.html").read_text(encoding="utf-8")
    assert re.search("chance would explain, but it rose by 10 percentage points.*North", page)
    assert "those whose “year” is 2002, against those whose “year” is 2001" in page
    changed(frame, output="c.xlsx")
    sheet = pd.read_excel("c.xlsx", "Changed groups", engine="openpyxl")
    assert sheet.iloc[0, 1:].tolist() == [0.5, 0.6, 10]
