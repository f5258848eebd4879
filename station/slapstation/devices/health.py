"""Notices a stuck or chattering switch, sets it aside, and takes it back when it behaves."""

from collections import Counter
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ratscrew.units import SECOND
from slapstation.config.settings import Switch
from slapstation.devices.source import Reading

STUCK_NS = 15 * SECOND
QUIET_NS = 3 * SECOND
"""A chattering switch comes back after being open and still for this long."""

# A leaky bucket. A hand manages fifteen presses a second, so it can never fill.
_LEAK_PER_SECOND = 18
_FULL = 12
_NOISE_WEIGHT = 0.25
_LOSS_WEIGHT = 7


class SwitchFault(Enum):
    """A reason to ignore a switch."""

    STUCK = auto()
    CHATTERING = auto()


class Wear(NamedTuple):
    """The counts of a switch's presses and troubles, over its life."""

    presses: int = 0
    noise: int = 0
    """Touches too brief to be presses."""
    faults: int = 0

    @property
    def is_wearing_out(self) -> bool:
        """A sound switch is hardly ever touched without being pressed. The limits are our own guess."""
        return self.faults >= 2 or self.noise > 20 + self.presses / 10


class Health:
    """A monitor of every switch, which filters out the presses of faulty ones."""

    def __init__(self) -> None:
        self.faults: dict[Switch, SwitchFault] = {}
        """The switches that are set aside."""
        self.wear: Counter[tuple[Switch, str]] = Counter()
        """Counts, by the names of `Wear`'s fields, for the owner to take."""
        self._level: dict[Switch, float] = {}
        self._down_since_ns: dict[Switch, int] = {}
        self._last_active_ns: dict[Switch, int] = {}
        self._checked_ns = 0

    def check(self, reading: Reading, now_ns: int) -> Reading:
        """The reading, less whatever came from faulty switches."""
        added: dict[Switch, float] = dict.fromkeys(reading.lost, _LOSS_WEIGHT)
        for switch, touches in reading.noise.items():
            added[switch] = added.get(switch, 0) + touches * _NOISE_WEIGHT
            self.wear[switch, "noise"] += touches
        for press in reading.presses:
            switch = Switch(press.seat, press.button)
            added[switch] = added.get(switch, 0) + 1
            self.wear[switch, "presses"] += 1
            self._down_since_ns[switch] = press.t_ns
        self._last_active_ns |= dict.fromkeys([*added, *reading.down], now_ns)

        leaked = (now_ns - self._checked_ns) / SECOND * _LEAK_PER_SECOND
        self._checked_ns = now_ns
        levels = {s: self._level.get(s, 0) + added.get(s, 0) - leaked for s in {*self._level, *added}}
        self._level = {switch: min(level, 2 * _FULL) for switch, level in levels.items() if level > 0}
        self._down_since_ns = {switch: self._down_since_ns.get(switch, now_ns) for switch in reading.down}

        self.faults = {s: fault for s, fault in self.faults.items() if self._persists(fault, s, now_ns)}
        found = {switch: SwitchFault.CHATTERING for switch, level in self._level.items() if level > _FULL}
        for switch, since_ns in self._down_since_ns.items():
            if now_ns - since_ns >= STUCK_NS:
                found[switch] = SwitchFault.STUCK
        for switch in found.keys() - self.faults.keys():
            self.faults[switch] = found[switch]
            self.wear[switch, "faults"] += 1
        if not self.faults:
            return reading
        return replace(
            reading,
            presses=[press for press in reading.presses if (press.seat, press.button) not in self.faults],
            down=reading.down - self.faults.keys(),
            lost=reading.lost - self.faults.keys(),
        )

    def _persists(self, fault: SwitchFault, switch: Switch, now_ns: int) -> bool:
        """A stuck switch is back as soon as it opens: it may have been under a hand that is about to slap."""
        if fault is SwitchFault.STUCK:
            return now_ns - self._down_since_ns.get(switch, now_ns) >= STUCK_NS
        return now_ns - self._last_active_ns[switch] < QUIET_NS
