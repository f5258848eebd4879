"""Colours, the stage that everything is laid out on, and the shapes of motion."""

from collections.abc import Iterator, Sequence
from math import sin, tau

Colour = tuple[int, int, int]

WIDTH, HEIGHT = 1600, 900
"""The size of the stage for a wide screen."""

WHITE = (255, 255, 255)
NIGHT = (12, 16, 40)
PANEL = (27, 35, 76)
RAISED = (44, 56, 112)
GOLD = (244, 196, 84)
BRONZE = (168, 120, 48)
SAND = (252, 245, 226)
MUTED = (160, 170, 208)
DIM = (104, 114, 160)
INK = (24, 24, 38)
LAPIS = (32, 66, 160)
TEAL = (64, 208, 188)
DANGER = (255, 104, 96)
BLOOD = (112, 24, 36)

# Told apart with any colour vision, and always shown with the seat's number and shape.
# They are only the defaults: draw with `Canvas.seat_colours`.
SEATS = {
    1: (0xE6, 0x9F, 0x00),
    2: (0x56, 0xB4, 0xE9),
    3: (0xF0, 0xE4, 0x42),
    4: (0x00, 0x72, 0xB2),
    5: (0xD5, 0x5E, 0x00),
    6: (0xFF, 0xFF, 0xFF),
}
_DARKEST_SEAT, _LIGHTEST_UNDER_SAND = 0.13, 0.225  # These are luminances.
_REDDEST_SEAT, _GREY = 0.56, (128, 128, 128)

CARD_SHAPE = 1.4
"""A card's height over its width."""


def suit_colour(suit: str, four_colour: bool) -> Colour:
    if four_colour and suit in "dc":
        return (0, 98, 196) if suit == "d" else (0, 122, 70)
    return (204, 30, 44) if suit in "dh" else INK


def seat_colours(chosen: Sequence[str]) -> dict[int, Colour]:
    """`chosen` are "#rrggbb", from seat 1."""
    colours = dict(SEATS)
    for seat, code in enumerate(chosen, 1):
        red, green, blue = bytes.fromhex(code.removeprefix("#"))
        # A slap in pure red would count as flashing, and a dark colour would be lost against the night.
        greyer = _towards((red, green, blue), _GREY)
        softened = next(tone for tone in greyer if _redness(tone) <= _REDDEST_SEAT)
        colours[seat] = next(tint for tint in _towards(softened, WHITE) if luminance(tint) >= _DARKEST_SEAT)
    return colours


def _towards(start: Colour, end: Colour) -> Iterator[Colour]:
    return (mix(start, end, step / 50) for step in range(51))


def ink_on(colour: Colour) -> Colour:
    """Text that can be read on any colour: the contrast is never under 3.5 to 1."""
    return SAND if luminance(colour) < _LIGHTEST_UNDER_SAND else INK


def luminance(colour: Colour) -> float:
    """From 0 to 1, as WCAG reckons it."""
    red, green, blue = map(_light, colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _redness(colour: Colour) -> float:
    red, green, blue = map(_light, colour)
    return red - green - blue


def _light(channel: int) -> float:
    share = channel / 255
    return share / 12.92 if share <= 0.04045 else float(((share + 0.055) / 1.055) ** 2.4)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def clamp(share: float) -> float:
    return min(1.0, max(0.0, share))


def pop(elapsed_ns: float, duration_ns: float) -> float:
    """From 0 to 1, going a little too far on the way."""
    left = clamp(elapsed_ns / duration_ns) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2


def wobble(elapsed_ns: float, duration_ns: float, swings: float) -> float:
    """Between -1 and 1, dying away to 0."""
    share = clamp(elapsed_ns / duration_ns)
    return (1 - share) ** 2 * sin(tau * swings * share)


def ease(elapsed_ns: float, duration_ns: float) -> float:
    """From 0 to 1, fast at first."""
    return 1 - (1 - clamp(elapsed_ns / duration_ns)) ** 3
