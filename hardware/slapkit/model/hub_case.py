"""The hub's board as a solid, and its case in three ways. x and y are the board's own."""

from collections.abc import Iterator

from manifold3d import Manifold

from slapkit.hub import board, footprints
from slapkit.hub.board import Hub, Opening
from slapkit.model import bought_box, laser_box, pod, small_parts, solids
from slapkit.model.assembly import BLACK, BOARD_GREEN, PLASTIC, Assembly, BuildStage, Piece
from slapkit.model.fixings import M3
from slapkit.model.laser_box import BoxBounds
from slapkit.model.solids import UP, Frame, Point

STAGES = (
    BuildStage("shell"),
    BuildStage("board", on_bench=("board",)),
    BuildStage("close"),
    BuildStage("leads"),
)
SPACER = 5
_GAP, _WALL, _BASE = 0.4, 1.6, 2.4
_WINDOW = 8
_APRON = 52
"""How far the base goes on in front of the sockets.

The leads are tied to that part, so a tug never reaches a plug.
"""
_TIES = [(board.seat_x(seat), 8.0 - _APRON) for seat in board.SEATS]
PART_COLOURS = {
    "Resistor": "#d9b778",
    "Capacitor": "#e9e3d0",
    "Fuse": "#f2c230",
    "LED": "#59d659",
    "Nano": "#3f86e0",
}


def add_board(to: Assembly, hub: Hub, frame: Frame, stage: str, lift: float) -> Piece:
    """Add the hub's board and its parts. `frame` is at the front left corner of the board's underside."""
    holes = solids.union_2d(solids.circle(board.HOLE_DIAMETER, *hole) for hole in board.HOLES)
    bare = (solids.rectangle(0, 0, board.WIDTH, board.DEPTH, board.CORNER_RADIUS) - holes).extrude(
        board.THICKNESS
    )
    by_colour: dict[str, list[Manifold]] = {}
    for placed in hub.placed:
        width, depth, height = placed.size
        body = solids.block(placed.x, placed.y, width, depth, 0, height)
        if placed.footprint is footprints.SEAT_SOCKET:
            body -= solids.block(placed.x, 0, 12, 26, 3, 12)
        elif placed.footprint is footprints.BUTTON:
            tip = Frame.along((placed.x, board.DEPTH - 1, footprints.BUTTON.height / 2), (0, 1, 0))
            body += tip.place(solids.cylinder(3.5, 0, 1 + footprints.BUTTON_STEM))
        by_colour.setdefault(PART_COLOURS.get(placed.footprint.name, BLACK), []).append(body)
    piece = to.add(Piece("Hub board", frame.place(bare), BOARD_GREEN, stage, (0, 0, lift)))
    for colour, bodies in by_colour.items():
        solid = frame.shifted(0, 0, board.THICKNESS).place(solids.union(bodies))
        to.add(Piece("Hub board's parts", solid, colour, stage, piece.lift, included=True))
    return piece


def led_place(hub: Hub) -> Point:
    """Return the position of the green LED, which has a window over it."""
    return next((placed.x, placed.y) for placed in hub.placed if placed.footprint is footprints.LED)


def _headroom(hub: Hub) -> float:
    return max(placed.size[2] for placed in hub.placed) + 1


def _notches(hub: Hub, button: float) -> Iterator[tuple[str, Point, float, float]]:
    """Yield the wall, place, width and height above the board of each notch in the cover.

    The notches are open below, so that the cover drops on.
    """
    sockets = [opening for opening in hub.openings if opening.faces == "front"]
    first, last = sockets[0], sockets[-1]
    yield (
        "front",
        ((first.x + last.x) / 2, 0),
        last.x - first.x + first.cutout.width + 2,
        first.cutout.height + 1,
    )
    for opening in hub.openings:
        if opening.faces in ("back", "left"):
            width = max(opening.cutout.width + 1, button)
            yield opening.faces, (opening.x, opening.y), width, opening.cutout.above_board + width / 2


def _top_openings(hub: Hub) -> list[Opening]:
    """Return the opening in the top: for the ribbon on a Pi's hub, or a Pi's four button pins on a Nano's."""
    upward = [opening for opening in hub.openings if opening.faces == "up"]
    return [max(upward, key=lambda opening: opening.cutout.width)]


