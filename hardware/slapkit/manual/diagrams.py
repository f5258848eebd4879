"""Diagrams of the wiring, and of the hub's board. y runs down."""

import re
from collections.abc import Collection, Mapping, Sequence

from slapkit.hub import board, footprints
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.hub.lead import LeadCore
from slapkit.model.assembly import PALE_WOOD
from slapkit.model.buttons import DOME_COLOURS
from slapkit.model.hub_case import PART_COLOURS, led_place
from slapkit.svg import COLOURS, Svg

_INK, _RED, _TAB, _SLEEVE, _COPPER, _JACKET = "#1d2142", "#d9432f", "#c5ccd4", "#e57368", "#c8793a", "#7fb2e5"
_HIGHLIGHTS = {"": "#ffd54a", "A": "#ffd54a", "B": "#ffffff", "C": "#ffb3c7"}


def _spade(svg: Svg, x: float, y: float) -> None:
    """Draw a spade on a tab that points right. The spade starts at (x, y)."""
    svg.rect(x, y - 11, 42, 22, _SLEEVE, 4, 1.5)
    svg.rect(x + 42, y - 7, 20, 14, _SLEEVE, 3, 1.5)


def tabs(cores: Sequence[LeadCore], in_pod: bool = False) -> Svg:
    """A dome's switch and lamp holder, and a FLIP's switch, with the wire that goes on each tab.

    A pod's wires are known by their flags, and a cabinet's by their colours.
    """
    svg, wires = Svg(0, 0, 860, 700), {(core.job, core.tab): core.colour for core in cores}
    pins = {(core.job, core.tab): core.pin for core in cores}
    if in_pod:
        wires = {(job, name): "violet" if job == "lamp" else "grey" for job, name in wires}

    def tab(job: str, name: str, x: float, y: float) -> None:
        svg.rect(x - 2, y - 7, 46, 14, _TAB, 2, 1.2)
        colour = wires.get((job, name))
        if colour:
            svg.wire([(x + 70, y), (560, y)], colour, 8)
            _spade(svg, x + 14, y)
        wire = colour
        if in_pod and colour:
            wire = f"from terminal {pins[job, name]}" if job == "lamp" else f"{job.upper()} pair"
        words = f"{'lamp ' * (job == 'lamp')}{name}: {wire or 'leave bare'}"
        svg.text(575 if colour else x + 60, y, words, 21, "start", _INK if colour else "#7d8394")

    def switch(job: str, top: float) -> None:
        svg.rect(190, top + 96, 14, 40, _TAB, 2, 1.2)
        tab(job, "COM", 192, top + 130)
        tab(job, "NC", 300, top + 28)
        tab(job, "NO", 300, top + 72)
        svg.rect(130, top, 170, 100, "#4a4d55", 8, 1.5)
        for x, y, name in ((272, 28, "NC"), (272, 72, "NO"), (198, 84, "COM")):
            svg.text(x, top + y, name, 17, fill="white")

    svg.add("circle", cx=215, cy=95, r=85, fill=DOME_COLOURS[1][1], stroke=_INK, stroke_width=1.5)
    svg.rect(110, 85, 210, 100, "white")
    svg.rect(115, 72, 200, 22, "#4a4d55", 5, 1.5)
    svg.rect(185, 94, 60, 50, "#4a4d55", 0, 1.5)
    tab("lamp", "+", 260, 165)
    tab("lamp", "−", 260, 205)
    svg.rect(170, 140, 90, 95, "#f4f4f0", 6, 1.5)
    svg.text(215, 187, "LED", 17)
    switch("slap", 232)
    svg.text(100, 250, "SLAP", 28, "end", _INK)
    if ("flip", "NO") in wires:
        svg.rect(192, 440, 46, 20, "#f4f4f0", 6, 1.5)
        svg.rect(185, 466, 60, 56, "#f4f4f0", 0, 1.5)
        svg.rect(175, 455, 80, 12, "#f4f4f0", 3, 1.5)
        switch("flip", 520)
        svg.text(100, 560, "FLIP", 28, "end", _INK)
    return svg


