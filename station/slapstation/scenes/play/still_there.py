"""Asks whether anybody is playing, before a game is given up."""

from collections.abc import Set

from ratscrew import Press, seconds
from slapstation.base.language import _
from slapstation.scenekit import Cover, Exit, Go, Intents, PauseOverlay, Prompts, View
from slapstation.show import words

_ANSWER_NS = seconds(10)


class StillThere(PauseOverlay):
    """The question that a game asks when nobody has pressed anything for a while."""

    name = "still there"
    patience_ns = _ANSWER_NS

    def press(self, view: View, press: Press) -> Intents:
        yield Go(Exit.PLAY)

    def lamps(self, view: View, now_ns: int) -> Set[int]:
        return view.seating.people.keys()

    def cover(self, view: View, now_ns: int) -> Cover:
        left = max(1, words.seconds_left(view.idle_since_ns + _ANSWER_NS - now_ns))
        return Cover(_("Still there?"), "", left)

    def prompts(self, view: View) -> Prompts:
        return Prompts(slap=_("Press any button to play on"))
