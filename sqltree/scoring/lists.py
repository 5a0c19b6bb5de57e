"""Call lists: the rows of lowest or highest probability, each with its rank and its reason."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import sqlalchemy as sa

from sqltree.db.compiler import present
from sqltree.db.engines import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.evaluate.call_list import listed_shares
from sqltree.options.base import split
from sqltree.options.models import Listing, Score
from sqltree.scoring.reasons import LEAF, Reasons
from sqltree.scoring.rerun import Rerun
from sqltree.scoring.scorers import TreeScorer
from sqltree.tree.columns import Column
from sqltree.tree.model import Model
from sqltree.tree.nodes import Node
from sqltree.tree.outcomes import CallList
from sqltree.tree.values import Kind

RANK, REASON = "rank", "reason"


def call_list(model: Model, options: Listing) -> CallList | None:
    if not options.listed:
        return None
    if (model.classes.positive is None and model.classes.labels[1:]) or len(model.trees) != 1:
        raise InputError(
            f"A list needs a model that gives one outcome's probability, which {model.reference} "
            "is not. Train one with --positive."
        )
    return CallList(options.listed, bool(options.lowest))


@dataclass(frozen=True)
class Lister:
    wanted: CallList
    scorer: TreeScorer
    session: Session
    per: Sequence[Column]
    ties: Sequence[tuple[Column, bool]]
    """Each with whether its highest value comes first."""
    shares: Sequence[tuple[int, int, float]] = ()
    """For each leaf that reaches a group's list: its id, its rows there, and the share listed."""

    @classmethod
    def of(
        cls, wanted: CallList, scorer: TreeScorer, session: Session, table: Relation, options: Score
    ) -> "Lister":
        ties = []
        for given in map(str.strip, split(options.tie_break)):
            name, _, way = given.rpartition(":")
            is_plain = table.find(given) or way.lower() not in ("asc", "desc")
            ties.append(
                (table.column(given if is_plain else name), not is_plain and way.lower() == "desc")
            )
        per = [table.column(options.per)] if options.per else []
        for column in (*per, *dict(ties)):
            if column.kind is Kind.OTHER:
                raise InputError(f"A list cannot go by the type of '{column.name}'.")
        return cls(wanted, scorer, session, per, ties)

    @property
    def rerun(self) -> Rerun:
        return self.scorer.rerun

    @cached_property
    def _leaves(self) -> dict[int, Node]:
        """Those up to the last that is listed, numbered in the list's order."""
        model = self.rerun.model
        listed = (self._score(model.tree.node(leaf)) for leaf, *_ in self.shares)
        last = max(listed, default=math.inf)
        reached = (leaf for leaf in model.tree.leaves if self._score(leaf) <= last)
        return dict(enumerate(sorted(reached, key=self._score), 1))

    def _score(self, leaf: Node) -> float:
        return self.rerun.model.classes.probability(leaf) * (1 if self.wanted.is_lowest else -1)

    def listed(self, rows: Rows, key: Sequence[Column], kept: Sequence[Column]) -> Rows:
        """With the key, the kept columns, those of the rules, and `sqltree_rank`."""
        dialect, route, tree = (
            self.session.dialect,
            self.rerun.compiler.route,
            self.rerun.model.tree,
        )
        leaves = [(tree.path(leaf), i) for i, leaf in self._leaves.items()]
        firsts = {self._score(leaf): i for i, leaf in reversed(self._leaves.items())}
        places = [(path, firsts[self._score(self._leaves[i])]) for path, i in leaves]
        rows = rows.where(route([(path, 0) for path, _ in leaves]).is_not(None))
        order = [route(places, exhaustive=True) + raw("0")]
        for column, is_descending in self.ties:
            value = _comparable(column, dialect)
            order += [
                sa.case((value.is_(None), 1), else_=0),
                value.desc() if is_descending else value,
            ]
        order += map(dialect.group_key, key)
        groups = [_comparable(column, dialect) for column in self.per]
        rank = sa.func.row_number().over(partition_by=groups or None, order_by=order)
        asked = map(self.rerun.compiler.columns.__getitem__, self.rerun.model.inputs)
        names = dict.fromkeys(column.name for column in (*key, *kept, *asked))
        flags = (flag.label(name) for name, flag in self.reasons.flags.items())
        leaf = route(leaves, exhaustive=True).label(LEAF)
        ranked = sa.select(*map(dialect.column, names), leaf, *flags, rank.label("sqltree_rank"))
        ranked = ranked.select_from(rows.source).where(*rows.filters)
        return Rows(ranked.subquery("ranked")).where(raw("sqltree_rank") <= self.wanted.size)

    @property
    def order(self) -> list[Sql]:
        dialect = self.session.dialect
        return [
            *(dialect.ascending(_comparable(c, dialect)) for c in self.per),
            raw("sqltree_rank"),
        ]

    def counted(self, rows: Rows) -> "Lister":
        groups = [_comparable(column, self.session.dialect) for column in self.per]
        sizes = defaultdict[object, dict[int, int]](dict)
        with self.session.reading():
            for *group, leaf, n in self.session.rows(rows.grouped([*groups, self.rerun.leaf + 0])):
                sizes[tuple(group)][leaf] = n
        shares = [
            (leaf, some[leaf], share)
            for some in sizes.values()
            for leaf, share in listed_shares(self.rerun.model, some, self.wanted).items()
            if share and leaf in some
        ]
        return replace(self, shares=shares)

    @property
    def ties_at_the_cut(self) -> tuple[int, int]:
        """How many rows share the probability at which their list ends, and how many are on it."""
        tied = [(n, share) for _, n, share in self.shares if share < 1]
        return sum(n for n, _ in tied), round(sum(n * share for n, share in tied))

    @cached_property
    def reasons(self) -> Reasons:
        return self.scorer.reasons(self._leaves, self.wanted.is_lowest)


def _comparable(column: Column, dialect: Dialect) -> Sql:
    """NULL where it is missing, and for text, without letter case."""
    is_text = column.kind is Kind.TEXT
    value = dialect.lowered(column) if is_text else dialect.operand(column)
    return sa.case((present(dialect, column), value))
