"""Exported SQL, dbt models and JSON give the leaves that `score` gives."""

import csv
import json
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
import sqlglot

import sqltree
from sqltree import InputError
from tests.conftest import unavailable
from tests.support.client import cli, create, insert, run
from tests.support.samples import LOOSE, MIXED_COLUMNS, create_mixed, mixed_rows, scored_leaves
from tests.support.servers import CHECKOUT

H2 = Path("/usr/share/java/h2.jar")
ODD = {"art": "{{ 1 }} {% raw", "law": "O'Brien \\ 100%:x", "math": "ÉTÉ"}


def trained(db, url):
    """A tree on every kind of column. Rows with NULLs and an unseen value arrive after it."""
    rows = mixed_rows(4)
    for row in rows:
        row["major"] = ODD.get((row["major"] or "").strip().lower(), row["major"])
    create_mixed(url, rows)
    db.train("m", "t", "y", **LOOSE | {"min_leaf": 8})
    assert len(db.show("m").model.tree.columns) == 6
    late = [
        row | {"id": 1000 + i, name: None}
        for i, row in enumerate(rows[:60])
        for name in [list(row)[1 + i % 6]]
    ]
    late += [
        row | {"id": 2000 + i, "major": ["unseen", " été "][i % 2]}
        for i, row in enumerate(rows[:40])
    ]
    insert(url, "t", [tuple(row.values()) for row in late])
    return rows + late


def test_standalone_sql_here_and_from_another_engine(db, url, new_database):
    rows = trained(db, url)
    scores = db.score("m", "t", "id").scores
    printed = cli("export", "m", "--format", "sql", "--key", "id", "--db", url).stdout
    expected = scores[
        ["id", "node_id", "prediction", "probability", "model", "version", "defaulted"]
    ]
    assert sorted(run(url, printed)) == sorted(expected.itertuples(index=False, name=None))
    source = new_database("duckdb")
    with sqltree.connect(source) as other:
        create_mixed(source, rows[:600])
        other.train("m", "t", "y", **LOOSE | {"min_leaf": 8})
        foreign = other.export("m", dialect=url.split(":")[0].split("+")[0])
    assert {row[0]: row[len(MIXED_COLUMNS)] for row in run(url, foreign)} == scored_leaves(db)


@pytest.mark.engines("duckdb")
def test_the_untested_dialects_parse_and_keep_their_meaning(db, url):
    trained(db, url)
    run(url, "UPDATE t SET major = NULL WHERE TRIM(major) = ''")  # as Oracle would have it
    for dialect, reading in (("mssql", "tsql"), ("oracle", "oracle"), ("db2", None)):
        sql = db.export("m", dialect=dialect, key="id")
        assert "Not tested" in sql.splitlines()[0]
        (ours,) = sqlglot.transpile(sql, read=reading, write="duckdb")
        for theirs, native in {
            "COLLATE Latin1_General_100_BIN2": "",
            "BINARY_DOUBLE_NAN": "'NaN'",
            "BINARY_FLOAT": "REAL",
        }.items():
            ours = ours.replace(theirs, native)
        assert {row[0]: row[1] for row in run(url, ours)} == scored_leaves(db), dialect


@pytest.mark.engines("duckdb")
@pytest.mark.parametrize(
    ("dialect", "mode"), [("oracle", "Oracle"), ("db2", "DB2"), ("mssql", "MSSQLServer")]
)
@pytest.mark.slow
def test_h2_finds_names_that_were_created_without_quotes(db, url, dialect, mode):
    if not (H2.exists() and shutil.which("java")):
        unavailable("Debian's libh2-java is not installed")
    rows = trained(db, url)
    # Reserved by other engines, in mixed case, and beyond ASCII.
    names = {"answer": "rank", "gpa": "Gpa_1", "fees": "coût"}
    run(url, *(f'ALTER TABLE t RENAME {old} TO "{new}"' for old, new in names.items()))
    db.train("m", "t", "y", where="id < 600", **LOOSE | {"min_leaf": 8})

    def cell(value):
        value = int(value) if isinstance(value, bool) else value
        return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"

    types = MIXED_COLUMNS | {"id": "INTEGER", "gpa": "REAL", "resident": "SMALLINT"}
    columns = ", ".join(f"{names.get(name, name)} {kind}" for name, kind in types.items())
    values = ", ".join(f"({', '.join(map(cell, row.values()))})" for row in rows)
    options = {"dialect": dialect, "table": "registry.Load", "key": ["id", "rank"]}
    db.export("m", "dbt", "m.sql", **options)
    source = dict(
        re.findall(
            r'^ +(schema|identifier): "(.*)"', Path("m.yml").read_text(encoding="utf-8"), re.M
        )
    )
    quoting = json.loads(re.search("quoting: (.*)", Path("m.yml").read_text(encoding="utf-8"))[1])
    relation = ".".join(f'"{name}"' if quoting[part] else name for part, name in source.items())
    queries = (
        db.export("m", **options),
        re.sub(r"{{ source.*}}", relation, Path("m.sql").read_text(encoding="utf-8")),
    )
    script = [
        "CREATE SCHEMA registry",
        f"CREATE TABLE registry.load ({columns})",
        f"INSERT INTO registry.load VALUES {values}",
        # What H2 lacks of Oracle.
        "CREATE CONSTANT BINARY_DOUBLE_NAN VALUE CAST('NaN' AS DOUBLE PRECISION)",
    ]
    for number, query in enumerate(queries):
        query = query.replace("{{ '{' }}", "{").replace(" COLLATE Latin1_General_100_BIN2", "")
        script += [
            f"CREATE TABLE s{number} AS\n{query}",
            f"CALL CSVWRITE('{number}.csv', 'SELECT id, node_id, rank FROM s{number}')",
        ]
    Path("script.sql").write_text(";\n".join(script), "utf-8")
    # SQL Server's default collation ignores the letter case of names.
    any_case = ";DATABASE_TO_UPPER=FALSE;CASE_INSENSITIVE_IDENTIFIERS=TRUE" * (dialect == "mssql")
    address = f"jdbc:h2:mem:;MODE={mode}{any_case}"
    command = "java", "-cp", H2, "org.h2.tools.RunScript", "-url", address, "-script", "script.sql"
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:300]
    for number in range(len(queries)):
        _, *found = csv.reader(Path(f"{number}.csv").read_text(encoding="utf-8").splitlines())
        assert {int(key): int(leaf) for key, leaf, _ in found} == scored_leaves(db)


