"""A model for the terminal."""

from collections import defaultdict
from collections.abc import Iterator

from sqltree.db.rule_rows import where_sql
from sqltree.model.columns import AUDITED, IDENTIFIER, YEAR, Role
from sqltree.model.conditions import Condition, is_missing
from sqltree.model.model import ROW_COUNT, ROW_WEIGHT, Model
from sqltree.model.nodes import Node, Stop
from sqltree.model.values import spell
from sqltree.model.wording import condition_text, stated_share
from sqltree.render.terminal import percent, plural, table, table_of

_VALUES_IN_A_LINE = 6
_WEIGHTING = {ROW_COUNT: "Each row stands for its", ROW_WEIGHT: "Weighted by"}
_UNLESS_INCLUDED = IDENTIFIER, YEAR, AUDITED


def heading(model: Model, *shape: str) -> str:
    """What the model predicts, from which rows, and its size with any more of its `shape`."""
    source, positive = model.source, model.outcome.positive
    subject = model.target.name
    if positive is not None:
        subject += f" = {model.target.answer_to(positive) or positive}"
    where = f" where {source.where}" if source.where else ""
    rows = f"{plural(source.rows_used, 'row')} of {source.table}{where}"
    lines = [f"{model.reference}: {subject}, from {rows}", ", ".join([size_words(model), *shape])]
    lines += [f"{_WEIGHTING[setting]} {name}" for setting, name in model.weighting.items()]
    if accuracy := model.settings.get("tuned_accuracy"):
        lines.append(
            f"t was tuned to {model.settings['t']}, with an accuracy of {percent(float(accuracy))} "
            "on rows that neither grew nor tuned it"
        )
    if forced := model.forced:
        lines.append(
            f"The first question was forced. It {'passes' if forced.admissible else 'fails'} the "
            f"learner's test: chi-squared {forced.chi2:.1f}, p = {forced.p_value:.2g}"
        )
    return "\n".join(lines)


def size_words(model: Model) -> str:
    return ", ".join(plural(*size) for size in model.sizes)


def roles(model: Model) -> str:
    """Each column's role. Columns with the same role and note share a line."""
    alike = defaultdict(list)
    for column in model.columns:
        if column.role not in (Role.TARGET, Role.TOTAL):
            stand_ins = ", ".join(spell(value, column.kind) for value in column.stand_ins)
            notes = [f"{stand_ins} counts as missing" if stand_ins else "", column.note]
            alike[column.role, "; ".join(filter(None, notes))].append(column.name)
    order = sorted(alike, key=lambda group: list(Role).index(group[0]))
    lines = [
        f"  {role}{f' ({note})' if note else ''}: {', '.join(alike[role, note])}"
        for role, note in order
    ]
    if any(role is Role.LEFT_OUT and note.startswith(_UNLESS_INCLUDED) for role, note in order):
        lines.append("  An identifier, a year or an audited column is a feature only by --include.")
    return "\n".join(lines)


def outline(model: Model) -> str:
    """The tree as an indented table, a node to a row."""
    rows = [
        {
            "node": node.id,
            "rule": label,
            "rows": f"{node.n:,}",
            **model.outcome.outline_cells(node, model.chosen_from(node)),
            "leaf because": _STOP_WORDS[node.stop] if node.stop else "",
        }
        for node, label in _indented(model, model.tree.root, "", "")
    ]
    return table_of(rows)


def _indented(model: Model, node: Node, stem: str, fork: str) -> Iterator[tuple[Node, str]]:
    if node.condition:
        yield node, stem + fork + _branch_text(model, node, node.condition)
        stem += "|  " if fork == "|- " else "   "
    else:
        yield node, "all rows"
    children = model.tree.children(node)
    for child in children:
        yield from _indented(model, child, stem, "`- " if child is children[-1] else "|- ")


def _branch_text(model: Model, node: Node, condition: Condition) -> str:
    """The node's own condition, and any earlier range or set whose missing values gather here."""
    tree, columns = model.tree, model.column_named
    share = tree.missing_share(node, condition.column)
    parts = [condition_text(condition, columns[condition.column], _VALUES_IN_A_LINE, share)]
    for step in tree.rule(node) if node.rows_missing else ():
        is_earlier = step.column != condition.column and step != is_missing(step.column)
        if is_earlier and (stated := stated_share(tree.missing_share(node, step.column))):
            parts.append(f"{columns[step.column].label} is missing in {stated}")
    return "; ".join(parts)


def if_then(model: Model) -> str:
    """Each leaf as an IF-THEN rule."""
    outcome = model.outcome

    def rule(leaf: Node) -> str:
        called, figure = outcome.format_conclusion(leaf, model.target)
        trained = f"in training {outcome.format_observed(leaf)}"
        rows = trained if leaf.estimate else plural(leaf.n, "row")
        interval = outcome.format_interval(leaf, model.chosen_from(leaf)).strip()
        return (
            f"[{leaf.id}] IF {model.rule_text(leaf)}\n"
            f"    THEN {model.target.label} = {called}"
            f"  ({figure}, {interval}, {rows})"
        )

    return "\n".join(map(rule, model.tree.leaves))


def leaf_sql(model: Model) -> str:
    return "\n\n".join(
        f"-- node {leaf.id}: {plural(leaf.n, 'row')}, "
        f"{model.outcome.format_value(model.outcome.predicted_value(leaf))}\n"
        + where_sql(model, model.tree, leaf)
        for leaf in model.tree.leaves
    )


def candidates(model: Model, node_id: int | None = None) -> str:
    def verdict(node: Node, place: int) -> str:
        if node.candidates[place] is model.forced:
            return "forced" if node.candidates[place].admissible else "forced, not admissible"
        if not node.candidates[place].admissible:
            return "not admissible"
        return "runner-up" if place else "pruned" if node.stop else "chosen"

    rows = (
        [
            node.id,
            c.question,
            *(f"{x:.4f}" for x in (c.gain, c.split_information, c.gain_ratio, c.gini_gain)),
            f"{c.chi2:.1f}",
            f"{c.p_value:.2g}",
            verdict(node, i),
        ]
        for node in model.tree.nodes
        if node_id in (None, node.id)
        for i, c in enumerate(node.candidates)
    )
    measures = model.outcome.gain_title, "split info", "gain ratio", "Gini gain", "chi-squared", "p"
    return table(["node", "question", *measures, ""], rows)


def importance(model: Model) -> str:
    rows = (
        [model.column_named[name].label, percent(share)]
        for name, share in model.importance().items()
    )
    return table(["column", "importance"], rows)


_STOP_WORDS = {
    Stop.PURE: "one outcome only",
    Stop.MAX_DEPTH: "at the depth limit",
    Stop.MIN_SPLIT: "too few rows to split",
    Stop.MIN_LEAF: "too few rows for two leaves",
    Stop.SAMPLING_ERROR: "sampling error too wide",
    Stop.NOT_SIGNIFICANT: "no significant split",
    Stop.NO_SPLIT: "no column divides it",
    Stop.NO_GAIN: "no split gains anything",
    Stop.MAX_LEAVES: "at the limit of leaves",
    Stop.PRUNED: "pruned",
}
