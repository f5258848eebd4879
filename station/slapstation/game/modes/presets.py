"""The well-known games. They keep the cabinet's pace, and are timed for a crowd."""

from dataclasses import replace

from ratscrew import PRESETS, Rules, parse_cards
from slapstation.base.language import N_
from slapstation.game.mode import Mode
from slapstation.game.modes.quick import Quick


class _Preset(Mode):
    def rules(self, own: Rules, players: int) -> Rules:
        return replace(
            PRESETS[self.id],
            minutes=Quick().rules(own, players).minutes if players > 2 else 0,
            sight_ms=own.sight_ms,
            pace_ms=own.pace_ms,
            hold_ms=own.hold_ms,
            grace_ms=own.grace_ms,
        )


class Classic(_Preset):
    id = "classic"
    name = N_("Classic")
    about = N_("Pairs and sandwiches")
    picture = parse_cards("5d 9c 5s")


class Slapjack(_Preset):
    id = "slapjack"
    name = N_("Slapjack")
    about = N_("Slap the jacks")
    picture = parse_cards("Jh")


class Beggar(_Preset):
    id = "beggar"
    name = N_("Beggar-My-Neighbour")
    about = N_("No slaps, all luck")
    picture = parse_cards("Ad 3c 6s")
