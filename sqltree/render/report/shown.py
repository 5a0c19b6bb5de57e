"""A tree as a report may show it: in the reader's words, with small groups left out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import ClassVar

from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.db.snapshot import user_sql
from sqltree.evaluate.leaf_test import compare_means, compare_rates
from sqltree.model.columns import RARE_LABEL
from sqltree.model.conditions import Condition, is_present
from sqltree.model.model import ROW_COUNT, ROW_WEIGHT, Model, Numbers
from sqltree.model.moments import Moments, effective_hits, pooled_by_class, rate
from sqltree.model.nodes import Node
from sqltree.model.outcomes import Outcomes
from sqltree.model.values import TRUE_WORDS, fold
from sqltree.model.wording import stated_share
from sqltree.options.models import Page
from sqltree.render.report.colours import (
    HIDDEN,
    Swatch,
    class_swatches,
    mean_swatches,
    rate_swatches,
    whole_percent,
)
from sqltree.render.report.disclosure import Guard, Mean, Rate, Units
from sqltree.render.report.rare import RARE_OUTCOME, Categories

_VALUES_IN_A_BOX = 6
_VALUES_IN_A_RULE = 30
_WIDEST_COLOURED = 20
"""In percent. A colour would tell more of a rate that is given less finely than this."""


@dataclass(frozen=True)
class Tested:
    size: str
    rate: Rate | Mean | None
    differs: bool
    exact: float


@dataclass(frozen=True)
class Group:
    """A node, or the small branches of one taken together. All but `exact` may be shown."""

    key: str
    """The node's id. Pooled branches have none."""
    question: str
    answer: str
    size: str
    weight: int
    """The size, for drawing."""
    outcome: str = ""
    rate: Rate | Mean | None = None
    exact: float = 0
    """The rate before rounding, for order and colour."""
    shares: tuple[tuple[str, Rate], ...] = ()
    """Each class's, in a multi-class tree."""
    rule: tuple[tuple[str, str], ...] = ()
    sql: str = ""
    """Empty if it would name a rare category."""
    tested: Tested | None = None
    children: tuple["Group", ...] = ()
    estimate: str = ""
    """What the model predicts, where that is not the rate."""
    spread: str = ""
    """Of a number."""

    @property
    def levels(self) -> int:
        """How many questions lie below it on the longest path."""
        return max((child.levels + 1 for child in self.children), default=0)

    def walk(self) -> Iterator["Group"]:
        stack = [self]
        while stack:
            yield (group := stack.pop())
            stack.extend(reversed(group.children))


def outcome_words(model: Model, label: str) -> str:
    target, positive = model.target.label, model.classes.positive
    if label == RARE_LABEL:
        return RARE_OUTCOME
    if words := model.target.answer_to(label):
        return words
    if positive is not None and (words := model.target.answer_to(positive)):
        return f"not {words}"
    if positive is not None and fold(positive) in TRUE_WORDS:
        return target if label == positive else f"not {target}"
    return label if any(map(str.isalpha, label)) and len(label) > 1 else f"{target} {label}"


def class_names(model: Model, guard: Guard, outcomes: Outcomes | None = None) -> list[str]:
    """In words. A class goes unnamed unless training or the test had enough of it."""
    classes, labels = model.classes, (outcomes or model.classes).labels
    names = [outcome_words(model, label) for label in labels]
    # The answers to a yes-or-no question tell nothing that the question does not.
    is_yes_or_no = classes.positive is not None and fold(classes.positive) in TRUE_WORDS
    for i in range(len(classes.labels) if is_yes_or_no else 0, len(labels)):
        trained = sum(tree.root.counts[i] for tree in model.trees) if i < len(classes.labels) else 0
        tested = sum(counts[i] for counts in outcomes.counts.values()) if outcomes else 0
        if guard.is_on and guard.hides(max(trained, tested)):
            names[i] = RARE_OUTCOME
    if names[1] == RARE_OUTCOME and labels[0] == f"not {classes.positive}":
        names[0] = "any other outcome"
    return names


