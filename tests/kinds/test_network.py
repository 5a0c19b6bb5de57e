"""Theories as Bayes nets. The tables are synthetic, but for UCI dropout."""

import json
from itertools import permutations
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from sqltree.errors import InputError
from tests.support.browser import opened
from tests.support.client import check_rules, cli, cli_json, run
from tests.support.samples import create_frame
from tests.support.servers import CHECKOUT

THEORIES = CHECKOUT / "examples" / "theories"
CODEBOOK = THEORIES / "uci-dropout-codebook.toml"
TRUE = {"A": ["B", "C"], "B": ["D", "y"], "C": ["y"]}
COLUMNS = {name: [name.lower()] for name in "ABCD"}


def drawn(seed, n=3000, missing=0):
    chance = np.random.default_rng(seed)

    def level(lean):
        return chance.binomial(2, expit(lean))

    a = level(np.zeros(n))
    b, c = level(a - 1), level(1 - a)
    frame = pd.DataFrame({"a": a, "b": b, "c": c, "d": level(b - 1)})
    y = chance.binomial(1, expit(b + c / 2 - 1.5))
    # At random, and not completely so: those who fail answer less often.
    lacking = chance.random((n, 4)) < missing * (1.5 - y[:, np.newaxis])
    return (frame.mask(lacking) if missing else frame).assign(y=y)


def theory(arrows, constructs=COLUMNS, name="theory.toml", outcome=None):
    def toml(value):
        if isinstance(value, dict):
            return "{" + ", ".join(f"{json.dumps(k)} = {toml(v)}" for k, v in value.items()) + "}"
        return json.dumps(value)

    sections = {"constructs": constructs, "arrows": arrows, "outcome": outcome or {}}
    lines = (
        line
        for title, entries in sections.items()
        for line in [
            f"[{title}]",
            *(f"{json.dumps(k)} = {toml(v)}" for k, v in entries.items()),
        ]
    )
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def pairs(arrows):
    return set() if arrows.empty else set(zip(arrows["from"], arrows.to, strict=True))


@pytest.fixture(scope="module")
def pgmpy():
    from pgmpy.inference import VariableElimination
    from pgmpy.models import DiscreteBayesianNetwork

    frame = drawn(0)
    edges = [(cause.lower(), effect.lower()) for cause in TRUE for effect in TRUE[cause]]
    network = DiscreteBayesianNetwork(edges).fit(frame)
    return frame, network, VariableElimination(network)


@pytest.mark.slow
@pytest.mark.xdist_group("pgmpy")
def test_tables_likelihood_and_inferences_are_pgmpys(db, url, pgmpy):
    frame, network, inference = pgmpy
    create_frame(url, frame)
    model = db.network("m", "t", "y", theory=theory(TRUE))
    for row in model.tables.itertuples():
        levels = {name.lower(): int(x) for name, x in (row.given | {row.node: row.level}).items()}
        assert row.probability == pytest.approx(
            network.get_cpds(row.node.lower()).get_value(**levels)
        )
    cases = frame.value_counts().reset_index().to_dict("records")
    likelihood = sum(
        case.pop("count") * np.log(network.get_state_probability(case)) for case in cases
    )
    assert model.log_likelihood == pytest.approx(likelihood)
    assert model.bic == pytest.approx((2 + 6 + 6 + 6 + 9) * np.log(3000) - 2 * likelihood)

    def inferred(levels):
        return inference.query(["y"], levels, show_progress=False).values[1]

    for given in ({}, {"a": 0}, {"d": 2}, {"a": 2, "c": 1, "d": 0}):
        levels = {name.upper(): level for name, level in given.items()}
        assert db.ask("m", levels).rate == pytest.approx(inferred(given))

    new = create_frame(url, drawn(1, 60, 0.3).assign(d=np.nan), "new")
    expected = [inferred(row[:3].dropna().astype(int).to_dict()) for _, row in new.iterrows()]
    db.score("m", "new", into="s")
    db.score("m", "new", view="v")
    assert list(db.score("m", "new").scores.sort_values("id").probability) == pytest.approx(
        expected
    )
    for source in ("s", "v", f"({db.export('m', table='new', key='id')}) exported"):
        assert [
            p for (p,) in run(url, f"SELECT probability FROM {source} ORDER BY id")
        ] == pytest.approx(expected)
    scores = db.score("m", "t").scores.sort_values("id")
    assert db.test("m", "t").auc == pytest.approx(roc_auc_score(frame.y, scores.probability))
    check_rules(url, "t")


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("missing", [0, 0.2])
def test_true_arrows_are_found_false_ones_rejected_and_a_removed_one_suggested(db, url, missing):
    false, suggestions = [], 0
    for seed in range(20):
        create_frame(url, drawn(seed, 2000, missing), table := f"t{seed}")
        model = db.network(
            "m", table, "y", theory=theory(TRUE | {"A": ["B", "C", "y"], "C": ["y", "D"]})
        )
        p_values = model.arrows.set_index(["from", "to"]).p_value
        assert all(p_values[cause, effect] < 0.05 for cause in TRUE for effect in TRUE[cause])
        false += [p_values["A", "y"], p_values["C", "D"]]
        suggestions += len(model.suggested)
    # Of 40 tests at 5%, more than 5 would pass about once in 70 tries.
    assert sum(p < 0.05 for p in false) <= 5
    assert 0.35 < np.mean(false) < 0.65
    assert suggestions <= 3
    for removed in (("B", "y"), ("A", "C")):
        fewer = {cause: [e for e in TRUE[cause] if (cause, e) != removed] for cause in TRUE}
        assert pairs(db.network("m", "t0", "y", theory=theory(fewer)).suggested) == {removed}


