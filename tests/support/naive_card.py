"""A slow scorecard builder that looks at every row, as the oracle. It shares no code with sqltree.

It takes columns of few values, where every cut is tried. The first rule is not tested.
"""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

RIDGE = 6


def card(frame, most_rules=15, smallest=20):
    """Each rule as the set of rows that meet it, with its points."""
    y, rules = frame.y.to_numpy(), []
    weights, p, value = np.zeros(0), np.full(len(y), y.mean()), -np.inf
    while len(rules) < most_rules:
        totals = sum((round(10 * w) * rule for w, rule in zip(weights, rules, strict=True)), 0 * y)
        rough = np.array([p[totals == total].mean() for total in totals])
        offered = (_best(frame[c], y, rough, rules, smallest) for c in sorted(frame) if c != "y")
        pool = sorted(filter(None, offered), key=lambda offer: -offer[0])[:12]
        added = max((rule for _, rule in pool), key=lambda rule: _adjusted(rule, rules, y, p))
        design = np.column_stack([*rules, added])
        fit = LogisticRegression(C=1 / RIDGE, solver="newton-cholesky", tol=1e-12).fit(design, y)
        fitted = fit.predict_proba(design)[:, 1]
        better = -log_loss(y, fitted, normalize=False) - RIDGE * (fit.coef_**2).sum() / 2
        if better <= value + 1 or abs(fit.coef_[0, -1]) <= 0.05:
            break
        rules, weights, p, value = [*rules, added], fit.coef_[0], fitted, better
    return {
        (frozenset(frame.index[rule]), round(10 * w))
        for rule, w in zip(rules, weights, strict=True)
        if round(10 * w)
    }


def _best(column, y, p, taken, smallest):
    residual, variance, blank = y - p, p * (1 - p), column.isna().to_numpy()
    if column.dtype.kind in "if":
        cuts = sorted(column.dropna().unique())[:-1]
        sets = [column <= cut for cut in cuts] + [column > cut for cut in cuts]
        sets, charge = [s for s in sets if blank.any() or s.mean() <= 0.5], 0
    else:
        names = [name for name, n in sorted(column.value_counts().items()) if n >= smallest]
        names.sort(
            key=lambda x: residual[column == x].sum() / (variance[column == x].sum() + RIDGE)
        )
        sets = [column.isin(o[: i + 1]) for o in (names, names[::-1]) for i in range(len(names))]
        sets, charge = [s for s in sets if s.mean() <= 0.5], np.log2(max(len(names) - 1, 1))

    def score(rule):
        inside = variance[rule].sum()
        return residual[rule].sum() ** 2 / (inside * (1 - inside / variance.sum()) + RIDGE)

    offers = [(score(s.to_numpy(bool)) - charge, s.to_numpy(bool)) for s in sets]
    offers = [
        (round(value, 6), rule)
        for value, rule in [*offers, (score(blank), blank)]
        if smallest <= rule.sum() <= len(y) - smallest and not any((rule == t).all() for t in taken)
    ]
    return max(offers, key=lambda offer: offer[0], default=None)


def _adjusted(rule, rules, y, p):
    """The score test of the rule's weight, from the inverse of the whole information matrix."""
    design = np.column_stack([np.ones(len(y)), *rules, rule])
    information = design.T * (p * (1 - p)) @ design + RIDGE * np.diag([0] + [1] * (len(rules) + 1))
    return round(((y - p) @ rule) ** 2 * np.linalg.inv(information)[-1, -1], 6)
