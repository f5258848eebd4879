"""Pages that print at full size: the dome's gauge, the seats' labels, and where to drill."""

import io
from collections.abc import Mapping
from itertools import product
from math import ceil

from reportlab.lib.pagesizes import A4, LETTER, landscape
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from slapkit import cutting, wire_list
from slapkit.design import Design
from slapkit.hub import board
from slapkit.hub.board import Hub
from slapkit.model.assembly import Assembly, Piece

PAPERS = {"a4": A4, "letter": LETTER}
_WIDTH, _HEIGHT = 279, 210  # What fits on both papers.
_ROOM = 240, 170
"""The width and height that are left on a page, inside the title and the scale bars."""


def _start(page: Canvas, title: str) -> None:
    page.scale(mm, mm)
    page.setLineWidth(0.25)
    page.setFont("Helvetica-Bold", 4.2)
    page.drawString(12, _HEIGHT - 12, title)
    page.setFont("Helvetica", 3.2)
    page.lines([(160, 12, 260, 12), (160, 10, 160, 14), (260, 10, 260, 14)])
    page.lines([(267, 20, 267, 120), (265, 20, 269, 20), (265, 120, 269, 120)])
    page.drawRightString(156, 11, "Print at 100%, not to fit. Both bars must be 100 mm.")


def _outline(page: Canvas, cuts: cutting.CutDrawing, mirrored: bool = False) -> None:
    for _, points in cuts.paths:
        corners = [(cuts.width - x if mirrored else x, y) for x, y in points]
        page.lines([(*a, *b) for a, b in zip(corners, [*corners[1:], corners[0]], strict=True)])


def _cross(page: Canvas, x: float, y: float, diameter: float, label: str) -> None:
    page.circle(x, y, diameter / 2)
    page.lines([(x - 3, y, x + 3, y), (x, y - 3, x, y + 3)])
    page.drawCentredString(x, y + max(diameter / 2, 3) + 1.5, label)


def _strip(
    page: Canvas, left: float, y: float, width: float, words: Mapping[str, float], size: float
) -> None:
    """Draw a label to cut out. `words` gives each word's distance from the label's left end."""
    page.rect(left, y, width, 8)
    page.setFont("Helvetica-Bold", size)
    for word, along in words.items():
        page.drawCentredString(left + along, y + 4 - 0.36 * size, word)


def _hub_labels(page: Canvas, hub: Hub) -> None:
    """Draw the labels for the hub's case, which hides what is printed on the board."""
    numbers = {str(seat): board.SEAT_PITCH * (seat - 0.5) for seat in board.SEATS}
    _strip(page, 15, 180, board.SEAT_PITCH * len(numbers), numbers, 7)
    from_behind = sorted((opening for opening in hub.openings if opening.faces == "back"), key=lambda o: -o.x)
    places = {opening.name: 11 + from_behind[0].x - opening.x for opening in from_behind}
    _strip(page, 15, 168, max(places.values()) + 11, places, 4)
    _strip(page, 90, 168, 22, {"12 V ON": 11}, 4)


def _pod_labels(page: Canvas, design: Design, hub: Hub) -> None:
    """Add the page of labels for a pod kit.

    Its flags fold round a pod's pairs of wires, which may all look alike.
    """
    _start(page, "Labels for the hub's case, and flags for the pods' wires")
    _hub_labels(page, hub)
    for row, (job, pins) in enumerate(wire_list.pod_pairs(design).items()):
        for seat in range(design.settings.seats):
            words = {job.upper(): 8, "{} and {}".format(*pins): 31}
            _strip(page, 15 + 44 * row, 145 - 12 * seat, 40, words, 4)
    page.showPage()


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
    if plan.seats[0].flip:
        _cross(page, plan.flip_along, plan.flip_reach, size.flip_hole_mm, f"FLIP: {size.flip_hole_mm:g} mm")
    page.showPage()


def _face(page: Canvas, assembly: Assembly, face: Piece) -> None:
    """Add the drilling template for one face of a bought box. A big face takes several pages."""
    side = face.name.removeprefix("Box's ")
    cuts, mirrored = cutting.CutDrawing.of(face.flat), side == "floor"
    lower = "the front" if side in ("floor", "lid") else "the floor"
    title = f"{assembly.name}: the {side}."
    placing = f"Centre this on the outside, with its lower edge towards {lower}."
    across, up = ceil(cuts.width / _ROOM[0]), ceil(cuts.height / _ROOM[1])
    width, height = cuts.width / across, cuts.height / up
    for part, (row, column) in enumerate(product(reversed(range(up)), range(across)), 1):
        if across * up == 1:
            _start(page, f"{title} {placing}")
        else:
            _start(page, f"{title} Part {part} of {across * up}, in rows of {across} from the top left.")
            page.drawString(12, _HEIGHT - 17, f"Cut along the dashes, and tape the parts together. {placing}")
        page.translate((_WIDTH - width) / 2, (_HEIGHT - height) / 2)
        if across * up > 1:
            _keep_within(page, width, height)
        page.translate(-column * width, -row * height)
        _marks(page, cuts, mirrored)
        page.showPage()


def _keep_within(page: Canvas, width: float, height: float) -> None:
    page.setDash(3, 2)
    page.rect(0, 0, width, height)
    page.setDash()
    edge = page.beginPath()
    edge.rect(0, 0, width, height)
    page.clipPath(edge, stroke=0)


def _marks(page: Canvas, cuts: cutting.CutDrawing, mirrored: bool) -> None:
    _outline(page, cuts, mirrored)
    for hole in cuts.holes:
        _cross(page, cuts.width - hole.x if mirrored else hole.x, hole.y, hole.diameter, f"{hole.diameter:g}")
    for _, points in cuts.paths:
        if cutting.is_hole(points):
            (left, right), (low, high) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
            across = round(high - low)
            for x in (left + across / 2, right - across / 2):
                _cross(page, x, (low + high) / 2, across, f"{across}")
            page.drawCentredString((left + right) / 2, (low + high) / 2 - 1, "saw out")


def template(design: Design, paper: str) -> bytes:
    written = io.BytesIO()
    page = Canvas(written, landscape(PAPERS[paper]), invariant=True, pageCompression=0)
    page.setTitle("Slapstation templates")
    page.setViewerPreference("PrintScaling", "None")
    _gauge(page, design)
    if design.is_pods and design.hub:
        _pod_labels(page, design, design.hub)
    else:
        _seat(page, design)
    for assembly in design.assemblies:
        for face in assembly.pieces:
            if face.name.startswith("Box's") and (face.flat.holes or face.flat.outline.num_contour() > 1):
                _face(page, assembly, face)
    page.save()
    return written.getvalue()
