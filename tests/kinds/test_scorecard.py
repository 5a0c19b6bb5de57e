"""Scorecards. The tables are synthetic, unless a test takes `shared_data`."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from sqltree.count import counter
from sqltree.errors import GateError, InputError
from sqltree.kinds.scorecard import learner as scorecard
from sqltree.kinds.training import Trainer
from sqltree.options.training import Training
from tests.support import naive_card
from tests.support.browser import opened
from tests.support.client import check_rules, cli, create, run
from tests.support.samples import create_frame

CARD = {"algorithm": "scorecard"}
TYPES = {"id": "INTEGER PRIMARY KEY", "credits": "INTEGER", "gpa": "DOUBLE"}
TYPES |= {"major": "VARCHAR(20)", "points": "INTEGER", "y": "INTEGER"}
MAJORS = {"art": -0.8, "law": 0.6, "math": 0, "o'reilly": 0.9, "music": -0.2}


def students(seed, n=1500):
    chance = np.random.default_rng(seed)
    frame = pd.DataFrame({"credits": chance.integers(0, 9, n), "gpa": chance.integers(2, 9, n) / 2})
    frame["major"], frame["points"] = chance.choice(list(MAJORS), n), chance.integers(0, 3, n)
    lean = frame.gpa - 2.5 + (frame.credits > 5) + frame.major.map(MAJORS)
    frame.loc[(blank := chance.random(n) < 0.1), "gpa"] = np.nan
    return frame.assign(y=(chance.random(n) < expit(lean - blank)).astype(int))


def rules_of(url):
    return {
        (frozenset(i for (i,) in run(url, f"SELECT id FROM t WHERE {clause}")), points)
        for clause, points in run(
            url, "SELECT where_sql, points FROM sqltree_scorecards WHERE is_current"
        )
    }


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.in_turns
def test_every_engine_gives_the_naive_card(db, url, monkeypatch, seed):
    frame = create_frame(url, students(seed))
    monkeypatch.setattr(counter, "MOST_BYTES", 10**8 * seed)
    db.train("m", "t", "y", **CARD)
    expected = naive_card.card(frame)
    assert rules_of(url) == expected
    assert len(expected) > 6
    check_rules(url, "t")

    totals = [sum(points for rows, points in expected if i in rows) for i in frame.index]
    db.score("m", "t", into="s")
    db.score("m", "t", view="v")
    scores = db.score("m", "t").scores.sort_values("id")
    assert list(scores.points) == totals
    for source in ("s", "v", f"({db.export('m', key='id')}) exported"):
        found = run(url, f"SELECT points, probability FROM {source} ORDER BY id")
        assert [points for points, _ in found] == totals
        assert [float(p) for _, p in found] == pytest.approx(list(scores.probability))
    assert scores.sort_values("points").probability.is_monotonic_increasing
    assert db.test("m", "t").auc == pytest.approx(roc_auc_score(frame.y, scores.probability))


@pytest.mark.engines("sqlite", "mysql", "postgresql")
@pytest.mark.usefixtures("by_queries")
def test_screening_less_often_gives_the_naive_card(db, url, monkeypatch):
    monkeypatch.setattr(scorecard, "_LARGE", 0)
    frame = students(2, 3000)
    frame.loc[:4, "credits"], frame.loc[5:19, "major"] = np.nan, "dance"
    create_frame(url, frame)
    db.train("m", "t", "y", **CARD)
    assert rules_of(url) == naive_card.card(frame, large=True)


@pytest.mark.slow
@pytest.mark.engines("duckdb")
def test_a_table_of_100_000_rows_gives_the_naive_card(db, url):
    # One column outweighs the rest, so that screening less often takes other rules.
    chance = np.random.default_rng(7)
    frame = pd.DataFrame(chance.integers(0, 9, (100_000, 3)), columns=["credits", "gpa", "sat"])
    lean = 0.7 * (frame.gpa - 4) + 0.2 * (frame.credits > 5) + 0.15 * (frame.sat > 2)
    frame["y"] = chance.binomial(1, expit(lean))
    db.load(frame.assign(id=frame.index), "t")
    db.train("m", "t", "y", max_rules=5, **CARD)
    assert rules_of(url) == naive_card.card(frame, 5, large=True) != naive_card.card(frame, 5)


@pytest.mark.engines("sqlite")
def test_a_lenient_card_takes_more_rules_from_noise(db, url):
    noise = np.random.default_rng(0).integers(0, 9, (1500, 6))
    frame = create_frame(url, students(0).join(pd.DataFrame(noise).add_prefix("noise")))
    strict = db.train("m", "t", "y", **CARD).model
    assert rules_of(url) == naive_card.card(frame)

    trainer = Trainer.checked(db.database, Training("t", "y", **CARD))
    lenient = replace(trainer, learner_arguments={"is_lenient": True}).fitted("m")
    few, many = (sum("noise" in r.condition.column for r in c.rules) for c in (strict, lenient))
    assert few < many
    expected = naive_card.card(frame, lenient=True)
    assert {(term.n, term.points) for term in lenient.terms} == {(len(r), p) for r, p in expected}


@pytest.mark.parametrize(("blanks", "is_marked"), [(0, 1), (5, 1), (30, 0)])
@pytest.mark.engines("sqlite", "mysql")
def test_blanks_and_new_answers_score_as_the_average_student(db, url, blanks, is_marked):
    frame = students(0).dropna().reset_index(drop=True)
    frame.loc[: blanks - 1, "gpa"] = np.nan
    create_frame(url, frame)
    trained = db.train("m", "t", "y", **CARD)
    earned = pd.DataFrame(0, frame.index, ["credits", "gpa", "major"])
    for rule in trained.card.query("not is_average").itertuples():
        met = [i for (i,) in run(url, f"SELECT id FROM t WHERE {rule.where_sql}")]
        earned.loc[met, rule.column] += rule.points
    average, own = earned.where(frame.notna()).mean().round(), earned.iloc[-1]
    assert earned.gpa.min() < average.gpa < earned.gpa.max()

    credits, gpa, major = (
        int(frame.credits.iloc[-1]),
        float(frame.gpa.iloc[-1]),
        frame.major.iloc[-1],
    )
    rows = [
        (1, credits, None, major, 0, 1),
        (2, credits, gpa, "new", 0, 1),
        (3, None, None, None, 0, 1),
    ]
    create(url, "new", TYPES, rows)
    scores = db.score("m", "new").scores.sort_values("id")
    swapped = [own.sum() - own[name] + average[name] for name in ("gpa", "major")]
    assert list(scores.points) == [*swapped, average.sum()]
    assert list(scores.defaulted) == [is_marked, 1, 1]
    for shown in (str(trained), db.report("m", "m.html").read_text(encoding="utf-8")):
        assert "not recorded (average)" in shown
        assert "any other answer (average)" in shown
        assert "gets the average points" in shown


@pytest.mark.engines("sqlite")
def test_blanks_that_training_shows_to_differ_keep_their_own_points(db, url):
    frame = students(0).dropna().reset_index(drop=True)
    frame.loc[frame.gpa == 1, "gpa"] = np.nan
    create_frame(url, frame)
    assert db.train("m", "t", "y", **CARD).card.query("is_average and column == 'gpa'").empty
    scores = db.score("m", "t").scores.sort_values("id")
    blank = frame.gpa.isna().to_numpy()
    assert scores.probability[blank].mean() == pytest.approx(frame.y[blank].mean(), abs=0.06)
    assert not scores.defaulted.any()


@pytest.mark.engines("sqlite")
def test_shuffled_outcomes_give_an_empty_card(db, url):
    frame, cards = students(3, 400), []
    for seed in range(25):
        create_frame(
            url, frame.assign(y=np.random.default_rng(seed).permutation(frame.y)), f"t{seed}"
        )
        cards.append(db.train("m", f"t{seed}", "y", **CARD))
    assert sum(bool(card.model.terms) for card in cards) <= 1
    assert "The card is empty" in str(cards[-1])
    assert set(db.score("m", "t0", lowest=5).scores.probability.round(9)) == {
        round(frame.y.mean(), 9)
    }
    assert "no answer changes that" in db.report("m", "m.html").read_text(encoding="utf-8")
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").to_dict()["rules"] == []


@pytest.mark.engines("sqlite")
def test_bands_are_calibrated_on_other_rows(db, url):
    create_frame(url, students(4, 4000))
    frame = create_frame(url, students(5, 4000), "later")
    db.train("m", "t", "y", **CARD)
    bands = db.score("m", "later").scores.assign(y=frame.y).groupby("probability").y
    p = bands.mean().index.to_numpy()
    errors = (bands.mean() - p) / np.sqrt(p * (1 - p) / bands.size())
    assert len(errors) > 10
    assert (errors.abs() < 1.96).mean() >= 0.8


def test_a_reason_names_the_answers_that_lose_most(db, url):
    frame = create_frame(url, students(0))
    card = db.train("m", "t", "y", **CARD).card
    earned = pd.DataFrame(0, frame.index, card.column.unique())
    for rule in card.itertuples():
        met = [i for (i,) in run(url, f"SELECT id FROM t WHERE {rule.where_sql}")]
        earned.loc[met, rule.column] += rule.points
    listed = db.score("m", "t", lowest=400).scores
    db.score("m", "t", lowest=400, into="calls")
    assert dict(run(url, "SELECT id, reason FROM calls")) == dict(
        zip(listed.id, listed.reason, strict=True)
    )
    for row in listed.itertuples():
        own = earned.loc[row.id]
        losses = (own - earned.mean()).sort_values()
        said = re.findall(r"(?:^|; )(\w+): (.*?) \(([-+]?\d+) point", row.reason)
        assert all(own[name] == int(points) for name, _, points in said)
        is_missing = frame.loc[row.id].isna()
        alike = {
            name: ((earned[name] == own[name]) & (frame[name].isna() == is_missing[name])).mean()
            for name in earned
        }
        telling = [name for name in losses[losses < 0].index if alike[name] <= 0.5]
        assert [name for name, _, _ in said] == telling[:3]
        for name, value, _ in said:
            if name == "gpa":
                gpa = frame.gpa[row.id]
                assert value == ("not recorded" if np.isnan(gpa) else f"{round(gpa, 3):g}")


@pytest.mark.engines("duckdb")
def test_an_adviser_who_adds_up_the_page_gets_the_score(db, url, browser):
    frame = create_frame(url, students(1))
    db.train("m", "t", "y", **CARD)
    db.test("m", "t", audit="major")
    scores = db.score("m", "t").scores.set_index("id")

    def fits(words, value):
        words = words.removesuffix(" (average)")
        if pd.isna(value) or words == "not recorded":
            return pd.isna(value) and words == "not recorded"
        if isinstance(value, str):
            return f"“{value}”" in words or words == "any other answer"
        if whole := re.fullmatch(r"(-?\d+)(?: to (-?\d+)|( or more))?", words):
            return int(whole[1]) <= value and (whole[3] or value <= int(whole[2] or whole[1]))
        low, high = (
            re.search(r"over (\S+?),?( |$)", words),
            re.search(r"up to (\S+)|(\S+) or less", words),
        )
        return (not low or value > float(low[1])) and (
            not high or value <= float(high[1] or high[2])
        )

    with opened(browser, db.report("m", "m.html"), 375) as page:
        text = "c => c.textContent.replace(/−/g, '-').replace(/.†/, '')"
        cells = f"rs => rs.map(r => [...r.cells].map({text}))"
        card = [t.locator("tr").evaluate_all(cells) for t in page.locator(".ladder").all()]
        bands = page.locator("#groups + p + .wide tbody tr").evaluate_all(cells)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375
        assert "tree" not in page.inner_text("main").replace("sqltree", "")
    tops = [int(words.split()[-1 if " to " in words else 0]) for words, *_ in bands[:-1]]
    for i, row in frame.head(200).iterrows():
        total = sum(
            next(int(p) for w, p in steps if fits(w, row[name])) for (name, _), *steps in card
        )
        assert total == scores.points[i]
        assert bands[np.searchsorted(tops, total)][1] == f"{scores.probability[i]:.0%}"


@pytest.mark.engines("sqlite", "postgresql")
def test_the_other_commands_take_a_card(db, url):
    create_frame(url, students(0))
    trained = db.train("m", "t", "y", **CARD)
    db.export("m", "json", "m.json")
    assert db.import_model("m.json", name="copy").card.equals(trained.card)
    damaged = json.loads(Path("m.json").read_text(encoding="utf-8"))
    damaged["tables"]["terms"][0]["column_id"] = damaged["tables"]["terms"][0]["total_id"]
    Path("bad.json").write_text(json.dumps(damaged), encoding="utf-8")
    with pytest.raises(InputError, match="damaged"):
        db.import_model("bad.json")

    short = db.train("m", "t", "y", max_rules=2, **CARD).card
    assert sum(~short.is_average) == 2
    changed = db.diff("m@1", "m@2").points
    assert sum(rule["new_points"] is None for rule in changed) == len(trained.card) - len(short)
    with pytest.raises(GateError):
        db.test("m", "t", min_auc=0.99)
    change = db.change("m", "t", before="id < 700", after="id >= 700", output="change.html")
    (before, after) = (
        run(url, f"SELECT AVG(y) FROM t WHERE id {s} 700")[0][0] for s in ("<", ">=")
    )
    assert change.mix + change.rate == pytest.approx(float(after - before))

    create(
        url,
        "new",
        TYPES,
        [(1, None, 3, "law", 0, 1), (2, 3, 3, "new", 0, 1), (3, 3, None, "LAW ", 0, 0)],
    )
    assert list(db.score("m@1", "new").scores.sort_values("id").defaulted) == [1, 1, 0]
    Path("job.toml").write_text(
        'model = "j"\n[train]\ntable = "t"\ntarget = "y"\nalgorithm = "scorecard"\nmax_rules = 3\n'
        '[test]\ntable = "t"\nmin_auc = 0.6\nmax_shift = 0.1\n[report]\noutput = "j.xlsx"\n',
        encoding="utf-8",
    )
    assert "3 rules" in str(db.run("job.toml"))
    assert cli("show", "j", "--all", "--db", url).exit_code == 0
    assert db.drop("j") == ["j@1"]


@pytest.mark.engines("sqlite")
def test_what_a_card_cannot_do_is_refused(db, url):
    create_frame(url, students(0, 200))
    with pytest.raises(InputError, match="scorecard has no use for --max-depth"):
        db.train("m", "t", "y", max_depth=2, **CARD)
    with pytest.raises(InputError, match=r"has 3\. Choose one with --positive"):
        db.train("m", "t", "points", **CARD)


@pytest.mark.engines("duckdb")
def test_compare_recommends_a_readable_model_and_counts_its_rules(db, url):
    create_frame(url, students(0))
    options = {"algorithms": "chi2,best-first,scorecard,c45", "baselines": "logistic,boosting"}
    result = db.compare("t", "y", folds=3, output="c.html", **options)
    auc = result.table.set_index("learner").auc
    assert result.recommended == "scorecard" == auc[["chi2", "best-first", "scorecard"]].idxmax()
    assert result.to_dict()["auc_given_up"] == pytest.approx(auc.max() - auc["scorecard"], abs=1e-3)
    assert str(result).splitlines()[-1].startswith("Use scorecard")
    stable = result.stability.query("learner == 'scorecard'").set_index("rule").models
    assert stable["gpa > 2.5"] == 3
    assert all(models < 3 for rule, models in stable.items() if "points" in rule)
    assert "Use scorecard" in Path("c.html").read_text(encoding="utf-8")


def test_best_first_splits_a_department_and_shrinks_its_rates(db, url):
    from sklearn.tree import DecisionTreeClassifier

    frame = create_frame(url, students(6, 300).fillna(1))
    features = ["credits", "gpa", "points"]
    assert len(db.train("m", "t", "y", features=features).leaves) == 1
    model = db.train("m", "t", "y", features=features, algorithm="best-first", max_leaves=6)
    theirs = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=20, max_leaf_nodes=6)
    nodes = theirs.fit(frame[features], frame.y).tree_
    rates, sizes = nodes.value[:, 0, 1], nodes.n_node_samples
    expected = [
        rates[0]
        + sum((rates[b] - rates[a]) / (1 + 100 / sizes[a]) for a, b in pairwise(path.indices))
        for path in theirs.decision_path(frame[features])
    ]
    assert list(db.score("m", "t").scores.sort_values("id").probability) == pytest.approx(expected)
    leaf = model.leaves.iloc[0]
    assert f"{leaf.counts['1']} of {leaf.n}" in str(model)
    assert ">Estimate</th>" in db.report("m", "m.html").read_text(encoding="utf-8")
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").leaves.equals(model.leaves)


@pytest.mark.engines("duckdb", "mysql")
@pytest.mark.parametrize("n", [900, 3000])
def test_cuts_are_round(db, url, n):
    chance = np.random.default_rng(0)
    amounts = chance.lognormal(8, 1, n).round(2)
    rows = [(float(a), int(chance.random() < expit(np.log(a) - 8))) for a in amounts]
    create(url, "t", {"amount": "DOUBLE", "y": "INTEGER"}, rows)
    rules = db.train("m", "t", "y", algorithm="best-first", max_leaves=40).rules.rule_text
    cuts = set(re.findall(r"[\d.]+", " ".join(rules)))
    assert 10 < len(cuts) < 20
    assert all(len(cut.rstrip("0")) <= 2 for cut in cuts)


@pytest.mark.engines("duckdb")
def test_a_card_of_two_named_classes_speaks_of_one(db, url):
    frame = students(0)
    create_frame(url, frame.assign(y=frame.y.map({0: "left", 1: "stayed"})))
    assert db.train("m", "t", "y", **CARD).model.outcome.positive == "stayed"
    scores = db.score("m", "t").scores
    assert scores.sort_values("points").probability.is_monotonic_increasing
    assert scores.probability.mean() == pytest.approx(frame.y.mean())
