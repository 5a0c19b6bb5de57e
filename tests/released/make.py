"""Makes this folder's files with the first release, from synthetic data.

    git worktree add ../released a5865c9
    python -m tests.released.make ../released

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
COMMANDS = [
    "load student.csv --table student",
    "load term.csv --table term",
    "load degree.csv --table degree",
    "load lines.csv --table passing",
    "cohort cohort.toml",
    f"train grad --table student --target passed --features major {LOOSE}",
    "test grad --table student",
    "run job.toml",
    "promote grad@1",
    "score grad --table student --key id --into scores",
    "score grad --table student --key id --view live",
    "score grad --table student --key id -o scores.csv",
    "popularity --table passing --item college --time yr --value score --forecast 2006"
    " --window 3 --into forecasts",
    "plane marks --table student --target passed --features exam,quiz --full-marks 100",
    "export grad --format json -o grad.json",
    "export popularity --format json -o popularity.json",
    "export marks --format json -o marks.json",
]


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
    }
    for name, rows in tables.items():
        (INPUTS / f"{name}.csv").write_text(
            "".join(",".join(map(str, r)) + "\n" for r in rows), encoding="utf-8"
        )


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


def make(checkout, engine, url, server=None):
    # One process for all the commands, which imports the release and nothing of this checkout.
    program = (
        "import sys; from sqltree.cli import main\n"
        "for line in sys.argv[1:]: assert not main(line.split(), standalone_mode=False), line"
    )
    subprocess.run(
        [sys.executable, "-c", program, *COMMANDS],
        env=os.environ | {"PYTHONPATH": str(checkout), "SQLTREE_DB": url},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    dump = DUMPS[engine](url, server).replace(str(Path.cwd()), "<folder>")
    if server:
        dump = dump.replace(f"{HOST}:{server.port}/released", "<database>")
    (HERE / f"{engine}.sql").write_text(dump + "\n", encoding="utf-8")
    if engine == "sqlite":
        for name in ("scores.csv", "grad.json", "popularity.json", "marks.json"):
            shutil.copy(name, HERE)


def main(checkout, *engines):
    checkout = Path(checkout).resolve()
    write_inputs()
    for engine in engines or DUMPS:
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            shutil.copytree(INPUTS, ".", dirs_exist_ok=True)
            if engine in SERVERS:
                with SERVERS[engine]() as server:
                    make(checkout, engine, server.create_database("released"), server)
            else:
                make(checkout, engine, f"{engine}:///released.{engine}")


if __name__ == "__main__":
    main(*sys.argv[1:])
