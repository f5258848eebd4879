"""What every kind of input has in common. A new input is one subclass of `Source`."""

from abc import ABC, abstractmethod
from collections.abc import Set

from slapstation.config.settings import Switch
from slapstation.devices.reading import Reading


class Source(ABC):
    """An input that stamps the seats' presses. Each sets `tie_ns`, and has `name` and `poll`."""

    tie_ns: int
    """Stamps this close cannot be told apart."""
    widest_tie_ns: int | None = None
    """Hands this far apart may still tie, where a stamp can be late by a known amount."""
    is_stamped_by_window = False
    """Whether a press is stamped only when the window's events are read, as a key is."""

    @property
    @abstractmethod
    def name(self) -> str:
        """For people: which input this is, and where its `tie_ns` comes from. Plain English is translated."""

    @abstractmethod
    def poll(self) -> Reading:
        """What has happened since the last call. It never blocks."""

    def isolate(self, switches: Set[Switch]) -> None:
        """Do not let these faulty switches hold the watermark back."""

    def ask_for_set_up(self, wanted: bool) -> None:
        """Where buttons are set up on screen, begin again from seat 1, or give up and keep the old set-up."""

    def wait_for(self, seats: Set[int]) -> None:
        """Where buttons come and go, report trouble while one of these seats has none."""

    def needs_focus(self) -> bool:
        """Whether some buttons are heard only while the window has the keyboard."""
        return False
