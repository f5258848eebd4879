"""The backdrops. They are kept dark and plain, so that the cards are the brightest thing in sight."""

from random import Random

import pygame

from slapstation.screen.art.pen import Pen, curve, star
from slapstation.screen.layout import STRAIGHT, TOP_X, Layout
from slapstation.screen.theme import BRONZE, GOLD, HEIGHT, INK, LAPIS, NIGHT, SAND, TEAL, WIDTH, Colour, mix

_DUSK, _EMBER = (52, 32, 96), (128, 56, 92)
_WEAVE, _THREAD = (14, 58, 78), (22, 78, 98)


def desert(size: tuple[int, int], zoom: float, layout: Layout) -> pygame.Surface:
    """`zoom` is pixels to a stage unit."""
    width, height = size[0] / zoom, size[1] / zoom
    table_top, drop = layout.is_table_top, (layout.stage.height - HEIGHT) * 0.32  # The horizon stays low.
    sky = pygame.Surface((1, 90), depth=32)
    for row in range(90):
        sky.set_at((0, row), _floor_colour(row / 89) if table_top else _sky_colour(row / 89))
    backdrop = pygame.transform.smoothscale(sky, size)

    pen, rng = Pen(width, height, size[0], _DUSK, oversample=1 if min(size) > 900 else 2), Random(7)
    for _star in range(130):
        x = rng.uniform(-width / 2, width / 2)
        y = rng.uniform(-height / 2, height / 2 if table_top else 120 + drop)
        light = mix(_DUSK, SAND, rng.uniform(0.12, 0.45))
        pen.at(x, y).shape(light, star(4, size_of := rng.choice((2, 2, 3, 6)), size_of * 0.4))
    if not table_top:
        _draw_horizon(pen.at(0, drop), width, height, layout.stage.width / WIDTH)
    backdrop.blit(pen.finish(), (0, 0))
    return backdrop


def _sky_colour(down: float) -> Colour:
    if down < 0.55:
        return mix(NIGHT, _DUSK, (down / 0.55) ** 1.6)
    return mix(_DUSK, _EMBER, min(1, (down - 0.55) / 0.25) ** 1.4)


def _floor_colour(down: float) -> Colour:
    return mix(NIGHT, _DUSK, 1 - abs(down - 0.5) * 1.7)


def _draw_horizon(pen: Pen, width: float, height: float, closeness: float) -> None:
    for across, size in ((-640, 300), (-380, 180), (620, 340), (340, 150)):
        x, tall = across * closeness, size * (1 + closeness) / 2
        peak, right = (x, 290 - tall), (x + tall * 1.15, 290)
        pen.shape((70, 42, 96), [(x - tall * 1.15, 290), peak, right])
        pen.shape((40, 27, 72), [(x + tall * 0.3, 290), peak, right])
    for colour, y, swing in (((34, 23, 64), 255, 40), ((18, 16, 46), 320, -45)):
        dune = curve((-width / 2, y), (-width / 5, y - swing), (width / 8, y + swing), (width / 2, y - 10))
        pen.shape(colour, [*dune, (width / 2, height / 2 + 1), (-width / 2, height / 2 + 1)])


def lay_carpet(backdrop: pygame.Surface, zoom: float, layout: Layout) -> None:
    """Add the carpet that the pile lies on."""
    middle_x, middle_y, width, height = layout.carpet
    unit = zoom * layout.pile.zoom
    pen = Pen(width + 16, height + 16, round((width + 16) * unit), INK)
    pen.box(INK, 0, 3, width + 10, height + 10, 34)
    for inset, colour in ((0, BRONZE), (3, GOLD), (7, LAPIS), (21, GOLD), (24, _WEAVE)):
        pen.box(colour, 0, 0, width - 2 * inset, height - 2 * inset, 30 - inset)
    reach_x, reach_y = (width // 2 - 40) // 30 * 30, (height // 2 - 40) // 30 * 30
    for side in (-1, 1):
        for across in range(-reach_x, reach_x + 1, 30):
            _draw_stud(pen.at(across, side * (height / 2 - 14)), across // 30)
        for down in range(-reach_y, reach_y + 1, 30):
            _draw_stud(pen.at(side * (width / 2 - 14), down), down // 30)
    sun = pen.at(-170, 0, 1.05) if layout.carpet == STRAIGHT else pen.at(0, -180, 0.95)
    _draw_winged_sun(sun, all_round=layout.is_table_top)
    landing = pen.at(TOP_X - middle_x, -middle_y)
    landing.shape(_THREAD, star(16, 138, 108))
    landing.oval(_WEAVE, 0, 0, 94)
    landing.oval(_THREAD, 0, 0, 80)

    carpet = pygame.transform.rotate(pen.finish(), -90 * layout.pile.turn)
    spot, middle = layout.pile.offset(middle_x, middle_y), layout.stage.middle
    x = backdrop.width / 2 + (spot.x - middle.x) * zoom
    y = backdrop.height / 2 + (spot.y - middle.y) * zoom
    backdrop.blit(carpet, carpet.get_rect(center=(x, y)))


def _draw_stud(pen: Pen, place: int) -> None:
    pen.shape(GOLD if place % 2 else TEAL, star(2, 5.5, 5.5))


def _draw_winged_sun(pen: Pen, all_round: bool) -> None:
    """On a table top it has no way up."""
    rows = (-2, -1, 0, 1, 2) if all_round else (0, 1, 2, 3, 4)
    for side in pen.both_sides():
        for row in rows:
            y, reach = row * 27 - (0 if all_round else 50), 380 - abs(row) * 62
            side.line(_THREAD, 19, [(78, y * 0.7), (reach * 0.6, y), (reach, y - (0 if all_round else 22))])
    pen.oval(_THREAD, 0, 0, 62)
    pen.oval(_WEAVE, 0, 0, 48)
    pen.oval(_THREAD, 0, 0, 38)
