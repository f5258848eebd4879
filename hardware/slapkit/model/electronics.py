"""The boards and the speaker inside a cabinet.

Each takes the free place on the base that is nearest to the leads' hole, but for the seats' pod boards.
"""

from collections.abc import Iterable
from math import dist

from manifold3d import Manifold

from slapkit.hub import board
from slapkit.hub.board import Hub, Opening
from slapkit.hub.footprints import Cutout
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.model import boards, raspberry_pi, small_parts, solids, switch
from slapkit.model.assembly import BLACK, BOARD_GREEN, STEEL, Keepout, Piece
from slapkit.model.carcass import ELECTRONICS_HEIGHT, LEADS_HOLE, Carcass
from slapkit.model.fixings import BOARD_SCREW
from slapkit.model.floor_plan import SeatPlace, round_up
from slapkit.model.solids import DOWN, UP, Frame, Point

_STAGE, _LIFT, _GRID = "electronics", 70, 15
PLUG = 50
"""The length kept free in front of every socket, for a plug and for its lead to turn upwards."""
PLUG_ROOM = "Room for a plug"
_PLUG_COLOUR = "#7fb2e5"
_PI_SOCKETS = (
    Opening("power", "front", 11.2, 0, Cutout(13, 8, 1.6)),
    Opening("HDMI", "front", 26, 0, Cutout(13, 8, 1.6)),
    Opening("USB", "right", 85, 28, Cutout(54, 16, 8)),
)
_SPEAKER_SIZE, _ROUND_SPEAKER = (85, 45, 34), 15


class _FreeFloor:
    """The free floor is the part of the base that nothing stands on yet."""

    def __init__(self, box: Carcass, near: Point) -> None:
        low, high = box.sheet + 0.5, box.sheet + ELECTRONICS_HEIGHT
        in_the_way = [room.solid for room in box.assembly.keepouts]
        for piece in box.assembly.pieces:
            if piece.stage in ("frame", "back buttons") and piece is not box.base and piece.colour != STEEL:
                in_the_way.append(piece.solid)
        taken = []
        for solid in in_the_way:
            left, front, bottom, right, back, top = solid.bounding_box()
            if bottom < high and top > low:
                taken.append(solids.rectangle(left - 4, front - 4, right + 4, back + 4))
        if box.plan.table_top:
            x, y = box.plan.well_size
            taken.append(solids.rectangle(-x / 2, -y / 2, x / 2, y / 2))
        self.free = solids.polygon(box.plan.outline).offset(-box.sheet - 8) - solids.union_2d(taken)
        left, front, right, back = (round(side) for side in self.free.bounds())
        self.places = [(x, y) for x in range(left + 1, right, _GRID) for y in range(front + 1, back, _GRID)]
        self.near = near

    def take(self, width: float, depth: float) -> Point:
        """Reserve the free rectangle of this size that is nearest, and return its front left corner."""
        for x, y in sorted(self.places, key=lambda p: dist((p[0] + width / 2, p[1] + depth / 2), self.near)):
            wanted = solids.rectangle(x, y, x + width, y + depth)
            if (wanted - self.free).is_empty():
                self.free -= wanted
                self.places = [
                    p for p in self.places if not (x <= p[0] < x + width and y <= p[1] < y + depth)
                ]
                return x, y
        raise AssertionError("the smallest cabinet has room for the most boards")


def _screw_down(box: Carcass, piece: Piece, corner: Point, holes: tuple[Point, ...]) -> None:
    grip = small_parts.SPACER + board.THICKNESS
    shaft = round_up(box.wall_height + box.sheet)  # So that the handle is above the walls.
    for hole in holes:
        x, y = corner[0] + hole[0], corner[1] + hole[1]
        spacer = small_parts.add_spacer(box.assembly, Frame((x, y, box.sheet)), _STAGE, _LIFT / 2)
        head = (x, y, box.sheet + grip)
        box.assembly.screw(
            BOARD_SCREW.longest(16), head, DOWN, grip, [piece, spacer], box.base, _STAGE, shaft
        )


def _keep_clear(box: Carcass, corner: Point, sockets: Iterable[Opening]) -> None:
    """Add the room for each plug as a piece, so that the check for clashes finds anything in its way."""
    top = box.sheet + small_parts.SPACER + board.THICKNESS
    for _, faces, x, y, cutout in sockets:
        frame = Frame.along((corner[0] + x, corner[1] + y, top + cutout.above_board), boards.OUTWARDS[faces])
        room = frame.place(solids.block(0, 0, cutout.width, cutout.height, 0, PLUG))
        box.assembly.add(Piece(PLUG_ROOM, room, _PLUG_COLOUR, "plugs", (0, 0, _LIFT), included=True))


