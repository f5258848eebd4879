"""Work that is too much for one frame is written as a generator, so that it can be spread over several.

Work is in instructions. The figures are estimates, and `bench frames --instructions` checks the result.
"""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")

Steps = Generator[float, None, _T]
"""A generator that makes something a step at a time. Before each step, it yields that step's work."""

_SHARE_OF_A_FRAME = 2_000_000


def all_at_once(steps: Steps[_T]) -> _T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        made: _T = end.value
        return made


def carry_on(steps: Steps[_T]) -> _T | None:
    """Take a frame's share of the steps. Returns what they made, or None if there are more."""
    work = 0.0
    try:
        while work < _SHARE_OF_A_FRAME:
            work += next(steps)
    except StopIteration as end:
        made: _T = end.value
        return made
    return None
