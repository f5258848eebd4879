"""`inherited.json`: scores that a format 1 database held, and no record does. Most are drills'."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from slapstation.base.textfile import MB
from slapstation.game.notes import Notes
from slapstation.game.scoring import Category, Score
from slapstation.store.documents import Count, DocumentFile, Text, read_document
from slapstation.store.entries import GameRow, IndexEntry

FORMAT = 1
MAX_BYTES = 256 * MB


class _ScoreRow(Struct):
    seat: Count
    name: Text
    board: Category
    value: Count
    tie_ns: Count


class Inherited(Struct):
    """The rows that a format 1 database had for one game or drill."""

    id: Text
    night: Text
    season: Count
    scores: list[_ScoreRow]
    game: GameRow | None

    def as_entry(self) -> IndexEntry:
        names = {row.seat: row.name for row in self.scores}
        if self.game and self.game.winner and self.game.winner_name:
            names.setdefault(self.game.winner, self.game.winner_name)
        scores: dict[int, list[Score]] = {}
        for row in self.scores:
            scores.setdefault(row.seat, []).append(Score(row.board, row.value, row.tie_ns))
        notes = Notes(night=self.night, season=self.season, names=names)
        return IndexEntry(self.id, notes, scores, self.game)


class _Stored(Struct):
    entries: list[Inherited]


def read_inherited(path: Path) -> list[Inherited]:
    return msgspec.convert(read_document(path, FORMAT, MAX_BYTES), _Stored).entries if path.is_file() else []


def add_inherited(path: Path, entries: Sequence[Inherited]) -> None:
    """An entry that is there already stays as it is: an old database may be restored at any time."""
    file = DocumentFile(path, _Stored, FORMAT, MAX_BYTES)
    kept = file.read_to_update() or _Stored([])
    file.write(_Stored([*{entry.id: entry for entry in (*entries, *kept.entries)}.values()]))
