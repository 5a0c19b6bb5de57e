"""Lists, policies, changes and timelines. All tables but MIDFIELD are synthetic."""

import re
import shlex
import shutil
from pathlib import Path

import duckdb
import numpy as np
import openpyxl
import pandas as pd
import pytest

from benchmarks.coverage.topics.change import of_leaves
from sqltree.errors import InputError
from tests.support.client import check_rules, cli, cli_json, create, run
from tests.support.samples import LOOSE, create_xy, scored_leaves
from tests.support.servers import CHECKOUT

ALL = pytest.mark.engines("duckdb", "sqlite", "mysql", "mariadb", "postgresql")
ONE = pytest.mark.engines("sqlite")


def students(n=2000):
    chance = np.random.default_rng(5)
    gpa, sex = chance.integers(0, 17, n) / 4, chance.choice(["F", "M"], n)
    y = chance.random(n) < 0.1 + 0.4 * (gpa >= 2) + 0.25 * (sex == "F")
    tie = pd.array(chance.integers(0, 30, n), "Int64")
    tie[::9] = None
    adviser = chance.choice(["=Ann", "bo", "Cy"], n)
    columns = {"id": range(n), "gpa": gpa, "sex": sex, "tie": tie, "adviser": adviser}
    return pd.DataFrame(columns | {"y": y.astype(int)})


@pytest.fixture
def trained(db):
    db.load(frame := students(), "t")
    db.train("m", "t", "y", features="gpa,sex")
    rates = frame.groupby([frame.gpa >= 2, "sex"]).y.transform("mean")
    return frame.assign(p=rates)


@ALL
def test_a_list_equals_pandas(db, url, trained):
    ordered = trained.sort_values(["p", "tie", "id"], ascending=[True, False, True])
    ordered["rank"] = ordered.groupby("adviser").cumcount() + 1
    expected = ordered[ordered["rank"] <= 40]
    options = {"lowest": 40, "per": "adviser", "tie_break": "tie:desc", "keep": "gpa"}
    result = db.score("m", "t", "id", into="s", **options)
    found = run(url, "SELECT s.id, s.rank, s.adviser, s.gpa, s.reason FROM s ORDER BY 1")
    assert {row[:4] for row in found} == set(
        map(tuple, expected[["id", "rank", "adviser", "gpa"]].values)
    )
    # Most rows share the leaf's other answer, so it is no reason.
    assert (trained.sex == "M").mean() > 0.5
    assert {row[4] for row in found} == {
        f"gpa: {row.gpa:g} (1.75 or less)" for row in expected.itertuples()
    }
    assert (result.tied, result.tied_listed) == ((trained.p == trained.p.min()).sum(), 120)
    top = trained.sort_values(["p", "id"], ascending=[False, True]).id[:7]
    assert db.score("m", "t", "id", highest=7).scores.id.tolist() == top.tolist()
    create(url, "new", {"id": "INTEGER", "gpa": "DOUBLE", "sex": "CHAR(1)"}, [(1, None, "X")])
    (reason,) = db.score("m", "new", "id", lowest=5).scores.reason
    assert reason == 'gpa: not recorded; sex: "X" (rare or new)'


@ALL
def test_lists_of_many_tied_leaves_and_uneven_groups_equal_pandas(db, url):
    frame, chance = students(900), np.random.default_rng(1)
    frame["id"] = [f"s{number}" for number in chance.permutation(900)]
    frame["team"] = pd.array(chance.geometric(0.3, 900), "Int64")
    frame["team"] = frame.team.where(frame.team != 3)
    frame["adviser"] = "it's " + frame.team.astype("string")
    frame["late"] = chance.random(900) < 0.2
    db.load(frame, "t")
    db.train("m", "t", "y", features="gpa,sex,tie", algorithm="gain-ratio", min_leaf=1)
    leaves = frame.id.map(scored_leaves(db))
    frame["p"] = frame.groupby(leaves).y.transform("mean")
    assert min(leaves[frame.p == 0].nunique(), leaves[frame.p == 1].nunique()) > 30
    for end, size, per, tie in [
        ("lowest", 9, None, None),
        ("highest", 4, "adviser", None),
        ("lowest", 12, "team", "tie:desc"),
        ("highest", 3, "sex", "late"),
        ("lowest", 2, "gpa", "adviser"),
    ]:
        ways = {"p": end == "lowest"} | ({tie.split(":")[0]: ":" not in tie} if tie else {})
        ordered = frame.sort_values([*ways, "id"], ascending=[*ways.values(), True])
        groups = [ordered[per] if per else ordered.y * 0]
        ranks = ordered.groupby(groups, dropna=False).cumcount() + 1
        equals = ranks.groupby([*groups, ordered.p], dropna=False)
        tied = (equals.transform("min") <= size) & (equals.transform("max") > size)
        result = db.score("m", "t", "id", per=per, tie_break=tie, **{end: size})
        found = dict(result.scores[["id", "rank"]].values)
        assert found == dict(zip(ordered.id[ranks <= size], ranks[ranks <= size], strict=True))
        assert (result.tied, result.tied_listed) == (tied.sum(), (ranks[tied] <= size).sum())
        assert result.scores.node_id.tolist() == leaves.set_axis(frame.id)[list(found)].tolist()


