"""What is shown in the break before a round of Rush."""

from ratscrew.catch_up import CatchUp
from slapstation.base.language import N_, _
from slapstation.game.rounds import Round
from slapstation.screen import patterns
from slapstation.screen.banner import Banner
from slapstation.screen.canvas import Canvas
from slapstation.screen.sprites import Sprite
from slapstation.screen.theme import DANGER, GOLD, SAND, TEAL
from slapstation.show import words

_STAKES = {2: N_("Double points!"), 3: N_("Triple points!")}


def banner_before(coming: Round) -> Banner:
    about = words.pattern_about(coming.new_patterns[0]) if coming.new_patterns else ""
    twist = _twist(coming)
    return Banner(about or twist, twist if about else "", colour=GOLD)


def _twist(coming: Round) -> str:
    """What is new in a round, other than its patterns."""
    before, catch_up = coming.plan_before, coming.schedule.catch_up or CatchUp()
    if before is None:
        return _("Second? Slap anyway, it scores") if catch_up.later_hand_ms else ""
    if coming.stake > before.stake:
        return _(_STAKES.get(coming.stake, N_("More points!")))
    if coming.number == 2 and catch_up.top_multiplier > 1:  # By now somebody has one.
        return _("Behind? Your slaps score more")
    return _("Faster!") if coming.plan.rules.pace_ms < before.rules.pace_ms else ""


def draw_round_card(canvas: Canvas, coming: Round) -> None:
    canvas.text(words.round_of(coming), 0, -124, 96, GOLD, width=760, outlined=True)
    if coming.new_patterns:
        canvas.text(_("NEW"), -400, 26, 70, TEAL, width=240, outlined=True)
        with canvas.at(0, 44, zoom=2.4):
            patterns.draw_strip(canvas, coming.new_patterns, 220)
    if coming.stake > 1:
        canvas.sprite(Sprite.BURST, 440, 20, 300, tint=DANGER)
        canvas.text(f"×{coming.stake}", 440, 20, 110, SAND, outlined=True)
