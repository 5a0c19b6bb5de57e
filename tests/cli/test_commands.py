"""The command line: its output, and one clear message for bad input."""

import json
import os
import shlex
import struct
import subprocess
import sys
from itertools import chain, pairwise
from pathlib import Path

import click
import pytest

from sqltree.cli import main
from tests.support.client import cli, cli_json, create, run, table_names
from tests.support.samples import create_xy
from tests.support.servers import CHECKOUT, PASSWORD

BAD_TRAINING = [
    ("--table studnets --target graduated", "Did you mean 'students'?"),
    ("--target gradated", "Did you mean 'graduated'?"),
    ("--features gpa,mjor", "Did you mean 'major'?"),
    ("--exclude gpaa", "Did you mean 'gpa'?"),
    ("--where 'gpa > 100'", "no rows"),
    ("--where \"graduated = 'yes'\"", "one class"),
    ("--positive yess", "never occurs"),
    ("--target gpa --algorithm id3", "is a number"),
    ("--where 'gpa >'", "--where"),
    ("--where 'nonsense = 1'", "--where"),
    ("--where '1 = 1; DROP TABLE students'", "--where"),
    ("--features graduated", "is the target"),
    ("--features gpa --exclude major", "not both"),
    ("--bin major=5", "--bin"),
    ("--bin gpa=0", "above 0"),
    ("--bin gpa=0.000001", "bins"),
    ("--missing gpa=none", "--missing"),
    ("--min-leaf 0", "--min-leaf"),
    ("--significance 95", "--significance"),
    ("--jobs 0", "--jobs"),
]


@pytest.fixture
def students(url, monkeypatch):
    monkeypatch.setenv("SQLTREE_DB", url)
    columns = {"gpa": "DOUBLE", "major": "VARCHAR(9)", "graduated": "VARCHAR(3)"}
    rows = [(i / 100, "ab"[i % 2], "yes" if i > 200 else "no") for i in range(400)]
    create(url, "students", columns, rows)


def refused(*arguments):
    result = cli(*arguments)
    assert (result.exit_code, result.stdout) == (2, ""), result.output
    assert result.stderr.count("Error") == 1 or result.stderr.startswith("Error: ")
    return result.stderr


@pytest.mark.usefixtures("students")
def test_bad_input_gets_one_message_and_stores_nothing():
    train = "train", "m", "--table", "students", "--target", "graduated"
    for options, message in BAD_TRAINING:
        words = shlex.split(options)
        given = dict(pairwise(train[2:])) | dict(zip(words[::2], words[1::2], strict=True))
        flags = chain.from_iterable(pair for pair in given.items() if pair[0].startswith("--"))
        assert message in refused(*train[:2], *flags), options
    assert "'@'" in refused("train", "m@1", *train[2:])
    assert cli_json("list") == []
    assert cli_json(*train, "--where", "gpa >= 0 -- all")["n"] == 400


@pytest.mark.usefixtures("students")
def test_a_test_table_with_a_missing_or_retyped_column(url):
    cli_json("train", "grad", "--table", "students", "--target", "graduated")
    create(url, "lacking", {"graduated": "VARCHAR(3)"}, [("yes",)])
    create(url, "retyped", {"gpa": "VARCHAR(4)", "graduated": "VARCHAR(3)"}, [("3.2", "yes")])
    assert "no column 'gpa'" in refused("test", "grad", "--table", "lacking")
    assert "Column 'gpa'" in refused("test", "grad", "--table", "retyped")
    score = "score", "grad", "--key", "graduated", "--table"
    assert "Column 'gpa'" in refused(*score, "retyped", "--into", "s")
    assert "--into" in refused(*score, "students")
    assert "no rows" in refused("test", "grad", "--table", "students", "--where", "1 = 0")
    assert "Did you mean 'grad'?" in refused("show", "grda")
    assert "no version 2" in refused("show", "grad@2")


@pytest.mark.engines("mysql", "mariadb", "postgresql")
def test_passwords_stay_out_of_logs_errors_and_the_store(url):
    create_xy(url, "INTEGER", [(1, 1, 20), (2, 0, 20)])
    train = "train", "m", "--table", "t", "--target", "y", "--log-sql", "--json"
    results = [
        cli(*train, "--db", url),
        cli(*train, "--db", url, "--table", "absent"),
        cli(*train, "--db", url.replace(PASSWORD, PASSWORD + "x")),
        cli(*train, "--db", url.replace(PASSWORD, "x@" + PASSWORD)),
        cli(*train, "--db", url.replace("://", ":/")),
    ]
    assert [result.exit_code for result in results] == [0, 2, 1, 2, 2]
    assert "GROUP BY" in results[0].stderr
    for result in results:
        json.loads(result.stdout)
        assert PASSWORD not in result.output
    assert PASSWORD not in str(run(url, "SELECT * FROM sqltree_versions"))


