"""The cabinet's own rules, to the last card."""

from dataclasses import replace

from ratscrew import Rules, parse_cards
from slapstation.base.language import N_
from slapstation.game.mode import Mode, timed


class Full(Mode):
    id = "full"
    name = N_("Full game")
    about = N_("Win every card")
    picture = parse_cards("Js Qh Ks")

    def rules(self, own: Rules, players: int) -> Rules:
        return replace(own, minutes=0)

    def picked_by(self, players: int) -> Mode:
        return _FullForTwo() if players <= 2 else self


class _FullForTwo(Full):
    """A crowd that joins in never asked for an hour's game, so theirs is timed."""

    def rules(self, own: Rules, players: int) -> Rules:
        return timed(own, own) if players > 2 else super().rules(own, players)
