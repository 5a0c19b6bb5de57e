"""The one query that makes a cohort, and the one that says whom it left out."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from sqltree.cohort.features import CohortColumn, PerStudent, StudentTerms, agreed, copied
from sqltree.cohort.sources import RegistrarTable, flag
from sqltree.cohort.spec import Exclusion, Spec
from sqltree.cohort.terms import PER_YEAR, SUMMER, date_position
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.snapshot import Rows, user_sql
from sqltree.errors import BadStatementError, InputError
from sqltree.model.facts import AFTER_THE_OUTCOME, REACHED_CHECKPOINT

COHORT_YEAR = "cohort_year"


class CohortQuery:
    def __init__(self, spec: Spec, sources: Mapping[str, RegistrarTable]) -> None:
        self._spec, self._sources = spec, sources
        self._dialect = sources["student"].session.dialect
        self._timeline = StudentTerms.of(spec, sources["term"])
        self._students, self._progress = self._student_part(), self._timeline.progress()
        self._year = self._timeline.first_fall.self_group().op("/", precedence=8)(PER_YEAR)
        self._entrants = self._joined(self._students.table, self._timeline.entries)
        self._core = self._joined(self._entrants, self._progress.table)
        self._degrees = self._timeline.degrees(self._awards)
        self.filters = self._filters()
        """What a student must meet, by the words for those who do not."""
        self.outputs, self._from = self._outputs()
        end = [output.name for output in self.outputs].index(AFTER_THE_OUTCOME[0])
        derived = spec.cohort.derived.items()
        self.outputs[end:end] = [
            self._derived(name, sql, self.outputs[:end]) for name, sql in derived
        ]
        if twice := [n for n, k in Counter(o.name.lower() for o in self.outputs).items() if k > 1]:
            raise InputError(
                f"The cohort would have two columns called '{twice[0]}'. "
                "Leave one out of 'columns', or rename it in a view."
            )

    def select(self) -> sa.Select[Any]:
        own = [output for output in self.outputs if output.name not in self._spec.cohort.derived]
        if len(own) == len(self.outputs):
            return self._select(own)
        quote, derived = self._dialect.column, self._spec.cohort.derived
        outer = (o.value if o.name in derived else quote(o.name) for o in self.outputs)
        named = (
            value.label(sa.quoted_name(o.name, True))
            for value, o in zip(outer, self.outputs, strict=True)
        )
        return sa.select(*named).select_from(self._select(own).subquery("sqltree_cohort"))

    def _select(self, outputs: list[CohortColumn]) -> sa.Select[Any]:
        columns = (output.value.label(sa.quoted_name(output.name, True)) for output in outputs)
        return sa.select(*columns).select_from(self._from).where(*self.filters.values())

    def _derived(self, name: str, sql: str, features: list[CohortColumn]) -> CohortColumn:
        """Tried on the features alone, so that it can know nothing from after the checkpoint."""
        known, session = (
            self._select(features).subquery("sqltree_cohort"),
            self._sources["student"].session,
        )
        try:
            if re.search(
                r"\b(select|from|table|over)\b", re.sub(r"'[^']*'", "", sql), re.IGNORECASE
            ):
                raise BadStatementError("it looks at other rows")
            session.rows(sa.select(user_sql(sql)).select_from(known).limit(0))
        except BadStatementError as error:
            names = ", ".join(output.name for output in features)
            raise InputError(
                f"'cohort.derived.{name}' cannot be worked out: {error}. It can use only what is "
                f"known at the checkpoint: {names}."
            ) from None
        return CohortColumn(name, self._dialect.double_type, user_sql(sql))

    def funnel(self) -> sa.Select[Any, int, Any]:
        """Students, and their degrees from before entry, by the first filter that they fail.

        The filter is given by its number, which is NULL for the students of the cohort.
        """
        failed = sa.case(*((flag(test) == 0, i) for i, test in enumerate(self.filters.values())))
        cohort = self._spec.cohort
        needs_terms = cohort.summer_starters or cohort.min_credits is not None
        rows = self._core if needs_terms else self._entrants
        counts = sa.select(failed, sa.func.count(), sa.func.SUM(self._degrees.c.early))
        return counts.select_from(self._joined(rows, self._degrees)).group_by(raw("1"))

    def degree_counts(self) -> sa.Select[Any]:
        """Degrees by whether their student is known, institution and position."""
        awards, students = self._awards, self._students.table
        # Unknown students stay as a group, since SQLite would make a filter on them an inner join.
        rows = Rows(awards.outerjoin(students, awards.c.student == students.c.student))
        institution = [self._institution] if self._spec.student.institution else []
        return rows.grouped([flag(students.c.student.is_not(None)), *institution, awards.c.place])

    def _joined(self, rows: sa.FromClause, *tables: sa.CTE) -> sa.FromClause:
        for table in tables:
            rows = rows.outerjoin(table, table.c.student == self._students.table.c.student)
        return rows

    def _student_part(self) -> PerStudent:
        source, student = self._sources["student"], self._spec.student
        listed = filter(None, [student.institution, *student.columns, *student.audit])
        names = dict.fromkeys(source.column(name).name for name in listed)
        outputs = copied(source, list(names), self._dialect)
        values = {f"value_{i}": agreed(output.value) for i, output in enumerate(outputs)}
        for i, (name, sql) in enumerate(self._spec.cohort.filters.items()):
            values[f"passes_{i}"] = sa.func.MIN(
                flag(source.expression(sql, f"cohort.filters.{name}"))
            )
        table = source.select(**values).group_by(source.student).cte("sqltree_students")
        return PerStudent(
            table, [o._replace(value=table.c[f"value_{i}"]) for i, o in enumerate(outputs)]
        )

    @property
    def _institution(self) -> Sql:
        return self._students.outputs[0].value

    def _filters(self) -> dict[str, Sql]:
        cohort, entry, progress = self._spec.cohort, self._timeline.entry, self._progress.table.c
        tests: dict[str, Sql] = {"no term on record": entry.is_not(None)}
        for i, name in enumerate(cohort.filters):
            tests[f"not {name}"] = self._students.table.c[f"passes_{i}"] == 1
        entered = (entry % PER_YEAR).in_(self._spec.entry_seasons)
        tests[f"did not enter in {' or '.join(cohort.entry)}"] = entered
        if cohort.summer_starters:
            tests["began in summer, and was not enrolled that fall"] = (
                progress.enrolled_at_entry == 1
            )
        if cohort.min_credits is not None:
            few = f"under {cohort.min_credits:g} credits in the entry term"
            tests[few] = progress.entry_credits >= cohort.min_credits
        return tests | {str(e): flag(self._excludes(e)) == 0 for e in cohort.exclude}

    def _excludes(self, exclusion: Exclusion) -> Sql:
        tests = [] if exclusion.institution is None else [self._is_at(exclusion.institution)]
        tests += [self._year >= exclusion.first_year] if exclusion.first_year else []
        tests += [self._year <= exclusion.last_year] if exclusion.last_year else []
        return sa.and_(*tests)

    def _is_at(self, institution: str | int) -> Sql:
        source, name = self._sources["student"], self._spec.student.institution or ""
        spellings = source.spellings(name, institution)
        return sa.cast(self._institution, sa.String).in_(spellings)

    def _outputs(self) -> tuple[list[CohortColumn], sa.FromClause]:
        spec, sources, timeline = self._spec, self._sources, self._timeline
        optional = [
            timeline.term_columns(sources["term"]),
            spec.course and timeline.courses(spec.course, sources["course"]),
            spec.scholarship and timeline.scholarships(spec.scholarship, sources["scholarship"]),
            spec.survey and timeline.survey(spec.survey, sources["survey"]),
        ]
        parts, degrees = [part for part in optional if part], self._degrees
        rows, data_end = self._data_end(
            self._joined(self._core, degrees, *(p.table for p in parts))
        )
        window_end = timeline.first_fall + spec.window_end
        if spec.outcome.kind == "retention":
            succeeded: Sql = (degrees.c.place <= window_end) | (
                self._progress.table.c.returned == 1
            )
        else:
            # A degree can be dated in summer, even where no term is.
            last_summer = PER_YEAR * (spec.outcome.horizon - 1) + SUMMER
            succeeded = degrees.c.place <= timeline.first_fall + last_summer
        key = sources["student"].key
        outputs = [
            CohortColumn(key.name, key.native_type, self._students.table.c.student),
            CohortColumn(COHORT_YEAR, "INTEGER", self._year),
            *(
                output
                for part in (self._students, self._progress, *parts)
                for output in part.outputs
            ),
            *timeline.ending(degrees.c.place, data_end),
            CohortColumn(REACHED_CHECKPOINT, "INTEGER", flag(timeline.checkpoint <= data_end)),
            CohortColumn(
                spec.outcome.column, "INTEGER", sa.case((window_end <= data_end, flag(succeeded)))
            ),
        ]
        return outputs, rows

    @cached_property
    def _awards(self) -> sa.Subquery:
        degree, source = self._spec.degree, self._sources["degree"]
        place = (
            date_position(source.day(degree.date))
            if degree.date
            else source.position(degree.term or "", self._spec.terms)
        )
        return source.select(place=place).subquery("awards")

    def _data_end(self, rows: sa.FromClause) -> tuple[sa.FromClause, Sql]:
        """The last term on record at the student's institution, unless the spec gives one."""
        given = self._spec.outcome.data_end
        if isinstance(given, int | str):
            return rows, sa.literal(self._position(given))
        group: Sql = raw("''")
        if name := self._spec.student.institution:
            group = sa.func.COALESCE(sa.cast(self._institution, sa.String), group)
            indexable = self._sources["student"].indexable(group, name)
            group = group if indexable is None else indexable
        by_group = sa.select(group.label("campus"), self._timeline.entries.c.last_place)
        each = by_group.select_from(self._entrants).subquery("each_student")
        last = sa.select(each.c.campus, sa.func.MAX(each.c.last_place).label("place"))
        ends = last.group_by(each.c.campus).cte("sqltree_data_ends")
        chosen = [(self._is_at(name), self._position(code)) for name, code in (given or {}).items()]
        end = sa.case(*chosen, else_=ends.c.place) if chosen else ends.c.place
        return rows.outerjoin(ends, ends.c.campus == group), end

    def _position(self, code: int | str) -> int:
        if (position := self._spec.terms.position(code)) is None:
            raise InputError(f"'outcome.data_end' is {code}, which does not fit [terms].")
        return position
