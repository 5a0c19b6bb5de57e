"""Parsing a COBOL copybook."""

import re
from collections import deque
from dataclasses import dataclass

from sqltree.errors import InputError
from sqltree.load.mainframe.items import FILLER, DataItem, place
from sqltree.load.mainframe.pictures import Picture, Sign, Storage, parse_picture
from sqltree.load.mainframe.source_lines import CopybookEntry, copybook_error, entries

MOST_ITEMS = 10_000

_USAGES = {
    "DISPLAY": None,
    "BINARY": Storage.BINARY,
    "COMP": Storage.BINARY,
    "COMP-0": Storage.BINARY,
    "COMP-4": Storage.BINARY,
    "COMP-5": Storage.NATIVE,
    "COMP-3": Storage.PACKED,
    "PACKED-DECIMAL": Storage.PACKED,
    "COMP-1": Storage.FLOAT,
    "COMP-2": Storage.FLOAT,
}
_OTHER_USAGES = re.compile(
    r"COMP-[6-9NX]|DISPLAY-1|INDEX|NATIONAL|UTF-8|(PROCEDURE-|FUNCTION-)?POINTER"
    r"|BINARY-(CHAR|SHORT|LONG|DOUBLE)|FLOAT-(SHORT|LONG)"
)
# These say how a program treats a field, and nothing about its bytes.
_HARMLESS = {"IS", "USAGE", "SIGN", "JUST", "JUSTIFIED", "LEFT", "RIGHT", "GLOBAL", "EXTERNAL"}
_CLAUSES = {
    *("PIC", "PICTURE", "REDEFINES", "OCCURS", "DEPENDING", "ASCENDING", "DESCENDING", "INDEXED"),
    *("VALUE", "VALUES", "LEADING", "TRAILING", "SYNC", "SYNCHRONIZED", "BLANK"),
    *_HARMLESS - {"LEFT", "RIGHT"},
    *_USAGES,
}
# Newer words, which older copybooks also use as names.
_HARMLESS_LATER = {"VOLATILE", "NATIVE", "BASED"}
_PROGRAM_PARTS = {"DIVISION", "SECTION"}
_PARAGRAPHS = {"FD", "SD", "SPECIAL-NAMES", "DECIMAL-POINT", "CURRENCY", "CURRENCY-SIGN"}
_DECIMAL_COMMA = re.compile(r"DECIMAL-POINT\s+(IS\s+)?COMMA", re.IGNORECASE)
_LEVELS_OUTSIDE_THE_RECORD = {66, 77, 78, 88}
_NAME = re.compile(r"(?=.*[^\W\d_])[\w:#@$()-]{1,120}")
_COUNT = re.compile(r"\d{1,9}", re.ASCII)


def parse_copybook(text: str, decimal: str | None = None) -> DataItem:
    """Parse a copybook into an unnamed group that holds its top-level items."""
    root = last = DataItem(level=0, line=1)
    clauses: dict[DataItem, _ClauseParser] = {}
    written_entries = list(entries(text))
    says_comma = any(_DECIMAL_COMMA.search(" ".join(entry.words)) for entry in written_entries)
    if says_comma and decimal == ".":
        raise InputError("The copybook says DECIMAL-POINT IS COMMA, and --decimal says otherwise.")
    for entry in _data_division(written_entries):
        if (level := _level(entry)) is None:
            continue
        if len(clauses) == MOST_ITEMS:
            raise InputError(f"The copybook is over the limit of {MOST_ITEMS:,} items.")
        parent = next(item for item in last.lineage() if item.level < level)
        last = DataItem(level, entry.line, parent=parent)
        last.usage, last.synchronized = parent.usage, parent.synchronized
        parent.children.append(last)
        clauses[last] = _ClauseParser(last, deque(entry.words[1:]))
        try:
            clauses[last].read()
        except InputError as error:
            raise copybook_error(entry.line, str(error)) from None
    if not root.children:
        raise InputError("The copybook describes no fields.")
    if len({item.level == 1 for item in root.children}) > 1:
        raise copybook_error(root.children[0].line, "this field comes before the first 01 level.")
    for area in root.all_areas():
        _check_redefines(area)
    for item, written in clauses.items():
        try:
            item.picture = _picture(item, written.picture, says_comma or decimal == ",")
        except InputError as error:
            raise copybook_error(item.line, str(error)) from None
    is_edited = any(i.picture and i.picture.storage is Storage.EDITED for i in root.walk())
    if decimal and not is_edited:
        raise InputError("--decimal does not apply: no picture in the copybook has a decimal mark.")
    if is_edited and not (says_comma or decimal) and _DECIMAL_COMMA.search(text):
        raise InputError(
            "A comment in the copybook says DECIMAL-POINT IS COMMA. If that holds, pass "
            "--decimal , or else --decimal ."
        )
    place(root, 0)
    return root


