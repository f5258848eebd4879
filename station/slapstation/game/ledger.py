"""The stored scores, as the screens see them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratscrew import Record
from slapstation.game.evening.evening import Evening
from slapstation.game.evening.facts import JournalLine
from slapstation.game.players import KnownPlayer, PlayerCard, Profile
from slapstation.game.scoring import Category, Score

Standings = Mapping[Category, Sequence[tuple[Profile, Score]]]
"""The top of each leaderboard."""


class PowerCut(NamedTuple):
    """A power cut during a night, which may or may not have been the end of it."""

    night: str
    was_in_mid_party: bool
    """Whether people were playing, and the date does not say that it was long ago."""


class ClosedNight(NamedTuple):
    """An earlier night that had nothing unfinished, as it stands after the host's latest rulings."""

    lines: Sequence[JournalLine]
    evening: Evening


class PastGame(NamedTuple):
    """A game that the host can make void."""

    id: str
    night: str
    mode: str
    winner: int
    winning_player: Profile | None


@dataclass(frozen=True, eq=False)
class Ledger:
    """A copy of the leaderboards, the players and the latest games."""

    tonight: Standings = field(default_factory=dict)
    all_time: Standings = field(default_factory=dict)
    known: Mapping[str, KnownPlayer] = field(default_factory=dict)
    """Every stored player, by id."""
    cards: Mapping[str, PlayerCard] = field(default_factory=dict)
    """The cards of the players who were last looked up."""
    games: Sequence[PastGame] = ()
    """The latest that were played to the end, newest first."""
    closed_nights: Mapping[str, ClosedNight] = field(default_factory=dict)
    """The closed nights that any of those games belong to, by id."""
    closest: Record | None = None
    """The game that had tonight's closest finish."""
    last_order: int = 0
    """The `order` of the latest record."""
