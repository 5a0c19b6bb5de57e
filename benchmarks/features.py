"""Times the other kinds of model and of row beside the default tree, on the synthetic table.

python -m benchmarks.features [--engines duckdb,mysql] [--rows 1000000] [--only PATTERN]
"""

import argparse
import re
import shlex
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.databases import loaded
from benchmarks.measure import in_turns, measure
from benchmarks.table import DEPTH, FULL_ROWS, SEED, TABLE, TARGET, generate
from benchmarks.train import engine_list, positive

_THEORY = """
[constructs]
family = ["answer_01", "answer_02", "answer_03"]
schooling = ["sat_math", "sat_verbal", "act"]
goals = ["answer_04", "answer_05"]
academic = ["gpa"]
social = ["flag_3", "flag_4"]
[arrows]
family = ["schooling", "goals"]
schooling = ["academic"]
goals = ["academic", "social", "outcome"]
academic = ["outcome"]
social = ["outcome"]
"""
_ROWS = f"--table {TABLE} --target {TARGET}"
_TRAIN = f"train m {_ROWS} --exclude amount,heads,weight"
_TREE = f"{_TRAIN} --max-depth {DEPTH}"
COMMANDS = {
    "default tree, depth 6": _TREE,
    "best-first": f"{_TRAIN} --algorithm best-first",
    "scorecard": f"{_TRAIN} --algorithm scorecard",
    "test of the scorecard": f"test m --table {TABLE}",
    "a number": _TREE.replace(f"--target {TARGET}", f"--target amount --exclude {TARGET}"),
    "test of the number": f"test m --table {TABLE}",
    "--row-count": f"{_TREE} --row-count heads",
    "--row-weight": f"{_TREE} --row-weight weight",
    "network": f"network m {_ROWS} --theory THEORY",
    "test of the network": f"test m --table {TABLE}",
}


def widened(rows: int) -> pd.DataFrame:
    frame, random = generate(rows), np.random.default_rng(SEED + 7)
    return frame.assign(
        amount=(frame[TARGET] + random.normal(5, 0.5, rows)).round(2),
        heads=random.integers(1, 10, rows),
        weight=random.uniform(0.5, 3, rows).round(2),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=positive, default=FULL_ROWS)
    parser.add_argument("--engines", type=engine_list, default=["duckdb", "mysql"])
    parser.add_argument("--repeat", type=positive, default=3, help="runs to take the median of")
    parser.add_argument("--only", default="", help="beside the default tree")
    parser.add_argument("--keep", type=Path, help="keep the loaded databases here")
    options = parser.parse_args()
    frame, wanted = widened(options.rows), re.compile(f"default|{options.only}")
    print("| Engine | Work | Time | Over the default tree | Memory |\n|---|---|--:|--:|--:|")
    for engine in options.engines:
        with (
            loaded(engine, frame, options.keep) as (url, _),
            tempfile.TemporaryDirectory() as folder,
        ):
            (theory := Path(folder, "theory.toml")).write_text(_THEORY, encoding="utf-8")
            sqltree, tree = [sys.executable, "-m", "sqltree", "--db", url], 0.0
            measure([*sqltree, "db", "upgrade"])
            commands = {
                name: [*sqltree, *shlex.split(line.replace("THEORY", shlex.quote(str(theory))))]
                for name, line in COMMANDS.items()
                if wanted.search(name)
            }
            for name, (seconds, megabytes, _) in in_turns(commands, options.repeat).items():
                tree = tree or seconds
                figures = f"{seconds:.1f} s | {seconds / tree:.2f} | {megabytes:.0f} MB"
                print(f"| {engine} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
