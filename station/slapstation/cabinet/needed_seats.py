"""Which seats' buttons the cabinet has to wait for, if they go missing."""

from slapstation.cabinet.flow import Flow
from slapstation.scenes.play.countdown import Countdown
from slapstation.scenes.play.drill import Drill
from slapstation.scenes.play.interrupted import Interrupted
from slapstation.scenes.play.ready import Ready


def needed_seats(flow: Flow) -> set[int]:
    """Those of the people who are playing, or are just about to. A menu waits for nobody."""
    game = flow.dealer.game
    is_running = game is not None and game.clock.running and not game.match.won
    if is_running or isinstance(flow.scene, Ready | Countdown | Interrupted | Drill):
        return {seat for seat, occupant in flow.roster.seating.items() if not occupant.bot}
    return set()
