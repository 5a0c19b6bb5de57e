"""Why a rate changed between two sets of rows: who came, or how the same groups fared."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from sqltree.count.row_weights import RowWeights
from sqltree.db.compiler import Compiler
from sqltree.db.database import Database
from sqltree.db.snapshot import Snapshot, selection, user_sql, with_snapshot
from sqltree.errors import InputError
from sqltree.evaluate.change import Decomposition, Part, Period, decompose
from sqltree.kinds.results import Frame, frame
from sqltree.kinds.tree.testing import check_outcomes
from sqltree.metadata.facts import facts_of
from sqltree.metadata.population import warn_of_collapses
from sqltree.model.model import Model, Numbers
from sqltree.model.moments import Moments, pooled
from sqltree.model.outcomes import Outcomes
from sqltree.options.models import Change
from sqltree.render.documents import Document
from sqltree.render.terminal import table
from sqltree.score.matching import Matcher
from sqltree.score.rerun import Rerun

_BEFORE, _AFTER = 1, 2
_PARTS = {"mix": "who came (mix)", "rate": "how the same groups fared (rate)", "change": "in all"}


@dataclass(frozen=True)
class ChangeResult:
    model: Model
    found: Decomposition
    rows_skipped: int

    @property
    def mix(self) -> float:
        return self.found.mix

    @property
    def rate(self) -> float:
        return self.found.rate

    @property
    def leaves(self) -> Frame:
        return frame(self.found.leaves)

    def to_dict(self) -> Document:
        found, model = self.found, self.model
        head = {"model": model.name, "version": model.version}
        ends = (zip(("low", "high"), found.interval(part), strict=True) for part in _PARTS)
        return {
            **head,
            "rate_of": model.classes.labels[model.focus],
            **{name: value for name, value in vars(found).items() if name != "errors"},
            **{
                f"{part}_{end}": v
                for part, both in zip(_PARTS, ends, strict=True)
                for end, v in both
            },
            "rows_skipped": self.rows_skipped,
            "leaves": [leaf._asdict() for leaf in found.leaves],
        }

    def __str__(self) -> str:
        found, model, spelt = self.found, self.model, self.model.spelt
        is_number = isinstance(model.classes, Numbers)
        rate, unit = ("mean", model.target.name) if is_number else ("rate", "points")

        def points(difference: float) -> str:
            return spelt(difference) if is_number else f"{100 * difference:z.2f}"

        subject = "" if is_number else f" = {model.classes.labels[model.focus]}"
        head = (
            f"{'Mean ' * is_number}{model.target.name}{subject}: "
            f"{spelt(found.rate_before)} of {found.n_before:,} rows before, and "
            f"{spelt(found.rate_after)} of {found.n_after:,} after"
        ) + f"\nSkipped for a missing target: {self.rows_skipped:,}" * bool(self.rows_skipped)
        parts = (
            [words, points(getattr(found, part)), " to ".join(map(points, found.interval(part)))]
            for part, words in _PARTS.items()
        )
        leaves = (
            [
                i,
                f"{a:,}",
                f"{b:,}",
                spelt(r),
                spelt(s),
                points(mix),
                points(rate),
                model.rule_text(model.tree.node(i)),
            ]
            for i, a, b, r, s, mix, rate in found.leaves
        )
        header = "node", "rows before", "after", f"{rate} before", "after", "mix", "rate", "rule"
        return "\n\n".join([head, table(["", unit, "95% interval"], parts), table(header, leaves)])


def _period(model: Model, outcomes: Outcomes) -> Period:
    def outcome(classes: Sequence[Moments]) -> Moments:
        if isinstance(model.classes, Numbers):
            return classes[0]
        return pooled(each._replace(mean=i == model.focus) for i, each in enumerate(classes))

    return {i: Part(sum(outcomes.counts[i]), outcome(m)) for i, m in outcomes.moments.items()}


def change(database: Database, model: Model, options: Change) -> ChangeResult:
    with database.session() as session:
        relation = session.relation(options.table)
        for flag, sql in (("--before", options.before), ("--after", options.after)):
            try:
                selection(session, relation, sql.strip() or "nothing")
            except InputError as error:
                raise InputError(str(error).replace("--where", flag, 1)) from None
        before, after = user_sql(options.before), user_sql(options.after)
        rows = selection(session, relation, options.where).where(sa.or_(before, after))
        names = [*model.tree.columns, model.target.name]
        rows, columns = Matcher(session, relation, model).match(rows, names)
        compiler, target = Compiler(session.dialect, columns), columns[names[-1]]
        weighting = RowWeights.for_rerun(relation, options, model)
        facts = facts_of(session, relation)
    period = sa.case((before, _BEFORE), else_=0) + sa.case((after, _AFTER), else_=0)

    def count(snapshot: Snapshot) -> dict[int, Outcomes]:
        warn_of_collapses(snapshot, rows, facts, target)
        dialect, weights = snapshot.dialect, weighting.checked(snapshot, rows, target)
        rerun = Rerun(model, compiler, weights.share(dialect))
        return rerun.outcomes_by(snapshot, weights.applied(dialect, rows), target, period)

    counted = with_snapshot(database, count)
    if both := counted.get(_BEFORE + _AFTER):
        raise InputError(f"{both.n + both.skipped:,} rows meet both --before and --after.")
    for flag, number in (("--before", _BEFORE), ("--after", _AFTER)):
        if number not in counted or not counted[number].n:
            raise InputError(f"No row that has an outcome meets {flag}.")
        check_outcomes(model, counted[number])
    found = decompose(_period(model, counted[_BEFORE]), _period(model, counted[_AFTER]))
    if options.output is not None:
        from sqltree.render.report.change_page import change_page
        from sqltree.render.report.pages import save

        save(Path(options.output), change_page(model, found, options), options.replace)
    return ChangeResult(model, found, sum(outcomes.skipped for outcomes in counted.values()))
