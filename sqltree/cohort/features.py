"""Each of the registrar's tables, reduced to one row per student and cut off at the checkpoint."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from sqltree.cohort.sources import RegistrarTable, flag
from sqltree.cohort.spec import ScholarshipSection, Spec, SurveySection
from sqltree.cohort.terms import PER_YEAR, SUMMER, academic_year
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.facts import AFTER_THE_OUTCOME
from sqltree.model.values import Kind


class CohortColumn(NamedTuple):
    """A column of the cohort table."""

    name: str
    native_type: str
    value: Sql


class PerStudent(NamedTuple):
    """A subquery with at most one row per student, so that a join cannot multiply rows."""

    table: sa.CTE
    """Its key is the column `student`."""
    columns: list[CohortColumn]
    """The columns of the cohort table that it gives."""

    @classmethod
    def of(cls, table: sa.CTE, by_label: Mapping[str, CohortColumn]) -> "PerStudent":
        """The subquery, with each column taking its value from the subquery's label for it."""
        return cls(
            table, [column._replace(value=table.c[label]) for label, column in by_label.items()]
        )


def agreed(value: Sql) -> Sql:
    """The value that all of a student's rows share, or NULL where they disagree."""
    return sa.case((sa.func.MIN(value) == sa.func.MAX(value), sa.func.MIN(value)))


def rounded(value: Sql) -> Sql:
    """A figure to three decimals. The tiny addition makes every engine round a half upwards."""
    # A cast to DECIMAL would be slow. Adding 0 takes the sign off a zero.
    thousandths = sa.func.ROUND((value + raw("1e-9")) * raw("1e3")) + raw("0")
    return thousandths.op("/", precedence=8)(raw("1e3"))


def copied(source: RegistrarTable, names: Sequence[str]) -> list[CohortColumn]:
    """Columns that pass into the cohort as they are.

    A boolean becomes 0 or 1, and other types are refused: PostgreSQL has no MIN of them.
    """

    def copy(column: Column) -> CohortColumn:
        if column.kind is Kind.OTHER:
            raise InputError(f"[{source.section}]: no rule can use the type of '{column.name}'.")
        if column.kind is Kind.BOOLEAN:
            return CohortColumn(column.name, "INTEGER", source.session.dialect.as_integer(column))
        return CohortColumn(column.name, column.native_type, source.value(column.name))

    return [copy(source.column(name)) for name in names]