def _add_leads(to: Assembly, seats: int, floor: float, board_top: float) -> None:
    """Add the pods' leads. Each drops from its plug to the apron, and is tied there."""
    for x, y in _TIES[:seats]:
        plug = solids.block(x, -4, 11.6, 26, board_top + 3.4, board_top + 11.6)
        low, high = floor + small_parts.LEAD / 2 + 0.1, board_top + 7.5
        bends = [(x, -16, high), (x, -22, high), (x, y + 5, low), (x, y - 45, low)]
        lead = plug + small_parts.lead(bends)
        to.add(Piece("Pod's lead", lead, small_parts.LEAD_COLOUR, "leads", included=True))
        small_parts.add_tie(to, (x, y), floor + small_parts.LEAD + 0.2, "leads")


def printed_case(hub: Hub, seats: int) -> Assembly:
    """Return the printed case. Four screws hold its feet, its base, the board and its cover together."""
    to = Assembly("Printed case", STAGES)
    under = _BASE + SPACER
    board_top = under + board.THICKNESS
    ceiling, edge = board_top + _headroom(hub), _GAP + _WALL
    plan = solids.rectangle(-edge, -edge, board.WIDTH + edge, board.DEPTH + edge, 4)
    cover = solids.prism(plan, _BASE, ceiling + 2) - solids.prism(plan.offset(-_WALL), 0, ceiling)
    cover += solids.union(solids.cylinder(6.8, board_top, ceiling + 1, *hole) for hole in board.HOLES)
    cuts = [solids.cylinder(pod.PILOT, 0, pod.PRINTED_SCREW.length, *hole) for hole in board.HOLES]
    for side, (x, y), width, height in _notches(hub, button=8):
        if side == "left":
            cuts.append(solids.block(-edge, y, 6, width, 0, board_top + height))
        else:
            cuts.append(solids.block(x, y, width, 6, 0, board_top + height))
    for opening in _top_openings(hub):
        width, depth = opening.cutout.width + 3, opening.cutout.height + 5
        cuts.append(solids.block(opening.x, opening.y, width, depth, ceiling - 1, ceiling + 3))
    cuts.append(solids.cylinder(_WINDOW, ceiling - 1, ceiling + 3, *led_place(hub)))
    lid = to.add(Piece("Hub cover", cover - solids.union(cuts), PLASTIC, "shell", bed=pod.UPSIDE_DOWN))

    plate = solids.rectangle(-edge, -_APRON, board.WIDTH + edge, board.DEPTH + edge, 4)
    tie_holes = small_parts.tie_holes(_TIES)
    plate -= solids.union_2d(solids.circle(small_parts.TIE_HOLE, *place) for place in tie_holes)
    tray = plate.extrude(_BASE) + solids.union(solids.cylinder(6.8, 1, under, *hole) for hole in board.HOLES)
    tray -= solids.union(solids.cylinder(pod.PRINTED_SCREW.clearance, -1, 20, *hole) for hole in board.HOLES)
    base = to.add(Piece("Hub base", tray, PLASTIC, "board", bed=Frame()))
    fitted = add_board(to, hub, Frame((0, 0, under)), "board", lift=40)
    for x, y in board.HOLES:
        foot = small_parts.add_foot(to, x, y, "close", lift=65)
        head, grip = (x, y, -small_parts.FOOT_GRIP), small_parts.FOOT_GRIP + board_top
        to.screw(pod.PRINTED_SCREW, head, UP, grip, [foot, base, fitted], lid, "close")
    _add_leads(to, seats, _BASE, board_top)
    return to


def _bolt_board(to: Assembly, hub: Hub, floor: Piece, stage: str) -> float:
    """Bolt the board to a case's floor, and return the height of the board's upper face."""
    under = floor.flat.thickness + SPACER
    fitted, board_top = add_board(to, hub, Frame((0, 0, under)), stage, lift=40), under + board.THICKNESS
    for x, y in board.HOLES:
        spacer = small_parts.add_spacer(to, (x, y, floor.flat.thickness), SPACER, stage, lift=18)
        nut = small_parts.add_nut(to, Frame((x, y, board_top)), stage, (0, 0, 65))
        to.screw(M3.longest(16), (x, y, 0), UP, board_top, [floor, spacer, fitted], nut, stage)
    return board_top


