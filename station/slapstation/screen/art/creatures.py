"""The court, the joker, the host and the bots: the rat and its friends. Each fits in 100 by 100."""

import pygame

from slapstation.screen.art.pen import Pen, curve, mirrored
from slapstation.screen.sprites import Mood
from slapstation.screen.theme import BRONZE, GOLD, INK, LAPIS, SAND, TEAL, Colour

FUR = (158, 150, 160)
PALE = (214, 206, 208)
PINK = (238, 150, 160)
_BLACK_FUR = (44, 44, 66)
_CAT = (214, 150, 74)
MOUTH = (96, 24, 44)
_HIDE, _MUZZLE = (204, 158, 96), (236, 204, 150)
_SCALES, _BELLY = (46, 150, 96), (222, 214, 120)


def collar(pen: Pen, colour: Colour) -> None:
    for radius, band in ((30, GOLD), (26.5, colour), (22, GOLD), (19, TEAL), (15, GOLD)):
        pen.oval(band, 0, 25, radius * 1.1, radius * 0.82)


def eye(pen: Pen, x: float, y: float, white: Colour, liner: Colour) -> None:
    """Draw an eye that is lined in kohl, with a wing."""
    outline = curve((x - 6, y + 1.5), (x - 3, y - 5), (x + 4, y - 5), (x + 7, y - 1.5),
                    (x + 4, y + 4), (x - 2, y + 4), (x - 6, y + 1.5))  # fmt: skip
    pen.shape(white, outline)
    pen.oval(INK, x, y - 0.4, 2.5, 3.2)
    pen.oval(SAND, x + 0.8, y - 1.5, 0.8)
    pen.line(liner, 1.3, outline)
    pen.line(liner, 1.5, [(x + 7, y - 1.5), (x + 11, y - 3.5)])


def _rat_eye(pen: Pen, mood: Mood) -> None:
    """Draw the rat's right-hand eye, with its brow."""
    match mood:
        case Mood.CALM:
            eye(pen, 11.5, -2, SAND, INK)
            pen.line(INK, 1.6, [(5, -9), (17, -12.5)])
        case Mood.BLINK:
            pen.line(INK, 1.6, curve((5.5, -1), (9, 2), (15, 2), (22, -5)))
            pen.line(INK, 1.6, [(5, -9), (17, -12.5)])
        case Mood.SLY:
            eye(pen, 11.5, -2, SAND, INK)
            pen.shape(FUR, [(4, -2), (22, -7), (20, -11), (4, -9)])
            pen.line(INK, 2, [(4.5, -2), (22, -7)])
            pen.line(INK, 2, [(4, -6), (18, -13)])
        case Mood.CHEER:
            pen.line(INK, 2.2, curve((5.5, 1), (8, -7), (15, -7), (18, 0)))
            pen.line(INK, 1.6, curve((6, -12), (9, -15), (14, -15), (18, -12)))
        case Mood.WINCE:
            pen.line(INK, 2.2, [(18, -7), (6, -2), (18, 2)])
            pen.line(INK, 1.8, [(5, -14), (18, -10.5)])
        case Mood.SHOCK:
            pen.oval(INK, 11.5, -2, 8, 9)
            pen.oval(SAND, 11.5, -2, 6.8, 7.8)
            pen.oval(INK, 11, -1.5, 2)
            pen.line(INK, 1.6, curve((5, -14), (9, -17), (14, -17), (19, -13)))


def rat(pen: Pen, colour: Colour = LAPIS, mood: Mood = Mood.CALM) -> None:
    for side in pen.both_sides():
        side.oval(FUR, 31, -31, 17.5)
        side.oval(PINK, 31.5, -31.5, 12.5)
    collar(pen, colour)
    cloth = [(-38, 12), (-35, 19.5), (-30, 25), (-23, 29), (-15, 33), (-7, 36.5), (1, 40), (9, 43), (17, 45)]
    pen.shape(GOLD, mirrored([(0, -40), *((x, y) for y, x in cloth), (29, 25), (0, 25)]))
    for (y0, x0), (y1, x1) in zip(cloth[1::2], cloth[2::2], strict=True):
        pen.shape(colour, mirrored([(x0, y0), (x0 + (x1 - x0) * 0.6, y0 + (y1 - y0) * 0.6)]))
    for side in pen.both_sides():
        side.box(GOLD, 24, 33, 14, 30, 3)
        for y in (24, 32, 40):
            side.box(colour, 24, y, 14, 4)
    pen.shape(FUR, mirrored(curve((0, -23), (14, -23), (25, -20), (25, -4), (25, 10), (11, 20), (7, 30),
                                   (5, 33), (2, 33), (0, 33))))  # fmt: skip
    pen.shape(BRONZE, mirrored(curve((0, -26), (10, -26), (19, -25), (24, -19)) + curve(
        (25, -14), (18, -19), (10, -20), (0, -20))))  # fmt: skip
    pen.oval(TEAL, 0, -28, 3.6, 6.5)
    if mood in (Mood.CHEER, Mood.SHOCK):
        width = 13 if mood is Mood.CHEER else 8
        pen.oval(FUR, 0, 33, width + 3, 15)
        pen.oval(MOUTH, 0, 33, width, 12.5)
        pen.oval(PINK, 0, 42, width * 0.5, 3.2)
    for side in pen.both_sides():
        side.box(SAND, 2.3, 33, 4.1, 10, 1.2)
        side.oval(PALE, 5.5, 24, 7.5, 6.5)
        _rat_eye(side, mood)
        for y in (16, 23, 30):
            side.line(SAND, 0.9, [(11, 21 + y / 8), (35, y)])
    pen.oval(PINK, 0, 19, 5, 3.8)


