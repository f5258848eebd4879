"""Offers the game that a power cut, a fault or the service menu interrupted, if there is one."""

from ratscrew import seconds
from slapstation.base.language import N_, _
from slapstation.game.evening.competition import Occasion
from slapstation.scenekit.intents import EndGame, Exit, Go, Intents
from slapstation.scenekit.items import Item
from slapstation.scenekit.menu import Menu
from slapstation.scenekit.view import View
from slapstation.scenekit.vote import most_of_the_game
from slapstation.show import words


class Resume(Menu):
    name = "resume"
    title = N_("A game was interrupted")
    columns = 2
    with_plates = False
    patience_ns = seconds(60)

    def __init__(self, view: View) -> None:
        super().__init__(view)
        timed_out = view.came_by is Exit.IDLE
        self._after_service = view.came_from == "service" and not timed_out

    def open(self, view: View) -> Intents:
        if view.game is None and view.is_signing_open:
            yield Go(Exit.SIGN)
        elif view.game is None:
            yield Go(Exit.QUIT if view.occasion is Occasion.FRIENDLY else Exit.DONE)
        elif view.game.commentary.match.won:  # Only its podium is still to come.
            yield EndGame()
            yield Go(Exit.PODIUM)

    def items(self, view: View) -> list[Item]:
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
