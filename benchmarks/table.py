"""The seeded synthetic table: 40 integer columns like a student survey's, and a 0/1 outcome."""

import numpy as np
import pandas as pd

SEED = 2016
TABLE = "students"
TARGET = "graduated"
# The published size, and the depth that the signal is made to fill.
FULL_ROWS = 1_000_000
DEPTH = 6


def generate(rows: int) -> pd.DataFrame:
    """In 16 bits, so that ten million rows take under a gigabyte."""
    random = np.random.default_rng(SEED)

    def bell(mean: float, spread: float, low: int, high: int, step: int = 1) -> np.ndarray:
        steps = np.rint(random.normal(mean, spread, rows) / step)
        return np.clip(steps * step, low, high).astype(np.int16)

    def even(high: int) -> np.ndarray:
        return random.integers(1, high + 1, rows).astype(np.int16)

    def flag(chance: float | np.ndarray) -> np.ndarray:
        return random.binomial(1, chance, rows).astype(np.int16)

    columns = {f"answer_{i:02}": even(5) for i in range(1, 31)}
    columns |= {f"flag_{i}": flag(0.1 + 0.1 * i) for i in range(1, 5)}
    columns |= {
        "gpa": bell(300, 50, 100, 400),  # In hundredths.
        "sat_math": bell(530, 100, 200, 800, step=10),
        "sat_verbal": bell(520, 100, 200, 800, step=10),
        "act": bell(22, 5, 1, 36),
        "college": even(12),
        "state": even(50),
    }

    # Many effects of like size leave a significant split in every node down to depth 6, and
    # keep the splits near even, which is the hard case for counting only the smaller child.
    effects = {"gpa": 0.6, "sat_math": 0.4, "sat_verbal": 0.3, "act": 0.25}
    effects |= {"flag_3": 0.3, "flag_4": -0.35}
    effects |= {f"answer_{i:02}": (-1) ** i * (0.4 - 0.03 * i) for i in range(1, 9)}
    log_odds = sum(
        effect * (columns[name] - columns[name].mean()) / columns[name].std()
        for name, effect in effects.items()
    )
    columns[TARGET] = flag(1 / (1 + np.exp(-log_odds)))
    return pd.DataFrame(columns)


def wide(rows: int) -> pd.DataFrame:
    random = np.random.default_rng(SEED + 1)
    more = {f"item_{i:03}": random.integers(1, 6, rows, dtype=np.int8) for i in range(260)}
    return pd.concat([generate(rows), pd.DataFrame(more)], axis=1)


def mixed(rows: int) -> pd.DataFrame:
    """Ten text columns, five decimal ones, and a tenth of every feature NULL."""
    frame, random = generate(rows), np.random.default_rng(SEED + 2)
    words = np.array(["", "Strongly agree", "Agree", "Neutral", "Disagree", "Strongly disagree"])
    for name in frame.columns[:10]:
        frame[name] = words[frame[name]]
    for name in ("gpa", "sat_math", "sat_verbal", "act", "answer_30"):
        frame[name] = frame[name] / 100
    frame = frame.convert_dtypes(convert_floating=False)
    for name in frame.columns.drop(TARGET):
        frame[name] = frame[name].mask(random.random(rows) < 0.1)
    return frame


def coded(rows: int) -> pd.DataFrame:
    codes = np.random.default_rng(SEED + 3).integers(0, 5000, rows)
    return generate(rows).assign(school=np.char.add("S", codes.astype(str)))


def ten_classes(rows: int) -> pd.DataFrame:
    frame, random = generate(rows), np.random.default_rng(SEED + 4)
    level = frame["answer_09"] + random.integers(0, 2, rows)
    return frame.assign(**{TARGET: 5 * frame[TARGET] + level % 5})


def registered(rows: int) -> pd.DataFrame:
    """Identifiers that are not declared as keys, and an amount with too many values to fetch."""
    ids, random = np.arange(rows), np.random.default_rng(SEED + 5)
    return generate(rows).assign(
        serial_number=ids,
        card=np.char.add("C", ids.astype(str)),
        aid=random.integers(0, 1_000_000, rows) / 100,
    )


def all_matter(rows: int) -> pd.DataFrame:
    frame, random = generate(rows).drop(columns=TARGET), np.random.default_rng(SEED + 6)
    log_odds = sum(0.2 * (frame[name] - frame[name].mean()) / frame[name].std() for name in frame)
    return frame.assign(**{TARGET: random.binomial(1, 1 / (1 + np.exp(-log_odds)))})


SHAPES = {
    "survey": generate,
    "every column matters": all_matter,
    "300 columns": wide,
    "text, decimals and 10% NULLs": mixed,
    "a 5,000-value code": coded,
    "ten classes": ten_classes,
    "two identifiers and a continuous amount": registered,
}
