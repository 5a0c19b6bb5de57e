"""The one compiler of rules. Counting, stored clauses, tests and scores all get their SQL here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from math import ceil
from operator import itemgetter
from typing import Any

import sqlalchemy as sa

from sqltree.db.engines.spelling import Spelling, Sql, Unusable, is_among, raw
from sqltree.errors import InputError
from sqltree.model.columns import Column, Role
from sqltree.model.conditions import (
    Condition,
    OneOf,
    Range,
    Term,
    is_present,
    merged,
    possible_totals,
)
from sqltree.model.nodes import Tree
from sqltree.model.values import Below, Kind, Value, identity

Route = tuple[Sequence[Condition], int]
"""A path from the root, and the number that its rows are to get."""

# How many ways one CASE of a search divides a range.
_CUTS_PER_CASE = 4
# The most keys that a lookup tries in turn.
_RESULTS_PER_CASE = 64
# Down to this depth, every branch of a route has a CASE of its own.
_PLAINLY_NESTED = 6


@dataclass(frozen=True)
class Compiler:
    """Turns conditions on these columns into SQL in one dialect."""

    dialect: Spelling
    columns: Mapping[str, Column]

    @classmethod
    def of(cls, dialect: Spelling, *columns: Column) -> "Compiler":
        return cls(dialect, {column.name: column for column in columns})

    @property
    def in_routes(self) -> "Compiler":
        """The same compiler, with the dialect's spelling for a CASE of many conditions."""
        return replace(self, dialect=self.dialect.in_routes)

    def where_sql(self, path: Iterable[Condition]) -> str:
        """The path as a clause that stays whole when it is ANDed with another."""
        return " AND ".join(map(self._text, merged(path))) or "1 = 1"

    def condition(self, condition: Condition) -> Sql:
        """The test of one condition, with its rule for missing values."""
        column = self.columns[condition.column]
        if column.role is Role.TOTAL:
            return self._of_total(condition, self.total(column.terms))
        unusable = self.dialect.unusable(column)
        # NaN and its like compare as ordinary values, so the test may take them unasked.
        if isinstance(condition, Range):
            tests = self._within(condition, column)
            takes_unusable = unusable is not None and _reaches(condition, unusable)
        else:
            tests = self._listed(condition, column)
            takes_unusable = condition.negated
        if condition.missing:
            tests.append(self._nullable(column).is_(None))
            if unusable and not takes_unusable:
                tests.append(unusable.test)
            return sa.or_(*tests)
        if not tests:
            return raw("1") == raw("0")
        if unusable and takes_unusable:
            tests.append(unusable.negation)
        return sa.and_(*tests)

    def leaf(self, tree: Tree) -> Sql:
        """The id of the one leaf that a row lands in."""
        return self.route([(tree.path(leaf), leaf.id) for leaf in tree.leaves], exhaustive=True)

    def route(self, routes: Sequence[Route], *, exhaustive: bool = False) -> Sql:
        """The number of the first route that a row fits. Unless `exhaustive`, NULL for none."""
        column = self._only_total(routes)
        if column is None:
            return raw(self.in_routes._case(routes, exhaustive, depth=0, nesting=0))
        numbers = dict.fromkeys(possible_totals(column.terms), "NULL")
        for path, number in reversed(routes):
            for step in merged(path):
                numbers |= dict.fromkeys(_admitted(step, numbers), str(number))
        return self._by_total(column, numbers)

    def _only_total(self, routes: Sequence[Route]) -> Column | None:
        """The total of points that every step tests, if the routes test nothing else."""
        steps = (step for path, _ in routes for step in path)
        if (first := next(steps, None)) is None:
            return None
        column = self.columns[first.column]
        return column if column.terms and all(s.column == column.name for s in steps) else None

    def total(self, terms: Sequence[Term]) -> Sql:
        """The sum of the points of the terms that a row meets."""
        # For terms that test another total: the points that each of its values earns.
        points_by_total: dict[str, Counter[int]] = {}
        # Terms that one CASE serves: those with a lower limit on one column, or any other alone.
        groups: dict[str | int, list[tuple[Any, Term]]] = {}
        for place, term in enumerate(terms):
            condition = term.condition
            tested = self.columns[condition.column]
            if tested.terms:
                possible = dict.fromkeys(possible_totals(tested.terms), 0)
                met = dict.fromkeys(_admitted(condition, possible), term.points)
                points_by_total.setdefault(tested.name, Counter(possible)).update(met)
            elif isinstance(condition, Range) and not condition.missing and condition.high is None:
                groups.setdefault(tested.name, []).append((condition.low, term))
            else:
                groups[place] = [(0, term)]
        parts = []
        for group in groups.values():
            # A row over one cut is over all lower ones, so the highest that it passes tells all.
            rising = [term for _, term in sorted(group, key=itemgetter(0))]
            tests = [self._text(term.condition) for term in rising]
            earned = [str(points) for points in accumulate(term.points for term in rising)]
            whens = list(zip(reversed(tests), reversed(earned), strict=True))
            parts.append(_searched_case(whens, " ELSE 0"))
        for name, points in points_by_total.items():
            results = {total: str(number) for total, number in points.items()}
            parts.append(self.dialect.render(self._by_total(self.columns[name], results)))
        return raw(f"({' + '.join(parts) or '0 + 0'})")

    def _by_total(self, column: Column, results: Mapping[int, str]) -> Sql:
        """The result for each value of a total.

        A total is costly, so it is computed once, however many results it has.
        """
        shift = 1 - min(results)
        place = f"({self.dialect.render(self.total(column.terms))} + ({shift}))"
        return lookup(self.dialect, place, {t + shift: r for t, r in results.items()}, once=True)

    def as_double(self, column: Column) -> Sql:
        """A number column for arithmetic, with NULL for whatever counts as missing."""
        value = self.dialect.operand(replace(column, kind=Kind.INTEGER))
        present = self.condition(is_present(column.name))
        return sa.case((present, value * raw(self.dialect.double(1.0))))

    def _case(self, routes: Sequence[Route], exhaustive: bool, depth: int, nesting: int) -> str:
        """A nested CASE that gives each row the number of its route, from step `depth` on.

        The branch with the most routes goes on in the same CASE, so nesting grows only with the
        logarithm of the routes, however deep they are. It is built as text, since an expression
        object for each node is slow.
        """
        if nesting > self.dialect.deepest_case:
            raise InputError(f"The tree has too many leaves for {self.dialect.name} to nest.")
        whens = []
        while len(routes[0][0]) > depth and not (exhaustive and _have_one_number(routes)):
            if routes[1:] and (shared := _shared_steps(routes, depth)) > depth + 1:
                if not exhaustive:
                    whens.append(_unless(self.where_sql(routes[0][0][depth:shared])))
                depth = shared
            by_step: dict[Condition, list[Route]] = {}
            for route in routes:
                by_step.setdefault(route[0][depth], []).append(route)
            depth += 1
            busiest = max(reversed(by_step), key=lambda step: len(by_step[step]))
            routes = by_step.pop(busiest)
            for step, below in by_step.items():
                whens.append((self._text(step), self._case(below, exhaustive, depth, nesting + 1)))
            if exhaustive:
                continue
            if len(routes) == 1:
                whens.append((self.where_sql(routes[0][0][depth - 1 :]), str(routes[0][1])))
                break
            if depth < _PLAINLY_NESTED:
                whens.append((self._text(busiest), self._case(routes, False, depth, nesting + 1)))
                break
            whens.append(_unless(self._text(busiest)))
        else:
            return _searched_case(whens, f" ELSE {routes[0][1]}") if whens else str(routes[0][1])
        return _searched_case(whens, "")

    def _text(self, condition: Condition) -> str:
        """The condition as text that can be ANDed with another."""
        if (column := self.columns[condition.column]).role is Role.TOTAL:
            return self.dialect.render(self.condition(condition))
        return _condition_sql(self.dialect, column, condition)

    def _of_total(self, condition: Condition, total: Sql) -> Sql:
        """The test of a condition on a total, which is a whole number and never missing."""
        if isinstance(condition, OneOf):
            # No total is a half, which stands in for an empty list.
            among = is_among(total, [raw(str(value)) for value in condition.values or ["0.5"]])
            return ~among if condition.negated else among
        low, high = (None if e is None else raw(str(e)) for e in (condition.low, condition.high))
        if low is None or high is None:
            return total <= high if low is None else total > low
        return total.between(raw(str(int(str(condition.low)) + 1)), high)

    def bin_number(self, column: Column, cuts: Sequence[Value]) -> Sql:
        """The bin of a value that is present: 1 up to the first cut, 2 up to the next, and on."""
        operand = self.dialect.render(self.dialect.operand(column))
        limits = [self.dialect.sql_literal(cut, column) for cut in cuts]

        signs = ["<" if isinstance(cut, Below) else "<=" for cut in cuts]

        # Built as text: an expression object for each of thousands of cuts costs more than a scan.
        def search(first: int, last: int) -> str:
            if first == last:
                return str(first + 1)
            if "<" not in signs[first:last] and (
                below := self.dialect.cuts_below(column, cuts[first:last], len(cuts))
            ):
                return f"({first + 1} + {below})"
            width = ceil((last - first + 1) / _CUTS_PER_CASE)
            *lower, final = range(first, last + 1, width)
            whens = (
                f"WHEN {operand} {signs[start + width - 1]} {limits[start + width - 1]} "
                f"THEN {search(start, start + width - 1)}"
                for start in lower
            )
            return f"CASE {' '.join(whens)} ELSE {search(final, last)} END"

        return raw(search(0, len(cuts)))

    def _within(self, condition: Range, column: Column) -> list[Sql]:
        """The tests that a value is in the range.

        They are ORed if the condition takes missing values, and otherwise ANDed.
        """
        operand, bounds = self.dialect.operand(column), []
        if column.kind is Kind.BOOLEAN:
            if condition.low is not None:
                bounds.append(self.dialect.truth(column, True))
            if condition.high is not None:
                bounds.append(self.dialect.truth(column, False))
        else:
            if condition.low is not None:
                low = self.dialect.literal(condition.low, column)
                bounds.append(operand >= low if isinstance(condition.low, Below) else operand > low)
            if condition.high is not None:
                high = self.dialect.literal(condition.high, column)
                is_open = isinstance(condition.high, Below)
                bounds.append(operand < high if is_open else operand <= high)
        test = sa.and_(*bounds)
        # Values that stand for missing go with the missing, on whichever side they lie.
        misplaced = [
            value for value in column.stand_ins if condition.admits(value) != condition.missing
        ]
        if not misplaced:
            return [test]
        among = self._among(column, misplaced)
        return [test, among if condition.missing else ~among]

    def _listed(self, condition: OneOf, column: Column) -> list[Sql]:
        """The test that a value is one of those listed, or no test if none can be."""
        values = list(condition.values)
        if condition.missing != condition.negated:
            values += column.stand_ins
            if column.kind is Kind.TEXT:
                values.append("")
        if not values:
            return [self._nullable(column).is_not(None)] if condition.negated else []
        among = self._among(column, values)
        return [~among if condition.negated else among]

    def _among(self, column: Column, values: Sequence[Value]) -> Sql:
        """The test that the column holds one of the values, by sqltree's rules for text."""
        if column.spellings:
            keys = set(map(identity, values))
            if stored := [self.dialect.string(s) for s in column.spellings if identity(s) in keys]:
                return self.dialect.among(self.dialect.text_key(column), stored)
        if column.kind is Kind.TEXT:
            return self.dialect.text_in(column, [str(value) for value in values])
        literals = [self.dialect.literal(value, column) for value in values]
        return is_among(self.dialect.operand(column), literals)

    def _nullable(self, column: Column) -> Sql:
        """The expression that is NULL where the column has no value."""
        if column.kind is Kind.TEXT:
            return self.dialect.column(column.name)
        return self.dialect.operand(column)


