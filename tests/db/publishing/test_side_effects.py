"""Writes whose effects would reach other rows or other tables. All data is synthetic."""

import pytest
import sqlalchemy as sa

from tests.db.publishing.support import MYSQL, ODD, pairs, refused, users_snapshot, write
from tests.support.client import cli, run
from tests.support.samples import LOOSE
from tests.support.servers import SERVERS

WITH_ACTIONS = ("sqlite", *SERVERS)
WITHOUT_TRIGGER = "CREATE, ALTER, DROP, SELECT, INSERT, UPDATE, DELETE"


def replacing(table, *lines):
    return f"load {write(f'{table}.csv', *lines)} --table {table} --replace"


def done(result):
    assert result.exit_code == 0, result.output


# Inheritance and partitions.


@pytest.mark.engines("postgresql")
@pytest.mark.parametrize("key", ["", "PRIMARY KEY"])
def test_tables_that_inherit_keep_their_rows_and_columns(url, command, key):
    run(
        url,
        f"CREATE TABLE people (id INTEGER {key}, x INTEGER)",
        "CREATE TABLE staff (room INTEGER) INHERITS (people)",
        "INSERT INTO people VALUES (1, 1), (2, 2)",
        "INSERT INTO staff VALUES (1, 10, 100), (3, 30, 300), (4, 40, 400)",
    )
    staff = run(url, "SELECT * FROM staff ORDER BY id")
    done(command(replacing("people", "id,x", "1,5", "3,6")))
    assert run(url, "SELECT * FROM ONLY people ORDER BY id") == [(1, 5), (3, 6)]
    refused(command(replacing("people", "id", "1")), "staff")
    refused(command(replacing("people", "id,x,y", "1,2,3")), "staff")
    run(url, "CREATE RULE r AS ON INSERT TO people DO INSTEAD INSERT INTO staff VALUES (NEW.*)")
    refused(command(replacing("people", "id,x", "4,41")), "staff")
    assert run(url, "SELECT * FROM staff ORDER BY id") == staff


@pytest.mark.engines("postgresql")
def test_a_foreign_key_to_one_partition_is_seen_and_a_source_is_never_written(url, command, model):
    run(
        url,
        "CREATE TABLE t (id INTEGER PRIMARY KEY, x INTEGER) PARTITION BY RANGE (id)",
        "CREATE TABLE few PARTITION OF t FOR VALUES FROM (0) TO (10)",
        "CREATE TABLE notes (id INTEGER REFERENCES few ON DELETE CASCADE)",
        "CREATE TABLE heir () INHERITS (student)",
        "INSERT INTO t VALUES (1, 1), (2, 0)",
        "INSERT INTO notes VALUES (2)",
    )
    before = users_snapshot(url)
    refused(command(replacing("t", "id,x", "1,1")), "notes")
    for source, target in (("few", "t"), ("t", "few"), ("student", "heir")):
        line = f"score m --table {source} --key id --into {target} --replace"
        refused(command(line), "being read from")
    assert users_snapshot(url) == before


# Tables that refer to themselves.


@pytest.mark.engines(*WITH_ACTIONS)
@pytest.mark.parametrize("action", ["CASCADE", "SET NULL", "NO ACTION"])
def test_a_new_row_never_loses_its_parent(url, command, action):
    run(
        url,
        "CREATE TABLE units (id INTEGER PRIMARY KEY, parent INTEGER,"
        f" FOREIGN KEY (parent) REFERENCES units (id) ON DELETE {action})",
        "INSERT INTO units VALUES (1, NULL), (2, 1), (3, 2)",
    )
    for orphan in ("3,2", "4,2"):
        refused(command(replacing("units", "id,parent", "1,", orphan)), "refers to itself")
        assert run(url, "SELECT * FROM units ORDER BY id") == [(1, None), (2, 1), (3, 2)]
    done(command(replacing("units", "id,parent", "1,", "3,1")))
    assert run(url, "SELECT * FROM units ORDER BY id") == [(1, None), (3, 1)]


# Unique values.


