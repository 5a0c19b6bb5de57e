"""Versions, the sqltree_rules view, and the store's schema."""

import subprocess
import sys
from dataclasses import replace

import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

import sqltree
from sqltree import InputError
from sqltree.store import records, revisions
from tests.support.client import check_rules, cli, cli_json, connected, run, table_names
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows

RULES_COLUMNS = (
    "model, version, is_current, node_id, parent_id, depth, is_leaf, rule_text, where_sql, n, "
    "prediction, probability, ci_low, ci_high, stop_reason"
)


@pytest.fixture
def table(url):
    create_xy(url, "INTEGER", [(1, 1, 30), (1, 0, 10), (2, 0, 60)])


def test_a_model_comes_back_as_it_was_stored(db, url):
    create_mixed(url, mixed_rows(2))
    missing = {"major": ["odd"], "born": ["1978-01-01"], "gpa": [2.8]}
    trained = db.train("m", "t", "y", where="id > 5", missing=missing, **LOOSE, max_depth=4).model
    loaded = db.show("m").model
    assert loaded == trained
    assert replace(loaded, version=2) != trained


@pytest.mark.usefixtures("table")
def test_versions_and_the_current_pointer(db, url):
    for depth in (1, 0, 1):
        db.train("m", "t", "y", max_depth=depth, **LOOSE)
    db.train("M", "t", "y")
    assert len(db.show("m@2").rules) == 1
    db.test("m", "t")
    assert db.drop("m@3") == ["m@3"]
    listed = [(m["model"], m["version"], m["is_current"]) for m in cli_json("list", "--db", url)]
    assert listed == [("M", 1, True), ("m", 1, False), ("m", 2, True)]
    assert db.train("m", "t", "y").version == 4
    dropped = cli_json("drop", "m", "--db", url)
    assert dropped == {"dropped": ["m@1", "m@2", "m@4"], "notices": []}
    for name in table_names(url) - {"t", "sqltree_names", revisions.VERSION_TABLE}:
        assert name.startswith("sqltree_")
        assert set(run(url, f"SELECT model FROM {name}")) <= {("M",)}
    with pytest.raises(InputError, match="no model 'm'"):
        db.show("m")
    assert (db.train("m", "t", "y").version, db.show("m").version) == (5, 5)


@pytest.mark.usefixtures("table")
def test_the_rules_view(db, url):
    db.train("m", "t", "y", **LOOSE)
    root, first, _ = run(url, f"SELECT {RULES_COLUMNS} FROM sqltree_rules ORDER BY node_id")
    assert root[:12] == ("m", 1, True, 1, None, 0, False, "all rows", "1 = 1", 100, "0", 0.3)
    assert first[3:12] == (2, 1, 1, True, "x <= 1", "x <= 1", 40, "1", 0.75)
    # Wilson's interval, 2.1 times as long on the side of the root's rate.
    assert first[12:] == (
        pytest.approx(0.75 - 2.1 * (0.75 - 0.59806), abs=1e-4),
        pytest.approx(0.8581, abs=1e-4),
        "no_split",
    )


@pytest.mark.usefixtures("table")
def test_reading_creates_no_store(url):
    assert cli_json("list", "--db", url) == []
    assert cli("show", "m", "--db", url).exit_code == 2
    assert table_names(url) == {"t"}


@pytest.mark.usefixtures("table")
def test_a_newer_store_is_refused(db, url):
    db.train("m", "t", "y", **LOOSE)
    run(url, f"UPDATE {revisions.VERSION_TABLE} SET version_num = '9999'")
    for command in (["list"], ["db", "upgrade"], ["train", "m", "--table", "t", "--target", "y"]):
        refused = cli(*command, "--db", url)
        assert (refused.exit_code, "newer" in refused.stderr) == (1, True)


def test_the_listed_revisions_are_alembics():
    scripts = ScriptDirectory.from_config(revisions.alembic_config()).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == revisions.REVISIONS


@pytest.mark.engines("mysql", "mariadb")
@pytest.mark.usefixtures("table")
def test_a_first_use_that_was_cut_short_is_finished(db, url):
    db.upgrade()
    run(url, f"DELETE FROM {revisions.VERSION_TABLE}", "DROP TABLE sqltree_candidates")
    db.train("m", "t", "y", **LOOSE)
    check_rules(url, "t")


