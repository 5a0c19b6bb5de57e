"""Turns the benchmark's results into Markdown."""

import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from benchmarks.databases import ENGINES
from benchmarks.table import DEPTH


@dataclass(frozen=True)
class Result:
    seconds: float
    megabytes: float
    leaves: int | str


# By the way the tree was grown and where the data was.
Results = dict[tuple[str, str], Result]

FIT_ALONE = ("scikit-learn's fit alone", "memory")
FLOOR = "one counting pass"
FOLDS = "sqltree validate --folds 10"
SMALL = "sqltree on 5,000 rows"

_READ_SQL, _CONNECTOR_X = "pandas.read_sql + scikit-learn", "ConnectorX + scikit-learn"
# Each way, and another that its time is compared with.
_RATIOS = [
    *((("sqltree", place), (_READ_SQL, place)) for place in ("mysql", "mariadb")),
    *((("sqltree", place), (_CONNECTOR_X, place)) for place in ("mysql", "postgresql")),
    (("sqltree", "duckdb"), FIT_ALONE),
    (("sqltree", "duckdb"), ("LightGBM's fit alone", "memory")),
    *(((FOLDS, place), ("sqltree", place)) for place in ENGINES),
]


def markdown(results: Results, rows: int, shape: str, repeat: int, versions: dict[str, str]) -> str:
    lines = [
        f"{rows:,} synthetic rows ({shape}), depth {DEPTH}, median of {repeat}.",
        "sqltree's time is the whole command. The peers' times leave out start-up and imports.",
        "",
        "| Way | Data in | Time | Peak client memory | Leaves |",
        "|---|---|--:|--:|--:|",
    ]
    for (way, place), result in results.items():
        figures = [f"{result.seconds:.2f} s", f"{result.megabytes:,.0f} MB", str(result.leaves)]
        lines.append(f"| {' | '.join([way, place, *figures])} |")

    if compared := [pair for pair in _RATIOS if set(pair) <= set(results)]:
        lines += ["", "| Way | Data in | Over | Ratio |", "|---|---|---|--:|"]
    for ours, other in compared:
        ratio = results[ours].seconds / results[other].seconds
        lines.append(f"| {ours[0]} | {ours[1]} | {other[0]} | {ratio:.2f} |")

    software = {"Python": platform.python_version(), **versions}
    if FIT_ALONE in results:
        peers = ("pandas", "PyMySQL", "connectorx", "scikit-learn", "lightgbm")
        software |= {package: version(package) for package in peers}
    listed = ", ".join(f"{name} {number}" for name, number in software.items())
    return "\n".join([*lines, "", f"Hardware: {hardware()}.", f"Software: {listed}."])


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = (
        re.search(r"model name\s*: (.+)", cpuinfo.read_text(encoding="utf-8"))
        if cpuinfo.exists()
        else None
    )
    gibibytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores shared by client"
        f" and server, {gibibytes:.0f} GiB, {platform.system()}"
    )
