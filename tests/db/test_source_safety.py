"""Training reads one snapshot, needs only SELECT, fetches counts, and blocks no writer."""

import logging
import random
import re
import subprocess
import sys

import pytest
import sqlalchemy as sa

import sqltree
from sqltree.db.session import Session
from sqltree.db.snapshot import Snapshot
from sqltree.errors import ConnectionFailedError, SourceChangedError
from tests.support.client import check_rules, cli, cli_json, create, run, table_names
from tests.support.samples import LOOSE, create_xy

on_servers = pytest.mark.engines("mysql", "mariadb", "postgresql")

# Mirroring a column keeps the row and class totals, and changes the cross-counts.
SWAP = "UPDATE t SET a = 3 - a"
IMPATIENT = {
    "mysql": ["SET innodb_lock_wait_timeout = 1", "SET lock_wait_timeout = 1"],
    "postgresql": ["SET lock_timeout = '1s'"],
    "sqlite": ["PRAGMA busy_timeout = 0"],
    "duckdb": [],
}


def write(url, statement):
    """Fails if it has to wait for a lock."""
    run(url, *IMPATIENT[sa.make_url(url).get_backend_name()], statement)


@pytest.fixture
def table(url, monkeypatch):
    monkeypatch.setattr("sqltree.kinds.training.PARALLEL_ROWS", 0)
    chance, rows = random.Random(0), []
    for i in range(2000):
        a, b, c = (chance.randrange(4) for _ in range(3))
        rows.append((i, a, b, c, int(a + b + chance.gauss(0, 1) > 3)))
    create(url, "t", {"id": "INTEGER PRIMARY KEY"} | dict.fromkeys("abcy", "INTEGER"), rows)


@pytest.mark.usefixtures("table", "by_queries")
def test_a_write_during_training_is_not_blocked_and_not_half_seen(db, url, engine_name):
    before, written = db.train("before", "t", "y").rules, []

    def write_once(stage, done, _):
        if stage == "Counting depth 2" and not done and not written:
            written.append(write(url, SWAP))

    during = db.train("m", "t", "y", progress=write_once).rules
    after = db.train("after", "t", "y").rules
    assert written
    assert not before.equals(after)
    # Without WAL, SQLite cannot hold a snapshot and let a writer in, so training starts again.
    assert during.equals(after if engine_name == "sqlite" else before)


@pytest.mark.engines("sqlite")
@pytest.mark.usefixtures("table")
def test_sqlite_fails_clearly_under_constant_writes_unless_it_has_wal(db, url):
    with pytest.raises(SourceChangedError):
        db.train("m", "t", "y", progress=lambda *_: write(url, SWAP))
    assert db.list().empty
    run(url, "PRAGMA journal_mode = WAL")
    assert db.train("m", "t", "y", progress=lambda *_: write(url, SWAP)).version == 1


@on_servers
@pytest.mark.usefixtures("table")
def test_a_write_between_two_workers_snapshots(db, url, engine_name, monkeypatch, caplog):
    before, widen = db.train("before", "t", "y", jobs=1).rules, Snapshot.widen

    def write_then_widen(*arguments):
        write(url, SWAP)
        widen(*arguments)

    monkeypatch.setattr(Snapshot, "widen", write_then_widen)
    with caplog.at_level(logging.INFO, "sqltree"):
        assert db.train("m", "t", "y", jobs=3).rules.equals(before)
    assert ("one connection" in caplog.text) == (engine_name != "postgresql")


@pytest.mark.engines("duckdb", "mysql")
@pytest.mark.usefixtures("table")
def test_rows_picked_at_random_are_a_clear_failure(db, engine_name):
    with pytest.raises(SourceChangedError):
        db.train(
            "m", "t", "y", where="RAND() < 0.5" if engine_name == "mysql" else "random() < 0.5"
        )
    assert db.list().empty


@on_servers
@pytest.mark.usefixtures("table")
@pytest.mark.parametrize("jobs", [1, 3])
def test_jobs_bounds_the_connections(url, jobs):
    engine, held = sa.create_engine(url), []
    sa.event.listen(engine, "checkout", lambda *_: held.append(engine.pool.checkedout()))
    sqltree.connect(engine).train("m", "t", "y", jobs=jobs)
    engine.dispose()
    assert max(held) == jobs
    check_rules(url, "t")


