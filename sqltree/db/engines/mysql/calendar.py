"""MySQL's arithmetic on dates and timestamps."""

import sqlalchemy as sa

from sqltree.db.engines.calendar import Calendar
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.columns import Column


class MySQLCalendar(Calendar):
    """Moments on MySQL and MariaDB, where the zero date is none."""

    moment_type = "DATETIME(6)"

    def moment(self, column: Column) -> Sql:
        value, unusable = self.dialect.operand(column), self.dialect.unusable(column)
        return sa.case((unusable.negation, value)) if unusable else value

    def midnight(self, moment: Sql) -> Sql:
        return sa.func.DATE(moment)

    def plus_days(self, moment: Sql, days: int) -> Sql:
        return raw(f"({self.render(moment)} + INTERVAL {days} DAY)")

    def days_between(self, earlier: Sql, later: Sql) -> Sql:
        microseconds = sa.func.TIMESTAMPDIFF(raw("MICROSECOND"), earlier, later)
        return raw(f"({self.render(microseconds)} / 86400e6)")


CALENDAR = MySQLCalendar
