"""Keeping DuckDB's memory from growing with the table.

It holds every block that it has read until it nears `memory_limit`, which is most of the machine.
The operating system caches the file anyway, so a low limit costs little time.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqltree.db.session import Session
from sqltree.errors import DatabaseError

T = TypeVar("T")

FIRST_MEGABYTES = 64
_IDLE_MEGABYTES = 8


class MemoryCap:
    """A limit that doubles whenever a statement needs more, until it is DuckDB's own again."""

    def __init__(self, session: Session) -> None:
        self._session = session
        ((self._usual, self._spill_folder),) = session.rows(
            "SELECT current_setting('memory_limit'), current_setting('temp_directory')"
        )
        self._megabytes: int | None = None

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Hold the limit for the block, unless the settings cannot be changed."""
        try:
            # Under the cap, more memory is the answer, and not a copy of the records on disk.
            self._set("temp_directory", "")
        except DatabaseError:
            # The settings are locked, or something has been spilled already.
            self._begin_again()
            yield
            return
        try:
            self._limit_to(FIRST_MEGABYTES)
            yield
        finally:
            if self._megabytes and not self._session.connection.invalidated:
                self._begin_again()
                # Sheds the blocks, or whatever comes next would add to them.
                self._limit_to(_IDLE_MEGABYTES)
                self._lift()

    def read(self, reader: Callable[[Session], T]) -> T:
        """Call the reader, and again under twice the limit whenever it runs out of memory."""
        while True:
            try:
                return reader(self._session)
            except DatabaseError as error:
                if not self._megabytes or "Out of Memory" not in str(error):
                    raise
            self._begin_again()
            self._limit_to(2 * self._megabytes)

    def _limit_to(self, megabytes: int) -> None:
        """Set the limit, or a higher one if DuckDB holds more than that and cannot shed it."""
        while megabytes < _in_megabytes(self._usual):
            try:
                self._megabytes = megabytes
                self._set("memory_limit", f"{megabytes}MB")
                return
            except DatabaseError as error:
                if "Out of Memory" not in str(error):
                    raise
            self._begin_again()
            megabytes *= 2
        self._lift()

    def _lift(self) -> None:
        self._megabytes = None
        self._set("memory_limit", self._usual)
        self._set("temp_directory", self._spill_folder)

    def _set(self, name: str, value: str) -> None:
        self._session.run(f"SET {name} = {self._session.dialect.string(value)}")

    def _begin_again(self) -> None:
        """Start a new snapshot, since an error ends the transaction.

        It sees the same rows, since nothing else has the file.
        """
        self._session.tidy("ROLLBACK")
        self._session.dialect.begin_snapshot(self._session)


def _in_megabytes(size: str) -> float:
    """The megabytes in a size as DuckDB prints it, such as '18.8 GiB'."""
    number, unit = size.split()
    unit_bytes = 1024.0 ** "bKMGTP".index(unit[0])
    return float(number) * unit_bytes / 1e6
