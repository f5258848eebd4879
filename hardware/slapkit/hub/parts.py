"""What to buy for a hub. Prices are estimates in US dollars, for small numbers from a distributor."""

# ruff: noqa: E501  (a table)

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from slapstation.service import part_values


@dataclass(frozen=True)
class Component:
    """A component is something to buy for a hub, with its maker's number and its price."""

    name: str
    specification: str
    maker: str
    number: str
    pack_dollars: float
    pack: int = 1
    """How many come for that price."""


class Purchase(NamedTuple):
    """A purchase is a component, and how many of it a hub needs."""

    part: Component
    needed: int

    @property
    def packs(self) -> int:
        return ceil(self.needed / self.part.pack)

    @property
    def dollars(self) -> float:
        return round(self.packs * self.part.pack_dollars, 2)


def _resistor(value: str, bands: str, code: str) -> Component:
    return Component(f"{value} resistor", f"0.25 W, 5%: {bands}", "Yageo", f"CFR-25JB-52-{code}", 0.4, 10)


# fmt: off
PULL_UP = Component(f"{part_values.PULL_UP} resistor", "0.25 W, 1%: red, violet, black, red", "Yageo", "MFR-25FBF52-27K", 0.5, 10)
SERIES = _resistor(part_values.SERIES, "brown, black, black", "10R")
PROTECTOR = _resistor(part_values.PROTECTOR, "brown, green, red", "1K5")
LAMP_RESISTOR = _resistor(part_values.LAMP_RESISTOR, "brown, green, brown", "150R")
CAPACITOR = Component(f"{part_values.CAPACITOR} capacitor", "Film, 10% or better, legs 5 mm apart, 2.5 mm thick", "KEMET", "R82EC2330AA50J", 0.3)
SMALL_DIODE = Component(f"{part_values.CLAMP} diode", "Small Schottky, in glass", "Vishay", "BAT85S-TAP", 2.4, 10)
TVS = Component("TVS diode", "One-way, DO-41. It must stand off 10 V: one of a lower voltage leaks too much", "Littelfuse", "P4KE12A", 3, 10)
DRIVER = Component("Lamp driver", "Eight-way, high-side, DIP-18. A ULN2803A or TBD62083A is low-side, and will not do", "Toshiba", f"{part_values.DRIVER}PG", 2.2)
DRIVER_SOCKET = Component("Driver's socket", "DIP-18, 7.62 mm wide", "On Shore", "ED18DT", 0.3)
SEAT_SOCKET = Component("Seat socket", "RJ45 with its latch on top, unshielded, with no transformers or lights", "Amphenol", "RJHSE-5080", 1.4)
WIRE_SOCKET = Component("Wire socket", "JST XH, two pins, upright", "JST", "B2B-XH-A(LF)(SN)", 0.15)
BUTTON = Component("Push button", "6 mm, right-angled, 8.35 mm long", "C&K", "PTS645VL83-2 LFS", 0.4)
RIBBON_SOCKET = Component("Ribbon socket", "Box header, 2 × 20, 2.54 mm, straight", "On Shore", "302-S401", 0.7)
RIBBON = Component("Ribbon cable", "40-way, a socket at each end, for a Pi's header; not an 80-wire disk cable. This one's 150 mm only just reaches, and 200 mm is easier", "Adafruit", "1988", 2.95)
BARE_BOARD = Component("Circuit board", "Two layers, 1.6 mm, from gerbers.zip. The price is for a smallest order, with slow post", "any board house", "", 18, 5)
# fmt: on
