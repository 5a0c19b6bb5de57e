"""Seeded records, shaped like the graduation paper's, for the tables of sql/registrar.sql."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator

COHORTS = (1995, 1996, 1997)
STUDENTS_PER_COHORT = 2500
SEED = 2005

Record = tuple[int | float | str | None, ...]

_COLLEGES = ("Arts and Sciences", "Business", "Education", "Engineering", "Fine Arts")
_MATH_COURSES = (113, 1503, 1523, 1823)


def registrar() -> dict[str, list[Record]]:
    """The synthetic records by table. They are the same on every run."""
    chance, tables = random.Random(SEED), defaultdict(list)
    for cohort in COHORTS:
        for number in range(STUDENTS_PER_COHORT):
            for table, record in _Student(chance, cohort).records():
                tables[table].append((cohort * 10_000 + number, *record))
    # As in the paper, a few surveys carry a mistyped id.
    tables["survey"] += [(number, *[3] * 6) for number in range(1, 26)]
    return tables


class _Student:
    """One synthetic student, whose records follow from two hidden traits and chance."""

    def __init__(self, chance: random.Random, cohort: int) -> None:
        self._chance, self._cohort = chance, cohort
        self._readiness, self._wealth = chance.gauss(0, 1), chance.gauss(0, 1)

    def records(self) -> Iterator[tuple[str, Record]]:
        """The student's records without their key, each with the name of its table."""
        chance, first_term = self._chance, self._term(0)
        hs_gpa, gpa = self._draw(3.35, 0.35, 0.25, 1.8, 4), self._gpa()
        sat_math, sat_verbal = (10 * round(self._draw(54, 6, 6, 20, 80)) for _ in range(2))
        took_sat, took_survey = chance.random() < 0.8, chance.random() < 0.88
        admitted_as = "Transfer" if chance.random() < 0.05 else "Freshman"
        # As in the paper, 0 stands in for a test that was not taken.
        scores = (sat_math + sat_verbal, sat_math) if took_sat else (0, 0)
        yield "student", (admitted_as, chance.choice(_COLLEGES), hs_gpa, *scores)
        math_course = _MATH_COURSES[round(self._draw(1.5, 0.7, 0.7, 0, 3))]
        for course in (("MATH", math_course), ("ENGL", 1113)):
            grade = "FDCBA"[round(max(0, min(4, chance.gauss(gpa, 0.8))))]
            yield "course", (first_term, *course, grade)
        if hs_gpa >= 3.7 and chance.random() < 0.6:
            yield "scholarship", (first_term, "Merit", chance.choice((750.0, 1250.5, 2500.0)))
        answers = self._survey_answers()
        if took_survey:
            yield "survey", tuple(answer if chance.random() > 0.02 else None for answer in answers)
        has_funds, needs_to_work, mother_education, *_ = answers
        log_odds = (
            0.1
            + 0.8 * (hs_gpa - 3.35)
            + 0.7 * (gpa - 2.8)
            - 0.4 * (has_funds - 2.5)
            + 0.6 * (mother_education > 3)
            - 0.7 * (needs_to_work == 1)
            - 0.6 * (not took_survey)
        )
        yield from self._career(gpa, chance.random() < 1 / (1 + math.exp(-log_odds)))

    def _survey_answers(self) -> list[int]:
        """Answers from 1 to 5, in the order of the survey's columns. Wealth shifts four of them."""
        wealth = self._wealth
        shifts = -0.8 * wealth - 0.5, 0.7 * wealth, 0.5 * wealth, 0.5 * wealth, -0.6, 0
        return [max(1, min(5, round(3 + shift + self._chance.gauss(0, 1)))) for shift in shifts]

    def _career(self, first_gpa: float, graduates: bool) -> Iterator[tuple[str, Record]]:
        """The terms that the student enrolled in, and any degree."""
        chance = self._chance
        # A few take seven years, which is too late to count.
        is_late = not graduates and chance.random() < 0.04
        terms = 14 if is_late else chance.choice((8, 8, 9, 10, 12) if graduates else (1, 2, 2, 4))
        for number in range(terms):
            hours = 9 if chance.random() < 0.03 else chance.choice((12, 14, 15, 16))
            gpa = self._gpa() if number else first_gpa
            earned = hours - 3 if gpa < 1.5 else hours
            yield "semester", (self._term(number), gpa, hours, earned)
        if graduates or is_late:
            yield "degree", (self._term(terms - 1), chance.choice(("BA", "BS")))

    def _term(self, number: int) -> int:
        """The code of the student's fall or spring term of that number, from 0."""
        return (self._cohort + number // 2) * 10 + 1 + number % 2

    def _gpa(self) -> float:
        return self._draw(2.8, 0.5, 0.6, 0, 4)

    def _draw(self, mean: float, slope: float, noise: float, least: float, most: float) -> float:
        """A normal value within bounds, whose mean rises by `slope` with readiness."""
        level = self._chance.gauss(mean + slope * self._readiness, noise)
        return round(max(least, min(most, level)), 2)
