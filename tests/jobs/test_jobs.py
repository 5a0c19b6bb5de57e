"""Job files, gates and promotion."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sqltree
from sqltree import GateError, InputError
from tests.support.client import cli, cli_json, create, run, table_names
from tests.support.samples import LOOSE, create_xy
from tests.support.servers import CHECKOUT

JOB = """
model = "m"

[load]
file = "rows.csv"
table = "t"
replace = true

[train]
table = "t"
target = "y"
where = "yr = 1"
features = "x"
min-leaf = "${MIN_LEAF:-5}"
sampling_error = 1

[test]
table = "t"
where = "yr = ${YEAR}"
max_rate_gap = 0.05

[[score]]
table = "t"
key = "id"
into = "s"

[[score]]
table = "t"
key = "id"
view = "v"

[report]
output = "m.html"
"""
VERSIONS = "SELECT DISTINCT version FROM s UNION SELECT version FROM v"
FEATURES = "institution,sat_math,sat_verbal,act_comp,credits_term_1,gpa_term_1"


@pytest.fixture
def job(url, monkeypatch):
    """Year 2 is like year 1. In year 3 the rate where x is 1 falls from 80% to 20%."""
    monkeypatch.setenv("SQLTREE_DB", url)
    monkeypatch.setenv("YEAR", "2")
    rows = [
        (yr, x, int(i < (8 if x and yr < 3 else 2)))
        for yr in (1, 2, 3)
        for x in (0, 1)
        for i in [*range(10)] * 5
    ]
    folder = Path("jobs")
    folder.mkdir()
    lines = (f"{i},{yr},{x},{y}\n" for i, (yr, x, y) in enumerate(rows))
    (folder / "rows.csv").write_text("id,yr,x,y\n" + "".join(lines), encoding="utf-8")
    (folder / "job.toml").write_text(JOB, encoding="utf-8")
    return folder / "job.toml"


def test_a_version_reaches_production_only_through_its_gates(job, db, url, monkeypatch):
    before = table_names(url)
    assert cli_json("run", job, "--dry-run")["outcome"] == "checked"
    assert table_names(url) == before
    assert cli_json("run", job)["version"] == 1
    assert (job.parent / "m.html").exists()

    monkeypatch.setenv("YEAR", "3")
    failed = cli("run", job, "--json")
    assert (failed.exit_code, json.loads(failed.stdout)["outcome"]) == (3, "gate failed")
    assert re.search(r"80.0% +20.0% +x = 1", failed.stderr)
    assert db.train("m", "t", "y").version == 3
    assert (db.show("m").version, run(url, VERSIONS)) == (1, [(1,)])

    monkeypatch.setenv("YEAR", "2")
    assert cli_json("run", job, "--dry-run")["outcome"] == "checked"
    assert (db.run(job).version, run(url, VERSIONS)) == (4, [(4,)])
    stored = (
        "SELECT outcome, version FROM sqltree_runs WHERE finished_at >= started_at ORDER BY run_id"
    )
    assert run(url, stored) == [("done", 1), ("gate failed", 2), ("done", 4)]
    steps = run(
        url, "SELECT step, outcome FROM sqltree_run_steps WHERE run_id = 2 ORDER BY step_id"
    )
    assert steps == [("load", "done"), ("train", "done"), ("test", "gate failed")]
    with pytest.raises(InputError, match="Promote another"):
        db.drop("m@4")
    assert cli_json("rollback", "m")["version"] == 1
    assert run(url, "SELECT DISTINCT version FROM v") == [(1,)]


@pytest.mark.engines("duckdb")
def test_a_first_version_that_fails_is_not_current(job, db, monkeypatch):
    monkeypatch.setenv("YEAR", "3")
    with pytest.raises(GateError):
        db.run(job)
    assert "m@1" in cli("score", "m", "--table", "t", "--key", "id", "--into", "s").stderr
    assert [listed["is_current"] for listed in cli_json("list")] == [False]
    assert "gate failed" in cli("list", "--runs").stdout


@pytest.mark.engines("duckdb")
def test_warnings_are_shown_and_stored(job, url):
    rows = job.with_name("rows.csv")
    header, *lines = rows.read_text(encoding="utf-8").splitlines()
    lines = [f"{line},{line[-1]},007" for line in lines]
    rows.write_text("\n".join([f"{header},copy,code", *lines, "900,2,1,1,,007"]), encoding="utf-8")
    job.with_name("book.toml").write_text(
        '[x]\nlabel = "X"\n[absent]\nlabel = "Absent"', encoding="utf-8"
    )
    job.write_text(
        JOB.replace('features = "x"', 'features = "x,copy"\ncodebook = "book.toml"'),
        encoding="utf-8",
    )
    printed = cli("run", job).stdout
    stored = run(url, "SELECT step, message FROM sqltree_run_steps")
    given = cli_json("run", job)["steps"]
    for step, words in [
        ("load", "'code' is text"),
        ("train", "Likely leak: “copy”"),
        ("train", "no column here: absent"),
        ("test", "1 row followed the largest branch"),
        ("score", "1 row followed the largest branch"),
    ]:
        assert re.search(f"Warning in {step}: .*{words}", printed)
        assert any(name == step and words in message for name, message in stored)
        assert any(s["step"] == step and words in str(s["warnings"]) for s in given)
    assert not re.search("--features|Separator", printed)


@pytest.mark.engines("sqlite")
def test_keeping_versions_spares_the_current_one_and_the_one_for_rollback(job, db, monkeypatch):
    job.write_text("keep_versions = 1\n" + JOB.partition("[report]")[0], encoding="utf-8")
    for year, exit_code, kept in [
        (2, 0, [1]),
        (2, 0, [1, 2]),
        (3, 3, [1, 2, 3]),
        (2, 0, [2, 4]),
    ]:
        monkeypatch.setenv("YEAR", str(year))
        assert (cli("run", job).exit_code, list(db.list().version)) == (exit_code, kept)
    for _ in range(2):
        cli_json("train", "m", "--table", "t", "--target", "y", "--keep-versions", 1)
    assert list(db.list().version) == [2, 4, 6]
    assert db.rollback("m").version == 2
    cli_json("run", job, "--keep-versions", 3)
    assert list(db.list().version) == [4, 6, 7]
    assert cli("run", job, "--keep-versions", 0).exit_code == 2
    db.run(job, keep_versions=2)
    assert list(db.list().version) == [7, 8]
    job.write_text(JOB.replace("[train]", "[train]\nkeep-versions = 1"), encoding="utf-8")
    assert (db.run(job).steps[-1].step, list(db.list().version)) == ("drop", [8, 9])


@pytest.mark.engines("sqlite")
def test_a_job_with_too_few_rows_keeps_its_results_and_scores_nothing(job, db, url, monkeypatch):
    job.write_text(JOB.replace("max_rate_gap = 0.05", 'min_rows = "${ROWS}"'), encoding="utf-8")
    for rows, year, exit_code in [(100, 2, 0), (101, 2, 3), (1, 4, 3)]:
        monkeypatch.setenv("ROWS", str(rows))
        monkeypatch.setenv("YEAR", str(year))
        assert cli("run", job).exit_code == exit_code
    assert (list(db.list().is_current), run(url, VERSIONS)) == ([True, False, False], [(1,)])
    assert [len(db.tests(f"m@{version}")) for version in (1, 2, 3)] == [1, 1, 0]


BAD_JOBS = [
    (("sampling_error = 1", "keep_versions = 0"), "1 or more"),
    (("max_rate_gap = 0.05", "min_rows = 0"), "1 or more"),
    (("max_rate_gap", "max_rate_gab"), "Did you mean 'max_rate_gap'?"),
    (("[report]", "[reprot]"), "Did you mean 'report'?"),
    (("${YEAR}", "${NO_SUCH}"), "NO_SUCH is not set"),
    (("0.05", "5"), "from 0 to 1"),
    (("${MIN_LEAF:-5}", "${YEAR}x"), "whole number"),
    (('target = "y"', ""), "needs 'target'"),
    (("replace = true", ""), "append"),
    (('into = "s"', ""), "one of 'into'"),
    (("rows.csv", "absent.csv"), "absent.csv"),
    (("m.html", "absent/m.html"), "folder"),
    (('table = "t"\nreplace', 'table = "u"\nreplace'), "no table or view 't'"),
]


@pytest.mark.engines("sqlite")
def test_a_dry_run_finds_what_is_wrong_with_the_file(job, url):
    for change, message in BAD_JOBS:
        job.write_text(JOB.replace(*change), encoding="utf-8")
        result = cli("run", job, "--dry-run")
        assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert not table_names(url)


@pytest.mark.engines("mysql", "postgresql")
def test_a_dry_run_finds_a_missing_grant(job, url, reader_url):
    result = cli("run", job, "--dry-run", "--db", reader_url(url), "--store", "trees.sqlite")
    assert (result.exit_code, "[load]: Cannot write t" in result.stderr) == (1, True)
    assert not Path("trees.sqlite").exists()


def test_eight_jobs_at_once_on_an_empty_store(job, url, engine_name):
    job.write_text(JOB.partition("[report]")[0], encoding="utf-8")
    command = [sys.executable, "-m", "sqltree", "run", job]
    count = 8 if engine_name in ("mysql", "postgresql") else 2
    jobs = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(count)]
    assert [each.wait() for each in jobs] == [0] * count
    counted = "SELECT version, COUNT(*) FROM sqltree_rules GROUP BY version ORDER BY version"
    assert run(url, counted) == [(version + 1, 3) for version in range(count)]
    assert run(url, VERSIONS) == [(count,)]


def test_promotion_refreshes_views_can_be_repeated_and_names_stale_ones(db, url):
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 60)])
    run(url, "CREATE TABLE narrow AS SELECT id FROM t")
    db.train("m", "t", "y", max_depth=0)
    for model, table, view in [
        ("m", "t", "v"),
        ("m@1", "t", "pinned"),
        ("m", "narrow", "n"),
        ("m", "t", "gone"),
    ]:
        db.score(model, table, "id", view=view, where="id < 40")
    run(url, "DROP VIEW gone")
    db.train("m", "t", "y", **LOOSE)
    for _ in range(2):
        promotion = db.promote("m@2")
        assert (promotion.refreshed, list(promotion.stale)) == (["v"], ["n"])
    for view, version in (("v", 2), ("pinned", 1), ("n", 1)):
        assert run(url, f"SELECT version, COUNT(*) FROM {view} GROUP BY version") == [(version, 40)]
    assert "gone" not in table_names(url)
    with sqltree.connect("other.sqlite", store=url) as elsewhere:
        assert list(elsewhere.promote("m@1").stale) == ["v"]
    found = cli_json("diff", "m@1", "m@2", "--db", url)
    changes = [(rule["change"], rule["rule"]) for rule in found["rules"]]
    assert changes == [
        ("removed", "all rows"),
        ("added", "x <= 1"),
        ("added", "x > 1"),
    ]
    assert "the same rules" in str(db.diff("m@2", "m@2"))


def test_gates_that_need_no_outcomes(db, url):
    create_xy(url, "INTEGER", [(1, 1, 40), (2, 0, 50), (None, 0, 10)])
    db.train("m", "t", "y", **LOOSE)
    create(url, "fresh", {"x": "INTEGER"}, [(1,)] * 10 + [(2,)] * 55 + [(None,)] * 35)
    passed = db.test("m", "fresh", max_shift=0.3, max_missing_jump=0.25)
    assert [gate.value for gate in passed.gates] == pytest.approx([0.3, 0.25])
    test = "test", "m", "--db", url, "--table"
    failed = cli(*test, "fresh", "--max-shift", 0.2, "--max-missing-jump", 0.2, "--json")
    assert (failed.exit_code, json.loads(failed.stdout)["passed"]) == (3, False)
    assert re.search(r"40.0% +10.0% +x <= 1.*10.0% +35.0% +x", failed.stderr, re.DOTALL)
    assert cli(*test, "fresh", "--max-shift", 1, "--min-auc", 0.5).exit_code == 2
    assert not db.tests("m")
    db.test("m", "t", max_shift=0)
    assert len(db.tests("m")) == 1
    assert cli(*test, "t", "--min-auc", 1, "--max-rejected", 0, "--max-shift", 0).exit_code == 0
    assert cli(*test, "t", "--where", "y = 1", "--min-auc", 0.1).exit_code == 3


@pytest.mark.engines("sqlite")
def test_a_gate_with_too_few_rows_fails(db, url):
    create_xy(url, "INTEGER", [(x, x % 2, 20) for x in range(12)])
    db.train("m", "t", "y", algorithm="id3", max_bins=20)
    db.plane("p", "t", "y", features="x", full_marks=12)

    def passes(model, where, **gates):
        try:
            db.test(model, "t", where=where, **gates)
        except GateError:
            return False
        return True

    lax = {
        "min_auc": 0,
        "max_rejected": 1,
        "max_rate_gap": 1,
        "max_shift": 1,
        "max_missing_jump": 1,
    }
    for model, gates in (("m", list(lax)), ("p", list(lax)[:3])):
        for gate in ({name: lax[name]} for name in gates):
            found = [passes(model, f"id < {n}", **gate) for n in (0, 3, 29, 240)]
            assert found == [False, False, False, True], (model, gate)
            assert passes(model, "id BETWEEN 10 AND 29", min_rows=20, **gate)
        assert [passes(model, "id < 50", min_rows=n) for n in (50, 51)] == [True, False]
    assert not passes("m", "id % 20 < 4", max_rejected=1)
    assert not passes("m", "y = 0 OR id = 20", min_auc=0)
    failed = cli("test", "m", "--db", url, "--table", "t", "--where", "id < 3", "--max-rejected", 1)
    assert (failed.exit_code, "too few rows" in failed.stderr) == (3, True)
    assert cli("test", "m", "--db", url, "--table", "t", "--min-rows", 241).exit_code == 3


def test_the_real_drift_at_institution_j(midfield):
    at_j = "institution = 'Institution J'"

    def run_job(trained, tested):
        Path("job.toml").write_text(
            f'model = "m"\ndb = "{midfield}"\n'
            f'[train]\ntable = "cohort"\ntarget = "graduated"\nfeatures = "{FEATURES}"\n'
            f'where = "{at_j} AND cohort_year BETWEEN {trained}"\n'
            f'[test]\ntable = "cohort"\nwhere = "{at_j} AND cohort_year BETWEEN {tested}"\n'
            "max_rate_gap = 0.05",
            encoding="utf-8",
        )
        return cli("run", "job.toml").exit_code

    assert run_job("1995 AND 1996", "1997 AND 1997") == 0
    assert run_job("1991 AND 1999", "2001 AND 2003") == 3
    assert sqltree.connect(midfield).show("m").version == 1


@pytest.mark.posix("sh")
def test_the_example_job_by_the_example_crontab(shared_data, tmp_path):
    command = (
        (CHECKOUT / "examples/jobs/crontab")
        .read_text(encoding="utf-8")
        .splitlines()[-1]
        .split(maxsplit=5)[5]
    )
    variables = {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "JOB": CHECKOUT / "examples/jobs/graduation.toml",
        "EXTRACT": shared_data / "midfield",
        "REPORTS": tmp_path,
    }
    assert b"TEST_YEAR" in subprocess.check_output(["sh", "-c", command], env=variables)
    assert (
        subprocess.check_output(["sh", "-c", command], env=variables | {"TEST_YEAR": "1997"}) == b""
    )
    assert "1,627 students" in (tmp_path / "grad.html").read_text(encoding="utf-8")


@pytest.mark.engines("mysql", "duckdb")
def test_a_dry_run_of_training_shows_queries_that_run_and_stores_nothing(url):
    create_xy(url, "INTEGER", [(1, 1, 900), (2, 0, 900)])
    plan = cli_json("train", "m", "--table", "t", "--target", "y", "--dry-run", "--db", url)
    assert (plan["rows"], table_names(url)) == (1800, {"t"})
    assert plan["scans"] > len(plan["queries"]) > 0
    assert all(len(run(url, query)) == 2 for query in plan["queries"])
