"""Loading a file, a DataFrame or another database's table, all or nothing."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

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
from sqltree.load.notes import FormatNote
from sqltree.load.planning import LoadPlanner
from sqltree.load.rejects import Rejects, open_rejects, screen
from sqltree.load.source import SourceFile
from sqltree.load.staging import scratch_space
from sqltree.load.writing import TableLoad, TableWriter, WriteSummary
from sqltree.model.notices import Notice
from sqltree.model.values import Kind
from sqltree.options.loading import DataFrame, Load
from sqltree.render import terminal
from sqltree.results import Document, Result


@dataclass(frozen=True)
class LoadedColumn:
    """A column as it was loaded."""

    name: str
    kind: Kind
    native_type: str


@dataclass(frozen=True)
class LoadedTable:
    """What a load added to one table."""

    table: str
    rows: int
    columns: tuple[LoadedColumn, ...]
    loaded_before: str | None
    """The UTC time of an earlier load of the file, if that is why nothing was added."""


@dataclass(frozen=True)
class LoadResult(Result):
    """What a load did."""

    table: str
    rows: int
    """How many rows this load added, to all its tables."""
    columns: tuple[LoadedColumn, ...]
    """The columns of the first table."""
    method: str
    """How the rows were sent, such as COPY."""
    notes: tuple[str, ...]
    """What was inferred, skipped or renamed."""
    tables: tuple[LoadedTable, ...]
    """Every table that was loaded. There are several only for a file with several layouts."""
    rejected: int
    """How many bad records were set aside."""

    @property
    def format_notes(self) -> list[str]:
        """The notes on how the file is laid out. The others are the result's notices."""
        return [note for note in self.notes if isinstance(note, FormatNote)]

    def document(self) -> Document:
        return {name: value for name, value in asdict(self).items() if name != "notices"}

    def text(self) -> str:
        parts = []
        for loaded in self.tables:
            types = [(column.name, column.kind, column.native_type) for column in loaded.columns]
            title = f"{loaded.table}\n" if len(self.tables) > 1 else ""
            parts.append(title + terminal.table(("column", "kind", "stored as"), types))
        if self.format_notes:
            parts.append("\n".join(self.format_notes))
        parts.append("\n".join(map(self._summary, self.tables)))
        return "\n\n".join(parts)

    def _summary(self, loaded: LoadedTable) -> str:
        if loaded.loaded_before:
            return (
                f"Added nothing: {loaded.table} has held this file since {loaded.loaded_before} "
                "UTC. To add its rows once more, pass --again."
            )
        method = f", by {self.method}" if loaded.rows else ""
        return f"Loaded {terminal.plural(loaded.rows, 'row')} into {loaded.table}{method}."


def load(database: Database, options: Load) -> LoadResult:
    """Read and check all the source's rows, fit them to their tables, and only then write."""
    dialect = urls.dialect_for(database.engine.url)
    dialect.require_transactions("load")
    bulk = bulk_path(dialect)
    notes: list[str] = []
    planner = LoadPlanner(
        database, bulk, dialect, replace=options.replace, append=options.append, notes=notes
    )
    # A refusal comes before the long read. Layouts' tables are known only after it.
    existing = None if options.layout else planner.look_up(TableName.parse(options.table))
    with scratch_space() as scratch, _open_rejects(database, options) as rejects:
        context = LoadContext(
            scratch,
            options,
            rejects,
            notes,
            name_fault=partial(bulk.name_fault, dialect=dialect),
            table=existing.relation if existing else None,
        )
        table_loads, digest = _read_and_plan(database, planner, context)
        rejects.prepare_to_commit()
        file_name = _source_path(options).name.encode(errors="replace").decode()
        try:
            with bulk.session(database) as session:
                writer = TableWriter(session, bulk, file_name, digest, again=options.again)
                summaries = writer.write(table_loads)
        except DatabaseError as error:
            failure = InputError if isinstance(error, BadStatementError) else DatabaseError
            raise failure(f"Nothing was loaded into '{options.table}': {error}") from None
    warnings = _rejects_notes(rejects, options)
    notices = [Notice(note) for note in notes if not isinstance(note, FormatNote)]
    notices += [Notice(warning, is_warning=True) for warning in warnings]
    tables = tuple(map(_loaded_table, table_loads, summaries))
    return LoadResult(
        table=options.table,
        rows=sum(summary.rows for summary in summaries),
        columns=tables[0].columns,
        method=next((summary.method for summary in summaries if summary.method), ""),
        notes=(*notes, *warnings),
        tables=tables,
        rejected=rejects.count,
        notices=notices,
    )


