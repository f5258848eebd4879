"""The games on offer. A new one is a folder here, and a row in `MODES`."""

from slapstation.modes import beggar, classic, drill, full, quick, rush, slapjack
from slapstation.scenekit.mode import Mode

MODES: tuple[Mode, ...] = (
    quick.Quick(),
    rush.RushMode(),
    full.Full(),
    classic.Classic(),
    slapjack.Slapjack(),
    beggar.Beggar(),
    drill.ReflexDrill(),
)
"""Every mode, in the lobby's order."""

OWN_SCENES = {drill.ReflexDrill.id: drill.SCENES}
"""By id, for each mode that `has_own_scenes`: the scene that it is played in, and the one for its results."""
