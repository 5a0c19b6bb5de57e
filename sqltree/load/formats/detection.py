"""Choosing the reader for a file, by what it starts with and never by its name."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sqltree.db.staged import StagedTable
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.delimited import read_delimited
from sqltree.load.formats.parquet import read_parquet
from sqltree.load.formats.statistics import read_statistics, statistics_format
from sqltree.load.mainframe.reading import read_mainframe
from sqltree.load.source import SourceFile

_Reader = Callable[[SourceFile, LoadContext], StagedTable]

_WORKBOOK = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")
# What follows Parquet's signature is not text, unlike the rest of a header such as PAR1,PAR2.
_PARQUET = re.compile(rb"PAR1[\x00-\x08\x10-\x1f]")

_RESAVE = "Open it in a spreadsheet program, and save it as xlsx or CSV."
_UNREADABLE = {
    rb"(?s).{8}ENCRYPTED(SAV|SPS|SPV)": "has a password. Save it from SPSS without one.",
    rb"-----BEGIN (PGP MESSAGE|AGE)|age-encryption\.org/|Salted__"
    rb"|(?s:\x85..[\x03\x06]|[\x8c\xc3][\x04-\x2e]\x04[\x02-\x0d][\x00-\x03])": (
        "is encrypted. Decrypt it first."
    ),
    rb"7z\xbc\xaf|Rar!\x1a|BZh\d1AY&SY|\xfd7zXZ|\x28\xb5\x2f\xfd": "is compressed. Unpack it.",
    rb"\*\*COMPRESSED\*\*": "was made by PROC CPORT, which only SAS reads. Ask for XPORT or CSV.",
    rb"(?s)SQLite format 3\x00|.{8}DUCK.\x00": "is a database. Copy its table with --from.",
    rb"\x00\x01\x00\x00Standard (Jet|ACE) DB": "is an Access database. Export its table as CSV.",
    rb"(RD[AX][23]\n)?X\n\x00\x00\x00[\x02\x03]": "is an R data file. Save it as CSV or Parquet.",
    rb"%PDF-\d": "is a PDF document. Ask for its table as CSV or as a workbook.",
}
"""From a file's first bytes to the rest of a sentence that starts with the file's name."""
_MARKUP = {
    rb"<\?xml\s|<Workbook\s": f"is an XML document, whatever its name says. {_RESAVE}",
    rb"<(!doctype|!--|html|head|meta|title|style|script|link|body|form|center|div|span|font|table"
    rb"|h[1-6]|br)\b|MIME-Version:": f"is a web page, whatever its name says. {_RESAVE}",
}
"""The same for text, which report servers often pass off as a workbook."""


def read_tables(source: SourceFile, context: LoadContext) -> dict[str, StagedTable]:
    """The file's rows by table name. Only a mainframe extract can fill several tables."""
    if context.options.has_record_layout:
        found = read_mainframe(source.path, context)
        return {name: _with_table_names(staged, context) for name, staged in found.items()}
    reader = _binary_reader(source)
    if reader is None:
        _refuse_unreadable(source, context.options.separator)
        reader = read_delimited
    elif source.is_compressed:
        raise InputError(f"{source.name} is compressed, and is not text inside. Unpack it.")
    return {context.options.table: reader(source, context)}


def _binary_reader(source: SourceFile) -> _Reader | None:
    if _WORKBOOK.match(source.start):
        # Imported here, so that other loads need not wait for the workbook library.
        from sqltree.load.formats.workbook import read_workbook

        return read_workbook
    if file_format := statistics_format(source):
        return partial(read_statistics, file_format)
    return read_parquet if _PARQUET.match(source.start) else None


def _refuse_unreadable(source: SourceFile, separator: str | None) -> None:
    """Name a format that would otherwise be misread as delimited text."""
    for signature, problem in _UNREADABLE.items():
        if re.match(signature, source.start):
            raise InputError(f"{source.name} {problem}")
    # Without byte-order marks and NULs, the start of UTF-16 text reads like that of UTF-8.
    text = source.start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    for signature, problem in _MARKUP.items():
        if separator is None and re.match(signature, text, re.IGNORECASE):
            raise InputError(f"{source.name} {problem}")


def _with_table_names(staged: StagedTable, context: LoadContext) -> StagedTable:
    """A mainframe reader's table, with column names that the database can hold."""
    # The reader has already applied both options.
    naming = replace(context, options=replace(context.options, only=(), columns=()))
    names = naming.selected_columns([column.name for column in staged.columns])
    columns = tuple(replace(staged.columns[place], name=name) for place, name in names.items())
    return replace(staged, columns=columns, unit="in record")
