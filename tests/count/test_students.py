"""Rows that repeat a student. The tables are synthetic."""

import numpy as np
import pandas as pd
import pytest
import sqlalchemy as sa
import statsmodels.api as sm

import sqltree
from sqltree.count import shuffling
from sqltree.count.students import student_key
from sqltree.db.snapshot import with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.schemes import Scheme
from sqltree.kinds.training import Trainer
from sqltree.options.training import Training
from sqltree.validate.division import divide
from tests.support.client import run
from tests.support.samples import create_frame

_THEORY = """
constructs = { first = ["a"], second = ["b"] }
arrows = { first = ["second"], second = ["outcome"] }
"""


def terms(seed, students=400, each=6, effect=0.0):
    """Every student has one outcome, `a` and `b`, and a `load` that changes by term."""
    chance = np.random.default_rng(seed)
    people = pd.DataFrame({"student_id": 1000 + 7 * np.arange(students)})
    people["a"], people["b"] = chance.integers(0, 12, (2, students))
    people["y"] = (chance.random(students) < 0.5 + effect * np.sign(people.a - 5.5)).astype(int)
    rows = people.loc[people.index.repeat(chance.integers(each - 2, each + 3, students))]
    rows = rows.assign(nth=rows.groupby("student_id").cumcount())
    return rows.assign(load=chance.integers(0, 4, len(rows))).reset_index(drop=True)


def parts(db, table, scheme):
    """Each student's parts in a validation."""
    trainer = Trainer.checked(db.database, Training(table=table, target="y"))

    def read(snapshot):
        division = divide(trainer, scheme, snapshot)
        key = student_key(snapshot.dialect, division.target.student)
        return snapshot.rows(division.target.rows.grouped([key, division.part]))

    found = with_snapshot(db.database, read)
    return sorted((key.decode() if isinstance(key, bytes) else key, part) for key, part, _ in found)


@pytest.mark.parametrize("ids", ["sorted integers", "hashed integers", "text", "hashed text"])
def test_folds_and_holdouts_keep_a_student_together_on_any_engine_in_any_order(
    db, url, monkeypatch, tmp_path, ids
):
    if ids.startswith("hashed"):
        monkeypatch.setattr(shuffling, "LARGE_STRATUM", 10)
    frame = terms(1, 200)
    if ids.endswith("text"):
        frame["student_id"] = np.where(frame.nth % 2, "S-", "s-") + frame.student_id.astype(str)
    create_frame(url, frame)
    other = f"sqlite:///{tmp_path / 'other.db'}"
    create_frame(other, frame.sample(frac=1, random_state=0))
    with sqltree.connect(other) as reference:
        for scheme, share in ((Scheme(folds=5), 0.2), (Scheme(holdout=0.3), 0.3)):
            found = parts(db, "t", scheme)
            assert len(found) == 200
            assert found == parts(reference, "t", scheme)
            assert np.mean([part == 1 for _, part in found]) == pytest.approx(share, abs=0.08)


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize("algorithm", ["id3", "cart", "best-first"])
def test_repeated_noise_validates_at_chance(db, url, algorithm):
    aucs = []
    for seed in range(2, 5):
        create_frame(url, terms(seed, 300), f"t{seed}")
        result = db.validate(f"t{seed}", "y", folds=3, algorithm=algorithm, features="a,b")
        aucs.append(result.average["auc"])
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.08)
    assert any("student_id" in notice.text for notice in result.notices)


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("student_id", {}),
        ("student_id", {"exclude": "student_id"}),
        ("student_id", {"features": "a,b"}),
        ("student_id", {"algorithm": "scorecard"}),
        ("who", {}),
        ("who", {"features": "a,b", "student": "who"}),
    ],
)
def test_repeated_noise_gives_one_node_however_the_student_is_found(db, url, name, options):
    create_frame(url, terms(3, 600, 10).rename(columns={"student_id": name}))
    trained = db.train("m", "t", "y", **options)
    assert len(trained.model.tree.nodes) == 1
    assert trained.model.settings["student"] == name
    assert any(f"“{name}”" in notice.text for notice in trained.notices)


