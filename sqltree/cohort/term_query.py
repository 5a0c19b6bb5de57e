"""The query that makes a table with a row per student and term."""

from functools import cached_property
from typing import Any

import sqlalchemy as sa

from sqltree.cohort.features import CohortColumn
from sqltree.cohort.query import CohortQuery
from sqltree.cohort.sources import flag
from sqltree.cohort.term_features import EveryTerm, TermHistory, in_term_order, with_window
from sqltree.cohort.terms import PER_YEAR
from sqltree.db.engines.spelling import Sql
from sqltree.model.facts import IS_LATEST, REACHED_CHECKPOINT

_FEWEST_EXPECTED = 100
_EXPECTED_PER_ENROLLED = 10
"""A term is missing from the records if it has under a tenth as many rows as an earlier term had
students without a degree, and those were at least `_FEWEST_EXPECTED`."""


class TermQuery(CohortQuery):
    """The SQL of a spec whose checkpoint is every term."""

    def _assemble(self) -> tuple[sa.FromClause, list[CohortColumn], list[CohortColumn]]:
        history, calendar = self._history.table, self._calendar
        per_student = [self._students.table, self._terms.entries, self._degrees]
        if self._filters_need_terms or self.spec.outcome.kind == "retention":
            per_student.append(self._progress.table)
        rows: sa.FromClause = history
        for table in per_student:
            rows = rows.outerjoin(table, table.c.student == history.c.student)
        is_same_term = (calendar.c.campus == self._campus) & (calendar.c.place == history.c.place)
        rows = rows.outerjoin(calendar, is_same_term)
        key, cohort_year, *at_entry = self._features([])
        features = [key, self._history.term, cohort_year, *at_entry]
        features += self._history.features(calendar.c.number)
        for part in self._optional_parts(EveryTerm(**vars(self._terms))):
            table = part.table
            is_as_of_term = table.c.checkpoint_place == history.c.place
            rows = rows.outerjoin(table, (table.c.student == history.c.student) & is_as_of_term)
            features += part.columns
        data_end = calendar.c.data_end
        outcomes = [
            CohortColumn(IS_LATEST, "INTEGER", flag(history.c.place == calendar.c.latest)),
            CohortColumn(REACHED_CHECKPOINT, "INTEGER", flag(history.c.place <= data_end)),
            CohortColumn(self.spec.outcome.column, "INTEGER", self._outcome(data_end)),
        ]
        return rows, features, outcomes

    def _select(self, columns: list[CohortColumn]) -> sa.Select[Any]:
        """These columns, for the cohort's regular terms up to each student's degree."""
        history, degree = self._history.table, self._degrees.c.place
        statement = super()._select(columns)
        statement = statement.where(
            # As flags, so that SQLite keeps the order of the joins.
            flag(self._students.table.c.student.is_not(None)) == 1,
            flag(degree < history.c.place) == 0,
            self._is_regular(history.c.place),
        )
        return with_window(statement, f"{history.name}.student", f"{history.name}.place")

    def _outcome(self, data_end: Sql) -> Sql:
        place, outcome = self._history.table.c.place, self.spec.outcome
        if outcome.kind != "persistence":
            # Once the outcome is known there is nothing to predict, and the term would tell it.
            window_end = self._terms.first_fall + self.spec.window_end
            is_open = place < window_end if outcome.kind == "retention" else place <= window_end
            return sa.case((is_open, super()._outcome(data_end)))
        target = self._target(place)
        later = (in_term_order(sa.func.LEAD(place, k)) for k in range(1, outcome.terms_ahead + 1))
        persisted = sa.or_(self._degrees.c.place <= target, *(term == target for term in later))
        is_known = (target <= data_end) & (self._calendar.c.has_target == 1)
        return sa.case((is_known, flag(persisted)))

    @cached_property
    def _history(self) -> TermHistory:
        return TermHistory(self._terms, self.sources["term"])

    def _is_regular(self, place: Sql) -> Sql:
        return (place % PER_YEAR).in_(self.spec.terms.regular_seasons)

    def _target(self, place: Sql) -> Sql:
        """The position at which persistence from a regular term is judged."""
        scheme, ahead = self.spec.terms, self.spec.outcome.terms_ahead
        steps = {season: scheme.steps_to(season, ahead + 1) for season in scheme.regular_seasons}
        return place + sa.case(steps, value=place % PER_YEAR)

    @cached_property
    def _calendar(self) -> sa.CTE:
        """A row per institution and term on record.

        `number` counts its regular terms, and `latest` is the last of them by `data_end`.
        `has_target` says whether the term at which persistence is judged is on record too.
        """
        term = self._enrolment().c
        is_regular = flag(self._is_regular(term.place))

        def in_order(function: Any) -> Any:
            return function.over(partition_by=[term.campus, is_regular], order_by=term.place)

        ahead = [
            (in_order(sa.func.LEAD(term.place, k)), in_order(sa.func.LEAD(term.enrolled, k)))
            for k in range(1, self.spec.outcome.terms_ahead + 1)
        ]
        at_target = sa.case(*((place == self._target(term.place), n) for place, n in ahead))
        fewest = sa.case((term.expected >= _FEWEST_EXPECTED, term.expected), else_=0)
        last = sa.func.MAX(term.place).over(partition_by=term.campus)
        is_usable = (is_regular == 1) & (term.place <= sa.func.COALESCE(term.given_end, term.place))
        latest = sa.func.MAX(sa.case((is_usable, term.place))).over(partition_by=term.campus)
        each = sa.select(
            term.campus,
            term.place,
            in_order(sa.func.ROW_NUMBER()).label("number"),
            sa.func.COALESCE(term.given_end, last).label("data_end"),
            latest.label("latest"),
            flag(at_target * _EXPECTED_PER_ENROLLED >= fewest).label("has_target"),
        ).subquery("each_term")
        # This changes no row. SQLite indexes a subquery that is grouped, and would scan this one.
        return sa.select(each).group_by(*each.c).cte("sqltree_calendar")

    def _enrolment(self) -> sa.Subquery:
        """Each institution's term rows per position, and those of students who should return."""
        source, students, degrees = self.sources["term"], self._students.table, self._degrees
        place = source.position(self.spec.term.term, self.spec.terms)
        terms = source.select(place=place).subquery("enrolments")
        rows = terms.outerjoin(students, students.c.student == terms.c.student)
        rows = rows.outerjoin(degrees, degrees.c.student == terms.c.student)
        is_known = flag(students.c.student.is_not(None))
        has_no_degree = 1 - flag(degrees.c.place <= self._target(terms.c.place))
        each = sa.select(
            self._campus.label("campus"),
            terms.c.place,
            is_known.label("enrolled"),
            (is_known * has_no_degree).label("expected"),
            self._given_data_end(otherwise=sa.cast(sa.null(), sa.Integer)).label("given_end"),
        )
        row = each.select_from(rows).subquery("each_enrolment").c
        totals = sa.select(
            row.campus,
            row.place,
            sa.func.SUM(row.enrolled).label("enrolled"),
            sa.func.SUM(row.expected).label("expected"),
            sa.func.MAX(row.given_end).label("given_end"),
        )
        grouped = totals.group_by(row.campus, row.place).having(sa.func.SUM(row.enrolled) > 0)
        return grouped.subquery("per_term")
