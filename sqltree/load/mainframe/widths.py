"""A plain list of names and widths, for fixed-width text that has no copybook."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from sqltree.errors import InputError
from sqltree.load.mainframe.source_lines import read_layout_file
from sqltree.options.loading import LONGEST_RECORD

_LONGEST_ENTRY = 300
_MARKS = re.compile(r"[,;:|=\t]")
_PAIR = re.compile(r"[:=] *\d+ *(?:[,:]|$)")
_WIDTH = re.compile(r"(\d{1,9})(?:\.0+)?", re.ASCII)
_HEADINGS = {"width", "widths", "length", "len", "size"}


@dataclass(frozen=True)
class Span:
    """A column of fixed-width text: its name, and where it is in a line."""

    name: str
    start: int
    end: int
    is_number: bool
    """Whether its leading zeros are padding, and not part of a code."""

    @property
    def is_filler(self) -> bool:
        return self.name.lower() == "filler"


def read_widths(given: str | os.PathLike[str]) -> list[Span]:
    """Parse a list such as id:9,name:30, or a file that has such an entry on each line."""
    if isinstance(given, str) and _PAIR.search(given):
        lines = [given]
    else:
        lines = read_layout_file(Path(given)).splitlines()
    entries = [entry for line in lines for entry in _entries(line) if _parts(entry)]
    heading = [part.lower() for part in _parts(entries[0])] if entries else []
    if _HEADINGS.isdisjoint(heading) or any(map(_WIDTH.fullmatch, heading)):
        heading = []
    if heading:
        del entries[0]
    spans: list[Span] = []
    for entry in entries:
        parts = _in_heading_order(heading, _parts(entry))
        spans.append(_span(entry, parts, start=spans[-1].end if spans else 0))
    if all(span.is_filler for span in spans):
        raise InputError("--widths names no columns.")
    if spans[-1].end > LONGEST_RECORD:
        raise InputError(f"The widths add up to more than the limit of {LONGEST_RECORD:,}.")
    last = spans[-1]
    if len(spans) > 2 and last.name.lower() == "total" and last.end == 2 * last.start:
        raise InputError(
            f"'{last.name}' in --widths looks like the sum of the widths. Remove it, or rename it "
            "if it is a column."
        )
    return spans


def _entries(line: str) -> list[str]:
    """The entries on a line, which has either one or a list with commas."""
    is_list = len(_PAIR.findall(line)) > 1 and not line.lstrip().startswith("#")
    return line.split(",") if is_list else [line]


def _in_heading_order(heading: list[str], parts: list[str]) -> list[str]:
    """An entry's parts as name and width, in the light of the file's heading.

    A heading lets the width come first, and remarks follow. Other numbers are kept, to be refused.
    """
    if len(heading) < 2 or len(parts) < 2 or _HEADINGS.isdisjoint(heading[:2]):
        return parts
    first, second, *rest = parts
    kept = [part for part in rest if _WIDTH.fullmatch(part) or part.lower() == "number"]
    return [second, first, *kept] if heading[0] in _HEADINGS else [first, second, *kept]


def _parts(entry: str) -> list[str]:
    """The words and numbers of an entry. A remark has none."""
    entry = entry.strip().strip("\x1a")
    if entry.startswith("#"):
        return []
    if len(entry) > _LONGEST_ENTRY:
        raise InputError(f"An entry of --widths is over the limit of {_LONGEST_ENTRY} characters.")
    parts = _MARKS.split(entry) if _MARKS.search(entry) else entry.split()
    return [kept for part in parts if (kept := part.strip().strip('"').strip())]


def _span(entry: str, parts: list[str], start: int) -> Span:
    """The column that an entry describes, which starts at `start`."""
    is_number = len(parts) > 2 and parts[-1].lower() == "number"
    *words, width = parts[:-1] if is_number else parts
    found = _WIDTH.fullmatch(width)
    # A second number is a position, and reading it as a width or a name would shift every column.
    if not (words and found and int(found[1])) or any(map(_WIDTH.fullmatch, words[1:])):
        raise InputError(
            f"--widths takes a name and a width for each column, such as id:9, not "
            f"'{entry.strip()[:60]}'. In a file, start a title or a remark with #."
        )
    return Span(" ".join(words), start, start + int(found[1]), is_number)
