"""Measures the client's and the server's memory on `student_terms`, and on copies of its rows.

python -m benchmarks.memory [--engines mysql,postgresql] [--times 10]

The server's figure is how far its processes' own memory rose above its level just before, which
leaves out the shared cache of PostgreSQL. It needs Linux. The exit code is 1 if a client takes over
250 MB.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import chdir, suppress

import psutil

import sqltree
from benchmarks.measure import Measurement, measure
from benchmarks.student_peers import DATA, FEATURES, TABLE, TABLES, TARGET
from benchmarks.student_terms import MOST_MEGABYTES, command
from tests.support.client import run
from tests.support.servers import CHECKOUT, SERVERS

MODELS = {"tree": ("--max-depth", "6"), "scorecard": ("--algorithm", "scorecard")}


def write_copies(times: int) -> None:
    """Write the table's rows that many times over, each time with new students."""
    with sqltree.connect("midfield.duckdb") as db:
        for table in TABLES:
            db.load(DATA / f"{table}.csv.gz", table)
        db.cohort(CHECKOUT / "examples" / "midfield-terms.toml")
    for count in (1, times):
        query = (
            f"SELECT mcid || '-' || range AS mcid, {', '.join(FEATURES)}, {TARGET} "
            f"FROM {TABLE}, range({count}) WHERE {TARGET} IS NOT NULL"
        )
        run("duckdb:///midfield.duckdb", f"COPY ({query}) TO 'times_{count}.parquet'")


def server_megabytes() -> float:
    """The unshared memory of the servers that this process has started."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if process.name() in ("mysqld", "mariadbd", "postgres"):
                memory = process.memory_info()
                total += memory.rss - memory.shared
    return total / 1e6


def with_server_rise(words: list[str]) -> tuple[Measurement, float]:
    before = peak = server_megabytes()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(measure, words)
        while wait([running], timeout=0.2).not_done:
            peak = max(peak, server_megabytes())
    return running.result(), peak - before


def measured(engine: str, times: int) -> Iterator[tuple[str, Measurement, float]]:
    with SERVERS[engine](realistic=True) as server:
        url = server.create_database("bench")
        for count in (1, times):
            table = f"times_{count}"
            measure(command(url, "load", f"{table}.parquet", "--table", table))
            rows = "--table", table, "--target", TARGET, "--student", "mcid"
            for model, options in MODELS.items():
                words = command(url, "train", model, *rows, *options)
                yield f"{engine} | {count} | {model}", *with_server_rise(words)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.memory", description=__doc__)
    parser.add_argument("--engines", default="mysql,postgresql")
    parser.add_argument("--times", type=int, default=10)
    options, largest = parser.parse_args(), 0.0
    print("| Engine | Copies | Model | Time | Client | Server's rise |")
    print("|---|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        write_copies(options.times)
        for engine in options.engines.split(","):
            for case, client, rise in measured(engine, options.times):
                figures = f"{client.seconds:.0f} s | {client.megabytes:.0f} MB | {rise:.0f} MB"
                print(f"| {case} | {figures} |", flush=True)
                largest = max(largest, client.megabytes)
    return int(largest > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