# SQLite admits one writer at a time to the whole file, whatever it writes.
@pytest.mark.engines("mysql", "mariadb", "postgresql", "duckdb")
@pytest.mark.usefixtures("table")
def test_scoring_blocks_no_writer(db, url, monkeypatch):
    db.train("m", "t", "y")
    run_statement, written = Session.run, []

    def write_before_commit(session, statement):
        if statement == "COMMIT":
            written.append(write(url, SWAP))
        return run_statement(session, statement)

    monkeypatch.setattr(Session, "run", write_before_commit)
    db.score("m", "t", "id", into="s")
    db.score("m", "t", "id", into="s")
    assert len(written) == 2


@pytest.mark.usefixtures("table")
def test_only_counts_are_fetched_and_no_more_for_more_rows(db, url, monkeypatch):
    fetch, sizes = Snapshot._fetch, []

    def measured(*arguments):
        sizes.append(len(rows := fetch(*arguments)))
        return rows

    monkeypatch.setattr(Snapshot, "_fetch", measured)
    run(url, "CREATE VIEW big AS SELECT t.* FROM t, (SELECT id FROM t WHERE id < 20) copies")
    db.train("m", "big", "y", features="a,b,c", max_depth=2)
    db.test("m", "big")
    # The table has 4 x 4 x 4 x 2 different rows, and a level at most two nodes.
    assert max(sizes) <= 128 * 2


@on_servers
@pytest.mark.usefixtures("table")
def test_select_is_enough_when_the_store_is_elsewhere(url, reader_url, tmp_path):
    reader = ["--db", reader_url(url), "--table", "t"]
    refused = cli("train", "m", *reader, "--target", "y", "--log-sql")
    assert (refused.exit_code, "--store" in refused.stderr) == (2, True)
    assert "GROUP BY" not in refused.stderr
    elsewhere = [*reader, "--store", "trees.sqlite"]
    assert cli_json("train", "m", *elsewhere, "--target", "y")["leaves"] > 2
    assert cli_json("test", "m", *elsewhere)["n"] == 2000
    assert cli_json("score", "m", *elsewhere, "--key", "id", "-o", "s.csv")["n"] == 2000
    assert table_names(url) == {"t"}


@on_servers
@pytest.mark.usefixtures("table")
def test_a_store_that_can_only_be_read(db, url, reader_url):
    db.train("m", "t", "y")
    assert cli_json("show", "m", "--db", reader_url(url))["version"] == 1
    refused = cli("train", "m", "--db", reader_url(url), "--table", "t", "--target", "y")
    assert (refused.exit_code, "--store" in refused.stderr) == (2, True)


@pytest.mark.engines("duckdb")
def test_a_locked_duckdb_file_is_waited_for_then_explained(db, url, monkeypatch):
    create_xy(url, "INTEGER", [(1, 1, 20), (2, 0, 20)])
    hold = (
        "import duckdb, sys, time; held = duckdb.connect(sys.argv[1]); "
        "print(flush=True); input(); time.sleep(0.5)"
    )
    command = [sys.executable, "-c", hold, sa.make_url(url).database]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        with monkeypatch.context() as hurried:
            hurried.setattr("sqltree.db.database.FILE_LOCK_SECONDS", 0.2)
            with pytest.raises(ConnectionFailedError, match="Another program has"):
                db.list()
        holder.stdin.write(b"\n")
        holder.stdin.flush()
        assert db.train("m", "t", "y", **LOOSE).version == 1


@pytest.mark.engines("mysql", "mariadb")
@pytest.mark.usefixtures("table")
def test_the_checksum_is_spared_only_on_a_quiet_server(db, url):
    def is_spared(meanwhile):
        with db.database.session() as first, first.reading(), db.database.session() as second:
            first.rows("SELECT COUNT(*) FROM t")
            run(url, meanwhile)
            with second.reading(first):
                return first.dialect.saw_no_commit([first, second])

    # A connection that is just closing can still count as running.
    assert any(is_spared("SELECT 1") for _ in range(5))
    assert not is_spared(SWAP)


def test_test_and_score_each_read_the_source_once(db, url, table, caplog):
    db.train("m", "t", "y")
    caplog.set_level("DEBUG", "sqltree.sql")
    # Scoring first checks the keys.
    for work, checks in (
        (lambda: db.test("m", "t"), 0),
        (lambda: db.score("m", "t", "id", into="s"), 1),
        (lambda: db.score("m", "t", "id", output="s.csv"), 1),
    ):
        caplog.clear()
        work()
        assert (
            sum(
                "CASE" in line and bool(re.search('FROM [`"]t[`"]', line))
                for line in caplog.messages
            )
            == 1
        )
        statements = " ".join(line for line in caplog.messages if "LIMIT 0" not in line)
        assert len(re.findall(r"""FROM ["`]?t\b""", statements)) == 1 + checks
