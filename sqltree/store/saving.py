"""Turning a model into the rows that store it."""

import json
from collections.abc import Iterator, Sequence

import sqlalchemy as sa

from sqltree.db.rule_rows import rule_row, term_row
from sqltree.model.columns import Wording
from sqltree.model.conditions import Condition, Range
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.nodes import Node, Tree
from sqltree.model.values import Below, Kind, Value, spell
from sqltree.store import schema, students
from sqltree.store.records import Record, TableRecords
from sqltree.store.stored_kind import StoredKind

DESCRIPTION = "description"
"""The setting that holds the source's description."""
POSITIVE_VALUES = "positive_values"
"""The setting that lists, in JSON, the values of a positive class that has several."""
TARGET_RANGE = "target_range"
"""The setting that gives, in JSON, the least and the greatest value of a number."""


def model_records(model: Model, kind: StoredKind) -> TableRecords:
    """Rows per table, less the model's name and version, in an order that foreign keys allow."""
    source = model.source
    of_source = {DESCRIPTION: source.description, **source.absent._asdict()}
    described = {name: str(value) for name, value in of_source.items() if value}
    if model.outcome.positive_values:
        described[POSITIVE_VALUES] = json.dumps(model.outcome.positive_values)
    if model.outcome.ends:
        described[TARGET_RANGE] = json.dumps(model.outcome.ends)
    tables: TableRecords = {
        schema.VERSIONS: [
            {
                "kind": model.stored_kind,
                "created_at": model.created_at,
                "source_database": source.database,
                "source_dialect": source.dialect,
                "source_table": source.table,
                "source_filter": source.where,
                "rows_used": source.rows_used,
                "rows_skipped": source.rows_skipped,
                "rows_incomplete": source.rows_incomplete,
                "positive_class": model.outcome.positive,
                "pools_other_classes": model.outcome.pooled,
            }
        ],
        schema.SETTINGS: [
            {"name": name, "value": text} for name, text in {**model.settings, **described}.items()
        ],
        schema.COLUMNS: [
            {
                "column_id": column_id,
                "name": column.name,
                "kind": column.kind.value,
                "native_type": column.native_type,
                "is_key": column.is_key,
                "role": column.role.value,
                "note": column.note,
                "stray_code_points": " ".join(f"{ord(stray):04X}" for stray in column.strays),
                "rows_missing": column.rows_missing,
            }
            for column_id, column in enumerate(model.columns, 1)
        ],
        schema.STAND_INS: [
            {"column_id": column_id, "value_id": value_id, "value": spell(value, column.kind)}
            for column_id, column in enumerate(model.columns, 1)
            for value_id, value in enumerate(column.stand_ins, 1)
        ],
        schema.VALUE_COUNTS: [
            {"column_id": i, "value_id": j, "value": _spelt(value, column.kind), "n": n}
            for i, column in enumerate(model.columns, 1)
            for j, (value, n) in enumerate(column.value_counts, 1)
        ],
        schema.QUESTIONS: [
            {"column_id": column_id, "label": words.label, "question": words.question}
            for column_id, column in enumerate(model.columns, 1)
            if (words := column.wording).label or words.question
        ],
        schema.PHRASES: [
            {"column_id": i, "value_id": j, "value": _spelt(code, column.kind), "phrase": phrase}
            for i, column in enumerate(model.columns, 1)
            for j, (code, phrase) in enumerate(_phrases(column.wording))
            if phrase
        ],
        schema.ANSWERS: [
            {"column_id": i, "value_id": j, "value": spell(code, column.kind), "answer": answer}
            for i, column in enumerate(model.columns, 1)
            for j, (code, answer) in enumerate(column.wording.answers, 1)
        ],
        schema.CLASSES: [
            {"class_id": class_id, "label": label}
            for class_id, label in enumerate(model.outcome.labels)
        ],
    }
    column_ids = {column.name: number for number, column in enumerate(model.columns, 1)}
    figures = (
        (s, name, value) for s, some in model.figures.items() for name, value in some.items()
    )
    tables[schema.FIGURES] = [
        {"figure_id": i, "series": series, "name": name, "value": float(value)}
        for i, (series, name, value) in enumerate(figures, 1)
    ]
    tables[schema.TREES] = [
        {"tree_id": i, "group_label": tree.label}
        for i, tree in enumerate(model.trees, 1)
        if tree.label
    ]
    for tree_id, tree in enumerate(model.trees, 1):
        for node in tree.nodes:
            for table, record in _node_records(model, tree, node, column_ids):
                tables.setdefault(table, []).append(
                    {"tree_id": tree_id, "node_id": node.id} | record
                )
    for table, record in _term_records(model, column_ids):
        tables.setdefault(table, []).append(record)
    return tables | students.trained_records(model) | kind.records(model)


