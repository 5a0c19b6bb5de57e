"""A timeline's answer in sentences, which the page shares, and its tables for the terminal."""

from collections.abc import Iterable, Mapping

from sqltree.render.clock import Period, format_time
from sqltree.render.report.disclosure import Rate
from sqltree.render.report.shown_timeline import GRADUATED, LEFT, Cell, Milestone, ShownTimeline
from sqltree.render.terminal import table_of

TOO_FEW = "They are too few to show anything about."

_STILL_RISING = 0.05
"""A curve that gained more than this share of its height in its last period has not settled."""


def answer(shown: ShownTimeline) -> str:
    """When the main event is commonest, and the shares at the milestones."""
    sentences = [_when(shown, shown.main) or _so_far(shown, shown.main)]
    sentences.append(_so_far(shown, shown.called(GRADUATED) or shown.main))
    text = " ".join(dict.fromkeys(sentences))
    if shown.has_lost_some:
        return f"Among those still enrolled at the checkpoint: {text}"
    return text


def support(shown: ShownTimeline) -> str:
    """The commonest term, other events, the first group, and whether the records suffice."""
    clock, line, sentences = shown.clock, shown.whole.lines[shown.main], []
    if shown.steps[-1].length < shown.long_steps[-1].length and (peak := line.peak(shown.steps)):
        rate = cell_text(line.during(peak))
        if shown.is_cohort and shown.main == shown.called(LEFT):
            sentences.append(f"More leave after {clock.name(peak)} than after any other ({rate}).")
        else:
            sentences.append(f"In {clock.unit}, it is commonest {clock.during(peak)} ({rate}).")
    others = [each.event for each in shown.key_figures if each.event != shown.main]
    sentences += [_when(shown, e) for e in dict.fromkeys(others) if e != shown.called(GRADUATED)]
    rates = [group.by(*shown.ranked_by) for group in shown.ranked]
    if len(rates) > 1 and all(rates):
        who, did = shown.tree.who_of(shown.ranked[0].node_id), predicate(shown, shown.ranked_by)
        groups = "the groups that are shown" if shown.is_any_hidden else "any group"
        sentences.append(f"Among {who}, {cell_text(rates[0])} {did}, the most of {groups}.")
    if not _is_settled(shown):
        name = shown.names[shown.main]
        sentences.append(f"The share for “{name}” is still rising where its curve ends.")
    return " ".join(filter(None, sentences))


def predicate(shown: ShownTimeline, milestone: Milestone) -> str:
    """What follows a share, such as "have graduated within four years"."""
    name = shown.names[milestone.event]
    verb = name.casefold() if name.casefold() in (LEFT, GRADUATED) else f"reached “{name}”"
    return f"have {verb} {shown.clock.by(milestone.time)}"


def cell_text(cell: Cell) -> str:
    if isinstance(cell, Rate):
        return cell.text
    return cell if isinstance(cell, str) else "" if cell is None else format_time(cell)


def as_text(rows: Iterable[Mapping[str, Cell]], missing: str = "") -> list[dict[str, str]]:
    return [{name: cell_text(cell) or missing for name, cell in row.items()} for row in rows]


def over_time(shown: ShownTimeline) -> list[dict[str, str]]:
    """The table of steps, each with its year."""
    if shown.is_by_year or shown.clock.unit == "years":
        return as_text(shown.over_time())
    clock, rows = shown.clock, zip(shown.steps, shown.over_time(), strict=True)
    return as_text(row | {clock.heading: clock.with_year(step.end)} for step, row in rows)


def timeline_text(shown: ShownTimeline) -> str:
    parts = [f"{answer(shown)}\n{support(shown)}".strip(), _table(over_time(shown))]
    if shown.ranked:
        rows = [
            {"node": str(group.node_id), "rows": f"{group.n:,}"}
            | {_short(shown, each): group.by(*each) for each in shown.group_figures}
            | {"rule": group.rule}
            for group in shown.ranked
        ]
        ranked_by = predicate(shown, shown.ranked_by)
        parts.append(f"The groups, by the share that {ranked_by}:\n{_table(rows)}")
    return "\n\n".join(parts)


def _table(rows: Iterable[Mapping[str, Cell]]) -> str:
    """With "<1%", which lines up as a figure does."""
    short = {"under 1%": "<1%"}
    return table_of([{name: short.get(c, c) for name, c in row.items()} for row in as_text(rows)])


def _when(shown: ShownTimeline, event: str) -> str:
    """It says "most" only of more than half, and only where the curve has stopped rising."""
    clock, line = shown.clock, shown.whole.lines[event]
    if not (peak := line.peak(shown.long_steps)):
        return ""
    during, share = clock.during(peak), f"({cell_text(line.during(peak))} of all {shown.tree.noun})"
    if event == shown.called(LEFT) and _is_settled(shown):
        if 2 * line.rise(peak) > line.total:
            return f"Most who leave do so {during} {share}."
        ends = (step.end for step in shown.long_steps)
        if half := next((end for end in ends if 2 * line.curve.share_by(end) > line.total), None):
            return f"Most who leave do so {clock.by(half)}, most often {during} {share}."
    verbs = {shown.called(LEFT): "Leaving", shown.called(GRADUATED): "Graduating"}
    subject = verbs.get(event, f"“{shown.names[event]}”")
    return f"{subject} is commonest {during} {share}."


def _so_far(shown: ShownTimeline, event: str) -> str:
    first, *later = shown.milestones(event)
    text = f"{cell_text(shown.whole.by(*first))} {predicate(shown, first)}"
    for each in later:
        text += f", and {cell_text(shown.whole.by(*each))} {shown.clock.by(each.time)}"
    return f"{text[0].upper()}{text[1:]}."


def _is_settled(shown: ShownTimeline) -> bool:
    line, steps = shown.whole.lines[shown.main], shown.long_steps
    length = shown.clock.per_year or steps[-1].length
    return line.rise(Period(line.last - length, line.last)) <= _STILL_RISING * line.total


def _short(shown: ShownTimeline, milestone: Milestone) -> str:
    time = shown.clock.length(milestone.time) or f"by {format_time(milestone.time)}"
    return f"{shown.names[milestone.event]}, {time}"
