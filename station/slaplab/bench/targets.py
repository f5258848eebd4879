"""Holding a benchmark's figures to their targets, and saying which were missed."""

from collections.abc import Mapping

from slaplab.bench.score import Row


def over(name: str, row: Row, limits: Mapping[str, float]) -> list[str]:
    """A sentence for each figure that is over its limit. `name` says which row this is."""
    return [
        _missed(name, figure, row[figure], f"at most {limit}" if limit else "0")
        for figure, limit in limits.items()
        if row[figure] > limit
    ]


def under(name: str, row: Row, limits: Mapping[str, float]) -> list[str]:
    """The same, for each figure that is under its limit."""
    return [
        _missed(name, figure, row[figure], f"at least {limit}")
        for figure, limit in limits.items()
        if row[figure] < limit
    ]


def _missed(name: str, figure: str, value: float, target: str) -> str:
    return f'{name}: "{figure.replace("_", " ")}" is {value}, and should be {target}.'
