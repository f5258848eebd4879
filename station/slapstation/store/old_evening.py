"""`evening.json`, of format 1: how one night stood, and not how it got there. It is only ever read."""

import logging
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from ratscrew import fields
from slapstation.base.textfile import KB
from slapstation.game.evening import facts
from slapstation.game.evening.facts import Fact, JournalLine, ModeChoice
from slapstation.game.evening.queue import Queue, QueuePlace
from slapstation.game.evening.series import Series
from slapstation.game.evening.tournament import Heat, Tournament
from slapstation.game.notes import LONGEST_NAME
from slapstation.game.players import Profile
from slapstation.store.documents import MALFORMED, NewerData, count, label, read_document
from slapstation.store.folder import OLD_EVENING
from slapstation.store.old_decisions import OldDecisions

log = logging.getLogger(__name__)


def read_old_evening(folder: Path, decisions: OldDecisions) -> dict[str, list[JournalLine]]:
    """Its night, with entries that lead to the same state. Empty if the file is missing or damaged."""
    path = folder / OLD_EVENING
    try:
        if path.is_file():
            stored = read_document(path, "evening's file", 256 * KB, 1)
            night = label(stored["night"])
            entries = list(_OldEvening(night, stored, decisions).entries())
            return {night: entries} if entries else {}
    except (OSError, NewerData, AttributeError, *MALFORMED) as error:
        log.error("%s is passed over: %s", path, error)
    return {}


class _OldEvening:
    def __init__(self, night: str, stored: Mapping[str, Any], decisions: OldDecisions) -> None:
        self._night, self._stored, self._decisions = night, stored, decisions
        self._creatures = {label(each["name"]): label(each["creature"]) for each in stored["players"]}
        self._profiles: dict[str, Profile] = {}

    def entries(self) -> Iterator[JournalLine]:
        stored, fixture = self._stored, self._stored.get("fixture")
        for place, player in enumerate(stored["players"]):
            handicap_ms = fields.whole(player["handicap_ms"], 0, 10**4)
            profile = self._profile(player["name"])
            arrived = facts.Arrived(profile, handicap_ms, player["rung"], count(player["streak"]))
            yield self._entry(f"player {place}", arrived)
        for occasion, begin in (
            ("queue", self._queue),
            ("tournament", self._tournament),
            ("series", _series),
        ):
            is_being_played = fixture and fixture["occasion"] == occasion
            if not stored.get(occasion) or (occasion == "series" and not is_being_played):
                continue  # A series did not outlast a restart between its games, and has no seats noted.
            mode = msgspec.convert(stored["modes"].get(occasion, {"name": "Quick game"}), ModeChoice)
            yield (begun := self._entry(occasion, begin(stored[occasion], mode)))
            if fixture and is_being_played:
                players = {int(seat): self._profile(name).id for seat, name in fixture["names"].items()}
                yield self._entry("fixture", facts.Dealt(label(fixture["game"]), players), begun.id)

    def _entry(self, what: str, fact: Fact, of: str = "") -> JournalLine:
        return JournalLine(f"{self._night} {what}", 0, fact, of)

    def _profile(self, value: object) -> Profile:
        if not (name := label(value)[:LONGEST_NAME]):
            raise ValueError("a name is empty")
        creature = self._creatures.get(name, "")[:LONGEST_NAME]
        profile = self._decisions.player_who_signed(name, creature, count(self._stored["rulings"]))
        return self._profiles.setdefault(profile.id, profile)

    def _ids(self, names: object) -> tuple[str, ...]:
        return tuple(self._profile(name).id for name in fields.items(names))

    def _queue(self, stored: Mapping[str, Any], mode: ModeChoice) -> Fact:
        line = tuple(
            QueuePlace(self._profile(each["name"]).id, count(each["games"]), count(each["misses"]))
            for each in stored["line"]
        )
        stays_on = self._profile(stored["stays_on"]).id if stored["stays_on"] else ""
        return facts.QueueBegun(
            mode, tuple(self._profiles[each.player] for each in line), Queue(line, stays_on)
        )

    def _tournament(self, stored: Mapping[str, Any], mode: ModeChoice) -> Fact:
        rounds = tuple(tuple(map(self._heat, heats)) for heats in stored["rounds"])
        withdrawn, is_crowned = self._ids(stored["withdrawn"]), fields.switch(stored["is_crowned"])
        tournament = Tournament(count(stored["seats"]), rounds, withdrawn, is_crowned)
        return facts.TournamentBegun(
            mode, tuple(map(self._profiles.__getitem__, tournament.entrants)), tournament
        )

    def _heat(self, stored: Mapping[str, Any]) -> Heat:
        players, finish = self._ids(stored["players"]), self._ids(stored["finish"])
        return Heat(players, count(stored["through"]), finish, label(stored["game"]))


def _series(stored: Mapping[str, Any], mode: ModeChoice) -> Fact:
    results = tuple(("", count(seat)) for seat in stored["winners"])
    return facts.SeriesBegun(mode, Series(count(stored["best_of"]), results))
