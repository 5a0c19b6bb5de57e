"""Reading a file of delimited text, and finding its separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from sqltree.db.staged import StagedTable
from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.delimited_rows import RowReader, csv_format
from sqltree.load.formats.lines import open_lines
from sqltree.load.formats.text_rows import stage_rows
from sqltree.load.notes import FormatNote
from sqltree.load.source import SourceFile

SEPARATOR_NAMES = {",": "comma", ";": "semicolon", "\t": "tab", "|": "pipe", " ": "space"}

_USUAL_SEPARATORS = ",;\t|"
_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 2_000_000
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\s*')


def read_delimited(source: SourceFile, context: LoadContext) -> StagedTable:
    """Stage a CSV file, or text with another separator."""
    context.options.refuse_for(["sheet"], "delimited text")
    with open_lines(source.path, context.options.encoding or "utf-8", source.name) as lines:
        reader = _row_reader(lines, context)
        separator = reader.separator
        staged = stage_rows(reader.rows(), separator, context, plain_after=reader.plain_after)
    if len(staged.columns) > 1:
        context.notes.insert(
            0, FormatNote(f"Separator: {SEPARATOR_NAMES.get(separator, separator)}.")
        )
    return staged


def _row_reader(lines: Iterator[str], context: LoadContext) -> RowReader:
    """A reader of the lines that are not skipped, with the separator given or found."""
    options = context.options
    if ranges := options.skipped_ranges():
        # Blanked rather than dropped, so that the other lines keep their numbers.
        lines = (
            "\n" if any(number in skipped for skipped in ranges) else line
            for number, line in enumerate(lines, 1)
        )
    sample = _sample(lines)
    separator = _named_separator(options.separator) if options.separator is not None else None
    if sample and (hint := _EXCEL_HINT.fullmatch(sample[0])):
        separator, sample[0] = separator or _named_separator(hint[1]), "\n"
    separator = separator or _find_separator(sample, options.quotes)
    return RowReader(chain(sample, lines), separator, options.quotes, context.rejects)


def _sample(lines: Iterator[str]) -> list[str]:
    sample, filled, characters = [], 0, 0
    for line in lines:
        sample.append(line)
        filled += not line.isspace()
        characters += len(line)
        if filled >= _SAMPLE_LINES or characters > _SAMPLE_CHARACTERS:
            break
    return sample


def _named_separator(separator: str) -> str:
    """The character that --separator or Excel's sep= line names."""
    by_name = {name: character for character, name in SEPARATOR_NAMES.items()} | {r"\t": "\t"}
    separator = by_name.get(separator, separator)
    if len(separator) != 1 or separator in '"\r\n':
        raise InputError("--separator takes one character, or tab or space.")
    return separator


def _find_separator(sample: list[str], quotes: bool) -> str:
    """The usual separator that splits the most rows into the same number of cells."""
    agreement = {}
    for separator in _USUAL_SEPARATORS:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):
            # Not strictly: faults are for the real reading to report, with the right separator.
            for cells in csv.reader(sample, **csv_format(separator, quotes)):
                if any(map(str.strip, cells)):
                    widths[len(cells)] += 1
        rows = max((count for width, count in widths.items() if width > 1), default=0)
        agreement[separator] = rows if rows >= widths[1] else 0
    most = max(agreement.values())
    best = [separator for separator, rows in agreement.items() if rows == most]
    if most and len(best) > 1:
        names = [SEPARATOR_NAMES[separator] for separator in best]
        raise InputError(
            f"The cells could be separated by {' or by '.join(names)}. "
            f"Say which, as in --separator {names[-1]}."
        )
    return best[0]
