"""The course table, rolled up to a checkpoint: a fixed one, or the end of every term."""

import sqlalchemy as sa

from sqltree.cohort.features import CohortColumn, PerStudent, StudentTerms
from sqltree.cohort.grades import Grades
from sqltree.cohort.sources import RegistrarTable, flag
from sqltree.cohort.spec import CourseSection
from sqltree.db.engines.spelling import Sql
from sqltree.model.values import Kind


def course_features(
    terms: StudentTerms, course: CourseSection, source: RegistrarTable
) -> PerStudent | None:
    """Grades, and counts of poor and repeated courses. None if the checkpoint is at entry."""
    place, grades = source.position(course.term, terms.spec.terms), Grades(course, source)
    figures: dict[str, Sql] = {
        f"grade_{number}": sa.case((is_chosen, grades.points()))
        for number, is_chosen in enumerate(grades.chosen().values())
    }
    if course.math_level:
        figures["level"] = source.expression(course.math_level, "course.math_level")
    first_places = {
        f"first_{label}": _first(sa.case((figure.is_not(None), place)), source.student)
        for label, figure in figures.items()
    }
    counted = {"dfw": grades.is_dfw(), "repeats": _is_repeat(course, source, place)}
    flags = {name: flag(test) for name, test in counted.items() if test is not None}
    if not terms.spec.sees_terms:
        return None
    rows = source.select(place=place, **figures, **first_places, **flags).cte("sqltree_course_rows")
    in_time = rows.c.place <= terms.checkpoint

    def at_first(label: str) -> Sql:
        """A figure in the student's first term that has one."""
        return sa.case((in_time & (rows.c.place == rows.c[f"first_{label}"]), rows.c[label]))

    features: dict[str, Sql] = {}
    for number, name in enumerate(course.grades):
        features[f"grade_{name}"] = sa.func.MAX(sa.case((in_time, rows.c[f"grade_{number}"])))
        features[f"first_grade_{name}"] = sa.func.MIN(at_first(f"grade_{number}"))
    if course.math_level:
        features["first_math_level"] = sa.func.MAX(at_first("level"))
    double = terms.dialect.double_type
    columns = [CohortColumn(name, double, value) for name, value in features.items()]
    # With no course in a span, the count is blank, since its records may be what is missing.
    columns += [
        CohortColumn(name + suffix, "INTEGER", sa.func.SUM(sa.case((is_in_span, rows.c[name]))))
        for name in flags
        for suffix, is_in_span in terms.spans(rows.c.place).items()
    ]
    by_label = {f"value_{i}": column for i, column in enumerate(columns)}
    values = {label: column.value for label, column in by_label.items()}
    return PerStudent.of(terms.per_student("courses", rows, values), by_label)


def _is_repeat(course: CourseSection, source: RegistrarTable, place: Sql) -> Sql | None:
    """Whether the student had a row's course in an earlier term, if the spec identifies courses."""
    if not course.course:
        return None
    dialect, parts = source.session.dialect, list[Sql]()
    for column in map(source.column, course.course):
        if column.kind is Kind.TEXT:
            parts.append(sa.func.NULLIF(dialect.lowered(column), ""))
        else:
            parts.append(source.value(column.name))
    first = _first(place, source.student, *parts)
    return sa.and_(place > first, *(part.is_not(None) for part in parts))


def _first(place: Sql, *groups: Sql) -> Sql:
    """The earliest position in a row's group."""
    return sa.func.MIN(place).over(partition_by=groups)
