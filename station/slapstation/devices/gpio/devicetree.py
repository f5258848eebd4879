"""Which header pins an interface such as I²C, SPI or a UART is using, from the kernel's device tree.

The GPIO chip cannot tell us. A Pi's pin multiplexer is not strict: asking for such a pin succeeds, and
that interface is then dead until the next boot.
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path

TREE = Path("/proc/device-tree")

# A Pi 5 has other pin controllers too, and they also call their pins gpio0, gpio1 and so on.
_HEADER_CONTROLLERS = {"brcm,bcm2835-gpio", "brcm,bcm2711-gpio", "raspberrypi,rp1-gpio"}


def interface_pins() -> dict[int, str]:
    """The name of the device that has each GPIO, such as "i2c" or "serial". Empty if there is no tree."""
    groups = {
        handle: group
        for controller in _nodes(TREE)
        if _HEADER_CONTROLLERS.intersection(_words(controller / "compatible"))
        for group in _nodes(controller)
        for handle in _numbers(group / "phandle")
    }
    users: dict[int, str] = {}
    for device in _nodes(TREE):
        # A device lists the groups of pins that it takes. Many more groups are defined than are taken.
        taken = [groups[handle] for handle in _numbers(device / "pinctrl-0") if handle in groups]
        if taken and _is_switched_on(device):
            for group in taken:
                users |= dict.fromkeys(_pins_of(group), device.name.partition("@")[0])
    return users


def _is_switched_on(device: Path) -> bool:
    """A device with no status is on, unless the bus that it hangs from is off."""
    chain = [node for node in (device, *device.parents) if node.is_relative_to(TREE)]
    return all(_words(node / "status") in ([], ["okay"], ["ok"]) for node in chain)


def _pins_of(group: Path) -> Iterator[int]:
    """A group gives numbers or names, and may do so in several parts."""
    for part in _nodes(group):
        yield from _numbers(part / "brcm,pins")
        for name in _words(part / "pins"):
            if numbered := re.fullmatch(r"gpio([0-9]+)", name):
                yield int(numbered[1])


def _nodes(top: Path) -> Iterator[Path]:
    return (Path(folder) for folder, _, _ in os.walk(top))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _words(path: Path) -> list[str]:
    return [word for word in _read(path).decode(errors="replace").split("\0") if word]


def _numbers(path: Path) -> list[int]:
    cells = _read(path)
    return [int.from_bytes(cells[at : at + 4], "big") for at in range(0, len(cells) - 3, 4)]