@pytest.mark.engines("sqlite")
def test_em_recovers_what_the_complete_rows_alone_would_miss(db, url):
    frame = create_frame(url, drawn(2, 30_000, 0.3))
    db.network("m", "t", "y", theory=theory(TRUE))
    given = {"B": 1, "C": 1}
    assert db.ask("m", given).rate == pytest.approx(0.5, abs=0.015)
    assert frame.query("b == 1 and c == 1").y.mean() > 0.6


@pytest.mark.engines("sqlite")
def test_paths_through_an_unmeasured_construct_stay_open(db, url):
    create_frame(url, drawn(3))
    through = db.network("m", "t", "y", theory=theory(TRUE, COLUMNS | {"B": []}))
    assert (through.unmeasured, pairs(through.suggested)) == (["B"], set())
    untestable = through.arrows[through.arrows.p_value.isna()]
    assert pairs(untestable) == {("A", "B"), ("B", "D"), ("B", "y")}
    tables = through.tables
    assert "B" not in {*tables.node, *(name for given in tables.given for name in given)}
    assert set(tables.given.iloc[-1]) == {"A", "C", "D"}
    with pytest.raises(InputError, match="'B' is not measured"):
        db.ask("m", {"B": "low"})
    # A direct arrow cannot be told from the open path beside it.
    beside = db.network(
        "m", "t", "y", theory=theory(TRUE | {"A": ["B", "C", "y"]}, COLUMNS | {"B": []})
    )
    assert beside.arrows.set_index(["from", "to"]).verdict["A", "y"] == "untestable"


def test_columns_are_summed_with_reversed_ones_turned_round(db, url):
    chance, n = np.random.default_rng(4), 2000
    means = chance.normal(size=n)
    frame = pd.DataFrame({"income": np.exp(means + chance.normal(size=n)).round(2)})
    frame["worry"] = (3 - means + chance.normal(size=n)).round().clip(1, 5)
    frame["car"] = np.where(means + chance.normal(size=n) > 0, "yes", "no")
    frame["noise"] = chance.integers(0, 5, n)
    frame = frame.mask(chance.random((n, 4)) < 0.1)
    frame.loc[:49] = None
    create_frame(url, frame.assign(y=chance.binomial(1, expit(means))))
    model = db.network("m", "t", "y", theory=theory({"means": "outcome"}, {"means": list(frame)}))
    (construct,) = model.to_dict()["constructs"]
    found = pd.DataFrame(construct["columns"]).set_index("column")
    assert list(found.reversed[:3]) == [False, True, False]
    assert found.correlation[:3].min() > 0.3 > 0.1 > found.correlation["noise"]
    levels = np.array(
        [x for (x,) in run(url, f"SELECT {construct['level_sql']} FROM t ORDER BY id")], int
    )
    assert list(levels == 3) == list(frame.isna().all(axis=1))
    assert list(np.bincount(levels)[:3]) == list(construct["levels"].values())
    assert min(construct["levels"].values()) > n / 4
    assert np.corrcoef(levels[50:], means[50:])[0, 1] > 0.65
    assert db.ask("m", {"means": "High"}).rate > 0.6 > 0.4 > db.ask("m", {"means": "low"}).rate


