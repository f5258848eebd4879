"""Flat drawings of the model: a piece with its sizes, and who stands where. y runs down."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, prod

from slapkit import cutting
from slapkit.cutting import CutDrawing
from slapkit.manual.paint import Area, spread
from slapkit.model import floor_plan
from slapkit.model.assembly import Piece
from slapkit.model.buttons import DOME_COLOURS
from slapkit.model.floor_plan import FloorPlan
from slapkit.model.solids import Point
from slapkit.svg import Svg

_RED, _PINK, _BLUE, _INK = "#d9432f", "#e08f83", "#1668d6", "#1d2142"
_FIGURE = 16
"""The size of an ordinate's figure."""


def draw_cuts(svg: Svg, cuts: CutDrawing, left: float, bottom: float, scale: float, fill: str | None) -> None:
    """Draw a cut drawing on `svg`. With no `fill`, draw only its lines."""
    for layer, points in sorted(cuts.paths, key=lambda path: (path[0], cutting.is_hole(path[1]))):
        placed = [(left + x * scale, bottom - y * scale) for x, y in points]
        if layer == "MARK":
            svg.path(placed, "none", _BLUE, 2.6)
        else:
            svg.path(placed, "none" if not fill else "white" if cutting.is_hole(points) else fill, _INK, 1.6)
    for x, y, diameter, _ in cuts.holes:
        radius, inside = max(diameter * scale / 2, 2.2), "white" if fill or diameter < 10 else "none"
        svg.add(
            "circle",
            cx=left + x * scale,
            cy=bottom - y * scale,
            r=radius,
            fill=inside,
            stroke=_INK,
            stroke_width=1.4,
        )


def _ordinates(points: Sequence[Point], whole: float, scale: float) -> Iterator[tuple[float, float, float]]:
    """Yield each different first coordinate, how far its line must reach, and where its figure goes.

    They are rounded to the millimetre, except the piece's `whole` size, which is as its title has it.
    """
    reach: dict[float, float] = {}
    for along, across in points:
        value = whole if abs(along - whole) < 0.5 else round(along)
        reach[value] = max(across, reach.get(value, 0))
    values = sorted(reach)
    for value, at in zip(values, spread([value * scale for value in values], _FIGURE + 1), strict=True):
        yield value, reach[value], at


def _scale(piece: Piece, width: float, height: float) -> float:
    across, up = piece.flat.size
    return min((width - 105) / across, (height - 135) / up)


def _draw_piece(svg: Svg, piece: Piece, count: int, cell: Area) -> None:
    """Draw a piece with its sizes. All are from its bottom left corner, so one tape measure finds them."""
    cuts, scale = CutDrawing.of(piece.flat), _scale(piece, cell.width, cell.height)
    left = cell.x + (cell.width - cuts.width * scale) / 2 + 32
    bottom = cell.y + (cell.height + cuts.height * scale) / 2 - 6
    top = bottom - cuts.height * scale
    holes = Counter((hole.diameter, hole.job) for hole in cuts.holes)
    listed = ", ".join(f"{n} × Ø{diameter:g} ({job})" for (diameter, job), n in holes.items())
    sizes = f"{cuts.width:g} × {cuts.height:g} × {piece.flat.thickness:g}"
    svg.text(left, top - (44 if listed else 22), f"{count} × {piece.name}: {sizes}", 21, "start", _INK)
    svg.text(left, top - 20, listed and f"Holes: {listed}", 16, "start", _INK)

    points = [(hole.x, hole.y) for hole in cuts.holes if hole.job != "screw" or len(cuts.holes) < 6]
    for _, contour in cuts.paths:
        xs, ys = zip(*contour, strict=True)
        points += contour if len(contour) <= 12 else [(min(xs), min(ys)), (max(xs), max(ys))]
    draw_cuts(svg, cuts, left, bottom, scale, piece.colour)
    for value, reach, at in _ordinates(points, cuts.width, scale):
        x = left + value * scale
        svg.line([(x, bottom - reach * scale), (x, bottom)], _PINK, 0.7)
        svg.line([(x, bottom), (x, bottom + 7), (left + at, bottom + 22)], _RED, 0.8)
        svg.turned_text(left + at, bottom + 25, f"{value:g}", _FIGURE, "end", _RED)
    for value, reach, at in _ordinates([(y, x) for x, y in points], cuts.height, scale):
        y = bottom - value * scale
        svg.line([(left + reach * scale, y), (left, y)], _PINK, 0.7)
        svg.line([(left, y), (left - 7, y), (left - 22, bottom - at)], _RED, 0.8)
        svg.text(left - 25, bottom - at, f"{value:g}", _FIGURE, "end", _RED)
    draw_cuts(svg, cuts, left, bottom, scale, None)  # Again, so that no ordinate hides an edge.

    for x, y, _, text in cuts.labels:
        svg.text(left + x * scale, bottom - y * scale, text, 22, fill=_BLUE)
    for x, y, diameter, job in cuts.holes:
        if job in ("POWER", "SERVICE", "VESA"):  # Their sizes do not tell them apart.
            svg.text(left + x * scale, bottom - (y + diameter / 2) * scale - 12, job, 15, fill=_INK)


