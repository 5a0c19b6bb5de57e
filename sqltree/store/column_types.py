"""The kinds of column that the store's schema and its migrations are written with."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import mysql

NAME = sa.String(100)
WORD = sa.String(40)
LONG_TEXT = sa.Text().with_variant(mysql.LONGTEXT(), "mysql", "mariadb")


def required(name: str, type_: Any, **info: Any) -> sa.Column[Any]:
    """A column that is never NULL."""
    return sa.Column(name, type_, nullable=False, info=info)


def optional(name: str, type_: Any) -> sa.Column[Any]:
    """A column that may be NULL."""
    return sa.Column(name, type_)


def numbers(*names: str) -> list[sa.Column[Any]]:
    """Integer columns of the primary key."""
    return [sa.Column(name, sa.Integer, primary_key=True, autoincrement=False) for name in names]


def model_name() -> sa.Column[Any]:
    """The column that starts every primary key."""
    return sa.Column("model", NAME, primary_key=True)


def keys() -> list[sa.Column[Any]]:
    """The key of one version of a model."""
    return [model_name(), *numbers("version")]
