"""Times `activity` on synthetic events, beside a hand-written GROUP BY on the same engine.

python -m benchmarks.activity [--events 10000000] [--engines duckdb,mysql,postgresql]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir
from functools import partial
from typing import Any

import sqltree
from benchmarks.commands import database
from benchmarks.measure import measure
from tests.support.client import run

EVENTS_PER_ROW = 100
DAYS = 56
OPTIONS = {
    "table": "enrolments",
    "events": "events",
    "key": "module,student",
    "time": "day",
    "until": "left_on",
    "into": "made",
}
COUNTS = "COUNT(*) AS n, MAX(day) AS last_day"
SCORES = """, AVG(score * 1e0) AS mean, MIN(score) AS lowest,
    MAX(CASE WHEN score IS NOT NULL THEN day END) AS scored_day"""
GROUPS = "SELECT module, student, {figures} FROM events WHERE day <= {cut} GROUP BY module, student"
BY_HAND = """
CREATE TABLE by_hand AS WITH g AS ({groups})
SELECT t.*, COALESCE(g.n, 0) AS w_count, {cut} - g.last_day AS w_since_last {columns}
FROM enrolments t LEFT JOIN g ON g.module = t.module AND g.student = t.student {join}
WHERE t.left_on IS NULL OR t.left_on > {cut}
"""
SCORE_COLUMNS = ", g.mean AS w_score_mean, g.lowest AS w_score_lowest, l.latest AS w_score_latest"
LATEST = """LEFT JOIN (
    SELECT e.module, e.student, MAX(e.score) AS latest FROM events e
    JOIN g ON g.module = e.module AND g.student = e.student AND g.scored_day = e.day
    WHERE e.day <= {cut} GROUP BY e.module, e.student
) l ON l.module = t.module AND l.student = t.student"""


def fill(url: str, engine: str, events: int) -> None:
    """Makes both tables in SQL, with no index. A row's events are scattered through the table."""
    rows, thousands = max(events // EVENTS_PER_ROW, 1), max(events // 1000, 1)
    digits = ", ".join(f"({i})" for i in range(max(thousands, 1000)))
    module = "CASE who % 4 WHEN 0 THEN 'AAA' WHEN 1 THEN 'BBB' WHEN 2 THEN 'CCC' ELSE 'DDD' END"
    numbers = "SELECT a.i * 1000 + b.i AS i FROM numbers a, numbers b WHERE b.i < 1000 AND a.i < {}"
    run(
        url,
        "CREATE TABLE numbers (i BIGINT)",
        f"INSERT INTO numbers VALUES {digits}",
        "CREATE TABLE enrolments (module VARCHAR(20), student INTEGER, left_on INTEGER)",
        f"INSERT INTO enrolments SELECT {module}, who, CASE WHEN who % 5 = 0 THEN who % 199 END "
        f"FROM (SELECT i AS who FROM ({numbers.format(rows // 1000 + 1)}) n WHERE i < {rows}) r",
        "CREATE TABLE events (module VARCHAR(20), student INTEGER, day INTEGER, score INTEGER)",
        f"INSERT INTO events SELECT {module}, who, 1 + i % 1009 % {DAYS}, NULLIF(i % 101, 0) "
        f"FROM (SELECT i, i * 7919 % {rows} AS who FROM ({numbers.format(thousands)}) n) e",
    )
    is_mysql = engine in ("mysql", "mariadb")
    run(url, "ANALYZE TABLE enrolments, events" if is_mysql else "ANALYZE")


def by_hand(cut: int, has_values: bool) -> str:
    """The statement that an analyst would write for the same columns. It checks nothing."""
    groups = GROUPS.format(figures=COUNTS + (SCORES if has_values else ""), cut=cut)
    columns, join = (SCORE_COLUMNS, LATEST.format(cut=cut)) if has_values else ("", "")
    return BY_HAND.format(groups=groups, cut=cut, columns=columns, join=join)


def by_sqltree(url: str, options: dict[str, Any]) -> None:
    with sqltree.connect(url) as db:
        db.activity("w", **options)


def check_same(url: str) -> None:
    made, expected = (run(url, f"SELECT * FROM {t} ORDER BY student") for t in ("made", "by_hand"))
    for one, other in zip(made, expected, strict=True):
        if any(a != b and abs(a - float(b)) > 1e-9 for a, b in zip(one, other, strict=True)):
            sys.exit(f"The tables differ: {one} and {other}")


def table(engines: list[str], events: int, cut: int, runs: int) -> Iterator[str]:
    yield "| Engine | Columns | By hand | `activity` | Ratio | Client memory |"
    yield "|---|---|--:|--:|--:|--:|"
    for engine in engines:
        with ExitStack() as stack:
            url = database(engine, stack)
            fill(url, engine, events)
            for values in ({}, {"values": "score"}):
                options = OPTIONS | values | {"as_of": cut}
                flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
                # This run also warms the engine's cache.
                whole = measure(
                    [sys.executable, "-m", "sqltree", "activity", "w", *flags, "--db", url]
                )
                ways = {
                    "by_hand": partial(run, url, by_hand(cut, bool(values))),
                    "made": partial(by_sqltree, url, options),
                }
                seconds: dict[str, list[float]] = {name: [] for name in ways}
                for name, way in [*ways.items()] * runs:
                    run(url, f"DROP TABLE IF EXISTS {name}")
                    start = time.perf_counter()
                    way()
                    seconds[name].append(time.perf_counter() - start)
                check_same(url)
                hand, own = map(statistics.median, seconds.values())
                figures = (
                    f"{hand:.2f} s | {own:.2f} s | {own / hand:.2f} | {whole.megabytes:.0f} MB"
                )
                yield f"| {engine} | {'With a value' if values else 'Counts'} | {figures} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=10_000_000, metavar="N")
    parser.add_argument("--engines", default="duckdb,mysql,postgresql")
    parser.add_argument("--as-of", type=int, default=28, help=f"the cut, of {DAYS} days")
    parser.add_argument("--repeat", type=int, default=3, help="runs to take the median of")
    options = parser.parse_args()
    os.environ.pop("SQLTREE_STORE", None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for line in table(
            options.engines.split(","), options.events, options.as_of, options.repeat
        ):
            print(line, flush=True)


if __name__ == "__main__":
    main()
