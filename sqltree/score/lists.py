"""Call lists: the rows of lowest or highest probability, each with its rank and its reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, groupby
from operator import itemgetter

import sqlalchemy as sa

from sqltree.db.compiler import lookup, present
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.folding import folded_text
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError, SourceChangedError
from sqltree.model.columns import Column
from sqltree.model.leaf_counts import CallList
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.model.values import Kind
from sqltree.options.base import split
from sqltree.options.models import ListOptions, Score
from sqltree.score.compiled_tree import CompiledTree
from sqltree.score.list_ends import ListEnds
from sqltree.score.reasons import LEAF, Reasons
from sqltree.score.scorers import TreeScorer

RANK, REASON = "rank", "reason"
_MOST_NAMED = 10_000


def call_list(model: Model, options: ListOptions) -> CallList | None:
    if not options.listed:
        return None
    if not model.outcome.has_single_score or len(model.trees) != 1:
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
    key: Sequence[Column]
    rows: Rows

    @classmethod
    def of(
        cls,
        wanted: CallList,
        scorer: TreeScorer,
        session: Session,
        table: Relation,
        key: Sequence[Column],
        rows: Rows,
        options: Score,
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
        return cls(wanted, scorer, session, per, ties, key, rows)

    @property
    def compiled(self) -> CompiledTree:
        return self.scorer.compiled

    @cached_property
    def ends(self) -> ListEnds:
        """One scan, after which only the rows that may be listed need sorting."""
        dialect, ends = self.session.dialect, ListEnds(self.compiled.model, self.wanted)
        column, is_descending = (*self.ties, (self.key[0], False))[0]
        value = self._comparable(column) if self.ties else dialect.group_key(column)
        if column.kind is Kind.OTHER or dialect.is_boolean(column):
            # PostgreSQL has no least of these, so all leaves count as starting alike.
            value = raw("0")
        first = (sa.func.MAX if is_descending else sa.func.MIN)(value)
        groups = self._groups or [raw("0 + 0")]
        group = dialect.fetchable(groups[0], self.per[0]) if self.per else groups[0]
        counted = self.rows.grouped(
            [group, self.compiled.leaf + 0], dialect.fetchable(first, column)
        )
        counted = counted.order_by(raw("1"), *_missing_last(first, is_descending))
        with self.session.reading():
            cells = chain.from_iterable(self.session.stream(counted))
            for name, some in groupby(cells, itemgetter(0)):
                ends.add(name, [cell[1:] for cell in some])
        return ends

    @cached_property
    def _leaves(self) -> dict[int, Node]:
        """Those that may be listed, numbered in the list's order."""
        return dict(enumerate(self.ends.reached(), 1))

    @property
    def _groups(self) -> list[Sql]:
        """What the rows of one list share. Missing text is '', so it is folded only once."""
        return [
            sa.func.COALESCE(self._folded[column], raw("''"))
            if column.kind is Kind.TEXT
            else self._comparable(column)
            for column in self.per
        ]

    @cached_property
    def _folded(self) -> dict[Column, Sql]:
        """Each text column that groups or orders the rows, without letter case or blanks."""
        texts = {column for column in (*self.per, *dict(self.ties)) if column.kind is Kind.TEXT}
        with self.session.reading():
            return {column: folded_text(self.session, self.rows, column) for column in texts}

    def _comparable(self, column: Column) -> Sql:
        """The column as it is grouped and sorted, with NULL for whatever counts as missing."""
        if column.kind is Kind.TEXT:
            return sa.func.NULLIF(self._folded[column], raw("''"))
        dialect = self.session.dialect
        return sa.case((present(dialect, column), dialect.operand(column)))

    def _last_place(self, places: Mapping[float, int]) -> Sql:
        """No list of the row's group goes further."""
        dialect, last = self.session.dialect, raw(str(len(self._leaves)))
        if not self.per or self.per[0].kind not in (Kind.TEXT, Kind.INTEGER):
            return last
        whens = []
        for score, groups in self.ends.tiers().items():
            named = [
                g for g in groups[:_MOST_NAMED] if isinstance(g, str | int) and str(g).isprintable()
            ]
            spelt = [dialect.string(g) if isinstance(g, str) else str(g) for g in named]
            whens += [(dialect.among(self._groups[0], spelt), places[score])] if spelt else []
        return sa.case(*whens, else_=last) if whens else last

    def listed(self, kept: Sequence[Column]) -> Rows:
        """With the key, the kept columns, those of the rules, and `sqltree_rank`."""
        dialect, route, tree = (
            self.session.dialect,
            self.compiled.compiler.route,
            self.compiled.model.tree,
        )
        places = {self.ends.score(leaf): i for i, leaf in reversed(self._leaves.items())}
        place_of = {leaf.id: places[self.ends.score(leaf)] for leaf in self._leaves.values()}
        beyond = len(self._leaves) + 1
        every = [(tree.path(leaf), place_of.get(leaf.id, beyond)) for leaf in tree.leaves]
        rows = self.rows.where(route(every, exhaustive=True) <= self._last_place(places))
        leaves = [(tree.path(leaf), i) for i, leaf in self._leaves.items()]
        order = [route([each for each in every if each[1] < beyond], exhaustive=True) + raw("0")]
        for column, is_descending in self.ties:
            order += _missing_last(self._comparable(column), is_descending)
        order += map(dialect.group_key, self.key)
        rank = sa.func.row_number().over(partition_by=self._groups or None, order_by=order)
        asked = map(self.compiled.compiler.columns.__getitem__, self.compiled.model.inputs)
        names = dict.fromkeys(column.name for column in (*self.key, *kept, *asked))
        carried = list(map(dialect.column, names))
        ranked = sa.select(*carried, rank.label("sqltree_rank")).select_from(rows.source)
        flags = (flag.label(name) for name, flag in self.reasons.flags.items())
        # A window keeps the engine from copying the leaf's CASE into each use of it.
        unmerged = sa.func.count().over().label("sqltree_listed")
        leaf = route(leaves, exhaustive=True).label(LEAF)
        listed = sa.select(*carried, raw("sqltree_rank"), leaf, *flags, unmerged)
        listed = listed.select_from(ranked.where(*rows.filters).subquery("ranked"))
        return Rows(listed.where(raw("sqltree_rank") <= self.wanted.size).subquery("listed"))

    @property
    def leaf(self) -> Sql:
        """The id of a listed row's leaf."""
        return lookup(self.session.dialect, LEAF, {i: str(n.id) for i, n in self._leaves.items()})

    @property
    def order(self) -> list[Sql]:
        return [*map(self.session.dialect.ascending, self._groups), raw("sqltree_rank")]

    def check(self, listed: int) -> None:
        """Rows may have left since the count, and others then belong on the list."""
        if listed < self.ends.listed:
            raise SourceChangedError

    @cached_property
    def reasons(self) -> Reasons:
        return self.scorer.reasons(self._leaves, self.wanted.is_lowest)


def _missing_last(value: Sql, is_descending: bool) -> list[Sql]:
    return [sa.case((value.is_(None), 1), else_=0), value.desc() if is_descending else value]
