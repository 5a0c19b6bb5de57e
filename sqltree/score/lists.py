"""Call lists: the rows of lowest or highest score. `score` writes them, and `test` judges them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.db.compiler import present
from sqltree.db.engines.dialect import Dialect
from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.folding import folded_text
from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.model.call_lists import CallList
from sqltree.model.columns import Column
from sqltree.model.model import Model
from sqltree.model.values import Kind
from sqltree.options.base import split
from sqltree.options.models import ListOptions
from sqltree.score.scorers import TreeScorer

RANK = "sqltree_rank"


def call_list(model: Model, options: ListOptions) -> CallList | None:
    """The list that the options ask for, if any."""
    if not options.listed:
        return None
    if not model.outcome.has_single_score or len(model.trees) != 1:
        raise InputError(
            f"A list needs a model that gives one outcome's probability, which {model.reference} "
            "is not. Train one with --positive."
        )
    return CallList(options.listed, bool(options.lowest))


class TieBreak(NamedTuple):
    """A column that orders the rows with equal scores."""

    column: Column
    is_descending: bool

    @classmethod
    def parse(cls, table: Relation, given: str) -> "TieBreak":
        """Read COL, COL:asc or COL:desc. A column's own name may end so too."""
        name, _, way = given.rpartition(":")
        if table.find(given) or way.lower() not in ("asc", "desc"):
            return cls(table.column(given), is_descending=False)
        return cls(table.column(name), is_descending=way.lower() == "desc")


@dataclass(frozen=True)
class Lister:
    """The SQL that puts rows in the order of a list: by score, then --tie-break, then the key."""

    wanted: CallList
    scorer: TreeScorer
    dialect: Dialect
    rows: Rows
    per: Column | None
    ties: Sequence[TieBreak]
    key: Sequence[Column]
    folded: Mapping[Column, Sql]
    """Each text column that groups or orders the rows, without letter case or blanks."""

    @classmethod
    def of(
        cls,
        wanted: CallList,
        scorer: TreeScorer,
        session: Session,
        table: Relation,
        key: Sequence[Column],
        rows: Rows,
        options: ListOptions,
    ) -> "Lister":
        """The session must be reading."""
        ties = [TieBreak.parse(table, given.strip()) for given in split(options.tie_break)]
        per = table.column(options.per) if options.per else None
        folded = {}
        for column in dict.fromkeys([*([per] if per else []), *(tie.column for tie in ties)]):
            if column.kind is Kind.OTHER:
                raise InputError(f"A list cannot go by the type of '{column.name}'.")
            if column.kind is Kind.TEXT:
                folded[column] = folded_text(session, rows, column)
        return cls(wanted, scorer, session.dialect, rows, per, ties, key, folded)

    @property
    def group(self) -> list[Sql]:
        """What the rows of one list share: one expression with --per, and otherwise none."""
        return [self._comparable(self.per)] if self.per else []

    def listed(self, carried: Iterable[Column]) -> Rows:
        """The rows on the lists, with these columns, those that the model asks about, and `RANK`.

        It is one statement, so it sees one state of the table in any transaction.
        """
        rank = sa.func.row_number().over(partition_by=self.group or None, order_by=self._order)
        return self._with(carried, rank.label(RANK)).where(raw(RANK) <= self.wanted.size)

    def places(self, carried: Iterable[Column]) -> tuple[Rows, Sql]:
        """The rows that have a place on the lists, and the share of each that does.

        The share is under 1 only at the cut: for a row that stands for several, or for rows that
        have no key to tell them apart.
        """
        whole = raw(self.dialect.double(1.0))
        if self.key and self.rows.frequency_weight is None:
            return self.listed(carried), whole
        equals = [*self.group, *(value for value, _ in self._sort_keys)]
        size = sa.func.count() if self.rows.frequency_weight is None else self.rows.sum(raw("1"))
        through = size.over(partition_by=self.group or None, order_by=self._order)
        tied = size.over(partition_by=equals)
        rows = self._with(carried, through.label("sqltree_through"), tied.label("sqltree_tied"))
        room = raw(f"({self.wanted.size} + sqltree_tied - sqltree_through)")
        share = sa.case(
            (raw("sqltree_through") <= self.wanted.size, whole),
            else_=(room * whole).op("/")(raw("sqltree_tied")),
        )
        return rows.where(room > 0), share

    def _with(self, carried: Iterable[Column], *windows: Sql) -> Rows:
        """The rows that can be listed, with some windows over them."""
        query = sa.select(*self.columns(carried), *windows).select_from(self.rows.source)
        source = query.where(*self.rows.filters, self._is_within_reach).subquery("ranked")
        return replace(self.rows, source=source, filters=())

    @property
    def _is_within_reach(self) -> Sql:
        """Whether any list goes as far as a row's score. Counting costs far less than sorting.

        It is a subquery, since a limit from an earlier statement could be out of date.
        """
        level = self.scorer.levels.sql * raw("1" if self.wanted.is_lowest else "-1")
        *group, own_level, n = self.rows.grouped([*self.group, level]).subquery("levels").c
        before = sa.func.SUM(n).over(partition_by=group or None, order_by=own_level) - n
        running = sa.select(own_level.label("sqltree_level"), before.label("sqltree_before"))
        level_at, rows_before = running.subquery("running").c
        furthest = sa.select(sa.func.MAX(level_at)).where(rows_before < self.wanted.size)
        return level <= furthest.scalar_subquery()

    @property
    def _sort_keys(self) -> list[tuple[Sql, bool]]:
        """What orders a list, each with whether its highest value comes first."""
        # The sum keeps a constant, as of a tree with one leaf, from naming a column by its place.
        keys = [(self.scorer.levels.sql + raw("0"), not self.wanted.is_lowest)]
        for column, is_descending in self.ties:
            value = self._comparable(column)
            missing_last = sa.case((value.is_(None), 1), else_=0)
            keys += [(missing_last, False), (value, is_descending)]
        return keys + [(self.dialect.group_key(column), False) for column in self.key]

    @property
    def _order(self) -> list[Sql]:
        return [
            value.desc() if is_descending else value for value, is_descending in self._sort_keys
        ]

    def columns(self, carried: Iterable[Column]) -> list[Sql]:
        """These columns and those that the model asks about, each once."""
        names = [*(column.name for column in carried), *self._asked]
        return list(map(self.dialect.column, dict.fromkeys(names)))

    @property
    def _asked(self) -> list[str]:
        return [self.scorer.compiler.columns[name].name for name in self.scorer.model.inputs]

    def _comparable(self, column: Column) -> Sql:
        """The column as it is grouped and sorted, with NULL for whatever counts as missing."""
        if column.kind is Kind.TEXT:
            return sa.func.NULLIF(self.folded[column], raw("''"))
        return sa.case((present(self.dialect, column), self.dialect.operand(column)))
