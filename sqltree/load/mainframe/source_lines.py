"""From a copybook's text to its entries, without comments and sequence numbers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sqltree.errors import InputError

LONGEST_COPYBOOK = 2_000_000

_INDICATOR = 6
_MARGIN = 72
_LEVEL_IN_SEQUENCE_AREA = re.compile(r" {0,6}\d\d? +\d*[A-Za-z:]")
_LABEL = re.compile(r"\w{0,7}\d")
_ENTRY = re.compile(r" *(?:0?[1-9]|[1-4]\d|66|77|78|88)(?: |\.?$)")
_CLAUSE = re.compile(
    r" *(?:PIC|PICTURE|USAGE|COMP\S*|BINARY|PACKED-DECIMAL|OCCURS|DEPENDING|REDEFINES|SIGN|SYNC\w*"
    r"|VALUES?|INDEXED|ASCENDING|DESCENDING|JUST\w*|BLANK)\b"
)
# These steer the compiler or its listing, and leave the layout alone.
_DIRECTIVE = re.compile(
    r"""\s*(?:(?:EJECT|SKIP[123]|TITLE +N?["'].*["']|REPLACE +OFF|SERVICE +LABEL)\s*\.?\s*$"""
    r"|(?:CBL|PROCESS) +(?!PIC)\w|\$ ?SET\b"
    r"|>>\s*(?:SOURCE|DEFINE|CALLINT\w*|INLINE|DATA|PAGE|LISTING|SET|TURN)\b)",
    re.IGNORECASE,
)
# A period or comma belongs to a word, as in Z,ZZ9.99, unless a blank follows it.
_TOKEN = re.compile(
    r"""\*>.*|[A-Za-z]{0,2}(?:"[^"]*"|'[^']*')+|["']|(?:[^\s.,;"']|[.,](?=[^\s"']))+|\."""
)


@dataclass(frozen=True)
class CopybookEntry:
    """One entry of a copybook: the words up to a period, in upper case."""

    line: int
    words: tuple[str, ...]


def copybook_error(line: int, problem: str) -> InputError:
    return InputError(f"Line {line} of the copybook: {problem}")


def read_layout_file(path: Path) -> str:
    """The text of a copybook or a list of widths.

    Bytes that are not UTF-8 are replaced, since only comments and literals can hold them.
    """
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(LONGEST_COPYBOOK + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(text) > LONGEST_COPYBOOK:
        raise InputError(f"{path} is over the limit of {LONGEST_COPYBOOK:,} characters.")
    if "\0" in text or text.count("\ufffd") * 4 > len(text):
        raise InputError(f"{path} is not ASCII or UTF-8 text. Save it as UTF-8.")
    return text


def entries(text: str) -> Iterator[CopybookEntry]:
    """The copybook's entries, in order."""
    words: list[str] = []
    start = 0
    for line, code in _code_lines(text):
        for token in _TOKEN.findall(code):
            if token in ("'", '"'):
                raise copybook_error(line, "a quotation mark is never closed.")
            if token == ".":
                if words:
                    yield CopybookEntry(start, tuple(words))
                words = []
            elif not token.startswith("*>"):
                start = start if words else line
                words.append(token.upper())
    if words:
        raise copybook_error(start, "the last entry has no period. Is the copybook complete?")


def _code_lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines that hold code, with continuations joined to the lines they continue."""
    lines = [line.expandtabs() for line in re.split(r"\r\n?|\n", text.rstrip("\x1a"))]
    early = [line for line in lines if _LEVEL_IN_SEQUENCE_AREA.match(line)]
    # What looks like a level may be a tag in the sequence area, with the real level after it.
    free_format = bool(early) and not any(_ENTRY.match(line, _INDICATOR) for line in early)
    kept: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        indicator, code = (" ", _without_label(line)) if free_format else _columns(line)
        is_code = indicator == " " and (_ENTRY.match(code.rstrip()) or _CLAUSE.match(code))
        # Editors on PCs start a comment anywhere, but columns 1-6 may also hold a tag like *CHG*.
        if line.lstrip().startswith("*") and (free_format or not is_code):
            continue
        if indicator in "*/Dd$" or code.lstrip().startswith("*"):
            continue
        if _DIRECTIVE.match(code) or (_DIRECTIVE.match(line) and not is_code):
            continue
        if code.lstrip().startswith(">>"):
            raise copybook_error(number, "conditional compilation is not followed. Resolve it.")
        if indicator == "-" and kept:
            start, before = kept.pop()
            rest = code.lstrip()
            # A continued literal opens its quotation again.
            kept.append((start, before.rstrip() + (rest[1:] if rest[:1] in "'\"" else rest)))
        elif indicator != " ":
            raise copybook_error(
                number, f"column 7 holds {indicator!r}, where COBOL has a blank, * or -."
            )
        elif code.strip():
            kept.append((number, code))
    return kept


def _without_label(line: str) -> str:
    """A free-format line, without any identifying label past column 72."""
    code, beyond = line[:_MARGIN], line[_MARGIN:].strip()
    return code if code.endswith(" ") and _LABEL.fullmatch(beyond) else line


def _columns(line: str) -> tuple[str, str]:
    """A fixed-format line's indicator, in column 7, and its code."""
    code, beyond = line[_INDICATOR + 1 : _MARGIN], line[_MARGIN:].rstrip()
    # Tabs and PC editors push an entry's end past the margin, where only a label belongs.
    if beyond.endswith(".") and not code.rstrip().endswith("."):
        code += beyond
    return line[_INDICATOR : _INDICATOR + 1] or " ", code
