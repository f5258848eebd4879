"""A virtual cabinet with USB buttons, for the tour of screens and the tests."""

from collections.abc import Iterator

from ratscrew import ms
from slapstation.devices.usb.mock import MockBus, MockDevice
from slapstation.devices.usb.presses import HOLD_NS
from slapstation.testing.virtual import VirtualCabinet


def tap(cabinet: VirtualCabinet, device: MockDevice, *codes: int) -> None:
    """Press each in turn, at an easy pace."""
    for code in codes:
        device.tap(code, cabinet.now_ns)
        cabinet.wait(ms(500))


def hold(cabinet: VirtualCabinet, device: MockDevice, code: int) -> None:
    """Keep it down for just long enough to count as a hold."""
    device.tap(code, cabinet.now_ns, HOLD_NS + ms(100))
    cabinet.wait(HOLD_NS + ms(200))


def setting_up(cabinet: VirtualCabinet) -> Iterator[str]:
    """The tour's stops. One encoder is set up for the first seat alone."""
    bus = MockBus(cabinet.inside.clock)
    encoder = bus.plug_in("1")
    first, *others = range(100, 100 + len(cabinet.inside.settings.buttons))
    with cabinet.inside.using_usb(bus):
        yield "button set-up"
        tap(cabinet, encoder, first, *others, *others)
        yield "button set-up: a button twice"
        tap(cabinet, encoder, first, 200)
        yield "button set-up: the service button"
        tap(cabinet, encoder, first)
