"""Puts figures on a page. Sizes are in points, from its bottom left."""

from collections.abc import Mapping, Sequence
from functools import partial
from importlib.resources import files
from itertools import accumulate, combinations
from math import atan2, cos, dist, sin
from typing import NamedTuple

import numpy as np
from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from slapkit.manual.illustration import Illustration
from slapkit.manual.render import Rendering, render
from slapkit.manual.sketch import ACCENT, INK
from slapkit.manual.step import Figure
from slapkit.model.solids import Floats, Point
from slapkit.svg import Svg

PALE, GOLD = "#f1f2f6", "#f4c454"
TEXT, BOLD, HEADING, TYPED = "Vera", "VeraBd", "Fredoka", "Courier-Bold"
_PIXELS_A_POINT = 150 / 72
_NARROWER = 0.92
"""The scale of an SVG's text in the manual, since Vera is wider than the fonts that an SVG is shown in."""

rl_config.useA85 = 0  # It would make every picture a quarter bigger.
registerFont(TTFont(TEXT, "Vera.ttf"))
registerFont(TTFont(BOLD, "VeraBd.ttf"))
registerFontFamily(TEXT, normal=TEXT, bold=BOLD)
registerFont(TTFont(HEADING, str(files("slapstation.screen") / "fonts/Fredoka-SemiBold.ttf")))


class Area(NamedTuple):
    """An area is a rectangle on a page."""

    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, up: float) -> "Area":
        return Area(self.x + across, self.y + up, self.width - 2 * across, self.height - 2 * up)


def write(
    page: Canvas, x: float, y: float, text: str, font: str, size: float, colour: str, at: float = 0
) -> None:
    """Write one line of text. `at` is how much of the text is left of x: 0.5 centres it."""
    page.setFont(font, size)
    page.setFillColor(colour)
    page.drawString(x - at * stringWidth(text, font, size), y, text)


def balloon(page: Canvas, x: float, y: float, letter: str, radius: float = 2.9 * mm) -> None:
    page.setFillColor(INK)
    page.setStrokeColor("white")
    page.setLineWidth(0.8)
    page.circle(x, y, radius, fill=1)
    write(page, x, y - 0.45 * radius, letter, HEADING, 1.3 * radius, "white", 0.5)


def text_width(text: str, size: float) -> float:
    """Return the width of an SVG's text, as it is painted in the manual."""
    return float(stringWidth(text, TEXT, size * _NARROWER))


def _colour(value: float | str) -> str:
    name = str(value)
    return "#" + "".join(2 * digit for digit in name[1:]) if name[0] == "#" and len(name) == 4 else name


def _paint_svg(page: Canvas, svg: Svg, area: Area) -> None:
    left, top, width, height = svg.box
    scale = min(area.width / width, area.height / height)
    page.translate(area.x + (area.width - width * scale) / 2, area.y + (area.height + height * scale) / 2)
    page.scale(scale, scale)
    page.translate(-left, top)
    for tag, body, given in svg.shapes:
        n = {name: value for name, value in given.items() if not isinstance(value, str)}
        fill, stroke = (_colour(given.get(name, "none")) for name in ("fill", "stroke"))
        if tag == "text":
            at = {"start": 0, "middle": 0.5, "end": 1}[str(given["text_anchor"])]
            page.saveState()
            page.translate(n["x"], -n["y"])
            page.rotate(-float(str(given.get("transform", "0")).removeprefix("rotate(").split()[0]))
            font, size = (HEADING, 1) if "font_weight" in given else (TEXT, _NARROWER)
            font = TYPED if "font_family" in given else font
            write(page, 0, 0, body, font, n["font_size"] * size, fill, at)
            page.restoreState()
            continue
        style = {"fill": fill != "none", "stroke": stroke != "none"}
        page.setFillColor(fill if style["fill"] else "white")
        page.setStrokeColor(stroke if style["stroke"] else "white")
        page.setLineWidth(n.get("stroke_width", 1))
        if tag == "rect":
            page.roundRect(n["x"], -n["y"] - n["height"], n["width"], n["height"], n.get("rx", 0), **style)
        elif tag == "circle":
            page.circle(n["cx"], -n["cy"], n["r"], **style)
        else:
            path = page.beginPath()
            for place, point in enumerate(str(given["points"]).split()):
                x, y = map(float, point.split(","))
                (path.lineTo if place else path.moveTo)(x, -y)
            if tag == "polygon":
                path.close()
            page.drawPath(path, **style)


