"""The learners, by the name that `--algorithm` gives them."""

from dataclasses import replace
from typing import TypeVar

from sqltree.errors import InputError, suggestion
from sqltree.learn.learner import Learner
from sqltree.learn.learners.best_first import BestFirst
from sqltree.learn.learners.c45 import C45
from sqltree.learn.learners.cart import Cart
from sqltree.learn.learners.chi2 import ChiSquared
from sqltree.learn.learners.gain_ratio import GainRatio
from sqltree.learn.learners.id3 import Id3
from sqltree.learn.learners.scorecard import Scorecard
from sqltree.learn.learners.weighted import Weighted
from sqltree.learn.response import Response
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
    """Whether a learner has a use for a setting."""
    if algorithm not in LEARNERS:
        raise InputError(f"There is no learner '{algorithm}'.{suggestion(algorithm, LEARNERS)}")
    learner = LEARNERS[algorithm]
    return setting in (*_SHARED, *learner.shape_settings, *learner.own_settings)


def with_learners_defaults(settings: _S) -> _S:
    """The settings, with the learner's own default for each that the user did not give.

    Raises if the learner has no use for one that was given.
    """
    for name in declared(Settings):
        if not takes(settings.algorithm, name) and name in settings.given:
            users = ", ".join(other for other in LEARNERS if takes(other, name))
            flag = settings.flag(name)
            hint = f" {NOT_FOR_ROWS}" if name == "weights" else ""
            raise InputError(
                f"{settings.algorithm} has no use for {flag}. It is for {users}.{hint}"
            )
    learner = LEARNERS[settings.algorithm]
    learner.check(settings)
    unset = {name: value for name, value in learner.defaults.items() if name not in settings.given}
    return replace(settings, **unset).with_given(settings.given)


def refusal(settings: Settings, target: str, response: Response, classes: int) -> str | None:
    """Why the chosen learner, with its settings, cannot learn a target of that many classes."""
    most = LEARNERS[settings.algorithm].most_classes
    if most and classes > most:
        return (
            f"{settings.algorithm} is for outcomes of {most} classes, and '{target}' has "
            f"{classes}. Choose one with --positive."
        )
    return response.refusal(target, settings, LEARNERS)


def settings_as_text(settings: Settings) -> dict[str, str]:
    """The settings that the learner uses, as a model stores them."""
    values = {n: getattr(settings, n) for n in declared(Settings) if takes(settings.algorithm, n)}
    return {
        name: str(v).lower() if isinstance(v, bool) else str(v)
        for name, v in values.items()
        if v is not None
    }
