"""Times an office's work, from the registrar's files to a briefing, by the CLI and in process.

python -m benchmarks.workflow [--engines duckdb,sqlite,mysql] [--sizes small,large]

The large input is all of MIDFIELD and the Open University's files. The small one has every 20th
student of each. In process, a command runs as it does through the API, with its imports done.
"""

import argparse
import compileall
import os
import shlex
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, chdir
from pathlib import Path

import pandas as pd
from click.testing import CliRunner

import sqltree
from benchmarks.commands import DATA, database
from benchmarks.measure import measure
from benchmarks.student_terms import command
from sqltree.cli import main as in_process
from tests.support.servers import CHECKOUT

EVERY = {"small": 20, "large": 1}
FILES = {
    ("midfield", "mcid"): ("student", "term", "degree"),
    ("oulad", "id_student"): ("enrolments", "submissions"),
}
_TERMS = "--table student_terms --target persisted --include-collapsed"
_AT_ENTRY = "--features institution,sat_math,sat_verbal,act_comp"
_COHORT = "--table cohort --include-collapsed"
_GRADUATED = f"{_COHORT} --target graduated"
STEPS = {
    "`cohort`, by student": f"cohort {CHECKOUT}/examples/midfield.toml",
    "`cohort`, by term": f"cohort {CHECKOUT}/examples/midfield-terms.toml",
    "`train` a scorecard of terms": f"train stay {_TERMS} --algorithm scorecard",
    "`validate --backtest` of three falls": (
        f"validate {_TERMS} --max-depth 4 --backtest term --test-values 20151,20161,20171"
    ),
    "`test` of a fall, with audits": "test stay --table student_terms --where term=20171",
    "`score`: a workbook for each institution": (
        "score stay --table student_terms --where is_latest=1 --lowest 300 --per institution "
        "-o calls-{per}.xlsx"
    ),
    "`report`, a page": "report stay -o stay.html",
    "`report`, a workbook": "report stay -o stay.xlsx",
    "`activity`": (
        "activity work --table enrolments --events submissions --time date_submitted --as-of 28 "
        "--key code_module,code_presentation,id_student --until date_unregistration "
        "--values score --into week4"
    ),
    "`train` a tree of students": f"train grad {_GRADUATED}",
    "`timeline`": f"timeline grad {_COHORT} --time terms_observed --event how_ended -o when.xlsx",
    "`change`": (
        f"change grad {_COHORT} --before cohort_year<2000 --after cohort_year>=2000 -o why.html"
    ),
    "`train` a scorecard on `impact`'s features": (
        f"train card {_GRADUATED} {_AT_ENTRY} --algorithm scorecard"
    ),
    "`impact`": f"impact {_GRADUATED} {_AT_ENTRY} --treated credits_term_1>=15 -o effect.html",
    "`run` a briefing of three pages": "run briefing.toml",
}
BRIEFING = """
model = "review"
briefing.output = "briefing.html"
train = { table = "cohort", target = "graduated", include_collapsed = true }
report = {}

[timeline]
table = "cohort"
time = "terms_observed"
event = "how_ended"
include_collapsed = true

[change]
table = "cohort"
before = "cohort_year < 2000"
after = "cohort_year >= 2000"
include_collapsed = true
"""


def fill(url: str, every: int) -> None:
    with sqltree.connect(url) as db:
        for (folder, key), tables in FILES.items():
            frames = [pd.read_csv(DATA / folder / f"{name}.csv.gz", dtype=str) for name in tables]
            students = frames[0][key].unique()[::every]
            for name, frame in zip(tables, frames, strict=True):
                frame[frame[key].isin(students)].to_csv(f"{name}.csv", index=False)
                db.load(f"{name}.csv", name)
        db.upgrade()


def seconds_in_process(words: list[str]) -> float:
    start = time.perf_counter()
    done = CliRunner().invoke(in_process, words, catch_exceptions=False)
    if done.exit_code:
        sys.exit(f"A timed command failed:\n{done.output}")
    return time.perf_counter() - start


def timed(engine: str, size: str) -> Iterator[str]:
    """Each step's seconds by the CLI, and then in process."""
    with ExitStack() as stack:
        stack.enter_context(chdir(stack.enter_context(tempfile.TemporaryDirectory())))
        url = database(engine, stack)
        fill(url, EVERY[size])
        Path("briefing.toml").write_text(BRIEFING, encoding="utf-8")
        for line in STEPS.values():
            words = shlex.split(line)
            whole = measure(command(url, *words)).seconds
            # A small input runs twice, so that its first run does the imports for every size.
            runs = [seconds_in_process([*words, "--db", url]) for _ in range(1 + (size == "small"))]
            yield f"{whole:.1f} / {runs[-1]:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.workflow", description=__doc__)
    parser.add_argument("--engines", default="duckdb,sqlite,mysql")
    parser.add_argument("--sizes", default=",".join(EVERY))
    options = parser.parse_args()
    compileall.compile_dir(Path(sqltree.__file__).parent, quiet=1)
    os.environ.pop("SQLTREE_STORE", None)
    engines = options.engines.split(",")
    for size in options.sizes.split(","):
        columns = [list(timed(engine, size)) for engine in engines]
        print(f"\n| The {size} input | {' | '.join(engines)} |\n|---|{'--:|' * len(engines)}")
        for step, *figures in zip(STEPS, *columns, strict=True):
            print(f"| {step} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
