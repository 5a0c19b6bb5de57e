"""A model from its rows."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, replace
from types import SimpleNamespace as Row
from typing import Any

from sqltree.errors import InputError
from sqltree.model.columns import Column, Role, Wording
from sqltree.model.conditions import Condition, OneOf, Range, Term
from sqltree.model.model import REGRESSION, Classes, Model, Numbers, Source
from sqltree.model.moments import Moments
from sqltree.model.nodes import Candidate, Node, Stop, Tree
from sqltree.model.values import Below, Kind, Value, parse
from sqltree.store.records import moment
from sqltree.store.saving import DESCRIPTION
from sqltree.store.stored_kind import Fetch, StoredKind


def load_model(name: str, version: int, fetch: Fetch, kinds: Mapping[str, StoredKind]) -> Model:
    (stored,) = fetch("sqltree_versions")
    columns = _with_terms(fetch, _columns(fetch))
    settings = {row.name: row.value for row in fetch("sqltree_settings", "name")}
    model = Model(
        name,
        version,
        moment(stored.created_at),
        Source(
            stored.source_database,
            stored.source_dialect,
            stored.source_table,
            stored.source_filter,
            stored.rows_used,
            stored.rows_skipped,
            stored.rows_incomplete,
            settings.pop(DESCRIPTION, ""),
        ),
        settings,
        tuple(columns.values()),
        (Numbers if stored.kind == REGRESSION else Classes)(
            tuple(row.label for row in fetch("sqltree_classes", "class_id")),
            stored.positive_class,
            bool(stored.pools_other_classes),
        ),
        _trees(fetch, columns),
        stored.kind,
        {
            series: {row.name: float(row.value) for row in rows}
            for (series,), rows in grouped(fetch("sqltree_figures", "figure_id"), "series").items()
        },
    )
    if model.kind not in kinds:
        raise InputError(f"{model.reference} is a {model.kind} model, which this sqltree lacks.")
    return replace(model, details=kinds[model.kind].details(model, fetch))


def _columns(fetch: Fetch) -> dict[int, Column]:
    stand_ins = grouped(fetch("sqltree_stand_ins", "value_id"), "column_id")
    questions = {row.column_id: (row.label, row.question) for row in fetch("sqltree_questions")}
    answers = grouped(fetch("sqltree_answers", "value_id"), "column_id")
    counts = grouped(fetch("sqltree_value_counts", "value_id"), "column_id")
    return {
        row.column_id: Column(
            row.name,
            Kind(row.kind),
            row.native_type,
            bool(row.is_key),
            Role(row.role),
            row.note,
            tuple(parse(given.value, Kind(row.kind)) for given in stand_ins[row.column_id,]),
            "".join(chr(int(point, 16)) for point in row.stray_code_points.split()),
            int(row.rows_missing),
            Wording(
                *questions.get(row.column_id, ("", "")),
                tuple((parse(a.value, Kind(row.kind)), a.answer) for a in answers[row.column_id,]),
            ),
            tuple((_parsed(c.value, Kind(row.kind)), c.n) for c in counts[row.column_id,]),
        )
        for row in fetch("sqltree_columns", "column_id")
    }


def _with_terms(fetch: Fetch, columns: dict[int, Column]) -> dict[int, Column]:
    values = grouped(fetch("sqltree_term_values", "value_id"), "total_id", "rule_id")
    for (total,), rows in grouped(fetch("sqltree_terms", "rule_id"), "total_id").items():
        terms = (
            Term(_condition(r, values[total, r.rule_id], columns[r.column_id]), r.points, r.n)
            for r in rows
        )
        columns[total] = replace(columns[total], terms=tuple(terms))
    return columns


def _trees(fetch: Fetch, columns: Mapping[int, Column]) -> tuple[Tree, ...]:
    def per_node(table: str, *order: str) -> Mapping[tuple[Any, ...], list[Row]]:
        return grouped(fetch(table, *order), "tree_id", "node_id")

    counts = per_node("sqltree_node_counts", "class_id")
    candidates = per_node("sqltree_candidates", "place")
    lacking = per_node("sqltree_node_missing", "column_id")
    sums = per_node("sqltree_node_sums", "class_id")
    estimates = per_node("sqltree_node_estimates", "class_id")
    predicates = per_node("sqltree_predicates")
    values = per_node("sqltree_predicate_values", "value_id")

    def node(row: Row) -> Node:
        key = row.tree_id, row.node_id
        condition, saw_missing = None, False
        for predicate in predicates[key]:
            condition = _condition(predicate, values[key], columns[predicate.column_id])
            saw_missing = bool(predicate.saw_missing)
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
            tuple(float(found.estimate) for found in estimates[key]),
            tuple(map(moments_of, sums[key])),
        )

    trees = grouped(fetch("sqltree_nodes", "tree_id", "node_id"), "tree_id")
    labels = {row.tree_id: row.group_label for row in fetch("sqltree_trees")}
    return tuple(Tree(tuple(map(node, rows)), labels.get(i, "")) for (i,), rows in trees.items())


def _candidate(row: Row, column: Column) -> Candidate:
    stored: dict[str, Any] = vars(row) | {"column": column.name, "admissible": bool(row.admissible)}
    return Candidate(*(stored[field.name] for field in fields(Candidate)))


def _condition(row: Row, values: list[Row], column: Column) -> Condition:
    missing = bool(row.takes_missing)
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


def grouped(rows: list[Row], *key: str) -> dict[tuple[Any, ...], list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(getattr(row, name) for name in key)].append(row)
    return groups


def moments_of(row: Row) -> Moments:
    return Moments(*(float(getattr(row, name)) for name in Moments._fields))