def laser_case(hub: Hub, seats: int, sheet: float) -> Assembly:
    to, edge = Assembly("Laser-cut case", STAGES), _GAP + sheet
    high = 2 * sheet + SPACER + board.THICKNESS + _headroom(hub) + 2
    box = BoxBounds(-3 - sheet, -edge, board.WIDTH + 3 + sheet, board.DEPTH + edge, sheet, high)
    shell = laser_box.add_shell(to, "Hub", box, sheet, "shell")
    outline = solids.rectangle(box.left - 8, -_APRON, box.right + 8, box.back, 3)
    base = laser_box.add_base(to, "Hub base", outline, sheet, "board")
    board_top = _bolt_board(to, hub, base, "board")
    for side, point, width, height in _notches(hub, button=12):  # A fingertip must reach through the wall.
        flat = shell[side].flat
        along, _ = flat.frame.local((*point, 0))
        flat.outline -= solids.rectangle(along - width / 2, -1, along + width / 2, board_top - sheet + height)
    for opening in _top_openings(hub):
        x, y, width, depth = (
            opening.x,
            opening.y,
            opening.cutout.width / 2 + 1.5,
            opening.cutout.height / 2 + 2.5,
        )
        shell["top"].flat.outline -= solids.rectangle(x - width, y - depth, x + width, y + depth)
    shell["top"].flat.drill((*led_place(hub), 0), _WINDOW, "LED")
    for x, y in small_parts.tie_holes(_TIES):
        base.flat.drill((x, y, 0), small_parts.TIE_HOLE, "tie")
    left, right = box.left + sheet / 2, box.right - sheet / 2
    back_left = 56 if any(opening.faces == "left" for opening in hub.openings) else 72
    places = [
        ("left", (left, 17)),
        ("left", (left, back_left)),
        ("right", (right, 17)),
        ("right", (right, 72)),
    ]
    laser_box.bolt_down(to, base, [(shell[side], place) for side, place in places], "close")
    _add_leads(to, seats, sheet, board_top)
    return to


def drilled_case(hub: Hub, seats: int) -> Assembly:
    """Return the case made from a bought box.

    The board is against the back wall, and the plugs are inside the box.
    """
    stages = (BuildStage("shell"), BuildStage("board"), BuildStage("leads"), BuildStage("close"))
    to, (length, width, high), wall = Assembly("Drilled case", stages), bought_box.SIZES[0], bought_box.WALL
    left, back = (board.WIDTH - length) / 2, board.DEPTH + _GAP + wall
    box = BoxBounds(left, back - width, left + length, back, 0, high)
    faces = bought_box.add_box(to, box, "shell", "close")
    bought_box.add_feet(to, box, faces["floor"], "shell")
    board_top = _bolt_board(to, hub, faces["floor"], "board")
    for opening in hub.openings:
        if opening.faces in ("back", "left"):
            point = (opening.x, opening.y, board_top + opening.cutout.above_board)
            faces[opening.faces].flat.drill(point, 16 if opening.faces == "left" else 12, opening.name)
    for opening in _top_openings(hub):
        flat = faces["back"].flat
        along, up = flat.frame.local((opening.x, 0, board_top + 27))
        flat.outline -= solids.slot(along, up, max(opening.cutout.width + 8, 36), 12)
    faces["lid"].flat.drill((*led_place(hub), 0), 2 * _WINDOW, "LED")  # Wider, since the LED is far below.
    first, last = _TIES[0][0] - left, _TIES[seats - 1][0] - left
    faces["front"].flat.outline -= solids.slot((first + last) / 2, wall + 10, last - first + 16, 16)
    for x, y in small_parts.tie_holes(_TIES[:seats]):
        faces["floor"].flat.drill((x, y, 0), small_parts.TIE_HOLE, "tie")
    _add_leads(to, seats, wall + 2, board_top)
    return to
