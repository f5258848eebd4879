"""Mock USB pads for a virtual cabinet: one a seat, with their buttons already set up."""

from ratscrew import ms
from slapstation.config.settings import Switch
from slapstation.config.usb import SERVICE, Identity, KnownDevice
from slapstation.devices.usb.device import ASSUMED_REPORT_NS
from slapstation.devices.usb.mock import MockBus
from slapstation.devices.usb.presses import HOLD_NS
from slapstation.testing.inside import PAD_CODES, Inside

_SERVICE_CODE = 297
_NOTICED_NS = ms(100)


class Pads:
    """The USB sockets of a virtual cabinet."""

    def __init__(self, inside: Inside) -> None:
        self._inside, self._bus = inside, MockBus(inside.clock)

    def plug_in(self, seat: int) -> None:
        inside, seats = self._inside, self._inside.settings.seat_numbers
        if seat not in seats:
            raise ValueError(f"this cabinet has no seat {seat}")
        if seat in inside.pads and inside.pads[seat].is_plugged_in:
            raise ValueError(f"seat {seat}'s pad is plugged in already")
        inside.settle()
        pad = self._bus.plug_in(str(seat))
        if not inside.pads:
            known = [_set_up(pad.identity, each) for each in seats]
            inside.parts.enter_context(inside.using_usb(self._bus, known))
        inside.pads[seat] = pad
        inside.wait(_NOTICED_NS)

    def unplug(self, seat: int) -> None:
        if seat not in self._inside.pads:
            raise ValueError(f"seat {seat} has no pad to unplug")
        self._inside.settle()
        self._inside.pads[seat].is_plugged_in = False
        self._inside.wait(_NOTICED_NS)

    def hold_service_button(self) -> None:
        if not self._bus.devices():
            raise ValueError("the service button is on a pad, and every pad is unplugged")
        self._bus.devices()[0].tap(_SERVICE_CODE, self._inside.clock(), HOLD_NS + _NOTICED_NS)
        self._inside.wait(HOLD_NS + 2 * _NOTICED_NS)


def _set_up(make: Identity, seat: int) -> KnownDevice:
    jobs = {code: Switch(seat, button) for button, code in PAD_CODES.items()}
    return KnownDevice(make._replace(port=str(seat)), ASSUMED_REPORT_NS, {**jobs, _SERVICE_CODE: SERVICE})
