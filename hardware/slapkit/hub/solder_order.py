"""The order to solder in. It is lowest first, so that the table holds each part in while the board is face down."""

# ruff: noqa: E501  (a table)

from typing import NamedTuple

from slapkit.hub import parts
from slapkit.hub.board import GROUND, LOGIC, Hub, PlacedComponent
from slapkit.hub.parts import Component

_ORDER = {
    parts.CALIBRATION_DIODE: "The black band goes to the white bar and the square pad. They are glass: bend their legs gently.",
    parts.SERIES: "Brown, black, black. Resistors go in either way round.",
    parts.PULL_UP: "Red, violet, orange.",
    parts.PROTECTOR: "Brown, green, red.",
    parts.LAMP_RESISTOR: "Orange, orange, brown. These are the 1 W ones.",
    parts.SUPPLY_DIODE: "The silver band goes to the white bar and the square pad.",
    parts.DRIVER: "Solder only the socket, with its notch at the printed one. The chip goes in at the end.",
    parts.LED: "The long leg goes in the round pad, by the +.",
    parts.CAPACITOR: "They go in either way round.",
    parts.BUTTON: "Press each flat, with its stem over the edge. Solder all four legs.",
    parts.FOUR_PINS: "The short ends go through the board.",
    parts.RIBBON_SOCKET: "Its slot goes to the printed one. Solder two corners, see that it is flat, and then do the rest.",
    parts.NANO: "Solder only the two sockets. Push them on to the Nano first, which holds them straight, and then take it out.",
    parts.POWER_SOCKET: "Its holes are wide, and need more heat and solder than the others.",
    parts.SEAT_SOCKET: "See that all eight pins are through, and then press until both pegs click. The pins are close: look for bridges.",
    parts.FUSE: "It goes in either way round. Leave it standing on the kinks in its legs.",
}  # fmt: skip


class SolderingStep(NamedTuple):
    """A soldering step fits every part of one kind to the hub's board."""

    part: Component
    """The part that is soldered. For a part that plugs in, this is its socket."""
    quantity: int
    note: str
    placed: tuple[PlacedComponent, ...]

    @property
    def joints(self) -> int:
        return sum(placed.solder_joints for placed in self.placed)


def steps(hub: Hub) -> list[SolderingStep]:
    found = []
    for part, note in _ORDER.items():
        if placed := tuple(placed for placed in hub.placed if placed.part is part):
            soldered = placed[0].sockets or (part,)
            found.append(SolderingStep(soldered[0], len(soldered) * len(placed), note, placed))
    return found


def pins_that_beep(hub: Hub) -> list[tuple[PlacedComponent, int]]:
    """Return the pads of each seat's socket that share a net with another of its pads."""
    sockets = (placed for placed in hub.placed if placed.part is parts.SEAT_SOCKET)
    return [
        (each, pad)
        for each in sockets
        for pad, net in each.nets.items()
        if list(each.nets.values()).count(net) > 1
    ]


def probes(hub: Hub) -> dict[str, tuple[PlacedComponent, int]]:
    """Return the pad that each of the multimeter's probes goes on, by the probe's colour.

    Black is on ground. Red is on the inputs' supply, which any bridged input would lift.
    """

    def last_on(net: str, part: Component) -> tuple[PlacedComponent, int]:
        return [
            (each, pad)
            for each in hub.placed
            if each.part is part
            for pad in each.nets
            if each.nets[pad] == net
        ][-1]

    return {"black": last_on(GROUND, parts.POWER_SOCKET), "red": last_on(LOGIC, parts.PULL_UP)}


def last_steps(hub: Hub, pictured: bool = False) -> list[str]:
    """Return the steps that follow the soldering, before the hub meets a computer.

    Unless they are `pictured`, their words must say where each place is.
    """
    pair = "the two grounds at the end of the row nearer the pegs."
    measure = "Measure from the 12 V socket's side leg to the back leg of any 27 kΩ resistor."
    if pictured:
        pair = "the two grounds that are **ringed in yellow**."
        measure = "Leave it plugged in, and turn the board over again. Set the multimeter to DC volts, and put its **black and red probes** where the picture has them, each on one joint only."
    nano = ["Unplug it, and press the Nano in, with its USB socket at the board's edge."]
    return [
        "Trim every leg, and look over the back for bridges and missed joints."
        + " Keep the seats' sockets towards you: **the solder side is a mirror image**, with seat 1 on the right."
        * pictured,
        "A bridge under a seat's socket could send 12 V to the computer. Try each of its pins against its neighbours with the multimeter: only one pair may beep, "
        + pair,
        "Press the lamp driver into its socket, with its notch at the printed one and no leg folded under.",
        "Measure the supply's plug: about 12 V, with + in the middle. With nothing else plugged in, plug it in. The green LED must light, and nothing get warm.",
        f"{measure} Over 0.5 V means that 12 V reaches an input: find the bridge before you go on.",
        *(nano if hub.controller == "Nano" else ["Unplug it again."]),
    ]
