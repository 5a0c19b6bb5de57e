"""Giving each column of text the one type that all its cells fit."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from sqltree.db.staged import Fault, StagedColumn
from sqltree.errors import shell_quoted
from sqltree.load.inference.cell_patterns import MISSING_FORMS, Form
from sqltree.load.inference.dates import read_dates
from sqltree.load.inference.numbers import (
    FRACTION_FORMS,
    number_forms,
    read_numbers,
    with_all_digits,
    without_unit,
)
from sqltree.load.inference.profile import DATE_FORMS, ColumnProfile, total
from sqltree.load.inference.withheld import refuse_withheld
from sqltree.load.names import exact_names
from sqltree.load.staging import StagedCells
from sqltree.model.values import Kind
from sqltree.options.loading import Load

# Up to this share of words among measurements or dates are mistakes rather than categories.
_STRAY_SHARE = 0.05


def infer_columns(
    cells: StagedCells,
    profiles: Sequence[ColumnProfile],
    known: Mapping[str, Kind],
    comma_separated: bool,
    options: Load,
    notes: list[str],
) -> tuple[StagedColumn, ...]:
    """Give each column its type, and SQL that reads its cells as that type.

    `known` has an existing table's kinds, which show what to expect, and which an append must keep.
    """
    names, numeric = [column.name for column in profiles], number_forms(options.decimal)
    verbatim = exact_names(options.text, names)
    number_dates = exact_names([*options.yyyymmdd, *options.julian], names)
    not_inferred = {*verbatim, *number_dates}
    if options.append:
        not_inferred |= {name for name, kind in known.items() if kind is Kind.TEXT}

    cleaned: dict[str, ColumnProfile] = {}
    stray_faults: dict[str, tuple[Fault, ...]] = {}
    for column in profiles:
        name = column.name
        if name in not_inferred:
            continue
        bare = without_unit(cells, column, options.decimal, notes)
        cleaned[name], stray_faults[name] = _without_strays(
            bare, numeric, known.get(name), must_keep_kind=options.append
        )
        if known.get(name) is not Kind.TEXT:
            refuse_withheld(cells, cleaned[name], numeric)

    reader = _TextColumnReader(
        cells,
        options,
        notes,
        known,
        comma_separated,
        numbers=[column for column in cleaned.values() if _all_in(column, numeric)],
        dates=[column for column in cleaned.values() if _all_in(column, DATE_FORMS)],
    )
    columns = []
    for original in profiles:
        if original.name in verbatim:
            staged = _text(original, original.sql)
        elif original.name in not_inferred:
            staged = reader.as_text(original, is_number_date=original.name in number_dates)
        else:
            staged = reader.inferred(cleaned[original.name])
        written_sql = None if staged.kind is Kind.TEXT else original.value
        faults = stray_faults.get(original.name, ()) + staged.faults
        columns.append(replace(staged, written_sql=written_sql, faults=faults))
    return tuple(columns)


@dataclass(frozen=True)
class _TextColumnReader:
    """Reads one column of text, with the file's other columns to settle what it leaves in doubt."""

    cells: StagedCells
    options: Load
    notes: list[str]
    known: Mapping[str, Kind]
    comma_separated: bool
    numbers: Sequence[ColumnProfile]
    """The columns that hold only numbers."""
    dates: Sequence[ColumnProfile]
    """The columns that hold only dates."""

    def inferred(self, column: ColumnProfile) -> StagedColumn:
        """The column as the one type that all its cells fit."""
        options, notes = self.options, self.notes
        is_boolean = _all_in(column, {Form.BOOLEAN})
        if is_boolean or column in self.numbers or column in self.dates:
            _note_missing(column, MISSING_FORMS, notes)
        if column in self.numbers:
            number = read_numbers(column, self.numbers, options.decimal, self.comma_separated)
            return with_all_digits(self.cells, number, notes)
        if column in self.dates:
            return read_dates(self.cells, column, self.dates, options, notes)
        if is_boolean:
            truth = f"(lower({column.value}) = 'true')::INTEGER::VARCHAR"
            return StagedColumn(column.name, Kind.BOOLEAN, truth, 1)
        if not (self._holds_codes(column) or self._lacks_expected_values(column)):
            _explain_text(column, number_forms(options.decimal), notes)
        staged = self.as_text(column)
        if self._holds_codes(column):
            code = column.among({Form.CODE})[0]
            notes.append(f"'{column.name}' is text, to keep codes such as {code}.")
        return staged

    def as_text(self, column: ColumnProfile, *, is_number_date: bool = False) -> StagedColumn:
        """The column as text. Words such as NA are kept only where they stand among other words."""
        is_empty = self._lacks_expected_values(column)
        if is_number_date or is_empty or self._holds_codes(column):
            _note_missing(column, MISSING_FORMS, self.notes)
            return replace(_text(column, column.value), provisional=is_empty)
        return replace(_words(column, self.notes), provisional=not column.among({Form.CODE}))

    def _holds_codes(self, column: ColumnProfile) -> bool:
        """Whether it has only numbers, some of which have digits that a number would not keep."""
        forms = {Form.CODE, *number_forms(self.options.decimal)}
        return bool(column.among({Form.CODE})) and _all_in(column, forms)

    def _lacks_expected_values(self, column: ColumnProfile) -> bool:
        """Whether all its cells are missing, where the table has a column that is not text."""
        return not column.outside(()) and self.known.get(column.name) not in (None, Kind.TEXT)


