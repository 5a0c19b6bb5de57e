"""SQLite's arithmetic on dates and timestamps, which it holds as text."""

import sqlalchemy as sa

from sqltree.db.engines.calendar import Calendar
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.columns import Column

_FORMAT = raw("'%Y-%m-%d %H:%M:%f'")


class SQLiteCalendar(Calendar):
    """Moments as text in one spelling, which sorts in their order. They are to the millisecond."""

    moment_type = "TEXT"

    def moment(self, column: Column) -> Sql:
        return sa.func.STRFTIME(_FORMAT, self.dialect.column(column.name))

    def midnight(self, moment: Sql) -> Sql:
        return sa.func.STRFTIME(_FORMAT, moment, "start of day")

    def plus_days(self, moment: Sql, days: int) -> Sql:
        return sa.func.STRFTIME(_FORMAT, moment, f"{days} days")

    def days_between(self, earlier: Sql, later: Sql) -> Sql:
        # A Julian day is a float, whose error is well under a millisecond.
        days = self.render(sa.func.JULIANDAY(later) - sa.func.JULIANDAY(earlier))
        return raw(f"(ROUND(({days}) * 86400e3) / 86400e3)")


CALENDAR = SQLiteCalendar
