"""`sqltree cohort`: build a table with one row per student, or per student and term."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from sqltree.cohort import building
from sqltree.cohort.building import BuiltCohort
from sqltree.cohort.checks import CohortSize
from sqltree.cohort.spec import PERSISTED, TableSection, read_spec
from sqltree.cohort.term_sizes import TermSize, before_gaps
from sqltree.commands.command import SqlResult, command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import Destination, JobStep, Stage
from sqltree.model.notices import Notice
from sqltree.options.models import BuildCohort
from sqltree.render.terminal import percent, plural, table
from sqltree.results import Document, Frame, Result, frame

_MOST_GRADES_NAMED = 10


@dataclass(frozen=True)
class CohortResult(BuiltCohort, Result):
    """The table that was built, with each cohort's size and the checks of the source tables."""

    @property
    def cohorts(self) -> Frame:
        """Size and rate per institution and year."""
        return frame(self.sizes)

    @property
    def terms(self) -> Frame:
        """Size and rate per institution and term, in a table with a row per student and term."""
        return frame(self.term_sizes, columns=list(TermSize._fields))

    @property
    def tables(self) -> Frame:
        """Rows, duplicate keys and unmatched rows in each source table."""
        return frame(self.checks)

    def document(self) -> Document:
        document = {field.name: getattr(self, field.name) for field in fields(BuiltCohort)}
        document["tables"] = [check._asdict() for check in document.pop("checks")]
        document["cohorts"] = [size._asdict() for size in document.pop("sizes")]
        document["terms"] = [size._asdict() for size in document.pop("term_sizes")]
        return document

    def text(self) -> str:
        sizes = (
            [
                _cohort_name(self, size),
                f"{size.students:,}",
                percent(size.rate),
                percent(size.degree_share),
                size.collapse or ("too recent for an outcome" if size.rate is None else ""),
            ]
            for size in self.sizes
        )
        removed = ([reason, f"{n:,}"] for reason, n in self.removed.items())
        checks = ([name, *(f"{n:,}" for n in counts)] for name, *counts in self.checks)
        students = plural(self.students, "student")
        if rows := sum(size.students for size in self.term_sizes):
            students = f"{plural(rows, 'row')} of {students}"
        summary = f"Made {self.table}: {students}, with {', '.join(self.columns)}."
        if latest := [size for size in self.term_sizes if size.is_latest]:
            named = (f"{_term_name(size)} ({plural(size.students, 'student')})" for size in latest)
            summary += f"\nThe latest term, where is_latest is 1: {', '.join(named)}."
        elif waiting := sum(size.not_at_checkpoint for size in self.sizes):
            summary += f"\nNot at the checkpoint yet, so not to be scored: {waiting:,}."
        return "\n\n".join(
            [
                table(["cohort", "students", self.outcome, "finishers with a degree", ""], sizes),
                table(["left out", "students"], removed),
                table(["table", "rows", "no key", "duplicate keys", "no such student"], checks),
                summary,
            ]
        )


class _CohortStep(JobStep[BuildCohort, CohortResult]):
    """`[cohort]` in a job."""

    def reads(self, options: BuildCohort) -> Sequence[str]:
        sections = vars(read_spec(Path(options.spec))).values()
        return [section.table for section in sections if isinstance(section, TableSection)]

    def writes(self, options: BuildCohort) -> Destination:
        return Destination(read_spec(Path(options.spec)).cohort.table, "cohort")

    def message(self, result: CohortResult) -> str:
        return f"{plural(result.students, 'student')} in {result.table}\n\n{result.text()}"


@command(BuildCohort, examples=["cohort examples/midfield.toml"], step=_CohortStep(Stage.PREPARE))
def cohort(databases: Databases, options: BuildCohort) -> CohortResult:
    """Build a table of students, or of their terms, from the registrar's tables."""
    built = building.build_cohort(databases.database, options)
    return CohortResult(**vars(built), notices=_notices(built))


@command(BuildCohort)
def cohort_sql(databases: Databases, options: BuildCohort) -> SqlResult:
    """Give the query that `cohort` would run."""
    return SqlResult(sql=building.cohort_sql(databases.database, options))


def _notices(built: BuiltCohort) -> list[Notice]:
    notices = []
    if names := [_cohort_name(built, size) for size in built.sizes if size.collapse]:
        text = f"The records of these cohorts collapse: {', '.join(names)}."
        advice = (
            "`train`, `timeline` and `change` refuse them by default. Check them, and list those "
            "that are incomplete under cohort.exclude."
        )
        notices.append(Notice(text, advice=advice, is_warning=True))
    if built.outcome == PERSISTED and (gaps := before_gaps(built.term_sizes)):
        names = list(map(_term_name, gaps))
        text = (
            "These terms have no outcome, since the term that would tell it is missing from the "
            f"records: {', '.join(names)}."
        )
        notices.append(Notice(text, advice="Check the extract.", is_warning=True))
    if built.degrees_before_entry:
        degrees = plural(built.degrees_before_entry, "degree")
        notices.append(Notice(f"Not counted, as from before the student's entry: {degrees}."))
    if built.unreadable_grades:
        notices.append(_unreadable_grades_notice(built.unreadable_grades))
    if built.unseen:
        keys = ", ".join(built.unseen)
        notices.append(Notice(f"With the checkpoint at entry, no column comes of {keys}."))
    return notices


def _unreadable_grades_notice(rows_per_grade: Mapping[str, int]) -> Notice:
    named = [f"{grade} ({rows:,})" for grade, rows in rows_per_grade.items()][:_MOST_GRADES_NAMED]
    if others := len(rows_per_grade) - len(named):
        named.append(f"and {plural(others, 'other')}")
    grades = plural(sum(rows_per_grade.values()), "grade")
    text = f"Taken as missing, {grades} that could not be read: {', '.join(named)}."
    return Notice(text, advice="To use one, give it a number in course.points.")


def _term_name(size: TermSize) -> str:
    return f"{size.institution or ''} {size.term}".strip()


def _cohort_name(built: BuiltCohort, size: CohortSize) -> str:
    has_institutions = any(each.institution for each in built.sizes)
    return f"{size.institution or '(none)'} {size.year}" if has_institutions else str(size.year)
