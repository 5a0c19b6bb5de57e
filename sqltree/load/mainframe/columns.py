"""Which fields are loaded, and the type that each one's column gets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sqltree.db.staged import StagedColumn
from sqltree.errors import InputError, suggestion
from sqltree.load.mainframe.fields import LayoutColumn, RecordLayout
from sqltree.load.mainframe.items import plain_name
from sqltree.load.mainframe.pictures import Picture, Storage
from sqltree.model.values import Kind
from sqltree.options.loading import ReadOptions

_BIGINT_DIGITS = 18
_LONGEST_FLOAT = 24
_DATE_DIGITS = {"yyyymmdd": 8, "julian": 7}
_SHORT_JULIAN_DIGITS = 5


@dataclass(frozen=True)
class OutputColumn:
    """A column that is loaded, and the form in which the user wants it."""

    column: LayoutColumn
    form: str | None
    """The option that names the column: text, yyyymmdd or julian."""

    @property
    def is_date(self) -> bool:
        return self.form in _DATE_DIGITS

    def staged(self, sql: str) -> StagedColumn:
        """The staged column. Its type depends on the picture alone, so every file gets the same."""
        name, picture = self.column.name, self.column.field.picture
        typed = _typed(name, picture, sql)
        if picture.storage is Storage.ZONED and not (picture.sign or picture.scale):
            typed = replace(typed, written_sql=f"lpad({sql}, {picture.digits}, '0')")
        return replace(typed, kind=Kind.TEXT) if self.form == "text" else typed


def outputs(layouts: Sequence[RecordLayout], options: ReadOptions) -> list[list[OutputColumn]]:
    """For each layout, the columns to load and the form in which to read them."""
    columns = [column for layout in layouts for column in layout.columns]
    if options.only:
        picked = {column for name in _listed(options.only) for column in _named(columns, name)}
        columns = [column for column in columns if column in picked]
    forms: dict[LayoutColumn, str] = {}
    for form in ("text", *_DATE_DIGITS):
        for name in _listed(getattr(options, form)):
            for column in _named(columns, name):
                if forms.setdefault(column, form) != form:
                    raise InputError(f"'{name}' is given to both --{forms[column]} and --{form}.")
                if form != "text":
                    _check_date(column, form, options.first_year)
    selected, by_layout = set(columns), []
    for layout in layouts:
        own = [
            OutputColumn(column, forms.get(column))
            for column in layout.columns
            if column in selected
        ]
        if not own:
            raise InputError(
                f"--only names no field of {layout.name}. Name one, or leave its records out with "
                "--skip-type."
            )
        by_layout.append(own)
    return by_layout


def _listed(option_values: Sequence[str]) -> list[str]:
    return [name for value in option_values for name in value.split(",")]


def _named(columns: Sequence[LayoutColumn], name: str) -> list[LayoutColumn]:
    """The column of that name, or all the occurrences of the field of that name."""
    found = [
        column
        for column in columns
        if plain_name(name) in (column.name, plain_name(column.field.label.partition("(")[0]))
    ]
    if not found:
        names = [column.name for column in columns]
        raise InputError(
            f"There is no field '{name}' to load.{suggestion(plain_name(name), names)}"
        )
    return found


def _check_date(column: LayoutColumn, form: str, first_year: int | None) -> None:
    """Refuse a field that has too few digits for this form of date."""
    label, picture = column.field.label, column.field.picture
    digits = picture.size if picture.storage is Storage.TEXT else picture.digits
    if form == "julian" and _SHORT_JULIAN_DIGITS <= digits < _DATE_DIGITS[form]:
        if first_year is None:
            raise InputError(
                f"{label} has no room for a century. Give the earliest year that it may mean, "
                "as in --first-year 1950."
            )
    elif digits < _DATE_DIGITS[form] or picture.scale:
        raise InputError(f"--{form} needs {_DATE_DIGITS[form]} whole digits, which {label} lacks.")


def _typed(name: str, picture: Picture, sql: str) -> StagedColumn:
    """The staged column of the type that holds every value of the picture."""
    if picture.storage is Storage.TEXT:
        return StagedColumn(name, Kind.TEXT, sql, picture.size)
    if picture.storage is Storage.FLOAT:
        return StagedColumn(name, Kind.FLOAT, sql, _LONGEST_FLOAT)
    precision, scale = picture.precision, max(picture.scale, 0)
    longest = precision + bool(picture.sign) + (2 if scale else 0)
    is_doubleword = picture.is_binary and picture.size == 8 and not picture.scale
    if not scale and (precision <= _BIGINT_DIGITS or is_doubleword):
        return StagedColumn(name, Kind.INTEGER, sql, longest)
    return StagedColumn(name, Kind.DECIMAL, sql, longest, precision, scale)
