"""The terms of a new table with a row per student and term, and the gaps among them."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.cohort.query import CohortQuery
from sqltree.db.relations import TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.model.facts import IS_LATEST, TERM


class TermSize(NamedTuple):
    """The students enrolled at one institution in one term, and their outcome's rate."""

    institution: str | None
    term: str
    students: int
    rate: float | None
    is_latest: bool


def term_sizes(session: Session, table: TableName, query: CohortQuery) -> list[TermSize]:
    """Each institution's terms, in the order of time."""
    column, spec = session.dialect.column, query.spec
    keys = [sa.cast(column(TERM), sa.String)]
    if spec.student.institution:
        keys.append(sa.cast(column(query.institution.name), sa.String))
    outcome = column(spec.outcome.column)
    counted = Rows(session.dialect.table(table)).grouped(
        keys, sa.func.SUM(outcome), sa.func.COUNT(outcome), sa.func.MAX(column(IS_LATEST))
    )
    sizes = [
        TermSize(
            institution=institution[0] if institution else None,
            term=term,
            students=students,
            rate=int(successes) / known if known else None,
            is_latest=bool(is_latest),
        )
        for term, *institution, students, successes, known, is_latest in session.rows(counted)
    ]
    return sorted(sizes, key=lambda s: (s.institution or "", spec.terms.position(s.term), s.term))


def before_gaps(sizes: Sequence[TermSize]) -> list[TermSize]:
    """The terms that have no outcome, though a later one at their institution has."""
    last_known = {size.institution: i for i, size in enumerate(sizes) if size.rate is not None}
    return [
        size
        for i, size in enumerate(sizes)
        if size.rate is None and i < last_known.get(size.institution, 0)
    ]
