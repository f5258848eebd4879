"""Turns the devices' reports into presses and holds, by their stamps alone."""

from collections.abc import Sequence, Set
from enum import Enum, auto
from typing import NamedTuple

from ratscrew import seconds
from slapstation.devices.debounce import REARM_NS
from slapstation.devices.usb.device import Change, Device

HOLD_NS = seconds(2)


class TouchKind(Enum):
    PRESS = auto()
    BOUNCE = auto()
    """It went down again too soon after coming up. Not every encoder debounces."""
    HOLD = auto()
    """It has been down for `HOLD_NS`."""


class Touch(NamedTuple):
    t_ns: int
    device: Device
    code: int
    kind: TouchKind
    others_down: Set[int] = frozenset()
    """The device's other buttons that were down at a press."""


class Touches:
    def __init__(self) -> None:
        self._down_ns: dict[tuple[Device, int], int] = {}
        self._up_ns: dict[tuple[Device, int], int] = {}

    def read(self, devices: Sequence[Device], now_ns: int) -> list[Touch]:
        """In order of time, and within one report in order of code."""
        touches = [touch for device in devices for touch in self._read_device(device)]
        for (device, code), down_ns in list(self._down_ns.items()):
            if code not in device.held:  # It was unplugged, or its release was lost.
                del self._down_ns[device, code]
            elif now_ns - down_ns >= HOLD_NS:
                del self._down_ns[device, code]
                touches.append(Touch(down_ns + HOLD_NS, device, code, TouchKind.HOLD))
        self._up_ns = {button: up_ns for button, up_ns in self._up_ns.items() if not button[0].is_gone}
        return sorted(touches, key=lambda touch: (touch.t_ns, touch.code))

    def _read_device(self, device: Device) -> list[Touch]:
        touches, down = [], frozenset(device.held)
        for change in device.read():
            others_down = down - {change.code}
            touches += self._of(device, change, others_down)
            down = others_down | {change.code} if change.down else others_down
        return touches

    def _of(self, device: Device, change: Change, others_down: Set[int]) -> list[Touch]:
        t_ns, code, down = change
        button = device, code
        if down:
            is_bounce = button in self._up_ns and t_ns - self._up_ns[button] < REARM_NS
            self._down_ns[button] = t_ns
            return [
                Touch(t_ns, device, code, TouchKind.BOUNCE if is_bounce else TouchKind.PRESS, others_down)
            ]
        self._up_ns[button] = t_ns
        down_ns = self._down_ns.pop(button, t_ns)
        return [Touch(down_ns + HOLD_NS, device, code, TouchKind.HOLD)] if t_ns - down_ns >= HOLD_NS else []

    def forget_holds(self) -> None:
        """A hold that began before something happened is no answer to it."""
        self._down_ns.clear()
