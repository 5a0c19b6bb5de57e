"""Running several computations side by side, so that their requests can be answered together."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet

T = TypeVar("T")

Ask = Callable[[Any], Any]


def in_lockstep(
    tasks: Sequence[Callable[[Ask], T]], answer: Callable[[list[Any]], list[Any]]
) -> list[T]:
    """Run the tasks side by side, and return their results.

    A task that asks is paused until all have asked or finished. `answer` may answer only the first
    few requests, and then gets the others again. All of it runs in the caller's thread, so the
    tasks can share its connections.
    """
    runners = [greenlet(partial(task, getcurrent().switch)) for task in tasks]
    try:
        latest = {runner: runner.switch() for runner in runners}
        while waiting := [runner for runner in runners if not runner.dead]:
            answers = answer([latest[runner] for runner in waiting])[::-1]
            for runner in waiting[: len(answers)]:
                latest[runner] = runner.switch(answers.pop())
        return list(latest.values())
    finally:
        for runner in runners:
            runner.throw()
