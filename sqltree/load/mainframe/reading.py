"""The steps from a mainframe extract to staged tables."""

from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from sqltree.db.staged import StagedTable
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.text_rows import stage_rows
from sqltree.load.mainframe.codepage import DEFAULT_EBCDIC, CodePage
from sqltree.load.mainframe.columns import outputs
from sqltree.load.mainframe.copybook import parse_copybook
from sqltree.load.mainframe.decoding import Decoder
from sqltree.load.mainframe.fields import Field
from sqltree.load.mainframe.fixed_width import open_rows
from sqltree.load.mainframe.framing import Framing, check_default_encoding, printable_bytes
from sqltree.load.mainframe.lengths import RecordLengths
from sqltree.load.mainframe.pictures import Storage
from sqltree.load.mainframe.plan import make_plan
from sqltree.load.mainframe.records import open_extract
from sqltree.load.mainframe.routing import RecordRouter
from sqltree.load.mainframe.rows import RowWriter
from sqltree.load.mainframe.signs import find_signs, is_overpunched
from sqltree.load.mainframe.source_lines import read_layout_file
from sqltree.load.mainframe.widths import read_widths
from sqltree.options.loading import MainframeOptions

_NOT_FOR_COPYBOOKS = (
    "separator",
    "quotes",
    "header",
    "ragged",
    "keep_totals",
    "dates",
    "sheet",
    "columns",
)


def read_mainframe(path: Path, context: LoadContext) -> dict[str, StagedTable]:
    """Stage a file by its copybook or its widths, by table name.

    Several layouts go to tables that have each layout's name appended.
    """
    options, scratch, notes = context.options, context.scratch, context.notes
    table = options.table
    if options.copybook is None:
        return {table: _read_fixed_width(path, context)}
    options.refuse_for(_NOT_FOR_COPYBOOKS, "a file with a copybook")
    root = parse_copybook(read_layout_file(Path(options.copybook)), options.decimal)
    plan = make_plan(root, options, notes)
    records = options.framing
    page = CodePage(options.encoding or ("ascii" if records == "lines" else DEFAULT_EBCDIC))
    layouts = [route.layout for route in plan.routes]
    writers = [
        RowWriter(layout, columns, options, scratch.folder / f"{id(layout)}.txt")
        for layout, columns in zip(layouts, outputs(layouts, options), strict=True)
    ]
    is_text = all(item.picture.storage.is_printable for item in root.walk() if item.picture)
    decoder = Decoder(
        page, floats=options.floats, comp5=options.comp5, signs=options.signs or "ibm"
    )
    lengths = RecordLengths(plan, decoder)
    framing = Framing(
        records, options.record_length, size=plan.size, is_text=is_text, page=page, lengths=lengths
    )
    has_signs = not page.is_ebcdic and any(map(is_overpunched, plan.fields()))
    if options.signs and not has_signs:
        raise InputError("--signs applies only to signed DISPLAY numbers in an ASCII file.")
    with open_extract(path) as extract:
        if not options.encoding and records == "lines" and is_text:
            check_default_encoding(extract.head, page)
        batches = framing.batches(extract, notes)
        first = list(islice(batches, 1))
        if first and not options.encoding:
            check_default_encoding(printable_bytes(first[0], plan.fields()), page)
        _check_formats(
            [o.column.field for writer in writers for o in writer.outputs], page, options
        )
        if has_signs and not options.signs:
            with open_extract(path) as again:
                signs = find_signs(framing.batches(again, []), plan, decoder)
            decoder = replace(decoder, signs=signs)
        router = RecordRouter(plan, writers, decoder, options, context.rejects)
        router.read(chain(first, batches), notes)
    scratch.make_room(plan.size, max(len(writer.outputs) for writer in writers))
    if len(writers) == 1:
        return {table: writers[0].staged(scratch)}
    return {f"{table}_{writer.layout.name}": writer.staged(scratch) for writer in writers}


def _read_fixed_width(path: Path, context: LoadContext) -> StagedTable:
    """Stage fixed-width text, whose cells then get their types as those of a CSV file do."""
    options = context.options
    options.refuse_for(("separator", "quotes", "sheet"), "fixed-width text")
    spans = read_widths(options.widths or "")
    names = options.column_names or [span.name for span in spans if not span.is_filler]
    # The rows come without header or skipped lines, and the load checks the names afterwards.
    rest = replace(options, header=False, columns=names, skip_lines="", append=False, again=False)
    inner = replace(context, options=rest, name_fault=lambda name: None, table=None)
    with open_rows(path, spans, context) as rows:
        return stage_rows(rows, "\t", inner)


def _check_formats(fields: list[Field], page: CodePage, options: MainframeOptions) -> None:
    """Refuse floats or COMP-5 whose format the user has not named.

    Any bytes are a number in each of the formats, so a wrong guess would go unnoticed.
    """
    for field in fields:
        if field.picture.storage is Storage.FLOAT and not options.floats:
            raise InputError(
                f"{field.label} is COMP-1 or COMP-2, whose format depends on the compiler. Pass "
                "--floats ibm for z/OS COBOL, --floats ieee, or --floats ieee-le for a PC's."
            )
        if field.picture.storage is Storage.NATIVE and not (page.is_ebcdic or options.comp5):
            raise InputError(
                f"{field.label} is COMP-5, whose byte order depends on the machine. Pass "
                "--comp5 little for a PC, or --comp5 big for a mainframe or AIX."
            )
