"""The store's tables of a plane."""

import sqlalchemy as sa

from sqltree.store.column_types import LONG_TEXT, numbers, optional, required
from sqltree.store.schema import model_table

PLANES = model_table(
    "planes",
    required("cut_off", sa.Double),
    optional("pass_mark", sa.Double),
    required("rule_sql", LONG_TEXT),
    required("failed_below", sa.BigInteger),
    required("passed_below", sa.BigInteger),
    required("failed_above", sa.BigInteger),
    required("passed_above", sa.BigInteger),
)
WEIGHTS = model_table(
    "plane_weights",
    *numbers("component_id"),
    required("name", sa.Text),
    required("weight", sa.Double),
)
MARKS = model_table(
    "plane_marks",
    *numbers("component_id", "mark_id"),
    required("column_id", sa.Integer),
    required("full_marks", sa.Double),
)
