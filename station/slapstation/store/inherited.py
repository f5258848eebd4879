"""`inherited.json`: scores that a format 1 database held, and no record does. Most are drills'."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from slapstation.base import disk
from slapstation.base.textfile import MB, Unreadable
from slapstation.game.notes import Notes
from slapstation.game.scoring import Category, Score
from slapstation.store.documents import MALFORMED, count, format_document, label, read_document
from slapstation.store.entries import GameRow, IndexEntry, SeatScore

log = logging.getLogger(__name__)

FORMAT = 1


def read_inherited(path: Path) -> dict[str, IndexEntry]:
    if not path.is_file():
        return {}
    stored = read_document(path, "file of inherited scores", 256 * MB, FORMAT)
    return {entry.id: entry for entry in map(entry_from, stored["entries"])}


def add_inherited(path: Path, entries: Iterable[IndexEntry]) -> None:
    """An entry that is there already stays as it is: an old database may be restored at any time."""
    try:
        kept = read_inherited(path)
    except Unreadable:
        raise
    except MALFORMED as error:
        log.error("%s is damaged (%s); kept as %s", path.name, error, disk.set_aside(path).name)
        kept = {}
    merged = {entry.id: entry for entry in entries} | kept
    disk.write(path, format_document(FORMAT, {"entries": [_as_dict(entry) for entry in merged.values()]}))


def entry_from(stored: Mapping[str, Any]) -> IndexEntry:
    """Raises one of `MALFORMED` for a value that the database could not take."""
    scores, names = [], {}
    for row in stored["scores"]:
        score = Score(Category(row["board"]), count(row["value"]), count(row["tie_ns"]))
        scores.append(SeatScore(count(row["seat"]), score))
        names[count(row["seat"])] = label(row["name"])
    game = _game_from(stored["game"]) if stored["game"] else None
    if game and game.winner and game.winner_name:
        names.setdefault(game.winner, game.winner_name)
    notes = Notes(night=label(stored["night"]), season=count(stored["season"]), names=names)
    return IndexEntry(label(stored["id"]), notes, scores, game)


def _game_from(row: Mapping[str, Any]) -> GameRow:
    texts = {key: label(row[key]) for key in ("id", "played_at", "night", "mode", "ended", "winner_name")}
    counts = {key: count(row[key]) for key in ("uptime_ns", "players", "flips", "piles")}
    values: dict[str, Any] = {**texts, **counts, "winner": count(row["winner"] or 0) or None}
    return GameRow(**values)


def _as_dict(entry: IndexEntry) -> dict[str, object]:
    notes = entry.notes
    scores = [
        {"seat": seat, "name": notes.names[seat], "board": s.category, "value": s.value, "tie_ns": s.tie_ns}
        for seat, s in entry.scores
    ]
    game = asdict(entry.game) if entry.game else None
    return {"id": entry.id, "night": notes.night, "season": notes.season, "scores": scores, "game": game}