def _reaches(condition: Range, unusable: Unusable) -> bool:
    """Whether the range is open at the end where the engine sorts NaN and its like."""
    if unusable.sorts_high is None:
        return False
    return (condition.high if unusable.sorts_high else condition.low) is None


def _admitted(condition: Condition, totals: Iterable[int]) -> list[int]:
    """The totals that meet the condition."""
    if isinstance(condition, Range):
        return list(filter(condition.admits, totals))
    listed: set[object] = set(condition.values)
    return [total for total in totals if (total in listed) != condition.negated]


def present(dialect: Spelling, column: Column) -> Sql:
    """The test that the column's value is not missing."""
    return Compiler.of(dialect, column).condition(is_present(column.name))


def lookup(
    dialect: Spelling, number: str, results: Mapping[int, str], *, once: bool = False
) -> Sql:
    """The constant for a number that is one of the keys, which count from 1.

    With `once`, the number is computed only once, however many keys there are.
    """
    if (once or len(results) > _RESULTS_PER_CASE) and dialect.indexes_lists:
        listed = ", ".join(results.get(key, "NULL") for key in range(1, max(results) + 1))
        return raw(f"[{listed}][{number}]")

    def search(keys: Sequence[int]) -> str:
        if len({results[key] for key in keys}) == 1:
            return results[keys[0]]
        if once or len(keys) <= _RESULTS_PER_CASE:
            return f"CASE {number} {' '.join(f'WHEN {k} THEN {results[k]}' for k in keys)} END"
        width = ceil(len(keys) / _CUTS_PER_CASE)
        *lower, last = (keys[start : start + width] for start in range(0, len(keys), width))
        whens = [(f"{number} <= {some[-1]}", search(some)) for some in lower]
        return _searched_case(whens, f" ELSE {search(last)}")

    return raw(search(sorted(results)))


def _have_one_number(routes: Sequence[Route]) -> bool:
    return all(number == routes[0][1] for _, number in routes)


def _shared_steps(routes: Sequence[Route], depth: int) -> int:
    """How far the routes go on together, short of their last step."""
    first, end = routes[0][0], min(len(path) for path, _ in routes) - 1
    while depth < end and all(path[depth] == first[depth] for path, _ in routes):
        depth += 1
    return depth


@lru_cache(maxsize=4096)
def _condition_sql(dialect: Spelling, column: Column, condition: Condition) -> str:
    test = Compiler(dialect, {condition.column: column}).condition(condition)
    return dialect.render(test.self_group(against=sa.sql.operators.and_))


def _searched_case(whens: Sequence[tuple[str, str]], otherwise: str) -> str:
    """A CASE from pairs of a test and a result. `otherwise` is its ELSE clause, or empty."""
    return f"CASE {' '.join(f'WHEN {test} THEN {result}' for test, result in whens)}{otherwise} END"


def _unless(test: str) -> tuple[str, str]:
    """The WHEN that gives NULL to a row for which the test is false or unknown."""
    return f"CASE WHEN {test} THEN 0 ELSE 1 END = 1", "NULL"
