"""What to buy for a hub. Prices are estimates in US dollars, for small numbers from a distributor."""

# ruff: noqa: E501  (a table)

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from slapstation.service import part_values

LAMP_OHMS = 330
"""The resistor in each lamp's 12 V.

Less would be brighter, but could overheat a network socket's terminators.
"""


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
PULL_UP = _resistor(part_values.PULL_UP, "red, violet, orange", "27K")
SERIES = _resistor(part_values.SERIES, "brown, black, black", "10R")
PROTECTOR = _resistor(part_values.PROTECTOR, "brown, green, red", "1K5")
LAMP_RESISTOR = Component(f"{LAMP_OHMS} Ω resistor", "1 W, 5%, at most 6.8 mm long: orange, orange, brown", "Yageo", "FMP100JR-52-330R", 1.6, 10)
CAPACITOR = Component(f"{part_values.CAPACITOR} capacitor", "Film, 10% or better, legs 5 mm apart, 2.5 mm thick", "KEMET", "R82EC2330AA50J", 0.3)
CALIBRATION_DIODE = Component("BAT85 diode", "Small Schottky, in glass", "Vishay", "BAT85S-TAP", 0.45)
SUPPLY_DIODE = Component("1N5819 diode", "Schottky, 1 A, 40 V", "STMicroelectronics", "1N5819", 0.3)
FUSE = Component("Fuse", f"Resets itself; holds {part_values.FUSE}; legs 5 mm apart", "Bourns", "MF-R050", 0.45)
LED = Component("Green LED", "3 mm", "Kingbright", "WP710A10GD", 0.25)
DRIVER = Component("Lamp driver", "Eight-way, DIP-18. Toshiba's TBD62083APG also fits", "STMicroelectronics", part_values.DRIVER, 2.2)
DRIVER_SOCKET = Component("Driver's socket", "DIP-18, 7.62 mm wide", "On Shore", "ED18DT", 0.3)
SEAT_SOCKET = Component("Seat socket", "RJ45, unshielded, with no transformers or lights", "Amphenol", "54602-908LF", 0.75)
POWER_SOCKET = Component("12 V socket", "For a 5.5 × 2.1 mm plug", "Same Sky (CUI)", "PJ-102AH", 0.8)
BUTTON = Component("Push button", "6 mm, right-angled, 8.35 mm long", "C&K", "PTS645VL83-2 LFS", 0.4)
FOUR_PINS = Component("Four-pin header", "2.54 mm, straight", "Würth", "61300411121", 0.2)
RIBBON_SOCKET = Component("Ribbon socket", "Box header, 2 × 20, 2.54 mm, straight", "On Shore", "302-S401", 0.7)
RIBBON = Component("Ribbon cable", "40-way, a socket at each end, for a Pi's header; not an 80-wire disk cable. This one's 150 mm only just reaches, and 200 mm is easier", "Adafruit", "1988", 2.95)
NANO = Component("Arduino Nano", "ATmega328P or PB, 5 V, 16 MHz, with its pins fitted. Not a Nano Every, 33 or R4. The price is a genuine one's: a compatible one costs far less", "Arduino", "A000005", 25)
NANO_SOCKET = Component("Nano's socket", "1 × 15, 2.54 mm", "Sullins", "PPTC151LFBN-RC", 1)
NANO_CABLE = Component("Nano's cable", "USB A to mini-B, or to fit your Nano. It must carry data", "Adafruit", "260", 3.95)
JUMPER_WIRE = Component("Jumper wire", "A socket at each end, 150 mm", "Adafruit", "1950", 1.95, 20)
SUPPLY = Component("12 V supply", "Enclosed, with a safety mark; 0.5 A or more; 5.5 × 2.1 mm plug, centre positive", "Adafruit", "798", 8.95)
BARE_BOARD = Component("Circuit board", "Two layers, 1.6 mm, from gerbers.zip. The price is for a smallest order, with slow post", "any board house", "", 18, 5)
# fmt: on
