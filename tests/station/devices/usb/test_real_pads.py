"""Pads as the kernel's drivers show them: on a receiver, Bluetooth or a cable, with triggers and D-pads."""

import json
import os
from contextlib import ExitStack, closing
from itertools import permutations
from pathlib import Path

import pytest

from ratscrew import ms, seconds
from slapstation.base.clock import VirtualClock
from slapstation.config import Settings
from slapstation.config.settings import UsbSettings
from slapstation.devices.usb.buttons import UsbButtons
from slapstation.devices.usb.choose import open_bus
from slapstation.service.usb import about_devices
from slapstation.store.usb import UsbFile
from support.usb import ABS, KEY, SYN, Kernel

evdev = pytest.importorskip("slapstation.devices.usb.evdev", reason="USB readers; to run them: use Linux")

A, B, L2, START = 304, 305, 312, 315
STICK, LEFT_TRIGGER, RIGHT_STICK, RIGHT_TRIGGER, HAT_X, HAT_Y = 0, 2, 3, 5, 16, 17
AXES = {
    **dict.fromkeys([STICK, RIGHT_STICK], (0, -32768, 32767)),
    **dict.fromkeys([LEFT_TRIGGER, RIGHT_TRIGGER], (0, 0, 255)),
    **dict.fromkeys([HAT_X, HAT_Y], (0, -1, 1)),
}
PAD = {"keys": range(304, 319), "axes": AXES}


