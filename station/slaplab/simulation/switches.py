"""How switches bounce, for the benchmarks: a harsh model of our own, or the presses in a builder's trace."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import exp, inf, log
from random import Random
from statistics import median

from ratscrew.units import MS, US
from slaplab.simulation.vcd import Trace
from slapstation.base.errors import UserError
from slapstation.config.settings import Switch
from slapstation.devices.bounce import Edges
from slapstation.devices.debounce import CANCEL_NS, REARM_NS, stamps_in
from slapstation.show.words import exactly

SHORTEST_TOUCH_NS = 1 * US
GLITCH_NS = 100
"""In a trace, a first touch briefer than this is taken for a glitch of the recorder's, and is counted."""
_BUILT_IN_PRESSES = 500
_SETTLED_NS = 5 * MS


def log_uniform(rng: Random, low: float, high: float) -> int:
    """Each tenfold range from `low` to `high` is as likely as the next."""
    return round(exp(rng.uniform(log(low), log(high))))


@dataclass(frozen=True)
class Bounce:
    """The bounce of one press. Each part is the times of its edges, from 0, and has an odd number."""

    closing_ns: tuple[int, ...]
    opening_ns: tuple[int, ...]

    def edges(self, hold_ns: int) -> Edges:
        """The first touch is at 0, and the contact is still for `hold_ns` between the two parts."""
        release_ns = self.closing_ns[-1] + hold_ns
        times_ns = [*self.closing_ns, *(release_ns + t_ns for t_ns in self.opening_ns)]
        return [(t_ns, i % 2 == 0) for i, t_ns in enumerate(times_ns)]


@dataclass(frozen=True)
class Switches:
    """A kind of switch, described by samples of how its presses bounce."""

    name: str
    presses: Sequence[Bounce]
    spikes: Sequence[Edges]
    """Touches that are no press, each from 0."""
    glitches: int = 0
    """First touches that were left out as too brief. Their presses begin at the next touch."""
    early_touches_ns: Sequence[int] = ()
    """For each press with a spike just before it, how long before. The press is stamped that much later."""

    def harshness(self) -> dict[str, float | None]:
        """What makes a first touch hard to keep. Only a press that bounces has a first touch to measure."""
        closings = [press.closing_ns for press in self.presses]
        touches_ns = [closing[1] for closing in closings if len(closing) > 1]
        openings_ns = [
            b - a for closing in closings for a, b in zip(closing[1::2], closing[2::2], strict=True)
        ]
        return {
            "presses": len(closings),
            "glitches_left_out": self.glitches,
            "spikes": len(self.spikes),
            "early_touches": len(self.early_touches_ns),
            "earliest_touch_ns": max(self.early_touches_ns, default=None),
            "bouncing_presses": len(touches_ns),
            "shortest_touch_ns": min(touches_ns, default=None),
            "median_touch_ns": round(median(touches_ns)) if touches_ns else None,
            "share_under_4_us": round(sum(t_ns < 4 * US for t_ns in touches_ns) / len(closings), 2),
            "median_edges": round(median(map(len, closings))),
            "most_edges": max(map(len, closings)),
            "longest_bounce_ns": max(closing[-1] for closing in closings),
            "longest_opening_ns": max(openings_ns, default=0),
        }


def built_in(shortest_touch_ns: int = SHORTEST_TOUCH_NS) -> Switches:
    """Made to be harsher than recordings of snap-action and worn switches, by each figure of `harshness`."""
    rng = Random(1)
    # Every tenth has the very shortest touch.
    touches_ns = [
        log_uniform(rng, shortest_touch_ns, 9 * US) if i % 10 else shortest_touch_ns
        for i in range(_BUILT_IN_PRESSES)
    ]
    presses = [Bounce(_closing(rng, touch_ns), _opening(rng)) for touch_ns in touches_ns]
    return Switches("built-in", presses, [[(0, True), (t_ns * US, False)] for t_ns in (1, 10, 100, 200)])


def _closing(rng: Random, touch_ns: int) -> tuple[int, ...]:
    """Chatter of a few microseconds, in which the contact flies clear up to four times."""
    openings_ns = [log_uniform(rng, 500, 20 * US) for _ in range(log_uniform(rng, 5, 70))]
    for place in rng.sample(range(len(openings_ns)), rng.randint(1, 4)):
        openings_ns[place] = rng.randrange(50 * US, 400 * US)
    steps_ns = [touch_ns, openings_ns[0]]
    for opening_ns in openings_ns[1:]:
        steps_ns += [log_uniform(rng, 500, 20 * US), opening_ns]
    return tuple(accumulate(steps_ns, initial=0))


