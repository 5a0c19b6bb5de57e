"""Default routes in SQL: which rows meet a value that training never saw, and why."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqltree.db.compiler import Compiler
from sqltree.db.engines.spelling import Sql
from sqltree.model.default_routes import Cause, DefaultPath, DefaultRoute
from sqltree.model.model import Model


@dataclass(frozen=True)
class DefaultRouter:
    """SQL that finds the rows that take a default route, and the names of their causes."""

    compiler: Compiler
    paths: Sequence[DefaultPath]
    """They take every row, and are tried in order."""

    @classmethod
    def of_model(cls, compiler: Compiler, model: Model) -> "DefaultRouter":
        return cls(compiler, model.default_paths)

    @property
    def route(self) -> Sql:
        """The number, from 1, of the cause of a row's first default route, or 0 for none."""
        numbers = {cause: i for i, cause in enumerate(self._causes)}
        routes = [(path, numbers[cause]) for path, cause in self.paths]
        return self.compiler.route(routes, exhaustive=True)

    @property
    def defaulted(self) -> Sql:
        """1 for a row that takes a default route, or else 0."""
        routes = [(path, int(bool(cause))) for path, cause in self.paths]
        return self.compiler.route(routes, exhaustive=True)

    def summed(self, counted: Iterable[tuple[int, int]]) -> tuple[DefaultRoute, ...]:
        """Sums rows per value of `route` into rows per column and cause."""
        totals: Counter[tuple[str, bool]] = Counter()
        for number, rows in counted:
            if cause := self._causes[number]:
                totals[cause] += rows
        return tuple(DefaultRoute(*cause, rows) for cause, rows in sorted(totals.items()))

    @cached_property
    def _causes(self) -> list[Cause | None]:
        return list(dict.fromkeys([None, *(cause for _, cause in self.paths)]))
