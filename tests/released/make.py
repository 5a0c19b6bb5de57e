"""Makes the folder of one release with that release's code, from synthetic data.

    git worktree add ../released 0eb6191
    python -m tests.released.make 0eb6191 ../released

The files stand for what users have stored, so they are never made again with later code. A
store records where its jobs and views are: the dumps say <folder> and <database> in those places.
"""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import chdir, closing
from pathlib import Path

import duckdb
import pymysql.converters

from tests.support.client import run
from tests.support.servers import HOST, PASSWORD, SERVERS

HERE = Path(__file__).resolve().parent
INPUTS = HERE / "inputs"
LOOSE = "--min-leaf 1 --significance 0.9 --sampling-error 1"
LOADS = [
    "load student.csv --table student",
    "load term.csv --table term",
    "load degree.csv --table degree",
    "load lines.csv --table passing",
    "cohort cohort.toml",
]
POPULARITY = (
    "popularity --table passing --item college --time yr --value score --forecast 2006"
    " --window 3 --into forecasts"
)
_TREE = (
    "--table freshman --features major,exam,quiz --max-depth 2 --min-leaf 8"
    " --significance 0.9 --sampling-error 1"
)
# The models of 0eb6191 that can score rows, each with the command that fits it.
FITS = {
    "classes": f"train classes {_TREE} --target passed",
    "three": f"train three {_TREE} --target standing",
    "numbers": f"train numbers {_TREE} --target gpa",
    "weighted": f"train weighted {_TREE} --target passed --row-weight weight",
    "weighted_numbers": f"train weighted_numbers {_TREE} --target gpa --row-weight weight",
    "counted": f"train counted {_TREE} --target passed --row-count copies",
    "estimates": "train estimates --table freshman --target passed --features major,exam"
    " --algorithm best-first --max-leaves 3 --min-leaf 8",
    "card": "train card --table freshman --target passed --features major,exam,quiz"
    " --algorithm scorecard --max-rules 3 --min-leaf 8",
    "net": "network net --table freshman --target passed --theory theory.toml",
    "marks": "plane marks --table freshman --target passed --features exam,quiz --full-marks 100",
}
TEST_OPTIONS = {"classes": "--audit major --lowest 10", "weighted_numbers": "--audit major"}
COMMANDS = {
    "a5865c9": [
        *LOADS,
        f"train grad --table student --target passed --features major {LOOSE}",
        "test grad --table student",
        "run job.toml",
        "promote grad@1",
        "score grad --table student --key id --into scores",
        "score grad --table student --key id --view live",
        "score grad --table student --key id -o scores.csv",
        POPULARITY,
        "plane marks --table student --target passed --features exam,quiz --full-marks 100",
        "export grad --format json -o grad.json",
        "export popularity --format json -o popularity.json",
        "export marks --format json -o marks.json",
    ],
    "0eb6191": [
        *LOADS,
        "load freshman.csv --table freshman",
        "run gated_job.toml",
        POPULARITY,
        "export popularity --format json -o popularity.json",
        *(
            line
            for model, fit in FITS.items()
            for line in (
                fit,
                f"test {model} --table freshman --where id>10 {TEST_OPTIONS.get(model, '')}",
                f"score {model} --table freshman --key id --into {model}_scores",
                f"score {model} --table freshman --key id --view {model}_live",
                f"score {model} --table freshman --key id -o {model}.csv",
                f"export {model} --format json -o {model}.json",
            )
        ),
        "export classes --key id -o classes_export.sql",
    ],
}


def write_inputs():
    """Law students pass, art students do not, and marks mostly agree."""
    chance = random.Random(1)
    ids = range(1, 25)
    tables = {
        "student": [
            ("id", "major", "exam", "quiz", "passed"),
            *(
                (
                    i,
                    "law" if i % 2 else "art",
                    chance.randrange(40, 70) + 25 * (i % 2),
                    chance.randrange(30, 90),
                    i % 2,
                )
                for i in ids
            ),
        ],
        "term": [("id", "term"), *((i, 19951) for i in ids), (1, 20021)],
        "degree": [("id", "term"), *((i, 19983) for i in ids if i % 2)],
        "lines": [
            ("college", "yr", "score"),
            *(
                (f"College {name}", year, chance.randrange(500, 600))
                for name in "ABCDEFGH"
                for year in range(2002, 2007)
            ),
        ],
        "freshman": list(freshmen()),
    }
    for name, rows in tables.items():
        (INPUTS / f"{name}.csv").write_text(
            "".join(",".join(map(str, r)) + "\n" for r in rows), encoding="utf-8"
        )


def freshmen():
    """Marks and major bear on every outcome, with noise. A few students have no quiz."""
    chance = random.Random(2)
    yield "id", "major", "exam", "quiz", "weight", "copies", "gpa", "standing", "passed"
    for key in range(1, 101):
        major, exam = chance.choice(["art", "law", "math"]), chance.randrange(30, 100)
        quiz = "" if key % 20 == 0 else min(100, exam + chance.randrange(-20, 20))
        gpa = round(exam / 35 + 0.8 * (major == "law") + chance.uniform(-0.4, 0.4), 2)
        standing = "low" if gpa < 1.7 else "middle" if gpa < 2.5 else "high"
        weight, copies = chance.choice([0.5, 1.25, 2.0]), chance.randrange(1, 4)
        yield key, major, exam, quiz, weight, copies, gpa, standing, int(gpa >= 2)