def pieces_drawing(pieces: Sequence[tuple[Piece, int]]) -> Svg:
    """Draw pieces with their counts, in one column or two: whichever draws them bigger."""
    svg = Svg(0, 0, 1000, 850)
    grids = [(columns, 1000 / columns, 850 / ceil(len(pieces) / columns)) for columns in (1, 2)]
    columns, width, height = max(
        grids, key=lambda grid: prod(_scale(piece, *grid[1:]) for piece, _ in pieces)
    )
    for place, (piece, count) in enumerate(pieces):
        row, column = divmod(place, columns)
        _draw_piece(svg, piece, count, Area(column * width, row * height, width, height))
    return svg


def seating_drawing(plan: FloorPlan) -> Svg:
    """Draw a cabinet from above, with each player's shoulders."""
    half = floor_plan.SHOULDERS / 2
    behind = [s.edge.point_at(s.along + way * half, -330) for s in plan.seats for way in (-1, 1)]
    spots = [*plan.outline, *behind]
    xs, ys = zip(*spots, strict=True)
    svg = Svg(min(xs) - 20, -max(ys) - 60, max(xs) - min(xs) + 40, max(ys) - min(ys) + 100)

    def down(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x, -y) for x, y in points]

    svg.path(down(plan.outline), "#f3dfb6", _INK, 4)
    size = plan.size
    depth = size.screen_height_mm if plan.table_top else size.screen_depth_mm
    svg.rect(-size.screen_width_mm / 2, -depth / (1 + plan.table_top), size.screen_width_mm, depth, "#2a3570")
    for seat in plan.seats:
        eyes, out = seat.eyes, -floor_plan.EYES_OUTSIDE - 50
        shoulders = [seat.edge.point_at(seat.along + way * (half - 75), out) for way in (-1, 1)]
        svg.line(down(shoulders), "#c9cdd9", 150)
        for x, y in shoulders:
            svg.add("circle", cx=x, cy=-y, r=75, fill="#c9cdd9")
        if not plan.table_top:
            svg.line(down([(0, 0), eyes]), _RED, 3)
        x, y = seat.edge.point_at(seat.along, out - 20)
        svg.add("circle", cx=x, cy=-y, r=90, fill="white", stroke=_INK, stroke_width=4)
        svg.text(x, -y - 22 * (not plan.table_top), str(seat.number), 70)
        if not plan.table_top:
            svg.text(x, -y + 40, f"{seat.off_axis:.0f}°", 46, fill=_RED)
        buttons = [
            (seat.dome, size.dome_mm, DOME_COLOURS[seat.number][1]),
            (seat.flip, size.flip_mm, "white"),
        ]
        for place, diameter, fill in buttons:
            if place:
                svg.add(
                    "circle",
                    cx=place[0],
                    cy=-place[1],
                    r=diameter / 2,
                    fill=fill,
                    stroke=_INK,
                    stroke_width=4,
                )
    return svg
