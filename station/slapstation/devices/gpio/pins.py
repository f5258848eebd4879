"""Pins by GPIO number, through gpiozero. From here up, mock and real pins run the same code."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from gpiozero import InputDevice
from gpiozero.pins.pi import PiFactory

from ratscrew.units import MS, SECOND, US
from slapstation.base.clock import Clock
from slapstation.config.settings import Wiring

GUARD_NS = 2 * MS
"""The watermark stays this far back, so that a bouncing contact has settled and its level can be believed."""

WAKE_NS = 100 * US
"""Until the kernel's thread wakes, each edge overwrites the stamp of the one before. We assume this limit."""

USUAL = Wiring()

NO_PINS = (
    "there is no Raspberry Pi GPIO chip here; use a Pi with 64-bit Raspberry Pi OS, "
    'set input = "serial" or "usb" in cabinet.toml for other buttons, or play with --input keyboard'
)


class PinFactory(PiFactory, ABC):
    """A gpiozero pin factory whose ticks are nanoseconds, and which delivers edges when asked."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self.lost: set[int] = set()
        """Pins some of whose edges were dropped, for the owner to take."""
        self.isolated: set[int] = set()
        """Faulty pins, which must not hold the watermark back."""
        self._clock = clock

    def _get_revision(self) -> int:
        return 0xA02082  # gpiozero wants a model, to look up the header. Every 40-pin header is a Pi 3B's.

    def ticks(self) -> int:
        return self._clock()

    def ticks_diff(self, later: int, earlier: int) -> float:
        return (later - earlier) / SECOND

    @abstractmethod
    def drain(self) -> int:
        """Call `when_changed` for every waiting edge, and return the watermark."""


class Contact(InputDevice):
    """A button's switch. `on_edge(t_ns, closed)` hears every raw edge.

    From here up, "closed" means pressed, however the switch is wired.
    """

    def __init__(
        self, factory: PinFactory, gpio: int, on_edge: Callable[[int, bool], None], wiring: Wiring = USUAL
    ) -> None:
        super().__init__(gpio, pull_up=not wiring.active_high, pin_factory=factory)
        self._on_edge = on_edge
        self._pressed_is_high = wiring.pressed_is_high
        try:
            # Button.when_pressed would drop the stamp. The pin holds this handler weakly.
            self.pin.when_changed = self._changed
        except BaseException:
            self.close()
            raise

    def _changed(self, ticks: int, state: int) -> None:
        self._on_edge(ticks, bool(state) == self._pressed_is_high)

    @property
    def is_pressed(self) -> bool:
        return bool(self.pin.state) == self._pressed_is_high


class OpenDrain(InputDevice):
    """A pin that is either pulled low or let go. It is never driven high, so a pressed button is no short."""

    def __init__(self, factory: PinFactory, gpio: int) -> None:
        super().__init__(gpio, pull_up=True, pin_factory=factory)

    def pull(self, low: bool) -> None:
        if low:
            self.pin.output_with_state(False)
        else:
            self.pin.function = "input"

    @property
    def is_low(self) -> bool:
        return not self.pin.state
