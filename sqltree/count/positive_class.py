"""Choosing the positive class of a target. Value labels decide before codes do."""

import re
from collections.abc import Mapping

from sqltree.errors import InputError, shell_quoted, suggestion
from sqltree.model.columns import Column
from sqltree.model.values import FALSE_WORDS, TRUE_WORDS, Kind, Value, fold, identity, parse

# The first clause of a label such as "Yes", "2. Yes" or "No, left without a degree".
_FIRST_CLAUSE = re.compile(r"(?:\W*\d+\W+)?(\w+)\s*(?:$|[,.:;(]|[-\u2013\u2014] )")


def truth_values(column: Column, codes: Mapping[Value, str]) -> dict[Value, bool | None]:
    """Whether each class means yes, no, or neither. `codes` has each class's value as text.

    A labelled class means what its label says. If that is neither, its code counts only where
    the codes are a yes and a no, as 0 and 1 are and 1 and 2 are not.
    """
    codes_are_yes_and_no = {_truth(code) for code in codes.values()} == {True, False}

    def meaning(key: Value, code: str) -> bool | None:
        label = column.answer(key)
        if label is None:
            return _truth(code)
        clause = _FIRST_CLAUSE.match(label.strip())
        if clause and (stated := _truth(clause[1])) is not None:
            return stated
        return _truth(code) if codes_are_yes_and_no else None

    return {key: meaning(key, code) for key, code in codes.items()}


def default_positive(column: Column, codes: Mapping[Value, str]) -> Value | None:
    """The one of two classes that means yes, if there is such a class."""
    yeses = [key for key, truth in truth_values(column, codes).items() if truth]
    return yeses[0] if len(codes) == 2 and len(yeses) == 1 else None


def named_code(column: Column, codes: Mapping[Value, str], given: str, flag: str) -> Value:
    """The value that an option such as --positive names, by its label or else by its code."""
    found = [key for key in _candidates(column, codes, given) if key in codes]
    if len(found) > 1:
        raise InputError(
            f"{flag} {shell_quoted(given)} fits several codes of '{column.name}': "
            f"{', '.join(codes[key] for key in found)}. Name one of them."
        )
    if not found:
        names = [column.answer(key) or code for key, code in codes.items()]
        raise InputError(
            f"{flag} {shell_quoted(given)} never occurs in '{column.name}' "
            "in the selected rows." + suggestion(given, names)
        )
    return found[0]


def named_positives(column: Column, codes: Mapping[Value, str], given: str) -> list[Value]:
    """The values that --positive names: one, or else several with commas between them."""
    is_one = any(key in codes for key in _candidates(column, codes, given))
    names = [given] if is_one else given.split(",")
    chosen = list(dict.fromkeys(named_code(column, codes, name, "--positive") for name in names))
    if len(chosen) == len(codes):
        raise InputError(f"--positive names every value of '{column.name}', which leaves no other.")
    return chosen


def _candidates(column: Column, codes: Mapping[Value, str], positive: str) -> list[Value]:
    """The values that the user's word may stand for, whether or not they occur."""
    answers = column.wording.answers
    if labelled := [identity(code) for code, label in answers if fold(label) == fold(positive)]:
        return labelled
    truth = _truth(positive)
    is_word_for_number = positive.strip().isalpha() and column.kind is not Kind.TEXT
    if truth is not None and is_word_for_number:
        # "true" finds a code labelled Yes, or the 1 of an engine that has no booleans.
        is_flag = all(_truth(code) is not None for code in codes.values())
        return [
            key
            for key, meaning in truth_values(column, codes).items()
            if meaning is truth and (is_flag or column.answer(key))
        ]
    try:
        return [identity(parse(positive, column.kind))]
    except ValueError:
        return []


def _truth(word: str) -> bool | None:
    """Whether a word means yes or no, or None if neither."""
    if fold(word) in TRUE_WORDS:
        return True
    return False if fold(word) in FALSE_WORDS else None
