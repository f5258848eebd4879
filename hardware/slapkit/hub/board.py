"""The two boards: where each part is, and what each of its legs is joined to.

Sizes are in millimetres, seen from above, from the front left corner: x runs right and y to the back.
The seats' sockets are along the front, with their networks behind them, and the computer's pins behind those.
Everything at 12 V keeps to the right-hand end, and to the strip under the sockets.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from slapkit.hub import footprints, lead, parts
from slapkit.hub.footprints import Cutout, Footprint, Pad
from slapkit.hub.parts import Component, Purchase
from slapstation.base import header
from slapstation.config.settings import Settings
from slapstation.service import part_values, wires

WIDTH, DEPTH, THICKNESS = 140.0, 90.0, 1.6
CORNER_RADIUS = 3.0
LEGS_BELOW = 3.5
"""The room that legs and pegs need under the board."""
HOLES = ((4.0, 4.0), (136.0, 4.0), (4.0, 86.0), (136.0, 86.0))
HOLE_DIAMETER = 3.2
HOLE_CLEAR_DIAMETER = 7.0
"""The circle round a mounting hole that no part or track comes within, on either side."""

SEATS = range(1, 7)
SEAT_PITCH = 17.78
JOBS = ("slap", "flip", "lamp")
GROUND, LOGIC, TWELVE_VOLTS = "GND", "V+", "12V"

_DEFAULTS = Settings()
_FACING = {0: "front", 90: "right", 180: "back", 270: "left"}
_RIBBON_3V3 = 1
_RIBBON_GROUNDS = (14, 20, 25, 30, 34)
"""The header pins that the hub uses for ground.

