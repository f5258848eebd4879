"""Diagrams of the circuit boards, drawn from the same marks as their silkscreen. y runs down."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from slapkit.hub import picture as pi_picture
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.hub.marks import Circle, Mark, Point, Polyline, Text
from slapkit.hub.pico import panel
from slapkit.hub.pico import picture as pico_picture
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.manual import sketch
from slapkit.manual.sketch import ACCENT, INK, name
from slapkit.manual.step import PartCard
from slapkit.svg import Svg

_HIGHLIGHTS = {"A": "#ffd54a", "B": "#7fe3ff", "C": "#ff9ec0"}
_TYPE_SIZE = 1.45
"""The size of type whose capitals are one unit high."""


class Placing(NamedTuple):
    """A placing says where a board is in a picture: its front left corner, and the units to a millimetre."""

    left: float
    bottom: float
    scale: float

    def at(self, x: float, y: float) -> Point:
        return self.left + self.scale * x, self.bottom - self.scale * y


def draw(svg: Svg, marks: Iterable[Mark], placing: Placing) -> None:
    scale = placing.scale
    for mark in marks:
        if isinstance(mark, Text):
            size = _TYPE_SIZE * mark.height * scale
            svg.turned_text(*placing.at(*mark.at), mark.words, size, mark.anchor, mark.colour, mark.turn)
            continue
        stroke, width = mark.colour if mark.width else "none", mark.width * scale
        if isinstance(mark, Circle):
            (x, y), radius = placing.at(*mark.centre), mark.diameter * scale / 2
            svg.add("circle", cx=x, cy=y, r=radius, fill=mark.fill, stroke=stroke, stroke_width=width)
        else:
            tag = "polyline" if mark.fill == "none" else "polygon"
            svg.path([placing.at(*point) for point in mark.points], mark.fill, stroke, width, tag)


def finished(hub: Hub) -> list[Mark]:
    if hub.controller == "Pico":
        return pico_picture.marks(hub)
    return [*pi_picture.bare(hub), *(mark for placed in hub.placed for mark in pi_picture.body(placed))]


def alone(marks: Iterable[Mark], width: float, depth: float) -> Svg:
    svg = Svg(0, 0, 8 * width, 8 * depth)
    draw(svg, marks, Placing(0, 8 * depth, 8))
    return svg


def pod_board_picture() -> Svg:
    return alone(pico_picture.marks(POD_BOARD), POD_BOARD.width, POD_BOARD.depth)


def pod_board_card() -> PartCard:
    return PartCard("Pod board", 1, pod_board_picture())


def panel_picture(with_breaks: bool) -> Svg:
    """Draw the Pico hub's panel as it arrives."""
    width, depth = panel.SIZE
    svg, placing = Svg(0, 0, 7 * width + 170 * with_breaks, 7 * depth), Placing(0, 7 * depth, 7)
    draw(svg, pico_picture.panel_marks(), placing)
    if with_breaks:
        holes = [y for _, y in panel.panel().perforations]
        right, y = placing.at(width, (min(holes) + max(holes)) / 2)
        sketch.arrow(svg, (right + 60, y), (right + 4, y))
        for row, words in enumerate(("snap", "here")):
            name(svg, right + 70, y - 14 + 28 * row, words, 26, "start", ACCENT)
        for words, middle in (("pod boards", y / 2), ("hub", (y + 7 * depth) / 2)):
            name(svg, right + 14, middle, words, 26, "start")
    return svg


def seating_picture(hub: Hub) -> Svg:
    """Draw the Pico's hub with its Pico in, and the cable at its side."""
    svg, placing = Svg(0, 0, 7 * hub.width + 200, 7 * hub.depth), Placing(200, 7 * hub.depth, 7)
    draw(svg, finished(hub), placing)
    usb = next(opening for opening in hub.openings if opening.faces == "left")
    x, y = placing.at(usb.x, usb.y)
    sketch.arrow(svg, (x - 90, y), (x - 8, y))
    for row, words in enumerate(("USB socket at", "this edge")):
        name(svg, x - 14, y - 62 + 28 * row, words, 26, "end", ACCENT)
    return svg


def soldering_picture(hub: Hub, now: Mapping[PlacedComponent, str], done: Collection[PlacedComponent]) -> Svg:
    """Draw the Pi's hub with the parts so far, and a lettered frame round the place of each new one."""
    scale = 7
    svg = Svg(-4, -4, scale * hub.width + 8, scale * hub.depth + 50)
    placing = Placing(0, scale * hub.depth, scale)
    draw(svg, pi_picture.bare(hub), placing)
    draw(svg, (mark for placed in done for mark in pi_picture.body(placed, with_chip=False)), placing)
    for placed, letter in now.items():
        (left, top), (right, bottom) = (placing.at(*corner) for corner in _corners(placed))
        svg.path([(left, top), (right, top), (right, bottom), (left, bottom)], "none", _HIGHLIGHTS[letter], 3)
    for place, letter in enumerate(sorted(set(now.values()))):
        x, y = 20 + 120 * place, scale * hub.depth + 26
        svg.rect(x, y - 11, 46, 22, _HIGHLIGHTS[letter], 3, 1)
        name(svg, x + 56, y, letter, 26, "start", INK)
    return svg


def _corners(placed: PlacedComponent) -> tuple[Point, Point]:
    """Return the back left and front right corners of a box round a part and its pads."""
    width, depth, _ = placed.size
    points = [(placed.x + way * width / 2, placed.y + way * depth / 2) for way in (-1, 1)]
    for pad in placed.footprint.pads:
        x, y = placed.at(pad.x, pad.y)
        points += [(x + way * pad.copper / 2, y + way * pad.copper / 2) for way in (-1, 1)]
    xs, ys = zip(*points, strict=True)
    return (min(xs) - 0.2, max(ys) + 0.2), (max(xs) + 0.2, min(ys) - 0.2)


def part_icon(placed: PlacedComponent) -> Svg:
    """Draw a small picture of one of the Pi hub's parts, such as a resistor with its colours."""
    marks = list(pi_picture.body(replace(placed, x=0, y=0, turn=0), with_chip=False))
    points = [point for mark in marks if isinstance(mark, Polyline) for point in mark.points]
    xs, ys = zip(*points, strict=True)
    scale = min(84 / (max(xs) - min(xs)), 40 / (max(ys) - min(ys)))
    middle_x, middle_y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    svg = Svg(0, 0, 90, 44)
    draw(svg, marks, Placing(45 - scale * middle_x, 22 + scale * middle_y, scale))
    return svg
