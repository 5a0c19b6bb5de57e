"""`sqltree load`: load a file, a DataFrame or another database's table."""

from collections.abc import Sequence

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import Destination, JobStep, Stage
from sqltree.errors import InputError
from sqltree.load import loading
from sqltree.load.formats.database import check_source
from sqltree.load.loading import LoadResult
from sqltree.options.loading import Load
from sqltree.render.terminal import plural


class _LoadStep(JobStep[Load, LoadResult]):
    """`[load]` in a job."""

    def check(self, options: Load) -> None:
        if not (options.replace or options.append):
            raise InputError(
                "[load] needs either replace = true or append = true, for its next run."
            )

    def paths(self, options: Load) -> dict[str, str]:
        paths = super().paths(options)
        if options.source_db:
            del paths["file"]  # It names a table there.
        return paths

    def reads(self, options: Load) -> Sequence[str]:
        return []

    def writes(self, options: Load) -> Destination:
        return Destination(options.table)

    def rehearse(self, databases: Databases, options: Load) -> None:
        if options.source_db:
            check_source(options, databases.database.timeout)

    def message(self, result: LoadResult) -> str:
        summary = f"{plural(result.rows, 'row')} into {result.table}"
        if result.rejected:
            summary += f", and {result.rejected:,} set aside"
        return "\n".join([summary, *result.format_notes])


@command(
    Load,
    examples=[
        "load students.csv --table students",
        "load fall.tsv.gz --table terms --append --dates dmy",
        "load census.xlsx --table census --sheet Fall --replace",
        "load STUDENT.DAT --table student --copybook STUDENT.cpy --rejects bad.csv",
        "load saturn.sgbstdn --from oracle+oracledb://me@host/?service_name=p --table student",
    ],
    step=_LoadStep(Stage.PREPARE, aliases={"source": "file"}),
)
def load(databases: Databases, options: Load) -> LoadResult:
    """Load a file, or another database's table, into a table. It is all or nothing.

    The file is CSV or TSV (gzipped or not), a workbook, Parquet, an SPSS, Stata or SAS file, a
    mainframe extract or fixed-width text. Where it can be read in two ways, the load stops and
    names the option that settles it. Appending rows that the table already holds adds nothing.
    """
    return loading.load(databases.database, options)
