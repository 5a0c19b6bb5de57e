"""One row per college, with its lagged scores and popularity change ratios, as a subquery.

Colleges come and go, which would move everyone's rank. So each is ranked against a fixed panel:
the colleges that have a score in every year that is compared.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from sqltree.db.compiler import Compiler
from sqltree.db.engines import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Rows
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import is_present
from sqltree.model.values import Kind

RISE = Column("rise", Kind.INTEGER, "integer", role=Role.TARGET)
ITEM, RATIO, YEARS_KNOWN = (raw(name) for name in ("item", "ratio", "years_known"))


def features(window: int) -> list[Column]:
    """The number is how many years back. The earliest year has no ratio."""
    names = [f"ratio_{lag}" for lag in range(1, window)]
    names += [f"score_{lag}" for lag in range(1, window + 1)]
    return [Column(name, Kind.DECIMAL, "decimal(24,4)", role=Role.ORDERED) for name in names]


def flag(condition: Sql) -> Sql:
    return sa.case((condition, 1), else_=0)


@dataclass(frozen=True)
class Scores:
    """One group's passing scores."""

    dialect: Dialect
    rows: Rows
    item: Column
    time: Column
    value: Column
    folded_item: Sql | None
    """For items that are text: what the spellings of one item share."""

    @property
    def is_usable(self) -> Sql:
        columns = {column.name: column for column in (self.item, self.time, self.value)}
        return sa.and_(*(Compiler(self.dialect, columns).condition(is_present(n)) for n in columns))

    @property
    def year(self) -> Sql:
        return self.dialect.operand(self.time)

    def yearly(self, years: Sequence[int]) -> sa.Subquery:
        """A repeated key counts once, with its lowest score: that is the one that admitted."""
        dialect, key = self.dialect, self.dialect.column(self.item.name)
        name = key
        if self.folded_item is not None:
            key, name = self.folded_item, sa.func.TRIM(dialect.exact_text(self.item))
        score = Compiler.of(dialect, self.value).as_double(self.value)
        values = {"college": key, "yr": self.year, "item": sa.func.MIN(name)}
        values |= {"score": sa.func.MIN(score), "copies": sa.func.count()}
        chosen = _select(self.rows.source, values).where(
            *self.rows.filters, self.is_usable, self.year.in_(years)
        )
        return chosen.group_by(raw("1"), raw("2")).subquery("yearly")

    def frame(self, earlier: Sequence[int], year: int) -> Rows:
        """Features from the earlier years alone. `rise` and `ratio` are of `year`, where known."""
        ranked = self._ranked(earlier, year).c

        def of(when: int, value: Sql) -> Sql:
            return sa.func.MAX(sa.case((ranked.yr == when, value)))

        lags = list(enumerate(reversed(earlier), 1))
        is_earlier = ranked.yr != year
        values = {f"score_{lag}": of(when, ranked.score) for lag, when in lags}
        values |= {f"rank_{lag}": of(when, ranked.early_rank) for lag, when in lags}
        values |= {
            "item": sa.func.MIN(sa.case((is_earlier, ranked["item"]))),
            "years_known": sa.func.SUM(flag(is_earlier)),
            "ranks": sa.func.SUM(sa.case((is_earlier, ranked.whole_rank))),
            "latest": of(year, ranked.whole_rank),
        }
        pivot = _select(ranked.yr.table, values).group_by(ranked.college).subquery("pivoted")
        wide, found = pivot.c, {}
        for lag, _ in lags:
            found[f"score_{lag}"] = _rounded(wide[f"score_{lag}"], 4)
            if before := [wide[f"rank_{other}"] for other, _ in lags[lag:]]:
                total = sum((sa.func.COALESCE(rank, 0) for rank in before), raw("0"))
                known = sum((flag(rank.is_not(None)) for rank in before), raw("0"))
                found[f"ratio_{lag}"] = _ratio(total, known, wide[f"rank_{lag}"])
        rose = flag(wide.ranks > wide.years_known * wide.latest)
        found |= {
            "item": wide["item"],
            "years_known": wide.years_known,
            "ratio": _ratio(wide.ranks, wide.years_known, wide.latest),
            "rise": sa.case((wide.latest.is_not(None), rose)),
        }
        return Rows(_select(pivot, found).subquery("colleges"))

    def _ranked(self, earlier: Sequence[int], year: int) -> sa.Subquery:
        """Ranks are doubled, so that the mid-rank of a tie is a whole number."""
        yearly = self.yearly([*earlier, year])
        early_years = sa.func.SUM(flag(yearly.c.yr != year)).over(partition_by=yearly.c.college)
        all_years = sa.func.count().over(partition_by=yearly.c.college)
        panels = {
            "early": flag(early_years == len(earlier)),
            "whole": flag(all_years == len(earlier) + 1),
        }
        marked = _select(yearly, dict(yearly.c.items()) | panels).subquery("marked")
        when, score, ranks = marked.c.yr, marked.c.score, {}
        for panel in panels:
            members = sa.func.SUM(marked.c[panel])
            at_least = members.over(partition_by=when, order_by=score.desc())
            ranks[f"{panel}_rank"] = 2 * at_least - members.over(partition_by=[when, score]) + 1
        return _select(marked, dict(marked.c.items()) | ranks).subquery("ranked")


def _select(source: sa.FromClause, values: dict[str, Any]) -> sa.Select[Any]:
    return sa.select(*(value.label(name) for name, value in values.items())).select_from(source)


def _ratio(total: Sql, years: Sql, rank: Sql) -> Sql:
    """(mean earlier rank - rank) / mean earlier rank. A better rank is a smaller one."""
    gain = (total - years * rank) * raw("1e0")
    return _rounded(gain.self_group().op("/", precedence=8)(sa.func.NULLIF(total, 0)), 3)


def _rounded(value: Sql, places: int) -> Sql:
    # The nudge makes every engine round a half upwards.
    return sa.func.ROUND(sa.cast(value + raw("1e-9"), sa.Numeric(32, 12)), places)