@pytest.mark.engines("postgresql")
def test_a_stopped_server_says_what_to_do(url, server_for):
    server_for("postgresql").stop()
    result = cli("list", "--db", url)
    assert (result.exit_code, "server is running" in result.stderr) == (1, True)


def test_a_missing_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install "psycopg[binary]"' in refused("list", "--db", "postgresql:///unused")


def test_a_mistyped_file_is_not_created(tmp_path):
    assert "no database file" in refused("train", "m", "--table", "t", "--target", "y")
    assert not list(tmp_path.iterdir())


@pytest.mark.engines("duckdb", "sqlite", "mysql")
def test_the_demo_and_the_commands_that_it_suggests(url, monkeypatch):
    monkeypatch.setenv("SQLTREE_DB", url)
    printed = cli("demo").stdout
    assert "synthetic" in printed
    suggested = [line for line in printed.splitlines() if line.startswith("  sqltree ")]
    assert len(suggested) > 2
    for line in suggested:
        assert cli(*shlex.split(line)[1:]).exit_code == 0, line


@pytest.mark.engines("duckdb")
@pytest.mark.usefixtures("students")
def test_show_has_every_part():
    cli_json("train", "m", "--table", "students", "--target", "graduated")
    shown = cli("show", "m", "--all").stdout
    for part in (
        "|- gpa <= 2",
        "IF gpa > 2",
        "one outcome only",
        "not admissible",
        "100.0%",
        "-- node 3",
    ):
        assert part in shown


@pytest.mark.engines("duckdb")
@pytest.mark.usefixtures("students")
@pytest.mark.posix("a pseudo-terminal")
def test_progress_is_drawn_on_a_terminal_only():
    arguments = ["train", "m", "--table", "students", "--target", "graduated"]
    (only_line,) = cli(*arguments).stderr.splitlines()
    assert only_line.startswith("Likely leak")
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "sqltree", *arguments]
    subprocess.run(command, stderr=terminal, check=True, env=os.environ | {"TERM": "xterm"})
    assert b"Reading the target" in os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "sqltree", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "click" in imported
    assert not [name for name in ("pandas", "scipy", "numpy", "sqlalchemy") if name in imported]


def commands(group):
    for command in group.commands.values():
        yield from commands(command) if isinstance(command, click.Group) else [command]


def test_every_command_and_option_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in (CHECKOUT / "docs").rglob("*.md"))
    for command in commands(main):
        assert f"sqltree {command.name}" in manual or f"db {command.name}" in manual
        options = [param for param in command.params if isinstance(param, click.Option)]
        assert not [o.opts for o in options if not any(flag in manual for flag in o.opts)]


def test_a_file_from_a_newer_duckdb_is_called_so():
    run("duckdb:///new.duckdb", "CREATE TABLE t (a INTEGER)")
    with Path("new.duckdb").open("r+b") as file:
        # A checksum, the letters DUCK, and the low half of the storage version. The checksum is
        # the XOR of the header's 64-bit words, each times a constant.
        checksum, old = struct.unpack("<QQ", file.read(16))
        new = int.from_bytes(b"DUCK\xc8", "little")
        checksum ^= old * 0xBF58476D1CE4E5B9 ^ new * 0xBF58476D1CE4E5B9
        file.seek(0)
        file.write(struct.pack("<QQ", checksum % 2**64, new))
    message = cli("list", "--db", "new.duckdb").stderr
    assert ("written by a newer DuckDB" in message, "permissions" in message) == (True, False)


@pytest.mark.engines("sqlite")
@pytest.mark.parametrize("mine", ["model", "table", "cohort", "file", "report"])
def test_the_demo_writes_nothing_where_a_name_is_taken(db, url, mine):
    create_xy(url, "INTEGER", [(1, 1, 20), (2, 0, 20)])
    db.train("demo" if mine == "model" else "m", "t", "y")
    folder = Path("sqltree-demo")
    folder.mkdir()
    if mine == "table":
        columns = {"student_id": "INTEGER", "term": "INTEGER", "award": "TEXT"}
        create(url, "synthetic_degree", columns, [(1, 19951, "BS")])
    elif mine == "cohort":
        db.score("m", "t", "id", into="synthetic_cohort")
    elif mine == "file":
        (folder / "degree.dat").write_text("mine", encoding="utf-8")
    elif mine == "report":
        db.report("m", folder / "report.html")

    def state():
        files = {path: path.read_bytes() for path in folder.iterdir()}
        return files, table_names(url), list(db.list().version)

    before = state()
    result = cli("demo", "--db", url)
    assert (result.exit_code, state()) == (2, before), result.output


@pytest.mark.engines("duckdb")
@pytest.mark.slow
def test_the_demo_can_be_repeated(db):
    assert [db.demo().model.version for _ in range(2)] == [1, 2]
