"""Which seats' buttons the cabinet has to wait for, if they go missing."""

from slapstation.cabinet.flow import Flow


def needed_seats(flow: Flow) -> set[int]:
    """The seats of the people who are playing, or are just about to. A menu waits for nobody."""
    game = flow.dealer.game
    is_running = game is not None and game.clock.running and not game.match.won
    if is_running or flow.scene.waits_for_buttons:
        return {seat for seat, occupant in flow.roster.seating.items() if not occupant.bot}
    return set()