def _without_strays(
    column: ColumnProfile, numeric: set[Form], kind: Kind | None, must_keep_kind: bool
) -> tuple[ColumnProfile, tuple[Fault, ...]]:
    """The column without the cells that are surely mistakes, and a fault that finds them.

    Such cells make bad records, and have no say in the column's type. `kind` is that of the
    existing table's column.
    """
    remedy = "Correct it, or declare it missing with --missing."
    candidates: dict[str, Collection[Form]] = {"number": numeric, "date": DATE_FORMS}
    expected = None
    if kind and kind is not Kind.TEXT:
        expected = "date" if kind.is_time else "number"
    if kind is Kind.BOOLEAN and column.among({Form.BOOLEAN}):
        candidates, expected = {"truth value": {Form.BOOLEAN}}, "truth value"
    for what, forms in candidates.items():
        if not (strays := column.outside(forms)):
            continue
        fitting = total(column.among(forms))
        is_few = total(strays) < fitting and total(strays) <= max(1, _STRAY_SHARE * fitting)
        # Whole numbers may be codes, and then a word among them is one more code.
        is_measured = what == expected or column.among(DATE_FORMS | FRACTION_FORMS)
        if must_keep_kind and what == expected:
            reason = f"the table's {kind} column cannot hold. {remedy}"
        elif is_few and is_measured and not column.among({Form.CODE}):
            reason = (
                f"is no {what}, unlike the rest. {remedy} To keep the column as text, "
                f"pass --text {shell_quoted(column.name)}."
            )
        else:
            continue
        kept = tuple(tally for tally in column.tallies if tally not in strays)
        return replace(column, tallies=kept), (Fault(column.is_like(strays), reason),)
    return column, ()


def _words(column: ColumnProfile, notes: list[str]) -> StagedColumn:
    """A column of words, among which only those such as NULL stand for a missing value."""
    _note_missing(column, {Form.NULL_WORD}, notes)
    if kept := column.among({Form.MISSING_WORD}):
        notes.append(
            f"'{column.name}': kept {kept[0]} as text. If it stands for a missing value, "
            f"pass --missing {shell_quoted(kept[0].example)}."
        )
    return _text(column, column.without({Form.NULL_WORD}))


def _note_missing(column: ColumnProfile, forms: Collection[Form], notes: list[str]) -> None:
    if words := column.among(forms):
        notes.append(
            f"'{column.name}': read words such as {words[0]} as missing, {total(words):,} in all."
        )


def _all_in(column: ColumnProfile, forms: Collection[Form]) -> bool:
    """Whether the column has values, and each has one of the forms."""
    return bool(column.among(forms)) and not column.outside(forms)


def _text(column: ColumnProfile, sql: str) -> StagedColumn:
    longest = max((tally.longest for tally in column.tallies), default=0)
    return StagedColumn(column.name, Kind.TEXT, sql, longest)


def _explain_text(column: ColumnProfile, numeric: set[Form], notes: list[str]) -> None:
    """Say why a column that looks typed is text."""
    if not column.tallies:
        notes.append(f"'{column.name}' has no values, and was made a text column.")
    for what, forms in (("numbers", numeric), ("dates", DATE_FORMS)):
        strays = column.outside(forms)
        if total(column.among(forms)) > total(strays):
            strays.sort(key=lambda tally: tally.form is Form.CODE)
            notes.append(f"'{column.name}' is text: among its {what} is {strays[0]}.")
            return
    if (units := column.among({Form.WITH_UNIT})) and _all_in(column, {Form.WITH_UNIT, *numeric}):
        notes.append(f"'{column.name}' is text: not all of it is like {units[0]}.")
