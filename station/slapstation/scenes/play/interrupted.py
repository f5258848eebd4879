"""Waits for the buttons or the display to come back, however long that takes."""

from ratscrew import seconds
from slapstation.base.language import _
from slapstation.scenekit import Cover, Exit, GameTime, Go, Intents, PauseOverlay, View
from slapstation.scenekit.pause_overlay import draw_cover
from slapstation.screen.canvas import Canvas

_READING_NS = seconds(2.5)


class Interrupted(PauseOverlay):
    """The message that says why a fault has stopped the game."""

    name = "interrupted"
    waits_for_buttons = True
    game_time = GameTime.STOPS

    def may_be_late(self, view: View) -> bool:
        return False  # It may be brief, and a slow machine has few frames to spare.

    def advance(self, view: View) -> Intents:
        said_ns = max(self.began_ns, view.machine.last_trouble_ns)  # A freeze is no time to read in.
        if not view.machine.trouble and view.now_ns - said_ns >= _READING_NS:
            yield Go(Exit.DONE)

    def cover(self, view: View, now_ns: int) -> Cover:
        return Cover(_("Game paused"), view.machine.last_trouble)


def draw_what_a_fault_needs(canvas: Canvas) -> None:
    """Draw the screen's large pictures, to be prepared, since it is never late."""
    draw_cover(canvas, Cover(_("Game paused"), ""))
