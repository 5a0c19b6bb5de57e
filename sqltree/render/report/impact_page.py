"""The page, or the workbook, on whether a programme worked."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sqltree.evaluate.cells import Difference
from sqltree.evaluate.impact import Effect, Effects, Refusal
from sqltree.model.notices import Notice
from sqltree.options.impact import Impact
from sqltree.options.models import is_workbook
from sqltree.render.report.bars import Bars
from sqltree.render.report.differences import (
    GAP_NOTE,
    amount,
    balance_cells,
    difference_bar,
    gap_words,
    in_unit,
    interval_text,
    mark_of,
)
from sqltree.render.report.disclosure import DifferenceScale
from sqltree.render.report.pages import page, save_page
from sqltree.render.report.phrases import capitalised
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import population
from sqltree.render.report.tables import PageTable


@dataclass(frozen=True)
class ShownImpact:
    """A programme's effects under the rules for small groups."""

    shown: ShownTree
    """Of a model that asks nothing, which rounds and words the outcome."""
    effects: Effects
    notices: Sequence[Notice]
    options: Impact

    def save(self) -> None:
        options, shown = self.options, self.shown
        path = Path(options.output or "")
        if is_workbook(path):
            from sqltree.render.report.sheet import save_tables

            about = {"Title": self.title, "Who": self.who, "Answer": self.answer}
            about |= {"Caution": " ".join(self.cautions), "Groups": self.groups_verdict}
            about |= {"Differences": f"They are of the {shown.subject}{in_unit(self.scale)}."}
            tables = self.tables if self.is_shown else {}
            save_tables(
                path, tables, about | {"Gaps": GAP_NOTE}, self.notices, shown.guard, options
            )
            return
        noun = "rows" if self.overall.students else shown.noun
        values = {"title": self.title, "guard": shown.guard, "noun": noun}
        article = page("impact.html", self.notices, **values, impact=self, gap_note=GAP_NOTE)
        save_page(path, article, options.office, options.replace)

    @property
    def overall(self) -> Effect:
        return self.effects.overall

    @property
    def is_shown(self) -> bool:
        return not self.shown.guard.hides(min(self.overall.people[:2]))

    @property
    def difference(self) -> Difference | None:
        """The overall effect, if there is one that may be shown."""
        return self._difference(self.overall)

    def _difference(self, effect: Effect) -> Difference | None:
        return None if self.shown.guard.hides(min(effect.people)) else effect.difference

    def _scale(self, effect: Effect) -> DifferenceScale:
        people = effect.people if self._difference(effect) else effect.people[:2]
        return self.shown.difference_scale(max(min(people), 1))

    @cached_property
    def scale(self) -> DifferenceScale:
        return self._scale(self.overall)

    @property
    def title(self) -> str:
        return f"Did {self.options.programme} work?"

    @property
    def who(self) -> str:
        shown, (treated, untreated, *_) = self.shown, self.overall.people
        who = capitalised(population(shown.model, shown.noun))
        size = shown.guard.size
        return f"{who}: {size(treated)} took part, and {size(untreated)} did not"

    @property
    def answer(self) -> str:
        shown, programme = self.shown, self.options.programme
        if difference := self.difference:
            gap = f"the {shown.subject} was {self._above_or_below(difference.value)} among"
            if difference.is_clear:
                return f"Like for like, {gap} {shown.noun} who took part in {programme}."
            return (
                f"The records show no clear effect of {programme}: like for like, {gap} those who "
                "took part, which chance could explain."
            )
        reasons = {
            Refusal.UNMATCHED: f"most who took part have no comparable {shown.noun} who did not",
            Refusal.UNLIKE: f"those who took part are unlike even the nearest other {shown.noun}",
            Refusal.TOO_FEW: f"there are too few comparable {shown.noun}",
        }
        reason = reasons[self.overall.refusal or Refusal.TOO_FEW]
        return f"The records cannot answer this: {reason}."

    def _above_or_below(self, value: float) -> str:
        if not self.scale.steps(value):
            return "about the same"
        return f"{amount(self.scale, value)} {'higher' if value > 0 else 'lower'}"

    @property
    def support(self) -> str:
        if not self.is_shown:
            return ""
        raw, scale, widest = self.overall.raw_difference or 0, self.scale, self.overall.widest_gap
        unadjusted = self._above_or_below(raw)
        if widest and gap_words(widest.before) != "none":
            label = widest.covariate.column.label
            unadjusted += f", but they differed beforehand, most of all in “{label}”"
        if not self.difference:
            return (
                f"Among participants the {self.shown.subject} was {unadjusted}. That is no "
                "measure of the effect."
            )
        ends = f"{interval_text(scale, self.difference)}{f' {scale.unit}s' if scale.unit else ''}"
        return (
            f"Allowing for chance, the difference could be from {ends}. Against all other "
            f"{self.shown.noun}, participants were {unadjusted}."
        )

    @property
    def cautions(self) -> list[str]:
        overall, shown = self.overall, self.shown
        if not (self.difference and (traits := overall.trait_effects)):
            return []
        text = "Differences that were not recorded, such as motivation, could "
        is_clear, (whole, part) = self.difference.is_clear, (amount(self.scale, t) for t in traits)
        text += "explain this." if is_clear else "hide an effect, or make one appear."
        if self.scale.steps(self.difference.value):
            text += (
                " Suppose that 3 in 4 participants had such a trait, and 1 in 4 comparable "
                f"{shown.noun}. It would have to {'raise' if traits[0] > 0 else 'lower'} the "
                f"{shown.statistic} by {whole} to explain the whole difference"
            )
            text += f", or by {part} to leave the rest to chance." if is_clear else "."
        if not overall.unmatched:
            return [text]
        size = shown.guard.size(max(overall.people[0] - overall.people[2], 1))
        return [text, f"This leaves out {size} participants who have no comparable {shown.noun}."]

    @property
    def sets(self) -> list[list[str]]:
        """Each set of students that is compared, with its size and its figure."""
        overall, shown = self.overall, self.shown
        names = "Took part", "Did not", "Took part, and matched", "Comparable to them"
        means = overall.mean_treated, overall.mean_untreated
        rows = zip(
            names,
            overall.people,
            (*means, overall.mean_matched, overall.mean_comparable) if self.difference else means,
            strict=False,
        )
        return [
            [name, shown.guard.size(n), shown.value_text(mean or 0, n)] for name, n, mean in rows
        ]

    @property
    def chart(self) -> Bars | None:
        if not (difference := self.difference):
            return None
        noun, raw = self.shown.noun, Difference(self.overall.raw_difference or 0, 0)
        bars = [
            difference_bar(self.scale, "Unadjusted", raw, f"against all other {noun}"),
            difference_bar(
                self.scale,
                "Like for like",
                difference,
                f"against comparable {noun}",
                mark_of(difference),
            ),
        ]
        title = f"How participants differ in the {self.shown.subject}{in_unit(self.scale)}"
        return Bars(title, bars, caption="The thin line is a 95% interval.")

    @cached_property
    def _groups(self) -> list[tuple[str, Effect, Difference]]:
        """Those with an effect that may be shown, from the highest."""
        per = self.effects.per
        found = [
            (per.answer_to(label) or label, effect, difference)
            for label, effect in self.effects.groups.items()
            if per and (difference := self._difference(effect))
        ]
        return sorted(found, key=lambda each: -each[2].value)

    @property
    def groups_verdict(self) -> str:
        effects = self.effects
        if not effects.per:
            return ""
        text = {
            True: "The groups’ effects differ by more than chance would explain.",
            False: "The groups’ effects differ no more than chance would explain.",
            None: "Too few groups have an answer to compare them.",
        }[effects.groups_differ]
        if len(self._groups) < len(effects.groups):
            text += " Groups that are small, or for which the records cannot answer, are left out."
        return text

    @property
    def groups_chart(self) -> Bars:
        """No bar is marked, since among many groups some would be by chance."""
        size = self.shown.guard.size
        bars = [
            difference_bar(self._scale(own), label, difference, f"{size(own.people[0])} took part")
            for label, own, difference in self._groups
        ]
        title = f"Like for like{in_unit(self.scale)}"
        return Bars(title, bars, caption="Each thin line is a 95% interval.")

    @cached_property
    def tables(self) -> dict[str, PageTable]:
        """By the names of their sheets."""
        shown, scale = self.shown, self.scale
        differences = [["Unadjusted", scale.signed(self.overall.raw_difference or 0), ""]]
        if found := self.difference:
            differences += [
                ["Like for like", scale.signed(found.value), interval_text(scale, found)]
            ]
        groups = [
            [
                label,
                shown.guard.size(own.people[0]),
                self._scale(own).signed(difference.value),
                interval_text(self._scale(own), difference),
            ]
            for label, own, difference in self._groups
        ]
        header = ["Who", capitalised(shown.noun), capitalised(shown.statistic)]
        return {
            "Effect": PageTable(["Comparison", "Difference", "95% interval"], differences),
            "Sets": PageTable(header, self.sets),
            "Groups": PageTable(["Group", "Took part", "Difference", "95% interval"], groups),
            "Balance": self._balance(),
        }

    def _balance(self) -> PageTable:
        overall, rows = self.overall, []
        for each in overall.balance:
            label, (treated, others, matched, comparable) = balance_cells(
                self.shown.guard, each, overall.people, has_repeats=bool(overall.students)
            )
            row = {"What was recorded": label, "Took part": treated, "Did not": others}
            row["Gap before"] = gap_words(each.before)
            if self.difference and each.after is not None:
                row |= {"Matched": matched} if overall.unmatched else {}
                row |= {"Comparable": comparable, "Gap after": gap_words(each.after)}
            rows.append(row)
        return PageTable.of(rows)