@pytest.mark.parametrize(
    "declared", ["VARCHAR(9)", "VARCHAR(9) NOT NULL", "INTEGER NOT NULL CHECK (code > 0)"]
)
def test_unique_values_move_between_rows(engine_name, url, command, declared):
    run(
        url,
        f"CREATE TABLE t (id INTEGER PRIMARY KEY, code {declared}, UNIQUE (code))",
        "INSERT INTO t VALUES (1, '11'), (2, '12'), (3, '13')",
    )
    if engine_name != "duckdb":  # It changes no indexed value of a row that is referred to.
        run(
            url,
            "CREATE TABLE notes (id INTEGER, FOREIGN KEY (id) REFERENCES t (id) ON DELETE CASCADE)",
            "INSERT INTO notes VALUES (1)",
        )
    for wanted in (
        {1: 12, 3: 13},  # From a key that goes to one that stays.
        {1: 13, 3: 12},  # A swap.
        {1: 12, 3: 14, 4: 13},  # A chain, which ends in a new key.
        {1: 14, 3: 13, 4: 12},  # A cycle.
    ):
        done(command(replacing("t", "id,code", *(f"{i},{code}" for i, code in wanted.items()))))
        assert pairs(url, "t", "code") == wanted
    assert command(replacing("t", "id,code", "1,13", "3,13")).exit_code != 0
    assert pairs(url, "t", "code") == wanted
    assert engine_name == "duckdb" or run(url, "SELECT * FROM notes") == [(1,)]


def test_thousands_of_unique_values_shift_by_one(url, command):
    run(url, "CREATE TABLE t (id INTEGER PRIMARY KEY, place INTEGER NOT NULL UNIQUE)")
    for shift in (0, 1):
        wanted = {i: (i + shift) % 5000 for i in range(5000)}
        done(command(replacing("t", "id,place", *(f"{i},{n}" for i, n in wanted.items()))))
        assert pairs(url, "t", "place") == wanted


@pytest.mark.engines(*WITH_ACTIONS)
def test_a_unique_value_moves_in_a_table_that_refers_to_itself(url, command):
    run(
        url,
        "CREATE TABLE t (id INTEGER PRIMARY KEY, boss INTEGER, room VARCHAR(9) NOT NULL UNIQUE,"
        " FOREIGN KEY (boss) REFERENCES t (id) ON DELETE CASCADE)",
        "INSERT INTO t VALUES (1, NULL, 'a'), (2, 1, 'b')",
    )
    done(command(replacing("t", "id,boss,room", "3,,a", "2,3,b")))
    assert run(url, "SELECT * FROM t ORDER BY id") == [(2, 3, "b"), (3, None, "a")]


@pytest.mark.engines("sqlite", "postgresql", "mysql")
def test_a_value_of_a_unique_expression_moves_from_a_key_that_goes(url, command):
    run(
        url,
        "CREATE TABLE t (id INTEGER PRIMARY KEY, login VARCHAR(9))",
        "CREATE UNIQUE INDEX by_login ON t ((lower(login)))",
        "INSERT INTO t VALUES (1, 'a'), (2, 'b')",
    )
    done(command(replacing("t", "id,login", "1,B")))
    assert run(url, "SELECT * FROM t") == [(1, "B")]


# What MySQL and MariaDB hide.


@pytest.fixture
def limited(url, dba, store, new_database):
    """Runs a command by an account that may not see triggers here, and has all of elsewhere."""
    elsewhere = sa.make_url(new_database(dba.engine)).database
    run(
        url,
        f"GRANT {WITHOUT_TRIGGER} ON * TO {dba.account}",
        f"GRANT ALL ON {elsewhere}.* TO {dba.account}",
    )
    return lambda line: cli(*line.split(), "--db", dba.advisers_url, "--store", store)


@pytest.mark.engines(*MYSQL)
def test_a_hidden_trigger_is_neither_dropped_nor_broken(url, dba, limited):
    run(url, "CREATE TABLE t (id INTEGER, x INTEGER)", "CREATE TABLE audit (x INTEGER)")
    dba.trigger("t", "AFTER INSERT", "INSERT INTO audit VALUES (NEW.x)")
    done(limited(replacing("t", "y,id,x", "a,1,2")))
    refused(limited(replacing("t", "y,id", "a,1")), "TRIGGER")
    run(url, "INSERT INTO t (x) VALUES (3)")
    assert run(url, "SELECT x FROM audit ORDER BY x") == [(2,), (3,)]