class Lounge:
    """USB buttons on a stand-in for the kernel, with their set-up in ./data."""

    def __init__(self, kernel, held):
        self.kernel, self.clock, self._held = kernel, VirtualClock(seconds(100)), held
        self.service_presses = 0

    def start(self, seats=2):
        self.bus = self._held.enter_context(closing(evdev.KernelBus(self.clock)))
        file = UsbFile(Path("data"), "kernel")
        self.buttons = UsbButtons(self.bus, Settings(seats=seats), self.clock, file.known, file.save)
        return self.wait()

    def wait(self, t_ns=500_000_000):
        self.clock.now_ns += t_ns
        reading = self.buttons.poll()
        self.service_presses += reading.service_pressed
        return reading

    def on_receiver(self, slot, port="usb-1.1"):
        """xpad gives every pad on a receiver one name and one `phys`, and no `uniq`."""
        where = {"phys": f"{port}/input0", "interval": "1ms", "interface": 2 * (slot - 1)}
        return self.kernel.plug_in("Xbox 360 Wireless Receiver", model="045e:02a1", **where, **PAD)

    def dualshock(self, number, link):
        own = {"phys": "", "model": "054c:09cc", "uniq": f"a4:53:85:00:00:0{number}", **PAD}
        if link == "bluetooth":
            return self.kernel.plug_in("Wireless Controller", bus=5, **own)
        name = "Sony Interactive Entertainment Wireless Controller"
        return self.kernel.plug_in(name, interval="4ms", interface=3, **own)

    def send(self, pad, *events, every_ns=20_000_000):
        """Each is a type, a code and a value. Returns the presses that they made."""
        self.wait()
        presses = []
        for event in events:
            pad((self.clock() // 1000, *event))
            presses += self.wait(every_ns).presses
        return [(press.seat, press.button) for press in presses]

    def tap(self, pad, key=A, hold_ns=100_000_000):
        return self.send(pad, (KEY, key, 1), (KEY, key, 0), every_ns=hold_ns)

    def push(self, pad, axis, *values):
        return self.send(pad, *((ABS, axis, value) for value in values))

    def set_up(self, *pads):
        self.start(len(pads))
        for pad in pads:
            self.tap(pad, A)
            self.tap(pad, B)
        self.tap(pads[0], START, seconds(2.1))
        assert not self.buttons.is_learning

    def seats_of(self, *pads):
        return [next((seat for seat, _button in self.tap(pad)), None) for pad in pads]


@pytest.fixture
def lounge(monkeypatch):
    with closing(Kernel(monkeypatch)) as kernel, ExitStack() as held:
        yield Lounge(kernel, held)


# One receiver.


@pytest.mark.parametrize("order", list(permutations([1, 2, 3])))
def test_pads_on_one_receiver_get_their_own_seats_in_whatever_order_they_wake(lounge, order):
    pads = [lounge.on_receiver(slot) for slot in (1, 2, 3)]
    lounge.set_up(*pads)
    for pad in pads:
        pad.unplug()
    for slot in order:
        assert lounge.seats_of(lounge.on_receiver(slot)) == [slot]


def test_the_first_pad_on_a_receiver_sleeps_and_wakes_while_the_second_stays_on(lounge):
    one, two = lounge.on_receiver(1), lounge.on_receiver(2)
    lounge.set_up(one, two)
    one.unplug()
    assert lounge.wait().set_up.asleep == {1}
    assert lounge.seats_of(lounge.on_receiver(1), two) == [1, 2]


def test_a_pad_in_a_new_slot_has_the_one_empty_seat_until_that_seat_s_own_slot_is_back(lounge):
    one, two = lounge.on_receiver(1), lounge.on_receiver(2)
    lounge.set_up(one, two)
    two.unplug()
    assert lounge.seats_of(other := lounge.on_receiver(3)) == [2]
    assert lounge.seats_of(lounge.on_receiver(2), other, one) == [2, None, 1]


def test_a_receiver_may_be_moved_to_another_socket(lounge):
    pads = [lounge.on_receiver(slot) for slot in (1, 2)]
    lounge.set_up(*pads)
    for pad in pads:
        pad.unplug()
    assert lounge.seats_of(*[lounge.on_receiver(slot, "usb-1.4") for slot in (2, 1)]) == [2, 1]


def test_a_receiver_s_set_up_of_format_1_still_gives_each_pad_its_seat(lounge):
    pads = [lounge.on_receiver(slot) for slot in (1, 2)]
    lounge.set_up(*pads)
    stored = json.loads(Path("data/usb.json").read_text()) | {"format": 1}
    for woke, device in enumerate(stored["kernel"]):
        device["part"] = f"0.{woke}"
    Path("data/usb.json").write_text(json.dumps(stored))
    lounge.start()
    assert lounge.seats_of(*pads) == [1, 2]


# Bluetooth and cables.


@pytest.mark.parametrize("overlaps", [False, True])
@pytest.mark.parametrize(("before", "after"), list(permutations(["bluetooth", "cable"])))
def test_pads_keep_their_seats_between_bluetooth_and_a_cable(lounge, before, after, overlaps):
    old = [lounge.dualshock(number, before) for number in (1, 2)]
    lounge.set_up(*old)
    new = [lounge.dualshock(number, after) for number in (2, 1)]
    if overlaps:
        lounge.wait()
    for pad in old:
        pad.unplug()
    assert lounge.seats_of(*new) == [2, 1]
    assert lounge.buttons.tie_ns == ms(15.3)
    lounge.start()
    assert lounge.seats_of(*new) == [2, 1]


def test_a_visitor_s_pad_does_not_take_a_sleeping_pad_s_seat(lounge):
    one, two = (lounge.dualshock(number, "bluetooth") for number in (1, 2))
    lounge.set_up(one, two)
    two.unplug()
    assert lounge.seats_of(lounge.dualshock(3, "bluetooth"), lounge.dualshock(2, "bluetooth")) == [None, 2]


def test_a_desktop_whose_pads_are_all_asleep_at_the_start_still_reads_them_by_the_kernel(lounge, monkeypatch):
    pads = [lounge.dualshock(number, "bluetooth") for number in (1, 2)]
    lounge.set_up(*pads)
    for pad in pads:
        pad.unplug()
    lounge.kernel.plug_in("Keyboard", keys=range(1, 112))
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with closing(open_bus(UsbSettings(), lounge.clock, lounge.buttons.known)) as bus:
        assert bus.read_by == "kernel"


def test_doctor_tells_wireless_pads_apart(lounge):
    lounge.on_receiver(2)
    lounge.dualshock(1, "bluetooth")
    lounge.start()
    assert [line.partition(",")[0] for line in about_devices(lounge.bus)] == [
        '"Xbox 360 Wireless Receiver" in slot 2 of the receiver at usb-1.1',
        '"Wireless Controller" with the address a4:53:85:00:00:01',
    ]


# Triggers and D-pads.

PULL = 40, 120, 200, 255, 200, 120, 40, 0


@pytest.fixture
def pad(lounge):
    """Seat 1 has its right trigger and D-pad up; seat 2, its left trigger and D-pad down."""
    pad = lounge.on_receiver(1)
    lounge.start()
    for trigger, way in ((RIGHT_TRIGGER, -1), (LEFT_TRIGGER, 1)):
        lounge.push(pad, RIGHT_STICK, 3000, 9000, -4000, 7000)  # It drifts.
        lounge.push(pad, trigger, *PULL)
        lounge.push(pad, HAT_Y, way, 0)
    lounge.send(pad, (ABS, HAT_X, 1), (ABS, HAT_X, 0), every_ns=seconds(2.1))
    return pad


@pytest.mark.parametrize("restarts", [False, True])
def test_triggers_and_a_d_pad_serve_as_buttons(lounge, pad, restarts):
    if restarts:
        lounge.start()
    assert lounge.push(pad, RIGHT_TRIGGER, *PULL) == [(1, "slap")]
    assert lounge.push(pad, LEFT_TRIGGER, *PULL) == [(2, "slap")]
    assert lounge.push(pad, HAT_Y, -1, 1, 0) == [(1, "flip"), (2, "flip")]
    assert lounge.push(pad, RIGHT_TRIGGER, 20, 110, 140, 90, 0) == []  # A finger rests on it.
    assert lounge.service_presses == 0
    lounge.send(pad, (ABS, HAT_X, 1), every_ns=seconds(2.1))
    assert lounge.service_presses == 1


def test_the_kernel_is_asked_only_for_the_axes_that_have_a_job(lounge, pad):
    assert pad.masks[ABS] == sum(1 << axis for axis in (LEFT_TRIGGER, RIGHT_TRIGGER, HAT_X, HAT_Y))


def test_a_trigger_whose_release_was_dropped_is_not_stuck(lounge, pad):
    lounge.push(pad, RIGHT_TRIGGER, 255)
    assert lounge.wait().down == {(1, "slap")}
    pad((1, SYN, evdev.SYN_DROPPED, 0), (1, ABS, RIGHT_TRIGGER, 0))
    assert (lounge.wait().down, lounge.push(pad, RIGHT_TRIGGER, *PULL)) == (set(), [(1, "slap")])


def test_a_playstation_trigger_is_set_up_once_though_it_is_both_a_button_and_an_axis(lounge):
    pad = lounge.dualshock(1, "cable")
    lounge.start()
    squeeze = [(KEY, L2, 1), *((ABS, LEFT_TRIGGER, value) for value in PULL), (KEY, L2, 0)]
    lounge.send(pad, *squeeze, every_ns=ms(100))
    assert lounge.wait().set_up.asking == (1, "flip")


def test_a_cheap_pad_s_first_report_is_no_press_and_its_d_pad_is_a_stick(lounge):
    """Its axes run from 0 to 255, so until that report they all seem to be pushed."""
    pad = lounge.kernel.plug_in(axes=dict.fromkeys(range(5), (0, 0, 255)))
    lounge.start()
    lounge.send(pad, *((ABS, axis, 127) for axis in range(5)))
    lounge.push(pad, 2, 100, 150, 110, 160)
    assert lounge.wait().set_up.asking == (1, "slap")
    lounge.push(pad, 0, 0, 127)
    lounge.push(pad, 4, 255, 127)
    assert lounge.wait().set_up.asking == (2, "slap")
