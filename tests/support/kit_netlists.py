"""Each kit's own parts and nets: from its boards' KiCad files, or from the source of its harness."""

import json
import re
from typing import NamedTuple

from slapkit import circuit as net
from slapkit.circuit import Circuit
from slapkit.first_build import carton
from slapkit.harness import harness_source
from slapkit.hub.choice import hub_for
from slapstation.base import header
from slapstation.config import Settings, parse_settings
from slapstation.service import wires
from support.hub import HARDWARE, Fitted, netlist, shipped


class Computer(NamedTuple):
    """What the buttons are wired to, at the extremes that its maker allows."""

    header: dict[int, int | str]
    lamp_pins: tuple[int, ...]
    spare_pin: int
    highest_five_volts: float
    least_own_amps: float
    """What it takes from its own 3.3 V. A regulator cannot sink, so any more fed into that rail lifts it."""
    drained_pins: tuple[int, ...] = ()
    """The inputs that the program sometimes drives low."""
    pulled_up: tuple[int, ...] = ()
    """The pins that have a resistor of 1.8 kΩ on the computer's board."""
    high_pins: tuple[int, ...] = ()
    """The pins that the system itself drives high, as it does a serial console's."""


_PINS = Settings().pins
PI = Computer(
    header.HEADER, _PINS.lamp, header.SPARE_PIN, 5.25, 0.02,
    (*_PINS.slap, *_PINS.flip, header.HUB_PULSE_PIN), header.PULLED_UP, (14,),
)  # fmt: skip
PICO = Computer(wires.PICO_HEADER, wires.PICO_PINS["lamp"], wires.PICO_SPARE, 5.5, 0.009)


class Netlist(NamedTuple):
    computer: Computer
    header: dict[int, str]
    """The net on each pin of the computer's header."""
    parts: dict[str, Fitted]
    seats: list[dict[tuple[str, str], str]]
    """For each seat, the net of the wire that belongs on each tab, such as ("SLAP", "NO")."""
    back: dict[tuple[str, str], str]
    """The same for the power and service buttons, which are out of a seat's reach."""


def _pod_wires(jack):
    """Follow each wire from its socket on the pod board, along the lead, to the hub's jack."""
    pod = netlist(shipped("pod-board"))
    (lead,) = (part.nets for part in pod.values() if part.value == "LEAD")
    pin_of = {name: pin for pin, name in lead.items()}
    tabs = {"SLAP": ("NO", "COM"), "FLIP": ("NO", "COM"), "LAMP": ("+", "−")}
    return {
        (socket.value, tab): jack[pin_of[socket.nets[pad]]]
        for socket in pod.values()
        for pad, tab in enumerate(tabs.get(socket.value, ()), 1)
    }


def hub_and_pods(name, seats=6):
    parts = netlist(shipped(name))
    pods = [_pod_wires(parts[f"J{seat}"].nets) for seat in range(1, seats + 1)]
    if name == "hub-pico":
        return Netlist(PICO, parts["J8"].nets | parts["J9"].nets, parts, pods, {})
    tabs = ("POWER", "NO"), ("POWER", "COM"), ("SERVICE", "NO"), ("SERVICE", "COM")
    back = {tab: parts["J8"].nets[pad] for pad, tab in enumerate(tabs, 1)}
    return Netlist(PI, parts["J9"].nets, parts, pods, back)


def strips(settings):
    circuit, joined = Circuit(settings), {}

    def net_of(connector, terminal):
        if connector.endswith(("network", "resistor")) and terminal in ("V+", "GND", "−"):
            connector = "Lamp strips" if terminal == "−" else "Strips"  # These ways are chained.
        name = f"{connector} {terminal}"
        while name in joined:
            name = joined[name]
        return name

    source = json.loads(harness_source(circuit, 1))
    for start, _, end in source["connections"]:
        one, other = (net_of(name, pins[0]) for side in (start, end) for name, pins in side.items())
        if one != other:
            joined[other] = one

    def nets_by_number(connector):
        names = source["connectors"][connector]["pins"]
        return {int(re.search(r"pin (\d+)", name)[1]): net_of(connector, name) for name in names}

    driver = nets_by_number("Driver") | {net.DRIVER_SUPPLY: "fused"}
    fuse = Fitted("1.5Ω", {1: driver[net.FUSE_TERMINAL], 2: "fused"})  # The least that it has when cold.
    parts = {"U1": Fitted(net.DRIVER, driver), "Rfuse": fuse}
    fitted = [(f"{c.name} network", net.TERMINALS, part) for c in circuit.inputs for part in net.NETWORK]
    fitted += [(f"{c.name} resistor", net.LAMP_TERMINALS, net.LAMP_RESISTOR) for c in circuit.lamps]
    for number, (connector, ways, part) in enumerate(fitted):
        nets = {1: net_of(connector, ways[part.end]), 2: net_of(connector, ways[part.start])}
        parts[f"{part.kind[0].upper()}{number}"] = Fitted(part.value.replace(" ", ""), nets)

    def wires_on(device, connector):
        return {(device, tab): net_of(connector, tab) for tab in source["connectors"][connector]["pins"]}

    seats = [
        wires_on("SLAP", f"SLAP{n} switch")
        | wires_on("FLIP", f"FLIP{n} switch")
        | wires_on("LAMP", f"LAMP{n} LED")
        for n in settings.seat_numbers
    ]
    back = wires_on("POWER", "POWER button") | wires_on("SERVICE", "SERVICE button")
    return Netlist(PI, nets_by_number("Pi"), parts, seats, back)


def first_build():
    """Its two domes are one place, since either pair of wires can reach both."""
    wired = {(f"SLAP {wire.seat}", wire.tab): f"pin {wire.header_pin}" for wire in carton.WIRES}
    header_nets = {wire.header_pin: f"pin {wire.header_pin}" for wire in carton.WIRES}
    return Netlist(PICO, header_nets, {}, [wired], {})


def of_kit(name):
    """The netlist of the kit in that folder of hardware/, by its own cabinet.toml."""
    settings = parse_settings((HARDWARE / name / "cabinet.toml").read_text("utf-8"))
    if settings.box.form == "carton":
        return first_build()
    return hub_and_pods(hub_for(settings).name, settings.seats) if settings.box.has_hub else strips(settings)