@pytest.mark.engines("postgresql")
def test_a_list_can_have_a_binary_key(db, url, trained):
    run(url, "CREATE VIEW v AS SELECT int8send(id) AS code, gpa, sex FROM t")
    expected = trained.sort_values(["p", "id"]).id[:5].tolist()
    assert list(map(int.from_bytes, db.score("m", "v", "code", lowest=5).scores.code)) == expected


@pytest.mark.engines("duckdb", "mysql")
def test_files_are_what_their_names_say(db, trained):
    options = {"lowest": 3, "per": "adviser", "keep": "gpa"}
    expected = db.score("m", "t", "id", **options).scores
    for name in ("a.xlsx", "a.parquet") * 2:
        db.score("m", "t", "id", output=name, **options)
    header, *rows = openpyxl.load_workbook("a.xlsx").active.iter_rows()
    names = [cell.value for cell in header]
    assert names[:6] == ["rank", "id", "adviser", "gpa", "probability", "reason"]
    assert sorted(names) == sorted(expected)
    assert [row[1].value for row in rows] == expected.id.tolist()
    assert (rows[0][2].value, rows[0][2].data_type) == ("=Ann", "s")
    assert duckdb.sql("FROM 'a.parquet'").fetchall() == list(expected.itertuples(index=False))
    openpyxl.load_workbook("a.xlsx").save("a.xlsx")
    for name, message in (("a.xlsx", "--replace"), ("a.json", "not .json")):
        with pytest.raises(InputError, match=message):
            db.score("m", "t", "id", output=name)


@ONE
def test_what_a_list_would_have_caught_and_whom(db, trained):
    listed = trained.p == trained.p.min()
    result = db.test("m", "t", lowest=int(listed.sum()), audit="sex*adviser,sex,adviser")
    assert (result.list.caught, result.list.tied) == ((trained.y[listed] == 0).sum(), 0)
    audit = result.audit.set_index("group")
    own = (trained.sex == "M") & (trained.adviser == "bo")
    assert audit.fnr["M * bo"] == pytest.approx(listed[own & (trained.y == 1)].mean())
    assert "fnr" in audit.beyond_chance["M"]
    assert not audit.beyond_chance["bo"]
    assert db.tests("m")[0].list == result.list
    assert re.search(r"[▲▼] \(likely", db.report("m", "m.html").read_text(encoding="utf-8"))


@ALL
@pytest.mark.parametrize("algorithm", ["chi2", "cart"])
def test_a_policy_comes_first(db, url, algorithm):
    db.load(frame := students(), "t")
    policy = {"first": "gpa<3.5", "cuts": {"gpa": [2.0]}, "max_leaves": 3, "algorithm": algorithm}
    db.train("m", "t", "y", features="gpa,sex", **policy)
    leaves = db.show("m").leaves
    assert leaves.rule_text.tolist() == ["gpa < 2", "2 <= gpa < 3.5", "gpa >= 3.5"]
    assert leaves.n.tolist() == np.histogram(frame.gpa, [0, 2, 3.5, 5])[0].tolist()
    check_rules(url, "t")


