"""Counting the rows of a test that its model was trained on."""

from collections.abc import Callable

from sqltree.db import urls
from sqltree.db.compiler import present
from sqltree.db.database import Database
from sqltree.db.relations import Relation, TableName
from sqltree.db.snapshot import Rows, Snapshot, user_sql
from sqltree.errors import BadStatementError, InputError
from sqltree.metadata.checkpoint import Checkpoint
from sqltree.model.model import Model, Source
from sqltree.score.matching import column_in


def rows_trained_on(
    database: Database,
    snapshot: Snapshot,
    model: Model,
    relation: Relation,
    tested: Rows,
    gives_training_counts: Callable[[Rows], bool],
    weighed: Callable[[Rows], Rows] = lambda rows: rows,
) -> int | None:
    """How many of the tested rows the model was trained on.

    None for another table, or one whose training filter no longer gives the stored counts.
    This runs the stored filter, so it is not for imported models.
    Call it last in a snapshot: a filter that no longer runs may end the transaction.
    """
    source, where = model.source, (model.source.where or "").strip()
    if not _is_same_table(source, database, relation.name):
        return None
    if where:
        same_rows = len(tested.filters) == 1 and user_sql(where).compare(tested.filters[0])
    else:
        same_rows = not tested.filters
    if same_rows and not source.rows_incomplete and not any(source.absent):
        return source.rows_used if gives_training_counts(weighed(tested)) else None
    needed = [model.target]
    if source.rows_incomplete:
        needed += [column for column in model.columns if column.is_feature]
    try:
        filters = [user_sql(where)] if where else []
        filters += Checkpoint.of(snapshot.dialect, relation).excluding(source.absent)
        filters += [present(snapshot.dialect, column_in(relation, c, model)) for c in needed]
        if not gives_training_counts(weighed(Rows(tested.source).where(*filters))):
            return None
        both = weighed(tested.where(*filters))
        ((n,),) = snapshot.rows(both.select(both.count()))
    except (BadStatementError, InputError):
        return None
    return int(n)


def _is_same_table(source: Source, database: Database, table: TableName) -> bool:
    """Whether this is the table that the model was trained on."""
    trained = TableName.parse(source.table)
    schemas = {name.schema.lower() for name in (trained, table) if name.schema}
    return (
        trained.name.lower() == table.name.lower()
        and len(schemas) < 2
        and urls.is_at(source.database, database.engine.url)
    )
