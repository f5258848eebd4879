from random import Random

from slapstation.game.results import DrillResult
from slapstation.modes.drill.run import DrillRun


def drill_of(reaction_ns):
    """A finished drill, in which seat 1 slapped every jack after `reaction_ns`."""
    run = DrillRun(Random(0))
    for card, due_ns in zip(run.cards, run.due_ns, strict=True):
        run.shown_ns.append(due_ns)
        if card.rank == "J":
            run.slap(1, due_ns + reaction_ns)
    return DrillResult("drill", run.cards, run.sheets, tie_ns=0)
