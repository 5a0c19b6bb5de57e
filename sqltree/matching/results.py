"""The result of `impact`, for the terminal and for JSON."""

from dataclasses import dataclass

from sqltree.evaluate.balance import Balance
from sqltree.evaluate.cells import Covariate
from sqltree.evaluate.impact import (
    FEWEST,
    TRAIT_GAP,
    Effect,
    Effects,
    Refusal,
)
from sqltree.model.model import Model
from sqltree.model.wording import condition_text
from sqltree.render.terminal import table
from sqltree.results import Document, Frame, Result, frame


@dataclass(frozen=True, kw_only=True)
class ImpactResult(Result):
    """A programme's effect on those who took part, in the outcome's units."""

    model: Model
    """One that asks nothing, and so only holds the rows and their outcome."""
    effects: Effects

    @property
    def overall(self) -> Effect:
        return self.effects.overall

    @property
    def effect(self) -> float | None:
        """None where the records cannot answer, as are the ends of its interval."""
        return self.overall.estimate.value if self.overall.estimate else None

    @property
    def ci_low(self) -> float | None:
        return self.overall.interval[0]

    @property
    def ci_high(self) -> float | None:
        return self.overall.interval[1]

    @property
    def raw_difference(self) -> float | None:
        return self.overall.raw_difference

    @property
    def treated(self) -> int:
        return self.overall.treated

    @property
    def unmatched(self) -> int:
        return self.overall.unmatched

    @property
    def balance(self) -> Frame:
        return frame(map(_balance_document, self.overall.balance))

    @property
    def _subject(self) -> str:
        return self.model.outcome.subject(self.model.target, self.model.tree.root)

    def document(self) -> Document:
        overall, traits = self.overall, self.overall.trait_effects
        document = {
            "target": self.model.target.name,
            "effect_on": self._subject,
            **_effect_document(overall),
            "rows_skipped": self.model.source.rows_skipped,
            "design_effect": overall.design_effect,
            "balance": list(map(_balance_document, overall.balance)),
            "sensitivity": traits
            and {"trait_gap": TRAIT_GAP, "to_explain": traits[0], "to_reach_chance": traits[1]},
        }
        if self.effects.per:
            groups = [
                {"group": name, **_effect_document(own)}
                for name, own in self.effects.groups.items()
            ]
            document |= {"per": self.effects.per.name, "groups": groups}
            document |= {
                "groups_differ": self.effects.groups_differ,
                "groups_p_value": self.effects.groups_p_value,
            }
        return document

    def text(self) -> str:
        overall, value = self.overall, self.model.outcome.format_value
        parts = [
            f"{self._subject}: {value(overall.mean_treated)} of "
            f"{overall.treated:,} rows that took part, and {value(overall.mean_untreated)} of "
            f"{overall.untreated:,} others",
            self._answer_text(),
            self._groups_text() if self.effects.per else "",
            self._balance_text() if overall.balance else "",
        ]
        return "\n\n".join(filter(None, parts))

    def _answer_text(self) -> str:
        overall, points = self.overall, self.model.outcome.format_difference
        unit = self.model.outcome.difference_unit(self.model.target)
        if not (overall.estimate and (traits := overall.trait_effects)):
            return f"The records cannot answer. {_reason(overall)}"
        rows = [
            ["raw difference", points(overall.raw_difference or 0), ""],
            ["like for like (effect)", *self._effect_cells(overall)],
        ]
        lines = [table(["", unit, "95% interval"], rows), ""]
        if overall.unmatched:
            lines.append(
                f"It leaves out {overall.unmatched:,} participants with no comparable rows."
            )
        if not traits[1]:
            lines.append(
                "Chance could explain the effect, and unrecorded differences could hide one."
            )
            return "\n".join(lines)
        lines.append(
            "Unrecorded differences, such as motivation, could explain this. A trait in 3 of 4 "
            f"participants and 1 of 4 others would have to make a difference of "
            f"{points(traits[0])} ({unit}) by itself, or {points(traits[1])} to leave the rest to "
            "chance."
        )
        return "\n".join(lines)

    def _effect_cells(self, effect: Effect) -> list[str]:
        points = self.model.outcome.format_difference
        if not (difference := effect.difference):
            return ["-", f"no answer: {effect.refusal}"]
        return [points(difference.value), " to ".join(map(points, difference.interval))]

    def _groups_text(self) -> str:
        assert self.effects.per
        rows = (
            [name, f"{own.treated:,}", f"{own.unmatched:,}", *self._effect_cells(own)]
            for name, own in self.effects.groups.items()
        )
        verdict = "Under two groups have an effect, so none are compared."
        if self.effects.groups_p_value is not None:
            how = (
                "differ beyond chance"
                if self.effects.groups_differ
                else "differ no more than by chance"
            )
            verdict = f"The groups' effects {how} (p = {self.effects.groups_p_value:.2g})."
        header = self.effects.per.name, "took part", "unmatched", "effect", "95% interval"
        return f"{table(header, rows)}\n{verdict}"

    def _balance_text(self) -> str:
        def figure(value: float | None) -> str:
            return "-" if value is None else f"{value:z,.{2 if abs(value) < 100 else 0}f}"

        rows = (
            [_measure(each.covariate), *map(figure, (*each.means, each.before, each.after))]
            for each in self.overall.balance
        )
        header = "mean or share", "took part", "others", "matched", "comparable", "gap", "after"
        return f"{table(header, rows)}\nThe gaps, before and after, are in standard deviations."


def _reason(effect: Effect) -> str:
    """Why there is no effect, and what to try."""
    if effect.refusal is Refusal.TOO_FEW:
        return f"It takes {FEWEST} participants, and {FEWEST} students who are comparable to them."
    worst = effect.widest_gap
    name = f" They differ most in {worst.covariate.column.name}." if worst else ""
    if effect.refusal is Refusal.UNLIKE:
        return f"Participants stay unlike the nearest other students.{name}"
    return (
        f"{effect.unmatched:,} of {effect.treated:,} participants have no comparable students, as "
        f"when a rule decides who takes part.{name} If only some had a choice, pick those with "
        "--where."
    )


def _effect_document(effect: Effect) -> Document:
    low, high = effect.interval
    return {
        "effect": effect.estimate.value if effect.estimate else None,
        "ci_low": low,
        "ci_high": high,
        "raw_difference": effect.raw_difference,
        "cannot_answer": _reason(effect) if effect.refusal else None,
        "treated": effect.treated,
        "untreated": effect.untreated,
        "unmatched": effect.unmatched,
        "mean_treated": effect.mean_treated,
        "mean_untreated": effect.mean_untreated,
        "mean_matched": effect.mean_matched,
        "mean_comparable": effect.mean_comparable,
    }


def _measure(covariate: Covariate) -> str:
    column = covariate.column.unworded()
    return condition_text(covariate.answer, column) if covariate.answer else column.name


def _balance_document(balance: Balance) -> Document:
    names = "mean_treated", "mean_untreated", "mean_matched", "mean_comparable"
    return {
        "feature": balance.covariate.column.name,
        "measure": _measure(balance.covariate),
        "before": balance.before,
        "after": balance.after,
        **dict(zip(names, balance.means, strict=True)),
    }
