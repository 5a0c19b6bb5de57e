"""The steps from rows of text to a staged table."""

from collections.abc import Callable, Iterator
from functools import partial

from sqltree.db.staged import StagedTable, literal
from sqltree.load.context import LoadContext
from sqltree.load.formats.body import even_rows
from sqltree.load.formats.header import Row, find_layout, header_in_doubt
from sqltree.load.inference.column_types import infer_columns
from sqltree.load.inference.profile import profile_columns
from sqltree.load.names import column_names, exact_names, given_names
from sqltree.load.rejects import joined
from sqltree.load.staging import Block, Cells, stage_cells


def stage_rows(
    rows: Iterator[Row],
    separator: str,
    context: LoadContext,
    plain_after: Callable[..., Block] | None = None,
) -> StagedTable:
    options, scratch, notes = context.options, context.scratch, context.notes
    layout = find_layout(rows, options, notes)
    given = given_names(layout.header, layout.width, options)
    names = column_names(given, context.name_fault, options, notes)
    exact_names([*options.text, *options.yyyymmdd, *options.julian], names)  # Fails early.
    body = even_rows(layout, separator, context)
    following = plain_after and partial(plain_after, layout=layout)
    cells = stage_cells(scratch, body, layout.width, options.missing, following)
    if layout.header and layout.assumed_at:
        # Someone who names the columns may well do so because the file does not.
        is_renamed = [n.lower() for n in given] != [n.lower() for n in layout.header]
        if is_renamed or _recurs(layout.header, cells):
            raise header_in_doubt(layout.assumed_at, layout.header)
        notes.append(
            f"Line {layout.assumed_at} was taken for the column names. If it is data, "
            "pass --no-header."
        )
    profiles = profile_columns(cells, names)
    record = joined([column.sql for column in profiles], separator)
    # A separator at the end of each row makes a column with neither name nor values.
    while len(profiles) > 1 and not (profiles[-1].tallies or given[len(profiles) - 1]):
        profiles.pop()
    if layout.header and cells.rows:
        # So does a margin to the left of a spreadsheet's table.
        profiles = [p for p, name in zip(profiles, given, strict=False) if name or p.tallies]
    if not layout.header and not options.columns:
        notes.append("The columns are numbered. Name them with --columns.")
    known = {name: kind for name in names if (kind := context.kind_of(name))}
    columns = infer_columns(cells, profiles, known, separator == ",", options, notes)
    parts = scratch.connection, scratch.folder, cells.source, columns, cells.rows
    # Dates are read by macros.
    has_dates = any(column.kind.is_time for column in columns)
    return StagedTable(*parts, record=record, is_self_contained=not has_dates)


def _recurs(header: list[str], cells: Cells) -> bool:
    """Whether one of the names is also a value in its column, anywhere in the file."""
    same = " OR ".join(f"c{place} = {literal(name)}" for place, name in enumerate(header) if name)
    query = f"SELECT 1 FROM {cells.source} WHERE {same} LIMIT 1"
    return bool(cells.scratch.connection.execute(query).fetchall())
