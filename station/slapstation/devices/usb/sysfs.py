"""What Linux says about its input devices. Anybody may read this, unlike the devices themselves."""

import re
import struct
from collections import Counter
from collections.abc import Iterable, Set
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ratscrew.units import MS, US
from slapstation.base.errors import printable
from slapstation.config.usb import RECEIVER_PRODUCT, SLOT, Identity
from slapstation.devices.usb.device import ASSUMED_REPORT_NS, BLUETOOTH_REPORT_NS

CLASS = Path("/sys/class/input")
NODES = Path("/dev/input")

# The numbers are those of linux/input.h and linux/input-event-codes.h.
_BLUETOOTH, _BUILT_IN_KEYBOARD, _TV_REMOTE = 0x05, 0x11, 0x1E
_TYPING_KEYS = range(2, 112)
_PAD_BUTTONS = (*range(0x100, 0x110), *range(0x120, 0x140), *range(0x220, 0x224), *range(0x2C0, 0x2E8))
BUTTONS = frozenset((*range(1, 0x100), *_PAD_BUTTONS))
"""Every key and gamepad button, but not those of a mouse or a touch screen."""
_AXES = (*range(0x0B), *range(0x10, 0x18))
"""Sticks, triggers, pedals and D-pads, but not a touch pad or a tilt sensor."""

_WORD_BITS = 8 * struct.calcsize("l")


class ListedDevice(NamedTuple):
    """An input device as sysfs describes it, before it is opened."""

    node: Path
    number: int
    """The kernel counts devices as they come, and never gives a number twice. Nodes are used again."""
    identity: Identity
    report_ns: int
    is_keyboard: bool
    """Whether the window can hear it."""
    axes: Set[int]


def numbers() -> dict[int, str]:
    """The name of each device's node, by its number. This is quick enough to ask in a game."""
    found = {}
    for link in CLASS.glob("event*"):
        with suppress(OSError, ValueError):  # It has just been unplugged.
            found[int(link.readlink().parent.name.removeprefix("input"))] = link.name
    return found


def with_buttons() -> list[ListedDevice]:
    """List every device that could be an encoder, a gamepad or a buzzer, oldest first."""
    listed = []
    on_plug: Counter[Identity] = Counter()
    for number, node in sorted(numbers().items()):
        folder = (CLASS / node / "device").resolve()
        try:
            keys = _capabilities(folder, "key", BUTTONS)
            if not _has_buttons(folder, keys):
                continue
            identity, report_ns = _identity(folder), _report_ns(folder)
            axes = _capabilities(folder, "abs", _AXES)
        except (OSError, ValueError):
            continue
        twin = on_plug[identity] if identity.port else 0
        on_plug[identity] += 1
        if not identity.part.startswith(SLOT):
            identity = identity._replace(part=f"{identity.part}.{twin}")
        is_keyboard = not keys.isdisjoint(_TYPING_KEYS)
        listed.append(ListedDevice(NODES / node, number, identity, report_ns, is_keyboard, axes))
    return listed


def _read(path: Path) -> str:
    return printable(path.read_text(errors="replace").strip())


def _bus(folder: Path) -> int:
    return int(_read(folder / "id/bustype"), 16)


def _capabilities(folder: Path, kind: str, codes: Iterable[int]) -> set[int]:
    """Return the `codes` that the device can send."""
    bits = 0
    for word in _read(folder / "capabilities" / kind).split():
        bits = bits << _WORD_BITS | int(word, 16)
    return {code for code in codes if bits >> code & 1}


def _usb_interface(folder: Path) -> Path | None:
    return next((up for up in folder.parents if (up / "bInterfaceNumber").exists()), None)


def _has_buttons(folder: Path, keys: set[int]) -> bool:
    """A power button or a volume knob is a keyboard too, but has none of these."""
    has_some = not keys.isdisjoint((*_TYPING_KEYS, *_PAD_BUTTONS))
    return has_some and _bus(folder) not in (_BUILT_IN_KEYBOARD, _TV_REMOTE)


def _identity(folder: Path) -> Identity:
    port, _, part = _read(folder / "phys").partition("/input")
    model = f"{_read(folder / 'id/vendor')}:{_read(folder / 'id/product')}"
    if model.endswith(RECEIVER_PRODUCT) and (interface := _usb_interface(folder)):
        # xpad calls them all input0. The receiver's interfaces go pad, headset, pad, headset.
        part = f"{SLOT}{int(_read(interface / 'bInterfaceNumber'), 16) // 2 + 1}"
    return Identity(_read(folder / "name"), model, _read(folder / "uniq"), port, part or "0")


def _report_ns(folder: Path) -> int:
    """How often the computer asks for a report, which a USB device states for its interrupt endpoint."""
    if _bus(folder) == _BLUETOOTH:  # Its adapter may be on USB, but that says nothing of the radio.
        return BLUETOOTH_REPORT_NS
    interface = _usb_interface(folder)
    stated_ns = [
        int(stated[1]) * (MS if stated[2] == "ms" else US)
        for endpoint in (interface.glob("ep_8*") if interface else ())
        if (stated := re.fullmatch(r"([1-9]\d*)(ms|us)", _read(endpoint / "interval")))
    ]
    return max(stated_ns, default=ASSUMED_REPORT_NS)
