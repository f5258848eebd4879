"""The shape of a knock-out: how many heats a round has, how large they are, and how many go through."""

from math import ceil
from typing import NamedTuple

LEAST_PLAYERS, MOST_PLAYERS = 3, 32


class Shape(NamedTuple):
    """The sizes of one round's heats, and how many players go through from each."""

    sizes: tuple[int, ...]
    """The largest is first. A heat of one is a bye."""
    through: int

    @property
    def games(self) -> int:
        return sum(size > 1 for size in self.sizes)


def shape_of(players: int, seats: int) -> Shape:
    if players <= seats:
        return Shape((players,), through=1)
    if seats == 2:
        # All the byes come at once and leave a power of two, so that nobody needs a second one.
        byes = 2 ** (players - 1).bit_length() - players
        return Shape((2,) * ((players - byes) // 2) + (1,) * byes, through=1)
    heats = ceil(players / seats)
    smallest, larger = divmod(players, heats)
    # The better half go through, or more if they would still all fit in the final.
    through = max(smallest // 2, min(smallest - 1, seats // heats))
    return Shape((smallest + 1,) * larger + (smallest,) * (heats - larger), through)


def shapes_from(players: int, seats: int) -> list[Shape]:
    """Return every round's shape, if everybody turns up."""
    shapes = []
    while players > 1:
        shapes.append(shape := shape_of(players, seats))
        players = len(shape.sizes) * shape.through
    return shapes
