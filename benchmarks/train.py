"""Times `sqltree train` on a synthetic table beside its peers, and prints a Markdown table."""

import argparse
import compileall
import json
import signal
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pandas as pd

import sqltree
from benchmarks import report
from benchmarks.databases import ENGINES, loaded
from benchmarks.measure import Measurement, in_turns
from benchmarks.report import Result, Results
from benchmarks.table import DEPTH, FULL_ROWS, SHAPES, TABLE, TARGET
from tests.support.client import run as run_sql
from tests.support.servers import ServerNotInstalled

_CONNECTOR_X = (("ConnectorX", "scikit-learn"), ("ConnectorX", "LightGBM"))
FETCHING_PEERS = {
    "mysql": (("pandas.read_sql", "scikit-learn"), *_CONNECTOR_X),
    "mariadb": (("pandas.read_sql", "scikit-learn"),),
    "postgresql": _CONNECTOR_X,
}
SMALL_ROWS = 5_000


def main() -> int:
    options = parse_options()
    compileall.compile_dir(Path(sqltree.__file__).parent, quiet=1)  # As installing a wheel does.
    frame = SHAPES[options.shape](options.rows)
    if options.serve:
        serve(frame, options)
        return 0
    results, versions = run(frame, options)
    print(report.markdown(results, options.rows, options.shape, options.repeat, versions))
    return 0


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.train", description=__doc__)
    add = parser.add_argument
    add("--rows", type=positive, default=FULL_ROWS, help="default: %(default)s")
    add("--shape", choices=SHAPES, default="survey", help="the peers need one of integers")
    add("--engines", type=engine_list, default=ENGINES, help=f"default: {','.join(ENGINES)}")
    add("--repeat", type=positive, default=1, help="report the median of this many runs")
    add("--no-peers", dest="peers", action="store_false", help="time only sqltree")
    add("--more", action="store_true", help="also one counting pass, ten folds and a small table")
    add("--keep", type=Path, metavar="DIR", help="keep the loaded databases here, and reuse them")
    add("--serve", action="store_true", help="time nothing: load, print the commands and wait")
    return parser.parse_args()


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def engine_list(text: str) -> list[str]:
    names = text.split(",")
    if not set(names) <= set(ENGINES):
        raise argparse.ArgumentTypeError(f"choose from {','.join(ENGINES)}")
    return names


def run(frame: pd.DataFrame, options: argparse.Namespace) -> tuple[Results, dict[str, str]]:
    results: Results = {}
    versions: dict[str, str] = {}

    def record(place: str, commands: dict[str, list[str]]) -> None:
        print(f"Timing {', '.join(commands)} ({place})", file=sys.stderr)
        for way, timed in in_turns(commands, options.repeat).items():
            results[way, place] = result(timed, whole=way.startswith("sqltree"))

    # One server at a time, so that none does background work during another's timing.
    for name in options.engines:
        print(f"Preparing {name}", file=sys.stderr)
        try:
            with loaded(name, frame, options.keep) as (url, versions[name]):
                sqltree.connect(url).upgrade()
                commands = {"sqltree": sqltree_command(url)}
                for source, learner in FETCHING_PEERS.get(name, ()) if options.peers else ():
                    commands[f"{source} + {learner}"] = peer_command(source, learner, url)
                if options.more:
                    run_sql(
                        url,
                        "DROP TABLE IF EXISTS few",
                        f"CREATE TABLE few AS SELECT * FROM {TABLE} LIMIT {SMALL_ROWS}",
                    )
                    commands[report.FLOOR] = [sys.executable, "-m", "benchmarks.floor", url]
                    commands[report.FOLDS] = sqltree_command(url, "validate", "--folds", "10")
                    commands[report.SMALL] = sqltree_command(url, table="few")
                record(name, commands)
        except ServerNotInstalled as error:
            print(f"Skipped {name}. {error}", file=sys.stderr)
            versions[name] = "not installed"
    if options.peers:
        learners, table = ("scikit-learn", "LightGBM"), f"{options.rows} {options.shape}"
        record("memory", {f"{n}'s fit alone": peer_command("memory", n, table) for n in learners})
    return results, versions


def result(timed: Measurement, *, whole: bool) -> Result:
    """The time is the `whole` process's, or else the one that the command itself reports."""
    output = json.loads(timed.output)
    seconds = timed.seconds if whole else output["seconds"]
    return Result(seconds, timed.megabytes, output.get("leaves", ""))


def serve(frame: pd.DataFrame, options: argparse.Namespace) -> None:
    """Hold the loaded databases open for a profiler."""
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        for name in options.engines:
            url, _ = stack.enter_context(loaded(name, frame, options.keep))
            print(*sqltree_command(url), flush=True)
        print("Ready. Press Ctrl-C to stop.", file=sys.stderr)
        signal.pause()


def sqltree_command(url: str, *verb: str, table: str = TABLE) -> list[str]:
    program = str(Path(sys.executable).with_name("sqltree"))
    source = ["--db", url, "--table", table, "--target", TARGET]
    return [program, *(verb or ("train", "bench")), *source, "--max-depth", str(DEPTH), "--json"]


def peer_command(source: str, learner: str, argument: str) -> list[str]:
    return [sys.executable, "-m", "benchmarks.peers", source, learner, argument]


if __name__ == "__main__":
    sys.exit(main())
