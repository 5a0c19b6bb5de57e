"""Popularity forecasts, against ranks that pandas works out."""

import random
from statistics import fmean

import pandas as pd
import pytest
from sklearn import metrics

import sqltree
from sqltree import InputError
from tests.support.browser import opened
from tests.support.client import cli, cli_json, create, run

COLUMNS = {"college": "VARCHAR(20)", "kind": "VARCHAR(9)", "yr": "INTEGER", "score": "INTEGER"}
ASKED = {"table": "t", "item": "college", "time": "yr", "value": "score", "forecast": 2006}


def lines(seed=0, colleges=36):
    """Synthetic: half the colleges drift upwards. There are ties, gaps and late entrants."""
    chance, rows = random.Random(seed), []
    for kind in ("arts", "science"):
        for i in range(colleges):
            level, first = chance.gauss(600, 15), chance.choice([2001] * 6 + [2003, 2006])
            for yr in range(first, 2007):
                if chance.random() > 0.04:
                    rows.append(
                        (
                            f"C{i}",
                            kind,
                            yr,
                            round(level + (i % 2) * 3 * (yr - 2001) + chance.gauss(0, 3)),
                        )
                    )
    return rows


def rises(rows, years):
    """For each college with a last and an earlier score, whether its rank beats their mean."""
    table = pd.DataFrame(rows, columns=[*COLUMNS]).pivot_table("score", "college", "yr", "min")[
        years
    ]
    panel = table.dropna()
    ranks = table.apply(
        lambda ys: ys.dropna().map(
            lambda y: (panel[ys.name] > y).sum() + (panel[ys.name] == y).sum() / 2 + 0.5
        )
    )
    earlier = ranks[years[:-1]].mean(axis=1)
    return (((earlier - ranks[years[-1]]) / earlier).dropna() > 1e-12).astype(int).to_dict()


def test_a_college_is_one_whatever_the_case_of_its_accented_letters(db, url):
    rows = lines()
    spellings = {0: "École {}", 1: "éCOLE {}\t"}
    create(url, "t", COLUMNS, [(spellings[row[2] % 2].format(row[0]), *row[1:]) for row in rows])
    result = db.popularity(**ASKED, where="kind = 'arts'", window=3)
    trained = rises([row for row in rows if row[1] == "arts"], [2002, 2003, 2004, 2005])
    assert result.model.tree.root.n == len(trained)


def test_labels_forecasts_and_the_table(db, url):
    rows = lines()
    create(url, "t", COLUMNS, [*rows, (" c1 ", "ARTS", 2004, 900), ("C2", "arts", 2004, None)])
    result = db.popularity(**ASKED, by="kind", window=3, into="f")
    for kind, tree in zip(("arts", "science"), result.model.trees, strict=True):
        own = [row for row in rows if row[1] == kind]
        trained = rises(own, [2002, 2003, 2004, 2005])
        assert tree.root.counts == (len(trained) - sum(trained.values()), sum(trained.values()))
        known = result.forecasts.query("kind.str.lower() == @kind").dropna(subset="actual")
        assert dict(zip(known.college, known.actual, strict=True)) == rises(
            own, [2003, 2004, 2005, 2006]
        )
    known = result.forecasts.dropna(subset="actual")
    assert result.n == len(known)
    assert result.accuracy == pytest.approx((known.prediction.astype(int) == known.actual).mean())
    assert result.auc == pytest.approx(metrics.roc_auc_score(known.actual, known.probability))
    counts = result.to_dict()["counts"]
    assert (counts["repeated_keys"], counts["blank_rows"]) == (1, 1)
    assert min(counts["tied_scores"], counts["new"], counts["with_gaps"]) > 0
    shown = ["college", "kind", "prediction", "probability", "rule"]
    assert sorted(run(url, f"SELECT {', '.join(shown)} FROM f")) == sorted(
        map(tuple, result.forecasts[shown].to_numpy())
    )
    assert db.show("popularity").model == result.model
    create("sqlite:///same.sqlite", "t", COLUMNS, rows[::-1])
    reference = sqltree.connect("same.sqlite").popularity(**ASKED, by="kind", window=3)
    assert reference.forecasts.equals(result.forecasts)


