"""Draws the Pico's hub, the pod board and their panel from above, with what is really printed on them."""

from collections.abc import Iterable, Iterator

from slapkit.hub import pcb
from slapkit.hub.board import HOLE_DIAMETER, Board, PlacedComponent
from slapkit.hub.marks import Circle, Mark, Point, Polyline, Text, box, svg
from slapkit.hub.pico import footprints, panel, silkscreen
from slapkit.hub.pico.layout import HUB_BOARD
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.hub.picture import BLACK, GOLD, GREEN, GREY, TIN, laminate

_PICO_GREEN, _IVORY, _SHADE = "#2f9e55", "#f1f0e8", "#c9c7b8"


def _body(placed: PlacedComponent) -> Iterator[Mark]:
    shape = placed.footprint
    x, y = shape.width / 2, shape.depth / 2

    def block(half_x: float, half_y: float, colour: str, at: Point = (0, 0)) -> Polyline:
        corners = box(at[0] - half_x, at[1] - half_y, at[0] + half_x, at[1] + half_y)
        return Polyline(tuple(placed.at(*corner) for corner in corners), 0, colour, colour)

    def pins(half: float, colour: str) -> Iterator[Polyline]:
        return (block(half, half, colour, (pad.x, pad.y)) for pad in shape.pads)

    yield from (block(p.copper / 2, p.depth / 2, TIN, (p.x, p.y)) for p in shape.pads if not p.drill)
    match shape:
        case footprints.JACK:
            yield from (block(x, y, BLACK), block(3, 1.5, GREY, (0, 1.5 - y)))
        case footprints.WIRE_SOCKET | footprints.PI_SOCKET:
            yield from (block(x, y, _IVORY), block(x - 0.8, y - 0.8, _SHADE), *pins(0.35, GREY))
        case footprints.FRONT_STRIP | footprints.BACK_STRIP:
            yield from (block(x, y, BLACK), *pins(0.5, GREY))
        case footprints.PICO:
            yield from (block(x, y - 1.3, _PICO_GREEN), block(4, 2.9, TIN, (0, 2.9 - y)))
            yield from (block(3.5, 3.5, BLACK), block(1.6, 2.1, _IVORY, (3.5, 13.3 - y)))
            for pin in footprints.FRONT_STRIP.pads:
                for side in (-1, 1):
                    yield Circle(placed.at(side * footprints.PICO_ROWS_APART / 2, pin.x), 1.6, 0, fill=GOLD)
            yield Text(placed.at(0, 13), "Pico", 2.4)
        case footprints.CLAMP:
            yield block(0.65, y, BLACK)
        case footprints.SUPPRESSOR | footprints.DRIVER:
            half = 0.8 if shape is footprints.SUPPRESSOR else 3.75
            yield block(x, half, BLACK)
            yield Circle(placed.at(shape.pads[0].x + 0.1 * half, -0.6 * half), 0.35 * half, 0, fill=TIN)
        case _:
            yield block(x * 0.5, y * 0.9, "#b08d57" if shape is footprints.CAPACITOR else BLACK)


def _on_top(holes: Iterable[Point], printed: list[Mark], placed: Iterable[PlacedComponent]) -> list[Mark]:
    drilled = (Circle(hole, HOLE_DIAMETER, 0, fill="white") for hole in holes)
    return [*drilled, *printed, *(mark for each in placed for mark in _body(each))]


def marks(board: Board, *, with_pico: bool = True) -> list[Mark]:
    """Return the hub or the pod board as it arrives, once it is snapped apart, in the board's own mm."""
    placed = (each for each in board.placed if with_pico or each.footprint is not footprints.PICO)
    return [laminate(0, 0, board.width, board.depth), *_on_top(board.holes, silkscreen.front(board), placed)]


def panel_marks() -> list[Mark]:
    """Return the panel as it arrives. It is `panel.SIZE` across."""
    art, (width, depth) = panel.panel(), panel.SIZE
    boards = [laminate(0, 0, HUB_BOARD.width, HUB_BOARD.depth)]
    pitch, front = (width - POD_BOARD.width) / (len(panel.PODS) - 1), depth - POD_BOARD.depth
    boards += [laminate(n * pitch, front, POD_BOARD.width, POD_BOARD.depth) for n in range(len(panel.PODS))]
    for x in panel.TABS:
        corners = box(x - pcb.TAB_WIDTH / 2, HUB_BOARD.depth - 0.1, x + pcb.TAB_WIDTH / 2, front + 0.1)
        boards.append(Polyline(corners, 0, GREEN, GREEN))
    perforations = (Circle(at, pcb.PERFORATION_DRILL, 0, fill="white") for at in art.perforations)
    fitted = (each for each in art.placed if each.footprint.pads)
    return [*boards, *perforations, *_on_top(art.holes, [*art.front], fitted)]


def picture(drawn: list[Mark], size: Point) -> str:
    """Return the marks of a board of that size as an SVG picture."""
    return svg(drawn, (-3, -3), (size[0] + 6, size[1] + 6), 10)
