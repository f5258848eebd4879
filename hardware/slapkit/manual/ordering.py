"""The steps that order the circuit boards, and get the Pico's hub ready when it comes."""

# ruff: noqa: E501  (the manual's text)

import re
from collections.abc import Iterator

from slapkit.design import Design
from slapkit.hub import picture as pi_picture
from slapkit.hub.pico import order
from slapkit.manual import boards, pico_diagrams
from slapkit.manual.soldering import soldering_steps
from slapkit.manual.step import ManualStep, PartCard
from slapkit.svg import Svg

_POST = "3 weeks in the post"


def _assembly_step(title: str, wanted: order.Order, figure: Svg) -> ManualStep:
    lines = [re.sub(r'[`"](.+?)[`"]', r"**\1**", line) for line in wanted.steps]
    check = f"The preview looks like the picture, and the bill is near ${wanted.dollars + wanted.postage:.0f} with postage. Tax and duty may be added."
    return ManualStep(title, lines, [figure], check, 20, wait=_POST)


def order_steps(design: Design) -> Iterator[ManualStep]:
    hub = design.hub
    if hub.controller == "Pico":
        yield _assembly_step("Order the boards", order.panel_order(), boards.panel_picture(with_breaks=False))
        return
    lines = [
        f"At a board house such as jlcpcb.com, upload **gerbers.zip** from **hardware/{hub.name}**, without unzipping it.",
        "Keep the defaults: five boards, two layers, 1.6 mm. Do not ask for assembly.",
        "Put the next step's boards in the same parcel, if you can.",
    ]
    bare = boards.alone(pi_picture.bare(hub), hub.width, hub.depth)
    check = f"The site gives the board's size as {hub.width:g} × {hub.depth:g} mm."
    yield ManualStep("Order the hub's board", lines, [bare], check, 10, wait=_POST)
    pods = order.pod_order(design.settings.seats)
    yield _assembly_step("Order the pod boards", pods, boards.pod_board_picture())


def board_steps(design: Design) -> list[ManualStep]:
    """Return the steps from the boards' arrival to a hub that is ready to be fitted."""
    hub = design.hub
    if hub.controller != "Pico":
        return soldering_steps(hub)
    snapping = [
        "Two of the panels come assembled. Each is a hub, with three pod boards along its back edge.",
        "Hold a hub flat on the table, with the row of tiny holes at the table's edge. Bend each pod board down until it snaps off. Do both panels.",
        "Break off the crumbs with pliers. Do not breathe the dust.",
        f"You need one hub and {design.settings.seats} pod boards. The rest are spares.",
    ]
    seating = [
        "Unplug the Pico. Pull off its two plugs and its tape. The two wire pairs can stay on their domes' switches.",
        "Press the Pico into the hub's sockets, chips up, with its USB socket over the word **USB** at the hub's edge.",
        "Press on both ends, a little at a time, until it is right down.",
    ]
    return [
        ManualStep("Snap the boards apart", snapping, [boards.panel_picture(with_breaks=True)], "No edge has a crumb that stands out by more than 1 mm.", 5),
        ManualStep("Plug in the Pico", seating, [boards.seating_picture(hub)], "Look along both sides. No pin is left outside a socket, and no hole of a socket is empty.", 3, [PartCard("Pico", 1, pico_diagrams.pico_icon())]),
    ]  # fmt: skip
