"""Measures one command's wall time and peak memory.

On Linux a child's peak starts at its parent's size, and the benchmark holds the whole table.
So this file also runs as a small script between the two, and the command is that one's child.
"""

import json
import resource
import subprocess
import sys
import time
from typing import NamedTuple


class Measurement(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(command: list[str]) -> Measurement:
    """Run `command`. If it fails, exit with what it wrote to standard error."""
    done = subprocess.run([sys.executable, "-I", __file__, *command], capture_output=True)
    if done.returncode != 0:
        sys.exit(f"A timed command failed:\n{done.stderr.decode(errors='replace')}")
    return Measurement(*json.loads(done.stdout))


def in_turns(commands: dict[str, list[str]], runs: int) -> dict[str, Measurement]:
    """Each command's median run, with its highest peak. They take turns, since speed drifts."""
    rounds = [[measure(words) for words in commands.values()] for _ in range(runs)]
    return {
        name: sorted(own)[runs // 2]._replace(megabytes=max(run.megabytes for run in own))
        for name, own in zip(commands, zip(*rounds, strict=True), strict=True)
    }


def _launch(command: list[str]) -> None:
    start = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        sys.exit(f"{done.stdout}Exit code {done.returncode}")
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit
    print(json.dumps(Measurement(seconds, peak / 1e6, done.stdout)))


if __name__ == "__main__":
    _launch(sys.argv[1:])
