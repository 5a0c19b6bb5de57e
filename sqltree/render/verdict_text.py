"""Whether a model holds, in plain words, for the terminal and the page."""

from typing import Any

from sqltree.evaluate.schemes import Scheme
from sqltree.evaluate.verdict import ValidationVerdict


def claim(verdict: ValidationVerdict[Any]) -> str:
    """Such as "the tree holds"."""
    kind = verdict.validation.models[0].kind
    return {
        "yes": f"the {kind} holds{', but only weakly' if verdict.is_weak else ''}",
        "partly": f"the {kind} holds only in part",
        "no": f"the {kind} does not hold",
        "unclear": f"it is not clear whether the {kind} holds",
    }[verdict.holds]


def verdict_sentence(
    verdict: ValidationVerdict[Any], scheme: Scheme, noun: str, start: str = ""
) -> str:
    """The claim with its reason, after any opening words."""
    text = f"{start}{claim(verdict)}: {reason(verdict, scheme, noun)}."
    return text[0].upper() + text[1:]


def reason(verdict: ValidationVerdict[Any], scheme: Scheme, noun: str) -> str:
    """Why it holds or does not, as a clause."""
    if verdict.validation.signal is None and not verdict.validation.are_all_small:
        return f"in every test, all the {noun} had the same outcome"
    if verdict.holds == "unclear":
        return f"too few {noun} were tested to tell it from guessing"
    others = f"later {noun}" if scheme.looks_ahead else f"{noun} it had not seen"
    if verdict.holds == "no":
        return f"for {others}, it did no better than guessing"
    statistic = verdict.validation.models[0].outcome.statistic
    text = f"among {others}, higher predictions went with higher actual {statistic}s"
    faults = []
    if verdict.failed:
        faults.append(f"they did not{_in_tests(len(verdict.failed), verdict)}")
    if verdict.off_level:
        faults.append(
            f"the overall {statistic} was off{_in_tests(len(verdict.off_level), verdict)}"
        )
    if verdict.fades:
        faults.append("it did much better on those it learned from")
    return f"{text}, though {', and '.join(faults)}" if faults else text


def _in_tests(count: int, verdict: ValidationVerdict[Any]) -> str:
    runs = len(verdict.validation.averaged)
    return f" in {'all' if count == runs else f'{count:,} of'} {runs:,} tests" if runs > 1 else ""
