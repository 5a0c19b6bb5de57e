"""Seeded simulations with a known truth, of the intervals, tests and gates that sqltree reports.

Each module in `topics/` is a topic, and lists its simulations in `SIMULATIONS`. A topic should
take about a minute, and its quick part, which runs as a test, about four seconds.
"""

import importlib
import pkgutil
import sqlite3
import statistics
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

import sqltree
from sqltree.kinds.training import Trainer
from sqltree.model.model import Model
from sqltree.options.training import Training

TABLE, TARGET = "t", "y"


@dataclass(frozen=True)
class Figure:
    """A mean over the replicates, with its limits. Without any, it is only reported."""

    name: str
    at_least: float | None = None
    at_most: float | None = None
    format: str = ".0%"

    def allows(self, value: float) -> bool:
        is_high_enough = self.at_least is None or value >= self.at_least
        return is_high_enough and (self.at_most is None or value <= self.at_most)

    @property
    def limit(self) -> str:
        ends = ("at least", self.at_least), ("at most", self.at_most)
        return ", ".join(f"{words} {end:{self.format}}" for words, end in ends if end is not None)


Observations = Mapping[Figure, float | Sequence[float]]
"""What one replicate saw of each figure: a value, or several, such as one for each leaf."""


@dataclass(frozen=True)
class Simulation:
    """An experiment that is repeated on fresh random data."""

    name: str
    """What sqltree reports, such as "A leaf's interval"."""
    setting: str
    """The data, such as "5,000 rows, 5% outcome"."""
    replicate: Callable[[np.random.Generator], Observations]
    replicates: int
    quick: int = 0
    """How many of the replicates the tests run."""

    def figures(self, replicates: int) -> dict[Figure, float]:
        """Each figure's mean. A replicate's seed comes from its number and the simulation's."""
        seed = zlib.crc32(f"{self.name}, {self.setting}".encode())
        seen = defaultdict(list)
        for number in range(replicates):
            for figure, values in self.replicate(np.random.default_rng([seed, number])).items():
                seen[figure] += np.ravel(values).tolist()
        # A figure that was never observed is NaN, which no limit allows.
        return {figure: statistics.fmean(values or [np.nan]) for figure, values in seen.items()}


def topic_names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules([Path(__file__).parent / "topics"])]


def simulations(topic: str) -> Sequence[Simulation]:
    return importlib.import_module(f"{__name__}.topics.{topic}").SIMULATIONS


@contextmanager
def workspace(**tables: pd.DataFrame) -> Iterator[sqltree.Workspace]:
    """sqltree on a temporary database of these tables. SQLite is the quickest for small ones."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "simulated.sqlite")
        with closing(sqlite3.connect(path)) as connection:
            for name, frame in tables.items():
                frame.to_sql(name, connection, index=False)
        with sqltree.connect(f"sqlite:///{path}") as db:
            yield db


def fitted(frame: pd.DataFrame, **options: object) -> Model:
    """The model that `train` makes of the column `y`. Not storing it halves the time."""
    with workspace(**{TABLE: frame}) as db:
        training = Training(table=TABLE, target=TARGET, jobs=1, **options)
        return Trainer.checked(db.database, training).fitted("simulated")
