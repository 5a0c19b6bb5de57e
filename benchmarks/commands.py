"""Times every command on small real tables, from the CLI and the API, beside a peer's process.

python -m benchmarks.commands [--engines duckdb,mysql] [--rows 1000000]

With --rows, it times MIDFIELD's cohort repeated to that size instead.
"""

import argparse
import compileall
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
from sqltree.cli import main as command
from sqltree.tree.facts import AFTER_THE_OUTCOME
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
# Text goes in as codes, which is the quickest way for these learners.
AT_DEPTH_6 = """
import re, sys, time, connectorx, lightgbm, pandas as pd, sqlalchemy as sa
from sklearn.tree import DecisionTreeClassifier
way, url, table, outcome, *unused = sys.argv[1:]
start, query = time.perf_counter(), f"SELECT * FROM {table}"
if "pandas" in way:
    frame = pd.read_sql(query, sa.create_engine(url))
else:
    frame = connectorx.read_sql(re.sub(r"[+]\\w+://", "://", url), query)
target = frame.pop(outcome).factorize()[0]
frame = frame.drop(columns=unused)
for name in frame.select_dtypes(exclude="number"):
    frame[name] = frame[name].factorize()[0]
if "LightGBM" in way:
    start, settings = time.perf_counter(), {"max_depth": 6, "num_leaves": 64, "verbosity": -1}
    lightgbm.train(settings | {"objective": "binary"}, lightgbm.Dataset(frame, target), 1)
else:
    DecisionTreeClassifier(max_depth=6, min_samples_leaf=20).fit(frame, target)
print(time.perf_counter() - start)
"""
PEERS = "pandas and scikit-learn", "ConnectorX and scikit-learn", "LightGBM's fit alone"
READ_CSV = """
import sys, duckdb
duckdb.connect("peer.duckdb").execute(f"CREATE OR REPLACE TABLE t AS FROM '{sys.argv[1]}'")
"""
DROPOUT, COHORT = "--table dropout --target Target", "--table big --target graduated"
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


def table(engines: list[str], rows: int | None, only: str, runs: int) -> Iterator[str]:
    python, ours = [sys.executable, "-c"], [sys.executable, "-m", "sqltree"]
    with ExitStack() as stack:
        urls = {engine: database(engine, stack) for engine in dict.fromkeys(["mysql", *engines])}
        for url in urls.values():
            fill_large(url, rows) if rows else fill_small(url)
        large = "big", "graduated", "n", "cohort_year", *AFTER_THE_OUTCOME
        source = urls["mysql"], *(large if rows else ("dropout", "Target"))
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
            peers = in_turns({way: [*python, AT_DEPTH_6, way, *source] for way in PEERS}, runs)
            yield from (f"\n{way}, to depth 6: {float(m.output):.2f} s" for way, m in peers.items())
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
