"""A pod kit's manual: its first pages, and the order of its chapters."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator

from slapkit.design import Design
from slapkit.manual import diagrams, first_button, illustration, ordering, pod_building, pod_hub, shared
from slapkit.manual.illustration import Illustration, assembled
from slapkit.manual.render import Viewpoint
from slapkit.manual.step import Figure, ManualStep
from slapkit.model import holding
from slapkit.model.assembly import Piece
from slapkit.model.buttons import DOME_COLOURS


def finished_picture(design: Design) -> Illustration:
    """Return a picture of every pod, beside the hub."""
    per_row, pieces = 2 if design.settings.seats <= 4 else 3, []
    for seat in design.settings.seat_numbers:
        row, column = divmod(seat - 1, per_row)
        place = (200 * column + 100 * row, 215 * row, 0)
        for piece in design.pod.pieces_at("pads"):
            colour = DOME_COLOURS[seat][1] if piece.name == "SLAP dome's cap" else piece.colour
            pieces.append(Piece(piece.name, piece.solid.translate(place), colour, ""))
    beside = (200 * per_row - 30, -20, 0)
    pieces += [Piece(p.name, p.solid.translate(beside), p.colour, "") for p in design.case.pieces]
    return assembled(pieces, Viewpoint(14, 30))


def overview(design: Design) -> Iterator[tuple[str, list[str], list[Figure]]]:
    pod = design.pod
    cut = ("Pod shell", "Table")
    inside = assembled([piece for piece in pod.pieces if piece.name not in cut], Viewpoint(-58, 18))
    for half in illustration.cut_open([pod["Pod shell"]], (1, 0, 0), 44, inside.view).pieces:
        inside.add(half)
    inside.add(pod["Table"], faint=True)
    inside.labels = {
        "SLAP dome's cap": "SLAP dome", "SLAP dome's ring": "dome's ring", "SLAP dome's switch": "dome's switch",
        "FLIP button": "FLIP button", "Pod board": "pod board", "Lead": "lead", "Pod base": "base", "G-clamp": "clamp", "Table": "table",
    }  # fmt: skip
    width, depth, height = illustration.overall_size(pod.pieces_at("pads"))
    yield "Inside a pod", [
        f"A pod is {width:.0f} mm wide, {depth:.0f} mm deep and {height:.0f} mm high, with its dome. Here half of its shell is cut away.",
        "# Everything unplugs",
        "Ready-made wires join its buttons to a small board. One network lead joins that board to the hub.",
        "# It stays put",
        "A clamp holds it at the table's edge. The clamp's jaw is inside the pod, where no hand can hit it.",
        f"**Check your table:** {pod_building.TABLE}",
        f"By calculation, a slap of {holding.SLAP_NEWTONS} N that comes in at {holding.SLAP_SLANT}° then neither slides nor tips it. That assumes a friction of {holding.FRICTION} under its pads.",
    ], [inside]  # fmt: skip


def _test_step(design: Design, shipped_as: str | None) -> ManualStep:
    is_pico = design.hub.controller == "Pico"
    plugging = [
        "Leave the pods open. With a network lead, join each pod's board to the hub's socket with its number. Fold the seat's long label round that lead.",
        "Plug the hub's USB cable into the computer."
        if is_pico
        else "Start the Pi, and log in. SERVICE and POWER are on the back of the hub.",
    ]
    figure = diagrams.connections_diagram(design.hub, design.settings.seats, "Laptop or Pi")
    return shared.test_step(design, shipped_as, figure, plugging)


def chapters(design: Design, shipped_as: str | None) -> dict[str, list[ManualStep]]:
    return {
        first_button.TITLE: first_button.steps(design),
        "Order and print": [*ordering.order_steps(design), shared.gauge_step(design, shipped_as), pod_building.print_step(design)],
        "Build the hub": [*ordering.board_steps(design), *pod_hub.steps(design)],
        "Build the pods": [*pod_building.fitting_steps(design), _test_step(design, shipped_as), *pod_building.closing_steps(design)],
        "Finish": [pod_building.clamp_step(design), shared.play_step(design, finished_picture(design), [])],
    }  # fmt: skip
