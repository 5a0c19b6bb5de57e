"""Making the cohort table, all or nothing."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import sqlalchemy as sa

from sqltree.cohort.checks import (
    CohortSize,
    CreditGroup,
    TableCheck,
    key_faults,
    with_collapses,
    with_degree_shares,
)
from sqltree.cohort.facts import spec_facts
from sqltree.cohort.grades import Grades
from sqltree.cohort.query import CohortQuery
from sqltree.cohort.sources import RegistrarTable, open_sources
from sqltree.cohort.spec import Spec, read_spec
from sqltree.cohort.term_query import TermQuery
from sqltree.cohort.term_sizes import TermSize, term_sizes
from sqltree.cohort.terms import PER_YEAR
from sqltree.count.groups import MOST_GROUPS
from sqltree.db.database import Database
from sqltree.db.engines.runner import Statement
from sqltree.db.engines.spelling import Sql
from sqltree.db.publishing.ownership import only_ours
from sqltree.db.publishing.publisher import Contents, write_tables
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import Fetched, Rows, Snapshot
from sqltree.errors import BadStatementError, InputError
from sqltree.metadata.facts import FactsTable
from sqltree.model.columns import Column
from sqltree.model.facts import COHORT_YEAR, REACHED_CHECKPOINT
from sqltree.model.values import Kind
from sqltree.options.models import BuildCohort


@dataclass(frozen=True)
class BuiltCohort:
    """A cohort table that was made, with the account of what went into it."""

    table: str
    outcome: str
    columns: tuple[str, ...]
    students: int
    removed: dict[str, int]
    """Students per filter, each counted under the first that they fail."""
    sizes: tuple[CohortSize, ...]
    term_sizes: tuple[TermSize, ...]
    """Empty unless the table has a row per student and term."""
    checks: tuple[TableCheck, ...]
    unseen: tuple[str, ...]
    """The spec's keys that give no column, since the checkpoint is at entry."""
    degrees_before_entry: int
    """The cohort's degrees from before their students entered, which count for no outcome."""
    unreadable_grades: dict[str, int]
    """The course table's rows for each grade that gives no points, such as W."""


@dataclass(frozen=True)
class _Review:
    """What the registrar's tables show before anything is written."""

    students: int
    """Those who pass every filter."""
    removed: dict[str, int]
    checks: tuple[TableCheck, ...]
    degrees_before_entry: int
    unreadable_grades: dict[str, int]
    degrees_per_year: Mapping[str | None, Counter[int]]
    credit_groups: Sequence[CreditGroup]


def cohort_sql(database: Database, options: BuildCohort) -> str:
    """The query that gives the cohort table's rows."""
    spec = read_spec(Path(options.spec))
    with database.session() as session, session.reading():
        return session.dialect.render(_prepare_query(session, spec).select())


def build_cohort(database: Database, options: BuildCohort) -> BuiltCohort:
    """Makes or refreshes the table that a spec describes, and keeps its facts beside it."""
    spec = read_spec(Path(options.spec))
    table = TableName.parse(spec.cohort.table)
    with database.session() as session:
        session.dialect.require_transactions("cohort")
        try:
            with session.reading():
                query = _prepare_query(session, spec)
                review = _review(database, query)
            sizes, terms = _write(session, table, query, review, replace=options.replace)
        except BadStatementError as error:
            raise InputError(f"The database cannot build the cohort: {error}") from None
    students, removed = sum(size.students for size in sizes), dict(review.removed)
    if spec.is_by_term:
        removed["no regular term without an earlier degree"] = review.students - students
    return BuiltCohort(
        table=str(table),
        outcome=spec.outcome.column,
        columns=tuple(column.name for column in query.columns),
        students=students,
        removed=removed,
        sizes=tuple(sizes),
        term_sizes=tuple(terms),
        checks=review.checks,
        unseen=tuple(spec.unseen),
        degrees_before_entry=review.degrees_before_entry,
        unreadable_grades=review.unreadable_grades,
    )


def _prepare_query(session: Session, spec: Spec) -> CohortQuery:
    """The spec's query, once its tables, columns and codes are checked."""
    session.dialect.expect_large_joins(session)
    query = TermQuery if spec.is_by_term else CohortQuery
    return query(spec, open_sources(session, spec))


def _review(database: Database, query: CohortQuery) -> _Review:
    """Counts who is left out and what is faulty. Refuses a cohort with no students."""
    spec, sources = query.spec, query.sources
    unreadable_grades = _unreadable_grades(spec, sources)
    checks = [key_faults(spec, sources, section) for section in sources]
    degrees = [query.degree_counts()] if spec.outcome.kind == "graduation" else []
    statements = [query.student_counts(), *checks, *degrees]
    students, *found = _side_by_side(database, sources["term"], statements)
    removed = dict.fromkeys(query.filters, 0)
    passed, degrees_before_entry, credit_groups = 0, 0, []
    for failed, *place, year, ending, credits, n, early in students:
        if failed is not None:
            removed[list(query.filters)[failed]] += n
            continue
        passed += n
        degrees_before_entry += int(early or 0)
        if credits is not None:
            group = CreditGroup(_institution(place), int(year), ending, int(credits), n)
            credit_groups.append(group)
    if not passed:
        causes = "; ".join(f"{n:,} {name}" for name, n in removed.items() if n)
        raise InputError(f"No student is left for the cohort ({causes or 'no students'}).")
    return _Review(
        students=passed,
        removed=removed,
        checks=tuple(
            TableCheck(str(source.relation.name), *(int(total or 0) for total in totals))
            for source, (totals,) in zip(sources.values(), found, strict=False)
        ),
        degrees_before_entry=degrees_before_entry,
        unreadable_grades=unreadable_grades,
        degrees_per_year=_degrees_per_year(found[-1] if degrees else []),
        credit_groups=credit_groups,
    )


