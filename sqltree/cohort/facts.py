"""What a spec says of its table, in the words that models and pages will use."""

import re
from collections.abc import Sequence

from sqltree.cohort.checks import CohortSize
from sqltree.cohort.phrases import column_phrases, years_words
from sqltree.cohort.spec import Spec
from sqltree.cohort.terms import PER_YEAR
from sqltree.db.relations import Relation
from sqltree.errors import InputError
from sqltree.metadata.codebook import entry_of, wording
from sqltree.model.facts import COHORT_YEAR, IS_LATEST, TERM, Cohort, Entry, Facts, Timing

_FIGURES = {"gpa": "GPA", "credits": "Credits earned", "attempted": "Credits attempted"}
_COURSE_COUNTS = {"dfw": "D, F and W grades", "repeats": "Repeated courses"}
_TERM_LABELS = {
    TERM: "Term",
    IS_LATEST: "Latest term",
    "term_number": "Terms enrolled so far",
    "season": "Season",
    "terms_away": "Terms away so far",
    "terms_just_away": "Terms away just before this one",
    "gpa_term": "GPA this term",
    "gpa": "GPA so far",
    "gpa_term_change": "Change in term GPA",
    "gpa_change": "Change in overall GPA",
    "credits_term": "Credits earned this term",
    "credits": "Credits earned so far",
    "credits_term_change": "Change in credits earned per term",
    "attempted_term": "Credits attempted this term",
    "attempted": "Credits attempted so far",
    "attempted_term_change": "Change in credits attempted per term",
    "grade_points_term": "Grade points this term",
    "grade_points": "Grade points so far",
    "credits_lost_term": "Credits not completed this term",
    "credits_lost": "Credits not completed so far",
}


def spec_facts(
    spec: Spec, table: Relation, sizes: Sequence[CohortSize], terms: Sequence[str]
) -> Facts:
    """The facts to keep beside a new cohort table. `terms` are the codes in its column `term`."""
    codebook = {name: entry for name, entry in _default_codebook(spec).items() if table.find(name)}
    institution = spec.student.institution and table.column(spec.student.institution).name
    if institution:
        codebook[institution] = Entry(phrase="at {}")
    for name, given in spec.labels.items():
        try:
            column = table.column(name)
            codebook[column.name] = entry_of(given).over(codebook.get(column.name, Entry()))
            wording(column, codebook[column.name])
        except InputError as error:
            raise InputError(f"[labels]: {error}") from None
    cohorts = [Cohort(size.institution, size.year, size.students, size.collapse) for size in sizes]
    return Facts(
        description=spec.cohort.description.strip() or _description(spec),
        codebook=codebook,
        key=[table.columns[0].name, *([TERM] if spec.is_by_term else [])],
        audit=[table.column(name).name for name in spec.student.audit],
        outcome=spec.outcome.column,
        institution=institution,
        year=COHORT_YEAR,
        cohorts=cohorts,
        timing=_timing(spec, sorted({size.year for size in sizes}), terms),
        since_entry=_since_entry(spec, table),
        left_after=spec.outcome.terms_to_leave,
        terms_per_year=len(spec.terms.regular_seasons),
    )


def _timing(spec: Spec, years: Sequence[int], terms: Sequence[str]) -> Timing:
    """When each entry year and term is first predicted, and when its outcome is known."""
    scheme = spec.terms
    # A cohort's students can enter in several seasons, and the earliest counts.
    checkpoint = min(spec.entry_seasons)
    if spec.sees_terms:
        checkpoint += scheme.steps_to(checkpoint, spec.terms_seen or 1)
    predicted_at = {COHORT_YEAR: {str(year): PER_YEAR * year + checkpoint for year in years}}
    places = {code: place for code in terms if (place := scheme.position(code)) is not None}
    if spec.is_by_term:
        predicted_at[TERM] = places
    if spec.outcome.kind == "persistence":
        later = spec.outcome.terms_ahead + 1
        known_at = {code: at + scheme.steps_to(at % PER_YEAR, later) for code, at in places.items()}
        return Timing(predicted_at, TERM, known_at)
    known_at = {str(year): PER_YEAR * year + spec.last_degree for year in years}
    return Timing(predicted_at, COHORT_YEAR, known_at)