def dump_sqlite(url, server):
    with closing(sqlite3.connect(url.partition(":///")[2])) as connection:
        return "\n".join(connection.iterdump())


def dump_duckdb(url, server):
    with duckdb.connect(url.partition(":///")[2]) as connection:

        def ask(sql):
            return connection.execute(sql).fetchall()

        def literal(value):
            return "NULL" if value is None else "'" + str(value).replace("'", "''") + "'"

        lines = [sql for (sql,) in ask("SELECT sql FROM duckdb_sequences()")]
        tables = ask("SELECT table_name, sql FROM duckdb_tables() ORDER BY table_oid")
        for name, sql in tables:
            lines += [sql, *inserts(f'"{name}"', ask(f'FROM "{name}"'), literal)]
        lines += [sql for (sql,) in ask("SELECT sql FROM duckdb_indexes()")]
        lines += views_in_order(ask("SELECT view_name, sql FROM duckdb_views() WHERE NOT internal"))
        comments = ask(
            """SELECT 'TABLE ' || table_name, comment FROM duckdb_tables()
            UNION ALL SELECT 'VIEW ' || view_name, comment FROM duckdb_views()
            UNION ALL SELECT format('COLUMN {}."{}"', table_name, column_name), comment
            FROM duckdb_columns()"""
        )
        lines += [f"COMMENT ON {what} IS {literal(text)};" for what, text in comments if text]
        return "\n".join(lines)


def dump_mysql(url, server):
    lines, views = ["SET foreign_key_checks = 0;"], []
    for name, kind in run(url, "SHOW FULL TABLES"):
        sql = run(url, f"SHOW CREATE TABLE `{name}`")[0][1] + ";"
        if kind == "VIEW":
            views.append((name, re.sub(r" DEFINER=\S+", "", sql)))
        else:
            rows = run(url, f"SELECT * FROM `{name}`")
            lines += [sql, *inserts(f"`{name}`", rows, mysql_literal)]
    return "\n".join(lines + views_in_order(views))


def mysql_literal(value):
    return pymysql.converters.escape_item(value, "utf8mb4")


def dump_postgresql(url, server):
    command = [server.program.with_name("pg_dump"), "--no-owner", "--rows-per-insert=1000"]
    command += ["-h", HOST, "-p", str(server.port), "-U", server.admin, "released"]
    environment = os.environ | {"PGPASSWORD": PASSWORD}
    text = subprocess.run(command, env=environment, check=True, capture_output=True, text=True)
    return "\n".join(x for x in text.stdout.splitlines() if x and not x.startswith(("--", "\\")))


def inserts(table, rows, literal):
    values = ",\n".join("(" + ", ".join(map(literal, row)) + ")" for row in rows)
    return [f"INSERT INTO {table} VALUES\n{values};"] if rows else []


def views_in_order(views):
    """Those that read another view come last."""

    def reads_another(view):
        return any(re.search(rf"\b{name}\b", view[1]) for name, _ in views if name != view[0])

    return [sql for _, sql in sorted(sorted(views), key=reads_another)]


DUMPS = {
    "sqlite": dump_sqlite,
    "duckdb": dump_duckdb,
    "mysql": dump_mysql,
    "mariadb": dump_mysql,
    "postgresql": dump_postgresql,
}


def make(release, checkout, engine, url, server=None):
    # One process for all the commands, which imports the release and nothing of this checkout.
    program = (
        "import sys; from sqltree.cli import main\n"
        "for line in sys.argv[1:]: assert not main(line.split(), standalone_mode=False), line"
    )
    subprocess.run(
        [sys.executable, "-c", program, *COMMANDS[release]],
        env=os.environ | {"PYTHONPATH": str(checkout), "SQLTREE_DB": url},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    dump = DUMPS[engine](url, server).replace(str(Path.cwd()), "<folder>")
    if server:
        dump = dump.replace(f"{HOST}:{server.port}/released", "<database>")
    (HERE / release / f"{engine}.sql").write_text(dump + "\n", encoding="utf-8")
    if engine == "sqlite":
        for name in re.findall(r" -o (\S+)", "\n".join(COMMANDS[release])):
            shutil.copy(name, HERE / release)


def main(release, checkout, *engines):
    checkout = Path(checkout).resolve()
    write_inputs()
    (HERE / release).mkdir(exist_ok=True)
    for engine in engines or DUMPS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            shutil.copytree(INPUTS, ".", dirs_exist_ok=True)
            if engine in SERVERS:
                with SERVERS[engine]() as server:
                    make(release, checkout, engine, server.create_database("released"), server)
            else:
                make(release, checkout, engine, f"{engine}:///released.{engine}")


if __name__ == "__main__":
    main(*sys.argv[1:])
