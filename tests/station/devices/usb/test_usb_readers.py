"""The two ways of reading USB buttons: the kernel's, on a stand-in, and SDL's, on its virtual joysticks."""

import os
import struct
import sys
import time
from contextlib import closing
from ctypes import c_void_p

import pygame
import pytest

from ratscrew import Button, Press, ms, seconds, us
from slapstation.base.clock import VirtualClock
from slapstation.base.errors import UserError
from slapstation.config import Settings
from slapstation.config.settings import UsbSettings
from slapstation.devices.usb import sdl, sysfs
from slapstation.devices.usb.buttons import UsbButtons
from slapstation.devices.usb.choose import open_bus
from slapstation.devices.usb.device import Change
from slapstation.screen.sdl import library
from support.usb import Kernel

evdev = pytest.importorskip("slapstation.devices.usb.evdev", reason="USB readers; to run them: use Linux")

KEY, SYN, SCAN = 1, 0, 4


@pytest.fixture
def kernel(monkeypatch):
    with closing(Kernel(monkeypatch)) as kernel:
        yield kernel


@pytest.fixture
def clock():
    return VirtualClock(seconds(100))


def test_only_what_could_be_a_seat_s_buttons_is_listed(kernel):
    kernel.plug_in("Picade", "gpio-keys/input0", keys=[1, 28, 29, 56, 116], bus=0x19)
    kernel.plug_in("Power button", keys=[116], bus=0x19)
    kernel.plug_in("Mouse", keys=range(0x110, 0x115))
    kernel.plug_in("Laptop's keyboard", keys=range(1, 128), bus=0x11)
    kernel.plug_in("vc4-hdmi", keys=[28, 103, 108], bus=0x1E)
    kernel.plug_in("Buzzers", keys=range(0x2C0, 0x2D4), interval="10ms")
    kernel.plug_in("Fast \x1b[2Jpad", interval="125us")
    kernel.plug_in("Bluetooth pad", bus=5, interval="1ms")
    assert [(listed.identity.name, listed.report_ns) for listed in sysfs.with_buttons()] == [
        ("Picade", ms(8)),
        ("Buzzers", ms(10)),
        ("Fast ?[2Jpad", us(125)),
        ("Bluetooth pad", ms(15)),
    ]


def test_twins_differ_by_port_and_the_halves_of_one_encoder_by_part(kernel):
    for phys in ("usb-1.1/input0", "usb-1.1/input0", "usb-1.1/input1", "usb-1.2/input0"):
        kernel.plug_in(phys=phys)
    assert [listed.identity[3:] for listed in sysfs.with_buttons()] == [
        ("usb-1.1", "0.0"),
        ("usb-1.1", "0.1"),
        ("usb-1.1", "1.0"),
        ("usb-1.2", "0.0"),
    ]


def test_presses_keep_the_kernel_s_stamps_on_the_monotonic_clock_and_repeats_are_none(kernel, clock):
    send = kernel.plug_in()
    with closing(evdev.KernelBus(clock)) as bus:
        (device,) = bus.devices()
        assert (evdev.EVIOCSCLOCKID, struct.pack("i", time.CLOCK_MONOTONIC)) in kernel.ioctls
        assert device.read() == []
        send(
            (5_000_007, SCAN, 4, 9),
            (5_000_007, KEY, 289, 1),
            (5_000_007, SYN, 0, 0),
            (6_000_000, KEY, 289, 2),
        )
        assert (device.read(), device.held) == ([Change(us(5_000_007), 289, True)], {289})


def test_after_an_overflow_nothing_is_believed_but_what_is_held(kernel, clock):
    send = kernel.plug_in()
    with closing(evdev.KernelBus(clock)) as bus:
        (device,) = bus.devices()
        kernel.keys = 1 << 290
        send((1, SYN, evdev.SYN_DROPPED, 0), (1, KEY, 289, 1), (1, SYN, 0, 0))
        assert (device.read(), device.has_lost, device.held) == ([], True, {290})


