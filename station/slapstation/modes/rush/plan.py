"""Rush's five rounds, which are drawn afresh for each game."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from ratscrew import ChallengeRule, Pattern, Rules
from ratscrew.schedule import RoundPlan

ROUND_MS = 32_500


class _Step(NamedTuple):
    adds_one_of: tuple[Pattern, ...]
    stake: int
    slower_ms: int
    """Added to the cabinet's own `pace_ms`."""
    house_replacements: tuple[Pattern, ...] = ()
    """If the cabinet's own rules have any of these, the round adds one of them instead."""
    house_additions: tuple[Pattern, ...] = ()
    """The round also adds any of these patterns that the cabinet's own rules have."""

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
"""The slowest pace that Rush takes from the cabinet's own. Any slower, and a round would hold no cards."""


def first_rules(own: Rules) -> Rules:
    """The first round's rules, given the cabinet's `own`."""
    return Rules(
        challenge=ChallengeRule.NONE,
        patterns=_STEPS[0].adds_one_of,
        burn=2,
        lockout=True,
        sight_ms=min(own.sight_ms, _SLOWEST_MS // 2),
        pace_ms=_pace_ms(own, _STEPS[0]),
        grace_ms=min(own.grace_ms, _SLOWEST_MS),
    )


def draw_rounds(own: Rules, rng: Random) -> list[RoundPlan]:
    rules, rounds = first_rules(own), []
    patterns: tuple[Pattern, ...] = ()
    for step in _STEPS:
        patterns += step.adds(own, rng)
        in_force = replace(rules, patterns=patterns, pace_ms=_pace_ms(own, step))
        rounds.append(RoundPlan(ROUND_MS, step.stake, in_force))
    return rounds


def _pace_ms(own: Rules, step: _Step) -> int:
    return min(own.pace_ms, _SLOWEST_MS) + step.slower_ms
