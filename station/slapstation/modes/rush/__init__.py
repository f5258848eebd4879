"""The party game."""

from dataclasses import dataclass, replace
from random import Random

from ratscrew import Rules, parse_cards
from ratscrew.catch_up import CatchUp
from ratscrew.schedule import RoundPlan
from slapstation.base.language import N_, _
from slapstation.config.preferences import Preferences
from slapstation.game.rounds import Round
from slapstation.modes.rush import breaks, plan
from slapstation.scenekit import Mode, Option, PointsMode
from slapstation.screen.banner import Banner
from slapstation.screen.canvas import Canvas

CATCH_UP = CatchUp(later_hand_ms=600, points_behind=3, top_multiplier=3)
_LATER_HANDS_SHARE = 3 / 4
"""The share of `grace_ms` in which later hands may land. The rest is for showing where the points went."""


@dataclass(frozen=True)
class RushMode(PointsMode):
    """Five short rounds for points, each faster and with one more pattern than the last."""

    id = "rush"
    name = N_("Rush")
    about = N_("Five fast rounds, for points")
    length = N_("3 minutes")
    picture = parse_cards("7h 7s 7d")
    evens_out: bool = True

    def rules(self, own: Rules, players: int) -> Rules:
        return plan.first_rules(own)

    def rounds(self, own: Rules, rng: Random) -> list[RoundPlan]:
        return plan.draw_rounds(own, rng)

    def catch_up(self, rules: Rules) -> CatchUp:
        later_hand_ms = min(CATCH_UP.later_hand_ms, int(rules.grace_ms * _LATER_HANDS_SHARE))
        return replace(CATCH_UP, later_hand_ms=later_hand_ms) if self.evens_out else CatchUp()

    def options(self, preferences: Preferences) -> list[Option]:
        is_on = preferences.rush_handicap
        about = _("In Rush, later hands score too, and whoever is behind scores more")
        return [Option(_("Even out Rush"), about, is_on, replace(preferences, rush_handicap=not is_on))]

    def with_options(self, preferences: Preferences) -> Mode:
        return RushMode(evens_out=preferences.rush_handicap)

    def break_banner(self, coming: Round) -> Banner:
        return breaks.banner_before(coming)

    def draw_break(self, canvas: Canvas, coming: Round) -> None:
        breaks.draw_round_card(canvas, coming)
