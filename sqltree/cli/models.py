"""The commands that use and look after stored models."""

import json
from functools import partial
from typing import Annotated, Any

import sqltree
from sqltree.cli.running import Output, command, group, main
from sqltree.errors import InputError
from sqltree.options.base import Option, Options
from sqltree.options.models import (
    Ask,
    Change,
    Diff,
    Drop,
    Export,
    Import,
    Report,
    Score,
    Show,
    Stored,
    Test,
    Timeline,
)
from sqltree.render.terminal import table


class _Show(Show):
    rules: Annotated[bool, Option("Each leaf as an IF-THEN rule.")] = False
    sql: Annotated[bool, Option("Each leaf's WHERE clause.")] = False
    splits: Annotated[bool, Option("The chosen and runner-up splits at each node.")] = False
    node: Annotated[int | None, Option("The splits at this node only.", "N")] = None
    columns: Annotated[bool, Option("Each column's role.")] = False
    all: Annotated[bool, Option("The tree and all of the above.")] = False


@command("show", _Show)
def show(workspace: "sqltree.Workspace", **given: Any) -> Output:
    """Print a stored tree, with each column's importance.

    \b
    Examples:
      sqltree show grad
      sqltree show grad@2 --rules --sql
    """
    from sqltree.render import tree_text

    asked = _Show.of(given)
    shown = workspace.show(asked.model, codebook=asked.codebook)
    model, node = shown.model, asked.node
    if node is not None and not any(0 < node <= len(tree.nodes) for tree in model.trees):
        raise InputError(f"{model.reference} has no node {node}.")
    parts: dict[Any, bool] = {
        tree_text.roles: asked.columns,
        tree_text.if_then: asked.rules,
        tree_text.leaf_sql: asked.sql,
        partial(tree_text.candidates, node_id=node): asked.splits or node is not None,
    }

    def text() -> str:
        sections = [
            "\n".join(filter(None, [tree.label, part(model.only(number))]))
            for number, tree in enumerate(model.trees)
            for part, is_wanted in parts.items()
            if is_wanted or asked.all
        ]
        return "\n\n".join([shown.overview()] * (asked.all or not sections) + sections)

    return Output(text, shown.to_dict)


