"""What each call list is drawn from: its rows, their expected outcomes, and the ties at its cut."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa

from sqltree.db.engines.spelling import raw
from sqltree.db.fetched import read
from sqltree.db.session import Session
from sqltree.model.values import Kind, spell
from sqltree.score.lists import Lister


class ListSummary(NamedTuple):
    """The figures of one list, which is that of one --per group or of all the rows."""

    group: str | None
    """The value of --per. None if that is missing, or there is no --per."""
    n: int
    listed: int
    expected: float
    """The sum of the predicted values of all `n` rows."""
    last_level: int
    """The level at which the list ends."""
    tied: int
    """The rows that share that level, if they do not all fit."""
    tied_listed: int


def summarise(lister: Lister, session: Session) -> list[ListSummary]:
    """One scan for the figures of every list, in the lists' order. The session must be reading."""
    dialect, per = lister.dialect, lister.per
    group = dialect.fetchable(lister.group[0], per) if per else raw("0 + 0")
    spelling = sa.func.MIN(dialect.text_key(per)) if per and per.kind is Kind.TEXT else raw("0")
    counted = lister.rows.grouped([group, lister.scorer.levels.sql + raw("0")], spelling)
    cells = chain.from_iterable(session.stream(counted.order_by(dialect.ascending(raw("1")))))

    def name(fetched: Any, some: Sequence[Sequence[Any]]) -> str | None:
        if per is None:
            return None
        if per.kind is Kind.TEXT and fetched is not None:
            fetched = min(cell[3] for cell in some)
        value = read(fetched, per, dialect)
        return None if value is None else spell(value, per.kind)

    def summaries() -> Iterator[ListSummary]:
        for fetched, of_group in groupby(cells, itemgetter(0)):
            some = list(of_group)
            yield _summary(lister, name(fetched, some), {int(c[1]): int(c[2]) for c in some})

    return list(summaries())


def cutoff_of(lister: Lister, summaries: Sequence[ListSummary]) -> float:
    """The furthest predicted value that any of the lists reaches."""
    ends = [lister.scorer.levels.value(summary.last_level) for summary in summaries]
    return max(ends, default=0) if lister.wanted.is_lowest else min(ends, default=0)


def _summary(lister: Lister, group: str | None, rows_by_level: Mapping[int, int]) -> ListSummary:
    levels, n = lister.scorer.levels, sum(rows_by_level.values())
    room = listed = min(lister.wanted.size, n)
    for level in sorted(rows_by_level, reverse=not lister.wanted.is_lowest):
        if rows_by_level[level] >= room:
            break
        room -= rows_by_level[level]
    is_tied = rows_by_level[level] > room
    return ListSummary(
        group=group,
        n=n,
        listed=listed,
        expected=sum(rows * levels.value(each) for each, rows in sorted(rows_by_level.items())),
        last_level=level,
        tied=rows_by_level[level] if is_tied else 0,
        tied_listed=room if is_tied else 0,
    )
