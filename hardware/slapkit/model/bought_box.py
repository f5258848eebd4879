"""A plastic project box with a screw-on lid. They differ inside, so its corner posts are drawn large."""

from slapkit.model import small_parts, solids
from slapkit.model.assembly import GREY_BOX, Assembly, FlatShape, Piece
from slapkit.model.fixings import M3
from slapkit.model.laser_box import BoxBounds
from slapkit.model.solids import UP, Frame, Point

SIZES = ((200, 155, 80), (200, 200, 80), (250, 200, 100), (300, 250, 120), (400, 350, 180), (500, 400, 200))
WALL = 2.5
POST = 14
FOOT_IN = (21, 11)
"""How far in the feet are: from the ends, which clears the posts, and from the front and back."""


def box_name(box: BoxBounds) -> str:
    return f"Box {box.right - box.left:g} × {box.back - box.front:g} × {box.high:g}"


def add_box(to: Assembly, box: BoxBounds, stage: str, lid_stage: str) -> dict[str, Piece]:
    """Add a bought box, and return its faces by name. They are flat shapes, to be drilled from templates."""
    plan, faces = solids.rectangle(*box[:4]), {}

    def face(name: str, flat: FlatShape, at: str = stage) -> None:
        faces[name] = to.add(Piece(f"Box's {name}", flat, GREY_BOX, at, included=True))

    face("floor", FlatShape(plan, WALL, "box", Frame()))
    face("lid", FlatShape(plan, WALL, "box", Frame((0, 0, box.high - WALL))), lid_stage)
    for side, (frame, length) in box.walls(WALL).items():
        inset = WALL if side in ("left", "right") else 0
        outline = solids.rectangle(inset, WALL, length - inset, box.high - WALL)
        face(side, FlatShape(outline, WALL, "box", frame))
    middle, side_length = (POST + WALL) / 2, POST - WALL
    posts = solids.union(
        solids.block(x, y, side_length, side_length, WALL, box.high - WALL)
        for x in (box.left + middle, box.right - middle)
        for y in (box.front + middle, box.back - middle)
    )
    to.add(Piece(box_name(box), posts, GREY_BOX, stage))
    return faces


def feet(box: BoxBounds) -> list[Point]:
    ends, sides = FOOT_IN
    return [
        (x, y) for x in (box.left + ends, box.right - ends) for y in (box.front + sides, box.back - sides)
    ]


def add_feet(to: Assembly, box: BoxBounds, floor: Piece, stage: str) -> None:
    for x, y in feet(box):
        foot = small_parts.add_foot(to, x, y, stage, lift=25)
        nut = small_parts.add_nut(to, Frame((x, y, WALL)), stage, (0, 0, box.high + 10))
        head, grip = (x, y, -small_parts.FOOT_GRIP), small_parts.FOOT_GRIP + WALL
        to.screw(M3.longest(16), head, UP, grip, [foot, floor], nut, stage)
