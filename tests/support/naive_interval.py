"""The allowance for a chosen leaf, as docs/methods/method.md words it. It uses none of sqltree."""


def rates_above(rules, node_id):
    """The figures of a node's ancestors, from a model's `rules`."""
    nodes = rules.set_index("node_id")
    figures = nodes["mean" if "mean" in nodes else "probability"]
    found = []
    while node_id != 1:
        node_id = nodes.parent_id[node_id]
        found.append(figures[node_id])
    return found


def leaf_interval(value, plain, above, root_interval):
    low, high = plain
    if value > sum(above) / len(above):
        return min(low, max(value - 2.1 * (value - low), min(*above, *root_interval))), high
    return low, max(high, min(value + 2.1 * (high - value), max(*above, *root_interval)))
