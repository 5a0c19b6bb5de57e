"""The options of `load`. None means "work it out from the file"."""

import csv
import re
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY
from typing import Annotated, Any, ClassVar, Literal, Protocol, runtime_checkable

from sqltree.errors import InputError
from sqltree.options.base import (
    File,
    Limit,
    Names,
    Option,
    Options,
    Where,
    at_least,
    between,
    declared,
)

LONGEST_RECORD = 1_000_000

_LINES = re.compile(r"last|([1-9]\d{0,11})(?:-([1-9]\d{0,11}))?", re.ASCII)
_YEAR = Limit(lambda year: 1000 <= year <= 9900, "a year of four digits, such as 1950")


class ReadOptions(Options):
    """What a user can say about a file, where the file leaves doubt."""

    sheet: Annotated[str | None, Option("The sheet of a workbook that has several.", "NAME")] = None
    encoding: Annotated[str | None, Option("Such as cp1252 or utf-16.", "NAME")] = None
    separator: Annotated[str | None, Option("One character, or tab or space.", "CHAR")] = None
    quotes: Annotated[bool, Option("Quotes are text.")] = True
    header: Annotated[bool | None, Option("Whether the first row names columns.")] = None
    columns: Annotated[Names, Option("Names for all the columns, in order.", "A,B")] = ()
    only: Annotated[Sequence[str], Option("Load these columns and no others.", "A,B")] = ()
    shorten_names: Annotated[bool, Option("Cut names that the database cannot hold.")] = False
    skip_lines: Annotated[str, Option("Lines to leave out.", "1-3,last", join=",".join)] = ""
    ragged: Annotated[bool, Option("Rows may omit any number of cells at their end.")] = False
    keep_totals: Annotated[bool, Option("A last row labelled Total is data.")] = False
    decimal: Annotated[Literal[".", ","] | None, Option("The decimal mark.")] = None
    dates: Annotated[Literal["dmy", "mdy"] | None, Option("How to read 01/02/2024.")] = None
    first_year: Annotated[
        int | None, Option("The earliest that 1/31/65 can be in.", "YEAR", _YEAR)
    ] = None
    yyyymmdd: Annotated[Sequence[str], Option("Dates such as 20240131.", "A,B")] = ()
    julian: Annotated[Sequence[str], Option("Dates such as 2024031 or 24031.", "A,B")] = ()
    text: Annotated[Sequence[str], Option("Columns to keep as text.", "A,B")] = ()
    missing: Annotated[Sequence[str], Option("A missing value.", "WORD")] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        self.skipped_ranges()

    @property
    def column_names(self) -> Sequence[str]:
        if isinstance(self.columns, str):
            return next(csv.reader([self.columns], skipinitialspace=True), [])
        return self.columns

    def refuse_for(self, names: Sequence[str], what: str) -> None:
        """Refuse any of these options that the user gave, since `what` has no use for them."""
        for name in names:
            if getattr(self, name) not in (getattr(ReadOptions, name), []):
                raise InputError(f"{self.flag(name)} does not apply to {what}.")

    def skipped_ranges(self) -> list[range]:
        """The numbered lines of --skip-lines."""
        ranges = []
        for part in self._skipped_parts():
            match = _LINES.fullmatch(part)
            if not match or (match[2] and int(match[2]) < int(match[1])):
                raise InputError(f"--skip-lines takes lines such as 1-3,7,last, not '{part}'.")
            if match[1]:
                ranges.append(range(int(match[1]), int(match[2] or match[1]) + 1))
        return ranges

    @property
    def skips_last(self) -> bool:
        return "last" in self._skipped_parts()

    def _skipped_parts(self) -> list[str]:
        return [part.strip() for part in self.skip_lines.split(",") if part.strip()]