def _add_pi(box: Carcass, corner: Point) -> None:
    solid = raspberry_pi.solid().translate((*corner, box.sheet + small_parts.SPACER))
    pi = box.assembly.add(Piece("Raspberry Pi", solid, BOARD_GREEN, _STAGE, (0, 0, _LIFT)))
    _screw_down(box, pi, corner, raspberry_pi.HOLES)
    _keep_clear(box, corner, _PI_SOCKETS)


def _add_hub(box: Carcass, hub: Hub, corner: Point) -> None:
    frame = Frame((*corner, box.sheet + small_parts.SPACER))
    fitted = boards.add_board(box.assembly, "Hub board", hub, frame, _STAGE, _LIFT)
    _screw_down(box, fitted, corner, hub.holes)
    sideways = (opening for opening in hub.openings if opening.faces != "up")
    _keep_clear(box, corner, (each for each in sideways if each.name not in board.BACK_BUTTONS))


def _add_speaker(box: Carcass, floor: _FreeFloor) -> None:
    width, depth, _ = _SPEAKER_SIZE
    x, y = floor.take(width + 2 * _ROUND_SPEAKER, depth + 2 * _ROUND_SPEAKER)
    solid = Manifold.cube(_SPEAKER_SIZE).translate((x + _ROUND_SPEAKER, y + _ROUND_SPEAKER, box.sheet))
    box.assembly.add(Piece("Speaker", solid, BLACK, _STAGE, (0, 0, _LIFT)))


def _add_pod_board(box: Carcass, seat: SeatPlace) -> None:
    """Hang a seat's pod board under the panel, behind FLIP. Its socket faces right, away from the dome."""
    plan, to, (dx, dy) = box.plan, box.assembly, seat.edge.direction
    along = seat.along + max(plan.plate / 2, switch.WIRE_REACH) + 4 + POD_BOARD.depth
    inward = plan.flip_reach + switch.WIRE_REACH + 4 + POD_BOARD.width
    under_panel = Frame(
        (*seat.edge.point_at(along, inward), box.top - box.sheet), (dy, -dx, 0), (-dx, -dy, 0)
    )
    frame, grip = under_panel.shifted(0, 0, small_parts.SPACER), small_parts.SPACER + board.THICKNESS
    fitted = boards.add_board(to, "Pod board", POD_BOARD, frame, "plates", lift=50)
    screw = BOARD_SCREW.longest(16)
    for x, y in POD_BOARD.holes:
        spacer = small_parts.add_spacer(to, under_panel.shifted(x, y), "plates", lift=25)
        to.screw(screw, under_panel.at(x, y, grip), UP, grip, [fitted, spacer], box.panel, "plates")
    (socket,) = boards.lead_sockets(POD_BOARD)
    room = solids.block(0, 0, socket.cutout.width, socket.cutout.height, 0, PLUG)
    to.keepouts.append(Keepout(f"seat {seat.number}'s lead", boards.mouth(frame, socket).place(room)))


def add_electronics(box: Carcass, hub: Hub) -> None:
    wall = box.plan.edge("back left" if box.plan.table_top else "back")
    floor = _FreeFloor(box, wall.point_at(wall.length * (0.5 if box.plan.table_top else 0.8), 100))
    way_in = box.leads_hole.place(solids.block(0, 0, PLUG, LEADS_HOLE[1], -PLUG, 0))
    box.assembly.add(Piece(PLUG_ROOM, way_in, _PLUG_COLOUR, "plugs", included=True))
    floor.free -= way_in.project()

    # The Pi is straight behind the hub, so that what joins them reaches and lies flat.
    is_pico = hub.controller == "Pico"
    left, in_line, right = (PLUG, 0, PLUG + raspberry_pi.WIDTH - hub.width) if is_pico else (0, 9, 4)
    x, y = floor.take(left + hub.width + right, 2 * PLUG + hub.depth + raspberry_pi.DEPTH + 4)
    corner = (x + left, y + PLUG)
    _add_pi(box, (corner[0] + in_line, corner[1] + hub.depth + PLUG))
    _add_hub(box, hub, corner)
    for seat in box.plan.seats:
        _add_pod_board(box, seat)
    _add_speaker(box, floor)
