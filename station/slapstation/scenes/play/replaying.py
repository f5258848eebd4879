"""A record, played back on the screen."""

from ratscrew import seconds
from slapstation.base.language import _
from slapstation.scenekit import Exit, GameTime, Go, Intents, Scene, View
from slapstation.scenekit.intents import ShutDown
from slapstation.screen.canvas import Canvas
from slapstation.show.cues import Music

_LINGER_NS = seconds(3)


class Replaying(Scene):
    """The table, while a record is played back."""

    name = "replaying"
    game_time = GameTime.RUNS
    repeat_ns = patience_ns = None

    def advance(self, view: View) -> Intents:
        game = view.current_game
        match = game.commentary.match
        if game.commentary.wants_photo(game.stopped_at_ns):
            yield Go(Exit.PHOTO)
        elif match.idle_since_ns is not None and match.now_ns > match.idle_since_ns + _LINGER_NS:
            yield ShutDown()

    def music(self, view: View) -> Music | None:
        return view.current_game.music(view.now_ns)

    def may_be_late(self, view: View) -> bool:
        return view.current_game.is_between_piles(view.now_ns)

    def draw(self, canvas: Canvas, view: View, now_ns: int) -> None:
        view.table(caption=_("Replay · Esc stops")).draw(canvas, view.current_game.game_time(now_ns))
