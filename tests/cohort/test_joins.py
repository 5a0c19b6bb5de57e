"""No statement of `cohort` compares every pair of rows, though no table has an index."""

import re
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.support.client import create, run

STUDENTS = 400
SPEC = """
terms = { pattern = "YYYYT", year_of = "fall", fall = 1, spring = 2 }
student = { table = "s", key = "id", institution = "campus", first_term = "code" }
term = { table = "t", term = "code", gpa = "mark", credits = "mark", columns = ["campus"] }
degree = { table = "d", term = "code", where = "campus = 'north' AND mark = 3" }
course = { table = "c", term = "code", grade = "mark", grades = { a = "1 = 1" }, math_level = "mark", course = ["campus"] }
scholarship = { table = "c", term = "code", amount = "mark" }
survey = { table = "c", columns = ["mark"] }
cohort = { checkpoint = 2, min_credits = 1, filters = { northern = "campus = 'north'" } }
"""  # noqa: E501
# The type of the key in the student table, and in the others.
EVERYWHERE = [("INTEGER", "INTEGER"), ("TEXT", "VARCHAR(20)"), ("DECIMAL(12, 0)", "DOUBLE")]
ON_MYSQL = [("VARCHAR(20) CHARACTER SET latin1", "TEXT"), ("VARBINARY(2000)", "BLOB")]
KEY_TYPES = {
    "sqlite": [("", "INTEGER"), ("INTEGER", ""), ("TEXT COLLATE NOCASE", "TEXT")],
    "mysql": ON_MYSQL,
    "mariadb": ON_MYSQL,
    "postgresql": [("CHAR(20)", "TEXT")],
    "duckdb": [],
}


def pairwise_on_sqlite(cursor, statement):
    """The scans that are not the first loop of their query."""
    seen, found = set(), []
    for _, parent, _, step in cursor.execute(f"EXPLAIN QUERY PLAN {statement}").fetchall():
        if step.startswith("SCAN") and parent in seen:
            found.append(step)
        if step.startswith(("SCAN", "SEARCH")):
            seen.add(parent)
    return found


def plan_text(cursor, statement):
    cursor.execute(statement)
    return "\n".join(str(row[-1]) for row in cursor.fetchall())


def pairwise_on_mariadb(cursor, statement):
    cursor.execute(f"EXPLAIN {statement}")
    return [step for step in cursor.fetchall() if "BNL join" in (step[-1] or "")]


def pairwise_on_mysql(cursor, statement):
    plan = plan_text(cursor, f"EXPLAIN FORMAT=TREE {statement}")
    return re.findall(r".*hash join \(no condition\).*", plan)


def pairwise_on_postgresql(cursor, statement):
    return re.findall("Nested Loop.*", plan_text(cursor, f"EXPLAIN {statement}"))


def pairwise_on_duckdb(cursor, statement):
    plan = plan_text(cursor, f"EXPLAIN {statement}")
    return re.findall("NESTED_LOOP_JOIN|BLOCKWISE_NL_JOIN|CROSS_PRODUCT", plan)


PAIRWISE = {
    "sqlite": pairwise_on_sqlite,
    "mariadb": pairwise_on_mariadb,
    "mysql": pairwise_on_mysql,
    "postgresql": pairwise_on_postgresql,
    "duckdb": pairwise_on_duckdb,
}


@pytest.fixture
def pairwise_steps(engine_name):
    """For each join of the spec's tables that is run, its plan's steps that try every pair."""
    steps = []

    def explain(_connection, cursor, statement, *_):
        if "JOIN" in statement and re.search(r"\bAS student\b", statement):
            steps.append(PAIRWISE[engine_name](cursor, statement))

    sa.event.listen(sa.Engine, "before_cursor_execute", explain)
    yield steps
    sa.event.remove(sa.Engine, "before_cursor_execute", explain)


BY_TERM = SPEC.replace("checkpoint = 2", 'checkpoint = "every term"')
BY_TERM = (
    BY_TERM.replace('columns = ["campus"]', 'columns = ["code"]') + 'outcome.kind = "persistence"'
)


@pytest.mark.parametrize("spec", [SPEC, BY_TERM], ids=["by student", "by term"])
def test_every_join_uses_an_index_or_a_hash(db, url, engine_name, pairwise_steps, spec):
    Path("spec.toml").write_text(spec, encoding="utf-8")
    for own_type, other_type in EVERYWHERE + KEY_TYPES[engine_name]:
        as_key = str if re.search("CHAR|TEXT|BINARY", own_type) else int
        for table, code in {"s": 19951, "t": 19951, "d": 19982, "c": 19951}.items():
            run(url, f"DROP TABLE IF EXISTS {table}")
            key_type = own_type if table == "s" else other_type
            columns = {"id": key_type, "code": "INTEGER", "campus": "TEXT", "mark": "INTEGER"}
            create(url, table, columns, [(as_key(i), code, "north", 3) for i in range(STUDENTS)])
        run(url, "DROP TABLE IF EXISTS cohort")
        pairwise_steps.clear()
        assert db.cohort("spec.toml").students == STUDENTS
        assert len(pairwise_steps) >= 7
        assert [steps for steps in pairwise_steps if steps] == [], (own_type, other_type)
