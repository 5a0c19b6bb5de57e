"""A cohort spec. Each class is a section of the TOML file, and each field a key."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from sqltree.cohort.terms import PER_YEAR, SEASONS, SUMMER, TermScheme
from sqltree.errors import InputError
from sqltree.model.facts import Entry
from sqltree.options.conversion import build
from sqltree.options.toml_files import read_toml

MOST_YEARS = 20
EVERY_TERM = "every term"
PERSISTED = "persisted"
_OUTCOME_COLUMNS = {"graduation": "graduated", "retention": "retained", "persistence": PERSISTED}
_NEEDS_INSTITUTION = "Naming an institution needs 'student.institution'"


@dataclass(frozen=True, kw_only=True)
class TableSection:
    """A section that names one of the registrar's tables."""

    table: str
    key: str | None = None
    """The student's id. By default, the name that it has in the student table."""
    where: str | None = None


@dataclass(frozen=True, kw_only=True)
class StudentSection(TableSection):
    """[student]: a row per student, with what was known at entry."""

    institution: str | None = None
    columns: list[str] = field(default_factory=list)
    audit: list[str] = field(default_factory=list)
    first_term: str | None = None
    high_school_end: str | None = None


@dataclass(frozen=True, kw_only=True)
class LevelledSection(TableSection):
    """A section whose rows can be limited to some levels of study, such as undergraduate."""

    level: str | None = None
    levels: list[str | int] = field(default_factory=list)
    """The values of the column `level` that count."""


@dataclass(frozen=True, kw_only=True)
class TermSection(LevelledSection):
    """[term]: a row per student and term enrolled."""

    term: str
    gpa: str | None = None
    credits: str | None = None
    attempted: str | None = None
    columns: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class DegreeSection(LevelledSection):
    """[degree]: a row per degree, with its term or its date."""

    term: str | None = None
    date: str | None = None


@dataclass(frozen=True, kw_only=True)
class CourseSection(TableSection):
    """[course]: a row per course that a student took."""

    term: str
    grade: str | None = None
    points: dict[str, float] | None = None
    grades: dict[str, str] = field(default_factory=dict)
    math_level: str | None = None
    dfw: str | None = None
    """The condition for a D, an F or a W, if the usual letters and points do not tell."""
    course: list[str] = field(default_factory=list)
    """The columns that say which course a row is of."""


@dataclass(frozen=True, kw_only=True)
class ScholarshipSection(TableSection):
    """[scholarship]: a row per award and term."""

    term: str
    amount: str | None = None


@dataclass(frozen=True, kw_only=True)
class SurveySection(TableSection):
    """[survey]: a row per student who answered."""

    term: str | None = None
    columns: list[str] | None = None


@dataclass(frozen=True)
class Exclusion:
    """An entry of `cohort.exclude`: the cohorts of an institution, of some years, or both."""

    institution: str | int | None = None
    first_year: int | None = None
    last_year: int | None = None

    def __str__(self) -> str:
        words = f"excluded: {self.institution or 'cohorts'}"
        if self.first_year:
            words += f" from {self.first_year}"
        if self.last_year:
            words += f" to {self.last_year}"
        return words


@dataclass(frozen=True)
class CohortSection:
    """[cohort]: who is in the table, and when their features stop."""

    table: str = "cohort"
    description: str = ""
    entry: list[str] | None = None
    summer_starters: bool = False
    min_credits: float | None = None
    filters: dict[str, str] = field(default_factory=dict)
    exclude: list[Exclusion] = field(default_factory=list)
    checkpoint: int | str = "entry"
    derived: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class OutcomeSection:
    """[outcome]: what counts as success, and by when."""

    kind: str = "graduation"
    years: int | None = None
    terms: int | None = None
    data_end: int | str | dict[str, int | str] | None = None
    left_after: int | None = None

    @property
    def column(self) -> str:
        """The name of the outcome's column."""
        return _OUTCOME_COLUMNS[self.kind]

    @property
    def terms_ahead(self) -> int:
        """How many regular terms later persistence is judged."""
        return 1 if self.terms is None else self.terms

    @property
    def terms_to_leave(self) -> int:
        """Regular terms away at the data's end, from which a student has left."""
        return 2 if self.left_after is None else self.left_after

    @property
    def horizon(self) -> int:
        """How many years after entry the outcome is known."""
        usual = 6 if self.kind == "graduation" else 1
        return usual if self.years is None else self.years


