"""Keeps a test's DuckDB files open, since opening one takes longer than most queries."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest


@contextmanager
def kept_open():
    """Until the test starts another process, which the lock on a file would keep out."""
    held, has_child = {}, False
    connect, start = duckdb.connect, subprocess.Popen.__init__

    def release():
        while held:
            held.popitem()[1].close()

    def holding(database=":memory:", **options):
        if str(database).endswith(".duckdb"):
            file = Path(database).resolve()
            # DuckDB refuses other options while a file is open.
            if (key := (file, repr(options))) not in held or not file.exists():
                release()
            if key not in held and not has_child:
                held[key] = connect(database, **options)
        return connect(database, **options)

    def releasing(*arguments, **options):
        nonlocal has_child
        has_child = True
        release()
        start(*arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(duckdb, "connect", holding)
        patch.setattr(subprocess.Popen, "__init__", releasing)
        yield
    release()
