"""How each cabinet holds its screen: an upright on a mast, and a table top in a well."""

from collections.abc import Sequence
from math import ceil

from slapkit.model import solids
from slapkit.model.assembly import BLACK, GLASS, STEEL, FlatShape, Piece
from slapkit.model.carcass import PLYWOOD, Carcass
from slapkit.model.fixings import M4, M6, WOOD_SCREW
from slapkit.model.floor_plan import round_up
from slapkit.model.solids import UP, Frame, Point
from slapstation.config.box import Box

GUARD_SHEET, GUARD_MATERIAL = 6, "clear polycarbonate"
SCREEN_RISE = 120
"""The gap from the panel to an upright screen's lower edge, which is room to lift the panel out."""
VESA_BITE = (6, 8)
"""The least and most of a bolt that goes into the screen."""
VENT = 28
_AIR_OVER_SCREEN = 8


def vesa_holes(size: Box) -> list[Point]:
    """Return the VESA holes, measured from the middle of the screen.

    A pattern that is too big for the screen gives way to a smaller standard one.
    """
    room = min(size.screen_width_mm, size.screen_height_mm) - 20
    half = next(pitch for pitch in (size.vesa_mm, 100, 75, 50) if pitch <= min(room, size.vesa_mm)) / 2
    most = size.screen_height_mm / 2 - 10 - half
    drop = max(-most, min(most, size.vesa_drop_mm))
    return [(x, y - drop) for x in (-half, half) for y in (-half, half)]


def _add_screen(box: Carcass, back: Frame, holder: Piece, shaft: float) -> None:
    """Bolt the screen to `holder`. `back` is the middle of the screen's back, with z towards the viewer."""
    size, to, holes = box.size, box.assembly, vesa_holes(box.size)
    width, height, depth = size.screen_width_mm, size.screen_height_mm, size.screen_depth_mm
    face = solids.block(0, 0, width - 16, height - 16, depth - 1, depth)
    lift = solids.scaled(back.z, 260)
    body = to.add(
        Piece("Screen", back.place(solids.block(0, 0, width, height, 0, depth) - face), BLACK, "screen", lift)
    )
    to.add(Piece("Screen's face", back.place(face), "#2a3570", "screen", lift, included=True))

    kind = M6 if holes[-1][0] >= 100 else M4
    bolt = kind.shortest(box.sheet + 1 + VESA_BITE[0])
    washers = max(1, ceil(bolt.length - box.sheet - VESA_BITE[1]))  # Each is 1 mm thick.
    ring = solids.circle(3 * kind.diameter) - solids.circle(bolt.clearance)
    for x, y in holes:
        for n in range(1, washers + 1):
            washer = back.shifted(x, y, -box.sheet - n).place(ring.extrude(1))
            washer_lift = solids.scaled(back.z, -6 * n)
            to.add(Piece(f"Washer M{kind.diameter:g}", washer, STEEL, "screen", washer_lift))
        grip = box.sheet + washers
        to.screw(bolt, back.at(x, y, -grip), back.z, grip, [holder], body, "screen", shaft)
        holder.flat.holes[-1] = holder.flat.holes[-1]._replace(job="VESA")


def build_upright(box: Carcass, back_buttons: Sequence[str]) -> None:
    size, sheet, plan = box.size, box.sheet, box.plan
    back_y, middle = size.screen_depth_mm, box.top + SCREEN_RISE + size.screen_height_mm / 2
    first = plan.seats[0]
    to_domes = (first.dome[0] ** 2 + first.dome[1] ** 2) ** 0.5
    length = round_up(to_domes * 0.94 - plan.plate / 2 - 50 + back_y - sheet)
    rib = box.add_standing_board(
        "Rib", Frame((sheet / 2, back_y - sheet - 1, sheet), (0, -1, 0), UP), length, box.wall_height, "frame"
    )
    rib.flat.outline -= solids.slot(round(length / 2), 50, 70, 28)

    holes = vesa_holes(size)
    half, height = max(120, round_up(holes[-1][0] + 40)), round_up(middle + holes[-1][1] + 40)
    frame = Frame((half, back_y, 0), (-1, 0, 0), UP)
    flat = FlatShape(solids.rectangle(0, 0, 2 * half, height), sheet, PLYWOOD, frame)
    mast = box.add_board("Mast", flat, "mount", (0, 220, 0))
    short = WOOD_SCREW.longest(2 * sheet - 2)
    for x in (25 - half, -40, 40, half - 25):
        for z in (sheet + 20, sheet + box.wall_height - 20):
            box.assembly.screw(
                short, (x, back_y + sheet, z), (0, -1, 0), sheet, [mast], box.walls["back"], "mount"
            )
            mast.flat.holes[-1] = mast.flat.holes[-1]._replace(job="mast")
    _add_screen(box, Frame((0, back_y, middle), y=UP), mast, shaft=100)

    back = box.walls["back"].flat.size[0]
    beside_mast = round((back / 2 - half) / 2)
    box.add_back_panel("back", back_buttons, back - beside_mast)
    box.add_handle("left")
    box.add_handle("right")
    box.close(under_a_screen=True)