@pytest.mark.engines("sqlite", "mysql")
def test_theories_are_compared_and_the_best_is_stored_whole(db, url):
    create_frame(url, drawn(5, missing=0.1))
    files = theory({"D": ["y"]}, name="poor.toml"), theory(TRUE, name="true.toml")
    options = "--table", "t", "--target", "y", "--db", url
    found = cli_json("network", "m", *options, "--theory", files[0], "--theory", files[1])
    assert [each["name"] for each in found["theories"]] == ["true.toml", "poor.toml"]
    assert found["bic"] == found["theories"][0]["bic"] < found["theories"][1]["bic"]
    assert cli_json("show", "m", "--db", url) == found
    assert "associations" in cli("ask", "m", "--given", "A=0", "--given", "B=2", "--db", url).stdout
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").to_dict() == db.show("m@1").to_dict() | {"version": 2}
    damaged = json.loads(Path("m.json").read_text(encoding="utf-8"))
    damaged["tables"]["network_counts"].pop()
    Path("bad.json").write_text(json.dumps(damaged), encoding="utf-8")
    with pytest.raises(InputError, match="damaged"):
        db.import_model("bad.json")
    assert cli("show", "m", "--all", "--db", url).exit_code == 0
    assert db.drop("m") == ["m@1", "m@2"]


@pytest.mark.engines("sqlite")
def test_a_wrong_theory_is_a_clear_error(db, url):
    create_frame(url, drawn(6, 200))
    for arrows, constructs, message in (
        (TRUE | {"D": ["A"]}, COLUMNS, "cycle: A → B → D → A"),
        ({"A": ["E"]}, COLUMNS, "names 'E', which is neither"),
        ({"y": ["A"]}, COLUMNS, "No arrow can start from the target"),
        (TRUE, COLUMNS | {"A": ["aa"]}, "has no column 'aa'"),
        (TRUE, COLUMNS | {"A": ["a", "b"]}, "measures both"),
        (TRUE, COLUMNS | {"A": ["y"]}, "'y' is the target"),
        (TRUE, COLUMNS | {"A": 3}, "needs a list of names"),
        ({name: ["y"] for name in "ABCD"}, COLUMNS, "table of 'y' is too large for 200 rows"),
    ):
        with pytest.raises(InputError, match=message):
            db.network("m", "t", "y", theory=theory(arrows, constructs))
    with pytest.raises(InputError, match="cannot be compared"):
        db.network(
            "m", "t", "y", theory=[theory(TRUE), theory(TRUE, COLUMNS | {"D": []}, "o.toml")]
        )
    with pytest.raises(InputError, match="No construct has a column yet"):
        db.network("m", "t", "y", theory=THEORIES / "tinto.toml")
    db.network("m", "t", "y", theory=theory({"A": ["B"]}))
    assert db.score("m", "t").scores.probability.nunique() == 1
    assert db.test("m", "t").auc == 0.5


@pytest.mark.engines("duckdb")
def test_tintos_model_on_uci_dropout(db, url, shared_data, browser):
    db.load(shared_data / "uci" / "dropout.csv", "students")
    run(url, "CREATE TABLE t AS SELECT rowid % 4 AS part, * FROM students")
    outcome = {"positive": "Dropout", "where": "part > 0"}
    db.network("m", "t", "Target", theory=THEORIES / "uci-dropout.toml", **outcome)
    assert db.test("m", "t", where="part = 0").auc > 0.8
    with opened(browser, db.report("m", "m.html", codebook=CODEBOOK), 375) as page:
        text = page.inner_text("main")
    assert "A measure of “social integration” would let the records test 3 more" in text
    assert "“Second-semester grades” less often dropped out" in text
    assert text.count("Both ends are measured, but") == 2
    rows = pd.read_csv(shared_data / "uci" / "dropout.csv", sep=";").query("index % 4 > 0")
    holders = rows[rows["Scholarship holder"] == 1]
    assert (
        f"Scholarship holder: yes about {round(len(holders), -1):,} students "
        f"{(holders.Target == 'Dropout').mean():.0%}"
    ) in " ".join(text.split())
    assert "Tuition fees up to date: no, or Debtor: yes" in text
    # One student has an application order of 0, and so a level alone.
    assert "Application order: 0" not in text
    assert "These are associations" in text
    # UCI numbers the choices from the first, so the most committed have the lowest numbers.
    (commitment,) = (
        c for c in db.show("m").to_dict()["constructs"] if c["name"] == "institutional_commitment"
    )
    query = f'SELECT AVG("Application order") FROM t GROUP BY {commitment["level_sql"]} '
    orders = [mean for (mean,) in run(url, f"{query} ORDER BY {commitment['level_sql']}")]
    assert orders == sorted(orders, reverse=True)
    for outcome in ({"positive": "Dropout"}, {"positive": "Graduate"}, {}):
        model = db.network("m", "t", "Target", theory=THEORIES / "uci-dropout.toml", **outcome)
        assert list(model.arrows.query("to == 'Target'").verdict) == ["strong", "strong"]


