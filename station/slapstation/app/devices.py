"""Opens the buttons and lamps that were asked for. There is no silent fallback."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from slapstation.base.clock import Clock
from slapstation.base.errors import naming
from slapstation.base.keys import KeyHandler
from slapstation.base.pi import pi_model
from slapstation.config import Settings
from slapstation.devices.board.buttons import BoardButtons
from slapstation.devices.board.lamps import BoardLamps
from slapstation.devices.board.link import BoardLink
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.lamps import PinLamps
from slapstation.devices.gpio.mock import MockPins
from slapstation.devices.gpio.opening import open_pins
from slapstation.devices.gpio.pins import PinFactory
from slapstation.devices.gpio.service_button import ServiceButton
from slapstation.devices.keyboard.buttons import Keyboard, KeyedPins
from slapstation.devices.lamps import Lamps, NoLamps
from slapstation.devices.source import Source
from slapstation.devices.usb.buttons import UsbButtons
from slapstation.devices.usb.choose import about_permission, open_bus
from slapstation.devices.usb.sdl import UsbEventFilter
from slapstation.screen.window import EventFilter
from slapstation.store.usb import UsbFile


@dataclass(frozen=True)
class Devices:
    buttons: Source
    lamps: Lamps
    service_pressed: Callable[[], bool] = lambda: False
    on_key: KeyHandler | None = None
    """Set where the buttons are keys, which the window has to hand over."""
    event_filter: EventFilter = lambda events, now_ns: events
    filter_stamps_presses: bool = False
    """See `Window`."""
    needs_focus: Callable[[], bool] = lambda: False
    """See `Controls`."""


def open_devices(kind: str, settings: Settings, clock: Clock, held: ExitStack, data_dir: Path) -> Devices:
    """Closing `held` puts the lamps out, and lets go of the hardware."""

    def lamps_on(pins: PinFactory) -> Lamps:
        return held.enter_context(closing(PinLamps(pins, settings.lamp_pins)))

    def service_button_on(pins: PinFactory) -> Callable[[], bool]:
        if settings.service_pin is None:
            return lambda: False
        with naming("the service button"):
            return held.enter_context(closing(ServiceButton(pins, settings.service_pin))).pressed

    match kind:
        case "gpio":
            pins = held.enter_context(closing(open_pins(clock)))
            buttons = held.enter_context(closing(GpioButtons(pins, settings)))
            return Devices(buttons, lamps_on(pins), service_button_on(pins))
        case "serial":
            link = held.enter_context(closing(BoardLink(settings, clock)))
            link.connect()
            if not pi_model() or settings.service_pin is None:
                return Devices(BoardButtons(link), BoardLamps(link))
            pins = held.enter_context(closing(open_pins(clock)))
            return Devices(BoardButtons(link), BoardLamps(link), service_button_on(pins))
        case "usb":
            return _open_usb(settings, clock, held, data_dir)
        case "mock":
            mock = held.enter_context(closing(MockPins(clock, settings.unusual_wiring)))
            keyed = held.enter_context(closing(KeyedPins(mock, settings)))
            return Devices(keyed, lamps_on(mock), on_key=keyed.key)
    keyboard = Keyboard(settings, clock)
    return Devices(keyboard, NoLamps(), on_key=keyboard.key)


def _open_usb(settings: Settings, clock: Clock, held: ExitStack, data_dir: Path) -> Devices:
    """No pin is touched: a Picade's are the kernel's."""
    bus = held.enter_context(closing(open_bus(settings.usb, clock, UsbFile(data_dir, "kernel").known)))
    if bus.forbidden:
        print(f"Note: {about_permission(bus)}.")
    file = UsbFile(data_dir, bus.read_by)
    buttons = UsbButtons(bus, settings, clock, file.known, file.save)
    event_filter = UsbEventFilter(bus, buttons)
    return Devices(
        buttons,
        NoLamps(),
        buttons.service_pressed,
        event_filter=event_filter,
        filter_stamps_presses=bus.read_by == "sdl",
        needs_focus=event_filter.needs_focus,
    )
