"""The party game: five short rounds for points, each faster and with one more pattern than the last."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ratscrew import ChallengeRule, Pattern, Record, Rules, parse_cards, rush
from ratscrew.catch_up import CatchUp
from slapstation.base.language import N_
from slapstation.game.mode import Mode

BREAK_MS = 3_500
ROUND_MS = 32_500
CATCH_UP = CatchUp(later_hand_ms=600, points_behind=3, top_multiplier=3)
_LATER_HANDS_SHARE = 3 / 4
"""The share of `grace_ms` in which later hands may land. The rest is for showing where the points went."""


class _Step(NamedTuple):
    adds_one_of: tuple[Pattern, ...]
    stake: int
    slower_ms: int
    """Added to the cabinet's own `pace_ms`."""
    house_replacements: tuple[Pattern, ...] = ()
    """If the cabinet's own rules have any of these, the round adds one of them instead."""
    house_additions: tuple[Pattern, ...] = ()
    """Those of these that the cabinet's own rules have are added as well."""

    def adds(self, own: Rules, rng: Random) -> tuple[Pattern, ...]:
        instead = [pattern for pattern in self.house_replacements if pattern in own.patterns]
        as_well = [pattern for pattern in self.house_additions if pattern in own.patterns]
        return rng.choice(instead or self.adds_one_of), *as_well


_STEPS = (
    _Step((Pattern.PAIR,), stake=1, slower_ms=350),
    _Step((Pattern.SANDWICH,), stake=1, slower_ms=300, house_additions=(Pattern.TRIPLE,)),
    _Step(
        (Pattern.TENS, Pattern.FLUSH, Pattern.TOP_BOTTOM),
        stake=1,
        slower_ms=250,
        house_replacements=(Pattern.TENS_SANDWICH, Pattern.SIX_NINE),
    ),
    _Step((Pattern.MARRIAGE,), stake=2, slower_ms=150),
    _Step((Pattern.JACK,), stake=3, slower_ms=50, house_additions=(Pattern.JOKER,)),
)
_SLOWEST_MS = 2_000
"""It keeps a slow cabinet's pace only so far, or a round would have room for no cards."""


class RushMode(Mode):
    id = "rush"
    name = N_("Rush")
    about = N_("Five fast rounds, for points")
    length = N_("3 minutes")
    picture = parse_cards("7h 7s 7d")
    in_points = True

    def rules(self, own: Rules, players: int) -> Rules:
        """The first round's."""
        return Rules(
            challenge=ChallengeRule.NONE,
            patterns=_STEPS[0].adds_one_of,
            burn=2,
            lockout=True,
            sight_ms=min(own.sight_ms, _SLOWEST_MS // 2),
            pace_ms=_pace_ms(own, _STEPS[0]),
            grace_ms=min(own.grace_ms, _SLOWEST_MS),
        )

    def start(self, own: Rules, seats: int, playing: Sequence[int], rng: Random) -> Record:
        rules = self.rules(own, len(playing))
        patterns: tuple[Pattern, ...] = ()
        rounds = []
        for step in _STEPS:
            patterns += step.adds(own, rng)
            in_force = replace(rules, patterns=patterns, pace_ms=_pace_ms(own, step))
            rounds.append(rush.RoundPlan(ROUND_MS, step.stake, in_force))
        later_hand_ms = min(CATCH_UP.later_hand_ms, int(rules.grace_ms * _LATER_HANDS_SHARE))
        catch_up = replace(CATCH_UP, later_hand_ms=later_hand_ms)
        return Record(((),) * seats, rules, rush=rush.Rush(tuple(playing), tuple(rounds), BREAK_MS, catch_up))


def without_catch_up(deal: Record) -> Record:
    """The same deal for a table that has switched off "Even out Rush", so that only piles score."""
    return replace(deal, rush=replace(deal.rush, catch_up=CatchUp())) if deal.rush else deal


def _pace_ms(own: Rules, step: _Step) -> int:
    return min(own.pace_ms, _SLOWEST_MS) + step.slower_ms
