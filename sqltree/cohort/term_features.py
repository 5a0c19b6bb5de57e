"""What was known of a student at the end of each regular term in which they were enrolled."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from sqltree.cohort.features import CohortColumn, StudentTerms, agreed, copied, rounded
from sqltree.cohort.sources import RegistrarTable
from sqltree.cohort.terms import PER_YEAR, SEASONS
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.facts import TERM

_WINDOW = "sqltree_window"


def in_term_order(function: Sql) -> Sql:
    """A window function over a student's terms, in the window that `with_window` names."""
    return function.op("OVER", precedence=100)(raw(_WINDOW))


def with_window(
    statement: sa.Select[Any], student: str, place: str, frame: str = ""
) -> sa.Select[Any]:
    """The statement, with the window of `in_term_order`.

    It has a name because MySQL makes a pass over the rows for each window that is spelt out.
    """
    window = f"PARTITION BY {student} ORDER BY {place} {frame}".strip()
    return statement.suffix_with(f"WINDOW {_WINDOW} AS ({window})")


class TermHistory:
    """A row per student and term, with the term's own figures and the totals up to it."""

    def __init__(self, terms: StudentTerms, source: RegistrarTable) -> None:
        self._spec, self._dialect, self._source = terms.spec, terms.dialect, source
        self._copied = copied(source, self._spec.term.columns)
        self.table = self._with_totals(self._per_code())

    @property
    def term(self) -> CohortColumn:
        """The registrar's code of the term."""
        native_type = self._source.column(self._spec.term.term).native_type
        return CohortColumn(TERM, native_type, self.table.c.code)

    def _per_code(self) -> sa.CTE:
        """A row per student and term code. One that is listed twice counts once."""
        source, section = self._source, self._spec.term
        code = source.value(section.term)
        values = {
            "code": code,
            "place": sa.func.MAX(source.position(section.term, self._spec.terms)),
        }
        for name in ("gpa", "credits", "attempted"):
            if column := getattr(section, name):
                values[name] = sa.func.MAX(source.number(column))
        values |= {f"value_{i}": agreed(column.value) for i, column in enumerate(self._copied)}
        rows = source.select(**values).prefix_with(self._dialect.many_groups_hint)
        return rows.group_by(source.student, code).cte("sqltree_term_codes")

    def _with_totals(self, per_code: sa.CTE) -> sa.CTE:
        """A row per student and position, since a season can have several codes."""
        row = per_code.c
        values: dict[str, Sql] = {"code": sa.func.MIN(row.code)}
        values |= {f"value_{i}": agreed(row[f"value_{i}"]) for i in range(len(self._copied))}
        added: dict[str, Sql] = {n: row[n] for n in ("credits", "attempted") if n in row}
        if len(added) == 2:
            added["lost"] = row.attempted - row.credits
        if "gpa" in row:
            added |= {"gpa_sum": row.gpa, "graded_terms": sa.case((row.gpa.is_not(None), 1))}
            if (weight := row.get("attempted", row.get("credits"))) is not None:
                added["points"] = row.gpa * weight * raw("1e0")
                added["graded_credits"] = sa.case((row.gpa.is_not(None), weight))
        own = {name: sa.func.SUM(value) for name, value in added.items()}
        to_date = {name: in_term_order(sa.func.SUM(total)) for name, total in own.items()}
        for suffix, sums in (("_term", own), ("", to_date)):
            if "gpa" in row:
                values[f"gpa{suffix}"] = _gpa(sums)
            kept = ("credits", "attempted", "lost", "points")
            values |= {name + suffix: sums[name] for name in kept if name in sums}
        labelled = (value.label(name) for name, value in values.items())
        grouped = sa.select(row.student, row.place, *labelled).group_by(row.student, row.place)
        grouped = grouped.prefix_with(self._dialect.many_groups_hint)
        ordered = with_window(grouped, "student", "place", "ROWS UNBOUNDED PRECEDING")
        return ordered.cte("sqltree_history")

    def features(self, calendar_number: Sql) -> list[CohortColumn]:
        """The features of a regular term, for a statement that selects only those terms.

        `calendar_number` counts the institution's regular terms on record, so that a term which
        is missing from the records is not one that the student spent away.
        """
        row, number = self.table.c, in_term_order(sa.func.ROW_NUMBER())
        elapsed = calendar_number - in_term_order(sa.func.FIRST_VALUE(calendar_number)) + 1
        break_length = calendar_number - in_term_order(sa.func.LAG(calendar_number)) - 1
        seasons = {season: raw(f"'{name}'") for season, name in enumerate(SEASONS)}
        season = sa.case(seasons, value=row.place % PER_YEAR)
        double = self._dialect.double_type
        return [
            CohortColumn("term_number", "INTEGER", number),
            CohortColumn("season", self._dialect.text_type(20), season),
            CohortColumn("terms_away", "INTEGER", elapsed - number),
            CohortColumn("terms_just_away", "INTEGER", sa.func.COALESCE(break_length, 0)),
            *(CohortColumn(name, double, value) for name, value in self._figures().items()),
            *(column._replace(value=row[f"value_{i}"]) for i, column in enumerate(self._copied)),
        ]

    def _figures(self) -> dict[str, Sql]:
        """The term's own figures, those to date, and their changes since the last term enrolled."""
        row = self.table.c

        def change(value: Sql) -> Sql:
            return rounded(value - in_term_order(sa.func.LAG(value)))

        figures: dict[str, Sql] = {}
        if "gpa" in row:
            figures |= {"gpa_term": row.gpa_term, "gpa": row.gpa}
            figures |= {"gpa_term_change": change(row.gpa_term), "gpa_change": change(row.gpa)}
        for name in ("credits", "attempted"):
            if name in row:
                figures[f"{name}_term"] = own = sa.func.COALESCE(row[f"{name}_term"], 0)
                figures[name] = sa.func.COALESCE(row[name], 0)
                figures[f"{name}_term_change"] = change(own)
        if "points" in row:
            # One figure for both the load and the grades, which saves a scorecard some rules.
            figures["grade_points_term"] = rounded(row.points_term)
            figures["grade_points"] = rounded(row.points)
        if "lost" in row:
            figures["credits_lost_term"] = sa.func.COALESCE(row.lost_term, 0)
            figures["credits_lost"] = sa.func.COALESCE(row.lost, 0)
        return figures


