"""Reading Parquet files."""

import glob

import duckdb

from sqltree.db.staged import StagedTable, literal
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import TEXT_OPTIONS, stage_scan
from sqltree.load.source import SourceFile


def read_parquet(source: SourceFile, context: LoadContext) -> StagedTable:
    """Stage a Parquet file, whose columns keep their types."""
    context.options.refuse_for(["encoding", *TEXT_OPTIONS], "a Parquet file")
    file = literal(glob.escape(str(source.path.absolute())))
    scan = f"read_parquet({file}, hive_partitioning = false)"
    try:
        described = context.scratch.connection.execute(f"DESCRIBE FROM {scan}").fetchall()
        names = context.selected_columns([name for name, *_ in described])
        positions = ", ".join(f"#{place + 1}" for place in names)
        return stage_scan(f"(SELECT {positions} FROM {scan})", list(names.values()), context)
    except (duckdb.OutOfMemoryException, duckdb.InterruptException):
        raise
    except duckdb.Error as error:
        cause = str(error).partition("\n")[0]
        raise InputError(f"{source.name} is damaged or incomplete: {cause}") from None
