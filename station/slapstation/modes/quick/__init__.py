"""The cabinet's own rules, against the clock."""

from ratscrew import Rules, parse_cards
from slapstation.base.language import N_
from slapstation.scenekit import Mode, timed


class Quick(Mode):
    """A game of a few minutes, which the most cards win."""

    id = "quick"
    name = N_("Quick game")
    about = N_("Most cards wins")
    picture = parse_cards("8s 8h")

    def rules(self, own: Rules, players: int) -> Rules:
        return timed(own, own)
