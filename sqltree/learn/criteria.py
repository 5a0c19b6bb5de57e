"""Split criteria. Each takes one node's class weights, shaped (question, branch, class)."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sqltree.model.rates import Z_95

Scores = NDArray[np.float64]
Weights = NDArray[Any]


_ones = cache(np.ones)


def sum_last_axis(array: NDArray[np.generic]) -> Scores:
    """The sum along the last axis, as a product, which is much faster on so few numbers."""
    total: Scores = array.astype(float, copy=False) @ _ones(array.shape[-1])
    return total


def _n_log_n(counts: Weights) -> Scores:
    floats = counts.astype(float, copy=False)
    products: Scores = np.log2(np.where(floats > 0, floats, 1.0)) * floats
    return products


def total_entropy(counts: Weights) -> Scores:
    """The entropy in bits of the classes along the last axis, times their rows."""
    return _n_log_n(sum_last_axis(counts)) - sum_last_axis(_n_log_n(counts))


def information_gain(counts: Weights) -> Scores:
    """The fall in entropy from the node to its branches, in bits per row."""
    node = counts[0].sum(axis=0)
    gain: Scores = (total_entropy(node) - sum_last_axis(total_entropy(counts))) / node.sum()
    return np.maximum(gain, 0.0)


def one_sided_gain(counts: Weights) -> Scores:
    """The node's entropy less that of its purest branch, however small."""
    node = counts[0].sum(axis=0)
    purest: Scores = (total_entropy(counts) / sum_last_axis(counts)).min(axis=1)
    return float(total_entropy(node) / node.sum()) - purest


def split_information(counts: Weights) -> Scores:
    """The entropy of the branches' sizes, which is the denominator of the gain ratio."""
    bits: Scores = total_entropy(sum_last_axis(counts)) / counts[0].sum()
    return bits


def gini_gain(counts: Weights) -> Scores:
    """The fall in Gini impurity from the node to its branches, per row."""
    node = counts[0].sum(axis=0) / counts[0].sum()
    purity = (
        sum_last_axis(sum_last_axis(counts.astype(float) ** 2) / sum_last_axis(counts))
        / counts[0].sum()
    )
    gain: Scores = np.maximum(purity - node @ node, 0.0)
    return gain


def chi_squared(counts: Weights) -> Scores:
    """Pearson's statistic, without continuity correction. The questions' rows may differ."""
    sizes, classes = sum_last_axis(counts), counts.sum(axis=1)
    expected = (
        sizes[:, :, np.newaxis] * (classes / sum_last_axis(sizes)[:, np.newaxis])[:, np.newaxis]
    )
    return sum_last_axis(
        sum_last_axis((counts - expected) ** 2 / np.where(expected > 0, expected, 1))
    )


def likelihood_ratio(counts: Weights) -> Scores:
    """The G statistic. The questions' rows may differ."""
    bits = total_entropy(counts.sum(axis=1)) - sum_last_axis(total_entropy(counts))
    ratio: Scores = np.maximum(2 * np.log(2) * bits, 0.0)
    return ratio


def independence_statistic(counts: Weights) -> Scores:
    """The smaller of Pearson's statistic and G.

    Where a class is rare, Pearson's overstates a few rows too many, and G a few too few.
    """
    return np.minimum(chi_squared(counts), likelihood_ratio(counts))


def largest_sampling_error(counts: Weights) -> Scores:
    """The widest 95% Wilson half-width of any class in any branch."""
    n = counts.sum(axis=2, keepdims=True)
    rate, spread = counts / n, Z_95**2 / n
    half_width: Scores = np.sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    widest: Scores = half_width.max(axis=(1, 2))
    return widest
