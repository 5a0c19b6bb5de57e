"""The README's commands for your own data, run on synthetic students."""

import csv
import shlex
from pathlib import Path

import sqlalchemy as sa

from tests.support.client import cli
from tests.support.servers import CHECKOUT

STUDENTS = 4000


def run_readme(url, plain_url):
    """`plain_url` reaches the same database without sqltree's URL options."""
    # Graduation follows from the GPA alone, so the right prediction is known.
    with Path("students.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["student_id", "cohort_year", "gpa", "major", "graduated"])
        for i in range(STUDENTS):
            writer.writerow([i, 1994 + i % 4, 2 + i % 5 / 2, f"major {i % 7}", int(i % 5 > 1)])
    section = (CHECKOUT / "README.md").read_text(encoding="utf-8").partition("On your own data")[2]
    commands = [shlex.split(line)[1:] for line in section.split("```")[1].splitlines()[1:]]
    assert {"load", "train", "test", "score"} <= {command[0] for command in commands}
    refreshes = [[*commands[0], "--replace"], commands[-1]]
    to_file = shlex.split("score grad --table students --key student_id -o scores.csv")
    for command in (*commands, *refreshes, to_file):
        result = cli(*command, "--db", url)
        assert result.exit_code == 0, f"{command}: {result.output}"

    expected = {i: str(int(i % 5 > 1)) for i in range(STUDENTS)}
    with Path("scores.csv").open(newline="") as file:
        in_file = {int(row["student_id"]): row["prediction"] for row in csv.DictReader(file)}
    with sa.create_engine(plain_url, poolclass=sa.NullPool).connect() as connection:
        query = f"SELECT student_id, prediction FROM grad_scores LIMIT {STUDENTS + 1}"
        in_table = dict(connection.exec_driver_sql(query).all())
    assert in_file == in_table
    as_digits = {"true": "1", "false": "0"}
    assert {key: as_digits.get(label, label) for key, label in in_file.items()} == expected
