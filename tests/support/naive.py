"""A deliberately slow tree builder that looks at every row, as the oracle for the fast one.

Rows are dictionaries, the target is "y", and None is missing. It shares no code with sqltree.
"""

from collections import Counter
from math import log

from scipy import stats

RARE = object()


def grow(rows, ordered, categorical, min_leaf=20, alpha=1e-4, error=0.05, max_depth=99):
    """The leaves, each as the set of its rows' ids."""
    rows = [dict(row) for row in rows]
    for column in categorical:
        for row in rows:
            row[column] = (row[column] or "").strip().lower() or None
        sizes = Counter(row[column] for row in rows)
        for row in rows:
            row[column] = RARE if row[column] and sizes[row[column]] < 10 else row[column]

    def leaves(rows, depth):
        split = None
        if depth and len({row["y"] for row in rows}) > 1 and _sampling_error(rows) <= error:
            split = _best_split(rows, ordered, categorical, min_leaf, alpha)
        if not split:
            return [frozenset(row["id"] for row in rows)]
        return [leaf for side in split for leaf in leaves(side, depth - 1)]

    return leaves(rows, max_depth)


def _sampling_error(rows):
    counts = Counter(row["y"] for row in rows).values()
    intervals = [stats.binomtest(k, len(rows)).proportion_ci(method="wilson") for k in counts]
    return max(interval.high - interval.low for interval in intervals) / 2


def _entropy(*sides):
    return sum(n * log(len(s) / n) for s in sides for n in Counter(row["y"] for row in s).values())


def _best_split(rows, ordered, categorical, min_leaf, alpha):
    classes = sorted({row["y"] for row in rows})
    best, least = None, float("inf")
    for column in sorted([*ordered, *categorical]):
        for groups, judged, sides in _questions(rows, column, column in ordered, min_leaf):
            if min(map(len, sides)) < min_leaf or _entropy(*sides) > least - 1e-9:
                continue
            present = {row["y"] for side in judged for row in side}
            table = [[sum(row["y"] == y for row in side) for y in present] for side in judged]
            statistic = min(
                stats.chi2_contingency(table, correction=False, lambda_=kind).statistic
                for kind in ("pearson", "log-likelihood")
            )
            if stats.chi2.sf(statistic, (groups - 1) * (len(classes) - 1)) < alpha:
                best, least = sides, _entropy(*sides)
    return best


def _questions(rows, column, is_ordered, min_leaf):
    """Each as the number of groups behind it, the two sides that are tested, and its branches."""
    blank, rare = ([row for row in rows if row[column] is kind] for kind in (None, RARE))
    named = [row for row in rows if row[column] not in (None, RARE)]
    values = sorted({row[column] for row in named})
    sets = (
        [(2, values[:end]) for end in range(1, len(values))]
        if is_ordered
        else _sets(named, column, min_leaf)
    )
    for groups, chosen in sets:
        judged = [[row for row in named if (row[column] in chosen) == side] for side in (1, 0)]
        judged = (
            judged
            if is_ordered
            else sorted(judged, key=lambda side: (len(side), min(row[column] for row in side)))
        )
        if sides := _with_blanks(*judged, blank, min_leaf):
            larger = int(len(sides[1]) >= len(sides[0]))
            sides[larger] = sides[larger] + rare
            yield groups, judged, sides
    if blank and (sides := [named + rare, blank])[0]:
        yield 2, sides, sides


def _with_blanks(left, right, blank, min_leaf):
    options = [[left + blank, right], [left, right + blank]]
    fits = [4 * len(blank) <= len(side) for side in (left, right)]
    lead = _entropy(*options[0]) - _entropy(*options[1])
    nearer = int(len(right) >= len(left) if abs(lead) < 1e-9 else lead > 0)
    if fits[nearer]:
        return options[nearer]
    if len(blank) >= min_leaf:
        return [left, right, blank]
    return options[1 - nearer] if fits[1 - nearer] else None


def _sets(rows, column, min_leaf):
    classes, sizes = sorted({row["y"] for row in rows}), Counter(row[column] for row in rows)
    groups = [{name} for name in sorted(sizes) if sizes[name] >= min_leaf]
    if small := {name for name in sizes if sizes[name] < min_leaf}:
        groups.append(small)
    for y in classes[1:] if len(classes) == 2 else classes:

        def rate(group, y=y):
            members = [row for row in rows if row[column] in group]
            return sum(row["y"] == y for row in members) / len(members)

        order = sorted(groups, key=rate)
        for end in range(1, len(order)):
            yield len(groups), set().union(*order[:end])
