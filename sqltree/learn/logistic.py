"""Logistic regression with a ridge penalty, on groups of rows that are alike."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


def probabilities(log_odds: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances


def log_likelihood(log_odds: Floats, counts: Floats) -> float:
    return float(counts[:, 1] @ log_odds - counts.sum(axis=1) @ np.logaddexp(0, log_odds))


def fit(design: Floats, counts: Floats, ridge: float, start: Floats) -> tuple[Floats, float]:
    """The weights, and their penalised log-likelihood. The first is an intercept, and is free."""
    penalty = ridge * (np.arange(len(start)) > 0)

    def value(weights: Floats) -> float:
        return log_likelihood(design @ weights, counts) - float(penalty @ weights**2) / 2

    weights, reached = start, value(start)
    for _ in range(100):
        residuals, variances = scores(probabilities(design @ weights), counts)
        curvature = (design.T * variances) @ design + np.diag(penalty + 1e-12)
        step = np.linalg.solve(curvature, residuals @ design - penalty * weights)
        # Newton's step can overshoot when it starts far off.
        while (better := value(weights + step)) < reached - 1e-9 * abs(reached):
            step /= 2
        weights, reached = weights + step, better
        if np.abs(step).max() < 1e-7:
            break
    return weights, reached


def scores(probability: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """The sums of y - p and of p(1 - p). The groups are along the first axis of the counts."""
    rows, p = counts.sum(axis=-1), probability.reshape(-1, *[1] * (counts.ndim - 2))
    return counts[..., 1] - rows * p, rows * p * (1 - p)
