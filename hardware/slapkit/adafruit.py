"""What the first build and the larger kits both buy from Adafruit. Prices are estimates in US dollars."""

from slapkit.part import Part

DOME_DOLLARS = 9.95
DOME_NUMBERS = {"red": "Adafruit 1185", "green": "Adafruit 1188", "white": "Adafruit 1187"}
NARROW_PAIRS, WIDE_PAIRS = "Adafruit 3835", "Adafruit 3838"
POSTAGE_DOLLARS = 12
"""For one small parcel within the United States."""


def wire_pairs(name: str, quantity: int, specification: str, number: str) -> Part:
    """Both widths come in packs of ten, at one price."""
    return Part(name, quantity, specification, 4.95, 10, number)
