"""`impact` on real MIDFIELD students, with a synthetic programme whose effect is known."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from benchmarks.coverage import TABLE, TARGET, Figure, Observations, Simulation, workspace
from benchmarks.coverage.midfield import FEATURES, drawn

RAW = Figure("Raw error, points", format="+.1f")
BIAS = Figure("Bias, points", at_least=-1, at_most=1, format="+.2f")
COVERS = Figure("Intervals that cover", at_least=0.9)
WIDTH = Figure("Width, points", format=".1f")
ANSWERS = Figure("Answered", at_least=0.9)
REFUSES = Figure("Refused", at_least=0.9)
FALSE_ALARMS = Figure("Groups said to differ", at_most=0.1)
FINDS = Figure("Groups found to differ", at_least=0.8)

Choice = Callable[[pd.DataFrame], object]
"""Each student's chance of taking part."""


def _sat(t: pd.DataFrame) -> pd.Series:
    return (t.sat.fillna(560) - 560) / 90


CHOICES: dict[str, Choice] = {
    "at random": lambda t: np.full(len(t), 0.2),
    "weaker students": lambda t: expit(-1.6 - 1.3 * (t.gpa - 2.8) - 0.4 * _sat(t)),
    "stronger students": lambda t: expit(-1.5 + 1.5 * (t.gpa - 2.8) + 0.2 * (t.credits - 14)),
    "a GPA rule, with noise": lambda t: np.where(t.gpa < 2.33, 0.7, 0.06),
    "both ends of GPA": lambda t: expit(-2.2 + np.minimum(1.2 * (t.gpa - 2.8) ** 2, 3.5)),
    "low GPA and few credits together": lambda t: np.where(
        (t.gpa < 2.8) & (t.credits < 14), 0.6, 0.08
    ),
    "by GPA, opposite ways at each institution": lambda t: expit(
        -1.3 + 1.2 * (t.gpa - 2.8) * np.where(t.institution == "Institution B", -1, 1)
    ),
    "blank scores, and major": lambda t: expit(
        -2 + 1.5 * t.sat.isna() + 0.8 * t.act.isna() + 0.5 * (t.major.astype(int) % 5 - 2)
    ),
    "2% take part": lambda t: expit(-4.4 - 1.1 * (t.gpa - 2.8)),
    "80% take part": lambda t: expit(1.5 - 0.9 * (t.gpa - 2.8) - 0.3 * _sat(t)),
    "all under 1.5, and others by GPA": lambda t: np.where(
        t.gpa < 1.5, 1, expit(-1.3 - (t.gpa - 2.8))
    ),
}
RULES: dict[str, Choice] = {
    "GPA under 2": lambda t: t.gpa < 2,
    "GPA under 1.15": lambda t: t.gpa < 1.15,
    "GPA from 2.42 to 2.67": lambda t: t.gpa.between(2.42, 2.67),
    "low GPA and few credits": lambda t: (t.gpa < 2.45) & (t.credits < 13),
    "a sum of GPA and SAT": lambda t: t.gpa + 0.4 * _sat(t) < 2.2,
}


class Design(NamedTuple):
    """Who takes part, among how many, and what the table is like."""

    choice: str
    rows: int = 6000
    table: str = ""
    """Empty, "a number", "weights" or "4 rows a student"."""

    def __str__(self) -> str:
        return "; ".join(filter(None, [self.choice, f"{self.rows:,} students", self.table]))


def _estimated(frame: pd.DataFrame, **options: object) -> dict:
    with workspace(**{TABLE: frame}) as db:
        return db.impact(TABLE, TARGET, treated="took = 1", features=FEATURES, **options).document()


def _programme(frame: pd.DataFrame, odds: object, help: object, chance: np.random.Generator):
    """The table after a programme that turns this share of failures into graduates."""
    took = chance.random(len(frame)) < odds
    helped = took & (chance.random(len(frame)) < help)
    return frame.assign(took=took.astype(int), y=frame.y | helped, gain=(1 - frame.y) * help)


def covering(design: Design, has_effect: bool, chance: np.random.Generator) -> Observations:
    frame, options, points = drawn(chance, design.rows), {}, 100
    odds = CHOICES[design.choice](frame)
    frame = _programme(frame, odds, 0.15 * has_effect, chance).assign(w=1.0)
    # Those who were sure to take part have no one to be compared with.
    counts = (frame.took == 1) & (odds < 1)
    if design.table == "a number":
        # A point is a fiftieth of a standard deviation, as it is of a rate near a half.
        gain, points = has_effect * (4 - frame.gpa) / 2, 50 / frame.terms.std()
        frame, options = (
            frame.assign(y=frame.terms + gain * frame.took, gain=gain),
            {"numeric": True},
        )
    truth = frame.gain[counts].mean()
    if design.table == "weights":
        weight = np.where((frame.y == 1) & (frame.took == 0), 4, 1) * np.where(frame.gpa > 3, 2, 1)
        frame = frame.assign(w=weight)[chance.random(len(frame)) < 1 / weight]
        options = {"row_weight": "w"}
    if design.table == "4 rows a student":
        frame = frame.loc[frame.index.repeat(4)].rename_axis("student_id").reset_index()
    found = _estimated(frame, **options)
    if found["effect"] is None:
        return {ANSWERS: False}
    return {
        RAW: points * (found["raw_difference"] - truth),
        BIAS: points * (found["effect"] - truth),
        COVERS: found["ci_low"] <= truth <= found["ci_high"],
        WIDTH: points * (found["ci_high"] - found["ci_low"]),
        ANSWERS: True,
    }


def refusing(rule: str, rows: int, chance: np.random.Generator) -> Observations:
    frame = drawn(chance, rows)
    return {REFUSES: _estimated(_programme(frame, RULES[rule](frame), 0, chance))["effect"] is None}


def by_group(per: str, help_at_b: float, chance: np.random.Generator) -> Observations:
    frame = drawn(chance, 6000)
    helps = help_at_b * (frame.institution == "Institution B")
    frame = _programme(frame, CHOICES["weaker students"](frame), helps, chance)
    return {FINDS if help_at_b else FALSE_ALARMS: _estimated(frame, per=per)["groups_differ"]}


DESIGNS = [
    *map(Design, CHOICES),
    Design("weaker students", 600),
    Design("weaker students", table="a number"),
    Design("weaker students", 12_000, "weights"),
    Design("weaker students", 2000, "4 rows a student"),
]
# With 100 replicates, these lie within the simulation's own error of a limit.
_CLOSE = Design("a GPA rule, with noise"), Design("weaker students", 600)
SIMULATIONS = [
    *(
        Simulation(
            "An effect" if has_effect else "No effect",
            str(design),
            partial(covering, design, has_effect),
            400 if design in _CLOSE else 100,
        )
        for design in DESIGNS
        for has_effect in (True, False)
    ),
    *(
        Simulation(
            "A rule decides", f"{rule}; {rows:,} students", partial(refusing, rule, rows), 20
        )
        for rule in RULES
        for rows in (1000, 6000)
    ),
    Simulation("No effect in any group", "by major", partial(by_group, "major", 0), 100),
    Simulation(
        "No effect in any group", "by institution", partial(by_group, "institution", 0), 100
    ),
    Simulation(
        "An effect at one institution", "15 points", partial(by_group, "institution", 0.35), 40
    ),
]