@pytest.mark.engines(*MYSQL)
@pytest.mark.parametrize("process", [False, True], ids=["plain", "PROCESS"])
def test_a_hidden_foreign_key_changes_no_row(url, dba, limited, new_database, process):
    here, secret = sa.make_url(url).database, new_database(dba.engine)
    run(
        url,
        "CREATE TABLE `t-1` (id INTEGER PRIMARY KEY, login VARCHAR(9) UNIQUE)",
        "CREATE TABLE seen (id INTEGER, FOREIGN KEY (id) REFERENCES `t-1` (id) ON DELETE CASCADE)",
        "INSERT INTO `t-1` VALUES (1, 'a'), (2, 'b'), (3, 'c')",
        *([f"GRANT PROCESS ON *.* TO {dba.account}"] if process else []),
    )
    done(limited(replacing("t-1", "id,login", "1,a", "2,b")))
    for column, value, action, rows in (
        ("id", 2, "ON DELETE CASCADE ON UPDATE CASCADE", ["1,a"]),
        ("id", 2, "ON DELETE SET NULL", ["1,a"]),
        ("id", 2, "", ["1,a"]),
        ("login", "b", "ON UPDATE CASCADE", ["1,a", "2,z"]),
    ):
        run(
            secret,
            f"CREATE TABLE notes (who {'INTEGER' if column == 'id' else 'VARCHAR(9)'},"
            f" FOREIGN KEY (who) REFERENCES {here}.`t-1` ({column}) {action})",
            f"INSERT INTO notes VALUES ({value!r})",
        )
        refused(limited(replacing("t-1", "id,login", *rows)), "foreign key")
        done(limited(replacing("t-1", "id,login", "1,a", "2,b")))
        assert run(secret, "SELECT who FROM notes") == [(value,)]
        run(secret, "DROP TABLE notes")
    if process:  # The remedy that the refusal names.
        run(
            secret,
            f"CREATE TABLE notes (who INTEGER, FOREIGN KEY (who) REFERENCES {here}.`t-1` (id)"
            " ON DELETE CASCADE)",
            f"GRANT SELECT ON notes TO {dba.account}",
        )
        done(limited(replacing("t-1", "id,login", "1,a")))


@pytest.mark.engines(*MYSQL)
def test_a_trigger_is_not_taken_for_a_hidden_foreign_key(url, dba, limited):
    run(
        url,
        "CREATE TABLE t (id INTEGER PRIMARY KEY)",
        "CREATE TABLE audit (id INTEGER)",
        "INSERT INTO t VALUES (1), (2)",
    )
    dba.trigger("t", "AFTER DELETE", "INSERT INTO audit VALUES (OLD.id)")
    done(limited(replacing("t", "id", "1")))
    assert run(url, "SELECT * FROM audit") == [(2,)]


# Changes of columns.


@pytest.mark.parametrize("has_comment", [False, True])
def test_a_score_table_stays_ours_as_it_gains_and_loses_columns(url, dba, db, model, has_comment):
    db.score("m", "student", "id", into="scores")
    run(url, "CREATE INDEX by_node ON scores (node_id)")
    if has_comment:
        dba.comment("scores", "Read by the advisers")
    for keep in ("term", "term", "x", "x", None, None):
        db.score("m", "student", "id", into="scores", keep=keep or ())
        assert pairs(url, "scores") == ODD
    assert "by_node" in repr(users_snapshot(url))


def test_promotion_breaks_no_view_on_top(url, db, command, model):
    db.train("m", "student", "odd", features=["x"], algorithm="scorecard", min_leaf=1)
    db.score("m", "student", "id", view="live")
    run(url, "CREATE VIEW top AS SELECT id, points FROM live")
    db.train("m", "student", "high", features=["id"], **LOOSE)
    result = command("promote m@3")
    assert (result.exit_code, "top would be lost" in result.output) == (1, True), result.output
    assert len(run(url, "SELECT * FROM top")) == 24


@pytest.mark.engines("sqlite")
def test_an_autoincrement_counter_survives_a_change_of_columns(url, command):
    run(
        url,
        "CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT, x INTEGER)",
        "INSERT INTO t VALUES (1, 1), (90, 2)",
        "DELETE FROM t WHERE id = 90",
    )
    done(command(replacing("t", "id,x,y", "1,1,1")))
    assert run(url, "INSERT INTO t (x) VALUES (3)", "SELECT MAX(id) FROM t") == [(91,)]


def test_a_score_table_takes_another_key(url, db, model):
    """From PostgreSQL 18 a key's NOT NULL is listed as a constraint, which is not the user's."""
    db.score("m", "student", "id", into="scores")
    db.score("m", "student", "id,term", into="scores")
    assert pairs(url, "scores", "term") == dict.fromkeys(ODD, 19951)
