"""Small things that several forms use: feet, nuts, spacers, leads and cable ties."""

from collections.abc import Sequence
from itertools import pairwise

from manifold3d import Manifold

from slapkit.model import solids
from slapkit.model.assembly import BLACK, STEEL, WHITE, Assembly, Piece
from slapkit.model.solids import UP, Frame, Point, Vector

FOOT, FOOT_HEIGHT = 20, 8
FOOT_SOLE = 18
"""The diameter of the part of a foot that touches the table."""
FOOT_GRIP = 3
"""The thickness of rubber under the head of a foot's screw."""
NUT, NUT_HEIGHT = 5.5, 2.4
LEAD, LEAD_COLOUR = 6, "#7fb2e5"
TIE_HOLE, TIE_SPAN = 4.5, 11


def add_foot(to: Assembly, x: float, y: float, stage: str, lift: float, big: bool = False) -> Piece:
    """Add a rubber foot that hangs below z = 0."""
    name, scale = ("Big rubber foot", 2) if big else ("Rubber foot", 1)
    low, top, sole = -FOOT_HEIGHT * scale, FOOT * scale / 2, FOOT_SOLE * scale / 2
    profile = [(1.75, 0), (1.75, -FOOT_GRIP), (4.5, -FOOT_GRIP), (4.5, low), (sole, low), (top, 0)]
    return to.add(Piece(name, solids.revolved(profile).translate((x, y, 0)), BLACK, stage, (0, 0, -lift)))


def add_nut(to: Assembly, frame: Frame, stage: str, lift: Vector) -> Piece:
    nut = (solids.hexagon(NUT) - solids.circle(2.5)).extrude(NUT_HEIGHT)
    return to.add(Piece("Nut M3", frame.place(nut), STEEL, stage, lift))


def add_spacer(to: Assembly, at: Vector, height: float, stage: str, lift: float) -> Piece:
    tube = (solids.circle(6) - solids.circle(3.4)).extrude(height).translate(at)
    return to.add(Piece(f"Spacer {height:g} mm", tube, WHITE, stage, solids.scaled(UP, lift)))


def lead(bends: Sequence[Vector]) -> Manifold:
    """Return a lead that runs straight from each of these points to the next."""
    balls = [Manifold.sphere(LEAD / 2, 12).translate(bend) for bend in bends]
    return solids.union(Manifold.batch_hull(pair) for pair in map(list, pairwise(balls)))


def tie_holes(places: Sequence[Point]) -> list[Point]:
    """Return the holes for a cable tie at each place: one each side of a lead that runs along y."""
    return [(x + way * TIE_SPAN / 2, y) for x, y in places for way in (-1, 1)]


def add_tie(
    to: Assembly, place: Point, top: float, stage: str, across: Vector = (1, 0, 0), span: float = TIE_SPAN
) -> list[Point]:
    """Add a cable tie, and return the holes that it needs.

    It goes up through a floor whose underside is z = 0, and over something as high as `top`.
    """
    inner = solids.rectangle(-span / 2 + 0.5, 0, span / 2 - 0.5, top)
    outer = solids.rectangle(-span / 2 - 0.5, -1, span / 2 + 0.5, top + 1, 1.5)
    frame = Frame((*place, 0), across, UP)
    to.add(Piece("Cable tie", frame.place(solids.prism(outer - inner, -1.25, 1.25)), WHITE, stage))
    return [frame.at(way * span / 2, 0)[:2] for way in (-1, 1)]