@pytest.mark.engines("sqlite")
def test_several_keys_and_a_query_that_is_too_long_for_trino(db, url):
    create(
        url, "t", {"id": "INTEGER", "x": "TEXT", "y": "INTEGER"}, [(1, "a", 0), (2, "b", 1)] * 30
    )
    db.train("m", "t", "y", features="x", **LOOSE)
    export = "export", "m", "--db", url
    found = run(url, cli(*export, "--key", "id, X").stdout)
    assert {(row[0], row[1], row[3]) for row in found} == {(1, "a", "0"), (2, "b", "1")}
    assert [cli(*export, "--key", key).exit_code for key in ("id,", "id,ID", "model")] == [2] * 3
    assert not cli(*export, "--dialect", "trino").stderr
    long = cli(*export, "--dialect", "trino", "--key", "k" * 1_000_000)
    assert "over 1,000,000" in long.stderr
    assert "over 1,000,000" in long.stdout.splitlines()[1]


@pytest.mark.engines("duckdb")
@pytest.mark.slow
def test_the_dbt_model_under_real_dbt(db, url):
    dbt = CHECKOUT / ".tools/dbt/bin/dbt"
    if not dbt.exists():
        unavailable("dbt is not installed in .tools/dbt")
    trained(db, url)
    project = Path(shutil.copytree(CHECKOUT / "examples/dbt", "project"))
    db.export("m", "dbt", project / "models")
    db.export("m", "dbt", project / "models/by_ref.sql", ref="staged", key="id")
    (project / "models/staged.sql").write_text("SELECT * FROM t", encoding="utf-8")
    variables = {"SQLTREE_DB": url.removeprefix("duckdb:///"), "DO_NOT_TRACK": "1"}
    built = subprocess.run(
        [dbt, "build"], cwd=project, env=variables, capture_output=True, text=True
    )
    assert built.returncode == 0, built.stdout
    for view in ("m_scores", "by_ref"):
        assert dict(run(url, f"SELECT id, node_id FROM {view}")) == scored_leaves(db)


def test_json_carries_a_model_to_another_store(db, url):
    trained(db, url)
    db.export("m", "json", "m.json")
    with sqltree.connect(url, store="other.duckdb") as other:
        assert other.import_model("m.json").model == db.show("m").model
        assert scored_leaves(other) == scored_leaves(db)
        renamed = other.import_model("m.json", name="n").model
        assert renamed == replace(db.show("m").model, name="n")


@pytest.mark.engines("sqlite")
def test_format_version_1_is_read_and_damage_is_refused(db, url):
    original = (CHECKOUT / "tests/released/format_1.json").read_text(encoding="utf-8")
    Path("m.json").write_text(original, encoding="utf-8")
    db.import_model("m.json")
    rows = [(1, 2.5, "law"), (2, 3.5, "ART"), (3, 3.5, "law"), (4, None, None)]
    create(url, "t", {"id": "INTEGER", "gpa": "DOUBLE", "major": "TEXT"}, rows)
    assert scored_leaves(db) == {1: 2, 2: 4, 3: 5, 4: 5}

    def changed(table, key, value, row=1):
        document = json.loads(original)
        document["tables"][table][row][key] = value
        return json.dumps(document)

    for text, message in [
        (original[:-20], "not valid JSON"),
        ("[]", "not made by"),
        (original.replace('"format_version": 1', '"format_version": 2'), "Upgrade"),
        (original.replace('"node_counts"', '"other"'), "damaged"),
        (changed("nodes", "node_id", "2; DROP TABLE t"), "damaged"),
        (changed("predicates", "above", "3.5"), "overlap or leave a gap"),
        (changed("predicates", "above", "1 OR 1"), "damaged"),
    ]:
        Path("m.json").write_text(text, encoding="utf-8")
        with pytest.raises(InputError, match=message):
            db.import_model("m.json")
    assert len(db.list()) == 1