class MainframeOptions(Options):
    """What a user can say about a mainframe extract or fixed-width text."""

    copybook: Annotated[File | None, Option("An extract's COBOL layout.", "FILE", path="input")] = (
        None
    )
    widths: Annotated[
        File | None,
        Option(
            "Fixed-width columns, or a file of them.", "id:9,name:30", join=",".join, path="maybe"
        ),
    ] = None
    records: Annotated[
        Literal["fixed", "lines", "rdw", "varying"] | None,
        Option("How records are delimited.", default="fixed, or lines with --widths"),
    ] = None
    record_length: Annotated[
        int | None, Option("Bytes in a record, padding included.", "N", between(1, LONGEST_RECORD))
    ] = None
    length_field: Annotated[
        str | None, Option("The field that holds a record's length.", "FIELD")
    ] = None
    record_type: Annotated[str | None, Option("The field that tells layouts apart.", "FIELD")] = (
        None
    )
    layout: Annotated[
        Sequence[str], Option("The 01 level or REDEFINES for these record types.", "NAME=A,B")
    ] = ()
    skip_type: Annotated[Sequence[str], Option("Record types to leave out.", "A,B")] = ()
    use: Annotated[
        Sequence[str], Option('The REDEFINES to read: NAME, or "NAME if FIELD=A,B".', "NAME")
    ] = ()
    omit: Annotated[Sequence[str], Option("Fields or groups to leave out.", "A,B")] = ()
    trailer_count: Annotated[
        str | None, Option("A trailer's or header's record count to check.", "FIELD")
    ] = None
    floats: Annotated[
        Literal["ibm", "ieee", "ieee-le"] | None, Option("The format of COMP-1 and COMP-2.")
    ] = None
    comp5: Annotated[Literal["big", "little"] | None, Option("COMP-5's byte order.")] = None
    signs: Annotated[
        Literal["ibm", "mf", "pc"] | None,
        Option("How an ASCII file signs its numbers.", default="as its bytes show"),
    ] = None
    after_occurs: Annotated[
        Literal["slide", "stay"] | None,
        Option("Whether fields after an OCCURS DEPENDING ON move with its count."),
    ] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.copybook is None:
            allowed = ("widths", "records", "record_length") if self.has_record_layout else ()
            for name in declared(MainframeOptions):
                if getattr(self, name) and name not in allowed:
                    raise InputError(f"{self.flag(name)} needs --copybook.")
        elif self.widths is not None:
            raise InputError("Pass either --copybook or --widths, not both.")
        if self.records == "varying" and self.copybook is None:
            raise InputError("--records varying needs --copybook.")
        if self.length_field and self.records not in (None, "varying"):
            raise InputError(f"--length-field does not go with --records {self.records}.")
        if bool(self.record_type) != bool(self.layout or self.skip_type):
            raise InputError(
                "--record-type FIELD goes with --layout NAME=VALUE or --skip-type VALUE. "
                "The first names the field, and the others say what its values mean."
            )

    @property
    def framing(self) -> str:
        """How the records of a file with a copybook are delimited."""
        return self.records or ("varying" if self.length_field else "fixed")

    @property
    def has_lengths(self) -> bool:
        """Whether each record says how long it is."""
        return self.framing in ("rdw", "varying")

    @property
    def has_record_layout(self) -> bool:
        """Whether a copybook or a list of widths says where the fields are."""
        return self.copybook is not None or self.widths is not None


@runtime_checkable
class DataFrame(Protocol):
    """Stands for pandas' DataFrame, which is too slow to import for a check."""

    def infer_objects(self) -> Any: ...


class _SourceAndTable(Options, kw_only=False):
    """Where the rows come from, and where they go."""

    file: Annotated[
        File | DataFrame,
        Option(
            "A file, or with --from, a table or view.", "SOURCE", is_argument=True, path="input"
        ),
    ]
    table: Annotated[str, Option("The table to make or fill.", "T")]
    _: KW_ONLY
    source_db: Annotated[
        File | None,
        Option("Copy SOURCE from this database.", "URL|FILE", flags=("--from",), path="maybe"),
    ] = None
    where: Where = None
    replace: Annotated[bool, Option("Replace the table if it exists.")] = False
    append: Annotated[bool, Option("Add to the table if it exists.")] = False
    again: Annotated[bool, Option("Append even if the table has had this file.")] = False
    expect_records: Annotated[
        int | None, Option("Stop unless the file has N.", "N", at_least(0))
    ] = None
    rejects: Annotated[
        File | None, Option("Set bad records aside in this file, and go on.", "FILE", path="output")
    ] = None
    excel: Annotated[bool, Option("Mark that file as UTF-8, so Excel shows accents.")] = False


class Load(MainframeOptions, ReadOptions, _SourceAndTable):
    """All the options of `load`."""

    headings: ClassVar[Mapping[str, str]] = {
        "The file's layout": (
            "sheet encoding separator quotes header columns shorten_names skip_lines ragged "
            "keep_totals"
        ),
        "How to read values": "missing text decimal dates first_year yyyymmdd julian",
        "Bad or missing records": "expect_records rejects excel",
        "Copying from another database": "source_db where",
        "Fixed-width text and mainframe extracts": " ".join(declared(MainframeOptions)),
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.replace and self.append:
            raise InputError("Pass either --replace or --append, not both.")
        if self.excel and not self.rejects:
            raise InputError("--excel is for the CSV file that --rejects writes. Name one.")
        if self.again and not self.append:
            raise InputError("--again goes with --append.")
        if self.where is not None and self.source_db is None:
            raise InputError("--where goes with --from. A file is loaded whole.")
        is_frame = isinstance(self.file, DataFrame)
        if (is_frame and self.source_db) or (
            self.has_record_layout and (is_frame or self.source_db)
        ):
            raise InputError("Give one source: a file, a DataFrame, or a table with --from.")
