"""Pins by GPIO number, through gpiozero. From here up, mock and real pins run the same code."""

from collections.abc import Callable
from typing import Protocol

from gpiozero import InputDevice

from ratscrew.units import MS, US
from slapstation.config.settings import Wiring

GUARD_NS = 2 * MS
"""The watermark stays this far back, so that a bouncing contact has settled and its level can be believed."""

WAKE_NS = 100 * US
"""Until the kernel's thread wakes, each edge overwrites the stamp of the one before. We assume this limit."""

HEADER_REVISION = 0xA02082
"""gpiozero wants a model, to look up the header. Every 40-pin header is this one's (a Pi 3B)."""

USUAL = Wiring()

NO_PINS = (
    "there is no Raspberry Pi GPIO chip here; use a Pi with 64-bit Raspberry Pi OS, "
    'set input = "serial" or "usb" in cabinet.toml for other buttons, or play with --input keyboard'
)


class PinFactory(Protocol):
    """A gpiozero pin factory whose ticks are nanoseconds, and which delivers edges when asked."""

    lost: set[int]
    """Pins some of whose edges were dropped, for the owner to take."""
    isolated: set[int]
    """Faulty pins, which must not hold the watermark back."""

    def ticks(self) -> int: ...

    def drain(self) -> int:
        """Call `when_changed` for every waiting edge, and return the watermark."""

    def close(self) -> None: ...


class Contact:
    """A button's switch. `on_edge(t_ns, closed)` hears every raw edge.

    From here up, "closed" means pressed, however the switch is wired.
    """

    def __init__(
        self, factory: PinFactory, gpio: int, on_edge: Callable[[int, bool], None], wiring: Wiring = USUAL
    ) -> None:
        self._on_edge = on_edge
        self._pressed_is_high = wiring.pressed_is_high
        self._device = InputDevice(gpio, pull_up=not wiring.active_high, pin_factory=factory)
        try:
            self._device.pin.edges = "both"
            # Button.when_pressed would drop the stamp. The pin holds this handler weakly.
            self._device.pin.when_changed = self._changed
        except BaseException:
            self.close()
            raise

    def _changed(self, ticks: int, state: int) -> None:
        self._on_edge(ticks, bool(state) == self._pressed_is_high)

    @property
    def closed(self) -> bool:
        return bool(self._device.pin.state) == self._pressed_is_high

    def close(self) -> None:
        self._device.close()


class OpenDrain:
    """A pin that is either pulled low or let go. It is never driven high, so a pressed button is no short."""

    def __init__(self, factory: PinFactory, gpio: int) -> None:
        self._device = InputDevice(gpio, pull_up=True, pin_factory=factory)

    def pull(self, low: bool) -> None:
        if low:
            self._device.pin.output_with_state(False)
        else:
            self._device.pin.function = "input"

    @property
    def is_low(self) -> bool:
        return not self._device.pin.state

    def close(self) -> None:
        self.pull(False)
        self._device.close()
