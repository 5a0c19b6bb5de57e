"""Arithmetic on dates and timestamps. The defaults are those of PostgreSQL and DuckDB."""

import sqlalchemy as sa

from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.columns import Column


class Calendar:
    """One engine's SQL for moments, which are timestamps with no time zone."""

    moment_type = "TIMESTAMP"
    """The native type that holds a moment, with its fraction of a second."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect, self.render = dialect, dialect.render

    def moment(self, column: Column) -> Sql:
        """A column as moments. A date is its midnight, and an instant is in UTC."""
        name = self.dialect.quote(column.name)
        if self.dialect.is_zoned(column):
            return raw(f"({name} AT TIME ZONE 'UTC')")
        return raw(f"CAST({name} AS TIMESTAMP)")

    def midnight(self, moment: Sql) -> Sql:
        """The start of the moment's day."""
        return raw(f"CAST(CAST({self.render(moment)} AS DATE) AS TIMESTAMP)")

    def plus_days(self, moment: Sql, days: int) -> Sql:
        return raw(f"({self.render(moment)} + INTERVAL '{days}' DAY)")

    def days_between(self, earlier: Sql, later: Sql) -> Sql:
        """The days from one moment to another, with their fraction."""
        seconds = sa.cast(sa.extract("epoch", later - earlier), sa.Double)
        return raw(f"({self.render(seconds)} / 86400)")


def calendar_of(dialect: Dialect) -> Calendar:
    calendar: type[Calendar] = dialect.part("calendar", "CALENDAR")
    return calendar(dialect)
