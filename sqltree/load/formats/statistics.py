"""SPSS, Stata and SAS files, with their labels as a codebook."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from sqltree.db.staged import StagedColumn, StagedTable, literal
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.typed import TEXT_OPTIONS
from sqltree.load.formats.values import Batch, Declared, stage_values
from sqltree.load.source import Source
from sqltree.model.facts import Entry
from sqltree.model.values import Kind

_SIGNATURES = {
    "read_sav": rb"\$FL[23]@\(#\)",
    "read_dta": rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01\x00",
    "read_sas7bdat": rb"\x00{12}\xc2\xea\x81\x60",
    "read_xport": rb"HEADER RECORD\*{7}LIB",
}
_CELLS_AT_ONCE = 4_000_000


def reader_for(source: Source) -> str | None:
    return next(
        (name for name, start in _SIGNATURES.items() if re.match(start, source.start)), None
    )


def read_statistics(source: Source, reader: str, context: LoadContext) -> StagedTable:
    import pyreadstat

    context.options.refuse(TEXT_OPTIONS.split(), "an SPSS, Stata or SAS file")
    encoding = context.options.encoding
    read = partial(
        getattr(pyreadstat, reader), source.path, encoding=encoding, output_format="dict"
    )
    try:
        _, about = read(metadataonly=True)
        types = about.readstat_variable_types
        declared = [
            Declared(
                name,
                Kind.TEXT if types[name] == "string" else None,
                is_single=types[name] == "float",
            )
            for name in about.column_names
        ]
        staged = stage_values(declared, _batches(read, declared), context)
        labels = dict(about.variable_value_labels)
        if reader == "read_sas7bdat" and (file := source.path.with_suffix(".sas7bcat")).is_file():
            formats = pyreadstat.read_sas7bcat(file, encoding=encoding)[1].value_labels
            labels = {name: formats.get(own, {}) for name, own in about.variable_to_label.items()}
        # The ranges are given only where their values are kept.
        is_spss = reader == "read_sav"
        ranges = read(metadataonly=True, user_missing=True)[1].missing_ranges if is_spss else {}
    except (
        pyreadstat.ReadstatError,
        pyreadstat.PyreadstatError,
        UnicodeError,
        OverflowError,
    ) as error:
        raise InputError(
            f"{source.name} is damaged or incomplete, or needs its --encoding: {error}."
        ) from None
    if about.number_rows not in (None, staged.rows) and about.number_rows > 0:
        raise InputError(f"{source.name} is cut off: it should have {about.number_rows:,} rows.")
    codebook = {}
    for name, column in zip(about.column_names, staged.columns, strict=True):
        words = (about.column_names_to_labels.get(name) or "").strip()
        answers = _answers(labels.get(name, {}), ranges.get(name, []), column)
        is_code = _is_code(staged, column, answers, about.variable_measure.get(name))
        if words or answers:
            codebook[column.name] = Entry(words, answers=answers, categorical=is_code)
    return replace(staged, codebook=codebook)


def _batches(read: Any, declared: list[Declared]) -> Iterator[Batch]:
    size = max(1, _CELLS_AT_ONCE // max(len(declared), 1))
    for start in count(0, size):
        columns, _ = read(row_offset=start, row_limit=size)
        batch = [
            [(isinstance(text, str) and text.strip()) or None for text in values]
            if column.kind
            else list(values)
            for column, values in zip(declared, columns.values(), strict=True)
        ]
        yield batch
        if len(batch[0]) < size:
            return


def _answers(labels: Mapping[Any, str], missing: list[Any], column: StagedColumn) -> dict[str, str]:
    """Without the codes that stand for a missing value, such as 99 or Stata's .a."""
    return {
        str(code).removesuffix(".0"): words.strip()
        for code, words in labels.items()
        if (column.kind is Kind.TEXT or (column.kind.is_number and not isinstance(code, str)))
        and not any(span["lo"] <= code <= span["hi"] for span in missing)
        and str(code).strip()
        and code == code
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
