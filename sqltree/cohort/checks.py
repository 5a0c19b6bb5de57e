"""Checks of a new cohort table: duplicate keys, unmatched rows and collapsing cohorts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import sqrt
from statistics import median, quantiles
from typing import Any, NamedTuple

import sqlalchemy as sa

from sqltree.cohort.sources import RegistrarTable, flag
from sqltree.cohort.spec import OutcomeSection, Spec
from sqltree.db.engines.spelling import Sql, raw
from sqltree.model.rates import wilson_interval

_BASELINE_YEARS = 5
"""How many earlier years say what is usual."""
_COLLAPSE_SHARE = 0.5
"""The share of the usual size or rate below which a cohort collapses."""
_FEWEST_FOR_RATE = 10
"""A smaller cohort's rate is not judged, and is no baseline for another."""
_FALL_SHARE = 0.9
"""The share of the usual rate below which a gap in the degree records is taken to be the cause."""
_FINISHED_SHARE = 0.95
"""A student has finished with this share of the median credits of their institution's graduates."""
_DEGREE_SHARE = 0.8
"""A cohort collapses if its finishers have degrees at under this share of the usual rate."""
_MOST_FINISHING = 0.1
"""A cohort's share with a degree is settled once no more than this share is still finishing."""
_YEARS_TO_DEGREE = 4
"""Retention over fewer years than this hardly depends on the degree records."""


class CohortSize(NamedTuple):
    """The students who entered one institution in one year, and their outcome's rate."""

    institution: str | None
    year: int
    students: int
    rate: float | None
    """None while the outcome's window is open."""
    not_at_checkpoint: int
    collapse: str = ""
    """How the cohort collapses, in words. Empty if it does not."""
    finished: int = 0
    """The students who are no longer enrolled, and have about as many credits as a graduate."""
    degree_share: float | None = None
    """The share of those who have a degree record."""
    finishing: int = 0
    """The students with as many credits and no degree, who may still be enrolled."""


class CreditGroup(NamedTuple):
    """The students of one cohort who have the same ending, if any, and as many credits."""

    institution: str | None
    year: int
    how_ended: str | None
    credits: int
    students: int


class TableCheck(NamedTuple):
    """The counts of faulty keys in one of the registrar's tables."""

    table: str
    rows: int
    without_key: int
    duplicates: int
    """Extra rows for a key that should be unique. Degrees, courses and awards have no such key."""
    unmatched: int
    """Rows whose key is not in the student table."""


def key_faults(spec: Spec, sources: Mapping[str, RegistrarTable], section: str) -> sa.Select[Any]:
    """The query for the figures of one table's `TableCheck`."""
    source = sources[section]
    distinct: Sql = sa.func.COUNT()
    if section == "term":
        distinct = sa.func.COUNT(source.value(spec.term.term).distinct())
    elif section in ("student", "survey"):
        distinct = sa.func.MIN(raw("1"))
    per_key = source.rows.grouped([source.student], distinct)
    grouped = per_key.prefix_with(source.session.dialect.many_groups_hint).subquery("per_key")
    key, n, wanted = grouped.c
    rows: sa.FromClause = grouped
    known: Sql = key
    if section != "student":
        students = sources["student"].select().distinct().subquery("students")
        rows, known = grouped.outerjoin(students, key == students.c.student), students.c.student
    # In the order of TableCheck's fields.
    figures = (
        n,
        n * flag(key.is_(None)),
        (n - wanted) * flag(key.is_not(None)),
        n * flag(key.is_not(None) & known.is_(None)),
    )
    return sa.select(*map(sa.func.SUM, figures)).select_from(rows)


def with_degree_shares(
    sizes: Sequence[CohortSize], groups: Sequence[CreditGroup]
) -> list[CohortSize]:
    """Adds to each cohort how many finished their credits, and the share of them with a degree."""
    graduates = defaultdict[str | None, Counter[int]](Counter)
    for group in groups:
        if group.how_ended == "graduated":
            graduates[group.institution][group.credits] += group.students
    needed = {
        institution: _FINISHED_SHARE * median(credits.elements())
        for institution, credits in graduates.items()
    }
    endings = defaultdict[tuple[str | None, int], Counter[str | None]](Counter)
    for group in groups:
        # Where graduates have no credits on record, credits do not tell who finished.
        if 0 < needed.get(group.institution, 0) <= group.credits:
            endings[group.institution, group.year][group.how_ended] += group.students

    def with_share(size: CohortSize) -> CohortSize:
        own = endings[size.institution, size.year]
        finished = own["graduated"] + own["left"]
        share = own["graduated"] / finished if finished else None
        return size._replace(finished=finished, degree_share=share, finishing=own[None])

    return list(map(with_share, sizes))


