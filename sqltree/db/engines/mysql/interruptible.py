"""Waiting for a MySQL server in a way that lets Ctrl-C through.

On Windows a signal does not end a blocked read of a socket, and Python handles it only when the
read returns. So a long wait is made of short ones.
"""

import io
import socket
import time
from typing import Any

_WAIT_SECONDS = 0.2
_BUFFER_BYTES = 2**16


class _PollingReader(io.RawIOBase):
    """The bytes from a socket, awaited in short steps up to the socket's own timeout."""

    def __init__(self, source: socket.socket) -> None:
        self._socket = source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        timeout, start = self._socket.gettimeout(), time.monotonic()
        self._socket.settimeout(_WAIT_SECONDS)
        try:
            while True:
                try:
                    return self._socket.recv_into(buffer)
                except TimeoutError as error:
                    # With a number, the error is the system's: the network has given up.
                    if error.errno or (timeout and time.monotonic() - start > timeout):
                        raise
        finally:
            self._socket.settimeout(timeout)


def read_in_short_waits(connection: Any) -> None:
    """Replace the reader of an idle PyMySQL connection."""
    connection._rfile.close()
    connection._rfile = io.BufferedReader(_PollingReader(connection._sock), _BUFFER_BYTES)
