"""The Raspberry Pi's 40-pin header, which is the same on every model that has one."""

import re

from ratscrew.fields import FieldError, quote

# Pin 1 first. Numbers are GPIO numbers.
HEADER: dict[int, int | str] = dict(enumerate((
    "3V3", "5V", 2, "5V", 3, "GND", 4, 14, "GND", 15, 17, 18, 27, "GND", 22, 23, "3V3", 24, 10, "GND",
    9, 25, 11, 8, "GND", 7, 0, 1, 5, "GND", 6, 12, 13, "GND", 19, 16, 26, 20, "GND", 21,
), 1))  # fmt: skip
HEADER_PIN = {gpio: pin for pin, gpio in HEADER.items() if isinstance(gpio, int)}

POWER_PIN = 3
"""Pulling it low wakes a Pi 4, and with the gpio-shutdown overlay it shuts any Pi down."""
SERVICE_PIN = 18
"""The service button's, on a hub, and wherever else it is free."""
HUB_PULSE_PIN = 10
"""The hub joins it to every SLAP, for `calibrate`."""
SPARE_PIN = 21
"""The hub's spare output, which `[[outputs]]` can call "spare"."""
PULLED_UP = (2, 3)
"""The Pi has resistors on these, for I²C."""
USABLE = range(2, 28)
LAMP_SAFE = tuple(gpio for gpio in range(9, 28) if gpio not in (14, 15))
"""GPIO 0-8 are pulled up at boot and 14 and 15 are the serial console, so a lamp there would light."""


def describe(gpio: int) -> str:
    return f"GPIO {gpio} (header pin {HEADER_PIN[gpio]})"


def read_pin(value: object) -> int:
    """The GPIO number of `17`, `"GPIO17"`, `"BCM17"` or `"BOARD11"`."""
    text = f"{value:g}" if isinstance(value, float) else value
    spelling = re.fullmatch(r"\s*(gpio|bcm|board|j8:)?[\s_-]*([0-9]{1,3})\s*", str(text), re.IGNORECASE)
    if not spelling:
        raise FieldError(f'{quote(value)} is not a pin; write 17, "GPIO17", "BCM17" or "BOARD11"')
    gpio = int(spelling[2])
    if (spelling[1] or "").lower() in ("board", "j8:"):
        on_header = HEADER.get(gpio, "not on the 40-pin header")
        if isinstance(on_header, str):
            raise FieldError(f"header pin {gpio} is {on_header}; choose a GPIO pin")
        gpio = on_header
    if gpio not in USABLE:
        why = "is reserved for add-on boards" if gpio < USABLE[0] else "is not on the header"
        raise FieldError(f'GPIO {gpio} {why}; use GPIO 2 to 27, or "BOARD11" for a header position')
    return gpio
