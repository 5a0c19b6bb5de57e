"""The steps from rows of text to a staged table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sqltree.db.staged import StagedTable, literal
from sqltree.load.context import LoadContext
from sqltree.load.formats.body import body_rows
from sqltree.load.formats.header import TableLayout, find_layout, header_in_doubt
from sqltree.load.inference.column_types import infer_columns
from sqltree.load.inference.profile import ColumnProfile, profile_columns
from sqltree.load.names import exact_names, given_names
from sqltree.load.rejects import delimited_line_sql
from sqltree.load.staging import NumberedRow, PlainRows, StagedCells, stage_cells

CellCheck = Callable[[Sequence[str]], None]
"""A function that raises an error if one of a row's cells cannot be loaded."""


def stage_rows(
    rows: Iterator[NumberedRow],
    separator: str,
    context: LoadContext,
    *,
    plain_after: Callable[..., PlainRows] | None = None,
    check_cells: CellCheck | None = None,
) -> StagedTable:
    """Find the table among the rows, stage its selected columns, and infer their types.

    `plain_after` is a reader's shortcut for many rows at once. `check_cells` sees only the cells
    that are loaded, and their header.
    """
    options, scratch, notes = context.options, context.scratch, context.notes
    layout = find_layout(rows, options, notes)
    given = given_names(layout.header, layout.width, options)
    selected = context.selected_columns(given)
    places, names = list(selected), list(selected.values())
    # A mistyped name is refused before the long read.
    exact_names([*options.text, *options.yyyymmdd, *options.julian], names)

    body = body_rows(layout, separator, context)
    shortcut = partial(plain_after, layout=layout) if plain_after else None
    if len(places) < layout.width:
        body = ((line, [cells[place] for place in places]) for line, cells in body)
        shortcut = None
    header = [layout.header[place] for place in places] if layout.header else []
    if check_cells:
        check_cells(() if options.columns else header)
        body = _checked(body, check_cells)
    cells = stage_cells(scratch, body, len(places), options.missing, shortcut)
    _confirm_header(layout, given, _recurs(header, cells) if layout.assumed_at else False, notes)

    profiles = profile_columns(cells, names)
    record = delimited_line_sql([column.sql for column in profiles], separator)
    if not options.only:
        profiles = _without_margins(profiles, given, anywhere=bool(layout.header and cells.rows))
    if not layout.header and not options.columns:
        notes.append("The columns are numbered. Name them with --columns.")
    known = {name: kind for name in names if (kind := context.kind_of(name))}
    columns = infer_columns(cells, profiles, known, separator == ",", options, notes)
    return StagedTable(
        scratch.connection,
        scratch.folder,
        cells.source,
        columns,
        cells.rows,
        record=record,
        # Dates are read by macros of the staging database.
        is_self_contained=not any(column.kind.is_time for column in columns),
    )


def _checked(rows: Iterator[NumberedRow], check_cells: CellCheck) -> Iterator[NumberedRow]:
    for line, cells in rows:
        check_cells(cells)
        yield line, cells


def _confirm_header(layout: TableLayout, given: list[str], recurs: bool, notes: list[str]) -> None:
    """Note a header that was only assumed, or ask about it if there are signs that it is data."""
    if not (layout.header and layout.assumed_at):
        return
    # Someone who names the columns may well do so because the file does not.
    is_renamed = [name.lower() for name in given] != [name.lower() for name in layout.header]
    if is_renamed or recurs:
        raise header_in_doubt(layout.assumed_at, layout.header)
    notes.append(
        f"Line {layout.assumed_at} was taken for the column names. If it is data, pass --no-header."
    )


def _recurs(header: list[str], cells: StagedCells) -> bool:
    """Whether one of the names is also a value in its column, anywhere in the file."""
    same = [f"c{place} = {literal(name)}" for place, name in enumerate(header) if name]
    query = f"SELECT 1 FROM {cells.source} WHERE {' OR '.join(same) or 'false'} LIMIT 1"
    return bool(cells.scratch.connection.execute(query).fetchall())


def _without_margins(
    profiles: list[ColumnProfile], given: list[str], anywhere: bool
) -> list[ColumnProfile]:
    """Drop columns with neither name nor values: those at the end, or else `anywhere`.

    A separator at the end of each row makes one, as does a margin beside a spreadsheet's table.
    """
    is_used = [bool(name or profile.tallies) for profile, name in zip(profiles, given, strict=True)]
    if anywhere:
        return [profile for profile, used in zip(profiles, is_used, strict=True) if used]
    last = max((place for place, used in enumerate(is_used) if used), default=0)
    return profiles[: last + 1]
