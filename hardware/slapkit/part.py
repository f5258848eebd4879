"""One line of a parts list."""

from math import ceil
from typing import NamedTuple


class Part(NamedTuple):
    """A part is one line of a parts list: what to buy, how many, and what a pack costs."""

    name: str
    quantity: int
    specification: str
    pack_dollars: float
    pack: int = 1
    number: str = ""

    @property
    def packs(self) -> int:
        return ceil(self.quantity / self.pack)

    @property
    def dollars(self) -> float:
        return round(self.packs * self.pack_dollars, 2)
