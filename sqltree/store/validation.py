"""Checks that an exported document holds a whole model that any store can take."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines import DIALECTS
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import Condition, OneOf, Range
from sqltree.model.model import Model
from sqltree.model.moments import pooled
from sqltree.model.nodes import Node, Tree
from sqltree.model.students import STUDENT
from sqltree.model.values import Kind, Value, identity
from sqltree.options.training import DEEPEST
from sqltree.store import schema
from sqltree.store.column_types import LONG_TEXT
from sqltree.store.records import Record


class Damage(Exception):
    """What is wrong with a document."""


def is_text(value: Any, longest: int = sys.maxsize) -> bool:
    # Half of a surrogate pair is valid JSON, and has no encoding.
    encoded = value.encode(errors="ignore") if type(value) is str else None
    return encoded is not None and len(encoded) <= longest and encoded.decode() == value


def _fits(value: Any, column: sa.Column[Any]) -> bool:
    """Whether a value from JSON can be stored in the column, on every engine."""
    if value is None:
        return bool(column.nullable)
    match column.type:
        case sa.Boolean():
            return type(value) is bool
        case sa.Integer():
            limit = 2**63 if isinstance(column.type, sa.BigInteger) else 2**31
            return type(value) is int and value in column.info.get("allowed", range(limit))
        case sa.Double():
            return type(value) in (int, float) and abs(value) <= sys.float_info.max
        case sa.Text() if column.type is not LONG_TEXT:
            return is_text(value, _MYSQL_TEXT_BYTES)
        case sa.String(length=int(length)):
            return is_text(value, length)
    return is_text(value)


_MYSQL_TEXT_BYTES = 65_535
_REMADE = {"created_at", "rule_text", "where_sql", "rule_sql", "probability", "ci_low", "ci_high"}
"""Fields that another release may spell or round differently."""
_LARGEST_EXPONENT = 324


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Damage(otherwise)


def check_document(document: Mapping[str, Any], tables: Sequence[sa.Table]) -> None:
    """Checks that the document holds only `tables`, and every field of theirs with its type."""
    known = {schema.short_name(table): schema.fields(table) for table in tables}
    require(is_text(document.get("model")), "the model has no name")
    require(isinstance(document.get("tables"), dict), "it has no tables")
    for table, rows in document["tables"].items():
        require(table in known, f"{table!r:.60} is no table of the format")
        require(isinstance(rows, list), f"'{table}' is not a list of rows")
        for number, row in enumerate(rows, 1):
            require(isinstance(row, dict), f"row {number} of '{table}' has no fields")
            for field in known[table]:
                if (name := field.name) not in row:
                    raise Damage(f"row {number} of '{table}' lacks '{name}'")
                if not _fits(value := row[name], field):
                    raise Damage(f"row {number} of '{table}' has {value!r:.60} as its '{name}'")


def check_same_rows(
    given: Mapping[str, list[Record]],
    remade: Mapping[str, list[Record]],
    tables: Sequence[sa.Table],
) -> None:
    """Checks that saving the model gives the document's rows, so none is stray or repeated."""
    for declared in tables:
        table = schema.short_name(declared)
        names = [field.name for field in schema.fields(declared) if field.name not in _REMADE]
        before, after = (
            Counter(tuple(row[name] for name in names) for row in rows.get(table, []))
            for rows in (given, remade)
        )
        require(before == after, f"the rows of '{table}' disagree with the rest")


def check_model(model: Model) -> None:
    classes, source, columns = model.outcome, model.source, model.columns
    require(source.dialect in DIALECTS, f"there is no dialect '{source.dialect}'")
    require(source.rows_used and source.table.strip(), "it has no training rows")
    require(len(model.column_named) == len(columns), "two columns have one name")
    require(all(model.column_named), "a column has no name")
    require(sum(c.role is Role.TARGET for c in columns) == 1, "it needs one target column")
    require(len(set(classes.labels)) == len(classes.labels), "two classes have one label")
    require(
        classes.positive is None or classes.labels[1:] == (classes.positive,),
        "the positive class is not the second of two",
    )
    for column in columns:
        require(all(map(_is_usable, column.stand_ins)), f"'{column.name}' has a wrong stand-in")
        counted = sum(n for _, n in column.value_counts)
        require(
            not column.value_counts or counted + column.rows_missing == source.rows_used,
            f"the counts of '{column.name}' do not add up",
        )
        require(is_text(column.strays), f"'{column.name}' has a wrong code point")
    for place, column in enumerate(columns):
        # A total may ask about an earlier one, so none can ask about itself.
        earlier = {other.name: other for other in columns[:place]}
        for condition, _, n in column.terms:
            asked = earlier.get(condition.column)
            is_sound = asked and _can_ask(condition, asked) and n <= source.rows_used
            require(is_sound and column.role is Role.TOTAL, f"'{column.name}' has a wrong rule")
    for tree in model.trees:
        _check_tree(tree, model)
    _check_students(model)


