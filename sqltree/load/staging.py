"""A private DuckDB database on disk, where rows wait while the whole file is checked."""

import glob
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from sqltree.db.staged import literal
from sqltree.errors import InputError, SqltreeError
from sqltree.load.formats.lines import LONGEST_ROW
from sqltree.temp_files import temporary_name

NumberedRow = tuple[int, list[str]]
"""The line that a row starts on, and its trimmed cells."""
PlainRows = tuple[int, list[str]]
"""A line's number, and the rows from there on, with tabs between cells that need no quotes."""

_MEMORY_MB = 300
# DuckDB works on 2,048 rows at once, however long they are, and holds several copies of them.
_ROWS_IN_MEMORY = 2048 * 8
_BYTES_PER_CELL = 64
_THREADS = 2
# Four bytes a character, and room for the quotes and separators that staging adds.
LONGEST_STAGED_ROW = 4 * LONGEST_ROW + 100_000


@dataclass(frozen=True)
class Scratch:
    """The staging database, and a folder for temporary files. Both end with the load."""

    connection: duckdb.DuckDBPyConnection
    folder: Path

    def make_room(self, longest_row: int, width: int) -> None:
        """Set the memory limit to what rows of this length and width need."""
        rows = _ROWS_IN_MEMORY * (longest_row + _BYTES_PER_CELL * width) // 1_000_000
        self.connection.execute(f"SET memory_limit = '{_MEMORY_MB + rows}MB'")


@dataclass(frozen=True)
class StagedCells:
    """Staged text that has no types yet. `source` has the columns line, c0, c1 and so on."""

    scratch: Scratch
    source: str
    width: int
    rows: int


@contextmanager
def scratch_space() -> Iterator[Scratch]:
    """Open a scratch space, and delete it afterwards."""
    prefix = temporary_name(Path(tempfile.gettempdir()), "sqltree-load-")
    with tempfile.TemporaryDirectory(prefix=prefix) as name:
        settings: dict[str, Any] = {
            "memory_limit": f"{_MEMORY_MB}MB",
            "threads": _THREADS,
            "temp_directory": str(Path(name, "spill")),
            "autoinstall_known_extensions": False,
        }
        try:
            with duckdb.connect(config=settings) as connection:
                connection.execute("SET enable_progress_bar = false")
                yield Scratch(connection, Path(name))
        except (duckdb.IOException, duckdb.OutOfMemoryException) as error:
            cause = str(error).partition("\n")[0]
            raise SqltreeError(
                f"Could not stage the rows in {tempfile.gettempdir()}: {cause}. "
                "If that disk is full, set TMPDIR to a folder with more room."
            ) from None


def stage_cells(
    scratch: Scratch,
    rows: Iterable[NumberedRow],
    width: int,
    missing: Iterable[str],
    plain_after: Callable[[int], PlainRows] | None,
) -> StagedCells:
    """Write the rows in one strict format, which DuckDB then scans with nothing to guess.

    Cells that are one of the `missing` words become NULL. After each row, `plain_after` may give
    some of the next ones at once.
    """
    file, count, longest = scratch.folder / "cells.txt", 0, 0
    with file.open("w", encoding="utf-8", newline="") as staged:
        for line, cells in rows:
            text = "\t".join(cells)
            if len(text) > longest:
                longest = len(text)
                if longest > LONGEST_ROW:
                    raise InputError(f"The row on line {line} is over {LONGEST_ROW:,} characters.")
            if '"' in text or "\n" in text or "\r" in text or text.count("\t") >= width:
                text = "\t".join(['"' + cell.replace('"', '""') + '"' for cell in cells])
            staged.write(f"{line}\t{text}\n")
            count += 1
            start, texts = plain_after(line) if plain_after else (0, [])
            if texts:
                staged.write("".join([f"{i}\t{text}\n" for i, text in enumerate(texts, start)]))
                count += len(texts)
                longest = max(longest, *map(len, texts))
    scratch.make_room(longest, width)
    scan = scan_of(file, width, "\t", '"', LONGEST_STAGED_ROW)
    if words := ", ".join(literal(word.strip()) for word in missing):
        kept = (f"if(c{place} IN ({words}), NULL, c{place}) AS c{place}" for place in range(width))
        scan = f"(SELECT line, {', '.join(kept)} FROM {scan})"
    return StagedCells(scratch, scan, width, count)


def scan_of(file: Path, width: int, separator: str, quote: str, longest: int) -> str:
    """SQL for a staged file's line numbers and cells. No line has over `longest` bytes."""
    columns = ", ".join(f"c{place}: 'VARCHAR'" for place in range(width))
    return (
        f"read_csv({literal(glob.escape(str(file)))}, columns = {{line: 'BIGINT', {columns}}}, "
        f"auto_detect = false, header = false, delim = '{separator}', quote = '{quote}', "
        f"escape = '{quote}', new_line = '\\n', hive_partitioning = false, "
        f"max_line_size = {longest}, buffer_size = {2 * max(longest, 2_000_000)})"
    )
