"""A network's page and workbook, against what pandas finds in the same synthetic rows."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from sqltree.errors import InputError
from tests.kinds.test_network import COLUMNS, TRUE, drawn, theory
from tests.render.test_workbooks import records
from tests.support.browser import opened
from tests.support.samples import create_frame

pytestmark = pytest.mark.engines("duckdb")


def trend(frame, cause, effect, alike=()):
    """The sign of the covariance of two columns, among rows that are alike in some others."""
    rows = frame.dropna(subset=[cause, effect, *alike])
    groups = rows.groupby([*alike] or np.zeros(len(rows)))
    return np.sign(((rows[cause] - groups[cause].transform("mean")) * rows[effect]).sum())


def cell_values(path, sheet):
    return [{name: cell.value for name, cell in row.items()} for row in records(path, sheet)]


def findings(model):
    return pd.concat([model.arrows, model.suggested]).set_index(["from", "to"])


@pytest.mark.parametrize("high_end", ["0", "1"])
def test_the_rates_and_signs_are_the_records(db, url, browser, high_end):
    frame = create_frame(url, drawn(1, 6000, missing=0.1))
    # Without B → y, the network's own rates by B are far from those of the records.
    arrows = {"A": ["B", "C"], "B": ["D"], "C": ["y"]}
    model = db.network("m", "t", "y", theory=theory(arrows, outcome={high_end: "+"}))
    assert abs(db.ask("m", {"B": 2}).rate - frame.query("b == 2").y.mean()) > 0.1
    levels = {
        f"{column}: {value:g}" if pd.notna(value) else f"no {column}": (len(y), y.mean())
        for column in "abcd"
        for value, y in frame.groupby(column, dropna=False).y
    }
    alike = {("A", "B"): "", ("A", "C"): "", ("B", "D"): "", ("C", "y"): "", ("B", "y"): "c"}
    signs = {(a, b): trend(frame, a.lower(), b.lower(), alike[a, b]) for a, b in alike}
    assert set(signs.values()) == {1, -1}

    assert list(model.levels.n) == [n for n, _ in levels.values()]
    assert list(model.levels.rate) == pytest.approx([rate for _, rate in levels.values()])
    book = db.report("m", "m.xlsx", min_cell=0)
    assert [list(row.values())[1:4] for row in cell_values(book, 1)] == [
        ["Not recorded" if name.startswith("no") else name, n, round(rate, 2)]
        for name, (n, rate) in levels.items()
    ]
    directions = {(r["From"], r["To"]): r["Direction"] for r in cell_values(book, 0)}
    assert directions == {ends: "rises" if sign > 0 else "falls" for ends, sign in signs.items()}

    with opened(browser, db.report("m", "m.html", min_cell=0)) as page:
        bars = [" ".join(bar.split()) for bar in page.locator(".bar").all_inner_texts()]
        listed = [arrow.split("\n") for arrow in page.locator(".arrows div").all_inner_texts()]
        drawn_signs = page.locator(".broad .sign").all_text_contents()
    for name, (n, rate) in levels.items():
        meaning = "Not recorded" if name.startswith("no") else name
        assert f"{meaning} {n:,} students {rate:.0%}" in bars
    said = {tuple(lines[0].split(" → ")): lines[1] for lines in listed}
    for (cause, effect), sign in signs.items():
        words = ("more often", "less often") if effect == "y" else ("have higher", "have lower")
        assert said[cause, effect].startswith(f"Students with higher “{cause.lower()}”")
        assert words[int(sign < 0)] in said[cause, effect]
    assert drawn_signs == ["+" if sign > 0 else "−" for sign in signs.values()]


def test_a_link_with_no_simple_direction_is_given_none(db, url):
    chance, frame = np.random.default_rng(0), drawn(2)
    y = chance.binomial(1, expit(2 * (frame.a - 1) ** 2 + frame.d - 2))
    create_frame(url, frame.assign(y=y, d=frame.d.map(dict(enumerate("xyz")))))
    model = db.network("m", "t", "y", theory=theory({"A": "y", "D": "y"}, {"A": "a", "D": "d"}))
    assert list(model.arrows.verdict) == ["strong", "strong"]
    assert all("does not simply rise or fall" in words for words in model.arrows.finding)


def test_an_arrow_that_runs_against_the_plain_rates_says_so(db, url):
    chance = np.random.default_rng(3)
    a = chance.binomial(1, 0.5, 4000)
    b = chance.binomial(1, 0.1 + 0.8 * a)
    frame = pd.DataFrame({"a": a, "b": b, "y": chance.binomial(1, expit(3 * b - a - 1))})
    assert (trend(frame, "a", "y"), trend(frame, "a", "y", "b")) == (1, -1)
    create_frame(url, frame)
    db.network("m", "t", "y", theory=theory({"A": ["B", "y"], "B": "y"}, {"A": "a", "B": "b"}))
    words = {(r["From"], r["To"]): r["In words"] for r in cell_values(db.report("m", "m.xlsx"), 0)}
    assert words["A", "y"].startswith("Students with “a: yes” less often")
    assert "the rates run the other way" in words["A", "y"]
    assert "the other way" not in words["B", "y"]


@pytest.mark.parametrize("outcome", [{}, {"best": "+", "worst": "-"}, {"best": "-", "worst": "+"}])
def test_a_sign_names_the_classes_that_it_speaks_of(db, url, outcome):
    frame = drawn(4)
    ending = (frame.a + frame.b).map({0: "worst", 1: "middling"}).fillna("best")
    create_frame(url, frame.assign(y=ending))
    model = db.network("m", "t", "y", theory=theory({"A": "y"}, {"A": "a"}, outcome=outcome))
    expected = "nearer “best” and further from “worst”" if outcome else "more often had"
    assert expected in model.arrows.finding[0]
    assert list(model.levels.rate) == pytest.approx(
        list((ending == "best").groupby(frame.a).mean())
    )


@pytest.mark.parametrize("sign", ["+", "-"])
def test_a_level_names_the_values_of_its_rows(db, url, sign):
    chance, letters = np.random.default_rng(5), list("FEDCBA")
    frame = pd.DataFrame({"age": chance.integers(10, 40, 900), "mark": chance.choice(letters, 900)})
    create_frame(url, frame.assign(y=chance.binomial(1, 0.5, 900)))
    constructs = {"age": {"age": sign}, "mark": {"mark": sign}}
    model = db.network("m", "t", "y", theory=theory({}, constructs), order={"mark": letters})
    levels = model.levels.set_index(["construct", "level"])
    bottom, top = ("low", "high") if sign == "+" else ("high", "low")
    youngest = levels.loc["age", bottom]
    assert youngest.meaning == f"age: {sorted(frame.age)[youngest.n - 1]} or less"
    for level, marks in ((bottom, "FE"), ("middle", "DC"), (top, "BA")):
        assert levels.n["mark", level] == frame.mark.isin([*marks]).sum()
        assert [each for each in letters if each in levels.meaning["mark", level]] == [*marks]


def test_what_an_untestable_arrow_asks_for_is_enough_and_no_more(db, url):
    frame = drawn(3)
    create_frame(url, frame)
    arrows = TRUE | {"A": ["B", "C", "y"]}

    def fit(*gaps):
        constructs = COLUMNS | {gap: [] for gap in gaps}
        return findings(db.network("m", "t", "y", theory=theory(arrows, constructs)))

    found = fit("B", "C", "D")
    assert found.to_collect["A", "B"] == "A measure of “B”"
    assert found.to_collect["A", "y"] == "Measures of “B” and “C”"
    assert "also links them through “B” and “C”" in found.finding["A", "y"]
    verdicts = [fit(*gaps).verdict["A", "y"] for gaps in ("BD", "CD", "D")]
    assert [verdict == "untestable" for verdict in verdicts] == [True, True, False]

    create_frame(url, frame.assign(b=frame.b.where(frame.a == 2), d=frame.c), "u")
    found = findings(db.network("m", "u", "y", theory=theory({"A": "B", "C": "y", "D": "y"})))
    assert "who have both recorded" in found.finding["A", "B"]
    assert found.to_collect["D", "y"].endswith("do not just repeat “C”")


@pytest.mark.parametrize("high_end", ["0", "1"])
def test_a_network_stored_without_observed_rates_shows_only_what_it_knows(db, url, high_end):
    frame = create_frame(url, drawn(6))
    model = db.network("m", "t", "y", theory=theory(TRUE, outcome={high_end: "+"}))
    document = json.loads(db.export("m", "json"))

    def imported():
        Path("m.json").write_text(json.dumps(document), encoding="utf-8")
        return db.import_model("m.json")

    document["tables"]["figures"][0]["value"] += 1
    with pytest.raises(InputError, match="damaged"):
        imported()
    document["tables"]["figures"] = []
    old = imported()
    assert list(old.arrows.finding) == list(model.arrows.finding)
    rates = old.levels.dropna(subset="rate")
    assert list(rates.rate) == pytest.approx(
        [*frame.groupby("b").y.mean(), *frame.groupby("c").y.mean()]
    )
    assert "Fit it again" in db.report("m", "m.html").read_text(encoding="utf-8")


def test_no_small_group_is_named_or_described(db, url):
    frame = drawn(7, 600)
    majors = frame.a.map({0: "art", 1: "law", 2: "music"}).mask(frame.index < 4, "Sanskrit")
    create_frame(url, frame.assign(a=majors.mask(frame.index > 579)))
    db.network("m", "t", "y", theory=theory({"A": "y", "B": "y"}, {"A": "a", "B": "b"}))
    page = db.report("m", "m.html").read_text(encoding="utf-8")
    assert ("a: law" in page, "or a rare answer" in page, "Sanskrit" in page) == (True, True, False)
    assert "more often" in page
    assert "more often" not in db.report("m", "m.html", min_cell=601).read_text(encoding="utf-8")
    assert "From" not in records(db.report("m", "m.xlsx", min_cell=601))[0]
