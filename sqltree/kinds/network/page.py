"""The page on a network."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from sqltree.kinds.network import diagram
from sqltree.kinds.network.diagram import Box, DrawnArrow, Style
from sqltree.kinds.network.findings import VERDICT_WORDS, Findings, ObservedLevel, p_words
from sqltree.kinds.network.network import ASSOCIATIONS, Arrow, Verdict
from sqltree.render.report.bars import Bar, Bars
from sqltree.render.report.colours import INK, MUTED, SERIES, WHITE
from sqltree.render.report.shown import ShownTree
from sqltree.render.report.tables import PageTable

_STYLES = {
    Verdict.STRONG: Style(SERIES[0], 3.5),
    Verdict.WEAK: Style(SERIES[0], 1.3),
    Verdict.CONTRADICTED: Style("#b3261e", 2.5, "10 3 2 3"),
    Verdict.UNSUPPORTED: Style(INK, 1.3, "8 4"),
    Verdict.UNTESTABLE: Style("#8a929b", 1.3, "2 4"),
    Verdict.SUGGESTED: Style("#7b3f9e", 2),
}
_SIGN_WORDS = {
    "+": "Rise together",
    "−": "One rises as the other falls",
    "±": "No simple direction",
}
_CONSTRUCT, _OUTCOME = "#e3eff7", "#fad5a8"
_BROAD, _NARROW = 680, 343


class _Picture(NamedTuple):
    """A diagram for a desk or paper, the same for a phone, and the key to its lines."""

    broad: Markup
    narrow: Markup
    key: Sequence[tuple[str, str]]


class _Lead(NamedTuple):
    """The words on the arrow whose cause goes most clearly up or down with the outcome."""

    trend: str
    rates: str
    remark: str


def page_values(shown: ShownTree) -> dict[str, object]:
    """What the template needs, beyond that of any model."""
    findings = Findings(shown)
    model, network = shown.model, findings.network
    lacking = network.having(Verdict.SUGGESTED)
    fits = [[each.name, f"{each.bic(model.source.rows_used):,.0f}"] for each in network.theories]
    return {
        "findings": findings,
        "network": network,
        "lead": _lead(findings),
        "importance": None,
        "theory_picture": _picture(findings, network.claimed, [c.name for c in network.constructs]),
        "lacking_picture": lacking and _picture(findings, lacking, _ends(findings, lacking)),
        "gaps": findings.any_quoted(network.unmeasured),
        "by_level": _on_one_scale([_bars(findings, name) for name in findings.measures]),
        "lacks_rates": any(findings.evidence.by_class(name) is None for name in findings.measures),
        "statistics": _statistics(findings),
        "items": _items(findings),
        "theories": PageTable(["Theory", "BIC"], fits),
        "associations": ASSOCIATIONS,
        "verdict_words": VERDICT_WORDS,
    }


def _lead(findings: Findings) -> _Lead | None:
    network, evidence = findings.network, findings.evidence
    # Where the plain rates run against the arrow, the two together would read as a mistake.
    arrows = [
        arrow
        for arrow in network.arrows
        if arrow.effect == network.target
        and evidence.sign(arrow)
        and evidence.sign(arrow) * evidence.plain_sign(arrow.cause) >= 0
    ]
    if not arrows:
        return None
    arrow = max(arrows, key=lambda each: each.strength or 0)
    levels = (level for level in findings.levels(arrow.cause) if level.label)
    rates = [rate.text for level in levels if (rate := findings.rate(level))]
    outcome = f" {findings.did}" if evidence.has_middle_class else ""
    if len(rates) < 2:
        ends = ""
    elif findings.measures[arrow.cause].high_answer:
        ends = f"{rates[-1]}{outcome}, against {rates[0]} of the others"
    else:
        ends = f"{rates[-1]}{outcome} at the highest level, against {rates[0]} at the lowest"
    remarks = {
        Verdict.SUGGESTED: "The theory makes no such claim.",
        Verdict.CONTRADICTED: findings.expectation(arrow),
    }
    trend = findings.trend(arrow.cause, arrow.effect, evidence.sign(arrow), by_columns=True)
    return _Lead(trend, ends, remarks.get(Verdict(arrow.verdict), ""))


def _ends(findings: Findings, arrows: Sequence[Arrow]) -> list[str]:
    ends = {name for arrow in arrows for name in (arrow.cause, arrow.effect)}
    return [each.name for each in findings.network.constructs if each.name in ends]


def _picture(findings: Findings, arrows: Sequence[Arrow], nodes: Sequence[str]) -> _Picture:
    boxes = {node: _box(findings, node) for node in nodes}
    lines = [
        DrawnArrow(
            arrow.cause,
            arrow.effect,
            _STYLES[Verdict(arrow.verdict)],
            _sign(findings, arrow),
            f"{findings.arrow_name(arrow)}. {findings.finding(arrow)}",
        )
        for arrow in arrows
    ]
    broad, narrow = (diagram.diagram(boxes, lines, width) for width in (_BROAD, _NARROW))
    drawn = [verdict for verdict in Verdict if any(a.verdict == verdict for a in arrows)]
    styles = [(diagram.sample(_STYLES[verdict]), VERDICT_WORDS[verdict]) for verdict in drawn]
    signs = [each for each in _SIGN_WORDS.items() if any(line.sign == each[0] for line in lines)]
    return _Picture(broad, narrow, [*styles, *signs])


def _sign(findings: Findings, arrow: Arrow) -> str:
    is_link = arrow.verdict not in (Verdict.UNSUPPORTED, Verdict.UNTESTABLE)
    return {1: "+", -1: "−", 0: "±"}[findings.evidence.sign(arrow)] if is_link else ""


def _box(findings: Findings, node: str) -> Box:
    """A node's box. Its note says which end is the high one, where its name may not."""
    name = findings.name(node)
    if node == findings.network.target:
        return Box(name, "the outcome", _OUTCOME)
    if not (measure := findings.measures.get(node)):
        return Box(name, "not measured", WHITE, is_dashed=True)
    note = measure.high_answer or ("" if measure.quantity() == name else measure.quantity())
    return Box(name, note, _CONSTRUCT)


