"""Knowing devices again, after a restart, or when they wake or are plugged back in."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace

from slapstation.config.usb import SLOT, Identity, KnownDevice
from slapstation.devices.usb.device import Device

_SDL_GUID_LENGTH = 32


class KnownDevices:
    """The devices that were set up, and which of them are here. Each is known by its place in the list."""

    def __init__(self, known: Sequence[KnownDevice]) -> None:
        self.known = list(known)
        self.here: dict[int, Device] = {}
        self._seen_beside: dict[int, set[Device]] = {}
        """A device that was plugged in at the same time as a known one is not that one."""

    def call(self, devices: Sequence[Device]) -> None:
        """`devices` are all that are here now."""
        self.here = {place: device for place, device in self.here.items() if device in devices}
        for place in range(len(self.known)):
            self._look_for_itself(place, devices)
        for place in self._missing():
            if moved := self._only_match(place, devices, _in_any_port):
                self.here[place] = moved
                identity = self.known[place].identity._replace(port=moved.identity.port)
                self.known[place] = replace(self.known[place], identity=identity)
        for place in self._missing():
            # This is not written down: the pad's usual self takes the place back when it is seen.
            if reconnected := self._only_match(place, devices, _by_any_link):
                self.here[place] = reconnected
        self._seen_beside |= {place: set(devices) for place in self.here}

    def _look_for_itself(self, place: int, devices: Sequence[Device]) -> None:
        wanted = self.known[place].identity
        if place in self.here and _is_same(self.here[place].identity, wanted):
            return
        for device in self._unplaced(place, devices):
            if _is_same(device.identity, wanted):
                self.here[place] = device
                return

    def _only_match(
        self, place: int, devices: Sequence[Device], likeness: Callable[[Identity], Hashable]
    ) -> Device | None:
        """Only where there can be no doubt: two of one make, both moved, could be either way round."""
        wanted = likeness(self.known[place].identity)
        missing = [other for other in self._missing() if likeness(self.known[other].identity) == wanted]
        found = [device for device in self._unplaced(place, devices) if likeness(device.identity) == wanted]
        return found[0] if len(missing) == len(found) == 1 else None

    def _missing(self) -> list[int]:
        return [place for place in range(len(self.known)) if place not in self.here]

    def _unplaced(self, place: int, devices: Sequence[Device]) -> list[Device]:
        """A pad with an address can be here twice, for a moment, as it moves from Bluetooth to its cable."""
        has_address = bool(self.known[place].identity.address)
        ruled_out = {*self.here.values(), *(() if has_address else self._seen_beside.get(place, ()))}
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
