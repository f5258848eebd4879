"""One race on GPIO: the hands, and all the luck that the switches, the kernel and the program have in it."""

from dataclasses import dataclass, replace
from random import Random

from ratscrew.units import MS, SECOND, US
from slaplab.bench.races import Hands, first_seat
from slaplab.simulation.switches import log_uniform
from slapstation.devices.gpio.pins import GUARD_NS

HOLD_NS = 80 * MS
DELAYS_NS = (20 * US, 1_900 * US)
"""From the kernel's thread to the program. These are assumptions, and are not drawn from the guard."""
OVERDUE_NS = (GUARD_NS, 20 * MS)
STALL_NS = 200 * MS
STALL_SHARE = 0.1
SHOWN_NS = 1 * SECOND
"""When the card is shown. Every time in a heat is on a clock of the heat's own."""


@dataclass(frozen=True)
class TrialHeat:
    """One simulated race on GPIO, with everything in it that is left to chance already drawn."""

    hands: Hands
    buttons: dict[int, int]
    """Which press each seat makes, and through which parts: a place in `races.buttons`."""
    delays_ns: dict[int, int]
    flipper: int
    seed: int
    """For what only some methods leave to chance."""
    stall_ns: range
    """When the program does nothing. It is empty in most heats."""
    overdue_ns: dict[int, int]
    """Seats whose kernel thread is this slow to wake."""

    def without_stall(self) -> "TrialHeat":
        return replace(self, stall_ns=range(0))

    def with_first_hand_overdue(self, rng: Random) -> "TrialHeat":
        return replace(self, overdue_ns={first_seat(self.hands): log_uniform(rng, *OVERDUE_NS)})

    def next_look_ns(self, t_ns: int, period_ns: int) -> int:
        """When a loop that runs every `period_ns` next does so, at or after `t_ns`."""
        look_ns = t_ns + (SHOWN_NS - t_ns) % period_ns
        return self.next_look_ns(self.stall_ns.stop, period_ns) if look_ns in self.stall_ns else look_ns


def make_heat(reactions_ns: Hands, buttons: int, rng: Random) -> TrialHeat:
    hands = {seat: SHOWN_NS + t_ns for seat, t_ns in reactions_ns.items()}
    stall_from_ns = min(hands.values()) - rng.randrange(STALL_NS // 2)
    stall_for_ns = rng.randrange(STALL_NS) if rng.random() < STALL_SHARE else 0
    return TrialHeat(
        hands,
        {seat: rng.randrange(buttons) for seat in hands},
        {seat: log_uniform(rng, *DELAYS_NS) for seat in hands},
        rng.randint(1, len(hands)),
        rng.getrandbits(32),
        range(stall_from_ns, stall_from_ns + stall_for_ns),
        {},
    )