@pytest.mark.engines("sqlite")
def test_an_adviser_is_not_taken_for_the_student_and_costs_no_scan(db, url):
    frame = terms(4).drop_duplicates("student_id").assign(adviser_id=np.arange(400) // 8)
    create_frame(url, frame)
    statements = []

    def record(_connection, _cursor, statement, *_):
        statements.append(statement)

    sa.event.listen(sa.Engine, "before_cursor_execute", record)
    try:
        assert db.train("m", "t", "y").model.students is None
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", record)
    scans = [statement for statement in statements if "student_id" in statement]
    assert sum("ORDER BY" in scan for scan in scans) == 1
    assert not any("SUM(CAST(1" in scan or "PARTITION BY" in scan for scan in scans)


@pytest.mark.engines("sqlite")
def test_a_student_that_cannot_be_one_is_refused(db, url):
    create_frame(url, terms(5))
    for options, words in (
        ({"student": "y"}, "is the target"),
        ({"student": "nobody"}, "nobody"),
        ({"student": "student_id", "row_count": "load"}, "several people"),
    ):
        with pytest.raises(InputError, match=words):
            db.train("m", "t", "y", **options)


@pytest.mark.parametrize("numeric", [False, True])
def test_the_root_has_the_cluster_robust_variance_and_nodes_count_students(db, url, numeric):
    frame = terms(6, effect=0.25)
    frame["w"] = 1 + frame.y + frame.load / 4
    if numeric:
        frame["y"] = frame.y + frame.load / 8
    create_frame(url, frame)
    options = {"algorithm": "best-first", "max_leaves": 12, "row_weight": "w"}
    model = db.train("m", "t", "y", **options).model
    fit = sm.WLS(frame.y, np.ones(len(frame)), frame.w).fit(
        cov_type="cluster", cov_kwds={"groups": frame.student_id, "use_correction": False}
    )
    root = model.tree.root
    whole = model.outcome.values(root, root.moments)
    assert whole.spread / whole.effective**0.5 == pytest.approx(fit.bse.iloc[0], rel=1e-3)

    rules = run(url, "SELECT node_id, where_sql FROM sqltree_nodes")
    count = "SELECT COUNT(DISTINCT student_id) FROM t WHERE "
    expected = {node: run(url, count + sql)[0][0] for node, sql in rules}
    assert dict(run(url, "SELECT node_id, n FROM sqltree_node_students")) == expected
    db.test("m", "t", audit="load")
    tested = "SELECT node_id, n FROM sqltree_test_node_students WHERE group_id = 0"
    assert dict(run(url, tested)) == expected


@pytest.mark.engines("duckdb")
def test_a_page_hides_what_few_students_hold_however_many_rows_they_have(db, url, tmp_path):
    frame = terms(7, each=10)
    few = frame.student_id.isin(frame.student_id.unique()[:6])
    frame["major"] = np.where(few, "Falconry", np.where(frame.b > 5, "History", "Physics"))
    frame["home"] = np.where(few, "Tristan", "Mainland")
    frame["y"] = np.where(few, 0, frame.a > 0).astype(int)
    create_frame(url, frame)
    options = {"features": "major", "algorithm": "best-first"}
    model = db.train("m", "t", "y", **options).model
    assert min(leaf.n for leaf in model.tree.leaves) == few.sum() > 40
    db.test("m", "t", audit="home")
    db.export("m", format="json", output=tmp_path / "m.json")
    assert db.import_model(tmp_path / "m.json", name="copy")
    for name in ("m", "copy"):
        db.report(name, output=tmp_path / f"{name}.html")
        page = (tmp_path / f"{name}.html").read_text(encoding="utf-8")
        assert "History" in page
        assert "Falconry" not in page
        assert "Tristan" not in page
        assert "under 10" in page
    db.report("m", output=tmp_path / "all.html", min_cell=5)
    assert "Falconry" in (tmp_path / "all.html").read_text(encoding="utf-8")


@pytest.mark.engines("sqlite")
def test_a_network_finds_no_arrow_in_repeated_noise(db, url, tmp_path):
    create_frame(url, terms(8, 300, 20))
    theory = tmp_path / "theory.toml"
    theory.write_text(_THEORY, encoding="utf-8")
    arrows = db.network("m", "t", "y", theory=theory).model.details.arrows
    assert [arrow.verdict.name for arrow in arrows] == ["UNSUPPORTED"] * 2
    db.report("m", tmp_path / "m.html")
