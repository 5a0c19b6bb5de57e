"""The command's entry point."""

import gc
import io
import os
import sys

from sqltree import cli


def run() -> None:
    """Set the process up, and run the command line."""
    # Counting makes many small tuples and few cycles, so frequent collections only cost time.
    gc.set_threshold(100_000)
    # The arrays are small, and starting BLAS's threads costs more than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Windows writes a file or a pipe in its ANSI code page, which lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # On Windows, Click would take the * in a --where for a pattern of file names.
    cli.main(windows_expand_args=False)


if __name__ == "__main__":
    run()