def _gpa(sums: Mapping[str, Sql]) -> Sql:
    """The mean GPA, weighted by credits where there are any."""
    mean: Sql = (sums["gpa_sum"] * raw("1e0")).op("/", precedence=8)(sums["graded_terms"])
    if "points" in sums:
        weighted = sums["points"].op("/", precedence=8)(sa.func.NULLIF(sums["graded_credits"], 0))
        mean = sa.func.COALESCE(weighted, mean)
    return rounded(mean)


class EveryTerm(StudentTerms):
    """Features of courses, scholarships and surveys, with a checkpoint at each term's end."""

    @cached_property
    def _checkpoints(self) -> sa.CTE:
        """A row per student and position enrolled."""
        terms = self.terms.c
        # Not DISTINCT, whose result SQLite takes to be too small to index.
        grouped = sa.select(terms.student, terms.place).group_by(terms.student, terms.place)
        return grouped.cte("sqltree_checkpoints")

    @property
    def checkpoint(self) -> Sql:
        return self._checkpoints.c.place

    def spans(self, place: Sql) -> dict[str, Sql]:
        return {"_term": place == self.checkpoint, "": place <= self.checkpoint}

    def per_student(self, name: str, rows: sa.FromClause, values: Mapping[str, Any]) -> sa.CTE:
        """The aggregates in `values` over a student's `rows`, for each of their checkpoints."""
        joined = rows.outerjoin(self._checkpoints, rows.c.student == self._checkpoints.c.student)
        keys = rows.c.student.label("student"), self.checkpoint.label("checkpoint_place")
        labelled = (value.label(label) for label, value in values.items())
        grouped = sa.select(*keys, *labelled).select_from(joined)
        return grouped.group_by(rows.c.student, self.checkpoint).cte(f"sqltree_{name}")
