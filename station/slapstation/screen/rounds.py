"""What is shown in the break before a round of Rush."""

from __future__ import annotations

from typing import TYPE_CHECKING

from slapstation.base.language import _
from slapstation.game.rounds import Round
from slapstation.screen import patterns
from slapstation.screen.banner import Banner
from slapstation.screen.layout import Layout
from slapstation.screen.sprites import Sprite
from slapstation.screen.theme import DANGER, GOLD, SAND, TEAL
from slapstation.show import words

if TYPE_CHECKING:
    from slapstation.screen.canvas import Canvas


def banner_before(coming: Round) -> Banner:
    about = words.pattern_about(coming.new_patterns[0]) if coming.new_patterns else ""
    return Banner(about or _(coming.twist), _(coming.twist) if about else "", colour=GOLD)


def draw_round_card(canvas: Canvas, layout: Layout, coming: Round) -> None:
    for spot in layout.middles:
        with canvas.at(*spot):
            canvas.group(_draw_card, coming)


def _draw_card(canvas: Canvas, coming: Round) -> None:
    canvas.text(words.round_of(coming), 0, -124, 96, GOLD, width=760, outlined=True)
    if coming.new_patterns:
        canvas.text(_("NEW"), -400, 26, 70, TEAL, width=240, outlined=True)
        with canvas.at(0, 44, zoom=2.4):
            patterns.draw_strip(canvas, coming.new_patterns, 220)
    if coming.stake > 1:
        canvas.sprite(Sprite.BURST, 440, 20, 300, tint=DANGER)
        canvas.text(f"×{coming.stake}", 440, 20, 110, SAND, outlined=True)
