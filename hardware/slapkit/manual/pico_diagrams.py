"""Diagrams of a bare Pico: giving it its program, and wiring two domes to its pins. y runs down."""

from slapkit.manual import sketch
from slapkit.manual.sketch import ACCENT, GREY, INK, LEFT, METAL, dot, name
from slapkit.model.assembly import BLACK, SLEEVE, WHITE
from slapkit.model.buttons import DOME_COLOURS
from slapkit.model.solids import Point
from slapkit.svg import Svg
from slapstation.service import wires

LENGTH, WIDTH, PITCH, ROW_GAP = 51, 21, 2.54, 17.78
"""A Pico's sizes in millimetres, from its datasheet."""
FIRST_PIN = (LENGTH - 19 * PITCH) / 2
"""The distance from the USB end to the first pin of each row."""
_GREEN, _GOLD, _TAPE = "#2f8558", "#e6c25a", "#f3dfb6"
_SCALE, _MIDDLE, _TOP = 9.6, 250, 78


def plug_pins(seat: int) -> list[int]:
    """Return the two header pins that a seat's plug goes on: its SLAP, and the ground beside it."""
    gp = wires.pico_pin("slap", seat)
    return sorted((wires.PICO_HEADER_PIN[gp], wires.pico_ground(gp)))


def pin_name(pin: int) -> str:
    """Return what is printed beside a pin, on the Pico's underside."""
    job = wires.PICO_HEADER[pin]
    return f"GP{job}" if isinstance(job, int) else job


def from_below(pin: int) -> Point:
    """Return a pin's place in the picture of the underside, where pin 1 is at the top right."""
    row, side = (pin - 1, 1) if pin <= 20 else (40 - pin, -1)
    return _MIDDLE + side * _SCALE * ROW_GAP / 2, _TOP + _SCALE * (FIRST_PIN + PITCH * row)


def flashing_picture() -> Svg:
    """Draw a Pico from above, with its cable about to go in."""
    svg, scale, left, middle = Svg(0, 0, 640, 250), 7.4, 250, 84
    svg.wire([(8, middle), (90, middle)], "black", 12)
    svg.rect(148, middle - 23, 42, 46, METAL, 4, 1.5)
    svg.rect(60, middle - 36, 92, 72, BLACK, 12, 1.5)
    sketch.arrow(svg, (198, middle), (234, middle))
    svg.rect(left, middle - scale * WIDTH / 2, scale * LENGTH, scale * WIDTH, _GREEN, 6, 1.5)
    for row in range(20):
        for side in (-1, 1):
            dot(svg, left + scale * (FIRST_PIN + PITCH * row), middle + side * scale * ROW_GAP / 2, 6, _GOLD)
    svg.rect(left - 10, middle - 29, 42, 58, METAL, 3, 1.5)
    svg.rect(left + 162, middle - 26, 52, 52, "#2b2d33", 2)
    x, y = left + 12 * scale, middle + 3.5 * scale
    svg.rect(x - 17, y - 13, 34, 26, METAL, 3, 1)
    svg.rect(x - 12, y - 9, 24, 18, "white", 9, 1)
    sketch.arrow(svg, (x, 202), (x, y + 17))
    name(svg, x - 22, 224, "Hold BOOTSEL down", 30, "start", ACCENT)
    x, y = left + 4.7 * scale, middle + 5.8 * scale
    svg.rect(x - 8, y - 5, 16, 10, "#b6f5b9", 2, 1)
    svg.line([(x - 8, y + 5), (214, 196)], INK, 1.5)
    svg.text(208, 206, "its light", 24, "end", INK)
    svg.text(8, 24, "to the laptop", 24, "start", INK)
    return svg


def _underside(svg: Svg) -> None:
    half, length = _SCALE * WIDTH / 2, _SCALE * LENGTH
    svg.rect(_MIDDLE - 37, _TOP - 14, 74, 30, METAL, 3, 1.5)
    name(svg, _MIDDLE, 42, "USB socket at the top", 23)
    svg.rect(_MIDDLE - half, _TOP, 2 * half, length, _GREEN, 6, 1.5)
    for pin in (1, 40):
        svg.rect(from_below(pin)[0] - 12, _TOP + 1, 24, length - 2, "#2b2d33")
    for pin in range(1, 41):
        x, y = from_below(pin)
        svg.rect(x - 5, y - 5, 10, 10, _GOLD)
        if pin <= 20 or pin == 40:
            way = -1 if pin <= 20 else 1
            svg.text(x + way * 27, y, pin_name(pin), 16, "end" if pin <= 20 else "start", "white")
    x, _ = from_below(40)
    svg.rect(x - 22, _TOP - 6, 44, length + 12, _TAPE, 2, 1.2)
    for row, words in enumerate(("Tape over", "the row", "with VBUS")):
        name(svg, x - 32, 290 + 28 * row, words, 23, "end", ACCENT)


