"""The printed case of either hub. x and y are the board's own.

Four screws hold the base, the board and the cover together. The network sockets are flush with the front,
so nothing is over their latches. On the Pi's hub, the Pi stands on the cover, in the open air.
"""

from collections.abc import Iterator
from itertools import product
from math import dist

from manifold3d import Manifold

from slapkit.hub import board
from slapkit.hub.board import Hub, Opening
from slapkit.model import boards, enclosure, raspberry_pi, small_parts, solids
from slapkit.model.assembly import BOARD_GREEN, PLASTIC, Assembly, BuildStage, Piece
from slapkit.model.enclosure import BASE, BOSS, GAP, WALL
from slapkit.model.fixings import BOARD_SCREW
from slapkit.model.solids import DOWN, Frame, Point

STAGES = (
    BuildStage("shell"),
    BuildStage("board", on_bench=("board",)),
    *map(BuildStage, ("close", "pads", "pi", "leads")),
)
_UNDER_BOARD = BASE + board.LEGS_BELOW + 0.5
_BOARD_TOP = _UNDER_BOARD + board.THICKNESS
_ROOF = 1.6
_BACK_GAP = 1.2
"""The back edge of a board may have nubs where it was snapped from its panel."""
_PI_SCREW, _PI_BOSS_DEPTH = BOARD_SCREW.longest(12), 7
_PI_GRIP = small_parts.SPACER + raspberry_pi.THICKNESS


def _top_openings(hub: Hub) -> list[Opening]:
    """Return the sockets that need a window in the cover. Those for a cabinet's back buttons do not."""
    covered = (*board.BACK_BUTTONS, board.TO_PI)
    return [opening for opening in hub.openings if opening.faces == "up" and opening.name not in covered]


def _notches(hub: Hub, high: float) -> Iterator[Manifold]:
    """Yield what is cut from the cover for the board's front edge, and for each socket and button."""
    sockets = boards.lead_sockets(hub)
    left, right = sockets[0].x - sockets[0].cutout.width / 2, sockets[-1].x + sockets[-1].cutout.width / 2
    top = _BOARD_TOP + sockets[0].cutout.height + GAP
    yield solids.prism(solids.rectangle(left - GAP, -1, right + GAP, WALL + 1), 0, top)
    yield solids.prism(solids.rectangle(-GAP, -1, hub.width + GAP, WALL + 1), 0, _BOARD_TOP + GAP)
    for _, _, x, y, (width, depth, _) in _top_openings(hub):
        yield solids.block(x, y, width + 3, depth + 4, high - _ROOF - 1, high + 1)
    for opening in hub.openings:
        width, height, above_board = opening.cutout
        if opening.faces not in ("front", "up"):
            face = boards.mouth(Frame((0, 0, _UNDER_BOARD)), opening)
            below, above = _BOARD_TOP + above_board, max(height, 8) / 2 + GAP
            notch = solids.rectangle(-max(width, 8) / 2 - GAP, -below, max(width, 8) / 2 + GAP, above)
            yield face.place(solids.prism(notch, -1, 8))


def _pico_window(hub: Hub, high: float) -> Manifold:
    """Return the window over the Pico's LED and its BOOTSEL button, which are next to its USB socket."""
    usb = next(opening for opening in hub.openings if opening.faces == "left")
    return solids.prism(solids.slot(usb.x + 12, usb.y, 20, 18), high - _ROOF - 1, high + 1)


def _pad_beside(hub: Hub, screw: Point) -> Point:
    """Return the place for a pad that is nearest to a screw's corner, and leaves the screw's head clear."""
    corner = hub.width * round(screw[0] / hub.width), hub.depth * round(screw[1] / hub.depth)
    inset = small_parts.PAD // 2
    places = product(range(inset - 2, int(hub.width) - inset + 3), range(inset, int(hub.depth) - inset + 3))
    return min((at for at in places if dist(at, screw) >= inset + 3.5), key=lambda at: dist(at, corner))


def _pi_corner(hub: Hub) -> Point:
    """Return where the Pi goes. Its header is in front of the hub's ribbon socket, the same way round."""
    ribbon = max(_top_openings(hub), key=lambda opening: opening.cutout.width)
    return ribbon.x - raspberry_pi.HEADER_X, ribbon.y - 12 - raspberry_pi.DEPTH


def _add_pi(to: Assembly, corner: Point, holes: list[Point], high: float, cover: Piece) -> None:
    solid = raspberry_pi.solid().translate((*corner, high + small_parts.SPACER))
    pi = to.add(Piece("Raspberry Pi", solid, BOARD_GREEN, "pi", (0, 0, 40)))
    for x, y in holes:
        spacer = small_parts.add_spacer(to, Frame((x, y, high)), "pi", lift=18)
        to.screw(_PI_SCREW, (x, y, high + _PI_GRIP), DOWN, _PI_GRIP, [pi, spacer], cover, "pi")


def printed_case(hub: Hub, seats: int) -> Assembly:
    to, carries_pi = Assembly("Hub's case", STAGES), hub.controller == "Pi"
    high = _BOARD_TOP + max(placed.size[2] for placed in hub.placed) + 1 + _ROOF
    side = GAP + WALL
    outline = solids.rectangle(-side, 0, hub.width + side, hub.depth + _BACK_GAP + WALL, 3)
    added = [solids.cylinder(BOSS, _BOARD_TOP, high - _ROOF, *hole) for hole in hub.holes]
    cuts = [enclosure.pilot_hole(hole, _BOARD_TOP) for hole in hub.holes]
    if carries_pi:
        corner = _pi_corner(hub)
        pi_holes = [(corner[0] + x, corner[1] + y) for x, y in raspberry_pi.HOLES]
        added += [solids.cylinder(BOSS, high - _PI_BOSS_DEPTH, high - 1, *hole) for hole in pi_holes]
        cuts += [solids.cylinder(2, high - _PI_BOSS_DEPTH - 1, high + 1, *hole) for hole in pi_holes]
    else:
        cuts.append(_pico_window(hub, high))
    shell = enclosure.hollow_shell(outline, high, _ROOF) - solids.union(_notches(hub, high))
    shell = shell + solids.union(added) - solids.union(cuts)
    cover = to.add(Piece("Hub cover", shell, PLASTIC, "shell", bed=enclosure.UPSIDE_DOWN))

    tray = solids.prism(outline, 0, BASE)
    tray += solids.union(solids.cylinder(BOSS, 0, _UNDER_BOARD, *hole) for hole in hub.holes)
    tray += solids.block(hub.width / 2, WALL / 2, hub.width - 4, WALL, 0, _UNDER_BOARD)
    tray -= solids.union(map(enclosure.screw_hole, hub.holes))
    base = to.add(Piece("Hub base", tray, PLASTIC, "board", bed=Frame()))
    frame = Frame((0, 0, _UNDER_BOARD))
    fitted = boards.add_board(to, "Hub board", hub, frame, "board", lift=40)
    for x, y in hub.holes:
        enclosure.add_screw(to, (x, y), _BOARD_TOP, [base, fitted], cover)
        small_parts.add_pad(to, _pad_beside(hub, (x, y)))
    if carries_pi:
        _add_pi(to, corner, pi_holes, high, cover)
    for socket in boards.lead_sockets(hub)[:seats]:
        boards.add_lead(to, "Pod's lead", frame, socket, "leads")
    return to
