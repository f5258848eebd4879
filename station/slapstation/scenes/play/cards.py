"""The players' cards, one at a time."""

from ratscrew import Button, Press
from slapstation.base.language import _
from slapstation.game.players import PlayerCard
from slapstation.scenekit import SETTLE_NS, Exit, Go, Intents, Paged, PlaySound, Prompts, View
from slapstation.scenekit.intents import LookUp
from slapstation.screen import player_card, widgets
from slapstation.screen.canvas import Canvas
from slapstation.screen.sprites import Mood
from slapstation.show.cues import Cue


class Cards(Paged):
    """The screen that shows players' cards, one at a time."""

    name = "player cards"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        own = view.seating.ids.get(view.last_seat)
        self._players = sorted(view.players_in_view, key=lambda player: player != own)
        """The one that is showing is first."""

    def open(self, view: View) -> Intents:
        yield LookUp(self._players[:2])

    def press(self, view: View, press: Press) -> Intents:
        if press.button is Button.FLIP:
            self._players = self._players[1:] + self._players[:1]
            yield LookUp(self._players[:2])
            yield PlaySound(Cue.MOVE)
        elif self.age_ns(view) >= SETTLE_NS:
            yield Go(Exit.BACK)

    def leave(self, view: View) -> Intents:
        yield LookUp(())

    def prompts(self, view: View) -> Prompts:
        return Prompts(_("Back"), _("Next player") if len(self._players) > 1 else "")

    def _card(self, view: View) -> PlayerCard:
        person = view.person(self._players[0])
        return view.ledger.cards.get(person.id) or PlayerCard(person.name, person.face or "")

    def draw_page(self, canvas: Canvas, view: View, now_ns: int) -> None:
        if self._players:
            canvas.group(player_card.draw_card, self._card(view))
        else:
            widgets.heading(canvas, _("No players yet"), _("Play a game, and sign it"))
            widgets.rat(canvas, 0, 20, 300, Mood.CALM, now_ns, view.motion)

    def draw_placard(self, canvas: Canvas, view: View, now_ns: int) -> None:
        if self._players:
            canvas.group(player_card.draw_small_card, self._card(view))
        else:
            widgets.placard_heading(canvas, _("No players yet"))
            canvas.text(_("Play a game, and sign it"), 0, -10, 30, width=580)
