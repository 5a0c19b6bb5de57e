"""The file to load: its format, and a digest that knows it under any name."""

import gzip
import hashlib
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, cast

from sqltree.errors import InputError

_GZIP = b"\x1f\x8b\x08"
_BLOCK_BYTES = 2**20
_START_BYTES = 1024


@contextmanager
def open_bytes(path: Path, name: str) -> Iterator[BinaryIO]:
    """Open a file for its bytes, uncompressed. Messages call the file `name`."""
    with path.open("rb") as file:
        try:
            is_gzip = file.peek(len(_GZIP)).startswith(_GZIP)
            yield cast(BinaryIO, gzip.GzipFile(fileobj=file)) if is_gzip else file
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{name} is damaged or incomplete: {error}.") from None


class SourceFile:
    """The file to load, which can be read several times even if it comes through a pipe."""

    def __init__(self, path: Path, scratch_folder: Path) -> None:
        self.name, self.path = str(path), path
        try:
            with path.open("rb") as file:
                if not path.is_file():
                    # A pipe can be read only once.
                    self.path = scratch_folder / "piped"
                    with self.path.open("wb") as copy:
                        shutil.copyfileobj(file, copy)
            with open_bytes(self.path, self.name) as file:
                self.is_compressed = isinstance(file, gzip.GzipFile)
                self.start = file.read(_START_BYTES)
                """The first bytes, uncompressed, which show the format."""
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from None
        self._stamp = self._current_stamp()

    def digest(self, part: str) -> str:
        """The SHA-256 of a sheet's name, or other `part`, and the uncompressed bytes.

        Call this after reading, so that it also refuses a file which is still arriving.
        """
        digest = hashlib.sha256(part.encode())
        with open_bytes(self.path, self.name) as file:
            while block := file.read(_BLOCK_BYTES):
                digest.update(block)
        if self._current_stamp() != self._stamp:
            raise InputError(f"{self.name} changed while it was being read. Nothing was loaded.")
        return digest.hexdigest()

    def _current_stamp(self) -> tuple[int, int]:
        status = self.path.stat()
        return status.st_size, status.st_mtime_ns
