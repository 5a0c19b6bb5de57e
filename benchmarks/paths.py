"""Times each of the counter's fast paths, on and off, on the work that it exists for.

python -m benchmarks.paths [--only PATTERN]
"""

import argparse
import re
import shlex
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager
from itertools import groupby
from typing import NamedTuple

from benchmarks import table
from benchmarks.commands import database
from benchmarks.databases import loaded
from benchmarks.measure import in_turns, measure
from benchmarks.memory import write_copies
from benchmarks.student_peers import TARGET
from benchmarks.student_terms import command
from benchmarks.train import positive

REAL, SYNTHETIC, WIDE = "student_terms", "synthetic", "300 columns"
TREE, CARD = "train m --max-depth 6", "train m --algorithm scorecard"
_RUN = "from sqltree.__main__ import run; run()"


class FastPath(NamedTuple):
    engine: str
    shape: str
    name: str
    work: str
    off: str
    """An assignment in a module of `sqltree` that switches the path off."""


PATHS = (
    FastPath("duckdb", REAL, "Rows in memory", CARD, "count.counter.MOST_BYTES = 0"),
    FastPath("mysql", REAL, "The coded copy", CARD, "count.choice.FEWEST_COPIED = 1e99"),
    FastPath("mysql", SYNTHETIC, "Digit sums", TREE, "count.scans.WIDEST_DIGIT_SUM = 0"),
    FastPath(
        "mysql",
        SYNTHETIC,
        "Shared scans for folds",
        "validate --folds 5 --max-depth 4",
        "count.folded.FoldedCounts._pieces = lambda *_: []",
    ),
    FastPath("mysql", WIDE, "Short scales", TREE, "count.tallies.SHORT_SCALE = 0"),
    FastPath("mysql", WIDE, "The shortlist", TREE, "count.shortlist.FEWEST_ROWS = 1e99"),
    FastPath("postgresql", REAL, "Packed keys", TREE, "count.scans.MOST_GROUPED = 1"),
    FastPath(
        "postgresql",
        REAL,
        "GROUPING SETS",
        f"{TREE} --no-temp-tables",
        "db.engines.postgresql.dialect.PostgreSQL.grouping_sets = 0",
    ),
)


@contextmanager
def holding(engine: str, shape: str) -> Iterator[str]:
    """The URL of a new database that holds the shape's table."""
    with ExitStack() as stack:
        stack.enter_context(chdir(stack.enter_context(tempfile.TemporaryDirectory())))
        if shape == REAL:
            write_copies(1)
            url = database(engine, stack)
            measure(command(url, "load", "times_1.parquet", "--table", table.TABLE))
        else:
            generate = table.SHAPES[WIDE] if shape == WIDE else table.generate
            url, _ = stack.enter_context(loaded(engine, generate(table.FULL_ROWS), None))
        measure(command(url, "db", "upgrade"))
        yield url


def commands(path: FastPath, url: str) -> dict[str, list[str]]:
    target = TARGET if path.shape == REAL else table.TARGET
    words = [*shlex.split(path.work), "--table", table.TABLE, "--target", target, "--db", url]
    module = re.match(r"[a-z_.]+(?=\.)", path.off)[0]
    # `choice` comes first, so that the constants which it imports keep their values there.
    off = f"import sqltree.count.choice, sqltree.{module}; sqltree.{path.off}; {_RUN}"
    return {way: [sys.executable, "-c", code, *words] for way, code in (("on", _RUN), ("off", off))}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.paths", description=__doc__)
    parser.add_argument("--only", default="", help="the paths that match this pattern")
    parser.add_argument("--repeat", type=positive, default=1, help="runs to take the median of")
    options = parser.parse_args()
    wanted = [path for path in PATHS if re.search(options.only, path.name)]
    print("| Path | Engine | Table | Command | On | Off |")
    print("|---|---|---|---|--:|--:|")
    for (engine, shape), paths in groupby(wanted, lambda path: path[:2]):
        with holding(engine, shape) as url:
            for path in paths:
                on, off = in_turns(commands(path, url), options.repeat).values()
                figures = f"{on.seconds:.1f} s | {off.seconds:.1f} s"
                print(
                    f"| {path.name} | {engine} | {shape} | `{path.work}` | {figures} |", flush=True
                )


if __name__ == "__main__":
    main()
