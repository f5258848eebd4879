"""The real display, and the keys that come with it."""

import os
from collections.abc import Callable
from contextlib import suppress

import pygame

from ratscrew import ms, seconds
from slapstation.base import connectors, heap
from slapstation.base.clock import Clock
from slapstation.base.errors import UserError
from slapstation.base.keys import Focus, Pointer, WindowEvent, WindowHandler
from slapstation.base.pi import pi_model
from slapstation.config.screen import Screen, size_in_pixels
from slapstation.screen import console
from slapstation.screen.canvas import Canvas
from slapstation.screen.gpu import ERRORS, Gpu
from slapstation.screen.keymap import read_keymap, stroke_of
from slapstation.screen.layout import Layout
from slapstation.screen.pack import NO_PICTURES, PackPictures
from slapstation.screen.power import DisplayPower
from slapstation.screen.sdl import gpu_is_imitated
from slapstation.screen.shapes import fitted

WINDOW_SIZE = (1280, 720)
_MOST_OF_A_DESKTOP = 0.85
"""A window leaves the rest for its title bar and the desktop's panels."""
_SETTLED_NS = ms(300)
_POINTER_SHOWN_NS = seconds(3)
COMING_BACK_NS = seconds(5)
"""A display that has been switched on again may look unplugged for this long. No game can start so soon."""

EventFilter = Callable[[list[pygame.Event], int], list[pygame.Event]]
"""Is given the window's events and their stamp, takes those of USB buttons, and returns the rest."""


class ScreenTaken(UserError):
    """Nothing is wrong with the Pi's screen, but another program is drawing on it."""


def start_display() -> str:
    """Start SDL's video, and return the name of its driver."""
    # Without this, KMSDRM's flip() only queues the frame, and a card's shown time would be a frame early.
    os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise _no_display(f"cannot open the display ({error})") from None
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise _no_display("there is no display to draw on")
    return driver


def _no_display(problem: str) -> UserError:
    if not pi_model():
        return UserError(f"{problem}; run this on a desktop, or on a Raspberry Pi with a screen")
    if obstacle := console.obstacle():
        return UserError(obstacle)
    return ScreenTaken(
        "another program has the screen; if it is the installed game, run `sudo systemctl stop slapstation`, "
        "and if it is a desktop, run this in a terminal there"
    )


def _display_index(monitor: int) -> int:
    """SDL's number for the monitor that the settings name."""
    sizes = pygame.display.get_desktop_sizes()
    if monitor > len(sizes):
        pygame.display.quit()
        found = ", ".join(f"{number} ({width}x{height})" for number, (width, height) in enumerate(sizes, 1))
        raise UserError(f"there is no monitor {monitor}; plug it in, or set screen.monitor to: {found}")
    return monitor - 1


def _window_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """A 1080p laptop that is scaled to 150% has a desktop of only 1280x720."""
    width, height = WINDOW_SIZE
    shrink = min(1, _MOST_OF_A_DESKTOP * desktop[0] / width, _MOST_OF_A_DESKTOP * desktop[1] / height)
    return round(width * shrink), round(height * shrink)


