"""The lines, circles and text that the hub's drawings are made of.

Sizes are in millimetres, and y runs up.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

Point = tuple[float, float]


class Polyline(NamedTuple):
    """A polyline is a drawn line through a run of points, which may be filled."""

    points: tuple[Point, ...]
    width: float = 0.2
    colour: str = "white"
    fill: str = "none"


class Circle(NamedTuple):
    """A circle is a drawn ring, which may be filled."""

    centre: Point
    diameter: float
    width: float = 0.2
    colour: str = "white"
    fill: str = "none"


class Text(NamedTuple):
    """A text is one line of drawn words."""

    at: Point
    """The point that the text is anchored to, halfway up its capitals."""
    words: str
    height: float = 1.2
    """The height of a capital letter."""
    turn: int = 0
    """The text's angle in degrees: 0, or 90 to read upwards."""
    anchor: str = "middle"
    """Which part of the text is at `at`: "start", "middle" or "end"."""
    colour: str = "white"

    @property
    def ends(self) -> tuple[Point, Point]:
        """Return roughly where the text starts and stops."""
        length = len(self.words) * self.height * 0.9
        before = length * {"start": 0, "middle": 0.5, "end": 1}[self.anchor]
        (x, y), (dx, dy) = self.at, (0, 1) if self.turn else (1, 0)
        return (x - dx * before, y - dy * before), (x + dx * (length - before), y + dy * (length - before))


Mark = Polyline | Circle | Text


def box(left: float, bottom: float, right: float, top: float) -> tuple[Point, ...]:
    return (left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)


def _element(mark: Mark) -> str:
    if isinstance(mark, Text):
        place = f"translate({mark.at[0]:.2f} {-mark.at[1]:.2f}) rotate({-mark.turn})"
        size = f'y="{mark.height / 2:.2f}" font-size="{mark.height * 1.37:.2f}"'
        style = f'text-anchor="{mark.anchor}" fill="{mark.colour}"'
        return f'<text transform="{place}" {size} {style}>{escape(mark.words)}</text>'
    style = f'fill="{mark.fill}" stroke="{mark.colour}" stroke-width="{mark.width:g}"'
    if isinstance(mark, Circle):
        x, y = mark.centre
        return f'<circle cx="{x:.2f}" cy="{-y:.2f}" r="{mark.diameter / 2:g}" {style}/>'
    points = " ".join(f"{x:.2f},{-y:.2f}" for x, y in mark.points)
    return f'<polyline points="{points}" {style}/>'


def svg(marks: Iterable[Mark], corner: Point, size: Point, pixels_a_mm: float) -> str:
    """Return marks as an SVG picture, on white. `corner` is the picture's bottom left corner."""
    (left, bottom), (width, height) = corner, size
    top = -bottom - height
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left:g} {top:g} {width:g} {height:g}" '
        f'width="{width * pixels_a_mm:.0f}" height="{height * pixels_a_mm:.0f}" stroke-linecap="round" '
        'stroke-linejoin="round" font-family="DejaVu Sans, Helvetica, Arial, sans-serif">',
        f'<rect x="{left:g}" y="{top:g}" width="{width:g}" height="{height:g}" fill="white"/>',
        *map(_element, marks),
        "</svg>\n",
    ])  # fmt: skip