It avoids 6, 9 and 39: with the ribbon turned round at the Pi, those would meet a lamp's pin or 5 V.
"""
NANO_PINS = dict(enumerate((
    "TX", "RX", "RESET", "GND", *(f"D{n}" for n in range(2, 14)),
    "3V3", "AREF", *(f"A{n}" for n in range(8)), "5V", "RESET", "GND", "VIN",
), 1))  # fmt: skip


@dataclass(frozen=True)
class PlacedComponent:
    """A placed component is one part on the hub's board. `x` and `y` are the middle of its body."""

    reference: str
    part: Component
    footprint: Footprint
    x: float
    y: float
    turn: int
    """How far the part is turned anticlockwise, in degrees. It is a whole number of right angles."""
    marking: str
    """The words that are printed on the board for this part."""
    nets: Mapping[int, str] = field(hash=False)
    """The net of each pad, by the pad's number. A pad that is not here is joined to nothing."""
    sockets: tuple[Component, ...] = ()
    """The sockets that are soldered in its place, if the part plugs in."""

    def at(self, x: float, y: float) -> tuple[float, float]:
        """Return where a point of the part's footprint is on the board."""
        for _ in range(self.turn // 90):
            x, y = -y, x
        return round(self.x + x, 4), round(self.y + y, 4)

    @property
    def size(self) -> tuple[float, float, float]:
        """Return the part's size along x, its size along y, and its height above the board."""
        shape = self.footprint
        width, depth = (shape.depth, shape.width) if self.turn % 180 else (shape.width, shape.depth)
        return width, depth, shape.height

    def pad_at(self, number: int) -> tuple[float, float]:
        return next(self.at(pad.x, pad.y) for pad in self.footprint.pads if pad.number == str(number))

    def net_of(self, pad: Pad) -> str | None:
        return self.nets.get(int(pad.number)) if pad.number else None

    @property
    def solder_joints(self) -> int:
        return sum(pad.copper > 0 for pad in self.footprint.pads)


class Opening(NamedTuple):
    """An opening is a socket or button that must be reached from outside a case.

    `x` and `y` are the middle of its face.
    """

    name: str
    faces: str
    """The way that it faces: "front", "back", "left" or "up"."""
    x: float
    y: float
    cutout: Cutout
    """The room that it needs. If it faces up, this is its size along x and y, and the height of its top."""


@dataclass(frozen=True)
class Hub:
    """A hub is the circuit board that the seats' leads plug into.

    There is one for a Pi, and one for a Nano.
    """

    name: str
    """The name of its folder in hardware/."""
    controller: str
    placed: tuple[PlacedComponent, ...]
    leads: tuple[Purchase, ...]
    """The cables that join the hub to the Pi."""
    how_to_connect: str
    """The manual's instructions for plugging those cables in."""

    def __getitem__(self, reference: str) -> PlacedComponent:
        return next(placed for placed in self.placed if placed.reference == reference)

    @property
    def openings(self) -> list[Opening]:
        found = []
        for placed in self.placed:
            shape = placed.footprint
            if shape.cutout:
                face = placed.at(0, -shape.depth / 2)
                found.append(Opening(placed.marking, _FACING[placed.turn], *face, shape.cutout))
            elif shape is footprints.NANO:
                found.append(Opening("USB", "left", *placed.at(shape.width / 2, 0), footprints.NANO_USB))
            elif shape in (footprints.RIBBON_SOCKET, footprints.FOUR_PINS):
                found.append(Opening(placed.marking, "up", placed.x, placed.y, Cutout(*placed.size)))
        return found

    @property
    def solder_joints(self) -> int:
        return sum(placed.solder_joints for placed in self.placed)

    @property
    def purchases(self) -> list[Purchase]:
        """List the board, its parts, its leads to the Pi and its supply, but not the seats' leads."""
        counts = Counter(part for placed in self.placed for part in (*placed.sockets, placed.part))
        fitted = (Purchase(part, count) for part, count in counts.items())
        return [Purchase(parts.BARE_BOARD, 1), *fitted, *self.leads, Purchase(parts.SUPPLY, 1)]

    @property
    def dollars(self) -> float:
        """Return the hub's cost, counting the smallest order of boards, and whole packs of parts."""
        return round(sum(purchase.dollars for purchase in self.purchases), 2)


def seat_x(seat: int) -> float:
    return round(17.145 + SEAT_PITCH * (seat - 1), 4)


def pin_net(job: str, seat: int) -> str:
    """Return the name of the net on the computer's pin, such as "SLAP3"."""
    return f"{job.upper()}{seat}"


def _resistor(
    reference: str, part: Component, x: float, y: float, turn: int, one: str, two: str
) -> PlacedComponent:
    marking = part.name.removesuffix(" resistor").replace(" ", "")
    return PlacedComponent(reference, part, footprints.RESISTOR, x, y, turn, marking, {1: one, 2: two})


def _network(job: str, seat: int) -> Iterator[PlacedComponent]:
    """Yield one button's input network.

    Its parts' numbers start with the seat's: R31 to R33 and C31 are seat 3's SLAP.
    """
    pin = pin_net(job, seat)
    switch, capacitor = f"{pin}_SW", f"{pin}_CAP"
    left = seat_x(seat) + (-5.715 if job == "slap" else 1.905)
    right, first = left + 3.81, 10 * seat + (1 if job == "slap" else 4)
    yield _resistor(f"R{first}", parts.PULL_UP, left, 31.75, 90, switch, LOGIC)
    yield _resistor(f"R{first + 1}", parts.SERIES, right, 31.75, 90, switch, capacitor)
    yield _resistor(f"R{first + 2}", parts.PROTECTOR, right, 45.72, 90, capacitor, pin)
    marking, nets = part_values.CAPACITOR.replace(" ", ""), {1: capacitor, 2: GROUND}
    yield PlacedComponent(f"C{first}", parts.CAPACITOR, footprints.CAPACITOR, left, 43.18, 90, marking, nets)


def _seat(seat: int) -> Iterator[PlacedComponent]:
    def net(core: lead.LeadCore) -> str:
        ending = {"NO": "SW", "+": "PLUS", "−": "MINUS"}
        return GROUND if core.tab == "COM" else f"{pin_net(core.job, seat)}_{ending[core.tab]}"

    shape, nets = footprints.SEAT_SOCKET, {core.pin: net(core) for core in lead.CORES}
    x, y = seat_x(seat), shape.depth / 2
    yield PlacedComponent(f"J{seat}", parts.SEAT_SOCKET, shape, x, y, 0, f"SEAT {seat}", nets)
    yield from _network("slap", seat)
    yield from _network("flip", seat)
    y = 10.795 + 3.81 * seat
    yield _resistor(f"R{seat}7", parts.LAMP_RESISTOR, 129.54, y, 0, f"LAMP{seat}_PLUS", TWELVE_VOLTS)


def _lamp_supply() -> Iterator[PlacedComponent]:
    nets = {part_values.DRIVER_GROUND: GROUND, part_values.DRIVER_COMMON: TWELVE_VOLTS}
    for seat in SEATS:
        nets |= {seat: f"LAMP{seat}", 19 - seat: f"LAMP{seat}_MINUS"}
    socket = (parts.DRIVER_SOCKET,)
    yield PlacedComponent(
        "U1", parts.DRIVER, footprints.DRIVER, 121.92, 49.53, 270, part_values.DRIVER, nets, socket
    )
    nets = {1: "12V_IN", 2: GROUND, 3: GROUND}
    yield PlacedComponent(
        "J7", parts.POWER_SOCKET, footprints.POWER_SOCKET, 124.46, DEPTH - 7.2, 180, "12 V", nets
    )
    nets = {1: "12V_IN", 2: "12V_FUSED"}
    yield PlacedComponent("F1", parts.FUSE, footprints.FUSE, 121.92, 71.12, 180, "FUSE", nets)
    nets = {1: TWELVE_VOLTS, 2: "12V_FUSED"}
    yield PlacedComponent("D7", parts.SUPPLY_DIODE, footprints.DIODE, 124.46, 66.04, 180, "1N5819", nets)
    yield _resistor("R1", parts.PROTECTOR, 135.89, 53.34, 90, TWELVE_VOLTS, "12V_LED")
    nets = {1: GROUND, 2: "12V_LED"}
    yield PlacedComponent("D8", parts.LED, footprints.LED, 135.89, 68.58, 270, "12 V ON", nets)


def _buttons(ground: str) -> Iterator[PlacedComponent]:
    """Yield the power and service buttons, and the four-pin header that is wired across them."""
    for number, (name, x) in enumerate((("POWER", 81.28), ("SERVICE", 101.6)), 1):
        nets = {1: name, 2: ground}
        yield PlacedComponent(f"SW{number}", parts.BUTTON, footprints.BUTTON, x, DEPTH - 3.4, 180, name, nets)
    nets = {1: "POWER", 2: ground, 3: "SERVICE", 4: ground}
    yield PlacedComponent("J8", parts.FOUR_PINS, footprints.FOUR_PINS, 91.44, 77.47, 0, "BUTTONS", nets)


def _pi() -> Iterator[PlacedComponent]:
    gpios = {wires.gpio_of(_DEFAULTS, job, seat): pin_net(job, seat) for job in JOBS for seat in SEATS}
    gpios |= {button.gpio: button.job.upper() for button in wires.back_buttons(_DEFAULTS)}
    gpios[_DEFAULTS.spare_pin] = "CALIBRATE"
    nets = {header.HEADER_PIN[gpio]: net for gpio, net in gpios.items()}
    nets |= {_RIBBON_3V3: LOGIC} | dict.fromkeys(_RIBBON_GROUNDS, GROUND)
    yield PlacedComponent(
        "J9", parts.RIBBON_SOCKET, footprints.RIBBON_SOCKET, 41.91, 77.47, 0, "RIBBON", nets
    )
    yield from _buttons(GROUND)

    # The spare pin pulls every SLAP low through these diodes, which keep the seats apart in play.
    for seat in SEATS:
        x, nets = seat_x(seat) + 1.905, {1: "CALIBRATE", 2: pin_net("slap", seat)}
        yield PlacedComponent(
            f"D{seat}", parts.CALIBRATION_DIODE, footprints.SMALL_DIODE, x, 55.245, 180, "BAT85", nets
        )
    # Until a program takes the spare pin, the Pi pulls it down, and that must not drag the SLAPs with it.
    yield _resistor("R2", parts.PROTECTOR, 5.08, 45.72, 90, LOGIC, "CALIBRATE")


def _nano() -> Iterator[PlacedComponent]:
    uses = {wires.board_pin(job, seat): pin_net(job, seat) for job in JOBS for seat in SEATS}
    uses |= {"5V": LOGIC, "GND": GROUND}
    nets = {pad: uses[name] for pad, name in NANO_PINS.items() if name in uses}
    sockets = (parts.NANO_SOCKET,) * 2
    yield PlacedComponent(
        "A1", parts.NANO, footprints.NANO, 22.225, 71.12, 180, "ARDUINO NANO", nets, sockets
    )
    # These two buttons are the Pi's, so they have its ground and nothing of the Nano's.
    yield from _buttons("PI_GND")


_SHARED = (*(placed for seat in SEATS for placed in _seat(seat)), *_lamp_supply())

PI = Hub(
    "hub-pi", "Pi", (*_SHARED, *_pi()), (Purchase(parts.RIBBON, 1),),
    "The ribbon cable joins the hub to the Pi's header, with its marked edge at pin 1 on both. "
    "On a Pi 4 or 5, pin 1 is at the end farthest from the USB sockets. "
    "See that the plug covers all 40 pins: a pin or a row out can short the Pi's supply.",
)  # fmt: skip
NANO = Hub(
    "hub-nano", "Nano", (*_SHARED, *_nano()), (Purchase(parts.NANO_CABLE, 1), Purchase(parts.JUMPER_WIRE, 3)),
    "The Nano's USB cable goes to the computer. For the power and service buttons, three jumper wires go "
    "from the hub's four pins to a Pi's header: POWER to pin 5, either GND to pin 9, and SERVICE to pin 12.",
)  # fmt: skip
HUBS = (PI, NANO)


def hub_for(settings: Settings) -> Hub:
    return NANO if settings.uses_board else PI


def moved_pins(settings: Settings) -> list[str]:
    """Return the settings under [pins] that differ from the hub's copper. Any one rules the hub out."""
    moved = [] if settings.service_pin in (None, _DEFAULTS.service_pin) else ["service"]
    if settings.uses_board:
        return moved
    for job in [*map(str, settings.buttons), "lamp"]:
        given = getattr(settings.pins, job)[: settings.seats]
        if given != getattr(_DEFAULTS.pins, job)[: len(given)]:
            moved.append(job)
    return moved
