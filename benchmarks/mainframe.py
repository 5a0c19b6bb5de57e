"""Times decoding synthetic EBCDIC records beside pandas reading the same rows as CSV.

At the full size, the exit code is 1 if a target is missed.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd

import sqltree
from benchmarks.measure import measure
from sqltree.load.context import LoadContext
from sqltree.load.mainframe.reading import read_mainframe
from sqltree.load.rejects import Rejects
from sqltree.load.staging import scratch_space
from sqltree.options.loading import Load

FULL_ROWS = 1_000_000
MOST_TIME = 3
MOST_GROWTH = 1.25

COPYBOOK = """
       01  STUDENT.
           05  STUDENT-ID   PIC 9(9).
           05  LAST-NAME    PIC X(20).
           05  FIRST-NAME   PIC X(12).
           05  MAJOR        PIC X(4).
           05  RESIDENT     PIC X.
           05  BIRTH-DATE   PIC 9(8).
           05  ENTRY-TERM   PIC 9(5) COMP-3.
           05  SAT-MATH     PIC 9(4) COMP.
           05  SAT-VERBAL   PIC 9(4) COMP.
           05  GPA          PIC 9V99 COMP-3.
           05  CREDITS      PIC 9(3)V9.
           05  BALANCE      PIC S9(7)V99 COMP-3.
           05  ADJUSTMENT   PIC S9(5)V99.
           05  FILLER       PIC X(5).
"""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mainframe", description=__doc__)
    parser.add_argument("--rows", type=int, default=FULL_ROWS, help="default: %(default)s")
    parser.add_argument("--repeat", type=int, default=3, help="report the median of this many runs")
    parser.add_argument("--step", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.step:
        name, file = options.step
        start = time.perf_counter()
        rows = STEPS[name](Path(file))
        print(time.perf_counter() - start, rows)
        return 0
    with tempfile.TemporaryDirectory(prefix="sqltree-benchmark-") as folder:
        met = compare(Path(folder), options.rows, options.repeat)
    return int(not met and options.rows == FULL_ROWS)


def compare(folder: Path, rows: int, repeat: int) -> bool:
    frame, records = generate(rows)
    frame.to_csv(folder / "rows.csv", index=False)
    (folder / "layout.cpy").write_text(COPYBOOK, encoding="utf-8")
    (folder / "rows.dat").write_bytes(records)
    with (folder / "tenfold.dat").open("wb") as file:
        file.writelines([records] * 10)
    print(f"Synthetic records of {len(records) // rows} bytes and {frame.shape[1]} fields.\n")
    print("| Step | Records | Time | Peak memory |\n|---|---|---|---|")
    pandas, _ = run("pandas.read_csv", folder / "rows.csv", rows, repeat)
    decoding, small = run("decode", folder / "rows.dat", rows, repeat)
    _, large = run("decode", folder / "tenfold.dat", 10 * rows, 1)
    run("decode and load into DuckDB", folder / "rows.dat", rows, 1)
    run("decode and load into DuckDB", folder / "tenfold.dat", 10 * rows, 1)
    print(f"\nDecoding takes {decoding / pandas:.2f}x pandas' time (target: {MOST_TIME}x).")
    print(f"Tenfold records take {large / small:.2f}x the memory (target: {MOST_GROWTH}x).")
    return decoding <= MOST_TIME * pandas and large <= MOST_GROWTH * small


def run(step: str, file: Path, rows: int, repeat: int) -> tuple[float, float]:
    """Each run has its own process, and its time leaves out starting Python."""
    command = [sys.executable, "-m", "benchmarks.mainframe", "--step", step, str(file)]
    runs = [measure(command) for _ in range(repeat)]
    if any(int(each.output.split()[1]) != rows for each in runs):
        sys.exit(f"{step} did not give {rows:,} rows.")
    seconds = median(float(each.output.split()[0]) for each in runs)
    megabytes = max(each.megabytes for each in runs)
    print(f"| {step} | {rows:,} | {seconds:.2f} s | {megabytes:.0f} MB |", flush=True)
    return seconds, megabytes


def decode(file: Path) -> int:
    """Every field is checked and staged, ready for any engine."""
    options = Load(file, "t", copybook=file.with_name("layout.cpy"))
    with scratch_space() as scratch:
        context = LoadContext(scratch, options, Rejects(), [], lambda name: None, None)
        return read_mainframe(file, context)["t"].rows


def load(file: Path) -> int:
    with sqltree.connect(file.with_suffix(".duckdb")) as workspace:
        return workspace.load(file, "t", copybook=file.with_name("layout.cpy")).rows


STEPS = {
    "pandas.read_csv": lambda file: len(pd.read_csv(file)),
    "decode": decode,
    "decode and load into DuckDB": load,
}


def generate(rows: int) -> tuple[pd.DataFrame, bytes]:
    random = np.random.default_rng(0)
    columns, fields = {}, []

    def text(name: str, size: int, distinct: int) -> None:
        letters = list("ABCDEFGHIJKLMOPRSTUVWY")
        lengths = random.integers(min(size, 4), size + 1, distinct)
        words = ["".join(random.choice(letters, length)) for length in lengths]
        padded = "".join(word.ljust(size) for word in words).encode("cp037")
        chosen = random.integers(0, distinct, rows)
        columns[name] = np.array(words, object)[chosen]
        fields.append(np.frombuffer(padded, np.uint8).reshape(distinct, size)[chosen])

    def number(name: str, low: int, high: int, digits: int, usage: str, scale: int = 0) -> None:
        values = random.integers(low, high, rows)
        columns[name] = values / 10**scale if scale else values
        figures = (abs(values)[:, None] // 10 ** np.arange(digits)[::-1] % 10).astype(np.uint8)
        signs = np.where(values < 0, 0xD, 0xC if low < 0 else 0xF).astype(np.uint8)
        if usage == "COMP":
            fields.append(values.astype(">i2").view(np.uint8).reshape(rows, 2))
        elif usage == "COMP-3":
            nibbles = np.column_stack([figures, signs])
            fields.append(nibbles[:, 0::2] << 4 | nibbles[:, 1::2])
        else:
            fields.append(np.column_stack([figures[:, :-1] | 0xF0, figures[:, -1] | signs << 4]))

    number("student_id", 10**8, 10**9, 9, "DISPLAY")
    text("last_name", 20, 20_000)
    text("first_name", 12, 2_000)
    text("major", 4, 80)
    text("resident", 1, 2)
    number("birth_date", 19700101, 20060101, 8, "DISPLAY")
    number("entry_term", 19881, 20244, 5, "COMP-3")
    number("sat_math", 200, 801, 4, "COMP")
    number("sat_verbal", 200, 801, 4, "COMP")
    number("gpa", 0, 401, 3, "COMP-3", 2)
    number("credits", 0, 1800, 4, "DISPLAY", 1)
    number("balance", -500_000, 3_000_000, 9, "COMP-3", 2)
    number("adjustment", -50_000, 50_000, 7, "DISPLAY", 2)
    fields.append(np.full((rows, 5), 0x40, np.uint8))
    return pd.DataFrame(columns), np.hstack(fields).tobytes()


if __name__ == "__main__":
    sys.exit(main())