def stripped_lead(cores: Sequence[LeadCore], bare_mm: int) -> Svg:
    """Draw a lead with one plug cut off, and the steps in making one end."""
    svg = Svg(0, 0, 860, 640)
    in_pairs = sorted(cores, key=lambda core: (board.JOBS.index(core.job), core.tab in ("COM", "−")))
    for row, core in enumerate(in_pairs):
        y = 70 + 46 * row
        svg.wire([(230, 175 + 4 * row), (270, 175 + 4 * row), (370, y), (560, y)], core.colour, 7)
        svg.rect(560, y - 7, 20, 14, _SLEEVE, 3, 1.5)
        svg.rect(580, y - 11, 42, 22, _SLEEVE, 4, 1.5)
        svg.text(640, y, core.colour, 20, "start", _INK)
    svg.rect(70, 165, 170, 40, _JACKET, 6, 1.5)
    svg.rect(10, 158, 74, 54, "#e3e8ee", 5, 1.5)
    svg.text(47, 236, "to the hub", 16)
    svg.line([(240, 36), (240, 26), (600, 26), (600, 36)], _RED, 1.2)
    svg.text(420, 10, f"{bare_mm} mm", 18, fill=_RED)
    for place, (words, bare) in enumerate(
        (("Strip 15 mm", 105), ("Twist, and fold in three", 35), ("Crimp, and tug", 0))
    ):
        x, y = 30 + 285 * place, 480
        svg.line([(x + 100, y), (x + 120 + bare, y)], _COPPER, 5 if place == 0 else 12)
        svg.wire([(x, y), (x + 120, y)], "orange", 14)
        if not bare:
            svg.rect(x + 105, y - 15, 55, 30, _SLEEVE, 5, 1.5)
            svg.rect(x + 160, y - 22, 80, 44, _SLEEVE, 6, 1.5)
            for way in (-1, 1):
                svg.path(
                    [(x + 135, y + way * 20), (x + 123, y + way * 46), (x + 147, y + way * 46)], _INK, _INK, 1
                )
        svg.text(x + 115, y + 80, words, 20, fill=_INK)
    return svg


def part_icon(placed: PlacedComponent) -> Svg:
    """Draw a small picture of a part. A resistor has its colours, and a diode its band."""
    svg, shape = Svg(-45, -22, 90, 44), placed.footprint
    if shape is footprints.RESISTOR:
        svg.line([(-44, 0), (44, 0)], "#888888", 2)
        svg.rect(-24, -9, 48, 18, "#e5c994", 6, 1)
        for place, name in enumerate(re.findall(r"\w+", placed.part.specification.split(":")[-1])):
            svg.rect(-16 + 8 * place, -8.5, 4.5, 17, COLOURS.get(name, "#888888"))
        return svg
    if shape in (footprints.SMALL_DIODE, footprints.DIODE):
        body, band = ("#e8935a", "#000000") if shape is footprints.SMALL_DIODE else ("#2b2d33", _TAB)
        svg.line([(-44, 0), (44, 0)], "#888888", 2)
        svg.rect(-20, -9, 40, 18, body, 3, 1)
        svg.rect(9, -8.5, 6, 17, band)
        return svg
    legs, depth = [(pad.x, pad.y) for pad in shape.pads], shape.depth
    if len(placed.sockets) == 2:  # One strip of the two.
        legs, depth = [(x, 0) for x, y in legs if y > 0], footprints.PITCH
    width = max(shape.width, 2 * max(abs(x) for x, _ in legs) + 2)
    scale, fill = (
        min(80 / width, 38 / depth),
        "#4a4d55" if placed.sockets else PART_COLOURS.get(shape.name, "#4a4d55"),
    )
    svg.line([(scale * x, 0) for x, _ in legs[:2]], "#888888", 2)
    across, down = shape.width * scale, depth * scale
    svg.rect(-across / 2, -down / 2, across, down, fill, down / 2 if shape is footprints.LED else 3, 1)
    for x, y in legs:
        svg.add("circle", cx=scale * x, cy=-scale * y, r=min(2.5, 0.6 * scale), fill="#999999")
    return svg


def board_picture(hub: Hub, now: Mapping[PlacedComponent, str], done: Collection[PlacedComponent]) -> Svg:
    """Draw the hub's board from above, with this step's parts coloured by their letters."""
    svg, scale = Svg(-10, -40, board.WIDTH * 7 + 20, board.DEPTH * 7 + 60), 7

    def at(x: float, y: float) -> tuple[float, float]:
        return x * scale, (board.DEPTH - y) * scale

    svg.rect(0, 0, board.WIDTH * scale, board.DEPTH * scale, "#2f8558", 20, 1.5)
    for hole in board.HOLES:
        svg.add("circle", cx=at(*hole)[0], cy=at(*hole)[1], r=11, fill="white")
    for placed in hub.placed:
        (x, y), (width, depth, _) = at(placed.x, placed.y), placed.size
        fill = _HIGHLIGHTS[now[placed]] if placed in now else "#1f5a3c" if placed in done else "#4a9a70"
        svg.rect(
            x - width * scale / 2, y - depth * scale / 2, width * scale, depth * scale, fill, 4, placed in now
        )
        for pad in placed.footprint.pads:
            is_first = placed in now and placed.footprint.polarised and pad.number == "1"
            px, py = at(*placed.at(pad.x, pad.y))
            if is_first:
                svg.rect(px - 8, py - 8, 16, 16, _RED, 0, 1)
            else:
                svg.add("circle", cx=px, cy=py, r=4.5, fill="#b98a12" if placed in now else "#8fc4a6")
    for placed in now:
        x, y = at(placed.x, placed.y)
        if placed.footprint in (footprints.LED, footprints.FOUR_PINS):  # Their pads leave no room.
            svg.text(x, y + placed.size[1] * scale / 2 + 13, now[placed], 19, fill="white")
        else:
            svg.text(x, y, now[placed], 19, fill="#000000")
    if any(placed.footprint.polarised for placed in now):
        svg.rect(0, -28, 16, 16, _RED, 0, 1)
        svg.text(24, -20, "is a square pad: this part has a right way round", 19, "start", _INK)
    return svg


