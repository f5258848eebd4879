"""Diagrams of the wiring: which wire goes on each tab, and what plugs into the hub. y runs down."""

from collections.abc import Collection

from slapkit.hub.board import BACK_BUTTONS, TO_PI, Hub
from slapkit.hub.pico import picture as pico_picture
from slapkit.hub.pico.pod import POD_BOARD
from slapkit.manual import boards, sketch
from slapkit.manual.sketch import ACCENT, GREY, INK, LEFT, LIGHT_GREEN, METAL, RIGHT, SCREEN, name
from slapkit.model.assembly import BLACK, WHITE
from slapkit.model.boards import lead_sockets
from slapkit.model.solids import Point
from slapkit.svg import Svg
from slapstation.base import header


def _dome(svg: Svg, x: float, top: float, way: int, is_lit: bool) -> dict[str, Point]:
    """Draw a dome from the side, and return where the wire of each of its tabs leaves."""
    sketch.dome_from_side(svg, x, top + 66, 84, 1)
    lamp = sketch.lamp_holder(svg, x, top + 92, way, has_spades=is_lit)
    return dict(zip(("+", "−"), lamp, strict=True)) | sketch.switch(svg, x, top + 154, way)


def _flip(svg: Svg, x: float, top: float, way: int) -> dict[str, Point]:
    for half, down, height in ((22, 0, 18), (38, 14, 12), (28, 26, 56)):
        svg.rect(x - half, top + down, 2 * half, height, WHITE, 4, 1.5)
    return sketch.switch(svg, x, top + 80, way)


def pod_wiring(jobs: Collection[str]) -> Svg:
    """Draw a pod board, with a pair of wires from each of its sockets to the buttons."""
    svg, placing = Svg(0, 0, 900, 690), boards.Placing(258, 684, 12)
    boards.draw(svg, pico_picture.marks(POD_BOARD), placing)
    dome = _dome(svg, 800, 4, LEFT, "lamp" in jobs)
    name(svg, 812, 322, "SLAP", 28)
    ends = {"slap": [dome["NO"], dome["COM"]], "lamp": [dome["+"], dome["−"]]}
    if "flip" in jobs:
        flip = _flip(svg, 90, 78, RIGHT)
        name(svg, 84, 322, "FLIP", 28)
        ends["flip"] = [flip["COM"], flip["NO"]]
    for job in jobs:
        socket = next(placed for placed in POD_BOARD.placed if placed.marking == job.upper())
        starts = sorted(placing.at(*socket.pad_at(pad)) for pad in (1, 2))
        for start, end in zip(starts, ends[job], strict=True):
            svg.wire(sketch.curve([start, (start[0], end[1]), end]), "violet" if job == "lamp" else "grey", 6)
        svg.rect(starts[0][0] - 20, starts[0][1] - 22, starts[1][0] - starts[0][0] + 40, 44, "white", 4, 1.5)
    for row, words in enumerate(("The wires' own", "colours do not", "matter.")):
        svg.text(670, 560 + 28 * row, words, 21, "start", GREY)
    return svg


def to_pi_diagram(hub: Hub, pins: Collection[int]) -> Svg:
    """Draw the Pi's header, and the wires to these of its pins from the Pico's hub."""
    svg, socket, pitch = Svg(0, 0, 900, 800), hub.socket(TO_PI), 41

    def at(pin: int) -> Point:
        column, is_even = divmod(pin - 1, 2)
        return 60 + pitch * column, 116 - pitch * is_even

    svg.rect(10, 40, 880, 170, LIGHT_GREEN, 10, 1.5)
    svg.rect(36, 52, 827, 88, BLACK, 3)
    svg.text(450, 18, "the edge of the Pi", 21, fill=INK)
    svg.text(876, 184, "towards its USB sockets", 21, "end", INK)
    placing = boards.Placing(40, 796, 7)
    boards.draw(svg, boards.finished(hub), placing)
    pads = {header.HEADER_PIN[BACK_BUTTONS[net]]: pad for pad, net in socket.nets.items()}
    for pin in pins:
        start, (x, y) = placing.at(*socket.pad_at(pads[pin])), at(pin)
        between = x + pitch / 2 * (pin % 2 == 0)  # An even pin's wire passes between two odd pins.
        bend = 270 - 26 * (pin % 2 == 0)
        route = [start, (start[0], bend), (between, bend), (between, 150), (between, y), (x, y)]
        svg.wire(sketch.curve(route), "grey", 6)
    for pin in range(1, 41):
        sketch.dot(svg, *at(pin), 17 if pin in pins else 14, "#f4c454" if pin in pins else METAL)
        svg.text(*at(pin), str(pin), 19 if pin in pins else 15, fill=INK)
    return svg


def connections_diagram(hub: Hub, seats: int, computer: str) -> Svg:
    """Draw the hub's board from above, with the computer and the leads of this many seats."""
    is_pico = hub.controller == "Pico"
    scale, top = (5, 10) if is_pico else (4, 190)
    bottom = top + scale * hub.depth
    svg, placing = (
        Svg(0, 0, 860, bottom + (250 if seats else 10)),
        boards.Placing(300 if is_pico else 150, bottom, scale),
    )
    for seat, socket in enumerate(lead_sockets(hub)[:seats], 1):
        x, dome_x = placing.at(socket.x, 0)[0], 860 * (seat - 0.5) / seats
        route = [(x, bottom), (x, bottom + 60), (dome_x, bottom + 110), (dome_x, bottom + 160)]
        svg.wire(sketch.curve(route), "blue", 7)
        svg.rect(x - 17, bottom - 2, 34, 30, "#dcebf7", 4, 1.5)
        sketch.dome_from_above(svg, dome_x, bottom + 192, 52, seat)
    boards.draw(svg, boards.finished(hub), placing)
    if is_pico:
        usb = next(opening for opening in hub.openings if opening.faces == "left")
        x, y = placing.at(usb.x, usb.y)
        svg.wire([(150, y), (x - 10, y)], "black", 6)
        svg.rect(x - 52, y - 20, 50, 40, BLACK, 6, 1.5)
        svg.text(214, y - 24, "USB", 21, fill=INK)
        sketch.block(svg, 90, y, 170, 110, SCREEN, computer)
        return svg
    ribbon = max((each for each in hub.openings if each.faces == "up"), key=lambda each: each.cutout.width)
    (x, y), half = placing.at(ribbon.x, ribbon.y), scale * 25
    svg.rect(x - half - 28, 6, 340, 150, LIGHT_GREEN, 10, 1.5)
    name(svg, x + half + 40, 80, "Pi", 28)
    for down in (18, 64, 110):
        svg.rect(x - half + 270, down, 50, 34, METAL, 2, 1.5)
    svg.text(x - half + 330, 80, "USB sockets", 21, "start", INK)
    svg.rect(x - half, 24, 2 * half, y - 24, "#d5d8e2", 0, 1.5)
    svg.rect(x - half, 24, 9, y - 24, ACCENT)
    for plug_y in (24, y):
        svg.rect(x - half - 6, plug_y - 11, 2 * half + 12, 22, BLACK, 2)
    svg.text(x, 110, "ribbon", 21, fill=INK)
    svg.text(x - half - 10, 173, "stripe: pin 1", 21, "end", ACCENT)
    return svg
