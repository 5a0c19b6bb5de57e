"""Servers as DBAs configure them, and PostgreSQL behind PgBouncer."""

import random
import threading
import uuid
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import pytest
import sqlalchemy as sa

import sqltree
from sqltree.errors import DatabaseError
from tests.conftest import unavailable
from tests.count import test_coded_copy
from tests.support.client import check_rules, cli, create, insert, run, script
from tests.support.readme import run_readme
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows
from tests.support.servers import CHECKOUT, SERVERS, PgBouncer, ServerNotInstalled

pytestmark = pytest.mark.xdist_group("server settings")

SETTINGS = {
    "sql_require_primary_key": "ON",
    "sql_generate_invisible_primary_key": "ON",
    "sql_select_limit": "3",
    "autocommit": "0",
    "sql_safe_updates": "ON",
    "binlog_format": "STATEMENT",
    "max_allowed_packet": "65536",
    "completion_type": "CHAIN",
    "sql_mode": "'ANSI,HIGH_NOT_PRECEDENCE,NO_BACKSLASH_ESCAPES,PAD_CHAR_TO_FULL_LENGTH'",
    "default_storage_engine": "MyISAM",
}
JOB = """
model = "nightly"
[train]
table = "students"
target = "graduated"
[score]
table = "students"
key = "student_id"
into = "nightly_scores"
"""
MYSQL_ONLY = ("sql_require_primary_key", "sql_generate_invisible_primary_key")


@pytest.fixture(scope="module", params=["mysql", "mariadb"])
def server(request):
    """One whose global settings may be changed, with a binary log, in a zone with summer time."""
    try:
        made = SERVERS[request.param](options=["--log-bin=log", "--server-id=1", "--sync-binlog=0"])
    except ServerNotInstalled as error:
        unavailable(str(error))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        made.start()
    with made:
        yield made


@pytest.fixture
def url(server):
    return server.create_database(f"test{uuid.uuid4().hex}")


@contextmanager
def configured(server, *names):
    with sa.create_engine(server.url(), poolclass=sa.NullPool).connect() as admin:
        usual = admin.exec_driver_sql(f"SELECT {', '.join(f'@@GLOBAL.{n}' for n in names)}").one()
        for name in names:
            admin.exec_driver_sql(f"SET GLOBAL {name} = {SETTINGS[name]}")
        try:
            yield
        finally:
            for name, value in zip(names, usual, strict=True):
                admin.exec_driver_sql(f"SET GLOBAL {name} = %s", (value,))


on_mysql = pytest.mark.parametrize("server", ["mysql"], indirect=True)


@on_mysql
@pytest.mark.parametrize("setting", SETTINGS)
def test_the_readme_with_each_setting(server, url, setting):
    with configured(server, setting):
        run_readme(url, url)


@pytest.mark.slow
def test_the_readme_the_demo_and_a_job_with_all_settings(server, url):
    # A generated key would satisfy sql_require_primary_key.
    left_out = MYSQL_ONLY if server.name == "mariadb" else MYSQL_ONLY[1:]
    with configured(server, *(name for name in SETTINGS if name not in left_out)):
        run_readme(url, url)
        Path("job.toml").write_text(JOB, encoding="utf-8")
        for command in (
            "demo",
            "run job.toml",
            "score nightly --table students --key student_id --view live",
            "run job.toml --keep-versions 1",
            "rollback nightly",
            "drop nightly@2",
        ):
            result = cli(*command.split(), "--db", url)
            assert result.exit_code == 0, f"{command}: {result.output}"
    versions = "SELECT MAX(version) FROM live UNION ALL SELECT MIN(version) FROM nightly_scores"
    assert run(url, versions) == [(1,), (2,)]


@on_mysql
@pytest.mark.parametrize("setting", [*MYSQL_ONLY, "max_allowed_packet"])
def test_a_cohort_is_built_and_rebuilt(server, url, setting):
    run(url, *script((CHECKOUT / "sql" / "registrar.sql").read_text(encoding="utf-8")))
    insert(url, "student", [(i, "Freshman", "Arts", 3.5, 1000, 500) for i in range(21)])
    insert(url, "semester", [(i, 19951 if i else 20021, 3.0, 15, 15) for i in range(21)])
    with configured(server, setting):
        for _ in range(2):
            result = cli("cohort", CHECKOUT / "sql" / "registrar.toml", "--db", url)
            assert result.exit_code == 0, result.output
    assert run(url, "SELECT COUNT(*) FROM cohort") == [(21,)]


