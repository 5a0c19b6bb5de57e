"""The store's tables of a network. In each, `place` keeps the order of the rows."""

import sqlalchemy as sa

from sqltree.store.column_types import LONG_TEXT, WORD, numbers, optional, required
from sqltree.store.schema import model_table

CONSTRUCTS = model_table(
    "network_constructs",
    *numbers("place"),
    required("name", LONG_TEXT),
    optional("total", sa.Text),
    optional("rule_sql", LONG_TEXT),
    required("rows_missing", sa.BigInteger),
)
LEVELS = model_table(
    "network_levels",
    *numbers("place"),
    required("construct", LONG_TEXT),
    required("label", LONG_TEXT),
    required("n", sa.BigInteger),
)
ITEMS = model_table(
    "network_items",
    *numbers("place"),
    required("construct", LONG_TEXT),
    required("column_name", LONG_TEXT),
    required("is_reversed", sa.Boolean),
    optional("correlation", sa.Double),
)
ARROWS = model_table(
    "network_arrows",
    *numbers("place"),
    required("cause", LONG_TEXT),
    required("effect", LONG_TEXT),
    required("verdict", WORD),
    optional("strength", sa.Double),
    optional("p_value", sa.Double),
    optional("correlation", sa.Double),
)
DIRECTIONS = model_table(
    "network_directions",
    *numbers("place"),
    required("construct", LONG_TEXT),
    optional("column_name", LONG_TEXT),
    optional("effect", LONG_TEXT),
    required("is_positive", sa.Boolean),
)
PARENTS = model_table(
    "network_parents",
    *numbers("place"),
    required("construct", LONG_TEXT),
    required("parent", LONG_TEXT),
)
COUNTS = model_table(
    "network_counts", *numbers("place"), required("construct", LONG_TEXT), required("n", sa.Double)
)
THEORIES = model_table(
    "network_theories",
    *numbers("place"),
    required("name", LONG_TEXT),
    required("log_likelihood", sa.Double),
    required("parameters", sa.BigInteger),
)
