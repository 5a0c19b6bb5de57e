"""Reading SPSS, Stata and SAS files, with their labels as a codebook."""

import codecs
import mmap
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from sqltree.db.staged import StagedColumn, StagedTable, literal
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.statistics_dates import (
    SAS_DATES,
    SPSS_DATES,
    STATA_DATES,
    DateFormat,
    date_format,
)
from sqltree.load.formats.typed import TEXT_OPTIONS
from sqltree.load.formats.values import ColumnBatch, DeclaredColumn, stage_values
from sqltree.load.source import SourceFile
from sqltree.model.facts import Entry
from sqltree.model.values import Kind

_CELLS_AT_ONCE = 4_000_000
_XPORT_LINE = 80


@dataclass(frozen=True)
class StatisticsFormat:
    """A file format that pyreadstat reads."""

    reader: str
    """The name of pyreadstat's function."""
    signature: bytes
    """Matches the start of such a file."""
    dates: tuple[DateFormat, ...]


_SAV = StatisticsFormat("read_sav", rb"\$FL[23]@\(#\)", SPSS_DATES)
# The tag ends a header of 464 characters, in lines that may have lost their trailing blanks.
_POR = StatisticsFormat("read_por", rb"(?s).{200,480}SPSSPORT[A-Z]\d/", SPSS_DATES)
_DTA = StatisticsFormat("read_dta", rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\x00", STATA_DATES)
_SAS7BDAT = StatisticsFormat("read_sas7bdat", rb"\x00{12}\xc2\xea\x81\x60", SAS_DATES)
_XPORT = StatisticsFormat("read_xport", rb"HEADER RECORD\*{7}LIB", SAS_DATES)


@dataclass(frozen=True)
class _Variable:
    """A column of the file, and how to read it."""

    name: str
    """Its name in the file."""
    declared: DeclaredColumn
    dates: DateFormat | None

    def values(self, stored: Sequence[Any]) -> Sequence[Any]:
        if self.dates:
            return [self.dates.read(number) for number in stored]
        if self.declared.kind is Kind.TEXT:
            return [text.strip() or None if isinstance(text, str) else None for text in stored]
        return list(stored)


def statistics_format(source: SourceFile) -> StatisticsFormat | None:
    """The file's format, if it is that of a statistics package."""
    formats = (_SAV, _POR, _DTA, _SAS7BDAT, _XPORT)
    return next((each for each in formats if re.match(each.signature, source.start)), None)


def read_statistics(
    file_format: StatisticsFormat, source: SourceFile, context: LoadContext
) -> StagedTable:
    """Stage the file's rows, with its labels as their codebook."""
    import pyreadstat

    context.options.refuse_for(TEXT_OPTIONS, "an SPSS, Stata or SAS file")
    try:
        return _read(file_format, source, context)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise _unreadable(source, context.options.encoding, error) from None


def _read(file_format: StatisticsFormat, source: SourceFile, context: LoadContext) -> StagedTable:
    import pyreadstat

    if file_format is _POR:
        context.options.refuse_for(
            ["encoding"], "an SPSS portable file, which has its own characters"
        )
    encoding = context.options.encoding
    decoding: dict[str, Any] = {"encoding": _iconv_name(encoding)} if encoding else {}
    read = partial(
        getattr(pyreadstat, file_format.reader),
        source.path,
        output_format="dict",
        # pyreadstat knows only some formats of each family, and mistakes the unit of others.
        disable_datetime_conversion=True,
        **decoding,
    )
    _, metadata = read(metadataonly=True)
    if file_format is _XPORT:
        _check_xport_is_whole(source, sum(metadata.variable_storage_width.values()))
    variables = [
        _variable(metadata, metadata.column_names[place], name, file_format)
        for place, name in context.selected_columns(metadata.column_names).items()
    ]
    declared = [variable.declared for variable in variables]
    staged = stage_values(declared, _batches(read, variables), context)
    if metadata.number_rows not in (None, staged.rows) and metadata.number_rows > 0:
        raise InputError(f"{source.name} is cut off: it should have {metadata.number_rows:,} rows.")

    labels, catalog = metadata.variable_value_labels, source.path.with_suffix(".sas7bcat")
    if file_format is _SAS7BDAT and catalog.is_file():
        label_sets = pyreadstat.read_sas7bcat(catalog, **decoding)[1].value_labels
        labels = {name: label_sets.get(own, {}) for name, own in metadata.variable_to_label.items()}
    missing = {}
    if file_format is _SAV:
        # pyreadstat gives the ranges only when it is asked to keep their values.
        missing = read(metadataonly=True, user_missing=True)[1].missing_ranges
    codebook = {}
    for variable, column in zip(variables, staged.columns, strict=True):
        name = variable.name
        label = (metadata.column_names_to_labels.get(name) or "").strip()
        own_labels = {} if variable.dates else labels.get(name, {})
        answers = _answers(own_labels, missing.get(name, []), column)
        is_code = _is_code(staged, column, answers, metadata.variable_measure.get(name))
        if label or answers:
            codebook[column.name] = Entry(label, answers=answers, categorical=is_code)
    return replace(staged, codebook=codebook)


def _variable(metadata: Any, name: str, new_name: str, file_format: StatisticsFormat) -> _Variable:
    stored_as = metadata.readstat_variable_types[name]
    if stored_as == "string":
        return _Variable(name, DeclaredColumn(new_name, Kind.TEXT), dates=None)
    if dates := date_format(file_format.dates, metadata.original_variable_types.get(name)):
        return _Variable(name, DeclaredColumn(new_name, dates.kind), dates)
    declared = DeclaredColumn(new_name, kind=None, is_single=stored_as == "float")
    return _Variable(name, declared, dates=None)


def _batches(read: Callable[..., Any], variables: Sequence[_Variable]) -> Iterator[ColumnBatch]:
    """The variables' values, few enough at a time to hold in memory."""
    names, size = [variable.name for variable in variables], _CELLS_AT_ONCE // len(variables)
    for start in count(0, size):
        columns, _ = read(usecols=names, row_offset=start, row_limit=size)
        batch = [variable.values(columns[variable.name]) for variable in variables]
        yield batch
        if len(batch[0]) < size:
            return


def _iconv_name(encoding: str) -> str:
    """The name by which pyreadstat's iconv knows one of Python's encodings."""
    with suppress(LookupError):
        encoding = codecs.lookup(encoding).name
    name = encoding.upper().removesuffix("-SIG").replace("ISO8859", "ISO-8859")
    return name.replace("EUC_", "EUC-").replace("MAC-ROMAN", "MACINTOSH")


def _unreadable(source: SourceFile, encoding: str | None, error: Exception) -> InputError:
    """The error to give for one of pyreadstat's, which may be about the encoding or the file."""
    if encoding and "character set" in str(error):
        return InputError(
            f"{source.name} cannot be read with --encoding {encoding}. Name an encoding such as "
            "utf-8, cp1252 or latin-1."
        )
    if isinstance(error, UnicodeError) or re.search("encoding|character set", str(error)):
        return InputError(
            f"The text in {source.name} is not in {encoding or 'the encoding that it states'}. "
            "Name its encoding with --encoding, such as cp1252."
        )
    return InputError(f"{source.name} is damaged, incomplete or encrypted: {error}.")


def _check_xport_is_whole(source: SourceFile, row_bytes: int) -> None:
    """Refuse a transport file that pyreadstat would read in part, or past its one data set.

    Such a file is made of 80-byte lines, and blanks pad the last. Version 8 may count its rows.
    """
    with (
        source.path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        header = data.find(b"HEADER RECORD*******OBS")
        start = header + _XPORT_LINE
        if data.find(b"HEADER RECORD*******MEMB", start) >= 0:
            raise InputError(f"{source.name} holds several data sets. Export one to each file.")
        stated = data[header + 48 : header + 63].strip()
        rows, leftover = divmod(len(data) - start, max(row_bytes, 1))
        has_all_rows = not stated.isdigit() or int(stated) <= rows
        ends_in_blanks = not data[len(data) - leftover :].strip(b" \0")
        if header < 0 or len(data) % _XPORT_LINE or not (has_all_rows and ends_in_blanks):
            raise InputError(f"{source.name} is cut off. Copy it again, in binary mode.")


def _answers(labels: Mapping[Any, str], missing: list[Any], column: StagedColumn) -> dict[str, str]:
    """A column's value labels, without the codes for missing values, such as 99 or Stata's .a."""

    def is_value(code: Any) -> bool:
        fits = column.kind is Kind.TEXT or (column.kind.is_number and not isinstance(code, str))
        if not fits or code != code or not str(code).strip():
            return False
        return not any(span["lo"] <= code <= span["hi"] for span in missing)

    return {
        str(code).removesuffix(".0"): label.strip()
        for code, label in labels.items()
        if is_value(code)
    }


def _is_code(
    staged: StagedTable, column: StagedColumn, answers: Mapping[str, str], measure: str | None
) -> bool:
    """Whether every number has a label, and they are not the steps of a scale."""
    if column.kind is not Kind.INTEGER or not answers:
        return False
    codes = sorted(map(float, answers))
    is_scale = len(codes) > 2 and measure != "nominal" and codes[-1] - codes[0] == len(codes) - 1
    unlabelled = f"{column.sql} NOT IN ({', '.join(map(literal, answers))})"
    return not is_scale and not staged.first(column, unlabelled)
