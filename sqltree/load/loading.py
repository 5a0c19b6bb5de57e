"""Loading a file, a DataFrame or another database's table, all or nothing."""

from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from sqltree.db import urls
from sqltree.db.database import Database
from sqltree.db.engines.bulk import bulk_path
from sqltree.db.relations import TableName
from sqltree.db.staged import StagedTable
from sqltree.errors import BadStatementError, DatabaseError, InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.database import read_database
from sqltree.load.formats.detection import read_tables
from sqltree.load.inference.number_dates import with_number_dates
from sqltree.load.planning import Planner
from sqltree.load.rejects import Rejects, open_rejects, screen
from sqltree.load.source import SourceFile
from sqltree.load.staging import scratch_space
from sqltree.load.writing import Delivery, Receipt, Writer
from sqltree.model.values import Kind
from sqltree.options.loading import DataFrame, Load
from sqltree.render import terminal


@dataclass(frozen=True)
class LoadedColumn:
    name: str
    kind: Kind
    native_type: str


@dataclass(frozen=True)
class LoadedTable:
    table: str
    rows: int
    columns: tuple[LoadedColumn, ...]
    loaded_before: str | None
    """When, in UTC, if nothing was added because the table already holds the file."""


@dataclass(frozen=True)
class LoadResult:
    table: str
    rows: int
    """How many this load added, to all its tables."""
    columns: tuple[LoadedColumn, ...]
    """Of the first table."""
    method: str
    """How the rows were sent, such as COPY."""
    notes: tuple[str, ...]
    """What was inferred, skipped or renamed."""
    tables: tuple[LoadedTable, ...]
    """One, unless a rule on the record type sends layouts to several."""
    rejected: int

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        parts, summaries = [], []
        for loaded in self.tables:
            types = [(column.name, column.kind, column.native_type) for column in loaded.columns]
            title = f"{loaded.table}\n" if len(self.tables) > 1 else ""
            parts.append(title + terminal.table(("column", "kind", "stored as"), types))
            rows, how = (
                terminal.plural(loaded.rows, "row"),
                f", by {self.method}" * (loaded.rows > 0),
            )
            summaries.append(
                f"Added nothing: {loaded.table} has held this file since {loaded.loaded_before} "
                "UTC. To add its rows once more, pass --again."
                if loaded.loaded_before
                else f"Loaded {rows} into {loaded.table}{how}."
            )
        return "\n\n".join(filter(None, [*parts, "\n".join(self.notes), "\n".join(summaries)]))


def load(database: Database, options: Load) -> LoadResult:
    table, rejects, is_frame = options.table, options.rejects, isinstance(options.file, DataFrame)
    path = Path("a DataFrame") if isinstance(options.file, DataFrame) else Path(options.file)
    replace, append, expect_records = options.replace, options.append, options.expect_records
    dialect = urls.dialect_for(database.engine.url)
    dialect.require_transactions("load")
    bulk = bulk_path(dialect)
    notes: list[str] = []
    planner = Planner(database, bulk, dialect, replace, append, notes)
    # A refusal comes before the long read. Layouts' tables are known only after it.
    existing = None if options.layout else planner.look_up(TableName.parse(table))
    inputs = [
        path,
        options.copybook,
        options.widths,
        options.source_db,
        urls.file_of(database.engine.url),
    ]
    aside = open_rejects(
        Path(rejects) if rejects else None,
        [Path(f) for f in inputs if f],
        replace,
        excel=options.excel,
    )
    with scratch_space() as scratch, aside as bad:
        source = None if is_frame or options.source_db else SourceFile(path, scratch.folder)
        name_fault = partial(bulk.name_fault, dialect=dialect)
        old = existing.relation if existing else None
        context = LoadContext(scratch, options, bad, notes, name_fault, old)
        found = read_tables(source, context) if source else {table: _read_rows(database, context)}
        digest = "" if source else found[table].digest()
        if not options.copybook:
            # A copybook's reader knows each field's digits, and converts its own.
            found = with_number_dates(found, options)
        found = {name: screen(staged, bad) for name, staged in found.items()}
        _check_count(sum(staged.rows for staged in found.values()), bad, expect_records, append)
        deliveries = [planner.plan(TableName.parse(n), staged, bad) for n, staged in found.items()]
        # Fitting rows to their table may have set more aside.
        may_be_empty = all(delivery.append for delivery in deliveries)
        _check_count(sum(d.staged.rows for d in deliveries), bad, expect_records, may_be_empty)
        digest = source.digest(deliveries[0].staged.part) if source else digest
        bad.prepare_to_commit()
        try:
            with bulk.session(database) as session:
                file = path.name.encode(errors="replace").decode()
                receipts = Writer(session, bulk, file, digest, options.again).write(deliveries)
        except DatabaseError as error:
            failure = InputError if isinstance(error, BadStatementError) else DatabaseError
            raise failure(f"Nothing was loaded into '{table}': {error}") from None
    if rejects and bad.path != Path(rejects):
        notes.append(f"{rejects} is open in another program, so {bad.path} was written instead.")
    if bad.count:
        notes.append(f"Bad records set aside in {bad.path}: {bad.count:,}. The first: {bad.first}")
    tables = tuple(map(_loaded, deliveries, receipts))
    method = next((receipt.method for receipt in receipts if receipt.method), "")
    rows = sum(receipt.rows for receipt in receipts)
    return LoadResult(table, rows, tables[0].columns, method, tuple(notes), tables, bad.count)


def _read_rows(database: Database, context: LoadContext) -> StagedTable:
    if context.options.source_db:
        return read_database(context, database.timeout)
    from sqltree.load.formats.frames import read_frame

    return read_frame(context.options.file, context)


def _check_count(rows: int, bad: Rejects, expected: int | None, may_be_empty: bool) -> None:
    if expected is not None and rows + bad.count != expected:
        raise InputError(
            f"The file has {rows + bad.count:,} records, but --expect-records says {expected:,}. "
            "Nothing was loaded."
        )
    if bad.count and not rows:
        raise InputError(f"Every record is bad, so nothing was loaded. The first: {bad.first}")
    if not rows and not may_be_empty:
        raise InputError("The source has no rows. Nothing was loaded.")


def _loaded(delivery: Delivery, receipt: Receipt) -> LoadedTable:
    columns = tuple(
        LoadedColumn(name, column.kind, native)
        for column, (name, native) in zip(delivery.staged.columns, delivery.shape, strict=True)
    )
    return LoadedTable(str(delivery.table), receipt.rows, columns, receipt.loaded_before)