def _data_division(written: list[CopybookEntry]) -> list[CopybookEntry]:
    """The entries that describe data, since some layouts are kept inside a whole program."""
    starts = {entry.words[:2]: place for place, entry in enumerate(written)}
    return written[starts.get(("DATA", "DIVISION"), 0) : starts.get(("PROCEDURE", "DIVISION"))]


def _level(entry: CopybookEntry) -> int | None:
    """An entry's level number, or None if the entry takes no room in the record."""
    first = entry.words[0]
    if first in ("COPY", "REPLACE") or "COPY" in entry.words[1:3] or "INCLUDE" in entry.words[2:3]:
        raise copybook_error(
            entry.line, "COPY, INCLUDE and REPLACE are not followed. Paste in the text they mean."
        )
    is_heading = entry.words[-1] in _PROGRAM_PARTS and not first.isdigit()
    if is_heading or first in _PARAGRAPHS or (first, entry.words[-1]) == ("EXEC", "END-EXEC"):
        return None
    level = int(first) if _COUNT.fullmatch(first) else 0
    if level in _LEVELS_OUTSIDE_THE_RECORD:
        # Without its period, a condition would swallow the next field.
        if level != 77 and {"PIC", "PICTURE", "OCCURS", "REDEFINES", *_USAGES} & {*entry.words}:
            raise copybook_error(entry.line, "the entry has no period at its end.")
        return None
    if not 1 <= level <= 49:
        raise copybook_error(entry.line, f"expected a level number, and found {first[:40]!r}.")
    return level


