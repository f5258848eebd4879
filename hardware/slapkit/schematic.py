"""The schematic: every input's network, the lamp driver, the supplies, and the Pi's own buttons."""

import schemdraw
from schemdraw import elements

from slapkit import circuit as net
from slapkit.circuit import Channel, Circuit
from slapstation.base import header

_ROW, _COLUMN = 5.2, 16


def _input(drawing: schemdraw.Drawing, circuit: Circuit, channel: Channel, x: float, y: float) -> None:
    add = drawing.add
    add(elements.Ground().at((x, y)))
    add(elements.Button().at((x, y)).right(2.6).label(channel.name))
    add(elements.Dot().label("SW", loc="top", ofst=(0.5, 0)))
    drawing.push()
    add(elements.Resistor().up(1.9).label(net.PULL_UP, loc="bottom"))
    add(elements.Vdd().label(circuit.volts))
    drawing.pop()
    add(elements.Resistor().right(3.6).label(net.SERIES))
    add(elements.Dot().label("CAP", loc="top"))
    drawing.push()
    add(elements.Capacitor().down(1.1).label(net.CAPACITOR, loc="bottom"))
    add(elements.Ground(lead=False))
    drawing.pop()
    add(elements.Resistor().right(3.2).label(net.PROTECTOR))
    add(elements.Dot().label("PIN", loc="top"))
    add(elements.Line().right(0.8).label(channel.place, loc="right"))


def _lamps(drawing: schemdraw.Drawing, circuit: Circuit, y: float) -> None:
    add, lamps = drawing.add, circuit.lamps[::-1]
    pins = [
        elements.IcPin("GND", str(net.DRIVER_GROUND), "L"),
        elements.IcPin("COM", str(net.DRIVER_COMMON), "R"),
    ]
    pins += [elements.IcPin(f"IN{c.seat}", str(c.driver_pins[0]), "L") for c in lamps]
    pins += [elements.IcPin(f"OUT{c.seat}", str(c.driver_pins[1]), "R") for c in lamps]
    height = 1.5 * len(lamps) + 1.2
    chip = elements.Ic(pins=pins, size=(4, height), pinspacing=1.5).right().at((5.5, y - height))
    add(chip.label(net.DRIVER, loc="top"))
    add(elements.Ground().at(chip.GND))
    rail_x, rail_y = chip.OUT1[0] + 5, chip.OUT1[1] + 1.4
    for lamp in lamps:
        add(elements.Line().at(getattr(chip, f"IN{lamp.seat}")).left(0.6).label(lamp.place, loc="left"))
        out = getattr(chip, f"OUT{lamp.seat}")
        add(elements.Lamp2().at(out).right(5).label(lamp.name, loc="top", ofst=(1.4, -0.35)))
        add(elements.Dot())
    add(elements.Line().at(chip.COM).right(5))
    add(elements.Line().toy(rail_y))
    add(elements.Fuse().at((rail_x, rail_y)).right(4).label(net.FUSE))
    add(elements.SourceV().down(3).reverse().label("12 V plug-in\nsupply", loc="bottom"))
    add(elements.Ground())


def _pi(drawing: schemdraw.Drawing, circuit: Circuit, y: float) -> None:
    add = drawing.add
    add(elements.Ground().at((0, y - 2.5)))
    add(elements.SourceV().at((0, y - 2.5)).up(2.5).label("5 V official\nsupply", loc="bottom"))
    power = (
        "Pi's USB-C. The Nano runs from the Pi's USB"
        if circuit.on_board
        else "Pi's USB-C. 3.3 V is header pin 1"
    )
    add(elements.Line().right(1.2).label(power, loc="right"))
    for row, (name, (gpio, _)) in enumerate(circuit.back_buttons.items()):
        add(elements.Ground().at((_COLUMN, y - 2 * row)))
        add(elements.Button().at((_COLUMN, y - 2 * row)).right(2.6).label(name))
        add(elements.Line().right(1).label(f"GPIO {gpio} (pin {header.HEADER_PIN[gpio]})", loc="right"))


def schematic(circuit: Circuit) -> str:
    drawing = schemdraw.Drawing(canvas="svg", show=False)
    drawing.config(fontsize=12, bgcolor="white", margin=0.6)
    title = (
        "A and D pins are the Nano's. " * circuit.on_board
        + "GPIO pins are the Pi's. All grounds are joined. Lamps are 12 V LEDs."
    )
    drawing.add(elements.Label().at((0, 4.2)).label(title, halign="left", fontsize=15))
    for place, channel in enumerate(circuit.inputs):
        _input(drawing, circuit, channel, place % 2 * _COLUMN, -(place // 2) * _ROW)
    y = -((len(circuit.inputs) + 1) // 2) * _ROW + 1
    if circuit.lamps:
        _lamps(drawing, circuit, y)
        y -= 1.5 * len(circuit.lamps) + 4
    _pi(drawing, circuit, y)
    return str(drawing.get_imagedata("svg"), "utf-8")