class Window:
    """The game's window, or the whole screen. It shows the canvas, and reports the keys and the mouse."""

    def __init__(
        self,
        screen: Screen,
        layout: Layout,
        clock: Clock,
        *,
        windowed: bool,
        vsync: bool,
        event_filter: EventFilter | None = None,
        pack: PackPictures = NO_PICTURES,
    ) -> None:
        heap.keep_large_blocks_apart()
        self.closed = False
        self._event_filter, self._pack = event_filter, pack
        self._has_told_keymap = False
        self._pointed_ns: int | None = None
        self._screen, self._layout, self._clock = screen, layout, clock
        self._hidden = self._failing = False
        self._exposed = True
        self._is_resting = False
        self._back_by_ns = 0
        self._resized_ns: int | None = None
        self._on_console = start_display().lower() == "kmsdrm"
        if self._on_console:
            # SDL prefers desktop OpenGL even where there is no libGL, as on Lite, and then draws nothing.
            os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
            windowed = False  # There are no windows without a desktop.
        self.vsync = vsync and not windowed
        self._asked_size = size_in_pixels(screen.size)
        self._is_full_screen = not windowed
        self._display = _display_index(screen.monitor)
        whole_screen = pygame.display.get_desktop_sizes()[self._display]
        self._window_size = self._asked_size or _window_size(whole_screen)
        self._has_been_windowed = windowed
        size = self._window_size if windowed else whole_screen
        # With no GPU, SDL's own drawing takes a third of the time that Mesa's does.
        software = pygame.display.get_driver() == "x11" and gpu_is_imitated()
        if software:
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            self.vsync = False
        try:
            self._open(size, software=software)
        except ERRORS as error:
            pygame.display.quit()
            problem = f"cannot open a {size[0]}x{size[1]} screen ({error}); set screen.size"
            raise UserError((self._on_console and console.obstacle()) or problem) from None
        if self._on_console:
            self._prove_console()
        # Otherwise an input method, as for Korean, Japanese or Chinese, would take every letter key.
        pygame.key.stop_text_input()
        pygame.mouse.set_visible(windowed)
        self._new_canvas()

    @property
    def _middle(self) -> tuple[int, int]:
        """The position that SDL takes to mean the middle of our monitor."""
        centred = pygame.WINDOWPOS_CENTERED | self._display
        return centred, centred

    def _open(self, size: tuple[int, int], *, software: bool) -> None:
        full = self._is_full_screen
        # X11's request for the full screen names no monitor, so a desktop may use the one with the pointer.
        # A window that has no border, and just covers a monitor, is kept on that one.
        borderless = full and pygame.display.get_driver() == "x11"
        self._window = pygame.Window(
            "Slapstation",
            size,
            self._middle,
            resizable=not full,
            borderless=borderless,
            fullscreen_desktop=full,
            allow_high_dpi=True,
        )
        if self._on_console:
            console.choose_mode(self._window, self._display)
        self._power = DisplayPower(self._window)
        self._gpu = Gpu(self._window, vsync=self.vsync, software=software)

    def _prove_console(self) -> None:
        self._gpu.clear()
        self._gpu.present()  # A new mode takes effect with the next frame.
        if not self._gpu.can_draw():
            self.close()
            packages = " ".join([*console.LIBRARIES.values(), console.DRIVERS])
            raise UserError(
                "what is drawn does not reach the screen, which would stay black; "
                f"run `sudo apt install --reinstall {packages}`, and do not set SDL_RENDER_DRIVER"
            )

    def _canvas_size(self) -> tuple[int, int]:
        across, down = self._gpu.screen_size()
        width, height = (self._is_full_screen and self._asked_size) or (across, down)
        if self._screen.rotate % 180 and (width > height) != (across > down):
            width, height = height, width  # The size was given as it is seen, after rotation.
        shrink = min(1, console.MOST_LINES / min(width, height))
        return round(width * shrink), round(height * shrink)

    def _new_canvas(self) -> None:
        size = self._canvas_size()
        layout = fitted(self._layout, self._screen.as_seen(size))
        self.canvas = Canvas(self._gpu, size, layout, self._screen, self._pack)
        heap.give_back_what_is_free()
        self._gpu.fit(self.canvas.size)

    @property
    def mode(self) -> console.DisplayMode:
        """The monitor's size and rate. The rate is 0 where SDL cannot tell."""
        return console.current_mode(self._display)

    @property
    def refresh_hz(self) -> int:
        """How often the monitor shows a frame, or 0 where SDL cannot tell."""
        return self.mode.hz if self._on_console else pygame.display.get_desktop_refresh_rates()[self._display]

    def pump(self, on_event: WindowHandler | None) -> None:
        """Handle the window's events. With nobody to hand them to, Esc closes it.

        Keys that come together get one stamp: their order decides no race.
        """
        events = pygame.event.get(exclude=pygame.AUDIODEVICEREMOVED)  # That one is the speaker's.
        now_ns = self._clock()
        if on_event and not self._has_told_keymap:
            self._has_told_keymap = True
            on_event(read_keymap())
        if self._event_filter:
            events = self._event_filter(events, now_ns)
        for event in events:
            key = event.key if event.type == pygame.KEYDOWN else None
            if event.type == pygame.QUIT or (key == pygame.K_ESCAPE and not on_event):
                self.closed = True
            elif key == pygame.K_F11:
                self._switch_full_screen()
            elif on_event and (happened := self._translate(event, now_ns)):
                on_event(happened)
            elif event.type in (pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED):
                self._hidden = True
            elif event.type in (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWEXPOSED):
                self._hidden, self._exposed = False, True
            elif event.type == pygame.WINDOWSIZECHANGED:
                self._resized_ns, self._exposed = now_ns, True
        # Making the pictures again takes a second, so until the size has settled the old ones are stretched.
        if self._resized_ns is not None and now_ns - self._resized_ns > _SETTLED_NS:
            self._resized_ns = None
            if self._canvas_size() != self.canvas.size:
                self._new_canvas()
            else:
                self._gpu.fit(self.canvas.size)
            self._exposed = True
        if self._pointed_ns is not None and now_ns - self._pointed_ns > _POINTER_SHOWN_NS:
            self._pointed_ns = None
            pygame.mouse.set_visible(not self._is_full_screen)

    def _translate(self, event: pygame.Event, now_ns: int) -> WindowEvent | None:
        is_click = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return stroke_of(event, now_ns)
        if event.type == pygame.KEYMAPCHANGED:
            return read_keymap()
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            return Focus(event.type == pygame.WINDOWFOCUSGAINED)
        # A window that opens under the pointer is sent a motion of no length.
        if is_click or (event.type == pygame.MOUSEMOTION and event.rel != (0, 0)):
            self._pointed_ns = now_ns
            pygame.mouse.set_visible(True)
            # SDL has already turned the window's pixels into the canvas's.
            return Pointer(self.canvas.target_at(*event.pos), is_click)
        return None

    def _switch_full_screen(self) -> None:
        if self._on_console:
            return
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()
            self._window.resizable, self._window.borderless = True, False
            if not self._has_been_windowed:  # After that, SDL puts it back wherever it was dragged to.
                self._has_been_windowed = True
                self._window.size, self._window.position = self._window_size, self._middle
        pygame.mouse.set_visible(not self._is_full_screen)
        self._resized_ns, self._exposed = self._clock(), True

    def can_be_seen(self) -> bool:
        """SDL does not report an unplugged screen on the console, so the kernel is asked."""
        if self._on_console and not self._failing:
            is_excused = self._power.is_off or self._clock() < self._back_by_ns
            return is_excused or not connectors.all_unplugged()
        return not self._hidden and not self._failing

    def rest(self, *, switch_off: bool) -> bool:
        """Call after each dark frame. Returns whether the display is off, as it can be on the console."""
        if not self._is_resting and switch_off and self._on_console:
            self._power.switch_off()
        self._is_resting = True
        return self._power.is_off

    def wake(self) -> bool:
        """Call before each frame that is not dark. Returns whether that switched the display on."""
        self._is_resting = False
        if not self._power.is_off:
            return False
        self._power.switch_on()
        self._exposed, self._back_by_ns = True, self._clock() + COMING_BACK_NS
        return True

    def present(self) -> bool:
        """Put the canvas on the display. Returns whether that worked."""
        has_changed = self.canvas.finish()
        if self._power.is_off:
            return True
        try:
            if has_changed or (self.vsync and not self._is_resting) or self._exposed:
                if self._window.size != self.canvas.size:
                    self._gpu.clear()  # There may be bars at the sides.
                self._gpu.show(self.canvas.marks)
                self._gpu.present()
        except ERRORS:
            self._exposed = self._failing = True
        else:
            self._exposed = self._failing = False
        return not self._failing

    def close(self) -> None:
        with suppress(OSError):
            self._power.switch_on()
        self._gpu.close()
        self._window.destroy()
        pygame.display.quit()