@pytest.mark.engines("duckdb")
def test_what_never_varies_together_is_neither_tested_nor_suggested(db, url):
    frame = drawn(4)
    # Only those with the highest a were asked b, and d merely repeats c.
    create_frame(url, frame.assign(b=frame.b.where(frame.a == 2), d=frame.c))
    model = db.network("m", "t", "y", theory=theory({"A": ["B", "C"], "C": ["D", "y"]}))
    assert pairs(model.arrows.query("verdict == 'untestable'")) == {("A", "B")}
    assert not any(model.tables.query("node == 'B'").given)
    assert not pairs(model.suggested) & {("D", "y"), ("A", "D"), ("B", "A")}


@pytest.mark.engines("duckdb")
def test_an_arrow_is_suggested_though_its_table_would_be_thin(db, url):
    chance = np.random.default_rng(8)
    frame = pd.DataFrame(chance.integers(0, 4, (800, 5)), columns=list("abcde"))
    create_frame(url, frame.assign(y=chance.binomial(1, expit(frame.a + frame.d - 3))))
    constructs = {name: [name.lower()] for name in "ABCDE"}
    model = db.network("m", "t", "y", theory=theory({name: ["y"] for name in "ABC"}, constructs))
    assert pairs(model.suggested) == {("D", "y")}


def mediated(seed, n, direct=0):
    """a bears on y through m, and on m's copy k, and otherwise only as far as `direct` says."""
    chance = np.random.default_rng(seed)
    a = chance.normal(size=n)
    m = a + chance.normal(size=n)
    y = chance.binomial(1, expit(1.5 * m + direct * a))
    return pd.DataFrame({"a": a, "m": m, "k": m + chance.normal(size=n)}).round(2).assign(y=y)


CHAIN = {"A": ["a"], "M": ["m"]}


def test_a_mediator_cut_in_thirds_gives_no_direct_arrow(db, url):
    create_frame(url, mediated(0, 5000))
    model = db.network("m", "t", "y", theory=theory({"A": ["M", "y"], "M": ["y"]}, CHAIN))
    assert list(model.arrows.verdict) == ["strong", "unsupported", "strong"]
    assert db.network("m", "t", "y", theory=theory({"A": "M", "M": "y"}, CHAIN)).suggested.empty


@pytest.mark.engines("duckdb")
def test_a_direct_arrow_beside_a_mediator_is_found_with_its_own_sign(db, url):
    # In thirds, what is left of the mediator would hide this arrow or turn it round.
    create_frame(url, mediated(1, 8000, direct=-0.3))
    model = db.network("m", "t", "y", theory=theory({"A": "M", "M": "y"}, CHAIN))
    assert pairs(model.suggested) == {("A", "y")}
    assert model.suggested.correlation[0] < 0


@pytest.mark.engines("duckdb")
def test_an_arrow_whose_sign_depends_on_another_parent_is_found(db, url):
    chance = np.random.default_rng(2)
    frame = pd.DataFrame(chance.normal(size=(3000, 2)).round(2), columns=["a", "m"])
    create_frame(url, frame.assign(y=chance.binomial(1, expit(frame.a * frame.m))))
    model = db.network("m", "t", "y", theory=theory({"A": "y", "M": "y"}, CHAIN))
    assert list(model.arrows.verdict) == ["strong", "strong"]


