"""The service button, on the back of the box."""

from gpiozero import InputDevice

from ratscrew import ms, seconds
from slapstation.devices.gpio.pins import PinFactory

_LEAST_NS = ms(30)
_STUCK_NS = seconds(5)


class ServiceButton(InputDevice):
    """The service button's pin. It decides no race, so reading its level once a frame is enough.

    It acts when it is let go. One that jams, or whose wire touches ground, so never opens the menu to guests.
    """

    def __init__(self, factory: PinFactory, gpio: int) -> None:
        super().__init__(gpio, pull_up=True, pin_factory=factory)
        self._clock = factory.ticks
        self._closed_since_ns: int | None = None
        self._held_ns = 0
        self._closed_from_the_start = bool(self.value)

    def pressed(self) -> bool:
        """Return True once, at the end of a press that was seen to last from 30 ms to five seconds."""
        if self.value:
            now_ns = self._clock()
            if self._closed_since_ns is None:
                self._closed_since_ns = now_ns
            self._held_ns = now_ns - self._closed_since_ns
            return False
        was_pressed = _LEAST_NS <= self._held_ns <= _STUCK_NS and not self._closed_from_the_start
        self._closed_since_ns, self._held_ns, self._closed_from_the_start = None, 0, False
        return was_pressed
