"""The first build as solids, and its wires.

The box stands on its open side, so its taped bottom is the top. Cardboard is weak across its face and
strong on its edge. So under each dome's ring stands a prop, folded from a flap, which takes a slap straight
to the table.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from manifold3d import Manifold

from slapkit.manual import pico_diagrams as pico
from slapkit.manual.sketch import curve
from slapkit.model import buttons, solids, switch
from slapkit.model.assembly import BLACK, BOARD_GREEN, STEEL, WHITE, Assembly, BuildStage, Piece
from slapkit.model.solids import Frame, Vector
from slapstation.config.box import Box

SEATS = (1, 2)
WALL, TOP = 3, 6
"""The thickness of the cardboard. The top has two layers."""
_CARD, _PROP, _WIRE = "#dcb47e", "#ffd968", "#9aa0b0"
_PIN_HEIGHT, _PLUG_HEIGHT = 6, 7.5


class Wire(NamedTuple):
    """A wire is one core of a ready-made pair, from a pin of the Pico's header to a tab of a switch."""

    seat: int
    header_pin: int
    tab: str


WIRES = [
    Wire(seat, pin, tab)
    for seat in SEATS
    for pin, tab in zip(pico.plug_pins(seat), ("NO", "COM"), strict=True)
]
"""Each pair also works the other way round."""


def _tube(points: Sequence[Vector], diameter: float) -> Manifold:
    from_above, from_the_front = curve([p[:2] for p in points]), curve([p[::2] for p in points])
    smooth = [(x, y, z) for (x, y), (_, z) in zip(from_above, from_the_front, strict=True)]
    balls = [Manifold.sphere(diameter / 2, 16).translate(place) for place in [*smooth[:-1:3], smooth[-1]]]
    return solids.union(Manifold.batch_hull(list(pair)) for pair in pairwise(balls))


