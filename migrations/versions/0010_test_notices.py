"""The warnings of a test, and NULL in place of the rates that a test of a number does not have."""

import sqlalchemy as sa
from alembic import op

from sqltree.store import ddl
from sqltree.store.ddl import LONG_TEXT, optional, required

revision = "0010"
down_revision = "0009"

_RATES = ("accuracy", "predicted_rate", "actual_rate")


def upgrade() -> None:
    ddl.create_part(
        "sqltree_test_notices",
        *ddl.numbers("test_id", "notice_id"),
        required("message", LONG_TEXT),
        optional("n", sa.BigInteger),
        required("is_warning", sa.Boolean),
    )
    if op.get_context().dialect.name == "sqlite":
        _remake_tests()
    else:
        for name in _RATES:
            ddl.allow_null("sqltree_tests", name, sa.Double())
    op.execute(
        f"UPDATE sqltree_tests SET {', '.join(f'{name} = NULL' for name in _RATES)} "
        "WHERE EXISTS (SELECT 1 FROM sqltree_test_errors e WHERE e.model = sqltree_tests.model "
        "AND e.version = sqltree_tests.version AND e.test_id = sqltree_tests.test_id)"
    )


def _remake_tests() -> None:
    """SQLite cannot alter a column, nor rename a table into the place of one that views read."""
    op.execute("CREATE TEMPORARY TABLE sqltree_tests_kept AS SELECT * FROM sqltree_tests")
    op.execute("DROP TABLE sqltree_tests")
    ddl.create_part(
        "sqltree_tests",
        *ddl.numbers("test_id"),
        required("tested_at", sa.DateTime),
        required("source_table", sa.Text),
        optional("source_filter", LONG_TEXT),
        required("n", sa.BigInteger),
        required("rows_skipped", sa.BigInteger),
        *(optional(name, sa.Double) for name in ("accuracy", "auc", *_RATES[1:])),
        required("rejected_fraction", sa.Double),
    )
    op.execute("INSERT INTO sqltree_tests SELECT * FROM sqltree_tests_kept")
    op.execute("DROP TABLE sqltree_tests_kept")
