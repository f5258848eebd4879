"""Draws the sheets to cut, with each piece in its place and its name on it. y runs down."""

from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from slapkit import cutting, nesting
from slapkit.cutting import CutDrawing
from slapkit.manual.drawings import draw_cuts
from slapkit.manual.paint import text_width
from slapkit.manual.sketch import INK
from slapkit.model.assembly import WOOD
from slapkit.svg import Svg


class SheetLabel(NamedTuple):
    """A sheet label is a piece's name, placed on a drawing of its sheet.

    It is measured in the sheet's own millimetres, with y up.
    """

    x: float
    y: float
    lines: list[str]
    size: float
    turned: bool

    @property
    def extent(self) -> tuple[float, float]:
        long, short = max(text_width(line, self.size) for line in self.lines), len(self.lines) * self.size
        return (short, long) if self.turned else (long, short)


def label_on(cuts: CutDrawing, name: str, biggest: float) -> SheetLabel:
    """Return the biggest label that lies wholly on one piece's solid material, as central as it can be."""
    outline = next(points for layer, points in cuts.paths if layer == "CUT" and not cutting.is_hole(points))
    low, high = np.min(outline, axis=0), np.max(outline, axis=0)
    cell = max(high - low) / 200
    across, up = np.ceil((high - low) / cell).astype(int).tolist()
    waste = Image.new("1", (across, up), 1)
    pen = ImageDraw.Draw(waste)
    for layer, points in sorted(cuts.paths, key=lambda path: cutting.is_hole(path[1])):
        if layer == "CUT":
            pen.polygon(((points - low) / cell).ravel().tolist(), fill=cutting.is_hole(points), outline=1)
    for x, y, diameter, _ in cuts.holes:
        pen.circle((((x, y) - low) / cell).tolist(), diameter / 2 / cell, fill=1)
    sums = np.pad(np.asarray(waste).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))

    middle_x, middle_y = ((low + high) / 2).tolist()
    for size, lines, turned in product(biggest * 0.9 ** np.arange(16), ([name], name.split()), (False, True)):
        label = SheetLabel(middle_x, middle_y, lines, float(size), turned)
        w, h = (ceil((side + size / 5) / cell) + 1 for side in label.extent)
        ys, xs = np.nonzero(sums[h:, w:] - sums[:-h, w:] - sums[h:, :-w] + sums[:-h, :-w] == 0)
        if len(xs):
            best = np.argmin(np.hypot(xs - (across - w) / 2, ys - (up - h) / 2))
            x, y = (low + cell * np.array([xs[best] + w / 2, ys[best] + h / 2])).tolist()
            return label._replace(x=x, y=y)
    return label


def _draw_sheet(svg: Svg, sheet: nesting.CutSheet, left: float, bottom: float, scale: float) -> None:
    svg.rect(
        left, bottom - sheet.height * scale, sheet.width * scale, sheet.height * scale, "#f1f2f6", line=0.6
    )
    for piece, x, y, turned in sheet.placed:
        cuts = CutDrawing(sheet.width, sheet.height)
        cuts.add(piece.flat, x, y, turned)
        cuts.holes = []  # The picture is too small to show what is inside a piece.
        cuts.paths = [path for path in cuts.paths if path[0] == "CUT" and not cutting.is_hole(path[1])]
        draw_cuts(svg, cuts, left, bottom, scale, WOOD)
        label = label_on(cuts, piece.name, 20 / scale)
        x, y, size = left + label.x * scale, bottom - label.y * scale, label.size * scale
        for place, line in enumerate(label.lines):
            aside = (place - (len(label.lines) - 1) / 2) * size
            if label.turned:
                svg.turned_text(x + aside, y, line, size)
            else:
                svg.text(x, y + aside, line, size)


def sheets_drawing(sheets: dict[str, tuple[nesting.CutSheet, int]]) -> Svg:
    """Draw the plywood sheets in rows, all to the biggest scale that fits the page."""
    sheets = {name: each for name, each in sheets.items() if "plywood" in each[0].material}
    scale = 1000 / max(sheet.width for sheet, _ in sheets.values())
    while True:
        corners, x, y, lowest = [], 0.0, 30.0, 0.0
        for sheet, _ in sheets.values():
            if x and x + sheet.width * scale > 1000:
                x, y = 0, lowest + 44
            corners.append((x, y))
            x, lowest = x + sheet.width * scale + 20, max(lowest, y + sheet.height * scale)
        if lowest < 880:
            break
        scale *= 0.98
    rights = [
        x + max(sheet.width * scale, 190) for (x, _), (sheet, _) in zip(corners, sheets.values(), strict=True)
    ]
    svg = Svg(-2, 0, max(rights) + 4, lowest + 2)
    for (left, top), (name, (sheet, _)) in zip(corners, sheets.items(), strict=True):
        svg.text(left, top - 15, f"{name}: {sheet.thickness:g} mm", 22, "start", INK)
        _draw_sheet(svg, sheet, left, top + sheet.height * scale, scale)
    return svg
