"""Finding what a format 1 data folder knew only in its database or its preferences."""

import logging
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from slapstation.base.errors import UserError
from slapstation.game.notes import Notes
from slapstation.store.documents import LARGEST, MALFORMED
from slapstation.store.folder import DECISIONS, GAMES, INHERITED, UNFILED, escaped, files_in, id_of
from slapstation.store.migrations.inherited import Inherited, add_inherited
from slapstation.store.migrations.old_decisions import SeasonEnded
from slapstation.store.migrations.tables import format_of
from slapstation.store.records import open_record
from slapstation.store.wear import WearCounts, WearRow, read_wear, write_wear

log = logging.getLogger(__name__)

_T = TypeVar("_T")


@dataclass(frozen=True)
class Inheritance:
    """What must be written down elsewhere, before the database can be treated as a mere index."""

    clear: SeasonEnded
    entries: Sequence[Inherited] = ()
    wear: Sequence[WearRow] = ()

    def write_to(self, folder: Path) -> None:
        """Keep the entries and the switches' counts. Doing so again changes nothing."""
        if self.entries:
            add_inherited(folder / INHERITED, self.entries)
        if counts := WearCounts({(row.seat, row.button, row.what): row.count for row in self.wear}):
            write_wear(folder, read_wear(folder) | counts)  # This takes the greater of each count.


def find_inheritance(folder: Path, connection: sqlite3.Connection, season: int) -> Inheritance:
    """`season` is the one in the preferences, which is 0 again if they were ever deleted."""
    version = format_of(connection)
    if version == 1:
        return _from_database(folder, connection, season)
    if version == 0 and season == 0 and not (folder / DECISIONS).exists():
        return Inheritance(SeasonEnded(season, _cleared_going_by_seasons(_games_in(folder / GAMES))))
    return Inheritance(SeasonEnded(season))


def _from_database(folder: Path, connection: sqlite3.Connection, season: int) -> Inheritance:
    filed, unfiled = _games_in(folder / GAMES), _games_in(folder / UNFILED)
    with_scores = "SELECT rowid, id FROM games WHERE id IN (SELECT game FROM scores) ORDER BY rowid"
    first_place, first_scored = connection.execute(with_scores).fetchone() or (LARGEST, "")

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
    entries = _sound(_without_records(connection, filed | unfiled, scores_season), Inherited)
    wear = _sound(_rows(connection, "SELECT * FROM wear"), WearRow)
    return Inheritance(SeasonEnded(season, frozenset(cleared)), [*entries], [*wear])


def _cleared_going_by_seasons(games: Mapping[str, Path]) -> frozenset[str]:
    """With nothing else to go by, a game was cleared if a later one is of a later season."""
    seasons = {game: notes.season for game, path in games.items() if (notes := _notes(path))}
    latest = max(seasons.values(), default=0)
    until = max((_date_in(game) for game, season in seasons.items() if season == latest), default="")
    return frozenset(game for game, season in seasons.items() if season < latest and _date_in(game) <= until)


def _date_in(record_id: str) -> str:
    return record_id.rpartition("-")[0]


def _without_records(
    connection: sqlite3.Connection, games: Mapping[str, Path], season: int
) -> Iterator[object]:
    """Yield the rows of drills, and of games whose records have been deleted."""
    for (known,) in connection.execute("SELECT id FROM games UNION SELECT game FROM scores"):
        if escaped(str(known)) not in games:
            scores = _rows(connection, "SELECT * FROM scores WHERE game = ?", known)
            game = next(iter(_rows(connection, "SELECT * FROM games WHERE id = ?", known)), None)
            night = (game or scores[0])["night"]
            yield {"id": known, "night": night, "season": season, "scores": scores, "game": game}


def _rows(connection: sqlite3.Connection, query: str, *values: object) -> list[dict[str, object]]:
    rows = connection.cursor()
    rows.row_factory = sqlite3.Row
    return [*map(dict, rows.execute(query, values))]


def _sound(rows: Iterable[object], kind: type[_T]) -> Iterator[_T]:
    for row in rows:
        try:
            yield msgspec.convert(row, kind)
        except MALFORMED as error:
            log.error("%r makes no sense, and is left out: %s", row, error)


def _games_in(folder: Path) -> dict[str, Path]:
    return {id_of(file.name): Path(file) for file in files_in(folder, ".jsonl")}


def _notes(path: Path | None) -> Notes | None:
    if path:
        with suppress(UserError), open_record(path) as reader:  # The index will say what is wrong with it.
            return Notes.of(reader.deal)
    return None
