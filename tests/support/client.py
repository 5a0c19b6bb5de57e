"""What a user's own SQL client would do, with none of sqltree's code."""

import json
import re
from contextlib import contextmanager

import sqlalchemy as sa
from click.testing import CliRunner

from sqltree.cli import main
from sqltree.kinds.training import Trainer
from sqltree.load.loading import load
from sqltree.options.loading import Load
from sqltree.options.training import Training

# Type names that differ between engines.
TYPES = {
    "FLOAT": {"postgresql": "REAL"},
    "DOUBLE": {"postgresql": "DOUBLE PRECISION"},
    "DATETIME": {"postgresql": "TIMESTAMP", "mysql": "DATETIME(6)"},
}


@contextmanager
def connected(url):
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        yield connection


def run(url, *statements):
    """Runs SQL exactly as written, and returns the last statement's rows."""
    with connected(url) as connection:
        for statement in statements:
            result = connection.exec_driver_sql(
                statement, execution_options={"no_parameters": True}
            )
        return [tuple(row) for row in result] if result.returns_rows else []


def script(text):
    """The statements in a file of SQL."""
    return [part for part in re.sub("--.*", "", text).split(";") if part.strip()]


def quoted(url, name):
    mark = "`" if url.startswith(("mysql", "mariadb")) else '"'
    return mark + name.replace(mark, mark * 2) + mark


def create(url, table, columns, rows, options=""):
    """`columns` maps names to types. Values are bound by the driver."""
    backend = sa.make_url(url).get_backend_name()
    definitions = ", ".join(
        f"{quoted(url, name)} {TYPES.get(kind, {}).get(backend, kind)}"
        for name, kind in columns.items()
    )
    run(url, f"CREATE TABLE {quoted(url, table)} ({definitions}) {options}")
    insert(url, table, rows)


def insert(url, table, rows):
    rows = list(rows)
    embedded = url.startswith(("sqlite", "duckdb"))
    name = quoted(url, table) if embedded else quoted(url, table).replace("%", "%%")
    with connected(url) as connection:
        for start in range(0, len(rows), 500):
            batch = rows[start : start + 500]
            marks = "(" + ", ".join(["?" if embedded else "%s"] * len(batch[0])) + ")"
            values = tuple(_bindable(url, value) for row in batch for value in row)
            connection.exec_driver_sql(
                f"INSERT INTO {name} VALUES {', '.join([marks] * len(batch))}", values
            )


def _bindable(url, value):
    is_plain = value is None or isinstance(value, int | float | str)
    return value if is_plain or not url.startswith("sqlite") else str(value)


def table_names(url):
    with connected(url) as connection:
        inspector = sa.inspect(connection)
        return set(inspector.get_table_names() + inspector.get_view_names())


def cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def cli_json(*arguments):
    result = cli(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def check_rules(url, table, model="m", where="1 = 1"):
    """Every stored clause, pasted into a count over the training rows, gives the stored n."""
    rules = run(
        url, f"SELECT where_sql, n FROM sqltree_rules WHERE model = '{model}' AND is_current"
    )
    source = quoted(url, table)
    counts = [f"(SELECT COUNT(*) FROM {source} WHERE {where} AND {sql})" for sql, _ in rules]
    for start in range(0, len(rules), 200):
        (found,) = run(url, "SELECT " + ", ".join(counts[start : start + 200]))
        assert list(found) == [n for _, n in rules[start : start + 200]]
    return [sql for sql, _ in rules]


def leaves_by_clause(url, table, model="m"):
    """Each row's leaf by the stored clauses, having checked that it meets exactly one."""
    found = {}
    leaves = f"SELECT node_id, where_sql FROM sqltree_rules WHERE model = '{model}' AND is_leaf"
    for node_id, sql in run(url, leaves + " AND is_current"):
        for (key,) in run(url, f"SELECT id FROM {quoted(url, table)} WHERE {sql}"):
            assert key not in found, f"row {key} is in two leaves"
            found[key] = node_id
    assert [(len(found),)] == run(url, f"SELECT COUNT(*) FROM {quoted(url, table)}")
    return found


def load_into(database, file, table, **options):
    return load(database, Load.of({"file": file, "table": table, **options}))


def trainer_of(db, table, target, **options):
    return Trainer.checked(db.database, Training.of({"table": table, "target": target, **options}))
