"""`unfiled/`: the game in progress, and any that has ended but is not in the database yet."""

import logging
import os
from dataclasses import replace
from pathlib import Path

from ratscrew import Record, format_record
from ratscrew.jsonl import format_press
from slapstation.base import disk
from slapstation.base.errors import UserError
from slapstation.game.notes import Notes
from slapstation.store.folder import GAMES, UNFILED, files_in, id_of
from slapstation.store.records import read_record

log = logging.getLogger(__name__)


class Unfiled:
    """The folder of games that are not filed yet. It writes as little as it can, to spare the SD card."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._on_disk: dict[str, Record] = {}  # What this run has written, and is sure of.
        self._file_names: dict[str, str] = {}  # Of those that were found here: an id may be an escaped name.

    def path(self, game: str) -> Path:
        return self._folder / UNFILED / self._file_names.get(game, f"{game}.jsonl")

    def left_behind(self) -> list[Record]:
        """Return what the last run left, oldest first. A file that cannot be used is left where it is."""
        records, files = [], []
        try:
            files = sorted(files_in(self._folder / UNFILED, ".jsonl"), key=lambda file: file.name)
        except OSError as error:
            log.error("cannot look for an interrupted game: %s", error)
        for file in files:
            try:
                record = read_record(Path(file))
            except UserError as error:
                log.warning("left untouched: %s", error)
                continue
            notes = replace(Notes.of(record), id=id_of(file.name))
            if not notes.ended and os.path.exists(self._folder / GAMES / file.name):
                log.warning("left untouched: %s is an old checkpoint of a game that has ended", notes.id)
                continue
            self._file_names[notes.id] = file.name
            records.append(notes.onto(record))
        return records

    def write(self, game: str, record: Record) -> None:
        """If the record has only gained presses since it was last written, those are appended."""
        before = self._on_disk.pop(game, None)  # After a failure the file is in doubt.
        if before is None or before != replace(record, presses=record.presses[: len(before.presses)]):
            disk.write(self.path(game), format_record(record))
        elif new_presses := record.presses[len(before.presses) :]:
            disk.append(self.path(game), "".join(map(format_press, new_presses)))
        self._on_disk[game] = record

    def move_to_games(self, game: str) -> None:
        self._on_disk.pop(game, None)
        path = self.path(game)
        disk.move(path, self._folder / GAMES / path.name)
