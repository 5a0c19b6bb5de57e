"""The views, the files in sql/, passwords, and upgrades."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest
import sqlalchemy as sa

import sqltree
from sqltree.store import revisions
from sqltree.store.comments import COMMENTS
from tests.support.client import cli, cli_json, connected, create, run, script, table_names
from tests.support.samples import LOOSE, create_mixed, create_xy, mixed_rows, scored_leaves
from tests.support.servers import CHECKOUT, PASSWORD

VIEWS = ("rules", "models", "leaves", "class_counts", "test_results", "leaf_tests")
_COLUMNS = "FROM information_schema.columns WHERE table_name = '{0}'"
COMMENTED = {
    "duckdb": "SELECT column_name, comment FROM duckdb_columns() WHERE table_name = '{0}'",
    "postgresql": "SELECT column_name, col_description('{0}'::regclass, ordinal_position) "
    + _COLUMNS,
    "sqlite": "SELECT c.name, sql FROM pragma_table_info('{0}') c, sqlite_master v "
    "WHERE v.name = '{0}'",
} | dict.fromkeys(
    ("mysql", "mariadb"),
    f"SELECT column_name, column_comment {_COLUMNS} AND table_schema = DATABASE()",
)


def run_file(url, name):
    return run(url, *script((CHECKOUT / "sql" / name).read_text(encoding="utf-8")))


def test_the_views_and_the_recipes(db, url):
    groups = [(1, 1, 30), (1, 0, 10), (2, 0, 60)]
    pairs = [(x, y) for x, y, times in groups for _ in range(times)]
    columns = dict.fromkeys(("student_id", "x", "y"), "INTEGER")
    create(url, "cohort", columns, [(i, *pair) for i, pair in enumerate(pairs)])
    db.train("grad", "cohort", "y", **LOOSE)
    db.test("grad", "cohort", where="student_id >= 10")
    db.score("grad", "cohort", "student_id", into="grad_scores")
    expected = {
        "target, rows_used, leaves FROM sqltree_models": [("y", 100, 2)],
        "n FROM sqltree_class_counts WHERE label = '1' ORDER BY node_id": [(30,), (30,), (0,)],
        "probability, n, is_rejected FROM sqltree_leaf_tests WHERE node_id = 2": [
            (0.75, 30, False)
        ],
    }
    for query, rows in expected.items():
        assert run(url, f"SELECT {query}") == rows
    assert [row[:2] for row in run_file(url, "recipes/riskiest_groups.sql")] == [(3, 60), (2, 40)]
    assert {row[0] for row in run_file(url, "recipes/students_in_a_leaf.sql")} == set(
        range(40, 100)
    )
    path = run_file(url, "recipes/one_students_path.sql")
    assert path == [(0, "all rows", 100, 0.3), (1, "x <= 1", 40, 0.75)]
    (drift,) = run_file(url, "recipes/drift_over_time.sql")
    assert drift[6] == pytest.approx((20 - 22.5) / 90)


def test_the_views_columns_have_comments_and_documentation(db, url, engine_name):
    db.upgrade()
    manual = (CHECKOUT / "docs" / "reference" / "schema.md").read_text(encoding="utf-8")
    computed = {"is_current", "leaves", "target"} if engine_name in ("mysql", "mariadb") else set()
    for view in (f"sqltree_{name}" for name in VIEWS):
        comments = dict(run(url, COMMENTED[engine_name].format(view)))
        assert len(comments) > 5
        for name, comment in comments.items():
            assert f"`{name}`" in manual
            assert name in computed or COMMENTS[name] in comment


@pytest.mark.engines("mysql", "mariadb", "postgresql")
def test_the_grants_are_enough_and_no_more(url, engine_name, new_database):
    store, family = new_database(engine_name), engine_name.replace("mariadb", "mysql")
    create_xy(url, "INTEGER", [(1, 1, 300), (2, 0, 300)])
    cli_json("db", "upgrade", "--db", store)

    def account(name, place):
        file = f"grants/{family}/{name}.sql"
        run_file(place, file)
        opening = (CHECKOUT / "sql" / file).read_text(encoding="utf-8").splitlines()[-1]
        run(place, opening.removeprefix("--").replace("...", "secret"))
        address = sa.make_url(place).set(username=f"sqltree_{name}", password="secret")
        return address.render_as_string(hide_password=False)

    reader, writer = account("source_reader", url), account("store_writer", store)
    viewer = account("view_reader", store)
    places = "--db", reader, "--store", writer, "--table", "t"
    cli_json("train", "m", *places, "--target", "y")
    assert cli_json("test", "m", *places, "--audit", "x")["accuracy"] == 1
    assert len(cli_json("validate", *places, "--target", "y", "--folds", 3)["runs"]) == 3
    assert cli_json("score", "m", *places, "--key", "id", "-o", "s.csv")["n"] == 600
    assert all(run(viewer, f"SELECT * FROM sqltree_{view}") for view in VIEWS)
    for who, statement in [
        (reader, "DELETE FROM t"),
        (writer, "DROP TABLE sqltree_runs"),
        (viewer, "SELECT * FROM sqltree_nodes"),
    ]:
        with pytest.raises(sa.exc.DBAPIError, match=r"denied|must be owner"):
            run(who, statement)


@pytest.mark.engines("mysql", "postgresql")
def test_a_password_from_the_environment_or_the_option_file(
    url, engine_name, tmp_path, monkeypatch
):
    bare, host = url.replace(f":{PASSWORD}@", "@"), sa.make_url(url).host
    monkeypatch.setenv("HOME", str(tmp_path))
    assert cli("list", "--db", bare).exit_code == 1
    for variable in (
        "SQLTREE_PASSWORD",
        {"mysql": "MYSQL_PWD", "postgresql": "PGPASSWORD"}[engine_name],
    ):
        with monkeypatch.context() as environment:
            environment.setenv(variable, PASSWORD)
            assert cli_json("list", "--db", bare) == []
    (tmp_path / ".pgpass").write_text(f"{host}:*:*:*:{PASSWORD}\n", encoding="utf-8")
    (tmp_path / ".pgpass").chmod(0o600)
    options = f'!includedir /none\n[client]\nsocket=none.sock\npassword = "{PASSWORD}"\n'
    (tmp_path / ".my.cnf").write_text(options, encoding="utf-8")
    assert cli_json("list", "--db", bare) == []
    (tmp_path / ".my.cnf").write_text(options + "host = elsewhere.example\n", encoding="utf-8")
    assert cli("list", "--db", bare).exit_code == (engine_name == "mysql")


def test_the_printed_upgrade_makes_a_working_store(db, url):
    statements = cli("db", "upgrade", "--sql", "--db", url).stdout
    assert not table_names(url)
    run(url, *(s for s in script(statements) if s.strip() not in ("BEGIN", "COMMIT")))
    assert cli_json("db", "upgrade", "--db", url)["from"] == revisions.HEAD
    create_xy(url, "INTEGER", [(1, 1, 3), (2, 0, 3)])
    assert db.train("m", "t", "y").version == 1
    assert cli_json("db", "upgrade", "--sql", "--db", url) == {"sql": "", "notices": []}


@pytest.mark.engines("mysql", "duckdb")
def test_plain_alembic_works_from_the_checkout(url, monkeypatch):
    monkeypatch.setenv("SQLTREE_DB", url)
    # -P keeps the folder off the import path, as the `alembic` command does.
    command = [sys.executable, "-P", "-m", "alembic", "upgrade", "head"]
    subprocess.run(command, cwd=CHECKOUT, check=True)
    assert run(url, f"SELECT * FROM {revisions.VERSION_TABLE}") == [(revisions.HEAD,)]
    assert all(re.match("sqltree_", name) for name in table_names(url))


@pytest.mark.parametrize("revision", revisions.REVISIONS[:-1])
@pytest.mark.in_turns
def test_a_store_of_each_earlier_revision_upgrades_unchanged(db, url, revision):
    """The older store gets the rows of the tables that it has, as its release would write them."""
    create_mixed(url, mixed_rows(2, 200))
    now = "sqlite:///now.sqlite"
    with sqltree.connect(url, store=now) as current:
        current.train("m", "t", "y", max_depth=0)
        trained = current.train("m", "t", "y", **LOOSE, max_depth=3).model
        current.test("m", "t")
        scores = scored_leaves(current)
    with db.database.session() as session:
        revisions.upgrade(session, revision)
    older = table_names(url) - {revisions.VERSION_TABLE}
    with connected(now) as source, connected(url) as destination:
        tables = sa.MetaData()
        tables.reflect(source)
        for table in tables.sorted_tables:
            if table.name in older and (rows := source.execute(table.select()).mappings().all()):
                destination.execute(table.insert(), rows)
    refused = cli("test", "m", "--table", "t", "--db", url)
    assert (refused.exit_code, "sqltree db upgrade" in refused.stderr) == (1, True)
    assert cli_json("db", "upgrade", "--db", url) == {
        "from": revision,
        "to": revisions.HEAD,
        "notices": [],
    }
    # No release before 0006 stored these counts.
    columns = tuple(replace(column, value_counts=()) for column in trained.columns)
    nodes = tuple(replace(node, rows_missing={}) for node in trained.tree.nodes)
    if revision < "0006":
        trained = replace(trained, columns=columns, trees=(replace(trained.tree, nodes=nodes),))
    assert (db.show("m").model, scored_leaves(db)) == (trained, scores)
    assert len(db.tests("m")) == (revision > "0001")
    assert db.rollback("m").version == 1
