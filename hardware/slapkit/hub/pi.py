"""The Pi's hub: where each part is, and what each of its legs is joined to.

Sizes are in millimetres, seen from above, from the front left corner: x runs right and y to the back.
The seats' sockets are along the front, with their networks behind them, and the computer's pins behind those.
The lamps' driver and resistors are at the right-hand end.
"""

from collections.abc import Iterator

from slapkit.hub import footprints, lead, parts
from slapkit.hub.board import (
    BACK_BUTTONS,
    DEPTH,
    FIRST_INPUT,
    GROUND,
    JOBS,
    LOGIC,
    SEATS,
    Hub,
    PlacedComponent,
    pin_net,
    seat_x,
)
from slapkit.hub.parts import Component, Purchase
from slapstation.base import header
from slapstation.config.settings import Settings
from slapstation.service import part_values, wires

FIVE_VOLTS = "5V"
SPARE_CHANNEL = 7
"""The driver's channel for the spare output. Each seat's lamp has the channel of its own number."""

_DEFAULTS = Settings()
_RIBBON_3V3, _RIBBON_5V, _RIBBON_GROUNDS = 17, 2, (14, 20, 25, 30)
"""The header pins that the hub takes its supplies from.

With these, a ribbon that is turned round or a row out at the Pi does no harm. With any other 3.3 V or
ground pin, it can join a supply or a lamp's pin to something that it should not meet.
"""


def _resistor(
    reference: str, part: Component, x: float, y: float, turn: int, one: str, two: str
) -> PlacedComponent:
    marking = part.name.removesuffix(" resistor").replace(" ", "")
    return PlacedComponent(reference, part, footprints.RESISTOR, x, y, turn, marking, {1: one, 2: two})


def _small_diode(reference: str, x: float, anode: str, cathode: str) -> PlacedComponent:
    """Return a diode in the row behind the networks. All of their bands are at the back."""
    shape, nets = footprints.SMALL_DIODE, {1: cathode, 2: anode}
    return PlacedComponent(reference, parts.SMALL_DIODE, shape, x, 57.15, 270, part_values.CLAMP, nets)


def first_number(job: str, seat: int) -> int:
    """Return the number of a button's first part. R31 to R33, C31, D31 and D32 are seat 3's SLAP."""
    return 10 * seat + (1 if job == "slap" else 4)


def _network(job: str, seat: int) -> Iterator[PlacedComponent]:
    """Yield one button's input network, with its clamp and its TVS diode."""
    pin, first = pin_net(job, seat), first_number(job, seat)
    switch, capacitor = f"{pin}_SW", f"{pin}_CAP"
    left = seat_x(seat) + (1.905 if job == "slap" else -5.715)
    right = left + 3.81
    yield _resistor(f"R{first}", parts.PULL_UP, left, 31.75, 90, switch, LOGIC)
    yield _resistor(f"R{first + 1}", parts.SERIES, right, 31.75, 90, switch, capacitor)
    yield _resistor(f"R{first + 2}", parts.PROTECTOR, right, 45.72, 90, capacitor, pin)
    marking, nets = part_values.CAPACITOR.replace(" ", ""), {1: capacitor, 2: GROUND}
    yield PlacedComponent(f"C{first}", parts.CAPACITOR, footprints.CAPACITOR, left, 43.18, 90, marking, nets)
    yield _small_diode(f"D{first}", right, pin, LOGIC)
    x, y = (seat_x(seat) - 2.54, 18.415) if job == "slap" else (seat_x(seat) - 6.985, 22.225)
    nets = {1: switch, 2: GROUND}
    yield PlacedComponent(f"D{first + 1}", parts.TVS, footprints.DIODE, x, y, 180, parts.TVS.number, nets)


def _seat(seat: int) -> Iterator[PlacedComponent]:
    def net(core: lead.LeadCore) -> str:
        ending = {"NO": "SW", "+": "PLUS"}
        return f"{pin_net(core.job, seat)}_{ending[core.tab]}" if core.tab in ending else GROUND

    shape, nets = footprints.SEAT_SOCKET, {core.pin: net(core) for core in lead.CORES}
    x, y = seat_x(seat), shape.depth / 2
    yield PlacedComponent(f"J{seat}", parts.SEAT_SOCKET, shape, x, y, 0, f"SEAT {seat}", nets)
    yield from _network("slap", seat)
    yield from _network("flip", seat)
    lamp, y = pin_net("lamp", seat), 41.275 - 3.81 * seat
    yield _resistor(f"R{seat}7", parts.LAMP_RESISTOR, 127, y, 0, f"{lamp}_PLUS", f"{lamp}_OUT")