@ONE
@pytest.mark.parametrize("algorithm", ["chi2", "id3", "c45", "cart", "gain-ratio", "weighted"])
def test_a_forced_question_stays_though_it_tells_nothing(db, algorithm):
    db.load(students(600), "t")
    model = db.train("m", "t", "y", first="tie>=15", algorithm=algorithm, max_depth=2)
    assert model.rules.rule_text[1].startswith("tie < 15")
    assert model.to_dict()["forced"]["p_value"] > 0.01
    assert "was forced" in str(model)
    db.export("m", "json", "m.json")
    assert str(db.import_model("m.json", name="m")).replace("@2", "@1") == str(model)


@ONE
def test_the_best_leaves_are_scikit_learns(db):
    from sklearn.tree import DecisionTreeClassifier

    db.load(frame := students().fillna(0), "t")
    ours = db.train("m", "t", "y", features="gpa,tie", algorithm="cart", prune=False, max_leaves=6)
    theirs = DecisionTreeClassifier(max_leaf_nodes=6).fit(frame[["gpa", "tie"]], frame.y).tree_
    assert sorted(ours.leaves.n) == sorted(theirs.n_node_samples[theirs.children_left < 0])


def period(year, *groups):
    return [(year, x, int(i < hits)) for x, hits, n in groups for i in range(n)]


def test_change_recovers_a_pure_mix_and_a_pure_rate(db, url):
    rows = period(1, (1, 100, 500), (2, 400, 500)) + period(2, (1, 160, 800), (2, 160, 200))
    rows += period(3, (1, 150, 500), (2, 450, 500)) + period(4, (1, 30, 100))
    create(url, "t", dict.fromkeys(("t", "x", "y"), "INTEGER"), rows)
    db.train("m", "t", "y", features="x")
    mix, rate, empty = (db.change("m", "t", before="t = 1", after=f"t = {t}") for t in (2, 3, 4))
    assert (mix.mix, mix.rate) == pytest.approx((-0.18, 0))
    assert (rate.mix, rate.rate) == pytest.approx((0, 0.1))
    assert (empty.mix, empty.rate) == pytest.approx((-0.275, 0.075))
    assert mix.leaves.mix.sum() == pytest.approx(-0.18)
    with pytest.raises(InputError, match="1,000 rows meet both"):
        db.change("m", "t", before="t < 3", after="t > 1")


def test_the_intervals_of_a_change_are_as_wide_as_resampling_gives():
    chance, periods = np.random.default_rng(0), ([400, 100, 100, 400], [600, 200, 30, 170])

    def parts(periods):
        return of_leaves(*(np.reshape(each, (2, 2)) for each in periods)).parts

    draws = [
        parts(chance.multinomial(1000, np.divide(p, 1000)) for p in periods) for _ in range(600)
    ]
    for name, part in parts(periods).items():
        assert part.error == pytest.approx(np.std([d[name].value for d in draws]), rel=0.06)


def test_curves_equal_lifelines(db, url):
    """The figures are those of AalenJohansenFitter in lifelines 0.30.3."""
    events = ["a", "b", None, "a", "A ", "", "b", "a", None, "b", "a", None]
    create_xy(url, "INTEGER", [(1, 0, 30), (2, 1, 30)])
    db.train("m", "t", "y", **LOOSE)
    types = {"x": "INTEGER", "t": "INTEGER", "e": "VARCHAR(2)"}
    create(url, "s", types, [(1, t, e) for t, e in [*enumerate(events, 1), (None, "a")]])
    result = db.timeline("m", "s", time="t", event="e", output="t.html")
    curve = result.curves.query("event == 'a' and node_id == 2").set_index("time")
    shares = [0.083333, 0.175926, 0.268519, 0.376543, 0.520576]
    assert curve.share[[1, 4, 5, 8, 11]].tolist() == pytest.approx(shares, abs=1e-6)
    assert (curve.ci_low[11], curve.ci_high[11]) == pytest.approx((0.177277, 0.781659), abs=1e-6)
    assert result.rows_skipped == 1
    assert "<svg" not in Path("t.html").read_text(encoding="utf-8")


