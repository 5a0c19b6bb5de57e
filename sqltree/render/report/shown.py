"""A tree as a report may show it: in the reader's words, with small groups left out."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from sqltree.db.compiler import Compiler
from sqltree.db.engines import DIALECTS
from sqltree.db.snapshot import user_sql
from sqltree.model.conditions import Condition, is_missing, is_present
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.model import Model
from sqltree.model.moments import Moments, pooled_by_class
from sqltree.model.nodes import Node
from sqltree.model.wording import stated_share
from sqltree.render.report import marks
from sqltree.render.report.colours import (
    HIDDEN,
    Swatch,
)
from sqltree.render.report.disclosure import DifferenceScale, Guard, Mean, Rate
from sqltree.render.report.phrases import (
    Clause,
    capitalised,
    condition_phrase,
    rule_label,
    rule_phrase,
)
from sqltree.render.report.rare import Categories

_VALUES_IN_A_BOX = 6
_VALUES_IN_A_RULE = 30


@dataclass(frozen=True)
class TestedNode:
    """A node's rows in a test."""

    size: str
    rate: Rate | Mean | None
    mark: str
    """Which way it differs from training, if by more than chance."""
    exact: float
    has_little_data: bool

    @property
    def differs(self) -> bool:
        return bool(self.mark)


@dataclass(frozen=True, kw_only=True)
class ShownNode:
    """A node, or the small branches of one taken together. All but `exact` may be shown."""

    key: str = ""
    """The node's id. Pooled branches have none."""
    question: str = ""
    answer: str = ""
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
    label: str = ""
    """The rule in words that stand alone."""
    brief_label: str = ""
    """The same, with any long list of answers cut short."""
    who: str = ""
    """The brief rule in words that fit a sentence, with the noun: "students with a GPA over 3"."""
    sql: str = ""
    """Empty if it would name a rare category."""
    tested: TestedNode | None = None
    children: tuple["ShownNode", ...] = ()
    estimate: str = ""
    """What the model predicts, where that is not the rate."""
    usual: tuple[str, ...] = ()
    """Of a number, the two ends of a range that holds most of the group."""
    little_data_mark: str = ""

    @property
    def has_little_data(self) -> bool:
        return bool(self.little_data_mark)

    @property
    def levels(self) -> int:
        """How many questions lie below it on the longest path."""
        return max((child.levels + 1 for child in self.children), default=0)

    def walk(self) -> Iterator["ShownNode"]:
        stack = [self]
        while stack:
            yield (group := stack.pop())
            stack.extend(reversed(group.children))


