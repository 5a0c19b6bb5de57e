"""Times every command on small real tables, from the CLI and the API, beside a peer's process.

python -m benchmarks.commands [--engines duckdb,mysql] [--rows 1000000]

With --rows, it times MIDFIELD's cohort repeated to that size instead.
"""

import argparse
import compileall
import json
import os
import re
import shlex
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir
from pathlib import Path

from click.testing import CliRunner

import sqltree
from benchmarks.measure import in_turns
from benchmarks.train import FETCHING_PEERS, peer_command
from sqltree.cli import main as command
from sqltree.model.facts import AFTER_THE_OUTCOME
from tests.support.client import run
from tests.support.servers import CHECKOUT, SERVERS

DATA = CHECKOUT.parent / "shared" / "data"
SCRIPT = """
import sys, pandas as pd, sqlalchemy as sa
from sklearn.tree import DecisionTreeClassifier
frame = pd.read_sql(f"SELECT * FROM {sys.argv[2]}", sa.create_engine(sys.argv[1]))
target = frame.pop(sys.argv[3])
DecisionTreeClassifier().fit(pd.get_dummies(frame.drop(columns=sys.argv[4:])), target)
"""
READ_CSV = """
import sys, duckdb
duckdb.connect("peer.duckdb").execute(f"CREATE OR REPLACE TABLE t AS FROM '{sys.argv[1]}'")
"""
DROPOUT, COHORT = "--table dropout --target Target", "--table big --target graduated"
UNUSED = "n", "cohort_year", *AFTER_THE_OUTCOME
SMALL = (
    *(
        f"train m {DROPOUT} --algorithm {name}"
        for name in ("cart", "c45", "id3", "gain-ratio", "chi2")
    ),
    f"validate {DROPOUT} --folds 10",
    "compare --table mat --target higher",
    "popularity --table lines --item college --time year --value passing_score --by type "
    "--forecast 2016",
    f"train card {DROPOUT} --positive Dropout --algorithm scorecard",
    f"train small {DROPOUT} --algorithm best-first",
    "train number --table dropout --target GDP --max-depth 6",
    f"train weighted {DROPOUT} --row-weight Course",
    f"network net {DROPOUT} --theory {CHECKOUT}/examples/theories/uci-dropout.toml",
    "test m --table dropout --audit Gender,Debtor,Displaced",
    "report m -o m.html",
    "export m",
    "show m",
    "list",
    "--help",
)
LARGE = (
    f"train whole {COHORT}",
    f"train m {COHORT} --max-depth 6",
    f"validate {COHORT} --max-depth 6 --folds 10",
    "test m --table big --audit sex,race,institution",
    "score m --table big --key n --into scores",
    "score m --table big --key n --lowest 200 --per institution --into calls",
    "score whole --table big --key n --into all_scores",
    "score whole --table big --key n --lowest 200 --per institution --into all_calls",
    "change m --table big --before cohort_year<1995 --after cohort_year>=1995",
    "timeline m --table big --time terms_observed --event how_ended",
)


def database(engine: str, stack: ExitStack) -> str:
    if engine in SERVERS:
        return stack.enter_context(SERVERS[engine](None, realistic=True)).create_database("bench")
    return f"{engine}:///bench.{engine}"


def fill_small(url: str) -> None:
    with sqltree.connect(url) as db:
        db.load(DATA / "uci" / "dropout.csv", "dropout")
        db.load(DATA / "uci" / "student-mat.csv", "mat")
        db.load(DATA / "hunan-passing-scores.csv", "lines")
        db.upgrade()


def fill_large(url: str, rows: int) -> None:
    if not Path("midfield.duckdb").exists():
        with sqltree.connect("midfield.duckdb") as db:
            for table in ("student", "term", "degree"):
                db.load(DATA / "midfield" / f"{table}.csv.gz", table)
            db.cohort(CHECKOUT / "examples" / "midfield.toml")
        repeated = f"FROM cohort, range(100) WHERE graduated IS NOT NULL LIMIT {rows}"
        query = f"SELECT row_number() OVER () AS n, cohort.* EXCLUDE (mcid) {repeated}"
        run("duckdb:///midfield.duckdb", f"COPY ({query}) TO 'big.parquet'")
    with sqltree.connect(url) as db:
        db.load("big.parquet", "big")
        db.upgrade()


def in_process(words: list[str]) -> float:
    """A command's seconds once everything is imported, as through the API."""
    CliRunner().invoke(command, words, catch_exceptions=False)
    start = time.perf_counter()
    CliRunner().invoke(command, words, catch_exceptions=False)
    return time.perf_counter() - start


def peers(url: str, runs: int) -> Iterator[str]:
    """The training benchmark's, on the large table."""
    commands = {
        f"{source} + {learner}": [*peer_command(source, learner, url), "big", *UNUSED]
        for source, learner in FETCHING_PEERS["mysql"]
    }
    for way, timed in in_turns(commands, runs).items():
        took = json.loads(timed.output)
        yield f"\n{way}, to depth 6: {took['seconds']:.2f} s, with {took['fit']:.2f} s to fit"


def table(engines: list[str], rows: int | None, only: str, runs: int) -> Iterator[str]:
    python, ours = [sys.executable, "-c"], [sys.executable, "-m", "sqltree"]
    with ExitStack() as stack:
        urls = {engine: database(engine, stack) for engine in dict.fromkeys(["mysql", *engines])}
        for url in urls.values():
            fill_large(url, rows) if rows else fill_small(url)
        source = urls["mysql"], *(("big", "graduated", *UNUSED) if rows else ("dropout", "Target"))
        lines = [line for line in (LARGE if rows else SMALL) if re.search(only, line)]
        yield "| Engine | Command | CLI | Over the script | Memory | In process |"
        yield "|---|---|--:|--:|--:|--:|"
        for engine in engines:
            words = {line: [*shlex.split(line), "--db", urls[engine]] for line in lines}
            commands = {"the script": [*python, SCRIPT, *source]}
            timed = in_turns(commands | {line: [*ours, *words[line]] for line in lines}, runs)
            for line, (seconds, megabytes, _) in timed.items():
                inner = f"{in_process(words[line]):.2f} s" if line in words and seconds < 2 else ""
                over = seconds / timed["the script"].seconds
                figures = f"{seconds:.2f} s | {over:.2f} | {megabytes:.0f} MB | {inner}"
                yield f"| {engine} | `{line.replace(f'{CHECKOUT}/', '')}` | {figures} |"
        if rows and not only:
            yield from peers(urls["mysql"], runs)
    if not (rows or only):
        term = str(DATA / "midfield" / "term.csv.gz")
        load = [*ours, "load", term, "--table", "t", "--replace", "--db", "term.duckdb"]
        loads = in_turns({"load": load, "read_csv": [*python, READ_CSV, term]}, runs)
        yield from (f"\n`{way}` of term.csv.gz: {m.seconds:.2f} s" for way, m in loads.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engines", default="duckdb,sqlite,mysql,postgresql")
    parser.add_argument("--rows", type=int)
    parser.add_argument("--repeat", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--only", default="", help="the commands that match this pattern")
    options = parser.parse_args()
    compileall.compile_dir(Path(sqltree.__file__).parent, quiet=1)
    os.environ.pop("SQLTREE_STORE", None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for line in table(options.engines.split(","), options.rows, options.only, options.repeat):
            print(line, flush=True)


if __name__ == "__main__":
    main()