@dataclass(frozen=True)
class Spec:
    """A whole spec, checked as far as it can be without the database."""

    terms: TermScheme
    student: StudentSection
    term: TermSection
    degree: DegreeSection
    course: CourseSection | None = None
    scholarship: ScholarshipSection | None = None
    survey: SurveySection | None = None
    cohort: CohortSection = field(default_factory=CohortSection)
    outcome: OutcomeSection = field(default_factory=OutcomeSection)
    labels: dict[str, str | Entry] = field(default_factory=dict)

    def __post_init__(self) -> None:
        faults = chain(self._table_faults(), self._cohort_faults(), self._outcome_faults())
        if fault := next(faults, None):
            raise InputError(f"{fault}.")
        if self.terms_seen:
            self._check_checkpoint_precedes_outcome()

    def _table_faults(self) -> Iterator[str]:
        """What is wrong in the sections that name tables."""
        student, degree, course = self.student, self.degree, self.course
        if not student.key:
            yield "[student] needs 'key'"
        if bool(degree.term) == bool(degree.date):
            yield "[degree] needs either 'term' or 'date'"
        for name, section in (("term", self.term), ("degree", degree)):
            if bool(section.level) != bool(section.levels):
                yield f"[{name}] needs both 'level' and 'levels', or neither"
        if student.first_term and student.high_school_end:
            yield "Give 'student.first_term' or 'student.high_school_end', not both"
        if course is None:
            return
        if not (course.grade or course.grades or course.math_level or course.dfw or course.course):
            yield "[course] needs 'grade', 'dfw', 'course' or 'math_level'"
        if course.grades and not course.grade:
            yield "'course.grades' needs 'course.grade'"
        if not course.grades and course.points is not None:
            yield "'course.points' needs 'course.grades'"
        if not course.grades and course.grade and course.dfw:
            yield "Beside 'course.dfw', 'course.grade' needs 'course.grades'"
        if course.points == {}:
            yield "'course.points' needs a grade"

    def _cohort_faults(self) -> Iterator[str]:
        """What is wrong under [cohort]."""
        cohort = self.cohort
        if cohort.summer_starters and not self.terms.summer:
            yield "'cohort.summer_starters' needs a code for summer in [terms]"
        for exclusion in cohort.exclude:
            first, last = exclusion.first_year, exclusion.last_year
            if any(year is not None and not 1000 <= year <= 9999 for year in (first, last)):
                yield "A year in 'cohort.exclude' has four digits"
            if first and last and first > last:
                yield "In 'cohort.exclude', 'first_year' cannot be after 'last_year'"
            if exclusion == Exclusion():
                yield "Each 'cohort.exclude' needs an institution or a year"
            if exclusion.institution is not None and not self.student.institution:
                yield _NEEDS_INSTITUTION
        if not self.entry_seasons:
            yield "'cohort.entry' needs a season"
        if cohort.summer_starters and ("fall" not in self.entry or "summer" in self.entry):
            yield "'cohort.summer_starters' needs fall, and not summer, in 'cohort.entry'"
        if cohort.min_credits is not None and not (self.term.attempted or self.term.credits):
            yield "'cohort.min_credits' needs 'term.attempted' or 'term.credits'"
        is_numbered = 1 <= self.terms_seen <= PER_YEAR * MOST_YEARS
        if cohort.checkpoint not in ("entry", EVERY_TERM) and not is_numbered:
            yield '\'cohort.checkpoint\' must be "entry", "every term", or a term\'s number from 1'

    def _outcome_faults(self) -> Iterator[str]:
        """What is wrong under [outcome]."""
        outcome = self.outcome
        if outcome.terms_to_leave < 1:
            yield "'outcome.left_after' must be 1 or more"
        if isinstance(outcome.data_end, dict) and not self.student.institution:
            yield _NEEDS_INSTITUTION
        if outcome.left_after is not None and self.is_by_term:
            yield "'outcome.left_after' is for a table with one row per student"
        if outcome.kind not in _OUTCOME_COLUMNS:
            yield "'outcome.kind' must be graduation, retention or persistence"
        if outcome.kind == "persistence":
            if not self.is_by_term:
                yield f'Persistence needs checkpoint = "{EVERY_TERM}" under [cohort]'
            if outcome.years is not None:
                yield "Persistence takes 'outcome.terms', not 'outcome.years'"
        elif outcome.terms is not None:
            yield "'outcome.terms' is for kind = \"persistence\""
        if not 1 <= outcome.terms_ahead <= MOST_YEARS:
            yield f"'outcome.terms' must be from 1 to {MOST_YEARS}"
        if not 1 <= outcome.horizon <= MOST_YEARS:
            yield f"'outcome.years' must be from 1 to {MOST_YEARS}"

    def _check_checkpoint_precedes_outcome(self) -> None:
        for season in self.entry_seasons:
            if season + self.terms.steps_to(season, self.terms_seen) >= self.window_end:
                raise InputError(
                    "'cohort.checkpoint' is not before the outcome is known, so the features "
                    "would give it away. Choose an earlier term."
                )

    @property
    def is_by_term(self) -> bool:
        """Whether the table has a row per student and term."""
        return self.cohort.checkpoint == EVERY_TERM

    @property
    def sees_terms(self) -> bool:
        """Whether the features may know how any term went."""
        return self.cohort.checkpoint != "entry"

    @property
    def entry(self) -> list[str]:
        """The seasons of entry by name. By default fall, or in a table of terms, any."""
        if self.cohort.entry is not None:
            return self.cohort.entry
        if not self.is_by_term:
            return ["fall"]
        seasons = [season for season in SEASONS if getattr(self.terms, season)]
        return [s for s in seasons if s != "summer" or not self.cohort.summer_starters]

    @property
    def entry_seasons(self) -> list[int]:
        """The seasons in which a student of the cohort can enter, by number."""
        return self.terms.seasons(self.entry, "cohort.entry")

    @property
    def terms_seen(self) -> int:
        """The number of the term that is the checkpoint, or 0 if it is not one fixed term."""
        return self.cohort.checkpoint if isinstance(self.cohort.checkpoint, int) else 0

    @property
    def unseen(self) -> list[str]:
        """The keys that give no column, since the checkpoint is at entry."""
        term, needs_load = self.term, self.cohort.min_credits is not None
        given = {
            "'term.gpa'": term.gpa,
            "'term.credits'": term.credits and not (needs_load and not term.attempted),
            "'term.attempted'": term.attempted and not needs_load,
            "'term.columns'": term.columns,
            "[course]": self.course,
        }
        return [] if self.sees_terms else [key for key, is_given in given.items() if is_given]

    @property
    def window_end(self) -> int:
        """The last position that counts for the outcome, from the fall of the entry year."""
        if self.outcome.kind == "retention":
            return PER_YEAR * self.outcome.horizon
        return PER_YEAR * (self.outcome.horizon - 1) + self.terms.last_season

    @property
    def last_degree(self) -> int:
        """The last position at which a degree counts for the outcome, from the same fall."""
        if self.outcome.kind == "retention":
            return self.window_end
        # A degree can be dated in summer, even where no term is.
        return PER_YEAR * (self.outcome.horizon - 1) + SUMMER


def read_spec(path: Path) -> Spec:
    """The spec in a TOML file. An error names the file."""
    given = read_toml(path)
    try:
        return build(Spec, given)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
