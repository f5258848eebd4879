"""A cabinet's manual: its first pages, its last steps, and the order of its chapters."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator
from dataclasses import replace

from slapkit.design import Design
from slapkit.manual import drawings, first_button, illustration, ordering, shared
from slapkit.manual.box import box_steps
from slapkit.manual.fitting_out import fitting_out_steps
from slapkit.manual.illustration import Illustration, assembled
from slapkit.manual.panel import panel_steps
from slapkit.manual.render import Viewpoint
from slapkit.manual.stages import FRONT, stage_step
from slapkit.manual.step import Figure, ManualStep
from slapkit.manual.woodwork import cutting_steps
from slapkit.model.electronics import PLUG_ROOM
from slapkit.model.floor_plan import SHOULDERS
from slapkit.model.solids import Vector


def finished_picture(design: Design) -> Illustration:
    return assembled(design.carcass.assembly.pieces, Viewpoint(20, 28))


def _opened(design: Design, view: Viewpoint) -> Illustration:
    box = design.carcass.assembly
    left_off = {"Panel", "Guard", "Dome plate", "Dome spacer", PLUG_ROOM, *(s.piece.name for s in box.screws)}
    return assembled([piece for piece in box.pieces if piece.name not in left_off], view)


def overview(design: Design) -> Iterator[tuple[str, list[str], list[Figure]]]:
    plan = design.plan
    lines = [
        f"Each player has {SHOULDERS} mm or more for their shoulders, and every dome is {plan.reach} mm in from its player's edge."
    ]
    if plan.table_top:
        lines.append(
            "Nobody stands at a corner, so the corners have the handles, the vents, the leads, and the power and service buttons."
        )
    else:
        lines.append(
            "The seats are in an arc, equally far from the screen. Each angle is how far off the screen's axis that player's eyes are."
        )
    lines.append("It stands on a table, and takes two to carry. Sizes are in millimetres.")
    outside = illustration.with_dimensions(finished_picture(design))
    yield "Will it fit?", lines, [outside, drawings.seating_drawing(plan)]

    inside = _opened(design, Viewpoint(12, 52))
    names = (
        "Raspberry Pi",
        "Hub board",
        "Speaker",
        "Power button",
        "Rib",
        "Well end",
    )
    inside.labels = {name: name for name in names} | {
        "SLAP dome's cap": "SLAP dome",
        "Screen's face": "Screen",
    }
    yield "Inside", [
        "Here the panel is left out.",
        "Each dome is close to a wall, which takes the blow. Its rim rests on the panel, so nothing thin is struck.",
        "The panel unscrews and unplugs, with the screen still in place.",
        "Only low voltages go inside. Every power supply stays outside.",
        "The box's strength has not been calculated or tested.",
    ], [inside]  # fmt: skip


def _finishing_steps(design: Design) -> Iterator[ManualStep]:
    lines = [
        "Tie every wire down, clear of the walls' tops and the handles.",
        "Lower the panel, and screw it to the walls. **Do not glue it.**",
    ]
    up: Vector = (0, 0, 100)
    check = f"Slap as hard as a guest will. {shared.ALL_CORRECT}"
    step = stage_step(
        design, "Close the box", "close", FRONT, lines, check, 15, {"plates": up, "buttons": up, "close": up}
    )
    yield replace(step, command=shared.DOCTOR)
    if design.plan.table_top:
        lines = [
            "Put a few scraps of thin double-sided tape on top of the well.",
            "Peel the guard, and lay it in. To lift it again, use a suction cup.",
        ]
        yield stage_step(
            design,
            "Lay in the guard",
            "guard",
            FRONT,
            lines,
            "A hand slides from the panel to the guard without catching.",
            5,
        )
    yield shared.play_step(design, finished_picture(design), [])


def chapters(design: Design, shipped_as: str | None) -> dict[str, list[ManualStep]]:
    return {
        first_button.TITLE: first_button.steps(design),
        "Order the boards": list(ordering.order_steps(design)),
        "Cut the wood": [shared.gauge_step(design, shipped_as), *cutting_steps(design)],
        "Build the box": list(box_steps(design)),
        "Build the hub": ordering.board_steps(design),
        "Fit it out": list(fitting_out_steps(design)),
        "Fit the panel": list(panel_steps(design, shipped_as)),
        "Finish": list(_finishing_steps(design)),
    }