@dataclass(frozen=True)
class ShownTree:
    model: Model
    guard: Guard
    outcomes: Outcomes | None = None
    noun: str = "students"
    figure: ClassVar[str] = "Rate"

    @classmethod
    def of(cls, model: Model, options: Page) -> "ShownTree":
        return cls.guarded(model, Guard.of(options.min_cell), options.noun or cls.noun)

    @staticmethod
    def guarded(model: Model, guard: Guard, noun: str) -> "ShownTree":
        return (ShownMeans if isinstance(model.classes, Numbers) else ShownTree)(
            model, guard, None, noun
        )

    @cached_property
    def root(self) -> Group:
        return self._group(self.model.tree.root)

    @cached_property
    def leaves(self) -> list[Group]:
        return [group for group in self.root.walk() if group.key and not group.children]

    @cached_property
    def is_whole(self) -> bool:
        """With nothing hidden there is nothing to find by subtraction, so sizes can be exact."""
        return not any(self.guard.hides(leaf.n) for leaf in self.model.tree.leaves)

    @property
    def is_binary(self) -> bool:
        return self.model.classes.positive is not None

    @property
    def of_rows(self) -> str:
        """What stands between a group's figure and its size."""
        return "of" if self.figure == "Rate" else "for"

    @cached_property
    def class_names(self) -> list[str]:
        return class_names(self.model, self.guard, self.outcomes)

    @cached_property
    def categories(self) -> Categories:
        return Categories(self.model, self.guard)

    @cached_property
    def test_ranks(self) -> dict[str, int]:
        """Each leaf's place by its rate in the test, where that is shown."""
        rates = {g.key: g.tested.exact for g in self.leaves if g.tested and g.tested.rate}
        return {key: rank for rank, key in enumerate(sorted(rates, key=rates.__getitem__))}

    @property
    def legend_title(self) -> str:
        if self.is_binary:
            return f"Rate of “{self.class_names[1]}”"
        return "Likeliest outcome; pale if under 60%"

    @cached_property
    def legend(self) -> list[Swatch]:
        is_any_plain = any(g.rate and self.swatch(g) is HIDDEN for g in self.root.walk())
        return self._swatches + [HIDDEN] * is_any_plain

    @cached_property
    def _swatches(self) -> list[Swatch]:
        rated = [(group, group.rate) for group in self.root.walk() if isinstance(group.rate, Rate)]
        if self.is_binary:
            return rate_swatches([g.exact for g, r in rated if r.high - r.low <= _WIDEST_COLOURED])
        likeliest = {group.outcome for group, _ in rated}
        return class_swatches([n for n in dict.fromkeys(self.class_names) if n in likeliest])

    def swatch(self, group: Group) -> Swatch:
        swatches = self._swatches
        if not isinstance(group.rate, Rate):
            return HIDDEN
        if not self.is_binary:
            swatch = next((s for s in swatches if s.label == group.outcome), swatches[-1])
            return swatch.paler() if group.exact < 0.6 else swatch
        if group.rate.high - group.rate.low > min(_WIDEST_COLOURED, 2 * len(swatches[0].percents)):
            return HIDDEN
        return next(s for s in swatches if whole_percent(group.exact) in s.percents)

    def rule_of(self, node_id: int) -> str:
        """In a line. Empty for a group that the tree's own page would not show."""
        group = next((g for g in self.root.walk() if g.key == str(node_id)), None)
        if not group:
            return ""
        node = self.model.tree.node(node_id)
        # The share of missing values is training's, and these are other rows.
        steps = (
            (s, self.model.tree.missing_share(node, s.column)) for s in self.model.tree.rule(node)
        )
        parts = [
            f"{self.model.column_named[step.column].label}: "
            + self.categories.words(
                step, _VALUES_IN_A_RULE, None if step.missing and share != 0 else 0
            )
            for step, share in steps
        ]
        return "; ".join(parts) or group.answer

    def _group(self, node: Node) -> Group:
        model = self.model
        branches = model.tree.children(node)
        small = [branch for branch in branches if self.guard.hides(branch.n)]
        children = [self._group(b) for b in branches if not self.guard.hides(b.n)]
        # Such a split would say nothing but that a few differ, and who they are.
        if len(children) == 1 and not children[0].children:
            children = [] if self.guard.hides(sum(branch.n for branch in small)) else children
        if children and small:
            counts = tuple(map(sum, zip(*(branch.counts for branch in small), strict=True)))
            sums = pooled_by_class(branch.sums for branch in small)
            pooled = self._figures(Node(0, None, 0, counts, sum(counts), sums=sums))
            answer = "other answers" if len(small) > 1 else "the rest"
            children.append(replace(pooled, question=children[0].question, answer=answer))
        question, answer = "", f"All {self.noun}"
        rule, terms = model.tree.rule(node), [term.condition for term in model.terms]
        if node.condition:
            # With what earlier questions settled, or a box would offer answers that cannot occur.
            own = next(step for step in rule if step.column == node.condition.column)
            question, answer = self._words(own, node, _VALUES_IN_A_BOX)
        return replace(
            self._figures(node),
            key=str(node.id),
            question=question,
            answer=answer,
            rule=tuple(self._words(condition, node, _VALUES_IN_A_RULE) for condition in rule),
            sql="" if any(map(self.categories.hides_any, (*rule, *terms))) else self._sql(rule),
            tested=self._tested(node),
            children=tuple(children),
        )

    def _sql(self, rule: Sequence[Condition]) -> str:
        """With all that chose the training rows, so that it finds just those that are counted."""
        model, source = self.model, self.model.source
        compiler = Compiler(DIALECTS[source.dialect], model.column_named)
        needed = [model.target] * bool(source.rows_skipped)
        needed += [
            column for column in model.columns if column.is_feature and source.rows_incomplete
        ]
        where = (source.where or "").strip()
        parts = [compiler.dialect.render(user_sql(where))] if where else []
        paths = [*([is_present(column.name)] for column in needed), rule]
        weights = (
            model.settings[name] for name in (ROW_COUNT, ROW_WEIGHT) if name in model.settings
        )
        parts += [f"{compiler.dialect.quote(name)} > 0" for name in weights]
        parts += [compiler.where_sql(path) for path in paths if path]
        return "\nAND ".join(parts) or compiler.where_sql(())

    def _figures(self, node: Node) -> Group:
        guard, reported = self.guard, self.model.classes.reported(node)
        size = guard.size(node.n, exact=self.is_whole)
        if guard.hides(node.n):
            return Group("", "", "", size, guard.min_cell // 2)
        rates = [guard.class_rate(node.moments, i, node.n) for i in range(len(node.counts))]
        named = zip(self.class_names, rates, strict=False)
        shares = [(name, share) for name, share in named if share and name != RARE_OUTCOME]
        return Group(
            "",
            "",
            "",
            size,
            node.n if self.is_whole else guard.rounded(node.n),
            self.class_names[reported],
            rates[reported],
            node.rates[reported],
            () if self.is_binary else tuple(shares),
            estimate=guard.percent(node.shares[reported] * node.n, node.n) if node.estimate else "",
        )

    def _words(self, condition: Condition, node: Node, most: int) -> tuple[str, str]:
        share = self.model.tree.missing_share(node, condition.column)
        words = self.categories.words(condition, most, share)
        if share and words.endswith(stated := f"({stated_share(share)} of this group)"):
            # The share of blanks is a rate like any other, and could count a small group.
            rounded = self.guard.percent(round(share * node.n), node.n)
            words = f"{words.removesuffix(stated)}({rounded} of this group)"
        return self.model.column_named[condition.column].label, words

    def _tested(self, node: Node) -> Tested | None:
        if not self.outcomes:
            return None
        reported, (n, moments) = self.model.classes.reported(node), self._test_sums[node.id]
        trained, tested = (effective_hits(each, reported) for each in (node.moments, moments))
        shown = self.guard.class_rate(moments, reported, n)
        differs = bool(shown) and compare_rates(*trained, *tested).rejected
        return Tested(self.guard.size(n), shown, differs, rate(moments, reported))

    @cached_property
    def _test_sums(self) -> dict[int, tuple[int, tuple[Moments, ...]]]:
        """Each node's rows, and its classes' moments."""
        tested, tree = self.outcomes or Outcomes((), {}), self.model.tree
        sums = {leaf: (sum(tested.counts[leaf]), each) for leaf, each in tested.moments.items()}
        for node in reversed(tree.nodes):
            if parts := [sums[child.id] for child in tree.children(node)]:
                sums[node.id] = sum(n for n, _ in parts), pooled_by_class(m for _, m in parts)
        return sums


class ShownMeans(ShownTree):
    """A tree whose groups have means."""

    figure = "Mean"

    @cached_property
    def units(self) -> Units:
        nodes = self.model.tree.nodes
        ends = [end for n in nodes if not self.guard.hides(n.n) for end in n.sums[0].interval] or [
            0
        ]
        rough = Units(Guard(), max(ends) - min(ends))
        step = float(rough.step(50))
        scale = math.floor(min(ends) / step) * step, math.ceil(max(ends) / step) * step
        return Units(self.guard, nodes[0].sums[0].spread, scale)

    @property
    def is_binary(self) -> bool:
        return True

    @cached_property
    def class_names(self) -> list[str]:
        return [self.model.target.label]

    @property
    def legend_title(self) -> str:
        return f"Mean of “{self.model.target.label}”"

    @cached_property
    def _swatches(self) -> list[Swatch]:
        return mean_swatches([group.exact for group in self.root.walk() if group.rate])

    def swatch(self, group: Group) -> Swatch:
        found = (s for s in reversed(self._swatches) if group.rate and s.least <= group.exact)
        return next(found, HIDDEN)

    def _figures(self, node: Node) -> Group:
        guard, (sums,) = self.guard, node.sums
        size, mean = guard.size(node.n, exact=self.is_whole), self.units.mean(sums, node.n)
        if not mean:
            return Group("", "", "", size, guard.min_cell // 2)
        return Group(
            *("", "", "", size),
            node.n if self.is_whole else guard.rounded(node.n),
            self.model.target.label,
            mean,
            fmean(self.units.shown(sums.mean, node.n)),
            estimate=self.units.text(node.estimate[0], node.n) if node.estimate else "",
            spread=self.units.text(sums.deviation, node.n),
        )

    def _tested(self, node: Node) -> Tested | None:
        if not self.outcomes:
            return None
        n, (sums,) = self._test_sums[node.id]
        mean = self.units.mean(sums, n)
        differs = bool(mean) and compare_means(node.sums[0], sums).rejected
        return Tested(self.guard.size(n), mean, differs, sums.mean)