def cat(pen: Pen, colour: Colour) -> None:
    collar(pen, colour)
    for side in pen.both_sides():
        side.shape(_CAT, curve((8, -22), (14, -34), (22, -43), (31, -47), (35, -34), (34, -18), (29, -6)))
        side.shape(PINK, [(16, -23), (28.5, -38), (28, -15)])
        side.oval(GOLD, 34, 2, 5.5)
        side.oval(colour, 34, 2, 3)
    pen.shape(_CAT, mirrored(curve((0, -26), (20, -26), (31, -16), (31, 0), (31, 14), (13, 28), (0, 28))))
    pen.shape(GOLD, mirrored([(0, -44), (5, -33), (12, -39), (14, -21), (0, -23)]))
    pen.oval(colour, 0, -29, 3.6)
    for side in pen.both_sides():
        side.oval(SAND, 5.5, 17, 7.5, 6.5)
        eye(side.at(13.5, -2, 1.2), 0, 0, TEAL, INK)
        side.line(INK, 1.1, curve((0, 13), (0, 20), (6, 20), (8, 17)))
        for y in (11, 18):
            side.line(INK, 0.8, [(14, 12 + y / 4), (36, y)])
    pen.shape(PINK, [(-4.5, 9), (4.5, 9), (0, 14.5)])


def jackal(pen: Pen, colour: Colour) -> None:
    collar(pen, colour)
    for side in pen.both_sides():
        side.shape(colour, [*curve((10, -18), (30, -18), (33, 0), (33, 44)), (17, 44), (10, 0)])
        side.box(GOLD, 25, 44, 17, 6, 1)
        side.line(GOLD, 1.4, curve((22, -9), (26, 2), (25, 20), (25, 42)))
        side.shape(
            _BLACK_FUR, curve((4, -14), (6, -30), (13, -42), (21, -50), (27, -36), (26, -20), (20, -6))
        )
        side.shape(GOLD, [(11, -19), (19.5, -39), (20, -17)])
    pen.shape(_BLACK_FUR, mirrored(curve((0, -19), (14, -19), (22, -14), (22, -1), (22, 10), (10, 16),
                                         (8, 31), (7, 37), (3, 38), (0, 38))))  # fmt: skip
    for side in pen.both_sides():
        eye(side.at(10.5, -1, 0.9), 0, 0, SAND, GOLD)
        side.line(GOLD, 1.1, curve((4, 4), (4, 12), (3.5, 20), (3, 26)))
    pen.oval(INK, 0, 33, 5.2, 4)
    pen.oval(PALE, -1.5, 31.8, 1.4, 0.8)


def kitten(pen: Pen, colour: Colour) -> None:
    collar(pen, colour)
    for side in pen.both_sides():
        side.shape(PALE, curve((8, -24), (16, -34), (26, -41), (35, -43), (39, -32), (38, -16), (33, -4)))
        side.shape(PINK, [(18, -24), (32, -35), (32, -14)])
    pen.oval(PALE, 0, 1, 37, 30)
    for x in (-8, 0, 8):
        pen.line(FUR, 3, [(x, -27), (x * 0.7, -18)])
    for side in pen.both_sides():
        side.oval(INK, 15, -1, 8.5, 9.5)
        side.oval(SAND, 12.5, -4.5, 3.2)
        side.oval(PINK, 26, 12, 5.5, 3.5)
        side.line(INK, 1.3, curve((0, 13), (0, 20), (6, 20), (8, 16)))
    pen.shape(PINK, [(-4, 9), (4, 9), (0, 14)])


def camel(pen: Pen, colour: Colour) -> None:
    collar(pen, colour)
    for side in pen.both_sides():
        side.oval(_HIDE, 30, -22, 11, 6.5)
        side.oval(PINK, 31, -22, 6, 3)
    pen.oval(_HIDE, 0, -9, 25, 25)
    pen.shape(MOUTH, [(-14, -30), (-10, -49), (10, -49), (14, -30)])
    pen.line(GOLD, 2, [(0, -48), (15, -44), (18, -35)])
    pen.oval(_MUZZLE, 0, 27, 16, 11)
    pen.oval(_MUZZLE, 0, 14, 23, 16)
    for side in pen.both_sides():
        side.box(SAND, 3.2, 29, 5.6, 7, 1.2)
        side.line(INK, 1.4, curve((0, 17), (1, 27), (13, 27), (19, 20)))
        side.line(INK, 2.4, [(6, 9), (12, 6)])
        side.oval(SAND, 12, -11, 7.5, 6.5)
        side.oval(INK, 11.5, -9.5, 3.2)
        side.box(_HIDE, 12, -15, 16, 7)
        side.line(INK, 1.8, [(4.5, -11.5), (20, -11.5), (24, -14)])


