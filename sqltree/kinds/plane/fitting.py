"""The drop-deadline plane: which weighted mean of marks best foretells a pass."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from itertools import chain

import sqlalchemy as sa

from sqltree.count.target import read_target
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.snapshot import Rows, Snapshot, blaming_where, selection, with_snapshot
from sqltree.errors import InputError
from sqltree.kinds.plane.hinge import minimise
from sqltree.kinds.plane.plane import Component, Plane, PlaneModel
from sqltree.kinds.plane.sql import MARGIN, Gradebook, PlaneSql
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.metadata.codebook import with_codebook
from sqltree.metadata.facts import facts_of
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import OneOf, is_present
from sqltree.model.model import Model, Source
from sqltree.model.outcome import Classes, Outcome
from sqltree.model.values import Kind, fold, parse
from sqltree.options.base import Names
from sqltree.options.training import EVERY_COLUMN, FitPlane
from sqltree.store import records
from sqltree.store.store import Store

MOST_COMPONENTS = 30
MOST_MARKS = 400

_GRADED = Classes(("fail", "pass"), "pass")
_EDGES = [step / 20 for step in range(-10, 11)]
_DECIMALS = 8


def fit(database: Database, store: Store, request: FitPlane) -> Model:
    """Checks the request, and fits a plane on one snapshot."""
    with database.session() as session:
        relation = session.relation(request.table)
        facts = facts_of(session, relation)
        relation = with_codebook(relation, facts.codebook)
        for column in chain.from_iterable(_members(relation, request).values()):
            if column.name in facts.endings:
                raise InputError(f"'{column.name}' gives the outcome away, so it is no feature.")
        rows = selection(session, relation, request.where)
    store.prepare()
    with blaming_where(request.where):
        work = partial(_fitted, database, relation, rows, request)
        return with_snapshot(database, work, request.progress)


def _members(relation: Relation, request: FitPlane) -> dict[str, list[Column]]:
    """The columns of each component, by its name."""
    members = {name: _matching(relation, patterns) for name, patterns in request.groups.items()}
    for name in relation.names(request.features):
        if name not in request.groups:
            members[relation.column(name).name] = [relation.column(name)]
    columns, target = (
        [c for some in members.values() for c in some],
        relation.column(request.target),
    )
    if not (1 <= len(members) <= MOST_COMPONENTS and len(columns) <= MOST_MARKS):
        raise InputError(
            f"Give 1 to {MOST_COMPONENTS} --features or --group, of up to {MOST_MARKS} columns."
        )
    for column, times in Counter([*columns, target]).items():
        if times > 1:
            raise InputError(f"'{column.name}' is used twice. Each column has one part to play.")
        if not column.kind.is_number and (column != target or request.pass_mark is not None):
            raise InputError(f"'{column.name}' must hold marks, and it holds {column.kind} values.")
    if request.pass_mark is not None and (
        request.positive is not None or not math.isfinite(request.pass_mark)
    ):
        raise InputError("--pass-mark is a number, and takes the place of --positive.")
    return members


def _fitted(
    database: Database, relation: Relation, rows: Rows, request: FitPlane, snapshot: Snapshot
) -> Model:
    members, target = _members(relation, request), relation.column(request.target)
    rows, absent = Checkpoint.of(snapshot.dialect, relation).narrowed(snapshot, rows)
    classes: Outcome = _GRADED
    if request.pass_mark is None:
        target, classes = _classes(
            snapshot, rows, target, None if request.positive is None else str(request.positive)
        )
    book, skipped = gradebook(snapshot, rows, target, classes, request.pass_mark)
    if not snapshot.rows(book.rows.select(raw("1")).limit(1)):
        raise InputError(
            f"No selected row has a value of '{target.name}'. Check the table and --where."
        )
    marks = {column.name: column for some in members.values() for column in some}
    full = _full_marks(snapshot, book.rows, relation, members, request.full_marks)
    components = [
        Component(name, tuple((c.name, full[c.name]) for c in some))
        for name, some in members.items()
    ]
    unfitted = PlaneSql(Plane(tuple(components), 0), snapshot.dialect, marks)
    sums = partial(book.hinge_sums, list(map(unfitted.component, components)))
    *weights, offset = minimise(sums, len(components)).round(_DECIMALS).tolist()
    weights[-1] = round(1 - sum(weights[:-1]), _DECIMALS)
    weighted = (replace(c, weight=weight) for c, weight in zip(components, weights, strict=True))
    plane = Plane(tuple(weighted), offset, request.pass_mark)
    distance = replace(unfitted, plane=plane).distance
    plane, bands = replace(plane, sides=book.sides(distance)), book.histogram(distance, _EDGES)
    if not all(map(sum, zip(*plane.sides, strict=True))):
        raise InputError(
            "Everyone passes, or no one does. Check --target, --pass-mark and --where."
        )
    starts = [str(edge) for edge in (_EDGES[0] - 0.05, *_EDGES)]
    figures = {
        label: dict(zip(starts, counts, strict=True))
        for label, counts in zip(("failed", "passed"), zip(*bands, strict=True), strict=True)
    }
    blanks = replace(unfitted, plane=plane).rows_by_side(snapshot, book.rows).missing
    columns = tuple(
        replace(target, role=Role.TARGET)
        if c.name == target.name
        else replace(
            c,
            role=Role.ORDERED if c.name in marks else Role.LEFT_OUT,
            rows_missing=blanks.get(c.name, 0),
        )
        for c in relation.columns
    )
    n, dialect = sum(map(sum, plane.sides)), snapshot.dialect.name
    source = Source(
        database.label, dialect, request.table, request.where, n, skipped, absent=absent
    )
    return PlaneModel(
        name=request.name,
        created_at=records.now(),
        source=source,
        settings={"margin": str(MARGIN)},
        columns=columns,
        outcome=classes,
        figures=figures,
        details=plane,
    )


def gradebook(
    snapshot: Snapshot, rows: Rows, target: Column, classes: Outcome, pass_mark: float | None
) -> tuple[Gradebook, int]:
    """The rows that have an outcome, and how many have none."""
    dialect, name = snapshot.dialect, target.name
    compiler = Compiler(dialect, {name: target})
    if pass_mark is None:
        passing = tuple(parse(text, target.kind) for text in classes.class_values(1))
        passes = compiler.condition(OneOf(name, passing))
    else:
        passes = dialect.operand(target) >= dialect.literal(
            parse(str(pass_mark), Kind.DECIMAL), target
        )
    present = compiler.condition(is_present(name))
    passed: Sql = sa.case((passes, 1), else_=0)
    counts = dict[int | None, int](snapshot.rows(rows.grouped([sa.case((present, passed))])))
    return Gradebook(snapshot, rows.where(present), raw(f"({dialect.render(passed)})")), counts.get(
        None, 0
    )


def _classes(
    snapshot: Snapshot, rows: Rows, column: Column, positive: str | None
) -> tuple[Column, Outcome]:
    """The target and its two classes, of which the positive one passes."""
    advice = "Name the passing value with --positive, or the least passing grade with --pass-mark."
    try:
        target = read_target(snapshot, rows, column, positive)
    except InputError as error:
        raise (
            InputError(f"'{column.name}' looks like a grade. {advice}")
            if "continuous" in str(error)
            else error
        ) from None
    if target.outcome.positive is not None:
        return target.column, target.outcome
    names = [column.answer_to(label) or label for label in target.outcome.labels]
    if passing := [name for name in names if fold(name) in ("pass", "passed")]:
        return _classes(snapshot, rows, column, passing[0])
    raise InputError(f"It is not clear which value of '{column.name}' passes. {advice}")


def _matching(relation: Relation, patterns: Names) -> list[Column]:
    """The columns that the names or patterns pick."""
    columns: list[Column] = []
    for pattern in relation.names(patterns):
        matches = [
            c
            for c in relation.columns
            if "*" in pattern and fnmatch(c.name.lower(), pattern.lower())
        ]
        columns += matches or [relation.column(pattern)]
    if not columns:
        raise InputError("A --group needs columns, as in homework=hw1,hw2 or homework='hw*'.")
    return columns


def _full_marks(
    snapshot: Snapshot,
    rows: Rows,
    relation: Relation,
    members: Mapping[str, list[Column]],
    given: float | Mapping[str, float],
) -> dict[str, float]:
    """Each column's full marks: as given, or else its highest mark, and at least 1."""
    columns = {column: name for name, some in members.items() for column in some}
    named = {
        key if key in (EVERY_COLUMN, *members) else relation.column(key).name: v
        for key, v in (given if isinstance(given, Mapping) else {EVERY_COLUMN: given}).items()
    }
    for key, value in named.items():
        if (
            key not in (EVERY_COLUMN, *members, *(c.name for c in columns))
            or not 0 < value < math.inf
        ):
            raise InputError(
                f"--full-marks needs a feature and a number above 0, not {key}={value:g}."
            )
    values = [Compiler.of(snapshot.dialect, c).as_double(c) for c in columns]
    (ends,) = snapshot.rows(rows.select(*(sa.func.MAX(sa.func.ABS(value)) for value in values)))
    full = {}
    for (column, component), end in zip(columns.items(), ends, strict=True):
        if end is None or not math.isfinite(end):
            raise InputError(f"'{column.name}' has no marks, or an infinite one.")
        highest = float(f"{end:.6g}")
        unless_given = 1.0 if highest <= 1 else named.get(EVERY_COLUMN, highest)
        full[column.name] = float(named.get(column.name, named.get(component, unless_given)))
    return full
