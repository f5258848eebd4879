"""A pod's socket, and the lead in it. Both are tied to the floor, behind the buttons.

The socket's terminals face right. The lead leaves it to the left, and turns a corner to the back. It is tied
on each side of the corner, so a tug never reaches its plug. x and y are the pod's own.
"""

from math import cos, radians, sin

from slapkit.model import small_parts, solids
from slapkit.model.assembly import BLACK, BOARD_GREEN, Assembly, Keepout, Piece
from slapkit.model.solids import Point

LENGTH, WIDTH, HEIGHT = 60, 36, 22
"""The size of the biggest socket that fits. Makers' sockets differ, and ties hold a smaller one as well."""
EXIT_X = -44
"""Where the lead goes through the back."""
LEAST_STANCE, LEAST_RIGHT = 66, 90
"""Feet that are this far from the dome, all round and to the right, leave room for it all."""
_MOUTH, _Y = 18, 36
_TERMINALS, _WIRES, _PLUG, _BEND = 12, 12, 30, 14
_ALONG_Y = (0, 1, 0)


def _add_socket(to: Assembly, floor: float) -> list[Point]:
    end, top = _MOUTH + LENGTH, floor + HEIGHT
    body = solids.block(end - (LENGTH + _TERMINALS) / 2, _Y, LENGTH - _TERMINALS, WIDTH, floor, top)
    body -= solids.block(_MOUTH, _Y, 30, 12, floor + 5.5, floor + 14.5)
    terminals = solids.block(end - _TERMINALS / 2, _Y, _TERMINALS, WIDTH, floor, top - 5)
    for y in (_Y + 4 * (way - 3.5) for way in range(8)):
        terminals -= solids.cylinder(3, top - 7, top, end - _TERMINALS / 2, y)
        terminals -= solids.block(end, y, 6, 2.6, floor + 5, floor + 9)
    to.add(Piece("Socket", body, BLACK, "lead"))
    to.add(Piece("Socket's terminals", terminals, BOARD_GREEN, "lead", included=True))
    wires = solids.block(end + _WIRES / 2, _Y, _WIRES, WIDTH, floor, top)
    to.keepouts.append(Keepout("the socket's wires", wires))
    places = [(_MOUTH + along, _Y) for along in (18, 40)]
    return [hole for at in places for hole in small_parts.add_tie(to, at, top, "lead", _ALONG_Y, WIDTH + 4)]


def _add_lead(to: Assembly, floor: float, back: float, rise: float) -> list[Point]:
    high, low, boot = floor + 10, floor + rise + small_parts.LEAD / 2 + 0.1, _MOUTH - _PLUG
    plug = solids.block(_MOUTH + 2, _Y, 24, 11.6, high - 4, high + 4)
    plug += solids.block((boot + _MOUTH - 8) / 2, _Y, _PLUG - 8, 14, high - 6, high + 6)
    x, y = EXIT_X + _BEND, _Y + _BEND
    corner = [(x - _BEND * sin(radians(a)), y - _BEND * cos(radians(a)), low) for a in range(0, 91, 30)]
    bends = [(boot + 2, _Y, high), (boot - 2, _Y, high), (x + 5, _Y, low), *corner, (EXIT_X, back + 60, low)]
    to.add(Piece("Lead", plug + small_parts.lead(bends), small_parts.LEAD_COLOUR, "lead"))
    top = low + small_parts.LEAD / 2 + 0.1
    before = small_parts.add_tie(to, (x + 2, _Y), top, "lead", _ALONG_Y)
    return before + small_parts.add_tie(to, (EXIT_X, back - 12), top, "lead")


def add(to: Assembly, floor: float, back: float, rise: float = 0) -> list[Point]:
    """Add the socket and its lead, and return the holes that their ties need.

    The lead leaves the pod `rise` above the floor.
    """
    return _add_socket(to, floor) + _add_lead(to, floor, back, rise)
