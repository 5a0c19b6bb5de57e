"""A model for the terminal."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial

from sqltree.db.rule_rows import where_sql
from sqltree.model.columns import Role
from sqltree.model.conditions import Condition, is_missing
from sqltree.model.model import ROW_COUNT, ROW_WEIGHT, Model, Numbers
from sqltree.model.moments import effective_hits, pooled
from sqltree.model.nodes import Node, Stop
from sqltree.model.rates import Z_95, sampling_error
from sqltree.model.values import spell
from sqltree.model.wording import condition_text, stated_share
from sqltree.render.terminal import percent, plural, table

_VALUES_IN_A_LINE = 6
_UNLESS_INCLUDED = "identifier", "a year", "audited"


def heading(model: Model) -> str:
    source, tree, positive = model.source, model.tree, model.classes.positive
    subject = model.target.name + ("" if positive is None else f" = {positive}")
    rows = f"{plural(source.rows_used, 'row')} of {source.table}"
    lines = [
        f"{model.reference}: {subject}, from {rows}"
        + (f" where {source.where}" if source.where else ""),
        size_words(model) + f", depth {tree.depth}" * (not model.totals),
    ]
    if source.rows_skipped:
        lines[1] += f"; skipped {plural(source.rows_skipped, 'row')} with a missing target"
    if source.rows_incomplete:
        lines[1] += f"; dropped {plural(source.rows_incomplete, 'incomplete row')}"
    for setting, words in ((ROW_COUNT, "Each row stands for its"), (ROW_WEIGHT, "Weighted by")):
        if name := model.settings.get(setting):
            lines.append(f"{words} {name}")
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
    if leaks := ", ".join(column.name for column in model.leaks):
        lines.append(f"Likely leak, which nearly gives the outcome away: {leaks}")
    return "\n".join(lines)


def size_words(model: Model) -> str:
    if model.totals[1:]:
        return f"{plural(len(model.tree.leaves), 'group')} of like probability"
    if model.totals:
        return f"{plural(len(model.terms), 'rule')}, {plural(len(model.tree.leaves), 'band')}"
    return plural(sum(len(tree.leaves) for tree in model.trees), "leaf", "leaves")


def roles(model: Model) -> str:
    """Columns with nothing to say about them are listed together, by role."""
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
    classes, root = model.classes, model.tree.root
    figures: dict[str, Callable[[Node], str]] = {}
    if classes.positive is None and classes.labels[1:]:
        figures["likeliest"] = classes.prediction
    name = "share" if figures else "mean" if isinstance(classes, Numbers) else "rate"
    figures["estimate" if root.estimate else name] = lambda n: model.spelt(classes.probability(n))
    if root.estimate:
        figures["in training"] = partial(observed, model)
    figures["95% interval"] = partial(_interval, model)
    if isinstance(classes, Numbers):
        figures["spread"] = lambda node: model.spelt(node.sums[0].deviation)
    rows = (
        [
            node.id,
            label,
            f"{node.n:,}",
            *(figure(node) for figure in figures.values()),
            stop_text(node.stop) if node.stop else "",
        ]
        for node, label in _indented(model, root, "", "")
    )
    text = table(["node", "rule", "rows", *figures, "leaf because"], rows)
    return f"{text}\n\n{single_node_advice(model)}" if len(model.tree.nodes) == 1 else text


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


def observed(model: Model, node: Node) -> str:
    if isinstance(model.classes, Numbers):
        return model.spelt(node.sums[0].mean)
    reported = model.classes.reported(node)
    rate = f"{'weighted ' * model.is_weighted}{percent(node.rates[reported])}"
    return f"{node.counts[reported]:,} of {node.n:,}, {rate}"


def _interval(model: Model, node: Node) -> str:
    low, high = map(model.spelt, model.classes.interval(node))
    return "-" if node.n == 1 and low == high else f"{low:>5} to {high}"


def if_then(model: Model) -> str:
    classes, target = model.classes, model.target

    def words(class_id: int) -> str:
        label = classes.labels[class_id]
        if classes.pooled and class_id == 0 and label == f"not {classes.positive}":
            return f"not {words(1)}"
        return target.answer_to(label) or label

    def rule(leaf: Node) -> str:
        value = model.spelt(classes.probability(leaf))
        called, share = words(classes.predicted(leaf)), f"{value} {words(classes.reported(leaf))}"
        called, share = (value, "mean") if isinstance(classes, Numbers) else (called, share)
        rows = f"in training {observed(model, leaf)}" if leaf.estimate else plural(leaf.n, "row")
        return (
            f"[{leaf.id}] IF {model.rule_text(leaf)}\n"
            f"    THEN {target.label} = {called}"
            f"  ({share}, {_interval(model, leaf).strip()}, {rows})"
        )

    return "\n".join(map(rule, model.tree.leaves))


def leaf_sql(model: Model) -> str:
    return "\n\n".join(
        f"-- node {leaf.id}: {plural(leaf.n, 'row')}, "
        f"{model.spelt(model.classes.probability(leaf))}\n" + where_sql(model, model.tree, leaf)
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
    gain = "share of variance" if isinstance(model.classes, Numbers) else "gain (bits)"
    measures = gain, "split info", "gain ratio", "Gini gain", "chi-squared", "p"
    return table(["node", "question", *measures, ""], rows)


def importance(model: Model) -> str:
    rows = (
        [model.column_named[name].label, percent(share)]
        for name, share in model.importance().items()
    )
    return table(["column", "importance"], rows)


_TEXTS = {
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


def stop_text(stop: Stop) -> str:
    return _TEXTS[stop]


def single_node_advice(model: Model) -> str:
    """Why the root was not split, and which setting would change that."""
    root, settings = model.tree.root, model.settings
    rows = plural(root.n, "row")
    if model.totals and root.stop is not Stop.NOT_SIGNIFICANT:
        why = f"no rule divides its {rows} usefully, into groups of at least {settings['min_leaf']}"
    elif root.stop is Stop.SAMPLING_ERROR and not root.candidates:
        whole, is_number = pooled(root.moments), isinstance(model.classes, Numbers)
        plain = [effective_hits(root.moments, i)[0] for i in range(len(root.counts))]
        error = Z_95 / 2 / whole.effective**0.5 if is_number else sampling_error(plain)
        why = (
            f"with {rows} its {'mean' if is_number else 'rate'} has a sampling error of "
            f"{percent(error)}{' of twice its spread' * is_number}, and --sampling-error "
            f"allows {settings['sampling_error']}. For a small group, try --sampling-error "
            f"{min(1, round(2 * error + 0.01, 2))} --significance 0.99"
        )
    elif root.stop is Stop.SAMPLING_ERROR:
        why = (
            "every significant split leaves a child with too wide a sampling error. Raise "
            "--sampling-error, or use --error-at node"
        )
    elif root.stop is Stop.NOT_SIGNIFICANT:
        best = root.candidates[0]
        why = (
            f"no split passes --significance {settings['significance']}. The nearest is "
            f"{best.question}, with p = {best.p_value:.2g}. A lower level, such as "
            f"{0.99 if float(settings['significance']) > 0.99 else 0.9}, admits weaker splits, "
            "and more that are only chance"
        )
    elif root.stop is Stop.PRUNED:
        why = "no split was worth keeping. --no-prune shows what was grown"
    elif root.stop in (Stop.NO_GAIN, Stop.PURE):
        why = (
            "no column tells the outcomes apart"
            if root.stop is Stop.NO_GAIN
            else "it has one outcome"
        )
    elif root.stop is Stop.MAX_LEAVES:
        why = "--max-leaves has no room for its best split"
    elif root.stop is Stop.MAX_DEPTH:
        why = "--max-depth is 0"
    elif root.stop is Stop.MIN_SPLIT:
        why = f"it has {rows}, and --min-split is {settings['min_split']}"
    elif not any(column.is_feature for column in model.columns):
        why = "every column was left out. Name the ones to use with --features"
    else:
        why = (
            f"no question divides its {rows} into groups of at least {settings['min_leaf']}. "
            "Lower --min-leaf"
        )
    return f"The {'card is empty' if model.totals else 'tree is a single node'}: {why}."
