"""The real window, on desktops that have an input method, two monitors, scaling or Wayland."""

from pathlib import Path

import pytest

from support import wayland
from support.desktop import PATIENCE_S, Watched, xvfb
from support.input_method import korean, typed_into_an_ordinary_window
from support.tools import need_programs

pytestmark = pytest.mark.slow

SMALL = 'seats = 2\ninput = "keyboard"\nscreen.size = "800x480"\n'


@pytest.fixture(autouse=True)
def _tools():
    need_programs("the real window", "xvfb xdotool", "Xvfb", "xdotool")


def join(cabinet):
    """A desktop drops keys until it has given the window the keyboard, so each is pressed until it tells."""
    cabinet.wait_for("attract")
    for seat, key in enumerate("ad", 1):
        while seat not in cabinet.look()["people"]:
            cabinet.keys(key)
            cabinet.settle()
            assert cabinet.age_s() < PATIENCE_S, f"seat {seat}'s key does nothing"


def test_seats_join_and_initials_are_typed_while_an_input_method_is_on():
    packages = "fcitx5 fcitx5-hangul dbus-daemon x11-utils"
    need_programs("an input method", packages, "fcitx5", "dbus-daemon", "xprop")
    Path("cabinet.toml").write_text(SMALL)
    with xvfb() as plain, korean(plain) as desktop:
        assert typed_into_an_ordinary_window(desktop, "r", "k", "space") in ("가", "ㅏ")
        with Watched(desktop, "--windowed") as cabinet:
            join(cabinet)
            cabinet.click("More")
            cabinet.click("Players")
            cabinet.click("Sign in")
            cabinet.click("Q: Next")
            cabinet.click("A: Choose")
            cabinet.wait_to_read("Type your initials")
            cabinet.keys("r", "k", "shift+d")
            cabinet.until(lambda seen: "RKD" in "".join(seen["words"]))


def fills_the_second_monitor(seen):
    return (seen["size"], seen["position"]) == ([*wayland.SECOND], [wayland.FIRST[0], 0])


@pytest.mark.parametrize("driver", ["wayland", "x11"])
def test_the_game_opens_on_the_second_monitor_while_the_pointer_is_on_the_first_and_takes_clicks(driver):
    need_programs("Wayland", "weston xwayland libgl1-mesa-dri x11-utils", "weston", "Xwayland", "xwininfo")
    Path("cabinet.toml").write_text('seats = 2\ninput = "keyboard"\nscreen.monitor = 2')
    with xvfb() as outside, wayland.weston(outside) as inside:
        wayland.point_at(outside, 100, 100)
        with Watched(inside[driver], shown_on=outside) as cabinet:
            cabinet.until(lambda seen: seen["has_focus"])  # The desktop has shown the window by now.
            assert cabinet.until(fills_the_second_monitor)["driver"] == driver
            if driver == "wayland":  # Xwayland hides the scale from its programs.
                real_pixels = [side * wayland.SCALE for side in wayland.SECOND]
                cabinet.until(lambda seen: seen["drawn_at"] == real_pixels)

            wayland.point_at(outside, 1000, 100)
            cabinet.until(lambda seen: seen["has_pointer"])
            cabinet.keys("a")
            cabinet.wait_to_read("More")
            cabinet.settle()
            wayland.point_at(outside, *cabinet.wait_to_read("More")["words"]["More"])
            cabinet.run("xdotool", "click", 1)
            cabinet.wait_for("more")