def connections_diagram(
    hub: Hub, seats: int, with_seats: bool, with_supply: bool, in_pods: bool = False
) -> Svg:
    """Draw what plugs into the hub, from above."""
    svg = Svg(0, 0, 860, 680 if with_seats else 450)

    def box(x: float, y: float, width: float, height: float, fill: str, words: str, ink: str = _INK) -> None:
        svg.rect(x, y, width, height, fill, 10, 1.5)
        svg.text(x + width / 2, y + height / 2, words, 20, fill=ink)

    def on_hub(x: float) -> float:
        return 230 + 3 * x

    if hub.controller == "Pi":
        svg.wire([(305, 160), (305, 200), (90, 200), (90, 130)], "black", 7)
        svg.text(100, 218, "HDMI", 17, "start")
        svg.wire([(262, 160), (262, 178), (200, 178), (200, 20)], "black", 5)
        svg.text(210, 12, "USB-C, to its supply", 17, "start")
        box(10, 30, 160, 100, "#2a3570", "TV" if in_pods else "Screen", "white")
        box(230, 30, 255, 130, "#8fd0a8", "")
        svg.text(428, 95, "Pi", 24)
        for y in (45, 83, 121):
            svg.rect(455, y, 40, 28, _TAB, 2, 1.5)
        svg.text(505, 60, "USB sockets", 17, "start")
        svg.rect(250, 40, 150, 230, "#d5d8e2", 0, 1.5)
        svg.rect(250, 40, 9, 230, _RED)
        svg.rect(244, 36, 162, 16, "#4a4d55", 2)
        svg.text(330, 205, "ribbon", 18)
        svg.text(240, 238, "stripe: pin 1", 17, "end", _RED)
    else:
        svg.wire([(230, 290), (110, 290), (110, 170)], "black", 7)
        if in_pods:
            box(10, 40, 200, 130, "#2a3570", "Computer", "white")
        else:
            box(10, 40, 200, 130, "#8fd0a8", "Pi")
        svg.text(100, 230, "USB", 18, "end")
    supply = on_hub(hub["J7"].x)
    if with_supply:
        svg.wire([(supply, 250), (supply, 110), (690, 110)], "black", 7)
        box(690, 70, 160, 80, "#4a4d55", "12 V supply", "white")
    else:
        svg.text(supply + 25, 222, "no 12 V yet", 20, "start", _RED)
    if with_seats and not in_pods:
        svg.rect(2, 550, 856, 128, PALE_WOOD, 4, 1.5)
        svg.text(430, 660, "the panel", 18)
    for seat in range(1, seats + 1) if with_seats else ():
        x, pod_x = on_hub(board.seat_x(seat)), 860 * (seat - 0.5) / seats
        svg.wire([(x, 430), (x, 465), (pod_x, 530), (pod_x, 560)], "blue", 6)
        if in_pods:
            svg.rect(pod_x - 52, 550, 122, 100, "#f0b93c", 12, 1.5)
        svg.add(
            "circle", cx=pod_x - 5, cy=600, r=38, fill=DOME_COLOURS[seat][1], stroke=_INK, stroke_width=1.5
        )
        svg.text(pod_x - 5, 600, str(seat), 30)
    box(230, 250, 420, 180, "#f0b93c" if in_pods else "#8fd0a8", "Hub")
    led_x, led_y = led_place(hub)
    led = PART_COLOURS["LED"] if with_supply else "#4a4d55"
    svg.add("circle", cx=on_hub(led_x), cy=430 - 2 * led_y, r=8, fill=led, stroke=_INK, stroke_width=1.5)
    svg.text(660, 430 - 2 * led_y, "green LED", 17, "start")
    for placed in (hub["SW1"], hub["SW2"]):
        svg.rect(on_hub(placed.x) - 6, 238, 12, 12, "#4a4d55")
        svg.text(on_hub(placed.x), 266, placed.marking, 12)
    for seat in board.SEATS:
        svg.rect(on_hub(board.seat_x(seat)) - 22, 390, 44, 40, "#4a4d55", 3)
        svg.text(on_hub(board.seat_x(seat)), 410, str(seat), 20, fill="white")
    return svg
