"""Loading from other databases, statistics packages and DataFrames, and text with an order."""

import re
from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import sqlalchemy as sa
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite

import sqltree
from sqltree.errors import InputError
from tests.support.client import check_rules, cli, cli_json, create, leaves_by_clause, run

COLUMNS = {
    "id": "INTEGER",
    "big": "BIGINT",
    "fee": "DECIMAL(12, 3)",
    "gpa": "DOUBLE",
    "name": "VARCHAR(30)",
    "born": "DATE",
    "seen": "DATETIME",
    "local": "BOOLEAN",
}
ROWS = [
    (
        1,
        2**63 - 1,
        Decimal("-1234.500"),
        0.1 + 0.2,
        ' O\'Ñ "x",\r\n\\N ',
        date(1, 1, 1),
        datetime(2024, 1, 31, 8, 30, 0, 250000),
        True,
    ),
    (2, -5, Decimal("0.001"), 1e-300, "", date(2024, 2, 29), datetime(1999, 12, 31), False),
    (3, *[None] * 7),
]
PAIRED = ("mysql", "postgresql", "sqlite")
GRADES = ["F", "D", "C", "B", "A"]


def values(url, table):
    """As SQLAlchemy reads them by their columns' types."""
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with engine.connect() as connection:
        reflected = sa.Table(table, sa.MetaData(), autoload_with=connection)
        for column in reflected.c:
            column.type = sa.Double() if isinstance(column.type, sa.Float) else column.type
        return list(map(tuple, connection.execute(sa.select(reflected).order_by(reflected.c[0]))))


@pytest.mark.engines(*PAIRED, "duckdb")
def test_a_copy_has_equal_values_on_every_engine(url, new_database):
    create(url, "s", COLUMNS, ROWS)
    for other in map(new_database, PAIRED):
        loaded = cli_json("load", "s", "--from", url, "--table", "t", "--db", other)
        assert values(other, "t") == ROWS
        kinds = "integer integer decimal float text date datetime boolean"
        assert [column["kind"] for column in loaded["columns"]] == kinds.split()


class Foreign(SQLiteDialect_pysqlite):
    supports_statement_cache = True


@pytest.mark.parametrize("scheme", ["sqlite", "foreign"])
def test_filters_appends_jobs_and_mistakes(scheme):
    sa.dialects.registry.register("foreign", __name__, "Foreign")
    create("sqlite:///a.sqlite", "s", COLUMNS, ROWS)
    source = f"{scheme}:///a.sqlite"
    with sqltree.connect("b.sqlite") as db:
        added = [
            db.load("s", "t", source_db=source, where=w, append=True).rows
            for w in ("id < 3", "id <= 2", "id = 3")
        ]
        assert (added, values("sqlite:///b.sqlite", "t")) == ([2, 0, 1], ROWS)
        step = f'file = "s"\nsource_db = "{source}"\ntable = "u"\nreplace = true'
        Path("job.toml").write_text(f'model = "m"\n[load]\n{step}', encoding="utf-8")
        db.run("job.toml", dry_run=True)
        db.run("job.toml")
        assert values("sqlite:///b.sqlite", "u") == ROWS
        run("sqlite:///a.sqlite", "UPDATE s SET big = 1.5 WHERE id = 2")
        for table, message in (("s", r"'big' has '1.5' in row 2"), ("z", "no table or view 'z'")):
            with pytest.raises(InputError, match=message):
                db.load(table, "t", source_db=source, replace=True)
        assert values("sqlite:///b.sqlite", "t") == ROWS


@pytest.mark.engines("mysql", "postgresql")
def test_the_source_gets_only_its_own_password(url, reader_url, monkeypatch):
    create(url, "s", {"id": "INTEGER"}, [(1,)])
    reader = sa.make_url(reader_url(url))
    load = "load", "s", "--table", "t", "--from", reader._replace(password=None).render_as_string()
    for name in ("SQLTREE_PASSWORD", "MYSQL_PWD", "PGPASSWORD"):
        monkeypatch.setenv(name, reader.password)
    assert cli(*load).exit_code == 1
    monkeypatch.setenv("SQLTREE_SOURCE_PASSWORD", reader.password)
    assert cli_json(*load)["rows"] == 1


