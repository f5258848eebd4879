"""A mode is a kind of game: how to deal it, end it and score it, and what follows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ratscrew import Record, Rules, deal
from ratscrew.cards import Cards
from slapstation.game.scoring import Score, scores_of
from slapstation.game.tally import Tally

QUICK_MINUTES = 3


class Mode:
    """Give it a name, and change what you need: whatever is left alone is as in an ordinary game."""

    id = ""
    name = ""
    """In English, marked with `N_`. Records hold it, so it can never change."""
    about = ""
    picture: Cards = ()
    """Up to three cards, for its tile in the lobby."""
    goal = ""
    """What wins it, for a mode with an `early_winner`. Otherwise the screen gives the rules' length."""
    length = ""
    """How long it lasts, for a mode whose rules do not say. In English, marked with `N_`."""
    in_points = False
    """Whether it is scored in points, and not in cards."""

    def rules(self, own: Rules, players: int) -> Rules:
        """The rules to play by, given the cabinet's `own`."""
        return own

    def deal(self, rules: Rules, seats: int, playing: Sequence[int], rng: Random) -> tuple[Cards, ...]:
        """A hand for each seat of the table. Only those that are `playing` get cards."""
        return deal(seats, rng, playing, jokers=rules.has_jokers)

    def start(self, own: Rules, seats: int, playing: Sequence[int], rng: Random) -> Record:
        """A new game's record. The lead is drawn."""
        rules = self.rules(own, len(playing))
        hands = self.deal(rules, seats, playing, rng)
        lead = rng.choice([seat for seat in playing if hands[seat - 1]])
        return Record(hands, rules, lead=lead)

    def picked_by(self, players: int) -> "Mode":
        """The mode to play, when it was picked with so many at the table. More may join before the deal."""
        return self

    def early_winner(self, tally: Tally) -> int | None:
        """Asked after each pile. Naming a seat ends the game sooner than the rules would, and is recorded."""
        return None

    @property
    def can_end_early(self) -> bool:
        return type(self).early_winner is not Mode.early_winner

    def winner(self, tally: Tally) -> int | None:
        """The winner that the record gives. Earlier releases left an early win out, so it is worked out."""
        return tally.winner if tally.won_early else self.early_winner(tally) or tally.winner

    def scores(self, record: Record, tally: Tally) -> dict[int, list[Score]]:
        """What each seat puts on the leaderboards. It is asked again whenever they are rebuilt."""
        return scores_of(record, tally, self.winner(tally))

    def follows(self, tally: Tally) -> "Mode":
        """What "Rematch" starts."""
        return self


@dataclass(frozen=True)
class FixedRules(Mode):
    """An ordinary game, by rules that were chosen elsewhere."""

    fixed: Rules
    name: str = ""
    for_two: bool = False

    def rules(self, own: Rules, players: int) -> Rules:
        return timed(self.fixed, own) if self.for_two and players > 2 else self.fixed

    def picked_by(self, players: int) -> Mode:
        return replace(self, for_two=players <= 2)


def timed(rules: Rules, own: Rules) -> Rules:
    """These rules, with a Quick game's length if they have none. Four take 40 minutes to the last card."""
    return replace(rules, minutes=rules.minutes or own.minutes or QUICK_MINUTES)
