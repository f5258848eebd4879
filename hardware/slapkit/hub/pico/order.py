"""An order from JLCPCB: its parts list, its placements, what it costs and how to place it.

The fees are those of JLCPCB's "Economic" assembly in 2026, in US dollars. None is a quote.
"""

# ruff: noqa: E501  (tables)

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from slapkit.hub.board import PlacedComponent
from slapkit.hub.marks import Point
from slapkit.hub.pcb import Artwork
from slapkit.hub.pico import panel
from slapkit.hub.pico.parts import StockPart
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.table_text import csv_text

_LOT = 5
"""Boards are made in fives. As few as two of them can be assembled."""
_SET_UP, _STENCIL, _EXTENDED_PART, _HAND_SOLDERING = 8.18, 1.53, 3.07, 3.58
_MACHINE_JOINT, _HAND_JOINT = 0.0016, 0.0164
_SECOND_DESIGN = 8.0
_CHEAP, _FEWEST_CHEAP = 0.1, 20
"""A part that costs less than ten cents is sold in twenties at least."""


class Charge(NamedTuple):
    """A charge is one line of an order's bill."""

    name: str
    dollars: float


@dataclass(frozen=True)
class Order:
    """An order is for boards of one artwork, some of them assembled."""

    art: Artwork
    size: Point
    designs: int
    assembled: int
    lot_dollars: float
    """The price of five bare boards."""
    postage: float
    """An estimate, for the slowest post."""

    @property
    def boards(self) -> int:
        return _LOT * ceil(self.assembled / _LOT)

    @property
    def fitted(self) -> dict[StockPart, list[PlacedComponent]]:
        found: dict[StockPart, list[PlacedComponent]] = {}
        for placed in self.art.placed:
            if isinstance(placed.part, StockPart):
                found.setdefault(placed.part, []).append(placed)
        return found

    @property
    def parts_dollars(self) -> float:
        return sum(
            part.pack_dollars
            * max(len(placed) * self.assembled, _FEWEST_CHEAP * (part.pack_dollars < _CHEAP))
            for part, placed in self.fitted.items()
        )

    @property
    def charges(self) -> list[Charge]:
        """List the bill, without postage or tax."""
        pads = [pad for placed in self.art.placed for pad in placed.footprint.pads if pad.copper]
        by_hand = self.assembled * sum(pad.drill > 0 for pad in pads)
        by_machine = self.assembled * len(pads) - by_hand
        extended = sum(part.extended for part in self.fitted)
        charges = (
            (f"{self.boards} bare boards, lead-free", self.lot_dollars * self.boards / _LOT),
            ("A second design on the panel: making", _SECOND_DESIGN * (self.designs - 1)),
            ("A second design on the panel: assembly", _SECOND_DESIGN * (self.designs - 1)),
            ("Set-up", _SET_UP),
            ("Stencil", _STENCIL),
            (f"Loading {extended} extended parts", _EXTENDED_PART * extended),
            (f"{by_machine} joints by machine", _MACHINE_JOINT * by_machine),
            (f"Hand soldering, and its {by_hand} joints", _HAND_SOLDERING + _HAND_JOINT * by_hand),
            ("The parts", self.parts_dollars),
        )
        return [Charge(name, round(dollars, 2)) for name, dollars in charges if dollars]

    @property
    def dollars(self) -> float:
        """Return the bill's total, without postage or tax."""
        return round(sum(charge.dollars for charge in self.charges), 2)

    @property
    def steps(self) -> list[str]:
        """Return how to place the order, as the site's form went in 2026."""
        panelled = f' Set "Different Design" to {self.designs} and "Delivery Format" to "Panel by Customer", with one column and one row.'
        chips = " Each chip's pin 1 must be at the white dot beside it."
        return [
            f"At jlcpcb.com, upload `gerbers.zip` from `hardware/{self.art.name}`, without unzipping it.",
            f'Ask for {self.boards} boards, and keep the defaults: two layers, 1.6 mm, green. Choose the "LeadFree HASL" finish.{panelled * (self.designs > 1)}',
            f'Switch on "PCB Assembly". Choose "Economic", "Top Side" and a quantity of {self.assembled}.',
            f"Upload `bom.csv` as the BOM, and `placements.csv` as the CPL. See that all {len(self.fitted)} parts are ticked and in stock.",
            f"Compare the preview with `board.svg`. Every seat socket must open over the board's edge, and every leg must be on a pad or in a hole.{chips * (self.designs > 1)} Turn any part that is wrong.",
            "Choose the cheapest post, and pay. Allow three weeks.",
        ]


def parts_list(order: Order) -> str:
    """Return the BOM. It has one line a stock number, since JLCPCB unticks lines that share one."""
    rows = (
        (
            part.number,
            ",".join(each.reference for each in placed),
            placed[0].footprint.name,
            part.stock_number,
        )
        for part, placed in order.fitted.items()
    )
    return csv_text([("Comment", "Designator", "Footprint", "LCSC Part #"), *rows])


def _middle_of_pins(placed: PlacedComponent) -> Point:
    """Return the point that JLCPCB places a part by. A socket's body is not centred on it."""
    xs, ys = zip(*((pad.x, pad.y) for pad in placed.footprint.pads if pad.number), strict=True)
    return placed.at((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2)


def placements(order: Order) -> str:
    """Return the CPL. Like the Gerbers, it is measured from the front left corner."""
    rows = (
        (each.reference, *(f"{mm:.4f}mm" for mm in _middle_of_pins(each)), "Top", each.turn)
        for placed in order.fitted.values()
        for each in placed
    )
    return csv_text([("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), *rows])


def panel_order() -> Order:
    """Return the order for two hubs and six pod boards."""
    return Order(panel.panel(), panel.SIZE, designs=2, assembled=2, lot_dollars=9, postage=12)


def pod_order(seats: int = _LOT) -> Order:
    """Return the order for pod boards alone, for the Pi's hub."""
    size = POD_BOARD.width, POD_BOARD.depth
    return Order(panel.pod_alone(), size, designs=1, assembled=max(seats, _LOT), lot_dollars=3.2, postage=6)
