"""What every kind of input has in common. A new input is one class with these members."""

from collections.abc import Set
from typing import Protocol, runtime_checkable

from slapstation.config.settings import Switch
from slapstation.devices.reading import Reading


class Source(Protocol):
    """One whose stamps can be far from when the hands landed also has `widest_tie_ns`, as USB buttons do."""

    @property
    def name(self) -> str:
        """For people: which input this is, and where its `tie_ns` comes from. Plain English is translated."""

    @property
    def tie_ns(self) -> int:
        """Stamps this close cannot be told apart."""

    def poll(self) -> Reading:
        """What has happened since the last call. It never blocks."""

    def isolate(self, switches: Set[Switch]) -> None:
        """Do not let these faulty switches hold the watermark back."""


@runtime_checkable
class Learner(Protocol):
    """What a `Source` has as well, if its buttons are set up on screen."""

    def ask_for_set_up(self, wanted: bool) -> None:
        """Begin again from seat 1, or give up and keep the buttons as they were."""

    def wait_for(self, seats: Set[int]) -> None:
        """Report trouble while one of these seats has no buttons. The others' may come and go."""
