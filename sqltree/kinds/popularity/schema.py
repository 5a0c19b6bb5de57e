"""The store's table of a popularity model."""

import sqlalchemy as sa

from sqltree.store.column_types import LONG_TEXT, numbers, optional, required
from sqltree.store.schema import model_table

ITEM_FORECASTS = model_table(
    "item_forecasts",
    *numbers("forecast_id"),
    required("tree_id", sa.Integer),
    required("node_id", sa.Integer),
    required("item", LONG_TEXT),
    optional("rose", sa.Boolean),
)
