"""The commands that make tables: load, cohort and demo."""

from typing import Annotated, Any

import sqltree
from sqltree.cli.running import Output, command, connection
from sqltree.errors import shell_quoted
from sqltree.options.base import Option
from sqltree.options.loading import Load
from sqltree.options.models import BuildCohort, RunDemo


@command("load", Load)
def load(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Load a file, or another database's table, into a table. It is all or nothing.

    The file is CSV or TSV (gzipped or not), a workbook, Parquet, an SPSS, Stata or SAS file, a
    mainframe extract or fixed-width text. Where it can be read in two ways, the load stops and
    names the option that settles it. Appending rows that the table already holds adds nothing.

    \b
    Examples:
      sqltree load students.csv --table students
      sqltree load fall.tsv.gz --table terms --append --dates dmy
      sqltree load census.xlsx --table census --sheet Fall --replace
      sqltree load STUDENT.DAT --table student --copybook STUDENT.cpy --rejects bad.csv
      sqltree load saturn.sgbstdn --from oracle+oracledb://me@host/?service_name=p --table student
    """
    return workspace.load(**given)


class _Cohort(BuildCohort):
    sql: Annotated[bool, Option("Print the query, and build nothing.")] = False


@command("cohort", _Cohort)
def cohort(workspace: "sqltree.Workspace", sql: bool = False, **given: Any) -> object:
    """Build a table with one row per student from the registrar's tables.

    \b
    Example:
      sqltree cohort examples/midfield.toml
    """
    if not sql:
        return workspace.cohort(**given)
    query = workspace.cohort_sql(**given)
    return Output(query, {"sql": query}, is_code=True)


@command("demo", RunDemo)
def demo(workspace: "sqltree.Workspace", **given: Any) -> Output:
    """Load a synthetic mainframe extract, build cohorts, train on two and test on the third."""
    result = workspace.demo(**given)
    name, table = result.model.name, result.cohort.table
    # A URL may hold a password, so it is not repeated.
    places = "".join(
        f" --{option} {'URL' if '@' in place else shell_quoted(place)}"
        for option in ("db", "store")
        if (place := getattr(connection(), option))
    )
    commands = (
        f"show {name} --rules",
        f"show {name} --sql",
        f"score {name} --table {table} -o scores.csv",
        f"train small --table {table} --target graduated --max-depth 2",
    )
    sections = (
        f"These students are synthetic. Their EBCDIC extract is in {result.folder}, and was loaded "
        f"into {workspace.database.label}.",
        *map(str, (result.cohort, result.model, result.test)),
        "\n".join(["Try next:", *(f"  sqltree {line}{places}" for line in commands)]),
        f"Open the report: {result.report}",
    )
    document = {"synthetic": True, "model": result.model.to_dict(), "test": result.test.to_dict()}
    return Output("\n\n".join(sections), document | {"report": str(result.report)})
