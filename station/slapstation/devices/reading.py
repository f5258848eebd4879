"""What some buttons have done since they were last asked."""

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
    """Only from buttons that are set up on screen."""
    service_pressed: bool = False
    """Whether one of these buttons has asked for the service menu."""
