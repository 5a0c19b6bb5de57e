"""Why a row is on a scorecard's list: the answers that set its total furthest from its peers'."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from sqltree.db.engines.spelling import Sql, raw
from sqltree.kinds.scorecard.ladders import ladders
from sqltree.model.conditions import Condition, Term
from sqltree.model.model import Model
from sqltree.score.own_values import own_value
from sqltree.score.reasons import SEPARATOR, Peers, Reasons, is_common, joined, listed_in_words

_MOST_ANSWERS = 3


class _Answer(NamedTuple):
    """A step of the card that moves a row towards the list."""

    step: Term
    distance: float
    """From the usual points of its column."""
    note: str


def points_reasons(model: Model, peers: Peers, is_lowest: bool) -> Reasons:
    """The row's own answers that count most towards the list, each with its points on the card."""
    compiler = peers.compiler
    steps = {name: ladder for name, ladder in ladders(model).items() if not peers.is_per(name)}
    shares = peers.shares(step.condition for ladder in steps.values() for step in ladder)
    answers = [each for ladder in steps.values() for each in _answers(ladder, shares, is_lowest)]
    answers.sort(key=lambda answer: -round(answer.distance, 9))
    values = {name: f"sqltree_value_{i}" for i, name in enumerate(steps)}
    flags: dict[str, Sql] = {}
    parts = []
    for step, _, note in answers:
        name, flag = step.condition.column, f"sqltree_step_{len(flags)}"
        earlier = raw(f"({' + '.join(['0', *flags])})")
        flags[flag] = compiler.total([Term(step.condition, 1)])
        start = compiler.dialect.string(f"{SEPARATOR}{model.column_named[name].label}: ")
        words = joined(map(raw, [start, values[name], compiler.dialect.string(f" ({note})")]))
        parts.append(sa.case(((raw(flag) > 0) & (earlier < _MOST_ANSWERS), words), else_=raw("''")))
    own = {label: own_value(model, compiler, name) for name, label in values.items()}
    return Reasons(listed_in_words(parts), flags | own)


def _answers(
    ladder: Sequence[Term], shares: Mapping[Condition, float], is_lowest: bool
) -> list[_Answer]:
    """A column's uncommon steps on the list's side of the peers' average.

    With too few peers to have one, the step that is furthest from the list takes its place.
    """
    sign = -1 if is_lowest else 1
    if shares:
        usual = sum(step.points * shares[step.condition] for step in ladder)
        against = f"the average is {round(usual, 1):+g}"
    else:
        usual = sign * min(sign * step.points for step in ladder)
        against = f"the {'most' if is_lowest else 'least'} is {usual:+g}"
    answers = []
    for step in ladder:
        distance = sign * (step.points - usual)
        if distance > 1e-9 and not is_common(shares.get(step.condition, 0)):
            note = f"{step.points:+}" if step.points else "0"
            note += " point" if abs(step.points) == 1 else " points"
            # Points that do not speak for themselves, such as 0, need something to compare with.
            is_plain = sign * step.points > 0
            answers.append(
                _Answer(step, distance, note if is_plain else f"{note}, where {against}")
            )
    return answers
