"""Saving and loading test results."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from sqltree.evaluate.evaluation import FIGURES
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.outcomes import CallList, DefaultRoute, Outcomes, StoredTest, Subgroup
from sqltree.options.models import Test
from sqltree.store import records, schema
from sqltree.store.loading import moments_of
from sqltree.store.models import resolve
from sqltree.store.records import Record, Row, grouped
from sqltree.store.saving import moments_record
from sqltree.store.store import Store


def save(
    store: Store,
    model: Model,
    tested: Test,
    outcomes: Outcomes,
    figures: Mapping[str, float | None],
    leaves: Iterable[Record],
    rows_trained_on: int | None,
) -> StoredTest:
    """The counts are the result. The figures and leaf tests follow from them, and are for DBAs.

    Only the result that is returned names rare subgroups and classes.
    """
    table, where = tested.table, tested.where
    with store.writing() as session:
        resolve(store, session, model.reference)
        key: Record = {"model": model.name, "version": model.version}
        test_id = records.next_number(session, schema.TESTS.c.test_id, **key)
        test = StoredTest(
            test_id, records.now(), table, where, figures.get("auc"), outcomes, rows_trained_on
        )
        outcomes = outcomes.without_rare_names(len(model.classes.labels))
        insert = partial(records.insert, session, test_id=test_id, **key)
        source = {"tested_at": test.tested_at, "source_table": table, "source_filter": where}
        errors = {name: value for name, value in figures.items() if name not in FIGURES}
        # A number has no rates. The view of the tests that do have them leaves such rows out.
        shared = {name: figures.get(name, None if name == "auc" else 0.0) for name in FIGURES}
        insert(schema.TESTS, [{**source, "rows_skipped": outcomes.skipped, **shared}])
        insert(schema.TEST_ERRORS, [errors] if errors else [])
        for group_id, part in enumerate((outcomes, *outcomes.subgroups)):
            insert(schema.TEST_SUMS, _sum_rows(part.sums), group_id=group_id)
        if rows_trained_on is not None:
            insert(schema.TEST_OVERLAPS, [{"rows_trained_on": rows_trained_on}])
        if wanted := outcomes.call_list:
            insert(schema.TEST_LISTS, [{"n": wanted.size, "is_lowest": wanted.is_lowest}])
        insert(schema.TEST_LEAVES, leaves)
        insert(
            schema.TEST_CLASSES,
            ({"class_id": i, "label": label} for i, label in enumerate(outcomes.labels)),
        )
        insert(schema.TEST_COUNTS, _count_rows(outcomes.counts))
        insert(
            schema.TEST_DETOURS,
            (
                {"detour_id": i, "column_name": d.column, "was_missing": d.was_missing, "n": d.rows}
                for i, d in enumerate(outcomes.default_routes, 1)
            ),
        )
        for group_id, group in enumerate(outcomes.subgroups, 1):
            named = {"column_name": group.column, "label": group.label}
            insert(schema.TEST_GROUPS, [named], group_id=group_id)
            insert(schema.TEST_GROUP_COUNTS, _count_rows(group.counts), group_id=group_id)
    return test


def _count_rows(counts: Mapping[int, tuple[int, ...]]) -> Iterator[Record]:
    for node_id, per_class in counts.items():
        for class_id, n in enumerate(per_class):
            yield {"node_id": node_id, "class_id": class_id, "n": n}


def _sum_rows(sums: Mapping[int, tuple[Moments, ...]]) -> Iterator[Record]:
    for node_id, per_class in sums.items():
        for class_id, moments in enumerate(per_class):
            yield {"node_id": node_id, "class_id": class_id} | moments_record(moments)


def _sums(rows: list[Row]) -> dict[int, tuple[Moments, ...]]:
    return {node: (*map(moments_of, some),) for (node,), some in grouped(rows, "node_id").items()}


def _counts(rows: list[Row]) -> dict[int, tuple[int, ...]]:
    return {
        node: tuple(row.n for row in some) for (node,), some in grouped(rows, "node_id").items()
    }


def load(store: Store, model: Model) -> list[StoredTest]:
    """The version's tests, oldest first."""
    with store.reading() as session:
        if session is None:
            return []
        fetch = partial(records.select, session, model=model.name, version=model.version)
        labels = grouped(fetch(schema.TEST_CLASSES), "test_id")
        counts = grouped(fetch(schema.TEST_COUNTS), "test_id")
        groups = grouped(fetch(schema.TEST_GROUPS), "test_id")
        group_counts = grouped(fetch(schema.TEST_GROUP_COUNTS), "test_id", "group_id")
        sums = grouped(fetch(schema.TEST_SUMS), "test_id", "group_id")
        detours = grouped(fetch(schema.TEST_DETOURS), "test_id")
        overlaps = {row.test_id: row.rows_trained_on for row in fetch(schema.TEST_OVERLAPS)}
        lists = {r.test_id: CallList(r.n, r.is_lowest) for r in fetch(schema.TEST_LISTS)}
        rows = fetch(schema.TESTS)
    return [
        StoredTest(
            row.test_id,
            row.tested_at,
            row.source_table,
            row.source_filter,
            row.auc,
            Outcomes(
                tuple(found.label for found in labels[row.test_id,]),
                _counts(counts[row.test_id,]),
                row.rows_skipped,
                tuple(
                    DefaultRoute(d.column_name, d.was_missing, d.n) for d in detours[row.test_id,]
                ),
                tuple(
                    Subgroup(
                        g.column_name,
                        g.label,
                        _counts(group_counts[row.test_id, g.group_id]),
                        sums=_sums(sums[row.test_id, g.group_id]),
                    )
                    for g in groups[row.test_id,]
                ),
                lists.get(row.test_id),
                sums=_sums(sums[row.test_id, 0]),
            ),
            overlaps.get(row.test_id),
        )
        for row in rows
    ]


def latest_audits(tests: Iterable[StoredTest]) -> dict[str, StoredTest]:
    """For each audited column, the newest test that audited it. `tests` are oldest first."""
    return {group.column: test for test in tests for group in test.outcomes.subgroups}
