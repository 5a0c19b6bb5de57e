"""The learners, by the name that `--algorithm` gives them."""

from dataclasses import replace
from typing import TypeVar

from sqltree.errors import InputError, shell_quoted, suggestion
from sqltree.learn.learner import Learner
from sqltree.learn.learners.best_first import BestFirst
from sqltree.learn.learners.c45 import C45
from sqltree.learn.learners.cart import Cart
from sqltree.learn.learners.chi2 import ChiSquared
from sqltree.learn.learners.gain_ratio import GainRatio
from sqltree.learn.learners.id3 import Id3
from sqltree.learn.learners.scorecard import Scorecard
from sqltree.learn.learners.weighted import Weighted
from sqltree.model.model import Classes, Numbers
from sqltree.options.base import declared
from sqltree.options.training import NOT_FOR_ROWS, Settings

LEARNERS: dict[str, type[Learner]] = {
    "chi2": ChiSquared,
    "id3": Id3,
    "c45": C45,
    "cart": Cart,
    "gain-ratio": GainRatio,
    "weighted": Weighted,
    "best-first": BestFirst,
    "scorecard": Scorecard,
}

_SHARED = "algorithm", "min_leaf", "max_bins", "complete_cases", "seed"
_S = TypeVar("_S", bound=Settings)


def takes(algorithm: str, setting: str) -> bool:
    if algorithm not in LEARNERS:
        raise InputError(f"There is no learner '{algorithm}'.{suggestion(algorithm, LEARNERS)}")
    learner = LEARNERS[algorithm]
    return setting in (*_SHARED, *learner.shape_settings, *learner.own_settings)


def with_learners_defaults(settings: _S) -> _S:
    """Raises if the learner has no use for one of the settings that were given."""
    for name in declared(Settings):
        if not takes(settings.algorithm, name) and name in settings.given:
            users = ", ".join(other for other in LEARNERS if takes(other, name))
            flag = settings.flag(name)
            hint = f" {NOT_FOR_ROWS}" * (name == "weights")
            raise InputError(
                f"{settings.algorithm} has no use for {flag}. It is for {users}.{hint}"
            )
    learner = LEARNERS[settings.algorithm]
    learner.check(settings)
    unset = {name: value for name, value in learner.defaults.items() if name not in settings.given}
    return replace(settings, **unset).having(settings.given)


def refusal(settings: Settings, name: str, classes: Classes, is_weighted: bool) -> str | None:
    """Why the learner, with its settings, cannot learn that outcome."""
    algorithm, learner = settings.algorithm, LEARNERS[settings.algorithm]
    is_number, count = isinstance(classes, Numbers), len(classes.labels)
    if is_number and not learner.takes_numbers:
        others = ", ".join(key for key, other in LEARNERS.items() if other.takes_numbers)
        return (
            f"'{name}' is a number, and {algorithm} predicts classes. Use one of {others}, or for "
            f"classes pass --positive or --categorical {shell_quoted(name)}."
        )
    if count > (learner.most_classes or count):
        return (
            f"{algorithm} is for outcomes of {learner.most_classes} classes, and '{name}' has "
            f"{count}. Choose one with --positive."
        )
    if is_weighted and not learner.takes_weights:
        others = ", ".join(key for key, other in LEARNERS.items() if other.takes_weights)
        return f"{algorithm} prunes by counting rows. --row-weight is for {others}."
    if is_number and (settings.one_sided or settings.permutations or settings.error_at != "node"):
        return "--one-sided, --permutations and --error-at are for classes, not numbers."
    if is_weighted and settings.permutations:
        return "--permutations draws rows that weigh alike, unlike --row-weight."
    return None


def spelt(settings: Settings) -> dict[str, str]:
    """As a model stores them."""
    values = {n: getattr(settings, n) for n in declared(Settings) if takes(settings.algorithm, n)}
    return {
        name: str(v).lower() if isinstance(v, bool) else str(v)
        for name, v in values.items()
        if v is not None
    }
