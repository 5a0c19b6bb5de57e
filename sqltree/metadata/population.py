"""Who the selected rows are: their cohorts, in words, and whether any of those collapse."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from sqltree.db.snapshot import Rows, Snapshot
from sqltree.model.columns import Column
from sqltree.model.facts import Cohort, Facts
from sqltree.model.notices import Notice
from sqltree.model.values import fold

Place = tuple[str | None, int]
"""An institution and an entry year."""

_MOST_NAMED = 3
_FEWEST_NAMED = 10


@dataclass(frozen=True)
class Population:
    facts: Facts
    sizes: Counter[Place]
    is_filtered: bool

    @classmethod
    def of(cls, snapshot: Snapshot, rows: Rows, facts: Facts) -> "Population":
        """Takes one scan of a table that has cohorts, and none of another."""
        sizes = Counter[Place]()
        if facts.year and facts.cohorts:
            keys = [snapshot.dialect.column(n) for n in (facts.institution, facts.year) if n]
            for *place, year, n in snapshot.rows(rows.grouped(keys)):
                sizes[_place(place[0] if place else None, year)] += n
        return cls(facts, sizes, bool(rows.filters))

    def collapsed(self, target: Column) -> list[Cohort]:
        """The checks were of one outcome, and say nothing of another."""
        found = {_place(c.institution, c.year): c for c in self.facts.cohorts if c.collapse}
        is_checked = target.name == self.facts.outcome
        return [cohort for place, cohort in found.items() if is_checked and place in self.sizes]

    def description(self, target: Column) -> str:
        """True of these rows, whatever picked them, or else empty."""
        who, names = self._who(), cohort_names(self.collapsed(target))
        return (
            f"{who}, including cohorts whose records may be incomplete ({names})"
            if who and names
            else who
        )

    def _who(self) -> str:
        who, known = self.facts.description, self.facts.cohorts
        if not who or not known:
            return some_of(who) if self.is_filtered else who
        whole, spelt = Counter[Place](), {}
        for cohort in known:
            place = _place(cohort.institution, cohort.year)
            whole[place] += cohort.students
            spelt[place[0]] = cohort.institution
        if not self.sizes <= whole:
            # Rows have been added since the description was written.
            return ""
        if any(n < whole[place] for place, n in self.sizes.items()):
            who = some_of(who)
        years, at = {year for _, year in self.sizes}, Counter[str | None]()
        for (institution, _), n in self.sizes.items():
            at[institution] += n
        text = f"{who}, from the cohort{'s' * (len(years) > 1)} of {_years(years)}"
        if None not in at and len(at) <= _MOST_NAMED and min(at.values()) >= _FEWEST_NAMED:
            text += f" at {_listed(sorted(str(spelt[key]) for key in at))}"
        elif len(spelt) > 1:
            text += f" at {len(at)} of {len(spelt)} institutions" * (len(at) < len(spelt))
        is_ragged = len(self.sizes) < len(years) * len(at)
        return text + " (not every year at each institution)" * is_ragged


def collapse_notices(snapshot: Snapshot, rows: Rows, facts: Facts, target: Column) -> list[Notice]:
    """A warning if the rows include cohorts whose records collapse, or if that cannot be known.

    It takes a scan only if the table has such cohorts.
    """
    notices = list(facts.notices)
    has_any = any(cohort.collapse for cohort in facts.cohorts)
    if has_any and (names := cohort_names(Population.of(snapshot, rows, facts).collapsed(target))):
        text = (
            f"The rows include cohorts whose records collapse: {names}. A gap in the records "
            "looks like students who left, so these figures may be wrong."
        )
        notices.append(Notice(text, advice="Leave them out with --where.", is_warning=True))
    return notices


def some_of(description: str) -> str:
    return description and f"selected {description.removeprefix('selected ')}"


def cohort_names(cohorts: Sequence[Cohort]) -> str:
    ordered = sorted(cohorts, key=lambda cohort: cohort.institution or "")
    return "; ".join(
        f"{institution} {_years(cohort.year for cohort in some)}".strip()
        for institution, some in groupby(ordered, lambda cohort: cohort.institution or "")
    )


def _place(institution: object, year: int) -> Place:
    return None if institution is None else fold(str(institution)) or None, year


def _years(years: Iterable[int]) -> str:
    parts: list[str] = []
    for _, pairs in groupby(enumerate(sorted(set(years))), lambda pair: pair[1] - pair[0]):
        run = [str(year) for _, year in pairs]
        parts += run if len(run) < 3 else [f"{run[0]} to {run[-1]}"]
    return _listed(parts)


def _listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
