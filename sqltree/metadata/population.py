"""Who the selected rows are: their cohorts, in words, and whether any of those collapse."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

import sqlalchemy as sa

from sqltree.db.snapshot import Rows, Snapshot
from sqltree.errors import InputError
from sqltree.model.columns import Column
from sqltree.model.facts import Cohort, Facts
from sqltree.model.notices import Notice
from sqltree.model.values import fold
from sqltree.model.wording import in_prose

CohortKey = tuple[str | None, int]
"""An institution and an entry year."""

_MOST_INSTITUTIONS_NAMED = 3
_FEWEST_STUDENTS_NAMED = 10
"""An institution with fewer students among the rows is not named."""


@dataclass(frozen=True)
class Population:
    """The selected rows of a cohort table, counted by institution and entry year."""

    facts: Facts
    sizes: Counter[CohortKey]
    is_filtered: bool

    @classmethod
    def of(cls, snapshot: Snapshot, rows: Rows, facts: Facts) -> "Population":
        """Counts the students. That takes one scan, and none if the table has no cohorts."""
        sizes = Counter[CohortKey]()
        if facts.year and facts.cohorts:
            keys = [snapshot.dialect.column(n) for n in (facts.institution, facts.year) if n]
            students = rows
            if facts.is_by_term:
                # A student has one cohort, and the table's key keeps their rows together.
                student = snapshot.dialect.column(facts.key[0])
                each = rows.grouped([student], *map(sa.func.MIN, keys)).subquery("each")
                students, keys = Rows(each), [*each.c[2:]]
            counted = students.grouped(keys, sa.func.COUNT())
            for *institution, year, _rows, n in snapshot.rows(counted):
                sizes[_cohort_key(institution[0] if institution else None, year)] += n
        return cls(facts, sizes, bool(rows.filters))

    def collapsed(self, target: Column) -> list[Cohort]:
        """The rows' cohorts whose records collapse.

        The checks were of one outcome, so for another target there are none.
        """
        found = {_cohort_key(c.institution, c.year): c for c in self.facts.cohorts if c.collapse}
        is_checked = target.name == self.facts.outcome
        return [cohort for key, cohort in found.items() if is_checked and key in self.sizes]

    def refuse_collapsed(self, target: Column, harm: str) -> None:
        """Raises InputError if the rows include cohorts whose records collapse."""
        if names := cohort_names(self.collapsed(target)):
            raise InputError(
                f"The records of these cohorts collapse, so {harm}: {names}. 'sqltree cohort' "
                "shows how. Leave them out with --where or cohort.exclude. If they are sound, pass "
                "--include-collapsed."
            )

    def description(self, target: Column) -> str:
        """Words for who the rows are, whatever picked them. Empty if none are known to be true."""
        who, names = self._who(), cohort_names(self.collapsed(target))
        if who and names:
            return f"{who}, including cohorts whose records may be incomplete ({names})"
        return who

    def _who(self) -> str:
        """The table's description, narrowed to these rows' years and institutions."""
        who = self.facts.description
        if not who or not self.facts.cohorts:
            return some_of(who) if self.is_filtered else who
        whole = Counter[CohortKey]()
        for cohort in self.facts.cohorts:
            whole[_cohort_key(cohort.institution, cohort.year)] += cohort.students
        if not self.sizes <= whole:
            # Rows have been added since the description was written.
            return ""
        if any(n < whole[key] for key, n in self.sizes.items()):
            who = some_of(who)
        years = {year for _, year in self.sizes}
        per_institution = Counter[str | None]()
        for (institution, _), n in self.sizes.items():
            per_institution[institution] += n
        cohorts = "cohorts" if len(years) > 1 else "cohort"
        text = f"{who}, from the {cohorts} of {_years_text(years)}{self._where(per_institution)}"
        if len(self.sizes) < len(years) * len(per_institution):
            text += " (not every year at each institution)"
        return text

    def _where(self, per_institution: Counter[str | None]) -> str:
        """A phrase that names the rows' institutions, or counts them. It may be empty."""
        names = {_cohort_key(c.institution, c.year)[0]: c.institution for c in self.facts.cohorts}
        if (
            None not in per_institution
            and len(per_institution) <= _MOST_INSTITUTIONS_NAMED
            and min(per_institution.values()) >= _FEWEST_STUDENTS_NAMED
        ):
            return f" at {in_prose(sorted(str(names[key]) for key in per_institution))}"
        if len(per_institution) < len(names):
            return f" at {len(per_institution)} of {len(names)} institutions"
        return ""


def collapse_notices(
    snapshot: Snapshot, rows: Rows, facts: Facts, target: Column, *, refuse: bool = False
) -> list[Notice]:
    """A warning if the rows include cohorts whose records collapse, or if that cannot be known.

    With `refuse`, such cohorts are an error. It takes a scan only if the table has any.
    """
    notices = list(facts.notices)
    if not any(cohort.collapse for cohort in facts.cohorts):
        return notices
    population = Population.of(snapshot, rows, facts)
    if refuse:
        population.refuse_collapsed(target, "the gap in them would pass for students who left")
    if names := cohort_names(population.collapsed(target)):
        text = (
            f"The rows include cohorts whose records collapse: {names}. A gap in the records "
            "looks like students who left, so these figures may be wrong."
        )
        notices.append(Notice(text, advice="Leave them out with --where.", is_warning=True))
    return notices


def some_of(description: str) -> str:
    """A description, changed to fit only some of those whom it describes."""
    return description and f"selected {description.removeprefix('selected ')}"


def cohort_names(cohorts: Sequence[Cohort]) -> str:
    """Cohorts in words, as in "Institution J 2000 to 2003"."""
    ordered = sorted(cohorts, key=lambda cohort: cohort.institution or "")
    return "; ".join(
        f"{institution} {_years_text(cohort.year for cohort in some)}".strip()
        for institution, some in groupby(ordered, lambda cohort: cohort.institution or "")
    )


def _cohort_key(institution: object, year: int) -> CohortKey:
    """A cohort's key, which ignores the letter case of its institution."""
    name = "" if institution is None else fold(str(institution))
    return name or None, year


def _years_text(years: Iterable[int]) -> str:
    """Years in words, as in "1990 and 1995 to 1997"."""
    parts: list[str] = []
    # Consecutive years are all as far from their index.
    for _, pairs in groupby(enumerate(sorted(set(years))), lambda pair: pair[1] - pair[0]):
        run = [str(year) for _, year in pairs]
        parts += run if len(run) < 3 else [f"{run[0]} to {run[-1]}"]
    return in_prose(parts)
