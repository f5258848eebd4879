"""What is printed on the Pico's hub and on the pod board. Nothing is printed on their undersides."""

from collections.abc import Iterator

from slapkit.hub.board import BACK_BUTTONS, SEATS, TO_PI, Board, PlacedComponent
from slapkit.hub.marks import Circle, Mark, Polyline, Text, box
from slapkit.hub.pico import footprints
from slapkit.hub.pico.layout import HUB_BOARD, seat_x
from slapkit.hub.pico.pod import POD_BOARD
from slapstation.base import header
from slapstation.service import part_values


def _outline(placed: PlacedComponent) -> Iterator[Mark]:
    """Yield a socket's outline, or the dot by a chip's pin 1, for checking the board house's preview."""
    shape = placed.footprint
    x, y = shape.width / 2, shape.depth / 2
    if shape is footprints.JACK:
        yield Polyline((placed.at(-x + 0.3, y + 0.3), placed.at(x - 0.3, y + 0.3)))
    elif shape.upright:
        yield Polyline(tuple(placed.at(*corner) for corner in box(-x, -y, x, y)))
    elif shape.polarised:
        yield Circle(placed.at(-x - 0.5, shape.pads[0].y), 0.3, 0.3)


def _hub_words() -> Iterator[Mark]:
    for seat in SEATS:
        yield Text((seat_x(seat), 17), f"SEAT {seat}", 1.7)
    yield Polyline(box(0.8, 50.1, 7, 58.1))
    yield Text((3.9, 54.1), "USB", 1.8, 90)
    yield Text((30, 56), "PICO GOES HERE", 2.2)
    yield Text((30, 52), "chips up, USB at the edge", 1.5)
    yield Polyline(((12, 54.1), (8, 54.1), (9.2, 55.1), (9.2, 53.1), (8, 54.1)), 0.3)
    yield Text((90, 61.6), "SPARE", 1.8)
    yield Text((90, 58.8), f"5 V, {part_values.LAMP_OHMS} ohm", 1.2)
    yield from (Text((88.4, 49.5), "-", 1.6), Text((91.6, 49.5), "+", 1.6))
    yield Text((38, 69.3), "SLAPSTATION HUB", 2.2)
    yield Text((38, 66.3), "Its sockets are not for a network", 1.2)
    for name in BACK_BUTTONS:
        yield Text((HUB_BOARD.socket(name).x, 38.1), name, 1.4)
    to_pi = HUB_BOARD.socket(TO_PI)
    yield Text((72.3, 66.8), TO_PI, 1.8)
    for pad, name in to_pi.nets.items():
        yield Text((to_pi.pad_at(pad)[0], 63.2), str(header.HEADER_PIN[BACK_BUTTONS[name]]), 1.4)


def _pod_words() -> Iterator[Mark]:
    for socket in POD_BOARD.placed[1:]:
        yield Text((socket.x, 16.8), "-LAMP+" if socket.marking == "LAMP" else socket.marking, 1.4)
    yield Text((4, 13), "POD", 1.2)


def front(board: Board) -> list[Mark]:
    words = _pod_words() if board is POD_BOARD else _hub_words()
    return [*(mark for placed in board.placed for mark in _outline(placed)), *words]