@pytest.mark.engines("sqlite")
def test_nothing_from_the_forecast_year_enters_a_forecast(db, url):
    create(url, "t", COLUMNS, [row for row in lines() if row[1] == "arts"])
    forecasts = []
    for change in (
        "SELECT 1",
        "UPDATE t SET score = -score WHERE yr = 2006",
        "DELETE FROM t WHERE yr = 2006",
    ):
        run(url, change)
        result = db.popularity(**ASKED)
        forecasts.append(result.forecasts[["college", "probability", "rule"]].to_dict())
    assert forecasts[0] == forecasts[1] == forecasts[2]
    assert (result.version, result.n, result.accuracy) == (3, 0, None)
    assert "no scores for 2006" in db.report("popularity", "p.html").read_text(encoding="utf-8")


@pytest.mark.engines("duckdb")
def test_the_page_counts_colleges_gives_tested_rates_and_finds_a_name(db, url, browser):
    rows = lines(colleges=80)
    create(url, "t", COLUMNS, [(f"École <{name}>", *rest) for name, *rest in rows])
    forecasts = db.popularity(**ASKED, by="kind", window=3).forecasts
    colleges = {name for name, _, yr, _ in rows if 2003 <= yr < 2006}
    rising = forecasts.query("prediction == '1'").college.nunique()
    path = db.report("popularity", "p.html")
    with opened(browser, path, 375) as page:
        assert page.inner_text(".answer").startswith(f"Of {len(colleges)} colleges, {rising} are")
        cards = page.locator(".card").all_inner_texts()
        for _, leaf in forecasts.dropna(subset="actual").groupby(["kind", "node_id"]):
            tested = f"rose ({leaf.actual.sum():.0f} of {len(leaf)})"
            assert any(tested in card and leaf.college.iloc[0] in card for card in cards)
        page.fill(".finder input", " ecole <c17")
        assert page.locator(".finder li").all_inner_texts() == [
            f"École <C17> — {row.kind}: forecast {'to' if row.prediction == '1' else 'not to'} "
            f"rise; {'rose' if row.actual else 'did not rise'} in 2006"
            for row in forecasts.query("college == 'École <C17>'").itertuples()
        ]
        page.fill(".finder input", "nowhere")
        assert "No forecast" in page.inner_text(".finder")
    sheet = pd.read_excel(db.report("popularity", "p.xlsx"), engine="openpyxl")
    assert list(sheet.Name) == list(forecasts.college)
    assert list(sheet["Forecast to rise"] == "yes") == list(forecasts.prediction == "1")
    with browser.new_context(java_script_enabled=False) as plain:
        page = plain.new_page()
        page.goto(path.as_uri())
        assert page.is_hidden(".finder")
        assert "École <C17>" in page.inner_text("main")


@pytest.mark.engines("sqlite", "mysql")
def test_a_forecast_with_no_scores_yet_is_tested_a_year_earlier(db, url):
    create(url, "t", COLUMNS, [row for row in lines(colleges=80) if row[1] == "arts"])
    earlier = db.popularity(**ASKED, window=3)
    assert earlier.to_dict()["backtest"] is None
    known = earlier.forecasts.dropna(subset="actual")
    db.popularity(**ASKED | {"forecast": 2007}, window=3)
    year, *confusion, _, _ = db.show("popularity@2").to_dict()["backtest"].values()
    called = known.prediction.astype(int)
    assert [year, *confusion] == [2006, *metrics.confusion_matrix(known.actual, called).ravel()]
    page = db.report("popularity@2", "p.html").read_text(encoding="utf-8")
    assert f"In 2006, <b>{known.actual[called == 1].mean():.0%}</b> of all with that" in page


