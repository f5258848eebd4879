"""A model of a snap-action switch, for mock pins and simulators."""

from itertools import accumulate, pairwise
from random import Random

from ratscrew.units import MS, US

Edges = list[tuple[int, bool]]
"""A switch's edges, each `(t_ns, closed)`, in order."""

HOLD_NS = 40 * MS
LONGEST_BOUNCE_NS = 1_100 * US
_LONGEST_STEP_NS = 370 * US  # The longest opening in recordings of real presses.


def bounce(t_ns: int, closed: bool, rng: Random | None, most: int = 4, shortest_ns: int = 1 * US) -> Edges:
    """A contact that starts to move at `t_ns`: a first touch of about 5 µs, then up to `most` rebounds.

    It settles in about 0.4 ms, and in 1.1 ms at most. With no `rng` the edge is clean.
    """
    if rng is None:
        return [(t_ns, closed)]
    first_ns = rng.randrange(shortest_ns, 9 * US)
    span_ns = int(rng.triangular(50 * US, LONGEST_BOUNCE_NS, 50 * US))
    later = sorted(rng.sample(range(first_ns + 1, span_ns), 2 * rng.randrange(most) + 1))
    steps_ns = (min(b - a, _LONGEST_STEP_NS) for a, b in pairwise([0, first_ns, *later]))
    return [(edge_ns, closed == (i % 2 == 0)) for i, edge_ns in enumerate(accumulate(steps_ns, initial=t_ns))]


def tap(t_ns: int, rng: Random | None, hold_ns: int = HOLD_NS, most: int = 4) -> Edges:
    """A press at `t_ns` and its release, both with bounce."""
    return bounce(t_ns, True, rng, most) + bounce(t_ns + hold_ns, False, rng, most)
