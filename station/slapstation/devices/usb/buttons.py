"""USB buttons, several devices at once."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set

from ratscrew import Press, ms
from slapstation.base.clock import Clock
from slapstation.base.language import N_, _, ngettext
from slapstation.config.settings import Settings, Switch
from slapstation.config.usb import SERVICE, KnownDevice
from slapstation.devices.source import Reading, SetUp, Source
from slapstation.devices.usb.device import ASSUMED_REPORT_NS, BLUETOOTH_REPORT_NS, Bus, Device
from slapstation.devices.usb.known_devices import KnownDevices
from slapstation.devices.usb.learning import SetUpWizard
from slapstation.devices.usb.presses import ButtonEvent, ButtonEventKind, PressDetector
from slapstation.devices.usb.timing import Timing

NONE_HERE = N_("The buttons are unplugged or asleep. Bring them back, or hold any button to set up others")
_GUARD_NS = ms(2)
"""The watermark stays this far back, for a report that has been stamped but not yet queued."""

Save = Callable[[Sequence[KnownDevice]], bool]
"""Keeps the set-up for the next start, and returns whether it could."""


class UsbButtons(Source):
    """The buttons of every USB device. With nothing `known`, it begins by setting the buttons up."""

    def __init__(
        self, bus: Bus, settings: Settings, clock: Clock, known: Sequence[KnownDevice], save: Save
    ) -> None:
        self._bus, self._settings, self._clock, self._save = bus, settings, clock, save
        self.is_stamped_by_window = bus.read_by == "sdl"
        self._detector = PressDetector()
        self._devices: Sequence[Device] = ()
        self._wizard: SetUpWizard | None = None
        self.is_saved = True
        self._service_pressed = False
        self._needed: Set[int] = frozenset()
        self._use(known)
        self.ask_for_set_up(False)

    @property
    def name(self) -> str:
        if self.timing.by_kernel:
            name = _("USB, kernel stamps (assumed)")
        elif self._bus.forbidden:
            name = _("USB through SDL, with no permission for kernel stamps (assumed)")
        else:
            name = _("USB through SDL, with no kernel stamps (assumed)")
        return name if self.is_saved else _("{input}; its set-up could not be saved").format(input=name)

    @property
    def known(self) -> Sequence[KnownDevice]:
        return self._known_devices.known

    @property
    def absent(self) -> list[KnownDevice]:
        return [known for index, known in enumerate(self.known) if index not in self._known_devices.connected]

    @property
    def is_learning(self) -> bool:
        return self._wizard is not None

    def ask_for_set_up(self, wanted: bool) -> None:
        """With no seat to fall back on, giving up only begins again."""
        has_a_seat = bool(self._whole_seats(self.known))
        self._wizard = SetUpWizard(self._settings, has_a_seat) if wanted or not has_a_seat else None
        self._detector.forget_holds()
        self._listen()

    def wait_for(self, seats: Set[int]) -> None:
        """Note the seats that play cannot go on without."""
        if (seats - self._needed) & self._missing:
            self._detector.forget_holds()
        self._needed = seats

    def needs_focus(self) -> bool:
        """SDL hears a gamepad from behind another window, but not a keyboard."""
        return self.is_stamped_by_window and self._bus.window_hears_keys

    def poll(self) -> Reading:
        now_ns = self._clock()  # Before the queues: a report may come while we work through them.
        devices = self._bus.devices()
        events = self._detector.read(devices, now_ns)
        if self._wizard:  # Of two codes that one button sends, it must learn the same one every time.
            events.sort(key=lambda event: (event.t_ns, event.code))
        lost = self._take_losses(devices)
        # Only a read finds that a device has gone, and it may be back already, as a new one.
        if (here := [device for device in devices if not device.is_gone]) != self._devices:
            self._match_devices(here)

        presses: list[Press] = []
        noise: Counter[Switch] = Counter()
        for event in events:
            switch = self._switches.get((event.device, event.code))
            if self._wizard:
                self._learn(self._wizard, event)
            elif event.kind is ButtonEventKind.HOLD:
                self._hold(event)
            elif switch and event.kind is ButtonEventKind.BOUNCE:
                noise[switch] += 1
            elif switch:
                presses.append(Press(self.timing.stamp(event.t_ns, self._report_ns(event.device)), *switch))

        wanted = {*self._known_devices.connected.values(), *(self._wizard.devices if self._wizard else ())}
        for device in devices:
            device.is_in_use = device in wanted
        watermark_ns = self.timing.tick(now_ns - _GUARD_NS)
        if self._wizard:
            return Reading([], watermark_ns, set_up=self._wizard.set_up(self._about_devices()))
        down = {switch for (device, code), switch in self._switches.items() if code in device.held}
        known = frozenset(self._switches.values())
        set_up = SetUp(known, missing=self._missing, asleep=self._missing & self._seen)
        service_pressed, self._service_pressed = self._service_pressed, False
        return Reading(presses, watermark_ns, down, noise, lost, self._trouble(), set_up, service_pressed)

    # Which devices are connected.

    def _use(self, known: Sequence[KnownDevice]) -> None:
        self._known_devices = KnownDevices(known)
        self._switches: dict[tuple[Device, int], Switch] = {}
        self._missing = frozenset(self._whole_seats(known))
        """The seats whose buttons are not here, unless the players have gone on without them."""
        self._seen: set[int] = set()
        # Of all that are known, here or not, so that the tie cannot change in the middle of a game.
        reports_ns = [self._slowest_report_ns(device) for device in known if self._switches_of([device])]
        slowest_ns = max(reports_ns, default=ms(self._settings.usb.report_ms) or ASSUMED_REPORT_NS)
        self.timing = Timing(slowest_ns, by_kernel=self._bus.read_by == "kernel")
        self.tie_ns = self.timing.tie_ns
        self.widest_tie_ns = self.timing.sure_ns if self.timing.by_kernel else None
        self._match_devices(self._devices)

    def _report_ns(self, device: Device) -> int:
        """A device in a slower port than it was set up in must not be stamped before its report."""
        return min(ms(self._settings.usb.report_ms) or device.report_ns, self.timing.report_ns)

    def _slowest_report_ns(self, known: KnownDevice) -> int:
        """A pad that was set up on its cable may be on Bluetooth at any moment."""
        wireless_ns = BLUETOOTH_REPORT_NS if known.identity.address else 0
        return ms(self._settings.usb.report_ms) or max(known.report_ns, wireless_ns)

    def _match_devices(self, devices: Sequence[Device]) -> None:
        known_before = list(self.known)
        seats_before = {switch.seat for switch in self._switches.values()}
        self._devices = devices
        self._known_devices.match(devices)
        seats = self._whole_seats([self.known[index] for index in self._known_devices.connected])
        self._switches = {
            (device, code): switch
            for index, device in self._known_devices.connected.items()
            for code, switch in self.known[index].switches.items()
            if switch in self._settings.switches and switch.seat in seats
        }
        self._missing = (self._missing | seats_before) - seats
        self._seen |= seats
        if seats_before - seats and (self._awaited or not seats):
            self._detector.forget_holds()
        self._listen()
        if self.known != known_before:  # One has moved to another port.
            self.is_saved = self._save(self.known)

    def _listen(self) -> None:
        """Outside the set-up, an axis that has no job is not followed, however it drifts."""
        connected = self._known_devices.connected
        codes = {device: self.known[index].jobs.keys() for index, device in connected.items()}
        for device in self._devices:
            device.listen_for(None if self._wizard else codes.get(device, frozenset()))

    @property
    def _awaited(self) -> Set[int]:
        return self._missing & self._needed

    def _switches_of(self, known: Iterable[KnownDevice]) -> set[Switch]:
        jobs = {job for device in known for job in device.jobs.values()}
        return {switch for switch in self._settings.switches if switch in jobs}

    def _whole_seats(self, known: Iterable[KnownDevice]) -> set[int]:
        lacking = set(self._settings.switches) - self._switches_of(known)
        return set(self._settings.seat_numbers) - {switch.seat for switch in lacking}

    def _take_losses(self, devices: Sequence[Device]) -> set[Switch]:
        """A device that is unplugged takes its unread presses with it. That matters only if it is in play."""
        lost = {
            switch
            for (device, _code), switch in self._switches.items()
            if (device.has_lost or device.is_gone) and switch.seat in self._needed
        }
        for device in devices:
            device.has_lost = False
        if self._wizard and any(device.is_gone for device in self._wizard.devices):
            why = _("Some buttons were unplugged, so we begin again")
            self._wizard = SetUpWizard(self._settings, self._wizard.can_give_up, why)
        return lost

    def _trouble(self) -> str | None:
        if not self._switches:
            return NONE_HERE
        if not self._awaited:
            return None
        return ngettext(
            "Seat {seats} is unplugged or asleep. Bring it back, or hold any button to go on without",
            "Seats {seats} are unplugged or asleep. Bring them back, or hold any button to go on without",
            len(self._awaited),
        ).format(seats=", ".join(map(str, sorted(self._awaited))))

    def _about_devices(self) -> str:
        if self.timing.by_kernel and self._bus.forbidden:
            return _("This user may not read {device}").format(device=self._bus.forbidden[0])
        return "" if self._devices else _("No buttons are plugged in")

    # Presses that are not for the game.

    def _hold(self, event: ButtonEvent) -> None:
        device, code = event.device, event.code
        connected = self._known_devices.connected
        jobs = [self.known[index].jobs.get(code) for index in connected if connected[index] is device]
        if not self._switches:
            self.ask_for_set_up(True)
        elif self._awaited:
            self._missing -= self._awaited
        elif jobs == [SERVICE] or (jobs and code in device.window_keys):
            # The window cannot hear a keyboard that we are using, so its Esc must lead somewhere.
            self._service_pressed = True

    def _learn(self, wizard: SetUpWizard, event: ButtonEvent) -> None:
        device, code = event.device, event.code
        is_for_window = code in device.window_keys
        if event.kind is ButtonEventKind.BOUNCE or (is_for_window and not device.is_in_use):
            return
        if event.kind is ButtonEventKind.HOLD:
            if not wizard.hold(event):
                self.ask_for_set_up(True)
        elif is_for_window and not wizard.wants_service:
            self.ask_for_set_up(False)
        else:
            wizard.press(event)
        if wizard.is_done:
            self._use(wizard.learned(self._devices))
            self.is_saved = self._save(self.known)
            self.ask_for_set_up(False)
