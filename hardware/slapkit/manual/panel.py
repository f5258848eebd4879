"""The steps that fit a cabinet's panel with its buttons, and try them."""

# ruff: noqa: E501  (the manual's text)

from collections.abc import Iterator
from math import dist

from slapkit.design import Design
from slapkit.manual import diagrams, shared
from slapkit.manual.render import Viewpoint
from slapkit.manual.stages import detail_step
from slapkit.manual.step import ManualStep
from slapkit.model import buttons


def _underside_step(design: Design) -> ManualStep:
    lines = ["Turn the panel over. The picture shows one seat, and they are all alike."]
    if design.size.dome_recess_mm:
        spacers = " Put the wooden spacers between the panel and the plate." * bool(design.carcass.rings)
        lines.append(
            f"Centre a plate on each big hole, square to that seat's edge, and screw it on.{spacers}"
        )
    x0, y0, _, x1, y1, _ = design.carcass.assembly["Pod board"].solid.bounding_box()
    apart = dist(((x0 + x1) / 2, (y0 + y1) / 2), design.plan.seats[0].dome)
    lines.append(
        f"Screw on a pod board, on its two spacers, about {round(apart, -1):.0f} mm from the middle of the dome's hole, where the picture has it. Its big socket faces away from the dome. Drill 2 mm pilot holes."
    )
    minutes = 10 * design.settings.seats
    return detail_step(
        design,
        "Fit out the panel",
        "plates",
        Viewpoint(0, -80),
        lines,
        "No screw's point can be felt on top.",
        minutes,
    )


def panel_steps(design: Design, shipped_as: str | None) -> Iterator[ManualStep]:
    hub, seats = design.hub, design.settings.seats
    yield _underside_step(design)
    pegs = " A dome's two pegs go in the notches of its hole." * buttons.has_pegs(design.size)
    lines = [
        "Take the switch and the nut off each button."
        + " Leave off each dome's big ring." * bool(design.size.dome_recess_mm),
        f"Put each button in its hole.{pegs} The domes are {shared.dome_colours(design)}.",
        "Tighten each nut by hand, and put its switch back.",
        "Tape each seat's round label by its dome.",
    ]
    check = "Each dome's rim rests on the panel. Each button clicks and springs back."
    yield detail_step(design, "Fit the buttons", "buttons", Viewpoint(20, 16), lines, check, 5 * seats)
    yield shared.wiring_step(design, [], [])
    first = [
        "Stand the panel on edge by the box. Join each pod board to the hub's socket with its number, and fold the seat's long label round that lead.",
        "Start the Pi, and log in.",
    ]
    yield shared.test_step(design, shipped_as, diagrams.connections_diagram(hub, seats, "Pi"), first)
