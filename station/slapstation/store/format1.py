"""Finding what a format 1 data folder knew only in its database or its preferences. Nothing here writes."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slapstation.base.errors import UserError
from slapstation.game.notes import Notes
from slapstation.store.documents import LARGEST, MALFORMED, count, label
from slapstation.store.entries import IndexEntry
from slapstation.store.folder import DECISIONS, GAMES, UNFILED, date_in, escaped, files_in, id_of
from slapstation.store.inherited import entry_from
from slapstation.store.migrations import format_of
from slapstation.store.old_decisions import SeasonEnded
from slapstation.store.records import read_notes
from slapstation.store.wear import Wear

log = logging.getLogger(__name__)

_FIRST_GAME_WITH_SCORES = "SELECT rowid, id FROM games WHERE id IN (SELECT game FROM scores) ORDER BY rowid"


@dataclass(frozen=True)
class Inheritance:
    """What must be written down elsewhere, before the database can be treated as a mere index."""

    clear: SeasonEnded
    entries: list[IndexEntry] = field(default_factory=list)
    wear: Wear = field(default_factory=Wear)


def find_inheritance(folder: Path, connection: sqlite3.Connection, season: int) -> Inheritance:
    """`season` is the one in the preferences, which is 0 again if they were ever deleted."""
    version = format_of(connection)
    if version == 1:
        return _from_database(folder, connection, season)
    if version == 0 and season == 0 and not (folder / DECISIONS).exists():
        return Inheritance(SeasonEnded(season, _cleared_by_the_look_of(_games_in(folder / GAMES))))
    return Inheritance(SeasonEnded(season))


def _from_database(folder: Path, connection: sqlite3.Connection, season: int) -> Inheritance:
    filed, unfiled = _games_in(folder / GAMES), _games_in(folder / UNFILED)
    first_place, first_scored = connection.execute(_FIRST_GAME_WITH_SCORES).fetchone() or (LARGEST, "")

    # Clearing took every score away, so a signed game from before the first that has any was cleared.
    cleared = set()
    for (game,) in connection.execute("SELECT id FROM games WHERE rowid < ? AND winner", (first_place,)):
        game = escaped(str(game))
        notes = _notes(filed.get(game))
        if notes and notes.names and notes.season >= season and game not in unfiled:
            cleared.add(game)

    # A database restored from before a clear holds scores of an earlier season.
    first_notes = _notes(filed.get(str(first_scored)))
    scores_season = min(season, first_notes.season) if first_notes else season
    entries = list(_without_records(connection, filed | unfiled, scores_season))
    return Inheritance(SeasonEnded(season, frozenset(cleared)), entries, _wear(connection))


def _cleared_by_the_look_of(games: Mapping[str, Path]) -> frozenset[str]:
    """With nothing else to go by: a game was cleared if a later one is of a later season."""
    seasons = {game: notes.season for game, path in games.items() if (notes := _notes(path))}
    latest = max(seasons.values(), default=0)
    until = max((date_in(game) for game, season in seasons.items() if season == latest), default="")
    return frozenset(game for game, season in seasons.items() if season < latest and date_in(game) <= until)


def _without_records(
    connection: sqlite3.Connection, games: Mapping[str, Path], season: int
) -> Iterator[IndexEntry]:
    """Drills, and games whose records have been deleted."""
    rows = connection.cursor()
    rows.row_factory = sqlite3.Row
    for (known,) in connection.execute("SELECT id FROM games UNION SELECT game FROM scores"):
        if escaped(str(known)) in games:
            continue
        scores = rows.execute("SELECT * FROM scores WHERE game = ?", (known,)).fetchall()
        game = rows.execute("SELECT * FROM games WHERE id = ?", (known,)).fetchone()
        night = (game or scores[0])["night"]
        stored: dict[str, Any] = {
            "id": known,
            "night": night,
            "season": season,
            "scores": scores,
            "game": game,
        }
        try:
            yield entry_from(stored)
        except MALFORMED as error:
            log.error("the scores of %r make no sense, and are left out: %s", known, error)


def _wear(connection: sqlite3.Connection) -> Wear:
    wear = Wear()
    for seat, button, what, total in connection.execute("SELECT * FROM wear"):
        try:
            wear[count(seat), label(button), label(what)] = count(total)
        except MALFORMED as error:
            log.error("a switch's count makes no sense, and is left out: %s", error)
    return wear


def _games_in(folder: Path) -> dict[str, Path]:
    return {id_of(file.name): Path(file) for file in files_in(folder, ".jsonl")}


def _notes(path: Path | None) -> Notes | None:
    try:
        return read_notes(path) if path else None
    except UserError:
        return None  # The index will say what is wrong with it.