@pytest.mark.parametrize(("key", "window_hears_it"), [(29, True), (289, False)], ids=["keyboard", "gamepad"])
def test_a_device_is_taken_from_other_programs_only_once_its_keys_are_up(kernel, clock, key, window_hears_it):
    send = kernel.plug_in(keys=[key])
    with closing(evdev.KernelBus(clock)) as bus:
        (device,) = bus.devices()
        device.is_in_use = True
        send((1, KEY, key, 1))
        device.read()
        assert (kernel.grabs(), bus.window_hears_keys) == ([], window_hears_it)
        send((2, KEY, key, 0))
        device.read()
        assert (kernel.grabs(), bus.window_hears_keys) == ([1], False)


def test_a_new_device_is_tried_again_until_udev_has_let_us_in(kernel, clock, monkeypatch):
    def refuse(path, flags):
        raise PermissionError

    with closing(evdev.KernelBus(clock)) as bus:
        kernel.plug_in()
        with monkeypatch.context() as locked:
            locked.setattr(os, "open", refuse)
            clock.now_ns += seconds(1)
            assert (bus.devices(), bus.forbidden) == ([], ["Encoder"])
        clock.now_ns += seconds(1)
        assert (len(bus.devices()), bus.forbidden) == (1, [])


@pytest.mark.parametrize(
    ("may_read", "wanted", "said"),
    [
        (True, "auto", "USB, kernel stamps"),
        (False, "auto", "USB through SDL, with no permission"),
        (True, "sdl", "USB through SDL, with no kernel stamps"),
    ],
)
def test_without_permission_sdl_reads_them_and_says_so(kernel, clock, monkeypatch, may_read, wanted, said):
    kernel.plug_in()
    monkeypatch.setattr(os, "access", lambda path, mode: may_read)
    with closing(open_bus(UsbSettings(read_by=wanted), clock)) as bus:
        assert UsbButtons(bus, Settings(), clock, [], bool).name.startswith(said)


def test_on_another_system_sdl_reads_them(clock, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with closing(open_bus(UsbSettings(), clock)) as bus:
        assert (bus.read_by, bus.forbidden) == ("sdl", ())
    with pytest.raises(UserError, match="need Linux"):
        open_bus(UsbSettings(read_by="kernel"), clock)


class Desktop:
    """USB buttons that SDL reads, with a window's pump. `heard` is the keys that the window got."""

    def __init__(self, clock):
        self.clock, self.bus, self.heard = clock, sdl.SdlBus(), []
        self.buttons = UsbButtons(self.bus, Settings(seats=2, one_button=True), clock, [], bool)

    def frame(self):
        self.clock.now_ns += ms(300)
        events = sdl.filter_events(self.bus, self.buttons, pygame.event.get(), self.clock())
        self.heard += [event.scancode for event in events if event.type == pygame.KEYDOWN]
        return self.buttons.poll()

    def press(self, *pads, button=0):
        readings = []
        for down in (1, 0):
            for pad in pads:
                library().SDL_JoystickSetVirtualButton(pad, button, down)
            readings.append(self.frame())
        return readings[0].presses

    def move(self, pad, setter, number, *values):
        presses = []
        for value in values:
            getattr(library(), f"SDL_JoystickSetVirtual{setter}")(pad, number, value)
            presses += self.frame().presses
        return [press.seat for press in presses]

    def type(self, scancode):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=scancode))
        return self.frame().presses + self.frame().presses