@dataclass
class _ClauseParser:
    """Reads the words of one entry into its item."""

    item: DataItem
    words: deque[str]
    picture: str | None = None

    def read(self) -> None:
        if self._name_is_next():
            self.item.name = self._name()
        while self.words:
            self._clause(_short(self.words.popleft()))
        if self.item.depending_on and not self.item.occurs:
            raise InputError("DEPENDING ON needs OCCURS.")

    def _clause(self, word: str) -> None:
        """Read the clause that starts with this word."""
        item = self.item
        if word in ("PIC", "PICTURE") and not self.picture:
            self._skip("IS")
            self.picture = self._next()
            while self.words and _continues(self.picture, self.words[0]):
                self.picture += self.words.popleft()
        elif word in _USAGES:
            item.usage = word
        elif word == "REDEFINES":
            item.redefines = self._name()
        elif word == "OCCURS":
            item.occurs = self._count()
            if self._skip("TO"):
                item.occurs = self._count()
                if "DEPENDING" not in self.words:
                    raise InputError("OCCURS with TO needs DEPENDING ON.")
            self._skip("TIMES")
            if not item.occurs:
                raise InputError("OCCURS needs a count of 1 or more.")
        elif word == "DEPENDING":
            self._skip("ON")
            item.depending_on = self._name()
            while self._skip("OF", "IN"):
                item.depending_on += f" OF {self._name()}"
        elif word in ("ASCENDING", "DESCENDING", "INDEXED"):
            self._skip("KEY", "BY")
            self._skip("IS")
            while self._name_is_next():
                self._name()
        elif word in ("LEADING", "TRAILING"):
            item.sign = Sign(leading=word == "LEADING", separate=self._skip("SEPARATE"))
            self._skip("CHARACTER")
        elif word in ("VALUE", "VALUES"):
            self._skip("IS", "ARE")
            self._skip("ALL")
            self._next()
        elif word in ("SYNC", "SYNCHRONIZED"):
            item.synchronized = True
        elif word == "BLANK":
            self._skip("WHEN")
            self._skip("ZERO", "ZEROS", "ZEROES")
        elif word == "DATE" and self._skip("FORMAT"):
            self._skip("IS")
            self._next()
        elif word == "AS":
            self._next()
        elif word in ("DYNAMIC", "GROUP-USAGE", "TYPEDEF", "TYPE"):
            raise InputError(f"{word} is not supported. Declare the bytes that the file has.")
        elif _OTHER_USAGES.fullmatch(word):
            raise InputError(f"USAGE {word} is not supported. Declare its bytes as FILLER PIC X.")
        elif word not in _HARMLESS | _HARMLESS_LATER:
            raise InputError(f"did not expect {word[:40]!r}. Is a period missing before it?")

    def _skip(self, *optional: str) -> bool:
        """Take the next word if it is one of these, and say whether it was."""
        is_present = bool(self.words) and self.words[0] in optional
        if is_present:
            self.words.popleft()
        return is_present

    def _next(self) -> str:
        if not self.words:
            raise InputError("the entry ends in the middle of a clause.")
        return self.words.popleft()

    def _name_is_next(self) -> bool:
        if not self.words:
            return False
        word = _short(self.words[0])
        return word not in _CLAUSES and not _OTHER_USAGES.fullmatch(word)

    def _name(self) -> str:
        if not _NAME.fullmatch(word := self._next()):
            raise InputError(f"expected a name, and found {word[:40]!r}.")
        return word

    def _count(self) -> int:
        if not _COUNT.fullmatch(word := self._next()):
            raise InputError(f"OCCURS needs a number, not {word[:40]!r}.")
        return int(word)


def _continues(picture: str, word: str) -> bool:
    """Whether a word is the rest of a picture that was typed with blanks, as in X (4)."""
    is_open = picture.count("(") > picture.count(")")
    return is_open or bool(re.match(r"\(|V9[\d()]*$", word))


def _short(word: str) -> str:
    """The word, with COMPUTATIONAL shortened to COMP."""
    return re.sub(r"^COMPUTATIONAL(?=(-.)?$)", "COMP", word)


def _check_redefines(area: list[DataItem]) -> None:
    """Refuse an item that redefines anything but an earlier one of the same bytes."""
    earlier = set()
    for item in area:
        if item.redefines and item.level != 1 and item.redefines not in earlier:
            problem = f"{item.name} must directly follow {item.redefines}, which it redefines."
            raise copybook_error(item.line, problem)
        earlier.add(item.name)


def _picture(item: DataItem, written: str | None, decimal_comma: bool) -> Picture | None:
    """An item's picture from its PIC, USAGE and SIGN clauses, or None for a group."""
    usage = _USAGES[item.usage]
    if item.children:
        if written:
            raise InputError(f"{item.name} has both a PIC and fields under it.")
        return None
    if usage is Storage.FLOAT:
        if written:
            raise InputError(f"{item.usage} takes no PIC.")
        return Picture(usage, 4 if item.usage == "COMP-1" else 8)
    if not written:
        what = "A FILLER" if item.name == FILLER else item.name
        raise InputError(f"{what} has neither a PIC nor fields under it.")
    # A group's SIGN clause reaches only its signed fields.
    signed = item.lineage() if written.startswith("S") else [item]
    sign = next((one.sign for one in signed if one.sign), None)
    return parse_picture(written, usage, sign, decimal_comma)
