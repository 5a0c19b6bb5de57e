"""What follows from `activity`: facts, models that remember a cut, jobs, and refusals."""

import random
from pathlib import Path

import pytest
import sqlalchemy as sa

import sqltree
from sqltree.errors import InputError
from tests.activity.test_activity import PLAIN
from tests.cohort import test_terms
from tests.support.client import cli, cli_json, create, run, table_names

embedded = pytest.mark.engines("duckdb", "sqlite")
JOB = """
model = "alert"
[[activity]]
name = "work"
table = "t"
events = "e"
key = "id"
time = "seen"
as-of = 28
recent = [7, 14]
into = "first"
[[activity]]
name = "good"
table = "first"
events = "e"
key = ["id"]
time = "seen"
as-of = "${DAY:-28}"
events-where = "score > 50"
into = "second"
[train]
table = "second"
target = "passed"
features = ["work_count", "good_count"]
algorithm = "cart"
"""


@pytest.fixture
def tables(url):
    """Synthetic students, of whom those who pass hand in more work, and the rest leave."""
    chance = random.Random(1)
    columns = {"id": "INTEGER PRIMARY KEY", "began": "INTEGER", "left_on": "INTEGER"}
    rows = [(i, 0, None if i % 2 else 20 + i, i % 2) for i in range(200)]
    create(url, "t", columns | {"passed": "INTEGER"}, rows)
    events = [
        (i, chance.randrange(28), chance.randrange(100), "quiz")
        for i in range(200)
        for _ in range(chance.randrange(4) + 3 * (i % 2))
    ]
    create(url, "e", dict.fromkeys(["id", "seen", "score"], "INTEGER") | {"sort": "TEXT"}, events)


pytestmark = pytest.mark.usefixtures("tables")


def test_a_model_is_refused_at_another_cut(db, url):
    db.activity("w", **PLAIN, until="left_on")
    db.train("m", table="made", target="passed")
    db.activity("w", **PLAIN | {"as_of": 10, "into": "early"})
    run(url, "CREATE VIEW some_early AS SELECT * FROM early WHERE id > 5")
    for table in ("early", "some_early"):
        for rerun in (db.score, db.test):
            with pytest.raises(InputError, match=r"cut at --as-of 10, but m@1 .* --as-of 28\."):
                rerun("m", table=table)
    db.activity("w", **PLAIN | {"as_of": "28.0", "into": "same"})
    assert db.score("m", table="same").n == 200
    assert "cut at --as-of 10 until now" in str(db.activity("w", **PLAIN | {"into": "early"}))
    assert db.score("m", table="some_early").n == 194


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize(
    ("trained", "scored", "is_refused"),
    [
        (("began", 28), ("began", 28), False),
        (("began", 28), ("began", 10), True),
        (("began", 28), ("began", None), True),
        (("began", 28), (28, None), False),
        (("began", 28), (10, None), True),
        ((28, None), ("left_on", None), False),
    ],
)
def test_which_cuts_are_compared(db, trained, scored, is_refused):
    for into, (as_of, days) in {"trained": trained, "scored": scored}.items():
        db.activity("w", **PLAIN | {"as_of": as_of, "into": into}, plus_days=days)
    db.train("m", table="trained", target="passed", features="w_count")
    if is_refused:
        with pytest.raises(InputError, match="was cut at"):
            db.score("m", table="scored")
    else:
        assert db.score("m", table="scored").n == 200


@pytest.mark.engines("sqlite")
def test_calendar_dates_are_not_compared(db, url):
    run(url, "CREATE VIEW d AS SELECT id, DATE('2024-01-01', seen || ' days') AS seen FROM e")
    db.activity("w", **PLAIN | {"events": "d", "as_of": "2024-01-28"})
    db.train("m", table="made", target="passed", features="w_count")
    assert not db.activity("w", **PLAIN | {"events": "d", "as_of": "today"}).notices
    assert db.score("m", table="made").n == 200


@pytest.mark.engines("duckdb")
def test_every_kind_remembers_its_cut_through_an_export(db):
    db.activity("w", **PLAIN)
    db.activity("w", **PLAIN | {"as_of": 10, "into": "early"})
    db.train("card", table="made", target="passed", features="w_count", algorithm="scorecard")
    db.plane("plane", table="made", target="passed", features="w_count,w_since_last")
    db.export("card", format="json", output="card.json")
    db.import_model("card.json", name="copy")
    for model in ("card", "plane", "copy"):
        with pytest.raises(InputError, match="was cut at"):
            db.score(model, table="early")


@embedded
def test_the_column_of_until_is_never_a_feature(db, url):
    db.activity("w", **PLAIN, until="LEFT_ON")
    db.activity("x", **PLAIN | {"table": "made", "into": "chained"})
    run(url, "CREATE VIEW v AS SELECT * FROM made", "CREATE TABLE copied AS SELECT * FROM made")
    for table in ("made", "chained", "v", "copied"):
        model = db.train("m", table=table, target="passed").model
        assert not model.column_named["left_on"].is_feature
        for fit in (db.train, db.plane):
            with pytest.raises(InputError, match="'left_on' gives the outcome away"):
                fit("m", table=table, target="passed", features="left_on,w_count")