def _side_by_side(
    database: Database, terms: RegistrarTable, statements: Sequence[Statement]
) -> list[Fetched]:
    """Each statement's rows. A server is sent two at a time, since each reads whole tables."""

    def fetch(snapshot: Snapshot, statement: Statement) -> Fetched:
        (session,) = snapshot.sessions
        session.dialect.expect_large_joins(session)
        return session.rows(statement)

    with ExitStack() as stack:
        snapshot = Snapshot(database, terms.session, stack, None)
        snapshot.widen(2, terms.rows, [terms.key])
        return snapshot.together("Checking", [partial(fetch, statement=s) for s in statements])


def _write(
    session: Session, table: TableName, query: CohortQuery, review: _Review, *, replace: bool
) -> tuple[list[CohortSize], list[TermSize]]:
    """Writes the table and its facts together, and returns its cohorts and any terms."""
    dialect, spec = session.dialect, query.spec
    names = tuple(column.name for column in query.columns)
    sizes: list[CohortSize] = []
    terms: list[TermSize] = []

    def fill(into: TableName) -> None:
        dialect.expect_large_joins(session)
        # By name, since a table that gains a column has it last.
        listed = ", ".join(map(dialect.quote, names))
        select = dialect.render(query.select())
        session.run(f"INSERT INTO {dialect.quote_table(into)} ({listed}) {select}")
        counted = with_degree_shares(_sizes(session, into, query), review.credit_groups)
        sizes.extend(with_collapses(counted, review.degrees_per_year, spec.outcome))
        if spec.is_by_term:
            terms.extend(term_sizes(session, into, query))

    def record(into: TableName, columns: Sequence[Column]) -> None:
        made = Relation(table, False, tuple(columns))
        _check_audits(session, into, list(map(made.column, spec.student.audit)))
        codes = sorted({size.term for size in terms})
        FactsTable(session, into).write(spec_facts(spec, made, sizes, codes))

    def settle(other: Session) -> None:
        FactsTable(other, table).settle()

    shape = [(column.name, column.native_type) for column in query.columns]
    read = [source.relation for source in query.sources.values()]
    check = only_ours(session, "cohort", read, replace)
    key = names[:2] if spec.is_by_term else names[:1]
    FactsTable(session, table).prepare()
    write_tables(
        session, [Contents(table, shape, fill, check, key, "cohort", record=record, settle=settle)]
    )
    return sizes, terms


def _unreadable_grades(spec: Spec, sources: Mapping[str, RegistrarTable]) -> dict[str, int]:
    if spec.course and spec.course.grades and spec.sees_terms:
        return Grades(spec.course, sources["course"]).unreadable()
    return {}


def _check_audits(session: Session, table: TableName, audited: Sequence[Column]) -> None:
    """Refuses to audit a column with too many groups, on which every test would fail."""
    dialect = session.dialect
    for column in audited:
        values = sa.func.count(dialect.column(column.name).distinct())
        counted = Rows(dialect.table(table)).select(values)
        if column.kind is Kind.TEXT and session.value(counted) > MOST_GROUPS:
            raise InputError(f"'student.audit': '{column.name}' has over {MOST_GROUPS} values.")


def _institution(place: Sequence[object]) -> str | None:
    """The institution's name, from a row's fields that hold it, or nothing if the spec has none."""
    return str(place[0]) if place and place[0] is not None else None


def _degrees_per_year(counted: Fetched) -> dict[str | None, Counter[int]]:
    """The degrees on record per institution and academic year, from `degree_counts`."""
    degrees = defaultdict[str | None, Counter[int]](Counter)
    for is_known, *place, position, n in counted:
        if is_known:
            degrees[_institution(place)][int(position) // PER_YEAR] += n
    return degrees


def _sizes(session: Session, table: TableName, query: CohortQuery) -> list[CohortSize]:
    """The new table's students and rate, per institution and year.

    The rate of persistence is over a cohort's terms, and the others are over its students.
    """
    column, spec = session.dialect.column, query.spec
    keys = [column(COHORT_YEAR)]
    if spec.student.institution:
        keys.insert(0, column(query.institution.name))
    student, outcome = column(query.columns[0].name), column(spec.outcome.column)

    def students(condition: Sql) -> Sql:
        chosen = sa.case((condition, student))
        return sa.func.COUNT(chosen.distinct() if spec.is_by_term else chosen)

    rate = [students(outcome == 1), students(outcome.is_not(None))]
    if spec.outcome.kind == "persistence":
        rate = [sa.func.SUM(outcome), sa.func.COUNT(outcome)]
    counted = Rows(session.dialect.table(table)).grouped(
        keys, students(student.is_not(None)), students(column(REACHED_CHECKPOINT) == 0), *rate
    )
    return [
        CohortSize(
            institution=_institution(place),
            year=year,
            students=size,
            rate=int(successes) / known if known else None,
            not_at_checkpoint=waiting,
        )
        for *place, year, _rows, size, waiting, successes, known in session.rows(counted)
    ]
