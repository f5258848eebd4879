"""Answers to the slaps that the referee says nothing of, or nothing yet. Times are game time.

Every one of them follows a person's slap, so none can give a pattern away before it.
"""

from collections.abc import Container

from ratscrew import Button, Event, FalseSlap, LateSlap, PileTaken, Press, Presser, RunnerUp, ms
from slapstation.game.match import Match
from slapstation.show.cues import Cue, Sounding

KNOCK_NS = ms(900)
"""How long a padlock answers a slap. Hammering does not start it again, or it would flash."""


class Answers:
    """Answers a hand that a handicap holds back, one that is locked out, and one with nothing to slap."""

    def __init__(self, match: Match) -> None:
        self.knocks_ns: dict[int, int] = {}
        """When each seat last slapped while it was locked out."""
        self.pats_ns: dict[int, int] = {}
        """When each seat last slapped to no effect."""
        self._match = match
        self._presses_heard = len(match.presses)
        self._judged: set[tuple[int, int]] = set()  # The seat and time of each slap that an event was about.
        self._held: set[tuple[int, int]] = set()  # The seat and real time of each that was heard while held.

    def hear(self, event: Event) -> None:
        """Note which slap an event answers."""
        match event:
            case PileTaken(race=race) if race:
                self._judged.add((race.first.seat, race.first.t_ns))
            case RunnerUp() | LateSlap() | FalseSlap():
                self._judged.add((event.seat, event.t_ns))

    def was_heard_while_held(self, slap: Press) -> bool:
        return (slap.seat, slap.pressed_ns) in self._held

    def follow(self, locked_out: Container[int]) -> list[Sounding]:
        """Catch up with the match's presses, once its events have been heard. Returns the sounds to make."""
        match, sounds = self._match, list[Sounding]()
        for slap in match.delayed:
            if not self.was_heard_while_held(slap):
                self._held.add((slap.seat, slap.pressed_ns))
                sounds.append((Cue.PAW, None))
        for press in match.presses[self._presses_heard :]:
            if press.t_ns + match.referee.tie_ns >= match.referee.now_ns:
                break  # It may be waiting for a dead heat to be settled.
            self._presses_heard += 1
            if self._needs_answer(press):
                sounds.append(self._knock(press) if press.seat in locked_out else self._pat(press))
        return sounds

    def _needs_answer(self, press: Press) -> bool:
        if press.button is not Button.SLAP or press.by is not Presser.PERSON:
            return False
        times_ns = press.t_ns, press.as_stamped().t_ns  # A late slap's event may have either.
        was_judged = any((press.seat, t_ns) in self._judged for t_ns in times_ns)
        return not was_judged and not self.was_heard_while_held(press)

    def _knock(self, slap: Press) -> Sounding:
        if slap.t_ns >= self.knocks_ns.get(slap.seat, -KNOCK_NS) + KNOCK_NS:
            self.knocks_ns[slap.seat] = slap.t_ns
        return Cue.LOCKED, None

    def _pat(self, slap: Press) -> Sounding:
        self.pats_ns[slap.seat] = slap.t_ns
        return Cue.PAW, None