def _opening(rng: Random) -> tuple[int, ...]:
    steps_ns = [log_uniform(rng, 500, 2_500 * US) for _ in range(2 * rng.randrange(10))]
    return tuple(accumulate(steps_ns, initial=0))


def recorded(trace: Trace, name: str, shortest_touch_ns: int = GLITCH_NS) -> Switches:
    """Every whole press on any of the trace's wires, as the cabinet's own rule finds them."""
    presses: list[Bounce] = []
    spikes: list[Edges] = []
    early_touches_ns: list[int] = []
    glitches = 0
    for switch, edges in trace.edges.items():
        for burst in _bursts(edges, closed_at_start=switch in trace.closed_at_start):
            while len(burst) > 2 and burst[1][0] - burst[0][0] < shortest_touch_ns:
                del burst[:2]
                glitches += 1
            stamps_ns = list(stamps_in(burst))
            first_ns = stamps_ns[0] if stamps_ns else inf
            if noise := [(t_ns - burst[0][0], closed) for t_ns, closed in burst if t_ns < first_ns]:
                spikes.append(noise)
            if noise and stamps_ns:
                early_touches_ns.append(stamps_ns[0] - burst[0][0])
            if stamps_ns:
                presses.append(_split([t_ns - stamps_ns[0] for t_ns, _ in burst if t_ns >= first_ns]))
    if not presses:
        raise UserError(
            f"{name}: there is no whole press in this trace; record some, each with its release. "
            "A wire at 0 is a closed switch, and a press is closed for 1 ms or more"
        )
    return Switches(name, presses, spikes, glitches, early_touches_ns)


def warnings_about(switches: Switches, shortest_touch_ns: int) -> Iterator[str]:
    """What the builder should know about the `switches` that were `recorded` in a trace."""
    if switches.glitches:
        yield (
            f"first touches under {shortest_touch_ns} ns are left out, and it has "
            f"{switches.glitches}. No network could keep one; --touch-ns 1 leaves them in."
        )
    if early_ns := switches.early_touches_ns:
        yield (
            f"in {len(early_ns)} of {len(switches.presses)} presses, a brief touch comes "
            f"up to {exactly(max(early_ns))} early. The cabinet takes a touch for noise if "
            f"{exactly(CANCEL_NS)} of open contact follows it, so those presses may be stamped at the later "
            "touch. The benchmarks' errors leave that delay out. Unless it is noise on the wire, "
            "try another switch."
        )


def upside_down(trace: Trace) -> list[Switch]:
    """Wires that move, but start closed and are closed for most of the trace, as if 1 meant pressed."""
    found = []
    for switch, edges in trace.edges.items():
        if edges and switch in trace.closed_at_start:
            times_ns = [*(t_ns for t_ns, _ in edges), trace.end_ns]
            open_ns = sum(end - start for start, end in zip(times_ns[::2], times_ns[1::2], strict=False))
            if open_ns < trace.end_ns / 2:
                found.append(switch)
    return found


def _bursts(edges: Iterable[tuple[int, bool]], *, closed_at_start: bool) -> Iterator[Edges]:
    """Runs of edges that begin and end at rest. One that the trace's start or end cuts short is left out."""
    lasting: Edges = []
    for edge in edges:
        if lasting and lasting[-1][0] == edge[0]:
            lasting.pop()  # A level that lasted for no time at all.
        else:
            lasting.append(edge)
    burst: Edges = []
    is_whole = not closed_at_start
    nexts_ns = [*(t_ns for t_ns, _ in lasting[1:]), inf]
    for (t_ns, closed), next_ns in zip(lasting, nexts_ns, strict=False):
        burst.append((t_ns, closed))
        if not closed and next_ns - t_ns >= REARM_NS:
            if is_whole:
                yield burst
            burst, is_whole = [], True


def _split(times_ns: list[int]) -> Bounce:
    """The hold is the first time that the contact settles, or else the longest that it is closed."""
    hold = max(range(0, len(times_ns), 2), key=lambda i: min(times_ns[i + 1] - times_ns[i], _SETTLED_NS))
    closing, opening = times_ns[: hold + 1], times_ns[hold + 1 :]
    return Bounce(tuple(closing), tuple(t_ns - opening[0] for t_ns in opening))
