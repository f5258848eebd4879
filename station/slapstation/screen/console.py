"""Drawing with no desktop, straight to the kernel: what SDL calls KMSDRM. The installed cabinet does this."""

import ctypes
import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import pygame

from slapstation.base import connectors
from slapstation.screen.sdl import library

CARDS = Path("/dev/dri")
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
}
"""What SDL loads from the system, and the package of each."""
DRIVERS = "libgl1-mesa-dri"

LEAST_HZ = 49
MOST_LINES = 1080
"""A full screen is drawn at no more than this, and the GPU scales it up."""
MOST_PIXELS = 2560 * 1080
"""A mode with more is left for a smaller one, since the GPU must fill every pixel of it in every frame."""
_LEAST_LINES = 720
_SDL_WINDOW_FULLSCREEN = 1


class DisplayMode(NamedTuple):
    """A screen's size in pixels, and its refresh rate."""

    width: int
    height: int
    hz: int

    @property
    def pixels(self) -> int:
        return self.width * self.height

    def __str__(self) -> str:
        return f"{self.width}x{self.height} at {self.hz} Hz"


def obstacle() -> str | None:
    """Why nothing can be drawn here, and the fix. SDL itself only ever says "not available"."""
    cards = sorted(CARDS.glob("card*"))
    if not cards:
        fix = "put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt, and reboot"
        return f"the kernel has no display driver; {fix}"
    if connectors.all_unplugged():
        return connectors.NO_SCREEN
    if not any(os.access(card, os.R_OK | os.W_OK) for card in cards):
        fix = "run `sudo usermod -aG video,render,input $USER`, then log out and in again"
        return f"this user may not open {cards[0]}; {fix}"
    if missing := [package for library, package in LIBRARIES.items() if not _can_load(library)]:
        return f"the display's libraries are missing; run `sudo apt install {' '.join(missing)} {DRIVERS}`"
    return None


def _can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def better_mode(now: DisplayMode, offered: Iterable[DisplayMode]) -> DisplayMode | None:
    """A mode to change to, if this one is too slow or too large.

    A 4K TV asks a Pi 4 for 2160p at 30 Hz, and a Pi 5 for 2160p at 60.
    """

    def has_same_shape(mode: DisplayMode) -> bool:
        return abs(mode.width / mode.height - now.width / now.height) < 0.05

    def merit(mode: DisplayMode) -> tuple[bool, int, int]:
        return has_same_shape(mode), -abs(mode.height - MOST_LINES), -abs(mode.hz - 60)

    choices = [mode for mode in offered if mode.hz >= LEAST_HZ and mode.pixels <= MOST_PIXELS]
    if now.hz >= LEAST_HZ:
        if now.pixels <= MOST_PIXELS:
            return None
        # Its size alone is not worth a picture that is squashed or coarse.
        choices = [mode for mode in choices if has_same_shape(mode) and mode.height >= _LEAST_LINES]
    return max(choices, key=merit, default=None)


class _SdlMode(ctypes.Structure):
    _fields_ = (
        ("format", ctypes.c_uint32),
        ("w", ctypes.c_int),
        ("h", ctypes.c_int),
        ("refresh_rate", ctypes.c_int),
        ("driverdata", ctypes.c_void_p),
    )


def choose_mode(window: pygame.Window, display: int) -> None:
    """Change to a `better_mode`, if the screen has one. SDL numbers displays from 0.

    pygame can ask only for a size, and SDL then keeps the rate: 4K at 30 Hz would become 1080p at 30 Hz.
    So this asks SDL itself.
    """
    sdl = library()
    offered = {}
    for index in range(sdl.SDL_GetNumDisplayModes(display)):
        mode = _SdlMode()
        sdl.SDL_GetDisplayMode(display, index, ctypes.byref(mode))
        offered[DisplayMode(mode.w, mode.h, mode.refresh_rate)] = mode
    now = DisplayMode(
        *pygame.display.get_desktop_sizes()[display], pygame.display.get_desktop_refresh_rates()[display]
    )
    if better := better_mode(now, offered):
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))
        window.minimum_size = 1, 1
        sdl.SDL_SetWindowDisplayMode(handle, ctypes.byref(offered[better]))
        sdl.SDL_SetWindowFullscreen(handle, _SDL_WINDOW_FULLSCREEN)


def current_mode(display: int) -> DisplayMode:
    mode = _SdlMode()
    library().SDL_GetCurrentDisplayMode(display, ctypes.byref(mode))
    return DisplayMode(mode.w, mode.h, mode.refresh_rate)