@embedded
def test_a_job_chains_sources_and_its_page_has_their_labels(db, url):
    Path("job.toml").write_text(JOB, encoding="utf-8")
    assert cli_json("run", "job.toml", "--db", url, "--dry-run")["outcome"] == "checked"
    for _ in range(2):
        assert cli_json("run", "job.toml", "--db", url)["outcome"] == "done"
    assert run(
        url, "SELECT SUM(work_count), SUM(work_count_7), SUM(good_count) FROM second"
    ) == run(
        url,
        "SELECT COUNT(*), COUNT(CASE WHEN seen > 21 THEN 1 END), "
        "COUNT(CASE WHEN score > 50 THEN 1 END) FROM e",
    )
    db.report("alert", output="page.html")
    assert "count of work by day 28" in Path("page.html").read_text(encoding="utf-8").lower()
    assert db.score("alert", table="second").scores.columns[0] == "id"
    Path("job.toml").write_text(JOB.replace('"seen"', '"sen"'), encoding="utf-8")
    assert "no column 'sen'" in cli("run", "job.toml", "--db", url, "--dry-run").output


@embedded
def test_the_command_line(url):
    flags = "--table t --events e --key id --time seen --as-of -1 --recent 7 --recent 3,7 --into x"
    made = cli_json("activity", "w", *flags.split(), "--db", url)
    assert made["columns"] == ["w_count", "w_since_last", "w_count_7", "w_count_3"]
    assert (made["rows"], made["rows_with_events"], made["as_of"]) == (200, 0, "-1")


def test_a_refresh_gains_and_loses_columns_and_keeps_an_index(db, url):
    db.activity("w", **PLAIN, values="score")
    run(url, "CREATE INDEX by_passed ON made (passed)")
    db.activity("w", **PLAIN, values="score", until="left_on")
    assert run(url, "SELECT COUNT(*) FROM made") == [(195,)]
    run(url, "DROP INDEX by_passed" + (" ON made" if url.startswith(("mysql", "maria")) else ""))
    db.activity("w", **PLAIN, recent=7)
    assert {len(row) for row in run(url, "SELECT * FROM made")} == {7}


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"into": "T", "replace": True}, "is being read from"),
        ({"into": "e", "replace": True}, "is being read from"),
        ({"into": "theirs"}, "not as sqltree made it"),
        ({"into": "sqltree_facts"}, "belong to the store"),
        ({"table": "theirs"}, "two columns called 'w_count'"),
        ({"time": "sort"}, "--time needs numbers"),
        ({"values": "sort"}, "--values needs numbers"),
        ({"as_of": "today"}, "cannot be compared with 'seen'"),
        ({"as_of": "begun"}, "Did you mean 'began'"),
        ({"as_of": "inf"}, "none of these"),
        ({"plus_days": 0}, "--plus-days goes with"),
        ({"recent": "7,0"}, "--recent takes"),
        ({"events_where": "began = 0"}, "cannot run --events-where"),
        ({"events_key": "id,seen"}, "as many as --key"),
        ({"until": "began"}, "All 200 had ended"),
    ],
)
def test_wrong_options_are_refused_and_change_nothing(db, url, options, message):
    create(url, "theirs", {"id": "INTEGER", "W_Count": "INTEGER"}, [(1, 1)])
    with pytest.raises(InputError, match=message):
        db.activity("w", **PLAIN | options)
    assert table_names(url) - {"sqltree_facts"} == {"t", "e", "theirs"}


@embedded
def test_a_table_of_terms_keeps_its_facts(db, url):
    run(url, "DROP TABLE t")
    spec = test_terms.SPEC.replace('columns = ["sat"]', 'audit = ["sat"]')
    for name, rows in test_terms.records(1, students=200).items():
        create(url, name, test_terms.COLUMNS[name], rows)
    Path("spec.toml").write_text(spec + 'kind = "persistence"', encoding="utf-8")
    db.cohort("spec.toml")
    db.activity(
        "w", table="rows_by_term", events="c", key="id", time="code", as_of="term", into="x"
    )
    assert run(url, "SELECT COUNT(*) FROM x WHERE w_count <> scholarships") == [(0,)]
    before, after = (db.train("m", table, "persisted").model for table in ("rows_by_term", "x"))
    assert after.source.description == before.source.description != ""
    for column in before.columns:
        same = after.column_named[column.name]
        assert (same.label, same.role, same.is_key) == (column.label, column.role, column.is_key)
    assert after.column_named["gpa"].label == "GPA so far"
    assert not after.column_named["sat"].is_feature
    assert set(db.test("m", "x").audit["column"]) == {"sat"}
    assert list(db.score("m", "x").scores.columns[:2]) == ["id", "term"]


@pytest.mark.engines("mysql", "postgresql")
def test_an_account_that_may_not_make_temporary_tables(url, engine_name, reader_url):
    own = reader_url(url)
    user, name = sa.make_url(own).username, sa.make_url(url).database
    if engine_name == "mysql":
        grants = [
            f"GRANT CREATE, DROP, ALTER, INSERT, UPDATE, DELETE ON {name}.* TO '{user}'@'127.0.0.1'"
        ]
    else:
        grants = [
            f"GRANT CREATE ON SCHEMA public TO {user}",
            f"REVOKE TEMP ON DATABASE {name} FROM PUBLIC",
        ]
    run(url, *grants)
    with sqltree.connect(own) as db:
        for _ in range(2):
            assert db.activity("w", **PLAIN, values="score").rows == 200
        with pytest.raises(InputError, match="hardly match"):
            db.activity(
                "w", **PLAIN | {"key": "left_on"}, events_key="seen", events_where="seen < 20"
            )
    assert table_names(url) == {"t", "e", "made", "sqltree_facts"}
