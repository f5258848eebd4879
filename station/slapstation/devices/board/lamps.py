"""Lamps on the button board."""

from collections.abc import Set

from slapstation.devices.board.link import BoardLink


class BoardLamps:
    """`Lamps`. They change with the link's next ping."""

    def __init__(self, link: BoardLink) -> None:
        self._link = link

    def light(self, seats: Set[int]) -> None:
        self._link.lit = seats
