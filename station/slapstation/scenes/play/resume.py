"""Offers the game that a power cut, a fault or the service menu interrupted, or the chance to sign for it."""

from ratscrew import seconds
from slapstation.base.language import _
from slapstation.game.evening.competition import Occasion
from slapstation.scenekit import EndGame, Exit, Go, Intent, Intents, Item, Menu, View, most_of_the_game
from slapstation.scenekit.intents import SetNight
from slapstation.show import words


class Resume(Menu):
    """The menu that offers an interrupted game."""

    name = "resume"
    columns = 2
    with_plates = False
    patience_ns = seconds(60)

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._after_service = view.came_by is Exit.SERVICE

    def open(self, view: View) -> Intents:
        if view.game is None and view.is_signing_open:
            yield from _signing(view) if self._after_service else ()
        elif view.game is None:
            yield Go(Exit.QUIT if view.occasion is Occasion.FRIENDLY else Exit.DONE)
        elif view.game.commentary.match.won:  # Only its podium is still to come.
            yield EndGame()
            yield Go(Exit.PODIUM)

    def heading(self, view: View) -> str:
        return _("A game was interrupted") if view.game else _("The last game was not signed")

    def items(self, view: View) -> list[Item]:
        if view.game is None:
            about = _("Its players can still put their names to it")
            return [Item(_("Sign it"), _signing(view), about), Item(_("Skip"), [Go(Exit.QUIT)], about)]
        game = view.current_game
        played = words.minutes(game.game_time(view.now_ns))
        # Translators: {time} is how long it had been played for, such as 1:20.
        about = _("{game}, {time} in").format(game=_(game.mode.name), time=played)
        # Straight after the service menu, the host is there to decide.
        quorum = None if self._after_service else most_of_the_game(view)
        return [
            Item(_("Play on"), [Go(Exit.PLAY)], about),
            Item(_("Give it up"), [Go(Exit.QUIT)], about, quorum=quorum),
        ]


def _signing(view: View) -> list[Intent]:
    """Signing for a game shows that its night is not over."""
    return [SetNight(view.result.notes.night if view.result else view.night), Go(Exit.SIGN)]