@pytest.mark.usefixtures("table")
def test_a_failure_while_saving_stores_nothing(db, url, monkeypatch):
    db.train("m", "t", "y", **LOOSE)
    insert = records.insert

    def interrupted(session, table, *rows, **key):
        insert(session, table, *rows, **key)
        if table.name == "sqltree_predicates":
            raise KeyboardInterrupt

    monkeypatch.setattr(records, "insert", interrupted)
    with pytest.raises(KeyboardInterrupt):
        db.train("m", "t", "y", **LOOSE)
    assert run(url, "SELECT current_version, last_version FROM sqltree_names") == [(1, 1)]
    assert run(url, "SELECT DISTINCT version FROM sqltree_nodes") == [(1,)]


KILLED_WHILE_SAVING = """
import os, signal, sys, sqltree
from sqltree.store import records
insert = records.insert
def then_die(session, table, *rows, **key):
    insert(session, table, *rows, **key)
    if table.name == "sqltree_predicates":
        os.kill(os.getpid(), signal.SIGKILL)
records.insert = then_die
sqltree.connect(sys.argv[1]).train("m", "t", "y", sampling_error=1)
"""


@pytest.mark.usefixtures("table")
@pytest.mark.posix("SIGKILL")
def test_a_kill_while_saving_stores_nothing(db, url):
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING, url]).returncode == -9
    assert run(url, "SELECT * FROM sqltree_versions") == []
    assert db.train("m", "t", "y").version == 1


@pytest.mark.engines("mysql", "mariadb", "postgresql")
@pytest.mark.usefixtures("table")
def test_a_connection_lost_while_saving_stores_nothing(db, url, engine_name, monkeypatch):
    insert = records.insert

    def then_cut_off(session, table, *rows, **key):
        insert(session, table, *rows, **key)
        if table.name == "sqltree_nodes" and engine_name == "postgresql":
            run(
                url,
                f"SELECT pg_terminate_backend({session.value('SELECT pg_backend_pid()')}, 9000)",
            )
        elif table.name == "sqltree_nodes":
            run(url, f"KILL {session.value('SELECT CONNECTION_ID()')}")

    monkeypatch.setattr(records, "insert", then_cut_off)
    result = cli("train", "m", "--db", url, "--table", "t", "--target", "y")
    assert (result.exit_code, "Lost the connection" in result.stderr) == (1, True)
    assert run(url, "SELECT * FROM sqltree_versions") == []


@pytest.mark.usefixtures("table")
def test_jobs_training_one_name_get_a_version_each(url, engine_name):
    command = [sys.executable, "-m", "sqltree", "train", "m", "--table", "t", "--target", "y"]
    count = 8 if engine_name in ("mysql", "postgresql") else 2
    jobs = [
        subprocess.Popen([*command, "--db", url, "--sampling-error", "1"]) for _ in range(count)
    ]
    assert [job.wait() for job in jobs] == [0] * count
    counted = "SELECT version, COUNT(*) FROM sqltree_rules GROUP BY version ORDER BY version"
    assert run(url, counted) == [(version + 1, 3) for version in range(count)]


@pytest.mark.usefixtures("table")
def test_the_store_can_be_elsewhere(url, new_database, monkeypatch):
    store = new_database("sqlite")
    monkeypatch.setenv("SQLTREE_DB", url)
    monkeypatch.setenv("SQLTREE_STORE", store)
    cli_json("train", "m", "--table", "t", "--target", "y", "--sampling-error", 1)
    cli_json("score", "m", "--table", "t", "--key", "id", "--view", "v")
    assert table_names(url) == {"t", "v"}
    for sql, n in run(store, "SELECT where_sql, n FROM sqltree_rules"):
        assert run(url, f"SELECT COUNT(*) FROM t WHERE {sql}") == [(n,)]


@pytest.mark.usefixtures("table")
def test_an_engine_of_the_users_is_used_and_left_as_it_was(url):
    engine = sa.create_engine(url, poolclass=sa.QueuePool, pool_size=1, max_overflow=0)
    with sqltree.connect(engine) as db:
        db.train("m", "t", "y", **LOOSE)
        assert list(db.list().leaves) == [2]
    with engine.connect() as connection:
        connection.exec_driver_sql("DELETE FROM t")
        connection.rollback()
    engine.dispose()
    with connected(url) as connection:
        assert connection.exec_driver_sql("SELECT COUNT(*) FROM t").scalar() == 100


@pytest.mark.parametrize("address", ["sqlite://", "duckdb:///:memory:"])
def test_a_database_in_memory(address):
    assert sqltree.connect(address).demo().test.n > 2000
