"""Setting the buttons up: each seat's in turn, and then a spare one for the service menu."""

from collections.abc import Sequence

from ratscrew import Button, ms
from slapstation.base.language import _
from slapstation.config.settings import Settings, Switch
from slapstation.config.usb import SERVICE, Job, KnownDevice
from slapstation.devices.source import SetUp
from slapstation.devices.usb.device import Device
from slapstation.devices.usb.presses import ButtonEvent
from slapstation.show import words

_ECHO_NS = ms(50)
"""Some pads report one press as two buttons, or as two devices."""
_DOUBLE_PRESS_NS = ms(400)
_SKIP = Switch(1, Button.SLAP)


class SetUpWizard:
    """One run of the set-up, which asks for each button in turn."""

    def __init__(self, settings: Settings, can_give_up: bool, remark: str = "") -> None:
        buttons = [button for button in (Button.SLAP, Button.FLIP) if button in settings.buttons]
        switches = [Switch(seat, button) for seat in settings.seat_numbers for button in buttons]
        self._wanted: list[Job] = [*switches, SERVICE]
        self._jobs: dict[tuple[Device, int], Job] = {}
        self.can_give_up, self._remark = can_give_up, remark
        self._last: ButtonEvent | None = None
        self._spare: tuple[Device, int] | None = None
        """The button that was last offered for the service menu. It has yet to show that it can be held."""

    @property
    def is_done(self) -> bool:
        return not self._wanted

    @property
    def devices(self) -> set[Device]:
        return {device for device, _code in self._jobs}

    @property
    def wants_service(self) -> bool:
        return self._wanted == [SERVICE]

    @property
    def _can_skip(self) -> bool:
        """The first seat cannot be skipped, and nor can the second button of any seat."""
        asking = self._wanted[0]
        return not isinstance(asking, Switch) or (asking.seat > 1 and asking.button is Button.SLAP)

    def set_up(self, otherwise: str) -> SetUp:
        """`otherwise` is the remark, if the last press called for none."""
        known = frozenset(job for job in self._jobs.values() if isinstance(job, Switch))
        asking = self._wanted[0] if isinstance(self._wanted[0], Switch) else None
        remark = self._remark or self._about_the_spare() or otherwise
        return SetUp(known, True, asking, self._can_skip, self.can_give_up, remark)

    def _about_the_spare(self) -> str:
        """An I-PAC's Start is also its shift key, so it is sent only as it is let go, and for an instant."""
        if self._spare is None:
            return ""
        device, code = self._spare
        return "" if code in device.held else _("That did not stay down. If you held it, choose another")

    def press(self, event: ButtonEvent) -> None:
        button = event.device, event.code
        job = self._jobs.get(button)
        if self._is_part_of_last_press(event, _DOUBLE_PRESS_NS if job else _ECHO_NS):
            return
        self._last, self._spare, self._remark = event, None, ""
        if job is None and self.wants_service:
            self._spare = button
        elif job is None:
            self._jobs[button] = self._wanted.pop(0)
        elif job == _SKIP and self._can_skip:
            self._wanted = [] if self.wants_service else [SERVICE]
        elif isinstance(job, Switch):
            said = _("That is seat {seat}'s {button}. Press another")
            self._remark = said.format(seat=job.seat, button=words.button_name(job.button))

    def _is_part_of_last_press(self, event: ButtonEvent, within_ns: int) -> bool:
        """A PlayStation pad's trigger is a button at the top of its travel, and an axis all the way down."""
        last = self._last
        if last is None:
            return False
        is_still_down = event.device is last.device and last.code in event.others_down
        return is_still_down or event.t_ns - last.t_ns < within_ns

    def hold(self, event: ButtonEvent) -> bool:
        """Returns whether that was the spare button, which ends the set-up."""
        button = event.device, event.code
        if button == self._spare:
            self._jobs[button] = self._wanted.pop()
        return self.is_done

    def learned(self, devices: Sequence[Device]) -> list[KnownDevice]:
        """Return the set-up in the order of `devices`, which alone tells twins apart if they have no port."""
        known = []
        for device in devices:
            if jobs := {code: job for (owner, code), job in self._jobs.items() if owner is device}:
                known.append(KnownDevice(device.identity, device.report_ns, jobs))
        return known
