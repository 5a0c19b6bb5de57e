"""Signals, kills, time limits and stopped servers."""

import _thread
import random
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

import sqltree
from sqltree import SqltreeError
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, with_snapshot
from tests.support.catalog import columns
from tests.support.client import check_rules, cli, run, table_names, trainer_of
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows

SLOW = {
    "mysql": "SLEEP(600) = 0",
    "mariadb": "SLEEP(600) = 0",
    "postgresql": "pg_sleep(600 + 0 * id) IS NOT NULL",
    "duckdb": "id < (SELECT SUM(hash(i)) FROM range(10000000000000) r(i))",
    "sqlite": "id<(WITH r(i) AS (SELECT 1 UNION ALL SELECT 1 FROM r) SELECT SUM(i) FROM r)",
}
RUNNING = {
    "mysql": "SELECT id FROM information_schema.processlist WHERE state = 'User sleep'",
    "postgresql": "SELECT pid FROM pg_stat_activity WHERE wait_event = 'PgSleep'",
}
RUNNING["mariadb"] = RUNNING["mysql"]


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


# Without the check of keys, the first slow statement is the one that fills the work table.
WITHOUT_KEY_CHECK = """
import sqltree.__main__, sqltree.score.writing
sqltree.score.writing.count_keyed = lambda *_: 90
sqltree.__main__.run()
"""


def started(url, *arguments, **options):
    command = [sys.executable, "-c", WITHOUT_KEY_CHECK, *arguments, "--db", url]
    return subprocess.Popen(command, **options)


@pytest.fixture
def model(db, url):
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 60)])
    db.train("m", "t", "y", **LOOSE)


@pytest.mark.usefixtures("model")
def test_a_time_limit_cancels_the_statement(url, engine_name):
    train = "train", "m", "--table", "t", "--target", "y", "--db", url
    result = cli(*train, "--where", SLOW[engine_name], "--timeout", 2)
    assert (result.exit_code, "--timeout 2" in result.stderr) == (1, True), result.stderr
    assert engine_name not in RUNNING or not run(url, RUNNING[engine_name])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["INT", "TERM"])
@pytest.mark.usefixtures("model")
@pytest.mark.posix("signals between processes")
@pytest.mark.in_turns
def test_a_signal_cancels_the_query_and_leaves_no_work_table(url, engine_name, number):
    before = table_names(url)
    score = "score", "m", "--table", "t", "--key", "id", "--into", "s", "--log-sql"
    client = started(url, *score, "--where", SLOW[engine_name], stderr=subprocess.PIPE, text=True)
    next(line for line in client.stderr if line.startswith("INSERT"))
    if engine_name in RUNNING:
        until(lambda: run(url, RUNNING[engine_name]))
    else:
        time.sleep(0.3)
    client.send_signal(number)
    try:
        assert ("Interrupted" in client.communicate(timeout=30)[1], client.returncode) == (True, 1)
    finally:
        client.kill()
    assert table_names(url) == before
    until(lambda: engine_name not in RUNNING or not run(url, RUNNING[engine_name]))


@pytest.mark.engines("mysql", "mariadb", "postgresql")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
@pytest.mark.usefixtures("model")
@pytest.mark.posix("signals between processes")
@pytest.mark.in_turns
def test_a_signal_takes_back_a_column_that_was_added(db, url, engine_name, name):
    db.score("m", "t", "id", into="s")
    run(url, "CREATE INDEX by_node ON s (node_id)")
    before = columns(url, "s")
    score = "score", "m", "--table", "t", "--key", "id", "--into", "s", "--keep", "x"
    client = started(url, *score, "--where", SLOW[engine_name], stderr=subprocess.PIPE, text=True)
    try:
        until(lambda: run(url, RUNNING[engine_name]))
        client.send_signal(signal.Signals[name])
        assert ("undone" in client.communicate(timeout=30)[1], client.returncode) == (True, 1)
    finally:
        client.kill()
    until(lambda: not run(url, RUNNING[engine_name]))
    assert columns(url, "s") == before
    assert db.score("m", "t", "id", into="s").n == 90


@pytest.mark.engines("mysql", "mariadb")
@pytest.mark.parametrize("connections", [1, 2])
def test_ctrl_c_is_heard_though_it_ends_no_wait(db, url, engine_name, connections, monkeypatch):
    """As on Windows, where the signal only sets a flag for Python to see."""
    create_xy(url, "INTEGER", [(1, 1, 30), (2, 0, 60)])
    running_when_cancelled, cancel = [], Session.cancel

    def watched_cancel(session):
        running_when_cancelled.append(len(run(url, RUNNING[engine_name])))
        cancel(session)

    def interrupt_once_all_sleep():
        until(lambda: len(run(url, RUNNING[engine_name])) == connections)
        _thread.interrupt_main()

    def work(snapshot):
        snapshot.widen(connections, Rows(snapshot.dialect.table(TableName("t"))), [])
        threading.Thread(target=interrupt_once_all_sleep).start()
        list(snapshot.each("", ["SELECT SLEEP(20)"] * connections))

    monkeypatch.setattr(Session, "cancel", watched_cancel)
    with pytest.raises(KeyboardInterrupt):
        with_snapshot(db.database, work)
    assert running_when_cancelled[:1] == [connections]
    until(lambda: not run(url, RUNNING[engine_name]))


