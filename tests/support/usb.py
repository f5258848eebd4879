"""A virtual cabinet whose buttons are mock encoders, and a /sys and /dev for the kernel's to be found in."""

import ctypes
import errno
import os
import struct
from contextlib import contextmanager
from pathlib import Path

from slaplab.simulation.encoders import hold, tap
from slapstation.devices.usb import sysfs
from slapstation.devices.usb.mock import MockBus
from slapstation.store.usb import UsbFile
from slapstation.testing import VirtualCabinet

SLAP, FLIP, SPARE = 288, 289, 297
SYN, KEY, ABS = 0, 1, 3
_GRAB, _SET_MASK, _GET_AXIS = 0x40044590, 0x40104593, 0x80184540


@contextmanager
def usb_cabinet(*ports, config="seats = 2", **unlike):
    """It keeps its set-up in ./data. Yields the cabinet, its bus, and an encoder for each port."""
    with VirtualCabinet(config) as cabinet:
        bus = MockBus(cabinet.inside.clock)
        encoders = [bus.plug_in(port, **unlike) for port in ports]
        file = UsbFile(Path("data"), bus.read_by)
        with cabinet.inside.using_usb(bus, file.known, file.save):
            yield cabinet, bus, *encoders


def set_up(cabinet, *encoders):
    """A seat each, for every seat. The first has the service button."""
    for encoder in encoders:
        tap(cabinet, encoder, SLAP, FLIP)
    hold(cabinet, encoders[0], SPARE)


def seat_of(cabinet, encoder, code=SLAP):
    """Whose press the cabinet takes it for, if anybody's."""
    wear = cabinet.inside.cabinet.health.wear
    before = wear.copy()
    tap(cabinet, encoder, code)
    return next((switch.seat for switch, what in wear - before if what == "presses"), None)


class Node:
    """One device in `Kernel`. Call it with events to send, each (microseconds, type, code, value)."""

    def __init__(self, name, axes):
        self.axes = {axis: list(state) for axis, state in axes.items()}
        """The value, minimum and maximum of each."""
        self.masks, self.is_plugged_in, self._name = {}, True, name
        os.mkfifo(sysfs.NODES / name)
        self.pipe = os.open(sysfs.NODES / name, os.O_RDWR)

    def __call__(self, *events):
        for t_us, kind, code, value in events:
            if kind == ABS:
                self.axes[code][0] = value
            if kind != ABS or self.masks.get(ABS, -1) >> code & 1:
                os.write(self.pipe, struct.pack("llHHi", *divmod(t_us, 10**6), kind, code, value))

    def unplug(self):
        self.is_plugged_in = False
        (sysfs.CLASS / self._name).unlink()


class Kernel:
    """Each node is a named pipe, and most ioctls are only noted. tests/appliance has the real kernel."""

    def __init__(self, monkeypatch):
        self.root = Path("kernel").absolute()
        self.ioctls, self.keys, self._nodes, self._real_read = [], 0, [], os.read
        for name, folder in (("CLASS", "sys/class/input"), ("NODES", "dev/input")):
            (self.root / folder).mkdir(parents=True)
            monkeypatch.setattr(sysfs, name, self.root / folder)
        monkeypatch.setattr("slapstation.devices.usb.evdev.ioctl", self._ioctl)
        monkeypatch.setattr(os, "read", self._read)

    def _node_of(self, file):
        node = next((node for node in self._nodes if os.path.sameopenfile(file, node.pipe)), None)
        if node and not node.is_plugged_in:
            raise OSError(errno.ENODEV, "No such device")
        return node

    def _read(self, file, size):
        self._node_of(file)
        return self._real_read(file, size)

    def _ioctl(self, file, request, argument):
        node = self._node_of(file)
        self.ioctls.append((request, argument))
        if request == _SET_MASK:
            kind, size, address = struct.unpack("IIQ", argument)
            node.masks[kind] = int.from_bytes(ctypes.string_at(address, size), "little")
        if request - _GET_AXIS in node.axes:
            return struct.pack("6i", *node.axes[request - _GET_AXIS], 0, 0, 0)
        return self.keys.to_bytes(96, "little")

    def grabs(self):
        return [argument for request, argument in self.ioctls if request == _GRAB]

    def plug_in(
        self, name="Encoder", phys="usb-1.1/input0", keys=range(288, 300), bus=3, interval=None, **more
    ):
        """`more` may have its `model`, its `uniq`, its `axes`, and the number of its USB `interface`."""
        count, axes = len(self._nodes) + 1, more.get("axes", {})
        node = f"event{count}"
        interface = self.root / f"sys/devices/1-{count}:1.0"
        folder = interface / f"0003:0079:0006.0001/input/input{count}"
        vendor, product = more.get("model", "0079:0006").split(":")
        facts = {"name": name, "phys": phys, "uniq": more.get("uniq", "")}
        facts |= {"capabilities/key": _bitmap(keys), "capabilities/abs": _bitmap(axes)}
        facts |= {"id/bustype": f"{bus:04x}", "id/vendor": vendor, "id/product": product}
        files = {folder / name: text for name, text in facts.items()}
        if interval:
            files |= {interface / "bInterfaceNumber": f"{more.get('interface', 0):02x}"}
            files |= {interface / "ep_81/interval": interval}
            files |= {interface / "ep_01/interval": "32ms"}  # That one goes out, for rumble.
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n")
        (folder / node).mkdir()
        (folder / node / "device").symlink_to(folder)
        (sysfs.CLASS / node).symlink_to(folder / node)
        self._nodes.append(Node(node, axes))
        return self._nodes[-1]

    def close(self):
        while self._nodes:
            os.close(self._nodes.pop().pipe)


def _bitmap(codes):
    bits = sum(1 << code for code in codes)
    return " ".join(f"{bits >> shift & 2**64 - 1:x}" for shift in range(704, -1, -64))
