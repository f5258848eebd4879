"""A pause that somebody asked for, and the way to quit."""

from functools import partial

from ratscrew import seconds
from slapstation.base.language import N_, _
from slapstation.scenekit import EndGame, Exit, Go, Intents, Item, Menu, View, most_of_the_game


class Paused(Menu):
    """The pause menu."""

    name = "paused"
    title = N_("Paused")
    with_plates = False
    patience_ns = seconds(300)
    tune = None
    escape_hint = N_("Esc plays on")

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._asked_by: int | None = None

    def open(self, view: View) -> Intents:
        """A game that has been won has nothing left to pause, or to quit."""
        return (EndGame(), Go(Exit.PODIUM)) if view.current_game.commentary.match.won else ()

    def items(self, view: View) -> list[Item]:
        play_on = Item(_("Play on"), [Go(Exit.PLAY)], _("Play resumes after a count of three"))
        if self._asked_by:
            give_up = EndGame(quit_by=self._asked_by), Go(Exit.QUIT)
            about = _("Nobody will score. Most of you must slap to agree")
            return [play_on, Item(_("Yes, quit"), give_up, about, quorum=most_of_the_game(view))]
        items = [
            play_on,
            Item(_("Quit"), about=_("Give up this game"), on_choice=partial(self._ask, view.last_seat)),
        ]
        if view.current_game.commentary.match.last_race:
            items.append(Item(_("Last race"), [Go(Exit.LAST_RACE)], _("See it again, in slow motion")))
        return items

    def back(self, view: View) -> Intents:
        """No number of Escs gives a game up."""
        yield Go(Exit.PLAY)

    def _ask(self, seat: int) -> None:
        self.title, self._asked_by, self.cursor = N_("Really quit?"), seat, 0
