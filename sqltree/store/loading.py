"""Building a model from its stored rows."""

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

import sqlalchemy as sa

from sqltree.errors import InputError
from sqltree.model.checkpoint import Absent
from sqltree.model.columns import Column, Role, Wording
from sqltree.model.conditions import Condition, OneOf, Range, Term
from sqltree.model.model import ROW_WEIGHT, Model, Source
from sqltree.model.moments import Moments
from sqltree.model.nodes import Candidate, Node, Stop, Tree
from sqltree.model.outcome import stored_outcome
from sqltree.model.values import Below, Kind, Value, parse
from sqltree.store import schema, students
from sqltree.store.records import Row, grouped
from sqltree.store.saving import DESCRIPTION, POSITIVE_VALUES, TARGET_RANGE
from sqltree.store.stored_kind import Fetch, StoredKind


def load_model(name: str, version: int, fetch: Fetch, kinds: Mapping[str, StoredKind]) -> Model:
    (stored,) = fetch(schema.VERSIONS)
    kind, outcome_type = stored_outcome(stored.kind)
    if kind not in kinds:
        raise InputError(f"{name}@{version} is a {kind} model, which this sqltree lacks.")
    columns = _with_terms(fetch, _columns(fetch))
    settings = {row.name: row.value for row in fetch(schema.SETTINGS)}
    source = Source(
        database=stored.source_database,
        dialect=stored.source_dialect,
        table=stored.source_table,
        where=stored.source_filter,
        rows_used=stored.rows_used,
        rows_skipped=stored.rows_skipped,
        rows_incomplete=stored.rows_incomplete,
        description=settings.pop(DESCRIPTION, ""),
        absent=Absent(*(int(settings.pop(name, 0)) for name in Absent._fields)),
    )
    outcome = outcome_type(
        labels=tuple(row.label for row in fetch(schema.CLASSES)),
        positive=stored.positive_class,
        pooled=stored.pools_other_classes,
        is_weighted=ROW_WEIGHT in settings,
        positive_values=tuple(map(str, json.loads(settings.pop(POSITIVE_VALUES, "[]")))),
        ends=tuple(map(float, json.loads(settings.pop(TARGET_RANGE, "[]")))),
    )
    trees = _trees(fetch, columns)
    model = kinds[kind].model_type(
        name=name,
        version=version,
        created_at=stored.created_at,
        source=source,
        settings=settings,
        columns=tuple(columns.values()),
        outcome=outcome.with_trees(trees),
        trees=trees,
        students=students.trained_students(fetch, columns),
        figures={
            series: {row.name: row.value for row in rows}
            for (series,), rows in grouped(fetch(schema.FIGURES), "series").items()
        },
    )
    return replace(model, details=kinds[model.kind].details(model, fetch))


def _columns(fetch: Fetch) -> dict[int, Column]:
    stand_ins = grouped(fetch(schema.STAND_INS), "column_id")
    questions = {row.column_id: (row.label, row.question) for row in fetch(schema.QUESTIONS)}
    answers = grouped(fetch(schema.ANSWERS), "column_id")
    phrases = grouped(fetch(schema.PHRASES), "column_id")
    counts = grouped(fetch(schema.VALUE_COUNTS), "column_id")
    return {
        row.column_id: Column(
            row.name,
            Kind(row.kind),
            row.native_type,
            row.is_key,
            Role(row.role),
            row.note,
            tuple(parse(given.value, Kind(row.kind)) for given in stand_ins[row.column_id,]),
            "".join(chr(int(point, 16)) for point in row.stray_code_points.split()),
            row.rows_missing,
            Wording(
                *questions.get(row.column_id, ("", "")),
                tuple((parse(a.value, Kind(row.kind)), a.answer) for a in answers[row.column_id,]),
                phrase=next((p.phrase for p in phrases[row.column_id,] if p.value is None), ""),
                outcomes=tuple(
                    (parse(p.value, Kind(row.kind)), p.phrase)
                    for p in phrases[row.column_id,]
                    if p.value is not None
                ),
            ),
            tuple((_parsed(c.value, Kind(row.kind)), c.n) for c in counts[row.column_id,]),
        )
        for row in fetch(schema.COLUMNS)
    }


def _with_terms(fetch: Fetch, columns: dict[int, Column]) -> dict[int, Column]:
    values = grouped(fetch(schema.TERM_VALUES), "total_id", "rule_id")
    for (total,), rows in grouped(fetch(schema.TERMS), "total_id").items():
        terms = (
            Term(_condition(r, values[total, r.rule_id], columns[r.column_id]), r.points, r.n)
            for r in rows
        )
        columns[total] = replace(columns[total], terms=tuple(terms))
    return columns


def _trees(fetch: Fetch, columns: Mapping[int, Column]) -> tuple[Tree, ...]:
    def per_node(table: sa.Table) -> Mapping[tuple[Any, ...], list[Row]]:
        return grouped(fetch(table), "tree_id", "node_id")

    counts = per_node(schema.NODE_COUNTS)
    candidates = per_node(schema.CANDIDATES)
    lacking = per_node(schema.NODE_MISSING)
    sums = per_node(schema.NODE_SUMS)
    leans = per_node(schema.NODE_LEANS)
    estimates = per_node(schema.NODE_ESTIMATES)
    predicates = per_node(schema.PREDICATES)
    values = per_node(schema.PREDICATE_VALUES)

    def node(row: Row) -> Node:
        key = row.tree_id, row.node_id
        condition, saw_missing = None, False
        for predicate in predicates[key]:
            condition = _condition(predicate, values[key], columns[predicate.column_id])
            saw_missing = predicate.saw_missing
        return Node(
            row.node_id,
            row.parent_id,
            row.depth,
            tuple(count.n for count in counts[key]),
            row.n,
            condition,
            saw_missing,
            Stop(row.stop_reason) if row.stop_reason else None,
            tuple(_candidate(found, columns[found.column_id]) for found in candidates[key]),
            {columns[found.column_id].name: found.n for found in lacking[key]},
            tuple(found.estimate for found in estimates[key]),
            moments_of(sums[key], leans[key]),
        )

    trees = grouped(fetch(schema.NODES), "tree_id")
    labels = {row.tree_id: row.group_label for row in fetch(schema.TREES)}
    return tuple(Tree(tuple(map(node, rows)), labels.get(i, "")) for (i,), rows in trees.items())


def _candidate(row: Row, column: Column) -> Candidate:
    stored: dict[str, Any] = vars(row) | {"column": column.name}
    return Candidate(*(stored[field.name] for field in fields(Candidate)))


def _condition(row: Row, values: list[Row], column: Column) -> Condition:
    missing = row.takes_missing
    if row.operator == "range":
        low, high = (_parsed(text, column.kind) for text in (row.above, row.up_to))
        return Range(column.name, low, high, missing)
    listed = tuple(parse(value.value, column.kind) for value in values if value.is_listed)
    seen = tuple(parse(value.value, column.kind) for value in values if not value.is_listed)
    return OneOf(column.name, listed, row.operator == "not in", missing, seen)


def _parsed(text: str | None, kind: Kind) -> Value | None:
    if text and kind.is_number and text.startswith("<"):
        return Below(str(parse(text[1:], kind)))
    return None if text is None else parse(text, kind)


def moments_of(sums: list[Row], leans: list[Row]) -> tuple[Moments, ...]:
    """One node's moments by class, from its rows in the two tables."""
    found = [Moments(*(getattr(row, name) for name in schema.MOMENTS)) for row in sums]
    for row in leans:
        found[row.class_id] = found[row.class_id]._replace(lean=row.lean, inflation=row.inflation)
    return tuple(found)
