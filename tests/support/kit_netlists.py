"""Each kit's own parts and nets, from its boards' KiCad files."""

from typing import NamedTuple

from slapkit.first_build import carton
from slapkit.hub.board import BACK_BUTTONS, GROUND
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
BY_USB = 39
"""One of the Pi's ground pins, which stands for the ground in the Pico's USB cable."""


class Netlist(NamedTuple):
    computer: Computer
    header: dict[int, str]
    """The net on each pin of the computer's header."""
    parts: dict[str, Fitted]
    seats: list[dict[tuple[str, str], str]]
    """For each seat, the net of the wire that belongs on each tab, such as ("SLAP", "NO")."""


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
        return Netlist(PICO, parts["J8"].nets | parts["J9"].nets, parts, pods)
    return Netlist(PI, parts["J9"].nets, parts, pods)


def back_buttons(name):
    """The power and service buttons, as one place. With either hub, their computer is the Pi."""
    kit = hub_and_pods(name)
    sockets = [part for ref, part in kit.parts.items() if ref[0] == "J" and part.value in BACK_BUTTONS]
    place = {
        (each.value, tab): each.nets[pad] for each in sockets for pad, tab in enumerate(("NO", "COM"), 1)
    }
    if kit.computer is PI:
        return kit._replace(seats=[place])
    resistors = {
        ref: part
        for ref, part in kit.parts.items()
        if ref[0] == "R" and {*part.nets.values()} & {*BACK_BUTTONS}
    }
    pins = {header.HEADER_PIN[BACK_BUTTONS[net]]: net for net in kit.parts["J10"].nets.values()}
    return Netlist(PI, pins | {BY_USB: GROUND}, resistors, [place])


def first_build():
    """Its two domes are one place, since either pair of wires can reach both."""
    wired = {(f"SLAP {wire.seat}", wire.tab): f"pin {wire.header_pin}" for wire in carton.WIRES}
    header_nets = {wire.header_pin: f"pin {wire.header_pin}" for wire in carton.WIRES}
    return Netlist(PICO, header_nets, {}, [wired])


def of_kit(name):
    """The netlist of the kit in that folder of hardware/, by its own cabinet.toml."""
    settings = parse_settings((HARDWARE / name / "cabinet.toml").read_text("utf-8"))
    if settings.box.form == "carton":
        return first_build()
    return hub_and_pods(hub_for(settings).name, settings.seats)
