"""Draws a hub's board from above, with its parts on it."""

from collections.abc import Collection, Iterator
from math import cos, radians, sin

from slapkit.hub import board, footprints, silkscreen
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.hub.marks import Circle, Mark, Polyline, Text, box, svg

GREEN, TIN, GOLD, BLACK, GREY = "#17663a", "#d4d7d9", "#e0b84c", "#1d1f21", "#45494d"
_BANDS = {
    "black": "#111111", "brown": "#7a4420", "red": "#d92b2b", "orange": "#f58a1f",
    "green": "#1f9e45", "violet": "#8a3fd1",
}  # fmt: skip


def laminate(left: float, front: float, width: float, depth: float) -> Polyline:
    """Return a bare board with rounded corners."""
    radius = board.CORNER_RADIUS
    xs, ys = (left + radius, left + width - radius), (front + radius, front + depth - radius)
    centres = (xs[1], ys[1]), (xs[0], ys[1]), (xs[0], ys[0]), (xs[1], ys[0])
    points = tuple(
        (x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees)))
        for corner, (x, y) in enumerate(centres)
        for degrees in range(90 * corner, 90 * corner + 91, 15)
    )
    return Polyline(points, 0, GREEN, GREEN)


def bare(hub: Hub) -> Iterator[Mark]:
    yield laminate(0, 0, board.WIDTH, board.DEPTH)
    yield from (Circle(hole, board.HOLE_DIAMETER, 0, fill="white") for hole in board.HOLES)
    yield from silkscreen.front(hub)
    for placed in hub.placed:
        for pad in placed.footprint.pads:
            (x, y), half = placed.at(pad.x, pad.y), pad.copper / 2
            if placed.footprint.is_square(pad):
                yield Polyline(box(x - half, y - half, x + half, y + half), 0, fill=TIN)
            else:
                yield Circle((x, y), pad.copper, 0, fill=TIN)
            yield Circle((x, y), pad.drill, 0, fill=BLACK)


def body(placed: PlacedComponent, *, with_chip: bool = True) -> Iterator[Mark]:
    """Draw a part. Without its chip, the lamp driver is an empty socket."""
    shape = placed.footprint
    x, y = shape.width / 2, shape.depth / 2

    def block(left: float, front: float, right: float, back: float, colour: str) -> Polyline:
        return Polyline(
            tuple(placed.at(*corner) for corner in box(left, front, right, back)), 0.1, colour, colour
        )

    def pins(size: float, colour: str) -> Iterator[Polyline]:
        return (block(p.x - size, p.y - size, p.x + size, p.y + size, colour) for p in shape.pads)

    if shape in (footprints.RESISTOR, footprints.DIODE, footprints.SMALL_DIODE):
        yield Polyline((placed.pad_at(1), placed.pad_at(2)), 0.6, TIN)
    match shape:
        case footprints.RESISTOR:
            colours = [_BANDS[name] for name in placed.part.specification.split(": ")[1].split(", ")]
            is_precise = len(colours) == 4  # A 1% resistor is blue, has one more band, and ends in brown.
            yield block(-x, -y, x, y, "#a9c4d4" if is_precise else "#e3cfa3")
            bands = [(-2.4 + 1.1 * n, colour) for n, colour in enumerate(colours)]
            for at, colour in [*bands, (2.4, _BANDS["brown"] if is_precise else GOLD)]:
                yield block(at - 0.3, -y, at + 0.3, y, colour)
        case footprints.SMALL_DIODE:
            yield from (block(-x, -y, x, y, "#e8793a"), block(-x + 0.2, -y, -x + 0.9, y, BLACK))
        case footprints.DIODE:
            yield from (block(-x, -y, x, y, BLACK), block(-x + 0.2, -y, -x + 0.9, y, TIN))
        case footprints.CAPACITOR:
            yield block(-x, -y, x, y, "#f1f0e8")
        case footprints.WIRE_SOCKET:
            yield from (block(-x, -y, x, y, "#f1f0e8"), block(-x + 0.8, -y + 0.8, x - 0.8, y - 0.8, TIN))
            yield from pins(0.3, GREY)
        case footprints.DRIVER:
            yield from (block(-x, -y, x, y, GREY), *pins(0.6, TIN))
            notch = placed.at(-x + 1.1, 0)
            if with_chip:
                yield from (block(-x, -3.1, x, 3.1, BLACK), Circle(notch, 2, 0, fill=GREY))
                yield Text((placed.x, placed.y), placed.marking, 1.6, 90)
            else:
                yield Circle(notch, 2, 0, fill=BLACK)
        case footprints.RIBBON_SOCKET:
            yield from (block(-x, -y, x, y, GREY), block(-x + 1.2, -y + 1.2, x - 1.2, y - 1.2, BLACK))
            yield from (block(-2.2, -y, 2.2, -y + 1.3, BLACK), *pins(0.3, GOLD))
        case footprints.BUTTON:
            yield block(-1.75, -y - footprints.BUTTON_STEM, 1.75, -y, BLACK)
            yield from (block(-x, -y, x, y, TIN), block(-x + 0.6, -y + 0.5, x - 0.6, 0.2, GREY))
        case _:
            yield from (block(-x, -y, x, y, BLACK), block(-x, -y, x, -y + 3, GREY))


def picture(hub: Hub, fitted: Collection[PlacedComponent] | None = None) -> str:
    """Return an SVG picture of the board with the `fitted` parts on it. By default it has every part."""
    bodies = (mark for placed in (hub.placed if fitted is None else fitted) for mark in body(placed))
    return svg([*bare(hub), *bodies], (-4, -4), (board.WIDTH + 8, board.DEPTH + 13), 8)
