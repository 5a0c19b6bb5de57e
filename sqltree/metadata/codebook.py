"""A codebook: the words that readers know for a table's columns and codes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sqltree.db.relations import Relation, TableName
from sqltree.errors import InputError
from sqltree.model.columns import ANSWER, Column, Wording
from sqltree.model.facts import Entry
from sqltree.model.notices import Notice
from sqltree.model.values import Kind, Value, parse, spell
from sqltree.options.base import File
from sqltree.options.conversion import convert
from sqltree.options.toml_files import read_toml


def worded(columns: Sequence[Column], path: File | None) -> tuple[Column, ...]:
    """The columns, with the wording of a codebook file wherever it has any."""
    if path is None:
        return tuple(columns)
    given, table = read_toml(Path(path)), Relation(TableName(""), False, tuple(columns))
    wordings = {}
    for name, value in given.items():
        try:
            entry = entry_of(convert(str | Entry, value, name))
            if column := table.find(name):
                wordings[column.name] = wording(column, entry)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
    if not wordings:
        raise InputError(f"{path} names none of the table's columns.")
    return tuple(replace(c, wording=wordings.get(c.name, c.wording)) for c in columns)


def codebook_notices(columns: Sequence[Column], path: File | None) -> list[Notice]:
    """A warning of entries for no column. It is no error, as a codebook can serve many tables."""
    table = Relation(TableName(""), False, tuple(columns))
    names = read_toml(Path(path)) if path else {}
    if unknown := [name for name in names if not table.find(name)]:
        text = f"The codebook has entries for no column here: {', '.join(unknown)}."
        return [Notice(text, is_warning=True)]
    return []


def with_codebook(relation: Relation, codebook: Mapping[str, Entry]) -> Relation:
    """The relation, with the wording of the codebook that is kept beside it."""

    def with_wording(column: Column) -> Column:
        # Codes no longer mean anything in a column that has been given another type.
        with suppress(InputError):
            return replace(column, wording=wording(column, codebook.get(column.name, Entry())))
        return column

    return replace(relation, columns=tuple(map(with_wording, relation.columns)))


def entry_of(given: str | Entry) -> Entry:
    """A codebook entry, where a bare text is a label."""
    return Entry(given) if isinstance(given, str) else given


def wording(column: Column, entry: Entry) -> Wording:
    """A column's wording by a codebook entry, or its own where the entry has none."""
    if entry.order and column.kind is not Kind.TEXT:
        raise InputError(f"'{column.name}' holds {column.kind} values, which have their own order.")
    if entry.phrase and entry.phrase.count(ANSWER) != 1:
        raise InputError(
            f"The phrase of '{column.name}' needs one {ANSWER} for the answer, as in "
            f'"with a GPA {ANSWER}".'
        )
    entry = entry.over(_as_entry(column))
    return Wording(
        label=entry.label,
        question=entry.question,
        answers=_coded(column, entry.answers),
        order=tuple(entry.order),
        categorical=entry.categorical,
        phrase=entry.phrase,
        outcomes=_coded(column, entry.outcomes),
    )


def _as_entry(column: Column) -> Entry:
    own = column.wording
    answers, outcomes = (
        {spell(code, column.kind): words for code, words in coded}
        for coded in (own.answers, own.outcomes)
    )
    return Entry(own.label, own.question, answers, own.order, own.categorical, own.phrase, outcomes)


def _coded(column: Column, given: Mapping[str, str]) -> tuple[tuple[Value, str], ...]:
    """Words by code, with each code as a value of the column."""
    coded = []
    for code, words in given.items():
        try:
            coded.append((parse(code, column.kind), words))
        except ValueError:
            raise InputError(
                f"'{column.name}' holds {column.kind} values, so '{code}' is no code of it."
            ) from None
    return tuple(coded)
