"""A course table's grades as numbers, and the account of those that cannot be read."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import compress

import sqlalchemy as sa

from sqltree.cohort.sources import RegistrarTable, flag
from sqltree.cohort.spec import CourseSection
from sqltree.db.engines.spelling import Sql, raw
from sqltree.errors import InputError
from sqltree.model.values import Kind

_LETTER_POINTS = {"A": 4, "B": 3, "C": 2, "D": 1}
_SIGN_POINTS = {"+": 0.3, "": 0, "-": -0.3}
FOUR_POINT_SCALE = {"F": 0.0} | {
    letter + sign: min(4.0, round(points + step, 1))
    for letter, points in _LETTER_POINTS.items()
    for sign, step in _SIGN_POINTS.items()
}
_HIGHEST_ON_FOUR_POINT_SCALE = 4.5
"""Some registrars give an A+ 4.3 or 4.5."""
_LONGEST_NUMBER = 20
_DFW = ("D+", "D", "D-", "F", "W", "WF", "WP")
_USUAL_LETTERS = {*FOUR_POINT_SCALE, *_DFW}
_BETWEEN_D_AND_C = 1.5


@dataclass(frozen=True)
class Grades:
    """The column `course.grade`, which holds letters, numbers, or both."""

    section: CourseSection
    table: RegistrarTable

    def chosen(self) -> dict[str, Sql]:
        """For each name in `course.grades`, the condition that picks its courses."""
        return {
            name: self.table.expression(sql, f"course.grades.{name}")
            for name, sql in self.section.grades.items()
        }

    def points(self) -> Sql:
        """A row's grade as a number, or NULL if it cannot be read."""
        column, dialect = self.table.column(self._name), self.table.session.dialect
        if column.kind is not Kind.TEXT:
            if self.section.points:
                raise InputError(
                    f"'course.points' is for letters, and '{column.name}' has numbers."
                )
            return self.table.number(column.name)
        text = sa.func.TRIM(self.table.value(column.name))
        # The engine's own UPPER on both sides, since SQLite's changes only ASCII.
        listed = [
            (sa.func.UPPER(raw(dialect.string(grade.strip()))), raw(str(points)))
            for grade, points in self._scale.items()
        ]
        # Where the spec gives points to numbers, these are codes, and another has no meaning.
        has_numeric_codes = any(grade.strip()[:1].isdigit() for grade in self._scale)
        unlisted = sa.null() if has_numeric_codes else _as_number(text)
        return sa.case(*listed, value=sa.func.UPPER(text), else_=unlisted)

    def is_dfw(self) -> Sql | None:
        """Whether a row's grade is a D, an F or a W. None if the spec does not tell which are."""
        section, table = self.section, self.table
        if section.dfw:
            return table.expression(section.dfw, "course.dfw")
        if not section.grade:
            return None
        text = sa.func.UPPER(sa.func.TRIM(sa.cast(table.value(self._name), sa.String)))
        has_dfw_letter = text.in_([raw(f"'{grade}'") for grade in _DFW])
        if section.points:
            # On another scale, a D or an F may be something else, or go by another name.
            has_usual_letters = all(g.strip().upper() in _USUAL_LETTERS for g in section.points)
            return has_dfw_letter if has_usual_letters and not self._has_marks else None
        if not self._has_marks:
            return has_dfw_letter | (self.points() < raw(str(_BETWEEN_D_AND_C)))
        if not section.grades:
            raise InputError(
                f"'{self._name}' is not on the four-point scale, so say which grades are a D, an "
                "F or a W with 'course.dfw', in place of 'course.grade'."
            )
        return None

    @property
    def _has_marks(self) -> bool:
        """Whether any grade is a number beyond the four-point scale."""
        points = replace(self, section=replace(self.section, points=None)).points()
        # Grouped, so that each spelling is read as a number only once.
        found = self.table.rows.select(points).group_by(self.table.value(self._name))
        rows = self.table.session.rows(found)
        return any(n is not None and n > _HIGHEST_ON_FOUR_POINT_SCALE for (n,) in rows)

    def unreadable(self) -> dict[str, int]:
        """The rows of each grade that gives no points, the commonest first. Blanks aside.

        Also refuses a named grade that would mix letters with numbers on another scale.
        """
        table, chosen = self.table, self.chosen()
        text = sa.func.TRIM(sa.cast(table.value(self._name), sa.String))
        keys = [text, self.points(), *map(flag, chosen.values())]
        counts = Counter[str]()
        read: dict[str, dict[str, float]] = {name: {} for name in chosen}
        for grade, points, *is_chosen, n in table.session.rows(table.rows.grouped(keys)):
            if points is not None:
                for name in compress(chosen, is_chosen):
                    read[name][grade.upper()] = float(points)
            elif grade:
                counts[grade.upper()] += n
        if not self.section.points:
            for name, grades in read.items():
                _check_one_scale(name, grades)
        return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

    @property
    def _name(self) -> str:
        return self.section.grade or ""

    @property
    def _scale(self) -> Mapping[str, float]:
        return self.section.points or FOUR_POINT_SCALE


def _as_number(text: Sql) -> Sql:
    """Digits with at most one decimal point or comma, as a number. NULL for any other text.

    The engines share no regular expressions, and a bare CAST of a word fails or gives 0.
    """
    number = sa.func.REPLACE(text, raw("','"), raw("'.'"))
    # MySQL can take a blank to equal an empty text.
    rest = sa.func.REPLACE(number, raw("' '"), raw("'_'"))
    for digit in "0123456789":
        rest = sa.func.REPLACE(rest, raw(f"'{digit}'"), raw("''"))
    length = sa.func.char_length
    is_number = sa.and_(
        rest.in_([raw("''"), raw("'.'")]),
        length(text) > length(rest),
        length(text) <= _LONGEST_NUMBER,
    )
    return sa.case((is_number, sa.cast(number, sa.Numeric(_LONGEST_NUMBER + 10, 10))))


def _check_one_scale(name: str, points: Mapping[str, float]) -> None:
    """An F is 0 on any scale, but an A of 4 points cannot be compared with a mark of 85."""
    letters = sorted(grade for grade in points if FOUR_POINT_SCALE.get(grade))
    highest = max(points.values(), default=0)
    if letters and highest > _HIGHEST_ON_FOUR_POINT_SCALE:
        raise InputError(
            f"The courses of 'course.grades.{name}' have letters such as {letters[0]}, and numbers "
            f"up to {highest:g}, which are not on the four-point scale. Give each letter its "
            "number in 'course.points'."
        )
