"""A rating for games of two to six: Weng and Lin's, in its Plackett-Luce form, from openskill."""

from collections.abc import Sequence
from math import lcm
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_SHOWN_AT_FIRST, _SHOWN_A_UNIT = 1000, 20


class Rating(NamedTuple):
    """An estimate of a player's skill."""

    mu: float = _MODEL.mu
    """The best guess at somebody's skill."""
    sigma: float = _MODEL.sigma
    """How uncertain that guess is."""

    @property
    def shown(self) -> int:
        """Skill that is beyond doubt, so one lucky game does not top the list. Everybody starts at 1,000."""
        return round(_SHOWN_AT_FIRST + _SHOWN_A_UNIT * _MODEL.rating(*self).ordinal())


def after_game(ratings: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """Players who finish level take turns at the places that they share, and get the mean of those.

    The model's own way with a tie can rate fourth place above joint second.
    """
    turns = [_after_strict_order(ratings, ranks, turn) for turn in range(lcm(*map(ranks.count, ranks)))]
    return [
        Rating(fmean(rating.mu for rating in own), fmean(rating.sigma for rating in own))
        for own in zip(*turns, strict=True)
    ]


def _after_strict_order(ratings: Sequence[Rating], ranks: Sequence[int], turn: int) -> list[Rating]:
    def tie_break(player: int) -> float:
        rank = ranks[player]
        return float(rank * len(ranks) + (ranks[:player].count(rank) + turn) % ranks.count(rank))

    places = [tie_break(player) for player in range(len(ranks))]
    teams = _MODEL.rate([[_MODEL.rating(*rating)] for rating in ratings], ranks=places)
    return [Rating(player.mu, player.sigma) for (player,) in teams]
