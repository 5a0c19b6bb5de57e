"""The one query that makes a cohort, and those that count its students and degrees."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from sqltree.cohort.courses import course_features
from sqltree.cohort.features import (
    CohortColumn,
    PerStudent,
    StudentTerms,
    agreed,
    copied,
    total_credits,
)
from sqltree.cohort.sources import RegistrarTable, flag
from sqltree.cohort.spec import Exclusion, Spec
from sqltree.cohort.terms import PER_YEAR, academic_year, date_position
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Rows, user_sql
from sqltree.errors import BadStatementError, InputError
from sqltree.model.facts import COHORT_YEAR, ENROLLED_AT_CHECKPOINT, HOW_ENDED, REACHED_CHECKPOINT


class CohortQuery:
    """The SQL of a spec: the student table, joined to one row per student from each other table."""

    def __init__(self, spec: Spec, sources: Mapping[str, RegistrarTable]) -> None:
        self.spec, self.sources = spec, sources
        self._session = sources["student"].session
        self._dialect = self._session.dialect
        self._terms = StudentTerms.of(spec, sources["term"])
        self._students = self._student_part()
        self._progress = self._terms.progress()
        self._degrees = self._terms.degrees(self._awards)
        self._year = academic_year(self._terms.entry)
        self._with_entries = self._joined(self._students.table, self._terms.entries)
        self._with_progress = self._joined(self._with_entries, self._progress.table)
        self.filters = self._filters()
        """What a student must meet, by the words for those who do not."""
        self._from, features, outcomes = self._assemble()
        derived = [self._derived(name, sql, features) for name, sql in spec.cohort.derived.items()]
        self.columns = [*features, *derived, *outcomes]
        _check_names(self.columns)

    def _assemble(self) -> tuple[sa.FromClause, list[CohortColumn], list[CohortColumn]]:
        """The joined tables, the columns known at the checkpoint, and those known later."""
        parts = self._optional_parts(self._terms)
        joined = self._joined(self._with_progress, self._degrees, *(part.table for part in parts))
        rows, data_end = self._with_data_end(joined)
        return rows, self._features(parts), self._outcomes(data_end)

    def select(self) -> sa.Select[Any]:
        """The cohort table's rows. An outer query computes any derived columns."""
        derived = self.spec.cohort.derived
        inner = self._select([column for column in self.columns if column.name not in derived])
        if not derived:
            return inner
        outer = [
            column
            if column.name in derived
            else column._replace(value=self._dialect.column(column.name))
            for column in self.columns
        ]
        return sa.select(*map(_labelled, outer)).select_from(inner.subquery("sqltree_cohort"))

    def _select(self, columns: list[CohortColumn]) -> sa.Select[Any]:
        """These columns, for the students who pass every filter."""
        statement = sa.select(*map(_labelled, columns)).select_from(self._from)
        return statement.where(*self.filters.values())

    def _derived(self, name: str, sql: str, features: list[CohortColumn]) -> CohortColumn:
        """A column of `cohort.derived`.

        It is tried on the features alone, so that it can know nothing from after the checkpoint.
        """
        known = self._select(features).subquery("sqltree_cohort")
        without_strings = re.sub(r"'[^']*'", "", sql)
        try:
            if re.search(r"\b(select|from|table|over)\b", without_strings, re.IGNORECASE):
                raise BadStatementError("it looks at other rows")
            self._session.rows(sa.select(user_sql(sql)).select_from(known).limit(0))
        except BadStatementError as error:
            names = ", ".join(column.name for column in features)
            raise InputError(
                f"'cohort.derived.{name}' cannot be worked out: {error}. It can use only what is "
                f"known at the checkpoint: {names}."
            ) from None
        return CohortColumn(name, self._dialect.double_type, user_sql(sql))

    def student_counts(self) -> sa.Select[Any]:
        """Students and their degrees from before entry, in groups.

        A group has the number of the first filter that they fail, which is NULL for the cohort,
        then their institution, entry year, how their enrolment ended and their whole credits.
        """
        failed = sa.case(*((flag(test) == 0, i) for i, test in enumerate(self.filters.values())))
        rows = self._with_progress if self._filters_need_terms else self._with_entries
        rows, data_end = self._with_data_end(self._joined(rows, self._degrees))
        ending = self._terms.ending(self._degrees.c.place, data_end)
        ended = next(column.value for column in ending if column.name == HOW_ENDED)
        credits: Sql = sa.cast(sa.null(), sa.Numeric(20, 5))
        if (totals := total_credits(self.spec, self.sources["term"])) is not None:
            rows = self._joined(rows, totals)
            credits = sa.func.ROUND(sa.cast(totals.c.credits, sa.Numeric(20, 5)))
        institution = [self.institution.value] if self.spec.student.institution else []
        keys = [failed, *institution, self._year, ended, credits]
        return Rows(rows).grouped(keys, sa.func.SUM(self._degrees.c.early))

    @property
    def _filters_need_terms(self) -> bool:
        return self.spec.cohort.summer_starters or self.spec.cohort.min_credits is not None

    def degree_counts(self) -> sa.Select[Any]:
        """Degrees by whether their student is known, institution and position."""
        awards, students = self._awards, self._students.table
        # Unknown students stay as a group, since SQLite would make a filter on them an inner join.
        rows = Rows(awards.outerjoin(students, awards.c.student == students.c.student))
        institution = [self.institution.value] if self.spec.student.institution else []
        return rows.grouped([flag(students.c.student.is_not(None)), *institution, awards.c.place])

    def _joined(self, rows: sa.FromClause, *tables: sa.CTE) -> sa.FromClause:
        """`rows`, which start with the students, with these tables of one row per student."""
        for table in tables:
            rows = rows.outerjoin(table, table.c.student == self._students.table.c.student)
        return rows

    def _student_part(self) -> PerStudent:
        """The student table's columns, and whether each student passes each of `cohort.filters`."""
        source, student = self.sources["student"], self.spec.student
        listed = filter(None, [student.institution, *student.columns, *student.audit])
        names = dict.fromkeys(source.column(name).name for name in listed)
        by_label = {f"value_{i}": column for i, column in enumerate(copied(source, list(names)))}
        values = {label: agreed(column.value) for label, column in by_label.items()}
        for i, (name, sql) in enumerate(self.spec.cohort.filters.items()):
            passes = source.expression(sql, f"cohort.filters.{name}")
            values[f"passes_{i}"] = sa.func.MIN(flag(passes))
        table = source.select(**values).group_by(source.student).cte("sqltree_students")
        return PerStudent.of(table, by_label)

    @property
    def institution(self) -> CohortColumn:
        """The column `student.institution`, in a spec that names one."""
        return self._students.columns[0]

    def _filters(self) -> dict[str, Sql]:
        """The conditions for being in the cohort, in the order in which they are counted."""
        cohort, entry, progress = self.spec.cohort, self._terms.entry, self._progress.table.c
        tests: dict[str, Sql] = {"no term on record": entry.is_not(None)}
        for i, name in enumerate(cohort.filters):
            tests[f"not {name}"] = self._students.table.c[f"passes_{i}"] == 1
        entered = (entry % PER_YEAR).in_(self.spec.entry_seasons)
        tests[f"did not enter in {' or '.join(self.spec.entry)}"] = entered
        if cohort.summer_starters:
            tests["began in summer, and was not enrolled that fall"] = (
                progress.enrolled_at_entry == 1
            )
        if cohort.min_credits is not None:
            few = f"under {cohort.min_credits:g} credits in the entry term"
            tests[few] = progress.entry_credits >= cohort.min_credits
        return tests | {str(e): flag(self._excludes(e)) == 0 for e in cohort.exclude}

    def _excludes(self, exclusion: Exclusion) -> Sql:
        """Whether a student is in the cohorts that an exclusion names."""
        tests = []
        if exclusion.institution is not None:
            tests.append(self._is_at(exclusion.institution))
        if exclusion.first_year:
            tests.append(self._year >= exclusion.first_year)
        if exclusion.last_year:
            tests.append(self._year <= exclusion.last_year)
        return sa.and_(*tests)

    def _is_at(self, institution: str | int) -> Sql:
        """Whether a student is at this institution, in any spelling of it."""
        source, name = self.sources["student"], self.spec.student.institution or ""
        spellings = source.spellings(name, institution)
        return sa.cast(self.institution.value, sa.String).in_(spellings)

    def _optional_parts(self, terms: StudentTerms) -> list[PerStudent]:
        """The features from further columns of terms, and from the spec's optional sections."""
        spec, sources = self.spec, self.sources
        parts = [terms.term_columns(sources["term"])]
        if spec.course:
            parts.append(course_features(terms, spec.course, sources["course"]))
        if spec.scholarship:
            parts.append(terms.scholarships(spec.scholarship, sources["scholarship"]))
        if spec.survey:
            parts.append(terms.survey(spec.survey, sources["survey"]))
        return [part for part in parts if part]

    def _features(self, parts: list[PerStudent]) -> list[CohortColumn]:
        """The key, the entry year, and all that is known at the checkpoint."""
        key = self.sources["student"].key
        columns = [
            CohortColumn(key.name, key.native_type, self._students.table.c.student),
            CohortColumn(COHORT_YEAR, "INTEGER", self._year),
        ]
        for part in (self._students, self._progress, *parts):
            columns += part.columns
        return columns

    def _outcomes(self, data_end: Sql) -> list[CohortColumn]:
        """How enrolment ended, whether the checkpoint was reached, and the outcome itself."""
        terms = self._terms
        has_reached = terms.checkpoint <= data_end
        enrolled = sa.case((has_reached, self._progress.table.c.enrolled_at_checkpoint))
        return [
            *terms.ending(self._degrees.c.place, data_end),
            CohortColumn(REACHED_CHECKPOINT, "INTEGER", flag(has_reached)),
            CohortColumn(ENROLLED_AT_CHECKPOINT, "INTEGER", enrolled),
            CohortColumn(self.spec.outcome.column, "INTEGER", self._outcome(data_end)),
        ]

    def _outcome(self, data_end: Sql) -> Sql:
        """1 or 0 once the outcome's window has closed, and NULL until then."""
        outcome, terms, degree = self.spec.outcome, self._terms, self._degrees.c.place
        window_end = terms.first_fall + self.spec.window_end
        succeeded: Sql = degree <= terms.first_fall + self.spec.last_degree
        if outcome.kind == "retention":
            succeeded |= self._progress.table.c.returned == 1
        return sa.case((window_end <= data_end, flag(succeeded)))

    @cached_property
    def _awards(self) -> sa.Subquery:
        """A row per degree, with its student and position."""
        degree, source = self.spec.degree, self.sources["degree"]
        if degree.date:
            place = date_position(source.day(degree.date))
        else:
            place = source.position(degree.term or "", self.spec.terms)
        return source.select(place=place).subquery("awards")

    def _with_data_end(self, rows: sa.FromClause) -> tuple[sa.FromClause, Sql]:
        """`rows` with whatever join it takes, and the position at which a student's data ends.

        That is the last term on record at their institution, unless the spec gives one.
        """
        given = self.spec.outcome.data_end
        if isinstance(given, int | str):
            return rows, sa.literal(self._given_end(given))
        by_group = sa.select(self._campus.label("campus"), self._terms.entries.c.last_place)
        each = by_group.select_from(self._with_entries).subquery("each_student")
        last = sa.select(each.c.campus, sa.func.MAX(each.c.last_place).label("place"))
        ends = last.group_by(each.c.campus).cte("sqltree_data_ends")
        joined = rows.outerjoin(ends, ends.c.campus == self._campus)
        return joined, self._given_data_end(otherwise=ends.c.place)

    @cached_property
    def _campus(self) -> Sql:
        """The student's institution as text that can be joined on. Empty if there is none."""
        campus: Sql = raw("''")
        if not (name := self.spec.student.institution):
            return campus
        campus = sa.func.COALESCE(sa.cast(self.institution.value, sa.String), campus)
        indexable = self.sources["student"].indexable(campus, name)
        return campus if indexable is None else indexable

    def _given_data_end(self, otherwise: Sql) -> Sql:
        """The position of `outcome.data_end` for a student, where the spec gives one."""
        given = self.spec.outcome.data_end
        if isinstance(given, int | str):
            return sa.literal(self._given_end(given))
        chosen = [
            (self._is_at(name), self._given_end(code)) for name, code in (given or {}).items()
        ]
        return sa.case(*chosen, else_=otherwise) if chosen else otherwise

    def _given_end(self, code: int | str) -> int:
        """The position of a term code in `outcome.data_end`."""
        if (position := self.spec.terms.position(code)) is None:
            raise InputError(f"'outcome.data_end' is {code}, which does not fit [terms].")
        return position


def _labelled(column: CohortColumn) -> Sql:
    return column.value.label(sa.quoted_name(column.name, True))


def _check_names(columns: list[CohortColumn]) -> None:
    for name, count in Counter(column.name.lower() for column in columns).items():
        if count > 1:
            raise InputError(
                f"The cohort would have two columns called '{name}'. "
                "Leave one out of 'columns', or rename it in a view."
            )
