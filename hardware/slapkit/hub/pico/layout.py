"""The Pico's hub: where each part is, and what each of its legs is joined to.

The seats' sockets are along the front, each with its protection behind it. The Pico and the lamp driver
are at the back.
"""

from collections.abc import Iterator

from slapkit.hub import lead
from slapkit.hub.board import FIRST_INPUT, GROUND, SEATS, TO_PI, Board, PlacedComponent, pin_net
from slapkit.hub.pico import footprints, parts
from slapstation.service import part_values, wires

THREE_VOLTS, FIVE_VOLTS, SPARE = "3V3", "5V", "SPARE"
SIDES = {"slap": 1, "flip": -1}
"""Which side of its seat's middle each input's parts are on: 1 is the right."""
FIRST_NUMBER = {"slap": 1, "flip": 4}
"""Parts' numbers start with the seat's. R31, R32, C31 and D31 are seat 3's SLAP."""
DRIVEN = (*(pin_net("lamp", seat) for seat in SEATS), SPARE)
"""The net on each of the driver's inputs, from the first."""

_PICO_X, _PICO_Y = 27.0, 54.1
_OPEN_GROUNDS = (23, 28, 38)
"""These GND sockets are joined to nothing. A Pico that is one pin along puts a lamp's pin or 5 V in them."""


def seat_x(seat: int) -> float:
    return round(8.75 + 16.5 * (seat - 1), 4)


def _input(job: str, seat: int) -> Iterator[PlacedComponent]:
    """Yield one button's pull-up, series resistor, capacitor and clamp."""
    pin, number = pin_net(job, seat), 10 * seat + FIRST_NUMBER[job]
    x, side, shape = seat_x(seat), SIDES[job], footprints.SMALL_RESISTOR
    turn = 180 if job == "slap" else 0
    nets = {1: f"{pin}_SW", 2: THREE_VOLTS}
    yield PlacedComponent(f"R{number}", parts.PULL_UP, shape, x + 2.2 * side, 24, turn, "10kΩ", nets)
    nets = {1: f"{pin}_SW", 2: pin}
    yield PlacedComponent(f"R{number + 1}", parts.PROTECTOR, shape, x + 4 * side, 26.5, 90, "1.5kΩ", nets)
    # It smooths the dip that the other button's edge makes in a long lead. More would widen the tie.
    nets, shape = {1: pin, 2: GROUND}, footprints.CAPACITOR
    yield PlacedComponent(f"C{number}", parts.FILTER, shape, x + 1.9 * side, 27.325, turn, "47pF", nets)
    nets, shape = {1: GROUND, 2: THREE_VOLTS, 3: pin}, footprints.CLAMP
    yield PlacedComponent(f"D{number}", parts.CLAMP, shape, x + 3.0625 * side, 30, turn, "BAT54S", nets)


def _output_resistor(reference: str, net: str, x: float, y: float, turn: int) -> PlacedComponent:
    nets, value = {1: f"{net}_PLUS", 2: f"{net}_OUT"}, f"{part_values.LAMP_OHMS}Ω"
    return PlacedComponent(reference, parts.LAMP_RESISTOR, footprints.BIG_RESISTOR, x, y, turn, value, nets)


def _seat(seat: int) -> Iterator[PlacedComponent]:
    x, shape = seat_x(seat), footprints.JACK
    slap, flip, lamp = (pin_net(job, seat) for job in ("slap", "flip", "lamp"))
    live = {("slap", "NO"): f"{slap}_SW", ("flip", "NO"): f"{flip}_SW", ("lamp", "+"): f"{lamp}_PLUS"}
    nets = {core.pin: live.get((core.job, core.tab), GROUND) for core in lead.CORES}
    yield PlacedComponent(f"J{seat}", parts.JACK, shape, x, shape.depth / 2, 0, f"SEAT {seat}", nets)

    # Pin 5, the suppressor's own rail, is left open, so that a discharge goes to ground and to no supply.
    nets = {1: f"{flip}_SW", 6: f"{flip}_SW", 3: f"{slap}_SW", 4: f"{slap}_SW", 2: GROUND}
    yield PlacedComponent(f"U{seat}1", parts.SUPPRESSOR, footprints.SUPPRESSOR, x, 20.3, 0, "SRV05-4", nets)
    for job in SIDES:
        yield from _input(job, seat)
    away_from_holes = -6.3 if seat % 2 else 6.3
    yield _output_resistor(f"R{seat}7", lamp, x + away_from_holes, 26.5, 90)