@pytest.mark.engines("sqlite", "mysql")
def test_an_arrow_of_the_wrong_sign_is_a_contradiction(db, url):
    create_frame(url, drawn(7))
    # B and y rise with their causes, and C falls with A.
    arrows = {"A": {"B": "+", "C": "+"}, "B": {"D": "?", "outcome": "-"}, "C": {"y": "+"}}
    model = db.network("m", "t", "y", theory=theory(arrows))
    assert pairs(model.arrows.query("verdict == 'contradicted'")) == {("A", "C"), ("B", "y")}
    assert [each["expected"] for each in model.to_dict()["arrows"]] == ["+", "+", None, "-", "+"]
    assert "support 3 of the 5 arrows" in str(model)
    assert "contradict the theory on A → C; B → y" in str(model)
    db.report("m", "m.html")
    assert "Contradicted" in Path("m.html").read_text(encoding="utf-8")
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").to_dict() == model.to_dict() | {"version": 2}

    turned = theory(arrows, COLUMNS | {"C": {"c": "-"}}, outcome={"0": "+"})
    model = db.network("m", "t", "y", theory=turned)
    assert model.arrows.query("verdict == 'contradicted'").empty
    assert db.ask("m", {"C": 2}).rate > db.ask("m", {"C": 0}).rate


@pytest.mark.engines("sqlite")
def test_a_column_runs_as_stated_and_a_wrong_direction_is_a_contradiction(db, url):
    frame = mediated(3, 1500)
    create_frame(url, frame.assign(fine=np.where(frame.m > 0, "yes", "no"), k=-frame.k))

    def fit(columns):
        model = db.network("m", "t", "y", theory=theory({"M": {"y": "+"}}, {"M": columns}))
        return model, pd.DataFrame(model.to_dict()["constructs"][0]["columns"])

    model, found = fit({"k": "-", "m": "?", "fine": "+"})
    assert (list(found.reversed), any(found.contradicted)) == ([True, False, False], False)
    assert model.arrows.verdict[0] == "strong"
    model, found = fit({"k": "+", "m": "+", "a": "+", "fine": "+"})
    assert list(found.contradicted) == [True, False, False, False]
    assert "contradict the direction stated for k" in str(model)
    db.report("m", "m.html")
    assert "contradicts the theory" in Path("m.html").read_text(encoding="utf-8")
    assert fit({"k": "-"})[0].arrows.verdict[0] == "strong"
    assert db.ask("m", {"M": "high"}).rate > 0.7
    assert fit({"fine": "-"})[0].arrows.verdict[0] == "contradicted"


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("columns", ["km", "kma"])
def test_the_order_of_a_constructs_columns_changes_nothing(db, url, columns):
    frame = mediated(4, 600)
    create_frame(url, frame.assign(k=-frame.k))
    rates = set()
    for order in permutations(columns):
        db.network("m", "t", "y", theory=theory({"M": "y"}, {"M": order}))
        rates.add(db.ask("m", {"M": "high"}).rate)
    (rate,) = rates
    # Most columns set the direction, and in a tie the first by name.
    assert (rate > 0.5) == (columns == "kma")


@pytest.mark.engines("sqlite")
def test_a_direction_that_means_nothing_is_a_clear_error(db, url):
    frame = drawn(6, 400)
    create_frame(url, frame.assign(major=frame.d.map(dict(enumerate("xyz")))))
    for target, arrows, constructs, outcome, message in (
        ("y", {"A": {"y": "up"}}, {"A": "a"}, {}, 'needs "\\+", "-" or "\\?" for \'y\''),
        ("y", {"A": {"y": "+"}}, {"A": "major"}, {}, "'major' needs an --order"),
        ("y", {"A": "y"}, {"A": {"major": "-"}}, {}, "only if it has an --order"),
        ("y", {"A": {"y": "+"}}, {"A": ["a", "c"]}, {}, "columns of 'A' run different ways"),
        ("y", {"A": {"y": "+"}}, {"A": "a"}, {"yes": "+"}, "'yes', which is no class"),
        ("y", {"A": {"y": "+"}}, {"A": "a"}, {"0": "+", "1": "+"}, "the same direction"),
        ("major", {"A": {"outcome": "+"}}, {"A": "a"}, {}, "3 classes have none"),
    ):
        with pytest.raises(InputError, match=message):
            db.network("m", "t", target, theory=theory(arrows, constructs, outcome=outcome))
