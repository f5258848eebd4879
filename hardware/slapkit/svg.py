"""Just enough SVG for our own pictures. y runs down."""

from collections.abc import Iterable, Sequence
from html import escape
from math import cos, radians, sin

COLOURS = {
    "orange": "#f08a24", "blue": "#3f8fe0", "yellow": "#f2d21f", "red": "#dd3333",
    "black": "#222222", "green": "#35a853", "grey": "#aaaaaa",
    "violet": "#8a4fd0", "white": "#ffffff", "brown": "#8a5a2b",
}  # fmt: skip


class Svg:
    """An Svg is a flat picture that is built up shape by shape. `str` gives the text of its file."""

    def __init__(self, left: float, top: float, width: float, height: float, unit: str = "") -> None:
        box = f'viewBox="{left:g} {top:g} {width:g} {height:g}" '
        box += f'width="{width:g}{unit}" height="{height:g}{unit}"'
        self.box = left, top, width, height
        self.shapes: list[tuple[str, str, dict[str, float | str]]] = []
        """The shapes added so far, which the manual draws again in its PDF."""
        self._parts = [f'<svg xmlns="http://www.w3.org/2000/svg" {box} font-family="sans-serif">']
        if not unit:  # A cutting file must have nothing in it but cuts and marks.
            self._parts.append(f'<rect x="{left:g}" y="{top:g}" width="100%" height="100%" fill="white"/>')

    def add(self, tag: str, body: str = "", **attributes: float | str) -> None:
        self.shapes.append((tag, body, attributes))
        values = {name: f"{round(v, 2):g}" if isinstance(v, float) else v for name, v in attributes.items()}
        written = " ".join(f'{name.replace("_", "-")}="{value}"' for name, value in values.items())
        self._parts.append(f"<{tag} {written}>{escape(body)}</{tag}>" if body else f"<{tag} {written}/>")

    def text(
        self, x: float, y: float, text: str, size: float, anchor: str = "middle", fill: str = "#222"
    ) -> None:
        self.add("text", text, x=x, y=y + size * 0.35, font_size=size, text_anchor=anchor, fill=fill)

    def turned_text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        anchor: str = "middle",
        fill: str = "#222",
        degrees: int = 90,
    ) -> None:
        """Add text that is turned anticlockwise. By default it reads upwards."""
        x += size * 0.35 * round(sin(radians(degrees)))
        y += size * 0.35 * round(cos(radians(degrees)))
        turn = f"rotate({-degrees} {x:g} {y:g})"
        self.add("text", text, x=x, y=y, font_size=size, text_anchor=anchor, fill=fill, transform=turn)

    def path(
        self,
        points: Iterable[tuple[float, float]],
        fill: str,
        stroke: str,
        width: float,
        tag: str = "polygon",
    ) -> None:
        listed = " ".join(f"{round(x, 2) + 0:g},{round(y, 2) + 0:g}" for x, y in points)
        self.add(tag, points=listed, fill=fill, stroke=stroke, stroke_width=width, stroke_linejoin="round")

    def line(self, points: Iterable[tuple[float, float]], stroke: str, width: float) -> None:
        self.path(points, "none", stroke, width, "polyline")

    def rect(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float = 0, line: float = 0
    ) -> None:
        edge: dict[str, float | str] = {"stroke": "#222", "stroke_width": line} if line else {}
        self.add("rect", "", x=x, y=y, width=width, height=height, rx=radius, fill=fill, **edge)

    def wire(self, points: Sequence[tuple[float, float]], colour: str, width: float) -> None:
        """Draw a wire, outlined so that a white one shows."""
        self.line(points, "#222", width + 3.6)
        self.line(points, COLOURS[colour], width)

    def __str__(self) -> str:
        return "\n".join([*self._parts, "</svg>\n"])
