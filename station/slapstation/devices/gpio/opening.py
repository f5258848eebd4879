"""Opening the real pins."""

from slapstation.base.clock import Clock
from slapstation.base.errors import UserError
from slapstation.devices.gpio.pins import PinFactory


def open_pins(clock: Clock) -> PinFactory:
    try:
        from slapstation.devices.gpio import kernel
    except ImportError:
        raise UserError("GPIO needs Linux and the gpiod package; here, use --input keyboard") from None
    return kernel.KernelFactory(kernel.find_chip(kernel.chip_paths()), clock)
