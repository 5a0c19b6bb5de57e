"""The table of commands, from which the command line, the Python API and job steps are made.

To add a command, write its file, add a line under its heading here, and run `make docs`.
A command's file is imported only when it is used, so that none waits for another's libraries.
"""

from dataclasses import dataclass
from functools import partial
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
    heading: str
    """What --help lists it under: the user's job that it serves."""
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
"""By their words. --help keeps this order, and so do a job's steps within a stage."""


def add(
    words: str, path: str, summary: str, *, heading: str = "Other commands", in_python: bool = True
) -> None:
    """Add a command. A `path` that starts with a dot is within this package."""
    full_path = __package__ + path if path.startswith(".") else path
    entry = TableLine(words, full_path, summary, heading, in_python)
    COMMANDS[words] = entry
    if in_python:
        setattr(Methods, entry.name, entry)


_start = partial(add, heading="Try it")
_start("demo", ".demo:demo", "Try everything on synthetic students.")

_prepare = partial(add, heading="Prepare the data")
_prepare("load", ".load:load", "Load a file, or another database's table, into a table.")
_prepare("cohort", ".cohort:cohort", "Build a table with a row per student, or per term.")
_prepare("cohort --sql", ".cohort:cohort_sql", "Print the query, and build nothing.")
_prepare("activity", ".activity:activity", "Add columns from dated records, such as logins.")

_learn = partial(add, heading="Learn a model, and check it")
_learn("train", ".train:train", "Grow a tree or a scorecard, and store it.")
_learn("train --dry-run", ".plan:plan", "Only show the queries, and estimate the scans.")
_learn("show", ".show:show_parts", "Print a stored model.", in_python=False)
_learn("test", ".test:test", "Check a model on other rows, and store the result.")
_learn("validate", ".validate:validate", "Grow trees on some rows, and test them on others.")
_learn("compare", ".compare:compare", "Find which learner suits your data.")

_answer = partial(add, heading="Answer a question")
_answer("score", ".score:score", "Whom do we call? Score each row, or list those at risk.")
_answer("change", ".change:change", "Why did the rate change between two sets of rows?")
_answer("timeline", ".timeline:timeline", "When do students graduate, or leave?")
_answer("impact", ".impact:impact", "Did the programme work? Compare like with like.")

_share = partial(add, heading="Hand it on")
_share("report", ".report:report", "Write a page, a picture or a workbook on a model.")
_share("export", ".export:export", "Write a model as SQL, as a dbt model or as JSON.")
_share("import", ".import_model:import_model", "Store a model that was exported as JSON.")

_keep = partial(add, heading="Run jobs, and look after stored models")
# It runs the others, so it lies above this package.
_keep("run", "sqltree.jobs.run:run", "Run the steps of a job file.")
_keep("list", ".list:list", "List the stored models.")
_keep("list --runs", ".list:runs", "List the runs of jobs instead.")
_keep("diff", ".diff:diff", "Compare two versions' rules and settings.")
_keep("promote", ".promote:promote", "Make a version current, and refresh the scoring views.")
_keep("rollback", ".rollback:rollback", "Promote the last earlier version that was current.")
_keep("drop", ".drop:drop", "Delete one version of a model, or all.")
_keep("db upgrade", ".upgrade:upgrade", "Bring the store's schema up to this release's.")
_keep("db upgrade --sql", ".upgrade:upgrade_sql", "Print the statements, and run none.")

_papers = partial(add, heading="Specialised methods, from research papers")
_papers("network", ".network:network", "Test a theory of the outcome as a Bayes net.")
_papers("ask", ".ask:ask", "Give a network's rate of the outcome at some levels.")
_papers("plane", ".plane:plane", "Find the weighted mean of marks that foretells a pass.")
_papers("popularity", ".popularity:popularity", "Forecast which colleges will rise in a ranking.")
