"""A slow scorecard builder that looks at every row, as the oracle. It shares no code with sqltree.

It takes columns of few values, where every cut is tried. The first rule is not tested.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

RIDGE = 6


class Rule(NamedTuple):
    column: str
    rows: np.ndarray
    categories: int = 2
    """How many its set was chosen from."""


def card(frame, most_rules=15, smallest=20, *, lenient=False, large=False):
    """Each term as the set of rows that meet it, with its points.

    A `large` table is screened within coarse totals, and anew only for the second rule, the fifth
    and so on, or when none of the rules on offer pays.
    """
    y, rules, pool = frame.y.to_numpy(), [], []
    weights, log_odds = np.zeros(0), np.full(len(y), np.log(y.mean() / (1 - y.mean())))
    value = _log_likelihood(y, log_odds)

    def price(rule):
        if lenient or not rules:
            return 1
        is_new = rule.column not in [other.column for other in rules]
        return (0.45 * np.log(len(y)) if is_new else 1) + (rule.categories - 2) / 3

    while len(rules) < most_rules:
        p = expit(log_odds)
        if is_fresh := not (large and pool) or len(rules) in range(1, most_rules, 3):
            point = max(0.1, abs(weights).sum() / 24) if large else 0.1
            points = np.rint(weights / point)
            totals = sum((n * rule.rows for n, rule in zip(points, rules, strict=True)), 0 * y)
            rough = pd.Series(p).groupby(totals).transform("mean").to_numpy()
            columns = sorted(frame.drop(columns="y"))
            offered = (_best(frame[name], y, rough, rules, smallest) for name in columns)
            pool = [rule for _, rule in sorted(filter(None, offered), key=lambda o: -o[0])[:12]]
        added = max(pool, key=lambda r: round(_adjusted(r, rules, y, p) / 2 - price(r), 6))
        design = np.column_stack([rule.rows for rule in (*rules, added)])
        fit = LogisticRegression(C=1 / RIDGE, solver="newton-cholesky", tol=1e-12).fit(design, y)
        fitted = fit.decision_function(design)
        better = _log_likelihood(y, fitted) - RIDGE * (fit.coef_**2).sum() / 2
        if better > value + price(added) and abs(fit.coef_[0, -1]) > 0.05:
            rules, weights, log_odds, value = [*rules, added], fit.coef_[0], fitted, better
            pool = [rule for rule in pool if rule is not added]
        elif is_fresh:
            break
        else:
            pool = []
    terms = [(rule, round(10 * w)) for rule, w in zip(rules, weights, strict=True) if round(10 * w)]
    found = [(rule.rows, points) for rule, points in terms]
    for name in {rule.column for rule, _ in terms}:
        own = [(rule.rows, points) for rule, points in terms if rule.column == name]
        found += _averages(frame[name], own, y, log_odds, smallest)
    return {(frozenset(frame.index[rows]), points) for rows, points in found}


def _log_likelihood(y, log_odds):
    return np.log(expit(np.where(y, log_odds, -log_odds))).sum()


def _averages(column, terms, y, log_odds, smallest):
    """The rows that get the column's average: blanks and rare categories, unless 0 suits them."""
    blank = column.isna().to_numpy()
    if all((rows == blank).all() for rows, _ in terms):
        return
    groups = [blank]
    if column.dtype.kind not in "if":
        groups.append((column.map(column.value_counts()) < smallest).to_numpy())
    average = round(sum(points * rows for rows, points in terms)[~np.any(groups, axis=0)].mean())
    for group in groups:
        with_none, with_average = (
            _log_likelihood(y[group], log_odds[group] + points / 10) for points in (0, average)
        )
        differs = group.sum() >= smallest and with_none - with_average > 0.45 * np.log(len(y))
        if not differs and not any((group == rows).all() for rows, _ in terms):
            yield group, average


def _best(column, y, p, taken, smallest):
    residual, variance, blank = y - p, p * (1 - p), column.isna().to_numpy()
    if column.dtype.kind in "if":
        cuts = sorted(column.dropna().unique())[:-1]
        sets = [column <= cut for cut in cuts] + [column > cut for cut in cuts]
        sets, categories = [s for s in sets if blank.any() or s.mean() <= 0.5], 2
    else:
        names = [name for name, n in sorted(column.value_counts().items()) if n >= smallest]
        names.sort(
            key=lambda x: residual[column == x].sum() / (variance[column == x].sum() + RIDGE)
        )
        sets = [column.isin(o[: i + 1]) for o in (names, names[::-1]) for i in range(len(names))]
        sets, categories = [s for s in sets if s.mean() <= 0.5], max(len(names), 2)

    def score(rule):
        inside = variance[rule.rows].sum()
        test = residual[rule.rows].sum() ** 2 / (inside * (1 - inside / variance.sum()) + RIDGE)
        return round(test - np.log2(rule.categories - 1), 6)

    rules = [Rule(column.name, s.to_numpy(bool), categories) for s in sets]
    offers = [
        (score(rule), rule)
        for rule in [*rules, Rule(column.name, blank)]
        if smallest <= rule.rows.sum() <= len(y) - smallest
        and not any((rule.rows == other.rows).all() for other in taken)
    ]
    return max(offers, key=lambda offer: offer[0], default=None)


def _adjusted(rule, rules, y, p):
    """The score test of the rule's weight, from the inverse of the whole information matrix."""
    design = np.column_stack([np.ones(len(y)), *(each.rows for each in (*rules, rule))])
    information = design.T * (p * (1 - p)) @ design + RIDGE * np.diag([0] + [1] * (len(rules) + 1))
    return ((y - p) @ rule.rows) ** 2 * np.linalg.inv(information)[-1, -1]
