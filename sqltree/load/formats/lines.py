"""From a file's bytes to lines of text."""

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO

from sqltree.errors import InputError
from sqltree.load.source import open_bytes

LONGEST_ROW = 1_000_000
_BLOCK_BYTES = 2**16

# Whole-text NFC would also replace the variant ideographs that occur in people's names.
_ACCENTED = re.compile(".[\u0300-\u036f\u3099\u309a]+")


@contextmanager
def open_lines(path: Path, encoding: str, name: str = "") -> Iterator[Iterator[str]]:
    """Open a text file for its lines, which end in a line feed whatever ends them in the file."""
    name = name or str(path)
    with open_bytes(path, name) as binary:
        try:
            codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
            io.TextIOWrapper(io.BytesIO(), codec)  # Refuses codecs that make no text.
        except LookupError:
            raise InputError(f"There is no text encoding called '{encoding}'.") from None
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(codec)(), True)
        yield chain.from_iterable(_blocks(binary, decoder, name, encoding))


def with_accents_joined(text: str) -> str:
    """The text with each separately stored accent joined to its letter."""
    return _ACCENTED.sub(lambda match: unicodedata.normalize("NFC", match[0]), text)


def _blocks(
    binary: IO[bytes], decoder: io.IncrementalNewlineDecoder, name: str, encoding: str
) -> Iterator[list[str]]:
    """Lists of many lines, since fetching them one by one costs more than parsing them."""
    number, unfinished, is_last = 0, "", False
    try:
        while not is_last:
            block = binary.read(_BLOCK_BYTES)
            is_last = not block
            text = unfinished + decoder.decode(block, is_last)
            lines = io.StringIO(text).readlines()
            if lines and len(lines[0]) > LONGEST_ROW:
                raise InputError(
                    f"Line {number + 1} is over the limit of {LONGEST_ROW:,} characters."
                )
            unfinished = "" if is_last or not lines or text.endswith("\n") else lines.pop()
            number += len(lines)
            yield lines if text.isascii() else list(map(with_accents_joined, lines))
    except UnicodeError as error:
        where = ""
        if isinstance(error, UnicodeDecodeError):
            # The decoder works on a block, which starts within the next line.
            number += 1 + error.object.count(b"\n", 0, error.start)
            where = (
                f": line {number} has the bytes {error.object[error.start : error.end].hex(' ')}"
            )
        raise InputError(
            f"{name} is not {encoding} text{where}. Name its encoding with --encoding, such as "
            "cp1252 for Excel's plain CSV or utf-16 for its Unicode text."
        ) from None
