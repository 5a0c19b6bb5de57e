"""Saving and loading the call list of a test."""

from collections.abc import Callable
from dataclasses import replace

import sqlalchemy as sa

from sqltree.evaluate.call_list import with_list_of_leaves
from sqltree.model.call_lists import CallList, JudgedList, Listed
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.store import schema
from sqltree.store.records import Record, Row, grouped


def list_records(observed: LeafCounts) -> dict[sa.Table, list[Record]]:
    """The rows that hold a test's list, by table."""
    if not (judged := observed.call_list):
        return {}
    cut: Record = {
        "rows_listed": judged.n,
        "cutoff": judged.cutoff,
        "rows_tied": judged.tied,
        "per_column": judged.per,
        "has_key": judged.has_key,
    }
    counts: list[Record] = [
        {"group_id": group_id, "node_id": leaf, "class_id": class_id}
        | {"n": listed.rows, "weight": listed.weight, "mean": listed.mean}
        for group_id, part in enumerate((observed, *observed.subgroups))
        for leaf, by_class in part.listed.items()
        for class_id, listed in enumerate(by_class)
    ]
    return {
        schema.TEST_LISTS: [{"n": judged.size, "is_lowest": judged.is_lowest}],
        schema.TEST_LIST_CUTS: [cut],
        schema.TEST_LIST_COUNTS: counts,
    }


class StoredLists:
    """The lists of one version's tests."""

    def __init__(self, model: Model, fetch: Callable[[sa.Table], list[Row]]) -> None:
        self._model = model
        self._asked = {row.test_id: row for row in fetch(schema.TEST_LISTS)}
        self._cuts = {row.test_id: row for row in fetch(schema.TEST_LIST_CUTS)}
        self._counts = grouped(fetch(schema.TEST_LIST_COUNTS), "test_id", "group_id")

    def added_to(self, observed: LeafCounts, test_id: int) -> LeafCounts:
        """The counts of a test with its list, if it had one."""
        if not (asked := self._asked.get(test_id)):
            return observed
        if not (cut := self._cuts.get(test_id)):
            # Earlier releases judged a list by its leaves, and stored no more than its length.
            return with_list_of_leaves(self._model, observed, CallList(asked.n, asked.is_lowest))
        judged = JudgedList(
            asked.n,
            asked.is_lowest,
            n=cut.rows_listed,
            cutoff=cut.cutoff,
            tied=cut.rows_tied,
            per=cut.per_column,
            has_key=cut.has_key,
        )
        subgroups = tuple(
            replace(group, listed=_listed(self._counts[test_id, group_id]))
            for group_id, group in enumerate(observed.subgroups, 1)
        )
        listed = _listed(self._counts[test_id, 0])
        return replace(observed, call_list=judged, listed=listed, subgroups=subgroups)


def _listed(rows: list[Row]) -> dict[int, tuple[Listed, ...]]:
    return {
        leaf: tuple(Listed(row.n, row.weight, row.mean) for row in some)
        for (leaf,), some in grouped(rows, "node_id").items()
    }
