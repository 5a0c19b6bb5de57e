"""Why a row is on a list, in words that the database puts together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.db.compiler import Compiler, lookup
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.model.columns import RARE, Column
from sqltree.model.conditions import Condition, Range, is_missing, unseen
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.model.values import Kind
from sqltree.model.wording import answer_words
from sqltree.score.own_values import own_value

LEAF = "sqltree_leaf"
SEPARATOR = "; "
_NO_REASON = "no answer stands out"
_MOST_VALUES = 8
_COUNTS_PER_SCAN = 500


class Reasons(NamedTuple):
    """The SQL of each listed row's reason."""

    text: Sql
    columns: Mapping[str, Sql]
    """Those that the text needs, beside the row's own and `LEAF`."""


@dataclass(frozen=True)
class Peers:
    """All the rows that are scored, from which a reason must tell a listed one apart."""

    session: Session
    """It must be reading."""
    compiler: Compiler
    rows: Rows
    n: int
    per: Column | None

    def is_per(self, name: str) -> bool:
        """Whether the lists go by this input of the model, so that each list shares its value."""
        return self.per is not None and self.compiler.columns[name].name == self.per.name

    def shares(self, conditions: Iterable[Condition]) -> dict[Condition, float]:
        """The share of the rows that meet each condition. Empty if they are too few to tell."""
        if self.n < RARE:
            return {}
        asked, shares = list(dict.fromkeys(conditions)), dict[Condition, float]()
        for start in range(0, len(asked), _COUNTS_PER_SCAN):
            some = asked[start : start + _COUNTS_PER_SCAN]
            counts = (self.rows.count(self.compiler.in_routes.condition(each)) for each in some)
            (found,) = self.session.rows(self.rows.select(*counts))
            shares |= {each: n / self.n for each, n in zip(some, found, strict=True)}
        return shares


def is_common(share: float) -> bool:
    """Whether an answer is one that most rows share."""
    return share > 1 / 2


def leaf_reasons(model: Model, peers: Peers, likely: Sequence[Node]) -> Reasons:
    """The row's own answers to the questions of its leaf, without those that most rows share.

    Only the questions of the `likely` leaves are counted, since a tree may have thousands.
    """
    steps = defaultdict[str, dict[int, Condition]](dict)
    for leaf in model.tree.leaves:
        for step in model.tree.rule(leaf):
            if not peers.is_per(step.column):
                steps[step.column][leaf.id] = step
    asked = [
        answer
        for by_leaf in steps.values()
        for leaf in likely
        if leaf.id in by_leaf
        for answer in _answers(by_leaf[leaf.id])
    ]
    common = {answer for answer, share in peers.shares(asked).items() if is_common(share)}
    # By column and not by leaf, since DuckDB takes minutes to plan thousands of joined texts.
    parts = [_answer(model, peers.compiler, by_leaf, common) for by_leaf in steps.values()]
    return Reasons(listed_in_words(parts), {})


def _answers(step: Condition) -> list[Condition]:
    """The ways to take a step: with a value that it asks for, and with none."""
    return [step.without_missing(), *([is_missing(step.column)] if step.missing else [])]


def _answer(
    model: Model, compiler: Compiler, steps: Mapping[int, Condition], common: set[Condition]
) -> Sql:
    """One column's part of a reason. `steps` has what each leaf asks of it, if anything."""
    name = next(iter(steps.values())).column
    column, dialect, compiler = model.column_named[name], compiler.dialect, compiler.in_routes
    lacking, telling = [], []
    by_new_value = defaultdict[Condition, list[str]](list)
    for leaf, step in steps.items():
        if step.missing and is_missing(name) not in common:
            lacking.append(str(leaf))
        if step.without_missing() not in common:
            telling.append(str(leaf))
        if new := unseen(step):
            by_new_value[new].append(str(leaf))

    def is_in(leaves: Sequence[str]) -> Sql:
        return dialect.among(raw(LEAF), leaves) if leaves else raw("1") == raw("0")

    def text(words: str) -> Sql:
        return raw(dialect.string(words))

    notes = {step: dialect.string(_range_note(step, column)) for step in set(steps.values())}
    note = lookup(dialect, LEAF, {leaf: notes[step] for leaf, step in steps.items()})
    is_absent, is_new = compiler.condition(is_missing(name)), is_in([])
    for values, leaves in by_new_value.items():
        is_new |= is_in(leaves) & compiler.condition(values)
    said = [text(f"{SEPARATOR}{column.label}: "), own_value(model, compiler, name)]
    return sa.case(
        (is_absent & is_in(lacking), joined(said)),
        (is_absent, text("")),
        (is_new, joined([*said, text(" (rare or new)")])),
        (is_in(telling), joined([*said, note])),
        else_=text(""),
    )


def _range_note(step: Condition, column: Column) -> str:
    """The range that a leaf asks for, where the row's own value does not say as much."""
    if not (isinstance(step, Range) or column.has_levels) or column.kind is Kind.BOOLEAN:
        return ""
    words = answer_words(step.without_missing(), column, _MOST_VALUES, 0)
    is_one_value = words.isdigit() or (words.startswith('"') and words.count('"') == 2)
    return "" if is_one_value else f" ({words})"


def listed_in_words(parts: Sequence[Sql]) -> Sql:
    """A reason from its parts, each of which is empty or starts with `SEPARATOR`."""
    if not parts:
        return raw(f"'{_NO_REASON}'")
    text = sa.func.SUBSTR(joined(parts), raw(str(len(SEPARATOR) + 1)))
    return sa.func.COALESCE(sa.func.NULLIF(text, raw("''")), raw(f"'{_NO_REASON}'"))


def joined(parts: Iterable[Sql]) -> Sql:
    """The texts, one after another."""
    return reduce(add, (sa.type_coerce(part, sa.String) for part in parts))
