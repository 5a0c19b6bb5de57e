"""A cohort spec. Each class is a section of the TOML file, and each field a key."""

from dataclasses import dataclass, field
from pathlib import Path

from sqltree.cohort.terms import PER_YEAR, TermScheme
from sqltree.errors import InputError
from sqltree.model.facts import Entry
from sqltree.options.conversion import build
from sqltree.options.toml_files import read_toml

MOST_YEARS = 20


@dataclass(frozen=True, kw_only=True)
class Table:
    table: str
    key: str | None = None
    """The student's id. By default, the name that it has in the student table."""
    where: str | None = None


@dataclass(frozen=True, kw_only=True)
class StudentSection(Table):
    institution: str | None = None
    columns: list[str] = field(default_factory=list)
    audit: list[str] = field(default_factory=list)
    first_term: str | None = None
    high_school_end: str | None = None


@dataclass(frozen=True, kw_only=True)
class LevelledSection(Table):
    level: str | None = None
    levels: list[str | int] = field(default_factory=list)
    """The values of the column `level` that count."""


@dataclass(frozen=True, kw_only=True)
class TermSection(LevelledSection):
    term: str
    gpa: str | None = None
    credits: str | None = None
    attempted: str | None = None
    columns: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class DegreeSection(LevelledSection):
    term: str | None = None
    date: str | None = None


@dataclass(frozen=True, kw_only=True)
class CourseSection(Table):
    term: str
    grade: str | None = None
    points: dict[str, float] | None = None
    grades: dict[str, str] = field(default_factory=dict)
    math_level: str | None = None


@dataclass(frozen=True, kw_only=True)
class ScholarshipSection(Table):
    term: str
    amount: str | None = None


@dataclass(frozen=True, kw_only=True)
class SurveySection(Table):
    term: str | None = None
    columns: list[str] | None = None


@dataclass(frozen=True)
class Exclusion:
    institution: str | int | None = None
    first_year: int | None = None
    last_year: int | None = None

    def __str__(self) -> str:
        years = [
            f"{word} {year}"
            for word, year in (("from", self.first_year), ("to", self.last_year))
            if year
        ]
        return " ".join(["excluded:", str(self.institution or "cohorts"), *years])


@dataclass(frozen=True)
class CohortSection:
    table: str = "cohort"
    description: str = ""
    entry: list[str] = field(default_factory=lambda: ["fall"])
    summer_starters: bool = False
    min_credits: float | None = None
    filters: dict[str, str] = field(default_factory=dict)
    exclude: list[Exclusion] = field(default_factory=list)
    checkpoint: int | str = "entry"
    derived: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class OutcomeSection:
    kind: str = "graduation"
    years: int | None = None
    data_end: int | str | dict[str, int | str] | None = None
    left_after: int = 2
    """Regular terms away at the data's end, from which a student has left."""

    @property
    def column(self) -> str:
        return "graduated" if self.kind == "graduation" else "retained"

    @property
    def horizon(self) -> int:
        """In years."""
        usual = 6 if self.kind == "graduation" else 1
        return usual if self.years is None else self.years


@dataclass(frozen=True)
class Spec:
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
        cohort, outcome, checkpoint = self.cohort, self.outcome, self.cohort.checkpoint
        by_institution = isinstance(outcome.data_end, dict) or any(
            exclusion.institution is not None for exclusion in cohort.exclude
        )
        course = self.course or CourseSection(table="", term="")
        years = [(each.first_year, each.last_year) for each in cohort.exclude]
        faults = {
            "[student] needs 'key'": not self.student.key,
            "[degree] needs either 'term' or 'date'": bool(self.degree.term)
            == bool(self.degree.date),
            "[term] needs both 'level' and 'levels', or neither": bool(self.term.level)
            != bool(self.term.levels),
            "[degree] needs both 'level' and 'levels', or neither": bool(self.degree.level)
            != bool(self.degree.levels),
            "Give 'student.first_term' or 'student.high_school_end', not both": (
                self.student.first_term and self.student.high_school_end
            ),
            "[course] needs 'grades' or 'math_level'": self.course
            and not (course.grades or course.math_level),
            "'course.grades' needs 'course.grade'": course.grades and not course.grade,
            "'course.grade' and 'course.points' need 'course.grades'": not course.grades
            and (course.grade or course.points is not None),
            "'course.points' needs a grade": course.points == {},
            "'cohort.summer_starters' needs a code for summer in [terms]": cohort.summer_starters
            and not self.terms.summer,
            "A year in 'cohort.exclude' has four digits": any(
                year is not None and not 1000 <= year <= 9999 for pair in years for year in pair
            ),
            "In 'cohort.exclude', 'first_year' cannot be after 'last_year'": any(
                first and last and first > last for first, last in years
            ),
            "'outcome.left_after' must be 1 or more": outcome.left_after < 1,
            "'cohort.entry' needs a season": not self.entry_seasons,
            "'cohort.summer_starters' needs fall, and not summer, in 'cohort.entry'": (
                cohort.summer_starters and ("fall" not in cohort.entry or "summer" in cohort.entry)
            ),
            "'cohort.min_credits' needs 'term.attempted' or 'term.credits'": (
                cohort.min_credits is not None and not (self.term.attempted or self.term.credits)
            ),
            "Each 'cohort.exclude' needs an institution or a year": Exclusion() in cohort.exclude,
            "Naming an institution needs 'student.institution'": by_institution
            and not self.student.institution,
            "'outcome.kind' must be graduation or retention": outcome.kind
            not in ("graduation", "retention"),
            f"'outcome.years' must be from 1 to {MOST_YEARS}": not 1
            <= outcome.horizon
            <= MOST_YEARS,
            "'cohort.checkpoint' must be \"entry\", or a term's number from 1": checkpoint
            != "entry"
            and not (isinstance(checkpoint, int) and 1 <= checkpoint <= PER_YEAR * MOST_YEARS),
        }
        for message, is_at_fault in faults.items():
            if is_at_fault:
                raise InputError(f"{message}.")
        for season in self.entry_seasons if self.terms_seen else ():
            if season + self.terms.steps_to(season, self.terms_seen) >= self.window_end:
                raise InputError(
                    "'cohort.checkpoint' is not before the outcome is known, so the features "
                    "would give it away. Choose an earlier term."
                )

    @property
    def entry_seasons(self) -> list[int]:
        return self.terms.seasons(self.cohort.entry, "cohort.entry")

    @property
    def terms_seen(self) -> int:
        """How many regular terms the features may know about."""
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
        return [] if self.terms_seen else [key for key, is_given in given.items() if is_given]

    @property
    def window_end(self) -> int:
        """The last position that counts for the outcome, from the fall of the entry year."""
        if self.outcome.kind == "retention":
            return PER_YEAR * self.outcome.horizon
        return PER_YEAR * (self.outcome.horizon - 1) + self.terms.last_season


def read_spec(path: Path) -> Spec:
    given = read_toml(path)
    try:
        return build(Spec, given)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
