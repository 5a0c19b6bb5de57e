"""Checking that a key names each scored row."""

from collections.abc import Sequence

import sqlalchemy as sa

from sqltree.db.relations import Relation
from sqltree.db.session import Session
from sqltree.db.snapshot import Rows
from sqltree.errors import InputError
from sqltree.model.columns import Column


def count_keyed(session: Session, relation: Relation, rows: Rows, key: Sequence[Column]) -> int:
    """Count the rows. Raises InputError if one has no key, or shares its key with another."""
    dialect, count = session.dialect, sa.func.count()
    is_primary_key = {column for column in relation.columns if column.is_key} == set(key)
    # SQLite lets a primary key hold NULL.
    if is_primary_key and dialect.has_strict_types:
        return int(session.value(rows.select(count)))
    columns = [dialect.column(column.name) for column in key]
    is_null = sa.or_(*(column.is_(None) for column in columns))
    # Several times as fast as grouping, on MySQL.
    ((total, distinct),) = session.rows(rows.select(count, sa.func.count(columns[0].distinct())))
    if total == distinct and len(key) == 1:
        return int(total)
    grouped = sa.select(*columns, count.label("n_rows")).select_from(rows.source)
    faulty = grouped.where(*rows.filters).group_by(*columns).having(sa.or_(count > 1, is_null))
    totals = faulty.with_only_columns(
        count.label("n"), sa.case((is_null, 1), else_=0).label("blank")
    )
    found = totals.subquery("faulty").c
    by_fault = sa.select(found.blank, sa.func.SUM(found.n)).group_by(found.blank)
    faults = [
        f"{'NULL' if blank else 'repeated'} in {int(n):,} of the rows"
        for blank, n in sorted(session.rows(by_fault))
    ]
    if faults:
        raise InputError(
            f"The key {', '.join(column.name for column in key)} is {' and '.join(faults)}, so "
            "nothing was scored. Add columns to --key, or leave those rows out with --where. "
            f"This finds them:\n{dialect.render(faulty)}"
        )
    return int(total)
