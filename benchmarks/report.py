"""Turns the benchmark's results into Markdown, and judges them against the speed targets."""

import os
import platform
import re
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from benchmarks.databases import ENGINES
from benchmarks.table import DEPTH, FULL_ROWS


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
# The most that a way may take, as a multiple of another.
_RATIOS = [
    *((("sqltree", place), (_READ_SQL, place), 0.33) for place in ("mysql", "mariadb")),
    *((("sqltree", place), (_CONNECTOR_X, place), 1) for place in ("mysql", "postgresql")),
    (("sqltree", "duckdb"), FIT_ALONE, 0.3),
    (("sqltree", "duckdb"), ("LightGBM's fit alone", "memory"), 1.5),
    *(((FOLDS, place), ("sqltree", place), 2.5) for place in ENGINES),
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

    if judged := targets(results):
        lines += ["", "| Target | Measured | Met |", "|---|--:|---|"]
    for target, measured, met in judged:
        verdict = ("yes" if met else "NO") if rows == FULL_ROWS else f"set for {FULL_ROWS:,} rows"
        lines.append(f"| {target} | {measured} | {verdict} |")

    software = {"Python": platform.python_version(), **versions}
    if FIT_ALONE in results:
        peers = ("pandas", "PyMySQL", "connectorx", "scikit-learn", "lightgbm")
        software |= {package: version(package) for package in peers}
    listed = ", ".join(f"{name} {number}" for name, number in software.items())
    return "\n".join([*lines, "", f"Hardware: {_hardware()}.", f"Software: {listed}."])


def targets(results: Results) -> list[tuple[str, str, bool]]:
    """Each target that these results bear on: its wording, the figure, and whether it is met."""
    judged = []
    for ours, other, limit in _RATIOS:
        if ours in results and other in results:
            ratio = results[ours].seconds / results[other].seconds
            judged.append(
                (
                    f"{ours[0]} on {ours[1]}: at most {limit}x {other[0]}",
                    f"{ratio:.2f}x",
                    ratio <= limit,
                )
            )
    for (way, place), result in results.items():
        if way == "sqltree":
            judged.append(
                (f"{place}: under 250 MB", f"{result.megabytes:.0f} MB", result.megabytes < 250)
            )
        if way == SMALL:
            judged.append(
                (f"{place}: 5,000 rows in under 1 s", f"{result.seconds:.2f} s", result.seconds < 1)
            )
    return judged


def _hardware() -> str:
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
