"""From what a driver returns for a grouped column to the value that it stands for."""

from datetime import date, datetime
from decimal import Decimal
from typing import Any

import numpy as np

from sqltree.db.engines import Dialect
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.values import Kind, Value, identity, parse


class UnreadableValueError(InputError):
    """A column holds something that its type should not allow."""


def read(fetched: Any, column: Column, dialect: Dialect) -> Value | None:
    """The value that a fetched key stands for, or None if it counts as missing."""
    if fetched is None:
        return None
    try:
        if column.kind is Kind.TEXT:
            value = parse(as_text(fetched), Kind.TEXT) or None
        elif column.kind.is_time:
            value = _moment(fetched, column.kind)
        else:
            value = _number(fetched, dialect.is_single_float(column))
    except (ValueError, TypeError):
        raise UnreadableValueError(
            f"Column '{column.name}' holds {fetched!r}, which is no valid {column.kind}."
        ) from None
    if value is None or identity(value) in map(identity, column.stand_ins):
        return None
    return value


def as_text(fetched: str | bytes) -> str:
    return fetched if isinstance(fetched, str) else fetched.decode()


def _number(fetched: Any, is_single_float: bool) -> Decimal | None:
    if isinstance(fetched, str):
        return None
    if isinstance(fetched, float):
        # The shortest spelling is the one that the user typed: 3.2, not 3.2000000476837.
        fetched = str(np.float32(fetched)) if is_single_float else repr(fetched)
    number = Decimal(fetched)
    return None if number.is_nan() else number


def _moment(fetched: date | str, kind: Kind) -> Value | None:
    """A date or a time, where infinity is the farthest there is and a zero date is missing."""
    if isinstance(fetched, date):
        return fetched
    if fetched.endswith("infinity"):
        scale = datetime if kind is Kind.DATETIME else date
        return scale.min if fetched.startswith("-") else scale.max
    return None if fetched.startswith("0000") else parse(fetched, kind)
