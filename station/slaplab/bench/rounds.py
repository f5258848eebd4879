"""Rounds of slaps on the simulated chip, from each switch's contact to the stamp that the host is sent.

A round is three races at once, on all six SLAPs, while the FLIPs chatter and the host pings without pause.
"""

from dataclasses import dataclass
from random import Random

from ratscrew import Button
from ratscrew.units import MS, US
from slaplab.bench import races
from slaplab.bench.races import Hands
from slaplab.simulation.network import BOARD, Network
from slaplab.simulation.simavr import Chip
from slaplab.simulation.switches import Bounce, Switches
from slapstation.config.settings import Switch
from slapstation.devices.board import protocol
from slapstation.devices.bounce import Edges
from slapstation.devices.debounce import CONFIRM_NS, REARM_NS

_TICK_NS = 500
_TCCR1B = 0x81
_PINGS_A_ROUND = 9
_HOLD_NS = CONFIRM_NS + 600 * US  # A busy board's periods run up to half a millisecond long.
_RELEASE_NS = 500 * US
"""A release's bounce is cut short here, to save time. `bench network` tries whole ones."""
_SCAN_NS = 400 * US
_SENDING_NS = 500 * US  # A press is 12 bytes, at 40 µs each.


class BoardPanel:
    """A panel of simulated switches and input networks, which gives the edges at the board's pins."""

    def __init__(self, switches: Switches, network: Network) -> None:
        self._buttons = races.buttons(switches, network, BOARD)
        self._edges: dict[int, Edges] = {}

    def press(self, t_ns: int, rng: Random) -> Edges:
        button = rng.randrange(len(self._buttons))
        if button not in self._edges:
            bounce, wiring = self._buttons[button]
            openings = sum(t_ns < _RELEASE_NS for t_ns in bounce.opening_ns[::2])
            brief = Bounce(bounce.closing_ns, bounce.opening_ns[: 2 * openings - 1])
            self._edges[button] = wiring.pin_edges(brief.edges(_HOLD_NS))
        return [(t_ns + edge_ns, closed) for edge_ns, closed in self._edges[button]]


@dataclass(frozen=True)
class TrialRound:
    """One round of slaps on the simulated chip: the hands, their edges, and the stamps that it sent."""

    hands: Hands
    pin_edges: dict[int, Edges]
    stamps_ns: dict[int, list[int]]


class Host:
    """A minimal stand-in for the computer, which collects the board's raw stamps."""

    def __init__(self, chip: Chip, panel: BoardPanel) -> None:
        self._chip, self._panel = chip, panel
        self._decoder = protocol.Decoder()
        self._received = 0
        self._stamps_ns: dict[int, list[int]] = {}
        while not chip.ram[_TCCR1B]:  # Tick zero is when the firmware starts its timer.
            chip.run(chip.now_ns + 125)
        self._zero_ns = chip.now_ns
        chip.run(25 * MS)
        chip.write(protocol.encode(protocol.Start(1)))

    def play(self, hands: Hands, rng: Random) -> TrialRound:
        chip, start_ns = self._chip, self._chip.now_ns
        self._stamps_ns = {seat: [] for seat in hands}
        slaps = {seat: self._panel.press(t_ns, rng) for seat, t_ns in hands.items()}
        flips = {seat: self._panel.press(start_ns + rng.randrange(2 * MS), rng) for seat in hands}
        for button, pressed in ((Button.SLAP, slaps), (Button.FLIP, flips)):
            for seat, edges in pressed.items():
                chip.plan(Switch(seat, button), edges)
        last_ns = max(edges[-1][0] for edges in [*slaps.values(), *flips.values()] if edges)

        expected = self._received + len(slaps) + len(flips)
        self._chip.write(protocol.encode(protocol.Ping(0, self._received % 2**16, 0x15, 0)) * _PINGS_A_ROUND)
        self._run(last_ns + _SCAN_NS)
        while self._received < expected and chip.now_ns < last_ns + REARM_NS:
            self._run(chip.now_ns + _SENDING_NS)
        chip.skip(max(chip.now_ns, last_ns + REARM_NS + _SCAN_NS))  # Nothing moves until the buttons re-arm.
        self._run(chip.now_ns + _SCAN_NS)
        return TrialRound(hands, slaps, self._stamps_ns)

    def _run(self, until_ns: int) -> None:
        for message in self._decoder.feed(self._chip.run(until_ns)):
            if isinstance(message, protocol.Pressed) and message.sequence == self._received % 2**16:
                self._received += 1
                if (switch := protocol.SWITCHES[message.button]).button is Button.SLAP:
                    self._stamps_ns[switch.seat].append(self._zero_ns + message.ticks * _TICK_NS)