@dataclass(frozen=True)
class ShownTree(ABC):
    """A tree under the rules for small groups. Each outcome's subclass rounds and colours it."""

    model: Model
    guard: Guard
    noun: str
    observed: LeafCounts | None = None
    """The rows of a test, to show beside those of training."""

    statistic: ClassVar[str]
    """The everyday word for a group's figure."""
    of_rows: ClassVar[str]
    """The word between a group's figure and its size."""

    @property
    @abstractmethod
    def class_names(self) -> list[str]:
        """The classes in the reader's words."""

    @abstractmethod
    def did(self, class_id: int | None = None) -> str:
        """What follows a group's figure in a sentence: "graduated", "had the outcome “A”"."""

    @property
    @abstractmethod
    def subject(self) -> str:
        """What the figures are, to follow "the": "share who graduated", "average “GPA”"."""

    def says(self, figure: str) -> str:
        """A group's figure as a clause: "52% graduated"."""
        return f"{figure} {self.did()}"

    @abstractmethod
    def value_text(self, value: float, n: float) -> str:
        """A rate or a mean of `n` rows."""

    @abstractmethod
    def difference_scale(self, n: int) -> DifferenceScale:
        """The rounding of differences between figures of at least `n` rows."""

    @property
    @abstractmethod
    def swatches(self) -> list[Swatch]: ...

    @abstractmethod
    def swatch(self, group: ShownNode) -> Swatch: ...

    @abstractmethod
    def figure_of(self, node: Node, sums: tuple[Moments, ...], n: int) -> Rate | Mean | None:
        """The rate or mean of some rows in the node, or None if they are too few."""

    @abstractmethod
    def trained_figure(self, node: Node) -> Rate | Mean | None:
        """The same of its training rows, whose interval allows for its having been chosen."""

    @abstractmethod
    def with_details(self, group: ShownNode, node: Node) -> ShownNode:
        """The group, with whatever else the outcome shows of its node."""

    @cached_property
    def root(self) -> ShownNode:
        return self._group(self.model.tree.root)

    @cached_property
    def leaves(self) -> list[ShownNode]:
        return [group for group in self.root.walk() if group.key and not group.children]

    @cached_property
    def is_whole(self) -> bool:
        """Whether no leaf is hidden. Then subtraction finds nothing, so sizes can be exact."""
        return not any(self._hides(leaf) for leaf in self.model.tree.leaves)

    @property
    def has_single_score(self) -> bool:
        return self.model.outcome.has_single_score

    @property
    def figure(self) -> str:
        """The heading of a group's figure."""
        return self.model.outcome.statistic.capitalize()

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
        return capitalised(self.subject)

    @cached_property
    def legend(self) -> list[Swatch]:
        is_any_plain = any(g.rate and self.swatch(g) is HIDDEN for g in self.root.walk())
        return [*self.swatches, HIDDEN] if is_any_plain else self.swatches

    def rule_of(self, node_id: int) -> str:
        """A node's `label` for other rows than training's. Empty for a group that is not shown."""
        clauses = self._clauses_of(node_id)
        return "" if clauses is None else rule_label(clauses) or self.root.answer

    def who_of(self, node_id: int) -> str:
        """The same of its `who`."""
        clauses = self._clauses_of(node_id)
        return "" if clauses is None else f"{self.noun} {rule_phrase(clauses)}".strip()

    def _clauses_of(self, node_id: int) -> list[Clause] | None:
        if not any(group.key == str(node_id) for group in self.root.walk()):
            return None
        node = self.model.tree.node(node_id)
        steps = self.model.tree.rule(node)
        return [self._clause(step, node, _VALUES_IN_A_RULE, of_training=False) for step in steps]

    def _hides(self, node: Node) -> bool:
        return self.guard.hides(self.model.people(node))

    def _group(self, node: Node) -> ShownNode:
        model = self.model
        branches = model.tree.children(node)
        small = [branch for branch in branches if self._hides(branch)]
        children = [self._group(b) for b in branches if not self._hides(b)]
        # Such a split would say nothing but that a few differ, and who they are.
        if len(children) == 1 and not children[0].children:
            children = [] if self.guard.hides(model.fewest_people(small)) else children
        if children and small:
            counts = tuple(map(sum, zip(*(branch.counts for branch in small), strict=True)))
            sums = pooled_by_class(branch.sums for branch in small)
            pooled = self._figures(Node(0, None, 0, counts, model.fewest_people(small), sums=sums))
            if model.students and not self.guard.hides(sum(map(model.people, small))):
                pooled = replace(pooled, size=f"under {len(small) * self.guard.min_cell}")
            answer = "other answers" if len(small) > 1 else "the rest"
            children.append(replace(pooled, question=children[0].question, answer=answer))
        question, answer = "", f"All {self.noun}"
        rule, terms = model.tree.rule(node), [term.condition for term in model.terms]
        if node.condition:
            # With what earlier questions settled, or a box would offer answers that cannot occur.
            own = next(step for step in rule if step.column == node.condition.column)
            question, answer, _ = self._clause(own, node, _VALUES_IN_A_BOX)
        clauses, brief = (
            [self._clause(condition, node, most) for condition in rule]
            for most in (_VALUES_IN_A_RULE, _VALUES_IN_A_BOX)
        )
        return replace(
            self._figures(node),
            key=str(node.id),
            question=question,
            answer=answer,
            rule=tuple((clause.question, clause.answer) for clause in clauses),
            label=rule_label(clauses) or answer,
            brief_label=rule_label(brief) or answer,
            who=f"{self.noun} {rule_phrase(brief)}".strip(),
            sql="" if any(map(self.categories.hides_any, (*rule, *terms))) else self._sql(rule),
            tested=self._tested(node),
            children=tuple(children),
        )

    def _sql(self, rule: Sequence[Condition]) -> str:
        """A rule with all that chose the training rows, so that it finds just those counted."""
        model, source = self.model, self.model.source
        compiler = Compiler(DIALECTS[source.dialect], model.column_named)
        needed = [model.target] if source.rows_skipped else []
        needed += [
            column for column in model.columns if column.is_feature and source.rows_incomplete
        ]
        where = (source.where or "").strip()
        parts = [compiler.dialect.render(user_sql(where))] if where else []
        parts += [f"{compiler.dialect.quote(name)} <> 0" for name in source.absent.marks]
        paths = [*([is_present(column.name)] for column in needed), rule]
        parts += [f"{compiler.dialect.quote(name)} > 0" for name in model.weighting.values()]
        parts += [compiler.where_sql(path) for path in paths if path]
        return "\nAND ".join(parts) or compiler.where_sql(())

    def _figures(self, node: Node) -> ShownNode:
        guard, outcome = self.guard, self.model.outcome
        people = self.model.people(node)
        size = guard.size(people, exact=self.is_whole)
        if guard.hides(people):
            return ShownNode(size=size, weight=guard.min_cell // 2)
        estimate = self.value_text(outcome.predicted_value(node), people) if node.estimate else ""
        group = ShownNode(
            size=size,
            weight=node.n if self.is_whole else guard.rounded(node.n),
            outcome=self.class_names[outcome.reported_class(node)],
            rate=self.trained_figure(node),
            exact=outcome.observed_value(node, node.moments),
            estimate=estimate,
            little_data_mark=marks.little_data(people if self.is_whole else guard.rounded(people)),
        )
        return self.with_details(group, node)

    def _clause(
        self, condition: Condition, node: Node, most: int, *, of_training: bool = True
    ) -> Clause:
        """A condition in words. The share of blanks is known only `of_training` rows."""
        column = self.model.column_named[condition.column]
        share = self.model.tree.missing_share(node, condition.column)
        has_blanks = condition.missing and share != 0
        words = self.categories.words(condition, most, None if has_blanks else 0)
        is_named = not self.categories.hides_any(condition, seen_too=True)
        phrase = condition_phrase(condition, column) if is_named else ""
        blanks = ""
        if share and of_training and stated_share(share) and words.endswith(", or not recorded"):
            # The share of blanks is a rate like any other, and could count a small group.
            people = self.model.people(node)
            blanks = f"{self.guard.percent(round(share * people), people)} of this group"
            words += f" ({blanks})"
        if phrase and has_blanks and condition != is_missing(column.name):
            phrase += f" (or not recorded: {blanks})" if blanks else " (or not recorded)"
        return Clause(column.label, words, phrase)

    def _tested(self, node: Node) -> TestedNode | None:
        if not self.observed:
            return None
        outcome, (n, sums) = self.model.outcome, self._test_sums[node.id]
        if students := self.observed.students:
            n = students.nodes[node.id]
        figure = self.figure_of(node, sums, n)
        above = self.model.chosen_from(node)
        differs = bool(figure) and outcome.leaf_test(node, above, sums).rejected
        exact, trained = (outcome.observed_value(node, each) for each in (sums, node.moments))
        mark = marks.direction(exact - trained) if differs else ""
        return TestedNode(
            self.guard.size(n), figure, mark, exact, self.guard.rounded(n) < marks.FEW
        )

    @cached_property
    def _test_sums(self) -> dict[int, tuple[int, tuple[Moments, ...]]]:
        """Each node's rows, and its classes' moments."""
        tested, tree = self.observed or LeafCounts.in_training(self.model), self.model.tree
        sums = {leaf: (sum(tested.counts[leaf]), each) for leaf, each in tested.moments.items()}
        for node in reversed(tree.nodes):
            if parts := [sums[child.id] for child in tree.children(node)]:
                sums[node.id] = sum(n for n, _ in parts), pooled_by_class(m for _, m in parts)
        return sums