@pytest.mark.engines("sqlite")
def test_a_steady_trend_is_foreseen(db, url):
    rows = [
        (f"C{i}", "", yr, 40 * i + (i % 2) * 90 * (yr - 2000))
        for i in range(80)
        for yr in range(2001, 2007)
    ]
    create(url, "t", COLUMNS, rows)
    assert db.popularity(**ASKED).accuracy > 0.85


@pytest.mark.engines("sqlite")
def test_more_colleges_alone_are_no_change_in_popularity(db, url):
    steady = [
        (f"C{i}", "", yr, 500 + 10 * i + yr % 7) for i in range(12) for yr in range(2001, 2007)
    ]
    for table, score in (("above", 900), ("below", 100)):
        entrants = [
            (f"N{i}", "", yr, score - i) for yr in range(2002, 2007) for i in range(5 * (yr - 2001))
        ]
        create(url, table, COLUMNS, steady + entrants)
        result = db.popularity(**ASKED | {"table": table})
        assert set(result.forecasts.actual) == {0}
        assert result.model.figures["ratios"].keys() == {"0.0"}


@pytest.mark.engines("sqlite")
def test_each_min_split_in_the_sweep_equals_a_run_with_it(db, url):
    create(url, "t", COLUMNS, lines(colleges=60))
    swept = db.popularity(**ASKED, by="kind").model.figures["right by min_split"]
    for size in (2, 40):
        result = db.popularity(**ASKED, by="kind", min_split=size)
        assert swept[str(size)] == round(result.accuracy * result.n)
        assert all(n.n >= size for tree in result.model.trees for n in tree.nodes if not n.stop)


@pytest.mark.engines("sqlite")
def test_bad_requests(db, url):
    create(url, "t", COLUMNS, lines())
    for change, message in [
        ({"forecast": 2003}, "2 years of scores before 2003, and needs 3"),
        ({"forecast": 2030}, "scores end in 2006"),
        ({"time": "kind"}, "whole years"),
        ({"value": "yr"}, "different columns"),
        ({"item": "colege"}, "Did you mean"),
        ({"into": "t"}, "being read from"),
        ({"where": "1 = 0"}, "Too few"),
    ]:
        with pytest.raises(InputError, match=message):
            db.popularity(**ASKED | change)
    assert db.list().empty


def test_the_hunan_scores(shared_data):
    cli_json("load", shared_data / "hunan-passing-scores.csv", "--table", "lines")
    columns = "--item", "college", "--time", "year", "--value", "passing_score", "--by", "type"
    options = (
        "--where",
        "type IN ('arts', 'science')",
        "--forecast",
        2016,
        "--baselines",
        "naive-bayes",
    )
    found = cli_json("popularity", "--table", "lines", *columns, *options)
    assert [group["group"] for group in found["groups"]] == ["arts", "science"]
    assert found["n"] == sum(row["actual"] is not None for row in found["forecasts"]) > 300
    assert 0 < found["baselines"][0]["accuracy"] < 1
    assert "science\n[" in cli("show", "popularity", "--rules").stdout
    assert (
        cli("score", "popularity", "--table", "lines", "--key", "college", "-o", "s.csv").exit_code
        == 2
    )
    cli_json("export", "popularity", "--format", "json", "-o", "p.json")
    cli_json("import", "p.json")
    assert cli_json("show", "popularity")["accuracy"] == found["accuracy"]


def test_the_hunan_forecasts_rank_well_and_stand_beside_the_single_rule(shared_data):
    db = sqltree.connect()
    db.load(shared_data / "hunan-passing-scores.csv", "lines")
    asked = "lines", "college", "year", "passing_score"
    options = {"by": "type", "where": "type IN ('arts', 'science')"}
    results = [db.popularity(*asked, forecast=year, **options) for year in range(2012, 2018)]
    assert fmean(result.auc for result in results[:-1]) >= 0.72
    checked, ahead = (
        db.report(f"popularity@{v}", "p.html").read_text(encoding="utf-8") for v in (5, 6)
    )
    assert "no better than a single rule" in checked
    assert ("ROC" in checked, "ROC" in ahead) == (True, False)
    assert all(name in ahead for name in results[-1].forecasts.college)
