"""A network's workbook."""

from sqltree.kinds.network.findings import VERDICT_WORDS, Findings, p_words
from sqltree.kinds.network.network import ASSOCIATIONS, Arrow, Verdict
from sqltree.render.report.sheet import figure, interval_cells
from sqltree.render.workbook import Number, Sheet

_DIRECTIONS = {1: "rises", -1: "falls", 0: None}


def network_sheets(findings: Findings) -> list[Sheet]:
    """The arrows, the observed rates by level, and what to collect."""
    if not findings.shown.root.rate:
        return []
    arrows = [_arrow_cells(findings, a) for verdict in Verdict for a in findings.ranked(verdict)]
    notes = {
        "Verdict": f"{findings.verdict} {ASSOCIATIONS}",
        "Direction": "Whether “To” rises or falls as “From” rises.",
        "Strength": "From 0 for no link. 0.1 or more is called strong.",
        "p": "How often chance alone would give so strong a link.",
    }
    wanted = [
        {"Collect": what, "Arrows it would test": len(some), "Which": findings.arrow_names(some)}
        for what, some in findings.wanted.items()
    ]
    return [
        Sheet.of("Arrows", arrows, notes),
        _rates_sheet(findings),
        Sheet.of("What to collect", wanted),
    ]


def _arrow_cells(findings: Findings, arrow: Arrow) -> dict[str, object]:
    sentences = findings.finding(arrow), findings.comparison(arrow), findings.expectation(arrow)
    return {
        "From": findings.name(arrow.cause),
        "To": findings.name(arrow.effect),
        "Verdict": VERDICT_WORDS[Verdict(arrow.verdict)],
        "Direction": _DIRECTIONS[findings.evidence.sign(arrow)],
        "In words": " ".join(filter(None, sentences)),
        "Strength": None if arrow.strength is None else Number(round(arrow.strength, 2), "0.00"),
        "p": None if arrow.p_value is None else figure(p_words(arrow.p_value)),
    }


def _rates_sheet(findings: Findings) -> Sheet:
    heading = f"Rate of “{findings.outcome}”"
    rows = [
        {
            "Construct": measure.name,
            "Level": level.meaning,
            findings.unit.capitalize(): figure(findings.shown.guard.size(level.n)),
            heading: figure(findings.rate(level)),
            **interval_cells(findings.rate(level)),
        }
        for construct, measure in findings.measures.items()
        for level in findings.levels(construct)
    ]
    notes = {
        "Construct": " ".join(f"{m.name}: {m.description}" for m in findings.measures.values()),
        heading: "Counted in the records, with nothing else held equal.",
    }
    return Sheet.of("Rates by level", rows, notes)
