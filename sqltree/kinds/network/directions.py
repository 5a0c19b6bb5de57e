"""Which end of a construct, and of the outcome, is the high one."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from sqltree.errors import InputError, suggestion
from sqltree.kinds.network.network import Direction, Item
from sqltree.kinds.network.theory import Signs, Theory
from sqltree.learn.counts import Counts
from sqltree.learn.logistic import Floats
from sqltree.model.outcome import Outcome
from sqltree.model.values import fold


def aligned_items(name: str, columns: Signs, covariance: Floats) -> list[Item]:
    """A construct's columns, each reversed if it runs against the construct.

    One runs as the theory states, or else as the columns' first principal component has it.
    """
    stated = np.array(list(columns.values()))
    # In the order of the names, so that neither rounding nor a tie depends on the listing.
    order = np.argsort(list(columns))
    component = np.zeros(len(order))
    component[order] = np.linalg.eigh(covariance[np.ix_(order, order)])[1][:, -1].round(9)
    is_main = np.abs(component) >= np.abs(component).max() / 2
    votes = np.sign(component[order][is_main[order]])
    direction = round(stated @ component, 6) or votes.sum() or votes[0]
    signs = np.where(stated, stated, np.where(component * direction < 0, -1, 1))

    turned = covariance * np.outer(signs, signs)
    own, with_rest = turned.diagonal(), turned.sum(axis=1) - turned.diagonal()
    spreads = np.sqrt((own * (turned.sum() - 2 * with_rest - own)).clip(1e-12))
    found = zip(columns, (signs < 0).tolist(), (with_rest / spreads).round(9).tolist(), strict=True)
    return [Item(name, *each) for each in found]


def class_scores(theory: Theory, outcome: Outcome, class_counts: Counts) -> Floats:
    """Each class's place from low to high.

    Unless [outcome] states it, the positive class is above the rest, or else the commonest is.
    """
    *_, target = theory.graph
    labels = outcome.labels
    if not theory.class_signs:
        if len(labels) > 2 and any(effect == target for _, effect in theory.arrow_signs):
            raise InputError(
                f"{theory.name}: an arrow to '{target}' has a direction, and its {len(labels)} "
                f'classes have none. Add a section [outcome], with lines like "{labels[0]}" = "+".'
            )
        high = 1 if len(labels) == 2 else class_counts.argmax()
        return np.asarray(np.arange(len(labels)) == high, dtype=float)
    signs = {fold(label): sign for label, sign in theory.class_signs.items()}
    scores = np.array([signs.get(fold(label), 0) for label in labels], dtype=float)
    unknown = [name for name in theory.class_signs if fold(name) not in map(fold, labels)]
    # With --positive, a class that is not the positive one is among the pooled rest.
    if unknown and not (outcome.pooled and scores.any()):
        raise InputError(
            f"{theory.name}: [outcome] names '{unknown[0]}', which is no class of '{target}'."
            f"{suggestion(unknown[0], labels)}"
        )
    if scores.min() == scores.max():
        raise InputError(f"{theory.name}: [outcome] gives every class the same direction.")
    return scores


def check_ends(theory: Theory, items: Sequence[Item], unordered: Mapping[str, str]) -> None:
    """Raises InputError if an arrow has a direction, and one of its ends has no known high end.

    `unordered` has the column of each construct whose levels are categories in no order.
    """
    for cause, effect in theory.arrow_signs:
        start = f"{theory.name}: {cause} → {effect} has a direction"
        for name in (cause, effect):
            if name in unordered:
                raise InputError(f"{start}, so '{unordered[name]}' needs an --order.")
            turned = [i.column_name for i in items if i.construct == name and i.is_reversed]
            if turned and not any(theory.constructs[name].values()):
                raise InputError(
                    f"{start}, and the columns of '{name}' run different ways. State which way "
                    f'one of them runs, such as "{turned[0]}" = "-".'
                )


def stated_directions(theory: Theory) -> Iterator[Direction]:
    """The directions that the theory states, of columns and then of arrows."""
    for name, columns in theory.constructs.items():
        for column, sign in columns.items():
            if sign:
                yield Direction(name, column_name=column, effect=None, is_positive=sign > 0)
    for (cause, effect), sign in theory.arrow_signs.items():
        yield Direction(cause, column_name=None, effect=effect, is_positive=sign > 0)
