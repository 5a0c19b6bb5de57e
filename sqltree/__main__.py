"""The command's entry point."""

import gc
import io
import os
import sys


def run() -> None:
    # Python's default has the collector walk the imported modules again and again, and once more
    # at exit. That is a tenth of a short command's time.
    gc.set_threshold(100_000)
    # The arrays are small, and starting BLAS's threads costs more than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Windows writes a file or a pipe in its ANSI code page, which lacks most letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    from sqltree.cli import main

    try:
        # On Windows, Click would take the * in a --where for a pattern of file names.
        main(windows_expand_args=False)
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
