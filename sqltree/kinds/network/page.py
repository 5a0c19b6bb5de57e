"""The page on a network."""

from collections.abc import Iterator

from markupsafe import Markup

from sqltree.kinds.network.network import ASSOCIATIONS, Arrow, Network, Verdict
from sqltree.kinds.network.wording import Namer, conclusion, gap_words
from sqltree.model.values import spell
from sqltree.render.report import svg
from sqltree.render.report.colours import INK, MUTED, SERIES, WHITE
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.tables import PageTable

_STYLES = {
    Verdict.STRONG: (SERIES[0], 4, "none", "Strong association"),
    Verdict.WEAK: (SERIES[0], 1.5, "none", "Weak association"),
    Verdict.CONTRADICTED: ("#b3261e", 2.5, "10 3 2 3", "Contradicted: it runs the other way"),
    Verdict.UNSUPPORTED: (INK, 1.5, "8 4", "None beyond chance"),
    Verdict.UNTESTABLE: ("#8a929b", 1.5, "2 4", "Cannot be tested"),
    Verdict.SUGGESTED: (SERIES[5], 2.5, "none", "In the records, and not in the theory"),
}
"""Each verdict's colour, line width, dashes and words."""
_EXPECTED = {"+": " (+)", "-": " (−)", None: ""}
_WIDTH, _BOX, _HEIGHT, _GAP = 376, 140, 58, 26


def page_values(shown: ShownTree) -> dict[str, object]:
    """What the template needs, beyond that of any model."""
    model, guard = shown.model, shown.guard
    network: Network = model.details

    target = shown.class_names[1] if shown.has_single_score else model.target.label

    def name(node: str) -> str:
        return target if node == network.target else node.replace("_", " ")

    def quoted(node: str) -> str:
        return f"“{name(node)}”"

    arrows = [
        [f"{name(a.cause)} → {name(a.effect)}{_EXPECTED[network.expected(a)]}", *_findings(a)]
        for a in network.arrows
        if not {a.cause, a.effect} & {*network.unmeasured}
    ]
    items = [
        [
            name(item.construct),
            model.column_named[item.column_name].label
            + (" (turned round)" if item.is_reversed else ""),
            _closeness(item.correlation, item in network.contradicted_items),
        ]
        for item in network.items
    ]
    outcome = shown.class_names[model.focus]
    fits = [[each.name, f"{each.bic(model.source.rows_used):,.0f}"] for each in network.theories]
    return {
        "finding": conclusion(network, quoted),
        "importance": [],
        "has_directions": any(map(network.expected, network.arrows)),
        "drawing": _drawing(network, name),
        "gaps": [gap_words(network, gap, quoted) for gap in network.unmeasured],
        "arrows": PageTable(["Arrow", "What the records show", "Strength", "p"], arrows),
        "items": PageTable(["Construct", "Column", "Follows the construct’s other columns"], items),
        "rates": PageTable(
            [
                "Construct",
                "Level",
                "Rows" if model.students else shown.noun.capitalize(),
                f"Rate of “{outcome}”",
            ],
            list(_rates(shown, name)),
        ),
        "theories": PageTable(["Theory", "BIC"], fits),
        "associations": ASSOCIATIONS,
        "is_any_lacking": any(not guard.hides(each.rows_missing) for each in network.constructs),
    }


def _closeness(correlation: float | None, is_contradicted: bool) -> str:
    """How closely a column follows the rest of its construct, in words."""
    if correlation is None:
        return "its only column"
    if is_contradicted:
        return f"runs against them, which contradicts the theory ({correlation:.2f})"
    words = (
        "closely" if correlation >= 0.5 else "loosely" if correlation >= 0.2 else "hardly at all"
    )
    return f"{words} ({correlation:.1f})"


def _findings(arrow: Arrow) -> list[str]:
    """An arrow's cells in the table: its verdict, strength and p-value."""
    words = _STYLES[Verdict(arrow.verdict)][-1]
    if arrow.strength is None or arrow.p_value is None:
        return [words, "", ""]
    p_value = "under 0.001" if arrow.p_value < 0.001 else f"{arrow.p_value:.3f}"
    return [words, f"{arrow.strength:.2f}", p_value]


