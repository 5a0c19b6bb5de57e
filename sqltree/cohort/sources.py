"""The tables that a spec names, checked against the database."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from sqltree.cohort.spec import Levelled, Spec, Table
from sqltree.cohort.terms import PER_YEAR, SUMMER, TermScheme, date_position
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, user_sql
from sqltree.errors import BadStatementError, InputError, suggestion
from sqltree.model.columns import Column
from sqltree.model.values import Kind, fold

_MOST_TERM_CODES = 5_000


@dataclass(frozen=True)
class Source:
    section: str
    session: Session
    relation: Relation
    key: Column
    rows: Rows

    @cached_property
    def student(self) -> Sql:
        """The key, as it is grouped and joined."""
        key, longest = self.value(self.key.name), self.session.dialect.longest_join_key
        if longest is None or self.key.kind is not Kind.TEXT:
            return key
        found = self.session.value(self.rows.select(sa.func.MAX(sa.func.CHAR_LENGTH(key)))) or 1
        if found > longest:
            raise InputError(f"[{self.section}]: a key can have up to {longest} characters.")
        # The spare character keeps a longer key that arrives meanwhile from matching another.
        return sa.func.LEFT(key, found + 1)

    def select(self, **columns: Sql) -> sa.Select[Any]:
        """The rows that have a key, which is called `student`."""
        key = self.student
        labelled = (value.label(name) for name, value in ({"student": key} | columns).items())
        statement = sa.select(*labelled).select_from(self.rows.source)
        return statement.where(*self.rows.filters, key.is_not(None))

    def column(self, name: str) -> Column:
        try:
            return self.relation.column(name)
        except InputError as error:
            raise InputError(f"[{self.section}]: {error}") from None

    def value(self, name: str) -> Sql:
        return self.session.dialect.column(self.column(name).name)

    def number(self, name: str) -> Sql:
        column, dialect = self.column(name), self.session.dialect
        if not column.kind.is_number:
            raise InputError(f"[{self.section}]: '{name}' must hold numbers, not {column.kind}.")
        unusable = dialect.unusable(column)
        return sa.case((unusable.negation, self.value(name))) if unusable else self.value(name)

    def expression(self, sql: str, key: str) -> Sql:
        """The spec's own SQL, once the engine has accepted it on this table."""
        try:
            self.session.rows(sa.select(user_sql(sql)).select_from(self.rows.source).limit(0))
        except BadStatementError as error:
            raise InputError(
                f"The database cannot run '{key}' on {self.relation.name}: {error}"
            ) from None
        return user_sql(sql)

    def where(self, condition: Sql) -> "Source":
        return replace(self, rows=self.rows.where(condition))

    def spellings(self, name: str, wanted: str | int) -> list[Sql]:
        """Each way in which a column, cast to text, spells a value. There must be one."""
        text = sa.cast(self.value(name), sa.String)
        exact = self.session.dialect.group_key(self.column(name))
        found = self.session.rows(self.rows.where(text.is_not(None)).grouped([text, exact]))
        known = [spelt for spelt, *_ in found]
        if not (same := [spelt for spelt in known if fold(spelt) == fold(str(wanted))]):
            hint = suggestion(str(wanted), known)
            raise InputError(f"No row of {self.relation.name} has '{wanted}' in '{name}'.{hint}")
        return [raw(self.session.dialect.string(spelt)) for spelt in same]

    def position(self, name: str, scheme: TermScheme) -> Sql:
        """A term column's place on the timeline. A code that has none would be silently lost."""
        value = self.value(name)
        codes = self.rows.select(sa.cast(value, sa.String)).distinct().limit(_MOST_TERM_CODES)
        for (code,) in self.session.rows(codes):
            if scheme.position(code) is None:
                fault = (
                    "is blank in some rows"
                    if code is None
                    else f"holds '{code}', which does not fit [terms]"
                )
                raise InputError(
                    f"{self.relation.name}.{name} {fault}. Describe every code under [terms], "
                    f"or leave those rows out with 'where' under [{self.section}]."
                )
        return scheme.position_sql(value, self.session.dialect)

    def day(self, name: str) -> Sql:
        column = self.column(name)
        if not column.kind.is_time:
            raise InputError(f"[{self.section}]: '{name}' must hold dates, not {column.kind}.")
        day = self.session.dialect.operand(column)
        if self.session.rows(self.rows.where(day.is_(None)).select(day).limit(1)):
            raise InputError(
                f"{self.relation.name}.{name} is blank in some rows. "
                f"Leave them out with 'where' under [{self.section}]."
            )
        return day


def open_sources(session: Session, spec: Spec) -> dict[str, Source]:
    """By section, the student table first."""
    sources: dict[str, Source] = {}
    for section, table in vars(spec).items():
        if not isinstance(table, Table):
            continue
        relation = session.relation(table.table)
        key = relation.column(table.key or spec.student.key or "")
        source = Source(section, session, relation, key, Rows(session.dialect.table(relation.name)))
        if table.where:
            source = source.where(source.expression(table.where, f"{section}.where"))
        if isinstance(table, Levelled) and table.level:
            levels = [s for level in table.levels for s in source.spellings(table.level, level)]
            source = source.where(sa.cast(source.value(table.level), sa.String).in_(levels))
        sources[section] = source
        first = sources["student"]
        if (key.kind is Kind.TEXT) != (first.key.kind is Kind.TEXT):
            raise InputError(
                f"{relation.name}.{key.name} holds {key.kind} values, and {first.relation.name}."
                f"{first.key.name} holds {first.key.kind}. Load both as text, with --text."
            )
    return sources | {"term": _terms_that_count(spec, sources["student"], sources["term"])}


def _terms_that_count(spec: Spec, students: Source, terms: Source) -> Source:
    """Without those that a student took before college, where the student table says when."""
    student = spec.student
    if not (name := student.first_term or student.high_school_end):
        return terms
    students = students.where(students.value(name).is_not(None))
    if student.first_term:
        first = students.position(name, spec.terms)
    else:
        # The term in which school ends is still part of it, unless that is the summer.
        last = date_position(students.day(name)).self_group()
        first = last + sa.case((last % PER_YEAR == SUMMER, 0), else_=1)
    each = students.select(place=sa.func.MIN(first)).group_by(students.student).subquery("each_one")
    # Under these names they cannot be taken for a column in the spec's own SQL.
    starts = sa.select(
        each.c.student.label("sqltree_student"), each.c.place.label("sqltree_first")
    ).subquery("sqltree_starts")
    place = terms.position(spec.term.term, spec.terms)
    joined = terms.rows.source.outerjoin(starts, terms.student == starts.c.sqltree_student)
    counts = starts.c.sqltree_first.is_(None) | (place >= starts.c.sqltree_first)
    return replace(terms, rows=replace(terms.rows, source=joined).where(counts))
