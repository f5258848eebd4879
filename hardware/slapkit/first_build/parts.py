"""What to buy for the first build. It all comes from one shop, so that it comes in one box."""

# ruff: noqa: E501  (a table)

from math import ceil

from slapkit import adafruit
from slapkit.hub.lead import PAIR_MM
from slapkit.hub.pico.parts import PICO, USB_CABLE
from slapkit.part import Part

MINUTES = {"pico": 1, "wires": 4, "box": 5, "domes": 2, "props": 4, "play": 4}
"""How long each step should take. These are estimates."""
_DOME = "100 mm arcade button, with its ring, nut and microswitch"
PARTS = [
    Part("Raspberry Pi Pico H", 1, "A Pico with its pins already soldered on (Raspberry Pi SC0917). A Pico 2 with pins also serves", PICO.pack_dollars, number="Adafruit 5525"),
    Part("Red dome", 1, _DOME, adafruit.DOME_DOLLARS, number=adafruit.DOME_NUMBERS["red"]),
    Part("Green dome", 1, _DOME, adafruit.DOME_DOLLARS, number=adafruit.DOME_NUMBERS["green"]),
    adafruit.wire_pairs("Wire pair", 2, f"Two wires of {PAIR_MM} mm, with 6.3 mm (0.25 in) spades at one end and a two-pin JST XH plug at the other", adafruit.WIDE_PAIRS),
    Part("USB cable", 1, "USB-A to micro-B. It must carry data, which some charging cables do not", USB_CABLE.pack_dollars, number=f"{USB_CABLE.maker} {USB_CABLE.number}"),
]  # fmt: skip
PARTS_DOLLARS = round(sum(part.dollars for part in PARTS), 2)
COST = ceil(PARTS_DOLLARS + adafruit.POSTAGE_DOLLARS)
"""What a builder pays, in whole dollars, with postage."""
SUMMARY = (
    f"It costs about ${COST}: ${PARTS_DOLLARS:.2f} for the parts and about ${adafruit.POSTAGE_DOLLARS} for postage, before tax. "
    f"It should take {sum(MINUTES.values())} minutes. There is nothing to solder, strip or crimp."
)


def what_to_order(part: Part) -> str:
    return f"{part.number}: buy one pack of {part.pack}" if part.pack > 1 else part.number