def _rates(shown: ShownTree, name: Namer) -> Iterator[list[str]]:
    """A row for each level that is large enough to show, with its rate of the outcome."""
    model, guard = shown.model, shown.guard
    network: Network = model.details
    for construct in list(network.labels)[:-1]:
        levels = [level for level in network.levels if level.construct == construct]
        column = next(i.column_name for i in network.items if i.construct == construct)
        asked = model.counted_by_people(model.column_named[column])
        for level, rates in zip(levels, network.tables.outcome([construct]), strict=False):
            is_rare = any(
                spell(value, asked.kind) == level.label and guard.hides(n)
                for value, n in asked.value_counts
                if value is not None
            )
            if not (is_rare or guard.hides(level.n / model.rows_per_person)):
                label = model.column_named[column].answer_to(level.label) or level.label
                rate = guard.percent(rates[model.focus] * level.n, level.n)
                yield [name(construct), label, guard.size(level.n), rate]


def _drawing(network: Network, name: Namer) -> Markup:
    """The network as SVG.

    The nodes stand in a column, and arrows bow out to either side, so none crosses a box.
    """
    rows = {each.name: row for row, each in enumerate(network.constructs)}
    verdicts = [verdict for verdict in Verdict if network.having(verdict)]
    top = 20 * len(verdicts) + 14
    root = svg.picture(_WIDTH, top + len(rows) * (_HEIGHT + _GAP), "The theory’s network")

    def line(path: str, verdict: str) -> None:
        colour, width, dashes, _ = _STYLES[Verdict(verdict)]
        drawn = svg.add(root, "path", d=path, fill="none", stroke=colour, stroke_width=width)
        svg.set_attributes(drawn, stroke_dasharray=dashes, marker_end=f"url(#{verdict})")

    for place, verdict in enumerate(verdicts):
        marker = svg.add(root, "marker", id=verdict, markerUnits="userSpaceOnUse", orient="auto")
        svg.set_attributes(marker, markerWidth=10, markerHeight=10, refX=1, refY=5)
        svg.add(marker, "path", d="M0 0L10 5L0 10Z", fill=_STYLES[verdict][0])
        line(f"M4 {20 * place + 10}h36", verdict)
        svg.add(root, "text", _STYLES[verdict][-1], x=56, y=20 * place + 14)

    def y(node: str, share: float) -> float:
        return top + rows[node] * (_HEIGHT + _GAP) + share * _HEIGHT

    left, spans = (_WIDTH - _BOX) / 2, [abs(rows[a.effect] - rows[a.cause]) for a in network.arrows]
    for arrow, span in zip(network.arrows, spans, strict=True):
        if rows[arrow.effect] == rows[arrow.cause] + 1:
            line(f"M{_WIDTH / 2:g} {y(arrow.cause, 1):g}v{_GAP - 9}", arrow.verdict)
            continue
        # The longer an arrow, the further out it bows, and the further out are its ends.
        side, reach = 1 if rows[arrow.cause] % 2 else -1, span / max(spans)
        edge, out = _WIDTH / 2 + side * _BOX / 2, side * (40 + reach * (left - 12))
        start, end = y(arrow.cause, 0.95 - 0.4 * reach), y(arrow.effect, 0.6 * reach - 0.05)
        bow = f"{edge + out:.1f} {start:.1f} {edge + out:.1f} {end:.1f}"
        line(f"M{edge:g} {start:.1f}C{bow} {edge + side * 9:g} {end:.1f}", arrow.verdict)
    for node in rows:
        is_gap, is_target = node in network.unmeasured, node == network.target
        box = svg.add(
            root, "rect", x=left, y=y(node, 0), width=_BOX, height=_HEIGHT, rx=6, stroke=MUTED
        )
        fill = WHITE if is_gap else "#fad5a8" if is_target else "#e3eff7"
        svg.set_attributes(box, fill=fill, stroke_dasharray="4 3" if is_gap else "none")
        note = ["not measured"] if is_gap else []
        lines = [*svg.wrapped(name(node), _BOX - 8, 3 - len(note), bold=True), *note]
        for place, words in enumerate(lines):
            height = y(node, 0.5) + (place - len(lines) / 2) * svg.LINE + svg.FONT_SIZE - 1
            text = svg.add(root, "text", words, x=_WIDTH / 2, y=height, text_anchor="middle")
            is_note = is_gap and place == len(lines) - 1
            svg.set_attributes(
                text, **{"font_style": "italic"} if is_note else {"font_weight": "bold"}
            )
    return svg.markup(root)
