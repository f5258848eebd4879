"""The real window, on a desktop that has an input method."""

from pathlib import Path

import pytest

from support.desktop import PATIENCE_S, Watched, xvfb
from support.input_method import korean, typed_into_an_ordinary_window
from support.tools import need_programs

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
            cabinet.click("Players")
            cabinet.click("Sign in")
            cabinet.wait_for("line-up")
            cabinet.settle()
            cabinet.keys("q")
            cabinet.wait_to_read("New player")
            cabinet.keys("a")
            cabinet.until(lambda seen: "New player" not in seen["words"])
            cabinet.keys("r", "k", "shift+d")
            cabinet.until(lambda seen: "RKD" in "".join(seen["words"]))