def build_table_top(box: Carcass, back_buttons: Sequence[str]) -> None:
    """Make a carcass into a table top.

    The well's walls come up through the panel, and the guard lies on them, flush with it.
    """
    size, sheet, to = box.size, box.sheet, box.assembly
    x, y = (side / 2 for side in box.plan.well_size)
    height = box.wall_height + sheet - GUARD_SHEET
    sides = [
        box.add_standing_board(
            "Well side",
            Frame((-way * (x + sheet), -way * y, sheet), (way, 0, 0), UP),
            2 * (x + sheet),
            height,
            "frame",
        )
        for way in (1, -1)
    ]
    ends = [
        box.add_standing_board(
            "Well end", Frame((way * x, -way * y, sheet), (0, way, 0), UP), 2 * y, height, "frame"
        )
        for way in (1, -1)
    ]
    screen_back = sheet + height - _AIR_OVER_SCREEN - size.screen_depth_mm
    for side in sides:  # Air and the screen's leads pass through these.
        for along in (
            {round(x + sheet + way * max(0, x - 100)) for way in (-1, 1)} if x > 170 else {round(x + sheet)}
        ):
            side.flat.outline -= solids.slot(along, height - 45, 110, 28)

    holes = vesa_holes(size)
    half, centre = holes[-1][0] + 20, (holes[0][1] + holes[-1][1]) / 2
    low, high = max(-y, centre - half), min(y, centre + half)
    flat = FlatShape(solids.rectangle(-x, low, x, high), sheet, PLYWOOD, Frame((0, 0, screen_back - sheet)))
    cradle = box.add_board("Cradle", flat, "frame", (0, 0, 400))
    for way, end in zip((1, -1), ends, strict=True):
        for screw_y in (low + 25, high - 25):
            head = (way * (x + sheet), screw_y, screen_back - sheet / 2)
            to.screw(box.long_screw, head, (-way, 0, 0), sheet, [end], cradle, "frame")
            end.flat.holes[-1] = end.flat.holes[-1]._replace(job="cradle")
            to.pieces[-1].lift = (way * 70, 0, 170)
    _add_screen(box, Frame((0, 0, screen_back)), cradle, shaft=round_up(max(100, screen_back)))
    for piece in to.pieces:
        if piece.stage == "screen" and piece.colour == STEEL:  # Shown below the base, where they go in.
            piece.lift = (0, 0, 2 * piece.lift[2] - screen_back - 130)
    for hole in holes:
        box.base.flat.drill((*hole, 0), VENT, "vent")  # The screen's bolts are reached through these.
    for way in (-1, 1) if x > holes[-1][0] + 120 else ():
        for row in (-1, 0, 1):
            box.base.flat.drill((way * (x - 60), row * min(80, y - 20), 0), VENT, "vent")

    box.panel.flat.outline -= solids.rectangle(-x - sheet - 1, -y - sheet - 1, x + sheet + 1, y + sheet + 1)
    outline = solids.rectangle(-x - sheet, -y - sheet, x + sheet, y + sheet)
    guard = FlatShape(outline, GUARD_SHEET, GUARD_MATERIAL, Frame((0, 0, sheet + height)))
    to.add(Piece("Guard", guard, GLASS, "guard", (0, 0, 220)))

    box.add_back_panel("back left", back_buttons, round(box.walls["back left"].flat.size[0] / 2))
    for corner in ("front left", "front right", "back left", "back right"):
        box.add_handle(corner)
    box.close()