def with_collapses(
    sizes: Sequence[CohortSize], degrees: Mapping[str | None, Counter[int]], outcome: OutcomeSection
) -> Iterator[CohortSize]:
    """Names the cohorts that fall far short of their institution's last sound ones.

    `degrees` are those on record per academic year, if they are the outcome.
    """
    years = outcome.horizon
    needs_degrees = outcome.kind != "retention" or years >= _YEARS_TO_DEGREE
    ordered = sorted(sizes, key=lambda size: (size.institution or "", size.year))
    for institution, group in groupby(ordered, lambda size: size.institution):
        cohorts = list(group)
        gaps = _gaps(degrees.get(institution, Counter()), cohorts[-1].year + years)
        sound: list[CohortSize] = []
        for cohort in cohorts:
            gap = next((year for year in gaps if 0 <= year - cohort.year < years), None)
            baseline = sound[-_BASELINE_YEARS:] or cohorts
            # Persistence is of those who are enrolled, however few entered with them.
            collapse = "" if outcome.kind == "persistence" else _size_collapse(cohort, baseline)
            collapse = collapse or _rate_collapse(cohort, baseline, gap)
            if needs_degrees and not collapse:
                collapse = _missing_degrees(cohort, cohorts)
            if not collapse:
                sound.append(cohort)
            yield cohort._replace(collapse=collapse)


def _gaps(degrees: Counter[int], end: int) -> list[int]:
    """The academic years in which the number of degrees collapses."""
    gaps, sound = [], list[int]()
    for year in range(min(degrees, default=end), end):
        if sound and _is_far_under(degrees[year], median(sound[-_BASELINE_YEARS:])):
            gaps.append(year)
        else:
            sound.append(degrees[year])
    return gaps


def _is_far_under(count: int, usual: float) -> bool:
    """Whether a count is under half the usual one, and by more than chance.

    A small count can halve by chance: its standard deviation is about its square root.
    """
    return count < min(_COLLAPSE_SHARE * usual, usual - 3 * sqrt(usual))


def _size_collapse(cohort: CohortSize, baseline: Sequence[CohortSize]) -> str:
    """Words for a cohort that is far smaller than its baseline, or else empty."""
    usual_size = median(other.students for other in baseline)
    if _is_far_under(cohort.students, usual_size):
        return f"size collapses, from about {usual_size:,.0f}"
    return ""


def _rate_collapse(cohort: CohortSize, baseline: Sequence[CohortSize], gap: int | None) -> str:
    """How a cohort's rate falls short of its baseline, in words, or else empty.

    `gap` is a year of its window in which the degree records collapse.
    """
    rates = [other.rate for other in baseline if other.rate is not None and _has_sound_rate(other)]
    if cohort.rate is None or not _has_sound_rate(cohort) or not rates:
        return ""
    usual = median(rates)
    # The usual rate is an estimate too, so a fall is beyond chance only if the intervals are apart.
    known = sum(other.students for other in baseline if _has_sound_rate(other))
    usual_low, _ = wilson_interval(usual * known, known)
    _, high = wilson_interval(round(cohort.rate * cohort.students), cohort.students)
    if cohort.rate < _COLLAPSE_SHARE * usual and high < usual_low:
        return f"rate collapses, from about {usual:.0%}"
    if gap is not None and high < min(_FALL_SHARE * usual, usual_low):
        return f"rate falls from about {usual:.0%}, and degree records collapse in {gap}"
    return ""


def _missing_degrees(cohort: CohortSize, cohorts: Sequence[CohortSize]) -> str:
    """Words for a cohort whose finishers have far fewer degrees than is usual, or else empty.

    Records can be missing for most of an institution's `cohorts`, so usual is their upper quartile.
    Graduates are known sooner than leavers, so cohorts with many still finishing are no guide.
    """
    shares = [
        other.degree_share or 0
        for other in cohorts
        if other.finished >= _FEWEST_FOR_RATE
        and other.finishing <= _MOST_FINISHING * other.finished
    ]
    if cohort.degree_share is None or cohort.finished < _FEWEST_FOR_RATE or len(shares) < 2:
        return ""
    *_, usual = quantiles(shares, n=4, method="inclusive")
    _, high = wilson_interval(round(cohort.degree_share * cohort.finished), cohort.finished)
    if cohort.degree_share < _DEGREE_SHARE * usual and high < usual:
        return f"degrees are missing: usually {usual:.0%} of finishers have one"
    return ""


def _has_sound_rate(cohort: CohortSize) -> bool:
    return cohort.rate is not None and cohort.students >= _FEWEST_FOR_RATE
