"""USB buttons through SDL, where the kernel's stamps cannot be had. The window hands its events over.

SDL hears every keyboard as one, and does not say which port a gamepad is in.
"""

import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame
from pygame import Event

from slapstation.base.clock import Clock
from slapstation.base.errors import UserError, printable
from slapstation.config.usb import MOST_AXES, Identity
from slapstation.devices.source import Reading
from slapstation.devices.usb.buttons import UsbButtons
from slapstation.devices.usb.device import Bus, Change, Device

_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP)
_PAD_EVENTS = (
    pygame.JOYDEVICEREMOVED,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
)
_WINDOW_KEYS = frozenset({pygame.KSCAN_ESCAPE, pygame.KSCAN_F2, pygame.KSCAN_F11})
_HAT_AXES = range(MOST_AXES - 16, MOST_AXES)
"""SDL calls a D-pad a hat. We number it as two axes, as the kernel does."""
_LIBRARY = "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
"""Either way, this names the SDL that pygame has already loaded."""


def serial_of(pad: pygame.joystick.JoystickType) -> str:
    """SDL knows the address of a PlayStation or Switch pad, but pygame has no way to ask for it."""
    sdl = ctypes.CDLL(_LIBRARY)
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    sdl.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    joystick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(pad.get_instance_id()))
    serial: bytes = sdl.SDL_JoystickGetSerial(joystick) or b""
    return printable(serial.decode(errors="replace"))


class _SdlDevice(Device):
    centred_axes = frozenset({0, 1, *_HAT_AXES})

    def __init__(self, identity: Identity) -> None:
        super().__init__(identity)
        self.changes: list[Change] = []
        self.is_plugged_in = True
        self._last_positions = dict.fromkeys(_HAT_AXES, 0.0)

    def _positions(self) -> dict[int, float]:
        return self._last_positions

    def move_axis(self, t_ns: int, axis: int, position: float) -> None:
        """SDL says nothing of an axis until it moves, and then begins with where it had been."""
        if axis in self._last_positions:
            self.changes += self._move(t_ns, axis, position)
        else:
            self._follow_axis(axis, position)
        self._last_positions[axis] = position

    def read(self) -> list[Change]:
        if not self.is_plugged_in:
            self.is_gone, self.held = True, set()
            return []
        changes, self.changes = self.changes, []
        return self._note(changes)


class SdlBus(Bus):
    """The gamepads and the keyboard as SDL sees them. The window's events are handed to `handle_events`."""

    read_by = "sdl"

    def __init__(self, forbidden: Sequence[str] = ()) -> None:
        self.forbidden = forbidden
        self._keyboard = _SdlDevice(Identity("Keyboard", "keyboard"))
        self._keyboard.window_keys = _WINDOW_KEYS
        self._pads: dict[int, tuple[pygame.joystick.JoystickType, _SdlDevice]] = {}
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        pygame.joystick.init()
        self._open_new_pads()

    def _open_new_pads(self) -> None:
        for index in range(pygame.joystick.get_count()):
            try:
                pad = pygame.joystick.Joystick(index)
            except pygame.error:  # It has gone again.
                continue
            if pad.get_instance_id() not in self._pads:
                identity = Identity(printable(pad.get_name()), pad.get_guid(), serial_of(pad))
                self._pads[pad.get_instance_id()] = pad, _SdlDevice(identity)

    def devices(self) -> list[Device]:
        return [self._keyboard, *(device for _pad, device in self._pads.values() if not device.is_gone)]

    def handle_events(self, events: Sequence[Event], now_ns: int) -> None:
        """Events that come together get one stamp: their order decides no race."""
        for event in events:
            if event.type == pygame.JOYDEVICEADDED:
                self._open_new_pads()
            elif event.type in _KEY_EVENTS:
                self._keyboard.changes.append(Change(now_ns, event.scancode, event.type == pygame.KEYDOWN))
            elif event.type in _PAD_EVENTS and event.instance_id in self._pads:
                self._handle_pad_event(event, now_ns)

    def _handle_pad_event(self, event: Event, now_ns: int) -> None:
        _pad, device = self._pads[event.instance_id]
        if event.type == pygame.JOYDEVICEREMOVED:
            device.is_plugged_in = False
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            device.changes.append(Change(now_ns, event.button, event.type == pygame.JOYBUTTONDOWN))
        elif event.type == pygame.JOYAXISMOTION:
            device.move_axis(now_ns, event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            for axis, position in zip(_HAT_AXES[2 * event.hat :], event.value, strict=False):
                device.move_axis(now_ns, axis, position)

    @property
    def window_hears_keys(self) -> bool:
        return self._keyboard.is_in_use

    def close(self) -> None:
        pygame.joystick.quit()


def filter_events(bus: Bus, buttons: UsbButtons, events: list[Event], now_ns: int) -> list[Event]:
    """Feed the window's events to the bus, and return them without an encoder's keys."""
    bus.handle_events(events, now_ns)
    return [event for event in events if event.type != pygame.KEYDOWN or _is_for_window(event, bus, buttons)]


def _is_for_window(key: Event, bus: Bus, buttons: UsbButtons) -> bool:
    """The window cannot tell which keyboard a key came from."""
    if bus.window_hears_keys:
        return False
    return key.scancode in _WINDOW_KEYS or not buttons.is_learning


@contextmanager
def small_window() -> Iterator[None]:
    """For `doctor`: SDL hears keys only in a window of its own."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"SDL needs a display to read buttons ({error}); run this on a desktop") from None
    pygame.display.set_caption("Slapstation: keep this window in front")
    pygame.display.set_mode((480, 60))
    try:
        yield
    finally:
        pygame.display.quit()


def poll_in_small_window(bus: Bus, buttons: UsbButtons, clock: Clock) -> Reading:
    bus.handle_events(pygame.event.get(), clock())
    return buttons.poll()
