"""What a network comes to, in sentences."""

from collections.abc import Callable, Sequence

from sqltree.kinds.network.network import Arrow, Network, Verdict
from sqltree.render.terminal import plural

Namer = Callable[[str], str]
_NAMED = 3


def conclusion(network: Network, name: Namer) -> str:
    """The findings on the arrows, as a paragraph."""
    held, failed = network.having(Verdict.STRONG, Verdict.WEAK), network.having(Verdict.UNSUPPORTED)
    contradicted = network.having(Verdict.CONTRADICTED)
    tested = len(held) + len(failed) + len(contradicted)
    untested = len(network.having(Verdict.UNTESTABLE))
    sentences = [
        f"The records support {len(held)} of the {plural(tested, 'arrow')} that they can test."
        if tested
        else "The records can test none of the theory's arrows."
    ]
    if held:
        strongest = max(held, key=lambda arrow: arrow.strength or 0)
        sentences.append(f"The strongest is {_listed([strongest], name)}.")
    if contradicted:
        sentences.append(
            f"They contradict the theory on {_listed(contradicted, name)}, where the association "
            "runs the other way."
        )
    if failed:
        sentences.append(f"They show nothing beyond chance for {_listed(failed, name, _NAMED)}.")
    if untested and tested:
        sentences.append(f"{plural(untested, 'other arrow')} cannot be tested with these records.")
    if wanted := network.having(Verdict.SUGGESTED):
        wanted = sorted(wanted, key=lambda arrow: arrow.effect != network.target)
        sentences.append(f"They also show what the theory lacks: {_listed(wanted, name, _NAMED)}.")
    else:
        sentences.append("They ask for no arrow that the theory lacks.")
    sentences += (
        f"They contradict the direction stated for {name(item.column_name)}: so turned, it runs "
        f"against the rest of {name(item.construct)}."
        for item in network.contradicted_items
    )
    if len(network.theories) > 1:
        sentences.append(
            f"Of the {len(network.theories)} theories, this one, {network.theories[0].name}, "
            "fits best for its size."
        )
    return " ".join(sentences)


def gap_words(network: Network, gap: str, name: Namer) -> str:
    """A sentence on an unmeasured construct, and the arrows that it leaves untested."""
    claims = [arrow for arrow in network.claimed if gap in (arrow.cause, arrow.effect)]
    untested = f", which leaves untested {_listed(claims, name)}" if claims else ""
    return f"No column measures {name(gap)}{untested}."


def _listed(arrows: Sequence[Arrow], name: Namer, most: int | None = None) -> str:
    named = [f"{name(arrow.cause)} → {name(arrow.effect)}" for arrow in arrows[:most]]
    if more := len(arrows) - len(named):
        named.append(f"and {more} more")
    return "; ".join(named)
