"""Times the tutorial's `cohort` on all of MIDFIELD, beside that of other checkouts.

git worktree add ../first a5865c9
python -m benchmarks.cohort --against ../first [--engines sqlite,mysql]
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, chdir
from pathlib import Path

import sqltree
from benchmarks.commands import DATA, database
from benchmarks.measure import in_turns
from tests.support.servers import CHECKOUT

# Runs the sqltree of the checkout that the first argument names, whichever one is installed.
FROM_CHECKOUT = """
import runpy, sys
sys.path.insert(0, sys.argv.pop(1))
runpy.run_module("sqltree", run_name="__main__")
"""


def command(checkout: Path, table: str, url: str) -> list[str]:
    """A checkout's `cohort` with its own spec, which is changed to make a table of its own."""
    spec = (checkout / "examples" / "midfield.toml").read_text(encoding="utf-8")
    own = Path(f"{table}.toml")
    own.write_text(spec.replace('table = "cohort"', f'table = "{table}"'), encoding="utf-8")
    return [sys.executable, "-c", FROM_CHECKOUT, str(checkout), "cohort", str(own), "--db", url]


def table(engines: list[str], checkouts: list[Path], runs: int) -> Iterator[str]:
    yield "| Engine | Checkout | Time | Memory |"
    yield "|---|---|--:|--:|"
    for engine in engines:
        with ExitStack() as stack:
            url = database(engine, stack)
            with sqltree.connect(url) as db:
                for name in ("student", "term", "degree"):
                    db.load(DATA / "midfield" / f"{name}.csv.gz", name)
            commands = {
                str(checkout): command(checkout, f"cohort_{number}", url)
                for number, checkout in enumerate(checkouts)
            }
            for checkout, timed in in_turns(commands, runs).items():
                figures = f"{timed.seconds:.2f} s | {timed.megabytes:.0f} MB"
                yield f"| {engine} | {checkout} | {figures} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engines", default="sqlite")
    parser.add_argument("--against", type=Path, action="append", default=[], metavar="CHECKOUT")
    parser.add_argument("--repeat", type=int, default=3, help="runs to take the median of")
    options = parser.parse_args()
    checkouts = [CHECKOUT, *(checkout.resolve() for checkout in options.against)]
    os.environ.pop("SQLTREE_STORE", None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for line in table(options.engines.split(","), checkouts, options.repeat):
            print(line, flush=True)


if __name__ == "__main__":
    main()
