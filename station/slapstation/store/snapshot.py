"""The scores and the nights as they stand, for a command that must not write to the data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from slapstation.base.textfile import Unreadable
from slapstation.config.preferences import Preferences
from slapstation.game.evening.evening import Evening
from slapstation.game.evening.facts import JournalLine
from slapstation.game.players import Profile
from slapstation.store.database import connect
from slapstation.store.decisions import Decisions, read_decisions
from slapstation.store.documents import NewerData
from slapstation.store.folder import DATABASE
from slapstation.store.index import Index
from slapstation.store.journal import nights_in, read_night
from slapstation.store.migrations.format1 import find_inheritance
from slapstation.store.migrations.old_evening import read_old_evening
from slapstation.store.migrations.tables import format_of, migrate
from slapstation.store.nights import Bookmark, bookmark_file
from slapstation.store.preferences import PreferencesFile


@contextmanager
def snapshot(folder: Path) -> Iterator[tuple[Index, Iterator[None]]]:
    """Give a copy of the database in memory, and the steps that bring it up to date with the records.

    The database may be old, of an earlier format or missing, and a cabinet may be running on the folder.
    """
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        if (folder / DATABASE).exists():
            with closing(connect(folder / DATABASE, read_only=True)) as original:
                original.execute("BEGIN")
                format_of(original)  # Takes the lock, or fails: `backup` would wait for it for ever.
                original.backup(copy)
        season = PreferencesFile(folder).read_over(Preferences()).season
        inheritance = find_inheritance(folder, copy, season)
        migrate(copy)
        decisions = read_decisions(folder)
        index = Index(folder, copy, Decisions(decisions.rulings, decisions.old.including(inheritance.clear)))
        yield index, index.catch_up(inheritance.entries)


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
