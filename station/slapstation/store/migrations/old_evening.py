"""`evening.json`, of format 1: how one night stood, and not how it got there. It is only ever read."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from slapstation.base.textfile import KB
from slapstation.game.bots import FIRST_RUNG
from slapstation.game.evening import facts
from slapstation.game.evening.facts import Fact, JournalLine, ModeChoice
from slapstation.game.evening.queue import Queue, QueuePlace
from slapstation.game.evening.series import Series
from slapstation.game.evening.tournament import Tournament
from slapstation.game.players import Name, Profile
from slapstation.store.documents import MALFORMED, Count, NewerData, Text, read_document
from slapstation.store.folder import OLD_EVENING
from slapstation.store.migrations.old_decisions import OldDecisions

log = logging.getLogger(__name__)


class _Player(Struct):
    """One of tonight's players, or a place in the queue."""

    name: Name
    creature: Name = ""
    handicap_ms: Annotated[int, Meta(ge=0, le=10**4)] = 0
    rung: facts.Rung = FIRST_RUNG
    streak: Count = 0
    games: Count = 0
    misses: Count = 0


class _Queue(Struct):
    line: list[_Player]
    stays_on: Name


class _Series(Struct):
    best_of: Count
    winners: list[Count]


class _GameInPlay(Struct):
    occasion: str
    game: Text
    names: dict[int, Name]


class _Evening(Struct):
    night: Text
    rulings: Count
    players: list[_Player]
    modes: dict[str, ModeChoice]
    queue: _Queue | None = None
    tournament: Tournament | None = None
    series: _Series | None = None
    fixture: _GameInPlay | None = None


def read_old_evening(folder: Path, decisions: OldDecisions) -> dict[str, list[JournalLine]]:
    """Return its night, with lines that lead to the same state. Empty if the file is missing or damaged."""
    path = folder / OLD_EVENING
    try:
        if path.is_file():
            stored = msgspec.convert(read_document(path, 1, 256 * KB), _Evening, str_keys=True)
            lines = list(_lines(stored, decisions))
            return {stored.night: lines} if lines else {}
    except (OSError, NewerData, *MALFORMED) as error:
        log.error("%s is passed over: %s", path, error)
    return {}


def _lines(stored: _Evening, decisions: OldDecisions) -> Iterator[JournalLine]:
    creatures = {player.name: player.creature for player in stored.players}

    def line(name: str, fact: Fact, of: str = "") -> JournalLine:
        return JournalLine(f"{stored.night} {name}", 0, fact, of)

    def profile(name: str) -> Profile:
        creature = creatures.get(name, "")
        return decisions.player_who_signed(msgspec.convert(name, Name), creature, stored.rulings)

    def ids(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(profile(name).id for name in names)

    def mode(occasion: str) -> ModeChoice:
        return stored.modes.get(occasion, ModeChoice("Quick game"))

    for place, each in enumerate(stored.players):
        arrived = facts.Arrived(profile(each.name), each.handicap_ms, each.rung, each.streak)
        yield line(f"player {place}", arrived)
    if queue := stored.queue:
        places = tuple(QueuePlace(profile(each.name).id, each.games, each.misses) for each in queue.line)
        players = tuple(profile(each.name) for each in queue.line)
        stays_on = profile(queue.stays_on).id
        yield line("queue", facts.QueueBegun(mode("queue"), players, Queue(places, stays_on)))
    if by_name := stored.tournament:
        rounds = tuple(
            tuple(replace(heat, players=ids(heat.players), finish=ids(heat.finish)) for heat in heats)
            for heats in by_name.rounds
        )
        by_id = replace(by_name, rounds=rounds, withdrawn=ids(by_name.withdrawn))
        players = tuple(map(profile, by_name.entrants))
        yield line("tournament", facts.TournamentBegun(mode("tournament"), players, by_id))
    if in_play := stored.fixture:
        if stored.series and in_play.occasion == "series":  # No series outlasted a restart between games.
            series = Series(stored.series.best_of, tuple(("", seat) for seat in stored.series.winners))
            yield line("series", facts.SeriesBegun(mode("series"), series))
        seated = {seat: profile(name).id for seat, name in in_play.names.items()}
        yield line("fixture", facts.Dealt(in_play.game, seated), of=f"{stored.night} {in_play.occasion}")