@dataclass(frozen=True)
class StudentTerms:
    """Every student's terms and entry, and the features that are dated from that entry."""

    spec: Spec
    dialect: Dialect
    terms: sa.CTE
    """A row per student and term. Here and below, `place` is a position on the timeline."""
    entries: sa.CTE
    """A row per student, with the positions of their entry and their last term."""

    @classmethod
    def of(cls, spec: Spec, source: RegistrarTable) -> "StudentTerms":
        mapped = {name: getattr(spec.term, name) for name in ("gpa", "credits", "attempted")}
        figures = {
            name: sa.func.MAX(source.number(column)) for name, column in mapped.items() if column
        }
        position = source.position(spec.term.term, spec.terms)
        terms = _per_term(spec, source, place=sa.func.MAX(position), **figures).cte("sqltree_terms")
        first: Sql = sa.func.MIN(position)
        if spec.cohort.summer_starters:
            first = first + flag(first % PER_YEAR == SUMMER)
        # Straight from the table, since MariaDB computes a CTE again wherever it is used.
        spans = source.select(entry=first, last_place=sa.func.MAX(position))
        entries = spans.group_by(source.student).cte("sqltree_entries")
        return cls(spec, source.session.dialect, terms, entries)

    @property
    def entry(self) -> Sql:
        """The position of the student's first term."""
        return self.entries.c.entry

    @property
    def first_fall(self) -> Sql:
        """The start of the academic year in which the student entered."""
        return self.entry - self.entry % PER_YEAR

    def term(self, number: int) -> Sql:
        """The position of the student's regular term of that number, enrolled in it or not."""
        steps = {s: self.spec.terms.steps_to(s, number) for s in self.spec.entry_seasons}
        if len(set(steps.values())) == 1:
            return self.entry + next(iter(steps.values()))
        return self.entry + sa.case(steps, value=self.entry % PER_YEAR)

    @property
    def checkpoint(self) -> Sql:
        """The last position that features may know about. Grades need the term to have ended."""
        return self.term(self.spec.terms_seen) if self.spec.terms_seen else self.entry

    def spans(self, place: Sql) -> dict[str, Sql]:
        """Whether a position is in each term seen, and in any, by the ending of a column's name."""
        seen = self.spec.terms_seen
        spans: dict[str, Sql] = {f"_term_{k}": place == self.term(k) for k in range(1, seen + 1)}
        if seen > 1:
            spans[""] = place <= self.checkpoint
        return spans

    def progress(self) -> PerStudent:
        """The term features, and what the filters and the outcome need to know about terms."""
        terms, seen, double = self.terms.c, self.spec.terms_seen, self.dialect.double_type
        weight = terms.get("attempted", terms.get("credits"))

        def total(value: Sql, when: Sql) -> Sql:
            return sa.func.SUM(sa.case((when, value)))

        def gpa(when: Sql) -> Sql:
            mean: Sql = sa.func.AVG(sa.case((when, terms.gpa)))
            if weight is not None:
                graded = sa.func.NULLIF(total(weight, when & terms.gpa.is_not(None)), 0)
                weighted = total(terms.gpa * weight * raw("1e0"), when).op("/")(graded)
                mean = sa.func.COALESCE(weighted, mean)
            return rounded(mean)

        spans = self.spans(terms.place)
        features: dict[str, Sql] = {}
        for suffix, when in spans.items():
            if "gpa" in terms:
                features[f"gpa{suffix}"] = gpa(when)
            for name in ("credits", "attempted"):
                if name in terms:
                    features[name + suffix] = sa.func.COALESCE(total(terms[name], when), 0)
        if seen > 1:
            enrolled = sa.case((spans[""], terms.place))
            features["terms_enrolled"] = sa.func.COUNT(enrolled.distinct())
        facts: dict[str, Sql] = {
            "enrolled_at_entry": sa.func.MAX(flag(terms.place == self.entry)),
            "enrolled_at_checkpoint": sa.func.MAX(flag(terms.place == self.checkpoint)),
            "returned": sa.func.MAX(flag(terms.place == self.first_fall + self.spec.window_end)),
        }
        if weight is not None:
            facts["entry_credits"] = total(weight, terms.place == self.entry)
        table = self.per_student("progress", self.terms, features | facts)
        return PerStudent(table, [CohortColumn(name, double, table.c[name]) for name in features])

    def term_columns(self, source: RegistrarTable) -> PerStudent | None:
        """The columns of `term.columns`, as they stood in each term up to the checkpoint."""
        wanted = copied(source, self.spec.term.columns)
        if not (wanted and self.spec.terms_seen):
            return None
        values = {f"value_{i}": column.value for i, column in enumerate(wanted)}
        place = source.position(self.spec.term.term, self.spec.terms)
        rows = source.select(place=place, **values).cte("sqltree_term_rows")
        kept, by_label = {}, {}
        for k in range(1, self.spec.terms_seen + 1):
            is_in_term = rows.c.place == self.term(k)
            for column, label in zip(wanted, values, strict=True):
                kept[f"{label}_{k}"] = agreed(sa.case((is_in_term, rows.c[label])))
                by_label[f"{label}_{k}"] = column._replace(name=f"{column.name}_term_{k}")
        return PerStudent.of(self.per_student("term_columns", rows, kept), by_label)

    def degrees(self, awards: sa.FromClause) -> sa.CTE:
        """The position of each student's first degree since entry, and how many came before."""
        is_early = awards.c.place < self.entry
        first = sa.func.MIN(sa.case((~is_early, awards.c.place)))
        return self.per_student(
            "degrees", awards, {"place": first, "early": sa.func.SUM(flag(is_early))}
        )

    def ending(self, degree: Sql, data_end: Sql) -> list[CohortColumn]:
        """The columns that say whether, how and after how many terms enrolment ended."""
        recorded = self.entries.c.last_place
        last = sa.case((recorded < data_end, recorded), else_=data_end)
        # A degree can be dated in the summer after the last term.
        has_degree = degree <= data_end + 1
        terms_away = self._regular_terms_to(data_end) - self._regular_terms_to(last)
        has_left = terms_away >= self.spec.outcome.terms_to_leave
        end = sa.case((has_degree, degree), else_=last)
        ended = sa.case((has_degree, raw("'graduated'")), (has_left, raw("'left'")))
        still_enrolled, terms_observed, how_ended, terms_followed = AFTER_THE_OUTCOME
        return [
            CohortColumn(still_enrolled, "INTEGER", flag(ended.is_(None))),
            CohortColumn(terms_observed, "INTEGER", self._terms_since_entry(end)),
            CohortColumn(how_ended, self.dialect.text_type(20), ended),
            CohortColumn(terms_followed, "INTEGER", self._terms_since_entry(data_end)),
        ]

    def _terms_since_entry(self, position: Sql) -> Sql:
        """The regular terms from entry up to and including a position, and at least one."""
        terms = self._regular_terms_to(position) - self._regular_terms_to(self.entry - 1)
        return sa.case((terms > 1, terms), else_=1)

    def _regular_terms_to(self, position: Sql) -> Sql:
        """How many regular terms there have been, up to and including a position."""
        seasons = self.spec.terms.regular_seasons
        so_far = {season: sum(s <= season for s in seasons) for season in range(PER_YEAR)}
        return academic_year(position) * len(seasons) + sa.case(so_far, value=position % PER_YEAR)

    def scholarships(self, scholarship: ScholarshipSection, source: RegistrarTable) -> PerStudent:
        """The number and amount of the scholarships awarded by the checkpoint."""
        values = {"place": source.position(scholarship.term, self.spec.terms)}
        if scholarship.amount:
            values["amount"] = source.number(scholarship.amount)
        rows = source.select(**values).cte("sqltree_scholarship_rows")
        in_time = rows.c.place <= self.checkpoint
        sums: dict[str, Sql] = {"scholarships": sa.func.SUM(flag(in_time))}
        if scholarship.amount:
            sums["scholarship_amount"] = sa.func.SUM(sa.case((in_time, rows.c.amount)))
        table, double = self.per_student("scholarships", rows, sums), self.dialect.double_type
        return PerStudent(
            table, [CohortColumn(name, double, sa.func.COALESCE(table.c[name], 0)) for name in sums]
        )

    def survey(self, survey: SurveySection, source: RegistrarTable) -> PerStudent:
        """Whether the student had taken the survey by the checkpoint, and their answers."""
        names = survey.columns
        if names is None:
            not_answers = [source.key, source.column(survey.term) if survey.term else None]
            names = [
                column.name
                for column in source.relation.columns
                if column not in not_answers and column.kind is not Kind.OTHER
            ]
        answers = {f"answer_{i}": answer for i, answer in enumerate(copied(source, names))}
        values = {label: answer.value for label, answer in answers.items()}
        dated = {"place": source.position(survey.term, self.spec.terms)} if survey.term else {}
        rows = source.select(**values, **dated).cte("sqltree_survey_rows")
        in_time = rows.c.place <= self.checkpoint if dated else raw("1 = 1")
        kept = {label: agreed(sa.case((in_time, rows.c[label]))) for label in values}
        table = self.per_student("survey", rows, kept | {"took": sa.func.MAX(flag(in_time))})
        took = CohortColumn("survey_completed", "INTEGER", sa.func.COALESCE(table.c.took, 0))
        return PerStudent(table, [took, *PerStudent.of(table, answers).columns])

    def per_student(self, name: str, rows: sa.FromClause, values: Mapping[str, Any]) -> sa.CTE:
        """The aggregates in `values` over each student's `rows`. They can use the entry."""
        # An outer join fixes the order, so that the engine indexes the entries. With an inner one,
        # SQLite may scan a registrar's table once for every student.
        joined = rows.outerjoin(self.entries, rows.c.student == self.entries.c.student)
        labelled = (value.label(label) for label, value in values.items())
        grouped = sa.select(rows.c.student.label("student"), *labelled).select_from(joined)
        return grouped.group_by(rows.c.student).cte(f"sqltree_{name}")


def total_credits(spec: Spec, source: RegistrarTable) -> sa.CTE | None:
    """A row per student with the credits of all their terms, if the spec names any."""
    if not (column := spec.term.credits or spec.term.attempted):
        return None
    # Not from `StudentTerms.terms`, whose other columns SQLite would compute as well.
    credits = sa.func.MAX(source.number(column))
    terms = _per_term(spec, source, credits=credits).subquery("each_term")
    totals = sa.select(terms.c.student, sa.func.SUM(terms.c.credits).label("credits"))
    return totals.group_by(terms.c.student).cte("sqltree_credits")


def _per_term(spec: Spec, source: RegistrarTable, **aggregates: Sql) -> sa.Select[Any]:
    """A row per student and term. One that is listed twice, for two majors say, counts once."""
    rows = source.select(**aggregates).prefix_with(source.session.dialect.many_groups_hint)
    return rows.group_by(source.student, source.value(spec.term.term))
