"""Times sqltree on MIDFIELD's `student_terms` beside its peers, and prints the ratios.

Each figure is one run, unless --repeat says otherwise. The exit code is 1 if a ratio is over one
and a half times its recorded value, or if a client of a server takes over 250 MB.
"""

import argparse
import compileall
import json
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, chdir
from pathlib import Path
from typing import NamedTuple

import sqltree
from benchmarks.measure import Measurement, in_turns, measure
from benchmarks.report import hardware
from benchmarks.student_peers import BOOSTED, DATA, PROBLEMS, TABLE, TABLES, TARGET
from benchmarks.train import positive
from tests.support.servers import CHECKOUT, SERVERS

ENGINES = "mysql", "postgresql", "duckdb"
CASES = "tree", "select-only", "scorecard", "job", "term", "submissions"
WELL_PAST = 1.5
MOST_MEGABYTES = 250

PANDAS, CONNECTOR_X = "pandas + scikit-learn", "ConnectorX + scikit-learn"
CONNECTOR_X_BOOSTED, IN_MEMORY = f"ConnectorX + {BOOSTED}", f"memory + {BOOSTED}"
SCRIPT = "a whole pandas script"


class Comparison(NamedTuple):
    """One of sqltree's cases against a peer, and the ratio of their times when last recorded."""

    engine: str
    case: str
    peer: str
    recorded: float

    @property
    def peer_run(self) -> str:
        """The name of the peer's command, on this case's table."""
        return f"{self.peer} on {self.case}" if self.case in PROBLEMS else self.peer


