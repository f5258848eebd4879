"""The project's circuit boards as solids: the two hubs and the pod board. x and y are a board's own."""

from manifold3d import Manifold

from slapkit.hub import board, footprints
from slapkit.hub.board import Board, Opening, PlacedComponent
from slapkit.model import small_parts, solids
from slapkit.model.assembly import BLACK, BOARD_GREEN, WHITE, Assembly, Piece
from slapkit.model.solids import Frame, Vector

LATCH_ROOM = 8
"""The height that is kept free above a network socket, for a finger to press the plug's latch."""
OUTWARDS: dict[str, Vector] = {
    "front": (0, -1, 0), "back": (0, 1, 0), "left": (-1, 0, 0), "right": (1, 0, 0), "up": (0, 0, 1),
}  # fmt: skip
_WIRE_SOCKETS = ("JST_XH_1x02", "JST_PH_1x03")
PART_COLOURS = {"Resistor": "#d9b778", "Capacitor": "#e9e3d0", "Pico": "#2f8f5b"}
PART_COLOURS |= dict.fromkeys(_WIRE_SOCKETS, WHITE)


def lead_sockets(pcb: Board) -> list[Opening]:
    """Return a board's network sockets, from the left. They are the only openings along its front."""
    return sorted((each for each in pcb.openings if each.faces == "front"), key=lambda each: each.x)


def mouth(frame: Frame, opening: Opening) -> Frame:
    """Return the middle of a sideways socket's face, with z outwards. `frame` is the board's."""
    x, y, _ = OUTWARDS[opening.faces]
    outwards = solids.moved(solids.scaled(frame.x, x), frame.y, y)
    return Frame.along(frame.at(opening.x, opening.y, board.THICKNESS + opening.cutout.above_board), outwards)


def _body(placed: PlacedComponent) -> Manifold:
    """Return a part as a block on the board. A Pico stands on its sockets, and a wire socket is empty."""
    width, depth, height = placed.size
    if placed.footprint.name == "Pico":
        usb = solids.block(0, 3 - placed.footprint.depth / 2, 8, 6, 12, 14.8).rotate((0, 0, placed.turn))
        return solids.block(0, 0, width, depth, 11, 12) + solids.block(0, 0, 7, 7, 12, 13) + usb
    if placed.footprint.name in _WIRE_SOCKETS:
        return solids.block(0, 0, width, depth, 0, 7) - solids.block(0, 0, width - 1.6, depth - 1.6, 2, 8)
    body = solids.block(0, 0, width, depth, 0, height)
    if placed.footprint is footprints.BUTTON:
        face = Frame.along((0, -placed.footprint.depth / 2, 4), (0, -1, 0))
        body += face.place(solids.cylinder(3.5, 0, footprints.BUTTON_STEM)).rotate((0, 0, placed.turn))
    return body


def add_board(to: Assembly, name: str, pcb: Board, frame: Frame, stage: str, lift: float) -> Piece:
    """Add a board and its parts. `frame` is at the front left corner of the board's underside."""
    holes = solids.union_2d(solids.circle(board.HOLE_DIAMETER, *hole) for hole in pcb.holes)
    bare = solids.rectangle(0, 0, pcb.width, pcb.depth, board.CORNER_RADIUS) - holes
    mouths = solids.union(
        mouth(frame, socket).place(solids.block(0, 0, 12, 8.4, -11, 1)) for socket in lead_sockets(pcb)
    )
    by_colour: dict[str, list[Manifold]] = {}
    for placed in pcb.placed:
        body = _body(placed).translate((placed.x, placed.y, board.THICKNESS))
        by_colour.setdefault(PART_COLOURS.get(placed.footprint.name, BLACK), []).append(body)
    apart = solids.scaled(frame.z, lift)
    piece = to.add(Piece(name, frame.place(bare.extrude(board.THICKNESS)), BOARD_GREEN, stage, apart))
    for colour, bodies in by_colour.items():
        solid = frame.place(solids.union(bodies)) - mouths
        to.add(Piece(f"{name}'s parts", solid, colour, stage, apart, included=True))
    return piece


def add_lead(to: Assembly, name: str, frame: Frame, socket: Opening, stage: str) -> None:
    """Add the end of a network lead, plugged into a board whose frame is `frame`."""
    face = mouth(frame, socket)
    lead, lift = small_parts.plugged_lead(face), solids.scaled(face.z, 30)
    to.add(Piece(name, lead, small_parts.LEAD_COLOUR, stage, lift, included=True))
