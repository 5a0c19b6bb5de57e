"""From fixed-width text to rows of trimmed cells, whose types are then inferred as a CSV's are."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice, pairwise
from pathlib import Path

from sqltree.errors import InputError
from sqltree.load.context import LoadContext
from sqltree.load.formats.lines import open_lines
from sqltree.load.inference.cell_patterns import is_typed, may_be_missing
from sqltree.load.mainframe.codepage import CodePage, is_ebcdic
from sqltree.load.mainframe.framing import Framing
from sqltree.load.mainframe.items import plain_name
from sqltree.load.mainframe.records import open_extract
from sqltree.load.mainframe.widths import Span
from sqltree.load.notes import FormatNote
from sqltree.load.rejects import Rejects
from sqltree.load.staging import NumberedRow
from sqltree.options.loading import Load, ReadOptions

_SAMPLE_LINES = 100
_RULER = re.compile(r"[-=+| ]{3,}")
_LEADING_ZEROS = re.compile(r"^([+-]?)0+(?=\d)")

_Line = tuple[int, str]


@contextmanager
def open_rows(
    path: Path, spans: Sequence[Span], context: LoadContext
) -> Iterator[Iterator[NumberedRow]]:
    """Open fixed-width text for its rows, without the header and skipped lines."""
    options, notes = context.options, context.notes
    with _open_text(path, spans[-1].end, options, notes) as lines:
        skipped = options.skipped_ranges()
        kept = (
            (number, line)
            for number, line in lines
            if line.strip("\x1a\n\t ") and not any(number in some for some in skipped)
        )
        if options.skips_last:
            kept = (line for line, _ in pairwise(kept))
        splitter = _LineSplitter(spans, options.record_length or spans[-1].end, options)
        yield splitter.rows(kept, context.rejects, notes)


@contextmanager
def _open_text(path: Path, size: int, options: Load, notes: list[str]) -> Iterator[Iterator[_Line]]:
    """Open the file for its numbered lines, which may be EBCDIC or have no line ends."""
    records, encoding = options.records or "lines", options.encoding or "utf-8"
    if records == "lines" and not is_ebcdic(encoding):
        notes.append(
            FormatNote(f"Records: lines of up to {options.record_length or size:,} characters.")
        )
        with open_lines(path, encoding) as lines:
            yield enumerate(lines, 1)
        return
    page = CodePage(encoding)
    with open_extract(path) as extract:
        framing = Framing(records, options.record_length, size, is_text=True, page=page)
        batches = framing.batches(extract, notes)
        try:
            yield (
                (int(number), page.decode(batch.record(place)) + "\n")
                for batch in batches
                for place, number in enumerate(batch.numbers)
            )
        except UnicodeError:
            raise InputError(f"{path} is not {encoding} text. Pass its --encoding.") from None


class _LineSplitter:
    """Splits lines into cells, by rules that the first lines settle."""

    def __init__(self, spans: Sequence[Span], longest: int, reading: ReadOptions) -> None:
        self.spans = [span for span in spans if not span.is_filler]
        self.size, self.longest, self.reading = spans[-1].end, longest, reading
        self.ends = {span.end for span in spans}
        encoding = reading.encoding or "utf-8"
        self.codec = "cp037" if is_ebcdic(encoding) else encoding
        self.counts_bytes = False
        """Whether the first lines are padded to a number of bytes."""
        self.is_even = False
        """Whether nearly all the first lines have the full length."""

    def rows(
        self, lines: Iterator[_Line], rejects: Rejects, notes: list[str]
    ) -> Iterator[NumberedRow]:
        """The lines' cells. A line that does not fit the widths is a bad record."""
        sample = self._without_header(list(islice(lines, _SAMPLE_LINES)), notes)
        texts = [line.rstrip("\n") for _, line in sample]
        # Some programs pad to a number of bytes, and then all lines have the same number.
        self.counts_bytes = all(self._bytes(text) == self.size for text in texts)
        full = sum(len(text) >= self.size for text in texts)
        self.is_even = full * 10 >= len(texts) * 9
        self._check_first_line(sample)
        self._check_reach(max(map(len, texts), default=self.size))
        all_full = True
        for number, line in chain(sample, lines):
            text = line.rstrip("\n\x1a").replace("\0", " ")
            is_cut_off = all_full and number > sample[0][0] and not line.endswith("\n")
            cells = self._cells(text)
            fault = None if cells else "has a character that lies in two columns"
            if len(text) != self.size and not self._is_in_bytes(text):
                fault = self._fault(text, is_cut_off)
                all_full &= len(text) > self.size
            if fault:
                rejects.add_text(number, f"Line {number} {fault}.", text)
            else:
                yield number, cells

    def _fault(self, text: str, is_cut_off: bool) -> str | None:
        """What is wrong with a line that is not as long as the widths, if anything."""
        if "\t" in text.rstrip():
            return "holds a tab, whose width is unknown. Turn tabs into spaces"
        if text[self.longest :].strip():
            return (
                f"has {len(text.rstrip()):,} characters, and the widths add up to {self.size:,}. "
                "To leave out the rest, end the list with a column named filler"
            )
        # Editors and transfers drop trailing blanks, but then many lines are short.
        is_suspect = is_cut_off or (self.is_even and len(text) not in self.ends)
        if len(text) < self.size and is_suspect and not self.reading.ragged:
            return (
                f"has only {len(text):,} of the {self.size:,} characters that others have. If it "
                "just lacks blanks at its end, pass --ragged"
            )
        return None

    def _is_in_bytes(self, text: str) -> bool:
        """Whether the line fits the widths only if they count bytes, not characters."""
        return self.counts_bytes and len(text) < self.size == self._bytes(text)

    def _cells(self, text: str) -> list[str]:
        """The line's trimmed cells, or none if a character lies in two of them."""
        if not self._is_in_bytes(text):
            return self._cleaned([text[span.start : span.end] for span in self.spans])
        data = text.encode(self.codec)
        try:
            return self._cleaned([data[s.start : s.end].decode(self.codec) for s in self.spans])
        except UnicodeError:
            return []

    def _cleaned(self, cells: list[str]) -> list[str]:
        return [
            _LEADING_ZEROS.sub(r"\1", cell.strip()) if span.is_number else cell.strip()
            for span, cell in zip(self.spans, cells, strict=True)
        ]

    def _bytes(self, text: str) -> int:
        return len(text.encode(self.codec, "replace"))

    def _without_header(self, sample: list[_Line], notes: list[str]) -> list[_Line]:
        if not sample or self.reading.header is False:
            return sample
        (number, line), *rest = sample
        names = plain_name(" ".join(span.name for span in self.spans))
        written = (plain_name(line), plain_name(" ".join(self._cells(line))))
        if self.reading.header or names in written:
            notes.append(f"Skipped the header on line {number}.")
            return rest[1:] if rest and _RULER.fullmatch(rest[0][1].strip()) else rest
        return sample

    def _check_reach(self, longest: int) -> None:
        """Refuse widths of which most lie beyond the end of the longest line."""
        beyond = sum(span.start >= longest for span in self.spans)
        if beyond * 2 > len(self.spans) and not self.reading.ragged:
            raise InputError(
                f"The widths add up to {self.size:,}, but the first lines have at most "
                f"{longest:,} characters. Check --widths, or pass --ragged if the rest is blank."
            )

    def _check_first_line(self, sample: list[_Line]) -> None:
        """Refuse a title that would pass as data, and turn number columns into text."""
        if not sample or self.reading.header is not None:
            return
        number, line = sample[0]
        rows = [self._cells(line.rstrip("\n")) for _, line in sample]
        for top, *below in zip(*filter(None, rows), strict=True):
            is_word = not (is_typed(top) or may_be_missing(top) or top in below)
            if is_word and sum(map(is_typed, below)) * 2 > len(below):
                raise InputError(
                    f"Line {number} looks like a title or a header: '{line.strip()[:60]}'. Leave "
                    f"it out with --skip-lines {number}, or pass --no-header if it is data."
                )
