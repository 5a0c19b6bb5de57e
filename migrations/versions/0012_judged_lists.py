"""Who was on the call list that a test judged, and where it ended."""

import sqlalchemy as sa

from sqltree.store import ddl
from sqltree.store.ddl import optional, required

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    ddl.create_part(
        "sqltree_test_list_cuts",
        *ddl.numbers("test_id"),
        required("rows_listed", sa.BigInteger),
        required("cutoff", sa.Double),
        required("rows_tied", sa.BigInteger),
        optional("per_column", sa.Text),
        required("has_key", sa.Boolean),
    )
    ddl.create_part(
        "sqltree_test_list_counts",
        *ddl.numbers("test_id", "group_id", "node_id", "class_id"),
        *(required(name, sa.Double) for name in ("n", "weight", "mean")),
    )