def test_a_model_larger_than_a_packet_is_stored(server, url):
    chance = random.Random(1)
    rows = [[chance.randrange(4) for _ in range(7)] for _ in range(1000)]
    create(url, "t", dict.fromkeys("abcdefy", "INTEGER"), rows)
    with configured(server, "max_allowed_packet"), sqltree.connect(url) as db:
        db.train("m", "t", "y", algorithm="id3")
        assert db.test("m", "t").to_dict()["rows_defaulted"] == 0
        with pytest.raises(DatabaseError, match="max_allowed_packet"):
            db.train("m", "t", "y", where=f"a <> LENGTH('{'x' * 70_000}')")
    assert sum(map(len, check_rules(url, "t"))) > 65_536


@on_mysql
def test_the_store_needs_no_generated_key(server, url):
    with configured(server, "sql_require_primary_key"):
        assert cli("db", "upgrade", "--db", url).exit_code == 0


def test_the_users_own_pool_gets_its_settings_back(url):
    create_xy(url, "INTEGER", [(x, x % 2, 10) for x in range(6)])
    setting = "SET time_zone = '+09:00', sql_select_limit = 2, sql_mode = ''"
    engine = sa.create_engine(url, connect_args={"init_command": setting}, pool_size=1)
    with sqltree.connect(engine) as db:
        assert list(db.train("m", "t", "y", **LOOSE).leaves.n) == [10] * 6
    with engine.connect() as connection:
        found = connection.exec_driver_sql("SELECT @@time_zone, @@sql_select_limit, @@sql_mode")
        assert found.one() == ("+09:00", 2, "")
    engine.dispose()


def test_a_timestamp_is_utc_in_every_session(server, url):
    # In the server's zone the clocks go back between these, so the later one reads as earlier.
    early, late = datetime(2020, 11, 1, 5, 45, 0, 250_000), datetime(2020, 11, 1, 6, 15)
    values = [(early, 0)] * 20 + [(late, 1)] * 30 + [("0000-00-00", 0)] * 3
    rows = ", ".join(f"({i}, '{x}', {y})" for i, (x, y) in enumerate(values))
    run(
        url,
        "SET time_zone = '+00:00', sql_mode = ''",
        "CREATE TABLE t (id INT PRIMARY KEY, x TIMESTAMP(3) NULL, y INT)",
        f"INSERT INTO t VALUES {rows}",
        "CREATE VIEW v AS SELECT * FROM t",
    )
    expected = [(i, str(y)) for i, (_, y) in enumerate(values)]
    for source in ("t", "v"):
        with sqltree.connect(url) as db:
            model = db.train("m", source, "y", **LOOSE)
            assert list(model.leaves.n) == [23, 30]
            assert model.leaves.rule_text[0] == "x <= 2020-11-01 06:00:00 (or missing)"
            db.score("m", source, "id", view=f"view_of_{source}")
            db.score("m", source, "id", into=f"table_of_{source}")
        exported = cli("export", "m", "--format", "sql", "--db", url).stdout.strip().rstrip(";")
        leaves = run(url, "SELECT where_sql, n FROM sqltree_rules WHERE is_leaf AND is_current")
        # Through a view, MySQL itself cannot tell the two halves of the repeated hour apart.
        is_blind = (server.name, source) == ("mysql", "v")
        for zone in ("-05:00" if is_blind else "SYSTEM", "+09:00", "+00:00"):
            in_zone = f"SET time_zone = '{zone}'"
            for scores in (f"view_of_{source}", f"table_of_{source}", f"({exported}\n) e"):
                query = f"SELECT id, prediction FROM {scores} ORDER BY id"
                assert run(url, in_zone, query) == expected, (zone, scores)
            for clause, n in leaves:
                assert run(url, in_zone, f"SELECT COUNT(*) FROM {source} WHERE {clause}") == [(n,)]


def test_an_export_for_another_engine_compares_instants_too(server, url, new_database):
    rows = "(1, '2020-06-01 05:00:00{0}', 0), (2, '2020-06-01 07:00:00{0}', 1)"
    other = new_database("postgresql")
    create_t = "CREATE TABLE t (id INT, x {} NULL, y INT)"
    fill = "INSERT INTO t VALUES " + ", ".join([rows] * 20)
    run(url, "SET time_zone = '+00:00'", create_t.format("TIMESTAMP"), fill.format(""))
    run(other, create_t.format("TIMESTAMPTZ(3)"), fill.format("+00"))
    in_tokyo = {url: "SET time_zone = '+09:00'", other: "SET TIME ZONE 'Asia/Tokyo'"}
    sibling = "mariadb" if server.name == "mysql" else "mysql"
    for source, dialect, target in (
        (url, sibling, url),
        (url, "postgresql", other),
        (other, server.name, url),
    ):
        with sqltree.connect(source) as db:
            db.train("m", "t", "y", features="x", **LOOSE)
            query = db.export("m", dialect=dialect, key="id")
        found = {(row[0], row[2]) for row in run(target, in_tokyo[target], query)}
        assert found == {(1, "0"), (2, "1")}, dialect


