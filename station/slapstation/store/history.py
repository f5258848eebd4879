"""Past nights, for the commands that list them and make their posters. Nothing here writes."""

from contextlib import suppress
from pathlib import Path

from slapstation.base.textfile import Unreadable
from slapstation.game.evening.evening import Evening
from slapstation.game.evening.facts import JournalLine
from slapstation.game.players import Profile
from slapstation.store.decisions import Decisions
from slapstation.store.documents import NewerData
from slapstation.store.journal import nights_in, read_night
from slapstation.store.migrations.old_evening import read_old_evening
from slapstation.store.nights import Bookmark, bookmark_file


class History:
    """Every night of a data folder that has a journal."""

    def __init__(self, folder: Path, decisions: Decisions) -> None:
        self._folder, self._rulings = folder, decisions.rulings
        self._old = read_old_evening(folder, decisions.old)
        self.nights = sorted({*nights_in(folder), *self._old})

    def latest_players(self) -> dict[str, Profile]:
        """Return the players of the nights that the cabinet has open, by id."""
        evening = Evening.of(self._open_nights() or self._old, self._rulings)
        entrants = map(evening.entrant, evening.entrants)
        arrivals = (person.profile for person in evening.people.values())
        return {player.id: player for player in (*entrants, *arrivals) if player}

    def last_order(self) -> int:
        """Return the order of the latest fact or decision."""
        orders = (entry.order for entries in self._open_nights().values() for entry in entries)
        return max([self._rulings.last_order, *orders])

    def _open_nights(self) -> dict[str, list[JournalLine]]:
        nights = {}
        for night in (bookmark_file(self._folder).read() or Bookmark()).open_nights:
            with suppress(NewerData, Unreadable):
                nights[night] = read_night(self._folder, night)
        return nights

    def evening(self, night: str) -> Evening:
        """Work a night out, with any rulings that were made after the cabinet last had it open.

        Raises NewerData or Unreadable.
        """
        lines = read_night(self._folder, night) or self._old.get(night, [])
        return Evening.of({night: lines}, self._rulings).with_consequences()
