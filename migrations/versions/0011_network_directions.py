"""The directions that a network's theory states for its columns and arrows."""

import sqlalchemy as sa

from sqltree.store import ddl
from sqltree.store.ddl import LONG_TEXT, optional, required

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    ddl.create_part(
        "sqltree_network_directions",
        *ddl.numbers("place"),
        required("construct", LONG_TEXT),
        optional("column_name", LONG_TEXT),
        optional("effect", LONG_TEXT),
        required("is_positive", sa.Boolean),
    )
