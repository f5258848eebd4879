"""What every kind of lamp has in common. A new kind is one class with this method."""

from collections.abc import Set
from typing import Protocol


class Lamps(Protocol):
    """The lamps in the seats' domes."""

    def light(self, seats: Set[int]) -> None:
        """Light these seats' lamps, and no others. It never blocks."""


class NoLamps:
    """`Lamps` that do nothing, for a laptop, where the screen shows the same thing."""

    def light(self, seats: Set[int]) -> None:
        pass