def _node_records(
    model: Model, tree: Tree, node: Node, column_ids: dict[str, int]
) -> Iterator[tuple[sa.Table, Record]]:
    yield schema.NODES, rule_row(model, tree, node)
    for class_id, n in enumerate(node.counts):
        yield schema.NODE_COUNTS, {"class_id": class_id, "n": n}
    for name, n in node.rows_missing.items():
        yield schema.NODE_MISSING, {"column_id": column_ids[name], "n": n}
    for place, candidate in enumerate(node.candidates, 1):
        figures = {name: value for name, value in vars(candidate).items() if name != "column"}
        yield (
            schema.CANDIDATES,
            {"place": place, "column_id": column_ids[candidate.column]} | figures,
        )
    for class_id, moments in enumerate(node.sums):
        yield schema.NODE_SUMS, {"class_id": class_id} | moments_record(moments)
    yield from ((schema.NODE_LEANS, record) for record in lean_records(node.sums))
    for class_id, estimate in enumerate(node.estimate):
        yield schema.NODE_ESTIMATES, {"class_id": class_id, "estimate": estimate}
    if node.condition:
        predicate, values = _condition_records(model, node.condition, column_ids)
        yield from ((schema.PREDICATE_VALUES, value) for value in values)
        yield schema.PREDICATES, predicate | {"saw_missing": node.saw_missing}


def _term_records(model: Model, column_ids: dict[str, int]) -> Iterator[tuple[sa.Table, Record]]:
    for total in model.totals:
        for rule_id, term in enumerate(total.terms, 1):
            key = {"total_id": column_ids[total.name], "rule_id": rule_id}
            predicate, values = _condition_records(model, term.condition, column_ids)
            yield schema.TERMS, key | term_row(model, term) | predicate
            yield from ((schema.TERM_VALUES, key | value) for value in values)


def _condition_records(
    model: Model, condition: Condition, column_ids: dict[str, int]
) -> tuple[Record, list[Record]]:
    kind, values = model.column_named[condition.column].kind, []
    if isinstance(condition, Range):
        operator, bounds = "range", (condition.low, condition.high)
    else:
        operator, bounds = "not in" if condition.negated else "in", (None, None)
        values = [
            {"value_id": i, "value": spell(value, kind), "is_listed": i <= len(condition.values)}
            for i, value in enumerate(condition.values + condition.seen, 1)
        ]
    above, up_to = (_spelt(bound, kind) for bound in bounds)
    asked = {"column_id": column_ids[condition.column], "operator": operator}
    return asked | {"above": above, "up_to": up_to, "takes_missing": condition.missing}, values


def _phrases(wording: Wording) -> list[tuple[Value | None, str]]:
    return [(None, wording.phrase), *wording.outcomes]


def _spelt(value: Value | None, kind: Kind) -> str | None:
    return None if value is None else "<" * isinstance(value, Below) + spell(value, kind)


def moments_record(moments: Moments) -> Record:
    return {name: float(getattr(moments, name)) for name in schema.MOMENTS}


def lean_records(sums: Sequence[Moments]) -> Iterator[Record]:
    """A record for each class in which weights go with values."""
    for class_id, each in enumerate(sums):
        if (each.lean, each.inflation) != (0, 1):
            yield {"class_id": class_id, "lean": each.lean, "inflation": each.inflation}
