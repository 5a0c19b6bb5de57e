"""The table of commands, from which the command line, the Python API and job steps are made.

To add a command, write its file, add a line here, and run `make docs`. A command's file is
imported only when it is used, so that no command waits for another's libraries.
"""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from sqltree.commands.command import Command


class Methods:
    """The commands of the Python API: `add` gives it a method for each."""


@dataclass(frozen=True)
class TableLine:
    """A line of the table. As an attribute of a class, it acts as the command's method."""

    words: str
    """What is typed after `sqltree`. A flag at the end selects it in place of the plain command."""
    path: str
    """Where the command is, as "module:name". The name is that of its method too."""
    summary: str
    """Its line in --help."""
    in_python: bool

    @property
    def module(self) -> str:
        return self.path.partition(":")[0]

    @property
    def name(self) -> str:
        return self.path.partition(":")[2]

    @property
    def command(self) -> Command[Any, Any]:
        command: Command[Any, Any] = resolve_name(self.path)
        return command

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self.command.method.__get__(instance, owner)


COMMANDS: dict[str, TableLine] = {}
"""By their words. Within a stage, a job's steps run in this order."""


def add(words: str, path: str, summary: str, *, in_python: bool = True) -> None:
    """Add a command. A `path` that starts with a dot is within this package."""
    entry = TableLine(
        words, __package__ + path if path.startswith(".") else path, summary, in_python
    )
    COMMANDS[words] = entry
    if in_python:
        setattr(Methods, entry.name, entry)


add("demo", ".demo:demo", "Try everything on synthetic students.")
add("load", ".load:load", "Load a file, or another database's table, into a table.")
add("cohort", ".cohort:cohort", "Build a table with one row per student.")
add("cohort --sql", ".cohort:cohort_sql", "Print the query, and build nothing.")
add("activity", ".activity:activity", "Add columns from dated records, up to a cut.")
add("validate", ".validate:validate", "Grow trees on some rows, and test them on others.")
add("compare", ".compare:compare", "Run several learners on the same folds or cohorts.")
add("train", ".train:train", "Grow a tree or a scorecard, and store it.")
add("train --dry-run", ".plan:plan", "Only show the queries, and estimate the scans.")
add("plane", ".plane:plane", "Find the weighted mean of marks that foretells a pass.")
add("network", ".network:network", "Test a theory of the outcome as a Bayes net.")
add("popularity", ".popularity:popularity", "Forecast which colleges will rise in a ranking.")
add("show", ".show:show_parts", "Print a stored model.", in_python=False)
add("test", ".test:test", "Rerun a model on other rows, and store the result.")
add("score", ".score:score", "Give each row its leaf, prediction and probability.")
add("change", ".change:change", "Say why a rate changed between two sets of rows.")
add("timeline", ".timeline:timeline", "Give the share that has graduated, or left, by each term.")
add("ask", ".ask:ask", "Give a network's rate of the outcome at some levels.")
add("report", ".report:report", "Write a page, a picture or a workbook on a model.")
add("export", ".export:export", "Write a model as SQL, as a dbt model or as JSON.")
add("import", ".import_model:import_model", "Store a model that was exported as JSON.")
add("promote", ".promote:promote", "Make a version current, and refresh the scoring views.")
add("rollback", ".rollback:rollback", "Promote the last earlier version that was current.")
add("diff", ".diff:diff", "Compare two versions' rules and settings.")
add("list", ".list:list", "List the stored models.")
add("list --runs", ".list:runs", "List the runs of jobs instead.")
add("drop", ".drop:drop", "Delete one version of a model, or all.")
add("db upgrade", ".upgrade:upgrade", "Bring the store's schema up to this release's.")
add("db upgrade --sql", ".upgrade:upgrade_sql", "Print the statements, and run none.")
# It runs the others, so it lies above this package.
add("run", "sqltree.jobs.run:run", "Run the steps of a job file.")
