"""The steps that fit a cabinet's panel with its buttons, and try them."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator

from slapkit.design import Design
from slapkit.manual import diagrams, shared, strip_pictures, strips
from slapkit.manual.render import Viewpoint
from slapkit.manual.stages import UNDER, detail_step
from slapkit.manual.step import Figure, ManualStep
from slapkit.model.buttons import DOME_COLOURS


def panel_steps(design: Design) -> Iterator[ManualStep]:
    hub, seats = design.hub, design.settings.seats
    if design.size.dome_recess_mm:
        rings = " Put the rings between the panel and the plate." * bool(design.carcass.rings)
        lines = [
            f"Turn the panel over. Centre a plate on each big hole, square to that seat's edge, and screw it on.{rings}"
        ]
        yield detail_step(
            design, "Fit the dome plates", "plates", UNDER, lines, "No screw's point can be felt on top."
        )
    colours = ", ".join(f"{seat} {DOME_COLOURS[seat][0]}" for seat in design.settings.seat_numbers)
    lines = [
        "Take the switch and the nut off each button. If a dome has pegs underneath, cut them off.",
        f"Put each button in its hole, tighten its nut by hand, and put its switch back. The domes are {colours}.",
        "Tape each seat's round label by its dome.",
    ]
    yield detail_step(
        design,
        "Fit the buttons",
        "buttons",
        Viewpoint(20, 16),
        lines,
        "Each dome's rim rests on the panel. Each button clicks and springs back.",
    )
    if hub:
        yield shared.crimp_step(
            design,
            ["Cut **one** plug off a lead. Fold the seat's long label round the lead, near the other plug."],
        )
        yield shared.tabs_step(design, ["Tie the lead to the panel's underside, beside its seat."])
        plugging = [
            "Stand the panel on edge by the box. Plug each lead into the hub's socket with its number."
        ]
        figures: tuple[Figure, Figure] = (
            diagrams.connections_diagram(hub, seats, True, False),
            diagrams.connections_diagram(hub, seats, True, True),
        )
    else:
        yield strips.tabs_step(design)
        plugging = [
            "Stand the panel on edge by the box. Push each seat's plug into the socket with its number, with **mark against mark**, and no way left over at either end."
        ]
        figures = (
            strip_pictures.connections_diagram(design, True, False),
            strip_pictures.connections_diagram(design, True, True),
        )
    yield from shared.test_steps(design, figures, plugging)
