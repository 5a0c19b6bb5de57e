"""PostgreSQL's arithmetic on dates and timestamps, which is the default."""

from sqltree.db.engines.calendar import Calendar

CALENDAR = Calendar