def test_an_xa_commit_between_two_snapshots_is_noticed(url):
    create_xy(url, "INTEGER", [(1, 1, 5)])
    with sqltree.connect(url) as db, db.database.session() as writer:
        for statement in ("XA START 'x'", "UPDATE t SET x = 2", "XA END 'x'", "XA PREPARE 'x'"):
            writer.run(statement)
        with db.database.session() as first, db.database.session() as second, first.reading():
            writer.run("XA COMMIT 'x'")
            with second.reading(first):
                assert [s.value("SELECT MAX(x) FROM t") for s in (first, second)] == [1, 2]
                assert not first.dialect.saw_no_commit([first, second])


def test_postgresql_with_rounded_floats_and_other_dates(new_database):
    url = new_database("postgresql")
    create_xy(url, "DOUBLE", [(0.3, 0, 20), (0.1 + 0.2, 1, 30)])
    for setting in ("extra_float_digits = -3", "DateStyle = 'German'"):
        run(url, f"ALTER DATABASE {sa.make_url(url).database} SET {setting}")
    with sqltree.connect(url) as db:
        assert list(db.train("m", "t", "y", **LOOSE).leaves.n) == [20, 30]
    run_readme(url, url)


def test_postgresql_in_latin_1(server_for):
    server = server_for("postgresql")
    server.execute("CREATE DATABASE latin TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'")
    create_xy(url := server.url("latin"), "TEXT", [("Kiel", 0, 20), ("Liège", 1, 30)])
    with sqltree.connect(url) as db:
        assert list(db.train("m", "t", "y", **LOOSE).leaves.n) == [20, 30]
    check_rules(url, "t")


@pytest.fixture
def pooled(server_for, new_database):
    """One database's URL through PgBouncer, with several connections in the pool, and directly."""
    direct = new_database("postgresql")
    try:
        pooler = PgBouncer(server_for("postgresql"))
    except ServerNotInstalled as error:
        unavailable(str(error))
    with pooler:
        url = pooler.url(sa.make_url(direct).database)
        engine = sa.create_engine(url, poolclass=sa.NullPool)
        with engine.begin() as a, engine.begin() as b, engine.begin() as c:
            assert (
                len({x.exec_driver_sql("SELECT pg_backend_pid()").scalar() for x in (a, b, c)}) == 3
            )
        yield url, direct


def test_the_readme_and_a_job_through_pgbouncer(pooled):
    url, direct = pooled
    run_readme(url, direct)
    Path("job.toml").write_text(JOB, encoding="utf-8")
    for _ in range(2):
        result = cli("run", "job.toml", "--db", url)
        assert result.exit_code == 0, result.output
    assert run(direct, "SELECT * FROM pg_locks WHERE locktype = 'advisory'") == []
    for _ in range(10):
        assert run(url, "SELECT name FROM pg_prepared_statements") == []


def test_writers_take_turns_through_pgbouncer(pooled):
    url, direct = pooled
    run(direct, "CREATE TABLE counter AS SELECT 0 AS n")

    def count_up():
        with sqltree.connect(url) as db, db.database.session() as session:
            for _ in range(10):
                with session.dialect.lock(session, "counter"), session.writing():
                    session.run(f"UPDATE counter SET n = {session.value('TABLE counter') + 1}")

    writers = [threading.Thread(target=count_up, daemon=True) for _ in range(4)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join(30)
    assert run(direct, "TABLE counter") == [(40,)]


def test_a_coded_copy_through_pgbouncer_ends_with_its_client(pooled, monkeypatch, caplog):
    url, direct = pooled
    create_mixed(direct, rows := mixed_rows(0))
    monkeypatch.setattr("sqltree.count.choice.FEWEST_COPIED", 0)
    with caplog.at_level("DEBUG", "sqltree.sql"), sqltree.connect(url) as db:
        db.train("m", "t", "y", **test_coded_copy.SETTINGS)
        assert test_coded_copy.is_naive(db, rows)
    assert "FROM sqltree_copy" in caplog.text
    test_coded_copy.kill_while_copied(url, direct)
    assert run(direct, "SELECT relname FROM pg_class WHERE relpersistence = 't'") == []


def test_a_server_that_logs_statements_gets_no_coded_copy(server, url, monkeypatch):
    create_mixed(url, mixed_rows(0))
    monkeypatch.setattr("sqltree.count.choice.FEWEST_COPIED", 0)
    with configured(server, "binlog_format"), sqltree.connect(url) as db:
        assert "binlog_format" in db.plan("t", "y").no_copy_reason
