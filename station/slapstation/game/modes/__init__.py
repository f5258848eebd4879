"""The games on offer. A new one is a file in this folder, and a row in `MODES`."""

from ratscrew import Record, Rules
from slapstation.base.language import N_
from slapstation.game.mode import FixedRules, Mode
from slapstation.game.modes import full, presets, quick, rush
from slapstation.game.notes import Notes

MODES: tuple[Mode, ...] = (
    quick.Quick(),
    rush.RushMode(),
    full.Full(),
    presets.Classic(),
    presets.Slapjack(),
    presets.Beggar(),
)
"""In the lobby's order."""


def suggested(own: Rules, players: int) -> int:
    """The place of the mode to offer first, which is the same for any table."""
    return [type(mode) for mode in MODES].index(quick.Quick)


def mode_of(record: Record) -> Mode:
    """The mode that a record was played in. One that is not on offer is an ordinary game."""
    name = Notes.of(record).mode or N_("Game")
    if record.rush:
        return next(mode for mode in MODES if mode.in_points)
    named = (mode for mode in MODES if mode.name == name and not mode.in_points)
    return next(named, FixedRules(record.rules, name))
