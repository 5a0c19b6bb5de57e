"""A timeline as a workbook, with the figures of its page."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from sqltree.model.notices import Notice
from sqltree.options.models import Timeline
from sqltree.render.report.disclosure import Rate
from sqltree.render.report.sheet import figure, save_workbook, source_note
from sqltree.render.report.shown_timeline import Cell, ShownTimeline
from sqltree.render.report.timeline_page import title, who
from sqltree.render.timeline_text import TOO_FEW, answer
from sqltree.render.workbook import Sheet


def save_timeline_workbook(
    path: Path, shown: ShownTimeline, notices: Sequence[Notice], options: Timeline
) -> None:
    has_figures = bool(shown.whole.lines)
    save_workbook(
        path,
        _sheets(shown) if has_figures else [],
        about={
            "Title": title(shown),
            "Who": who(shown, options),
            "Answer": answer(shown) if has_figures else TOO_FEW,
            "Groups": f"Those of {shown.tree.model.reference}.",
            **source_note(options.table, options.where),
        },
        notices=notices,
        guard=shown.tree.guard,
        noun=shown.tree.noun,
        replace=options.replace,
    )


def _sheets(shown: ShownTimeline) -> list[Sheet]:
    tree, notes = shown.tree, {shown.rise_heading: f"A share of all the {shown.tree.noun}."}
    groups = [
        {"Group": group.node_id, "Rule": group.rule}
        | {tree.noun.capitalize(): figure(tree.guard.size(group.n))}
        | {shown.heading(each): figure(group.by(*each)) for each in shown.group_figures}
        for group in (shown.whole, *shown.ranked)
    ]
    return [
        Sheet.of("Over time", _numbers(shown.over_time()), notes),
        Sheet.of("Groups", groups),
        Sheet.of("Groups over time", _numbers(shown.groups_over_time())),
    ]


def _numbers(rows: Iterable[Mapping[str, Cell]]) -> list[dict[str, object]]:
    return [
        {name: figure(cell) if isinstance(cell, Rate) else cell for name, cell in row.items()}
        for row in rows
    ]
