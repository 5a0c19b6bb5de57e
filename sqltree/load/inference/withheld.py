"""Words that stand for a withheld number, and would otherwise turn its column into text."""

import re
from collections.abc import Collection

from sqltree.errors import InputError, shell_quoted
from sqltree.load.inference.cell_patterns import Form
from sqltree.load.inference.numbers import FRACTION_FORMS
from sqltree.load.inference.profile import DATE_FORMS, ColumnProfile, total
from sqltree.load.staging import StagedCells

_MOST_WORDS = 4
_FEW_CODES = 6
_WITHHELD = re.compile(
    r"\W*[*\u2020\u2021#]+\W*|\.\.+|:|\[\w\]|\(\w\)|ps|supp|n/?[rd]"
    r"|.*(suppress|withh[eo]ld|redact|mask|confidential|privacy|too (few|small)"
    r"|not (available|reported|disclosed|applicable)).*",
    re.IGNORECASE,
)
_BOUND = re.compile(r"(n ?)?([<>]=?|[\u2264\u2265]|under|less than|fewer than) ?[\d.]+%?", re.I)


def refuse_withheld(cells: StagedCells, column: ColumnProfile, numeric: Collection[Form]) -> None:
    """Ask about a few words among numbers or dates, if they may mark withheld values."""
    forms = max((numeric, DATE_FORMS, {Form.WITH_UNIT}), key=lambda some: total(column.among(some)))
    values, strays = column.among(forms), column.outside({*forms, *numeric})
    if not (values and strays) or any(tally.form is not Form.TEXT for tally in strays):
        return
    is_measured = forms is not numeric or bool(column.among(FRACTION_FORMS))

    def distinct(condition: str, most: int) -> list[str]:
        query = f"SELECT DISTINCT {column.sql} FROM {cells.source} WHERE {condition} LIMIT {most}"
        return sorted(cell for (cell,) in cells.scratch.connection.execute(query).fetchall())

    words = distinct(column.is_like(strays), _MOST_WORDS + 1)
    if len(words) > _MOST_WORDS:
        return
    is_withheld = all(_WITHHELD.fullmatch(word) or _BOUND.fullmatch(word) for word in words)
    if is_withheld and not is_measured and all(map(_BOUND.fullmatch, words)):
        # 1, 2, 3 and >3 are the answers to a question.
        numbers = [n for n in distinct(column.is_like(values), _FEW_CODES) if n.isdecimal()]
        is_withheld = len(numbers) == _FEW_CODES or max(map(int, numbers), default=0) > 10
    has_many_measurements = is_measured and total(values) > 1 and 3 * total(values) >= total(strays)
    if is_withheld or has_many_measurements:
        options = " ".join(f"--missing {shell_quoted(word)}" for word in words)
        raise InputError(
            f"Column '{column.name}' has {strays[0]} among its "
            f"{'dates' if forms is DATE_FORMS else 'numbers'}. If that stands for a value that was "
            f"withheld, pass {options}. To keep the column as text, "
            f"pass --text {shell_quoted(column.name)}."
        )