@pytest.mark.engines("mysql", "postgresql")
@pytest.mark.posix("pthread_kill")
def test_a_signal_cancels_every_connections_query(db, url, engine_name, monkeypatch):
    create_mixed(url, mixed_rows(0))
    monkeypatch.setattr("sqltree.kinds.training.PARALLEL_ROWS", 0)

    def interrupt_once_both_sleep():
        until(lambda: len(run(url, RUNNING[engine_name])) == 2)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    def work(snapshot):
        trainer_of(db, "t", "y").target(snapshot)
        threading.Thread(target=interrupt_once_both_sleep).start()
        list(snapshot.each("", [f"SELECT 1 FROM t WHERE {SLOW[engine_name]}"] * 4))

    with pytest.raises(KeyboardInterrupt):
        sqltree.db.snapshot.with_snapshot(db.database, work)
    assert not run(url, RUNNING[engine_name])


JOB = """
model = "m"
load = { file = "extra.csv", table = "extra", replace = true }
train = { table = "t", target = "y", significance = 0.99, sampling_error = 1, max_depth = 2 }
test = { table = "t", min_auc = 0.5 }
score = { table = "t", key = "id", into = "s" }
"""
KILLED_AT_A_STATEMENT = """
import os, sys, sqlalchemy as sa, sqltree
import sqltree.jobs.running, sqltree.load.loading, alembic.command
for point in map(int, sys.argv[2:]):
    if not os.fork():
        left = iter(range(point, -1, -1))
        step = lambda *_: next(left) or os.kill(os.getpid(), 9)
        sa.event.listen(sa.Engine, "after_cursor_execute", step)
        sqltree.connect(sys.argv[1]).run("job.toml")
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


@pytest.mark.engines("mysql", "postgresql")
@pytest.mark.posix("fork")
def test_jobs_killed_at_random_points_leave_whole_trees_and_the_next_cleans_up(db, url, tmp_path):
    create_mixed(url, mixed_rows(3))
    Path("job.toml").write_text(JOB, encoding="utf-8")
    Path("extra.csv").write_text("a,b\n1,2\n", encoding="utf-8")
    points = sorted(random.Random(0).sample(range(5, 290), 24))
    command = [sys.executable, "-c", KILLED_AT_A_STATEMENT, url, *map(str, points)]
    (tmp_path / "scratch").mkdir()
    killed = subprocess.check_output(command, env={"TMPDIR": str(tmp_path / "scratch")}).split()
    assert set(killed) <= {b"-9", b"0"}
    assert killed.count(b"-9") > 15
    last = db.run("job.toml").version
    assert last > 2
    nodes = len(check_rules(url, "t"))
    counted = "SELECT version, COUNT(*) FROM sqltree_rules GROUP BY version ORDER BY version"
    assert run(url, counted) == [(version + 1, nodes) for version in range(last)]
    assert run(url, "SELECT version, COUNT(*) FROM s GROUP BY version") == [(last, 600)]
    assert set(db.runs().outcome) == {"killed", "done"}
    spare = ("sqltree_work", "sqltree_old", "sqltree_new")
    assert not [name for name in table_names(url) if name.startswith(spare)]
    assert len(list((tmp_path / "scratch").iterdir())) <= 1


@pytest.mark.engines("mysql", "postgresql")
def test_a_server_that_stops_midway_stores_nothing(db, url, engine_name, server_for):
    create_mixed(url, mixed_rows(3))
    db.train("m", "t", "y", **LOOSE, max_depth=3)

    def stop_it(stage, *_):
        if stage == "Counting depth 2":
            server.stop(crash=True)

    server = server_for(engine_name)
    with pytest.raises(SqltreeError, match="Lost the connection"):
        db.train("m", "t", "y", **LOOSE, progress=stop_it)
    server.start()
    assert db.train("m", "t", "y", **LOOSE, max_depth=3).version == 2
    check_rules(url, "t")


@pytest.mark.engines("mysql", "mariadb", "postgresql")
@pytest.mark.usefixtures("model")
def test_a_reader_sees_the_old_scores_or_the_new(db, url):
    db.score("m", "t", "id", into="s")
    seen, done = set(), threading.Event()

    def read():
        while not done.is_set():
            try:
                seen.update(
                    run(url, "SELECT COUNT(*), COUNT(DISTINCT version), MAX(node_id) FROM s")
                )
            except Exception as error:
                seen.add(error)

    reader = threading.Thread(target=read)
    reader.start()
    try:
        # A change of key changes the table's columns, which takes another way.
        for key in ("id", "id", "x,id", "id", "x,id"):
            db.train("m", "t", "y", **LOOSE)
            db.score("m", "t", key, into="s")
    finally:
        done.set()
        reader.join()
    assert seen == {(90, 1, 3)}
