"""How each outcome is summed in SQL, evaluated and shown: a folder for classes, one for numbers.

Nothing outside this package and `model/outcome.py` asks which outcome a model has.
"""

from typing import Any

from sqltree.model.outcome import Classes, Numbers, Outcome
from sqltree.outcomes.classification.task import Classification
from sqltree.outcomes.regression.task import Regression
from sqltree.outcomes.task import Task

_TASKS: dict[type[Outcome], Task[Any]] = {Classes: Classification(), Numbers: Regression()}


def task_of(outcome: Outcome) -> Task[Any]:
    return _TASKS[type(outcome)]
