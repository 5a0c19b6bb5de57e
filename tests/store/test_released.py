"""What the releases stored still opens and refreshes. released/make.py made the files."""

import csv
import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import duckdb
import pytest
import sqlalchemy as sa
from pymysql.constants import CLIENT

import sqltree
from tests.released.make import FITS, HERE, INPUTS, POPULARITY
from tests.store.test_schema import assert_as_declared
from tests.support.catalog import columns, lost, primary_key, snapshot
from tests.support.client import cli, run
from tests.support.servers import HOST

pytestmark = pytest.mark.reopens

FIRST, SECOND = HERE / "a5865c9", HERE / "0eb6191"


@pytest.fixture
def url(engine_name, new_database, tmp_path):
    return restore(FIRST, engine_name, new_database, tmp_path)


@pytest.fixture
def second_url(engine_name, new_database, tmp_path):
    return restore(SECOND, engine_name, new_database, tmp_path)


def restore(release, engine_name, new_database, tmp_path):
    """The URL of a database as the release left it, with its input files in the current folder."""
    shutil.copytree(INPUTS, tmp_path, dirs_exist_ok=True)
    dump = (release / f"{engine_name}.sql").read_text(encoding="utf-8")
    dump = dump.replace("<folder>/", f"{tmp_path}{os.sep}").replace("<folder>", str(tmp_path))
    if engine_name in ("sqlite", "duckdb"):
        path = tmp_path / f"released.{engine_name}"
        if engine_name == "sqlite":
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript(dump)
        else:
            with duckdb.connect(path) as connection:
                connection.execute(dump)
        return f"{engine_name}:///{path}"
    address = sa.make_url(url := new_database(engine_name))
    several = {} if engine_name == "postgresql" else {"client_flag": CLIENT.MULTI_STATEMENTS}
    engine = sa.create_engine(url, poolclass=sa.NullPool, connect_args=several)
    with closing(engine.raw_connection()) as connection:
        cursor = connection.cursor()
        cursor.execute(dump.replace("<database>", f"{HOST}:{address.port}/{address.database}"))
        while cursor.nextset():
            pass
        connection.commit()
    return url


def command(url, line):
    result = cli(*line.split(), "--db", url)
    assert result.exit_code == 0, f"{line}: {result.output}"


def passed():
    """By student. Every version of `grad` predicts this without error."""
    with (INPUTS / "student.csv").open() as file:
        return {int(row["id"]): row["passed"] for row in csv.DictReader(file)}


def predictions(url, table):
    return dict(run(url, f"SELECT id, prediction FROM {table}"))


def scored(db, model):
    scores = db.score(model, "student", "id").scores
    return dict(zip(scores["id"], map(str, scores["prediction"]), strict=True))


def by_rule(url, rule_sql):
    """By student, from the rule that the release wrote for its plane."""
    return dict(run(url, f"SELECT id, CASE WHEN {rule_sql} THEN '1' ELSE '0' END FROM student"))


# An import words a rule anew from its predicates, and makes its interval from its counts.
DERIVED = {"rule_text", "ci_low", "ci_high"}


