"""The page on why a rate changed."""

from collections.abc import Sequence

from markupsafe import Markup

from sqltree.evaluate.change import Decomposition
from sqltree.model.leaf_counts import LeafCounts
from sqltree.model.notices import Notice
from sqltree.options.models import Change
from sqltree.render.report import svg
from sqltree.render.report.colours import MUTED, SERIES
from sqltree.render.report.disclosure import DifferenceScale
from sqltree.render.report.filter_words import filter_words
from sqltree.render.report.pages import Article, page
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.summary import rows_words
from sqltree.render.report.tables import PageTable

_BAR, _GAP, _TOP, _HEIGHT = 62, 22, 24, 190
_CAUSES = {"mix": "a change in who came", "rate": "a change in how the same groups fared"}


def change_page(
    shown: ShownTree,
    found: Decomposition,
    counted: Sequence[LeafCounts],
    notices: Sequence[Notice],
    options: Change,
    *,
    is_in_doubt: bool,
) -> Article:
    """The page. If gaps in the records put the difference in doubt, it draws no conclusion."""
    sizes = [period.people for period in counted]
    model, guard, fewest = shown.model, shown.guard, min(sizes)
    points, figure = shown.difference_scale(fewest), model.outcome.statistic
    outcome = shown.class_names[model.focus]
    rates = [
        shown.value_text(r, n)
        for r, n in zip((found.rate_before, found.rate_after), sizes, strict=True)
    ]
    is_shown = not guard.hides(fewest)
    periods = [
        (
            guard.size(n),
            filter_words(sql.strip(), model.columns) or "who meet a filter given at the end",
        )
        for n, sql in zip(sizes, (options.before, options.after), strict=True)
    ]
    parts = [
        [
            name,
            points.signed(getattr(found, part)),
            " to ".join(map(points.signed, found.interval(part))),
        ]
        for part, name in (
            ("mix", "Who came"),
            ("rate", "How the same groups fared"),
            ("change", "In all"),
        )
    ]
    return page(
        "change.html",
        notices,
        noun=options.noun,
        is_in_doubt=is_in_doubt,
        title=f"Why the {figure} of “{outcome}” changed"
        if found.is_clear("change") and is_shown and not is_in_doubt
        else f"Did the {figure} of “{outcome}” change?",
        guard=guard,
        options=options,
        model=model,
        is_shown=is_shown,
        who=rows_words(model, options.noun, options.table, options.where),
        periods=periods,
        rates=rates,
        rate=figure,
        unit=points.unit,
        conclusion=_conclusion(found, points, figure),
        waterfall=_waterfall(found, points, figure, rates),
        parts=PageTable(["Part", "Points" if points.unit else "Change", "95% interval"], parts),
        groups=_groups(shown, found, counted, points),
    )


def _conclusion(found: Decomposition, points: DifferenceScale, figure: str) -> str:
    """A sentence on the change and its two parts, which names only what is beyond chance."""
    clear = sorted(filter(found.is_clear, _CAUSES), key=lambda part: -abs(getattr(found, part)))
    effects = [
        f"{_CAUSES[part]} {'added' if getattr(found, part) > 0 else 'took away'} "
        + points.size(getattr(found, part))
        for part in clear
    ]
    start = "The difference is no more than chance would explain"
    if found.is_clear("change"):
        way, size = "rose" if found.change > 0 else "fell", points.size(found.change)
        unit = f" {points.unit}{'' if size == '1' else 's'}" if points.unit else ""
        start = f"The {figure} {way} by {size}{unit}"
    if not effects:
        return f"{start}, and neither part of it alone is beyond chance."
    rest = "" if effects[1:] else ", and the other part is within chance"
    return (
        f"{start}: {', and '.join(effects)}{rest}."
        if found.is_clear("change")
        else f"{start}, but {f'in {points.unit}s, ' if points.unit else ''}"
        f"{', and '.join(effects)}."
    )


def _waterfall(
    found: Decomposition, points: DifferenceScale, figure: str, rates: list[str]
) -> Markup:
    """The steps from one rate to the other. The rates are lines, as bars would dwarf them."""
    exact = found.rate_before, found.rate_before + found.mix, found.rate_after
    levels = list(map(points.steps, exact))
    span = max(
        max(levels) - min(levels),
        points.steps(points.least_span),
        1,
    )
    start, middle, end = (
        _TOP + _HEIGHT * ((max(levels) + min(levels) + span) / 2 - v) / span for v in levels
    )
    steps = (
        ("Before", start, start, rates[0]),
        ("Who came", start, middle, points.signed(found.mix)),
        ("How groups fared", middle, end, points.signed(found.rate)),
        ("After", end, end, rates[1]),
    )
    root = svg.picture(
        4 * (_BAR + _GAP), _TOP + _HEIGHT + 46, f"From the {figure} before to that after"
    )
    for place, (name, first, last, label) in enumerate(steps):
        x, top = place * (_BAR + _GAP) + _GAP / 2, min(first, last)
        colour = MUTED if place in (0, 3) else SERIES[0] if last < first else SERIES[5]
        svg.add(
            root, "rect", x=x, y=top - 1.5, width=_BAR, height=abs(first - last) + 3, fill=colour
        )
        if place < 3:
            svg.add(
                root,
                "path",
                d=f"M{x + _BAR:g} {last:.1f}h{_GAP}",
                stroke=MUTED,
                stroke_dasharray="2 2",
            )
        svg.add(
            root,
            "text",
            label,
            x=x + _BAR / 2,
            y=top - 7,
            text_anchor="middle",
            font_weight="bold",
        )
        for row, line in enumerate(svg.wrapped(name, _BAR + _GAP, 2)):
            y = _TOP + _HEIGHT + 22 + row * svg.LINE
            svg.add(root, "text", line, x=x + _BAR / 2, y=y, text_anchor="middle")
    return svg.markup(root)


def _groups(
    shown: ShownTree, found: Decomposition, counted: Sequence[LeafCounts], points: DifferenceScale
) -> PageTable:
    """A row for each leaf that is large enough in both periods, by its part in the change."""
    guard, rows, small = shown.guard, [], []
    for leaf in sorted(found.leaves, key=lambda leaf: -abs(leaf.mix + leaf.rate)):
        rule, sizes = shown.rule_of(leaf.node_id), (leaf.n_before, leaf.n_after)
        people = [period.people_in_leaf(leaf.node_id) for period in counted]
        if not rule or any(n and guard.hides(p) for n, p in zip(sizes, people, strict=True)):
            small.append(leaf)
            continue
        wholes, rates = (found.n_before, found.n_after), (leaf.rate_before, leaf.rate_after)
        shares = (guard.percent(n, whole) for n, whole in zip(sizes, wholes, strict=True))
        own = (shown.value_text(r, n) for r, n in zip(rates, people, strict=True))
        parts = points.signed(leaf.mix), points.signed(leaf.rate)
        rows.append([rule, ", then ".join(shares), ", then ".join(own), *parts])
    if small:
        rows.append(["Smaller groups", *["too few"] * 4])
    return PageTable(
        ["Group", f"Share of {shown.noun}", shown.figure, "Who came", "How they fared"], rows
    )
