"""The page, or the workbook, on why a rate changed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sqltree.evaluate.change import ComparedPeriods, GroupInPeriods
from sqltree.model.columns import MISSING_GROUP, Column
from sqltree.model.moments import pooled_by_class
from sqltree.model.notices import Notice
from sqltree.options.models import Change, is_workbook
from sqltree.render.report import marks
from sqltree.render.report.bars import Bar, Bars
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
from sqltree.render.report.filter_words import filter_words
from sqltree.render.report.pages import page, save_page
from sqltree.render.report.phrases import Clause, capitalised, rule_label, values_phrase
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import rows_words
from sqltree.render.report.tables import PageTable

_MOST_CHANGED = 12
_MOSTLY = 2 / 3


@dataclass(frozen=True)
class ShownChange:
    """A change under the rules for small groups. If it is in doubt, no conclusion is drawn."""

    shown: ShownTree
    compared: ComparedPeriods
    after_entry: Sequence[Column]
    is_in_doubt: bool
    notices: Sequence[Notice]
    options: Change

    def save(self) -> None:
        options, shown = self.options, self.shown
        path = Path(options.output or "")
        if is_workbook(path):
            from sqltree.render.report.sheet import save_tables

            about = {"Title": self.title, "Who": self.who, "Answer": self.answer}
            about |= dict(zip(("Earlier", "Later"), self.periods, strict=True))
            about |= {"The mix": self.mix_columns, "After entry": self.after_entry_caution}
            about |= {"Differences": f"They are of the {shown.subject}{in_unit(self.scale)}."}
            tables = self.tables if self.is_shown else {}
            save_tables(
                path, tables, about | {"Gaps": GAP_NOTE}, self.notices, shown.guard, options
            )
            return
        values = {
            "title": self.title,
            "guard": shown.guard,
            "noun": shown.noun,
            "model": shown.model,
        }
        article = page("change.html", self.notices, **values, change=self, gap_note=GAP_NOTE)
        save_page(path, article, options.office, options.replace)

    @property
    def people(self) -> list[int]:
        return [period.people for period in self.compared.counts]

    @property
    def is_shown(self) -> bool:
        return not self.shown.guard.hides(min(self.people))

    @cached_property
    def scale(self) -> DifferenceScale:
        return self.shown.difference_scale(min(self.people))

    @property
    def title(self) -> str:
        is_clear = self.compared.found.parts["change"].is_clear
        if is_clear and self.is_shown and not self.is_in_doubt:
            return f"Why the {self.shown.subject} changed"
        return f"Did the {self.shown.subject} change?"

    @property
    def who(self) -> str:
        shown, options = self.shown, self.options
        who = capitalised(rows_words(shown.model, shown.noun, options.table, options.where))
        earlier, later = (re.sub(f"^{re.escape(shown.noun)}", "those", p) for p in self.periods)
        return f"{who}: {later}, against {earlier}"

    @cached_property
    def periods(self) -> list[str]:
        """Each period's name: "students who entered in 1995"."""
        noun, filters = (
            self.shown.noun,
            {"earlier": self.options.before, "later": self.options.after},
        )
        words = {
            name: filter_words(sql.strip(), self.shown.model.columns)
            for name, sql in filters.items()
        }
        return [f"{noun} {own}" if own else f"the {name} {noun}" for name, own in words.items()]

    @cached_property
    def period_bars(self) -> list[Bar]:
        shown, bars = self.shown, []
        for name, counts in zip(self.periods, self.compared.counts, strict=True):
            sums = pooled_by_class(counts.moments.values())
            if figure := shown.figure_of(shown.model.tree.root, sums, counts.people):
                size = shown.guard.size(counts.people)
                bars.append(Bar(capitalised(name), figure.value, figure.text, note=size))
        return bars

    @property
    def answer(self) -> str:
        shown, change = self.shown, self.compared.found.parts["change"]
        if not self.is_shown:
            return f"One of the two periods has too few {shown.noun} to show anything."
        if self.is_in_doubt:
            return "No conclusion can be drawn: gaps in the records could explain any difference."
        if change.is_clear:
            return f"The {shown.subject} {_moved(self.scale, change.value)}{self._cause()}."
        start = f"Overall, the {shown.subject} changed no more than chance would explain"
        if not self.changed:
            return f"{start}."
        group, _, who = self.changed[0]
        return f"{start}, but it {_moved(self._scale_of(group), group.change.value)} among {who}."

    def _cause(self) -> str:
        """The end of the answer, which names only a part that is beyond chance."""
        parts, noun = self.compared.found.parts, self.shown.noun
        whole = parts["change"].value
        causes = {
            "mix": f"the mix of {noun} changed",
            "rate": f"{noun} with like records fared differently",
        }
        shares = {name: parts[name].value / whole for name in causes if parts[name].is_clear}
        if not (helped := [name for name in shares if shares[name] > 0]):
            return ", but the records cannot say why"
        main = max(helped, key=shares.__getitem__)
        if shares[main] >= _MOSTLY:
            return f", {'mostly ' if shares[main] < 1 else ''}because {causes[main]}"
        return f", partly because {' and partly because '.join(causes[name] for name in helped)}"

    @property
    def part_names(self) -> dict[str, str]:
        noun = self.shown.noun
        return {"mix": f"The mix of {noun}", "rate": f"How like {noun} fared", "change": "In all"}

    @property
    def charts(self) -> list[Bars]:
        bars = [
            difference_bar(
                self.scale,
                self.part_names[name],
                part,
                mark="" if self.is_in_doubt else mark_of(part),
            )
            for name, part in self.compared.found.parts.items()
        ]
        recorded = "Recorded " if self.is_in_doubt else ""
        return [
            Bars(capitalised(recorded + self.shown.subject), self.period_bars),
            Bars(
                f"What makes up the difference{in_unit(self.scale)}",
                bars,
                caption="Each thin line is a 95% interval.",
            ),
        ]

    @property
    def mix_columns(self) -> str:
        columns = _listed([each.covariate.column for each in self.compared.balance])
        return f"The mix rests on {columns}." if columns else ""

    @property
    def after_entry_caution(self) -> str:
        if not self.after_entry:
            return ""
        return (
            f"The mix of {self.shown.noun} is not just who came. It includes "
            f"{_listed(self.after_entry)}, known only after entry, which teaching, grading or "
            "support may have changed."
        )

    @cached_property
    def changed(self) -> list[tuple[GroupInPeriods, str, str]]:
        """Each group that changed and may be named, with its label and its words in a sentence."""
        shown, found = self.shown, list[tuple[GroupInPeriods, str, str]]()
        for group in () if self.is_in_doubt else self.compared.changed:
            if shown.guard.hides(min(group.before.people, group.after.people)):
                continue
            if not group.column:
                label, who = shown.rule_of(int(group.label)), shown.who_of(int(group.label))
            else:
                clause = self._clause(group.column, group.label)
                label, who = rule_label([clause]), f"{shown.noun} {clause.in_a_sentence}"
            if label:
                found.append((group, label, who))
        return found

    def _clause(self, name: str, label: str) -> Clause:
        columns = (c for c in self.shown.model.columns if c.name.lower() == name.lower())
        if not (column := next(columns, None)):
            return Clause(name, f"“{label}”")
        if label == MISSING_GROUP:
            return Clause(column.label, "not recorded")
        words = column.answer_to(label) or label
        return Clause(column.label, f"“{words}”", values_phrase([words], column))

    def _scale_of(self, group: GroupInPeriods) -> DifferenceScale:
        return self.shown.difference_scale(min(group.before.people, group.after.people))

    def _figures(self, group: GroupInPeriods) -> list[str]:
        return [
            self.shown.value_text(p.outcome.mean, p.people) for p in (group.before, group.after)
        ]

    @property
    def changed_bars(self) -> Bars:
        surest = sorted(self.changed[:_MOST_CHANGED], key=lambda each: -each[0].change.value)
        bars = [
            difference_bar(
                self._scale_of(group),
                label,
                group.change,
                note=", then ".join(self._figures(group)),
                mark=marks.direction(group.change.value),
            )
            for group, label, _ in surest
        ]
        more = " These are the surest of them." if self.changed[_MOST_CHANGED:] else ""
        return Bars(
            f"Change in the group’s own {self.shown.statistic}{in_unit(self.scale)}",
            bars,
            caption=f"Groups can overlap. The test allows for the number of groups tried.{more}",
        )

    @cached_property
    def tables(self) -> dict[str, PageTable]:
        """By the names of their sheets."""
        scale, figure = self.scale, capitalised(self.shown.statistic)
        periods = [[bar.label, bar.note, bar.text] for bar in self.period_bars]
        parts = [
            [self.part_names[name], scale.signed(part.value), interval_text(scale, part)]
            for name, part in self.compared.found.parts.items()
        ]
        changed = [
            [label, *self._figures(group), self._scale_of(group).signed(group.change.value)]
            for group, label, _ in self.changed
        ]
        return {
            "Periods": PageTable(["Period", capitalised(self.shown.noun), figure], periods),
            "Parts": PageTable(["Part", "Difference", "95% interval"], parts),
            "Changed groups": PageTable(["Group", "Earlier", "Later", "Difference"], changed),
            "Mix": PageTable(["What was recorded", "Earlier", "Later", "Gap"], self._mix_rows()),
            "Groups": self._groups(),
        }

    def _mix_rows(self) -> list[list[str]]:
        has_repeats, rows = any(period.students for period in self.compared.counts), []
        for each in self.compared.balance:
            label, (later, earlier) = balance_cells(
                self.shown.guard, each, self.people[::-1], has_repeats=has_repeats
            )
            rows.append([label, earlier, later, gap_words(each.before)])
        return rows

    def _groups(self) -> PageTable:
        """A row for each leaf that is large enough in both periods, by its part in the change."""
        shown, found, rows, has_small = self.shown, self.compared.found, [], False
        guard, wholes = shown.guard, (found.n_before, found.n_after)
        for leaf in sorted(found.leaves, key=lambda leaf: -abs(leaf.mix + leaf.rate)):
            rule, sizes = shown.rule_of(leaf.node_id), (leaf.n_before, leaf.n_after)
            people = [period.people_in_leaf(leaf.node_id) for period in self.compared.counts]
            if not rule or any(n and guard.hides(p) for n, p in zip(sizes, people, strict=True)):
                has_small = True
                continue
            shares = map(guard.percent, sizes, wholes)
            own = map(shown.value_text, (leaf.rate_before, leaf.rate_after), people)
            rows.append([rule, *shares, *own, *map(self.scale.signed, (leaf.mix, leaf.rate))])
        if has_small:
            rows.append(["Smaller groups", *["too few"] * 6])
        figure = capitalised(shown.statistic)
        header = "Share, earlier", "Share, later", f"{figure}, earlier", f"{figure}, later"
        return PageTable(["Group", *header, "Mix", "How they fared"], rows)


def _moved(scale: DifferenceScale, value: float) -> str:
    return f"{'rose' if value > 0 else 'fell'} by {amount(scale, value)}"


def _listed(columns: Sequence[Column]) -> str:
    *first, last = [f"“{column.label}”" for column in columns] or [""]
    return f"{', '.join(first)} and {last}" if first else last
