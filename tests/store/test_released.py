"""What the first release stored still opens and refreshes. released/make.py made the files."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import duckdb
import pytest
import sqlalchemy as sa
from pymysql.constants import CLIENT

import sqltree
from tests.support.catalog import columns, lost, primary_key, snapshot
from tests.support.client import cli, run
from tests.support.servers import HOST

RELEASED = Path(__file__).parents[1] / "released"


@pytest.fixture
def url(engine_name, new_database, tmp_path):
    """A database as the release left it, with its input files in the current folder."""
    shutil.copytree(RELEASED / "inputs", tmp_path, dirs_exist_ok=True)
    dump = (
        (RELEASED / f"{engine_name}.sql")
        .read_text(encoding="utf-8")
        .replace("<folder>", str(tmp_path))
    )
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
    with (RELEASED / "inputs" / "student.csv").open() as file:
        return {int(row["id"]): row["passed"] for row in csv.DictReader(file)}


def predictions(url, table):
    return dict(run(url, f"SELECT id, prediction FROM {table}"))


def scored(db, model):
    scores = db.score(model, "student", "id").scores
    return dict(zip(scores["id"], map(str, scores["prediction"]), strict=True))


def by_rule(url, rule_sql):
    """By student, from the rule that the release wrote for its plane."""
    return dict(run(url, f"SELECT id, CASE WHEN {rule_sql} THEN '1' ELSE '0' END FROM student"))


def holds(new, old):
    """Whether JSON `new` has all that `old` has. Its objects may have gained keys."""
    if isinstance(old, dict):
        # A rule's words are made anew from its predicates.
        return all(k in new and (k == "rule_text" or holds(new[k], v)) for k, v in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_the_store_opens_whole(url):
    tables = [
        fact[1]
        for fact in snapshot(url)
        if fact[0] == "relation"
        and fact[1].startswith("sqltree_")
        and fact[1] != "sqltree_alembic_version"
    ]
    mark = "`" if url.startswith("mysql") else '"'
    queries = [
        f"SELECT {', '.join(mark + name + mark for name in columns(url, table))} FROM {table}"
        for table in tables
    ]
    before = [sorted(map(repr, run(url, query))) for query in queries]
    expected = by_rule(url, run(url, "SELECT rule_sql FROM sqltree_planes")[0][0])
    command(url, "db upgrade")
    assert [sorted(map(repr, run(url, query))) for query in queries] == before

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
    command(
        url,
        "popularity --table passing --item college --time yr --value score --forecast 2006"
        " --window 3 --into forecasts",
    )
    assert run(url, "SELECT version, COUNT(*) FROM forecasts GROUP BY version") == [(2, 8)]
    assert lost(before, attached()) == set()


@pytest.mark.engines("sqlite")
def test_released_files_are_overwritten_with_no_option_added(url):
    command(url, "db upgrade")
    for name in ("scores.csv", "grad.json"):
        shutil.copy(RELEASED / name, name)
    command(url, "score grad@2 --table student --key id -o scores.csv")
    with Path("scores.csv").open(encoding="utf-8-sig") as file:
        assert [row["version"] for row in csv.DictReader(file)] == ["2"] * 24
    command(url, "export grad@2 --format json -o grad.json")
    assert json.loads(Path("grad.json").read_text(encoding="utf-8"))["version"] == 2


@pytest.mark.parametrize("name", ["grad", "popularity", "marks"])
def test_a_released_export_is_imported_whole(name):
    file = RELEASED / f"{name}.json"
    with sqltree.connect("new.sqlite") as db:
        db.import_model(file)
        tables = json.loads(file.read_text(encoding="utf-8"))["tables"]
        assert holds(json.loads(db.export(name, "json"))["tables"], tables)
        db.load(RELEASED / "inputs" / "student.csv", "student")
        if name == "grad":
            assert scored(db, name) == passed()
        if name == "marks":
            rule_sql = tables["planes"][0]["rule_sql"]
            assert scored(db, name) == by_rule("sqlite:///new.sqlite", rule_sql)
