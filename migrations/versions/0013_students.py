"""The students behind rows that repeat them, and how weights go with a number's values."""

import sqlalchemy as sa

from sqltree.store import ddl
from sqltree.store.ddl import required

revision = "0013"
down_revision = "0012"

_COUNTS = {
    "sqltree_node_students": ("tree_id", "node_id"),
    "sqltree_class_students": ("class_id",),
    "sqltree_value_students": ("column_id", "value_id"),
    "sqltree_test_node_students": ("test_id", "group_id", "node_id"),
    "sqltree_test_class_students": ("test_id", "group_id", "class_id"),
}
_LEANS = {
    "sqltree_node_leans": ("tree_id", "node_id", "class_id"),
    "sqltree_test_leans": ("test_id", "group_id", "node_id", "class_id"),
}


def upgrade() -> None:
    ddl.create_part(
        "sqltree_students", required("n", sa.BigInteger), required("design_effect", sa.Double)
    )
    for name, key in _COUNTS.items():
        ddl.create_part(name, *ddl.numbers(*key), required("n", sa.BigInteger))
    for name, key in _LEANS.items():
        ddl.create_part(
            name, *ddl.numbers(*key), required("lean", sa.Double), required("inflation", sa.Double)
        )
