"""The bots' levels."""

from ratscrew import Skill
from slapstation.base.language import N_

BOTS = {
    N_("Kitten"): Skill(slower_ms=550, miss=0.3, slip=0.03),
    N_("Camel"): Skill(slower_ms=250, miss=0.2, slip=0.015),
    N_("Ibis"): Skill(slower_ms=100, miss=0.15, slip=0.012),
    N_("Jackal"): Skill(),
    N_("Cobra"): Skill(slower_ms=-110, miss=0.02, slip=0.002),
}
"""The bots, from easiest to hardest. The Jackal is a typical adult. Records hold these names."""

USUAL_BOT = "Camel"
"""The stand-in for somebody who has walked off."""

FIRST_RUNG = "Ibis"
"""A lone player's first opponent. From there they climb the ladder, which is `BOTS` in order."""


def rung_after(level: str, *, won: bool) -> str:
    """Up one for a win and down one for a loss, so that anybody soon finds a close game."""
    ladder = list(BOTS)
    place = ladder.index(level) + (1 if won else -1)
    return ladder[place] if place in range(len(ladder)) else level
