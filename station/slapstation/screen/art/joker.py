"""The joker: a rat in a fool's cap. It fits in 100 by 100."""

from slapstation.screen.art.creatures import FUR, MOUTH, PALE, PINK
from slapstation.screen.art.pen import Pen, curve, mirrored
from slapstation.screen.theme import BRONZE, GOLD, INK, SAND, TEAL, Colour


def cap(pen: Pen, colour: Colour) -> None:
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


def fool(pen: Pen, colour: Colour) -> None:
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
    cap(pen.at(0, -9), colour)