def holds(new, old):
    """Whether JSON `new` has all that `old` has. Its objects may have gained keys."""
    if isinstance(old, dict):
        return all(k in new and (k in DERIVED or holds(new[k], v)) for k, v in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def upgrade_keeping_rows(url):
    tables = [
        fact[1]
        for fact in snapshot(url)
        if fact[0] == "relation"
        and fact[1].startswith("sqltree_")
        and fact[1] != "sqltree_alembic_version"
    ]
    mark = "`" if url.startswith("mysql") else '"'
    names = {table: columns(url, table) for table in tables}

    def rows(table):
        listed = ", ".join(mark + name + mark for name in names[table])
        found = run(url, f"SELECT {listed} FROM {table}")
        return [dict(zip(names[table], row, strict=True)) for row in found]

    before = {table: rows(table) for table in tables}
    # A test of a number had noughts for the rates that it lacks.
    of_numbers = {(t["model"], t["test_id"]) for t in before.get("sqltree_test_errors", [])}
    for test in before["sqltree_tests"]:
        if (test["model"], test["test_id"]) in of_numbers:
            test.update(accuracy=None, predicted_rate=None, actual_rate=None)
    command(url, "db upgrade")
    for table in tables:
        assert sorted(map(repr, rows(table))) == sorted(map(repr, before[table])), table
    assert_as_declared(url)


def test_the_store_opens_whole(url):
    expected = by_rule(url, run(url, "SELECT rule_sql FROM sqltree_planes")[0][0])
    upgrade_keeping_rows(url)
    with sqltree.connect(url) as db:
        versions = sorted(db.list()[["model", "version"]].itertuples(index=False, name=None))
        assert versions == [("grad", 1), ("grad", 2), ("marks", 1), ("popularity", 1)]
        assert db.show("grad").version == 1
        assert list(db.show("grad").leaves["n"]) == [12, 12]
        assert [(test.n, test.accuracy) for test in db.tests("grad@1")] == [(24, 1)]
        assert list(db.runs()["outcome"]) == ["done"]
        assert scored(db, "grad") == scored(db, "grad@2") == passed()
        assert scored(db, "marks") == expected
    for model in ("grad", "popularity", "marks"):
        command(url, f"show {model}")
        command(url, f"report {model} -o {model}.html")


def test_everything_refreshes_with_no_option_added(engine_name, url, reader_url):
    command(url, "db upgrade")
    run(url, "CREATE INDEX by_leaf ON scores (node_id)")
    if engine_name not in ("sqlite", "duckdb"):
        account = sa.make_url(reader_url(url)).username
        account = account if engine_name == "postgresql" else f"'{account}'@'{HOST}'"
        run(url, *(f"GRANT SELECT, DELETE ON {name} TO {account}" for name in ("scores", "live")))

    def attached():
        facts = snapshot(url, "scores", "live")
        return {f for f in facts if f[0] in ("index", "grant") and f[1] in ("scores", "live")}

    before = attached()
    assert "by_leaf" in repr(before)

    command(url, "load term.csv --table term --append")
    assert run(url, "SELECT COUNT(*) FROM term") == [(25,)]
    with Path("student.csv").open("a") as file:
        file.write("25,law,95.5,80,1\n")
    command(url, "load student.csv --table student --replace")
    expected = passed() | {25: "1"}

    run(url, "DELETE FROM degree WHERE id = 1")
    command(url, "cohort cohort.toml")
    graduated = dict(run(url, "SELECT id, graduated FROM cohort"))
    assert graduated == {key: int(value) for key, value in passed().items()} | {1: 0}
    assert primary_key(url, "cohort") == ["id"]

    # The second refresh meets the table as the first one changed it.
    for _ in range(2):
        command(url, "score grad --table student --key id --into scores")
        assert predictions(url, "scores") == expected
    assert primary_key(url, "scores") == ["id"]
    assert run(url, "SELECT COUNT(scored_at) FROM scores") == [(25,)]

    command(url, "promote grad@2")
    assert run(url, "SELECT DISTINCT version FROM live") == [(2,)]
    command(url, "rollback grad")
    assert run(url, "SELECT DISTINCT version FROM live") == [(1,)]
    command(url, "score grad --table student --key id --view live")
    assert predictions(url, "live") == expected

    # The one upgrade step: a gate needs to be told that so few rows will do.
    job = Path("job.toml")
    job.write_text(
        job.read_text(encoding="utf-8").replace("min_auc", "min_rows = 25\nmin_auc"),
        encoding="utf-8",
    )
    command(url, "run job.toml")
    assert run(url, "SELECT version, COUNT(*) FROM job_scores GROUP BY version") == [(3, 25)]
    command(url, POPULARITY)
    assert run(url, "SELECT version, COUNT(*) FROM forecasts GROUP BY version") == [(2, 8)]
    assert lost(before, attached()) == set()


@pytest.mark.engines("sqlite")
def test_released_files_are_overwritten_with_no_option_added(url):
    command(url, "db upgrade")
    for name in ("scores.csv", "grad.json"):
        shutil.copy(FIRST / name, name)
    command(url, "score grad@2 --table student --key id -o scores.csv")
    with Path("scores.csv").open(encoding="utf-8-sig") as file:
        assert [row["version"] for row in csv.DictReader(file)] == ["2"] * 24
    command(url, "export grad@2 --format json -o grad.json")
    assert json.loads(Path("grad.json").read_text(encoding="utf-8"))["version"] == 2


@pytest.mark.parametrize("name", ["grad", "popularity", "marks"])
def test_a_released_export_is_imported_whole(name):
    file = FIRST / f"{name}.json"
    with sqltree.connect("new.sqlite") as db:
        db.import_model(file)
        tables = json.loads(file.read_text(encoding="utf-8"))["tables"]
        assert holds(json.loads(db.export(name, "json"))["tables"], tables)
        db.load(INPUTS / "student.csv", "student")
        if name == "grad":
            assert scored(db, name) == passed()
        if name == "marks":
            rule_sql = tables["planes"][0]["rule_sql"]
            assert scored(db, name) == by_rule("sqlite:///new.sqlite", rule_sql)


def table_rows(url, source):
    """The rows of a table or view as dictionaries, in the order of `id`."""
    names = columns(url, source)
    rows = run(url, f"SELECT {', '.join(names)} FROM {source} ORDER BY id")
    return [dict(zip(names, row, strict=True)) for row in rows]


def assert_same_scores(new, old):
    """Both are lists of dictionaries. `new` may have gained columns."""

    def comparable(value):
        try:
            return float(value)
        except ValueError:
            return value

    assert len(new) == len(old) > 0
    for new_row, old_row in zip(new, old, strict=True):
        expected = {name: comparable(v) for name, v in old_row.items() if name != "scored_at"}
        assert {name: comparable(new_row[name]) for name in expected} == pytest.approx(expected)


def file_rows(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def stored_figures(url):
    """By model, the figures of its one test, from the views for DBAs."""
    views = {
        "sqltree_test_results": ["accuracy", "auc", "predicted_rate", "actual_rate"],
        "sqltree_mean_tests": ["rmse", "mae", "r2", "predicted_mean", "actual_mean"],
    }
    figures = {}
    for view, own in views.items():
        names = ["n", "rejected_fraction", *own]
        for model, *values in run(url, f"SELECT model, {', '.join(names)} FROM {view}"):
            figures[model] = dict(zip(names, values, strict=True))
    return figures


def test_every_kind_opens_with_its_tests_and_scores_as_it_did(second_url):
    url = second_url
    figures = stored_figures(url)
    upgrade_keeping_rows(url)
    assert stored_figures(url) == figures
    with sqltree.connect(url) as db:
        assert sorted(db.list()["model"]) == sorted([*FITS, "grad", "popularity"])
        for model in FITS:
            (stored,) = db.tests(model)
            for test in (stored, db.test(model, "freshman", where="id > 10")):
                found = {name: getattr(test, name) for name in figures[model]}
                assert found == pytest.approx(figures[model]), model
            released = table_rows(url, f"{model}_scores")
            scores = db.score(model, "freshman", "id").scores.sort_values("id")
            assert_same_scores(scores.to_dict("records"), released)
            assert_same_scores(table_rows(url, f"{model}_live"), released)


@pytest.mark.engines("sqlite")
def test_every_kind_is_shown_and_reported(second_url):
    command(second_url, "db upgrade")
    for model in (*FITS, "popularity"):
        command(second_url, f"show {model} --all")
        command(second_url, f"show {model} --json")
        command(second_url, f"report {model} -o {model}.html")


def test_the_tables_and_views_of_every_kind_refresh(second_url):
    url = second_url
    command(url, "db upgrade")
    released = {model: table_rows(url, f"{model}_scores") for model in FITS}
    run(url, "DELETE FROM freshman WHERE id = 1")
    with sqltree.connect(url) as db:
        for model in FITS:
            run(url, f"CREATE INDEX {model}_by_leaf ON {model}_scores (node_id)")
            # The second refresh meets the table as the first one changed it.
            for _ in range(2):
                db.score(model, "freshman", "id", into=f"{model}_scores")
            db.score(model, "freshman", "id", view=f"{model}_live")
            for source in (f"{model}_scores", f"{model}_live"):
                assert_same_scores(table_rows(url, source), released[model][1:])
        db.load("term.csv", "term", append=True)
        assert run(url, "SELECT COUNT(*) FROM term") == [(25,)]
        assert db.cohort("cohort.toml").students == 24
    command(url, "run gated_job.toml")
    assert run(url, "SELECT version, COUNT(*) FROM job_scores GROUP BY version") == [(2, 24)]
    command(url, POPULARITY)
    assert run(url, "SELECT version, COUNT(*) FROM forecasts GROUP BY version") == [(2, 8)]


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("model", FITS)
def test_every_kind_gains_a_version_and_is_dropped(second_url, model):
    url = second_url
    command(url, "db upgrade")
    for name in (f"{model}.csv", f"{model}.json", "classes_export.sql"):
        shutil.copy(SECOND / name, name)
    has_fewer_cuts_now = FITS[model].startswith("train") and "--algorithm" not in FITS[model]
    command(url, FITS[model] + (" --max-bins 1024" if has_fewer_cuts_now else ""))
    command(url, f"promote {model}@2")
    # The same rows and options give the model that the release fitted.
    expected = [row | {"version": 2} for row in file_rows(SECOND / f"{model}.csv")]
    assert_same_scores(table_rows(url, f"{model}_live"), expected)
    command(url, f"score {model} --table freshman --key id -o {model}.csv")
    assert_same_scores(file_rows(f"{model}.csv"), expected)
    command(url, f"export {model} --format json -o {model}.json")
    command(url, "export classes --key id -o classes_export.sql")
    command(url, f"drop {model} --leave-views")
    tables = run(url, "SELECT name FROM sqlite_master WHERE type = 'table'")
    for (table,) in tables:
        if table.startswith("sqltree_") and "version" in columns(url, table):
            assert run(url, f"SELECT * FROM {table} WHERE model = '{model}'") == []


@pytest.mark.parametrize("model", [*FITS, "popularity"])
def test_an_export_of_every_kind_is_imported_whole(model):
    file = SECOND / f"{model}.json"
    with sqltree.connect("new.sqlite") as db:
        db.import_model(file)
        tables = json.loads(file.read_text(encoding="utf-8"))["tables"]
        assert holds(json.loads(db.export(model, "json"))["tables"], tables)
        if model in FITS:
            db.load(INPUTS / "freshman.csv", "freshman")
            scores = db.score(model, "freshman", "id").scores.sort_values("id")
            assert_same_scores(scores.to_dict("records"), file_rows(SECOND / f"{model}.csv"))
