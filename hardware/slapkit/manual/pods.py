"""The steps of a pod kit."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator
from math import radians, tan

from slapkit import materials, parts
from slapkit.design import BuildMethod, Design
from slapkit.hub.board import Hub
from slapkit.manual import diagrams, illustration, pod_hub, pod_shells, pod_wiring, shared
from slapkit.manual.illustration import ABOVE, BELOW, Illustration, assembled, exploded
from slapkit.manual.render import Viewpoint
from slapkit.manual.soldering import soldering_steps
from slapkit.manual.step import Figure, ManualStep, cards
from slapkit.model import inspection
from slapkit.model.assembly import Piece
from slapkit.model.buttons import DOME_COLOURS


def finished_picture(design: Design) -> Illustration:
    """Return a picture of every pod, in front of the hub."""
    printed, seats, pieces = design.build_methods[0], design.settings.seats, []
    per_row = 2 if seats <= 4 else 3
    for seat in design.settings.seat_numbers:
        row, column = divmod(seat - 1, per_row)
        place = (250 * column + 120 * row, 250 * row, 0)
        for piece in printed.pod.pieces:
            colour = DOME_COLOURS[seat][1] if piece.name == "SLAP dome's cap" else piece.colour
            pieces.append(Piece(piece.name, piece.solid.translate(place), colour, ""))
    pieces += [
        Piece(p.name, p.solid.translate((250 * per_row - 40, 0, 0)), p.colour, "")
        for p in printed.case.pieces
    ]
    return assembled(pieces, Viewpoint(14, 30))


def _slants(design: Design, method: BuildMethod) -> tuple[int, int]:
    """Return the most that a slap can slant without tipping a pod, in whole degrees.

    The first figure is for a slap that lands half way to the dome's rim, and the second for one on the rim.
    """
    half_way = inspection.tipping_slant(method.pod, "SLAP dome's cap", design.size.dome_mm / 4)
    return int(half_way), int(inspection.tipping_slant(method.pod, "SLAP dome", design.size.dome_mm / 2 - 1))


def overview(design: Design) -> Iterator[tuple[str, list[str], list[Figure]]]:
    pieces, has_lamp = design.build_methods[0].pod.pieces, bool(design.circuit.lamps)
    fittings = [piece for piece in pieces if piece.stage in ("buttons", "lead", "wires")]
    inside = assembled(fittings, Viewpoint(22, 17))
    shell = [piece for piece in pieces if piece.stage == "shell"]
    for half in illustration.cut_open(shell, (0, 1, 0), 0, inside.view).pieces:
        inside.add(half)
    for foot in design.build_methods[0].pod.named("Rubber foot"):
        inside.add(foot)
    inside.labels = {
        "SLAP dome's cap": "SLAP dome", "SLAP dome's nut": "its nut", "SLAP dome's switch": "its switch" + " and lamp" * has_lamp, "Spades": "spades",
        "FLIP button": "FLIP button", "Socket": "socket", "Lead": "lead, tied down", "Pod base": "base", "Rubber foot": "rubber foot",
    }  # fmt: skip
    slants = {method.name: _slants(design, method) for method in design.build_methods}
    most = max(half_way for half_way, _ in slants.values())
    yield "Inside a pod", [
        "A pod has no electronics: only its buttons, " + "a lamp, " * has_lamp + "and a socket for one ready-made lead.",
        "# It stays put",
        "However hard it is, a slap cannot tip a pod unless it slants more than this from upright. The first figure is for one that lands half way to the dome's rim, and the second for one on the rim itself.",
        *(f"- {name.capitalize()}: {half_way}° and {on_rim}°" for name, (half_way, on_rim) in slants.items()),
        f"To hold a slap at {most}°, the feet need a friction of {tan(radians(most)):.2f}. We assume that rubber on a clean table has 0.6. Leave the tablecloth off.",
        "# A tug hurts nothing",
        "The lead is tied down at both ends, so a pull reaches neither a tab nor a socket.",
        "These are calculated from the model. The shell's strength is not.",
    ], [inside]  # fmt: skip
    figures: list[Figure] = [
        illustration.with_dimensions(assembled([p for p in method.pod.pieces if p.name != "Lead"]))
        for method in design.build_methods
    ]
    figures.append(illustration.with_dimensions(assembled(design.build_methods[0].case.pieces_at("close"))))
    costs = parts.costs(design)
    yield "Choose one way", [
        "The pods and the hub's case can be made in three ways. Skip the steps that are marked for the other two.",
        f"# Printed: ${costs['printed']}",
        f"Top left; and the hub, bottom right. About {materials.filament_grams(design.build_methods[0][1:])} g of filament, with no supports. The printing takes days, so start it while you wait for the board.",
        f"# Laser-cut: ${costs['laser-cut']}",
        f"Top right. Plywood of {design.size.laser_sheet_mm:g} mm, glued.",
        f"# Drilled: ${costs['drilled']}",
        "Bottom left. Bought boxes, and paper templates.",
        "Each price is for the whole kit, besides the computer and screen. Sizes are in millimetres.",
    ], figures  # fmt: skip


def _closing_steps(design: Design) -> Iterator[ManualStep]:
    tuck = "Unplug the pod. Fold its wires in, so that none is pinched at an edge, or presses on a switch."
    for method, lines, view, carry in (
        (
            design.build_methods[0],
            [
                "Lay the lead in the shell's notch. Drive a screw through each foot and the base, into the shell. Stop when it is snug."
            ],
            BELOW,
            {"lead": (0, 0, -45)},
        ),
        (
            design.build_methods[1],
            [
                "Put a nut in each of the shell's four slots. A scrap of tape holds it.",
                "Lay the lead in the notch, and bolt the base on, through the feet.",
            ],
            BELOW,
            {"lead": (0, 0, -45)},
        ),
        (
            design.build_methods[2],
            [
                "Turn the lid so that the spades point away from the socket. Screw it on with the box's own screws."
            ],
            ABOVE,
            dict.fromkeys(("buttons", "wires"), (0, 0, 110)),
        ),
    ):
        yield ManualStep(
            "Close the pod", [tuck, *lines], [exploded(method.pod, "close", view, carry)],
            "Slap it as hard as a guest will. It neither slides nor tips.", cards(method.pod, "close"), only_if=method.name, times=method.pod.count,
        )  # fmt: skip
    case = design.build_methods[0].case
    yield ManualStep(
        "Tie the leads to the hub",
        [
            "Plug each lead into the socket with its number; on a bought box, through the front slot. Seat 1's is on the left.",
            "Tie it down through the two holes in front of its socket, with a little slack behind the tie. Tug it: its plug must not move.",
            "On a bought box, screw the lid on, with its window over the green LED.",
            _keeping_together(design),
            "Type the check below, to try everything once more.",
        ],
        [exploded(case, "leads", Viewpoint(22, 30))], shared.ALL_CORRECT, cards(case, "leads"), "python3 run.py doctor --buttons",
    )  # fmt: skip


def _keeping_together(design: Design) -> str:
    if design.circuit.on_board:
        return "A hard tug can drag the hub. Leave plenty of slack in its USB cable."
    return "A hard tug can drag the hub. Tape it and the Pi's case to one tray or stiff card, so that the ribbon is never pulled."


def chapters(design: Design, hub: Hub, shipped_as: str | None) -> dict[str, list[ManualStep]]:
    seats = design.settings.seats
    joining = ["Plug the Nano's USB cable in, through the hub's left side."]
    if hub.controller == "Pi":
        joining = [
            "**Shut the Pi down, and unplug it at the mains.** Put it in its case, and plug its HDMI and USB-C leads back in, since the ribbon goes over them.",
            f"{hub.how_to_connect} Then start it again.",
        ]
    unlit, lit = (diagrams.connections_diagram(hub, seats, True, on, in_pods=True) for on in (False, True))
    plugging = [
        "Leave the pods open. Plug each into the hub's socket with its number. **These are not network sockets.**",
    ]
    placing = [
        "Set the pods out in order, with seat 1 on the left as you face the screen. Keep the leads where nobody walks."
    ]
    if design.settings.screen.layout == "table":
        placing = [
            "Lay the screen flat, and put each pod by its number on the screen. Keep the leads where nobody walks."
        ]
    return {
        "Make the shells": [shared.gauge_step(design), *pod_shells.steps(design)],
        "Build the hub": [
            *soldering_steps(hub),
            *pod_hub.steps(design, hub),
            shared.computer_step(
                design,
                shipped_as,
                diagrams.connections_diagram(hub, seats, False, False, in_pods=True),
                joining,
            ),
        ],
        "Wire the pods": [*pod_wiring.steps(design), *shared.test_steps(design, (unlit, lit), plugging)],
        "Finish": [*_closing_steps(design), shared.play_step(design, finished_picture(design), placing)],
    }