def _dome_and_plug(svg: Svg, seat: int, top: float) -> None:
    x, pins = 880, plug_pins(seat)
    sketch.dome_from_side(svg, x, top + 66, 84, seat)
    sketch.lamp_holder(svg, x, top + 92, LEFT, has_spades=False)
    ends = sketch.switch(svg, x, top + 154, LEFT)
    name(svg, x, top + 30, str(seat), 30, fill="white")
    svg.text(x - 86, top + 123, "bare", 19, "end", GREY)
    svg.text(x - 124, top + 176, "bare", 19, "end", GREY)
    for place, (pin, end) in enumerate(zip(pins, ends.values(), strict=True)):
        start = from_below(pin)
        bend = (690 if seat == 1 else 650) - 34 * place
        svg.wire(sketch.curve([start, (bend - 30, start[1]), (bend + 30, end[1]), end]), "grey", 6)
    (px, first), (_, last) = map(from_below, pins)
    svg.rect(px - 20, first - 15, 46, last - first + 30, WHITE, 4, 1.5)
    for pin in pins:
        dot(svg, *from_below(pin), 11.5, DOME_COLOURS[seat][1])
        name(svg, *from_below(pin), str(pin), 19, fill="white")
    words = f"pins {pins[0]} and {pins[1]}"
    name(svg, px + 76, first - 26, words, 25, "start")


def two_domes_picture() -> Svg:
    """Draw a Pico with its pins upwards, and the wires from two of its plugs to two domes."""
    svg = Svg(0, 0, 980, 596)
    _underside(svg)
    for seat, top in ((1, 0), (2, 308)):
        _dome_and_plug(svg, seat, top)
    for pin in set(range(1, plug_pins(2)[0])) - set(plug_pins(1)):
        x, y = from_below(pin)
        svg.text(x + 34, y - 3 * (pin == 1), str(pin), 17, fill=GREY)
    svg.text(362, 548, "Pins towards you", 22, "start", INK)
    return svg


def pico_icon() -> Svg:
    svg = Svg(0, -22, 90, 44)
    svg.rect(6, -17, 80, 34, _GREEN, 2, 1)
    svg.rect(3, -6, 10, 12, METAL, 1, 1)
    svg.rect(40, -6, 12, 12, "#2b2d33")
    for row in range(20):
        for y in (-14, 14):
            dot(svg, 9 + 3.9 * row, y, 1.3, _GOLD)
    return svg


def pair_icon(spade_width: float = 10) -> Svg:
    svg = Svg(0, -22, 90, 44)
    for y in (-10, 10):
        svg.wire(sketch.curve([(10, y / 4), (35, y / 4), (50, y), (66, y)]), "grey", 1.5)
        svg.rect(64, y - spade_width / 2, 22, spade_width, SLEEVE, 2, 1)
    svg.rect(2, -7, 12, 14, "white", 1, 1)
    return svg


def extension_icon() -> Svg:
    svg = Svg(0, -22, 90, 44)
    for y in (-2.5, 2.5):
        svg.wire([(10, y), (76, y)], "grey", 1.5)
    svg.rect(2, -7, 12, 14, "white", 1, 1)
    svg.rect(70, -9, 18, 18, "white", 1, 1)
    return svg


def ribbon_icon() -> Svg:
    svg = Svg(0, -22, 90, 44)
    svg.rect(10, -17, 70, 34, METAL, 0, 1)
    svg.rect(10, 14, 70, 3, SLEEVE)
    for x in (2, 78):
        svg.rect(x, -20, 10, 40, BLACK, 1, 1)
    return svg


def cable_icon() -> Svg:
    svg = Svg(0, -22, 90, 44)
    svg.line(sketch.curve([(24, -10), (80, -10), (10, 12), (70, 12)]), "#222222", 3)
    for x, y, length, across, fill in (
        (2, -10, 12, 11, METAL),
        (12, -10, 16, 15, BLACK),
        (78, 12, 9, 6, METAL),
        (66, 12, 14, 10, BLACK),
    ):
        svg.rect(x, y - across / 2, length, across, fill, 1.5, 1)
    return svg
