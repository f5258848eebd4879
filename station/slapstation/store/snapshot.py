"""The scores as they stand, for a program that must not write to the data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from slapstation.config.preferences import Preferences
from slapstation.store.database import connect
from slapstation.store.decisions import Decisions, read_decisions
from slapstation.store.folder import DATABASE
from slapstation.store.index import Index
from slapstation.store.migrations.format1 import find_inheritance
from slapstation.store.migrations.tables import format_of, migrate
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
