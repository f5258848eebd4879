"""Pictures for people: the Pi's header, one input's terminals, and the lamp driver's."""

from slapkit import circuit as net
from slapkit.circuit import Circuit
from slapkit.svg import COLOURS, Svg
from slapstation.base import header


def header_picture(circuit: Circuit) -> Svg:
    svg, uses = Svg(-330, -90, 660, 760), circuit.header_uses()
    svg.text(0, -62, "The Pi's header, from above", 22)
    svg.text(0, -34, "Pin 1 is at the SD card's end. Even pins are along the board's edge.", 14)
    svg.rect(-38, -4, 76, 648, "#e4e6ec", 8, line=1)
    for pin, name in header.HEADER.items():
        way, y = -1 if pin % 2 else 1, (pin - 1) // 2 * 32 + 16
        use, colour = uses.get(pin, ("", ""))
        anchor = "end" if way < 0 else "start"
        if use:
            svg.line([(18 * way, y), (44 * way, y)], COLOURS[colour], 6)
            svg.line([(122 * way, y), (160 * way, y)], COLOURS[colour], 6)
            svg.text(168 * way, y, use, 16, anchor)
            svg.add("circle", cx=18 * way, cy=y, r=15.5, fill=COLOURS[colour])
        svg.add("circle", cx=18 * way, cy=y, r=12, fill="white")
        svg.text(18 * way, y, str(pin), 15, fill="#000" if use else "#888")
        svg.text(
            48 * way,
            y,
            f"GPIO {name}" if isinstance(name, int) else name,
            15,
            anchor,
            "#222" if use else "#999",
        )
    return svg


def strip_picture(circuit: Circuit) -> Svg:
    svg, first = Svg(-60, -260, 770, 550), circuit.inputs[0]
    svg.text(325, -234, f"One button's five terminals ({first.name} is shown)", 22)
    middle = {name: way * 130 + 65 for way, name in enumerate(net.TERMINALS)}
    for part, start, end, y in (
        (net.PULL_UP, middle["V+"], middle["SW"] - 20, -70),
        (net.SERIES, middle["SW"] + 20, middle["CAP"] - 30, -70),
        (net.CAPACITOR, middle["CAP"] + 30, middle["GND"], -70),
        (net.PROTECTOR, middle["CAP"], middle["PIN"], -150),
    ):
        x, fill = (start + end) / 2, "#6fa8dc" if part == net.CAPACITOR else "#d9b778"
        svg.line([(start, -10), (start, y), (end, y), (end, -10)], "#888", 3)
        svg.add("rect", x=x - 26, y=y - 12, width=52, height=24, rx=10, fill=fill)
        svg.text(x, y - 30, part, 17)
    for x, colour, y, label in (
        (middle["V+"], "red", 120, f"{circuit.controller} {circuit.supply}"),
        (middle["SW"], first.colour, 200, "switch, NO tab"),
        (middle["GND"] + 15, "black", 200, "switch, COM tab"),
        (middle["PIN"], first.colour, 120, f"{circuit.controller} {first.place}"),
    ):
        svg.line([(x, 60), (x, y)], COLOURS[colour], 6)
        svg.text(x, y + 18, label, 16)
    x = middle["GND"] - 15
    svg.line([(x, 60), (x, 100), (x - 90, 100), (x - 90, 120)], COLOURS["black"], 6)
    svg.text(x - 90, 138, f"{circuit.controller} {circuit.ground}", 16)
    for name, x in middle.items():
        svg.add("rect", x=x - 55, y=-20, width=110, height=90, rx=8, fill="#f2efe6", stroke="#555")
        svg.text(x, 25, name, 22)
    svg.text(325, 264, "Twist the two switch wires together. V+ and GND chain on to the next button's.", 16)
    return svg


def driver_picture(circuit: Circuit) -> Svg:
    svg, lamp = Svg(-330, -110, 900, 600), circuit.lamps[0]
    svg.text(120, -80, f"The lamp driver, from above ({lamp.name} is shown)", 22)
    bottom = 8 * 40

    def wire(colour: str, *points: tuple[float, float]) -> None:
        svg.wire(points, colour, 5)

    for each in circuit.lamps:
        y = (each.seat - 1) * 40
        wire(each.colour, (-130, y), (-60, y))
        svg.text(-140, y, f"{circuit.controller} {each.place}", 15, "end")
        wire(net.RETURN_COLOUR, (60, y), (330 if each is lamp else 110, y))
        if each is not lamp:
            svg.text(120, y, f"{each.name} −", 15, "start")
    wire("black", (-130, bottom), (-60, bottom))
    svg.text(-140, bottom, f"{circuit.controller} {circuit.driver_ground}", 15, "end")
    wire("black", (-90, bottom), (-90, 440), (400, 440))
    wire(net.TWELVE_COLOUR, (60, bottom), (300, bottom))
    wire(net.TWELVE_COLOUR, (330, bottom), (330, 160), (450, 160), (450, 0), (400, 0))
    wire(net.TWELVE_COLOUR, (400, 410), (260, 410), (260, bottom))
    svg.rect(-60, -30, 120, bottom + 60, "#3a3a3a", 8)
    svg.add("circle", cx=0, cy=-30, r=14, fill="white")
    for row in range(9):
        svg.text(-42, row * 40, str(row + 1), 16, fill="white")
        svg.text(42, row * 40, str(18 - row), 16, fill="white")
    svg.text(0, bottom + 50, net.DRIVER, 16)
    for x, y, width, height, fill, label in (
        (310, -25, 110, 50, "#ffe9a8", "−  lamp  +"),
        (230, bottom - 25, 150, 50, "#f2efe6", "12 V strip"),
        (282, 395, 96, 30, "#f2efe6", net.FUSE),
        (400, 392, 160, 66, "#f2efe6", "12 V socket"),
    ):
        svg.rect(x, y, width, height, fill, 8, line=1.5)
        svg.text(x + width / 2, y + height / 2, label, 16)
    svg.text(412, 408, "+", 16)
    svg.text(412, 440, "−", 16)
    return svg
