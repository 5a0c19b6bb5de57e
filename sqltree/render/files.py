"""Writing a file whole or not at all, and never over one of the user's."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from sqltree.errors import InputError, SqltreeError
from sqltree.temp_files import temporary_name

_HEAD_CHARACTERS = 4096
MADE_BY = "Made by sqltree"
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


@contextmanager
def new_file(
    path: Path, is_ours: Callable[[str], bool], replace: bool, *, excel: bool = False
) -> Iterator[TextIO]:
    """A new text file in UTF-8, which takes the path's place if the block ends well.

    `is_ours` tells from the start of an existing file whether sqltree wrote it. With `excel`, the
    file starts with a byte-order mark, without which Excel reads it in the system's code page.
    """

    def starts_as_ours(old: Path) -> bool:
        with old.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            return is_ours(file.read(_HEAD_CHARACTERS))

    with (
        new_path(path, starts_as_ours, replace) as partial,
        partial.open("w", encoding="utf-8-sig" if excel else "utf-8", newline="") as file,
    ):
        yield file


@contextmanager
def new_path(path: Path, is_ours: Callable[[Path], bool], replace: bool) -> Iterator[Path]:
    """An empty file, which takes the path's place if the block ends well."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise InputError(f"There is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not an ordinary file. Give the name of one.")
    with _advising_to_close(path):
        is_users = path.exists() and path.stat().st_size and not (replace or is_ours(path))
    if is_users:
        raise InputError(
            f"{path} exists, and it is not as sqltree wrote it. "
            "Choose another name, or pass --replace to overwrite it."
        )
    partial = path.with_name(temporary_name(path.parent, ".sqltree-") + path.name[-50:])
    try:
        partial.touch()
        if path.exists():
            partial.chmod(path.stat().st_mode)
        yield partial
        with _advising_to_close(path):
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _advising_to_close(path: Path) -> Iterator[None]:
    """Explain a denial of access, which is all that Windows says of a file that is in use."""
    try:
        yield
    except PermissionError:
        raise SqltreeError(
            f"{path} cannot be replaced. If it is open in another program, such as Excel, close "
            "it and try again. Otherwise check its permissions, or choose another name."
        ) from None


def write_csv(
    path: Path,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    replace: bool,
    *,
    last: str,
    excel: bool = False,
) -> None:
    """A file is sqltree's own if it has this header, or its start as far as `last` or further."""
    titles = [str(_inert(title)) for title in header]

    def has_this_header(head: str) -> bool:
        found = next(csv.reader(head.splitlines()), None)
        return any(found == titles[: end + 1] for end in range(header.index(last), len(titles)))

    with new_file(path, has_this_header, replace, excel=excel) as file:
        writer = csv.writer(file)
        writer.writerow(titles)
        writer.writerows(map(_inert, row) for row in rows)


def _inert(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    if isinstance(cell, str) and _FORMULA.match(cell) and not re.fullmatch(r"-[\d.]+", cell):
        return f"'{cell}"
    return cell


def has_mark(path: Path) -> bool:
    """Whether sqltree made a binary file, which holds the mark near its end."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _HEAD_CHARACTERS))
        return MADE_BY.encode() in file.read()
