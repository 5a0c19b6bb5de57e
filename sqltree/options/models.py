"""The options for using a stored model, and for building a cohort."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from pathlib import Path
from typing import Annotated, ClassVar, Literal

from sqltree.errors import InputError
from sqltree.options.base import (
    File,
    IncludeCollapsed,
    Names,
    Option,
    Options,
    Reference,
    Replace,
    Scalar,
    Where,
    all_of,
    at_least,
    between,
    declared,
)

_SHARE = between(0, 1)
OUTPUT_FLAGS = "-o", "--output"
CSV_SUFFIXES = ".csv", ".txt", ""
PER = "{per}"
"""In the name of a file of lists, it stands for each value of --per."""

MinCell = Annotated[int | None, Option("The smallest group that is shown.", "N", at_least(0), "10")]
Office = Annotated[str | None, Option("The office to name at the head of the page.", "TEXT")]


def is_workbook(output: File) -> bool:
    return str(output).lower().endswith(".xlsx")


def check_page(
    options: Options, output: File | None, only_for_page: Sequence[str], *, workbook: bool = False
) -> None:
    """Check the options of a command whose page is optional, and may be a `workbook` instead."""
    if output is None:
        options.refuse(only_for_page, "is for the page. Name one with -o.")
    elif not (
        str(output).lower().endswith((".html", ".htm")) or (workbook and is_workbook(output))
    ):
        other = ", or for a workbook in .xlsx" if workbook else ""
        raise InputError(f"The page's name must end in .html{other}.")
    elif is_workbook(output):
        options.refuse(["office"], "is for a page's heading, and .xlsx has none. Write .html.")


class Stored(Options, kw_only=False):
    """A stored model, by its name."""

    model: Reference


Student = Annotated[
    str | None,
    Option("Names the student, where rows repeat one.", "COL", default="found, or the model's"),
]


class RowWeighting(Options):
    """The columns that say how much each row counts."""

    row_count: Annotated[
        str | None, Option("Each row stands for this many.", "COL", default="none, or the model's")
    ] = None
    row_weight: Annotated[
        str | None, Option("Each row's sampling weight.", "COL", default="none, or the model's")
    ] = None


class RerunWeighting(RowWeighting):
    """How rows count when a stored model is run on them."""

    model_weights: Annotated[
        bool, Option("Do without the model's own --row-count and --row-weight.")
    ] = True


class Limits(Options):
    """The gates of a test."""

    min_auc: Annotated[float | None, Option("Exit with 3 if the AUC is lower.", limit=_SHARE)] = (
        None
    )
    max_rejected: Annotated[
        float | None, Option("... if a larger share of leaves differ.", limit=_SHARE)
    ] = None
    max_rate_gap: Annotated[
        float | None, Option("... if predicted and actual rate differ more.", limit=_SHARE)
    ] = None
    max_rmse: Annotated[
        float | None, Option("... if a number's RMSE is higher.", limit=at_least(0))
    ] = None
    max_mae: Annotated[float | None, Option("... if its MAE is higher.", limit=at_least(0))] = None
    min_r2: Annotated[float | None, Option("... if its R² is lower.", limit=between(-1, 1))] = None
    max_mean_gap: Annotated[
        float | None, Option("... if its predicted and actual mean differ more.", limit=at_least(0))
    ] = None
    max_shift: Annotated[
        float | None, Option("... if more of the rows are in other leaves.", limit=_SHARE)
    ] = None
    max_missing_jump: Annotated[
        float | None, Option("... if a column's missing share rose more.", limit=_SHARE)
    ] = None
    min_rows: Annotated[
        int | None, Option("... if fewer rows are tested.", "N", at_least(1), "30, with a gate")
    ] = None


class _Rows(Stored, kw_only=False):
    """A stored model, and the rows to run it on."""

    table: Annotated[str, Option("A table, a view or schema.table.", "T")]
    _: KW_ONLY
    where: Where = None


class ListOptions(Options):
    """Which end of the scores a call list takes, and how many rows."""

    lowest: Annotated[
        int | None, Option("List the N of lowest probability, or mean.", "N", at_least(1))
    ] = None
    highest: Annotated[int | None, Option("List the N of highest.", "N", at_least(1))] = None
    per: Annotated[str | None, Option("Make a list for each value of this.", "COL")] = None
    tie_break: Annotated[
        Names, Option("Order ties from its lowest value, or with :desc its highest.", "COL")
    ] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.per or self.tie_break) and not self.listed:
            raise InputError("--per and --tie-break go with --lowest or --highest.")
        if self.lowest and self.highest:
            raise InputError("Give --lowest or --highest, not both.")

    @property
    def listed(self) -> int | None:
        """The length of the list, if one was asked for."""
        return self.lowest or self.highest


class Test(RerunWeighting, ListOptions, Limits, _Rows):
    """The options of `test`."""

    headings: ClassVar[Mapping[str, str]] = {
        "Judging a call list": "lowest highest per tie_break key",
        "Rows that repeat a student, or stand for several": (
            "student row_count row_weight model_weights"
        ),
        "Gates, which stop a bad model": " ".join(declared(Limits)),
    }

    student: Student = None
    audit: Annotated[
        Names, Option("Also give the results for each value of these, or of A*B.", "A,B")
    ] = ()
    key: Annotated[
        Names | None,
        Option("What settles a list's last ties.", "A,B", default="the training table's key"),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.key and not self.listed:
            raise InputError("--key goes with --lowest or --highest.")


class AnswerPage(Options):
    """The page or the workbook that the answer to a question can have."""

    output: Annotated[
        File | None,
        Option(
            "Also write an .html page or an .xlsx workbook.",
            "FILE",
            flags=OUTPUT_FLAGS,
            path="output",
        ),
    ] = None
    min_cell: MinCell = None
    office: Office = None
    noun: Annotated[str, Option("What the rows are.")] = "students"
    replace: Replace = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_page(self, self.output, ["min_cell", "office", "noun", "replace"], workbook=True)


class _Question(AnswerPage, RerunWeighting, _Rows):
    """The options that `change` and `timeline` share."""

    include_collapsed: IncludeCollapsed = False


class Change(_Question):
    """The options of `change`."""

    before: Annotated[str, Option("The earlier rows.", "SQL", join=all_of)]
    after: Annotated[str, Option("The later rows.", "SQL", join=all_of)]


class Timeline(_Question):
    """The options of `timeline`."""

    time: Annotated[str, Option("How long each row was observed.", "COL")]
    event: Annotated[str, Option("How that ended. NULL is censored.", "COL")]
    censored: Annotated[
        Scalar | None, Option("This value is censored too.", "VALUE", default="0, false, N or no")
    ] = None
    time_unit: Annotated[
        Literal["days", "weeks", "months", "terms", "years"] | None,
        Option("What --time counts.", default="a cohort's terms, or unknown"),
    ] = None
    terms_per_year: Annotated[
        int | None,
        Option("--time counts terms, of which a year has N.", "N", between(1, 12), "a cohort's"),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.time_unit not in (None, "terms"):
            self.refuse(["terms_per_year"], f"has no use with --time-unit {self.time_unit}.")


class Score(ListOptions, _Rows, kw_only=False):
    """The options of `score`."""

    headings: ClassVar[Mapping[str, str]] = {
        "Where the scores go": "output into view excel replace",
        "Making a call list": "lowest highest per tie_break",
    }

    key: Annotated[
        Names | None, Option("What names each row.", "A,B", default="the training table's key")
    ] = None
    _: KW_ONLY
    into: Annotated[str | None, Option("Write the scores to this table.", "TABLE")] = None
    view: Annotated[str | None, Option("Make a view that scores rows as it is read.", "VIEW")] = (
        None
    )
    output: Annotated[
        File | None,
        Option(
            "Write a .csv, .xlsx or .parquet file, or with {per} one for each list.",
            "FILE",
            flags=OUTPUT_FLAGS,
            path="output",
        ),
    ] = None
    excel: Annotated[bool, Option("Mark the CSV file as UTF-8, so Excel shows accents.")] = False
    replace: Replace = False
    keep: Annotated[Names, Option("Columns to carry along.", "A,B")] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.output is not None and PER in str(Path(self.output).parent):
            raise InputError(f"{PER} goes in the file's own name, as in lists/calls-{PER}.xlsx.")
        if self.has_file_per_group and not self.per:
            raise InputError(f"{PER} in the file's name needs --per, with --lowest or --highest.")
        if self.view is not None and (self.listed or self.keep):
            raise InputError("A view holds every row's score alone. For a list, use --into or -o.")
        if sum(place is not None for place in (self.into, self.view, self.output)) > 1:
            raise InputError("Give only one of --into, --view and -o.")
        if self.destination is None:
            self.refuse(["replace"], "goes with --into, --view or -o.")
        is_csv = self.output is not None and Path(self.output).suffix.lower() in CSV_SUFFIXES
        if self.excel and not is_csv:
            raise InputError("--excel is for a CSV file. Name one, as in -o scores.csv.")

    @property
    def has_file_per_group(self) -> bool:
        return self.output is not None and PER in Path(self.output).name

    @property
    def destination(self) -> str | None:
        """The name of the table, view or file for the scores, if there is one."""
        return self.into or self.view or (str(self.output) if self.output else None)


class Page(Options):
    """How a model is shown."""

    picture: Annotated[
        Literal["tree", "ring"] | None, Option("For .svg and .png.", default="tree")
    ] = None
    test: Annotated[int | None, Option("The stored test to show.", "N", default="the last")] = None
    min_cell: MinCell = None
    office: Office = None
    title: Annotated[str | None, Option("The page's heading.")] = None
    noun: Annotated[str | None, Option("What the rows are.", default="students")] = None


class BuildCohort(Options, kw_only=False):
    """The options of `cohort`."""

    spec: Annotated[File, Option("The cohort's spec.", "SPEC.toml", is_argument=True, path="input")]
    _: KW_ONLY
    replace: Replace = False
