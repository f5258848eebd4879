"""Raw edges from the builder's own wiring, and the conversation with the builder."""

import threading
import time
from collections.abc import Callable, Hashable, Iterable, Set
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Generic, TypeVar

from ratscrew.units import MS, SECOND
from slapstation.base.clock import Clock, real_clock
from slapstation.base.errors import UserError, naming
from slapstation.config.settings import Settings, Switch, Wiring
from slapstation.devices.board.link import BoardLink
from slapstation.devices.bounce import Edges
from slapstation.devices.gpio.pins import USUAL, Contact, PinFactory
from slapstation.devices.source import Reading
from slapstation.service.wires import AnyButton

_Line = TypeVar("_Line", bound=Hashable)

PATIENCE_NS = 10 * SECOND
_STEP_NS = 5 * MS
_DELIBERATE_NS = 8 * MS
"""A contact that stays moved for this long was moved by a hand."""
_SETTLED_NS = 300 * MS
_HELD_NS = 3 * SECOND


def _ask(question: str) -> str:
    try:
        return input(question)
    except EOFError:
        fix = "run it in a terminal (over SSH: ssh -t)"
        raise UserError(f"this needs answers from a keyboard; {fix}") from None


@dataclass(frozen=True)
class ProbeRig:
    """The builder's terminal and a clock, which tests replace."""

    say: Callable[[str], None] = print
    ask: Callable[[str], str] = _ask
    clock: Clock = real_clock
    pause: Callable[[int], None] = lambda t_ns: time.sleep(t_ns / SECOND)

    def which_seats(self, question: str, seats: range) -> set[int]:
        while True:
            answer = self.ask(f"{question} (seat numbers, or just Enter for none) ").replace(",", " ").split()
            if all(word in map(str, (0, *seats)) for word in answer):
                return set(map(int, answer)) - {0}
            self.say(f"Please type numbers from 1 to {seats[-1]}, with spaces between.")

    def agrees(self, question: str) -> bool:
        """With nobody at a keyboard, the answer is no."""
        try:
            return self.ask(f"{question} (y, or just Enter for no) ").strip().lower().startswith("y")
        except UserError:
            return False


class Probe(Generic[_Line]):
    """A recorder of every edge on some lines."""

    def __init__(self, rig: ProbeRig) -> None:
        self.rig = rig
        self.start_ns = rig.clock()
        self.closed_at_rest: set[_Line] = set()
        self.edges: dict[_Line, Edges] = {}
        self.collectors: list[Callable[[], object]] = []
        """Each fetches the edges that are waiting somewhere."""
        self.asked_ns = self.start_ns
        """The time from which edges belong to the press that was last awaited."""
        self._still_waiting = False

    def watch(
        self, factory: PinFactory, line: _Line, gpio: int, held: ExitStack, wiring: Wiring = USUAL
    ) -> None:
        """Record a pin too, until `held` is closed."""
        contact = held.enter_context(Contact(factory, gpio, partial(self.note, line), wiring))
        self.edges.setdefault(line, [])
        if contact.is_pressed:
            self.closed_at_rest.add(line)
        if factory.drain not in self.collectors:
            self.collectors.append(factory.drain)

    def note(self, line: _Line, t_ns: int, closed: bool) -> None:
        self.edges.setdefault(line, []).append((t_ns, closed))

    def listen(self, duration_ns: int) -> None:
        end_ns = self.rig.clock() + duration_ns
        while self.rig.clock() < end_ns:
            self.rig.pause(_STEP_NS)
            for collect in self.collectors:
                collect()

    def since(self, line: _Line, t_ns: int) -> Edges:
        return [edge for edge in self.edges[line] if edge[0] >= t_ns]

    def moved(self, since_ns: int) -> set[_Line]:
        """The lines that a hand has moved."""
        end = self.rig.clock() - _STEP_NS, False
        return {
            line
            for line in self.edges
            for (t_ns, closed), (next_ns, _) in pairwise([*self.since(line, since_ns), end])
            if closed != (line in self.closed_at_rest) and next_ns - t_ns >= _DELIBERATE_NS
        }

    def await_press(self) -> set[_Line]:
        """The lines that the builder's next press moves; none if they press nothing that we can see."""
        began_ns = self.rig.clock()
        # A press that came just as the last wait ran out must not fall between the two.
        self.asked_ns = began_ns - _SETTLED_NS if self._still_waiting else began_ns
        self._still_waiting = not self._await(lambda: bool(self.moved(self.asked_ns)), PATIENCE_NS)
        if self._still_waiting:
            return set()
        if not self._await(self._all_are_back, _HELD_NS):
            self.rig.say("  Now let go.")
            self._await(self._all_are_back, PATIENCE_NS)
        self.listen(_SETTLED_NS)
        return self.moved(self.asked_ns)

    def _await(self, done: Callable[[], bool], patience_ns: int) -> bool:
        give_up_ns = self.rig.clock() + patience_ns
        while not done() and self.rig.clock() < give_up_ns:
            self.listen(10 * _STEP_NS)
        return done()

    def _all_are_back(self) -> bool:
        lines = self.moved(self.asked_ns)
        return all(self.edges[line][-1][1] == (line in self.closed_at_rest) for line in lines)


def probe_pins(
    factory: PinFactory, switches: Iterable[Switch], settings: Settings, rig: ProbeRig, held: ExitStack
) -> Probe[AnyButton]:
    probe: Probe[AnyButton] = Probe(rig)
    for switch in switches:
        gpio = settings.button_pins[switch]
        with naming(switch):
            probe.watch(factory, switch, gpio, held, settings.pins.wiring(gpio))
    return probe


def probe_board(board: BoardLink, switches: Iterable[Switch], rig: ProbeRig) -> Probe[AnyButton]:
    """The board debounces for itself, so its edges are clean ones, and a blip for each rejected touch."""
    rig.pause(100 * MS)
    down = board.poll().down

    def keep_talking(answered: threading.Event) -> None:
        while not answered.wait(0.02):
            board.poll()

    def ask(question: str) -> str:
        """The board puts its lamps out unless it is spoken to, so we keep on while the builder looks."""
        answered = threading.Event()
        talker = threading.Thread(target=keep_talking, args=(answered,))
        talker.start()
        try:
            return rig.ask(question)
        finally:
            answered.set()
            talker.join()

    return probe_readings(board.poll, switches, down, replace(rig, ask=ask))


def probe_readings(
    poll: Callable[[], Reading], switches: Iterable[Switch], down_now: Set[Switch], rig: ProbeRig
) -> Probe[AnyButton]:
    """Make edges from an input that gives only which buttons are down, and how many touches it rejected."""
    down = set(down_now)
    probe: Probe[AnyButton] = Probe(rig)
    probe.edges = {switch: [] for switch in switches}
    probe.closed_at_rest = probe.edges.keys() & down

    def collect() -> None:
        reading, now_ns = poll(), rig.clock()
        if reading.trouble:
            raise UserError(f"{reading.trouble}; then run this again")
        for switch in reading.noise.keys() - down:
            probe.edges[switch] += [(now_ns, True), (now_ns + 1, False)]
        for switch in down ^ set(reading.down):
            probe.note(switch, now_ns, switch in reading.down)
            down.symmetric_difference_update({switch})

    probe.collectors.append(collect)
    return probe
