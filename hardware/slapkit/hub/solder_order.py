"""The order to solder in. It is lowest first, so that the table holds each part in while the board is face down."""

# ruff: noqa: E501  (a table)

from typing import NamedTuple

from slapkit.hub import parts
from slapkit.hub.board import Hub, PlacedComponent
from slapkit.hub.parts import Component

_ORDER = {
    parts.SMALL_DIODE: "The black band goes to the white bar and the square pad. They are glass: bend their legs gently.",
    parts.SERIES: "Brown, black, black. Resistors go in either way round.",
    parts.PULL_UP: "Red, violet, black, red. These have five bands.",
    parts.PROTECTOR: "Brown, green, red.",
    parts.LAMP_RESISTOR: "Brown, green, brown. Keep them apart from the 1.5 kΩ ones, whose third band is red.",
    parts.TVS: "The silver band goes to the white bar and the square pad.",
    parts.DRIVER: "Solder only the socket, with its notch at the printed one. The chip goes in at the end.",
    parts.CAPACITOR: "They go in either way round.",
    parts.BUTTON: "Press each flat, with its stem over the edge. Solder all four legs.",
    parts.WIRE_SOCKET: "Each has two slots, which go to the printed ones.",
    parts.RIBBON_SOCKET: "Its slot goes to the printed one. Solder two corners, see that it is flat, and then do the rest.",
    parts.SEAT_SOCKET: "See that all eight pins are through, and then press until both pegs click. The pins are close: look for bridges.",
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


def last_steps(hub: Hub) -> list[str]:
    """Return the steps that follow the soldering, before the hub meets a computer."""
    return [
        "Trim every leg, and look over the back for bridges and missed joints. See that every glass diode's band is towards the ribbon's socket.",
        "Set the multimeter to beep. Try each joint of the ribbon's socket, and of the driver's, against its neighbours. None may beep.",
        f"The {hub.controller}'s 5 V is the ribbon's joint across from the square pad. Its 3.3 V is the ninth along the square pad's own row, counting that pad. Try those two against each other, and against the − joint of SPARE. None may beep.",
        "Press the lamp driver into its socket, with its notch at the printed one and no leg folded under.",
    ]
