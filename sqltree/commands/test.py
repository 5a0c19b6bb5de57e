"""`sqltree test`: rerun a model on other rows, and store the result."""

from sqltree.commands.command import command
from sqltree.commands.databases import Databases
from sqltree.commands.steps import JobStep, Stage
from sqltree.kinds import scoring_kind
from sqltree.kinds.results import TestResult
from sqltree.options.models import Test
from sqltree.render.evaluation_text import verdict_line
from sqltree.render.terminal import plural
from sqltree.store import models


class _TestStep(JobStep[Test, TestResult]):
    """`[test]` in a job."""

    def message(self, result: TestResult) -> str:
        parts = [plural(result.n, "row")]
        for name in ("auc", "rmse"):
            if (figure := result.headline.get(name)) is not None:
                parts.append(f"{name.upper()} {figure:.3f}")
        return "; ".join([*parts, *map(verdict_line, result.gates)])


@command(
    Test,
    examples=['test grad --table cohort --where "year = 1997" --min-auc 0.7'],
    step=_TestStep(Stage.GATE),
)
def test(databases: Databases, options: Test) -> TestResult:
    """Rerun MODEL's rules on other rows, compare the rates, and store the result.

    A failed gate exits with 3, or in Python raises GateError.
    """
    model = models.load(databases.store, options.model)
    return scoring_kind(model).test(databases.database, databases.store, model, options)
