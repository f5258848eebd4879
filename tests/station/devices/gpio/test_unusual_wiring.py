"""Buttons on GPIO that are normally closed, or active high."""

from contextlib import closing
from pathlib import Path

import pytest

from ratscrew import Button, Press, ms, us
from slapstation.base.clock import VirtualClock
from slapstation.base.errors import UserError
from slapstation.config import parse_settings
from slapstation.devices.gpio.buttons import GpioButtons
from slapstation.devices.gpio.mock import MockPins
from slapstation.testing import VirtualCabinet
from support.builder import Workshop
from support.table import pair_on_the_table

WIRINGS = [
    ("", "up", False),
    ("normally_closed = true", "up", True),
    ("active_high = true", "down", True),
    ('active_high = ["GPIO17"]\nnormally_closed = [17]', "down", False),
    ("active_high = [27]", "up", False),
]


def settings_with(pins):
    return parse_settings(f"seats = 2\n[pins]\n{pins}")


@pytest.mark.parametrize(("pins", "pull", "pressed_is_high"), WIRINGS)
def test_the_pin_is_pulled_the_right_way_and_the_press_is_the_right_edge(pins, pull, pressed_is_high):
    clock, settings = VirtualClock(), settings_with(pins)
    mock = MockPins(clock, settings.unusual_wiring)
    with closing(GpioButtons(mock, settings)) as buttons:
        assert (mock.pin(17).pull, mock.pin(17).state, buttons.poll().down) == (
            pull,
            not pressed_is_high,
            set(),
        )
        mock.pin(17).drive(ms(10), pressed_is_high)
        mock.pin(17).drive(ms(60), not pressed_is_high)
        clock.now_ns = ms(200)
        assert buttons.poll().presses == [Press(ms(10), 1, Button.SLAP)]


@pytest.mark.parametrize("pins", [pins for pins, *_ in WIRINGS])
def test_the_earlier_hand_wins(pins):
    with VirtualCabinet(f"seats = 2\n[pins]\n{pins}") as cabinet:
        pair_on_the_table(cabinet)
        cabinet.slap(1, after=ms(303))
        cabinet.slap(2, after=ms(300))
        assert (cabinet.last_pile.seat, cabinet.last_pile.margin_ns) == (2, ms(3))


@pytest.mark.parametrize(
    ("pins", "tie_ns"),
    [
        ("normally_closed = true", us(2_020)),
        ("active_high = true\ntie_ns = 6000\ntie_measured = true", us(2_020)),
        ("active_high = true\ntie_ns = 50000", us(50)),
        ("normally_closed = [5, 6]", us(20)),
    ],
)
def test_a_slap_that_the_input_network_cannot_help_widens_the_tie(pins, tie_ns):
    with closing(GpioButtons(MockPins(VirtualClock()), settings_with(pins))) as buttons:
        assert (buttons.tie_ns, "assumed" in buttons.name) == (tie_ns, True)


@pytest.mark.parametrize(
    ("pins", "said"),
    [
        ("slap = [2, 17]\nactive_high = true", "the Pi itself pulls up"),
        ("active_high = 17", r"a \[list\] of pins"),
    ],
)
def test_what_cannot_work_is_refused(pins, said):
    with pytest.raises(UserError, match=said):
        settings_with(pins)


def workshop(monkeypatch, written, really):
    Path("cabinet.toml").write_text(f"seats = 2\n[pins]\n{written}")
    shop = Workshop(monkeypatch, settings_with(written))
    shop.pins.wiring = settings_with(really).unusual_wiring
    return shop


@pytest.mark.parametrize("pins", ["normally_closed = true", "active_high = true"])
def test_doctor_passes_them_and_neither_it_nor_calibrate_drives_their_pins(monkeypatch, command, pins):
    shop = workshop(monkeypatch, pins, pins)
    status, out, _ = command("doctor", "--buttons", "--no-lamps")
    assert (status, "tie within 2.02 ms" in out) == (0, True)
    status, _, err = command("calibrate")
    assert (status, "cannot be calibrated" in err, shop.driven) == (2, True, set())


@pytest.mark.parametrize(
    ("written", "really", "fault"),
    [("normally_closed = [27]", "", "BACKWARDS"), ("", "normally_closed = [27]", "NORMALLY CLOSED")],
)
def test_doctor_names_the_setting_when_the_wiring_differs(monkeypatch, command, written, really, fault):
    workshop(monkeypatch, written, really)
    status, out, _ = command("doctor", "--buttons", "--no-lamps")
    assert (status, f"{fault}: seat 2's SLAP" in out, "normally_closed" in out) == (1, True, True)


def test_learning_finds_active_high_buttons_and_drives_no_pin(monkeypatch, command):
    shop = workshop(monkeypatch, "active_high = true", "active_high = true")
    shop.buttons |= {"seat 1's SLAP": [27], "seat 2's SLAP": [17]}
    assert (command("doctor", "--learn")[0], shop.driven) == (0, set())
    assert "slap = [27, 17]" in Path("cabinet.toml").read_text()