def test_the_guide_and_a_job_on_midfield(midfield, monkeypatch, shared_data):
    monkeypatch.setenv("SQLTREE_DB", midfield)
    guide = (CHECKOUT / "docs" / "guides" / "questions.md").read_text(encoding="utf-8")
    shutil.copytree(CHECKOUT / "examples", "examples")
    shutil.copyfile(shared_data / "job-training.csv.gz", "job-training.csv.gz")
    results = [cli_json(*shlex.split(line)) for line in re.findall("^sqltree (.*)", guide, re.M)]
    tested, prose = next(each for each in results if "list" in each), " ".join(guide.split())
    assert f"students, {tested['list']['caught']:.0f} left" in prose
    assert f"hold {tested['list']['by_chance']:.0f}. The AUC is {tested['auc']:.3f}." in prose
    effect = next(each for each in results if "effect" in each)
    assert f"they earned {effect['effect']:,.0f} more" in prose
    assert len(run(midfield, guide.split("```sql")[1].split("```")[0])) == results[-1]["n"]
    assert Path("tree.png").read_bytes().startswith(b"\x89PNG")
    steps = """[change]\ntable = "cohort"\nwhere = "institution = 'Institution B'"
        before = "cohort_year = 1990"\nafter = "cohort_year = 1991"
        [timeline]\ntable = "cohort"\ntime = "terms_observed"\nevent = "how_ended"
        include_collapsed = true
        [score]\ntable = "cohort"\nlowest = 5\noutput = "l.csv\""""
    Path("job.toml").write_text(f'model = "grad"\n{steps}', encoding="utf-8")
    assert [s["step"] for s in cli_json("run", "job.toml")["steps"]] == [
        "score",
        "change",
        "timeline",
    ]
    run(midfield, "CREATE VIEW v AS SELECT * EXCLUDE (mcid, cohort_year) FROM cohort")
    train = "train", "v", "--table", "v", "--target", "graduated"
    assert "how_ended" not in cli_json(*train, "--max-depth", "1")["importance"]
    assert "gives the outcome away" in cli(*train, "--include", "how_ended").stderr


SPEC = """
terms = {{ pattern = "YYYYT", year_of = "fall", fall = 1, spring = 3, summer = 4 }}
student = {{ table = "s", key = "id" }}
term = {{ table = "t", term = "term", credits = "got", attempted = "tried", columns = ["major"] }}
degree = {{ table = "d", term = "term" }}
cohort = {{ checkpoint = 1, derived = {{ earned = "{}" }} }}
"""


@ALL
def test_a_cohort_says_how_enrolment_ended(db, url):
    terms = {1: "01 03 11", 2: "01 03 04", 3: "01 21 23", 4: "11 21", 5: "01 13"}
    rows = [(i, int(f"200{t}"), 9, 12, f"m{t}") for i, some in terms.items() for t in some.split()]
    create(url, "s", {"id": "INTEGER"}, [(i,) for i in terms])
    create(
        url,
        "t",
        dict.fromkeys(("id", "term", "got", "tried"), "INTEGER") | {"major": "VARCHAR(3)"},
        rows,
    )
    create(url, "d", {"id": "INTEGER", "term": "INTEGER"}, [(1, 20013)])
    Path("c.toml").write_text(
        SPEC.format("credits_term_1 * 1.0 / NULLIF(attempted_term_1, 0)"), encoding="utf-8"
    )
    full = Path("c.toml").read_text(encoding="utf-8")
    Path("c.toml").write_text(full.replace(', columns = ["major"]', ""), encoding="utf-8")
    db.cohort("c.toml")
    Path("c.toml").write_text(full, encoding="utf-8")
    db.cohort("c.toml")
    names = "major_term_1, earned, how_ended, terms_observed, still_enrolled"
    assert run(url, f"SELECT {names} FROM cohort ORDER BY id") == [
        ("m01", 0.75, "graduated", 4, 0),
        ("m01", 0.75, "left", 2, 0),
        ("m01", 0.75, None, 6, 1),
        ("m11", 0.75, None, 3, 1),
        ("m01", 0.75, "left", 4, 0),
    ]
    for leak in ("terms_observed", "graduated", "(SELECT COUNT(*) FROM d)"):
        Path("c.toml").write_text(SPEC.format(leak), encoding="utf-8")
        with pytest.raises(InputError, match="only what is known at the checkpoint"):
            db.cohort("c.toml")


def test_a_value_on_a_policys_cut_goes_above_it_among_many_values(db, url):
    create_xy(url, "DOUBLE", [(i / 500, int(i >= 1000), 1) for i in range(1500)])
    assert db.train("m", "t", "y", cuts={"x": "1,2"}).leaves.n.tolist() == [1000, 500]