def _pico() -> Iterator[PlacedComponent]:
    uses: dict[int | str, str] = {"GND": GROUND, "AGND": GROUND, "3V3": THREE_VOLTS, "VBUS": FIVE_VOLTS}
    uses |= {wires.pico_pin(job, seat): pin_net(job, seat) for job in wires.PICO_PINS for seat in SEATS}
    uses[wires.PICO_SPARE] = SPARE
    for reference, shape, side, turn in (
        ("J8", footprints.FRONT_STRIP, -1, 0),
        ("J9", footprints.BACK_STRIP, 1, 180),
    ):
        names = {int(pad.number): wires.PICO_HEADER[int(pad.number)] for pad in shape.pads}
        nets = {pin: uses[name] for pin, name in names.items() if name in uses and pin not in _OPEN_GROUNDS}
        y = _PICO_Y + side * footprints.PICO_ROWS_APART / 2
        yield PlacedComponent(reference, parts.PICO_SOCKET, shape, _PICO_X, y, turn, "Pico", nets)
    yield PlacedComponent("A1", parts.PICO, footprints.PICO, _PICO_X, _PICO_Y, 270, "USB", {})


def _outputs() -> Iterator[PlacedComponent]:
    nets = {8: GROUND, part_values.DRIVER_SUPPLY: FIVE_VOLTS, part_values.DRIVER_GROUND: GROUND}
    for channel, net in enumerate(DRIVEN, 1):
        nets |= {channel: net, 19 - channel: f"{net}_OUT"}
    # A chip that is turned round has its ground on pad 1. This resistor keeps that from loading the pins.
    ends, shape = {1: nets[1], 2: FIRST_INPUT}, footprints.SMALL_RESISTOR
    yield PlacedComponent("R10", parts.PROTECTOR, shape, 55.4, _PICO_Y + 5.08, 0, "1.5kΩ", ends)
    nets[1] = FIRST_INPUT
    yield PlacedComponent("U1", parts.DRIVER, footprints.DRIVER, 63, _PICO_Y, 270, part_values.DRIVER, nets)
    nets = {1: FIVE_VOLTS, 2: GROUND}
    yield PlacedComponent("C1", parts.CAPACITOR, footprints.CAPACITOR, 55.5, 48.245, 270, "100nF", nets)
    yield _output_resistor("R7", SPARE, 82.5, 51.56, 180)
    nets = {1: f"{SPARE}_PLUS", 2: GROUND}
    yield PlacedComponent("J7", parts.WIRE_SOCKET, footprints.WIRE_SOCKET, 90, 54, 0, SPARE, nets)


def _back_buttons() -> Iterator[PlacedComponent]:
    """Yield the sockets that take a cabinet's power and service buttons on to the Pi's header.

    Their ground is the USB cable's, so only one wire each goes to the header. Its resistor makes that wire
    harmless on any pin, and is still small enough to pull GPIO 3 low against the Pi's own 1.8 kΩ.
    """
    for name, socket, resistor, side, turn in (
        ("POWER", "J15", "R8", -1, 0),
        ("SERVICE", "J16", "R9", 1, 180),
    ):
        nets, shape = {1: f"{name}_SW", 2: GROUND}, footprints.WIRE_SOCKET
        yield PlacedComponent(socket, parts.WIRE_SOCKET, shape, 63 + 5 * side, 42.3, 0, name, nets)
        nets, shape = {1: f"{name}_SW", 2: name}, footprints.SMALL_RESISTOR
        yield PlacedComponent(resistor, parts.BUTTON_RESISTOR, shape, 63 + 3 * side, 46.7, turn, "470Ω", nets)
    nets = {3: "POWER", 1: "SERVICE"}
    yield PlacedComponent("J10", parts.PI_SOCKET, footprints.PI_SOCKET, 63, 66.8, 0, TO_PI, nets)


HUB_BOARD = Board(
    "hub-pico",
    (*(placed for seat in SEATS for placed in _seat(seat)), *_pico(), *_outputs(), *_back_buttons()),
    width=100,
    depth=72,
    holes=((17, 20.5), (83, 20.5), (17, 68.3), (83, 68.3)),
)
