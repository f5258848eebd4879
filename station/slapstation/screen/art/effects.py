"""White shapes, which are tinted as they are drawn."""

from math import cos, sin, tau
from random import Random

import pygame

from slapstation.screen.art.pen import Pen, around, star
from slapstation.screen.sprites import RING_STEPS
from slapstation.screen.theme import WHITE


def ring(pixels: int, steps: int) -> pygame.Surface:
    """Draw so many steps of a ring, clockwise from the top."""
    pen = Pen(100, 100, pixels, WHITE)
    arc = [(sin(tau * step / RING_STEPS), -cos(tau * step / RING_STEPS)) for step in range(steps + 1)]
    if steps:
        pen.shape(WHITE, [(49 * x, 49 * y) for x, y in arc] + [(38 * x, 38 * y) for x, y in reversed(arc)])
    return pen.finish()


def burst(pixels: int) -> pygame.Surface:
    pen, rng = Pen(100, 100, pixels, WHITE), Random(3)
    reaches = [rng.uniform(39, 50) if point % 2 == 0 else rng.uniform(24, 29) for point in range(28)]
    pen.shape(WHITE, [(x * reach, y * reach) for (x, y), reach in zip(around(28, 1), reaches, strict=True)])
    return pen.finish()


def shockwave(pixels: int) -> pygame.Surface:
    pen = Pen(100, 100, pixels, WHITE)
    middle = pen.surface.get_rect().center
    pygame.draw.aacircle(pen.surface, WHITE, middle, pixels * 0.98, max(2, pixels // 16))
    return pen.finish()


def spark(pixels: int) -> pygame.Surface:
    pen = Pen(100, 100, pixels, WHITE, oversample=4)
    pen.shape(WHITE, star(4, 49, 15))
    return pen.finish()


def glow(pixels: int) -> pygame.Surface:
    image = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    image.fill((*WHITE, 0))
    for radius in range(pixels // 2, 0, -1):
        strength = (1 - radius / (pixels // 2)) ** 1.5
        pygame.draw.circle(image, (*WHITE, round(255 * strength)), image.get_rect().center, radius)
    return image


def chevron(pixels: int) -> pygame.Surface:
    """Draw a chevron that points to the right."""
    pen = Pen(100, 100, pixels, WHITE, oversample=4)
    pen.line(WHITE, 24, [(-18, -36), (18, 0), (-18, 36)])
    return pen.finish()