def ibis(pen: Pen, colour: Colour) -> None:
    collar(pen, colour)
    for side in pen.both_sides():
        side.shape(colour, [*curve((0, -40), (30, -40), (35, -10), (35, 40)), (19, 40), (0, 0)])
        for y in (-14, 2, 18, 34):
            side.box(GOLD, 28, y, 14, 4)
    pen.oval(SAND, 0, -10, 22, 24)
    pen.oval(GOLD, 0, -41, 8)
    for side in pen.both_sides():
        eye(side.at(10.5, -14, 0.85), 0, 0, GOLD, INK)
    pen.shape(_BLACK_FUR, curve((-7, -4), (-9, 16), (-4, 38), (12, 49), (4, 34), (7, 14), (7, -4)))
    pen.line(PALE, 0.8, curve((0, -2), (-1, 16), (0, 34), (9, 45)))


def cobra(pen: Pen, colour: Colour) -> None:
    hood = mirrored(curve((0, -46), (30, -48), (47, -26), (44, 0), (41, 22), (20, 30), (16, 48)))
    pen.shape(GOLD, hood)
    pen.at(0, -1, 0.92).shape(colour, hood)
    pen.box(_BELLY, 0, 26, 28, 46, 6)
    for y in range(18, 46, 7):
        pen.box(BRONZE, 0, y, 28, 1.4)
    pen.line(PINK, 2.4, [(0, 12), (0, 25), (-4, 31), (0, 25), (4, 31)])
    for side in pen.both_sides():
        side.shape(SAND, [(6, 9), (12, 7), (9, 21)])
    pen.shape(_SCALES, mirrored(curve((0, -36), (18, -36), (28, -26), (26, -13), (24, 0), (14, 14), (0, 14))))
    for side in pen.both_sides():
        side.shape(GOLD, [(5, -10), (21, -20), (19, -8), (11, -6)])
        side.oval(INK, 14, -11, 1.6, 5)
        side.line(INK, 2, [(4, -10), (22, -21)])
        side.oval(INK, 4, 5, 1.3)


def fools_cap(pen: Pen, colour: Colour) -> None:
    """Three points with bells, 100 across. Its brim is at the origin."""
    pen.shape(TEAL, mirrored([*curve((0, -36), (6, -26), (13, -14), (13, 0)), (0, 0)]))
    for side in pen.both_sides():
        side.shape(colour, curve((0, 0), (8, -30), (38, -38), (44, -8), (34, -18), (24, -14), (22, 0)))
        _bell(side, 44, -5)
    _bell(pen, 0, -35)
    pen.box(GOLD, 0, 0, 50, 8, 4)


def _bell(pen: Pen, x: float, y: float) -> None:
    pen.oval(BRONZE, x, y, 5.8)
    pen.oval(GOLD, x, y, 4.6)


def joker(pen: Pen, colour: Colour) -> None:
    """The joker is a rat in a fool's cap."""
    for side in pen.both_sides():
        side.shape(colour, [(0, 22), (22, 16), (40, 38), (20, 36)])
        side.shape(TEAL, [(0, 22), (20, 30), (17, 50), (0, 42)])
        side.oval(FUR, 28, 2, 11)
        side.oval(PINK, 29, 2, 7)
    head = curve(
        (0, -10), (14, -10), (23, -10), (23, 4), (23, 16), (16, 28), (9, 37), (6, 41), (3, 42), (0, 42)
    )
    pen.shape(FUR, mirrored(head))
    pen.oval(MOUTH, 0, 30, 10, 9)
    for side in pen.both_sides():
        side.box(SAND, 2.2, 30, 3.9, 9, 1.2)
        side.oval(PALE, 5.5, 22, 7.5, 6)
        side.line(INK, 2.2, curve((5, 8), (7, 1), (14, 1), (17, 7)))
        for y in (16, 23):
            side.line(INK, 0.8, [(12, 19 + y / 8), (33, y)])
    pen.oval(PINK, 0, 17.5, 5, 3.8)
    fools_cap(pen.at(0, -9), colour)


COURT = {"J": jackal, "Q": cat, "K": rat}
BOT_FACES = {"Kitten": kitten, "Camel": camel, "Ibis": ibis, "Jackal": jackal, "Cobra": cobra}


def host(pixels: int, mood: Mood) -> pygame.Surface:
    pen = Pen(100, 100, pixels, GOLD)
    rat(pen, LAPIS, mood)
    return pen.finish()
