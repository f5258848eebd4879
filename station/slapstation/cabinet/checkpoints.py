"""When a game in progress is written down, so that a power cut cannot take back what was settled."""

from ratscrew import seconds
from slapstation.game.live import LiveGame
from slapstation.store.store import Store

FLIPS_EVERY_NS = seconds(10)
"""Flips alone settle nothing, so to spare the SD card they wait this long."""


class Checkpoints:
    """Writes a game in progress to the store whenever something has been settled."""

    def __init__(self, store: Store, game: LiveGame) -> None:
        self._store, self._game = store, game
        self._note_as_kept()

    def keep_up(self) -> None:
        """Write at every verdict, round's end and stop, and now and then between."""
        match = self._game.match
        if not match.presses or match.unshown:
            return  # A line on disk is never rewritten, so it needs its shown time.
        flips_have_waited = match.referee.now_ns - self._kept_ns >= FLIPS_EVERY_NS
        if self._progress() != self._kept or (flips_have_waited and len(match.presses) > self._kept_presses):
            self._store.games.checkpoint(self._game.record())
            self._note_as_kept()

    def _note_as_kept(self) -> None:
        match = self._game.match
        self._kept = self._progress()
        self._kept_presses, self._kept_ns = len(match.presses), match.referee.now_ns

    def _progress(self) -> tuple[int, ...]:
        """Figures that change whenever something is settled."""
        tally = self._game.match.tally
        false_slaps = sum(figures.false_slaps for figures in tally.seats.values())
        return len(tally.piles), len(tally.rounds_ended_ns), false_slaps, self._game.stopped_at_ns
