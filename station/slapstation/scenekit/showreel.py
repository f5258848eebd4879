"""Tonight's closest finish, played back for the attract screens."""

from itertools import islice

from ratscrew import Record
from slapstation.base.language import _
from slapstation.game.closest import seek_closest_finish
from slapstation.scenekit.view import View
from slapstation.screen.canvas import Canvas
from slapstation.screen.race import SUSPENSE_NS, VERDICT_NS, RaceView
from slapstation.show.commentary import Commentary
from slapstation.show.follower import Follower

REPLAY_NS = SUSPENSE_NS + VERDICT_NS
_PRESSES_A_FRAME = 2


def has_a_finish(view: View) -> bool:
    """One from another cabinet may have had other seats."""
    return view.ledger.closest is not None and len(view.ledger.closest.hands) == view.settings.seats


class ClosestFinish:
    """Playing a whole game through would take many frames' time, so `seek` does a little in each."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.is_ready = False
        self._steps = seek_closest_finish(record)
        self._commentary: Commentary | None = None

    def seek(self) -> None:
        steps = list(islice(self._steps, _PRESSES_A_FRAME))
        self.is_ready = not steps
        if steps and steps[-1]:
            follower = Follower(steps[-1])
            follower.follow()
            self._commentary = follower.commentary

    def draw(self, canvas: Canvas, view: View, age_ns: int) -> None:
        if commentary := self._commentary:
            title, game_ns = _("Closest tonight"), commentary.match.now_ns
            race = RaceView(commentary.last_race, commentary, view.layout, {}, view.motion, title, game_ns)
            race.draw(canvas, age_ns)