def _source_path(options: Load) -> Path:
    """The file or table that the rows come from, or words that stand for a DataFrame."""
    return Path("a DataFrame" if isinstance(options.file, DataFrame) else options.file)


def _open_rejects(database: Database, options: Load) -> AbstractContextManager[Rejects]:
    inputs = [
        _source_path(options),
        options.copybook,
        options.widths,
        options.source_db,
        urls.file_of(database.engine.url),
    ]
    return open_rejects(
        Path(options.rejects) if options.rejects else None,
        [Path(file) for file in inputs if file],
        options.replace,
        excel=options.excel,
    )


def _read_and_plan(
    database: Database, planner: LoadPlanner, context: LoadContext
) -> tuple[list[TableLoad], str]:
    """What to write to each table, and the digest by which the source is known if it recurs."""
    options, rejects = context.options, context.rejects
    if options.source_db or isinstance(options.file, DataFrame):
        source, tables = None, {options.table: _read_rows(database, context)}
        digest = tables[options.table].digest()
    else:
        source = SourceFile(Path(options.file), context.scratch.folder)
        tables = read_tables(source, context)
    if not options.copybook:
        # A copybook's reader knows each field's digits, and converts its own.
        tables = with_number_dates(tables, options)
    tables = {name: screen(staged, rejects) for name, staged in tables.items()}
    _check_count(tables.values(), rejects, options, may_be_empty=options.append)
    table_loads = [
        planner.plan(TableName.parse(name), staged, rejects) for name, staged in tables.items()
    ]
    # Fitting rows to their table may have set more aside.
    may_be_empty = all(table_load.append for table_load in table_loads)
    _check_count([each.staged for each in table_loads], rejects, options, may_be_empty)
    if source:
        digest = source.digest(table_loads[0].staged.part)
    return table_loads, digest


def _read_rows(database: Database, context: LoadContext) -> StagedTable:
    """Stage a source that is no file: another database's table, or a DataFrame."""
    if context.options.source_db:
        return read_database(context, database.timeout)
    # Imported here, since pandas is slow to import.
    from sqltree.load.formats.frames import read_frame

    return read_frame(context.options.file, context)


def _check_count(
    tables: Iterable[StagedTable], rejects: Rejects, options: Load, may_be_empty: bool
) -> None:
    """Refuse a load that has the wrong number of records, or no good ones."""
    rows, expected = sum(staged.rows for staged in tables), options.expect_records
    records = rows + rejects.count
    if expected is not None and records != expected:
        raise InputError(
            f"The file has {records:,} records, but --expect-records says {expected:,}. "
            "Nothing was loaded."
        )
    if rejects.count and not rows:
        raise InputError(f"Every record is bad, so nothing was loaded. The first: {rejects.first}")
    if not rows and not may_be_empty:
        raise InputError("The source has no rows. Nothing was loaded.")


def _rejects_notes(rejects: Rejects, options: Load) -> list[str]:
    notes = []
    if options.rejects and rejects.path != Path(options.rejects):
        notes.append(
            f"{options.rejects} is open in another program, so {rejects.path} was written instead."
        )
    if rejects.count:
        notes.append(
            f"Bad records set aside in {rejects.path}: {rejects.count:,}. "
            f"The first: {rejects.first}"
        )
    return notes


def _loaded_table(table_load: TableLoad, summary: WriteSummary) -> LoadedTable:
    columns = tuple(
        LoadedColumn(name, column.kind, native)
        for column, (name, native) in zip(table_load.staged.columns, table_load.shape, strict=True)
    )
    return LoadedTable(str(table_load.table), summary.rows, columns, summary.loaded_before)
