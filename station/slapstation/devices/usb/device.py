"""What USB buttons have in common, whether the kernel or SDL reads them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from ratscrew.units import MS
from slapstation.config.usb import Identity, axis_of
from slapstation.devices.usb.axes import FROM_THE_MIDDLE, Axis

ASSUMED_REPORT_NS = 8 * MS
"""The report interval of a device that does not state one. Cheap encoders and keyboards have this."""
BLUETOOTH_REPORT_NS = 15 * MS
"""The report interval that we assume of a Bluetooth pad, since the kernel does not say."""


class Change(NamedTuple):
    """A button's going down or coming up. Those in one report have one stamp."""

    t_ns: int
    code: int
    down: bool


class Device(ABC):
    """One device, from when it is plugged in until it is unplugged."""

    window_keys: Set[int] = frozenset()
    """Keys that mean something to the window or the system, such as Esc. No seat may have one."""
    centred_axes: Set[int] = frozenset()
    """The axes that rest in the middle on every make of pad."""

    def __init__(self, identity: Identity, report_ns: int = ASSUMED_REPORT_NS) -> None:
        self.identity = identity
        self.report_ns = report_ns
        self.held: set[int] = set()
        self.is_in_use = False
        """Set while the game uses it. Its keys are then kept from the window, and from other programs."""
        self.is_gone = False
        self.has_lost = False
        """Set when some changes were dropped, for the owner to take."""
        self._listened_for: Set[int] | None = frozenset()
        self._axes: dict[int, Axis] = {}

    @abstractmethod
    def read(self) -> list[Change]:
        """What has happened since the last call, in order. It never blocks."""

    def listen_for(self, codes: Set[int] | None) -> None:
        """Follow the axes that these buttons are on, or with None, every axis. Keys are always heard."""
        if codes != self._listened_for:
            self._listened_for = codes
            self._follow_axes_afresh()

    def _positions(self) -> Mapping[int, float]:
        """Where each axis is now, by its number."""
        return {}

    def _follow_axes_afresh(self) -> None:
        self.held = {code for code in self.held if not axis_of(code)}
        self._axes = {}
        for number, position in self._positions().items():
            self._follow_axis(number, position)

    def _follow_axis(self, number: int, position: float) -> None:
        if self._listened_for is None:
            is_centred = number in self.centred_axes
            self._axes[number] = Axis(number, position, FROM_THE_MIDDLE if is_centred else ())
            return
        on_axes = filter(None, map(axis_of, self._listened_for))
        if pushes := [push for axis, push in on_axes if axis == number]:
            self._axes[number] = Axis(number, position, pushes)

    def _move(self, t_ns: int, number: int, position: float) -> list[Change]:
        axis = self._axes.get(number)
        return [Change(t_ns, code, down) for code, down in axis.move(t_ns, position)] if axis else []

    def _note(self, changes: list[Change]) -> list[Change]:
        for change in changes:
            if change.down:
                self.held.add(change.code)
            else:
                self.held.discard(change.code)
        return changes


class Bus(ABC):
    """A way to find devices and read them."""

    read_by: str
    """Either "kernel" or "sdl". Each numbers the buttons in its own way."""
    forbidden: Sequence[str] = ()
    """The names of devices that this user may not read by the kernel's stamps."""

    @property
    def window_hears_keys(self) -> bool:
        """Whether the window can hear the keys of a device that the game is using."""
        return False

    @abstractmethod
    def devices(self) -> Sequence[Device]:
        """List the devices, oldest first. One that is unplugged stays until a `read` has found it gone."""

    def handle_events(self, events: Sequence[Any], now_ns: int) -> None:
        """Take the window's events. Only SDL's bus has a use for them."""

    @abstractmethod
    def close(self) -> None: ...
