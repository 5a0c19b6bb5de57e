"""Scores that the database computes, written to a table or a view, or streamed out."""

from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cached_property
from itertools import groupby
from math import fsum
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.spelling import Sql, raw
from sqltree.db.fetched import read
from sqltree.db.publishing.ownership import Check, mark, only_ours
from sqltree.db.publishing.publisher import Contents, Derived, write_tables, write_view
from sqltree.db.publishing.refreshing import NEW
from sqltree.db.relations import Relation, TableName
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.model.checkpoint import Absent
from sqltree.model.columns import Column
from sqltree.model.values import fold, spell
from sqltree.score.default_routes import DefaultRouter
from sqltree.score.keys import count_keyed
from sqltree.score.reasons import LEAF
from sqltree.score.scorers import DEFAULTED, Scorer, TreeScorer
from sqltree.score.written_list import WrittenList

SCORED_AT = "scored_at"


@dataclass
class Tally:
    """Totals over the rows that were written."""

    routes: Counter[int] = field(default_factory=Counter)
    """Rows per value of `DefaultRouter.route`."""
    expected: float = 0
    """The sum of their probabilities, if the model gives that of one outcome."""


@dataclass(frozen=True)
class Scoring:
    """A model's scorer, matched to the rows of one table and ready to write their scores."""

    session: Session
    source: Relation
    rows: Rows
    selected: Rows
    """The same, with any of a cohort's students who are not at its checkpoint."""
    key: tuple[Column, ...]
    scorer: Scorer
    kept: tuple[Column, ...] = ()
    """The columns to carry along beside the key."""
    call_list: WrittenList | None = None

    @cached_property
    def defaults(self) -> DefaultRouter | None:
        return self.scorer.defaults

    def __post_init__(self) -> None:
        for column in (*self.key, *self.kept):
            if column.name.lower() in (*self.scorer.columns, SCORED_AT, *self._list_columns):
                raise InputError(
                    f"{'The key' if column in self.key else 'A kept column'} cannot be called "
                    f"'{column.name}', since scores have such a column. Rename it in a view."
                )

    @property
    def header(self) -> list[str]:
        """The names of the output's columns."""
        return [*self._carried, *self.scorer.columns]

    @property
    def expects_outcomes(self) -> bool:
        """Whether the probabilities are all of one outcome, so that they add up to a count."""
        return "probability" in self.scorer.columns and self.scorer.model.outcome.has_single_score

    @property
    def _list_columns(self) -> dict[str, Sql]:
        return self.call_list.columns if self.call_list else {}

    @cached_property
    def _carried(self) -> dict[str, Sql]:
        """The columns before the scores."""
        own = {c.name: self.session.dialect.column(c.name) for c in (*self.key, *self.kept)}
        return own | self._list_columns

    @cached_property
    def _chosen(self) -> Rows:
        """The rows to write: those on the list, or else all."""
        return self.call_list.rows([*self.key, *self.kept]) if self.call_list else self.rows

    def check_rows(self, may_be_empty: bool) -> int:
        """Check the key, and count the rows. The session must be reading."""
        rows = count_keyed(self.session, self.source, self.rows, self.key)
        if not rows and not may_be_empty:
            raise self._no_rows()
        return rows

    def into_table(self, table: TableName, replace: bool, rows: int) -> Tally:
        """Write the scores to a table, inside the database. `rows` is how many are expected."""
        dialect, scorer, model = self.session.dialect, self.scorer, self.scorer.model
        types = {
            **{column.name: column.native_type for column in (*self.key, *self.kept)},
            **({"reason": dialect.text_type(10**6)} if self.call_list else {}),
            "prediction": dialect.text_type(max(map(len, model.outcome.labels))),
            "model": dialect.text_type(len(model.name)),
            **dict.fromkeys(scorer.doubles, dialect.double_type),
            SCORED_AT: dialect.datetime_type,
        }
        shape = [(name, types.get(name, "INTEGER")) for name in (*self.header, SCORED_AT)]
        key, now = tuple(column.name for column in self.key), datetime.now(UTC)
        rest = scorer.rest(raw(f"{NEW}.{scorer.place_name}"))
        values = {name: dialect.render(sql) for name, sql in rest.items()}
        if self.defaults:
            values[DEFAULTED] = f"CASE WHEN {NEW}.sqltree_route = 0 THEN 0 ELSE 1 END"
        timed = "TIMESTAMP " if dialect.has_strict_types else ""
        values[SCORED_AT] = f"{timed}'{now:%Y-%m-%d %H:%M:%S}'"
        tally = Tally()

        def fill(work: TableName) -> None:
            own = self._carried | {scorer.place_name: self._place} | scorer.extras
            into = dialect.table(work, [*own, "sqltree_route"])
            routed = self._chosen.select(*own.values(), self._default_route)
            self.session.run(sa.insert(into).from_select(list(into.c), routed))
            self._count(tally, Rows(into), raw("sqltree_route"), dialect.column(scorer.place_name))
            if not tally.routes:
                raise self._no_rows()

        expected_rows = self.call_list.n if self.call_list else rows
        derived = Derived([("sqltree_route", "INTEGER")], values, expected_rows)
        contents = Contents(
            table, shape, fill, self._ownership_check(replace), key, "scores", derived
        )
        write_tables(self.session, [contents])
        return tally

    def as_view(self, view: TableName, replace: bool) -> None:
        """Make a view that scores the rows as it is read."""
        query = self.query(mark("scores", view, self.header))
        write_view(self.session, view, query, self._ownership_check(replace))

    def stream(self, tally: Tally) -> Generator[tuple[Any, ...], None, None]:
        """Fetch the scores, and add them to the tally. The session must be reading."""
        if isinstance(self.scorer, TreeScorer):
            yield from self._stream_leaves(self.scorer, tally)
        else:
            yield from self._stream_query(tally)

    def stream_lists(
        self, per: Column, tally: Tally
    ) -> Generator[tuple[str | None, list[tuple[Any, ...]]], None, None]:
        """Each value of --per with the rows of its list. The session must be reading."""
        assert self.call_list
        dialect, scorer = self.session.dialect, self.call_list.lister.scorer

        def group_of(row: tuple[Any, ...]) -> str | None:
            value = read(row[-1], per, dialect)
            return None if value is None else spell(value, per.kind)

        with closing(self._stream_leaves(scorer, tally, dialect.group_key(per))) as rows:
            for _, of_list in groupby(rows, lambda row: fold(group_of(row) or "")):
                fetched = list(of_list)
                yield group_of(fetched[0]), [row[:-1] for row in fetched]

    def _stream_leaves(
        self, scorer: TreeScorer, tally: Tally, *more: Sql
    ) -> Generator[tuple[Any, ...], None, None]:
        """A tree's scores, then any more columns. The rest is looked up from each row's leaf."""
        model = scorer.model
        scores = {
            leaf.id: (*scorer.predicted(leaf).values(), model.name, model.version)
            for leaf in model.tree.leaves
        }
        routed = self._chosen.select(
            *self._carried_sql, self._place, self._default_route, *scorer.extras.values(), *more
        )
        if self.call_list:
            routed = routed.order_by(*self.call_list.order)
        leaf_at = len(self._carried)
        route_at = leaf_at + 1
        rows_by_leaf = Counter[int]()
        for batch in self.session.stream(routed):
            tally.routes.update(row[route_at] for row in batch)
            rows_by_leaf.update(row[leaf_at] for row in batch)
            for row in batch:
                defaulted = min(row[route_at], 1)
                yield (*row[:route_at], *scores[row[leaf_at]], defaulted, *row[route_at + 1 :])
        if self.expects_outcomes:
            value_of, node = model.outcome.predicted_value, model.tree.node
            tally.expected = fsum(n * value_of(node(leaf)) for leaf, n in rows_by_leaf.items())

    def _stream_query(self, tally: Tally) -> Iterator[tuple[Any, ...]]:
        """The rows of `query`, fetched whole, with each row's route in place of its mark."""
        scorer, header = self.scorer, self.header
        routed = scorer.routed | ({DEFAULTED: self._default_route} if self.defaults else {})
        as_number = float if scorer.place_name in scorer.doubles else int
        place = header.index(scorer.place_name)
        marked = header.index(DEFAULTED) if self.defaults else None
        probability = header.index("probability") if self.expects_outcomes else None
        for batch in self.session.stream(self._query("routed", routed)):
            for row in map(list, batch):
                row[place] = as_number(row[place])
                tally.routes[0 if marked is None else row[marked]] += 1
                if probability is not None:
                    tally.expected += row[probability]
                if marked is not None:
                    row[marked] = min(row[marked], 1)
                yield tuple(row)

    def tally(self) -> Tally:
        """The totals of all the rows, in a scan of their own."""
        tally = Tally()
        with self.session.reading():
            self._count(tally, self.rows, self._default_route, self.scorer.place)
        return tally

    def _count(self, tally: Tally, rows: Rows, route: Sql, place: Sql) -> None:
        """Add the rows to the tally. Grouping first finds a probability once for each place."""
        if not self.expects_outcomes:
            tally.routes.update(dict(self.session.rows(rows.grouped([route + raw("0")]))))
            return
        cells = rows.grouped([route + raw("0"), place + raw("0")]).subquery("cells")
        route, place, n = cells.c
        expected = n * self.scorer.rest(place)["probability"]
        summed = sa.select(route, sa.func.SUM(n), sa.func.SUM(expected)).group_by(route)
        for number, count, probabilities in self.session.rows(summed):
            tally.routes[number] += int(count)
            tally.expected += float(probabilities)

    def count_absent(self) -> Absent:
        """Count the selected students who are not at the checkpoint."""
        checkpoint = Checkpoint.of(self.session.dialect, self.source)
        with self.session.reading():
            return checkpoint.absent(self.session, self.selected)

    def query(self, alias: str) -> sa.Select[Any]:
        """The query of the scores.

        Its subquery's alias survives in a view's definition, where it marks the view as sqltree's.
        """
        return self._query(alias, self.scorer.routed)

    def _query(self, alias: str, routed: dict[str, Sql]) -> sa.Select[Any]:
        scorer, width = self.scorer, len(self._carried)
        inner = list(self.rows.select(*self._carried_sql, *routed.values()).subquery(alias).c)
        key, found = inner[:width], dict(zip(routed, inner[width:], strict=True))
        values = {**scorer.rest(found[scorer.place_name]), **found}
        columns = zip(self.header, [*key, *map(values.__getitem__, scorer.columns)], strict=True)
        return sa.select(*(sql.label(sa.quoted_name(name, True)) for name, sql in columns))

    @property
    def _carried_sql(self) -> list[Sql]:
        return list(self._carried.values())

    @property
    def _place(self) -> Sql:
        """SQL for a row's leaf, or for whatever else its scores follow from."""
        return raw(LEAF) if self.call_list else self.scorer.place

    @property
    def _default_route(self) -> Sql:
        return self.defaults.route if self.defaults else raw("0")

    def _no_rows(self) -> InputError:
        return InputError(
            f"'{self.source.name}' has no rows to score. Any earlier scores are kept."
        )

    def _ownership_check(self, replace: bool) -> Check:
        """The check that an existing table or view may be overwritten."""
        return only_ours(self.session, "scores", [self.source], replace, self.scorer.model.name)