COMPARISONS = (
    Comparison("mysql", "tree", PANDAS, 1.1),
    Comparison("mysql", "tree", CONNECTOR_X, 3.8),
    Comparison("mysql", "select-only", PANDAS, 1.5),
    Comparison("mysql", "scorecard", CONNECTOR_X_BOOSTED, 4.9),
    Comparison("mysql", "job", SCRIPT, 5.5),
    Comparison("mysql", "term", PANDAS, 1.5),
    Comparison("mysql", "term", CONNECTOR_X, 5.6),
    Comparison("mysql", "submissions", PANDAS, 2.8),
    Comparison("mysql", "submissions", CONNECTOR_X, 13),
    Comparison("postgresql", "tree", PANDAS, 1.3),
    Comparison("postgresql", "tree", CONNECTOR_X, 2.7),
    Comparison("postgresql", "select-only", PANDAS, 1.4),
    Comparison("postgresql", "scorecard", CONNECTOR_X_BOOSTED, 3.9),
    Comparison("postgresql", "job", SCRIPT, 3.4),
    Comparison("postgresql", "term", PANDAS, 1.8),
    Comparison("postgresql", "term", CONNECTOR_X, 3.5),
    Comparison("postgresql", "submissions", PANDAS, 4.4),
    Comparison("postgresql", "submissions", CONNECTOR_X, 9),
    Comparison("duckdb", "tree", IN_MEMORY, 0.8),
    Comparison("duckdb", "scorecard", IN_MEMORY, 1.0),
    Comparison("duckdb", "job", SCRIPT, 2.6),
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.student_terms", description=__doc__)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES)
    parser.add_argument("--cases", nargs="+", choices=CASES, default=CASES)
    parser.add_argument("--repeat", type=positive, default=1, help="runs to take the median of")
    options = parser.parse_args()
    compileall.compile_dir(Path(sqltree.__file__).parent, quiet=1)  # As installing a wheel does.
    os.environ.pop("SQLTREE_STORE", None)
    print("| Engine | sqltree | Time | Memory | Peer | Time | Ratio | Recorded |")
    print("|---|---|--:|--:|---|--:|--:|--:|")
    has_failed = False
    for engine in options.engines:
        wanted = [c for c in COMPARISONS if c.engine == engine and c.case in options.cases]
        for comparison, ours, theirs in timed(engine, wanted, options.repeat) if wanted else ():
            ratio = ours.seconds / theirs
            is_large = engine in SERVERS and ours.megabytes > MOST_MEGABYTES
            is_slow = ratio > WELL_PAST * comparison.recorded
            has_failed |= is_large or is_slow
            print(
                f"| {engine} | {comparison.case} | {ours.seconds:.1f} s "
                f"| {ours.megabytes:.0f} MB{' FAILS' if is_large else ''} | {comparison.peer} "
                f"| {theirs:.1f} s | {ratio:.2f}{' FAILS' if is_slow else ''} "
                f"| {comparison.recorded} |",
                flush=True,
            )
    print(f"\nHardware: {hardware()}.")
    return int(has_failed)


def timed(
    engine: str, comparisons: Sequence[Comparison], runs: int
) -> Iterator[tuple[Comparison, Measurement, float]]:
    """Each comparison with sqltree's measurement and the peer's seconds, on a new database."""
    with ExitStack() as stack:
        stack.enter_context(chdir(stack.enter_context(tempfile.TemporaryDirectory())))
        url = reader = f"duckdb:///{Path('bench.duckdb').resolve()}"
        if engine in SERVERS:
            server = stack.enter_context(SERVERS[engine](realistic=True))
            url, reader = server.create_database("bench"), server.create_reader("reader", "bench")
        loads = [measure(command(url, "load", DATA / f"{t}.csv.gz", "--table", t)) for t in TABLES]
        cohort = measure(command(url, "cohort", CHECKOUT / "examples" / "midfield-terms.toml"))
        measure(
            command(
                url, "load", DATA.parent / "oulad" / "submissions.csv.gz", "--table", "submissions"
            )
        )
        if engine == "postgresql":
            # Autovacuum would otherwise do this during the timing.
            server.execute("VACUUM ANALYZE", "CHECKPOINT", database="bench")
        sqltree.connect(url).upgrade()

        every = commands(url, reader)
        names = {name for each in comparisons for name in (each.case, each.peer_run)}
        if "job" in names:
            names |= {"scorecard", "lists"}
        found = in_turns({name: words for name, words in every.items() if name in names}, runs)
        if "job" in names:
            # A server holds the three tables already. DuckDB starts from the files.
            steps = [
                *(() if engine in SERVERS else loads),
                cohort,
                found["scorecard"],
                found["lists"],
            ]
            found["job"] = Measurement(
                sum(step.seconds for step in steps), max(step.megabytes for step in steps), ""
            )
            figures = ", ".join(f"{step.seconds:.1f} s" for step in steps)
            print(f"The job's steps on {engine} took {figures}.", file=sys.stderr)
        for each in comparisons:
            peer = found[each.peer_run]
            seconds = peer.seconds if each.peer == SCRIPT else json.loads(peer.output)["seconds"]
            yield each, found[each.case], seconds


def commands(url: str, reader: str) -> dict[str, list[str]]:
    """Every command that can be timed, in an order in which they can run."""
    rows = "--table", TABLE, "--target", TARGET, "--include-collapsed"
    tree = "train", "tree", *rows, "--max-depth", "6"
    listed = "--table", TABLE, "--where", "is_latest = 1", "--lowest", "300", "--per", "institution"
    peer = [sys.executable, "-m", "benchmarks.student_peers", url]
    every = {
        "tree": command(url, *tree),
        "select-only": command(reader, *tree, "--store", url),
        "scorecard": command(url, "train", "card", *rows, "--algorithm", "scorecard"),
        "lists": command(url, "score", "card", *listed, "--into", "calls"),
        **{
            name: [*peer, *name.split(" + "), TABLE]
            for name in (PANDAS, CONNECTOR_X, CONNECTOR_X_BOOSTED, IN_MEMORY)
        },
        SCRIPT: peer,
    }
    for table in ("term", "submissions"):
        target, features = PROBLEMS[table]
        chosen = "--table", table, "--target", target, "--features", ",".join(features)
        every[table] = command(url, "train", table, *chosen, "--max-depth", "6")
        for name in (PANDAS, CONNECTOR_X):
            every[f"{name} on {table}"] = [*peer, *name.split(" + "), table]
    return every


def command(url: str, *words: object) -> list[str]:
    return [sys.executable, "-m", "sqltree", *map(str, words), "--db", url]


if __name__ == "__main__":
    sys.exit(main())