@pytest.fixture
def desktop(clock, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    with sdl.small_window():
        desktop = Desktop(clock)
        yield desktop
        desktop.bus.close()


def plug_in_a_virtual_pad():
    native = library()
    native.SDL_JoystickOpen.restype = c_void_p
    return c_void_p(native.SDL_JoystickOpen(native.SDL_JoystickAttachVirtual(0, 4, 4, 1)))


def test_sdl_s_gamepads_are_set_up_tie_in_one_pump_and_come_back(desktop):
    one, two = plug_in_a_virtual_pad(), plug_in_a_virtual_pad()
    desktop.frame()
    for pad in (one, two, one):
        desktop.press(pad)
    t_ns = desktop.clock() + ms(300)
    assert sorted(desktop.press(two, one), key=lambda press: press.seat) == [
        Press(t_ns, seat, Button.SLAP) for seat in (1, 2)
    ]
    assert desktop.buttons.tie_ns == ms(25)

    desktop.buttons.wait_for({1, 2})
    library().SDL_JoystickDetachVirtual(pygame.joystick.get_count() - 1)
    assert "Seat 2 is unplugged" in desktop.frame().trouble
    two = plug_in_a_virtual_pad()
    assert desktop.frame().trouble is None
    assert [press.seat for press in desktop.press(two)] == [2]


def test_sdl_s_triggers_and_hats_serve_as_buttons_and_resting_or_drifting_axes_do_not(desktop):
    trigger, stick, pull, up = 2, 3, (-20000, 32767, 0, -32768), pygame.HAT_UP
    pad = plug_in_a_virtual_pad()
    desktop.move(pad, "Axis", trigger, -32768)
    desktop.move(pad, "Axis", stick, 4000, 9000, -6000)
    assert desktop.frame().set_up.asking == (1, Button.SLAP)
    desktop.move(pad, "Axis", trigger, *pull)
    desktop.move(pad, "Hat", 0, up, 0)
    desktop.move(pad, "Axis", trigger, *pull)  # There is no spare button.
    assert desktop.move(pad, "Axis", trigger, *pull, -9000, -32768, *pull) == [1, 1]
    assert desktop.move(pad, "Hat", 0, up, up | pygame.HAT_LEFT, 0, pygame.HAT_DOWN, 0) == [2]
    assert desktop.move(pad, "Axis", stick, 32767, -32768, 0) == []


def test_sdl_s_twins_are_known_by_their_addresses_in_whatever_order_they_wake(desktop, monkeypatch):
    """SDL's virtual pads cannot be given an address."""
    addresses = (f"a4-53-85-00-00-0{number}" for number in (1, 2, 2, 1))
    monkeypatch.setattr(sdl, "serial_of", lambda pad: next(addresses))
    one, two = plug_in_a_virtual_pad(), plug_in_a_virtual_pad()
    desktop.frame()
    for pad in (one, two, one):
        desktop.press(pad)
    for _pad in (one, two):
        library().SDL_JoystickDetachVirtual(pygame.joystick.get_count() - 1)
    for seat in (2, 1):
        pad = plug_in_a_virtual_pad()
        desktop.frame()
        assert [press.seat for press in desktop.press(pad)] == [seat]


def test_an_encoder_s_keys_never_reach_the_window(desktop):
    desktop.type(pygame.KSCAN_ESCAPE)  # Until a keyboard is in use, this one is the window's.
    for key in (pygame.KSCAN_RETURN, pygame.KSCAN_LEFT, pygame.KSCAN_RETURN):
        desktop.type(key)
    assert [press.seat for press in desktop.type(pygame.KSCAN_LEFT)] == [2]
    desktop.type(pygame.KSCAN_ESCAPE)
    assert desktop.heard == [pygame.KSCAN_ESCAPE]
    assert desktop.buttons.needs_focus()


def test_the_keyboard_works_the_window_when_the_seats_are_on_gamepads(desktop):
    pad = plug_in_a_virtual_pad()
    desktop.frame()
    for button in (0, 1, 0):
        desktop.press(pad, button=button)
    assert (desktop.type(pygame.KSCAN_RETURN), desktop.heard) == ([], [pygame.KSCAN_RETURN])
    assert not desktop.buttons.needs_focus()
