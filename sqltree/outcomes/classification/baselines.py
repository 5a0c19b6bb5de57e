"""The papers' other classifiers, from scikit-learn. Unlike trees, they need the records."""

import time
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sqltree.errors import InputError, suggestion
from sqltree.evaluate.comparison import Compared
from sqltree.evaluate.evaluation import Estimate
from sqltree.evaluate.roc import Ranking, ScoreGroup
from sqltree.evaluate.schemes import Trial
from sqltree.evaluate.validation import mean_over_runs
from sqltree.options.base import Names, split
from sqltree.outcomes.classification.confusion import Confusion

BASELINES = (
    *("logistic", "boosting", "fisher", "perceptron", "neural-net"),
    *("svm-linear", "svm-polynomial", "svm-radial", "kernel-regression", "naive-bayes"),
)

_MOST_CATEGORIES = 50


@dataclass(frozen=True)
class Records:
    """Sampled rows, with each one's class and its part in the validation."""

    numbers: NDArray[np.float64]
    """With NaN for a missing value."""
    categories: NDArray[np.str_]
    classes: NDArray[np.int64]
    parts: NDArray[np.int64]


def chosen(given: Names) -> Sequence[str]:
    if not (names := [name.strip() for name in split(given)]):
        return []
    names = list(BASELINES) if names == ["all"] else names
    for name in names:
        if name not in BASELINES:
            raise InputError(f"There is no baseline '{name}'.{suggestion(name, BASELINES)}")
    try:
        import sklearn  # noqa: F401
    except ImportError:
        raise InputError("The baselines need scikit-learn: pip install scikit-learn") from None
    return names


@dataclass(frozen=True)
class BaselineRun:
    """A baseline's result on the sampled rows of one part."""

    weighted_confusion: Confusion
    auc: Estimate | None


@dataclass(frozen=True)
class BaselineRuns:
    """A baseline's runs, by the names of what each was trained and tested on."""

    name: str
    runs: Mapping[tuple[str, str], BaselineRun]
    seconds: float

    def compared(self, named: Iterable[tuple[str, str]], is_crossed: bool) -> Compared:
        """Its figures over these runs, of which the sample may have missed some."""
        runs = {names: self.runs[names] for names in named if names in self.runs}
        if not runs:
            raise InputError(
                f"The sample leaves {self.name} no run with two classes to learn from."
            )
        accuracy = fmean(run.weighted_confusion.accuracy for run in runs.values())
        tested = {test: int(run.weighted_confusion.n) for (_, test), run in runs.items()}
        auc = mean_over_runs(((test, run.auc) for (_, test), run in runs.items()), is_crossed)
        return Compared(
            learner=self.name,
            figures={"accuracy": accuracy, "auc": auc.value if auc else None},
            results=list(runs.values()),
            seconds=self.seconds,
            tested=sum(tested.values()),
            signal=auc._replace(value=auc.value - 0.5) if auc else None,
            is_crossed=is_crossed,
        )


def run_baseline(
    name: str, records: Records, trials: Iterable[Trial], classes: int, seed: int
) -> BaselineRuns:
    start, runs = time.perf_counter(), {}
    for trial in trials:
        train = np.isin(records.parts, trial.parts)
        if len(set(records.classes[train])) < 2:
            continue
        features = _encoded(records, train)
        with warnings.catch_warnings(action="ignore"):
            fitted = _makers(seed, int(train.sum()))[name]().fit(
                features[train], records.classes[train]
            )
        for part, label in trial.tests.items():
            if (test := records.parts // trial.width == part).any():
                actual, called = records.classes[test], fitted.predict(features[test])
                confusion = np.zeros((classes, classes), dtype=np.int64)
                np.add.at(confusion, (actual, called), 1)
                auc = _area(fitted, features[test], actual)
                cells = confusion.tolist()
                runs[trial.label, label] = BaselineRun(Confusion(cells, squares=cells), auc)
    return BaselineRuns(name, runs, time.perf_counter() - start)


def _makers(seed: int, rows: int) -> Mapping[str, Callable[[], Any]]:
    from sklearn import discriminant_analysis, linear_model, naive_bayes, neighbors, svm
    from sklearn.ensemble import HistGradientBoostingClassifier
    from sklearn.neural_network import MLPClassifier

    def gaussian(distances: NDArray[np.float64]) -> NDArray[np.float64]:
        squared = distances**2 - (distances**2).min(axis=1, keepdims=True)
        # A width that grows with the distances, whatever the number of columns.
        width = np.maximum(np.median(squared, axis=1, keepdims=True) / 6, 1e-9)
        weights: NDArray[np.float64] = np.exp(-squared / width)
        return weights

    return {
        "logistic": lambda: linear_model.LogisticRegression(max_iter=1000),
        "boosting": lambda: HistGradientBoostingClassifier(
            learning_rate=0.07, max_leaf_nodes=8, l2_regularization=1, random_state=seed
        ),
        "fisher": discriminant_analysis.LinearDiscriminantAnalysis,
        "perceptron": lambda: linear_model.Perceptron(random_state=seed),
        "neural-net": lambda: MLPClassifier((20,), max_iter=300, random_state=seed),
        "svm-linear": lambda: svm.LinearSVC(random_state=seed),
        "svm-polynomial": lambda: svm.SVC(kernel="poly", coef0=1),
        "svm-radial": svm.SVC,
        "kernel-regression": lambda: neighbors.KNeighborsClassifier(
            min(rows, 2000), weights=gaussian
        ),
        # Without smoothing, a rare category's tiny variance would outvote every other column.
        "naive-bayes": lambda: naive_bayes.GaussianNB(var_smoothing=0.01),
    }


def _encoded(records: Records, train: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Scaled numbers, flags for missing ones, and a flag per category, all learnt on `train`."""
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    imputer = SimpleImputer(strategy="median", add_indicator=True, keep_empty_features=True)
    flags = OneHotEncoder(
        handle_unknown="ignore", max_categories=_MOST_CATEGORIES, sparse_output=False
    )
    steps = (make_pipeline(imputer, StandardScaler()), records.numbers), (flags, records.categories)
    return np.hstack([step.fit(data[train]).transform(data) for step, data in steps if data.size])


def _area(fitted: Any, features: NDArray[np.float64], actual: NDArray[np.int64]) -> Estimate | None:
    """The mean of each class against the rest, as for trees. None if no class has both."""
    scores = getattr(fitted, "predict_proba", None) or fitted.decision_function
    per_class = scores(features)
    per_class = np.column_stack([-per_class, per_class]) if per_class.ndim == 1 else per_class
    areas = []
    for label, column in zip(fitted.classes_, per_class.T, strict=True):
        rows = zip(column, actual == label, strict=True)
        ranking = Ranking.of(
            ScoreGroup(score, int(is_own), int(not is_own)) for score, is_own in rows
        )
        area, error = ranking.auc, ranking.auc_error
        if area is not None and error is not None:
            areas.append((area, error))
    if not areas:
        return None
    auc, mean_error = map(fmean, zip(*areas, strict=True))
    return Estimate(auc, mean_error, rows=len(actual) - int(np.bincount(actual).max()))
