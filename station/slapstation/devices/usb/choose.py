"""Whether the kernel or SDL reads the USB buttons."""

import os
import sys
from collections.abc import Sequence

from slapstation.base.clock import Clock
from slapstation.base.errors import UserError
from slapstation.config.settings import UsbSettings
from slapstation.config.usb import KnownDevice
from slapstation.devices.usb import sysfs
from slapstation.devices.usb.device import Bus

_FIX = "run `sudo usermod -aG input $USER`, then log out and in again"


def open_bus(settings: UsbSettings, clock: Clock, known: Sequence[KnownDevice] = ()) -> Bus:
    """`known` are the devices that were set up with the kernel's stamps."""
    has_kernel = sys.platform == "linux" and sysfs.NODES.is_dir()
    if settings.read_by == "kernel" and not has_kernel:
        raise UserError(f'kernel stamps need Linux and its {sysfs.NODES}; set usb.read_by = "auto"')
    may_choose = has_kernel and settings.read_by == "auto"
    if settings.read_by == "kernel" or (may_choose and (_may_read() or _are_all_away(known))):
        from slapstation.devices.usb.evdev import KernelBus  # Windows has no fcntl.

        return KernelBus(clock)

    from slapstation.devices.usb.sdl import SdlBus  # pygame is slow to import.

    names = [listed.identity.name for listed in sysfs.with_buttons()] or [str(sysfs.NODES)]
    return SdlBus(forbidden=names if may_choose else ())


def about_permission(bus: Bus) -> str:
    meanwhile = "they are left out" if bus.read_by == "kernel" else "SDL reads them, which is less exact"
    return f"this user may not read {', '.join(bus.forbidden)}, so {meanwhile}; {_FIX}"


def _are_all_away(known: Sequence[KnownDevice]) -> bool:
    """With every pad asleep a desktop has nothing that we may read, but it will have when one wakes."""
    models = {listed.identity.model for listed in sysfs.with_buttons()}
    return bool(known) and all(device.identity.model not in models for device in known)


def _may_read() -> bool:
    """A desktop lets its user read gamepads, but not keyboards. One that we may read is enough."""
    nodes = [listed.node for listed in sysfs.with_buttons()] or list(sysfs.NODES.glob("event*"))
    return not nodes or any(os.access(node, os.R_OK) for node in nodes)
