"""A codebook's phrases, which put a column or an outcome into a sentence."""

from sqltree.store import ddl
from sqltree.store.ddl import LONG_TEXT, optional, required

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    ddl.create_part(
        "sqltree_phrases",
        *ddl.numbers("column_id", "value_id"),
        optional("value", LONG_TEXT),
        required("phrase", LONG_TEXT),
    )
