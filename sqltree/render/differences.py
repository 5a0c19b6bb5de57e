"""How two trees' rules differ."""

from dataclasses import dataclass
from typing import Any

from sqltree.model.conditions import Condition, OneOf
from sqltree.model.model import Model
from sqltree.model.nodes import Node
from sqltree.model.values import identity
from sqltree.model.wording import condition_text
from sqltree.render.terminal import percent, table


@dataclass(frozen=True)
class Differences:
    """What changed between two versions: settings, columns, rules and points."""

    old: str
    new: str
    settings: dict[str, tuple[str | None, str | None]]
    columns_added: list[str]
    columns_removed: list[str]
    rules: list[dict[str, Any]]
    points: list[dict[str, Any]]
    """Each rule of a scorecard, with its points in each version."""

    def __str__(self) -> str:
        changed = sum(rule["change"] != "kept" for rule in self.rules)
        changed += sum(rule["old_points"] != rule["new_points"] for rule in self.points)
        lines = [
            f"{self.old} to {self.new}: "
            + (f"{changed} rules differ" if changed else "the same rules"),
            *(
                f"{name}: {old or '-'} to {new or '-'}"
                for name, (old, new) in self.settings.items()
            ),
            *(f"Now asks about {name}" for name in self.columns_added),
            *(f"No longer asks about {name}" for name in self.columns_removed),
        ]
        rows = (
            [r["change"], *(_figures(r, side) for side in ("old", "new")), r["rule"]]
            for r in self.rules
        )
        if self.points:
            card = ([r["old_points"] or "", r["new_points"] or "", r["rule"]] for r in self.points)
            lines += ["", table([f"points in {self.old}", self.new, "rule"], card)]
        return "\n".join([*lines, "", table(["", self.old, self.new, "rule"], rows)])


def differences(old: Model, new: Model) -> Differences:
    before, after = _leaves(old, "old"), _leaves(new, "new")
    blank = dict.fromkeys(
        f"{s}_{f}" for s in ("old", "new") for f in ("node", "n", "prediction", "probability")
    )
    rules = [
        {"change": "added" if rule not in before else "kept" if rule in after else "removed"}
        | blank
        | before.get(rule, {})
        | after.get(rule, {})
        for rule in before | after
    ]
    had, has = _points(old, "old"), _points(new, "new")
    was, now = _settings(old), _settings(new)
    return Differences(
        old.reference,
        new.reference,
        {
            name: (was.get(name), now.get(name))
            for name in was | now
            if was.get(name) != now.get(name)
        },
        [name for name in new.inputs if name not in old.inputs],
        [name for name in old.inputs if name not in new.inputs],
        rules,
        [
            {"old_points": None, "new_points": None} | had.get(rule, {}) | has.get(rule, {})
            for rule in had | has
        ],
    )


def _settings(model: Model) -> dict[str, str | None]:
    source = {"table": model.source.table, "where": model.source.where, "target": model.target.name}
    return {**source, "positive": model.outcome.positive, **model.settings}


def _meaning(*rule: Condition) -> object:
    """A key for a rule, whatever the order of its questions or the spelling of its values."""
    return frozenset(
        (c.column, frozenset(map(identity, c.values)), c.negated, c.missing)
        if isinstance(c, OneOf)
        else c
        for c in rule
    )


def _points(model: Model, side: str) -> dict[object, dict[str, Any]]:
    """Each rule that gives points, by its meaning."""
    return {
        _meaning(c): {"rule": condition_text(c, model.column_named[c.column]), f"{side}_points": p}
        for c, p, _ in model.terms
    }


def _leaves(model: Model, side: str) -> dict[object, dict[str, Any]]:
    """Each leaf's figures, by the meaning of its rule."""

    def figures(leaf: Node) -> dict[str, Any]:
        score = model.outcome.score_columns(leaf)
        return {
            "rule": model.rule_text(leaf),
            f"{side}_node": leaf.id,
            f"{side}_n": leaf.n,
            f"{side}_prediction": score["prediction"],
            f"{side}_probability": score.get("probability"),
        }

    return {_meaning(*model.tree.rule(leaf)): figures(leaf) for leaf in model.tree.leaves}


def _figures(rule: dict[str, Any], side: str) -> str:
    n, prediction, probability = (rule[f"{side}_{f}"] for f in ("n", "prediction", "probability"))
    if n is None:
        return ""
    return f"{f'{prediction:,.6g}' if probability is None else percent(probability)} of {n:,}"
