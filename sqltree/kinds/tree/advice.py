"""Why a tree is a single node, and which setting would change that."""

from sqltree.model.model import Model
from sqltree.model.nodes import Stop
from sqltree.render.terminal import percent, plural

_FIXED_REASONS = {
    Stop.PRUNED: "no split was worth keeping. --no-prune shows what was grown",
    Stop.NO_GAIN: "no column tells the outcomes apart",
    Stop.PURE: "it has one outcome",
    Stop.MAX_LEAVES: "--max-leaves has no room for its best split",
    Stop.MAX_DEPTH: "--max-depth is 0",
}


def single_node_advice(model: Model) -> str | None:
    """A sentence on why the tree asks nothing, or None if it asks something."""
    if len(model.tree.nodes) > 1:
        return None
    return f"The tree is a single node: {why_not_split(model)}."


def why_not_split(model: Model) -> str:
    """The reason that the root was not split, with any setting that would change it."""
    root, settings = model.tree.root, model.settings
    rows = plural(root.n, "row")
    if root.stop in _FIXED_REASONS:
        return _FIXED_REASONS[root.stop]
    if root.stop is Stop.SAMPLING_ERROR and root.candidates:
        return (
            "every significant split leaves a child with too wide a sampling error. Raise "
            "--sampling-error, or use --error-at node"
        )
    if root.stop is Stop.SAMPLING_ERROR:
        error, unit = model.outcome.sampling_error(root)
        return (
            f"with {rows} its {model.outcome.statistic} has a sampling error of "
            f"{percent(error)}{unit}, and --sampling-error allows {settings['sampling_error']}. "
            f"For a small group, try --sampling-error {min(1, round(2 * error + 0.01, 2))} "
            "--significance 0.99"
        )
    if root.stop is Stop.NOT_SIGNIFICANT:
        best = root.candidates[0]
        lower = 0.99 if float(settings["significance"]) > 0.99 else 0.9
        return (
            f"no split passes --significance {settings['significance']}. The nearest is "
            f"{best.question}, with p = {best.p_value:.2g}. A lower level, such as {lower}, "
            "admits weaker splits, and more that are only chance"
        )
    if root.stop is Stop.MIN_SPLIT:
        return f"it has {rows}, and --min-split is {settings['min_split']}"
    if not any(column.is_feature for column in model.columns):
        return "every column was left out. Name the ones to use with --features"
    return (
        f"no question divides its {rows} into groups of at least {settings['min_leaf']}. "
        "Lower --min-leaf"
    )
