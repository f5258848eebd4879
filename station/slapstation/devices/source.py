"""What every kind of input has in common. A new input is one subclass of `Source`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field

from ratscrew import Press
from slapstation.config.settings import Switch


@dataclass(frozen=True)
class SetUp:
    """The progress of setting USB buttons up on screen."""

    known: frozenset[Switch]
    """The switches that have a button."""
    is_running: bool = False
    asking: Switch | None = None
    """The switch to press next. Once the seats are done this is None, and the service button is wanted."""
    can_skip: bool = False
    """Whether seat 1's SLAP would pass over what is being asked for."""
    can_give_up: bool = True
    """Whether there is an earlier set-up to go back to."""
    remark: str = ""
    """What was wrong with the last press, or with the devices."""
    missing: frozenset[int] = frozenset()
    """The seats whose buttons are set up but not here, unless the players have gone on without them."""
    asleep: frozenset[int] = frozenset()
    """Those of the missing seats whose buttons have been here since the cabinet started."""

    @property
    def seats(self) -> set[int]:
        return {switch.seat for switch in self.known}


@dataclass(frozen=True, slots=True)
class Reading:
    """What one poll of a `Source` found."""

    presses: Sequence[Press]
    watermark_ns: int
    """No press stamped earlier than this will come."""
    down: Set[Switch] = frozenset()
    """The buttons that are being held."""
    noise: Mapping[Switch, int] = field(default_factory=dict)
    """Touches since the last reading that were too brief to be presses."""
    lost: Set[Switch] = frozenset()
    """Switches some of whose edges or presses were dropped since the last reading."""
    trouble: str | None = None
    """Why the input is not working just now, and what to do about it."""
    set_up: SetUp | None = None
    """The state of the set-up, where the buttons are set up on screen."""
    service_pressed: bool = False
    """Whether one of these buttons has asked for the service menu."""


class Source(ABC):
    """An input that stamps the seats' presses. Each sets `tie_ns`, and has `name` and `poll`."""

    tie_ns: int
    """The tie window. Stamps this close cannot be told apart."""
    widest_tie_ns: int | None = None
    """Hands this far apart may still tie, where a stamp can be late by a known amount."""
    is_stamped_by_window = False
    """Whether a press is stamped only when the window's events are read, as a key is."""

    @property
    @abstractmethod
    def name(self) -> str:
        """The input's name for people, which says where `tie_ns` comes from. Plain English is translated."""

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
