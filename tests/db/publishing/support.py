"""What the tests of publishing share. All data is synthetic."""

import uuid
from pathlib import Path

import sqlalchemy as sa

from tests.support.catalog import primary_key, snapshot
from tests.support.client import run
from tests.support.servers import HOST, READER_PASSWORD, SERVERS

MYSQL = ("mysql", "mariadb")
IDS = range(1, 25)
STUDENT = {"id": "INTEGER", "term": "INTEGER", "x": "INTEGER", "odd": "INTEGER", "high": "INTEGER"}
ACTIONS = ("CASCADE", "SET NULL", "SET DEFAULT", "RESTRICT", "NO ACTION")
ODD = {i: i % 2 for i in IDS}
HIGH = {i: int(i > 12) for i in IDS}


class Dba:
    """Attaches to a table or a view whatever the engine lets one attach."""

    def __init__(self, engine, url, server):
        self.engine, self.url, self.keyed = engine, url, set()
        if server:
            self.user = f"adviser{uuid.uuid4().hex[:12]}"
            self.account = f"'{self.user}'@'{HOST}'" if engine in MYSQL else self.user
            password = "IDENTIFIED BY" if engine in MYSQL else "PASSWORD"
            server.execute(f"CREATE USER {self.account} {password} '{READER_PASSWORD}'")
            address = sa.make_url(url).set(username=self.user, password=READER_PASSWORD)
            self.advisers_url = address.render_as_string(hide_password=False)

    @property
    def actions(self):
        # InnoDB has no SET DEFAULT, and DuckDB no action that changes rows.
        if self.engine in MYSQL:
            return [action for action in ACTIONS if action != "SET DEFAULT"]
        return ACTIONS[-2:] if self.engine == "duckdb" else ACTIONS

    def ensure_key(self, table, key):
        if not primary_key(self.url, table) and table not in self.keyed:
            self.keyed.add(table)
            run(
                self.url,
                f"ALTER TABLE {table} ADD PRIMARY KEY ({key})"
                if self.engine == "duckdb"
                else f"CREATE UNIQUE INDEX {table}_key ON {table} ({key})",
            )

    def refer_to(self, table, key, value, actions=None):
        """Makes a table for each ON DELETE action, with a row that refers to `value`."""
        self.ensure_key(table, key)
        kind = "INTEGER" if isinstance(value, int) else "VARCHAR(20)"
        for action in actions or self.actions:
            notes = notes_of(table, action)
            run(
                self.url,
                f"CREATE TABLE {notes} (who {kind}, note VARCHAR(20),"
                f" FOREIGN KEY (who) REFERENCES {table} ({key}) ON DELETE {action})",
                f"INSERT INTO {notes} VALUES ({value!r}, 'called')",
            )

    def furnish(self, table, key, number):
        """`number` is an integer column that is never negative."""
        engine, alter = self.engine, f"ALTER TABLE {table}"
        # DuckDB cannot update an indexed column of a row that another table refers to.
        indexed = key if engine == "duckdb" else number
        if engine == "duckdb":  # It adds no key to a table that has an index.
            self.ensure_key(table, key)
        statements = []
        if engine in MYSQL:
            (found,) = run(self.url, f"SHOW COLUMNS FROM {table} LIKE '{number}'")
            statements += [f"{alter} MODIFY {number} {found[1]} DEFAULT 7 COMMENT 'Ask the DBA'"]
        elif engine != "sqlite":
            statements += [
                f"{alter} ALTER COLUMN {number} SET DEFAULT 7",
                f"COMMENT ON COLUMN {table}.{number} IS 'Ask the DBA'",
            ]
        if engine in SERVERS:
            statements += [
                f"{alter} ADD CONSTRAINT {table}_sane CHECK ({number} >= 0)",
                f"GRANT SELECT ON {table} TO {self.account}",
                f"GRANT UPDATE ({number}) ON {table} TO {self.account}",
            ]
        if engine == "postgresql":
            statements += [
                f"{alter} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY",
                f"{alter} SET (fillfactor = 70), REPLICA IDENTITY FULL",
                f"CREATE POLICY few ON {table} TO {self.account} USING ({number} < 2)",
            ]
        statements += [
            f"CREATE INDEX {table}_lookup ON {table} ({indexed})",
            f"CREATE VIEW {table}_report AS SELECT {number} FROM {table}",
        ]
        run(self.url, *statements)
        if engine != "duckdb":
            self.trigger(table, "AFTER DELETE", "DELETE FROM student WHERE 1 = 0")

    def furnish_view(self, view):
        if self.engine in MYSQL:
            definition = run(self.url, f"SHOW CREATE VIEW {view}")[0][1]
            options = f"ALGORITHM = TEMPTABLE DEFINER = {self.account} SQL SECURITY INVOKER"
            run(self.url, f"ALTER {options} VIEW {definition.split(' VIEW ', 1)[1]}")
        if self.engine == "postgresql":
            run(
                self.url,
                f"ALTER VIEW {view} SET (security_invoker = true, security_barrier = true)",
                f"ALTER VIEW {view} ALTER COLUMN node_id SET DEFAULT 7",
            )
        if self.engine in SERVERS:
            run(self.url, f"GRANT SELECT ON {view} TO {self.account}")
        if self.engine in ("postgresql", "duckdb"):
            run(
                self.url,
                f"COMMENT ON VIEW {view} IS 'For advisers'",
                f"COMMENT ON COLUMN {view}.node_id IS 'The leaf'",
            )
        if self.engine in ("postgresql", "sqlite"):
            self.trigger(view, "INSTEAD OF DELETE", "DELETE FROM student WHERE 1 = 0")
        run(self.url, f"CREATE VIEW {view}_report AS SELECT node_id FROM {view}")

    def trigger(self, table, when, statement):
        head = f"CREATE TRIGGER {table}_watch {when} ON {table} FOR EACH ROW"
        body = f"BEGIN {statement}; END"
        if self.engine != "postgresql":
            run(self.url, f"{head} {body}")
            return
        run(
            self.url,
            f"CREATE FUNCTION {table}_watch() RETURNS trigger LANGUAGE plpgsql"
            f" AS 'BEGIN {statement}; RETURN NULL; END'",
            f"{head} EXECUTE FUNCTION {table}_watch()",
        )

    def create_grades(self):
        """The user's own table, with all that CREATE TABLE can declare."""
        run(
            self.url,
            "CREATE TABLE majors (major VARCHAR(10) PRIMARY KEY)",
            "INSERT INTO majors VALUES ('art'), ('law')",
            """CREATE TABLE grades (id INTEGER PRIMARY KEY, credits INTEGER DEFAULT 3,
            gpa DECIMAL(3, 2) DEFAULT 2.5 NOT NULL CHECK (gpa >= 0), major VARCHAR(10),
            FOREIGN KEY (major) REFERENCES majors (major))""",
            "INSERT INTO grades VALUES (1, 12, 3.5, 'art'), (2, 15, 2.25, 'law')",
        )
        self.comment("grades", "The registrar keeps this")
        self.furnish("grades", "id", "credits")

    def comment(self, table, text):
        if self.engine in MYSQL:
            run(self.url, f"ALTER TABLE {table} COMMENT = '{text}'")
        elif self.engine != "sqlite":
            run(self.url, f"COMMENT ON TABLE {table} IS '{text}'")


def notes_of(table, action):
    return f"{table}_notes_{action.lower().replace(' ', '_')}"


def write(name, *lines):
    Path(name).write_text("\n".join(lines) + "\n", encoding="utf-8")
    return name


def pairs(url, table, column="prediction"):
    return {key: float(value) for key, value in run(url, f"SELECT id, {column} FROM {table}")}


def users_snapshot(url, *written):
    """Without the record of loads, which the first load creates."""
    facts = snapshot(url, *written)
    return {fact for fact in facts if "sqltree_loads" not in str(fact[1])}


def refused(result, *words):
    assert result.exit_code == 2, result.output
    for word in words:
        assert word in result.stderr
