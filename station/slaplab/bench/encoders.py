"""Races on two USB encoders, with the odd seats on one and the even seats on the other."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from ratscrew import Button
from slaplab.bench.heats import HOLD_NS, TrialHeat
from slaplab.bench.playing import HeatResult, play
from slaplab.bench.races import SEATS, Hands, Verdict
from slaplab.bench.score import Row, lopsidedness
from slapstation.base.clock import VirtualClock
from slapstation.config.settings import Settings, Switch
from slapstation.config.usb import KnownDevice
from slapstation.devices.usb.buttons import UsbButtons
from slapstation.devices.usb.device import Change
from slapstation.devices.usb.mock import MockBus
from slapstation.devices.usb.timing import Timing

LATEST_STAMP_NS = 300_000
"""After its report. This is an assumption, and is not drawn from the cabinet's own allowance."""
LAG = 0.2
"""The second encoder is always asked this share of an interval after the first, as on a real bus.

Drawing it afresh for each race would hide any favour. A fifth is about the worst for us.
"""

_SETTINGS = Settings(one_button=True)


@dataclass(frozen=True)
class _BareStamps(Timing):
    """The same tie, without the ticks."""

    def tick(self, t_ns: int) -> int:
        return t_ns


class Encoders:
    """A `Method` whose reports go through the USB input, the timeline and the referee."""

    def __init__(self, *reports_ns: int, bare: bool = False) -> None:
        self._clock = VirtualClock()
        bus = MockBus(self._clock)
        self._devices = [bus.plug_in(str(port), report_ns) for port, report_ns in enumerate(reports_ns)]
        self._devices[1].phase_ns = round(LAG * min(reports_ns))
        known = [
            KnownDevice(
                device.identity, device.report_ns, {seat: Switch(seat, Button.SLAP) for seat in seats}
            )
            for device, seats in zip(self._devices, ((1, 3, 5), (2, 4, 6)), strict=True)
        ]
        self._buttons = UsbButtons(bus, _SETTINGS, self._clock, known, save=bool)
        if bare:
            self._buttons.timing = _BareStamps(max(reports_ns), by_kernel=True)
        self.timing = self._buttons.timing

    def judge(self, heat: TrialHeat) -> Verdict:
        return self.play(heat).verdict

    def play(self, heat: TrialHeat) -> HeatResult:
        zero_ns = self._clock.now_ns
        self._report(heat, zero_ns)
        return play(heat, self._buttons, self._clock, zero_ns + max(heat.hands.values()) + HOLD_NS)

    def _report(self, heat: TrialHeat, zero_ns: int) -> None:
        """A press is in the first report after its first touch. Those in one report share its luck."""
        rng = Random(heat.seed)
        reports: dict[tuple[int, int], tuple[int, int]] = {}
        for seat, t_ns in heat.hands.items():
            device = self._devices[_encoder_of(seat) - 1]
            asked_ns = device.next_report_ns(zero_ns + t_ns)
            luck = asked_ns + rng.randint(0, LATEST_STAMP_NS), heat.overdue_ns.get(seat, heat.delays_ns[seat])
            stamp_ns, delay_ns = reports.setdefault((_encoder_of(seat), asked_ns), luck)
            device.queue(Change(stamp_ns, seat, True), delay_ns)
            device.queue(Change(stamp_ns + HOLD_NS, seat, False), delay_ns)


def _encoder_of(seat: int) -> int:
    return 2 - seat % 2


class Shares:
    """A count of who wins when every hand lands, at random, within `spread_ns` of the others."""

    def __init__(self, spread_ns: int) -> None:
        self._spread_ns = spread_ns
        self._won: dict[int, Counter[int]] = {seats: Counter() for seats in SEATS}

    def hands(self, like: Hands, rng: Random) -> Hands:
        return {seat: like[1] + rng.randint(0, self._spread_ns) for seat in like}

    def add(self, heat: TrialHeat, verdict: Verdict) -> None:
        self._won[len(heat.hands)][verdict.winner or 0] += 1

    def row(self, within: str) -> Row:
        by_encoder: Counter[int] = Counter()
        for won in self._won.values():
            for seat, wins in won.items():
                by_encoder[_encoder_of(seat)] += wins
        return {
            f"seat_sigma_within_{within}": max(lopsidedness(won, seats) for seats, won in self._won.items()),
            f"device_sigma_within_{within}": lopsidedness(by_encoder, 2),
            f"first_device_share_within_{within}": round(by_encoder[1] / max(1, by_encoder.total()), 3),
        }
