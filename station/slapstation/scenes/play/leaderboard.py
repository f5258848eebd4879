"""The leaderboards, for tonight and for all time, and the offer of a rematch."""

from ratscrew import Button, Press, seconds
from slapstation.base.language import _
from slapstation.game.evening.competition import Occasion
from slapstation.scenekit import SETTLE_NS, Exit, Go, Intents, Join, Paged, Prompts, View, draw_seats
from slapstation.scenekit.intents import CloseSigning, GoToOwnScene, PickMode, PlayFor
from slapstation.screen.canvas import Canvas
from slapstation.screen.standings import draw_small_standings, draw_standings

PAGE_NS = seconds(6)


class Leaderboard(Paged):
    """The screen of best scores."""

    name = "leaderboard"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._just_played = None if view.came_by is Exit.SCORES else view.result
        self.ignores_mashing = self._just_played is not None

    def open(self, view: View) -> Intents:
        """While something is being played for, its next game comes first."""
        evening = view.evening
        yield CloseSigning()
        if not evening.is_running(view.occasion):
            yield PlayFor(Occasion.FRIENDLY)
        elif view.occasion is Occasion.TOURNAMENT:
            yield Go(Exit.TOURNAMENT)
        elif view.occasion is Occasion.SERIES and evening.series and evening.series.winner:
            yield Go(Exit.CHAMPION)
        else:
            yield Go(Exit.REMATCH)

    def press(self, view: View, press: Press) -> Intents:
        if self.age_ns(view) < SETTLE_NS:
            return
        played = self._just_played
        if view.is_new(press.seat) and (played is None or played.own_scene_mode):
            yield Join(press.seat)
        elif played is None or press.button is Button.FLIP:
            yield Go(Exit.BACK)
        elif played.own_scene_mode:
            yield GoToOwnScene(played.own_scene_mode)
        else:
            yield PickMode(view.mode)
            yield Go(Exit.REMATCH)

    def prompts(self, view: View) -> Prompts:
        return Prompts(_("Rematch"), _("Another game")) if self._just_played else Prompts(_("Back"))

    def draw_page(self, canvas: Canvas, view: View, now_ns: int) -> None:
        draw_standings(canvas, view.ledger, view.seating, all_time=self._half_pages(now_ns) % 4 >= 2)

    def draw_placard(self, canvas: Canvas, view: View, now_ns: int) -> None:
        turned = self._half_pages(now_ns)
        draw_small_standings(canvas, view.ledger, all_time=turned % 4 >= 2, first_half=turned % 2 == 0)

    def draw_plates(self, canvas: Canvas, view: View, now_ns: int) -> None:
        beaten = self._just_played.new_bests_ns if self._just_played else {}
        draw_seats(canvas, view, view.seating, dict.fromkeys(beaten, _("Your best yet!")))

    def _half_pages(self, now_ns: int) -> int:
        return 2 * (now_ns - self.began_ns) // PAGE_NS