def _strokes(page: Canvas, lines: Floats, colour: str, width: float) -> None:
    page.setStrokeColor(colour)
    page.setLineWidth(width)
    rows = (lines / _PIXELS_A_POINT).tolist()
    page.addLiteral(
        "".join("{:.1f} {:.1f} m {:.1f} {:.1f} l\n".format(*row) for row in rows) + "S" * bool(rows)
    )


def _spot(picture: Rendering, illustration: Illustration, name: str) -> Point | None:
    """Return a point for a leader to end at, on whichever piece of that name shows most."""
    seen = np.bincount(picture.owners[::2, ::2].ravel() + 1, minlength=len(illustration.pieces) + 1)[1:]
    named = [i for i, piece in enumerate(illustration.pieces) if piece.name == name]
    named = [i for i in named if not illustration.shown[i].faint] or named
    spot = picture.spot_on(max(named, key=lambda i: seen[i])) if named else None
    return spot and (spot[0] / _PIXELS_A_POINT, spot[1] / _PIXELS_A_POINT)


def _leader(page: Canvas, spot: Point, end: Point) -> None:
    for colour, width in (("white", 1.8), (INK, 0.7)):
        page.setStrokeColor(colour)
        page.setLineWidth(width)
        page.line(*spot, *end)
    page.setFillColor(INK)
    page.setStrokeColor("white")
    page.circle(*spot, 1.7, fill=1)


