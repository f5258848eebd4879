"""What each wire is called, and its colour. The doctor uses these words."""

from typing import NamedTuple

from ratscrew import Button
from slapstation.base import header
from slapstation.config.outputs import Output
from slapstation.config.settings import Settings, Switch

COLOURS = {"slap": "orange", "flip": "blue", "lamp": "yellow"}
LEAD_COLOURS = {"slap": "orange", "flip": "green", "lamp": "blue"}
"""The colours of the pairs in a seat's lead, where there is a hub."""
BACK_COLOUR = "green"

PICO_PINS = {"slap": (5, 9, 13, 2, 3, 7), "flip": (4, 1, 6, 8, 10, 12), "lamp": (16, 17, 18, 19, 20, 21)}
"""The Pico's GP numbers for seats 1 to 6, as in its firmware. Each button closes to ground.

The first four SLAPs are beside a ground, so that a two-pin plug serves. None is GP1: a plug for that, on the
wrong row of pins, would short the USB supply. GP14 and GP15 must stay free: a Pico that is turned round in
the hub puts 5 V in their sockets.
"""
PICO_SPARE = 22
"""The GP number of the spare output."""
# Pin 1 first, which is beside the USB socket. Numbers are GP numbers. A Pico 2 has the same header.
PICO_HEADER: dict[int, int | str] = dict(enumerate((
    0, 1, "GND", 2, 3, 4, 5, "GND", 6, 7, 8, 9, "GND", 10, 11, 12, 13, "GND", 14, 15,
    16, 17, "GND", 18, 19, 20, 21, "GND", 22, "RUN",
    26, 27, "AGND", 28, "ADC_VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
), 1))  # fmt: skip
PICO_HEADER_PIN = {gp: pin for pin, gp in PICO_HEADER.items() if isinstance(gp, int)}


class BackButton(NamedTuple):
    """The service or the power button. Both are on the Pi's own pins, wherever the seats' buttons are."""

    job: str
    gpio: int

    def __str__(self) -> str:
        return f"the {self.job} button"


AnyButton = Switch | BackButton


def back_buttons(settings: Settings) -> list[BackButton]:
    """There is no power button if something else was put on its pin."""
    service = [] if settings.service_pin is None else [BackButton("service", settings.service_pin)]
    taken = [settings.service_pin, *(() if settings.uses_board else settings.button_pins.values())]
    return service if header.POWER_PIN in taken else [*service, BackButton("power", header.POWER_PIN)]


def fitted_back_buttons(settings: Settings) -> list[BackButton]:
    """Those that the doctor asks for. The Pico's pods and carton have none, unless the settings name one."""
    has_none = settings.uses_pico and settings.box.form != "cabinet" and settings.pins.service == "auto"
    return [] if has_none else back_buttons(settings)


def board_pin(job: str, seat: int) -> str:
    """An Arduino's name for the pin, as in its firmware's board.h."""
    return {"slap": f"A{seat - 1}", "flip": f"D{seat + 1}", "lamp": f"D{seat + 7}"}[job]


def pico_pin(job: str, seat: int) -> int:
    """The GP number of a seat's "slap", "flip" or "lamp"."""
    return PICO_PINS[job][seat - 1]


def pico_ground(gp: int) -> int:
    """The header pin of the nearest GND on the same side of the Pico."""
    pin = PICO_HEADER_PIN[gp]
    side = range(1, 21) if pin <= 20 else range(21, 41)
    return min((other for other in side if PICO_HEADER[other] == "GND"), key=lambda other: abs(other - pin))


def describe_pico_pin(gp: int) -> str:
    return f"GP{gp} (the Pico's pin {PICO_HEADER_PIN[gp]})"


def gpio_of(settings: Settings, job: str, seat: int) -> int:
    return settings.lamp_pins[seat] if job == "lamp" else settings.button_pins[Switch(seat, Button(job))]


def pin_of(settings: Settings, job: str, seat: int) -> str:
    if settings.uses_pico:
        return describe_pico_pin(pico_pin(job, seat))
    if settings.uses_board:
        return f"board pin {board_pin(job, seat)}"
    return header.describe(gpio_of(settings, job, seat))


def describe(settings: Settings, job: str, seat: int) -> str:
    """Name a wire, as in "seat 3's SLAP, the orange wire SLAP3 to GPIO 22 (header pin 15)"."""
    name = f"seat {seat}'s {'lamp' if job == 'lamp' else job.upper()}"
    pin = pin_of(settings, job, seat)
    if settings.box.has_hub and (settings.box.form == "pods" or settings.uses_pico):
        return f"{name}, from {job.upper()} on its pod board, by the lead in SEAT {seat}, to {pin}"
    if settings.box.has_hub:
        pair = f"the {LEAD_COLOURS[job]} pair of the lead in SEAT {seat}"
        return f"{name}, {pair} ({job.upper()} on a pod board), to {pin}"
    if settings.uses_pico:
        return f"{name}, on {pin} and GND (pin {pico_ground(pico_pin(job, seat))})"
    return f"{name}, the {COLOURS[job]} wire {job.upper()}{seat} to {pin}"


def describe_output(settings: Settings, output: Output) -> str:
    """Say where an output is, as in "the hub's SPARE, GPIO 21 (header pin 40)"."""
    is_on_pico = output not in settings.gpio_outputs
    pin = describe_pico_pin(PICO_SPARE) if is_on_pico else header.describe(output.gpio)
    return f"the hub's SPARE, {pin}" if output.is_spare and settings.box.has_hub else pin


def describe_button(settings: Settings, button: AnyButton) -> str:
    if isinstance(button, Switch):
        return describe(settings, button.button, button.seat)
    if settings.box.has_hub:
        by_lead = " by the lead in TO PI," * settings.uses_pico
        return f"{button}, {button.job.upper()} on the hub,{by_lead} to {header.describe(button.gpio)}"
    return f"{button}, the {BACK_COLOUR} wire {button.job.upper()} to {header.describe(button.gpio)}"
