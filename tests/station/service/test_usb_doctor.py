"""`doctor` and `install`, with USB buttons."""

import re
from pathlib import Path

import pytest

from ratscrew import ms, seconds
from slapstation.base.clock import VirtualClock
from slapstation.config.usb import Push, code_of
from slapstation.devices.usb.mock import MockBus
from slapstation.service.probe import ProbeRig
from support.usb import FLIP, SLAP, SPARE, seat_of, usb_cabinet


class Desk:
    """Two encoders, and a builder who presses what is asked for."""

    def __init__(self, monkeypatch):
        Path("cabinet.toml").write_text('seats = 2\ninput = "usb"')
        self.clock, self.said = VirtualClock(), []
        self.bus = MockBus(self.clock)
        self.bus.close = lambda: None
        self.left, self.right = self.bus.plug_in("left"), self.bus.plug_in("right", ms(1))
        self.buttons = {"a spare button for the service menu": (self.left, SPARE)}
        for seat, encoder in ((1, self.left), (2, self.right)):
            self.buttons |= {f"seat {seat}'s SLAP": (encoder, SLAP), f"seat {seat}'s FLIP": (encoder, FLIP)}
        bench = ProbeRig(self.hear, input, self.clock, self.pause)
        monkeypatch.setattr("slapstation.commands.doctor.ProbeRig", lambda: bench)
        for module in ("usb", "checks"):
            monkeypatch.setattr(f"slapstation.service.{module}.open_bus", lambda *_: self.bus)

    def hear(self, text):
        self.said.append(text)
        if (asked := re.match(r"(Press|Hold) (.*?) (once|for two)", text)) and asked[2] in self.buttons:
            encoder, code = self.buttons[asked[2]]
            encoder.tap(code, self.clock() + ms(600), ms(150 if asked[1] == "Press" else 2100))

    def pause(self, t_ns):
        self.clock.now_ns += t_ns


@pytest.fixture
def desk(monkeypatch):
    return Desk(monkeypatch)


def doctor(command, *flags):
    return command("doctor", "--data-dir", "data", *flags)


def test_new_buttons_are_set_up_and_walked_through_and_the_game_then_knows_them(desk, command):
    status, out, _ = doctor(command, "--buttons")
    assert (status, "wired correctly" in out, desk.said.count("  Good.")) == (0, True, 4)
    assert 'Found "Mock encoder" at right, which is taken to report every 1 ms.' in desk.said
    assert any("Slaps within 24.9 ms may tie" in line for line in desk.said)
    with usb_cabinet("right", "left") as (cabinet, _bus, *encoders):
        assert [seat_of(cabinet, encoder) for encoder in encoders] == [2, 1]


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (
            lambda desk: desk.buttons.pop("seat 2's FLIP"),
            """DEAD: seat 2's FLIP, button 289 of "Mock encoder" at right""",
        ),
        (lambda desk: desk.buttons.update({"seat 2's FLIP": (desk.left, FLIP)}), "SWAPPED: seat 2's FLIP"),
        (lambda desk: desk.buttons.pop("seat 1's SLAP")[0].held.add(SLAP), "STUCK: seat 1's SLAP"),
        (lambda desk: setattr(desk.right, "is_gone", True), 'UNPLUGGED: "Mock encoder" at right, for seat 2'),
    ],
    ids=["dead", "swapped", "stuck", "unplugged"],
)
def test_a_fault_is_named_by_its_seat_and_its_device(desk, command, spoil, named):
    assert doctor(command, "--learn")[0] == 0
    desk.pause(ms(500))
    desk.left.read()
    spoil(desk)
    status, out, _ = doctor(command, "--buttons")
    assert (status, "1 fault found" in out, named in out) == (1, True, True)
    assert out.partition("1 fault found")[2].count("doctor --learn") <= 1


def test_a_trigger_is_set_up_and_named_and_a_spare_button_that_will_not_stay_down_is_refused(desk, command):
    desk.buttons["seat 2's SLAP"] = desk.right, code_of(5, Push.TRIGGER)
    desk.buttons.pop("a spare button for the service menu")
    desk.left.tap(SPARE + 1, seconds(6), ms(30))
    desk.left.tap(SPARE, seconds(8), seconds(3))
    assert doctor(command, "--learn")[0] == 0
    assert "  That did not stay down. If you held it, choose another." in desk.said
    del desk.buttons["seat 2's SLAP"]
    desk.pause(seconds(2))
    assert "DEAD: seat 2's SLAP, the trigger on axis 5" in doctor(command, "--buttons")[1]


def test_with_nobody_pressing_or_nothing_plugged_in_it_ends_and_says_why(desk, command):
    desk.buttons.clear()
    status, _, err = doctor(command, "--buttons")
    assert (status, "no press was seen" in err, Path("data/usb.json").exists()) == (2, True, False)
    desk.left.is_gone = desk.right.is_gone = True
    assert "is plugged in; try another lead" in doctor(command, "--buttons")[2]


def test_the_system_check_lists_them_and_names_the_group_that_is_needed(desk, command):
    assert len(re.findall(r"(?m)^ok +USB", doctor(command)[1])) == 2
    desk.bus.forbidden = ["Ultimarc I-PAC"]
    status, out, _ = doctor(command)
    assert (status, bool(re.search(r"FAULT +USB.*I-PAC.*usermod -aG input", out))) == (1, True)


def test_the_installed_game_may_read_them(desk, command):
    Path("root").mkdir()
    assert command("install", "--root", "root", "--user", "ada")[0] == 0
    assert re.search(
        r"SupplementaryGroups=.*\binput\b", Path("root/etc/systemd/system/slapstation.service").read_text()
    )
    assert 'KERNEL=="event*", GROUP="input"' in Path("root/etc/udev/rules.d/70-slapstation.rules").read_text()
