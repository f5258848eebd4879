"""Pages that print at full size: the dome's gauge, the seats' labels, and where to drill."""

import io
from collections.abc import Mapping
from math import copysign

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from slapkit import cutting
from slapkit.design import Design
from slapkit.hub.board import Hub
from slapkit.model import buttons
from slapkit.model.boards import lead_sockets

PAPERS = {"a4": A4, "letter": LETTER}
_HEIGHT = 210  # What fits on both papers.


def _start(page: Canvas, title: str) -> None:
    page.scale(mm, mm)
    page.setLineWidth(0.25)
    page.setFont("Helvetica-Bold", 4.2)
    page.drawString(12, _HEIGHT - 12, title)
    page.setFont("Helvetica", 3.2)
    page.lines([(160, 12, 260, 12), (160, 10, 160, 14), (260, 10, 260, 14)])
    page.lines([(267, 20, 267, 120), (265, 20, 269, 20), (265, 120, 269, 120)])
    page.drawRightString(156, 11, "Print at 100%, not to fit. Both bars must be 100 mm.")


def _outline(page: Canvas, cuts: cutting.CutDrawing) -> None:
    for _, corners in cuts.paths:
        page.lines([(*a, *b) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)])


def _cross(page: Canvas, x: float, y: float, diameter: float, label: str) -> None:
    page.circle(x, y, diameter / 2)
    page.lines([(x - 3, y, x + 3, y), (x, y - 3, x, y + 3)])
    page.drawCentredString(x, y + max(diameter / 2, 3) + 1.5, label)


def _strip(page: Canvas, left: float, y: float, words: Mapping[str, float], size: float) -> None:
    """Draw a label to cut out. `words` gives each word's place, along any line."""
    start, margin = min(words.values()), 4 + max(map(len, words))
    page.rect(left, y, max(words.values()) - start + 2 * margin, 7)
    page.setFont("Helvetica-Bold", size)
    for word, along in words.items():
        page.drawCentredString(left + margin + along - start, y + 3.5 - 0.36 * size, word)


def _hub_labels(page: Canvas, hub: Hub) -> None:
    """Draw the labels for the hub's case, which hides what is printed on the board."""
    numbers = {str(seat): socket.x for seat, socket in enumerate(lead_sockets(hub), 1)}
    _strip(page, 15, 180, numbers, 7)
    if at_back := {opening.name: -opening.x for opening in hub.openings if opening.faces == "back"}:
        _strip(page, 15, 168, at_back, 4)


def _gauge(page: Canvas, design: Design) -> None:
    _start(page, "The dome's gauge, and the seats' labels")
    for seat in design.settings.seat_numbers:
        y = _HEIGHT - 8 - 28 * seat
        page.circle(200, y, 11)
        page.rect(216, y - 6, 44, 12)
        page.setFont("Helvetica-Bold", 15)
        page.drawCentredString(200, y - 5.3, str(seat))
        page.setFont("Helvetica-Bold", 8)
        for x in (222, 254):
            page.drawCentredString(x, y - 2.8, str(seat))
    if design.is_pods:
        _hub_labels(page, design.hub)
    page.setFont("Helvetica", 3.2)
    cuts = cutting.CutDrawing.of(cutting.gauge(design.size))
    page.translate(15, 22)
    _outline(page, cuts)
    page.drawCentredString(cuts.width / 2, cuts.height - 9, "Glue this to card, and cut it out")
    page.showPage()


def _seat(page: Canvas, design: Design) -> None:
    """Add the drilling template for a seat. One page serves every seat, since they are all alike."""
    plan, size = design.plan, design.size
    _start(page, "One seat's holes. Prick each cross with an awl.")
    lines = ["Each seat's mark, from the left end of its edge:"]
    lines += [
        f"Seat {s.number}: {s.along:.0f} mm" + f", {s.edge.name} edge" * plan.table_top for s in plan.seats
    ]
    for row, line in enumerate(lines):
        page.drawString(185, _HEIGHT - 12 - 5 * row, line)
    page.translate(80, 20)
    page.line(-68, 0, 180, 0)
    page.drawString(3, 2, "Fold here, and lay the fold along the panel's edge")
    page.drawRightString(-3, 2, "Put the dashed line on the seat's mark")
    page.setDash(3, 2)
    page.line(0, 0, 0, plan.reach - 6)
    page.setDash()
    dome = size.dome_recess_mm or size.dome_hole_mm
    _cross(page, 0, plan.reach, dome, f"SLAP: {dome:g} mm")
    for x in buttons.peg_holes(size):
        _cross(page, x, plan.reach, buttons.PEG_HOLE, "")
        page.drawCentredString(x + copysign(16, x), plan.reach - 1, f"{buttons.PEG_HOLE} mm, first")
    if plan.seats[0].flip:
        _cross(page, plan.flip_along, plan.flip_reach, size.flip_hole_mm, f"FLIP: {size.flip_hole_mm:g} mm")
    page.showPage()


def template(design: Design, paper: str) -> bytes:
    written = io.BytesIO()
    page = Canvas(written, landscape(PAPERS[paper]), invariant=True, pageCompression=0)
    page.setTitle("Slapstation templates")
    page.setViewerPreference("PrintScaling", "None")
    _gauge(page, design)
    if not design.is_pods:
        _seat(page, design)
    page.save()
    return written.getvalue()
