"""A box for a laser: finger joints, glued, on a base that unbolts."""

from collections.abc import Sequence
from typing import NamedTuple

from manifold3d import CrossSection

from slapkit.model import small_parts, solids
from slapkit.model.assembly import PALE_WOOD, WOOD, Assembly, FlatShape, Piece
from slapkit.model.fixings import M3
from slapkit.model.solids import UP, Frame, Point

MATERIAL = "laser plywood"
_FINGER = 16
_NUT_UP = 4
"""The distance from a wall's lower edge to the slot that holds a nut."""


class BoxBounds(NamedTuple):
    """Box bounds are the positions of the six outer faces of a box."""

    left: float
    front: float
    right: float
    back: float
    low: float
    high: float

    def walls(self, thickness: float) -> dict[str, tuple[Frame, float]]:
        """Return each wall's frame and length. Seen from outside, x runs to the right and y up."""
        left, front, right, back, low, _ = self
        return {
            "front": (Frame((left, front + thickness, low), (1, 0, 0), UP), right - left),
            "right": (Frame((right - thickness, front, low), (0, 1, 0), UP), back - front),
            "back": (Frame((right, back - thickness, low), (-1, 0, 0), UP), right - left),
            "left": (Frame((left + thickness, back, low), (0, -1, 0), UP), back - front),
        }


def _fingers(length: float, first: int) -> list[Point]:
    """Return the start and end of every other finger's width along an edge.

    An edge has an odd number of them, so that both its ends are alike.
    """
    count = max(3, int(length / _FINGER) // 2 * 2 + 1)
    return [(n * length / count, (n + 1) * length / count) for n in range(first, count, 2)]


def add_shell(to: Assembly, prefix: str, box: BoxBounds, sheet: float, stage: str) -> dict[str, Piece]:
    """Add the top and the four walls of a box, and return them by name."""
    height, pieces, tabs_in_top = box.high - box.low - sheet, {}, []
    for side, (frame, length) in box.walls(sheet).items():
        tabs = _fingers(length, 1)
        outline = solids.rectangle(0, 0, length, height)
        outline += solids.union_2d(solids.rectangle(a, height - 1, b, height + sheet) for a, b in tabs)
        for low, high in _fingers(height, first=int(side in ("front", "back"))):
            outline -= solids.rectangle(-1, low, sheet, high)
            outline -= solids.rectangle(length - sheet, low, length + 1, high)
        for a, b in tabs:
            corners = (frame.at(a, 0), frame.at(b, 0), frame.at(b, 0, sheet + 1), frame.at(a, 0, sheet + 1))
            tabs_in_top.append(solids.polygon([corner[:2] for corner in corners]))
        flat = FlatShape(outline, sheet, MATERIAL, frame)
        pieces[side] = to.add(Piece(f"{prefix} {side}", flat, WOOD, stage, solids.scaled(frame.z, 35)))
    outline = solids.rectangle(*box[:4]) - solids.union_2d(tabs_in_top)
    top = FlatShape(outline, sheet, MATERIAL, Frame((0, 0, box.high - sheet)))
    return pieces | {"top": to.add(Piece(f"{prefix} top", top, PALE_WOOD, stage, (0, 0, 60)))}


def add_base(to: Assembly, name: str, outline: CrossSection, sheet: float, stage: str) -> Piece:
    return to.add(Piece(name, FlatShape(outline, sheet, MATERIAL, Frame()), PALE_WOOD, stage))


def bolt_down(to: Assembly, base: Piece, walls: Sequence[tuple[Piece, Point]], stage: str) -> None:
    """Bolt the base on.

    Each bolt goes up through a foot and the base, to a nut in a cross-shaped slot in the wall.
    """
    sheet = base.flat.thickness
    grip = small_parts.FOOT_GRIP + sheet + _NUT_UP
    bolt = M3.shortest(grip + small_parts.NUT_HEIGHT + 1)
    for wall, (x, y) in walls:
        flat = wall.flat
        along, _ = flat.frame.local((x, y, 0))
        flat.outline -= solids.rectangle(along - 1.6, -1, along + 1.6, _NUT_UP + bolt.length - grip + 1)
        flat.outline -= solids.rectangle(along - 2.85, _NUT_UP, along + 2.85, _NUT_UP + 2.6)
        across = solids.scaled(flat.frame.z, -1)
        seat = Frame((x, y, sheet + _NUT_UP), flat.frame.x, across)
        nut = small_parts.add_nut(to, seat, stage, solids.scaled(flat.frame.z, 25))
        foot = small_parts.add_foot(to, x, y, stage, lift=65)
        to.screw(bolt, (x, y, -small_parts.FOOT_GRIP), UP, grip, [foot, base], nut, stage)