@command("test", Test)
def test(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Rerun MODEL's rules on other rows, compare the rates, and store the result.

    \b
    Example:
      sqltree test grad --table cohort --where "year = 1997" --min-auc 0.7
    """
    return workspace.test(**given)


@command("score", Score)
def score(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Give each row its leaf, prediction and probability.

    \b
    Examples:
      sqltree score grad --table freshmen --key student_id --into grad_scores
      sqltree score grad --table freshmen --key student_id -o scores.csv
      sqltree score grad --table freshmen --lowest 20 --per adviser --tie-break gpa -o calls.xlsx
    """
    if not Score.of(given).destination:
        raise InputError("Say where the scores go: --into TABLE, --view VIEW or -o FILE.")
    return workspace.score(**given)


@command("change", Change)
def change(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Divide a change in the rate into who came (mix) and how the same groups fared (rate).

    \b
    Example:
      sqltree change grad --table cohort --before "year = 1995" --after "year = 2005" -o why.html
    """
    return workspace.change(**given)


@command("timeline", Timeline)
def timeline(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Give the share that has graduated, or left, by each term, in each leaf.

    \b
    Example:
      sqltree timeline grad --table cohort --time terms_observed --event how_ended -o when.html
    """
    return workspace.timeline(**given)


@command("ask", Ask)
def ask(workspace: "sqltree.Workspace", **given: Any) -> object:
    """Give a network's rate of the outcome at some constructs' levels.

    \b
    Example:
      sqltree ask tinto --given family=low --given academic=high
    """
    return workspace.ask(**given)


@command("report", Report)
def report(workspace: "sqltree.Workspace", **given: Any) -> Output:
    """Write one self-contained page on MODEL, for readers who know no SQL.

    \b
    Examples:
      sqltree report grad -o grad.html
      sqltree report grad -o ring.svg --picture ring
    """
    path = workspace.report(**given)
    return Output(f"Wrote {path}", {"output": str(path)})


@command("export", Export)
def export(workspace: "sqltree.Workspace", **given: Any) -> Output:
    """Write MODEL as SQL that needs no sqltree, as a dbt model, or as JSON for `import`.

    \b
    Examples:
      sqltree export grad --dialect mssql --table dbo.freshmen --key student_id
      sqltree export grad --format dbt --ref stg_cohort -o models/
    """
    text = workspace.export(**given)
    if output := given.get("output"):
        return Output(f"Wrote {output}", {"output": output})
    document = partial(json.loads, text) if given.get("format") == "json" else {"sql": text}
    return Output(text.rstrip(), document, is_code=True)


@command("import", Import)
def import_model(workspace: "sqltree.Workspace", **given: Any) -> Output:
    """Store a model from `export --format json` as its name's next version."""
    model = workspace.import_model(**given).model
    return Output(f"Imported {model.reference}.", {"model": model.name, "version": model.version})


@command("promote", Stored)
def promote(workspace: "sqltree.Workspace", model: str) -> object:
    """Make MODEL@N current, and refresh the name's scoring views. It can be repeated."""
    return workspace.promote(model)


@command("rollback", Stored)
def rollback(workspace: "sqltree.Workspace", model: str) -> object:
    """Promote the last version before the current one that was itself current."""
    return workspace.rollback(model)


@command("diff", Diff)
def diff(workspace: "sqltree.Workspace", old: str, new: str) -> Output:
    """Compare two versions' rules and settings.

    \b
    Example:
      sqltree diff grad grad@7
    """
    found = workspace.diff(old, new)
    return Output(str(found), vars(found))


class _List(Options):
    runs: Annotated[bool, Option("List the runs of jobs instead.")] = False


@command("list", _List)
def list_models(workspace: "sqltree.Workspace", runs: bool = False) -> Output:
    """List the stored models. A star marks each name's current version."""
    from sqltree.store.models import listings
    from sqltree.store.runs import listed_runs

    if runs:
        stored = listed_runs(workspace.store)
        lines = (
            [r.model, r.run_id, str(r.started_at)[:19], r.outcome, r.version or ""] for r in stored
        )
        header = ["model", "run", "started (UTC)", "outcome", "version"]
        return Output(table(header, lines), list(map(vars, stored)))
    found = listings(workspace.store)
    names = (f"{m.model}@{m.version}{' *' * m.is_current}" for m in found)
    rows = (
        [name, m.target, m.table, f"{m.n:,}", m.leaves, m.created_at]
        for name, m in zip(names, found, strict=True)
    )
    text = table(["model", "target", "table", "rows", "leaves", "trained (UTC)"], rows)
    none = f"No models are stored in {workspace.store.database.label}."
    return Output(text if found else none, list(map(vars, found)))


@command("drop", Drop)
def drop(workspace: "sqltree.Workspace", **given: Any) -> Output:
    """Delete MODEL@3, or every version of MODEL, with its test results.

    If the current version goes, the newest one left takes its place. A view that scores with a
    dropped version moves to the current one. If it cannot, nothing is dropped.
    """
    dropped = workspace.drop(**given)
    return Output(f"Dropped {', '.join(dropped)}.", {"dropped": dropped})


@group("db")
def db(**_: object) -> None:
    """Look after the store's schema."""


main.add_command(db)


class _Upgrade(Options):
    sql: Annotated[bool, Option("Print the statements, and run none.")] = False


@command("upgrade", _Upgrade, db)
def upgrade(workspace: "sqltree.Workspace", sql: bool = False) -> Output:
    """Bring the store's schema up to this release's."""
    if sql:
        statements = workspace.upgrade_sql()
        return Output(statements or "-- The store is up to date.", {"sql": statements})
    before, after = workspace.upgrade()
    change = "is up to date" if before == after else "was upgraded" if before else "was created"
    return Output(f"The store {change}, at schema {after}.", {"from": before, "to": after})
