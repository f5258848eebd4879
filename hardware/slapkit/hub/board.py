"""What any hub is made of: placed parts, each with the net of every leg. `pi.py` lays out the Pi's.

Sizes are in millimetres, seen from above, from the front left corner: x runs right and y to the back.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from slapkit.hub import parts
from slapkit.hub.footprints import Cutout, Footprint, Pad
from slapkit.hub.parts import Component, Purchase
from slapstation.base import header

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
GROUND, LOGIC = "GND", "V+"
FIRST_INPUT = "LAMP1_IN"
"""The net on the lamp driver's pin 1, which alone has a resistor in front of it."""
BACK_BUTTONS = {"POWER": header.POWER_PIN, "SERVICE": header.SERVICE_PIN}
"""The GPIO of each button on a cabinet's back wall. Both hubs have a socket of each name."""
TO_PI = "TO PI"
"""The socket that joins those two to the Pi's header, on the Pico's hub."""

_FACING = {0: "front", 90: "right", 180: "back", 270: "left"}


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
class Board:
    """A board is a circuit board's outline, its mounting holes and its parts."""

    name: str
    """The name of its folder in hardware/."""
    placed: tuple[PlacedComponent, ...]
    _: KW_ONLY
    width: float = WIDTH
    depth: float = DEPTH
    holes: tuple[tuple[float, float], ...] = HOLES

    def __getitem__(self, reference: str) -> PlacedComponent:
        return next(placed for placed in self.placed if placed.reference == reference)

    def socket(self, name: str) -> PlacedComponent:
        """Return the upright socket that has this name printed beside it."""
        return next(each for each in self.placed if each.footprint.upright and each.marking == name)

    @property
    def openings(self) -> list[Opening]:
        found = []
        for placed in self.placed:
            shape = placed.footprint
            if shape.cutout:
                face = placed.at(0, -shape.depth / 2)
                found.append(Opening(placed.marking, _FACING[placed.turn], *face, shape.cutout))
            elif shape.upright:
                found.append(Opening(placed.marking, "up", placed.x, placed.y, Cutout(*placed.size)))
        return found


@dataclass(frozen=True)
class Hub(Board):
    """A hub is the board that the seats' leads plug into. There is one for a Pico, and one for a Pi."""

    controller: str
    leads: tuple[Purchase, ...]
    """The cables that join the hub to the computer."""
    how_to_connect: str
    """The manual's instructions for plugging those cables in."""

    @property
    def solder_joints(self) -> int:
        return sum(placed.solder_joints for placed in self.placed)

    @property
    def purchases(self) -> list[Purchase]:
        """List the board, its parts and its leads to the Pi, but not the seats' leads."""
        counts = Counter(part for placed in self.placed for part in (*placed.sockets, placed.part))
        fitted = (Purchase(part, count) for part, count in counts.items())
        return [Purchase(parts.BARE_BOARD, 1), *fitted, *self.leads]

    @property
    def dollars(self) -> float:
        """Return the hub's cost, counting the smallest order of boards, and whole packs of parts."""
        return round(sum(purchase.dollars for purchase in self.purchases), 2)


def seat_x(seat: int) -> float:
    return round(17.145 + SEAT_PITCH * (seat - 1), 4)


def pin_net(job: str, seat: int) -> str:
    """Return the name of the net on the computer's pin, such as "SLAP3"."""
    return f"{job.upper()}{seat}"
