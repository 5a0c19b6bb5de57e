"""The options of `impact`."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from sqltree.options.base import Names, Option, all_of
from sqltree.options.models import AnswerPage
from sqltree.options.training import ColumnReading


class Impact(AnswerPage, ColumnReading):
    """The options of `impact`."""

    headings: ClassVar[Mapping[str, str]] = {
        "The page": "output programme min_cell office noun replace",
        "How to read the columns": "numeric categorical order missing codebook",
        "Rows that repeat a student, or stand for several": "student row_count row_weight",
        "The load on a server": "jobs temp_tables",
    }

    treated: Annotated[str, Option("The rows of those who took part.", "SQL", join=all_of)]
    features: Annotated[
        Names,
        Option(
            "The columns to compare on. There is no default, as each must have been known before "
            "the programme: a later one would hide the effect.",
            "A,B",
        ),
    ]
    per: Annotated[
        str | None, Option("Also give the effect for each value of this earlier column.", "COL")
    ] = None
    programme: Annotated[str, Option("What to call it, such as tutoring.", "TEXT")] = (
        "the programme"
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.output is None:
            self.refuse(["programme"], "is for the page. Name one with -o.")
