"""The tables that a spec names, checked against the database."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import sqlalchemy as sa

from sqltree.cohort.spec import LevelledSection, Spec, TableSection
from sqltree.cohort.terms import PER_YEAR, SUMMER, TermScheme, date_position
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows, user_sql
from sqltree.errors import BadStatementError, InputError, suggestion
from sqltree.model.columns import Column
from sqltree.model.values import Kind, fold

_MOST_TERM_CODES = 5_000


def flag(condition: Sql) -> Sql:
    """1 where the condition is true, and 0 where it is false or NULL."""
    return sa.case((condition, 1), else_=0)


@dataclass(frozen=True)
class RegistrarTable:
    """One of the registrar's tables, as a section of the spec names and filters it."""

    section: str
    session: Session
    relation: Relation
    key: Column
    rows: Rows
    comparable_key: Sql
    """The key, in a form that the engine can match with the other tables' keys by an index."""
    _positions: dict[str, Sql] = field(default_factory=dict)
    """The term columns whose codes have been checked, which takes a scan."""

    @cached_property
    def student(self) -> Sql:
        """The key, as it is grouped and joined."""
        key, limit = self.comparable_key, self.session.dialect.longest_join_key
        if self.key.kind not in (Kind.TEXT, Kind.OTHER):
            return key
        if (indexable := self.indexable(key, self.key.name)) is None:
            raise InputError(f"[{self.section}]: a key can have up to {limit} characters.")
        return indexable

    def indexable(self, text: Sql, name: str) -> Sql | None:
        """Text from the column `name`, in a type that is short enough to index in a subquery.

        None if the column's values are too long for that.
        """
        if (limit := self.session.dialect.longest_join_key) is None:
            return text
        lengths = self.rows.select(sa.func.MAX(sa.func.CHAR_LENGTH(self.value(name))))
        longest = self.session.value(lengths) or 1
        # The spare character keeps a longer value that arrives meanwhile from matching another.
        return sa.func.LEFT(text, longest + 1) if longest <= limit else None

    def select(self, **columns: Sql) -> sa.Select[Any]:
        """The rows that have a key, which is called `student`."""
        key = self.student
        labelled = (value.label(name) for name, value in ({"student": key} | columns).items())
        statement = sa.select(*labelled).select_from(self.rows.source)
        return statement.where(*self.rows.filters, key.is_not(None))

    def column(self, name: str) -> Column:
        """A column by its name. An error names the section."""
        try:
            return self.relation.column(name)
        except InputError as error:
            raise InputError(f"[{self.section}]: {error}") from None

    def value(self, name: str) -> Sql:
        """A column as SQL."""
        return self.session.dialect.column(self.column(name).name)

    def number(self, name: str) -> Sql:
        """A column of numbers as SQL, with NULL for values such as NaN."""
        column, dialect = self.column(name), self.session.dialect
        if not column.kind.is_number:
            raise InputError(
                f"[{self.section}]: '{name}' must hold numbers, not {column.kind}. If a word such "
                "as W stands for no number, load the table with --missing W."
            )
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

    def where(self, condition: Sql) -> "RegistrarTable":
        """The same table, with one more filter."""
        return replace(self, rows=self.rows.where(condition), _positions=dict(self._positions))

    def spellings(self, name: str, wanted: str | int) -> list[Sql]:
        """Each way in which a column, cast to text, spells a value. There must be one."""
        text = sa.cast(self.value(name), sa.String)
        exact = self.session.dialect.group_key(self.column(name))
        found = self.session.rows(self.rows.where(text.is_not(None)).grouped([text, exact]))
        known = [spelling for spelling, *_ in found]
        if not (same := [spelling for spelling in known if fold(spelling) == fold(str(wanted))]):
            hint = suggestion(str(wanted), known)
            raise InputError(f"No row of {self.relation.name} has '{wanted}' in '{name}'.{hint}")
        return [raw(self.session.dialect.string(spelling)) for spelling in same]

    def position(self, name: str, scheme: TermScheme) -> Sql:
        """A term column as positions on the timeline."""
        if name not in self._positions:
            codes = self._term_codes(name, scheme)
            self._positions[name] = scheme.position_sql(
                self.column(name), self.session.dialect, codes
            )
        return self._positions[name]

    def _term_codes(self, name: str, scheme: TermScheme) -> list[str]:
        """The column's distinct codes. Refuses one that does not fit, whose rows would be lost."""
        distinct = self.rows.select(sa.cast(self.value(name), sa.String)).distinct()
        codes = [code for (code,) in self.session.rows(distinct.limit(_MOST_TERM_CODES))]
        for code in codes:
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
        return codes

    def day(self, name: str) -> Sql:
        """A column of dates as SQL. Refuses a blank, whose row would be lost."""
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


def open_sources(session: Session, spec: Spec) -> dict[str, RegistrarTable]:
    """The spec's tables by section, the student table first, each cut to the rows that count."""
    sections = {name: part for name, part in vars(spec).items() if isinstance(part, TableSection)}
    relations = {name: session.relation(part.table) for name, part in sections.items()}
    keys = {
        name: relations[name].column(part.key or spec.student.key or "")
        for name, part in sections.items()
    }
    sources: dict[str, RegistrarTable] = {}
    for section, table in sections.items():
        relation, key = relations[section], keys[section]
        source = RegistrarTable(
            section=section,
            session=session,
            relation=relation,
            key=key,
            rows=Rows(session.dialect.table(relation.name)),
            comparable_key=_comparable(key, list(keys.values()), session.dialect),
        )
        if table.where:
            source = source.where(source.expression(table.where, f"{section}.where"))
        if isinstance(table, LevelledSection) and table.level:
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


def _comparable(key: Column, keys: Sequence[Column], dialect: Dialect) -> Sql:
    """One of the tables' `keys`, written so that a join converts none of them.

    An engine cannot index the side that it converts, and then compares every pair of rows.
    """
    if len({other.native_type.partition(" COLLATE ")[2] for other in keys}) > 1:
        return dialect.exact_text(key)
    if not dialect.has_strict_types and len({other.native_type for other in keys}) > 1:
        # A plus sign leaves the value as it is, and takes away the column's type affinity.
        return raw(f"+{dialect.quote(key.name)}")
    return dialect.column(key.name)


def _terms_that_count(
    spec: Spec, students: RegistrarTable, terms: RegistrarTable
) -> RegistrarTable:
    """The term table without terms from before college, if the student table says when it began."""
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
