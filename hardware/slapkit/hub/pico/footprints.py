"""The shapes of the assembled parts, in millimetres, seen from above. Sizes include the legs.

Each lies as JLCPCB's own library draws that stock number, so a part's turn is also its rotation in the
list of placements. That is often not how KiCad's library draws the same package.
"""

from slapkit.hub.footprints import PITCH, Cutout, Footprint, Pad


def _chip(span: float, width: float, depth: float) -> tuple[Pad, ...]:
    return Pad("1", -span / 2, 0, 0, width, depth), Pad("2", span / 2, 0, 0, width, depth)


def _gull_wings(count: int, pitch: float, span: float, length: float) -> tuple[Pad, ...]:
    """Return two rows of pads, numbered from the front left, along the front and back along the other."""
    xs = [round((n - (count / 2 - 1) / 2) * pitch, 4) for n in range(count // 2)]
    places = [(x, -span / 2) for x in xs] + [(x, span / 2) for x in reversed(xs)]
    return tuple(Pad(str(n), x, y, 0, 0.6, length) for n, (x, y) in enumerate(places, 1))


def _socket_strip(first: int) -> Footprint:
    """Return a strip of 20 sockets, whose pads have the numbers of the Pico's pins."""
    pads = tuple(Pad(str(first + n), round((n - 9.5) * PITCH, 4), 0, 1, 1.7) for n in range(20))
    return Footprint("PinSocket_1x20", 51.3, 2.5, 8.5, pads)


SMALL_RESISTOR = Footprint("R_0603", 2.5, 1, 1, _chip(1.65, 0.8, 0.95))
BIG_RESISTOR = Footprint("R_1206", 4.1, 1.8, 1, _chip(2.925, 1.125, 1.75))
CAPACITOR = Footprint("C_0603", 2.5, 1, 1, _chip(1.55, 0.9, 0.95))
CLAMP = Footprint(
    "SOT-23", 3.4, 3, 1.5,
    (
        Pad("1", 0.9375, -0.95, 0, 1.475, 0.6), Pad("2", 0.9375, 0.95, 0, 1.475, 0.6),
        Pad("3", -0.9375, 0, 0, 1.475, 0.6),
    ),
)  # fmt: skip
SUPPRESSOR = Footprint("SOT-23-6", 3, 3.6, 1.5, _gull_wings(6, 0.95, 2.275, 1.325), polarised=True)
DRIVER = Footprint("SOIC-18W", 11.6, 11.4, 3, _gull_wings(18, 1.27, 9.3, 2.05), polarised=True)

JACK = Footprint(
    "RJ45_LatchUp", 15.9, 15.1, 13,
    (
        *(Pad(str(n + 1), round(3.57 - 1.02 * n, 2), 1.94 if n % 2 else 0.16, 0.9, 1.5) for n in range(8)),
        Pad("", -6.35, -2.38, 3.25, 0), Pad("", 6.35, -2.38, 3.25, 0),
    ),
    Cutout(15.9, 13, 6.5),
)  # fmt: skip
"""The plug goes in with its latch on top, so pin 1 is on the right."""

WIRE_SOCKET = Footprint(
    "JST_XH_1x02", 7.4, 5.75, 20, (Pad("1", 1.25, -0.525, 1, 1.7), Pad("2", -1.25, -0.525, 1, 1.7)),
    upright=True,
)  # fmt: skip
"""The socket is 7 mm high. The rest is its plug, and room for the wires to bend."""

PI_SOCKET = Footprint(
    "JST_PH_1x03", 7.9, 4.5, 20, tuple(Pad(str(n + 1), 2 - 2 * n, -0.55, 0.75, 1.3) for n in range(3)),
    upright=True,
)  # fmt: skip
"""It is another size than the wire sockets, so that the lead from the Pi's pins cannot go in SPARE."""

FRONT_STRIP, BACK_STRIP = _socket_strip(1), _socket_strip(21)
PICO_ROWS_APART = 7 * PITCH
PICO = Footprint("Pico", 21, 53.6, 16, (), Cutout(13, 9, 13.4))
"""The Pico, standing in its sockets, with its USB socket at the front. That overhangs it by 1.3 mm."""
