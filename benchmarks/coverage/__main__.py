"""Print every simulated figure beside its limit, and exit with 1 if any misses."""

import argparse
import logging
import math
import sys

from benchmarks.coverage import simulations, topic_names


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks.coverage", description=__doc__)
    parser.add_argument("topics", nargs="*", help=f"some of {', '.join(topic_names())}")
    parser.add_argument("--scale", type=float, default=1, help="multiply the replicates by this")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.topics) - set(topic_names())):
        parser.error(f"there is no topic '{unknown[0]}'. Choose from {', '.join(topic_names())}.")
    if not 0 < arguments.scale < math.inf:
        parser.error("--scale needs a number above 0.")
    logging.getLogger("sqltree").setLevel(logging.ERROR)

    print("| Simulation | Setting | Replicates | Figure | Found | Limit |")
    print("|---|---|--:|---|--:|---|")
    has_missed = False
    for topic in arguments.topics or topic_names():
        for simulation in simulations(topic):
            replicates = math.ceil(simulation.replicates * arguments.scale)
            for figure, value in simulation.figures(replicates).items():
                has_missed |= not figure.allows(value)
                found = f"{value:{figure.format}}"
                limit = figure.limit if figure.allows(value) else f"**missed:** {figure.limit}"
                cells = simulation.name, simulation.setting, f"{replicates:,}", figure.name
                print(f"| {' | '.join([*cells, found, limit])} |", flush=True)
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