def _since_entry(spec: Spec, table: Relation) -> list[str]:
    """The columns that are known only at the end of a term, and those derived from them."""
    if not spec.sees_terms:
        return []
    known_sooner = {COHORT_YEAR, TERM, "term_number", "season", "terms_away", "terms_just_away"}
    if spec.terms_seen == 1:
        # A checkpoint at entry would give these the same values.
        known_sooner |= {"scholarships", "scholarship_amount", "survey_completed"}
    names = set(_default_codebook(spec)) - known_sooner
    for name in spec.term.columns:
        each_term = [f"{name}_term_{k}" for k in range(1, spec.terms_seen + 1)]
        names.update([name] if spec.is_by_term else each_term)
    names = {name.lower() for name in names}
    for name, sql in spec.cohort.derived.items():
        if names.intersection(re.findall(r"\w+", sql.lower())):
            names.add(name.lower())
    return [column.name for column in table.columns if column.name.lower() in names]


def _description(spec: Spec) -> str:
    """Who the students are, for a spec that does not say."""
    cohort = spec.cohort
    conditions = list(cohort.filters)
    if cohort.min_credits:
        conditions.append(f"at least {cohort.min_credits:g} credits at entry")
    who = f"{' or '.join(spec.entry)} entrants"
    if spec.is_by_term:
        who = "enrolled students" if cohort.entry is None else f"enrolled {who}"
    if spec.student.where:
        who = f"selected {who}"
    return f"{who} ({'; '.join(conditions)})" if conditions else who


def _default_codebook(spec: Spec) -> dict[str, Entry]:
    """Wording for the columns that sqltree works out. One that is copied keeps its name."""
    labels = {COHORT_YEAR: "Entry year", "terms_observed": "Terms since entry"}
    seen, copied = spec.terms_seen, {*spec.student.columns, *spec.term.columns}
    for name, figure in _FIGURES.items():
        if getattr(spec.term, name):
            labels |= {f"{name}_term_{k}": f"{figure} in term {k}" for k in range(1, seen + 1)}
            if seen > 1:
                labels[name] = f"{figure} by term {seen}"
    if seen > 1:
        labels["terms_enrolled"] = f"Terms enrolled by term {seen}"
    if spec.is_by_term:
        labels |= {name: _TERM_LABELS[name] for name in _TERM_LABELS if name not in copied}
    if spec.course:
        for name in spec.course.grades:
            labels[f"grade_{name}"] = f"Best grade in {name}"
            labels[f"first_grade_{name}"] = f"First grade in {name}"
        spans = {f"_term_{k}": f"in term {k}" for k in range(1, seen + 1)} | {"": f"by term {seen}"}
        if spec.is_by_term:
            spans = {"_term": "this term", "": "so far"}
        labels |= {
            name + suffix: f"{words} {span}"
            for name, words in _COURSE_COUNTS.items()
            for suffix, span in spans.items()
            if name + suffix not in copied
        }
        if spec.course.math_level:
            labels["first_math_level"] = "First math course"
    if spec.scholarship:
        labels |= {"scholarships": "Scholarships", "scholarship_amount": "Scholarship amount"}
    phrases = {name: words for name, words in column_phrases(spec).items() if name not in copied}
    words = {name: Entry(label, phrase=phrases.get(name, "")) for name, label in labels.items()}
    if spec.survey:
        words["survey_completed"] = Entry("Took the survey", answers={"0": "no", "1": "yes"})
    return words | {spec.outcome.column: _outcome_entry(spec)}


def _outcome_entry(spec: Spec) -> Entry:
    """Wording for the outcome and its two values."""
    years, ahead = spec.outcome.horizon, spec.outcome.terms_ahead
    if spec.outcome.kind == "persistence":
        when = "the next term" if ahead == 1 else f"{ahead} terms later"
        if ahead == len(spec.terms.regular_seasons):
            when = "a year later"
        answers = {"0": f"did not return {when}", "1": f"returned {when} or had graduated"}
        return Entry("Persistence", answers=answers, outcomes=answers)
    if spec.outcome.kind == "retention":
        when = f"for the fall of year {years + 1}"
        answers = {"0": f"did not return {when}", "1": f"returned {when} or had graduated"}
        return Entry("Retention", answers=answers, outcomes=answers)
    when = f"within {years_words(years)}"
    answers = {"0": f"did not graduate {when}", "1": f"graduated {when}"}
    return Entry("Graduation", answers=answers, outcomes=answers)