def _bars(findings: Findings, construct: str) -> Bars:
    """The observed rate at each of a construct's levels."""
    shown, measure = findings.shown, findings.measures[construct]

    def bar(level: ObservedLevel) -> Bar:
        rate, size = findings.rate(level), f"{shown.guard.size(level.n)} {findings.unit}"
        value, text = (rate.value, rate.text) if rate else (0, "not stored")
        return Bar(level.meaning, value, text, size, colour=SERIES[0] if level.label else MUTED)

    title = measure.name[:1].upper() + measure.name[1:]
    rate = findings.rate(findings.everyone)
    overall = Bar("All", rate.value, rate.text) if rate else None
    return Bars(title, [*map(bar, findings.levels(construct))], measure.description, overall)


def _on_one_scale(charts: Sequence[Bars]) -> list[Bars]:
    longest = max((bar.value for chart in charts for bar in chart.bars), default=0)
    return [replace(chart, reach=longest) for chart in charts]


def _statistics(findings: Findings) -> PageTable:
    rows = [
        [
            findings.arrow_name(arrow),
            f"{arrow.strength:.2f}",
            p_words(arrow.p_value),
        ]
        for arrow in findings.network.arrows
        if arrow.strength is not None and arrow.p_value is not None
    ]
    return PageTable(["Arrow", "Strength", "p"], rows)


def _items(findings: Findings) -> PageTable:
    network, columns = findings.network, findings.shown.model.column_named
    rows = [
        [
            findings.name(item.construct),
            columns[item.column_name].label + (" (turned round)" if item.is_reversed else ""),
            _closeness(item.correlation, item in network.contradicted_items),
        ]
        for item in network.items
    ]
    return PageTable(["Construct", "Column", "Follows the construct’s other columns"], rows)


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