def _lines_cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    def straddles(line: tuple[Point, Point], ends: tuple[Point, Point]) -> bool:
        (ax, ay), (bx, by) = line
        first, second = ((bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in ends)
        return first * second < 0

    return straddles(one, other) and straddles(other, one)


def untangled(spots: Sequence[Point], ends: Sequence[Point]) -> list[Point]:
    """Return the ends, swapped until no two leaders cross. Each swap shortens the leaders, so this stops."""
    ends = list(ends)
    for a, b in combinations(range(len(spots)), 2):
        if _lines_cross((spots[a], ends[a]), (spots[b], ends[b])):
            ends[a], ends[b] = ends[b], ends[a]
            return untangled(spots, ends)
    return ends


def _balloons(
    page: Canvas, picture: Rendering, illustration: Illustration, letters: Mapping[str, str]
) -> None:
    """Draw each piece's letter in a balloon. It goes on bare paper near the piece, if there is any."""
    height, width = picture.owners.shape
    placed: list[Point] = []

    def is_bad(spot: Point, place: Point) -> tuple[bool, bool]:
        x, y = (round(side * _PIXELS_A_POINT) for side in place)
        is_off = not (-12 < x < width + 12 and 0 < y < height)
        under = picture.owners[max(0, y - 20) : y + 20, max(0, x - 20) : x + 20]
        others = [
            point for line in zip(spots.values(), placed, strict=False) for point in np.linspace(*line, 12)
        ]
        is_crowded = any(dist(place, other) < 8 * mm for other in placed)
        is_crowded |= any(dist(place, other) < 4 * mm for other in [*others, *spots.values()])
        is_crowded |= any(
            dist(point, other) < 4 * mm for point in np.linspace(spot, place, 12) for other in placed
        )
        return is_off or is_crowded, bool((under >= 0).any())

    spots = {letter: spot for name, letter in letters.items() if (spot := _spot(picture, illustration, name))}
    for spot in spots.values():
        out = atan2(spot[1] * _PIXELS_A_POINT - height / 2, spot[0] * _PIXELS_A_POINT - width / 2)
        places = [
            (spot[0] + far * mm * cos(out + turn), spot[1] + far * mm * sin(out + turn))
            for far in (10, 16, 24, 33)
            for turn in (0, 0.7, -0.7, 1.5, -1.5, 2.3, -2.3, 3.1)
        ]
        placed.append(min(places, key=partial(is_bad, spot)))
    ends = untangled(list(spots.values()), placed)
    for spot, end in zip(spots.values(), ends, strict=True):
        _leader(page, spot, end)
    for letter, end in zip(spots, ends, strict=True):
        balloon(page, *end, letter)


def spread(places: Sequence[float], gap: float) -> list[float]:
    """Return rising places, eased apart both ways until none is within `gap` of the next."""
    up = accumulate(places, lambda last, place: max(place, last + gap))
    down = list(accumulate(reversed(places), lambda last, place: min(place, last - gap)))
    return [(high + low) / 2 for high, low in zip(up, reversed(down), strict=True)]


def _labels(page: Canvas, picture: Rendering, illustration: Illustration) -> None:
    width = picture.image.width / _PIXELS_A_POINT
    labels = illustration.labels.items()
    spots = [(spot, text) for name, text in labels if (spot := _spot(picture, illustration, name))]
    for on_right in (False, True):
        side = sorted((s for s in spots if (s[0][0] > width / 2) == on_right), key=lambda s: s[0][1])
        starts = [spot for spot, _ in side]
        heights = spread([y for _, y in starts], 8 * mm)
        ends = untangled(starts, [(width + 3 * mm if on_right else -3 * mm, y) for y in heights])
        for (spot, text), (x, y) in zip(side, ends, strict=True):
            _leader(page, spot, (x, y))
            write(page, x + (3 if on_right else -3), y - 3, text, TEXT, 9, INK, at=0 if on_right else 1)


def _dimensions(page: Canvas, picture: Rendering, illustration: Illustration) -> None:
    for start, end, aside in illustration.dimensions:
        points = np.array([start, end, np.add(start, aside), np.add(end, aside)])
        a, b, c, d = (picture.project(points)[:, :2] / _PIXELS_A_POINT).tolist()
        page.setStrokeColor(ACCENT)
        page.setLineWidth(0.6)
        page.lines([(*a, *c), (*b, *d), (*c, *d)])
        x, y, text = (c[0] + d[0]) / 2, (c[1] + d[1]) / 2, f"{dist(start, end):.0f}"
        page.setFillColor("white")
        page.roundRect(x - 15, y - 7, 30, 14, 7, fill=1)
        write(page, x, y - 3.2, text, BOLD, 9, ACCENT, 0.5)


def _paint_illustration(
    page: Canvas, illustration: Illustration, area: Area, letters: Mapping[str, str]
) -> None:
    label_room = [stringWidth(text, TEXT, 9) + 5 * mm for text in illustration.labels.values()]
    area = area.inset(max(label_room, default=4 * mm if letters else 0), 0)
    dimensions = illustration.dimensions
    extent = [np.add(point, each.aside) for each in dimensions for point in (each.start, each.end)]
    area = area.inset(5 * mm, 3 * mm) if extent else area
    picture = render(
        illustration.shown,
        illustration.view,
        area.width * _PIXELS_A_POINT,
        area.height * _PIXELS_A_POINT,
        extent,
    )
    width, height = (side / _PIXELS_A_POINT for side in picture.image.size)
    page.translate(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2)
    half_pixel = 0.5 / _PIXELS_A_POINT
    page.drawImage(ImageReader(picture.image), -half_pixel, -half_pixel, width, height)
    is_small = area.width < 40 * mm
    _strokes(page, picture.faint_lines, "#9aa0b0", 0.5)
    _strokes(page, picture.lines, INK, 0.35 if is_small else 0.6)
    if illustration.guides:
        page.setDash(3, 2.5)
        _strokes(page, picture.visible(np.array(illustration.guides)), ACCENT, 0.7)
        page.setDash()
    _dimensions(page, picture, illustration)
    _labels(page, picture, illustration)
    _balloons(page, picture, illustration, letters)


def paint(page: Canvas, figure: Figure, area: Area, letters: Mapping[str, str] | None = None) -> None:
    """Draw a figure in the middle of an area, as big as fits. `letters` are keyed by the names of pieces."""
    page.saveState()
    page.setLineJoin(1)
    if isinstance(figure, Illustration):
        page.setLineCap(1)
        _paint_illustration(page, figure, area, letters or {})
    else:
        _paint_svg(page, figure, area)
    page.restoreState()
