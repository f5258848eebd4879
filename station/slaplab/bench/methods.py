"""Ways to judge a heat on a Pi: ours, and the ones that people would otherwise use."""

from bisect import bisect_right
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from typing import Protocol

from ratscrew.units import US
from slaplab.bench import races
from slaplab.bench.heats import HOLD_NS, TrialHeat
from slaplab.bench.playing import HeatResult, play
from slaplab.bench.races import Verdict
from slaplab.bench.stock_button import stock_button
from slaplab.simulation import interrupts
from slaplab.simulation.network import PI, Network
from slaplab.simulation.switches import Switches
from slapstation.base.clock import VirtualClock
from slapstation.config.settings import Settings
from slapstation.devices.bounce import Edges
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.mock import MockPins

ONE_INTERRUPT_NS = 3 * US
"""Lines that fire in one interrupt are stamped this far apart, lowest first. It is an assumption."""

_SETTINGS = Settings(one_button=True)
_GPIOS = dict(enumerate(_SETTINGS.pins.slap, 1))


class Method(Protocol):
    """A way to decide who won a heat."""

    def judge(self, heat: TrialHeat) -> Verdict: ...


class PiPanel:
    """A panel of simulated switches and input networks, which gives the edges at the Pi's pins."""

    def __init__(self, switches: Switches, network: Network) -> None:
        self._buttons = races.buttons(switches, network, PI)
        self._edges: dict[int, Edges] = {}
        self.buttons = len(self._buttons)

    def edges(self, heat: TrialHeat, seat: int) -> Edges:
        """They count from the seat's first touch."""
        button = heat.buttons[seat]
        if button not in self._edges:
            bounce, wiring = self._buttons[button]
            self._edges[button] = wiring.pin_edges(bounce.edges(HOLD_NS))
        return self._edges[button]


def _wake_ns(heat: TrialHeat, seat: int, rng: Random) -> int:
    return heat.overdue_ns.get(seat) or interrupts.usual_wake_ns(rng)


def _wait_in_interrupt_ns(heat: TrialHeat, seat: int) -> int:
    t_ns = heat.hands[seat]
    together = (other for other, other_ns in heat.hands.items() if abs(other_ns - t_ns) <= ONE_INTERRUPT_NS)
    return sum(_GPIOS[other] < _GPIOS[seat] for other in together) * ONE_INTERRUPT_NS


class Stamps:
    """Our own `Method`: kernel events go through gpiozero, the debouncer, the timeline and the referee."""

    def __init__(self, panel: PiPanel, parts: ExitStack) -> None:
        self.worst: Counter[str] = Counter()
        """The latest stamps, in heats with no overdue thread: by `error`, and `with wait` in an interrupt."""
        self.lost_or_doubled = 0
        self._panel = panel
        self._clock = VirtualClock()
        self._pins = MockPins(self._clock)
        self._buttons = parts.enter_context(closing(GpioButtons(self._pins, _SETTINGS)))

    def judge(self, heat: TrialHeat) -> Verdict:
        return self.play(heat).verdict

    def play(self, heat: TrialHeat) -> HeatResult:
        zero_ns, rng = self._clock.now_ns, Random(heat.seed)
        waits_ns = {seat: _wait_in_interrupt_ns(heat, seat) for seat in heat.hands}
        quiet_ns, overwritten_ns = zero_ns + max(heat.hands.values()), {}
        for seat, t_ns in heat.hands.items():
            wake_ns, start_ns = partial(_wake_ns, heat, seat, rng), zero_ns + t_ns + waits_ns[seat]
            edges = self._panel.edges(heat, seat)
            events = interrupts.events(edges, wake_ns, start_ns, heat.delays_ns[seat])
            self._pins.queue(_GPIOS[seat], [(start_ns + t_ns, closed) for t_ns, closed in edges], events)
            if events:
                quiet_ns = max(quiet_ns, events[-1].queued_ns)
            if events and events[0].stamp_ns > start_ns + edges[0][0]:
                overwritten_ns[seat] = events[0].stamp_ns - zero_ns

        played = play(heat, self._buttons, self._clock, quiet_ns)
        if not heat.overdue_ns:
            self._note_errors(heat, played, waits_ns)
        return played._replace(overwritten_ns=overwritten_ns)

    def _note_errors(self, heat: TrialHeat, played: HeatResult, waits_ns: dict[int, int]) -> None:
        self.lost_or_doubled += played.lost_or_doubled
        for seat, stamps_ns in played.stamps_ns.items():
            if stamps_ns:
                error_ns = stamps_ns[0] - heat.hands[seat]
                self.worst["error"] = max(self.worst["error"], error_ns - waits_ns[seat])
                self.worst["with wait"] = max(self.worst["with wait"], error_ns)


class Polling:
    """A `Method` that reads every pin once a period, and tosses a coin between those found closed."""

    def __init__(self, panel: PiPanel, period_ns: int) -> None:
        self._panel, self._period_ns = panel, period_ns

    def judge(self, heat: TrialHeat) -> Verdict:
        lines = [(seat, t_ns, self._panel.edges(heat, seat)) for seat, t_ns in heat.hands.items()]
        end_ns = max((t_ns + edges[-1][0] for _, t_ns, edges in lines if edges), default=0)
        look_ns = min(heat.hands.values())
        while (look_ns := heat.next_look_ns(look_ns + 1, self._period_ns)) < end_ns:
            closed = [seat for seat, t_ns, edges in lines if bisect_right(edges, (look_ns - t_ns, True)) % 2]
            if closed:
                return Verdict(closed[heat.seed % len(closed)])
        return Verdict(None)


class Callbacks:
    """gpiozero's own Button, debounced, where the first `when_pressed` to be called wins.

    Debouncing keeps each first edge here, which flatters it: gpiozero's lgpio back end keeps the last.
    A stall changes nothing, since the callbacks that it holds up still run in the order that they came.
    """

    def __init__(self, panel: PiPanel, parts: ExitStack) -> None:
        self._panel = panel
        self._clock = VirtualClock()
        self._pins = MockPins(self._clock)
        self._called: list[int] = []
        for seat, gpio in _GPIOS.items():
            parts.enter_context(stock_button(self._pins, gpio, partial(self._called.append, seat)))

    def judge(self, heat: TrialHeat) -> Verdict:
        zero_ns, rng = self._clock.now_ns, Random(heat.seed)
        arrivals = [
            (zero_ns + t_ns + edges[0][0] + _wake_ns(heat, seat, rng) + heat.delays_ns[seat], seat)
            for seat, t_ns in heat.hands.items()
            if (edges := self._panel.edges(heat, seat))
        ]
        self._called.clear()
        for t_ns, seat in sorted(arrivals):
            self._pins.plan(_GPIOS[seat], [(t_ns, True), (t_ns, False)])
            self._clock.now_ns = t_ns
            self._pins.drain()
        self._clock.now_ns += HOLD_NS
        return Verdict(self._called[0] if self._called else None)
