"""Times `sqltree train` on harder shapes of table. The exit code is 1 if one needs 500 MB."""

import argparse
import re
import sys

from benchmarks.databases import loaded
from benchmarks.measure import in_turns, measure
from benchmarks.table import FULL_ROWS, SHAPES
from benchmarks.train import engine_list, peer_command, positive, result, sqltree_command
from tests.support.servers import SERVERS

MOST_MEGABYTES = 500


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.shapes", description=__doc__)
    parser.add_argument("--rows", type=positive, default=FULL_ROWS, help="default: %(default)s")
    parser.add_argument("--engines", type=engine_list, default=["mysql", "duckdb"])
    parser.add_argument("--repeat", type=positive, default=1, help="runs to take the median of")
    parser.add_argument("--only", default="", help="the shapes that match this pattern")
    options, largest = parser.parse_args(), 0.0
    print("| Shape | Engine | Time | Memory | Leaves | ConnectorX + scikit-learn |")
    print("|---|---|--:|--:|--:|--:|")
    for shape in filter(re.compile(options.only).search, SHAPES):
        frame = SHAPES[shape](options.rows)
        for engine in options.engines:
            peer = ""
            with loaded(engine, frame, None) as (url, _):
                ours = result(in_turns({"": sqltree_command(url)}, options.repeat)[""], whole=True)
                if engine in SERVERS and frame.equals(frame.select_dtypes("integer")):
                    command = peer_command("ConnectorX", "scikit-learn", url)
                    peer = f"{result(measure(command), whole=False).seconds:.1f} s"
            figures = f"{ours.seconds:.1f} s | {ours.megabytes:.0f} MB | {ours.leaves} | {peer}"
            print(f"| {shape} | {engine} | {figures} |", flush=True)
            largest = max(largest, ours.megabytes)
    return int(largest >= MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
