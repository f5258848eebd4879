"""Turns the devices' reports into presses and holds, by their stamps alone."""

from collections.abc import Sequence, Set
from enum import Enum, auto
from typing import NamedTuple

from ratscrew import seconds
from slapstation.devices.debounce import REARM_NS
from slapstation.devices.usb.device import Change, Device

HOLD_NS = seconds(2)


class ButtonEventKind(Enum):
    """What a USB button did."""

    PRESS = auto()
    BOUNCE = auto()
    """It went down again too soon after coming up. Not every encoder debounces."""
    HOLD = auto()
    """It has been down for `HOLD_NS`."""


class ButtonEvent(NamedTuple):
    """A press, bounce or hold of one button of one device."""

    t_ns: int
    device: Device
    code: int
    kind: ButtonEventKind
    others_down: Set[int] = frozenset()
    """The device's other buttons that were down at a press."""


class PressDetector:
    """A reader of devices, which remembers when each button went down and came up."""

    def __init__(self) -> None:
        self._down_ns: dict[tuple[Device, int], int] = {}
        self._up_ns: dict[tuple[Device, int], int] = {}

    def read(self, devices: Sequence[Device], now_ns: int) -> list[ButtonEvent]:
        """Return the new events, in order of time. Those with one stamp stay in the order that they came."""
        events = [event for device in devices for event in self._read_device(device)]
        for (device, code), down_ns in list(self._down_ns.items()):
            if code not in device.held:  # It was unplugged, or its release was lost.
                del self._down_ns[device, code]
            elif now_ns - down_ns >= HOLD_NS:
                del self._down_ns[device, code]
                events.append(ButtonEvent(down_ns + HOLD_NS, device, code, ButtonEventKind.HOLD))
        self._up_ns = {button: up_ns for button, up_ns in self._up_ns.items() if not button[0].is_gone}
        return sorted(events, key=lambda event: event.t_ns)

    def _read_device(self, device: Device) -> list[ButtonEvent]:
        events, down = [], frozenset(device.held)
        for change in device.read():
            others_down = down - {change.code}
            events += self._events_of(device, change, others_down)
            down = others_down | {change.code} if change.down else others_down
        return events

    def _events_of(self, device: Device, change: Change, others_down: Set[int]) -> list[ButtonEvent]:
        t_ns, code, down = change
        button = device, code
        if down:
            is_bounce = button in self._up_ns and t_ns - self._up_ns[button] < REARM_NS
            self._down_ns[button] = t_ns
            kind = ButtonEventKind.BOUNCE if is_bounce else ButtonEventKind.PRESS
            return [ButtonEvent(t_ns, device, code, kind, others_down)]
        self._up_ns[button] = t_ns
        down_ns = self._down_ns.pop(button, t_ns)
        if t_ns - down_ns < HOLD_NS:
            return []
        return [ButtonEvent(down_ns + HOLD_NS, device, code, ButtonEventKind.HOLD)]

    def forget_holds(self) -> None:
        """A hold that began before something happened is no answer to it."""
        self._down_ns.clear()
