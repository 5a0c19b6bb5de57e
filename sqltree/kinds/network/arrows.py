"""Testing a theory's arrows, and the ones that it lacks, by likelihood ratios."""

import math
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

import numpy as np

from sqltree.kinds.network.network import Arrow, Verdict
from sqltree.kinds.network.tables import Fitted, Observed, summed_to
from sqltree.kinds.network.theory import Graph, among_measured, ancestors, without
from sqltree.model.chi_squared import tail
from sqltree.model.leaf_test import LEVEL

STRONG = 0.1
"""Cohen's w, from which an association is usually called more than negligible."""


def tested_arrows(theory: Graph, observed: Observed, fitted: Fitted) -> Iterator[Arrow]:
    """The verdict on each of the theory's arrows."""
    for effect, causes in theory.items():
        for cause in causes:
            rest = among_measured(without(theory, cause, effect), observed.names)
            if cause not in fitted.graph.get(effect, ()) or cause in rest[effect]:
                yield Arrow(cause, effect, Verdict.UNTESTABLE)
            else:
                smaller = observed.fitted(without(fitted.graph, cause, effect), fitted)
                yield _likelihood_ratio_test(cause, effect, fitted, smaller, observed.n)


def suggested_arrows(
    theory: Graph, observed: Observed, fitted: Fitted, rows_each: int
) -> Iterator[Arrow]:
    """The arrows that the records show and the theory lacks.

    Each is tested given the earlier ones, since one missing arrow makes others look so.
    """
    tried, sizes = 0, dict(zip(observed.names, observed.sizes, strict=True))
    while True:
        found = []
        for cause, effect in _candidate_arrows(theory, fitted, observed.names):
            if not observed.vary_together(cause, effect):
                continue
            graph = _with_arrow(fitted.graph, cause, effect)
            if math.prod(sizes[parent] for parent in graph[effect]) * rows_each > observed.n:
                chi2, freedom = _mantel_haenszel(cause, effect, fitted.graph[effect], observed)
                p_value = tail(freedom, chi2) if freedom else None
            else:
                larger = observed.fitted(graph, fitted)
                p_value = _likelihood_ratio_test(cause, effect, larger, fitted, observed.n).p_value
                chi2 = 2 * (larger.log_likelihood - fitted.log_likelihood)
                freedom = larger.parameters - fitted.parameters
            if p_value is not None:
                gain = round(chi2 - freedom * math.log(observed.n), 3)
                found.append((gain, p_value, cause, effect))
        tried = tried or len(found)
        if not (clear := [each for each in found if each[1] * tried < LEVEL]):
            return
        _, p_value, cause, effect = max(clear, key=lambda each: each[0])
        theory = _with_arrow(theory, cause, effect)
        smaller, fitted = fitted, observed.fitted(_with_arrow(fitted.graph, cause, effect), fitted)
        arrow = _likelihood_ratio_test(cause, effect, fitted, smaller, observed.n)
        yield arrow._replace(verdict=Verdict.SUGGESTED, p_value=p_value * tried)


def _candidate_arrows(
    theory: Graph, fitted: Fitted, names: Collection[str]
) -> Iterator[tuple[str, str]]:
    """The arrows that would close no cycle, and that no open path stands in for."""
    *_, target = names
    for cause, effect in permutations(names, 2):
        earlier = *ancestors(theory, [cause]), *ancestors(fitted.graph, [cause])
        if cause != target and effect not in earlier and cause not in fitted.graph[effect]:
            yield cause, effect


def _with_arrow(graph: Graph, cause: str, effect: str) -> Graph:
    return {**graph, effect: [*graph[effect], cause]}


def _likelihood_ratio_test(
    cause: str, effect: str, larger: Fitted, smaller: Fitted, n: float
) -> Arrow:
    """The G test within each combination of the other parents, with Williams's correction."""
    axes = [*map(larger.tables.names.index, (cause, effect))]
    table = np.moveaxis(larger.tables.counts[effect], axes, [-2, -1])
    freedom = mean = 0.0
    moments = np.zeros(3)
    for part in table.reshape(-1, *table.shape[-2:]):
        margins = part.sum(axis=1), part.sum(axis=0)
        across, down = (margin[margin > 0.5] for margin in margins)
        if min(len(across), len(down)) > 1:
            own, rows = (len(across) - 1) * (len(down) - 1), part.sum()
            excess = (rows * (1 / across).sum() - 1) * (rows * (1 / down).sum() - 1) / (6 * rows)
            freedom, mean = freedom + own, mean + own + min(excess, own / 4)
            x, y = (np.arange(len(m)) - np.arange(len(m)) @ m / rows for m in margins)
            moments += x @ part @ y, x**2 @ margins[0], y**2 @ margins[1]
    if not freedom:
        return Arrow(cause, effect, Verdict.UNTESTABLE)
    ratio = max(2 * (larger.log_likelihood - smaller.log_likelihood), 0)
    p_value, strength = (
        tail(int(freedom), ratio * freedom / mean),
        math.sqrt(max(ratio - mean, 0) / n),
    )
    verdict = Verdict.STRONG if strength >= STRONG else Verdict.WEAK
    correlation = float(moments[0] / math.sqrt(moments[1] * moments[2]))
    return Arrow(
        cause,
        effect,
        verdict if p_value < LEVEL else Verdict.UNSUPPORTED,
        strength,
        p_value,
        correlation,
    )


def _mantel_haenszel(
    cause: str, effect: str, parents: Sequence[str], observed: Observed
) -> tuple[float, int]:
    """Cochran, Mantel and Haenszel's chi-squared and its freedom, which hold in thin tables."""
    axes = [*map(observed.names.index, [*parents, cause, effect])]
    known = summed_to(observed.counts, axes)[tuple(slice(observed.sizes[i]) for i in axes)]
    tables = known.reshape(-1, *known.shape[-2:])
    tables = tables[tables.sum(axis=(1, 2)) > 1]
    n = tables.sum(axis=(1, 2))
    across, down = (tables.sum(axis=axis) / n[:, np.newaxis] for axis in (2, 1))
    gap = (tables.sum(axis=0) - np.einsum("s,si,sk->ik", n, across, down)).ravel()
    spreads = (p[:, np.newaxis] * (np.eye(p.shape[1]) - p[..., np.newaxis]) for p in (across, down))
    variance = np.einsum("s,sij,skl->ikjl", n * n / (n - 1), *spreads).reshape(len(gap), len(gap))
    solved, _, freedom, _ = np.linalg.lstsq(variance, gap, rcond=1e-9)
    return float(gap @ solved), int(freedom)