def _driver() -> Iterator[PlacedComponent]:
    """Yield the lamp driver, its capacitor, and the spare output."""
    nets = {part_values.DRIVER_GROUND: GROUND, part_values.DRIVER_SUPPLY: FIVE_VOLTS}
    for channel, net in ({seat: pin_net("lamp", seat) for seat in SEATS} | {SPARE_CHANNEL: "SPARE"}).items():
        nets |= {channel: net, 19 - channel: f"{net}_OUT"}
    # A chip that is turned round has its ground in socket 1. This resistor keeps that from loading the pins.
    yield _resistor("R3", parts.PROTECTOR, 110.49, 71.12, 0, nets[1], FIRST_INPUT)
    nets[1], socket = FIRST_INPUT, (parts.DRIVER_SOCKET,)
    yield PlacedComponent(
        "U1", parts.DRIVER, footprints.DRIVER, 124.46, 60.96, 270, part_values.DRIVER, nets, socket
    )
    marking, nets = part_values.CAPACITOR.replace(" ", ""), {1: FIVE_VOLTS, 2: GROUND}
    yield PlacedComponent("C1", parts.CAPACITOR, footprints.CAPACITOR, 123.19, 46.355, 0, marking, nets)
    yield _resistor("R1", parts.LAMP_RESISTOR, 123.19, 76.2, 0, "SPARE_PLUS", "SPARE_OUT")
    nets = {1: "SPARE_PLUS", 2: GROUND}
    yield PlacedComponent("J7", parts.WIRE_SOCKET, footprints.WIRE_SOCKET, 119.38, 84.565, 0, "SPARE", nets)


def _buttons() -> Iterator[PlacedComponent]:
    """Yield the power and service buttons, each with a socket for the same button on a cabinet's wall."""
    for name, button, socket, x in (("POWER", "SW1", "J8", 81.28), ("SERVICE", "SW2", "J10", 101.6)):
        nets = {1: name, 2: GROUND}
        yield PlacedComponent(button, parts.BUTTON, footprints.BUTTON, x, DEPTH - 3.4, 180, name, nets)
        yield PlacedComponent(socket, parts.WIRE_SOCKET, footprints.WIRE_SOCKET, x, 77.2, 0, name, nets)


def _pi() -> Iterator[PlacedComponent]:
    gpios = {wires.gpio_of(_DEFAULTS, job, seat): pin_net(job, seat) for job in JOBS for seat in SEATS}
    gpios |= {gpio: name for name, gpio in BACK_BUTTONS.items()}
    gpios |= {header.HUB_PULSE_PIN: "CALIBRATE", header.SPARE_PIN: "SPARE"}
    nets = {header.HEADER_PIN[gpio]: net for gpio, net in gpios.items()}
    nets |= {_RIBBON_3V3: LOGIC, _RIBBON_5V: FIVE_VOLTS} | dict.fromkeys(_RIBBON_GROUNDS, GROUND)
    yield PlacedComponent(
        "J9", parts.RIBBON_SOCKET, footprints.RIBBON_SOCKET, 41.91, 77.47, 0, "RIBBON", nets
    )
    yield from _buttons()

    # `calibrate` pulls every SLAP low through these diodes, which keep the seats apart in play.
    for seat in SEATS:
        yield _small_diode(f"D{seat}", seat_x(seat) + 1.905, pin_net("slap", seat), "CALIBRATE")
    # Until a program takes that pin, the Pi pulls it down, and that must not drag the SLAPs with it.
    yield _resistor("R2", parts.PROTECTOR, 5.08, 45.72, 90, LOGIC, "CALIBRATE")


_PLACED = (*(placed for seat in SEATS for placed in _seat(seat)), *_driver(), *_pi())

PI = Hub(
    "hub-pi", _PLACED, "Pi", (Purchase(parts.RIBBON, 1),),
    "The ribbon cable joins the hub to the Pi's header, with its marked edge at pin 1 on both. "
    "On a Pi 4 or 5, pin 1 is at the end farthest from the USB sockets. "
    "See that the plug covers both rows of pins.",
)  # fmt: skip
