"""USB buttons through `/dev/input/event*`, where each report has the kernel's stamp. Only for Linux.

There is no thread here: the kernel queues stamped events until `read` asks for them.
python-evdev would do this, but has no wheel for the Pi.
"""

import ctypes
import os
import struct
import time
from collections.abc import Iterable
from contextlib import suppress
from fcntl import ioctl

from ratscrew.units import SECOND, US
from slapstation.base.clock import Clock
from slapstation.devices.usb import sysfs
from slapstation.devices.usb.device import Bus, Change, Device

# From linux/input.h and linux/input-event-codes.h.
EVENT = struct.Struct("llHHi")
"""Seconds, microseconds, type, code and value."""
AXIS = struct.Struct("6i")
"""Value, minimum, maximum, fuzz, flat and resolution."""
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
SYN_DROPPED = 3
_REPEAT = 2
_KEY_BYTES = 0x300 // 8
EVIOCGKEY, EVIOCGRAB, EVIOCSMASK, EVIOCSCLOCKID = 0x80604518, 0x40044590, 0x40104593, 0x400445A0
EVIOCGABS = 0x80184540
"""Add the number of an axis to this."""
_ABS_X, _ABS_Y = 0, 1
_ESC, _F2, _F11, _POWER = 1, 60, 87, 116

_MOST_EVENTS = 4096
"""How many events one read asks for, which is more than the kernel queues."""
_LOOK_EVERY_NS = SECOND // 4


class KernelDevice(Device):
    """One open `/dev/input/event*` device."""

    window_keys = frozenset({_ESC, _F2, _F11, _POWER})
    centred_axes = frozenset({_ABS_X, _ABS_Y})

    def __init__(self, listed: sysfs.ListedDevice) -> None:
        super().__init__(listed.identity, listed.report_ns)
        self.is_keyboard, self.is_grabbed = listed.is_keyboard, False
        self._file = os.open(listed.node, os.O_RDONLY | os.O_NONBLOCK)
        try:
            ioctl(self._file, EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC))
            self._ask_only_for(EV_SYN, (EV_KEY, EV_ABS))
            self._ask_only_for(EV_ABS, ())
            self._ranges = {axis: self._look_at_axis(axis)[1:] for axis in listed.axes}
            self._look_at_keys()
        except OSError:
            self.close()
            raise

    def _ask_only_for(self, kind: int, codes: Iterable[int]) -> None:
        """A trembling stick would fill the queue during one slow frame, and push the presses out.

        The codes of `EV_SYN` are the kinds of event.
        """
        mask = ctypes.c_ulong(sum(1 << code for code in codes))
        ioctl(self._file, EVIOCSMASK, struct.pack("IIQ", kind, ctypes.sizeof(mask), ctypes.addressof(mask)))

    def _look_at_axis(self, axis: int) -> tuple[int, int, int]:
        value, least, most, *_ = AXIS.unpack(ioctl(self._file, EVIOCGABS + axis, bytes(AXIS.size)))
        return value, least, most

    def _position(self, axis: int, value: int) -> float:
        least, most = self._ranges[axis]
        return (2 * value - least - most) / max(1, most - least)

    def _positions(self) -> dict[int, float]:
        return {axis: self._position(axis, self._look_at_axis(axis)[0]) for axis in self._ranges}

    def _follow_axes_afresh(self) -> None:
        with suppress(OSError):  # It has been unplugged, which the next read will find.
            super()._follow_axes_afresh()
            self._ask_only_for(EV_ABS, self._axes)

    def _look_at_keys(self) -> None:
        """Ask which keys are down. This also drops any key events that are still queued."""
        keys = int.from_bytes(ioctl(self._file, EVIOCGKEY, bytes(_KEY_BYTES)), "little")
        self.held = {code for code in sysfs.BUTTONS if keys >> code & 1}

    def read(self) -> list[Change]:
        try:
            changes = self._read_queue()
            self._grab()
        except OSError:
            self.close()
            return []
        return changes

    def _read_queue(self) -> list[Change]:
        try:
            events = list(EVENT.iter_unpack(os.read(self._file, _MOST_EVENTS * EVENT.size)))
        except BlockingIOError:
            return []
        if any((kind, code) == (EV_SYN, SYN_DROPPED) for _, _, kind, code, _ in events):
            self.has_lost = True
            self._look_at_keys()
            self._follow_axes_afresh()
            return []
        changes = []
        for seconds, microseconds, kind, code, value in events:
            t_ns = seconds * SECOND + microseconds * US
            if kind == EV_KEY and code in sysfs.BUTTONS and value != _REPEAT:
                changes.append(Change(t_ns, code, bool(value)))
            elif kind == EV_ABS and code in self._ranges:
                changes += self._move(t_ns, code, self._position(code, value))
        return self._note(changes)

    def _grab(self) -> None:
        """Grab or free it, but not while a key is down: whoever saw that would never see it come up."""
        if self.is_in_use != self.is_grabbed and not self.held:
            with suppress(OSError):  # Another program has it. We ask again at the next read.
                ioctl(self._file, EVIOCGRAB, int(self.is_in_use))
                self.is_grabbed = self.is_in_use

    def close(self) -> None:
        if not self.is_gone:
            self.is_gone, self.held = True, set()
            os.close(self._file)


class KernelBus(Bus):
    """The devices in `/dev/input`, which it looks for four times a second."""

    read_by = "kernel"

    def __init__(self, clock: Clock) -> None:
        self.forbidden: list[str] = []
        self._clock = clock
        self._open: dict[int, KernelDevice] = {}
        self._numbers: dict[int, str] = {}
        self._listed: list[sysfs.ListedDevice] = []
        self._look()

    def devices(self) -> list[KernelDevice]:
        if self._clock() - self._looked_ns >= _LOOK_EVERY_NS:
            self._look()
        return [device for device in self._open.values() if not device.is_gone]

    def _look(self) -> None:
        self._looked_ns = self._clock()
        if (numbers := sysfs.numbers()) != self._numbers:
            self._numbers, self._listed = numbers, sysfs.with_buttons()
        self._open = {number: device for number, device in self._open.items() if not device.is_gone}
        self.forbidden = []
        for listed in self._listed:
            try:
                if listed.number not in self._open:
                    self._open[listed.number] = KernelDevice(listed)
            except PermissionError:  # A new device is root's alone, until udev has seen to it.
                self.forbidden.append(listed.identity.name)
            except OSError:  # It is only half there.
                continue

    @property
    def window_hears_keys(self) -> bool:
        return any(each.is_keyboard and each.is_in_use and not each.is_grabbed for each in self.devices())

    def close(self) -> None:
        for device in self._open.values():
            device.close()
