"""Saving and loading test results."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from sqltree.evaluate.evaluation import Figures, LeafResult
from sqltree.model.default_routes import DefaultRoute
from sqltree.model.leaf_counts import LeafCounts, StoredTest, Subgroup
from sqltree.model.model import Model
from sqltree.model.moments import Moments
from sqltree.model.notices import Notice
from sqltree.model.students import StudentCounts
from sqltree.store import records, schema, students
from sqltree.store.lists import StoredLists, list_records
from sqltree.store.loading import moments_of
from sqltree.store.models import resolve
from sqltree.store.records import Record, Row, grouped
from sqltree.store.saving import lean_records, moments_record
from sqltree.store.store import Store


def save(
    store: Store, model: Model, test: StoredTest, figures: Figures, leaves: Iterable[LeafResult]
) -> StoredTest:
    """Stores a test, and gives it back with its number. The store names no rare group or class.

    The counts are the result. The figures and leaf tests follow from them, and are for DBAs.
    """
    observed = test.observed.without_rare_names(len(model.outcome.labels))
    with store.writing() as session:
        resolve(store, session, model.reference)
        key: Record = {"model": model.name, "version": model.version}
        test_id = records.next_number(session, schema.TESTS.c.test_id, **key)
        insert = partial(records.insert, session, test_id=test_id, **key)
        source = {
            "tested_at": test.tested_at,
            "source_table": test.table,
            "source_filter": test.where,
            "rows_skipped": observed.skipped,
        }
        shared = {name: value for name, value in figures.items() if name in schema.TESTS.c}
        errors = {name: value for name, value in figures.items() if name not in shared}
        insert(schema.TESTS, [source | shared])
        insert(schema.TEST_ERRORS, [errors] if errors else [])
        insert(
            schema.TEST_NOTICES,
            (
                {"notice_id": i, "message": n.text, "n": n.rows, "is_warning": n.is_warning}
                for i, n in enumerate(test.notices, 1)
            ),
        )
        for group_id, part in enumerate((observed, *observed.subgroups)):
            insert(schema.TEST_SUMS, _sum_rows(part.sums), group_id=group_id)
            insert(schema.TEST_LEANS, _lean_rows(part.sums), group_id=group_id)
            if part.students:
                counted = students.tested_records(part.students, model.tree.root.id)
                for table, rows in counted.items():
                    insert(table, rows, group_id=group_id)
        if test.rows_trained_on is not None:
            insert(schema.TEST_OVERLAPS, [{"rows_trained_on": test.rows_trained_on}])
        for table, listed in list_records(observed).items():
            insert(table, listed)
        insert(schema.TEST_LEAVES, map(_leaf_row, leaves))
        insert(
            schema.TEST_CLASSES,
            ({"class_id": i, "label": label} for i, label in enumerate(observed.labels)),
        )
        insert(schema.TEST_COUNTS, _count_rows(observed.counts))
        insert(
            schema.TEST_DETOURS,
            (
                {"detour_id": i, "column_name": d.column, "was_missing": d.was_missing, "n": d.rows}
                for i, d in enumerate(observed.default_routes, 1)
            ),
        )
        for group_id, group in enumerate(observed.subgroups, 1):
            named = {"column_name": group.column, "label": group.label}
            insert(schema.TEST_GROUPS, [named], group_id=group_id)
            insert(schema.TEST_GROUP_COUNTS, _count_rows(group.counts), group_id=group_id)
    return replace(test, test_id=test_id)


def _leaf_row(leaf: LeafResult) -> Record:
    return {
        "node_id": leaf.node_id,
        "n": leaf.test_n,
        "rate": leaf.test_value,
        "p_value": leaf.p_value,
        "is_rejected": leaf.rejected,
    }


def _count_rows(counts: Mapping[int, tuple[int, ...]]) -> Iterator[Record]:
    for node_id, per_class in counts.items():
        for class_id, n in enumerate(per_class):
            yield {"node_id": node_id, "class_id": class_id, "n": n}


def _sum_rows(sums: Mapping[int, tuple[Moments, ...]]) -> Iterator[Record]:
    for node_id, per_class in sums.items():
        for class_id, moments in enumerate(per_class):
            yield {"node_id": node_id, "class_id": class_id} | moments_record(moments)


def _lean_rows(sums: Mapping[int, tuple[Moments, ...]]) -> Iterator[Record]:
    for node_id, per_class in sums.items():
        yield from ({"node_id": node_id} | record for record in lean_records(per_class))


def _sums(rows: list[Row], leans: list[Row]) -> dict[int, tuple[Moments, ...]]:
    leans_of = grouped(leans, "node_id")
    by_node = grouped(rows, "node_id")
    return {node: moments_of(some, leans_of[node,]) for (node,), some in by_node.items()}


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
        leans = grouped(fetch(schema.TEST_LEANS), "test_id", "group_id")
        node_students = grouped(fetch(schema.TEST_NODE_STUDENTS), "test_id", "group_id")
        class_students = grouped(fetch(schema.TEST_CLASS_STUDENTS), "test_id", "group_id")
        detours = grouped(fetch(schema.TEST_DETOURS), "test_id")
        overlaps = {row.test_id: row.rows_trained_on for row in fetch(schema.TEST_OVERLAPS)}
        lists = StoredLists(model, fetch)
        notices = grouped(fetch(schema.TEST_NOTICES), "test_id")
        rows = fetch(schema.TESTS)

    def students_of(key: tuple[int, int]) -> StudentCounts | None:
        return students.tested_students(node_students[key], class_students[key])

    def subgroup(row: Row) -> Subgroup:
        key = row.test_id, row.group_id
        by_leaf = _counts(group_counts[key])
        return Subgroup(
            column=row.column_name,
            label=row.label,
            counts=by_leaf,
            sums=_sums(sums[key], leans[key]),
            students=students_of(key),
        )

    def test(row: Row) -> StoredTest:
        key = (row.test_id,)
        observed = LeafCounts(
            labels=tuple(found.label for found in labels[key]),
            counts=_counts(counts[key]),
            sums=_sums(sums[row.test_id, 0], leans[row.test_id, 0]),
            students=students_of((row.test_id, 0)),
            skipped=row.rows_skipped,
            default_routes=tuple(
                DefaultRoute(d.column_name, d.was_missing, d.n) for d in detours[key]
            ),
            subgroups=tuple(map(subgroup, groups[key])),
        )
        return StoredTest(
            test_id=row.test_id,
            tested_at=row.tested_at,
            table=row.source_table,
            where=row.source_filter,
            observed=lists.added_to(observed, row.test_id),
            auc=row.auc,
            rows_trained_on=overlaps.get(row.test_id),
            notices=tuple(Notice(n.message, n.n, is_warning=n.is_warning) for n in notices[key]),
        )

    return list(map(test, rows))
