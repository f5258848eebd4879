"""Pulses every SLAP input at once, to measure how far apart this Pi stamps edges that came together.

The spare pin reaches the SLAPs' pins through a diode each on the hub, and through jumpers where the wiring
is by hand. Each seat's pin resistor stands between the spare pin and that seat's capacitor, which a bare
pin could not empty quickly. So the network's own spread is not measured, but added.
"""

from contextlib import ExitStack
from dataclasses import dataclass
from statistics import fmean, median, pstdev, quantiles

from ratscrew import Button
from ratscrew.units import MS, US
from slapstation.base import header
from slapstation.base.advice import command
from slapstation.base.errors import UserError
from slapstation.config.settings import Settings
from slapstation.devices.gpio.pins import OpenDrain, PinFactory
from slapstation.service import filtering, wires
from slapstation.service.probe import ProbeRig, probe_pins

_MARGIN = 1.25
_NETWORK_SPREAD_NS = 1 * US  # `bench network` fails if the worst two seats differ by more.
_WORST_BELIEVABLE_NS = 1 * MS


@dataclass(frozen=True)
class Calibration:
    """The result of pulsing every SLAP together."""

    skew_ns: dict[int, int]
    """How much later than the earliest seat each is stamped."""
    jitter_ns: dict[int, int]
    worst_ns: int
    spread_ns: int
    """The spread that 99% of pulses stayed within, plus a quarter, rounded up to a microsecond."""
    filtered_seats: tuple[int, ...]
    """The seats seen to have the input network. The hub's diodes let each be seen, and jumpers let none."""
    joined_network: bool
    """Whether seats that are joined by jumpers have it. The jumpers hide whether every one does."""

    def tie_ns(self, *, all_filtered: bool) -> int:
        clean_tie_ns = self.spread_ns + _NETWORK_SPREAD_NS
        return clean_tie_ns if all_filtered else filtering.unfiltered_tie_ns(clean_tie_ns)


def calibrate(factory: PinFactory, settings: Settings, pin: int, pulses: int, rig: ProbeRig) -> Calibration:
    gpios = {switch: gpio for switch, gpio in settings.button_pins.items() if switch.button is Button.SLAP}
    offsets_ns: dict[int, list[float]] = {switch.seat: [] for switch in gpios}
    spreads_ns = []
    with ExitStack() as held:
        probe = probe_pins(factory, gpios, settings, rig, held)
        drain = held.enter_context(OpenDrain(factory, pin))
        for _ in range(pulses):
            began_ns = rig.clock()
            for low in (True, False):
                drain.pull(low)
                probe.listen(10 * MS)
            stamps_ns = {s.seat: edges[0][0] for s in gpios if (edges := probe.since(s, began_ns))}
            deaf = [wires.describe(settings, "slap", seat) for seat in offsets_ns if seat not in stamps_ns]
            if deaf:
                raise UserError(
                    f"no pulse reached {'; or '.join(deaf)}; keep off the buttons. On the hub, check that "
                    "seat's BAT85 diode: its band goes to the square pad. With no hub, join its pin "
                    f"to {header.describe(pin)} with a jumper"
                )
            spreads_ns.append(max(stamps_ns.values()) - min(stamps_ns.values()))
            middle_ns = fmean(stamp_ns - began_ns for stamp_ns in stamps_ns.values())
            for seat, stamp_ns in stamps_ns.items():
                offsets_ns[seat].append(stamp_ns - began_ns - middle_ns)
            for edges in probe.edges.values():
                edges.clear()
        joined_ns = filtering.hold_ns(drain, rig)

    # Through jumpers, the capacitors hold the spare pin low too. Through diodes they hold only their own.
    joined_network = filtering.keeps_first_touch(joined_ns)
    holds_ns = {} if joined_network else filtering.holds_ns(factory, gpios, rig)

    usual_ns = quantiles(spreads_ns, n=100, method="inclusive")[98]
    if usual_ns > _WORST_BELIEVABLE_NS:
        raise UserError(
            f"the seats are {usual_ns / MS:.1f} ms apart; check that the hub's ribbon is pressed home, "
            "or that each jumper is tight, on a PIN terminal"
        )
    if filtering.is_too_slow(max([joined_ns, *holds_ns.values()])):
        fix = f"take off any jumpers, and {command('doctor --buttons')} will name the seat"
        raise UserError(f"the inputs open too slowly, as with too big a capacitor; {fix}")
    earliest_ns = min(map(median, offsets_ns.values()))
    return Calibration(
        {seat: round(median(offsets) - earliest_ns) for seat, offsets in offsets_ns.items()},
        {seat: round(pstdev(offsets)) for seat, offsets in offsets_ns.items()},
        max(spreads_ns),
        max(1, -int(-usual_ns * _MARGIN // US)) * US,
        tuple(switch.seat for switch, held_ns in holds_ns.items() if filtering.keeps_first_touch(held_ns)),
        joined_network,
    )
