"""Buttons on the button board, which stamps and debounces them itself."""

from collections.abc import Set

from slapstation.config.settings import Switch
from slapstation.devices.board.link import BoardLink
from slapstation.devices.reading import Reading


class BoardButtons:
    """A `Source`."""

    def __init__(self, link: BoardLink) -> None:
        self._link = link

    @property
    def name(self) -> str:
        return self._link.name

    @property
    def tie_ns(self) -> int:
        return self._link.tie_ns

    def poll(self) -> Reading:
        return self._link.poll()

    def isolate(self, switches: Set[Switch]) -> None:
        self._link.isolated = switches
