"""The store, as the game sees it: no call here waits for the disk, once it has started."""

import logging
import secrets
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace as replace_fields

from ratscrew import Record, format_record, seconds
from slapstation.base import disk
from slapstation.base.clock import Clock
from slapstation.base.errors import UserError
from slapstation.config.preferences import Preferences
from slapstation.config.settings import Settings, Switch
from slapstation.game.evening.facts import Fact, Finished, JournalLine
from slapstation.game.ledger import Ledger
from slapstation.game.notes import Ending, Notes
from slapstation.game.players import new_identity
from slapstation.game.presence import still_signed
from slapstation.game.results import DrillResult
from slapstation.game.rulings import Decision, Ruling, Rulings
from slapstation.store import order, trouble
from slapstation.store.archive import Archive, ClearRequest
from slapstation.store.decisions import read_decisions
from slapstation.store.drills import format_drill
from slapstation.store.entries import finish_of
from slapstation.store.folder import CRASHES, GAMES, PREFERENCES, TONIGHT, UNFILED
from slapstation.store.journal import Journal, has_journal
from slapstation.store.nights import Bookmark, BookmarkFile, Night
from slapstation.store.old_evening import read_old_evening
from slapstation.store.preferences import PreferencesFile
from slapstation.store.records import read_notes, read_record
from slapstation.store.wear import Wear
from slapstation.store.worker import Chore, Job, Worker

log = logging.getLogger(__name__)

_T = TypeVar("_T")

CRASHES_KEPT = 10
SLOW_NS = seconds(5)
LOOK_FOR_RULINGS_NS = seconds(10)


def new_id() -> str:
    """The date helps people to find a file. The random part keeps it unique when the date is wrong."""
    return f"{order.date_for_id()}-{secrets.token_hex(4)}"


