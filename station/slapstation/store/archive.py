"""Opens the database for the store's thread, and keeps it in step with the files and the host's decisions.

Any method may be slow, or fail and be tried again.
"""

import logging
import sqlite3
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from slapstation.base import disk
from slapstation.game.rulings import Decision
from slapstation.store.database import connect, is_damage
from slapstation.store.decisions import DecisionLog
from slapstation.store.folder import DATABASE, DECISIONS
from slapstation.store.index import Index
from slapstation.store.migrations.format1 import find_inheritance
from slapstation.store.migrations.tables import migrate

log = logging.getLogger(__name__)


class ClearRequest(NamedTuple):
    """A clear that the host has asked for. What it covers is only known once the database is open."""

    id: str
    order: int
    last_orders: Mapping[str, int]
    """By night: the last record that this run had been given to save."""


class Archive:
    """The cabinet's own connection to the database."""

    def __init__(self, folder: Path, decisions: DecisionLog, season_in_preferences: int) -> None:
        self.clears_asked: deque[ClearRequest] = deque()
        """The game's thread adds to this."""
        self._folder, self._decisions, self._season_in_preferences = folder, decisions, season_in_preferences
        self._connection: sqlite3.Connection | None = None
        self._index: Index | None = None
        self._catching_up: Iterator[None] | None = None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._index = self._catching_up = None

    def open(self) -> None:
        """Migrate the database if it needs it, and carry out `clears_asked`."""
        with self.index():
            pass

    def add(self, path: Path) -> None:
        """Enter a record that has just been written."""
        with self.index() as index:
            index.add(path)
            if self._catching_up is None and not index.database.players.is_summed_up:
                self._catching_up = index.catch_up()  # It was saved again, long after it was played.

    def is_caught_up(self) -> bool:
        return self._index is not None and self._catching_up is None

    def catch_up_a_little(self) -> None:
        """Take one short step in checking the database against the records."""
        with self.index() as index:
            try:
                if self._catching_up:
                    next(self._catching_up)
            except StopIteration:
                self._catching_up = None
            except Exception:
                self._catching_up = index.catch_up()  # A generator cannot go on after an error.
                raise

    @contextmanager
    def index(self) -> Iterator[Index]:
        """Give the index, with every clear carried out, so that none can take a score that came after it.

        A damaged database is set aside. The error is still raised, and the next try starts a new one.
        """
        try:
            while self.clears_asked:
                asked, index = self.clears_asked[0], self._current_index()
                clear = index.clear_for(asked.last_orders)
                self._decisions.write_and_add(Decision(asked.id, asked.order, clear))
                index.database.clear_scores(self._decisions.current.digest_of_clears())
                self.clears_asked.popleft()
            yield self._current_index()
        except sqlite3.Error as error:
            self.close()
            if is_damage(error):
                kept = disk.set_aside(self._folder / DATABASE)
                log.error("%s is damaged (%s); kept as %s", DATABASE, error, kept.name)
            raise

    def _current_index(self) -> Index:
        if self._connection is None:
            self._connection = self._connect()
        if self._index is None or self._index.decisions is not self._decisions.current:
            self._index = Index(self._folder, self._connection, self._decisions.current)
            self._catching_up = self._index.catch_up()
        return self._index

    def _connect(self) -> sqlite3.Connection:
        disk.make_folder(self._folder)
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(connect(self._folder / DATABASE)))
            inheritance = find_inheritance(self._folder, connection, self._season_in_preferences)
            inheritance.write_to(self._folder)
            self._decisions.end_season(inheritance.clear)
            disk.make_folder(self._folder / DECISIONS)  # From now on, a clear that is not in it never was.
            connection.execute("PRAGMA synchronous = EXTRA")  # A commit is its journal's removal: sync that.
            migrate(connection)
            on_failure.pop_all()
        return connection
