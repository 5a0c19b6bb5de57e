"""Bayes nets: their constructs, arrows and tables."""

import sqlalchemy as sa

from sqltree.store import ddl
from sqltree.store.ddl import LONG_TEXT, WORD, optional, required

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    def create(name: str, *columns: sa.Column[object]) -> None:
        ddl.create_part(f"sqltree_network_{name}", *ddl.numbers("place"), *columns)

    def names(*names: str) -> list[sa.Column[object]]:
        return [required(name, LONG_TEXT) for name in names]

    create(
        "constructs",
        *names("name"),
        optional("total", sa.Text),
        optional("rule_sql", LONG_TEXT),
        required("rows_missing", sa.BigInteger),
    )
    create("levels", *names("construct", "label"), required("n", sa.BigInteger))
    create(
        "items",
        *names("construct", "column_name"),
        required("is_reversed", sa.Boolean),
        optional("correlation", sa.Double),
    )
    create(
        "arrows",
        *names("cause", "effect"),
        required("verdict", WORD),
        *(optional(name, sa.Double) for name in ("strength", "p_value", "correlation")),
    )
    create("parents", *names("construct", "parent"))
    create("counts", *names("construct"), required("n", sa.Double))
    create(
        "theories",
        *names("name"),
        required("log_likelihood", sa.Double),
        required("parameters", sa.BigInteger),
    )
