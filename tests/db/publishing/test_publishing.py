"""A write changes the rows of the object that it names, and nothing else. All data is synthetic."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

import sqltree
from sqltree import InputError
from tests.db.publishing.support import (
    HIGH,
    IDS,
    MYSQL,
    ODD,
    notes_of,
    pairs,
    refused,
    users_snapshot,
    write,
)
from tests.support.catalog import columns, lost, primary_key, snapshot
from tests.support.client import create, insert, run, table_names
from tests.support.samples import LOOSE
from tests.support.servers import SERVERS, MariaDB

COHORT = """
terms = {pattern = "YYYYT", year_of = "fall", fall = 1, spring = 3}
student = {table = "student", key = "id", columns = ["x"]}
term = {table = "terms", term = "term"}
degree = {table = "degrees", term = "term"}
"""
JOB = """
model = "m"
load = {file = "grades.csv", table = "grades", replace = true}
cohort = {spec = "cohort.toml"}
test = {table = "student", min_auc = 0.9, min_rows = 24}
score = {table = "student", key = "id", into = "scores"}

[train]
table = "student"
target = "high"
features = ["id"]
min_leaf = 1
significance = 0.9
sampling_error = 1
"""


def grades(*lines):
    return write("grades.csv", "id,credits,gpa,major", *lines)


def create_registrar(url):
    term = {"id": "INTEGER", "term": "INTEGER"}
    create(url, "terms", term, [*((i, 19951) for i in IDS), (1, 20021)])
    create(url, "degrees", term, [(i, 19983) for i in IDS if ODD[i]])
    return write("cohort.toml", COHORT)


# Each writer, on an object with everything attached.


def test_the_snapshot_sees_all_that_is_attached(engine_name, url, dba, db, model):
    db.score("m", "student", "id", view="live")
    dba.create_grades()
    dba.refer_to("grades", "id", 1)
    dba.furnish_view("live")
    seen = repr(snapshot(url))
    expected = ["grades_lookup", "grades_report", "majors", "2.5", ">= ", "called"]
    if engine_name != "duckdb":
        expected += ["grades_watch", "CASCADE", "SET NULL"]
    if engine_name != "sqlite":
        expected += ["Ask the DBA", "The registrar keeps this"]
    if engine_name in SERVERS:
        expected += [dba.user, "grades_sane", "invoker"]
    if engine_name == "postgresql":
        expected += ["few", "fillfactor", "security_barrier", "For advisers", "live_watch"]
    assert [word for word in expected if word.lower() not in seen.lower()] == []


def test_load_changes_only_the_rows(url, dba, db, model):
    dba.create_grades()
    dba.refer_to("grades", "id", 1)
    before = users_snapshot(url, "grades")
    db.load(grades("3,9,1.5,art"), "grades", append=True)
    assert pairs(url, "grades", "gpa") == {1: 3.5, 2: 2.25, 3: 1.5}
    assert users_snapshot(url, "grades") == before
    db.load(grades("1,6,3.75,art", "3,9,1.5,art", "4,9,4,law"), "grades", replace=True)
    assert pairs(url, "grades", "gpa") == {1: 3.75, 3: 1.5, 4: 4}
    assert users_snapshot(url, "grades") == before


def test_cohort_changes_only_the_rows(url, dba, db, model):
    spec = create_registrar(url)
    db.cohort(spec)
    dba.furnish("cohort", "id", "x")
    dba.refer_to("cohort", "id", 1)
    run(url, "DELETE FROM student WHERE id = 24", "DELETE FROM degrees WHERE id = 1")
    before = snapshot(url, "cohort")
    db.cohort(spec)
    assert snapshot(url, "cohort") == before
    assert pairs(url, "cohort", "graduated") == {i: ODD[i] for i in range(2, 24)} | {1: 0}
    assert primary_key(url, "cohort") == ["id"]


def test_score_changes_only_the_rows(url, dba, db, model):
    db.score("m", "student", "id", into="scores")
    dba.furnish("scores", "id", "node_id")
    dba.refer_to("scores", "id", 1)
    run(url, "UPDATE student SET x = 0 WHERE id = 1", "UPDATE student SET id = 25 WHERE id = 24")
    before = snapshot(url, "scores")
    assert db.score("m", "student", "id", into="scores").n == 24
    assert snapshot(url, "scores") == before
    assert pairs(url, "scores") == {i: ODD[i] for i in range(2, 24)} | {1: 0, 25: 0}


def test_popularity_changes_only_the_rows(url, dba, db, model):
    lines = [(f"C{i}", year, (i * 7 + year * i) % 23) for i in range(8) for year in range(1, 7)]
    create(url, "passing", {"college": "VARCHAR(20)", "yr": "INTEGER", "score": "INTEGER"}, lines)
    asked = {"forecast": 6, "window": 3, "into": "forecasts"}
    db.popularity("passing", "college", "yr", "score", **asked)
    dba.furnish("forecasts", "college", "node_id")
    if dba.engine not in MYSQL:  # There the column is TEXT, to which nothing can refer.
        dba.refer_to("forecasts", "college", "C0")
    before = snapshot(url, "forecasts")
    db.popularity("passing", "college", "yr", "score", **asked)
    assert snapshot(url, "forecasts") == before
    assert run(url, "SELECT version, COUNT(*) FROM forecasts GROUP BY version") == [(2, 8)]


def test_score_promote_rollback_and_drop_change_only_a_views_rules(url, dba, db, model):
    db.score("m", "student", "id", into="scores")
    db.score("m", "student", "id", view="live")
    db.train("m", "student", "high", features=["id"], **LOOSE)
    dba.furnish_view("live")
    before = snapshot(url, "live")
    for step, predictions in (
        (lambda: db.score("m", "student", "id", view="live"), HIGH),
        (lambda: db.promote("m@1"), ODD),
        (lambda: db.promote("m@2"), HIGH),
        (lambda: db.rollback("m"), ODD),
        (lambda: db.drop("m@2"), ODD),
    ):
        step()
        assert snapshot(url, "live") == before
        assert pairs(url, "live") == predictions


@pytest.mark.parametrize("store", [None], ids=["one database"])
def test_a_job_changes_only_what_it_names(url, dba, db, model):
    db.cohort(create_registrar(url))
    db.score("m", "student", "id", into="scores")
    db.score("m", "student", "id", view="live")
    dba.create_grades()
    dba.furnish("cohort", "id", "x")
    dba.furnish("scores", "id", "node_id")
    dba.furnish_view("live")
    for table in ("grades", "cohort", "scores"):
        dba.refer_to(table, "id", 1, dba.actions[:1])
    grades("1,6,3.75,art", "4,9,4,law")
    written = ("grades", "cohort", "scores", "live")
    before = users_snapshot(url, *written)
    assert db.run(write("job.toml", JOB)).outcome == "done"
    assert users_snapshot(url, *written) == before
    assert pairs(url, "scores") == pairs(url, "live") == HIGH
    assert pairs(url, "grades", "gpa") == {1: 3.75, 4: 4}


@pytest.mark.engines(*SERVERS)
def test_partitions_survive(engine_name, url, db):
    table = "CREATE TABLE grades (id INTEGER PRIMARY KEY, credits INTEGER) PARTITION BY RANGE (id)"
    if engine_name in MYSQL:
        # The test server's default is one shared tablespace, which takes no partitions.
        space = "TABLESPACE innodb_file_per_table" if engine_name == "mysql" else ""
        run(
            url,
            f"{table} (PARTITION few VALUES LESS THAN (10) {space},"
            f" PARTITION many VALUES LESS THAN (99) {space})",
        )
    else:
        run(
            url,
            table,
            "CREATE TABLE few PARTITION OF grades FOR VALUES FROM (0) TO (10)",
            "CREATE TABLE many PARTITION OF grades FOR VALUES FROM (10) TO (99)",
        )
    written = ("grades", "few", "many")
    before = users_snapshot(url, *written)
    db.load(write("a.csv", "id,credits", "1,3", "11,6"), "grades", append=True)
    db.load(write("b.csv", "id,credits", "1,4", "12,5"), "grades", replace=True)
    assert users_snapshot(url, *written) == before
    db.load(write("c.csv", "id,credits,room", "1,9,A", "13,2,B"), "grades", replace=True)
    assert lost(before, users_snapshot(url, *written)) == set()
    assert pairs(url, "grades", "credits") == {1: 9, 13: 2}


@pytest.mark.engines("sqlite", *SERVERS)
def test_the_users_triggers_fire(url, dba, db, model):
    db.score("m", "student", "id", into="scores", where="id < 24")
    run(url, "CREATE TABLE audit (id INTEGER)")
    dba.trigger("scores", "AFTER INSERT", "INSERT INTO audit VALUES (NEW.id)")
    db.score("m", "student", "id", into="scores")
    assert run(url, "SELECT id FROM audit") == [(24,)]


@pytest.mark.engines("duckdb", *SERVERS)
def test_a_score_table_keeps_the_comment_that_the_user_gave_it(url, dba, db, model):
    db.score("m", "student", "id", into="scores")
    dba.comment("scores", "Read by the advisers")
    db.score("m", "student", "id", into="scores")
    assert "Read by the advisers" in repr(snapshot(url))


# Keys that other tables refer to.


@pytest.mark.parametrize("table", ["scores", "cohort", "grades"])
def test_a_key_with_dependents_is_never_removed(url, dba, command, model, table):
    line = {
        "scores": "score m --table student --key id --into scores",
        "cohort": f"cohort {create_registrar(url)}",
        "grades": f"load {grades('1,6,3.75,art', '2,9,4,law')} --table grades --replace",
    }[table]
    if table == "grades":
        dba.create_grades()
    assert command(line).exit_code == 0
    run(url, "DELETE FROM student WHERE id = 2", "UPDATE student SET x = 1 - x")
    grades("1,3,1.25,art")
    for action in dba.actions:
        dba.refer_to(table, "id", 2, [action])
        before = snapshot(url)
        refused(command(line), notes_of(table, action))
        assert snapshot(url) == before
        run(url, f"DELETE FROM {notes_of(table, action)}")
    assert command(line).exit_code == 0
    assert run(url, f"SELECT id FROM {table} WHERE id < 3") == [(1,)]


@pytest.mark.engines("sqlite", *SERVERS)
def test_a_changed_value_is_not_passed_on_to_another_table(url, command):
    run(
        url,
        "CREATE TABLE people (id INTEGER PRIMARY KEY, login VARCHAR(9) UNIQUE)",
        "CREATE TABLE mail (login VARCHAR(9),"
        " FOREIGN KEY (login) REFERENCES people (login) ON UPDATE CASCADE)",
        "INSERT INTO people VALUES (1, 'a'), (2, 'b')",
        "INSERT INTO mail VALUES ('a')",
    )
    line = "load people.csv --table people --replace"
    write("people.csv", "id,login", "1,c", "2,b")
    refused(command(line), "mail")
    write("people.csv", "id,login", "1,a", "2,c")
    assert command(line).exit_code == 0
    assert sorted(run(url, "SELECT * FROM people")) == [(1, "a"), (2, "c")]
    assert run(url, "SELECT * FROM mail") == [("a",)]


@pytest.mark.engines("sqlite", *SERVERS)
def test_a_table_that_refers_to_itself_gets_just_the_files_rows(url, db):
    run(
        url,
        "CREATE TABLE units (id INTEGER PRIMARY KEY, parent INTEGER,"
        " FOREIGN KEY (parent) REFERENCES units (id) ON DELETE CASCADE)",
        "INSERT INTO units VALUES (1, NULL), (2, 1)",
    )
    db.load(write("units.csv", "id,parent", "3,", "2,3"), "units", replace=True)
    assert run(url, "SELECT * FROM units ORDER BY id") == [(2, 3), (3, None)]


def test_a_key_takes_the_files_spelling(engine_name, url, db):
    blind = "COLLATE NOCASE" if engine_name in ("sqlite", "duckdb") else ""
    run(url, f"CREATE TABLE majors (code VARCHAR(9) {blind} PRIMARY KEY, seats INTEGER)")
    db.load(write("a.csv", "code,seats", "art,1", "law,2"), "majors", replace=True)
    db.load(write("b.csv", "code,seats", "ART,3", "law,4"), "majors", replace=True)
    assert sorted(run(url, "SELECT * FROM majors")) == [("ART", 3), ("law", 4)]


def test_a_corrected_column_is_retyped_beside_what_is_attached(url, db):
    db.load(write("a.csv", 'id,"odd, (name)",sat', "1,x,", "2,y,"), "tests")
    run(url, "CREATE UNIQUE INDEX by_id ON tests (id)")
    before = users_snapshot(url, "tests")
    db.load(write("b.csv", 'id,"odd, (name)",sat', "1,x,900", "3,z,1200"), "tests", replace=True)
    assert lost(before, users_snapshot(url, "tests"), retyped=["sat"]) == set()
    assert sorted(run(url, "SELECT * FROM tests")) == [(1, "x", 900), (3, "z", 1200)]


# Views.


@pytest.mark.engines(*SERVERS)
def test_promotion_shows_an_account_no_more_rows(engine_name, url, dba, db, model):
    db.score("m", "student", "id", view="live")
    db.train("m", "student", "high", features=["id"], **LOOSE)
    dba.furnish_view("live")
    if engine_name == "postgresql":
        run(
            url,
            f"GRANT SELECT ON student TO {dba.account}",
            "ALTER TABLE student ENABLE ROW LEVEL SECURITY",
            "CREATE POLICY own ON student USING (id <= 5)",
        )

    def visible():
        try:
            return len(run(dba.advisers_url, "SELECT id FROM live"))
        except sa.exc.OperationalError as error:
            # On MySQL the account may read the view, and not the table under it.
            if "lack rights" in str(error):
                return 0
            raise

    allowed = 5 if engine_name == "postgresql" else 0
    assert visible() == allowed
    assert db.promote("m@2").refreshed == ["live"]
    assert visible() == allowed


def test_a_view_never_replaces_its_own_base_table(url, db, command, model):
    run(
        url,
        "CREATE VIEW recent AS SELECT id, x FROM student WHERE id > 3",
        "CREATE VIEW latest AS SELECT id, x FROM recent WHERE id > 9",
    )
    before = snapshot(url)
    for source, target in (
        ("recent", "--into student"),
        ("latest", "--into student"),
        ("recent", "--view student"),
        ("latest", "--view recent"),
    ):
        refused(command(f"score m --table {source} --key id {target} --replace"), target[7:])
        assert snapshot(url) == before


# Changes of columns and types.


def test_a_new_column_in_the_file_keeps_everything(url, dba, db, model):
    dba.create_grades()
    # DuckDB alters no table that another refers to.
    if dba.engine != "duckdb":
        dba.refer_to("grades", "id", 1)
    before = users_snapshot(url, "grades")
    file = write("new.csv", "id,credits,gpa,major,room", "1,6,3.75,art,A", "3,9,4,law,B")
    db.load(file, "grades", replace=True)
    assert lost(before, users_snapshot(url, "grades")) == set()
    assert sorted(run(url, "SELECT id, room FROM grades")) == [(1, "A"), (3, "B")]


ATTACHMENTS = {
    "index": ("", "CREATE INDEX by_room ON grades (room)", "by_room"),
    "default": ("DEFAULT 7", None, "default"),
    "check": ("CONSTRAINT sane CHECK (room > 0)", None, "check|sane"),
    "view": ("", "CREATE VIEW timetable AS SELECT room FROM grades", "timetable"),
    "comment": ("", "COMMENT ON COLUMN grades.room IS 'Ask the DBA'", "comment"),
    "grant": ("", "GRANT SELECT (room) ON grades TO {account}", "grant"),
    "policy": ("", "CREATE POLICY ground_floor ON grades USING (room < 100)", "ground_floor"),
}


def test_a_column_is_dropped_only_if_nothing_goes_with_it(engine_name, url, dba, command):
    attachments = dict(ATTACHMENTS)
    if engine_name in MYSQL:
        attachments["comment"] = ("COMMENT 'Ask the DBA'", None, "comment")
        attachments["check"] = ("CHECK (room > 0)", None, "check")
    lacks = {"sqlite": "comment grant policy", "duckdb": "grant policy", "postgresql": ""}
    line = f"load {write('a.csv', 'id,credits', '1,6')} --table grades --replace"

    def create_grades(declared):
        run(
            url,
            "DROP VIEW IF EXISTS timetable",
            "DROP TABLE IF EXISTS grades",
            f"CREATE TABLE grades (id INTEGER, credits INTEGER DEFAULT 3, room INTEGER {declared})",
            "INSERT INTO grades VALUES (1, 12, 101)",
        )

    for what, (declared, statement, named) in attachments.items():
        if what in lacks.get(engine_name, "policy"):
            continue
        create_grades(declared)
        if statement:
            run(url, statement.format_map(vars(dba)))
        before = users_snapshot(url)
        result = command(line)
        assert result.exit_code == 2, f"the {what} was not protected: {result.output}"
        assert "room" in result.stderr
        assert re.search(named, result.stderr, re.IGNORECASE)
        assert users_snapshot(url) == before
        if what == "grant":  # MySQL would keep it for the next table of this name.
            run(url, f"REVOKE SELECT (room) ON grades FROM {dba.account}")
    create_grades("")
    assert command(line).exit_code == 0
    run(url, "INSERT INTO grades (id) VALUES (2)")
    assert sorted(run(url, "SELECT * FROM grades")) == [(1, 6), (2, 3)]


def test_a_value_that_misfits_a_declared_type_is_a_bad_record(url, dba, command, model):
    dba.create_grades()
    line = f"load {grades('1,6,3.75,art', '2,9,35.5,law')} --table grades --replace"
    whole, catalog = users_snapshot(url), users_snapshot(url, "grades")
    refused(command(line), "35.5", "gpa")
    assert users_snapshot(url) == whole
    assert command(f"{line} --rejects bad.csv").exit_code == 0
    assert users_snapshot(url, "grades") == catalog
    assert pairs(url, "grades", "gpa") == {1: 3.75}
    assert "35.5" in Path("bad.csv").read_text(encoding="utf-8")


def test_a_column_that_sqltree_typed_widens(url, dba, db, model):
    db.load(write("a.csv", "id,credits,fee", "1,3,100", "2,6,200"), "fees")
    if dba.engine != "duckdb":  # DuckDB retypes no column of a table that has an index.
        dba.furnish("fees", "id", "credits")
    before = users_snapshot(url, "fees")
    db.load(write("b.csv", "id,credits,fee", "1,3,100.5", "2,6,200"), "fees", replace=True)
    assert lost(before, users_snapshot(url, "fees"), retyped=["fee"]) == set()
    assert pairs(url, "fees", "fee") == {1: 100.5, 2: 200}


def test_a_wider_key_keeps_everything(url, dba, db, command, model):
    create(url, "wider", {"id": "BIGINT", "x": "INTEGER"}, [(1, 0), (2**40, 1)])
    db.score("m", "student", "id", into="scores")
    dba.furnish("scores", "id", "node_id")
    whole, before = snapshot(url), snapshot(url, "scores")
    result = command("score m --table wider --key id --into scores")
    if dba.engine == "duckdb" and result.exit_code:  # It cannot retype a key in place.
        refused(result, "'id'")
        assert snapshot(url) == whole
        return
    assert result.exit_code == 0, result.output
    assert lost(before, snapshot(url, "scores"), retyped=["id"]) == set()
    assert pairs(url, "scores") == {1: 0, 2**40: 1}


# Scores.


def test_an_empty_source_keeps_the_old_scores(url, command, model):
    lines = [f"score m --table student --key id {to}" for to in ("--into scores", "-o scores.csv")]
    assert [command(line).exit_code for line in lines] == [0, 0]
    run(url, "DELETE FROM student")
    before, file = snapshot(url), Path("scores.csv").read_bytes()
    for line in lines:
        assert command(line).exit_code in (1, 2)
    assert snapshot(url) == before
    assert Path("scores.csv").read_bytes() == file


@pytest.mark.parametrize("key", [17, None], ids=["repeated", "null"])
def test_bad_keys_are_refused_with_a_query_that_finds_them(url, db, model, key):
    db.score("m", "student", "id", into="scores")
    insert(url, "student", [(key, 19951, 0, 0, 0)] * 3)
    before = snapshot(url)
    for to in ({"into": "scores"}, {"into": "fresh"}, {"view": "live"}, {"output": "scores.csv"}):
        with pytest.raises(InputError, match="SELECT") as raised:
            db.score("m", "student", "id", **to)
        words, _, query = str(raised.value).partition("SELECT")
        # One key is at fault. Three rows are too many, and four have the repeated key.
        assert re.search(r"\b[134]\b" if key else r"\b3\b", words)
        found = run(url, "SELECT" + query)
        assert {row[0] for row in found} == {key}
        assert snapshot(url) == before
        assert not Path("scores.csv").exists()
    assert db.score("m", "student", "id", into="scores", where="id <> 17").n == 23


def test_only_a_score_table_has_a_key_and_a_time(engine_name, url, db, model):
    if engine_name == "postgresql":
        run(url, f"ALTER DATABASE {sa.make_url(url).database} SET timezone = 'Asia/Tokyo'")
    db.score("m", "student", "id", into="scores")
    db.score("m", "student", "id", view="live")
    db.score("m", "student", "id", output="scores.csv")
    assert primary_key(url, "scores") == ["id"]
    assert columns(url, "scores")[-1] == "scored_at"
    assert "scored_at" not in columns(url, "live")
    assert "scored_at" not in Path("scores.csv").read_text(encoding="utf-8")

    run(url, "UPDATE scores SET scored_at = '2001-01-01 00:00:00'")
    start = datetime.now(UTC) - timedelta(seconds=1)
    in_tokyo = "?init_command=SET time_zone='%2B09:00'" if engine_name in MYSQL else ""
    with sqltree.connect(url + in_tokyo, "store.sqlite") as later:
        later.score("m", "student", "id", into="scores")
    [(stamp,)] = run(url, "SELECT DISTINCT scored_at FROM scores")
    stamp = datetime.fromisoformat(str(stamp))
    stamp = stamp if stamp.tzinfo else stamp.replace(tzinfo=UTC)
    assert start <= stamp <= datetime.now(UTC) + timedelta(seconds=1)


def test_a_key_of_several_columns(url, command, model):
    run(url, "INSERT INTO student SELECT id, 19961, 1 - x, odd, high FROM student")
    expected = {(i, 19951): ODD[i] for i in IDS} | {(i, 19961): 1 - ODD[i] for i in IDS}

    def score():
        for to in ("--into scores", "--view live", "-o scores.csv"):
            result = command(f"score m --table student --key id,term {to}")
            assert result.exit_code == 0, result.output
        for name in ("scores", "live"):
            rows = run(url, f"SELECT id, term, prediction FROM {name}")
            assert {(i, term): int(label) for i, term, label in rows} == expected

    score()
    assert primary_key(url, "scores") == ["id", "term"]
    assert Path("scores.csv").read_text("utf-8-sig").startswith("id,term,node_id,")
    run(url, "DELETE FROM student WHERE id = 1 AND term = 19961", "UPDATE student SET x = 1")
    expected = {key: 1 for key in expected if key != (1, 19961)}
    score()
    assert command("promote m@1").exit_code == 0
    assert len(run(url, "SELECT id, term FROM live")) == 47


def test_another_models_scores_need_replace(url, db, command, model):
    db.train("other", "student", "high", features=["id"], **LOOSE)
    db.score("m", "student", "id", into="scores")
    before = snapshot(url)
    line = "score other --table student --key id --into scores"
    refused(command(line), "--replace")
    assert snapshot(url) == before
    assert command(f"{line} --replace").exit_code == 0
    assert pairs(url, "scores") == HIGH
    assert run(url, "SELECT DISTINCT model FROM scores") == [("other",)]
    assert command(line).exit_code == 0


# Appending.


def test_one_file_is_appended_once_however_the_table_is_spelt(engine_name, url, db):
    file = write("fall.csv", "id,credits", "1,3", "2,6")
    db.load(file, "Terms", append=True)
    db.load(file, "terms", append=True)
    tables = [name for name in table_names(url) if name.lower() == "terms"]
    if engine_name in ("sqlite", "duckdb"):
        assert tables == ["Terms"]
    facts = [fact for fact in snapshot(url) if fact[0] == "rows"]
    assert {fact[1]: fact[2:] for fact in facts} == dict.fromkeys(tables, ("(1, 3)", "(2, 6)"))


class CaseBlindMariaDB(MariaDB):
    """As MySQL and MariaDB run on Windows."""

    own_options = ("--lower-case-table-names=1",)


@pytest.mark.engines("mariadb")
def test_one_file_is_appended_once_where_the_server_ignores_case(engine_name):
    file = write("fall.csv", "id,credits", "1,3", "2,6")
    with CaseBlindMariaDB() as server:
        url = server.create_database("registrar")
        with sqltree.connect(url) as db:
            db.load(file, "Terms", append=True)
            db.load(file, "terms", append=True)
        assert sorted(run(url, "SELECT * FROM TERMS")) == [(1, 3), (2, 6)]


def test_append_leaves_defaults_and_generated_columns_to_the_database(engine_name, url, db):
    stored = "" if engine_name == "duckdb" else "STORED"
    run(
        url,
        f"""CREATE TABLE terms (id INTEGER, campus VARCHAR(10) DEFAULT 'main' NOT NULL,
        credits INTEGER, hours INTEGER GENERATED ALWAYS AS (credits * 15) {stored})""",
    )
    before = users_snapshot(url, "terms")
    db.load(write("fall.csv", "id,credits", "1,3"), "terms", append=True)
    db.load(write("spring.csv", "credits,campus,id", "4,north,2"), "terms", append=True)
    assert sorted(run(url, "SELECT * FROM terms")) == [(1, "main", 3, 45), (2, "north", 4, 60)]
    assert users_snapshot(url, "terms") == before
