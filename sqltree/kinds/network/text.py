"""A network for the terminal."""

from collections.abc import Sequence

from sqltree.kinds.network.findings import Findings
from sqltree.kinds.network.network import ASSOCIATIONS, Arrow, Network, Verdict
from sqltree.render import tree_text
from sqltree.render.terminal import percent, plural, table

_NAMED = 3


def network_text(findings: Findings) -> str:
    model, network = findings.shown.model, findings.network
    items = (
        [name, column + (" (reversed)" if is_reversed else ""), _figure(correlation, "z.2f")]
        for name, column, is_reversed, correlation in network.items
    )
    levels = (
        [name, x.label, f"{x.n:,}", percent(None if x.hits is None else x.hits / x.n), x.meaning]
        for name in findings.measures
        for x in findings.levels(name)
    )
    fits = (
        [t.name, f"{t.log_likelihood:,.1f}", t.parameters, f"{t.bic(model.source.rows_used):,.1f}"]
        for t in network.theories
    )
    wanted = (f"To test {_listed(arrows)}:\n  {what}." for what, arrows in findings.wanted.items())
    sections = [
        tree_text.heading(model),
        table(["construct", "column", "correlation with the others"], items),
        table(["construct", "level", "rows", f"rate of {findings.outcome}", "meaning"], levels),
        _arrows_table(network),
        "\n".join(wanted),
        table(["theory", "log-likelihood", "parameters", "BIC (lower is better)"], fits),
        f"{conclusion(findings)}\n{ASSOCIATIONS}",
    ]
    return "\n\n".join(filter(None, sections))


def conclusion(findings: Findings) -> str:
    """The findings on the arrows, as a paragraph."""
    network = findings.network
    held, untested = (
        network.having(Verdict.STRONG, Verdict.WEAK),
        network.having(Verdict.UNTESTABLE),
    )
    tested = len(network.claimed) - len(untested)
    sentences = [
        f"The records support {len(held)} of the {plural(tested, 'arrow')} that they can test."
        if tested
        else "The records can test none of the theory's arrows."
    ]
    if held:
        strongest = max(held, key=lambda arrow: arrow.strength or 0)
        sentences.append(f"The strongest is {_listed([strongest])}. {findings.finding(strongest)}")
    if contradicted := network.having(Verdict.CONTRADICTED):
        sentences.append(
            f"The records contradict the theory on {_listed(contradicted)}, where the association "
            "runs the other way."
        )
    if failed := network.having(Verdict.UNSUPPORTED):
        sentences.append(f"The records show nothing beyond chance for {_listed(failed, _NAMED)}.")
    if untested and tested:
        sentences.append(f"{plural(len(untested), 'other arrow')} cannot be tested.")
    if lacking := network.having(Verdict.SUGGESTED):
        lacking = sorted(lacking, key=lambda arrow: arrow.effect != network.target)
        sentences.append(
            f"The records also show what the theory lacks: {_listed(lacking, _NAMED)}."
        )
    else:
        sentences.append("The records ask for no arrow that the theory lacks.")
    sentences += (
        f"They contradict the direction stated for {item.column_name}: so turned, it runs "
        f"against the rest of {item.construct}."
        for item in network.contradicted_items
    )
    if len(network.theories) > 1:
        sentences.append(
            f"Of the {len(network.theories)} theories, this one, {network.theories[0].name}, "
            "fits best for its size."
        )
    return " ".join(sentences)


def _arrows_table(network: Network) -> str:
    rows = (
        [
            arrow.cause,
            arrow.effect,
            network.expected(arrow) or "",
            arrow.verdict,
            _figure(arrow.strength, ".3f"),
            _figure(arrow.correlation, "z.2f"),
            _figure(arrow.p_value, ".2g"),
        ]
        for arrow in network.arrows
    )
    return table(["from", "to", "expected", "verdict", "strength", "correlation", "p"], rows)


def _listed(arrows: Sequence[Arrow], most: int | None = None) -> str:
    named = [f"{arrow.cause} → {arrow.effect}" for arrow in arrows[:most]]
    if more := len(arrows) - len(named):
        named.append(f"and {more} more")
    return "; ".join(named)


def _figure(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)
