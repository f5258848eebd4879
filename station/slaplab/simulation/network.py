"""What a pin sees of a bouncing contact, through its lead and input network.

This is worked out in closed form, so that a benchmark can afford it for every press. `spice` has the
same circuit in ngspice, and a test holds the two together.
"""

import cmath
from dataclasses import dataclass, replace
from itertools import product
from math import exp, inf, log

from ratscrew.units import SECOND
from slapstation.devices.bounce import Edges
from slapstation.service import part_values

# A metre of thin twisted pair, there and back.
LEAD_HENRIES, LEAD_FARADS, LEAD_OHMS = 0.6e-6, 50e-12, 0.17
PIN_FARADS = 5e-12
HYSTERESIS_VOLTS = 0.2
"""How far above its falling threshold a pin rises. Raspberry Pi publishes no figure; we assume this one."""

_RESISTORS, _CAPACITORS = (0.95, 1.05), (0.9, 1.1)
_LEADS_METRES = (0.3, 5.0)
_CONTACTS_OHMS = (0.02, 2.0)  # New, and worn.


@dataclass(frozen=True)
class ChipInput:
    """A chip's input, by its data sheet's limits."""

    volts: float
    thresholds: tuple[float, float]
    """It is sure to read low under the first, and high over the second."""
    pull_ups: tuple[float, float]


PI = ChipInput(3.3, (0.8, 2.0), (33e3, 73e3))
"""The BCM2711's limits, which take in the older chips'."""
BOARD = ChipInput(5, (1.5, 3.0), (20e3, 50e3))


@dataclass(frozen=True)
class Network:
    """The switch empties the capacitor through `series_ohms`, and the pull-up, at the switch, refills it.

    The pin reads the capacitor through `protector_ohms`.
    """

    pull_up_ohms: float
    series_ohms: float
    farads: float
    protector_ohms: float = 0


KIT = Network(
    part_values.PULL_UP_OHMS,
    part_values.SERIES_OHMS,
    part_values.CAPACITOR_FARADS,
    part_values.PROTECTOR_OHMS,
)
OLD = Network(2_200, 1_000, 1e-9)
"""The 1 nF network. It opens nearly as fast as it closes."""
BARE = Network(1e9, 1, 1e-15)
"""Bare wires, with only the chip's own pull-up."""


@dataclass(frozen=True)
class BuiltButton:
    """One button as it was built: its parts' true values, its lead, and its pin."""

    network: Network
    lead_metres: float
    contact_ohms: float
    volts: float
    own_pull_up_ohms: float
    falls_at: float

    @property
    def rises_at(self) -> float:
        return self.falls_at + HYSTERESIS_VOLTS

    def pin_edges(self, contact: Edges) -> Edges:
        """The contact is open, and has long been so, before its first edge."""
        closing, opening = _Closing(self), _Opening(self)
        falls_at, rises_at = self._at_capacitor(self.falls_at), self._at_capacitor(self.rises_at)
        volts, low = self.volts, False
        edges: Edges = []
        ends_ns = [*(t_ns for t_ns, _ in contact[1:]), inf]
        for (t_ns, closed), end_ns in zip(contact, ends_ns, strict=False):
            phase = closing if closed else opening
            seconds = min(1, (end_ns - t_ns) / SECOND)
            before, volts = volts, phase.after(volts, seconds)
            if closed != low and (volts < falls_at if closed else volts > rises_at):
                low = closed
                crossing = phase.reaches(before, falls_at if closed else rises_at)
                edges.append((t_ns + round(min(crossing, seconds) * SECOND), low))
        return edges

    def _at_capacitor(self, at_pin: float) -> float:
        """The chip's own pull-up holds the pin a little above the capacitor."""
        return at_pin - (self.volts - at_pin) * self.network.protector_ohms / self.own_pull_up_ohms


def _in_parallel(a_ohms: float, b_ohms: float) -> float:
    return 1 / (1 / a_ohms + 1 / b_ohms)


class _Opening:
    """The pull-ups fill the capacitor, and the lead."""

    def __init__(self, wiring: BuiltButton) -> None:
        net = wiring.network
        outer_ohms = net.pull_up_ohms + net.series_ohms
        ohms = _in_parallel(outer_ohms, wiring.own_pull_up_ohms + net.protector_ohms)
        lead_ohms = ohms * net.pull_up_ohms / outer_ohms
        self._tau = ohms * (net.farads + PIN_FARADS) + lead_ohms * wiring.lead_metres * LEAD_FARADS
        self._full = wiring.volts

    def after(self, volts: float, seconds: float) -> float:
        return self._full - (self._full - volts) * exp(-seconds / self._tau)

    def reaches(self, volts: float, level: float) -> float:
        return self._tau * log((self._full - volts) / (self._full - level))


class _Closing:
    """The capacitor empties through the series resistor and the lead's inductance."""

    def __init__(self, wiring: BuiltButton) -> None:
        net = wiring.network
        ohms = net.series_ohms + wiring.lead_metres * LEAD_OHMS + wiring.contact_ohms
        up_ohms = wiring.own_pull_up_ohms + net.protector_ohms
        self._empty = wiring.volts * ohms / (ohms + up_ohms)

        # The two rates of a series RLC circuit. They are complex if it rings.
        henries, farads = wiring.lead_metres * LEAD_HENRIES, net.farads + PIN_FARADS
        damping = _in_parallel(ohms, up_ohms) / (2 * henries)
        spread = cmath.sqrt(damping**2 - 1 / (henries * farads))
        self._slow, self._fast = -damping + spread, -damping - spread
        self._settled = -20 / self._slow.real
        self._falling = min(self._settled, cmath.pi / spread.imag) if spread.imag else self._settled
        """It falls steadily for this long, and is past any threshold by then."""

    def after(self, volts: float, seconds: float) -> float:
        if seconds > self._settled:
            return self._empty
        slow, fast = self._slow, self._fast
        left = (fast * cmath.exp(slow * seconds) - slow * cmath.exp(fast * seconds)) / (fast - slow)
        return self._empty + (volts - self._empty) * left.real

    def reaches(self, volts: float, level: float) -> float:
        early, late = 0.0, self._falling
        while late - early > 1e-9:
            middle = (early + late) / 2
            early, late = (middle, late) if self.after(volts, middle) > level else (early, middle)
        return late


def corners(network: Network, pin: ChipInput) -> list[BuiltButton]:
    """Every mix of the extremes: of the parts' tolerances, the lead, the contact and the pin."""
    lowest, highest = pin.thresholds
    return [
        BuiltButton(
            replace(
                network,
                pull_up_ohms=network.pull_up_ohms * pull_up,
                series_ohms=network.series_ohms * series,
                farads=network.farads * capacitor,
            ),
            lead,
            contact,
            pin.volts,
            own,
            falls_at,
        )
        for pull_up, series, capacitor, lead, contact, own, falls_at in product(
            _RESISTORS,
            _RESISTORS,
            _CAPACITORS,
            _LEADS_METRES,
            _CONTACTS_OHMS,
            pin.pull_ups,
            (lowest, highest - HYSTERESIS_VOLTS),
        )
    ]
