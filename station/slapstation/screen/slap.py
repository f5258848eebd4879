"""The slap: a burst under the pile, and paws on top of it."""

from math import cos, sin, tau

from ratscrew import ms
from slapstation.screen.canvas import Canvas
from slapstation.screen.layout import TOP_X, WIDE, Layout, Spot
from slapstation.screen.sprites import Sprite
from slapstation.screen.theme import GOLD, SAND, Colour, clamp, ease, wobble

_SLAM_NS, _BURST_NS, _SHAKE_NS = ms(70), ms(460), ms(260)
_BIGGEST_PILE = 18


def power_of(cards: int) -> float:
    """From 0 to 1: a bigger pile is a bigger event."""
    return clamp((cards - 2) / (_BIGGEST_PILE - 2))


def target(layout: Layout) -> Spot:
    """Where paws land: low on the top card, so that its rank can still be read."""
    return layout.pile.offset(TOP_X, 0 if layout.is_table_top else 48)


def shake(canvas: Canvas, elapsed_ns: int, power: float) -> None:
    """Give the screen one jolt and its rebound. Any more, and the cards' edges would count as flashing."""
    jolt = (22 + 18 * power) * wobble(elapsed_ns, _SHAKE_NS, swings=1)
    canvas.shake(0.5 * jolt, jolt)


def draw_burst(canvas: Canvas, layout: Layout, colour: Colour, elapsed_ns: int, power: float) -> None:
    """Draw the burst, which goes under the cards."""
    if elapsed_ns >= _BURST_NS:
        return
    size = (900 + 500 * power) * (0.72 + 0.28 * ease(elapsed_ns, ms(160)))
    with canvas.at(*layout.pile, alpha=clamp(2.4 * (1 - elapsed_ns / _BURST_NS))):
        canvas.sprite(Sprite.BURST, TOP_X, 0, size, tint=colour)
        canvas.sprite(Sprite.BURST, TOP_X, 0, size * 0.66, tint=SAND)


def draw_sparks(canvas: Canvas, layout: Layout, colour: Colour, elapsed_ns: int, power: float) -> None:
    if elapsed_ns >= _BURST_NS:
        return
    out, count = ease(elapsed_ns, _BURST_NS), 8 + round(14 * power)
    with canvas.at(*target(layout)):
        for spark in range(count):
            angle = tau * (spark + 0.3) / count
            reach = 170 + (260 + 380 * power) * out * (0.6 + spark % 3 * 0.3)
            size, tint = (74 - spark % 3 * 16) * (1 - out**3), GOLD if spark % 2 else colour
            canvas.sprite(Sprite.SPARK, reach * cos(angle), reach * sin(angle), size, tint=tint)


def draw_paw(canvas: Canvas, layout: Layout, seat: int, place: int, elapsed_ns: int, gone: float = 0) -> None:
    """A paw slams down from its owner's side. Later `place`s land further out, so that each can be seen.

    `gone`, from 0 to 1, fades it away.
    """
    spot = target(layout)
    falling = 1 - clamp(elapsed_ns / _SLAM_NS) ** 2
    if place or layout.stage != WIDE:
        falling /= 6  # A crowd of paws sweeping in would flash, and so would one on a narrow screen.
    width = (230 if place == 0 else 170) * (1 + 0.45 * falling)
    back = 150 * falling + (64 + 14 * place if place else 0)
    aside = 0 if place == 0 else (60 + 16 * place) * (-1) ** (place + 1)
    with canvas.at(spot.x, spot.y, zoom=spot.zoom, tilt=layout.plates[seat].bearing(spot), alpha=1 - gone):
        canvas.sprite(Sprite.PAW, aside, back + width * 0.4, width, of=seat)
