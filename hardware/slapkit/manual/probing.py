"""The picture for trying the hub's board alone: where the multimeter goes. y runs down."""

from collections.abc import Callable

from slapkit.hub import board, solder_order
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.manual.paint import INK
from slapkit.model.solids import Point
from slapkit.svg import COLOURS, Svg

_GREEN, _DARK, _TIN, _YELLOW = "#2f8558", "#1f5a3c", "#d4d7d9", "#ffd54a"
_SCALE, _LEFT, _TOP = 5.7, 180, 40


def from_below(x: float, y: float) -> Point:
    """Return where a point of the board is in the picture of its solder side."""
    return _LEFT + (board.WIDTH - x) * _SCALE, _TOP + (board.DEPTH - y) * _SCALE


def _joints(
    svg: Svg, hub: Hub, placed: PlacedComponent, at: Callable[[float, float], Point], scale: float
) -> None:
    for socket, number in solder_order.pins_that_beep(hub):
        if socket is placed:
            x, y = at(*placed.pad_at(number))
            svg.add("circle", cx=x, cy=y, r=1.45 * scale, fill=_YELLOW)
    for pad in placed.footprint.pads:
        x, y = at(*placed.at(pad.x, pad.y))
        fill = _TIN if pad.copper else "#222"
        svg.add("circle", cx=x, cy=y, r=(pad.copper or pad.drill) * scale / 2, fill=fill, stroke=_DARK)


def _solder_side(svg: Svg, hub: Hub) -> None:
    svg.text(_LEFT, 18, "The solder side", 24, "start", INK)
    svg.rect(_LEFT, _TOP, board.WIDTH * _SCALE, board.DEPTH * _SCALE, _GREEN, 16, 1.5)
    for x, y in (from_below(*hole) for hole in board.HOLES):
        svg.add("circle", cx=x, cy=y, r=9, fill="white")
    for placed in hub.placed:
        _joints(svg, hub, placed, from_below, _SCALE)
    for seat in board.SEATS:
        svg.text(*from_below(board.seat_x(seat), 2.8), f"seat {seat}", 18, fill="white")
    for colour, (placed, pad) in solder_order.probes(hub).items():
        x, y = from_below(*placed.pad_at(pad))
        for width, stroke in ((8, "white"), (4.5, COLOURS[colour])):
            svg.line([(x - 12, y), (150, y)], stroke, width)
            svg.add("circle", cx=x, cy=y, r=11, fill="none", stroke=stroke, stroke_width=width)
        svg.rect(10, y - 17, 150, 34, COLOURS[colour], 12)
        svg.text(85, y, f"{colour} probe", 21, fill="white")


def _one_socket(svg: Svg, hub: Hub) -> None:
    socket, scale = hub["J1"], 17

    def at(x: float, y: float) -> Point:
        return 180 + (socket.x - x) * scale, 790 + (socket.y - y) * scale

    svg.text(30, 592, "Under each seat's socket", 22, "start", INK)
    svg.rect(30, 614, 300, 250, _GREEN, 10, 1.5)
    _joints(svg, hub, socket, at, scale)
    x, y = at(*socket.pad_at(solder_order.pins_that_beep(hub)[0][1]))
    svg.text(x - 20, y + 44, "only these beep", 20, fill=_YELLOW)


def _printed_side(svg: Svg, hub: Hub) -> None:
    scale, left, top = 2.75, 420, 614
    names = {"J7": "12 V socket", "D8": "green LED", "U1": "lamp driver", "A1": "Nano"}
    svg.text(left, 592, "The printed side", 22, "start", INK)
    svg.rect(left, top, board.WIDTH * scale, board.DEPTH * scale, _GREEN, 8, 1.5)
    for placed in sorted(hub.placed, key=lambda placed: placed.reference in names):
        x, y = left + placed.x * scale, top + (board.DEPTH - placed.y) * scale
        across, down, _ = (side * scale for side in placed.size)
        name = names.get(placed.reference)
        if name and placed.x > board.WIDTH / 2:
            svg.line([(x, y), (left + board.WIDTH * scale + 18, y)], INK, 1.5)
            svg.text(left + board.WIDTH * scale + 24, y, name, 20, "start", INK)
        svg.rect(x - across / 2, y - down / 2, across, down, "white" if name else _DARK, 2, bool(name))
        if name and placed.x < board.WIDTH / 2:
            svg.text(x, y, name, 20, fill=INK)
        if placed.reference == "U1":  # Its notch.
            svg.add("circle", cx=x, cy=y - down / 2, r=6, fill=_GREEN)


def probing_picture(hub: Hub) -> Svg:
    svg = Svg(0, 0, 1000, 870)
    _solder_side(svg, hub)
    _one_socket(svg, hub)
    _printed_side(svg, hub)
    return svg
