"""Recognises devices after a restart, or when they wake or are plugged back in."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from slapstation.config.usb import SLOT, Identity, KnownDevice
from slapstation.devices.usb.device import Device

_SDL_GUID_LENGTH = 32


class KnownDevices:
    """The devices that were set up, and which of them are connected. Each goes by its index in `known`."""

    def __init__(self, known: Sequence[KnownDevice]) -> None:
        self.known = list(known)
        self.connected: dict[int, Device] = {}
        self._seen_beside: dict[int, set[Device]] = {}
        """A device that was plugged in at the same time as a known one is not that one."""

    def match(self, devices: Sequence[Device]) -> None:
        """Work out which known device each of `devices` is. They are all that are connected now."""
        self.connected = {index: device for index, device in self.connected.items() if device in devices}
        for index in range(len(self.known)):
            self._match_exactly(index, devices)
        for index in self._missing():
            if moved := self._only_match(index, devices, _in_any_port):
                self.connected[index] = moved
                identity = self.known[index].identity._replace(port=moved.identity.port)
                self.known[index] = replace(self.known[index], identity=identity)
        for index in self._missing():
            # This is not written down: the pad's usual self takes its place back when it is seen.
            if reconnected := self._only_match(index, devices, _by_any_link):
                self.connected[index] = reconnected
        self._seen_beside |= {index: set(devices) for index in self.connected}

    def _match_exactly(self, index: int, devices: Sequence[Device]) -> None:
        wanted = self.known[index].identity
        if index in self.connected and _is_same(self.connected[index].identity, wanted):
            return
        for device in self._unmatched(index, devices):
            if _is_same(device.identity, wanted):
                self.connected[index] = device
                return

    def _only_match(
        self, index: int, devices: Sequence[Device], likeness: Callable[[Identity], Hashable]
    ) -> Device | None:
        """Find a match only if there is no doubt: two of one make, both moved, could be either way round."""
        wanted = likeness(self.known[index].identity)
        missing = [other for other in self._missing() if likeness(self.known[other].identity) == wanted]
        found = [device for device in self._unmatched(index, devices) if likeness(device.identity) == wanted]
        return found[0] if len(missing) == len(found) == 1 else None

    def _missing(self) -> list[int]:
        return [index for index in range(len(self.known)) if index not in self.connected]

    def _unmatched(self, index: int, devices: Sequence[Device]) -> list[Device]:
        """A pad with an address can be here twice, for a moment, as it moves from Bluetooth to its cable."""
        has_address = bool(self.known[index].identity.address)
        ruled_out = {*self.connected.values(), *(() if has_address else self._seen_beside.get(index, ()))}
        return [device for device in devices if device not in ruled_out]


def _is_same(found: Identity, wanted: Identity) -> bool:
    """A set-up need not have a serial number for a device that now gives one."""
    return wanted in (found, found._replace(serial=""))


def _in_any_port(identity: Identity) -> Identity:
    return identity._replace(port="")


def _by_any_link(identity: Identity) -> Hashable:
    """What stays the same on Bluetooth and on a cable, or in any slot of a receiver."""
    if len(identity.model) == _SDL_GUID_LENGTH and (vendor := identity.model[8:12]) != "0000":
        # The rest is the bus, the name and the version. Each of SDL's drivers numbers buttons in its own way.
        product, driver = identity.model[16:20], identity.model[28:30]
        return vendor, product, driver, identity.address
    if identity.address:
        return identity.model, identity.address
    return identity._replace(part="") if identity.part.startswith(SLOT) else identity
