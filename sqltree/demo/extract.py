"""The registrar as a mainframe would send it: fixed EBCDIC records, with a copybook for each."""

import re
from pathlib import Path
from typing import Any

from sqltree.demo.registrar import Record, registrar
from sqltree.shipped import shipped

PREFIX = "synthetic_"
_AS_OF = "data_end = 19972      # as if it were the end of spring 1998\n"

_KEY = {"student_id": "9(8)"}
_KEY_AND_TERM = _KEY | {"term": "9(5)"}
_GPA = "S9(1)V9(2) COMP-3"
_QUESTIONS = (
    "has_first_year_funds",
    "needs_to_work",
    "mother_education",
    "father_education",
    "made_friends",
    "politics",
)
LAYOUTS = {
    "student": {
        **_KEY,
        "admitted_as": "X(10)",
        "college": "X(20)",
        "hs_gpa": _GPA,
        "sat": "9(4)",
        "sat_math": "9(3)",
    },
    "semester": _KEY_AND_TERM | {"gpa": _GPA, "hours_attempted": "9(2)", "hours_earned": "9(2)"},
    "course": _KEY_AND_TERM | {"subject": "X(4)", "course_number": "9(4)", "grade": "X(2)"},
    "scholarship": _KEY_AND_TERM | {"fund": "X(12)", "amount": "S9(5)V9(2) COMP-3"},
    "survey": _KEY | dict.fromkeys(_QUESTIONS, "9(1)"),
    "degree": _KEY_AND_TERM | {"award": "X(4)"},
}
"""Each table's fields, with their COBOL pictures."""


def extract_files() -> dict[str, bytes]:
    """The demo's files by name: each table's records and copybook, two specs and a codebook."""
    codebook = Path(__file__).with_name("codebook.toml").read_bytes()
    files = {
        "cohort.toml": _spec("registrar.toml"),
        # The records run on until the last student has gone, so this goes back to a full campus.
        "terms.toml": _spec("registrar-terms.toml") + _AS_OF.encode(),
        "codebook.toml": codebook,
    }
    for table, records in registrar().items():
        files[f"{table}.cpy"] = _copybook(table).encode()
        files[f"{table}.dat"] = _encoded(records, list(LAYOUTS[table].values()))
    return files


def _spec(name: str) -> bytes:
    """A spec that is shipped for sql/registrar.sql, with the names of the demo's tables."""
    spec = (shipped("sql") / name).read_text("utf-8").partition("\n")[2]
    spec = "# For the demo's synthetic students." + spec.replace('table = "', f'table = "{PREFIX}')
    return spec.encode()


def _copybook(table: str) -> str:
    """The COBOL layout of a table's records."""
    fields = (
        f"           05  {name.upper().replace('_', '-'):<22} PIC {picture}.\n"
        for name, picture in LAYOUTS[table].items()
    )
    return f"      * SYNTHETIC DATA\n       01  {table.upper()}-RECORD.\n{''.join(fields)}"


def _encoded(records: list[Record], pictures: list[str]) -> bytes:
    """Records as the bytes of a file, with no line ends."""
    # A picture's width is the sum of the counts in its brackets.
    widths = [sum(map(int, re.findall(r"\((\d+)\)", picture))) for picture in pictures]
    return b"".join(b"".join(map(_field, record, pictures, widths)) for record in records)


def _field(value: Any, picture: str, width: int) -> bytes:
    """One value as packed decimal, or as EBCDIC digits or text."""
    if picture.endswith("COMP-3"):
        # Packed decimal: a digit in each half of a byte, and then C for a plus sign.
        return bytes.fromhex(f"{round(value * 100):0{width}d}c")
    text = str(value).zfill(width) if isinstance(value, int) else (value or "").ljust(width)
    return text.encode("cp037")