def survey(n=3000):
    chance = np.random.default_rng(1)
    belong, major = chance.integers(1, 6, n), chance.choice([10, 20, 30], n)
    stayed = chance.random(n) < 0.1 + 0.4 * (belong > 3) + 0.4 * (major == 20)
    frame = pd.DataFrame({"q1": belong, "q2": major, "y": stayed}).astype(float)
    frame.loc[:4, "q1"] = 99
    return frame.assign(day=date(2024, 9, 1), gpa=2.5, note=["a", ""] * (n // 2))


LABELS = {"q1": "I belong here", "q2": "Field of study", "y": "Came back"}
SCALE = ["Never", "Seldom", "Sometimes", "Often", "Always"]
ANSWERS = {
    "q1": dict(enumerate(SCALE, 1)) | {99: "Refused"},
    "q2": {10: "Art", 20: "Law", 30: "Nursing"},
    "y": {0: "left", 1: "returned"},
}


@pytest.mark.engines("duckdb", "mysql", "postgresql")
def test_a_labelled_survey_reaches_the_report_in_its_own_words(db, url):
    labels = {"column_labels": LABELS, "variable_value_labels": ANSWERS}
    pyreadstat.write_sav(survey(), "s.sav", missing_ranges={"q1": [99]}, **labels)
    db.load("s.sav", "t")
    assert run(url, "SELECT COUNT(q1), COUNT(note), MAX(day) FROM t") == [
        (2995, 1500, date(2024, 9, 1))
    ]
    db.train("m", "t", "y")
    page = db.report("m", "m.html").read_text(encoding="utf-8")
    for words in (
        "I belong here",
        "Field of study",
        "Law",
        "returned",
        "Often” or “Always",
    ):
        assert words in page
    assert "Refused" not in page
    pyreadstat.write_sav(survey(10), "s.sav", variable_value_labels={"y": {0: "returned"}})
    with pytest.raises(InputError, match="Code 0 of 'y' means 'returned' in the file"):
        db.load("s.sav", "t", append=True)
    db.load(survey(), "t", replace=True)
    assert "belong" not in str(db.train("m", "t", "y"))


@pytest.mark.parametrize(
    "write", [pyreadstat.write_dta, pyreadstat.write_xport, pyreadstat.write_sav]
)
def test_statistics_files_and_their_damage(write):
    write(survey(100), "made", column_labels=LABELS)
    with sqltree.connect("a.sqlite") as db:
        kinds = [column.kind for column in db.load("made", "t").columns]
        assert kinds == ["integer", "integer", "integer", "date", "float", "text"]
        assert [row[1] for row in run("sqlite:///a.sqlite", "SELECT * FROM t")] == survey(
            100
        ).q2.tolist()
        assert db.train("m", "t", "y").model.target.label == "Came back"
        Path("cut").write_bytes(Path("made").read_bytes()[:700])
        with pytest.raises(InputError):
            db.load("cut", "u")


def graded(n=4000):
    chance = np.random.default_rng(2)
    place = chance.choice([0, 1, 3, 4], n)
    # The rates do not follow the order, so sets would join F to A.
    y = chance.random(n) < np.array([0.8, 0.2, 0, 0.3, 0.9])[place]
    grade = pd.Categorical.from_codes(place, GRADES, ordered=True)
    return pd.DataFrame({"grade": grade, "y": y}).rename_axis("id")


def test_a_frame_keeps_its_types(db, url):
    frame = pd.DataFrame(ROWS, columns=list(COLUMNS), dtype=object).drop(columns="name")
    frame = frame.astype({"id": int, "big": "Int64", "gpa": float, "local": "boolean"})
    db.load(frame, "t")
    assert values(url, "t") == [row[:4] + row[5:] for row in ROWS]


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("algorithm", ["chi2", "id3", "c45", "cart", "gain-ratio"])
def test_ordered_text_is_split_into_ranges(db, url, algorithm):
    db.load(graded(), "t")
    model = db.train("m", "t", "y", algorithm=algorithm)
    check_rules(url, "t")
    create(url, "every", {"id": "INTEGER", "grade": "TEXT"}, enumerate([*GRADES, "?", None]))
    leaves = [leaf for _, leaf in sorted(leaves_by_clause(url, "every").items())][:5]
    assert leaves == sorted(leaves)
    assert len(model.leaves) >= 3
    assert not re.search('(“|"|&#34;)C(”|"|&#34;)', db.report("m", "m.html").read_text("utf-8"))
    db.export("m", "json", "m.json")
    assert db.import_model("m.json").rules.rule_text.tolist() == model.rules.rule_text.tolist()


@pytest.mark.engines("sqlite")
def test_an_order_from_the_command_line_or_a_codebook(db, url):
    db.load(graded().astype({"grade": str}), "t")
    Path("words.toml").write_text(f"grade = {{ order = {GRADES} }}", encoding="utf-8")
    train = "train", "m", "--db", url, "--table", "t", "--target", "y", "--max-depth", "1"
    for given in (["--order", "grade=f,D,C", "--order", "grade=B,A"], ["--codebook", "words.toml"]):
        rules = [node["rule_text"].upper() for node in cli_json(*train, *given)["nodes"]]
        assert rules[1:] == ['GRADE IS "F" TO "B"', 'GRADE IS "A"']
    assert "has A, which its order lacks" in cli(*train, "--order", "grade=F,D,C,B").stderr


def test_an_empty_source_loads_nothing():
    create("sqlite:///a.sqlite", "s", COLUMNS, ROWS)
    with sqltree.connect("b.sqlite") as db, pytest.raises(InputError, match="no rows"):
        db.load("s", "t", source_db="a.sqlite", where="id > 9")
