"""The shapes of the parts, in millimetres, seen from above. Each is measured from the middle of its body.

A socket or a button faces the front, where y is least, until it is turned.
"""

from dataclasses import dataclass
from typing import NamedTuple

PITCH = 2.54


class Pad(NamedTuple):
    """A pad is the hole for one leg of a part, with the copper round it."""

    number: str
    """The pin's number, or "" for a leg that only holds the part."""
    x: float
    y: float
    drill: float
    copper: float
    """The diameter of the copper. It is 0 for a plastic peg's hole, which is not soldered."""
    depth: float = 0
    """A surface-mount pad has no hole, and is a rectangle: `copper` along x, and this along y."""


class Cutout(NamedTuple):
    """A cutout is the room that a plug, or a button's stem, needs in a case's wall."""

    width: float
    height: float
    above_board: float
    """The height of the cutout's middle above the board."""


@dataclass(frozen=True)
class Footprint:
    """A footprint is the size of a part's body, and the places of its pads."""

    name: str
    width: float
    depth: float
    height: float
    """The height above the board, rounded up. It includes whatever plugs into the part from above."""
    pads: tuple[Pad, ...]
    cutout: Cutout | None = None
    polarised: bool = False
    """Whether it could be soldered the wrong way round."""
    upright: bool = False
    """Whether it is a socket whose plug comes from above."""

    def is_square(self, pad: Pad) -> bool:
        return self.polarised and pad.number == "1"


def _two_legs(span: float, drill: float, copper: float) -> tuple[Pad, ...]:
    return Pad("1", -span / 2, 0, drill, copper), Pad("2", span / 2, 0, drill, copper)


def _two_rows(count: int, apart: float, drill: float) -> tuple[Pad, ...]:
    """Return two rows of pads, numbered like a chip with its notch to the left.

    The numbers go along the front row, and back along the other.
    """
    xs = [(n - (count / 2 - 1) / 2) * PITCH for n in range(count // 2)]
    places = [(x, -apart / 2) for x in xs] + [(x, apart / 2) for x in reversed(xs)]
    return tuple(Pad(str(n), x, y, drill, 1.7) for n, (x, y) in enumerate(places, 1))


RESISTOR = Footprint("Resistor", 6.8, 2.6, 3, _two_legs(4 * PITCH, 0.9, 1.8))
CAPACITOR = Footprint("Capacitor", 7.2, 2.6, 8, _two_legs(2 * PITCH, 0.9, 1.8))

# Pad 1 of a diode is its cathode.
SMALL_DIODE = Footprint("SmallDiode", 4.2, 2, 3, _two_legs(3 * PITCH, 0.9, 1.8), polarised=True)
DIODE = Footprint("Diode", 5.4, 2.8, 4, _two_legs(4 * PITCH, 1.1, 2.2), polarised=True)

DRIVER = Footprint("DIP18", 23, 10.2, 9, _two_rows(18, 3 * PITCH, 0.9), polarised=True)

RIBBON_SOCKET = Footprint(
    "BoxHeader2x20", 58.5, 9, 20,
    tuple(Pad(str(n + 1), (n // 2 - 9.5) * PITCH, (n % 2 - 0.5) * PITCH, 1, 1.7) for n in range(40)),
    polarised=True, upright=True,
)  # fmt: skip
"""The slot for the plug's key is at the front, beside the odd pins."""

WIRE_SOCKET = Footprint(
    "XH2", 7.4, 5.8, 20, (Pad("1", -1.25, 0.525, 1, 1.7), Pad("2", 1.25, 0.525, 1, 1.7)),
    polarised=True, upright=True,
)  # fmt: skip
"""The slots for the plug's ribs are in the wall that is nearer the pins, at the back."""

SEAT_SOCKET = Footprint(
    "RJ45", 15.75, 15.75, 13.4,
    (
        *(Pad(str(n + 1), (3.5 - n) * 1.016, 0.125 + n % 2 * 1.78, 0.89, 1.5) for n in range(8)),
        Pad("", -6.35, -2.415, 3.25, 0), Pad("", 6.35, -2.415, 3.25, 0),
    ),
    Cutout(15.75, 13.4, 6.7),
)  # fmt: skip
"""Its latch is on top, where a finger can reach it. So pin 1 is on the right."""

BUTTON = Footprint(
    "AngledButton", 7.5, 6.8, 7.5,
    (
        Pad("1", 2.25, -0.8, 1, 1.8), Pad("2", -2.25, -0.8, 1, 1.8),
        Pad("", 3.5, 1.69, 1.3, 2.1), Pad("", -3.5, 1.69, 1.3, 2.1),
    ),
    Cutout(4.5, 4.5, 4),
)  # fmt: skip
BUTTON_STEM = 5.75
"""How far a button's stem stands out from its body, and so from the board's edge."""
