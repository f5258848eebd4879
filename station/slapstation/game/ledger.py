"""The stored scores, as the screens see them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratscrew import Record
from slapstation.game.players import KnownPlayer, PlayerCard, Profile
from slapstation.game.scoring import Category, Score

Standings = Mapping[Category, Sequence[tuple[Profile, Score]]]
"""The top of each leaderboard."""


class PastGame(NamedTuple):
    id: str
    mode: str
    winner: int
    winning_player: Profile | None


@dataclass(frozen=True, eq=False)
class Ledger:
    tonight: Standings = field(default_factory=dict)
    all_time: Standings = field(default_factory=dict)
    known: Mapping[str, KnownPlayer] = field(default_factory=dict)
    """By id."""
    cards: Mapping[str, PlayerCard] = field(default_factory=dict)
    """Only those that were last looked up."""
    games: Sequence[PastGame] = ()
    """The latest that were played to the end, newest first."""
    closest: Record | None = None
    """The game that had tonight's closest finish."""
    last_order: int = 0
    """That of the latest record."""