class Store:
    """Takes what is to be saved, and holds the latest ledger. Its own thread does the writing."""

    def __init__(self, folder: Path, settings: Settings, clock: Clock, *, threaded: bool = True) -> None:
        self.ledger = Ledger()
        self.wear = Wear()
        self.interrupted: Record | None = None
        """A game that the last run did not finish."""
        self._folder = folder
        self._clock = clock
        self._last_ended: str | None = None
        self._asked_ns: dict[str, int] = {}  # When each change to the scores was asked for.
        self._wear_before: Wear | None = None  # What earlier runs counted, once it has been read.
        self._wear_of_this_run = Wear()
        self._cards_wanted: Collection[str] = ()
        self._looked_ns = clock()
        self._bookmark_file = BookmarkFile(folder / TONIGHT)
        bookmark = self._bookmark_file.read()
        self._night = Night(clock, bookmark)
        self._last_order = bookmark.order if bookmark else 0
        self.last_dealt = bookmark.game if bookmark else ""
        """The id of the latest game, which may be an earlier run's."""
        self._last_saved: dict[str, int] = {}  # By night: the order of the last record given to be saved.

        self._preferences_file = PreferencesFile(folder / PREFERENCES, Preferences.of(settings))
        self.preferences = self._preferences_file.read()
        decisions = read_decisions(folder)
        self._old_decisions = decisions.old
        self.rulings = decisions.rulings
        self._rulings_seen = decisions.rulings.made

        self._archive = Archive(folder, decisions, self.preferences.season)
        chore = Chore(is_done=lambda: self._archive.caught_up, step=self._catch_up_a_little)
        self._worker = Worker(chore, self._archive.close, threaded=threaded)
        self._worker.submit("preferences", self._preferences_file.set_aside_if_damaged)
        self._refresh()
        self._worker.submit("wear", partial(self._total_wear, Wear()))
        self._take_up_unfiled()
        self._open_journal(bookmark)
        self._worker.start()

    @property
    def night(self) -> str:
        return self._night.id

    @property
    def has_played_tonight(self) -> bool:
        return self.night in self._last_saved

    @property
    def trouble(self) -> str | None:
        """For the screen, while something is not being saved."""
        if failure := self._worker.failure:
            return trouble.scores_not_saved(failure)
        too_long_ago_ns = self._clock() - SLOW_NS
        if any(
            t_ns < too_long_ago_ns and self._worker.is_waiting(key) for key, t_ns in self._asked_ns.items()
        ):
            return trouble.slow_disk()
        if (
            off_limits := self._preferences_file.off_limits
            or self._bookmark_file.off_limits
            or next(iter(self.journal.off_limits.values()), None)
        ):
            return trouble.choices_not_saved(off_limits)
        return None

    def work(self) -> None:
        """Do the waiting jobs now. Only for a store with no thread."""
        self._worker.work()

    def close(self) -> None:
        self._worker.stop()

    def stamp(self, record: Record, mode: str) -> Record:
        """Give a new game the notes that it will be filed by."""
        notes = replace(self._stamped(Notes.of(record)), mode=mode)
        self.last_dealt = notes.id
        self._keep_bookmark()
        return notes.onto(record)

    def resume(self, night: str) -> None:
        """Taking up an interrupted game or tournament shows that its night is not over."""
        self._night.go_on(night)
        self._keep_bookmark()
        self._refresh()

    def ending_of(self, game: str) -> Finished:
        """How an earlier run's game ended. This waits for the disk, so it is for the start alone."""
        record = self._left_behind(game, read_record)
        try:
            if record and Notes.of(record).ended is not Ending.ABANDONED:
                return replace_fields(Finished.of(record, finish_of(record)), game=game)
        except Exception:  # One record must not keep the cabinet from starting.
            log.exception("cannot tell who won %s", game)
        return Finished(game)

    def notes_of(self, game: str) -> Notes:
        """Those of an earlier run's game. This too is for the start alone."""
        return self._left_behind(game, read_notes) or Notes()

    def checkpoint(self, record: Record) -> None:
        """Keep a game in progress. Its new presses are appended; new notes have the file rewritten."""
        game = Notes.of(record).id
        if game != self._last_ended:  # A late checkpoint must not take the place of the save.
            self._worker.submit(_key(game), partial(self._archive.unfiled.write, game, record), bulky=True)

    def save(self, record: Record) -> None:
        """Save a game that has ended, or save it again with its players' names."""
        self._night.go_on()
        self._save(record)
        self._keep_bookmark()

    def is_saved(self, record: Record) -> bool:
        """Whether all that was asked for this game is safely on the disk."""
        return self._worker.is_done(_key(Notes.id_of(record)))

    def save_drill(self, drill: DrillResult, signed: Notes) -> None:
        """Save a finished reflex drill, with the names and creatures of its players."""
        notes = self._stamped(replace(signed, uptime_ns=self._clock()))
        text, self._last_saved[notes.night] = format_drill(drill, notes), notes.order
        self._change(f"drill {notes.id}", partial(self._archive.save_drill, notes.id, text), bulky=True)
        self._keep_bookmark()

    def save_crash(self, record: Record, number: int) -> Path:
        """Keep the record of a game that met an error. Returns where it will be."""
        path = self._folder / CRASHES / f"crash-{number % CRASHES_KEPT}.jsonl"
        self._worker.submit(path.name, lambda: disk.write(path, format_record(record)))
        return path

    def add_wear(self, counts: Mapping[tuple[Switch, str], int]) -> None:
        if counts:
            for (switch, what), count in counts.items():
                self._wear_of_this_run[switch.seat, switch.button, what] += count
            self._worker.submit("wear", partial(self._total_wear, self._wear_of_this_run.copy()))

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        if not self._preferences_file.off_limits:
            self._worker.submit("preferences", partial(self._preferences_file.write, preferences))

    def clear_scores(self) -> None:
        """Empty the leaderboards. The records stay, and a game that is being played will count."""
        self._archive.clears_asked.append(
            ClearRequest(new_identity(), self._next_order(), dict(self._last_saved))
        )
        self._change("clear", self._archive.clear_scores)

    def rule(self, ruling: Ruling) -> None:
        decision = Decision(new_identity(), self._next_order(), ruling)
        self.rulings = Rulings([*self.rulings.made, decision])
        self._archive.rulings_asked.append(decision)
        self._change("rulings", self._archive.rule)

    def turn_to(self, night: str, keeping: Collection[str]) -> None:
        """Open this night's journal, and close those of the others that are not to be kept."""
        self.journal.turn_to(night, keeping)
        self._keep_bookmark()

    def add_fact(self, night: str, fact: Fact, of: str = "") -> JournalLine:
        """The night must be open. `of` is the id of the fact's competition."""
        entry = JournalLine(new_identity(), self._next_order(), fact, of)
        self.journal.add(night, entry)
        self._worker.submit("journal", self.journal.write)
        return entry

    def look_up(self, players: Collection[str]) -> None:
        """Have these players' cards in the ledger, soon."""
        self._cards_wanted = players
        self._worker.submit("cards", self._read_cards)

    def refresh(self) -> None:
        """Call now and then: a night ends by nothing happening, and another program may make a ruling."""
        if self._night.is_over:
            self._night.start_another()
            self._refresh()
        if self._clock() - self._looked_ns >= LOOK_FOR_RULINGS_NS:
            self._looked_ns = self._clock()
            self._worker.submit("look for rulings", self._look_for_rulings)
        written = self._archive.rulings.made
        if written is not self._rulings_seen:
            self._rulings_seen = written
            self.rulings = Rulings([*written, *self.rulings.made])

    def _stamped(self, notes: Notes) -> Notes:
        self.refresh()
        self._night.go_on()
        played_at = order.now().isoformat(timespec="seconds")
        return replace(
            notes, id=new_id(), played_at=played_at, night=self._night.id, order=self._next_order()
        )

    def _next_order(self) -> int:
        last = max(self._last_order, self.ledger.last_order, self.rulings.last_order)
        self._last_order = order.order_after(last)
        return self._last_order

    def _save(self, record: Record) -> None:
        notes = replace(Notes.of(record), uptime_ns=self._clock())
        self._last_ended = notes.id
        self._last_saved[notes.night] = max(notes.order, self._last_saved.get(notes.night, 0))
        self._change(
            _key(notes.id), partial(self._archive.save_game, notes.id, notes.onto(record)), bulky=True
        )

    def _open_journal(self, bookmark: Bookmark | None) -> None:
        """At the first start after an upgrade, the old evening becomes the first facts of its night."""
        old = read_old_evening(self._folder, self._old_decisions)
        old = {night: entries for night, entries in old.items() if not has_journal(self._folder, night)}
        open_nights = dict.fromkeys([*old, *(bookmark.open_nights if bookmark else ())])
        interrupted = [Notes.of(self.interrupted).night] if self.interrupted else []
        self.journal = journal = Journal(
            self._folder, [*(each for each in interrupted if each not in open_nights), *open_nights]
        )
        for night, entries in old.items():
            for entry in entries:
                journal.add(night, entry)
        orders = (entry.order for entries in journal.nights.values() for entry in entries)
        self._last_order = max([self._last_order, *orders])
        if old:
            self._keep_bookmark()
            self._worker.submit("journal", journal.write)

    def _keep_bookmark(self) -> None:
        night = self._night
        bookmark = Bookmark(
            night.id,
            night.boot,
            night.active_ns,
            self._last_order,
            tuple(self.journal.nights),
            self.last_dealt,
        )
        if not self._bookmark_file.off_limits:
            self._worker.submit("bookmark", partial(self._bookmark_file.write, bookmark))

    def _change(self, key: str, job: Job, *, bulky: bool = False) -> None:
        """Submit a job that changes the leaderboards."""

        def change() -> None:
            job()
            self._refresh()

        self._asked_ns = {k: t_ns for k, t_ns in self._asked_ns.items() if self._worker.is_waiting(k)}
        self._asked_ns.setdefault(key, self._clock())
        self._worker.submit(key, change, bulky=bulky)

    def _refresh(self) -> None:
        self._worker.submit("ledger", self._read_ledger)

    def _left_behind(self, game: str, read: Callable[[Path], _T]) -> _T | None:
        for folder in (UNFILED, GAMES):  # In the order in which it is moved.
            with suppress(UserError):
                return read(self._folder / folder / f"{game}.jsonl")
        return None

    def _take_up_unfiled(self) -> None:
        try:
            left_behind = self._archive.unfiled.left_behind()
        except OSError as error:
            log.error("cannot look for an interrupted game: %s", error)
            return
        for record in left_behind:
            try:
                self._take_up(record)
            except Exception:  # One record must not keep the cabinet from starting.
                log.exception("left untouched: %s", Notes.of(record).id)

    def _take_up(self, record: Record) -> None:
        notes = Notes.of(record)
        if notes.ended:
            self._change(_key(notes.id), partial(self._archive.file_game, notes.id))
            return
        # An earlier release's game is finished as one of ours.
        notes = replace(
            self._old_decisions.with_ids(notes), order=notes.order or self._next_order(), season=0
        )
        record = notes.onto(record)
        self._last_order = max(self._last_order, notes.order)
        if notes.stopped_ns is None and finish_of(record):  # A stopped game's due pile is still in play.
            self._save(_ended(record, Ending.WON))
        else:
            if self.interrupted:  # Only the latest is offered.
                self._save(_ended(self.interrupted, Ending.ABANDONED))
            self.interrupted = record

    # The rest run on the worker's thread.

    def _read_ledger(self) -> None:
        self.ledger = self._archive.ledger(self._night.id, self._cards_wanted)

    def _read_cards(self) -> None:
        players = [player for player in self._cards_wanted if player in self.ledger.known]
        self.ledger = replace(self.ledger, cards=self._archive.cards(players))

    def _look_for_rulings(self) -> None:
        if self._archive.has_new_rulings():
            self._refresh()

    def _catch_up_a_little(self) -> None:
        self._archive.catch_up_a_little()
        self._refresh()

    def _total_wear(self, of_this_run: Wear) -> None:
        """The file gets totals, so writing it a second time counts nothing twice."""
        if self._wear_before is None:
            self._wear_before = self._archive.read_wear()
        self.wear = self._wear_before + of_this_run
        if of_this_run:
            self._archive.write_wear(self.wear)


def _key(game: str) -> str:
    return f"game {game}"


def _ended(record: Record, ending: Ending) -> Record:
    return replace(Notes.of(record).signed_by(still_signed(record)), ended=ending).onto(record)
