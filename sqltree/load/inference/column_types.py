"""Giving each column of text the one type that all its cells fit."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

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
    """`known` has an existing table's kinds, which show what to expect, and bind an append."""
    numeric, names = number_forms(options.decimal), [column.name for column in profiles]
    verbatim = exact_names(options.text, names)
    declared = exact_names([*options.yyyymmdd, *options.julian], names)
    texts, binding = {*verbatim, *declared}, options.append
    if binding:
        texts |= {name for name, kind in known.items() if kind is Kind.TEXT}
    cleaned = [
        (column, ())
        if column.name in texts
        else _without_strays(
            without_unit(cells, column, options.decimal, notes),
            numeric,
            known.get(column.name),
            binding,
        )
        for column in profiles
    ]
    for column, _ in cleaned:
        if column.name not in texts and known.get(column.name) is not Kind.TEXT:
            refuse_withheld(cells, column, numeric)
    typed = [column for column, _ in cleaned if column.name not in texts]
    numbers = [column for column in typed if _all_in(column, numeric)]
    dates = [column for column in typed if _all_in(column, DATE_FORMS)]

    def read(column: ColumnProfile) -> StagedColumn:
        if column.name in verbatim:
            return _text(column, column.sql)
        is_code = bool(column.among({Form.CODE})) and _all_in(column, {Form.CODE, *numeric})
        is_truth = column.name not in texts and _all_in(column, {Form.BOOLEAN})
        is_empty = not column.outside(()) and known.get(column.name) not in (None, Kind.TEXT)
        is_typed = is_code or is_truth or is_empty or column.name in declared
        if not (is_typed or column in numbers or column in dates):
            if column.name not in texts:
                _explain_text(column, numeric, notes)
            return replace(_words(column, notes), provisional=not column.among({Form.CODE}))
        _note_missing(column, MISSING_FORMS, notes)
        if column in numbers:
            number = read_numbers(column, numbers, options.decimal, comma_separated)
            return with_all_digits(cells, number, notes)
        if column in dates:
            return read_dates(cells, column, dates, options, notes)
        if is_truth:
            truth = f"(lower({column.value}) = 'true')::INTEGER::VARCHAR"
            return StagedColumn(column.name, Kind.BOOLEAN, truth, 1)
        if is_code and column.name not in texts:
            code = column.among({Form.CODE})[0]
            notes.append(f"'{column.name}' is text, to keep codes such as {code}.")
        return replace(_text(column, column.value), provisional=is_empty)

    def finished(
        original: ColumnProfile, column: ColumnProfile, faults: tuple[Fault, ...]
    ) -> StagedColumn:
        staged = read(column)
        spelt = None if staged.kind is Kind.TEXT else original.value
        return replace(staged, spelt=spelt, faults=faults + staged.faults)

    return tuple(finished(first, *rest) for first, rest in zip(profiles, cleaned, strict=True))


def _without_strays(
    column: ColumnProfile, numeric: set[Form], kind: Kind | None, binding: bool
) -> tuple[ColumnProfile, tuple[Fault, ...]]:
    """Cells that are surely mistakes make bad records, and have no say in the column's type."""
    remedy = "Correct it, or declare it missing with --missing."
    candidates: dict[str, Collection[Form]] = {"number": numeric, "date": DATE_FORMS}
    expected = None if kind in (None, Kind.TEXT) else "date" if kind and kind.is_time else "number"
    if kind is Kind.BOOLEAN and column.among({Form.BOOLEAN}):
        candidates, expected = {"truth value": {Form.BOOLEAN}}, "truth value"
    for what, forms in candidates.items():
        if not (strays := column.outside(forms)):
            continue
        fitting = total(column.among(forms))
        is_few = total(strays) < fitting and total(strays) <= max(1, _STRAY_SHARE * fitting)
        # Whole numbers may be codes, and then a word among them is one more code.
        is_measured = what == expected or column.among(DATE_FORMS | FRACTION_FORMS)
        if binding and what == expected:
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
