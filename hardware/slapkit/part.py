"""One line of a parts list."""

from math import ceil
from typing import NamedTuple


class Part(NamedTuple):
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