class Carton:
    """A carton is the smallest box that serves, with everything in it. The table is at z = 0."""

    def __init__(self, size: Box) -> None:
        self.size = size
        self.apart = 10 * round((size.dome_mm + 50) / 10)
        """The distance between the domes' middles, which leaves room for two hands."""
        self.length = self.apart + 10 * round(size.dome_mm / 10)
        nut_at = buttons.standoff(size) + TOP
        below_top = buttons.dome_depth(size, nut_at) - nut_at
        self.inside_height = 5 * round((below_top + 18) / 5)
        self.width = max(2 * self.inside_height, self.apart)
        """A flap is half as wide as its box, and must be tall enough for a prop."""
        self.prop_side = self.length / 3
        """Each of a prop's three sides is this long, which takes it under the dome's ring."""
        self.assembly = Assembly("Carton", [BuildStage(name) for name in ("box", "domes", "props")])
        self._add_box()
        for seat in SEATS:
            self._add_dome(seat, nut_at)
        self._add_pico()

    def dome_x(self, seat: int) -> float:
        return self.apart * (seat - 1.5)

    def _add_box(self) -> None:
        height = self.inside_height
        box = solids.block(0, 0, self.length + 2 * WALL, self.width + 2 * WALL, 0, height + TOP)
        box -= solids.block(0, 0, self.length, self.width, -1, height)
        box -= solids.block(0, self.width / 2, 12, 4 * WALL, -1, 12)
        for seat in SEATS:
            box -= solids.cylinder(self.size.dome_hole_mm, 0, 2 * height, self.dome_x(seat))
        self.assembly.add(Piece("Box", box, _CARD, "box"))

    def flaps(self) -> list[Piece]:
        """Return the four flaps, lying just clear of the edges that they are cut from."""
        reach, gap = self.width / 2, 12
        long = solids.block(0, 0, self.length, reach, -WALL, 0)
        short = solids.block(0, 0, reach, self.width, -WALL, 0)
        x, y = self.length / 2 + reach / 2 + gap, 1.5 * reach + gap
        return [
            *(Piece("Long flap", long.translate((0, way * y, 0)), _PROP, "box") for way in (-1, 1)),
            *(Piece("Short flap", short.translate((way * x, 0, 0)), _CARD, "box") for way in (-1, 1)),
        ]

    def _add_dome(self, seat: int, nut_at: float) -> None:
        x, inwards, side = self.dome_x(seat), 1 if seat == 1 else -1, self.prop_side
        frame = Frame((x, 0, self.inside_height + nut_at), (0, inwards, 0), (-inwards, 0, 0))
        fitting = buttons.ButtonFitting("domes")
        buttons.add_dome(self.assembly, self.size, frame, nut_at, seat, fitting)
        bottom = frame.shifted(0, 0, -buttons.dome_depth(self.size, nut_at))
        spades = bottom.place(switch.spades(has_lamp=False))
        self.assembly.add(Piece("Spades", spades, "#e57368", "props", included=True))
        prop = solids.block(x, 0, side, side, 0, self.inside_height)
        prop -= solids.block(x + inwards * WALL, 0, side, side - 2 * WALL, -1, self.inside_height + 1)
        self.assembly.add(Piece("Prop", prop, _PROP, "props"))

    def _add_pico(self) -> None:
        """Add the Pico, on its back against the top, with its plugs, its wires and its cable."""
        add, level, usb_end = self.assembly.add, self.inside_height - 4, pico.LENGTH / 2
        board = solids.block(0, 0, pico.WIDTH, pico.LENGTH, level - 1, level)
        add(Piece("Pico", board, BOARD_GREEN, "props"))
        tips = level - 3.5 - _PIN_HEIGHT
        row = pico.ROW_GAP / 2

        def pin_y(pin: int) -> float:
            return usb_end - pico.FIRST_PIN - pico.PITCH * (pin - 1)

        header = solids.block(-row, 0, 2.5, pico.LENGTH, level - 3.5, level - 1)
        pins = solids.union(solids.block(-row, pin_y(n), 0.7, 0.7, tips, level - 3) for n in range(1, 21))
        add(Piece("Pico's header", header, BLACK, "props", included=True))
        add(Piece("Pico's pins", pins, STEEL, "props", included=True))
        add(
            Piece(
                "Tape",
                solids.block(row, 0, 3, pico.LENGTH, tips, level - 1),
                "#f3dfb6",
                "props",
                included=True,
            )
        )
        wire_end = level - 3.5 - _PLUG_HEIGHT
        for seat in SEATS:
            y = sum(map(pin_y, pico.plug_pins(seat))) / 2
            add(
                Piece(
                    "Plug",
                    solids.block(-row, y, 4.1, 5.7, wire_end, level - 3.5),
                    WHITE,
                    "props",
                    included=True,
                )
            )
        for wire in WIRES:
            x, inwards = self.dome_x(wire.seat), 1 if wire.seat == 1 else -1
            low = self.assembly.named("Spades")[wire.seat - 1].solid.bounding_box()[2]
            reach, z = (36, low + 11) if wire.tab == "NO" else (24, low + 2.5)
            y = pin_y(wire.header_pin)
            route = [
                (-row, y, wire_end),
                (-row, y, z),
                (x + inwards * (reach + 16), 0, z),
                (x + inwards * reach, 0, z),
            ]
            add(Piece("Wire", _tube(route, 2.4), _WIRE, "props", included=True))
        back = self.width / 2
        cable = [
            (0, usb_end + 18, level),
            (0, back - 14, level),
            (0, back - 8, level - 20),
            (0, back - 8, 20),
            (0, back - 6, 4),
            (0, back + 14, 4),
            (0, back + 24, 4),
        ]
        plug = solids.block(0, usb_end + 11, 11, 20, level - 3.5, level + 3.5)
        add(Piece("USB cable", plug + _tube(cable, 4), BLACK, "props"))
