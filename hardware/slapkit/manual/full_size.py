"""Draws a step's screws at their real size, beside a ruler that shows whether the page was printed so."""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from slapkit.manual.paint import HEADING, TEXT, Area, write
from slapkit.manual.sketch import GREY, INK
from slapkit.model.assembly import STEEL
from slapkit.model.fixings import Fixing

STRIP_HEIGHT = 20 * mm
RULER_MM = 50


def _screw(page: Canvas, fixing: Fixing, x: float, y: float) -> float:
    """Draw a screw from the side, pointing right from x, and return its whole length."""
    side_view = fixing.solid().rotate((0, 90, 0)).project()
    left, _, right, _ = side_view.bounds()
    page.saveState()
    page.translate(x - left * mm, y)
    page.scale(mm, mm)
    page.setFillColor(STEEL)
    page.setStrokeColor(INK)
    page.setLineWidth(0.15)
    outline = page.beginPath()
    for place, corner in enumerate(side_view.to_polygons()[0].tolist()):
        (outline.lineTo if place else outline.moveTo)(*corner)
    outline.close()
    page.drawPath(outline, fill=1)
    radius = fixing.kind.diameter / 2
    turns = range(round(radius) + 1, fixing.length - (1 if fixing.is_bolt else round(2 * radius)))
    page.lines([(turn, -radius, turn + 0.5, radius) for turn in turns])
    page.restoreState()
    return float((right - left) * mm)


def _ruler(page: Canvas, x: float, y: float) -> None:
    page.setStrokeColor(INK)
    page.setLineWidth(0.4)
    page.line(x, y, x + RULER_MM * mm, y)
    for mark in range(RULER_MM + 1):
        height = 3.2 if mark % 10 == 0 else 2.2 if mark % 5 == 0 else 1.3
        page.line(x + mark * mm, y, x + mark * mm, y + height * mm)
        if mark % 10 == 0:
            write(page, x + mark * mm, y + 4 * mm, str(mark), TEXT, 6.5, INK, 0.5)
    write(
        page,
        x + RULER_MM * mm / 2,
        y - 4.5 * mm,
        f"Printed at 100%, this is {RULER_MM} mm.",
        TEXT,
        7.5,
        GREY,
        0.5,
    )


def draw_strip(page: Canvas, fixings: Sequence[Fixing], area: Area) -> None:
    """Draw the screws along the bottom of an area."""
    page.setStrokeColor("#c9cdd9")
    page.setLineWidth(0.7)
    page.roundRect(area.x, area.y, area.width, STRIP_HEIGHT - 1 * mm, 2 * mm)
    write(page, area.x + 4 * mm, area.y + 8 * mm, "Full size", HEADING, 12, INK)
    x = area.x + 26 * mm
    for fixing in fixings:
        length = _screw(page, fixing, x, area.y + 12 * mm)
        write(page, x, area.y + 2.5 * mm, fixing.name, TEXT, 7.5, INK)
        x += max(length, 30 * mm) + 6 * mm
    _ruler(page, area.x + area.width - (RULER_MM + 6) * mm, area.y + 7 * mm)
