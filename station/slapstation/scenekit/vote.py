"""Keeps one guest from deciding for everybody."""

from collections.abc import Collection
from typing import NamedTuple

from slapstation.scenekit.view import View


class Quorum(NamedTuple):
    """The seats of which more than half must agree."""

    seats: Collection[int]

    def short_by(self, votes: Collection[int]) -> int:
        """How many more votes it takes. With no seats to ask, any one vote does."""
        counted = [seat for seat in votes if seat in self.seats or not self.seats]
        return max(0, len(self.seats) // 2 + 1 - len(counted))


def most_of_the_table(view: View) -> Quorum:
    """The people who are seated, and have buttons."""
    return Quorum([*filter(view.machine.has_buttons, view.seating.people)])


def most_of_the_game(view: View) -> Quorum:
    """The game's players, without any who have left, have no buttons, or joined and have won nothing."""
    match = view.current_game.commentary.match
    people = (seat for seat, occupant in view.seating.items() if not occupant.bot)
    here = filter(view.machine.has_buttons, people)
    return Quorum([seat for seat in here if seat in match.dealt_in or match.counts[seat]])
