"""Starting on a Pi's console. SDL's dummy driver stands in here; the appliance test has the real one."""

import os
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from slapstation.base.clock import VirtualClock
from slapstation.base.errors import UserError
from slapstation.config.screen import Screen
from slapstation.screen import console, gpu, window
from slapstation.screen.console import DisplayMode
from slapstation.screen.layout import upright
from slapstation.screen.trial import try_the_screen

pytestmark = pytest.mark.filterwarnings("ignore:no fast renderer")

TV = [
    DisplayMode(3840, 2160, 30),
    DisplayMode(1920, 1080, 120),
    DisplayMode(1920, 1080, 60),
    DisplayMode(1920, 1080, 30),
    DisplayMode(1280, 720, 60),
]


@pytest.fixture
def pi(monkeypatch):
    """A Pi with a screen, and everything that SDL needs."""
    for name, text in {"dri/card1": "", "drm/card1-HDMI-A-1/status": "connected"}.items():
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text(text)
    monkeypatch.setattr(window, "pi_model", lambda: "Raspberry Pi 4")
    monkeypatch.setattr(console, "CARDS", Path("dri"))
    monkeypatch.setattr(console, "LIBRARIES", {})
    monkeypatch.setattr("slapstation.base.connectors.OUTPUTS", Path("drm"))
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    pygame.display.quit()


def open_window(size="auto"):
    return closing(window.Window(Screen(size=size), upright(2), VirtualClock(), windowed=False, vsync=False))


@pytest.mark.slow
def test_the_console_is_drawn_with_opengl_es(pi, monkeypatch):
    monkeypatch.delenv("SDL_RENDER_DRIVER")
    asked, renderer = [], gpu.Renderer

    def note_the_renderer(*args, **options):
        asked.append(os.environ.get("SDL_RENDER_DRIVER"))
        os.environ["SDL_RENDER_DRIVER"] = "software"
        return renderer(*args, **options)

    monkeypatch.setattr(gpu, "Renderer", note_the_renderer)
    with open_window():
        assert asked == ["opengles2"]


@pytest.mark.slow
@pytest.mark.parametrize("size", ["auto", "800x480", "800x1280", "1920x480", "1920x1080"])
def test_a_picture_of_any_shape_is_read_back(pi, size):
    with open_window(size) as opened:
        assert opened.present()


def test_a_renderer_that_draws_nothing_is_found_out_at_the_start_and_by_doctor(pi, monkeypatch):
    assert try_the_screen()[0] == "ok"

    class Blank(gpu.Texture):
        def draw(self):
            pass

    monkeypatch.setattr(gpu, "Texture", Blank)
    with pytest.raises(UserError, match="would stay black; run `sudo apt install"):
        open_window()
    assert try_the_screen()[0] == "fault"


@pytest.mark.parametrize(
    ("harm", "status", "fix"),
    [
        (
            lambda: Path("drm/card1-HDMI-A-1/status").write_text("disconnected"),
            "fault",
            "plug it into HDMI 0",
        ),
        (lambda: Path("dri/card1").unlink(), "fault", "dtoverlay=vc4-kms-v3d"),
        (lambda: console.LIBRARIES.update({"libnone.so.1": "libnone1"}), "fault", "apt install libnone1"),
        (lambda: None, "skipped", "a desktop or the game has the screen"),
    ],
    ids=["no screen", "no driver", "no library", "taken"],
)
def test_each_reason_for_no_display_has_its_own_advice(pi, monkeypatch, harm, status, fix):
    monkeypatch.setenv("SDL_VIDEODRIVER", "not available")
    harm()
    found = try_the_screen()
    assert (found[0], fix in found[1]) == (status, True)


@pytest.mark.parametrize(
    ("now", "offered", "chosen"),
    [
        (TV[0], TV, DisplayMode(1920, 1080, 60)),
        (TV[0], [TV[0], DisplayMode(1280, 1024, 60), DisplayMode(1280, 720, 50)], DisplayMode(1280, 720, 50)),
        (TV[0], [TV[0], TV[3]], None),
        (
            DisplayMode(3840, 2160, 60),
            [DisplayMode(3840, 2160, 60), DisplayMode(2560, 1440, 60), *TV],
            DisplayMode(1920, 1080, 60),
        ),
        (DisplayMode(2560, 1440, 144), [DisplayMode(2048, 1152, 60), *TV], DisplayMode(1920, 1080, 60)),
        (DisplayMode(3440, 1440, 60), [DisplayMode(2560, 1080, 60), *TV], DisplayMode(2560, 1080, 60)),
        (DisplayMode(3840, 2160, 60), [DisplayMode(1280, 1024, 60), DisplayMode(854, 480, 60), TV[3]], None),
        (DisplayMode(1920, 1200, 60), TV, None),
        (DisplayMode(1280, 720, 60), TV, None),
    ],
)
def test_only_a_slow_or_large_mode_is_left_and_for_the_nearest_to_1080p_at_60_hz(now, offered, chosen):
    assert console.better_mode(now, offered) == chosen


def test_doctor_reports_a_screen_that_stays_slow(pi, monkeypatch):
    monkeypatch.setattr(console, "current_mode", lambda display: DisplayMode(3840, 2160, 30))
    status, detail = try_the_screen()
    assert (status, "at 30 Hz, which makes cards late" in detail) == ("fault", True)


def test_doctor_reports_a_monitor_that_is_not_there(pi):
    status, detail = try_the_screen(monitor=2)
    assert (status, "there is no monitor 2" in detail) == ("fault", True)
