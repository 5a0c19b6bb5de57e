"""Making the cohort table, all or nothing."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from sqltree.cohort.checks import CohortSize, TableCheck, check_tables, with_collapses
from sqltree.cohort.facts import spec_facts
from sqltree.cohort.grades import Grades
from sqltree.cohort.query import COHORT_YEAR, CohortQuery
from sqltree.cohort.sources import RegistrarTable, open_sources
from sqltree.cohort.spec import Spec, read_spec
from sqltree.cohort.terms import PER_YEAR
from sqltree.count.groups import MOST_GROUPS
from sqltree.db.database import Database
from sqltree.db.publishing.ownership import only_ours
from sqltree.db.publishing.publisher import Contents, write_tables
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import BadStatementError, InputError
from sqltree.metadata.facts import FactsTable
from sqltree.model.columns import Column
from sqltree.model.facts import REACHED_CHECKPOINT
from sqltree.model.values import Kind
from sqltree.options.models import BuildCohort


@dataclass(frozen=True)
class BuiltCohort:
    table: str
    outcome: str
    columns: tuple[str, ...]
    students: int
    removed: dict[str, int]
    """Students per filter, each counted under the first that they fail."""
    sizes: tuple[CohortSize, ...]
    checks: tuple[TableCheck, ...]
    unseen: tuple[str, ...]
    """The spec's keys that give no column, since the checkpoint is at entry."""
    degrees_before_entry: int
    """The cohort's degrees from before their students entered, which count for no outcome."""
    unreadable_grades: dict[str, int]
    """The course table's rows for each grade that gives no points, such as W."""


def cohort_sql(database: Database, options: BuildCohort) -> str:
    spec = read_spec(Path(options.spec))
    with database.session() as session, session.reading():
        session.dialect.expect_large_joins(session)
        return session.dialect.render(CohortQuery(spec, open_sources(session, spec)).select())


def build_cohort(database: Database, options: BuildCohort) -> BuiltCohort:
    spec, replace = read_spec(Path(options.spec)), options.replace
    table = TableName.parse(spec.cohort.table)
    with database.session() as session:
        dialect = session.dialect
        dialect.require_transactions("cohort")
        try:
            with session.reading():
                dialect.expect_large_joins(session)
                sources = open_sources(session, spec)
                query = CohortQuery(spec, sources)
                unreadable = _unreadable_grades(spec, sources)
                funnel = session.rows(query.funnel())
                checks = tuple(check_tables(spec, sources))
                degrees = _degrees(session, spec, query)
            failed = {number: students for number, students, _ in funnel}
            removed = {name: failed.get(i, 0) for i, name in enumerate(query.filters)}
            if not failed.get(None):
                causes = "; ".join(f"{n:,} {name}" for name, n in removed.items() if n)
                raise InputError(f"No student is left for the cohort ({causes or 'no students'}).")

            sizes: list[CohortSize] = []

            def fill(into: TableName) -> None:
                dialect.expect_large_joins(session)
                select = dialect.render(query.select())
                # By name, since a table that gains a column has it last.
                listed = ", ".join(dialect.quote(output.name) for output in query.outputs)
                session.run(f"INSERT INTO {dialect.quote_table(into)} ({listed}) {select}")
                counted = _sizes(session, into, spec, query)
                sizes.extend(with_collapses(counted, degrees, spec.outcome.horizon))

            def record(into: TableName, columns: Sequence[Column]) -> None:
                made = Relation(table, False, tuple(columns))
                _check_audits(session, into, list(map(made.column, spec.student.audit)))
                FactsTable(session, into).write(spec_facts(spec, made, sizes))

            def settle(other: Session) -> None:
                FactsTable(other, table).settle()

            names = tuple(output.name for output in query.outputs)
            shape = [(output.name, output.native_type) for output in query.outputs]
            check = only_ours(session, "cohort", [s.relation for s in sources.values()], replace)
            contents = Contents(
                table, shape, fill, check, names[:1], "cohort", record=record, settle=settle
            )
            FactsTable(session, table).prepare()
            write_tables(session, [contents])
        except BadStatementError as error:
            raise InputError(f"The database cannot build the cohort: {error}") from None
    return BuiltCohort(
        table=str(table),
        outcome=spec.outcome.column,
        columns=names,
        students=sum(size.students for size in sizes),
        removed=removed,
        sizes=tuple(sizes),
        checks=checks,
        unseen=tuple(spec.unseen),
        degrees_before_entry=next(int(early or 0) for number, _, early in funnel if number is None),
        unreadable_grades=unreadable,
    )


def _unreadable_grades(spec: Spec, sources: Mapping[str, RegistrarTable]) -> dict[str, int]:
    if spec.course and spec.course.grades and spec.terms_seen:
        return Grades(spec.course, sources["course"]).unreadable()
    return {}


def _check_audits(session: Session, table: TableName, audited: Sequence[Column]) -> None:
    """Every test would otherwise fail on a column that has too many groups."""
    dialect = session.dialect
    for column in audited:
        values = sa.func.count(dialect.column(column.name).distinct())
        counted = Rows(dialect.table(table)).select(values)
        if column.kind is Kind.TEXT and session.value(counted) > MOST_GROUPS:
            raise InputError(f"'student.audit': '{column.name}' has over {MOST_GROUPS} values.")


def _institution(place: Sequence[object]) -> str | None:
    return str(place[0]) if place and place[0] is not None else None


def _degrees(session: Session, spec: Spec, query: CohortQuery) -> dict[str | None, Counter[int]]:
    """Per institution and academic year."""
    degrees = defaultdict[str | None, Counter[int]](Counter)
    if spec.outcome.kind == "graduation":
        for is_known, *place, position, n in session.rows(query.degree_counts()):
            if is_known:
                degrees[_institution(place)][int(position) // PER_YEAR] += n
    return degrees


def _sizes(session: Session, table: TableName, spec: Spec, query: CohortQuery) -> list[CohortSize]:
    column = session.dialect.column
    # The institution, where there is one, comes right after the key and the year.
    institution = [column(query.outputs[2].name)] if spec.student.institution else []
    sums = map(sa.func.SUM, (column(spec.outcome.column), 1 - column(REACHED_CHECKPOINT)))
    counted = Rows(session.dialect.table(table)).grouped([*institution, column(COHORT_YEAR)], *sums)
    return [
        CohortSize(
            _institution(place),
            year,
            n,
            None if successes is None else int(successes) / n,
            int(waiting),
        )
        for *place, year, n, successes, waiting in session.rows(counted)
    ]
