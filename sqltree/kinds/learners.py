"""The learners of all kinds, by the name that `--algorithm` gives them."""

from dataclasses import replace
from typing import TypeVar

from sqltree.errors import InputError, suggestion
from sqltree.kinds import KINDS
from sqltree.kinds.kind import ModelKind
from sqltree.learn.learner import Learner
from sqltree.learn.response import Response
from sqltree.options.base import declared
from sqltree.options.training import NOT_FOR_ROWS, Settings

_SHARED = "algorithm", "min_leaf", "max_bins", "complete_cases", "seed"
_S = TypeVar("_S", bound=Settings)


def all_learners() -> dict[str, type[Learner]]:
    return {name: learner for kind in KINDS.values() for name, learner in kind.learners.items()}


def kind_made_by(algorithm: str) -> ModelKind:
    """The kind that has this learner. Later kinds are not imported."""
    for name in KINDS:
        if algorithm in KINDS[name].learners:
            return KINDS[name]
    raise InputError(f"There is no learner '{algorithm}'.{suggestion(algorithm, all_learners())}")


def learner_named(algorithm: str) -> type[Learner]:
    return kind_made_by(algorithm).learners[algorithm]


def takes(algorithm: str, setting: str) -> bool:
    """Whether the learner has a use for the setting."""
    learner = learner_named(algorithm)
    return setting in (*_SHARED, *learner.shape_settings, *learner.own_settings)


def with_learners_defaults(settings: _S) -> _S:
    """The settings, with the learner's own default for each that the user did not give.

    Raises if the learner has no use for one that was given.
    """
    for name in declared(Settings):
        if not takes(settings.algorithm, name) and name in settings.given:
            users = ", ".join(other for other in all_learners() if takes(other, name))
            flag = settings.flag(name)
            hint = f" {NOT_FOR_ROWS}" if name == "weights" else ""
            raise InputError(
                f"{settings.algorithm} has no use for {flag}. It is for {users}.{hint}"
            )
    learner = learner_named(settings.algorithm)
    learner.check(settings)
    unset = {name: value for name, value in learner.defaults.items() if name not in settings.given}
    return replace(settings, **unset).with_given(settings.given)


def refusal(settings: Settings, target: str, response: Response, classes: int) -> str | None:
    """Why the chosen learner, with its settings, cannot learn a target of that many classes."""
    most = learner_named(settings.algorithm).most_classes
    if most and classes > most:
        return (
            f"{settings.algorithm} is for outcomes of {most} classes, and '{target}' has "
            f"{classes}. Choose one with --positive."
        )
    return response.refusal(target, settings, all_learners())


def settings_as_text(settings: Settings) -> dict[str, str]:
    """The settings that the learner uses, as a model stores them."""
    values = {n: getattr(settings, n) for n in declared(Settings) if takes(settings.algorithm, n)}
    return {
        name: str(v).lower() if isinstance(v, bool) else str(v)
        for name, v in values.items()
        if v is not None
    }
