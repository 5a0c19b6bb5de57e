"""The commands that fit models: train, validate, compare, popularity, plane, network and run."""

from typing import Annotated, Any

import sqltree
from sqltree.cli.running import Output, command
from sqltree.options.base import Option
from sqltree.options.models import Run
from sqltree.options.training import Compare, FitNetwork, FitPlane, Popularity, Train, Validate


class _Train(Train):
    dry_run: Annotated[bool, Option("Only show the queries, and estimate the scans.")] = False


@command("train", _Train)
def train(workspace: "sqltree.Workspace", dry_run: bool = False, **given: Any) -> object:
    """Grow a tree or a scorecard, and store it as MODEL's next version.

    \b
    Examples:
      sqltree train grad --table cohort --target graduated --where "year < 1997"
      sqltree train grad --table cohort --target status --positive Graduate --max-depth 3
    """
    from sqltree.render.tree_text import roles

    if dry_run:
        Train.of(given)
        return workspace.plan(
            **{k: v for k, v in given.items() if k not in ("name", "keep_versions")}
        )
    trained = workspace.train(**given)
    return Output(lambda: f"Columns\n{roles(trained.model)}\n\n{trained}", trained.to_dict)


@command("validate", Validate)
def validate(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Grow trees on some rows and test them on others. Nothing is stored.

    \b
    Examples:
      sqltree validate --table cohort --target graduated --between cohort_year -o runs.html
      sqltree validate --table cohort --target graduated --folds 10 --sweep significance=0.9,0.9999
    """
    return workspace.validate(**given)


@command("compare", Compare)
def compare(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Run several learners on the same folds or cohorts. The default is ten folds.

    \b
    Example:
      sqltree compare --table cohort --target graduated --algorithms chi2,c45 --baselines logistic
    """
    return workspace.compare(**given)


@command("popularity", Popularity)
def popularity(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Forecast which colleges will rise in the ranking of passing scores.

    \b
    Example:
      sqltree popularity --table lines --item college --time year --value score \\
          --by type --forecast 2016 --into forecasts
    """
    return workspace.popularity(**given)


@command("plane", FitPlane)
def plane(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Find the weighted mean of marks that best foretells a pass, and store it as MODEL.

    \b
    Example:
      sqltree plane drop --table gradebook --target final --pass-mark 70 \\
          --features midterm --group "homework=hw*" --group quizzes=q1,q2 --full-marks quizzes=10
    """
    return workspace.plane(**given)


@command("network", FitNetwork)
def network(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Test a theory of the outcome as a Bayes net, and store it as MODEL.

    \b
    Example:
      sqltree network tinto --table cohort --target graduated --theory tinto.toml
    """
    return workspace.network(**given)


@command("run", Run)
def run(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Load, build the cohort, train, test, score and report, as one file says.

    The new version becomes current only if its gates pass. A failed gate exits with 3.

    \b
    Example:
      TEST_YEAR=1997 sqltree run examples/jobs/graduation.toml --dry-run
    """
    return workspace.run(**given)
