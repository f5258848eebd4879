"""USB buttons on any clock, which report as real ones do: only when the computer asks."""

from slapstation.base.clock import Clock
from slapstation.config.usb import Identity
from slapstation.devices.bounce import HOLD_NS
from slapstation.devices.usb.device import ASSUMED_REPORT_NS, Bus, Change, Device

ESC = 1


class MockDevice(Device):
    """A simulated encoder or pad, whose presses are planned ahead."""

    window_keys = frozenset({ESC})

    def __init__(self, identity: Identity, report_ns: int, clock: Clock) -> None:
        super().__init__(identity, report_ns)
        self.phase_ns = 0
        """It is asked for a report at this time, and every `report_ns` from then."""
        self.is_plugged_in = True
        self._clock = clock
        self._planned: list[tuple[int, Change]] = []

    def next_report_ns(self, t_ns: int) -> int:
        return t_ns + (self.phase_ns - t_ns) % self.report_ns

    def queue(self, change: Change, delay_ns: int = 0) -> None:
        """Plan a change, which can be read `delay_ns` after its stamp."""
        self._planned.append((change.t_ns + delay_ns, change))
        self._planned.sort(key=lambda planned: planned[0])

    def tap(self, code: int, t_ns: int, hold_ns: int = HOLD_NS) -> None:
        """Plan a press, whose switch closes at `t_ns`."""
        self.queue(Change(self.next_report_ns(t_ns), code, True))
        self.queue(Change(self.next_report_ns(t_ns + hold_ns), code, False))

    def read(self) -> list[Change]:
        if not self.is_plugged_in:
            self.is_gone, self.held = True, set()
            return []
        due = [change for queued_ns, change in self._planned if queued_ns <= self._clock()]
        del self._planned[: len(due)]
        return self._note(due)


class MockBus(Bus):
    """The mock devices that a test has plugged in."""

    read_by = "kernel"

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._devices: list[MockDevice] = []

    def plug_in(self, port: str, report_ns: int = ASSUMED_REPORT_NS, **unlike: str) -> MockDevice:
        """Every encoder is of one make, unless parts of its `Identity` are given."""
        identity = Identity("Mock encoder", "0000:0000", port=port)._replace(**unlike)
        self._devices.append(MockDevice(identity, report_ns, self._clock))
        return self._devices[-1]

    def devices(self) -> list[MockDevice]:
        return [device for device in self._devices if not device.is_gone]

    def close(self) -> None:
        self._devices.clear()