def _check_students(model: Model) -> None:
    require((STUDENT in model.settings) == bool(model.students), "it lacks its students")
    if not (students := model.students):
        return
    nodes, valued = model.tree.nodes, [column for column in model.columns if column.value_counts]
    require(
        model.settings[STUDENT] in model.column_named
        and students.design_effect >= 1
        and students.nodes.keys() == {node.id for node in nodes}
        and all(students.nodes[node.id] <= min(node.n, students.n) for node in nodes)
        and len(students.classes) == len(model.outcome.labels)
        and all(len(students.values.get(c.name, ())) == len(c.value_counts) for c in valued),
        "its counts of students disagree with the rest",
    )


def _has_its_sums(model: Model, node: Node) -> bool:
    """Where rows repeat a student, the sums carry the design effect, whatever the outcome."""
    if model.students:
        return len(node.sums) == len(node.counts)
    return model.outcome.has_its_sums(node)


def check_row_count(model: Model) -> None:
    """Raises `Damage` unless the model's trees hold all of its training rows."""
    n = sum(tree.root.n for tree in model.trees)
    require(n == model.source.rows_used, "its counts do not add up to its rows")


def _check_tree(tree: Tree, model: Model) -> None:
    depths: dict[int | None, int] = {None: -1}
    for node in tree.nodes:
        is_root, name = node is tree.root, f"node {node.id}"
        require(
            node.parent_id in depths
            and node.id not in depths
            and node.depth == depths[node.parent_id] + 1 <= DEEPEST
            and (node.parent_id is None) == (node.condition is None) == is_root,
            f"{name} has no place in the tree",
        )
        depths[node.id] = node.depth
        require(
            len(node.counts) == len(model.outcome.labels) and 0 < node.n == sum(node.counts),
            f"{name} lacks its counts",
        )
        require(
            _has_its_sums(model, node)
            and all(each.inflation > 0 for each in node.sums)
            and all(min(each.weight, each.squares, each.spread) >= 0 for each in node.sums)
            and pooled(node.moments).effective > 0,
            f"{name} lacks its sums",
        )
        require(model.outcome.has_sound_estimate(node), f"{name} has a wrong estimate")
        require(max(node.rows_missing.values(), default=0) <= node.n, f"{name} lacks too much")
        if node.condition:
            column = model.column_named[node.condition.column]
            require(_can_ask(node.condition, column), f"{name} cannot ask that of '{column.name}'")
    for node in tree.nodes:
        if children := tree.children(node):
            require(
                set(_ways_down(children)) == {1},
                f"the branches of node {node.id} overlap or leave a gap",
            )
            below = tuple(map(sum, zip(*(child.counts for child in children), strict=True)))
            require(below == node.counts, f"the counts below node {node.id} do not add up")


def _can_ask(condition: Condition, column: Column) -> bool:
    values = _ends(condition)
    return (
        (column.is_feature or column.role is Role.TOTAL)
        and column.kind is not Kind.OTHER
        and all(map(_is_usable, values))
        and (isinstance(condition, OneOf) or (bool(values) and column.kind is not Kind.TEXT))
    )


def _is_usable(value: Value) -> bool:
    return not isinstance(value, Decimal) or abs(value.adjusted()) <= _LARGEST_EXPONENT


def _ends(condition: Condition) -> Sequence[Value]:
    if isinstance(condition, OneOf):
        return condition.values
    return [bound for bound in (condition.low, condition.high) if bound is not None]


def _ways_down(children: list[Node]) -> Iterator[int]:
    """For each sort of value, how many branches take it."""
    asked = [child.condition for child in children if child.condition]
    yield len({condition.column for condition in asked})
    yield sum(condition.missing for condition in asked)
    yield sum(c.high is None if isinstance(c, Range) else c.negated for c in asked)
    for condition in asked:
        for value in _ends(condition):
            yield sum(other.admits(value) for other in asked)
    # SQL takes two spellings of a category as one.
    listed = (c.values for c in asked if isinstance(c, OneOf) and not c.negated)
    yield from Counter(key for values in listed for key in set(map(identity, values))).values()
    if ranges := [condition for condition in asked if isinstance(condition, Range)]:
        yield {c.low for c in ranges} == {c.high for c in ranges}
