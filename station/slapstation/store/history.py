"""Past nights, for the commands that list them and make their posters. Nothing here writes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from slapstation.game.evening.evening import Evening
from slapstation.game.evening.facts import JournalLine
from slapstation.game.players import Profile, new_identity
from slapstation.store.decisions import Decisions
from slapstation.store.folder import TONIGHT
from slapstation.store.journal import Journal, nights_in, read_night
from slapstation.store.nights import BookmarkFile
from slapstation.store.old_evening import read_old_evening


class History:
    """Every night of a data folder that has a journal."""

    def __init__(self, folder: Path, decisions: Decisions) -> None:
        self._folder, self._rulings = folder, decisions.rulings
        self._old = read_old_evening(folder, decisions.old)
        self.nights = sorted({*nights_in(folder), *self._old})

    def latest_players(self) -> dict[str, Profile]:
        """By id: those who are here on the nights that the cabinet has open."""
        evening = Evening.of(self._open_nights or self._old, self._rulings)
        players = (
            *map(evening.entrant, evening.entrants),
            *(each.profile for each in evening.people.values()),
        )
        return {player.id: player for player in players if player}

    def last_order(self) -> int:
        """That of the latest fact or decision."""
        orders = (entry.order for entries in self._open_nights.values() for entry in entries)
        return max([self._rulings.last_order, *orders])

    @cached_property
    def _open_nights(self) -> Mapping[str, Sequence[JournalLine]]:
        bookmark = BookmarkFile(self._folder / TONIGHT).read()
        return Journal(self._folder, bookmark.open_nights if bookmark else ()).nights

    def _entries(self, night: str) -> Iterable[JournalLine]:
        return read_night(self._folder, night) or self._old.get(night, [])

    def evening(self, night: str) -> Evening:
        """With the rulings that were made after the cabinet last had this night open.

        Raises NewerData or Unreadable.
        """
        evening = Evening.of({night: self._entries(night)}, self._rulings)
        while consequence := evening.consequence():
            competition, fact = consequence
            evening = evening.after(night, JournalLine(new_identity(), 0, fact, competition.id))
        return evening
