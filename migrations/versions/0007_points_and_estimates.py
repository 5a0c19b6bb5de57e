"""Sums of points, estimates beside the training rates, and the sqltree_scorecards view."""

import sqlalchemy as sa

from sqltree.store import ddl
from sqltree.store.ddl import LONG_TEXT, WORD, optional, required

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    ddl.create_part(
        "sqltree_node_estimates",
        *ddl.numbers("tree_id", "node_id", "class_id"),
        required("estimate", sa.Double),
    )
    ddl.create_part(
        "sqltree_terms",
        *ddl.numbers("total_id", "rule_id"),
        required("points", sa.Integer),
        required("n", sa.BigInteger),
        required("rule_text", LONG_TEXT),
        required("where_sql", LONG_TEXT),
        required("column_id", sa.Integer),
        required("operator", WORD),
        optional("above", sa.Text),
        optional("up_to", sa.Text),
        required("takes_missing", sa.Boolean),
    )
    ddl.create_part(
        "sqltree_term_values",
        *ddl.numbers("total_id", "rule_id", "value_id"),
        required("value", LONG_TEXT),
        required("is_listed", sa.Boolean),
    )
    ddl.create_view(
        "sqltree_scorecards",
        ddl.of("a", "model version")
        | {"is_current": "COALESCE(a.version = c.current_version, FALSE)"}
        | ddl.of("a", "rule_id points rule_text where_sql n"),
        "sqltree_terms a JOIN sqltree_names c ON c.model = a.model JOIN sqltree_versions b "
        "ON b.model = a.model AND b.version = a.version WHERE b.kind = 'scorecard'",
    )
